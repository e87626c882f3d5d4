//! One opening, as it spreads from cell to cell. The methods that the exercise never calls, such
//! as scoring, are with the variants, on the upper floor.

use super::{Event, Field, MineBoard, NumberCell, Reveal, Tile};
use crate::engine::{Board, Cell, Happens, Position};

/// All that a cell may see and do when it is opened: the scene of [`Cell::act`].
#[derive(Debug)]
pub struct Opening<'a> {
    /// The whole map, mines and all.
    pub board: &'a MineBoard,
    /// Where the cell is.
    pub at: Position,
    pub(crate) field: &'a mut Field,
    pub(crate) events: Vec<Event>,
    pub(super) exploded: Option<Position>,
    /// The open cells that have still to act. Recursion would keep them on the call stack
    /// instead, and overflow it on a large map.
    waiting: Vec<Position>,
}

impl Happens for Reveal {
    type Scene<'a> = Opening<'a>;

    fn happen(self, opening: &mut Opening) {
        match self {
            Self::Explode => opening.explode(),
            Self::Spread => opening.open_neighbours(),
            Self::Show(_) | Self::Safe => {}
        }
    }
}

impl<'a> Opening<'a> {
    /// Opens `targets`, and whatever they go on to open.
    pub(super) fn of(targets: &[Position], board: &'a MineBoard, field: &'a mut Field) -> Self {
        // Mines go first: a losing move opens nothing, so the field shows what the player knew.
        let waiting = targets.iter().rev().copied().filter(|&at| board.explodes(at)).collect();
        let at = Position::new(0, 0);
        let mut opening = Self { board, at, field, events: Vec::new(), exploded: None, waiting };
        opening.let_cells_act();
        if opening.exploded.is_none() {
            targets.iter().for_each(|&at| opening.open(at));
            opening.let_cells_act();
        }
        opening
    }

    fn let_cells_act(&mut self) {
        while let (None, Some(at)) = (self.exploded, self.waiting.pop()) {
            let (cell, number) = (&self.board.cells()[at], self.board.number(at));
            let is_plain = number.is_some_and(|n| NumberCell(n).symbol() == cell.symbol());
            self.events.extend(number.filter(|_| !is_plain).map(|mines| Event::Found(at, mines)));
            self.at = at;
            cell.act(self);
            if !is_plain && self.exploded.is_none() {
                // A mine that is survived gets a flag, for good. An open cell takes none.
                let _ = self.field.toggle_flag(at);
                self.field.found.insert(at, (cell.symbol(), cell.legend()));
            }
        }
    }

    /// Opens the cell at `at`, if it is hidden and safe. It acts after this one.
    pub fn open(&mut self, at: Position) {
        let is_hidden = self.field.tiles().get(at) == Some(&Tile::Hidden);
        if is_hidden && let Some(number) = self.board.number(at) {
            self.field.show(at, number);
            self.waiting.push(at);
        }
    }

    /// Takes a life, or ends the game if there is none to spare.
    pub fn explode(&mut self) {
        if let Some(lives) = self.field.gains.lives.checked_sub(1) {
            self.field.gains.lives = lives;
            self.events.push(Event::Spared(self.at));
        } else {
            self.exploded = Some(self.at);
        }
    }

    /// Opens the safe cells next to this one.
    pub fn open_neighbours(&mut self) {
        let (board, at, before) = (self.board, self.at, self.waiting.len());
        board.neighbours.of(at, board.size()).for_each(|near| self.open(near));
        // Last in, first out: the flood runs along a row, whose cells lie together in memory.
        self.waiting[before..].sort_by_key(|near| near.row == at.row);
    }
}
