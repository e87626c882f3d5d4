//! A new die, from outside the crate: `cargo run --example loaded_die`.
//!
//! Sixes look like good news, until the third in a row sends you back to the start.

use std::error::Error;

use ludoteca::console::App;
use ludoteca::snakes::{Rules, Snakes, SnakesBoard};
use ludoteca::{Computer, Die, Face, FairDie, Person, Seed, Session, Throw};

/// Another die, with a six painted over its one.
///
/// Java would write `extends FairDie` and call `super.roll()`. Holding the other die in a field
/// does the same, and works for any die.
#[derive(Clone, Debug)]
pub struct LoadedDie(pub Box<dyn Die>);

impl Die for LoadedDie {
    fn roll(&mut self) -> Throw {
        match self.0.roll() {
            Throw::Shows(face) if face.pips() == 1 => Throw::Shows(Face::SIX),
            other => other,
        }
    }
}

/// Plays against the computer, with one loaded die for both.
pub fn run(app: &mut App, seed: Seed) -> Result<(), Box<dyn Error>> {
    let die = LoadedDie(Box::new(FairDie::new(seed)));
    let game = Snakes::new(SnakesBoard::exercise(), Rules::default(), 2, Box::new(die))?;
    let (ana, bot) = (Person("Ana".parse()?), Computer("Bot".parse()?));
    app.play(&mut Session::new(game, vec![Box::new(ana), Box::new(bot)]));
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    run(&mut App::from_env(), Seed::random())
}
