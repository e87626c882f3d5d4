//! The two simplest reasons: one number, and two numbers together.
//!
//! Mines are worked out first from single numbers, and from pairs only if that shows nothing safe.
//! So a reason is never called simple while it hides a harder step.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::notes::Notes;
use super::proof::{Argument, Proof};
use crate::app::analysis::mines::grid::{CellIndex, Known};
use crate::app::analysis::mines::rules::{Rule, single_rule};
use crate::engine::Position;

/// A callback that returns whether a hint may suggest the safe cell at a position.
pub(super) type Wanted<'a> = &'a dyn Fn(Position) -> bool;

/// How many of the steps that found its mines a proof explains. Other mines are only listed.
const MAX_EARLIER_STEPS: usize = 3;

/// Returns a proof that uses one number. Also marks the mines that single numbers prove.
pub(super) fn one_number(notes: &mut Notes, wanted: Wanted) -> Option<Proof> {
    for number in notes.numbers().to_vec() {
        if let Ok(Some(rule @ Rule::Fills(_))) = single_rule(&notes.grid, number) {
            notes.apply(rule);
        }
    }
    let rules =
        notes.numbers().iter().filter_map(|&number| single_rule(&notes.grid, number).ok()?);
    easiest(notes, rules, wanted).map(|(rule, cell)| prove(notes, rule, cell))
}

/// Returns a proof that uses pairs of numbers, with the pattern that they form, if any. If there
/// is no such proof, every mine that pairs prove is left marked.
pub(super) fn two_numbers(
    notes: &mut Notes,
    wanted: Wanted,
) -> Option<(Proof, Option<PatternMatch>)> {
    let mut numbers = notes.numbers().to_vec();
    let mut rounds = Vec::new();
    while !numbers.is_empty() {
        rounds.push(notes.steps().len());
        let mut rules = Vec::new();
        for &number in &numbers {
            rules.extend(single_rule(&notes.grid, number).ok()?);
            rules.extend(notes.pair_rules(number).ok()?);
        }
        if let Some((rule, cell)) = easiest(notes, rules.iter().copied(), wanted) {
            return Some((prove(notes, rule, cell), pattern_behind(notes, rule, &rounds)));
        }
        // A proof takes only mines as already known, so no safe cell may be marked.
        rules.retain(|&rule| cleared_cells(notes, rule).next().is_none());
        let marked = notes.marked().len();
        for rule in rules {
            notes.apply(rule);
        }
        numbers = notes.affected(marked).collect::<BTreeSet<_>>().into_iter().collect();
    }
    None
}

/// Returns the unknown cells that `rule` proves safe.
fn cleared_cells(notes: &Notes, rule: Rule) -> impl Iterator<Item = CellIndex> {
    rule.cleared(&notes.grid).filter(|&cell| notes.grid.known(cell) == Known::Nothing)
}

/// Returns the rule that proves a `wanted` cell safe with the least effort, and that cell. The
/// longest pattern wins a tie, because a player would notice it first.
fn easiest(
    notes: &Notes,
    rules: impl Iterator<Item = Rule>,
    wanted: Wanted,
) -> Option<(Rule, CellIndex)> {
    let cleared = |rule: Rule| {
        let cell = cleared_cells(notes, rule).find(|&cell| wanted(notes.grid.position(cell)))?;
        Some((rule, cell))
    };
    let effort = |&(rule, _): &(Rule, CellIndex)| {
        let premises = notes.premises(rule, notes.steps().len());
        let earlier = premises.iter().map(|&mine| notes.steps()[notes.cause(mine)].effort());
        let pattern = pattern_match(notes, rule, notes.steps().len()).map(|seen| seen.pattern);
        (rule.effort() + earlier.sum::<usize>(), Reverse(pattern))
    };
    rules.filter_map(cleared).min_by_key(effort)
}

/// Returns the longest pattern that `rule` is part of, or that found one of its mines.
///
/// Each pattern is read as it was when its round began. `rounds` has the index of the first step of
/// each round.
fn pattern_behind(notes: &Notes, rule: Rule, rounds: &[usize]) -> Option<PatternMatch> {
    let now = notes.steps().len();
    let causes = notes.premises(rule, now).into_iter().map(|mine| notes.cause(mine));
    let steps = causes.map(|index| (notes.steps()[index], index)).chain([(rule, now)]);
    let matches = steps.filter_map(|(rule, index)| {
        pattern_match(notes, rule, *rounds.iter().rfind(|&&first| first <= index)?)
    });
    matches.max_by_key(|seen| seen.pattern)
}

fn prove(notes: &Notes, rule: Rule, cell: CellIndex) -> Proof {
    let now = notes.steps().len();
    let mut mines: BTreeSet<_> = notes.premises(rule, now).into_iter().collect();
    // The latest steps are the hardest, so those are the ones to explain.
    let causes: BTreeSet<_> = mines.iter().map(|&mine| notes.cause(mine)).collect();
    let earlier: Vec<_> = causes.into_iter().rev().take(MAX_EARLIER_STEPS).rev().collect();
    for &index in &earlier {
        mines.extend(notes.premises(notes.steps()[index], index));
    }
    let steps = earlier.iter().map(|&index| notes.describe(notes.steps()[index], index, &mines));
    let steps = steps.chain([notes.describe(rule, now, &BTreeSet::from([cell]))]);
    Proof {
        cell: notes.grid.position(cell),
        argument: Argument::Direct(steps.flatten().collect()),
        known_mines: notes.grid.positions(mines),
    }
}

/// A line of adjacent numbers that players learn to recognise.
///
/// A pattern is *reduced* where its numbers read that way only after the known mines are
/// subtracted, as a 2-3-2 may become 1-2-1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Pattern {
    /// One 1 touches all the hidden cells of the other 1, so its remaining cells are safe.
    OneOne,
    /// The 2 has exactly one hidden cell that the 1 does not touch, and that cell is a mine.
    OneTwo,
    /// The mines are beside the 1s.
    OneTwoOne,
    /// The mines are beside the 2s.
    OneTwoTwoOne,
}

impl Pattern {
    /// All the patterns, from the simplest to the hardest.
    const ALL: [Self; 4] = [Self::OneOne, Self::OneTwo, Self::OneTwoOne, Self::OneTwoTwoOne];

    /// Returns the pattern's numbers joined by dashes, such as `1-2-1`.
    pub fn name(self) -> &'static str {
        match self {
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
        }
    }

    fn numbers(self) -> &'static [usize] {
        match self {
            Self::OneOne => &[1, 1],
            Self::OneTwo => &[1, 2],
            Self::OneTwoOne => &[1, 2, 1],
            Self::OneTwoTwoOne => &[1, 2, 2, 1],
        }
    }
}

/// An occurrence of a pattern on a field.
#[derive(Clone, Debug)]
pub(crate) struct PatternMatch {
    pub(crate) pattern: Pattern,
    /// The positions of the numbers, in reading order.
    pub(crate) cells: Vec<Position>,
    /// The mines to subtract from those numbers. It is empty unless the pattern is reduced.
    pub(crate) known_mines: Vec<Position>,
}

impl PatternMatch {
    pub(crate) fn is_reduced(&self) -> bool {
        !self.known_mines.is_empty()
    }
}

/// Returns the longest pattern that begins with the two numbers of `rule`. Only the marks made
/// before the step at index `step` are used.
fn pattern_match(notes: &Notes, rule: Rule, step: usize) -> Option<PatternMatch> {
    let Rule::Pair { fills, clears } = rule else { return None };
    let one = notes.grid.position(fills);
    let other = notes.grid.position(clears);
    if one.row.abs_diff(other.row) + one.col.abs_diff(other.col) != 1 {
        return None;
    }
    // The line stops at its first cell that is not open, so it never goes beyond the border.
    let line = (0..4).map(|n| clears + n * fills - n * clears);
    let clues: Vec<_> = line.clone().map_while(|cell| Clue::at(notes, cell, step)).collect();
    let pattern = Pattern::ALL.into_iter().rfind(|&pattern| holds(pattern, &clues))?;

    let clues = &clues[..pattern.numbers().len()];
    let known: BTreeSet<_> = clues.iter().flat_map(|clue| clue.mines.iter().copied()).collect();
    Some(PatternMatch {
        pattern,
        cells: notes.grid.positions(line.take(clues.len()).collect::<BTreeSet<_>>()),
        known_mines: notes.grid.positions(known),
    })
}

/// Returns true if `clues` begin with `pattern`.
fn holds(pattern: Pattern, clues: &[Clue]) -> bool {
    let numbers = pattern.numbers();
    let missing = clues.iter().take(numbers.len()).map(|clue| clue.missing);
    if !missing.eq(numbers.iter().copied()) {
        return false;
    }
    if pattern == Pattern::OneOne {
        return clues[1].cells_apart_from(&clues[0]) == 0;
    }
    // A 2 must have exactly one cell that the 1 beside it does not touch.
    let holds_at_start = clues[1].cells_apart_from(&clues[0]) == 1;
    if pattern == Pattern::OneTwo {
        return holds_at_start;
    }
    let last = numbers.len() - 1;
    holds_at_start && clues[last - 1].cells_apart_from(&clues[last]) == 1
}

/// A number, minus the known mines around it.
struct Clue {
    missing: usize,
    mines: Vec<CellIndex>,
    unknown: Vec<CellIndex>,
}

impl Clue {
    fn at(notes: &Notes, cell: CellIndex, step: usize) -> Option<Self> {
        if !notes.grid.is_clue(cell) {
            return None;
        }
        let value = notes.grid.number(cell);
        let with_mark = |mark| -> Vec<CellIndex> {
            let around = notes.grid.neighbours(cell);
            around.filter(|&near| notes.known_before(near, step) == mark).collect()
        };
        let mines = with_mark(Known::Mine);
        let unknown = with_mark(Known::Nothing);
        Some(Self { missing: usize::from(value).checked_sub(mines.len())?, mines, unknown })
    }

    fn cells_apart_from(&self, other: &Self) -> usize {
        self.unknown.iter().filter(|cell| !other.unknown.contains(cell)).count()
    }
}
