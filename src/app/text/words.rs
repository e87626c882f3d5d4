//! The sentences of the errors that every layer may meet.

use std::ops::RangeInclusive;

use super::macros::messages;

messages! {
    game_is_over() { es: "La partida ya terminó.", en: "The game is over.", }
    nothing_to_undo() { es: "No hay ninguna jugada que se pueda deshacer.", en: "There is no move that can be undone.", }
    wrong_seats(seats: usize, allowed: &RangeInclusive<usize>) {
        es: "el número de jugadores debe estar entre {} y {}, y es {seats}" [allowed.start(), allowed.end()],
        en: "the number of players must be from {} to {}, not {seats}" [allowed.start(), allowed.end()],
    }
}
