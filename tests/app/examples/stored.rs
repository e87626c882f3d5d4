//! Records and boards of variants, as a release wrote them. The fixtures must never be edited.
//!
//! Their answers are stored as `roll 2`, and `Zoo` has cells that look like a snake or a mine, or
//! that wrap another cell.

use std::fs;
use std::path::Path;

use ludoteca::mines::{CustomCell, MapPlan, Opening, Reveal};
use ludoteca::snakes::{BoardFaults, BoardPlan, CustomSquare, Jump, Landing};
use ludoteca::snakes::{SnakesBoard, Square, Turn};
use ludoteca::variant::{MinesVariant, SnakesVariant};
use ludoteca::{Cell, Face, GameMenu, Lang, MineCell, SnakeHead, Words};
use tempfile::{TempDir, tempdir};

use crate::examples::plugged_in::{json_lines, run_program};
use crate::programs::{goose, hex_mines, treasure_hunt, trivia};

/// A snake that a shield stops, once.
#[derive(Clone, Debug)]
struct Wary(SnakeHead);

impl CustomSquare for Wary {
    fn symbol(&self) -> char {
        self.0.symbol()
    }

    fn shown_effect(&self) -> Landing {
        self.0.activate()
    }

    fn act(&self, turn: &mut Turn) {
        if std::mem::take(turn.count("shield")) == 0 {
            turn.apply(self.0.activate());
        }
    }
}

/// A snake that takes the token one square further than it says.
#[derive(Clone, Debug)]
struct Python {
    tail: u16,
}

impl CustomSquare for Python {
    fn symbol(&self) -> char {
        '$'
    }

    fn shown_effect(&self) -> Landing {
        Landing::Slide(Square(self.tail))
    }

    fn act(&self, turn: &mut Turn) {
        turn.move_to(Square(self.tail - 1));
    }
}

#[derive(Clone, Debug)]
struct Shield;

impl CustomSquare for Shield {
    fn symbol(&self) -> char {
        '+'
    }

    fn act(&self, turn: &mut Turn) {
        *turn.count("shield") = 1;
        turn.say("¡Un escudo!", "A shield!");
    }
}

#[derive(Clone, Debug)]
struct Portal(u16);

impl CustomSquare for Portal {
    fn symbol(&self) -> char {
        '&'
    }

    fn legend(&self) -> Option<Words> {
        Some(Words::new("lleva a otra casilla", "leads to another square"))
    }

    fn act(&self, turn: &mut Turn) {
        turn.jump_to(Square(self.0));
    }
}

#[derive(Clone, Debug)]
struct Spring;

impl Cell for Spring {
    type Effect = Landing;

    fn activate(&self) -> Landing {
        Landing::RollAgain
    }

    fn symbol(&self) -> char {
        '^'
    }
}

#[derive(Clone, Debug)]
struct Duel;

impl CustomSquare for Duel {
    fn symbol(&self) -> char {
        '!'
    }

    fn act(&self, turn: &mut Turn) {
        turn.say("¡Duelo!", "A duel!");
        turn.request_rolls(2);
    }

    fn on_rolls(&self, turn: &mut Turn, faces: &[Face]) {
        if faces[0] > faces[1] { turn.jump_to(Square(12)) } else { turn.lose_turns(1) }
    }
}

#[derive(Clone, Debug)]
struct Loud(Duel);

impl CustomSquare for Loud {
    fn symbol(&self) -> char {
        'D'
    }

    fn act(&self, turn: &mut Turn) {
        turn.say("¡Atención!", "Look out!");
        self.0.act(turn);
    }

    fn on_rolls(&self, turn: &mut Turn, faces: &[Face]) {
        self.0.on_rolls(turn, faces);
    }
}

struct Zoo;

impl SnakesVariant for Zoo {
    const ID: &'static str = "zoo";

    fn title(_: Lang) -> String {
        "Zoo".into()
    }

    fn rules(_: Lang) -> String {
        String::new()
    }

    fn board() -> Result<SnakesBoard, BoardFaults> {
        let jumps = vec![Jump::ladder(15, 19)];
        SnakesBoard::new(&BoardPlan { start: Square(1), goal: Square(24), jumps })?
            .with_custom_square(Square(3), Shield)?
            .with_custom_square(Square(4), Portal(15))?
            .with_cell(Square(5), Spring)?
            .with_custom_square(Square(7), Duel)?
            .with_custom_square(Square(9), Loud(Duel))?
            .with_custom_square(Square(12), Wary(SnakeHead { tail: Square(2) }))?
            .with_custom_square(Square(20), Python { tail: 4 })?
            .with_cell(Square(22), SnakeHead { tail: Square(7) })
    }

    fn steps(turn: &mut Turn) -> Option<u8> {
        if turn.face.pips() != 1 {
            return Some(turn.face.pips());
        }
        let answers = vec![Words::new("Sí", "Yes"), Words::new("No", "No")];
        turn.ask(Words::new("¿Otro dado?", "Another die?"), answers);
        None
    }

    fn steps_after_answer(turn: &mut Turn, answer: usize) -> Option<u8> {
        if answer == 1 {
            return Some(1);
        }
        turn.request_rolls(1);
        None
    }
}

/// A mine that gives points instead of exploding.
#[derive(Clone, Debug)]
struct Dud;

impl CustomCell for Dud {
    fn symbol(&self) -> char {
        'M'
    }

    fn shown_effect(&self) -> Reveal {
        Reveal::Explode
    }

    fn legend(&self) -> Option<Words> {
        None
    }

    fn act(&self, opening: &mut Opening) {
        opening.gains().score += 7;
    }
}

#[derive(Clone, Debug)]
struct Noisy(MineCell);

impl CustomCell for Noisy {
    fn symbol(&self) -> char {
        '%'
    }

    fn shown_effect(&self) -> Reveal {
        self.0.activate()
    }

    fn act(&self, opening: &mut Opening) {
        opening.say("¡Bum!", "Boom!");
        opening.explode();
    }
}

/// Its score depends on the order in which a flood reaches the keys.
#[derive(Clone, Debug)]
struct Key;

impl CustomCell for Key {
    fn symbol(&self) -> char {
        'k'
    }

    fn act(&self, opening: &mut Opening) {
        opening.gains().lives += 1;
        opening.gains().score = opening.gains().score * 2 + opening.at.col as i64;
    }
}

impl MinesVariant for Zoo {
    const ID: &'static str = "mine-zoo";

    fn title(_: Lang) -> String {
        "Zoo".into()
    }

    fn rules(_: Lang) -> String {
        String::new()
    }

    fn cells(_: MapPlan) -> Vec<Box<dyn CustomCell>> {
        vec![Box::new(Dud), Box::new(Noisy(MineCell)), Box::new(Key), Box::new(Key), Box::new(Key)]
    }
}

/// Returns a folder in which `file.txt` is a copy of a fixture.
fn folder_with(fixture: &str) -> TempDir {
    let folder = tempdir().unwrap();
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/variants");
    fs::copy(fixtures.join(format!("{fixture}.txt")), folder.path().join("file.txt")).unwrap();
    folder
}

fn run(folder: &TempDir, args: &str, typed: &str) -> String {
    let menu = |app| {
        GameMenu::standard(app)
            .register_snakes::<Zoo>()
            .register_mines::<Zoo>()
            .register_snakes::<trivia::Trivia>()
            .register_snakes::<goose::GooseGame>()
            .register_mines::<hex_mines::HexMines>()
            .register_mines::<treasure_hunt::TreasureHunt>()
    };
    run_program(menu, folder.path(), args, typed, 0)
}

#[test]
fn every_stored_record_replays() {
    for name in ["zoo", "zoo-shield", "mine-zoo", "trivia", "goose", "hex-mines", "treasure-hunt"] {
        let json = run(&folder_with(name), "replay @/file.txt --json", "");
        insta::assert_snapshot!(name, json, "");
    }
}

#[test]
fn a_record_that_stopped_at_a_question_goes_on_with_answers_of_its_own_kind() {
    let folder = folder_with("zoo-shield");
    let resumed = json_lines(&run(&folder, "resume @/file.txt --json", "2"));
    assert_eq!([&resumed[1]["answer"], &resumed[1]["to"]], [2, 7]);
    assert!(fs::read_to_string(folder.path().join("file.txt")).unwrap().contains("\nanswer 2"));
    let replayed = json_lines(&run(&folder, "replay @/file.txt --json", ""));
    assert!(replayed.contains(&resumed[1]));
}

#[test]
fn a_stored_board_and_a_stored_map_are_read_with_their_cells() {
    let folder = folder_with("zoo-board");
    let stored = fs::read_to_string(folder.path().join("file.txt")).unwrap();
    assert_eq!(run(&folder, "zoo new", ""), stored);
    assert_eq!(run(&folder, "zoo show @/file.txt", ""), run(&folder, "zoo show", ""));

    let shown = run(&folder_with("mine-zoo-map"), "mine-zoo show @/file.txt --json", "");
    let rows = serde_json::json!(["M2%2M2M", "1212121", "OkOOOOO", "OOkOOkO"]);
    assert_eq!(json_lines(&shown)[0]["map"], rows);
}
