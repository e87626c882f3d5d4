// Serpientes y Escaleras, solved. / Serpientes y Escaleras, resuelto.
//
// ludoteca check snakes -- java Main.java

import java.util.Arrays;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner entrada = new Scanner(System.in);
        int[] extremos = numeros(entrada.nextLine());
        int[] serpientes = numeros(entrada.nextLine());
        int[] escaleras = numeros(entrada.nextLine());
        boolean exacto = entrada.nextLine().equals("exact");
        String[] nombres = entrada.nextLine().split(",");
        int[] dados = numeros(entrada.nextLine());

        Tablero tablero = new Tablero(extremos, serpientes, escaleras);
        Jugador[] jugadores = new Jugador[nombres.length];
        Arrays.setAll(jugadores, i -> new Jugador(nombres[i], tablero.salida));

        int turno = 0;
        for (int dado : dados) {
            Jugador jugador = jugadores[turno];
            boolean repite = jugador.mover(dado, tablero, exacto);
            System.out.println("@ " + jugador.nombre + " " + jugador.casilla);
            if (jugador.casilla == tablero.meta) {
                System.out.println("@ winner " + jugador.nombre);
                return;
            }
            if (!repite) {
                jugador.seises = 0;
                turno = (turno + 1) % jugadores.length;
            }
        }
    }

    /** "<4,1>,<7,2>" -> {4, 1, 7, 2} */
    static int[] numeros(String linea) {
        return Arrays.stream(linea.split("[^0-9]+")).filter(n -> !n.isEmpty()).mapToInt(Integer::parseInt).toArray();
    }
}

class Tablero {
    final int salida;
    final int meta;
    final int[] destinos = new int[65];

    Tablero(int[] extremos, int[] serpientes, int[] escaleras) {
        salida = casilla(extremos[0], extremos[1]);
        meta = casilla(extremos[2], extremos[3]);
        Arrays.setAll(destinos, casilla -> casilla);
        for (int[] saltos : new int[][] {serpientes, escaleras}) {
            for (int i = 0; i < saltos.length; i += 4) {
                destinos[casilla(saltos[i], saltos[i + 1])] = casilla(saltos[i + 2], saltos[i + 3]);
            }
        }
    }

    static int casilla(int fila, int columna) {
        return (7 - fila) * 8 + (fila % 2 == 1 ? columna + 1 : 8 - columna);
    }
}

class Jugador {
    final String nombre;
    int casilla;
    int seises;
    boolean bloqueado;

    Jugador(String nombre, int casilla) {
        this.nombre = nombre;
        this.casilla = casilla;
    }

    /** Tells whether the player rolls again. / Dice si el jugador vuelve a tirar. */
    boolean mover(int dado, Tablero tablero, boolean exacto) {
        if (dado == 6 && ++seises == 3) {
            casilla = tablero.salida;
            bloqueado = true;
            return false;
        }
        if (bloqueado && dado != 6 || exacto && casilla + dado > tablero.meta) {
            return false;
        }
        bloqueado = false;
        casilla = tablero.destinos[Math.min(casilla + dado, tablero.meta)];
        return dado == 6;
    }
}
