//! The ways to write a position, and the squares that a line names in each.

use std::ops::Range;

use super::tokens::{Kind, Token, tokens};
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
    /// Whether a `|` or a `;` comes just before it.
    pub after_bar: bool,
}

impl Entry {
    /// Whether it is no position at all, not even one off the board.
    pub fn is_junk(&self) -> bool {
        matches!(self.square, Err(Problem::NotASquare | Problem::NotAPosition))
    }
}

impl Notation {
    /// The notation of a line that should hold two positions.
    pub fn of(text: &str) -> Self {
        let numbers: Vec<i64> = tokens(text).filter_map(|token| token.number()).collect();
        let brackets = tokens(text).any(|token| token.kind == Kind::Open);
        match numbers[..] {
            // `(0,100)` is two squares, but `<7,0>` is a position that lacks its partner.
            [0..8, 0..8] if text.contains('<') => Self::RowFirst,
            [_, _, _, ..] if brackets => Self::RowFirst,
            _ => Self::Numbers,
        }
    }

    pub fn entries(self, text: &str) -> Vec<Entry> {
        let tokens: Vec<Token> = tokens(text).collect();
        let mut entries = Vec::new();
        let mut after_bar = false;
        let mut rest = &tokens[..];
        while let Some(first) = rest.first() {
            let (square, length) = self.first_entry(rest);
            if let Some(square) = square {
                let span = first.span.start..rest[length - 1].span.end;
                entries.push(Entry { square, span, after_bar: std::mem::take(&mut after_bar) });
            }
            after_bar |= first.kind == Kind::Bar;
            rest = &rest[length..];
        }
        entries
    }

    /// The square that opens `tokens`, if any, and how many tokens to move on.
    fn first_entry(self, tokens: &[Token]) -> (Option<Result<Square, Problem>>, usize) {
        let is_value = |token: &Token| matches!(token.kind, Kind::Number(_) | Kind::Junk);
        match (self, tokens[0].kind) {
            (Self::Numbers, Kind::Number(n)) => {
                (Some(n.try_into().map(Square).or(Err(Problem::NoSuchSquare))), 1)
            }
            (Self::Numbers, Kind::Junk) => (Some(Err(Problem::NotASquare)), 1),
            (Self::Numbers, _) | (_, Kind::Close | Kind::Bar) => (None, 1),
            (_, Kind::Number(_) | Kind::Junk) => {
                let length = tokens.iter().take_while(|token| is_value(token)).count();
                (Some(Err(Problem::NotAPosition)), length)
            }
            (_, Kind::Open) => {
                let is_bracket = |token: &Token| matches!(token.kind, Kind::Open | Kind::Close);
                let inside = tokens[1..].split(is_bracket).next().unwrap_or_default();
                let closed = tokens.get(inside.len() + 1).is_some_and(|t| t.kind == Kind::Close);
                let values: Vec<_> =
                    inside.iter().filter(|token| is_value(token)).map(Token::number).collect();
                let square = match values[..] {
                    // The outer bracket of `[(4,1),(7,2)]`.
                    [] => return (None, 1),
                    [Some(a), Some(b)] if closed => self.square(a, b).ok_or(Problem::OffTheGrid),
                    _ => Err(Problem::NotAPosition),
                };
                (Some(square), 1 + inside.len() + usize::from(closed))
            }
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
