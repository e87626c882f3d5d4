import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Los mejores jugadores. El archivo tiene una línea por partida, con el nombre del ganador. */
public class Ranking {
    private final Path archivo;

    public Ranking(String archivo) {
        this.archivo = Path.of(archivo);
    }

    public void anotar(String ganador) throws IOException {
        try {
            Files.writeString(archivo, ganador + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException error) {
            throw new IOException("No se pudo escribir en " + archivo + ".");
        }
    }

    public void mostrar() throws IOException {
        List<String> ganadores = leer();
        if (ganadores.isEmpty()) {
            Consola.escribir("Todavía no ha ganado nadie.");
        }
        for (String nombre : tresMejores(ganadores)) {
            Consola.escribir(nombre + ", partidas ganadas: " + victorias(ganadores, nombre));
        }
    }

    private List<String> leer() throws IOException {
        if (!Files.exists(archivo)) {
            return List.of();
        }
        try {
            return Files.readAllLines(archivo);
        } catch (IOException error) {
            throw new IOException("No se pudo leer " + archivo + ".");
        }
    }

    private static List<String> tresMejores(List<String> ganadores) {
        List<String> nombres = new ArrayList<>();
        for (String ganador : ganadores) {
            if (victorias(nombres, ganador) == 0) {
                nombres.add(ganador);
            }
        }
        nombres.sort(Comparator.comparing(nombre -> victorias(ganadores, nombre), Comparator.reverseOrder()));
        return nombres.stream().limit(3).toList();
    }

    /** Cuenta las veces que aparece un nombre, sin distinguir mayúsculas. */
    private static long victorias(List<String> ganadores, String nombre) {
        return ganadores.stream().filter(ganador -> ganador.equalsIgnoreCase(nombre)).count();
    }
}
