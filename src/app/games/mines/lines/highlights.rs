//! The cells that a hint highlights. Both views use these types.

use std::collections::BTreeMap;

use crate::app::analysis::mines::Hint;
use crate::app::analysis::mines::hint::proof::Proof;
use crate::engine::Position;

/// The role of a cell in an explanation. If a cell has two roles, the later variant is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    Safe,
    Mine,
    /// The cell would be safe if the assumption were true.
    SupposedSafe,
    /// The cell would be a mine if the assumption were true.
    SupposedMine,
    /// A number to read.
    Clue,
    /// The cell that the explanation is about.
    Answer,
    /// The cell that the player should not have opened.
    Mistake,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Highlights(BTreeMap<Position, Role>);

impl Highlights {
    /// Highlights the cell of `hint`, and the numbers and mines that its proof uses.
    pub(crate) fn of_hint(hint: &Hint) -> Self {
        let pattern = hint.pattern_match().into_iter().flat_map(|seen| seen.cells.iter().copied());
        Self::default()
            .with(Role::Mine, hint.known_mines())
            .with(Role::Clue, pattern.chain(hint.proving_clues()))
            .with(Role::Answer, hint.cell())
    }

    /// Highlights the mine that `proof` finds, and the numbers and mines that it uses.
    pub(crate) fn of_mine(proof: &Proof) -> Self {
        Self::default()
            .with(Role::Mine, proof.known_mines.iter().copied().chain([proof.cell]))
            .with(Role::Clue, proof.argument.numbers().iter().map(|number| number.at))
    }

    /// Returns these highlights with `role` given to `cells`.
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

    /// Returns the first cell that has `role`.
    pub(crate) fn first(&self, role: Role) -> Option<Position> {
        self.0.iter().find(|&(_, &other)| other == role).map(|(&at, _)| at)
    }
}

/// A piece of an explanation: its text, and the cells to highlight with it.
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
    /// Joins `remarks` into one. Only the mines, the clues and the answer stay highlighted.
    pub(crate) fn joined(remarks: Vec<Self>) -> Self {
        let text = remarks.iter().map(|remark| remark.text.as_str()).collect::<Vec<_>>().join("\n");
        let mut roles: Vec<_> =
            remarks.into_iter().flat_map(|remark| remark.highlights.0).collect();
        roles.retain(|(_, role)| matches!(role, Role::Mine | Role::Clue | Role::Answer));
        // After sorting, the last role of each cell is the one that the map keeps.
        roles.sort();
        Self { text, highlights: Highlights(roles.into_iter().collect()) }
    }
}
