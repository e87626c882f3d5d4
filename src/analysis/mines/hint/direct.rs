//! The two simplest reasons: one number, and two numbers together.
//!
//! Mines are worked out first from single numbers, and from pairs only if that shows nothing safe.
//! So a reason is never called simple while it hides a harder step.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::notes::{Mark, Notes, Rule, Spot};
use super::pattern::{Sighting, sighting};
use super::proof::{Argument, Proof};
use super::rules::{affected, alone, in_pairs};

/// How many of the steps that found its mines a reason spells out. The rest are only named.
const MAX_EARLIER_STEPS: usize = 3;

/// A cell that one number shows to be safe. It leaves marked the mines that single numbers show.
pub(super) fn one_number(notes: &mut Notes) -> Option<Proof> {
    for number in notes.numbers().to_vec() {
        if let Ok(Some(rule @ Rule::Fills(_))) = alone(notes, number) {
            notes.apply(rule);
        }
    }
    let rules = notes.numbers().iter().filter_map(|&number| alone(notes, number).ok()?);
    easiest(notes, rules).map(|(rule, cell)| prove(notes, rule, cell))
}

/// A cell that pairs of numbers show to be safe, with any pattern that they form. If there is no
/// such cell, every mine that they show is marked.
pub(super) fn two_numbers(notes: &mut Notes) -> Option<(Proof, Option<Sighting>)> {
    let (mut numbers, mut rounds) = (notes.numbers().to_vec(), Vec::new());
    while !numbers.is_empty() {
        rounds.push(notes.steps().len());
        let mut rules = Vec::new();
        for &number in &numbers {
            rules.extend(alone(notes, number).ok()?);
            rules.extend(in_pairs(notes, number).ok()?);
        }
        if let Some((rule, cell)) = easiest(notes, rules.iter().copied()) {
            return Some((prove(notes, rule, cell), pattern_behind(notes, rule, &rounds)));
        }
        let marked = notes.marked().len();
        rules.into_iter().for_each(|rule| notes.apply(rule));
        numbers = affected(notes, marked).collect::<BTreeSet<_>>().into_iter().collect();
    }
    None
}

/// Of the `rules` that clear a cell, the one with least to explain, and that cell. Among equals, the
/// longest pattern is the one that a player would see.
fn easiest(notes: &Notes, rules: impl Iterator<Item = Rule>) -> Option<(Rule, Spot)> {
    let cleared = |rule: Rule| {
        let cell =
            rule.cleared(notes).into_iter().find(|&cell| notes.mark(cell) == Mark::Unknown)?;
        Some((rule, cell))
    };
    let effort = |&(rule, _): &(Rule, Spot)| {
        let premises = rule.premises(notes, notes.steps().len());
        let earlier = premises.iter().map(|&mine| notes.steps()[notes.cause(mine)].effort());
        let pattern = sighting(notes, rule, notes.steps().len()).map(|seen| seen.pattern);
        (rule.effort() + earlier.sum::<usize>(), Reverse(pattern))
    };
    rules.filter_map(cleared).min_by_key(effort)
}

/// The longest pattern that `rule` is part of, or that found one of its mines. Each is read as it
/// was when its round began: `rounds` has the index of the first step of each.
fn pattern_behind(notes: &Notes, rule: Rule, rounds: &[usize]) -> Option<Sighting> {
    let now = notes.steps().len();
    let causes = rule.premises(notes, now).into_iter().map(|mine| notes.cause(mine));
    let steps = causes.map(|index| (notes.steps()[index], index)).chain([(rule, now)]);
    let sightings = steps.filter_map(|(rule, index)| {
        sighting(notes, rule, *rounds.iter().rfind(|&&first| first <= index)?)
    });
    sightings.max_by_key(|seen| seen.pattern)
}

fn prove(notes: &Notes, rule: Rule, cell: Spot) -> Proof {
    let now = notes.steps().len();
    let mut mines: BTreeSet<_> = rule.premises(notes, now).into_iter().collect();
    // The latest steps are the hardest, and so the ones most worth telling.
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
