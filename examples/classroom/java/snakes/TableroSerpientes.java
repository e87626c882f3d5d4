import java.util.Arrays;
import java.util.List;

/** Un tablero de 8×8. El constructor rechaza los que no son válidos. */
public class TableroSerpientes extends Tablero {
    private static final List<Salto> SERPIENTES =
            List.of(new Salto(31, 3), new Salto(41, 22), new Salto(51, 5), new Salto(60, 43));
    private static final List<Salto> ESCALERAS =
            List.of(new Salto(8, 39), new Salto(12, 38), new Salto(32, 47), new Salto(44, 61));

    private final int salida;
    private final int meta;
    private final List<Salto> serpientes;
    private final List<Salto> escaleras;

    public TableroSerpientes(int salida, int meta, List<Salto> serpientes, List<Salto> escaleras) {
        super(matrizVacia());
        if (salida >= meta) {
            throw new IllegalArgumentException("La salida debe estar antes que la meta.");
        }
        this.salida = salida;
        this.meta = meta;
        this.serpientes = List.copyOf(serpientes);
        this.escaleras = List.copyOf(escaleras);
        for (Salto salto : serpientes) {
            if (salto.hasta() >= salto.desde()) {
                throw new IllegalArgumentException("La serpiente de la casilla " + salto.desde() + " no baja.");
            }
            colocar(salto, new Serpiente(salto.hasta()));
        }
        for (Salto salto : escaleras) {
            if (salto.hasta() <= salto.desde()) {
                throw new IllegalArgumentException("La escalera de la casilla " + salto.desde() + " no sube.");
            }
            colocar(salto, new Escalera(salto.hasta()));
        }
    }

    /** Devuelve el tablero del enunciado. */
    public static TableroSerpientes delEjercicio() {
        return new TableroSerpientes(1, 64, SERPIENTES, ESCALERAS);
    }

    private static Casilla[][] matrizVacia() {
        Casilla[][] matriz = new Casilla[Posicion.LADO][Posicion.LADO];
        for (Casilla[] fila : matriz) {
            Arrays.fill(fila, new Vacia());
        }
        return matriz;
    }

    private void colocar(Salto salto, Casilla casilla) {
        int desde = salto.desde();
        if (desde <= salida || desde >= meta || salto.hasta() < salida || salto.hasta() > meta) {
            throw new IllegalArgumentException("El salto de la casilla " + desde + " no cabe entre la salida y la meta.");
        }
        if (destino(desde) != desde) {
            throw new IllegalArgumentException("Hay dos saltos en la casilla " + desde + ".");
        }
        if (destino(salto.hasta()) == desde) {
            throw new IllegalArgumentException("El salto de la casilla " + desde + " cierra un círculo.");
        }
        Posicion posicion = Posicion.de(desde);
        casillas[posicion.fila][posicion.columna] = casilla;
    }

    /** Devuelve dónde acaba la ficha que cae en una casilla, después de todos los saltos. */
    private int destino(int numero) {
        int siguiente = casilla(Posicion.de(numero)).activar(numero);
        return siguiente == numero ? numero : destino(siguiente);
    }

    public int getSalida() {
        return salida;
    }

    public int getMeta() {
        return meta;
    }

    public List<Salto> getSerpientes() {
        return serpientes;
    }

    public List<Salto> getEscaleras() {
        return escaleras;
    }

    @Override
    public String etiqueta(Posicion posicion) {
        int numero = Posicion.numeroDe(posicion.fila, posicion.columna);
        return String.format("%3d%c", numero, casilla(posicion).simbolo());
    }
}
