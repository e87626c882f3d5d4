/** Una fila y una columna, contadas desde 0 y con la fila 0 arriba. */
public class Posicion {
    public static final int LADO = 8;

    public final int fila;
    public final int columna;

    public Posicion(int fila, int columna) {
        this.fila = fila;
        this.columna = columna;
    }

    /** Devuelve el número de una casilla. La 1 está abajo a la izquierda, y las filas van en zigzag. */
    public static int numeroDe(int fila, int columna) {
        int debajo = (LADO - 1 - fila) * LADO;
        return fila % 2 == 1 ? debajo + columna + 1 : debajo + LADO - columna;
    }

    /** Devuelve la posición de la casilla que tiene ese número. */
    public static Posicion de(int numero) {
        int fila = LADO - 1 - (numero - 1) / LADO;
        int pasos = (numero - 1) % LADO;
        return new Posicion(fila, fila % 2 == 1 ? pasos : LADO - 1 - pasos);
    }

    @Override
    public String toString() {
        return "<" + fila + "," + columna + ">";
    }
}
