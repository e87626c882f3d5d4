//! Playing the draft by logic alone, with two rules.
//!
//! - **One clue.** Its unknown neighbours are all safe, or all mines, so its number says which.
//! - **Two clues.** The unknown cells that only the first sees are all mines, and those that only
//!   the second sees are all safe. Their numbers then differ by as much as they possibly could,
//!   which tells the player the same.
//!
//! Put this way, a deduction depends on nothing but the cells that it settles and those settled
//! before. Mines may move among the cells still unknown, and every deduction so far still holds.

use rand::RngExt;

use super::draft::{Draft, Place, Spot, State};
use super::patch::{Patch, Step};
use super::pool::Pool;

/// Cells that one use of a rule settled.
#[derive(Clone, Copy)]
struct Deduction {
    clue: Place,
    cells: Patch,
}

/// Which of the rules are used.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rules {
    OneClue,
    /// Both.
    TwoClues,
}

pub(super) struct Solver {
    pub draft: Draft,
    rules: Rules,
    /// The work done so far, in steps that each take about as long.
    pub steps: usize,
    /// Every deduction that stands, in order.
    trail: Vec<Deduction>,
    /// A clue that changes is tried alone, then with each other one, and is then stuck.
    changed: Pool,
    unpaired: Pool,
    stuck: Pool,
    /// The unknown safe cells, and the unknown mines.
    unknown: [Pool; 2],
}

impl Solver {
    /// Begins with the cells that the first move opens.
    pub fn new(draft: Draft, opened: &[Place], rules: Rules) -> Self {
        let [changed, unpaired, stuck, safe, mines] = [(); 5].map(|()| Pool::new(&draft));
        let trail = Vec::with_capacity(draft.spots.len() / 2);
        let mut solver = Self {
            draft,
            rules,
            steps: 0,
            trail,
            changed,
            unpaired,
            stuck,
            unknown: [safe, mines],
        };
        for &place in opened {
            solver.settle(place);
        }
        solver.deduce(usize::MAX);
        for place in 0..solver.draft.spots.len() {
            if solver.draft.spots[place].state == State::Unknown {
                solver.note_unknown(place);
            }
        }
        solver
    }

    /// Goes on until neither rule applies anywhere, or until `most_steps` are spent.
    pub fn deduce(&mut self, most_steps: usize) {
        while self.steps < most_steps {
            if let Some(clue) = self.changed.pop() {
                self.try_alone(clue);
            } else if let Some(clue) = self.unpaired.pop() {
                self.try_in_pairs(clue);
            } else {
                return;
            }
        }
    }

    fn try_alone(&mut self, clue: Place) {
        let spot @ Spot { unknown, mines, .. } = self.draft.spots[clue];
        if !spot.is_live_clue() {
            return;
        }
        if (unknown & mines).is_empty() || (unknown - mines).is_empty() {
            self.apply(Deduction { clue, cells: unknown });
        } else if self.rules == Rules::OneClue {
            self.stuck.add(clue);
        } else {
            self.unpaired.add(clue);
        }
    }

    fn try_in_pairs(&mut self, clue: Place) {
        let ours = self.draft.spots[clue];
        if !ours.is_live_clue() {
            return;
        }
        self.steps += 1;
        for &step in &Step::NEARBY {
            let other = &self.draft.spots[self.draft.beside(clue, step)];
            let theirs = other.unknown.moved(step);
            let unshared = ours.unknown ^ theirs;
            let mines = (ours.mines | other.mines.moved(step)) & unshared;
            // `&` and `|` leave one branch, which is seldom taken, so the processor predicts it.
            let is_extreme = (mines == ours.unknown - theirs) | (mines == theirs - ours.unknown);
            if is_extreme & (other.state == State::Clue) & !unshared.is_empty() {
                // What is left of the clue may yet pair with another.
                self.unpaired.add(clue);
                return self.apply(Deduction { clue, cells: unshared });
            }
        }
        self.stuck.add(clue);
    }

    /// Opens a cell that has been proved safe in some other way.
    pub fn open(&mut self, place: Place) {
        self.apply(Deduction { clue: place, cells: Patch::CENTRE });
    }

    /// How many deductions stand.
    pub fn deductions(&self) -> usize {
        self.trail.len()
    }

    fn apply(&mut self, deduction: Deduction) {
        self.trail.push(deduction);
        for step in deduction.cells.steps() {
            self.settle(self.draft.beside(deduction.clue, step));
        }
    }

    fn settle(&mut self, place: Place) {
        self.draft.settle(place);
        self.changed.add_if(self.draft.spots[place].is_live_clue(), place);
        self.wake_clues_around(place);
    }

    fn wake_clues_around(&mut self, place: Place) {
        self.steps += 1;
        for &near in &self.draft.neighbours(place) {
            self.changed.add_if(self.draft.spots[near].is_live_clue(), near);
        }
    }

    /// Takes back the last deduction, if there is one, and adds its cells to `forgotten`.
    pub fn undo(&mut self, forgotten: &mut Vec<Place>) -> bool {
        let Some(Deduction { clue, cells }) = self.trail.pop() else { return false };
        for step in cells.steps() {
            let place = self.draft.beside(clue, step);
            self.draft.forget(place);
            self.note_unknown(place);
            self.wake_clues_around(place);
            forgotten.push(place);
        }
        true
    }

    /// Moves a mine between two unknown cells, of which just one has it.
    pub fn swap(&mut self, places: [Place; 2]) {
        for place in places {
            self.draft.flip(place);
            self.note_unknown(place);
            self.wake_clues_around(place);
        }
    }

    /// Any clue that still has unknown neighbours.
    pub fn stuck_clue(&mut self, generator: &mut impl RngExt) -> Option<Place> {
        let spots = &self.draft.spots;
        self.stuck.draw(generator, |at| spots[at].is_live_clue())
    }

    /// Any unknown cell that is a mine, or any that is not.
    pub fn unknown_cell(&mut self, is_mine: bool, generator: &mut impl RngExt) -> Option<Place> {
        let spots = &self.draft.spots;
        let belongs = |at: Place| spots[at].state == State::Unknown && spots[at].is_mine == is_mine;
        self.unknown[usize::from(is_mine)].draw(generator, belongs)
    }

    fn note_unknown(&mut self, place: Place) {
        self.unknown[usize::from(self.draft.spots[place].is_mine)].add(place);
    }
}
