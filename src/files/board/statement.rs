//! A line of a board file, parted into its label, its positions and its comment.

use super::notation::Notation;
use super::tokens::{Kind, Token, Word, tokens};
use crate::files::lines::{Line, separates};
use crate::files::report::{Doubt, Report};
use crate::snakes::{JumpKind, Square};

/// A label and the positions after it. Either may be missing.
#[derive(Clone, Debug)]
pub(super) struct Statement<'a> {
    pub line: Line<'a>,
    pub label: Vec<Token>,
    pub rest: Vec<Token>,
}

impl<'a> Statement<'a> {
    /// What `line` says. That is one statement, unless a second label follows a whole pair.
    pub fn all_in(line: Line<'a>, report: &mut Report) -> Vec<Self> {
        let tokens = without_comment(line, report);
        let opens_label = |at: usize, before: &[Token]| {
            matches!(tokens[at].word(), Some(Word::Jump(_)))
                && numbers(before) > 0
                && numbers(before).is_multiple_of(2)
                // In `31,3,snake` the label is the last cell of its row.
                && (numbers(&tokens[at..]) > 0 || before[0].word().is_some())
        };
        let (mut statements, mut start) = (Vec::new(), 0);
        for at in 1..=tokens.len() {
            if at == tokens.len() || opens_label(at, &tokens[start..at]) {
                statements.push(Self::new(line, &tokens[start..at]));
                start = at;
            }
        }
        statements.retain(|statement| statement.words().count() + statement.values() > 0);
        statements
    }

    fn new(line: Line<'a>, tokens: &[Token]) -> Self {
        let before_numbers = tokens.split(|token| token.number().is_some()).next().unwrap_or(&[]);
        let last_word = before_numbers.iter().rposition(|token| token.word().is_some());
        let colon = tokens.iter().position(|token| token.kind == Kind::Colon);
        let end = last_word.map(|last_word| match colon {
            // In `Snakes: not yet` all is label, but `Snakes: a,b` has letters for its numbers.
            Some(colon) if numbers(tokens) == 0 && !line.text.contains(',') => colon.max(last_word),
            Some(colon) if colon < before_numbers.len() => colon,
            // `Snake 2: 16,6` has a number in its label, but `Snakes 16: 6` has not.
            Some(colon) if numbers(&tokens[..colon]) == 1 && numbers(tokens) % 2 == 1 => colon,
            // So has the cell in `Snake 2,16,6`.
            _ if numbers(tokens) == 3 && is_numbered_cell(line, &tokens[last_word..]) => {
                before_numbers.len()
            }
            _ => last_word,
        });
        let (label, rest) = tokens.split_at(end.map_or(0, |end| end + 1));
        Self { line, label: label.to_vec(), rest: rest.to_vec() }
    }

    pub fn words(&self) -> impl Iterator<Item = Word> {
        self.label.iter().chain(&self.rest).filter_map(Token::word)
    }

    pub fn says(&self, word: Word) -> bool {
        self.words().any(|said| said == word)
    }

    /// How many numbers follow the label, with whatever stands in the place of one.
    pub fn values(&self) -> usize {
        self.rest.iter().filter(|token| token.is_value()).count()
    }

    /// The numbers after the label, unless there is something else among them.
    pub fn numbers(&self) -> Option<Vec<i64>> {
        self.rest.iter().filter(|token| token.is_value()).map(Token::number).collect()
    }

    /// The notation that it would set, as the first line.
    pub fn notation(&self) -> Notation {
        Notation::of(self.line.text, &self.rest)
    }

    /// The squares after the label, unless there is something else among them.
    pub fn squares(&self) -> Option<Vec<Square>> {
        self.notation().squares(&self.rest)
    }

    /// Whether it says that its positions are jumps. `S 1 64` might as well stand for "start".
    pub fn labels_jumps(&self) -> bool {
        let is_start = self.label.first().is_some_and(|word| word.span.len() == 1)
            && self.says(Word::Jump(JumpKind::Snake))
            && self.squares().is_some_and(|squares| squares.is_sorted());
        self.kinds().len() == 1 && !self.says(Word::Board) && !is_start
    }

    /// The kinds of jump that it names, outright or else by their ends.
    pub fn kinds(&self) -> Vec<JumpKind> {
        let named = |by: fn(JumpKind) -> Word| -> Vec<_> {
            [JumpKind::Snake, JumpKind::Ladder].into_iter().filter(|&k| self.says(by(k))).collect()
        };
        let outright = named(Word::Jump);
        if outright.is_empty() { named(Word::EndOfJump) } else { outright }
    }

    /// Whether a word fills a cell of a spreadsheet, as in `Inicio,1,Fin,64`.
    pub fn has_word_in_cell(&self) -> bool {
        let mut words = self.label.iter().filter(|token| token.word().is_some());
        words.any(|word| self.line.text[word.span.end..].starts_with([',', ';', '\t', '"']))
    }

    pub fn has_colon(&self) -> bool {
        self.label.last().is_some_and(|token| token.kind == Kind::Colon)
    }
}

fn numbers(tokens: &[Token]) -> usize {
    tokens.iter().filter_map(Token::number).count()
}

/// Whether `tokens` begin with a word in the singular, and a number in the same cell.
fn is_numbered_cell(line: Line, tokens: &[Token]) -> bool {
    let [word, number, ..] = tokens else { return false };
    matches!(word.word(), Some(Word::Jump(_)))
        && !line.text[word.span.clone()].ends_with(['s', 'S'])
        && !line.text[word.span.end..number.span.start].contains([',', ';', '\t'])
        && number.number().is_some_and(|number| number <= line.number.into())
}

/// The tokens before the `#` that opens a comment. The others are dropped, as they only decorate.
fn without_comment(line: Line, report: &mut Report) -> Vec<Token> {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut kept: Vec<Token> = Vec::new();
    for token in tokens(line.text) {
        if token.kind != Kind::Hash {
            kept.push(token);
            continue;
        }
        let (before, after) = (&line.text[..token.span.start], &line.text[token.span.end..]);
        // `Serpiente #1:`, `Ladders: #8->39` and `8#->39`.
        let follows_label = numbers(&kept) == 0 && kept.iter().any(|token| token.word().is_some());
        let marks_ladder = kept.iter().any(|t| t.word() == Some(Word::Jump(JumpKind::Ladder)));
        let is_mark = follows_label && after.trim_start().starts_with(is_digit)
            || marks_ladder && after.starts_with(is_digit) && tokens(after).nth(1).is_some()
            || numbers(&kept) % 2 == 1 && before.ends_with(is_digit);
        if !is_mark {
            let comment: Vec<Token> = tokens(after).collect();
            let is_in_list = before.trim_end().ends_with(separates)
                || after.trim_start().starts_with([',', ';', '|', '-', '→']);
            let fills_a_cell = is_in_list && numbers(&comment) > 0;
            let values = comment.iter().filter(|token| token.is_value()).count();
            if fills_a_cell || values >= 2 && values == numbers(&comment) {
                report.doubt(line, Doubt::Comment);
            }
            break;
        }
    }
    kept
}
