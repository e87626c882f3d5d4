// Buscaminas, solved. / Buscaminas, resuelto.
//
// ludoteca check mines -- java Main.java

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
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
            String[][] matriz = new String[filas][columnas];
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
        Random azar = new Random();
        while (contar(matriz, "M") < minas) {
            matriz[azar.nextInt(matriz.length)][azar.nextInt(matriz[0].length)] = "M";
        }
        for (int f = 0; f < matriz.length; f++) {
            for (int c = 0; c < matriz[f].length; c++) {
                int cerca = 0;
                for (int[] vecina : vecinas(matriz, f, c)) {
                    if ("M".equals(matriz[vecina[0]][vecina[1]])) cerca++;
                }
                if (matriz[f][c] == null) matriz[f][c] = cerca == 0 ? "O" : Integer.toString(cerca);
            }
        }
    }

    static void empezarJuego(String[][] matriz) {
        String[][] visible = new String[matriz.length][matriz[0].length];
        for (String[] fila : visible) Arrays.fill(fila, "X");
        while (entrada.hasNext()) {
            int[] jugada = leerJugada();
            if (matriz[jugada[0] - 1][jugada[1] - 1].equals("M")) {
                System.out.println("@ lost");
                return;
            }
            descubrir(matriz, visible, jugada[0] - 1, jugada[1] - 1);
            imprimir(visible);
            if (contar(visible, "X") == contar(matriz, "M")) {
                System.out.println("@ won");
                return;
            }
        }
    }

    static void descubrir(String[][] matriz, String[][] visible, int fila, int columna) {
        if (!visible[fila][columna].equals("X")) return;
        visible[fila][columna] = matriz[fila][columna];
        if (!matriz[fila][columna].equals("O")) return;
        for (int[] vecina : vecinas(matriz, fila, columna)) {
            descubrir(matriz, visible, vecina[0], vecina[1]);
        }
    }

    static List<int[]> vecinas(String[][] matriz, int fila, int columna) {
        List<int[]> vecinas = new ArrayList<>();
        for (int f = Math.max(fila - 1, 0); f < Math.min(fila + 2, matriz.length); f++) {
            for (int c = Math.max(columna - 1, 0); c < Math.min(columna + 2, matriz[f].length); c++) {
                if (f != fila || c != columna) vecinas.add(new int[] {f, c});
            }
        }
        return vecinas;
    }

    static int contar(String[][] matriz, String simbolo) {
        int cuantas = 0;
        for (String[] fila : matriz) {
            for (String celda : fila) {
                if (simbolo.equals(celda)) cuantas++;
            }
        }
        return cuantas;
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
