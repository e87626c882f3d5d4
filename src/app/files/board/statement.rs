//! Splitting a line of a board file into its label, its squares and its comment.

use super::notation::Notation;
use super::tokens::{Kind, Token, Word, tokens};
use crate::app::files::lines::{Line, is_separator};
use crate::app::files::notice::Doubt;
use crate::app::files::report::Report;
use crate::snakes::{JumpKind, Square};

/// A label, such as `Snakes:`, and the squares after it. Either part may be empty.
#[derive(Clone, Debug)]
pub(super) struct Statement<'a> {
    pub line: Line<'a>,
    pub label: Vec<Token>,
    /// The tokens after the label.
    pub rest: Vec<Token>,
}

impl<'a> Statement<'a> {
    /// Returns the statements on `line`. There are several if a label follows a complete pair.
    pub fn parse_line(line: Line<'a>, report: &mut Report) -> Vec<Self> {
        let tokens = without_comment(line, report);
        let mut statements = Vec::new();
        let mut start = 0;
        for end in 1..=tokens.len() {
            if end == tokens.len() || begins_new_statement(&tokens[start..end], &tokens[end..]) {
                statements.push(Self::new(line, &tokens[start..end]));
                start = end;
            }
        }
        statements.retain(|statement| statement.words().count() + statement.value_count() > 0);
        statements
    }

    fn new(line: Line<'a>, tokens: &[Token]) -> Self {
        let label_length = last_of_label(line, tokens).map_or(0, |index| index + 1);
        let (label, rest) = tokens.split_at(label_length);
        Self { line, label: label.to_vec(), rest: rest.to_vec() }
    }

    pub fn words(&self) -> impl Iterator<Item = Word> {
        self.label.iter().chain(&self.rest).filter_map(Token::word)
    }

    pub fn has_word(&self, word: Word) -> bool {
        self.words().any(|other| other == word)
    }

    /// Returns how many numbers follow the label, counting any invalid text in a number's place.
    pub fn value_count(&self) -> usize {
        self.rest.iter().filter(|token| token.is_value()).count()
    }

    /// Returns the numbers after the label, or `None` if any value is not a number.
    pub fn numbers(&self) -> Option<Vec<i64>> {
        self.rest.iter().filter(|token| token.is_value()).map(Token::number).collect()
    }

    /// Returns the notation that the file would have if this were its first line.
    pub fn notation(&self) -> Notation {
        Notation::detect(self.line.text, &self.rest)
    }

    /// Returns the squares after the label, or `None` if any value is not a square.
    pub fn squares(&self) -> Option<Vec<Square>> {
        self.notation().squares(&self.rest)
    }

    /// Returns `true` if the label says that the squares are jumps of one kind.
    pub fn labels_jumps(&self) -> bool {
        // The `S` in `S 1 64` may stand for "start" as well as for "snake".
        let may_mean_start = self.label.first().is_some_and(|word| word.span.len() == 1)
            && self.has_word(Word::Jump(JumpKind::Snake))
            && self.squares().is_some_and(|squares| squares.is_sorted());
        self.jump_kinds().len() == 1 && !self.has_word(Word::Board) && !may_mean_start
    }

    /// Returns the kinds of jump that words such as "snake" name, or else words such as "head".
    pub fn jump_kinds(&self) -> Vec<JumpKind> {
        let both = [JumpKind::Snake, JumpKind::Ladder].into_iter();
        let named: Vec<_> = both.clone().filter(|&kind| self.has_word(Word::Jump(kind))).collect();
        if !named.is_empty() {
            return named;
        }
        both.filter(|&kind| self.has_word(Word::EndOfJump(kind))).collect()
    }

    /// Returns `true` if a word of the label fills a spreadsheet cell, as in `Inicio,1,Fin,64`.
    pub fn has_word_in_cell(&self) -> bool {
        let mut words = self.label.iter().filter(|token| token.word().is_some());
        words.any(|word| self.line.text[word.span.end..].starts_with([',', ';', '\t', '"']))
    }

    /// Returns `true` if the label ends with a colon.
    pub fn has_colon(&self) -> bool {
        self.label.last().is_some_and(|token| token.kind == Kind::Colon)
    }
}

fn count_numbers(tokens: &[Token]) -> usize {
    tokens.iter().filter_map(Token::number).count()
}

/// Returns `true` if `before` is a complete statement, and `after` begins with the next label.
/// Neither slice is empty.
fn begins_new_statement(before: &[Token], after: &[Token]) -> bool {
    if !matches!(after[0].word(), Some(Word::Jump(_))) {
        return false;
    }
    let numbers = count_numbers(before);
    // In `31,3,snake` the label is the last cell of its own row.
    let is_trailing_label = count_numbers(after) == 0 && before[0].word().is_none();
    numbers > 0 && numbers.is_multiple_of(2) && !is_trailing_label
}

/// Returns the index of the last token of the label, or `None` if there is no label.
fn last_of_label(line: Line, tokens: &[Token]) -> Option<usize> {
    let first_number = tokens.iter().take_while(|token| token.number().is_none()).count();
    let last_word = tokens[..first_number].iter().rposition(|token| token.word().is_some())?;
    let numbers = count_numbers(tokens);
    Some(match tokens.iter().position(|token| token.kind == Kind::Colon) {
        // All of `Snakes: not yet` is a label, but `Snakes: a,b` has letters in place of numbers.
        Some(colon) if numbers == 0 && !line.text.contains(',') => colon.max(last_word),
        Some(colon) if colon < first_number => colon,
        // `Snake 2: 16,6` has a number in its label, but `Snakes 16: 6` does not.
        Some(colon) if count_numbers(&tokens[..colon]) == 1 && numbers % 2 == 1 => colon,
        // `Snake 2,16,6` also has a number in its label.
        _ if numbers == 3 && is_numbered_label(line, &tokens[last_word..]) => first_number,
        _ => last_word,
    })
}

/// Returns `true` if `tokens` begin with a singular word and a small number in the same cell.
fn is_numbered_label(line: Line, tokens: &[Token]) -> bool {
    let [word, number, ..] = tokens else { return false };
    let is_plural = line.text[word.span.clone()].ends_with(['s', 'S']);
    let is_same_cell = !line.text[word.span.end..number.span.start].contains([',', ';', '\t']);
    let is_small = number.number().is_some_and(|number| number <= line.number.into());
    matches!(word.word(), Some(Word::Jump(_))) && !is_plural && is_same_cell && is_small
}

/// Returns the tokens before the `#` that begins a comment. Any other `#` is left out.
fn without_comment(line: Line, report: &mut Report) -> Vec<Token> {
    let mut kept = Vec::new();
    for token in tokens(line.text) {
        if token.kind != Kind::Hash {
            kept.push(token);
            continue;
        }
        let before = &line.text[..token.span.start];
        let after = &line.text[token.span.end..];
        if !is_decoration(&kept, before, after) {
            if comment_may_be_data(before, after) {
                report.add_doubt(line, Doubt::Comment);
            }
            break;
        }
    }
    kept
}

/// Returns `true` if the `#` between `before` and `after` does not begin a comment.
/// `earlier` holds the tokens of `before`.
fn is_decoration(earlier: &[Token], before: &str, after: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let numbers = count_numbers(earlier);
    let words = || earlier.iter().filter_map(Token::word);
    // `Serpiente #1:`
    let numbers_a_label =
        numbers == 0 && words().next().is_some() && after.trim_start().starts_with(is_digit);
    // `Ladders: #8->39`
    let marks_a_ladder = words().any(|word| word == Word::Jump(JumpKind::Ladder))
        && after.starts_with(is_digit)
        && tokens(after).nth(1).is_some();
    // `8#->39`
    let is_inside_a_pair = numbers % 2 == 1 && before.ends_with(is_digit);
    numbers_a_label || marks_a_ladder || is_inside_a_pair
}

/// Returns `true` if `comment` looks like squares that continue the text `before` its `#`.
fn comment_may_be_data(before: &str, comment: &str) -> bool {
    let tokens: Vec<Token> = tokens(comment).collect();
    let numbers = count_numbers(&tokens);
    let values = tokens.iter().filter(|token| token.is_value()).count();
    let is_in_list = before.trim_end().ends_with(is_separator)
        || comment.trim_start().starts_with([',', ';', '|', '-', '→']);
    (is_in_list && numbers > 0) || (values >= 2 && values == numbers)
}
