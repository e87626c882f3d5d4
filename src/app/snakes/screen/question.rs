//! A custom cell's question, with answers that the player chooses by number, arrows or mouse.

use anstyle::Style;

use crate::app::snakes::narration::question_lines;
use crate::engine::{Face, Position};
use crate::shell::term::BOLD;
use crate::shell::term::screen::{Area, Canvas, Input};
use crate::shell::text::{Lang, lines_of, pad};
use crate::snakes::Question;

#[derive(Default)]
pub(super) struct QuestionBox {
    /// The index of the highlighted answer. At first there is none, so that a player who presses
    /// Space once too often while rolling does not answer by accident.
    selected: Option<usize>,
    /// Where each answer was last painted.
    answer_areas: Vec<Area>,
}

impl QuestionBox {
    /// Makes room for `question` at the bottom of `panel`. Returns what is left of the panel, and the
    /// area for the question. A question that is too long for the panel gets the whole `screen`.
    pub(super) fn lay_out(
        question: &Question,
        lang: Lang,
        panel: Area,
        screen: Area,
    ) -> (Area, Area) {
        let texts = question_lines(question, lang);
        let rows: usize = texts.iter().map(|text| lines_of(text, panel.cols).len()).sum();
        if rows >= panel.rows {
            return (panel, screen);
        }
        let (rest, below) = panel.split_top(panel.rows - rows - 1);
        let (_empty_row, area) = below.split_top(1);
        (rest, area)
    }

    /// Paints `question` over whatever is in `area`.
    pub(super) fn paint(
        &mut self,
        canvas: &mut Canvas,
        area: Area,
        question: &Question,
        lang: Lang,
    ) {
        canvas.put_lines(area, &vec![" ".repeat(area.cols); area.rows], Style::new());
        self.answer_areas.clear();

        let texts = question_lines(question, lang);
        let mut rest = area;
        for (index, text) in texts.iter().enumerate() {
            let lines = lines_of(text, area.cols);
            let lines: Vec<_> = lines.iter().map(|line| pad(line, area.cols)).collect();
            // If the texts are too long, keep at least one row for each that is still to come.
            let still_to_come = texts.len() - index - 1;
            let (part, below) =
                rest.split_top(lines.len().min(rest.rows.saturating_sub(still_to_come)));
            rest = below;

            if index == 0 {
                canvas.put_lines(part, &lines, BOLD);
            } else {
                let is_selected = self.selected == Some(index - 1);
                canvas.put_lines(
                    part,
                    &lines,
                    if is_selected { BOLD.invert() } else { Style::new() },
                );
                self.answer_areas.push(part);
            }
        }
    }

    /// Handles `input`, and returns the number of the answer that it chooses, if any.
    pub(super) fn choose(&mut self, question: &Question, input: Input) -> Option<Face> {
        let last = question.answers.len() - 1;
        match input {
            Input::Key(digit @ '1'..='6') => Face::new(digit as u8 - b'0'),
            Input::Confirm => Some(Face::ALL[self.selected?]),
            Input::Click(place) => Some(Face::ALL[self.answer_at(place)?]),
            Input::Move(down, _) if down != 0 => {
                self.selected = match self.selected {
                    Some(index) => Some(index.saturating_add_signed(down).min(last)),
                    None => Some(0),
                };
                None
            }
            _ => None,
        }
    }

    fn answer_at(&self, place: Position) -> Option<usize> {
        self.answer_areas.iter().position(|area| {
            (area.top..area.bottom()).contains(&place.row)
                && (area.left..area.right()).contains(&place.col)
        })
    }
}
