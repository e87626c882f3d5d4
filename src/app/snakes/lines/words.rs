//! What is said around the drawings.

use crate::shell::text::messages;
use crate::snakes::Square;

messages! {
    board_summary(start: Square, goal: Square, snakes: &str, ladders: &str) {
        es: "De la casilla {start} a la {goal}.\nSerpientes: {snakes}.\nEscaleras: {ladders}.",
        en: "From square {start} to square {goal}.\nSnakes: {snakes}.\nLadders: {ladders}.",
    }
    no_jumps() { es: "ninguna", en: "none", }
}
