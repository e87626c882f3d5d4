import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/** Lee del teclado y escribe en la pantalla. */
public class Consola {
    // La terminal de Windows tiene su propia codificación. Si no hay terminal, se usa UTF-8.
    private static final Charset CODIFICACION =
            System.console() == null ? StandardCharsets.UTF_8 : System.console().charset();
    private static final Scanner ENTRADA = new Scanner(System.in, CODIFICACION);
    private static final PrintStream SALIDA = new PrintStream(System.out, true, CODIFICACION);

    public static void escribir(String linea) {
        SALIDA.println(linea);
    }

    /** Devuelve la siguiente línea. Si la entrada se acaba, termina el programa. */
    public static String leerLinea() {
        if (!ENTRADA.hasNextLine()) {
            System.exit(0);
        }
        return ENTRADA.nextLine().strip();
    }

    public static String preguntar(String pregunta) {
        SALIDA.print(pregunta + " > ");
        SALIDA.flush();
        return leerLinea();
    }

    /** Repite la pregunta hasta que la respuesta no está vacía. */
    public static String preguntarTexto(String pregunta) {
        String texto = "";
        while (texto.isEmpty()) {
            texto = preguntar(pregunta);
        }
        return texto;
    }

    /** Repite la pregunta hasta que la respuesta es un número entre el mínimo y el máximo. */
    public static int preguntarNumero(String pregunta, int minimo, int maximo) {
        while (true) {
            List<Integer> numeros = numeros(preguntar(pregunta));
            if (numeros.size() == 1 && numeros.get(0) >= minimo && numeros.get(0) <= maximo) {
                return numeros.get(0);
            }
            escribir("Escribe un número del " + minimo + " al " + maximo + ".");
        }
    }

    /** Devuelve los números de un texto como "[03:09]", o ninguno si el texto tiene otra cosa. */
    public static List<Integer> numeros(String texto) {
        List<Integer> numeros = new ArrayList<>();
        for (String trozo : texto.split("[<>\\[\\]:, ]")) {
            if (trozo.matches("\\+?[0-9]{1,9}")) {
                numeros.add(Integer.parseInt(trozo));
            } else if (!trozo.isEmpty()) {
                return List.of();
            }
        }
        return numeros;
    }
}
