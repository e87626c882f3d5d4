/** Una partida. */
public class Buscaminas implements Juego {
    private final TableroMinas tablero;
    private final Jugador jugador;
    private boolean perdida = false;

    public Buscaminas(Casilla[][] matriz, Jugador jugador) {
        this.tablero = new TableroMinas(matriz);
        this.jugador = jugador;
    }

    public TableroMinas getTablero() {
        return tablero;
    }

    public Jugador getJugador() {
        return jugador;
    }

    public boolean estaPerdida() {
        return perdida;
    }

    public void abrir(Posicion posicion) {
        tablero.abrir(posicion);
        if (tablero.casilla(posicion).activar() == Efecto.EXPLOTAR) {
            perdida = true;
        }
    }

    @Override
    public void dibujar() {
        String cabecera = " -";
        for (int columna = 0; columna < tablero.columnas(); columna++) {
            cabecera += String.format(" %02d", columna + 1);
        }
        Consola.escribir(cabecera);
        for (int fila = 0; fila < tablero.filas(); fila++) {
            Consola.escribir(String.format("%02d  %s", fila + 1, String.join("  ", tablero.etiquetas(fila))));
        }
    }

    @Override
    public void hacerJugada() {
        abrir(jugador.elegir(tablero.filas(), tablero.columnas()));
    }

    @Override
    public boolean haTerminado() {
        return perdida || tablero.estaDespejado();
    }

    @Override
    public void anunciarFinal() {
        if (perdida) {
            Consola.escribir("¡Has explotado una mina! ¡Perdiste!");
        } else {
            Consola.escribir("Descubriste todas las celdas sin explotar una mina. ¡Felicitaciones!");
        }
    }
}
