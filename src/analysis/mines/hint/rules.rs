//! All that one number, or two together, can show.
//!
//! A number with as many cells as mines *fills* them, and one that has all its mines *clears* the
//! rest. Two numbers do both at once: when the first must put into their shared cells all that the
//! second can take, the first fills its own cells and the second clears its own.

use std::collections::VecDeque;

use super::notes::{Notes, Rule, Spot};

/// A rule that the marks have gone past: no layout of mines agrees with them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clash(pub(super) Rule);

/// What `number` shows alone.
pub(super) fn alone(notes: &Notes, number: Spot) -> Result<Option<Rule>, Clash> {
    let (missing, unknown) = (notes.missing(number), notes.unknown(number));
    match missing {
        ..0 => Err(Clash(Rule::Clears(number))),
        _ if missing > unknown => Err(Clash(Rule::Fills(number))),
        _ if unknown == 0 => Ok(None),
        0 => Ok(Some(Rule::Clears(number))),
        _ => Ok((missing == unknown).then_some(Rule::Fills(number))),
    }
}

/// What `number` shows together with each of the numbers near it.
pub(super) fn in_pairs(notes: &Notes, number: Spot) -> Result<Vec<Rule>, Clash> {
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
                return Err(Clash(Rule::Pair { fills, clears }));
            } else if least_shared == notes.missing(clears) && has_own_cells {
                rules.push(Rule::Pair { fills, clears });
            }
        }
    }
    Ok(rules)
}

/// The numbers beside the cells that were marked after the first `marked`.
pub(super) fn affected(notes: &Notes, marked: usize) -> impl Iterator<Item = Spot> {
    let cells = notes.marked()[marked..].iter();
    cells.flat_map(|&cell| notes.around(cell)).filter(|&near| notes.is_number(near))
}

/// Takes every step that follows from `numbers`, nearest first, or stops after `limit` of them.
/// Two numbers are compared only once single ones have no more to say.
pub(super) fn follow(notes: &mut Notes, numbers: Vec<Spot>, limit: usize) -> Result<(), Clash> {
    let (mut singles, mut pairs) = (VecDeque::from(numbers), VecDeque::new());
    let first = notes.steps().len();
    while notes.steps().len() - first < limit {
        let rule = if let Some(number) = singles.pop_front() {
            pairs.extend(notes.is_unsettled(number).then_some(number));
            alone(notes, number)?
        } else if let Some(number) = pairs.pop_front() {
            let rule = in_pairs(notes, number)?.first().copied();
            // It may have more to say with another partner.
            pairs.extend(rule.map(|_| number));
            rule
        } else {
            break;
        };
        let Some(rule) = rule else { continue };
        let marked = notes.marked().len();
        notes.apply(rule);
        for number in affected(notes, marked) {
            // A clash is reported at once, before other steps make the story longer.
            alone(notes, number)?;
            singles.push_back(number);
        }
    }
    Ok(())
}
