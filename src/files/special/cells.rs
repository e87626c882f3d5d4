//! The names that files and records give to cells from another crate.

use super::problem::SpecialProblem;
use crate::engine::Cell;

/// The cells that a reader can put on a board.
pub(crate) type Cells<Effect> = Vec<Box<dyn Cell<Effect = Effect>>>;

/// What `Debug` prints for `cell`, as one word: `ExtraLife` is `extra-life`, and `Bridge { to: 12 }`
/// is `bridge-to-12`. Every cell has `Debug`, so every cell can be saved with no code of its own.
pub(crate) fn cell_name<Effect>(cell: &dyn Cell<Effect = Effect>) -> String {
    let mut spaced = String::new();
    for letter in format!("{cell:?}").chars() {
        spaced.extend(letter.is_uppercase().then_some(' '));
        spaced.push(if " (){}:,+=\"".contains(letter) { ' ' } else { letter });
    }
    spaced.to_lowercase().split_whitespace().collect::<Vec<_>>().join("-")
}

/// The one of `known` that is called `name`.
pub(crate) fn find_cell<Effect>(
    known: &Cells<Effect>,
    name: &str,
) -> Result<Box<dyn Cell<Effect = Effect>>, SpecialProblem> {
    let found = known.iter().find(|cell| cell_name(cell.as_ref()) == name.to_lowercase());
    found.cloned().ok_or_else(|| {
        let mut names: Vec<_> = known.iter().map(|cell| cell_name(cell.as_ref())).collect();
        names.sort();
        names.dedup();
        SpecialProblem::UnknownCell(names)
    })
}
