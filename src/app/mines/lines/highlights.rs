//! The cells that a hint points at, whichever view is to mark them.

use std::collections::BTreeMap;

use crate::analysis::mines::Hint;
use crate::analysis::mines::hint::proof::Proof;
use crate::engine::Position;

/// The part that a cell plays in a reason. Of two parts, the later one is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    Safe,
    Mine,
    /// It would be safe, if what is supposed were true.
    SupposedSafe,
    /// It would be a mine.
    SupposedMine,
    /// A number to read.
    Clue,
    /// The cell that it is all about.
    Answer,
    /// The cell that a review says should not have been opened.
    Mistake,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Highlights(BTreeMap<Position, Role>);

impl Highlights {
    /// A hint's cell, with all the numbers and mines of its reason.
    pub(crate) fn of_hint(hint: &Hint) -> Self {
        let pattern = hint.sighting().into_iter().flat_map(|seen| seen.cells.iter().copied());
        Self::default()
            .with(Role::Mine, hint.known_mines())
            .with(Role::Clue, pattern.chain(hint.proving_clues()))
            .with(Role::Answer, hint.cell())
    }

    /// The same, for the `proof` that a cell is a mine.
    pub(crate) fn of_mine(proof: &Proof) -> Self {
        Self::default()
            .with(Role::Mine, proof.known_mines.iter().copied().chain([proof.cell]))
            .with(Role::Clue, proof.argument.numbers().iter().map(|number| number.at))
    }

    /// These too, with `cells` in a new `role`.
    pub(crate) fn with(mut self, role: Role, cells: impl IntoIterator<Item = Position>) -> Self {
        self.0.extend(cells.into_iter().map(|at| (at, role)));
        self
    }

    pub(crate) fn role(&self, at: Position) -> Option<Role> {
        self.0.get(&at).copied()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The first cell that has `role`.
    pub(crate) fn first(&self, role: Role) -> Option<Position> {
        self.0.iter().find(|&(_, &each)| each == role).map(|(&at, _)| at)
    }
}

/// Something said about a field, with the cells that it speaks of.
#[derive(Clone, Debug, Default)]
pub(crate) struct Remark {
    pub(crate) text: String,
    pub(crate) highlights: Highlights,
}

impl From<String> for Remark {
    fn from(text: String) -> Self {
        Self { text, highlights: Highlights::default() }
    }
}

impl Remark {
    /// All of `remarks` as one, with the cells that are settled and none that are only supposed.
    pub(crate) fn joined(remarks: Vec<Self>) -> Self {
        let text = remarks.iter().map(|remark| remark.text.as_str()).collect::<Vec<_>>().join("\n");
        let mut roles: Vec<_> = remarks.into_iter().flat_map(|each| each.highlights.0).collect();
        roles.retain(|(_, role)| matches!(role, Role::Mine | Role::Clue | Role::Answer));
        roles.sort();
        Self { text, highlights: Highlights(roles.into_iter().collect()) }
    }
}
