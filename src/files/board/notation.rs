//! The ways to write a position, and the squares that a line names in each.

use std::ops::Range;

use super::tokens::{Kind, Token};
use crate::engine::Position;
use crate::files::Problem;
use crate::snakes::{SnakesBoard, Square};

const SIDE: usize = SnakesBoard::EXERCISE_SIDE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Notation {
    /// `31`
    Numbers,
    /// `<4,1>`, as in the exercise.
    RowFirst,
    /// `<1,4>`, as some students have it.
    ColumnFirst,
}

/// One position on a line, or whatever stands in its place.
#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub square: Result<Square, Problem>,
    pub span: Range<usize>,
    /// Whether a `|`, a `;` or an empty cell comes just before it.
    pub after_bar: bool,
}

impl Notation {
    /// The notation of `tokens`, which are those of `text` and should be two positions.
    pub fn of(text: &str, tokens: &[Token]) -> Self {
        let numbers: Vec<i64> = tokens.iter().filter_map(Token::number).collect();
        match numbers[..] {
            // `(0,100)` is two squares, but `<7,0>` is a position that lacks its partner.
            [0..8, 0..8] if text.contains('<') => Self::RowFirst,
            [_, _, _, ..] if tokens.iter().any(|token| token.kind == Kind::Open) => Self::RowFirst,
            _ => Self::Numbers,
        }
    }

    pub fn entries(self, mut tokens: &[Token]) -> Vec<Entry> {
        let mut entries = Vec::new();
        let mut after_bar = false;
        while let Some(first) = tokens.first() {
            let (square, length) = self.first_entry(tokens);
            if let Some(square) = square {
                let span = first.span.start..tokens[length - 1].span.end;
                entries.push(Entry { square, span, after_bar: std::mem::take(&mut after_bar) });
            }
            after_bar |= first.kind == Kind::Bar;
            tokens = &tokens[length..];
        }
        entries
    }

    /// The squares that `tokens` name, unless one of them is no square.
    pub fn squares(self, tokens: &[Token]) -> Option<Vec<Square>> {
        self.entries(tokens).into_iter().map(|entry| entry.square.ok()).collect()
    }

    /// The square that opens `tokens`, if any, and how many tokens to move on.
    fn first_entry(self, tokens: &[Token]) -> (Option<Result<Square, Problem>>, usize) {
        let values = || tokens.iter().take_while(|token| token.is_value()).count();
        match (self, tokens[0].kind) {
            (Self::Numbers, Kind::Number(n)) => {
                (Some(n.try_into().map(Square).or(Err(Problem::NoSuchSquare))), 1)
            }
            (Self::Numbers, _) => (tokens[0].is_value().then_some(Err(Problem::NotASquare)), 1),
            (_, Kind::Open) => {
                let is_bracket = |token: &Token| matches!(token.kind, Kind::Open | Kind::Close);
                let inside = tokens[1..].split(is_bracket).next().unwrap_or_default();
                let closed = tokens.get(inside.len() + 1).is_some_and(|t| t.kind == Kind::Close);
                let values: Vec<_> =
                    inside.iter().filter(|token| token.is_value()).map(Token::number).collect();
                let square = match values[..] {
                    // The outer bracket of `[(4,1),(7,2)]`.
                    [] => return (None, 1),
                    [Some(a), Some(b)] if closed => self.square(a, b).ok_or(Problem::OffTheGrid),
                    _ => Err(Problem::NotAPosition),
                };
                (Some(square), 1 + inside.len() + usize::from(closed))
            }
            _ if tokens[0].is_value() => (Some(Err(Problem::NotAPosition)), values()),
            _ => (None, 1),
        }
    }

    fn square(self, first: i64, second: i64) -> Option<Square> {
        let (row, col) = if self == Self::ColumnFirst { (second, first) } else { (first, second) };
        Square::at(Position::new(row.try_into().ok()?, col.try_into().ok()?), SIDE)
    }
}

/// `square` in the exercise's syntax, if it is on the exercise's grid.
pub(super) fn grid_position(square: Square) -> Option<String> {
    square.position(SIDE).map(|at| format!("<{},{}>", at.row, at.col))
}
