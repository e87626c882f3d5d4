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
    public Posicion elegir(int filas, int columnas) {
        while (true) {
            Posicion posicion = Posicion.leer(Consola.preguntar("Celda [fila:columna]"), filas, columnas);
            if (posicion != null) {
                return posicion;
            }
            Consola.escribir("Escribe una celda entre [01:01] y " + new Posicion(filas - 1, columnas - 1) + ".");
        }
    }
}
