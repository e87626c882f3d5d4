import java.io.IOException;

/** El menú, que conserva el tamaño del mapa y el número de minas entre una partida y otra. */
public class Menu {
    private static final String OPCIONES = """
            1. Empezar juego
            2. Cambiar el tamaño y las minas
            3. Jugar con el mapa de un archivo
            4. Reglas
            5. Los tres mejores
            0. Salir""";

    private static final String REGLAS = """
            Abre una celda con su fila y su columna, como [03:09]. Las X siguen ocultas.
            Un número dice cuántas minas rodean a su celda.
            Una O no tiene minas alrededor, y abre toda su zona.
            Pierdes si abres una mina (M), y ganas si abres todas las demás celdas.""";

    private final Ranking ranking = new Ranking("ganadores-buscaminas.txt");
    private int filas = 9;
    private int columnas = 9;
    private int minas = 10;

    public void ejecutar() {
        while (true) {
            Consola.escribir("\nBUSCAMINAS (" + filas + " x " + columnas + ", minas: " + minas + ")");
            Consola.escribir(OPCIONES);
            int opcion = Consola.preguntarNumero("Opción", 0, 5);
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
            case 1 -> empezarJuego(mapaAlAzar());
            case 2 -> cambiarMapa();
            case 3 -> empezarJuego(ArchivoMapa.cargar(Consola.preguntarTexto("Archivo")));
            case 4 -> Consola.escribir(REGLAS);
            default -> ranking.mostrar();
        }
    }

    private Casilla[][] mapaAlAzar() {
        Generador generador = new Generador(minas);
        Casilla[][] matriz = generador.crearMatriz(filas, columnas);
        generador.generarMapa(matriz);
        return matriz;
    }

    /** Juega una partida sobre un mapa ya hecho. */
    private void empezarJuego(Casilla[][] matriz) throws IOException {
        Buscaminas juego = new Buscaminas(matriz, new Persona(Consola.preguntarTexto("Tu nombre")));
        juego.jugar();
        if (!juego.estaPerdida()) {
            ranking.anotar(juego.getJugador().getNombre());
        }
    }

    private void cambiarMapa() {
        filas = Consola.preguntarNumero("Filas", 2, Generador.LADO_MAXIMO);
        columnas = Consola.preguntarNumero("Columnas", 2, Generador.LADO_MAXIMO);
        minas = Consola.preguntarNumero("Minas", 1, filas * columnas - 1);
    }
}
