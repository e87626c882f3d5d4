//! A new Minesweeper player, from outside the crate: `cargo run --example careful_player`.
//!
//! It makes every move that a single number proves, and leaves the thinking and guessing to you.

use std::error::Error;

use ludoteca::console::App;
use ludoteca::mines::{Action, Field, Level, Minesweeper, Start, Tile};
use ludoteca::{Choice, Name, Player, Position, Seed, Session};

/// Never guesses. It is shown only the [`Field`], so it could not peek at the mines if it tried.
#[derive(Clone)]
pub struct Careful(pub Name);

impl Player<Minesweeper> for Careful {
    fn name(&self) -> &Name {
        &self.0
    }

    fn choose(&mut self, field: &Field) -> Choice<Action> {
        match field.size().positions().find_map(|at| proved_by(field, at)) {
            Some(action) => Choice::Act(action),
            None => Choice::Ask,
        }
    }
}

/// A move that follows from the number at `at` alone, taking the flags around it on trust.
fn proved_by(field: &Field, at: Position) -> Option<Action> {
    let Tile::Open(number) = field.tiles()[at] else { return None };
    let hidden: Vec<Position> = field.around(at, Tile::Hidden).collect();
    let first_hidden = *hidden.first()?;
    let flags = field.around(at, Tile::Flagged).count();

    if flags == usize::from(number) {
        // Opening a number that has all its flags opens the rest of its neighbours.
        Some(Action::Open(at))
    } else if flags + hidden.len() == usize::from(number) {
        Some(Action::Flag(first_hidden))
    } else {
        None
    }
}

/// Plays a beginner's map. The first opening is yours.
pub fn run(app: &mut App, seed: Seed) -> Result<(), Box<dyn Error>> {
    let game = Minesweeper::new(Level::Beginner.plan(), Start::Opening, seed);
    app.play(&mut Session::new(game, vec![Box::new(Careful("Prudencia".parse()?))]));
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    run(&mut App::from_env(), Seed::random())
}
