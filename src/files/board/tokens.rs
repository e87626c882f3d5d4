//! The numbers, brackets and words on a line of a board file.

use std::ops::Range;

use crate::files::lines::{EMPTY_CELL, folded, separates};
use crate::files::sheet::is_error;
use crate::snakes::JumpKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// One too long to hold is the largest there is, and so off any board.
    Number(i64),
    Open,
    Close,
    Colon,
    /// `|`, `;` or an empty cell. They separate like the rest, but hint at where a pair ends.
    Bar,
    /// A `#`, which may open a comment, mark a ladder or stand for "number".
    Hash,
    Word(Word),
    Junk,
}

/// What a word means in a board file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    /// `Serpientes`, `ladder`
    Jump(JumpKind),
    /// `Cabeza`, `foot`
    EndOfJump(JumpKind),
    /// `Inicio`, `goal`
    Ends,
    /// `Tablero`, which may label the ends or begin a title.
    Board,
    /// `to`, `casilla`, `none`
    Filler,
    Unknown,
}

/// In lower case and without accents. A `*` stands for any ending.
const VOCABULARY: [(Word, &str); 7] = [
    (Word::Jump(JumpKind::Snake), "snake* chute* serp* culebra* vibora*"),
    (Word::Jump(JumpKind::Ladder), "ladder* escalera*"),
    (Word::EndOfJump(JumpKind::Snake), "head* tail* cabeza* cola colas"),
    (Word::EndOfJump(JumpKind::Ladder), "foot bottom top base pie cima tope"),
    (Word::Ends, "start* inici* salida* end ends finish goal fin final meta llegada"),
    (Word::Board, "board tablero"),
    (
        Word::Filler,
        "from to at and of the square squares line type kind none no empty de del desde al hasta \
         el la las en casilla casillas linea tipo origen destino ninguna ninguno hay sin vacio",
    ),
];

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub span: Range<usize>,
}

impl Token {
    pub fn number(&self) -> Option<i64> {
        if let Kind::Number(n) = self.kind { Some(n) } else { None }
    }

    pub fn word(&self) -> Option<Word> {
        if let Kind::Word(word) = self.kind { Some(word) } else { None }
    }

    /// Whether it takes the place of a number, rightly or not.
    pub fn is_value(&self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::Junk | Kind::Word(Word::Unknown))
    }
}

/// The tokens of `text`, up to any `//` and without the separators.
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
    let first = rest.chars().next().filter(|_| !rest.starts_with("//"))?;
    let after = &rest[first.len_utf8()..];
    let kind = match first {
        '-' | '=' if after.starts_with('>') => return Some((None, 2)),
        '-' | '−' | '–' if after.starts_with(|c: char| c.is_ascii_digit()) && signs(before) => {
            let word = first_word(after);
            let kind = number(word).map_or(Kind::Junk, |n| Kind::Number(-n));
            return Some((Some(kind), first.len_utf8() + word.len()));
        }
        '#' if is_error(first_word(after)) => {
            return Some((Some(Kind::Junk), 1 + first_word(after).len()));
        }
        '#' => Some(Kind::Hash),
        '<' | '(' | '[' | '{' => Some(Kind::Open),
        '>' | ')' | ']' | '}' => Some(Kind::Close),
        ':' | '=' => Some(Kind::Colon),
        '|' | ';' | EMPTY_CELL => Some(Kind::Bar),
        _ if is_punctuation(first) || first_word(rest).is_empty() => None,
        _ => {
            let (kind, length) = word_or_number(before, rest);
            return Some((Some(kind), length));
        }
    };
    Some((kind, first.len_utf8()))
}

fn word_or_number(before: &str, rest: &str) -> (Kind, usize) {
    let whole = first_word(rest);
    if whole.starts_with(|c: char| c.is_ascii_digit()) {
        return (number(whole).map_or(Kind::Junk, Kind::Number), whole.len());
    }
    let letters = whole.trim_end_matches(|c: char| c.is_ascii_digit());
    let word = folded(letters);
    let means =
        |known: &str| known.strip_suffix('*').map_or(word == known, |s| word.starts_with(s));
    let known = VOCABULARY.iter().find(|(_, words)| words.split(' ').any(means));
    let opens_line = !before.contains(char::is_alphanumeric);
    let word = match (word.as_str(), known) {
        (_, Some(&(word, _))) => word,
        ("s", _) if opens_line => Word::Jump(JumpKind::Snake),
        ("l" | "e", _) if opens_line => Word::Jump(JumpKind::Ladder),
        ("a" | "y", _) if rest[letters.len()..].chars().next().is_none_or(|c| c == ' ') => {
            Word::Filler
        }
        // In `<a,1>` or `x,y|16,6` the letters are mistakes, and must not pass for a label.
        _ if letters.matches(char::is_alphabetic).count() < 2 => return (Kind::Junk, whole.len()),
        _ => Word::Unknown,
    };
    (Kind::Word(word), letters.len())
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
        Some(')' | ']' | '}' | '-' | '#' | '$') => false,
        Some(last) => !last.is_alphabetic() || trimmed.len() < before.len(),
        None => true,
    }
}

fn is_punctuation(c: char) -> bool {
    separates(c) || "<>()[]{}-−–—→:=#$*•".contains(c)
}

/// Up to the next punctuation or comment, less the full stop that ends a sentence.
fn first_word(text: &str) -> &str {
    let word = text.split(is_punctuation).next().unwrap_or(text);
    let word = word.split("//").next().unwrap_or(word);
    let rest = text[word.len()..].trim_start_matches(separates);
    let goes_on = rest.starts_with(|c: char| c.is_ascii_digit());
    word.strip_suffix('.').filter(|_| !goes_on).unwrap_or(word)
}

fn number(word: &str) -> Option<i64> {
    word.bytes().all(|byte| byte.is_ascii_digit()).then(|| word.parse().unwrap_or(i64::MAX))
}
