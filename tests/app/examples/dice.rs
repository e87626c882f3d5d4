//! Variants that bring their own die, or their own way to turn throws into steps.

use std::path::Path;
use std::sync::atomic::{AtomicU8, Ordering};

use ludoteca::snakes::{BoardFaults, BoardPlan, Finish, Rules, SnakesBoard, Square, Turn};
use ludoteca::variant::SnakesVariant;
use ludoteca::{Die, Face, GameMenu, Lang, Seed, Throw};
use serde_json::Value;
use tempfile::tempdir;

use crate::examples::plugged_in::{json_lines, run_program};

#[derive(Clone, Debug)]
struct AlwaysFour;

impl Die for AlwaysFour {
    fn roll(&mut self) -> Throw {
        Throw::Shows(Face::ALL[3])
    }
}

const LOADED: u8 = 0;
const TWO_DICE: u8 = 1;
const UNSTEADY: u8 = 2;

/// A race on an empty board of 16 squares, with one of the three kinds of dice above.
struct Empty<const KIND: u8>;

impl<const KIND: u8> SnakesVariant for Empty<KIND> {
    const ID: &'static str = ["loaded", "two-dice", "unsteady"][KIND as usize];

    fn title(_: Lang) -> String {
        Self::ID.into()
    }

    fn rules(_: Lang) -> String {
        String::new()
    }

    fn board() -> Result<SnakesBoard, BoardFaults> {
        SnakesBoard::new(&BoardPlan { start: Square(1), goal: Square(16), jumps: Vec::new() })
    }

    fn usual_rules() -> Rules {
        Rules { finish: Finish::Reach, sixes: false }
    }

    fn die(_: Seed) -> Option<Box<dyn Die>> {
        if KIND == LOADED { Some(Box::new(AlwaysFour)) } else { None }
    }

    fn steps(turn: &mut Turn) -> Option<u8> {
        static CALLS: AtomicU8 = AtomicU8::new(0);
        match KIND {
            LOADED => Some(turn.face.pips()),
            UNSTEADY => Some(1 + CALLS.fetch_add(1, Ordering::Relaxed) % 2),
            _ => {
                turn.request_rolls(1);
                None
            }
        }
    }

    fn steps_after_rolls(turn: &mut Turn, faces: &[Face]) -> Option<u8> {
        if faces[0] == turn.face {
            turn.roll_again();
        }
        Some(turn.face.pips() + faces[0].pips())
    }
}

#[track_caller]
fn run(folder: &Path, args: &str, status: u8) -> String {
    let menu = |app| {
        GameMenu::standard(app)
            .register_snakes::<Empty<LOADED>>()
            .register_snakes::<Empty<TWO_DICE>>()
            .register_snakes::<Empty<UNSTEADY>>()
    };
    run_program(menu, folder, args, "", status)
}

fn column(json: &str, key: &str) -> Vec<Value> {
    json_lines(json).iter().map(|line| line[key].clone()).collect()
}

#[test]
fn a_variant_rolls_its_own_die_unless_the_players_choose_another() {
    let folder = tempdir().unwrap();
    let rolls = |args| column(&run(folder.path(), args, 0), "roll");
    assert_eq!(rolls("loaded play --json --record @/game.txt"), [4; 7]);
    assert_eq!(rolls("replay @/game.txt --json"), [4; 7]);
    assert_ne!(rolls("loaded play --json --dice fair --seed 1"), [4; 7]);

    // When a script has run out, the game resumes with the variant's die.
    assert_eq!(rolls("loaded play --json --dice 3,1"), [3, 1]);
    assert_eq!(rolls("resume --json"), [4; 5]);
}

#[test]
fn only_a_variant_with_a_die_accepts_the_word_for_it() {
    run(tempdir().unwrap().path(), "snakes play --dice custom", 2);
}

#[test]
fn each_throw_is_one_line_and_doubles_roll_again() {
    let args = "two-dice play --players Ana,Luis --dice 2,2,6,1,3,4 --json";
    let shown = run(tempdir().unwrap().path(), args, 0);
    assert_eq!(column(&shown, "roll"), [2, 2, 6, 1, 3, 4]);
    assert_eq!(column(&shown, "to"), [1, 5, 5, 12, 1, 8]);
    assert_eq!(column(&shown, "player"), ["Ana", "Ana", "Ana", "Ana", "Luis", "Luis"]);
}

#[test]
fn the_odds_of_two_dice_are_exact() {
    // `turns[square]` is the mean number of turns that a token needs from that square.
    let mut turns = [0.0; 16];
    for square in (1..16).rev() {
        for first in 1..=6 {
            for second in 1..=6 {
                let from_there = match turns.get(square + first + second) {
                    None => 1.0,
                    Some(&turns) if first == second => turns,
                    Some(&turns) => 1.0 + turns,
                };
                turns[square] += from_there / 36.0;
            }
        }
    }
    let odds = run(tempdir().unwrap().path(), "two-dice odds --json", 0);
    let mean = column(&odds, "mean_turns")[0].as_f64().unwrap();
    assert!((mean - turns[1]).abs() < 1e-9, "{mean} is not {}", turns[1]);
}

#[test]
fn the_odds_never_assume_that_a_variants_die_is_fair() {
    let folder = tempdir().unwrap();
    for args in ["loaded odds", "loaded odds classic"] {
        assert!(run(folder.path(), args, 1).replace('\n', " ").contains("its own die"));
    }
}

#[test]
fn dice_that_cannot_finish_or_be_replayed_are_refused_before_play() {
    let folder = tempdir().unwrap();
    // Two dice never show the 1 that square 15 needs.
    // Square 12 is no trap, although a 1 and then a 2 lead from there to 15.
    assert!(run(folder.path(), "two-dice play --finish exact", 2).contains("square 15 "));
    assert!(run(folder.path(), "unsteady play", 2).contains("square 1 "));
}
