//! A custom cell's question, with answers that the player chooses by number, arrows or mouse.

use anstyle::Style;

use crate::app::screen::{Area, BOLD, Canvas, Input};
use crate::app::text::{clipped, lines_of};
use crate::engine::Position;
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
    /// Makes room for `texts`, which are a question and its answers, at the bottom of `panel`. Returns
    /// what is left of the panel, and the area for the texts. If they are too long for the panel, they
    /// get the whole `screen`.
    pub(super) fn lay_out(texts: &[String], panel: Area, screen: Area) -> (Area, Area) {
        let rows: usize = texts.iter().map(|text| lines_of(text, panel.cols).len()).sum();
        if rows == 0 {
            (panel, Area::default())
        } else if rows >= panel.rows {
            (panel, screen)
        } else {
            let (rest, below) = panel.split_top(panel.rows - rows - 1);
            let (_empty_row, area) = below.split_top(1);
            (rest, area)
        }
    }

    /// Paints `texts` over whatever is in `area`.
    pub(super) fn paint(&mut self, canvas: &mut Canvas, area: Area, texts: &[String]) {
        canvas.put_lines(area, &vec![" ".repeat(area.cols); area.rows], Style::new());
        self.answer_areas.clear();

        // The question is text 0, and it is in focus until an answer is selected.
        let focus = self.selected.map_or(0, |answer| answer + 1);
        // If there are more answers than rows, the first ones scroll away.
        let hidden = 1..=(focus + 1).saturating_sub(area.rows);
        let mut rest = area;
        for (index, lines) in fit(texts, area, focus).iter().enumerate() {
            let (part, below) =
                rest.split_top(if hidden.contains(&index) { 0 } else { lines.len() });
            rest = below;
            if index == 0 {
                canvas.put_lines(part, lines, BOLD);
            } else {
                let style = if index == focus { BOLD.invert() } else { Style::new() };
                canvas.put_lines(part, lines, style);
                self.answer_areas.push(part);
            }
        }
    }

    /// Handles `input`, and returns the index of the answer that it chooses, if any.
    pub(super) fn choose(&mut self, question: &Question, input: Input) -> Option<usize> {
        let last = question.answers.len() - 1;
        match input {
            // With ten answers or more, a digit could be the beginning of a longer number.
            Input::Key(digit @ '1'..='9') if last < 9 => Some(digit as usize - '1' as usize),
            Input::Confirm => self.selected,
            Input::Click(place) => self.answer_at(place),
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

/// Wraps each of `texts` to the width of `area`. If they do not all fit, the longest are cut short
/// with `…`. The one at index `focus` is cut last, so that the player can read each in turn.
fn fit(texts: &[String], area: Area, focus: usize) -> Vec<Vec<String>> {
    let mut wrapped: Vec<Vec<String>> =
        texts.iter().map(|text| lines_of(text, area.cols)).collect();
    while wrapped.iter().map(Vec::len).sum::<usize>() > area.rows {
        let can_be_cut = wrapped.iter_mut().enumerate().filter(|(_, lines)| lines.len() > 1);
        let longest = can_be_cut.max_by_key(|(index, lines)| (*index != focus, lines.len()));
        let Some((_, lines)) = longest else { break };
        lines.pop();
        if let Some(last) = lines.last_mut() {
            *last = clipped(&format!("{last}…"), area.cols);
        }
    }
    wrapped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn texts_that_do_not_fit_are_cut_except_the_one_in_focus() {
        let texts = ["one two six".to_owned(), "red tan blue".to_owned()];
        let area = Area { rows: 4, cols: 5, ..Area::default() };
        assert_eq!(fit(&texts, area, 0), [vec!["one", "two", "six"], vec!["red…"]]);
        assert_eq!(fit(&texts, area, 1), [vec!["one…"], vec!["red", "tan", "blue"]]);
    }
}
