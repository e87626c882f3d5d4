/** Una celda segura, que sabe cuántas minas la rodean. */
public class Numero implements Casilla {
    /** El símbolo de cada cantidad de minas. El primero es la letra O. */
    private static final String SIMBOLOS = "O12345678";

    private final int minas;

    public Numero(int minas) {
        this.minas = minas;
    }

    @Override
    public Efecto activar() {
        return minas == 0 ? Efecto.EXPANDIR : Efecto.MOSTRAR;
    }

    @Override
    public char simbolo() {
        return SIMBOLOS.charAt(minas);
    }
}
