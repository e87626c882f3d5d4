import java.util.ArrayList;
import java.util.List;

/** Un dado que saca las caras de una lista, como "6,1,3", y después sigue al azar. */
public class DadoDePrueba extends DadoNormal {
    private final List<Cara> caras = new ArrayList<>();

    public DadoDePrueba(String lista) {
        for (String texto : lista.split(",", -1)) {
            caras.add(Cara.leer(texto));
        }
    }

    public int quedan() {
        return caras.size();
    }

    @Override
    public Cara tirar() {
        return caras.isEmpty() ? super.tirar() : caras.remove(0);
    }
}
