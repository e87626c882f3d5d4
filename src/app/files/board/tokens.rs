//! Splitting a line of a board file into numbers, brackets and words.

use std::ops::Range;

use crate::app::files::lines::{EMPTY_CELL, is_separator, without_case_or_accents};
use crate::app::files::sheet::is_formula_error;
use crate::snakes::JumpKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A number that overflows becomes `i64::MAX`, which is outside every board.
    Number(i64),
    Open,
    Close,
    Colon,
    /// `|`, `;` or an empty cell. Unlike other separators, these suggest where a pair ends.
    Bar,
    /// A `#`, which may open a comment, mark a ladder or stand for "number".
    Hash,
    Word(Word),
    /// Text that is neither a number nor a word.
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

/// The known words, in lower case and without accents. A `*` stands for any ending.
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
    /// The range of bytes that the token occupies in its line.
    pub span: Range<usize>,
}

impl Token {
    pub fn number(&self) -> Option<i64> {
        if let Kind::Number(n) = self.kind { Some(n) } else { None }
    }

    pub fn word(&self) -> Option<Word> {
        if let Kind::Word(word) = self.kind { Some(word) } else { None }
    }

    /// Returns `true` for a number, or for invalid text in the place of a number.
    pub fn is_value(&self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::Junk | Kind::Word(Word::Unknown))
    }
}

/// Returns the tokens of `text`, without the separators or any `//` comment.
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

/// Returns the kind and the length in bytes of the token at the start of `rest`, which follows the
/// text `before`. The kind is `None` for a separator.
fn first_token(before: &str, rest: &str) -> Option<(Option<Kind>, usize)> {
    if rest.starts_with("//") {
        return None;
    }
    let first = rest.chars().next()?;
    let after = &rest[first.len_utf8()..];
    let kind = match first {
        '-' | '=' if after.starts_with('>') => return Some((None, 2)),
        '-' | '−' | '–' if starts_with_digit(after) && dash_is_minus(before) => {
            let word = first_word(after);
            let kind = parse_number(word).map_or(Kind::Junk, |n| Kind::Number(-n));
            return Some((Some(kind), first.len_utf8() + word.len()));
        }
        '#' if is_formula_error(first_word(after)) => {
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
    if starts_with_digit(whole) {
        return (parse_number(whole).map_or(Kind::Junk, Kind::Number), whole.len());
    }
    let letters = whole.trim_end_matches(|c: char| c.is_ascii_digit());
    let word = without_case_or_accents(letters);
    if let Some(meaning) = look_up(&word) {
        return (Kind::Word(meaning), letters.len());
    }
    let begins_line = !before.contains(char::is_alphanumeric);
    let after = &rest[letters.len()..];
    let meaning = match word.as_str() {
        "s" if begins_line => Word::Jump(JumpKind::Snake),
        "l" | "e" if begins_line => Word::Jump(JumpKind::Ladder),
        "a" | "y" if after.is_empty() || after.starts_with(' ') => Word::Filler,
        // In `<a,1>` or `x,y|16,6` the letters are mistakes, and must not be taken for a label.
        _ if letters.matches(char::is_alphabetic).count() < 2 => return (Kind::Junk, whole.len()),
        _ => Word::Unknown,
    };
    (Kind::Word(meaning), letters.len())
}

fn look_up(word: &str) -> Option<Word> {
    let matches = |pattern: &str| match pattern.strip_suffix('*') {
        Some(prefix) => word.starts_with(prefix),
        None => word == pattern,
    };
    let (meaning, _) = VOCABULARY.iter().find(|(_, patterns)| patterns.split(' ').any(matches))?;
    Some(*meaning)
}

/// Returns `true` if a dash between `before` and a digit is a minus sign, and not a separator.
fn dash_is_minus(before: &str) -> bool {
    let trimmed = before.trim_end();
    let follows_space = trimmed.len() < before.len();
    match trimmed.chars().next_back() {
        Some('0'..='9') => {
            let before_number = trimmed.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end();
            // `<1 -1>` is a position, while `16 -6` is a jump.
            follows_space && before_number.ends_with('<')
        }
        Some('>') => trimmed.ends_with("->"),
        Some(')' | ']' | '}' | '-' | '#' | '$') => false,
        Some(last) => follows_space || !last.is_alphabetic(),
        None => true,
    }
}

fn is_punctuation(c: char) -> bool {
    is_separator(c) || "<>()[]{}-−–—→:=#$*•".contains(c)
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// Returns `text` up to the next punctuation or comment, without a full stop that ends a sentence.
fn first_word(text: &str) -> &str {
    let word = text.split(is_punctuation).next().unwrap_or(text);
    let word = word.split("//").next().unwrap_or(word);
    let more_numbers_follow =
        starts_with_digit(text[word.len()..].trim_start_matches(is_separator));
    if more_numbers_follow { word } else { word.strip_suffix('.').unwrap_or(word) }
}

fn parse_number(word: &str) -> Option<i64> {
    word.bytes().all(|byte| byte.is_ascii_digit()).then(|| word.parse().unwrap_or(i64::MAX))
}
