import java.util.ArrayList;
import java.util.List;

/** Una partida, con sus reglas. */
public class SerpientesYEscaleras implements Juego {
    /** La letra con que se dibuja cada ficha. */
    public static final String LETRAS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

    private final TableroSerpientes tablero;
    private final Dado dado;
    private final boolean llegadaExacta;
    private final List<Jugador> jugadores;
    /** La ficha de cada jugador, en el mismo orden. */
    private final List<Ficha> fichas = new ArrayList<>();
    private int turno = 0;
    /** Los seises que han salido en este turno. */
    private int seises = 0;

    public SerpientesYEscaleras(TableroSerpientes tablero, Dado dado, boolean llegadaExacta, List<Jugador> jugadores) {
        this.tablero = tablero;
        this.dado = dado;
        this.llegadaExacta = llegadaExacta;
        this.jugadores = jugadores;
        for (int i = 0; i < jugadores.size(); i++) {
            fichas.add(new Ficha(tablero.getSalida()));
        }
    }

    public int getTurno() {
        return turno;
    }

    public String nombreDe(int puesto) {
        return jugadores.get(puesto).getNombre();
    }

    public int casillaDe(int puesto) {
        return fichas.get(puesto).getCasilla();
    }

    /** Aplica las reglas a una tirada. Devuelve true si el jugador conserva el turno. */
    private boolean aplicarReglas(Cara cara) {
        Ficha ficha = fichas.get(turno);
        if (cara.esSeis()) {
            seises++;
        }
        if (seises == 3) {
            Consola.escribir("¡Tres seises! Vuelve a la salida, y no se mueve hasta sacar otro 6.");
            ficha.bloquear();
            return false;
        }
        if (ficha.estaBloqueada() && !cara.esSeis()) {
            Consola.escribir("Su ficha está bloqueada: necesita un 6.");
            return false;
        }
        ficha.liberar();

        int numero = ficha.getCasilla() + cara.getPuntos();
        if (llegadaExacta && numero > tablero.getMeta()) {
            Consola.escribir("Se pasa de la meta, y se queda en la casilla " + ficha.getCasilla() + ".");
            return false;
        }
        avanzar(Math.min(numero, tablero.getMeta()));
        return cara.esSeis() || haTerminado();
    }

    private void avanzar(int numero) {
        Consola.escribir("Avanza a la casilla " + numero + ".");
        Ficha ficha = fichas.get(turno);
        ficha.moverA(seguirSaltos(numero));
    }

    /** Activa una casilla, y también aquella a la que lleve. Devuelve el número de la última. */
    private int seguirSaltos(int numero) {
        Casilla casilla = tablero.casilla(Posicion.de(numero));
        casilla.anunciar();
        int destino = casilla.activar(numero);
        return destino == numero ? numero : seguirSaltos(destino);
    }

    /** Devuelve las letras de las fichas que hay en una casilla. */
    private String letrasEn(int numero) {
        String letras = "";
        for (int puesto = 0; puesto < fichas.size(); puesto++) {
            if (casillaDe(puesto) == numero) {
                letras += LETRAS.charAt(puesto);
            }
        }
        return letras;
    }

    @Override
    public void dibujar() {
        for (int fila = 0; fila < tablero.filas(); fila++) {
            String linea = "";
            for (int columna = 0; columna < tablero.columnas(); columna++) {
                String letras = letrasEn(Posicion.numeroDe(fila, columna));
                linea += tablero.etiqueta(new Posicion(fila, columna));
                linea += letras + " ".repeat(fichas.size() - letras.length());
            }
            Consola.escribir(linea.stripTrailing());
        }
        String leyenda = "$ serpiente, # escalera";
        for (int puesto = 0; puesto < fichas.size(); puesto++) {
            leyenda += ", " + LETRAS.charAt(puesto) + " " + nombreDe(puesto);
        }
        Consola.escribir(leyenda);
    }

    @Override
    public void hacerJugada() {
        Consola.escribir("Turno de " + nombreDe(turno) + ".");
        jugadores.get(turno).esperar();
        Cara cara = dado.tirar();
        Consola.escribir("Saca un " + cara.getPuntos() + ".");
        if (!aplicarReglas(cara)) {
            turno = (turno + 1) % jugadores.size();
            seises = 0;
        }
    }

    /** Quien gana conserva el turno, así que basta con mirar su ficha. */
    @Override
    public boolean haTerminado() {
        return casillaDe(turno) == tablero.getMeta();
    }

    @Override
    public void anunciarFinal() {
        Consola.escribir("¡" + nombreDe(turno) + " gana la partida!");
    }
}
