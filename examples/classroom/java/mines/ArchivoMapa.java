import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** El archivo de un mapa tiene una línea por fila, como "M 1 O". */
public class ArchivoMapa {
    public static Casilla[][] cargar(String archivo) throws IOException {
        try {
            return leer(Files.readAllLines(Path.of(archivo)));
        } catch (IOException error) {
            throw new IOException("No se pudo leer " + archivo + ".");
        }
    }

    /** Crea un mapa con las minas de esas líneas, y comprueba que los números coinciden. */
    public static Casilla[][] leer(List<String> lineas) {
        Set<Posicion> minas = new HashSet<>();
        int columnas = 0;
        for (int fila = 0; fila < lineas.size(); fila++) {
            String[] simbolos = lineas.get(fila).strip().split(" ");
            columnas = Math.max(columnas, simbolos.length);
            for (int columna = 0; columna < simbolos.length; columna++) {
                if (simbolos[columna].equals("M")) {
                    minas.add(new Posicion(fila, columna));
                }
            }
        }
        Casilla[][] matriz = new Generador(minas.size()).crearMatriz(lineas.size(), columnas);
        Generador.llenar(matriz, minas);
        for (int fila = 0; fila < lineas.size(); fila++) {
            String esperada = escribirFila(matriz[fila]);
            if (!lineas.get(fila).strip().equals(esperada)) {
                throw new IllegalArgumentException("La fila " + (fila + 1) + " debería ser '" + esperada + "'.");
            }
        }
        return matriz;
    }

    public static String escribirFila(Casilla[] fila) {
        List<String> simbolos = new ArrayList<>();
        for (Casilla casilla : fila) {
            simbolos.add(String.valueOf(casilla.simbolo()));
        }
        return String.join(" ", simbolos);
    }
}
