//! One position with one thing to find, and the judging of an answer.

use crate::analysis::mines::{Drill, solved};
use crate::app::mines::lines::{
    Highlights, Remark, Role, hint_in_steps, mine_in_steps, name_pattern, where_to_look,
};
use crate::engine::{Matrix, Position};
use crate::mines::{Action, Refusal, Tile};
use crate::shell::text::Lang;

/// What is to be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    /// A cell to open.
    SafeCell,
    /// A cell to flag.
    Mine,
}

pub(super) struct Exercise {
    pub(super) drill: Drill,
    pub(super) goal: Goal,
    /// What is shown: the drill's tiles, with any flags.
    pub(super) tiles: Matrix<Tile>,
    pub(super) lesson: Option<Lesson>,
}

/// What an exercise of the tutorial has besides.
pub(super) struct Lesson {
    pub(super) text: String,
    /// The map, so that a right answer can open its cell as a game would.
    pub(super) is_mine: Matrix<bool>,
}

/// An answer, judged.
pub(super) struct Verdict {
    pub(super) is_right: bool,
    /// The chance of a mine in the cell, by what could be seen.
    pub(super) risk: f64,
    /// Whether it was right, and why, in one piece or several.
    pub(super) remarks: Vec<Remark>,
}

impl From<Drill> for Exercise {
    fn from(drill: Drill) -> Self {
        Self { tiles: drill.field.tiles().clone(), drill, goal: Goal::SafeCell, lesson: None }
    }
}

impl Exercise {
    /// Judges `action`. Where a safe cell is wanted, a flag is only a note, and gets no verdict.
    pub(super) fn take(&mut self, action: Action, lang: Lang) -> Result<Option<Verdict>, Refusal> {
        let (Action::Open(at) | Action::OpenOrdinary(at) | Action::Flag(at)) = action;
        let tile = *self.tiles.get(at).ok_or(Refusal::Outside(at, self.tiles.size()))?;
        let risk = self.drill.risk(at).ok_or(Refusal::AlreadyOpen(at))?;
        let is_flag = action == Action::Flag(at);
        let (is_right, remarks) = match (self.goal, is_flag) {
            (Goal::SafeCell, true) => {
                self.tiles[at] = if tile == Tile::Flagged { Tile::Hidden } else { Tile::Flagged };
                return Ok(None);
            }
            (_, false) if tile == Tile::Flagged => return Err(Refusal::Flagged(at)),
            (Goal::SafeCell, false) if risk == 0.0 => (true, vec![self.praise(at, lang)]),
            (Goal::SafeCell, false) => (false, self.why_not_safe(at, risk, lang)),
            (Goal::Mine, true) if risk == 1.0 => (true, self.mine(at, lang.right_answer(), lang)),
            (Goal::Mine, false) if risk == 1.0 => (false, vec![lang.flag_it_instead(at).into()]),
            (Goal::Mine, _) => (false, self.any_mine(lang.not_a_certain_mine(at), lang)),
        };
        if let Some(lesson) = self.lesson.as_ref().filter(|_| is_right) {
            self.tiles[at] = solved(&lesson.is_mine, at);
        }
        Ok(Some(Verdict { is_right, risk, remarks }))
    }

    /// Where to look, without the answer.
    pub(super) fn nudge(&self, lang: Lang) -> Remark {
        match self.goal {
            Goal::SafeCell => where_to_look(&self.drill.hint, &self.drill.field, lang),
            Goal::Mine => None,
        }
        .unwrap_or_else(|| lang.look_for_a_full_number().into())
    }

    fn praise(&self, at: Position, lang: Lang) -> Remark {
        let mut text = format!("{} {}.", lang.right_answer(), lang.are_safe(&[at]));
        let mut highlights = Highlights::default();
        if let Some(seen) = self.drill.hint.sighting().filter(|_| self.lesson.is_none()) {
            text += &format!("\n{}", name_pattern(seen, lang));
            highlights = highlights.with(Role::Clue, seen.cells.iter().copied());
        }
        let answer = Some(at).filter(|_| self.lesson.is_none());
        Remark { text, highlights: highlights.with(Role::Answer, answer) }
    }

    /// What is wrong with `at`, and then a cell that would have been right.
    fn why_not_safe(&self, at: Position, risk: f64, lang: Lang) -> Vec<Remark> {
        let mut remarks = self.mine(at, lang.wrong_answer(), lang);
        if remarks.is_empty() {
            remarks.push(lang.may_be_a_mine(at, &lang.percent(risk)).into());
        }
        remarks.extend(hint_in_steps(&self.drill.hint, lang));
        remarks
    }

    /// After `opening`, why `at` is a mine. Nothing, unless that is certain.
    fn mine(&self, at: Position, opening: String, lang: Lang) -> Vec<Remark> {
        let proof = self.drill.why_a_mine(at);
        let mut remarks = proof.map(|proof| mine_in_steps(&proof, lang)).unwrap_or_default();
        if let Some(first) = remarks.first_mut() {
            first.text = format!("{opening} {}", first.text);
        }
        remarks
    }

    fn any_mine(&self, opening: String, lang: Lang) -> Vec<Remark> {
        let mine = self.tiles.size().positions().find(|&at| self.drill.risk(at) == Some(1.0));
        mine.map(|at| self.mine(at, opening, lang)).unwrap_or_default()
    }
}
