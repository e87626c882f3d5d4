//! A map that is being generated, and the repairs that keep its logic going.
//!
//! A draft knows where its mines are, and plays itself by the rules for one number and for two. A
//! deduction depends on nothing but the cells that it decides and those decided before. So mines
//! may move among the cells that are still unknown, and every deduction so far still holds.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use crate::app::analysis::mines::grid::{CellIndex, Grid, Known};
use crate::app::analysis::mines::rules::{pair_rule, partners, single_rule};
use crate::engine::{Matrix, Position, Size};
use crate::mines::{Field, MapPlan, Tile};

/// The rules that a [`Draft`] may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rules {
    OneClue,
    /// Both the one-clue rule and the two-clue rule.
    TwoClues,
}

/// A map, and the deductions that have been made on it.
pub(super) struct Draft {
    size: Size,
    rules: Rules,
    /// What a player would know by now. Each cell is opened as soon as it is proved safe.
    grid: Grid,
    is_mine: Vec<bool>,
    /// For each cell, the directions of the mines around it.
    mines_around: Vec<u8>,
    unknown_mines: usize,
    /// The work done so far, in steps of roughly equal time.
    pub(super) steps: usize,
    /// The cells of the deductions that have not been undone, in order.
    trail: Vec<CellIndex>,
    /// The index in `trail` at which each deduction begins.
    deductions: Vec<usize>,
    /// The clues to try alone.
    changed: CellSet,
    /// The clues that proved nothing alone, to try in pairs.
    unpaired: CellSet,
    /// The clues that proved nothing at all.
    stuck: CellSet,
    /// The unknown safe cells, and the unknown mines.
    unknown: [CellSet; 2],
}

impl Draft {
    /// Creates a draft of `map`, opens the cells of the first move, and deduces all that follows.
    pub(super) fn new(map: &Matrix<bool>, opening: &[Position], rules: Rules) -> Self {
        // No rule uses the total number of mines.
        let grid = Grid::hidden(map.size(), 0);
        let mut draft = Self {
            size: map.size(),
            rules,
            is_mine: vec![false; grid.index_count()],
            mines_around: vec![0; grid.index_count()],
            unknown_mines: 0,
            steps: 0,
            trail: Vec::new(),
            deductions: Vec::new(),
            changed: CellSet::new(&grid),
            unpaired: CellSet::new(&grid),
            stuck: CellSet::new(&grid),
            unknown: [CellSet::new(&grid), CellSet::new(&grid)],
            grid,
        };
        for (row, mines) in map.rows().enumerate() {
            for (col, &is_mine) in mines.iter().enumerate() {
                if is_mine {
                    draft.flip(draft.grid.index_of(Position::new(row, col)));
                }
            }
        }
        for &at in opening {
            draft.decide(draft.grid.index_of(at));
        }
        draft.deduce(usize::MAX);
        for index in draft.grid.undecided_cells() {
            draft.unknown[usize::from(draft.is_mine[index])].add(index);
        }
        draft
    }

    /// Returns where the mines are.
    pub(super) fn map(&self) -> Matrix<bool> {
        Matrix::from_fn(self.size, |at| self.is_mine[self.grid.index_of(at)])
    }

    /// Returns the field that a player would see now, on a map with `mines` mines.
    pub(super) fn field(&self, mines: usize) -> Option<Field> {
        let tile = |at| {
            let index = self.grid.index_of(at);
            if self.grid.is_clue(index) { Tile::Open(self.number(index)) } else { Tile::Hidden }
        };
        Field::new(Matrix::from_fn(self.size, tile), mines).ok()
    }

    /// Returns the number of cells that are not worked out yet.
    pub(super) fn unknown(&self) -> usize {
        self.grid.undecided()
    }

    pub(super) fn unknown_safe(&self) -> usize {
        self.unknown() - self.unknown_mines
    }

    /// Returns true if the unknown cells are all safe or all mines, so that the total settles them.
    pub(super) fn is_cleared(&self) -> bool {
        self.unknown_mines == 0 || self.unknown_safe() == 0
    }

    /// Applies the rules until none applies anywhere, or until `max_steps` is reached.
    pub(super) fn deduce(&mut self, max_steps: usize) {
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
        if !self.grid.is_live_clue(clue) {
            return;
        }
        if let Ok(Some(_)) = single_rule(&self.grid, clue) {
            self.apply(self.grid.undecided_neighbours(clue));
        } else if self.rules == Rules::OneClue {
            self.stuck.add(clue);
        } else {
            self.unpaired.add(clue);
        }
    }

    fn try_in_pairs(&mut self, clue: CellIndex) {
        let grid = &self.grid;
        if !grid.is_live_clue(clue) {
            return;
        }
        self.steps += 1;
        let rule = partners(grid, clue).find_map(|other| pair_rule(grid, clue, other).ok()?);
        let Some(rule) = rule else { return self.stuck.add(clue) };
        // What is left of the clue may yet pair with another.
        self.unpaired.add(clue);
        let cells = rule.filled(grid).chain(rule.cleared(grid));
        let mut cells: Vec<_> = cells.filter(|&cell| grid.known(cell) == Known::Nothing).collect();
        cells.sort_unstable();
        self.apply(cells);
    }

    /// Opens a cell that has been proved safe in some other way.
    pub(super) fn open(&mut self, at: Position) {
        self.apply([self.grid.index_of(at)]);
    }

    /// Returns the number of deductions that have not been undone.
    pub(super) fn deductions(&self) -> usize {
        self.deductions.len()
    }

    /// Makes one deduction, which decides `cells`.
    fn apply(&mut self, cells: impl IntoIterator<Item = CellIndex>) {
        self.deductions.push(self.trail.len());
        for cell in cells {
            self.trail.push(cell);
            self.decide(cell);
        }
    }

    fn decide(&mut self, index: CellIndex) {
        if self.is_mine[index] {
            self.unknown_mines -= 1;
            self.grid.mark(index, true);
        } else {
            self.grid.show(index, self.number(index));
        }
        if self.grid.is_live_clue(index) {
            self.changed.add(index);
        }
        self.queue_clues_around(index);
    }

    fn number(&self, index: CellIndex) -> u8 {
        self.mines_around[index].count_ones() as u8
    }

    fn queue_clues_around(&mut self, index: CellIndex) {
        self.steps += 1;
        for clue in self.grid.clues_of(index) {
            if self.grid.is_live_clue(clue) {
                self.changed.add(clue);
            }
        }
    }

    /// Undoes the last deduction, and adds its cells to `undone`. Returns false if there is none.
    pub(super) fn undo(&mut self, undone: &mut Vec<CellIndex>) -> bool {
        let Some(first) = self.deductions.pop() else { return false };
        for index in self.trail.split_off(first) {
            self.grid.forget(index);
            self.unknown_mines += usize::from(self.is_mine[index]);
            self.note_unknown(index);
            undone.push(index);
        }
        true
    }

    /// Moves a mine between two unknown cells. Exactly one of them must have a mine.
    fn swap(&mut self, indices: [CellIndex; 2]) {
        for index in indices {
            self.flip(index);
            self.note_unknown(index);
        }
    }

    /// Puts a mine on an unknown cell, or takes it off.
    fn flip(&mut self, index: CellIndex) {
        self.is_mine[index] = !self.is_mine[index];
        let change: i8 = if self.is_mine[index] { 1 } else { -1 };
        self.unknown_mines = self.unknown_mines.saturating_add_signed(change.into());
        for direction in 0..8 {
            self.mines_around[self.grid.step(index, direction)] ^= 0x80 >> direction;
        }
        for clue in self.grid.clues_of(index) {
            self.grid.add_to_number(clue, change);
        }
    }

    /// Records that `index` is unknown now, or that its mine has changed.
    fn note_unknown(&mut self, index: CellIndex) {
        self.unknown[usize::from(self.is_mine[index])].add(index);
        self.queue_clues_around(index);
    }

    /// Returns a random clue that proves nothing and still has unknown neighbours.
    fn stuck_clue(&mut self, generator: &mut impl RngExt) -> Option<CellIndex> {
        self.stuck.draw(generator, |cell| self.grid.is_live_clue(cell))
    }

    /// Returns a random unknown cell: a mine if `is_mine` is true, and otherwise a safe cell.
    fn unknown_cell(&mut self, is_mine: bool, generator: &mut impl RngExt) -> Option<CellIndex> {
        let belongs =
            |cell| self.grid.known(cell) == Known::Nothing && self.is_mine[cell] == is_mine;
        self.unknown[usize::from(is_mine)].draw(generator, belongs)
    }
}

/// Moves a mine where a draft is stuck, so that its deductions can continue.
///
/// A stuck clue sees both mines and safe cells. One of whichever it has fewer of is flipped, and a
/// cell far from any clue is flipped the other way, so the count of mines never changes. Near the
/// end there may be no such cell, or mines may wall in the rest. Some deductions are then taken
/// back, to make room.
pub(super) struct Repairer {
    plan: MapPlan,
    generator: Xoshiro256PlusPlus,
    /// How many cells were unknown at the last repair.
    unknown: usize,
    /// How many repairs in a row have not changed that number.
    failed_repairs: usize,
    /// How many times mines have walled in what was left.
    walls: usize,
}

impl Repairer {
    pub(super) fn new(plan: MapPlan, generator: Xoshiro256PlusPlus) -> Self {
        Self { plan, generator, unknown: 0, failed_repairs: 0, walls: 0 }
    }

    /// Moves one mine, or none if it finds no place for it this time.
    pub(super) fn repair(&mut self, draft: &mut Draft) {
        /// After this many failed repairs, the unknown cells are too few to work with.
        const MAX_FAILED_REPAIRS: usize = 3;

        draft.steps += 8;
        let made_no_progress = draft.unknown() == self.unknown;
        self.failed_repairs = if made_no_progress { self.failed_repairs + 1 } else { 0 };
        self.unknown = draft.unknown();
        // Filling a few walled-in cells with mines hardly shows, and saves going far back.
        let is_small = draft.unknown_safe() <= self.plan.size().area() / 128;
        let swap = match self.cell_in_the_way(draft) {
            Some(cell) if self.failed_repairs >= MAX_FAILED_REPAIRS => self.backtrack(draft, cell),
            Some(cell) => self.counterpart(draft, cell).map(|other| [cell, other]),
            None if is_small => draft
                .unknown_cell(false, &mut self.generator)
                .and_then(|cell| self.backtrack(draft, cell)),
            None => self.breach_wall(draft),
        };
        if let Some(indices) = swap {
            draft.swap(indices);
        }
    }

    /// Returns a cell to flip, which brings a stuck clue closer to having only mines or no mines.
    fn cell_in_the_way(&mut self, draft: &mut Draft) -> Option<CellIndex> {
        const CANDIDATES: usize = 3;

        // Always removing a mine would pile the mines up in the last part to be solved.
        let share = |mines: usize, cells: usize| mines as u64 * cells as u64;
        let is_crowded = share(draft.unknown_mines, self.plan.size().area())
            > share(self.plan.mines(), draft.unknown());
        // Added mines build walls, though, and on a narrow or crowded map that never ends.
        let may_add = self.walls < 3;
        let mut best = None;
        for _ in 0..CANDIDATES {
            let clue = draft.stuck_clue(&mut self.generator)?;
            let unknown = draft.grid.undecided_around(clue);
            let all_mines = draft.mines_around[clue];
            for (cells, adds_mine) in [(unknown & all_mines, false), (unknown & !all_mines, true)] {
                // A clue left with no mine opens a region for free, which makes a duller map.
                let cost = (cells.count_ones(), cells == all_mines, adds_mine != is_crowded);
                if (may_add || !adds_mine) && best.is_none_or(|(lowest, _, _)| cost < lowest) {
                    best = Some((cost, clue, cells));
                }
            }
        }
        let (_, clue, cells) = best?;
        draft.grid.towards(clue, cells).nth(self.random_index(cells.count_ones() as usize))
    }

    /// Returns an unknown cell of the opposite kind to `cell`, if possible one that touches no
    /// clue.
    fn counterpart(&mut self, draft: &mut Draft, cell: CellIndex) -> Option<CellIndex> {
        const DRAWS: usize = 4;

        let is_mine = !draft.is_mine[cell];
        for _ in 1..DRAWS {
            let index = draft.unknown_cell(is_mine, &mut self.generator)?;
            if draft.grid.clues_around(index) == 0 {
                return Some(index);
            }
        }
        draft.unknown_cell(is_mine, &mut self.generator)
    }

    /// Undoes the last deductions, and returns `cell` and one of their cells to swap with it.
    fn backtrack(&mut self, draft: &mut Draft, cell: CellIndex) -> Option<[CellIndex; 2]> {
        self.failed_repairs = 0;
        // Usually a few cells. Twice as many is a quarter as likely, so even a deep dead end is
        // undone sooner or later.
        let depth = 8 << (self.generator.random::<u32>().leading_zeros() / 2);
        let mut undone = Vec::new();
        while undone.len() < depth && draft.undo(&mut undone) {}
        undone.retain(|&index| draft.is_mine[index] != draft.is_mine[cell]);
        if undone.is_empty() {
            return Some([
                draft.unknown_cell(true, &mut self.generator)?,
                draft.unknown_cell(false, &mut self.generator)?,
            ]);
        }
        Some([cell, undone[self.random_index(undone.len())]])
    }

    /// Undoes deductions back to the last mine of a wall that hides the remaining cells from every
    /// clue. Returns that mine and a safe cell inside the wall, to swap.
    fn breach_wall(&mut self, draft: &mut Draft) -> Option<[CellIndex; 2]> {
        self.walls += 1;
        let inside = draft.unknown_cell(false, &mut self.generator)?;
        let mut is_seen = vec![false; draft.grid.index_count()];
        let mut pending = vec![inside];
        draft.steps += is_seen.len() / 1024;
        while let Some(index) = pending.pop() {
            draft.steps += 1;
            for near in draft.grid.neighbours(index) {
                if !is_seen[near] && draft.grid.known(near) == Known::Nothing {
                    pending.push(near);
                }
                is_seen[near] = true;
            }
        }
        let mut undone = Vec::new();
        while draft.undo(&mut undone) {
            if let Some(wall) = undone.drain(..).find(|&index| is_seen[index]) {
                return Some([wall, inside]);
            }
        }
        None
    }

    fn random_index(&mut self, end: usize) -> usize {
        self.generator.random_range(0..end)
    }
}

/// A set of cells that works as a stack, and can also return a random member.
struct CellSet {
    members: Vec<CellIndex>,
    is_member: Vec<bool>,
}

impl CellSet {
    fn new(grid: &Grid) -> Self {
        Self { members: Vec::new(), is_member: vec![false; grid.index_count()] }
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
