//! Cells and boards that the library never heard of, written from its docs and examples alone.

use std::fs;
use std::path::Path;

use ludoteca::mines::{CustomCell, MapPlan, MineMatrix, Opening, Reveal};
use ludoteca::snakes::{
    BoardFaults, CustomSquare, Finish, Landing, PlainSquare, Rules, SnakesBoard, Square, Turn,
};
use ludoteca::variant::{MinesVariant, SnakesVariant};
use ludoteca::{Board, Cell, Face, GameMenu, Lang, Matrix, Position, Size, SnakeHead, Words};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::examples::plugged_in::{json_lines, run_program};

/// Takes its fee from a purse of three coins. Whoever cannot pay starts again, with a full purse.
#[derive(Clone, Debug)]
struct Toll {
    fee: i64,
}

impl CustomSquare for Toll {
    fn symbol(&self) -> char {
        '¢'
    }

    fn legend(&self) -> Option<Words> {
        Some(Words::new("peaje", "toll"))
    }

    fn act(&self, turn: &mut Turn) {
        // A count begins at zero, so it holds what is spent, not what is left.
        *turn.count("spent") += self.fee;
        let left = 3 - *turn.count("spent");
        if left >= 0 {
            turn.say(
                format!("A {{player}} le queda {left}."),
                format!("{{player}} has {left} left."),
            );
        } else {
            *turn.count("spent") = 0;
            turn.jump_to(Square(1));
        }
    }
}

/// A die each against the leading rival: the challenger swaps places, or else loses a turn.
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
        let (me, here) = (turn.seat(), turn.square());
        let rivals = turn.tokens().into_iter().map(|token| token.square).enumerate();
        let leader = rivals.filter(|&(seat, _)| seat != me).max_by_key(|&(_, square)| square);
        let Some((rival, there)) = leader else { return };
        if faces[0] > faces[1] {
            turn.place(rival, here);
            turn.move_to(there);
        } else {
            turn.lose_turns(1);
        }
    }
}

/// Twelve squares round a hole.
struct Ring(Matrix<Box<dyn Cell<Effect = Landing>>>);

impl Board for Ring {
    type Effect = Landing;

    fn cells(&self) -> &Matrix<Box<dyn Cell<Effect = Landing>>> {
        &self.0
    }

    fn path(&self) -> Vec<Position> {
        let rows = [3, 3, 3, 3, 2, 1, 0, 0, 0, 0, 1, 2];
        let cols = [0, 1, 2, 3, 3, 3, 3, 2, 1, 0, 0, 0];
        rows.into_iter().zip(cols).map(|(row, col)| Position::new(row, col)).collect()
    }
}

struct Highway;

impl SnakesVariant for Highway {
    const ID: &'static str = "highway";

    fn title(lang: Lang) -> String {
        lang.pick("Camino real", "Highway").into()
    }

    fn rules(lang: Lang) -> String {
        lang.pick("Llega a la 12.", "Reach 12.").into()
    }

    fn board() -> Result<SnakesBoard, BoardFaults> {
        let ring = Ring(Matrix::filled(Size::new(4, 4), Box::new(PlainSquare)));
        SnakesBoard::from_board(&ring, Square(1))?
            .with_custom_square(Square(4), Toll { fee: 2 })?
            .with_custom_square(Square(6), Duel)?
            .with_cell(Square(9), SnakeHead { tail: Square(2) })
    }

    fn usual_rules() -> Rules {
        Rules { finish: Finish::Reach, sixes: false }
    }
}

/// A mine that spares its finder the first time, for five points, and blows its neighbours open.
#[derive(Clone, Debug)]
struct DampMine;

impl CustomCell for DampMine {
    fn shown_effect(&self) -> Reveal {
        Reveal::Explode
    }

    fn symbol(&self) -> char {
        '%'
    }

    fn act(&self, opening: &mut Opening) {
        *opening.count("damp") += 1;
        if *opening.count("damp") > 1 {
            opening.explode();
        } else {
            opening.gains().score -= 5;
            opening.open_neighbours();
        }
    }
}

struct KnightBoard(MineMatrix);

impl Board for KnightBoard {
    type Effect = Reveal;

    fn cells(&self) -> &MineMatrix {
        &self.0
    }

    fn neighbours(&self, at: Position) -> Vec<Position> {
        let leap = |to: &Position| to.row.abs_diff(at.row) * to.col.abs_diff(at.col) == 2;
        self.size().positions().filter(leap).collect()
    }
}

struct Knights;

impl MinesVariant for Knights {
    const ID: &'static str = "knights";

    fn title(lang: Lang) -> String {
        lang.pick("Caballos", "Knights").into()
    }

    fn rules(lang: Lang) -> String {
        lang.pick("Se cuenta a salto de caballo.", "Numbers count a knight's leaps.").into()
    }

    fn cells(_: MapPlan) -> Vec<Box<dyn CustomCell>> {
        vec![Box::new(DampMine), Box::new(DampMine)]
    }

    fn board(cells: MineMatrix) -> impl Board<Effect = Reveal> {
        KnightBoard(cells)
    }
}

const MAP: &str = "ludoteca map 1\n*..*\n....\n*...\ncell 1:1 damp-mine\ncell 1:4 damp-mine\n";

#[track_caller]
fn run(folder: &Path, args: &str, typed: &str, status: u8) -> String {
    let menu =
        |app| GameMenu::standard(app).register_snakes::<Highway>().register_mines::<Knights>();
    run_program(menu, folder, args, typed, status)
}

#[track_caller]
fn lines(folder: &TempDir, args: &str, typed: &str) -> Vec<Value> {
    json_lines(&run(folder.path(), &format!("{args} --json"), typed, 0))
}

fn folder_with(file: &str) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("file.txt"), file).unwrap();
    folder
}

const RACE: &str = "highway play --players Ana,Luis --dice ask";
const HUNT: &str = "knights play --player Eva --map @/file.txt";

#[test]
fn each_player_pays_the_toll_from_a_purse_that_undo_refills() {
    // The snake brings both back to 2, but only Ana has paid before.
    let rolls = lines(&folder_with(""), RACE, "3/6/5/2/2/2/undo/2");
    assert_eq!([0, 4, 5].map(|roll| &rolls[roll]["to"]), [4, 1, 4]);
    assert!(rolls[5]["narration"].as_str().unwrap().ends_with("Luis has 1 left."));
    assert_eq!(rolls[7], rolls[5]);
}

#[test]
fn a_duel_left_between_its_dice_is_resumed_undone_and_replayed() {
    let folder = folder_with("");
    let mut played = lines(&folder, &format!("{RACE} --record @/game.txt"), "6/5/4");
    let rest = lines(&folder, "resume @/game.txt", "4/undo/3");
    // A tie goes to the defender.
    assert_eq!(rest[0]["narration"], "Luis rolls a 4. Luis will lose 1 turn.");
    assert_eq!([&rest[0]["squares"], &rest[2]["squares"]], [&json!([7, 6]), &json!([6, 7])]);
    played.extend(rest);
    assert_eq!(lines(&folder, "replay @/game.txt", ""), played);
}

#[test]
fn the_ring_is_saved_and_read_back_and_its_odds_are_exact_without_the_duel() {
    let folder = folder_with("");
    let saved = run(folder.path(), "highway new", "", 0);
    assert!(saved.contains("path 4:1 4:2 4:3 4:4 3:4 2:4 1:4 1:3 1:2 1:1 2:1 3:1\n"));
    assert!(saved.contains("cells 4=toll-fee-2 6=duel\n"));
    let shown = lines(&folder_with(&saved), "highway show @/file.txt", "");
    assert_eq!(shown, lines(&folder, "highway new", ""));
    assert!(run(folder.path(), "highway odds", "", 1).contains("do not apply"));

    // The turns left from each square, before and after paying, worked out without the library.
    let mut turns = [[0.0; 18]; 2];
    for _ in 0..500 {
        for (paid, square) in (0..2).flat_map(|paid| (1..12).map(move |square| (paid, square))) {
            let after = (square + 1..=square + 6).map(|to| match (to, paid) {
                (4, 0) => turns[1][4],
                (4, _) => turns[0][1],
                (9, _) => turns[paid][2],
                _ => turns[paid][to],
            });
            turns[paid][square] = 1.0 + after.sum::<f64>() / 6.0;
        }
    }
    let odds = lines(&folder_with(&saved.replace(" 6=duel", "")), "highway odds @/file.txt", "");
    assert!((odds[0]["mean_turns"].as_f64().unwrap() - turns[0][1]).abs() < 1e-6, "{odds:?}");
}

#[test]
fn only_the_first_damp_mine_spares_through_resume_undo_and_replay() {
    let folder = folder_with(MAP);
    let mut played = lines(&folder, &format!("{HUNT} --record @/game.txt"), "1 1");
    assert_eq!(played[0]["grid"], json!(["%XXX", "XX2X", "X1XX"]));
    played.extend(lines(&folder, "resume @/game.txt", "1 4/undo/undo/1 4"));
    assert_eq!((&played[1]["state"], &played[2]), (&json!("lost"), &played[0]));
    assert_eq!([0, 3, 4].map(|line| &played[line]["score"]), [-5, 0, -5]);
    assert_eq!(played[4]["grid"], json!(["XXX%", "X1XX", "XX1X"]));
    assert_eq!(lines(&folder, "replay @/game.txt", ""), played);
}

#[test]
fn numbers_and_floods_go_by_knights_leaps_and_have_no_odds() {
    let folder = folder_with(MAP);
    assert_eq!(
        lines(&folder, "knights show @/file.txt", "")[0]["map"],
        json!(["%1O%", "O12O", "M11O"])
    );
    let played = lines(&folder, HUNT, "1 3/odds");
    assert_eq!(played[0]["grid"], json!(["XXOX", "O1XX", "X11O"]));
    assert!(played[1]["error"].as_str().unwrap().contains("do not apply"));
}

#[test]
fn damp_mines_are_among_the_mines_asked_for_and_are_read_back() {
    let new = "knights new --rows 4 --cols 5 --mines 3 --seed 1";
    let saved = run(tempdir().unwrap().path(), new, "", 0);
    assert_eq!((saved.matches('*').count(), saved.matches("damp-mine").count()), (3, 2));
    let folder = folder_with(&saved);
    assert_eq!(lines(&folder, "knights show @/file.txt", ""), lines(&folder, new, ""));
}
