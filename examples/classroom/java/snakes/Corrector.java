import java.util.ArrayList;
import java.util.List;

/**
 * Una segunda clase principal, para "ludoteca check snakes". El corrector no sabe usar un menú, así que esta clase
 * lee su entrada, juega con las mismas clases que Main, y escribe las respuestas. El resto de la narración se ignora.
 */
public class Corrector {
    public static void main(String[] args) {
        TableroSerpientes tablero = ArchivoTablero.leer(Consola.leerLinea(), Consola.leerLinea(), Consola.leerLinea());
        boolean llegadaExacta = Consola.leerLinea().equals("exact");
        List<Jugador> jugadores = new ArrayList<>();
        for (String nombre : Consola.leerLinea().split(",")) {
            jugadores.add(new Computadora(nombre));
        }
        DadoDePrueba dado = new DadoDePrueba(Consola.leerLinea());
        int tiradas = dado.quedan();

        SerpientesYEscaleras juego = new SerpientesYEscaleras(tablero, dado, llegadaExacta, jugadores);
        for (int i = 0; i < tiradas; i++) {
            int puesto = juego.getTurno();
            juego.hacerJugada();
            Consola.escribir("@ " + juego.nombreDe(puesto) + " " + juego.casillaDe(puesto));
            if (juego.haTerminado()) {
                Consola.escribir("@ winner " + juego.nombreDe(puesto));
                break;
            }
        }
    }
}
