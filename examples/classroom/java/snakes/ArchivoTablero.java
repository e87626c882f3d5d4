import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** El archivo de un tablero tiene tres líneas: la salida y la meta, las serpientes y las escaleras. */
public class ArchivoTablero {
    public static TableroSerpientes cargar(String archivo) throws IOException {
        List<String> lineas;
        try {
            lineas = Files.readAllLines(Path.of(archivo));
        } catch (IOException error) {
            throw new IOException("No se pudo leer " + archivo + ".");
        }
        if (lineas.size() != 3) {
            throw new IllegalArgumentException("El archivo debe tener tres líneas.");
        }
        return leer(lineas.get(0), lineas.get(1), lineas.get(2));
    }

    public static void guardar(TableroSerpientes tablero, String archivo) throws IOException {
        if (Files.exists(Path.of(archivo))) {
            throw new IOException("Ya existe " + archivo + ". Elige otro nombre.");
        }
        String extremos = escribirLinea(List.of(new Salto(tablero.getSalida(), tablero.getMeta())));
        String serpientes = escribirLinea(tablero.getSerpientes());
        String escaleras = escribirLinea(tablero.getEscaleras());
        try {
            Files.writeString(Path.of(archivo), extremos + "\n" + serpientes + "\n" + escaleras + "\n");
        } catch (IOException error) {
            throw new IOException("No se pudo escribir en " + archivo + ".");
        }
    }

    /** Crea un tablero con las tres líneas de un archivo. */
    public static TableroSerpientes leer(String extremos, String serpientes, String escaleras) {
        Salto recorrido = leerSalto(extremos);
        return new TableroSerpientes(recorrido.desde(), recorrido.hasta(), leerLinea(serpientes), leerLinea(escaleras));
    }

    private static List<Salto> leerLinea(String linea) {
        List<Salto> saltos = new ArrayList<>();
        for (String texto : linea.split("\\|")) {
            if (!texto.isBlank()) {
                saltos.add(leerSalto(texto));
            }
        }
        return saltos;
    }

    private static Salto leerSalto(String texto) {
        List<Integer> numeros = Consola.numeros(texto);
        if (numeros.size() != 4 || numeros.stream().anyMatch(numero -> numero >= Posicion.LADO)) {
            throw new IllegalArgumentException("'" + texto + "' no son dos posiciones entre <0,0> y <7,7>.");
        }
        int desde = Posicion.numeroDe(numeros.get(0), numeros.get(1));
        int hasta = Posicion.numeroDe(numeros.get(2), numeros.get(3));
        return new Salto(desde, hasta);
    }

    private static String escribirLinea(List<Salto> saltos) {
        List<String> textos = new ArrayList<>();
        for (Salto salto : saltos) {
            textos.add(Posicion.de(salto.desde()) + "," + Posicion.de(salto.hasta()));
        }
        return String.join("|", textos);
    }
}
