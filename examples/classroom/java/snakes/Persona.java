/** Un jugador que usa el teclado. */
public class Persona implements Jugador {
    private final String nombre;

    public Persona(String nombre) {
        this.nombre = nombre;
    }

    @Override
    public String getNombre() {
        return nombre;
    }

    @Override
    public void esperar() {
        Consola.preguntar("Pulsa Enter para tirar");
    }
}
