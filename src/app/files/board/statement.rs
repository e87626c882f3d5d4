//! Splitting a line of a board file into its label, its squares and its comment.

use std::ops::Range;

use crate::app::files::lines::{
    Line, Notice, is_formula_error, is_separator, without_case_or_accents,
};
use crate::app::io::FileError;
use crate::app::text::Lang;
use crate::engine::Position;
use crate::snakes::{JumpKind, SnakesBoard, Square};

const OPENING_BRACKETS: [char; 4] = ['<', '(', '[', '{'];
const CLOSING_BRACKETS: [char; 4] = ['>', ')', ']', '}'];

/// What a word means in a board file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Word {
    Jump(JumpKind),
    /// The start or the final square.
    Ends,
    /// `Tablero` may label the ends, or begin a title.
    Board,
    Filler,
    Unknown,
}

/// The known words, in lower case and without accents. A `*` stands for any ending.
const VOCABULARY: [(Word, &str); 5] = [
    (
        Word::Jump(JumpKind::Snake),
        "snake* chute* serp* culebra* vibora* head* tail* cabeza* cola colas",
    ),
    (Word::Jump(JumpKind::Ladder), "ladder* escalera* foot bottom top base pie cima tope"),
    (Word::Ends, "start* inici* salida* end ends finish goal fin final meta llegada"),
    (Word::Board, "board tablero"),
    (
        Word::Filler,
        "from to at and of the square squares line type kind none no empty de del desde al hasta \
         el la las en casilla casillas linea tipo origen destino ninguna ninguno hay sin vacio",
    ),
];

/// The ways to write a square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Notation {
    /// `31`
    Numbers,
    /// `<4,1>`, as in the exercise.
    RowFirst,
    /// `<1,4>`, as some students write it.
    ColumnFirst,
}

/// A number, and the range of bytes that it occupies in its line.
type Number = (i64, Range<usize>);

/// A square, or `None` if no board has it, and the range of bytes that it occupies in its line.
pub(super) type Entry = (Option<Square>, Range<usize>);

/// A label, such as `Snakes:`, and the numbers that go with it. Either part may be missing.
pub(super) struct Statement<'a> {
    pub line: Line<'a>,
    pub words: Vec<Word>,
    pub numbers: Vec<Number>,
    /// The first text that is in the place of a number, but is not one.
    pub junk: Option<Line<'a>>,
    /// Whether something that could be data was taken for part of the label.
    pub has_doubtful_label: bool,
}

impl<'a> Statement<'a> {
    /// Parses `line`. A comment that could be data is noted in `notices`.
    pub fn parse(line: Line<'a>, notices: &mut Vec<Notice>) -> Self {
        let (mut statement, comment) = Self::up_to_comment(line);
        let (comment, _) = Self::up_to_comment(Line { text: comment, ..line });
        let is_prose = comment.junk.is_some() || comment.has(Word::Unknown);
        if !comment.numbers.is_empty() && !is_prose {
            line.note(notices, Lang::comment_skipped);
        }
        statement.has_doubtful_label = statement.has(Word::Unknown);
        statement.remove_index();
        statement
    }

    /// Parses `line` up to the `#` that begins a comment, and also returns that comment.
    fn up_to_comment(line: Line<'a>) -> (Self, &'a str) {
        let mut statement = Self {
            line,
            words: Vec::new(),
            numbers: Vec::new(),
            junk: None,
            has_doubtful_label: false,
        };
        let text = line.text.split_once("//").map_or(line.text, |(before, _)| before);
        let mut start = 0;
        while let Some(first) = text[start..].chars().next() {
            let (before, after) = (&text[..start], &text[start + first.len_utf8()..]);
            let is_minus = "-−–".contains(first) && starts_with_digit(after) && is_sign(before);
            let is_error = first == '#' && is_formula_error(after);
            let mut end = text.len() - after.len();
            if is_minus || is_error || !is_punctuation(first) {
                end += after.find(is_punctuation).unwrap_or(after.len());
                end = statement.add(start..end);
            } else if first == '#' && !statement.is_mark(before, after) {
                return (statement, after);
            }
            start = end;
        }
        (statement, "")
    }

    /// Adds the number or the word that the text in `span` begins with, and returns where it ends.
    fn add(&mut self, span: Range<usize>) -> usize {
        let text = &self.line.text[span.clone()];
        // `Snake1` is a word and a number.
        let letters = text.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        if let Some(number) = parse_number(text) {
            self.numbers.push((number, span.clone()));
        } else if let Some(word) =
            self.parse_word(letters, &self.line.text[span.start + letters.len()..])
        {
            self.words.push(word);
            return span.start + letters.len();
        } else if text != "." {
            self.junk = self.junk.or(Some(self.quote(span.clone())));
        }
        span.end
    }

    /// Returns what `text` means before the text `after`, or `None` if it is no word of a label.
    fn parse_word(&self, text: &str, after: &str) -> Option<Word> {
        let word = without_case_or_accents(text);
        let matches = |pattern: &str| match pattern.strip_suffix('*') {
            Some(prefix) => word.starts_with(prefix),
            None => word == pattern,
        };
        let begins_line = self.words.is_empty() && self.numbers.is_empty();
        let is_last_of_label = self.kind().is_some()
            && self.numbers.is_empty()
            && after.trim_start_matches(')').starts_with(':');
        match word.as_str() {
            "s" if begins_line => Some(Word::Jump(JumpKind::Snake)),
            "l" | "e" if begins_line => Some(Word::Jump(JumpKind::Ladder)),
            "a" | "y" if after.is_empty() || after.starts_with(' ') => Some(Word::Filler),
            // `Snake A:` and `Snake(s):`
            _ if word.len() == 1 && is_last_of_label => Some(Word::Unknown),
            // In `<a,1>`, `x,y` or `4O` the letters are mistakes.
            _ if word.chars().count() < 2 || !word.starts_with(char::is_alphabetic) => None,
            _ => match VOCABULARY.iter().find(|(_, known)| known.split(' ').any(matches)) {
                Some(&(meaning, _)) => Some(meaning),
                None => self.numbers.is_empty().then_some(Word::Unknown),
            },
        }
    }

    /// Returns `true` if the `#` between `before` and `after` does not begin a comment.
    fn is_mark(&self, before: &str, after: &str) -> bool {
        // `Serpiente #1:`
        let numbers_a_label =
            !self.words.is_empty() && self.numbers.is_empty() && starts_with_digit(after.trim());
        // `Ladders: #8->39`
        let has_partner = after.trim_start_matches(char::is_numeric).contains(char::is_numeric);
        let marks_a_ladder =
            self.has(Word::Jump(JumpKind::Ladder)) && starts_with_digit(after) && has_partner;
        // `8#->39`
        let is_inside_a_pair = self.numbers.len() % 2 == 1 && before.ends_with(char::is_numeric);
        numbers_a_label || marks_a_ladder || is_inside_a_pair
    }

    /// Removes the `2` of `Snake 2: 16,6`, or of a spreadsheet's `Snake 2,16,6`.
    fn remove_index(&mut self) {
        let Some((index, span)) = self.numbers.first() else { return };
        let before = self.line.text[..span.start].trim_end_matches(['#', '(', ' ', '\u{A0}']);
        let after = self.line.text[span.end..].trim_start_matches([' ', ')', '"']);
        let is_small = *index <= self.line.number.into() || self.numbers.len() == 1;
        let is_singular = before.ends_with(char::is_alphabetic) && !before.ends_with(['s', 'S']);
        let ends_cell =
            self.kind().is_some() && is_singular && is_small && after.starts_with([',', ';', '\t']);
        let ends_label =
            after.starts_with(':') && before.contains(char::is_alphabetic) && !before.contains(':');
        if self.numbers.len() % 2 == 1 && (ends_label || ends_cell) {
            self.has_doubtful_label |= !is_small || !ends_label;
            self.numbers.remove(0);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty() && self.numbers.is_empty() && self.junk.is_none()
    }

    pub fn has(&self, word: Word) -> bool {
        self.words.contains(&word)
    }

    pub fn mentions_jumps(&self) -> bool {
        self.words.iter().any(|word| matches!(word, Word::Jump(_)))
    }

    /// Returns the kind of jump that the words name, if they name exactly one.
    pub fn kind(&self) -> Option<JumpKind> {
        match [JumpKind::Snake, JumpKind::Ladder].map(|kind| self.has(Word::Jump(kind))) {
            [true, false] => Some(JumpKind::Snake),
            [false, true] => Some(JumpKind::Ladder),
            _ => None,
        }
    }

    /// Returns the part of the line that is in `span`.
    pub fn quote(&self, span: Range<usize>) -> Line<'a> {
        Line { text: &self.line.text[span], ..self.line }
    }

    /// Returns the notation that the file would have if this were its first line.
    pub fn notation(&self) -> Notation {
        let has_positions = match &self.numbers[..] {
            // `(0,100)` is two squares, but `<7,0>` is one position whose partner is missing.
            [(0..8, _), (0..8, _)] => self.line.text.contains('<'),
            [(_, first), _, _, ..] => self.line.text[..first.start].contains(OPENING_BRACKETS),
            _ => false,
        };
        if has_positions { Notation::RowFirst } else { Notation::Numbers }
    }

    /// Returns the squares on the line, or `None` if it has anything else after its label.
    pub fn squares(&self) -> Option<Vec<Square>> {
        self.entries(self.notation()).ok()?.into_iter().map(|(square, _)| square).collect()
    }

    /// Returns the entries on the line, or an error for the first text that is not understood.
    pub fn entries(&self, notation: Notation) -> Result<Vec<Entry>, FileError> {
        let square =
            |(number, span): &Number| ((*number).try_into().ok().map(Square), span.clone());
        match (notation, self.junk) {
            (Notation::Numbers, Some(junk)) => Err(junk.error(Lang::not_a_square)),
            (Notation::Numbers, None) => Ok(self.numbers.iter().map(square).collect()),
            (_, Some(junk)) => Err(junk.error(Lang::not_a_position)),
            (_, None) => self.numbers.chunks(2).map(|two| self.position(two, notation)).collect(),
        }
    }

    /// Reads `numbers` as one position. There must be two of them, with brackets around them.
    fn position(&self, numbers: &[Number], notation: Notation) -> Result<Entry, FileError> {
        let [(first, first_span), (second, second_span)] = numbers else {
            return Err(self.quote(numbers[0].1.clone()).error(Lang::not_a_position));
        };
        let text = self.line.text;
        let before = text[..first_span.start].trim_end_matches(is_separator);
        let between = &text[first_span.end..second_span.start];
        let after = text[second_span.end..].trim_start_matches(is_separator);
        let is_enclosed = before.ends_with(OPENING_BRACKETS) && after.starts_with(CLOSING_BRACKETS);
        if !is_enclosed || between.contains(CLOSING_BRACKETS) || between.ends_with(" -") {
            return Err(self.quote(first_span.start..second_span.end).error(Lang::not_a_position));
        }
        let (row, col) =
            if notation == Notation::RowFirst { (first, second) } else { (second, first) };
        let square = match ((*row).try_into(), (*col).try_into()) {
            (Ok(row), Ok(col)) => Square::at(Position::new(row, col), SnakesBoard::EXERCISE_SIDE),
            _ => None,
        };
        Ok((square, before.len() - 1..text.len() - after.len() + 1))
    }
}

fn is_punctuation(c: char) -> bool {
    is_separator(c) || "<>()[]{}-−–—→:=#$*•_".contains(c)
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// Returns `true` if a dash after the text `before` is a minus sign. In `16 -6` it only separates.
fn is_sign(before: &str) -> bool {
    let text = before.trim_end();
    let separates = |c| ",;|:=".contains(c) || OPENING_BRACKETS.contains(&c);
    let follows_word = text.len() < before.len() && text.ends_with(char::is_alphabetic);
    text.is_empty() || text.ends_with(separates) || text.ends_with("->") || follows_word
}

/// Parses a number, which may end a sentence, or be written `31.0` by a spreadsheet.
fn parse_number(text: &str) -> Option<i64> {
    let text = text.strip_suffix(".0").or(text.strip_suffix('.')).unwrap_or(text);
    let digits = text.trim_start_matches(['-', '−', '–']);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    // A number that overflows is outside every board.
    let number = digits.parse().unwrap_or(i64::MAX);
    Some(if digits.len() < text.len() { -number } else { number })
}
