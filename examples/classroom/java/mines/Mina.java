/** Una mina. */
public class Mina implements Casilla {
    @Override
    public Efecto activar() {
        return Efecto.EXPLOTAR;
    }

    @Override
    public char simbolo() {
        return 'M';
    }
}
