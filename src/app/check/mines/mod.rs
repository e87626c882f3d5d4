//! The rules that `ludoteca check mines` marks, and the games that test `empezarJuego`.

mod drawing;
mod generating;
mod scenario;

use self::scenario::{LOST, Scenario, WON, normalize_row};
use super::fault::Fault;
use super::judge::Judge;
use super::marking::{Exercise, Rule};
use super::submission::Submission;
use crate::app::console::ConsoleGame;
use crate::app::record::Recordable;
use crate::mines::Minesweeper;

pub(crate) const EXERCISE: Exercise = Exercise {
    id: Minesweeper::ID,
    title: Minesweeper::title,
    keyword: "lost",
    placeholder: "let mut matrix = Matrix::new();",
    is_answer,
    rules: &[
        Rule {
            name: "size",
            requires: &[],
            test: generating::size,
            spanish: "generarMapa llena una matriz con las filas y las columnas que se piden, en \
                      ese orden.",
            english: "generarMapa fills a matrix with the rows and the columns asked for, in that \
                      order.",
        },
        Rule {
            name: "mine-count",
            requires: &["size"],
            test: generating::mine_count,
            spanish: "El mapa tiene exactamente las minas (M) que se piden, cada una en su propia \
                      celda.",
            english: "The map has exactly the mines (M) asked for, each in a cell of its own.",
        },
        Rule {
            name: "numbers",
            requires: &["mine-count"],
            test: generating::numbers,
            spanish: "Cada celda sin mina dice cuántas minas la tocan, diagonales incluidas, o \
                      lleva O si no hay ninguna. Más allá del borde no hay vecinas.",
            english: "Every other cell holds the count of the mines that touch it, diagonals \
                      included, or O for none. There are no neighbours beyond an edge.",
        },
        Rule {
            name: "random",
            requires: &["mine-count"],
            test: generating::random,
            spanish: "Las minas se colocan al azar: pueden caer en cualquier celda, y cada mapa \
                      es distinto.",
            english: "The mines are laid at random: they can fall on any cell, and each map is \
                      new.",
        },
        Rule {
            name: "open-number",
            requires: &[],
            test: open_number,
            spanish: "La cuadrícula empieza llena de X, y se imprime tras cada jugada. [03:09] es \
                      la fila 3, columna 9, desde 1. Un número se abre solo, y queda a la \
                      vista.",
            english: "The grid starts as X, and is printed after each move. [03:09] is row 3, \
                      column 9, from 1. A number opens alone, and stays open.",
        },
        Rule {
            name: "flood",
            requires: &["open-number"],
            test: flood,
            spanish: "Una O abre toda su zona, diagonales incluidas, y los números que la \
                      rodean.",
            english: "An O opens its whole region, diagonals included, and the numbers around \
                      it.",
        },
        Rule {
            name: "explode",
            requires: &["open-number"],
            test: explode,
            spanish: "Al abrir una mina se pierde la partida, que termina ahí.",
            english: "Opening a mine loses the game, which ends there.",
        },
        Rule {
            name: "win",
            requires: &["open-number"],
            test: win,
            spanish: "Se gana cuando solo quedan minas ocultas, y no antes. La partida \
                      termina ahí.",
            english: "The game is won when only mines are still hidden, and no sooner. It ends \
                      there.",
        },
        Rule::whole_games(whole_games),
    ],
};

/// The region of `[05:06]` touches all four edges, and a flood that misses any one direction
/// misses part of it. The top left corner is a separate region, unless the edges wrap around.
const LARGE: &[&str] = &[
    "..M.M........",
    "..M..........",
    ".............",
    ".......M....M",
    ".MM....M....M",
    "...M......M..",
    ".......M.....",
    ".........M...",
    ".............",
    "...M.........",
];
/// Every safe cell is a number, so it can be won without a flood.
const NUMBERS_ONLY: &[&str] = &["M..M", "..M."];
/// One flood opens all but `[01:01]`, and the numbers beside it can be opened first.
const ONE_REGION: &[&str] = &[".M...", ".....", "....."];

/// Returns `true` for `won`, `lost` and a row of the width that the first line of `input` gives.
fn is_answer(input: &str, line: &str) -> bool {
    let row = normalize_row(line);
    let cols = input.split_whitespace().nth(2).and_then(|cols| cols.parse().ok());
    let is_row = row.split(' ').all(|cell| cell.chars().count() == 1);
    line == WON || line == LOST || (is_row && Some(row.split(' ').count()) == cols)
}

/// Numbers beside a region and on the edges, at places that differ if row and column are swapped.
fn numbers() -> Scenario {
    Scenario::new(LARGE, &[(2, 5), (8, 9), (10, 3), (3, 12), (9, 10)])
}

fn floods() -> Scenario {
    Scenario::new(LARGE, &[(5, 6), (1, 4), (2, 1)])
}

/// A mine at the first move, with a move left over.
fn quick_loss() -> Scenario {
    Scenario::new(LARGE, &[(10, 4), (2, 5)])
}

/// A cell opened twice counts once, and the move after the win is never made.
fn win_with_a_repeat() -> Scenario {
    Scenario::new(NUMBERS_ONLY, &[(1, 2), (2, 1), (1, 2), (1, 3), (2, 4), (2, 2), (1, 1)])
}

fn open_number(program: &mut Submission) -> Result<(), Fault> {
    numbers().check_grids(program, &[WON, LOST])
}

fn flood(program: &mut Submission) -> Result<(), Fault> {
    floods().check_grids(program, &[WON, LOST])
}

fn explode(program: &mut Submission) -> Result<(), Fault> {
    quick_loss().check_whole_game(program)?;
    // A program that wins too soon would never reach this mine.
    if numbers().check_grids(program, &[LOST]).is_ok() {
        Scenario::new(LARGE, &[(2, 5), (4, 8), (8, 9)]).check_whole_game(program)?;
    }
    // A safe cell does not explode.
    numbers().check_grids(program, &[WON])
}

fn win(program: &mut Submission) -> Result<(), Fault> {
    win_with_a_repeat().check_whole_game(program)?;
    numbers().check_grids(program, &[LOST])?;
    if program.has_passed("flood") {
        floods().check_grids(program, &[LOST])?;
        Scenario::new(ONE_REGION, &[(1, 1), (2, 1), (2, 3), (3, 5)]).check_whole_game(program)?;
    }
    if program.has_passed("explode") {
        // A mine in place of the last safe cell is no win.
        Scenario::new(NUMBERS_ONLY, &[(1, 2), (2, 1), (1, 3), (2, 4), (2, 3)])
            .check_whole_game(program)?;
    }
    Ok(())
}

/// Plays the random games, which must all agree with the program's earlier answers.
fn whole_games(program: &mut Submission) -> Result<(), Fault> {
    let mut judge = Judge::new();
    // These games touch every open point. The program has answered them already.
    judge.play(quick_loss(), program)?;
    judge.play(win_with_a_repeat(), program)?;
    for (number, recipe) in (0..).zip(drawing::RECIPES) {
        judge.play(recipe.draw(program.seed.nth(number)), program)?;
    }
    generating::drawn_maps(program)
}
