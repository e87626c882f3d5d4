//! Maps and moves as JSON.

use serde::Serialize;

use super::draw::{EXPLODED, WRONG_FLAG, mines_left, symbol};
use crate::analysis::Difficulty;
use crate::console::Scene;
use crate::console::json_view::JsonGame;
use crate::engine::{Board, Game, Position, Size, Status};
use crate::mines::{Event, MineBoard, Minesweeper};

/// `[row, column]`, counted from 1.
pub(crate) fn pair(at: Position) -> [usize; 2] {
    [at.row + 1, at.col + 1]
}

fn rows(size: Size, symbol: impl Fn(Position) -> char) -> Vec<String> {
    (0..size.rows)
        .map(|row| (0..size.cols).map(|col| symbol(Position::new(row, col))).collect())
        .collect()
}

#[derive(Serialize)]
pub(crate) struct MapJson {
    rows: usize,
    cols: usize,
    mines: usize,
    bbbv: usize,
    openings: usize,
    map: Vec<String>,
}

impl From<&MineBoard> for MapJson {
    fn from(board: &MineBoard) -> Self {
        let (size, Difficulty { bbbv, openings, .. }) = (board.size(), Difficulty::of(board));
        let map = rows(size, |at| board.symbol(at).unwrap_or(' '));
        Self { rows: size.rows, cols: size.cols, mines: board.plan().mines(), bbbv, openings, map }
    }
}

#[derive(Serialize)]
struct StateJson {
    state: &'static str,
    grid: Vec<String>,
    mines_left: i64,
    #[serde(flatten)]
    loss: Option<LossJson>,
}

#[derive(Serialize)]
struct LossJson {
    exploded: [usize; 2],
    wrong_flags: Vec<[usize; 2]>,
}

impl From<&Minesweeper> for StateJson {
    fn from(game: &Minesweeper) -> Self {
        let size = game.view().size();
        let state = match game.status() {
            Status::Won(_) => "won",
            Status::Lost => "lost",
            _ => "playing",
        };
        // The grid keeps to the exercise's letters, and the keys of a loss tell the rest.
        let grid = rows(size, |at| match symbol(game, at) {
            EXPLODED => 'M',
            WRONG_FLAG => 'F',
            other => other,
        });
        let loss = game.exploded().map(|mine| LossJson {
            exploded: pair(mine),
            wrong_flags: size
                .positions()
                .filter(|&at| symbol(game, at) == WRONG_FLAG)
                .map(pair)
                .collect(),
        });
        Self { state, grid, mines_left: mines_left(game.view()), loss }
    }
}

impl JsonGame for Minesweeper {
    fn move_json(&self, _: &[Event], _: &Scene) -> impl Serialize {
        StateJson::from(self)
    }

    fn undo_json(&self, _: usize, _: &Scene) -> impl Serialize {
        StateJson::from(self)
    }
}
