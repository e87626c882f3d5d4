/** Quien tira el dado. La pieza que mueve es una Ficha. */
public interface Jugador {
    String getNombre();

    /** Espera hasta que el jugador quiere tirar. */
    void esperar();
}
