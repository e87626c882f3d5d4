import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** El menú, que conserva el tablero y la regla de llegada entre una partida y otra. */
public class Menu {
    private static final String OPCIONES = """

            SERPIENTES Y ESCALERAS
            1. Jugar
            2. Crear un tablero
            3. Guardar el tablero
            4. Cargar un tablero
            5. Cambiar la regla de llegada
            6. Reglas
            7. Los tres mejores
            0. Salir""";

    private static final String REGLAS = """
            Dos o más jugadores parten de la salida, y tiran un dado por turnos.
            Al pie de una escalera (#) la ficha sube, y en la cabeza de una serpiente ($) baja.
            Un 6 mueve la ficha y da otra tirada.
            El tercer 6 seguido la devuelve a la salida, donde se queda hasta sacar otro 6.
            Gana quien llega primero a la meta.
            Con llegada exacta, la ficha que se pasaría de la meta no se mueve, y pasa el turno.""";

    private final Dado dado;
    private final Ranking ranking = new Ranking("ganadores-serpientes.txt");
    private TableroSerpientes tablero = TableroSerpientes.delEjercicio();
    private boolean llegadaExacta = false;

    public Menu(Dado dado) {
        this.dado = dado;
    }

    public void ejecutar() {
        while (true) {
            Consola.escribir(OPCIONES);
            int opcion = Consola.preguntarNumero("Opción", 0, 7);
            if (opcion == 0) {
                return;
            }
            try {
                atender(opcion);
            } catch (IllegalArgumentException | IOException error) {
                Consola.escribir(error.getMessage());
            }
        }
    }

    private void atender(int opcion) throws IOException {
        switch (opcion) {
            case 1 -> jugar();
            case 2 -> crearTablero();
            case 3 -> guardarTablero();
            case 4 -> cargarTablero();
            case 5 -> cambiarLlegada();
            case 6 -> Consola.escribir(REGLAS);
            default -> ranking.mostrar();
        }
    }

    private void jugar() throws IOException {
        List<Jugador> jugadores = preguntarJugadores();
        SerpientesYEscaleras juego = new SerpientesYEscaleras(tablero, dado, llegadaExacta, jugadores);
        juego.jugar();
        ranking.anotar(juego.nombreDe(juego.getTurno()));
    }

    private static List<Jugador> preguntarJugadores() {
        int cuantos = Consola.preguntarNumero("Número de jugadores", 2, SerpientesYEscaleras.LETRAS.length());
        List<Jugador> jugadores = new ArrayList<>();
        while (jugadores.size() < cuantos) {
            String nombre = Consola.preguntarTexto("Nombre del jugador " + (jugadores.size() + 1));
            if (jugadores.stream().anyMatch(otro -> otro.getNombre().equalsIgnoreCase(nombre))) {
                Consola.escribir("Cada jugador necesita un nombre distinto.");
            } else {
                jugadores.add(new Persona(nombre));
            }
        }
        return jugadores;
    }

    private void crearTablero() {
        int salida = Consola.preguntarNumero("Casilla de salida", 1, 63);
        int meta = Consola.preguntarNumero("Casilla de meta", salida + 1, 64);
        List<Salto> serpientes = preguntarSaltos("serpientes", salida, meta);
        List<Salto> escaleras = preguntarSaltos("escaleras", salida, meta);
        tablero = new TableroSerpientes(salida, meta, serpientes, escaleras);
        Consola.escribir("Tablero creado.");
    }

    private static List<Salto> preguntarSaltos(String tipo, int salida, int meta) {
        int cuantos = Consola.preguntarNumero("Número de " + tipo, 0, meta - salida - 1);
        List<Salto> saltos = new ArrayList<>();
        for (int i = 1; i <= cuantos; i++) {
            int desde = Consola.preguntarNumero("La " + i + ".ª va de la casilla", salida + 1, meta - 1);
            int hasta = Consola.preguntarNumero("a la casilla", salida, meta);
            saltos.add(new Salto(desde, hasta));
        }
        return saltos;
    }

    private void guardarTablero() throws IOException {
        ArchivoTablero.guardar(tablero, Consola.preguntarTexto("Archivo"));
        Consola.escribir("Tablero guardado.");
    }

    private void cargarTablero() throws IOException {
        tablero = ArchivoTablero.cargar(Consola.preguntarTexto("Archivo"));
        Consola.escribir("Tablero cargado.");
    }

    private void cambiarLlegada() {
        llegadaExacta = !llegadaExacta;
        Consola.escribir(llegadaExacta ? "Ahora hay que caer justo en la meta." : "Ahora vale pasarse de la meta.");
    }
}
