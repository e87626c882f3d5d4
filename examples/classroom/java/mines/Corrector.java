import java.util.ArrayList;
import java.util.List;

/**
 * Una segunda clase principal, para "ludoteca check mines". El corrector no sabe usar un menú, así que esta clase
 * lee su entrada, juega con las mismas clases que Main, y escribe las respuestas.
 */
public class Corrector {
    public static void main(String[] args) {
        String[] peticion = Consola.leerLinea().split(" ", 2);
        List<Integer> numeros = Consola.numeros(peticion[peticion.length - 1]);
        if (peticion[0].equals("generate") && numeros.size() == 3) {
            generar(numeros.get(0), numeros.get(1), numeros.get(2));
        } else if (peticion[0].equals("play") && numeros.size() == 2) {
            jugar(numeros.get(0));
        } else {
            throw new IllegalArgumentException("Se esperaba 'generate FILAS COLUMNAS MINAS' o 'play FILAS COLUMNAS'.");
        }
    }

    private static void generar(int filas, int columnas, int minas) {
        Generador generador = new Generador(minas);
        Casilla[][] matriz = generador.crearMatriz(filas, columnas);
        generador.generarMapa(matriz);
        for (Casilla[] fila : matriz) {
            Consola.escribir("@ " + ArchivoMapa.escribirFila(fila));
        }
    }

    private static void jugar(int filas) {
        List<String> lineas = new ArrayList<>();
        for (int fila = 0; fila < filas; fila++) {
            lineas.add(Consola.leerLinea());
        }
        Buscaminas juego = new Buscaminas(ArchivoMapa.leer(lineas), new Persona("Corrector"));
        while (!juego.haTerminado()) {
            juego.hacerJugada();
            Consola.escribir(""); // Termina la línea de la pregunta.
            for (int fila = 0; fila < filas; fila++) {
                Consola.escribir("@ " + String.join(" ", juego.getTablero().etiquetas(fila)));
            }
        }
        Consola.escribir(juego.estaPerdida() ? "@ lost" : "@ won");
    }
}
