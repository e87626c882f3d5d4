//! Step 3: represent all the layouts of a component as paths through a graph.
//!
//! Take the groups in order, and choose how many mines each holds. All that the later groups need
//! to know of those choices is how many mines each clue in progress is still missing: that is the
//! *state*. Choices that lead to the same state share a node, so a component with billions of
//! layouts usually has a few nodes for each group.

use std::ops::Range;

use super::counter::Budget;
use super::frontier::Group;
use super::grid::{CellIndex, ClueGrid};
use super::{CountError, Impossible};

/// A state: the mines that each clue in progress is still missing, in a slot of four bits each.
type MissingMines = u128;

/// What finding and sorting one edge costs, in the steps of a [`Budget`].
const EDGE_STEPS: usize = 12;

/// One choice: to put `mines` mines in `group`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub(super) from: u32,
    pub(super) to: u32,
    pub(super) group: u32,
    pub(super) mines: u8,
    /// The number of ways to place those mines in the group's cells.
    pub(super) ways: u8,
}

/// The graph of one component. Its edges are in the order of the nodes that they lead to, from
/// node 1 on. Every path from node 0 to the last node meets all the clues.
#[derive(Debug, Default)]
pub(super) struct Paths {
    pub(super) edges: Vec<Edge>,
    /// The states before the current group.
    states: Vec<MissingMines>,
    /// The choices for that group: the state reached, the node left and the mines placed.
    choices: Vec<(MissingMines, u32, u8)>,
    /// The progress of each clue, by index.
    progress: Vec<Progress>,
    slots_in_use: u32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Progress {
    /// The bit at which the clue's slot begins in a state.
    shift: u8,
    /// How many of the clue's cells are in later groups.
    room: u8,
}

/// How one group changes the state.
#[derive(Default)]
struct Effect {
    /// The missing mines of the clues that begin with this group.
    begun: MissingMines,
    /// A 1 in the slot of each of its clues.
    per_mine: MissingMines,
    clues: [Progress; 8],
    clue_count: usize,
}

impl Paths {
    /// Adds the graph of the component made of `groups[component]`.
    pub(super) fn build(
        &mut self,
        grid: &ClueGrid,
        groups: &[Group],
        component: Range<usize>,
        budget: &mut Budget,
    ) -> Result<(), CountError> {
        self.slots_in_use = 0;
        self.states.clear();
        self.states.push(0);
        let mut first_node = 0;
        for index in component {
            let group = groups[index];
            let effect = self.effect(grid, group)?;
            self.list_choices(&effect, group.size, first_node);
            if self.choices.is_empty() {
                let clue = self.worst_clue(grid, group, &effect);
                return Err(Impossible::Clue(grid.position(clue)).into());
            }
            budget.spend(self.choices.len() * EDGE_STEPS).ok_or(CountError::TooComplex)?;
            first_node += self.states.len() as u32;
            self.merge_choices(index as u32, group.size, first_node);
        }
        Ok(())
    }

    /// Removes every graph, and prepares for `grid`.
    pub(super) fn clear(&mut self, grid: &ClueGrid) {
        self.edges.clear();
        self.progress.clear();
        self.progress.resize(grid.index_count(), Progress::default());
    }

    fn effect(&mut self, grid: &ClueGrid, group: Group) -> Result<Effect, CountError> {
        let mut effect = Effect::default();
        let mut freed = 0;
        for clue in group.clues(grid) {
            let progress = &mut self.progress[clue];
            if progress.room == 0 {
                let slot = self.slots_in_use.trailing_ones();
                self.slots_in_use |= 1_u32.checked_shl(slot).ok_or(CountError::TooComplex)?;
                progress.shift = 4 * slot as u8;
                progress.room = grid.undecided_around(clue).count_ones() as u8;
                effect.begun |= MissingMines::from(grid.missing_mines(clue)) << progress.shift;
            }
            progress.room -= group.size;
            if progress.room == 0 {
                freed |= 1 << (progress.shift / 4);
            }
            effect.per_mine |= 1 << progress.shift;
            effect.clues[effect.clue_count] = *progress;
            effect.clue_count += 1;
        }
        self.slots_in_use &= !freed;
        Ok(effect)
    }

    fn list_choices(&mut self, effect: &Effect, size: u8, first_node: u32) {
        self.choices.clear();
        for (node, state) in (first_node..).zip(&self.states) {
            let state = state | effect.begun;
            let mut fewest = 0;
            let mut most = size;
            for clue in &effect.clues[..effect.clue_count] {
                let missing_mines = (state >> clue.shift) as u8 & 0xF;
                fewest = fewest.max(missing_mines.saturating_sub(clue.room));
                most = most.min(missing_mines);
            }
            for mines in fewest..most + 1 {
                self.choices.push((
                    state - effect.per_mine * MissingMines::from(mines),
                    node,
                    mines,
                ));
            }
        }
    }

    fn merge_choices(&mut self, group: u32, size: u8, first_node: u32) {
        // A stable sort, so that the sums over these edges round in the same way everywhere.
        self.choices.sort_by_key(|&(state, ..)| state);
        self.states.clear();
        for &(state, from, mines) in &self.choices {
            if self.states.last() != Some(&state) {
                self.states.push(state);
            }
            let to = first_node + self.states.len() as u32 - 1;
            let ways = CHOOSE[usize::from(size)][usize::from(mines)];
            self.edges.push(Edge { from, to, group, mines, ways });
        }
    }

    /// Returns the clue of `group` that is furthest from getting its mines.
    fn worst_clue(&self, grid: &ClueGrid, group: Group, effect: &Effect) -> CellIndex {
        let state = self.states[0] | effect.begun;
        let unmet = |&clue: &CellIndex| {
            let Progress { shift, room } = self.progress[clue];
            ((state >> shift) as u8 & 0xF).saturating_sub(room)
        };
        group.clues(grid).max_by_key(unmet).unwrap_or(grid.step(0, 7))
    }
}

/// Pascal's triangle: the ways to choose some of up to eight cells.
const CHOOSE: [[u8; 9]; 9] = {
    let mut table = [[1, 0, 0, 0, 0, 0, 0, 0, 0]; 9];
    let mut n = 1;
    while n < 9 {
        let mut k = 1;
        while k <= n {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
};
