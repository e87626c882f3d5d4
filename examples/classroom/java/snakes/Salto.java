/** Los números de dos casillas: los extremos de una serpiente, de una escalera o del recorrido. */
public record Salto(int desde, int hasta) {}
