// Snakes and Ladders: it reads the input, and the rules are yours to write.
// Serpientes y Escaleras: ya lee la entrada, y te toca escribir las reglas.
//
// ludoteca check snakes -- java Main.java

import java.util.Arrays;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        // A jump is four numbers: the row and column where it begins, and those where it ends.
        // Cada salto ocupa cuatro enteros: fila y columna de origen, y fila y columna de destino.
        Scanner entrada = new Scanner(System.in);
        int[] extremos = numeros(entrada.nextLine());
        int[] serpientes = numeros(entrada.nextLine());
        int[] escaleras = numeros(entrada.nextLine());
        boolean exacto = entrada.nextLine().equals("exact");
        String[] nombres = entrada.nextLine().split(",");
        int[] dados = numeros(entrada.nextLine());

        int casilla = 1;
        for (int dado : dados) {
            // Your game goes here. Begin by moving the token.
            // Escribe tu juego en este bucle. Empieza por mover la ficha.
            System.out.println("@ " + nombres[0] + " " + casilla);
        }
    }

    /** "<4,1>,<7,2>" -> {4, 1, 7, 2} */
    static int[] numeros(String linea) {
        return Arrays.stream(linea.split("[^0-9]+")).filter(n -> !n.isEmpty()).mapToInt(Integer::parseInt).toArray();
    }
}
