/** La pieza de un jugador. */
public class Ficha {
    private final int salida;
    private int casilla;
    private boolean bloqueada = false;

    public Ficha(int salida) {
        this.salida = salida;
        this.casilla = salida;
    }

    public int getCasilla() {
        return casilla;
    }

    public boolean estaBloqueada() {
        return bloqueada;
    }

    public void moverA(int casilla) {
        this.casilla = casilla;
    }

    /** Devuelve la ficha a la salida, y la deja bloqueada. */
    public void bloquear() {
        casilla = salida;
        bloqueada = true;
    }

    public void liberar() {
        bloqueada = false;
    }
}
