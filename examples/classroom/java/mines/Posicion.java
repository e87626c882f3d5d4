import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Una fila y una columna. Aquí se cuentan desde 0, pero el jugador las cuenta desde 1. */
public class Posicion {
    public final int fila;
    public final int columna;

    public Posicion(int fila, int columna) {
        this.fila = fila;
        this.columna = columna;
    }

    /** Lee un texto como "[03:09]". Devuelve null si no es una celda de un mapa de ese tamaño. */
    public static Posicion leer(String texto, int filas, int columnas) {
        List<Integer> numeros = Consola.numeros(texto);
        if (numeros.size() != 2) {
            return null;
        }
        int fila = numeros.get(0);
        int columna = numeros.get(1);
        if (fila < 1 || fila > filas || columna < 1 || columna > columnas) {
            return null;
        }
        return new Posicion(fila - 1, columna - 1);
    }

    /** Devuelve las celdas que rodean a esta en un mapa de ese tamaño, diagonales incluidas. */
    public List<Posicion> vecinas(int filas, int columnas) {
        List<Posicion> vecinas = new ArrayList<>();
        for (int f = Math.max(fila - 1, 0); f <= fila + 1; f++) {
            for (int c = Math.max(columna - 1, 0); c <= columna + 1; c++) {
                Posicion otra = new Posicion(f, c);
                if (f < filas && c < columnas && !otra.equals(this)) {
                    vecinas.add(otra);
                }
            }
        }
        return vecinas;
    }

    @Override
    public boolean equals(Object objeto) {
        return objeto instanceof Posicion otra && fila == otra.fila && columna == otra.columna;
    }

    @Override
    public int hashCode() {
        return Objects.hash(fila, columna);
    }

    @Override
    public String toString() {
        return String.format("[%02d:%02d]", fila + 1, columna + 1);
    }
}
