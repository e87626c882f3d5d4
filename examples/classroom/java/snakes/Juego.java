/** Un juego que avanza jugada a jugada. */
public interface Juego {
    void dibujar();

    void hacerJugada();

    boolean haTerminado();

    void anunciarFinal();

    /** Juega una partida entera. */
    default void jugar() {
        dibujar();
        while (!haTerminado()) {
            hacerJugada();
            dibujar();
        }
        anunciarFinal();
    }
}
