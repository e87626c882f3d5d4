//! The rules of the exercise: what happens when the player opens a cell.

use super::custom::order_for_custom_cells;
use super::{Event, Field, MineBoard, Tile};
use crate::engine::{Board, Position, Status};

/// Applies the exercise's rules to `cells`, and returns whether the player has won or lost.
pub(super) fn open_cells(opening: &mut Opening, cells: &[Position]) -> Status {
    // The chosen cell is opened. If it is a number, it opens alone.
    for &at in cells {
        opening.open_chosen_cell(at);
    }

    // An `O` opens its neighbours, which adds them to `pending`. So this loop opens the whole
    // region, up to the numbers around it. Each cell knows what it does: see `cells.rs`.
    while let Some(at) = opening.pending.pop() {
        opening.activate_cell(at);

        // A mine loses the game.
        if opening.exploded.is_some() {
            return Status::Lost;
        }
    }

    // The player wins when only mines are still hidden.
    if opening.field.is_cleared() { Status::Won(0) } else { Status::Turn(0) }
}

/// One move in progress, as it spreads from cell to cell. [`Cell::act`](crate::Cell::act) receives
/// it when a cell is opened.
///
/// A cell reads and changes the game through these methods.
//
// The lifetime `'a` says that an opening borrows the board and the field from the game.
#[derive(Debug)]
pub struct Opening<'a> {
    /// The whole map, including the mines.
    pub board: &'a MineBoard,
    /// The position of the cell that is acting.
    pub at: Position,
    pub(super) field: &'a mut Field,
    /// The mine that has lost the game, if there is one.
    pub(super) exploded: Option<Position>,
    /// What custom cells have reported. In the exercise, nothing.
    pub(super) events: Vec<Event>,
    /// A stack of the cells that are waiting to act. Java solutions often use recursion
    /// instead, which overflows the call stack on a large map.
    pending: Vec<Position>,
}

impl<'a> Opening<'a> {
    pub(super) fn new(board: &'a MineBoard, field: &'a mut Field, at: Position) -> Self {
        Self { board, at, field, exploded: None, events: Vec::new(), pending: Vec::new() }
    }

    /// Opens the cell at `at`, if it is hidden and is not a mine. That cell acts after this one.
    pub fn open(&mut self, at: Position) {
        let is_hidden = self.field.tiles().get(at) == Some(&Tile::Hidden);
        if is_hidden && let Some(number) = self.board.number(at) {
            self.field.show(at, number);
            self.pending.push(at);
        }
    }

    /// Opens the neighbours of this cell, except mines and flagged cells.
    pub fn open_neighbours(&mut self) {
        let first_new = self.pending.len();
        for neighbour in self.board.neighbours(self.at) {
            self.open(neighbour);
        }
        // The order in which the neighbours act matters only to custom cells.
        order_for_custom_cells(&mut self.pending[first_new..], self.at);
    }

    /// Ends the game as a loss. If a custom cell has given the player a life, it takes that instead.
    pub fn explode(&mut self) {
        if !self.spend_life() {
            self.exploded = Some(self.at);
        }
    }

    /// Like [`open`](Self::open), for a cell that the player chose. This one may be a mine.
    fn open_chosen_cell(&mut self, at: Position) {
        if self.board.explodes(at) {
            self.pending.push(at);
        } else {
            self.open(at);
        }
    }

    /// Lets the cell at `at` act. The calls before and after `act` matter only to custom cells.
    fn activate_cell(&mut self, at: Position) {
        self.at = at;
        let cell = self.board.cells()[at].as_ref();
        self.report_if_custom(cell);
        cell.act(self);
        self.show_if_custom(cell);
    }
}
