/** Una matriz de casillas. */
public abstract class Tablero {
    protected final Casilla[][] casillas;

    protected Tablero(Casilla[][] casillas) {
        this.casillas = casillas;
    }

    /** Devuelve el texto con que se dibuja una casilla. */
    public abstract String etiqueta(Posicion posicion);

    public int filas() {
        return casillas.length;
    }

    public int columnas() {
        return casillas[0].length;
    }

    public Casilla casilla(Posicion posicion) {
        return casillas[posicion.fila][posicion.columna];
    }
}
