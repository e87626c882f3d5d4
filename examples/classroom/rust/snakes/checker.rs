//! In Java: `Corrector`.
//!
//! A second `main`, for `ludoteca check snakes`. The checker cannot use a menu, so this function
//! reads its input, plays with the same types as the menu, and prints the answers. The rest of the
//! narration is ignored.

use crate::board_file;
use crate::computer::Computer;
use crate::console::{self, read_line};
use crate::game::Game;
use crate::player::Player;
use crate::scripted_die::ScriptedDie;
use crate::snakes::Snakes;

pub fn main() -> Result<(), String> {
    let board = board_file::parse(&read_line(), &read_line(), &read_line())?;
    let exact_finish = read_line() == "exact";
    let mut players: Vec<Box<dyn Player>> = Vec::new();
    for name in read_line().split(',') {
        players.push(Box::new(Computer::new(name)));
    }
    let mut die = ScriptedDie::new(&read_line())?;
    let rolls = die.remaining();

    let mut game = Snakes::new(&board, &mut die, exact_finish, players);
    for _ in 0..rolls {
        let seat = game.turn();
        game.make_move();
        console::write(&format!("@ {} {}", game.name_of(seat), game.square_of(seat)));
        if game.is_over() {
            console::write(&format!("@ winner {}", game.name_of(seat)));
            break;
        }
    }
    Ok(())
}
