/** Un jugador que tira sin esperar. */
public class Computadora implements Jugador {
    private final String nombre;

    public Computadora(String nombre) {
        this.nombre = nombre;
    }

    @Override
    public String getNombre() {
        return nombre;
    }

    @Override
    public void esperar() {}
}
