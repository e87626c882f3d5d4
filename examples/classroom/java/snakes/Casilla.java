/** Lo que hay en una casilla del tablero. */
public interface Casilla {
    /** Devuelve adónde va la ficha que cae en esta casilla, cuyo número recibe. */
    int activar(int numero);

    char simbolo();

    /** Cuenta al jugador lo que le pasa a su ficha. */
    void anunciar();
}
