/** Una cara del dado. */
public class Cara {
    private final int puntos;

    public Cara(int puntos) {
        if (puntos < 1 || puntos > 6) {
            throw new IllegalArgumentException("Un dado no tiene la cara " + puntos + ".");
        }
        this.puntos = puntos;
    }

    public static Cara leer(String texto) {
        try {
            return new Cara(Integer.parseInt(texto));
        } catch (NumberFormatException error) {
            throw new IllegalArgumentException("'" + texto + "' no es un número.");
        }
    }

    public int getPuntos() {
        return puntos;
    }

    public boolean esSeis() {
        return puntos == 6;
    }
}
