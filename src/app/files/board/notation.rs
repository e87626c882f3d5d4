//! The ways to write a square, and how to turn tokens into squares in each.

use std::ops::Range;

use super::tokens::{Kind, Token};
use crate::app::files::Problem;
use crate::engine::Position;
use crate::snakes::{SnakesBoard, Square};

const SIDE: usize = SnakesBoard::EXERCISE_SIDE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Notation {
    /// `31`
    Numbers,
    /// `<4,1>`, as in the exercise.
    RowFirst,
    /// `<1,4>`, as some students write it.
    ColumnFirst,
}

/// One square on a line, or the invalid text that is in its place.
#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub square: Result<Square, Problem>,
    /// The range of bytes that the entry occupies in its line.
    pub span: Range<usize>,
    /// Whether a `|`, a `;` or an empty cell comes just before the entry.
    pub after_bar: bool,
}

impl Notation {
    /// Detects the notation of a line that should hold two squares, from its text and its tokens.
    pub fn detect(text: &str, tokens: &[Token]) -> Self {
        let numbers: Vec<i64> = tokens.iter().filter_map(Token::number).collect();
        let has_bracket = tokens.iter().any(|token| token.kind == Kind::Open);
        // `(0,100)` is two squares, but `<7,0>` is one position whose partner is missing.
        let is_one_position = matches!(numbers[..], [0..8, 0..8]) && text.contains('<');
        if is_one_position || (numbers.len() > 2 && has_bracket) {
            Self::RowFirst
        } else {
            Self::Numbers
        }
    }

    pub fn entries(self, mut tokens: &[Token]) -> Vec<Entry> {
        let mut entries = Vec::new();
        let mut after_bar = false;
        while let Some(first) = tokens.first() {
            let Some((square, length)) = self.parse_square(tokens) else {
                after_bar |= first.kind == Kind::Bar;
                tokens = &tokens[1..];
                continue;
            };
            let span = first.span.start..tokens[length - 1].span.end;
            entries.push(Entry { square, span, after_bar });
            after_bar = false;
            tokens = &tokens[length..];
        }
        entries
    }

    /// Returns the squares in `tokens`, or `None` if any entry is invalid.
    pub fn squares(self, tokens: &[Token]) -> Option<Vec<Square>> {
        self.entries(tokens).into_iter().map(|entry| entry.square.ok()).collect()
    }

    /// Parses the square at the start of `tokens`, and returns it with the number of tokens used.
    /// Returns `None` if the first token should be skipped.
    fn parse_square(self, tokens: &[Token]) -> Option<(Result<Square, Problem>, usize)> {
        let first = tokens.first()?;
        match (self, first.kind) {
            (Self::Numbers, Kind::Number(number)) => {
                Some((u16::try_from(number).map(Square).map_err(|_| Problem::NoSuchSquare), 1))
            }
            (Self::Numbers, _) => first.is_value().then_some((Err(Problem::NotASquare), 1)),
            (_, Kind::Open) => {
                let is_bracket = |token: &Token| matches!(token.kind, Kind::Open | Kind::Close);
                let inside = tokens[1..].split(is_bracket).next().unwrap_or_default();
                let after = tokens.get(inside.len() + 1);
                let is_closed = after.is_some_and(|token| token.kind == Kind::Close);
                let values: Vec<_> =
                    inside.iter().filter(|token| token.is_value()).map(Token::number).collect();
                let square = match values[..] {
                    // This is the outer bracket of `[(4,1),(7,2)]`.
                    [] => return None,
                    [Some(a), Some(b)] if is_closed => self.square(a, b).ok_or(Problem::OffTheGrid),
                    _ => Err(Problem::NotAPosition),
                };
                let brackets = if is_closed { 2 } else { 1 };
                Some((square, inside.len() + brackets))
            }
            _ => {
                let values = tokens.iter().take_while(|token| token.is_value()).count();
                (values > 0).then_some((Err(Problem::NotAPosition), values))
            }
        }
    }

    fn square(self, first: i64, second: i64) -> Option<Square> {
        let (row, col) = if self == Self::ColumnFirst { (second, first) } else { (first, second) };
        Square::at(Position::new(row.try_into().ok()?, col.try_into().ok()?), SIDE)
    }
}

/// Returns `square` in the exercise's syntax, or `None` if it is not on the exercise's grid.
pub(super) fn grid_position(square: Square) -> Option<String> {
    square.position(SIDE).map(|at| format!("<{},{}>", at.row, at.col))
}
