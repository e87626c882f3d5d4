/** Quien elige las celdas. */
public interface Jugador {
    String getNombre();

    /** Devuelve la celda que quiere abrir, en un mapa de ese tamaño. */
    Posicion elegir(int filas, int columnas);
}
