//! Turns a position into a small graph for each of its parts.
//!
//! Step 2: group the cells that touch a clue, and split the groups into components.
//!
//! Cells that touch the same clues are interchangeable: it only matters how many mines such a
//! *group* holds. Groups that are linked by clues form a *component*, and one component affects
//! another only through the total of mines. The undecided cells that touch no clue are the
//! *interior*.
//!
//! The groups of a component are listed in an order that finishes each clue soon after it begins,
//! because step 3 gets slower with each clue that is in progress.
//!
//! Step 3: represent all the layouts of a component as paths through a graph.
//!
//! Take the groups in order, and choose how many mines each holds. All that the later groups need
//! to know of those choices is how many mines each clue in progress is still missing: that is the
//! *state*. Choices that lead to the same state share a node, so a component with billions of
//! layouts usually has a few nodes for each group.

use std::ops::Range;

use crate::app::analysis::mines::grid::{CellIndex, Grid, Impossible, directions, in_square};

/// How many of the latest clues in progress are compared, to choose the next one to finish.
const SHORTLIST: usize = 32;

/// Cells that touch the same clues.
#[derive(Clone, Copy, Debug)]
pub(in crate::app::analysis::mines) struct Group {
    /// A clue that touches all the cells.
    clue: CellIndex,
    /// The directions of the cells from that clue, one bit each.
    cells: u8,
    /// The number of cells.
    pub(crate) size: u8,
}

impl Group {
    pub(crate) fn cells(self, grid: &Grid) -> impl Iterator<Item = CellIndex> {
        grid.towards(self.clue, self.cells)
    }

    pub(crate) fn clues(self, grid: &Grid) -> impl Iterator<Item = CellIndex> {
        let cell = grid.step(self.clue, self.cells.trailing_zeros() as usize % 8);
        grid.clues_of(cell)
    }
}

/// All the groups of a position, ordered by component.
#[derive(Debug, Default)]
pub(super) struct Frontier {
    pub(super) groups: Vec<Group>,
    /// Each component, as a range of indices into `groups`.
    pub(super) components: Vec<Range<usize>>,
    /// For each clue, the directions of its cells that are in a group already.
    grouped: Vec<u8>,
    in_progress: Vec<CellIndex>,
}

impl Frontier {
    /// Replaces the stored groups with those of `grid`.
    pub(super) fn find_groups(&mut self, grid: &Grid) {
        self.groups.clear();
        self.components.clear();
        self.grouped.clear();
        self.grouped.resize(grid.index_count(), 0);
        for clue in grid.live_clues() {
            if self.grouped[clue] == 0 {
                let first = self.groups.len();
                self.finish(grid, clue);
                while let Some(clue) = self.next_clue(grid) {
                    self.finish(grid, clue);
                }
                self.components.push(first..self.groups.len());
            }
        }
    }

    fn ungrouped(&self, grid: &Grid, clue: CellIndex) -> u8 {
        grid.undecided_around(clue) & !self.grouped[clue]
    }

    /// Removes and returns the clue in progress that has the fewest ungrouped cells.
    fn next_clue(&mut self, grid: &Grid) -> Option<CellIndex> {
        let shortlist = self.in_progress.len().saturating_sub(SHORTLIST)..self.in_progress.len();
        let best =
            shortlist.min_by_key(|&n| self.ungrouped(grid, self.in_progress[n]).count_ones())?;
        Some(self.in_progress.remove(best))
    }

    /// Groups the remaining cells of `clue`.
    fn finish(&mut self, grid: &Grid, clue: CellIndex) {
        let mut left = self.ungrouped(grid, clue);
        let mut signatures = [0; 8];
        for direction in directions(left) {
            signatures[direction] = self.mark_grouped(grid, clue, direction);
        }
        while let Some(first) = directions(left).next() {
            let mut cells = 0_u8;
            for direction in directions(left) {
                cells |= u8::from(signatures[direction] == signatures[first]) << direction;
            }
            self.groups.push(Group { clue, cells, size: cells.count_ones() as u8 });
            left &= !cells;
        }
    }

    /// Marks the cell in `direction` from `clue` as grouped, in each of that cell's clues.
    ///
    /// Returns those clues as bits of the 5×5 square around `clue`. Cells with the same result
    /// belong to the same group.
    fn mark_grouped(&mut self, grid: &Grid, clue: CellIndex, direction: usize) -> u32 {
        let cell = grid.step(clue, direction);
        for onward in directions(grid.clues_around(cell)) {
            let other = grid.step(cell, onward);
            if self.grouped[other] == 0 && other != clue {
                self.in_progress.push(other);
            }
            self.grouped[other] |= 0x80 >> onward;
        }
        in_square(grid.clues_around(cell), direction)
    }
}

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
        grid: &Grid,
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
    pub(super) fn clear(&mut self, grid: &Grid) {
        self.edges.clear();
        self.progress.clear();
        self.progress.resize(grid.index_count(), Progress::default());
    }

    fn effect(&mut self, grid: &Grid, group: Group) -> Result<Effect, CountError> {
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
    fn worst_clue(&self, grid: &Grid, group: Group, effect: &Effect) -> CellIndex {
        let state = self.states[0] | effect.begun;
        let unmet = |&clue: &CellIndex| {
            let Progress { shift, room } = self.progress[clue];
            ((state >> shift) as u8 & 0xF).saturating_sub(room)
        };
        group.clues(grid).max_by_key(unmet).unwrap_or(group.clue)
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

/// The amount of work that may still be done.
///
/// It is measured in steps and not in seconds, so that a position gets the same answer on a fast
/// machine and on a busy one.
#[derive(Debug)]
pub(crate) struct Budget(usize);

impl Budget {
    /// Returns about one second's work. A debug build is much slower, so it gets fewer steps.
    pub(crate) fn full() -> Self {
        Self(if cfg!(debug_assertions) { 20_000_000 } else { 150_000_000 })
    }

    pub(crate) fn new(steps: usize) -> Self {
        Self(steps)
    }

    /// Makes sure that at least `steps` are left.
    pub(super) fn top_up(&mut self, steps: usize) {
        self.0 = self.0.max(steps);
    }

    /// Subtracts `steps`. Returns `None` if that uses up the budget.
    pub(crate) fn spend(&mut self, steps: usize) -> Option<()> {
        self.0 = self.0.saturating_sub(steps);
        (!self.is_spent()).then_some(())
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.0 == 0
    }
}

/// The reason why a count did not finish.
#[derive(Debug)]
pub(super) enum CountError {
    Impossible(Impossible),
    TooComplex,
}

impl From<Impossible> for CountError {
    fn from(why: Impossible) -> Self {
        Self::Impossible(why)
    }
}
