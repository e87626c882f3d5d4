//! A cell, a die and a player from another crate.

use std::error::Error;

use insta::assert_snapshot;
use ludoteca::console::App;
use ludoteca::mines::{Action, Level, Minesweeper, Start};
use ludoteca::{Choice, Die, Face, Game, Lang, Player, Position, ScriptedDie, Seed, Status, Throw};

use crate::examples::transcript;
use crate::programs::careful_player::{self, Careful};
use crate::programs::loaded_die::{self, LoadedDie};
use crate::programs::roll_again;

type Example = fn(&mut App, Seed) -> Result<(), Box<dyn Error>>;

fn played(example: Example, lang: Lang, seed: u64, typed: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    transcript(lang, folder.path(), typed, |mut app| example(&mut app, Seed(seed)).unwrap())
}

#[test]
fn a_new_square_is_drawn_played_and_counted_in_the_odds() {
    assert_snapshot!("roll_again_en", played(roll_again::run, Lang::En, 1, "\n\n"));
    assert_snapshot!("roll_again_es", played(roll_again::run, Lang::Es, 1, "\n\n"));
}

#[test]
fn a_new_die_is_played_and_undo_brings_its_roll_back() {
    // With this seed, a fair die would begin with a one.
    assert_snapshot!("loaded_die", played(loaded_die::run, Lang::En, 3, "\nundo\n\n"));
}

#[test]
fn the_loaded_die_shows_a_six_for_a_one_and_changes_nothing_else() {
    let mut die = LoadedDie(Box::new(ScriptedDie::new(Face::ALL)));
    for pips in [6, 2, 3, 4, 5, 6] {
        assert_eq!(die.roll(), Throw::Shows(Face::new(pips).unwrap()));
    }
    assert_eq!(die.roll(), Throw::RanOut);
}

#[test]
fn a_new_player_takes_over_after_the_first_opening() {
    let shown = played(careful_player::run, Lang::En, 1, "5 5\n");
    let shown = crate::common::mask(
        &shown,
        &[(r"Time: [\d.]+ s", "Time: [time] s"), (r"3BV/s: \S+", "3BV/s: [speed].")],
    );
    assert_snapshot!("careful_player", shown);
}

#[test]
fn the_careful_player_never_opens_a_mine_and_wins_some_games_alone() {
    let mut player = Careful("Prudencia".parse().unwrap());
    let mut wins = 0;
    for seed in 0..50 {
        let mut game = Minesweeper::new(Level::Beginner.plan(), Start::Opening, Seed(seed));
        let mut choice = Choice::Act(Action::Open(Position::new(4, 4)));
        while let (Choice::Act(action), Status::Turn(_)) = (choice, game.status()) {
            game.apply(&game.fix_chance(action).unwrap()).unwrap();
            choice = player.choose(game.view());
        }
        assert_ne!(game.status(), Status::Lost, "seed {seed}");
        wins += usize::from(game.status() == Status::Won(0));
    }
    assert!(wins > 0);
}
