/** Una casilla en la que no pasa nada. */
public class Vacia implements Casilla {
    @Override
    public int activar(int numero) {
        return numero;
    }

    @Override
    public char simbolo() {
        return ' ';
    }

    @Override
    public void anunciar() {}
}
