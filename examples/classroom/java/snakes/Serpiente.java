/** La cabeza de una serpiente. */
public class Serpiente implements Casilla {
    private final int cola;

    public Serpiente(int cola) {
        this.cola = cola;
    }

    @Override
    public int activar(int numero) {
        return cola;
    }

    @Override
    public char simbolo() {
        return '$';
    }

    @Override
    public void anunciar() {
        Consola.escribir("¡Una serpiente! Baja a la casilla " + cola + ".");
    }
}
