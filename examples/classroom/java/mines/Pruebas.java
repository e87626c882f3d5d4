import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Las pruebas del Buscaminas, sin ninguna biblioteca. La primera que falla lanza un AssertionError. */
public class Pruebas {
    public static void main(String[] args) {
        generarMapaPoneLasMinasPedidas();
        cadaNumeroCuentaSusMinasVecinas();
        lasCoordenadasSeCuentanDesdeUno();
        unNumeroSeAbreSolo();
        unaOAbreTodaSuZona();
        unaMinaPierde();
        seGanaCuandoSoloQuedanMinas();
        Consola.escribir("Todas las pruebas pasan.");
    }

    private static void comprobar(Object obtenido, Object esperado) {
        if (!Objects.equals(obtenido, esperado)) {
            throw new AssertionError("Se esperaba " + esperado + ", y se obtuvo " + obtenido);
        }
    }

    /** Devuelve una partida en la que ya se han abierto esas celdas. */
    private static Buscaminas partida(List<String> celdas) {
        Casilla[][] matriz = ArchivoMapa.leer(List.of("1 1 O", "M 1 O", "1 1 O"));
        Buscaminas juego = new Buscaminas(matriz, new Persona("Ana"));
        for (String celda : celdas) {
            juego.abrir(Posicion.leer(celda, 3, 3));
        }
        return juego;
    }

    /** Devuelve lo que ve el jugador, con un texto por fila. */
    private static List<String> vista(Buscaminas juego) {
        List<String> filas = new ArrayList<>();
        for (int fila = 0; fila < juego.getTablero().filas(); fila++) {
            filas.add(String.join("", juego.getTablero().etiquetas(fila)));
        }
        return filas;
    }

    private static void generarMapaPoneLasMinasPedidas() {
        for (int pedidas = 1; pedidas < 20; pedidas++) {
            Generador generador = new Generador(pedidas);
            Casilla[][] matriz = generador.crearMatriz(4, 5);
            generador.generarMapa(matriz);
            int minas = 0;
            for (Casilla[] fila : matriz) {
                for (Casilla casilla : fila) {
                    if (casilla.simbolo() == 'M') {
                        minas++;
                    }
                }
            }
            comprobar(minas, pedidas);
        }
    }

    private static void cadaNumeroCuentaSusMinasVecinas() {
        Casilla[][] matriz = new Generador(2).crearMatriz(2, 4);
        Generador.llenar(matriz, Set.of(new Posicion(0, 0), new Posicion(1, 1)));
        comprobar(ArchivoMapa.escribirFila(matriz[0]), "M 2 1 O");
        comprobar(ArchivoMapa.escribirFila(matriz[1]), "2 M 1 O");
    }

    private static void lasCoordenadasSeCuentanDesdeUno() {
        comprobar(Posicion.leer("[03:09]", 9, 9), new Posicion(2, 8));
        comprobar(Posicion.leer("[00:09]", 9, 9), null);
        comprobar(Posicion.leer("[03:10]", 9, 9), null);
    }

    private static void unNumeroSeAbreSolo() {
        comprobar(vista(partida(List.of("[01:02]"))), List.of("X1X", "XXX", "XXX"));
    }

    private static void unaOAbreTodaSuZona() {
        comprobar(vista(partida(List.of("[01:03]"))), List.of("X1O", "X1O", "X1O"));
    }

    private static void unaMinaPierde() {
        Buscaminas juego = partida(List.of("[02:01]"));
        comprobar(juego.haTerminado(), true);
        comprobar(juego.estaPerdida(), true);
    }

    private static void seGanaCuandoSoloQuedanMinas() {
        Buscaminas juego = partida(List.of("[01:03]", "[01:01]"));
        comprobar(juego.haTerminado(), false);
        juego.abrir(new Posicion(2, 0));
        comprobar(juego.haTerminado(), true);
        comprobar(juego.estaPerdida(), false);
    }
}
