//! The rules of the exercise: what happens when the player opens a cell.

use super::{Event, Field, MineBoard, Reveal, Tile};
use crate::engine::{Board, Position, Status};

/// Applies the exercise's rules to `cells`, and returns whether the player has won or lost.
///
/// In Java: `abrir`.
pub(super) fn open_cells(opening: &mut Opening, cells: &[Position]) -> Status {
    for &at in cells {
        opening.open_chosen_cell(at);
    }

    while let Some(at) = opening.pending.pop() {
        opening.at = at;
        // In the exercise there is no custom rule, so this call returns `false`.
        if !opening.run_custom_rule() {
            match opening.board.cells()[at].activate() {
                // A number opens alone.
                Reveal::Show(_) | Reveal::Safe => {}
                // An `O` opens its neighbours, which adds them to `pending`. So this loop opens
                // the whole region, up to the numbers around it.
                Reveal::Spread => opening.open_neighbours(),
                // A mine loses the game.
                Reveal::Explode => opening.exploded = Some(at),
            }
        }
        if opening.exploded.is_some() {
            return Status::Lost;
        }
    }

    // The player wins when only mines are still hidden.
    if opening.field.is_cleared() { Status::Won(0) } else { Status::Turn(0) }
}

/// One move in progress, as it spreads from cell to cell.
///
/// A [`CustomCell`](super::CustomCell) reads and changes the game through these methods.
//
// The lifetime `'a` says that an opening borrows the board and the field from the game.
#[derive(Debug)]
pub struct Opening<'a> {
    /// The whole map, including the mines.
    pub board: &'a MineBoard,
    /// The position of the cell that is being activated.
    pub at: Position,
    pub(super) field: &'a mut Field,
    /// The mine that has lost the game, if there is one.
    pub(super) exploded: Option<Position>,
    /// What custom cells have reported. In the exercise, nothing.
    pub(super) events: Vec<Event>,
    /// A stack of the cells that are waiting to be activated. Java solutions often use recursion
    /// instead, which overflows the call stack on a large map.
    pending: Vec<Position>,
}

impl<'a> Opening<'a> {
    pub(super) fn new(board: &'a MineBoard, field: &'a mut Field, at: Position) -> Self {
        Self { board, at, field, exploded: None, events: Vec::new(), pending: Vec::new() }
    }

    /// Opens the cell at `at`, if it is hidden and is not a mine. That cell is activated later.
    pub fn open(&mut self, at: Position) {
        if let Some(Tile::Hidden) = self.field.tiles().get(at)
            && let Some(number) = self.board.number(at)
        {
            self.field.show(at, number);
            self.pending.push(at);
        }
    }

    /// Opens the neighbours of this cell, except mines and flagged cells.
    pub fn open_neighbours(&mut self) {
        let board = self.board;
        let at = self.at;
        let first_new = self.pending.len();
        board.neighbours.for_each(at, board.size(), |neighbour| self.open(neighbour));

        // The exercise works without this sort. It puts the neighbours in the same row on top of
        // the stack (`false` sorts before `true`), and saved games of variants depend on that order.
        self.pending[first_new..].sort_by_key(|neighbour| neighbour.row == at.row);
    }

    /// Like [`open`](Self::open), for a cell that the player chose. This one may be a mine.
    fn open_chosen_cell(&mut self, at: Position) {
        if self.board.explodes(at) {
            self.pending.push(at);
        } else {
            self.open(at);
        }
    }
}
