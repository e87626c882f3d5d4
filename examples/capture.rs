//! Snakes and Ladders with one more rule, on any board: landing on a rival sends it to the start.
//!
//! ```text
//! cargo run --example capture -- capture play --players Ana,Luis --board classic
//! ```

use std::process::ExitCode;

use ludoteca::console::App;
use ludoteca::snakes::{BoardFaults, SnakesBoard, Turn};
use ludoteca::variant::SnakesVariant;
use ludoteca::{GameMenu, Lang};

/// The game.
pub struct Capture;

impl SnakesVariant for Capture {
    const ID: &'static str = "capture";

    fn title(lang: Lang) -> String {
        lang.pick("Captura", "Capture").into()
    }

    fn rules(lang: Lang) -> String {
        let spanish = "Como Serpientes y Escaleras, pero caer sobre un rival lo manda a la salida.";
        let english = "As Snakes and Ladders, but landing on a rival sends it to the start.";
        lang.pick(spanish, english).into()
    }

    fn board() -> Result<SnakesBoard, BoardFaults> {
        Ok(SnakesBoard::exercise())
    }

    fn after_move(turn: &mut Turn) {
        let start = turn.board.start();
        for (seat, token) in turn.tokens().into_iter().enumerate() {
            if seat != turn.seat() && token.square == turn.square() && token.square != start {
                let rival = turn.name(seat);
                turn.say(format!("¡Captura a {rival}!"), format!("Captures {rival}!"));
                turn.place(seat, start);
            }
        }
    }
}

fn main() -> ExitCode {
    GameMenu::standard(App::from_env()).register_snakes::<Capture>().run_with(std::env::args_os())
}
