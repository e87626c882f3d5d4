//! The names that files and records give to cells from another crate.

use super::problem::SpecialProblem;
use crate::engine::Cell;

/// The cells that a reader can put on a board.
pub(crate) type Cells<Effect> = Vec<Box<dyn Cell<Effect = Effect>>>;

/// Returns the cell's [saved name](Cell::saved_name) as one lowercase word: `ExtraLife` becomes
/// `extra-life`, and `Bridge { to: 12 }` becomes `bridge-to-12`.
pub(crate) fn cell_name<Effect>(cell: &dyn Cell<Effect = Effect>) -> String {
    let mut spaced = String::new();
    for letter in cell.saved_name().chars() {
        if letter.is_uppercase() {
            spaced.push(' ');
        }
        let is_separator = "(){}:,+=\"".contains(letter);
        spaced.push(if is_separator { ' ' } else { letter });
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
