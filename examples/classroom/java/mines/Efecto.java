/** Lo que pasa al abrir una celda. */
public enum Efecto {
    /** Se pierde la partida. */
    EXPLOTAR,
    /** La celda se abre sola. */
    MOSTRAR,
    /** Se abren también sus vecinas. */
    EXPANDIR
}
