//! The notes that a person would take while reasoning: which hidden cells are mines, which are
//! safe, and the step that proved each.

use std::collections::{BTreeSet, VecDeque};

use super::proof::{Number, Numbers, Step};
use crate::app::analysis::mines::grid::{CellIndex, Grid, Known};
use crate::app::analysis::mines::rules::{Contradiction, Rule, pair_rule, partners, single_rule};
use crate::engine::Matrix;
use crate::mines::Tile;

pub(super) struct Notes {
    /// Only the methods of the notes may change the grid.
    pub(super) grid: Grid,
    /// For each marked cell, the index of the step that marked it.
    cause: Vec<usize>,
    steps: Vec<Rule>,
    marked: Vec<CellIndex>,
    /// The open cells that touch a hidden one, in reading order.
    numbers: Vec<CellIndex>,
}

impl Notes {
    pub(super) fn new(tiles: &Matrix<Tile>) -> Self {
        // No rule uses the total number of mines.
        let grid = Grid::unsettled(tiles, 0);
        let cause = vec![0; grid.index_count()];
        let numbers = grid.live_clues().collect();
        Self { grid, cause, steps: Vec::new(), marked: Vec::new(), numbers }
    }

    pub(super) fn numbers(&self) -> &[CellIndex] {
        &self.numbers
    }

    /// Returns the marked cells, in the order in which they were marked.
    pub(super) fn marked(&self) -> &[CellIndex] {
        &self.marked
    }

    pub(super) fn steps(&self) -> &[Rule] {
        &self.steps
    }

    pub(super) fn cause(&self, cell: CellIndex) -> usize {
        self.cause[cell]
    }

    /// Returns what was known about `cell` just before the step at index `step`.
    pub(super) fn known_before(&self, cell: CellIndex, step: usize) -> Known {
        match self.grid.known(cell) {
            Known::Mine | Known::Safe if self.cause[cell] >= step => Known::Nothing,
            known => known,
        }
    }

    /// Returns the marked cells that `rule` relies on, as the step at index `step`. They are the
    /// safe cells among those that it fills, and the mines among those that it clears.
    pub(super) fn premises(&self, rule: Rule, step: usize) -> Vec<CellIndex> {
        let was = |known| move |&cell: &CellIndex| self.known_before(cell, step) == known;
        let safe = rule.filled(&self.grid).filter(was(Known::Safe));
        safe.chain(rule.cleared(&self.grid).filter(was(Known::Mine))).collect()
    }

    /// Records `rule` as the next step, and marks the cells that it decides.
    pub(super) fn apply(&mut self, rule: Rule) {
        for (cells, is_mine) in [(rule.filled(&self.grid), true), (rule.cleared(&self.grid), false)]
        {
            for cell in cells {
                if self.grid.known(cell) == Known::Nothing {
                    self.grid.mark(cell, is_mine);
                    self.cause[cell] = self.steps.len();
                    self.marked.push(cell);
                }
            }
        }
        self.steps.push(rule);
    }

    /// Undoes all but the first `steps` steps.
    pub(super) fn rewind(&mut self, steps: usize) {
        while let Some(cell) = self.marked.pop_if(|cell| self.cause[*cell] >= steps) {
            self.grid.forget(cell);
        }
        self.steps.truncate(steps);
    }

    /// Returns the rules that apply to `number` together with each number near it.
    pub(super) fn pair_rules(&self, number: CellIndex) -> Result<Vec<Rule>, Contradiction> {
        let mut rules = Vec::new();
        for other in partners(&self.grid, number) {
            rules.extend(pair_rule(&self.grid, number, other)?);
        }
        Ok(rules)
    }

    /// Returns the numbers beside the marked cells, skipping the first `marked` of those cells.
    pub(super) fn affected(&self, marked: usize) -> impl Iterator<Item = CellIndex> {
        self.marked[marked..].iter().flat_map(|&cell| self.grid.clues_of(cell))
    }

    /// Marks everything that one or two numbers prove, with no limit on the steps.
    pub(super) fn settle(&mut self) {
        // Only an impossible position has a contradiction, and the odds report those.
        let _ = self.follow(self.numbers.clone(), usize::MAX);
    }

    /// Applies the rules that follow from `numbers`, nearest first, for at most `limit` steps.
    /// Pairs are compared only when single numbers prove nothing more.
    pub(super) fn follow(
        &mut self,
        numbers: Vec<CellIndex>,
        limit: usize,
    ) -> Result<(), Contradiction> {
        let mut singles = VecDeque::from(numbers);
        let mut pairs = VecDeque::new();
        let first = self.steps.len();
        while self.steps.len() - first < limit {
            let rule = if let Some(number) = singles.pop_front() {
                if self.grid.is_live_clue(number) {
                    pairs.push_back(number);
                }
                single_rule(&self.grid, number)?
            } else if let Some(number) = pairs.pop_front() {
                let rule = self.pair_rules(number)?.first().copied();
                // The number may prove more with another partner.
                if rule.is_some() {
                    pairs.push_back(number);
                }
                rule
            } else {
                break;
            };
            let Some(rule) = rule else { continue };
            let marked = self.marked.len();
            self.apply(rule);
            for number in self.affected(marked) {
                // Report a contradiction at once, before other steps make the proof longer.
                single_rule(&self.grid, number)?;
                singles.push_back(number);
            }
        }
        Ok(())
    }

    pub(super) fn number(&self, cell: CellIndex) -> Number {
        Number { at: self.grid.position(cell), value: self.grid.number(cell).into() }
    }

    /// Describes `rule` as the step at `index`. Only the results that are in `wanted` are included.
    pub(super) fn describe(
        &self,
        rule: Rule,
        index: usize,
        wanted: &BTreeSet<CellIndex>,
    ) -> Option<Step> {
        let with = |cells: Vec<CellIndex>, marks: &[Known]| {
            cells
                .into_iter()
                .filter(|&cell| marks.contains(&self.known_before(cell, index)))
                .collect::<Vec<_>>()
        };
        let found = |cells| {
            self.grid.positions(
                with(cells, &[Known::Nothing]).into_iter().filter(|cell| wanted.contains(cell)),
            )
        };
        let may_be_mines = |cells| self.grid.positions(with(cells, &[Known::Nothing, Known::Mine]));
        let by = match rule {
            Rule::SupposeMine(_) | Rule::SupposeSafe(_) => return None,
            Rule::Fills(number) => Numbers::Fills(self.number(number)),
            Rule::Clears(number) => Numbers::Clears(self.number(number)),
            Rule::Pair { fills, clears } => {
                let shared =
                    self.grid.neighbours(fills).filter(|&cell| self.grid.touches(cell, clears));
                Numbers::Pair {
                    fills: self.number(fills),
                    clears: self.number(clears),
                    shared: may_be_mines(shared.collect()),
                }
            }
        };
        Some(Step {
            by,
            room: may_be_mines(rule.filled(&self.grid).collect()),
            has: self.grid.positions(with(rule.cleared(&self.grid).collect(), &[Known::Mine])),
            mines: found(rule.filled(&self.grid).collect()),
            safe: found(rule.cleared(&self.grid).collect()),
        })
    }
}
