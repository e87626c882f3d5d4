import java.util.HashSet;
import java.util.Random;
import java.util.Set;

/** Crea mapas con un número dado de minas. */
public class Generador {
    /** El máximo de filas y de columnas, porque sus números se dibujan con dos cifras. */
    public static final int LADO_MAXIMO = 99;

    private final Random azar = new Random();
    private final int minas;

    public Generador(int minas) {
        this.minas = minas;
    }

    /** Devuelve una matriz de ese tamaño, si en ella caben las minas y alguna celda segura. */
    public Casilla[][] crearMatriz(int filas, int columnas) {
        if (filas > LADO_MAXIMO || columnas > LADO_MAXIMO) {
            throw new IllegalArgumentException("Un mapa tiene como mucho " + LADO_MAXIMO + " filas y columnas.");
        }
        if (minas >= filas * columnas) {
            throw new IllegalArgumentException("Un mapa necesita al menos una celda sin mina.");
        }
        return new Casilla[filas][columnas];
    }

    /** Llena la matriz que recibe con minas al azar y con sus números. No imprime nada. */
    public void generarMapa(Casilla[][] matriz) {
        Set<Posicion> posiciones = new HashSet<>();
        while (posiciones.size() < minas) {
            posiciones.add(new Posicion(azar.nextInt(matriz.length), azar.nextInt(matriz[0].length)));
        }
        llenar(matriz, posiciones);
    }

    /** Pone una mina en cada una de esas posiciones, y un número en las demás. */
    public static void llenar(Casilla[][] matriz, Set<Posicion> minas) {
        int filas = matriz.length;
        int columnas = matriz[0].length;
        for (int fila = 0; fila < filas; fila++) {
            for (int columna = 0; columna < columnas; columna++) {
                Posicion posicion = new Posicion(fila, columna);
                int cerca = 0;
                for (Posicion vecina : posicion.vecinas(filas, columnas)) {
                    if (minas.contains(vecina)) {
                        cerca++;
                    }
                }
                matriz[fila][columna] = minas.contains(posicion) ? new Mina() : new Numero(cerca);
            }
        }
    }
}
