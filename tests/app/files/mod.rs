//! Board, map and position files: every form that is read, and every refusal.

mod board_forms;
mod board_refusals;
mod built_ins;
mod cases;
mod damage;
mod map_forms;
mod map_refusals;
mod odds;
mod own_boards;
mod position_forms;
mod position_refusals;
mod position_streams;
mod program;
mod properties;
mod sources;

use ludoteca::files::{FileError, Loaded, Positions, Source, read_board, read_maps};
use ludoteca::mines::{Field, MineBoard, Tile};
use ludoteca::snakes::{Rules, SnakesBoard};
use ludoteca::{Board, Lang, Localized};

fn load_board(text: &str) -> Result<Loaded<SnakesBoard>, FileError> {
    read_board(&Source::from_bytes("f.txt", text.as_bytes())?, Rules::default())
}

fn load_maps(text: &str) -> Result<Loaded<Vec<MineBoard>>, FileError> {
    read_maps(&Source::from_bytes("f.txt", text.as_bytes())?)
}

/// `1-64 8>39 31>3`: the ends, and then the jumps in the order of their squares.
fn summary(board: &SnakesBoard) -> String {
    let jumps = board.plan().jumps.into_iter().map(|jump| format!(" {}>{}", jump.from, jump.to));
    format!("{}-{}{}", board.start(), board.goal(), jumps.collect::<String>())
}

/// `M1O/11O`
fn picture(map: &MineBoard) -> String {
    let rows = map.cells().rows().map(|row| row.iter().map(|cell| cell.symbol()).collect());
    rows.collect::<Vec<String>>().join("/")
}

/// The summary of the board in `text`, or else the refusal.
fn board(text: &str) -> String {
    load_board(text).map_or_else(|error| error.to_string(), |loaded| summary(&loaded.value))
}

/// The pictures of the maps in `text`, or else the refusal.
fn maps(text: &str) -> String {
    match load_maps(text) {
        Ok(loaded) => loaded.value.iter().map(picture).collect::<Vec<_>>().join(" + "),
        Err(error) => error.to_string(),
    }
}

fn load_position(text: &str, mines: Option<usize>) -> Result<Loaded<Field>, FileError> {
    Positions::new("f.txt", text.as_bytes(), mines).next().unwrap()
}

/// `X1O/F1O:1`: the rows, and the mines in all.
fn sketch(field: &Field) -> String {
    let symbol = |tile: &Tile| match *tile {
        Tile::Hidden => 'X',
        Tile::Flagged => 'F',
        Tile::Open(mines) => b"O12345678"[usize::from(mines)].into(),
    };
    let rows: Vec<String> =
        field.tiles().rows().map(|row| row.iter().map(symbol).collect()).collect();
    format!("{}:{}", rows.join("/"), field.plan().mines())
}

/// The sketch or the refusal of each position in `bytes`.
fn positions(bytes: impl AsRef<[u8]>, mines: Option<usize>) -> String {
    let each = Positions::new("f.txt", bytes.as_ref(), mines)
        .map(|item| item.map_or_else(|error| error.to_string(), |loaded| sketch(&loaded.value)));
    each.collect::<Vec<_>>().join(" + ")
}

/// The notices or the refusal, in `lang`.
fn said<T>(result: Result<Loaded<T>, FileError>, lang: Lang) -> String {
    match result {
        Ok(loaded) => loaded.notices.iter().map(|notice| notice.text(lang)).collect(),
        Err(error) => error.text(lang),
    }
}

/// Checks that `result` is a refusal that has `english` in it, and `spanish` in Spanish.
#[track_caller]
fn assert_refused<T>(result: Result<T, FileError>, english: &str, spanish: &str) {
    let Err(error) = result else { panic!("accepted, and should say: {english}") };
    assert!(error.text(Lang::En).contains(english), "{error}");
    assert!(error.text(Lang::Es).contains(spanish), "{}", error.text(Lang::Es));
}
