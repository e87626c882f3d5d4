//! Board files: the start and the final square, the snakes, and the ladders.

mod label;
mod notation;
mod reading;
mod tokens;

use self::label::Label;
use self::notation::{Notation, grid_position};
use self::reading::Reading;
use super::lines::Line;
use super::{FileError, Loaded, Problem, Source};
use crate::snakes::{JumpKind, Rules, SnakesBoard, Square};

/// Room for a labelled jump from every square. A longer file is refused without being read.
const MOST_TOKENS: usize = 16 * Square::MAX.0 as usize;

/// Reads a board on which every game can end under `rules`.
#[doc(alias = "LeerDatos")]
pub fn read_board(source: &Source, rules: Rules) -> Result<Loaded<SnakesBoard>, FileError> {
    let lines = Line::all(source.text()).filter_map(Line::without_comment);
    let lines: Vec<Line> =
        lines.filter(|line| !is_ruler(line.text)).take(MOST_TOKENS + 1).collect();
    let mut tokens = lines.iter().flat_map(|line| tokens::tokens(line.text));
    if lines.len() > MOST_TOKENS || tokens.nth(MOST_TOKENS).is_some() {
        return Err(FileError::new(source.name(), Problem::TooLongForABoard));
    }
    let Some((&first, rest)) = lines.split_first() else {
        return Err(FileError::new(source.name(), Problem::NoBoard));
    };

    let mut reading = in_best_notation(&lines);
    // Without `Start: 1,64`, a first ladder could pass for the ends of a smaller board.
    let is_the_ends =
        reading.has_ends() && Label::split(first.text).0.is_some_and(Label::names_the_ends);
    if reading.board.is_none() && first.has_letters() && !is_the_ends && !rest.is_empty() {
        let untitled = in_best_notation(rest);
        if untitled.board.is_some() || is_likely_title(first, &reading, &untitled) {
            reading = untitled;
            reading.report.skip_title(first);
        }
    }

    // Traps come last, so that a file means the same board under any rules.
    let Some(board) = reading.board.take() else {
        return Err(reading.report.into_error(source.name()));
    };
    if let Err(trap) = rules.check(&board) {
        reading.blame(trap);
    }
    reading.report.conclude(source.name(), board)
}

/// A line such as `-----`, drawn under a title or between sections.
fn is_ruler(text: &str) -> bool {
    text.chars().all(|c| matches!(c, '-' | '=' | '_' | '*' | ' '))
}

fn in_best_notation<'a>(lines: &[Line<'a>]) -> Reading<'a> {
    let mut positions = lines.iter().map(|line| Label::split(line.text).1);
    let first = positions.find(|text| text.contains(|c: char| c.is_ascii_digit()));
    let notation = first.map_or(Notation::Numbers, Notation::of);
    let reading = Reading::new(lines, notation);
    if reading.board.is_some() || notation == Notation::Numbers {
        return reading;
    }
    let turned = Reading::new(lines, Notation::ColumnFirst);
    if turned.mistakes() < reading.mistakes() { turned } else { reading }
}

/// In a file that is refused either way, a title should not hide the real faults.
fn is_likely_title(line: Line, with: &Reading, without: &Reading) -> bool {
    let count = |class: fn(char) -> bool| line.text.matches(class).count();
    let wordy = count(char::is_alphabetic) > count(char::is_numeric);
    wordy && (!with.has_ends() && without.has_ends() || without.mistakes() < with.mistakes())
}

/// The board as a file: in the exercise's syntax if it lies within 1 to 64, or else in numbers.
#[doc(alias = "EscribirDatos")]
pub fn write_board(board: &SnakesBoard) -> String {
    let plan = board.plan();
    let on_grid = grid_position(plan.start).and(grid_position(plan.goal)).is_some();
    let name = |square: Square| {
        grid_position(square).filter(|_| on_grid).unwrap_or_else(|| square.to_string())
    };
    let pair = |from, to| format!("{},{}", name(from), name(to));
    let [snakes, ladders] = [JumpKind::Snake, JumpKind::Ladder].map(|kind| {
        let jumps = plan.jumps.iter().filter(|jump| jump.kind == kind);
        jumps.map(|jump| pair(jump.from, jump.to)).collect::<Vec<_>>().join("|")
    });
    format!("{}\n{snakes}\n{ladders}\n", pair(plan.start, plan.goal))
}

/// The squares on a typed line, such as `31 3`, `31->3` or `<4,1>,<7,2>`.
pub(crate) fn read_squares(line: &str) -> Option<Vec<Square>> {
    Notation::of(line).entries(line).into_iter().map(|entry| entry.square.ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_jump_may_be_in_either_notation() {
        for line in ["31 3", " 31,3 ", "31->3", "31-3", "(31,3)", "<4,1>,<7,2>", "(4,1) (7,2)"] {
            assert_eq!(read_squares(line), Some(vec![Square(31), Square(3)]), "{line}");
        }
    }

    #[test]
    fn a_typed_line_with_anything_but_squares_gives_none() {
        for line in ["31 x", "-31 3", "31 99999", "<4,1>,<8,2>"] {
            assert_eq!(read_squares(line), None, "{line}");
        }
    }
}
