/** Lo que hay en una celda del mapa. */
public interface Casilla {
    /** Devuelve lo que pasa al abrirla. */
    Efecto activar();

    char simbolo();
}
