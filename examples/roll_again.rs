//! A new kind of square, from outside the crate: `cargo run --example roll_again`.
//!
//! The rules, the drawing, its legend and the exact odds all take it in without a change.

use std::error::Error;

use ludoteca::analysis::SnakesOdds;
use ludoteca::console::App;
use ludoteca::snakes::{Landing, Rules, Snakes, SnakesBoard, Square};
use ludoteca::{Cell, Computer, FairDie, Person, Seed, Session};

/// Whoever lands here rolls again.
#[derive(Clone, Debug)]
struct RollAgain;

impl Cell for RollAgain {
    type Effect = Landing;

    fn activate(&self) -> Landing {
        Landing::RollAgain
    }

    fn symbol(&self) -> char {
        '+'
    }
}

/// Plays against the computer, on the exercise's board with a `+` on every seventh square.
pub fn run(app: &mut App, seed: Seed) -> Result<(), Box<dyn Error>> {
    let rules = Rules::default();
    let mut board = SnakesBoard::exercise();
    let before = SnakesOdds::of(&board, rules)?.mean_turns();
    for number in (7..64).step_by(7) {
        board = board.with_cell(Square(number), RollAgain)?;
    }
    let after = SnakesOdds::of(&board, rules)?.mean_turns();
    app.notify(&app.lang().pick(
        format!("Turnos de media: {after:.4} con las casillas +, y {before:.4} sin ellas."),
        format!("Mean turns: {after:.4} with the + squares, and {before:.4} without them."),
    ));

    let game = Snakes::new(board, rules, 2, Box::new(FairDie::new(seed)))?;
    let (ana, bot) = (Person("Ana".parse()?), Computer("Bot".parse()?));
    app.play(&mut Session::new(game, vec![Box::new(ana), Box::new(bot)]));
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    run(&mut App::from_env(), Seed::random())
}
