/** El pie de una escalera. */
public class Escalera implements Casilla {
    private final int cima;

    public Escalera(int cima) {
        this.cima = cima;
    }

    @Override
    public int activar(int numero) {
        return cima;
    }

    @Override
    public char simbolo() {
        return '#';
    }

    @Override
    public void anunciar() {
        Consola.escribir("¡Una escalera! Sube a la casilla " + cima + ".");
    }
}
