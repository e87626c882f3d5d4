import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Un mapa, y las celdas que el jugador ya ha abierto. */
public class TableroMinas extends Tablero {
    private final Set<Posicion> abiertas = new HashSet<>();

    public TableroMinas(Casilla[][] matriz) {
        super(matriz);
    }

    /** Abre una celda. Una O abre también sus vecinas. */
    public void abrir(Posicion primera) {
        // Con recursión en vez de esta pila, un mapa grande desbordaría la pila de llamadas.
        Deque<Posicion> pendientes = new ArrayDeque<>(List.of(primera));
        while (!pendientes.isEmpty()) {
            Posicion posicion = pendientes.pop();
            boolean esNueva = abiertas.add(posicion);
            if (esNueva && casilla(posicion).activar() == Efecto.EXPANDIR) {
                pendientes.addAll(posicion.vecinas(filas(), columnas()));
            }
        }
    }

    /** Devuelve true si solo quedan minas por abrir. */
    public boolean estaDespejado() {
        for (int fila = 0; fila < filas(); fila++) {
            for (int columna = 0; columna < columnas(); columna++) {
                Posicion posicion = new Posicion(fila, columna);
                if (!abiertas.contains(posicion) && casilla(posicion).activar() != Efecto.EXPLOTAR) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Devuelve lo que el jugador ve de una fila. */
    public List<String> etiquetas(int fila) {
        List<String> etiquetas = new ArrayList<>();
        for (int columna = 0; columna < columnas(); columna++) {
            etiquetas.add(etiqueta(new Posicion(fila, columna)));
        }
        return etiquetas;
    }

    @Override
    public String etiqueta(Posicion posicion) {
        return abiertas.contains(posicion) ? String.valueOf(casilla(posicion).simbolo()) : "X";
    }
}
