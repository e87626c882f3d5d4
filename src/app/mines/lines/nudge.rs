//! The first stage of a hint, which says where to look and keeps the answer back.

use super::highlights::{Highlights, Remark, Role};
use crate::analysis::mines::hint::Finding;
use crate::analysis::mines::hint::proof::{Argument, Number, Step};
use crate::analysis::mines::{Hint, Reason};
use crate::mines::{Field, Tile};
use crate::shell::text::Lang;

/// How many numbers of a chain are named. All of them are marked.
const MAX_NAMED: usize = 4;

/// Where to look for the cell of `hint`. `None` where nothing is open to be looked at.
pub(crate) fn where_to_look(hint: &Hint, field: &Field, lang: Lang) -> Option<Remark> {
    let proof = match &hint.finding {
        Finding::Safe(_, proof) if field.opened() > 0 => proof,
        Finding::Guess(_) if field.opened() > 0 => return Some(lang.whether_to_guess(hint).into()),
        _ => return None,
    };
    let cells = match (&proof.argument, hint.sighting()) {
        (_, Some(seen)) => seen.cells.clone(),
        // The earlier steps only find the mines that the last one uses.
        (Argument::Direct(steps), None) if hint.reason() == Reason::OneNumber => {
            steps.last().into_iter().flat_map(Step::numbers).map(|number| number.at).collect()
        }
        _ => hint.proving_clues(),
    };
    let numbers = cells.iter().filter_map(|&at| match field.tiles()[at] {
        Tile::Open(value) => Some(lang.the_number(Number { at, value: value.into() })),
        _ => None,
    });
    let numbers = lang.first_few(numbers.collect::<Vec<_>>().into_iter(), MAX_NAMED);
    let text = match hint.reason() {
        Reason::OneNumber => lang.look_at(&numbers),
        Reason::TwoNumbers => lang.look_at_together(&numbers),
        Reason::Chain => lang.look_along(&numbers),
        _ => lang.look_at_the_count(),
    };
    Some(Remark { text, highlights: Highlights::default().with(Role::Clue, cells) })
}
