//! The two simplest reasons: one number, and two numbers together.
//!
//! Mines are worked out first from single numbers, and from pairs only if that shows nothing safe.
//! So a reason is never called simple while it hides a harder step.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::Wanted;
use super::notes::{CellIndex, Mark, Notes, Rule};
use super::pattern::{PatternMatch, pattern_match};
use super::proof::{Argument, Proof};
use super::rules::{affected, pair_rules, single_rule};

/// How many of the steps that found its mines a proof explains. Other mines are only listed.
const MAX_EARLIER_STEPS: usize = 3;

/// Returns a proof that uses one number. Also marks the mines that single numbers prove.
pub(super) fn one_number(notes: &mut Notes, wanted: Wanted) -> Option<Proof> {
    for number in notes.numbers().to_vec() {
        if let Ok(Some(rule @ Rule::Fills(_))) = single_rule(notes, number) {
            notes.apply(rule);
        }
    }
    let rules = notes.numbers().iter().filter_map(|&number| single_rule(notes, number).ok()?);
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
            rules.extend(single_rule(notes, number).ok()?);
            rules.extend(pair_rules(notes, number).ok()?);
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
        numbers = affected(notes, marked).collect::<BTreeSet<_>>().into_iter().collect();
    }
    None
}

/// Returns the unknown cells that `rule` proves safe.
fn cleared_cells(notes: &Notes, rule: Rule) -> impl Iterator<Item = CellIndex> {
    rule.cleared(notes).into_iter().filter(|&cell| notes.mark(cell) == Mark::Unknown)
}

/// Returns the rule that proves a `wanted` cell safe with the least effort, and that cell. The
/// longest pattern wins a tie, because a player would notice it first.
fn easiest(
    notes: &Notes,
    rules: impl Iterator<Item = Rule>,
    wanted: Wanted,
) -> Option<(Rule, CellIndex)> {
    let cleared = |rule: Rule| {
        let cell = cleared_cells(notes, rule).find(|&cell| wanted(notes.position(cell)))?;
        Some((rule, cell))
    };
    let effort = |&(rule, _): &(Rule, CellIndex)| {
        let premises = rule.premises(notes, notes.steps().len());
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
    let causes = rule.premises(notes, now).into_iter().map(|mine| notes.cause(mine));
    let steps = causes.map(|index| (notes.steps()[index], index)).chain([(rule, now)]);
    let matches = steps.filter_map(|(rule, index)| {
        pattern_match(notes, rule, *rounds.iter().rfind(|&&first| first <= index)?)
    });
    matches.max_by_key(|seen| seen.pattern)
}

fn prove(notes: &Notes, rule: Rule, cell: CellIndex) -> Proof {
    let now = notes.steps().len();
    let mut mines: BTreeSet<_> = rule.premises(notes, now).into_iter().collect();
    // The latest steps are the hardest, so those are the ones to explain.
    let causes: BTreeSet<_> = mines.iter().map(|&mine| notes.cause(mine)).collect();
    let earlier: Vec<_> = causes.into_iter().rev().take(MAX_EARLIER_STEPS).rev().collect();
    for &index in &earlier {
        mines.extend(notes.steps()[index].premises(notes, index));
    }
    let steps = earlier.iter().map(|&index| notes.describe(notes.steps()[index], index, &mines));
    let steps = steps.chain([notes.describe(rule, now, &BTreeSet::from([cell]))]);
    Proof {
        cell: notes.position(cell),
        argument: Argument::Direct(steps.flatten().collect()),
        known_mines: notes.positions(mines),
    }
}
