// Minesweeper: it reads the input, and the rules are yours to write.
// Buscaminas: ya lee la entrada, y te toca escribir las reglas.
//
// ludoteca check mines -- java Main.java

import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static final Scanner entrada = new Scanner(System.in);
    static int minas;

    public static void main(String[] args) {
        String orden = entrada.next();
        int filas = entrada.nextInt();
        int columnas = entrada.nextInt();
        if (orden.equals("generate")) {
            minas = entrada.nextInt();
            // Begin here, with a matrix of the right size.
            // Empieza por dar a esta matriz las filas y las columnas pedidas.
            String[][] matriz = new String[0][0];
            generarMapa(matriz);
            imprimir(matriz);
        } else {
            String[][] matriz = new String[filas][columnas];
            for (String[] fila : matriz) {
                Arrays.setAll(fila, columna -> entrada.next());
            }
            empezarJuego(matriz);
        }
    }

    static void generarMapa(String[][] matriz) {
        // Lay the mines (M), and then count them around each cell.
        // Coloca las minas (M), y luego cuenta las que rodean a cada celda.
    }

    static void empezarJuego(String[][] matriz) {
        while (entrada.hasNext()) {
            int[] jugada = leerJugada();
            // Open that cell, and print the grid. / Abre esa celda, e imprime el tablero.
        }
    }

    /** "[03:09]" -> {3, 9} */
    static int[] leerJugada() {
        String[] partes = entrada.next().split("[^0-9]");
        return new int[] {Integer.parseInt(partes[1]), Integer.parseInt(partes[2])};
    }

    static void imprimir(String[][] matriz) {
        for (String[] fila : matriz) {
            System.out.println("@ " + String.join(" ", fila));
        }
    }
}
