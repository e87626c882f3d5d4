import java.util.Random;

/** Un dado que saca caras al azar. */
public class DadoNormal implements Dado {
    private final Random azar = new Random();

    @Override
    public Cara tirar() {
        return new Cara(azar.nextInt(6) + 1);
    }
}
