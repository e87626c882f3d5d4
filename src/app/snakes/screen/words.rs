//! What the full screen says.

use crate::shell::text::messages;
use crate::snakes::Square;

messages! {
    key_rolls() { es: "tirar", en: "roll", }
    key_reports() { es: "lo que salió", en: "what the die shows", }
    is_rolling(name: &str) { es: "Tira {name}…", en: "{name} rolls…", }
    no_chances_heading() { es: "Sin probabilidades", en: "No odds here", }
    chances_heading() { es: "Probabilidad de ganar", en: "Chance of winning", }
    off_the_board() { es: "por entrar", en: "not in yet", }
    on_square(square: Square) { es: "en {square}", en: "on {square}", }
    locked_on(square: Square) { es: "bloqueada en {square}", en: "locked on {square}", }
    more_players(players: usize) { es: "y {players} más", en: "and {players} more", }
    marks_legend() { es: " $ serpiente   # escalera ", en: " $ snake   # ladder ", }
    aim_of_snakes() {
        es: "Gana la primera ficha que llega a la meta (★). Una serpiente ($) baja a la casilla que indica ↓, y una escalera (#) sube a la que indica ↑.",
        en: "The first token to reach the goal (★) wins. A snake ($) goes down to the square after ↓, and a ladder (#) up to the one after ↑.",
    }
    screen_help_snakes(aim: &str) {
        es: "{aim}\n\
             Cada barra es la probabilidad de que ese jugador gane desde aquí. × señala una ficha bloqueada, y + que hay más fichas en la casilla.\n\n\
             - Espacio, Enter o clic: tira el dado.\n\
             - 1 a 6: con un dado de verdad, dice lo que salió.\n\
             - Cualquier tecla: se salta la animación.\n\
             - Flechas: recorren un tablero que no cabe entero.",
        en: "{aim}\n\
             Each bar is that player's chance of winning from here. × marks a locked token, and + a square with more tokens than fit.\n\n\
             - Space, Enter or click: rolls the die.\n\
             - 1 to 6: with a real die, tells what it shows.\n\
             - Any key: skips the animation.\n\
             - Arrows: look around a board that does not fit.",
    }
}
