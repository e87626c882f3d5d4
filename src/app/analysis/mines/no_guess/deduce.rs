//! Plays the draft by logic alone, with two rules.
//!
//! - **One clue.** Its unknown neighbours are all safe, or all mines, so its number says which.
//! - **Two clues.** The unknown cells that only the first sees are all mines, and those that only
//!   the second sees are all safe. Their numbers then differ by as much as they possibly could,
//!   which tells the player the same.
//!
//! Put this way, a deduction depends on nothing but the cells that it settles and those settled
//! before. Mines may move among the cells still unknown, and every deduction so far still holds.

use rand::RngExt;

use super::draft::{CellIndex, CellStatus, Draft, DraftCell};
use super::patch::{Patch, Step};

/// The cells that one use of a rule settled.
#[derive(Clone, Copy)]
struct Deduction {
    clue: CellIndex,
    cells: Patch,
}

/// The rules that a [`Solver`] may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rules {
    OneClue,
    /// Both the one-clue rule and the two-clue rule.
    TwoClues,
}

/// A draft, and the deductions that have been made on it.
pub(super) struct Solver {
    pub draft: Draft,
    rules: Rules,
    /// The work done so far, in steps of roughly equal time.
    pub steps: usize,
    /// The deductions that have not been undone, in order.
    trail: Vec<Deduction>,
    /// The clues to try alone.
    changed: CellSet,
    /// The clues that proved nothing alone, to try in pairs.
    unpaired: CellSet,
    /// The clues that proved nothing at all.
    stuck: CellSet,
    /// The unknown safe cells, and the unknown mines.
    unknown: [CellSet; 2],
}

impl Solver {
    /// Creates a solver, opens the cells of the first move, and deduces all that follows.
    pub fn new(draft: Draft, opened: &[CellIndex], rules: Rules) -> Self {
        let mut solver = Self {
            rules,
            steps: 0,
            trail: Vec::new(),
            changed: CellSet::new(&draft),
            unpaired: CellSet::new(&draft),
            stuck: CellSet::new(&draft),
            unknown: [CellSet::new(&draft), CellSet::new(&draft)],
            draft,
        };
        for &index in opened {
            solver.settle(index);
        }
        solver.deduce(usize::MAX);
        for index in 0..solver.draft.cells.len() {
            if solver.draft.cells[index].status == CellStatus::Unknown {
                solver.note_unknown(index);
            }
        }
        solver
    }

    /// Applies the rules until none applies anywhere, or until `max_steps` is reached.
    pub fn deduce(&mut self, max_steps: usize) {
        while self.steps < max_steps {
            if let Some(clue) = self.changed.pop() {
                self.try_alone(clue);
            } else if let Some(clue) = self.unpaired.pop() {
                self.try_in_pairs(clue);
            } else {
                return;
            }
        }
    }

    fn try_alone(&mut self, clue: CellIndex) {
        if !self.draft.cells[clue].is_live_clue() {
            return;
        }
        let DraftCell { unknown, mines, .. } = self.draft.cells[clue];
        if (unknown & mines).is_empty() || (unknown - mines).is_empty() {
            self.apply(Deduction { clue, cells: unknown });
        } else if self.rules == Rules::OneClue {
            self.stuck.add(clue);
        } else {
            self.unpaired.add(clue);
        }
    }

    fn try_in_pairs(&mut self, clue: CellIndex) {
        let ours = self.draft.cells[clue];
        if !ours.is_live_clue() {
            return;
        }
        self.steps += 1;
        for &step in &Step::NEARBY {
            // Both clues' cells are compared in the window around `clue`.
            let other = &self.draft.cells[self.draft.beside(clue, step)];
            let theirs = other.unknown.moved(step);
            let unshared = ours.unknown ^ theirs;
            let mines = (ours.mines | other.mines.moved(step)) & unshared;
            let is_extreme = mines == ours.unknown - theirs || mines == theirs - ours.unknown;
            if other.status == CellStatus::Clue && !unshared.is_empty() && is_extreme {
                // What is left of the clue may yet pair with another.
                self.unpaired.add(clue);
                return self.apply(Deduction { clue, cells: unshared });
            }
        }
        self.stuck.add(clue);
    }

    /// Opens a cell that has been proved safe in some other way.
    pub fn open(&mut self, index: CellIndex) {
        self.apply(Deduction { clue: index, cells: Patch::CENTRE });
    }

    /// Returns the number of deductions that have not been undone.
    pub fn deductions(&self) -> usize {
        self.trail.len()
    }

    fn apply(&mut self, deduction: Deduction) {
        self.trail.push(deduction);
        for step in deduction.cells.steps() {
            self.settle(self.draft.beside(deduction.clue, step));
        }
    }

    fn settle(&mut self, index: CellIndex) {
        self.draft.settle(index);
        if self.draft.cells[index].is_live_clue() {
            self.changed.add(index);
        }
        self.queue_clues_around(index);
    }

    fn queue_clues_around(&mut self, index: CellIndex) {
        self.steps += 1;
        for &near in &self.draft.neighbours(index) {
            if self.draft.cells[near].is_live_clue() {
                self.changed.add(near);
            }
        }
    }

    /// Undoes the last deduction, and adds its cells to `undone`. Returns false if there is none.
    pub fn undo(&mut self, undone: &mut Vec<CellIndex>) -> bool {
        let Some(Deduction { clue, cells }) = self.trail.pop() else { return false };
        for step in cells.steps() {
            let index = self.draft.beside(clue, step);
            self.draft.unsettle(index);
            self.note_unknown(index);
            self.queue_clues_around(index);
            undone.push(index);
        }
        true
    }

    /// Moves a mine between two unknown cells. Exactly one of them must have a mine.
    pub fn swap(&mut self, indices: [CellIndex; 2]) {
        for index in indices {
            self.draft.flip(index);
            self.note_unknown(index);
            self.queue_clues_around(index);
        }
    }

    /// Returns a random clue that proves nothing and still has unknown neighbours.
    pub fn stuck_clue(&mut self, generator: &mut impl RngExt) -> Option<CellIndex> {
        let cells = &self.draft.cells;
        self.stuck.draw(generator, |at| cells[at].is_live_clue())
    }

    /// Returns a random unknown cell: a mine if `is_mine` is true, and otherwise a safe cell.
    pub fn unknown_cell(
        &mut self,
        is_mine: bool,
        generator: &mut impl RngExt,
    ) -> Option<CellIndex> {
        let cells = &self.draft.cells;
        let belongs =
            |at: CellIndex| cells[at].status == CellStatus::Unknown && cells[at].is_mine == is_mine;
        self.unknown[usize::from(is_mine)].draw(generator, belongs)
    }

    fn note_unknown(&mut self, index: CellIndex) {
        self.unknown[usize::from(self.draft.cells[index].is_mine)].add(index);
    }
}

/// A set of cells that works as a stack, and can also return a random member.
struct CellSet {
    members: Vec<CellIndex>,
    is_member: Vec<bool>,
}

impl CellSet {
    fn new(draft: &Draft) -> Self {
        Self { members: Vec::new(), is_member: vec![false; draft.cells.len()] }
    }

    fn add(&mut self, cell: CellIndex) {
        if !self.is_member[cell] {
            self.is_member[cell] = true;
            self.members.push(cell);
        }
    }

    fn pop(&mut self) -> Option<CellIndex> {
        let cell = self.members.pop()?;
        self.is_member[cell] = false;
        Some(cell)
    }

    /// Returns a random member that `still_belongs`. Any other member that is drawn is removed.
    fn draw(
        &mut self,
        generator: &mut impl RngExt,
        still_belongs: impl Fn(CellIndex) -> bool,
    ) -> Option<CellIndex> {
        while !self.members.is_empty() {
            let drawn = generator.random_range(0..self.members.len());
            let cell = self.members[drawn];
            if still_belongs(cell) {
                return Some(cell);
            }
            self.members.swap_remove(drawn);
            self.is_member[cell] = false;
        }
        None
    }
}
