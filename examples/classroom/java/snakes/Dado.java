/** Cualquier cosa que se pueda tirar para sacar una cara. */
public interface Dado {
    Cara tirar();
}
