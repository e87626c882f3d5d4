//! The numbers and brackets on a line of a board file.

use std::ops::Range;

use crate::files::lines::separates;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// One too long to hold is the largest there is, and so off any board.
    Number(i64),
    Open,
    Close,
    /// `|` or `;`. They separate like the rest, but hint at where a pair was meant to end.
    Bar,
    Junk,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub span: Range<usize>,
}

impl Token {
    pub fn number(&self) -> Option<i64> {
        if let Kind::Number(n) = self.kind { Some(n) } else { None }
    }
}

/// Words that may stand between two positions: `from 16 to 6`, `Inicio: 1, Fin: 64`.
const LINKS: [&str; 9] = ["to", "a", "hasta", "end", "finish", "goal", "fin", "final", "meta"];

/// The tokens of `text`, without the separators.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = Token> {
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let start = at;
            let (kind, length) = first_token(&text[..start], &text[start..])?;
            at += length;
            if let Some(kind) = kind {
                return Some(Token { kind, span: start..at });
            }
        }
    })
}

/// The kind and length of the token that opens `rest`. A separator has no kind.
fn first_token(before: &str, rest: &str) -> Option<(Option<Kind>, usize)> {
    let first = rest.chars().next()?;
    let after = &rest[first.len_utf8()..];
    let kind = match first {
        '-' | '=' if after.starts_with('>') => return Some((None, 2)),
        '-' | '−' | '–' if after.starts_with(|c: char| c.is_ascii_digit()) && signs(before) => {
            let word = first_word(after);
            let kind = number(word).map_or(Kind::Junk, |n| Kind::Number(-n));
            return Some((Some(kind), first.len_utf8() + word.len()));
        }
        '<' | '(' | '[' | '{' => Some(Kind::Open),
        '>' | ')' | ']' | '}' => Some(Kind::Close),
        '|' | ';' => Some(Kind::Bar),
        '.' if after.is_empty() => None,
        _ if is_punctuation(first) => None,
        _ => {
            let word = first_word(rest);
            let links = before.ends_with(char::is_whitespace)
                && rest[word.len()..].starts_with([' ', ':', '='])
                && LINKS.iter().any(|link| link.eq_ignore_ascii_case(word));
            let kind = number(word).map_or(Kind::Junk, Kind::Number);
            return Some(((!links).then_some(kind), word.len()));
        }
    };
    Some((kind, first.len_utf8()))
}

/// Whether a dash after `before`, and touching a digit, is a minus sign and not a separator.
fn signs(before: &str) -> bool {
    let trimmed = before.trim_end();
    match trimmed.chars().next_back() {
        Some('0'..='9') => {
            let last_other = trimmed.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end();
            // `<1 -1>` is a position, while `16 -6` is a jump.
            trimmed.len() < before.len() && last_other.ends_with('<')
        }
        Some('>') => trimmed.ends_with("->"),
        Some(')' | ']' | '}' | '-') => false,
        _ => true,
    }
}

fn is_punctuation(c: char) -> bool {
    separates(c) || "<>()[]{}-−–—→:=".contains(c)
}

/// Up to the next punctuation, or to the full stop that ends the line.
fn first_word(text: &str) -> &str {
    match text.find(is_punctuation) {
        Some(end) => &text[..end],
        None => text.strip_suffix('.').unwrap_or(text),
    }
}

fn number(word: &str) -> Option<i64> {
    word.bytes().all(|byte| byte.is_ascii_digit()).then(|| word.parse().unwrap_or(i64::MAX))
}
