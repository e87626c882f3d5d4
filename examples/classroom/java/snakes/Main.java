/** Serpientes y Escaleras. Con los argumentos "--dice 6,1,3", el dado empieza por esas caras. */
public class Main {
    public static void main(String[] args) {
        Dado dado = new DadoNormal();
        if (args.length == 2 && args[0].equals("--dice")) {
            dado = new DadoDePrueba(args[1]);
        } else if (args.length > 0) {
            throw new IllegalArgumentException("Argumentos válidos: --dice 6,1,3");
        }
        new Menu(dado).ejecutar();
    }
}
