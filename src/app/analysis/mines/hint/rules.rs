//! The rules by which one number, or two together, prove mines and safe cells.
//!
//! A number with as many cells as mines *fills* them, and one that has all its mines *clears* the
//! rest. Two numbers do both at once: when the first must put into their shared cells all that the
//! second can take, the first fills its own cells and the second clears its own.

use std::collections::VecDeque;

use super::notes::{CellIndex, Notes, Rule};

/// A rule that the marks violate, so that no layout of the mines agrees with them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Contradiction(pub(super) Rule);

/// Returns the rule that applies to `number` alone, if any.
pub(super) fn single_rule(notes: &Notes, number: CellIndex) -> Result<Option<Rule>, Contradiction> {
    let missing = notes.missing(number);
    let unknown = notes.unknown(number);
    if missing < 0 {
        Err(Contradiction(Rule::Clears(number)))
    } else if missing > unknown {
        Err(Contradiction(Rule::Fills(number)))
    } else if unknown == 0 {
        Ok(None)
    } else if missing == 0 {
        Ok(Some(Rule::Clears(number)))
    } else if missing == unknown {
        Ok(Some(Rule::Fills(number)))
    } else {
        Ok(None)
    }
}

/// Returns the rules that apply to `number` together with each number near it.
pub(super) fn pair_rules(notes: &Notes, number: CellIndex) -> Result<Vec<Rule>, Contradiction> {
    let mut rules = Vec::new();
    if !notes.is_unsettled(number) {
        return Ok(rules);
    }
    for other in notes.partners(number) {
        let shared: i8 =
            notes.unknown_around(number).map(|cell| i8::from(notes.touch(cell, other))).sum();
        for (fills, clears) in [(number, other), (other, number)] {
            let least_shared = notes.missing(fills) - (notes.unknown(fills) - shared);
            let has_own_cells = notes.unknown(fills).max(notes.unknown(clears)) > shared;
            if shared == 0 || least_shared <= 0 {
                continue;
            } else if least_shared > notes.missing(clears) {
                return Err(Contradiction(Rule::Pair { fills, clears }));
            } else if least_shared == notes.missing(clears) && has_own_cells {
                rules.push(Rule::Pair { fills, clears });
            }
        }
    }
    Ok(rules)
}

/// Returns the numbers beside the marked cells, skipping the first `marked` of those cells.
pub(super) fn affected(notes: &Notes, marked: usize) -> impl Iterator<Item = CellIndex> {
    let cells = notes.marked()[marked..].iter();
    cells.flat_map(|&cell| notes.around(cell)).filter(|&near| notes.is_number(near))
}

/// Applies the rules that follow from `numbers`, nearest first, for at most `limit` steps. Pairs
/// are compared only when single numbers prove nothing more.
pub(super) fn follow(
    notes: &mut Notes,
    numbers: Vec<CellIndex>,
    limit: usize,
) -> Result<(), Contradiction> {
    let mut singles = VecDeque::from(numbers);
    let mut pairs = VecDeque::new();
    let first = notes.steps().len();
    while notes.steps().len() - first < limit {
        let rule = if let Some(number) = singles.pop_front() {
            if notes.is_unsettled(number) {
                pairs.push_back(number);
            }
            single_rule(notes, number)?
        } else if let Some(number) = pairs.pop_front() {
            let rule = pair_rules(notes, number)?.first().copied();
            // The number may prove more with another partner.
            if rule.is_some() {
                pairs.push_back(number);
            }
            rule
        } else {
            break;
        };
        let Some(rule) = rule else { continue };
        let marked = notes.marked().len();
        notes.apply(rule);
        for number in affected(notes, marked) {
            // Report a contradiction at once, before other steps make the proof longer.
            single_rule(notes, number)?;
            singles.push_back(number);
        }
    }
    Ok(())
}
