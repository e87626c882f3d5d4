//! One position with a cell to find. It judges the answers.

use crate::app::analysis::mines::{Drill, solved_tile};
use crate::app::games::mines::lines::{
    Highlights, Remark, Role, hint_in_steps, mine_in_steps, name_pattern, where_to_look,
};
use crate::app::text::Lang;
use crate::engine::{Matrix, Position};
use crate::mines::{Action, Refusal, Tile};

/// What the player has to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    /// A cell to open.
    SafeCell,
    /// A cell to flag.
    Mine,
    /// A number to open again, so that its neighbours open.
    Chord,
}

pub(super) struct Exercise {
    pub(super) drill: Drill,
    pub(super) goal: Goal,
    /// The drill's tiles as they are displayed, with the player's flags.
    pub(super) tiles: Matrix<Tile>,
    pub(super) lesson: Option<Lesson>,
}

/// The extra data of an exercise in the tutorial.
pub(super) struct Lesson {
    pub(super) text: String,
    /// The map, so that a right answer can open its cell as a game would.
    pub(super) is_mine: Matrix<bool>,
}

/// The result of an answer.
pub(super) struct Feedback {
    pub(super) is_right: bool,
    /// The chance of a mine in the chosen cell, given the open cells.
    pub(super) risk: f64,
    /// The explanation, in one step or several.
    pub(super) remarks: Vec<Remark>,
}

impl From<Drill> for Exercise {
    fn from(drill: Drill) -> Self {
        Self { tiles: drill.field.tiles().clone(), drill, goal: Goal::SafeCell, lesson: None }
    }
}

impl Exercise {
    /// Judges `action`. Returns `None` for a flag when the goal is a safe cell, because such a flag
    /// is only a note.
    pub(super) fn answer(
        &mut self,
        action: Action,
        lang: Lang,
    ) -> Result<Option<Feedback>, Refusal> {
        let (Action::Open(at) | Action::OpenOrdinary(at) | Action::Flag(at)) = action;
        let tile = *self.tiles.get(at).ok_or(Refusal::Outside(at, self.tiles.size()))?;
        if self.goal == Goal::Chord {
            return Ok(Some(self.try_chord(action, lang)));
        }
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
            (Goal::Mine, true) if risk == 1.0 => {
                (true, self.explain_mine(at, lang.right_answer(), lang))
            }
            (Goal::Mine, false) if risk == 1.0 => (false, vec![lang.flag_it_instead(at).into()]),
            _ => (false, self.explain_any_mine(lang.not_a_certain_mine(at), lang)),
        };
        if is_right && let Some(lesson) = &self.lesson {
            self.tiles[at] = solved_tile(&lesson.is_mine, at);
        }
        Ok(Some(Feedback { is_right, risk, remarks }))
    }

    /// Judges an answer to the lesson on the chord. A right one opens the number's neighbours.
    fn try_chord(&mut self, action: Action, lang: Lang) -> Feedback {
        if let Action::Open(at) = action
            && let Tile::Open(number) = self.tiles[at]
            && let Some(lesson) = &self.lesson
        {
            let around = |tile: Tile| -> Vec<Position> {
                self.tiles.size().neighbours(at).filter(|&near| self.tiles[near] == tile).collect()
            };
            let hidden = around(Tile::Hidden);
            if around(Tile::Flagged).len() == usize::from(number) && !hidden.is_empty() {
                for &near in &hidden {
                    self.tiles[near] = solved_tile(&lesson.is_mine, near);
                }
                let praise = lang.chord_opened(at, hidden.len());
                return Feedback { is_right: true, risk: 0.0, remarks: vec![praise.into()] };
            }
        }
        Feedback { is_right: false, risk: 0.0, remarks: vec![lang.not_a_chord().into()] }
    }

    /// Returns a hint that says where to look, without giving the answer.
    pub(super) fn nudge(&self, lang: Lang) -> Remark {
        let nudge = match self.goal {
            Goal::SafeCell => where_to_look(&self.drill.hint, &self.drill.field, lang),
            Goal::Mine => None,
            Goal::Chord => Some(lang.not_a_chord().into()),
        };
        nudge.unwrap_or_else(|| lang.look_for_a_full_number().into())
    }

    fn praise(&self, at: Position, lang: Lang) -> Remark {
        let mut text = format!("{} {}.", lang.right_answer(), lang.are_safe(&[at]));
        if self.lesson.is_some() {
            return Remark::from(text);
        }
        let mut highlights = Highlights::default();
        if let Some(seen) = self.drill.hint.pattern_match() {
            text += &format!("\n{}", name_pattern(seen, lang));
            highlights = highlights.with(Role::Clue, seen.cells.iter().copied());
        }
        Remark { text, highlights: highlights.with(Role::Answer, [at]) }
    }

    /// Explains why `at` is not safe, and then which cell is.
    fn why_not_safe(&self, at: Position, risk: f64, lang: Lang) -> Vec<Remark> {
        let mut remarks = self.explain_mine(at, lang.wrong_answer(), lang);
        if remarks.is_empty() {
            remarks.push(lang.may_be_a_mine(at, &lang.percent(risk)).into());
        }
        remarks.extend(hint_in_steps(&self.drill.hint, lang));
        remarks
    }

    /// Explains why `at` is a mine, starting with `prefix`. Returns no remarks if that is not
    /// certain.
    fn explain_mine(&self, at: Position, prefix: String, lang: Lang) -> Vec<Remark> {
        let proof = self.drill.why_a_mine(at);
        let mut remarks = proof.map(|proof| mine_in_steps(&proof, lang)).unwrap_or_default();
        if let Some(first) = remarks.first_mut() {
            first.text = format!("{prefix} {}", first.text);
        }
        remarks
    }

    fn explain_any_mine(&self, prefix: String, lang: Lang) -> Vec<Remark> {
        let mine = self.tiles.size().positions().find(|&at| self.drill.risk(at) == Some(1.0));
        mine.map(|at| self.explain_mine(at, prefix, lang)).unwrap_or_default()
    }
}
