//! The words that may open a line of a board file.

use super::tokens::tokens;
use crate::files::lines::folded;
use crate::snakes::JumpKind;

/// `Serpientes:`, `[ladders]`, `Snake 2:` or `Inicio y fin`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Label<'a>(&'a str);

impl<'a> Label<'a> {
    /// The label that opens `text`, if one does, and the rest.
    pub fn split(text: &'a str) -> (Option<Self>, &'a str) {
        let words = &text[..text.find(|c: char| c.is_ascii_digit()).unwrap_or(text.len())];
        // What leads up to the first number, such as `<-`, belongs to the position.
        let mut end = words.trim_end_matches([' ', '\t', '<', '(', '[', '{', '-']).len();
        if let Some(colon) = numbered_label(text, end) {
            end = colon + 1;
        }
        let (label, rest) = text.split_at(end);
        // In `<a,1>`, the letter is a mistake and no label.
        let opened = label.matches(['<', '(', '[']).count();
        let closed = label.matches(['>', ')', ']']).count();
        if label.contains(char::is_alphabetic) && opened <= closed {
            (Some(Self(label)), rest)
        } else {
            (None, text)
        }
    }

    /// The kind of jump that it names, if it names one and only one.
    pub fn kind(self) -> Option<JumpKind> {
        let label = folded(self.0);
        let words: Vec<&str> =
            label.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
        let says = |stems: &[&str]| {
            words.iter().any(|word| stems.iter().any(|stem| word.starts_with(stem)))
        };
        let snakes = words == ["s"] || says(&["snake", "chute", "serp", "culebra", "vibora"]);
        let ladders = words == ["l"] || words == ["e"] || says(&["ladder", "escalera"]);
        match (snakes, ladders) {
            (true, false) => Some(JumpKind::Snake),
            (false, true) => Some(JumpKind::Ladder),
            _ => None,
        }
    }

    /// Whether it says that its line holds jumps. An `S` might as well stand for "start".
    pub fn rules_out_the_ends(self) -> bool {
        let label = folded(self.0);
        self.kind().is_some()
            && label.matches(char::is_alphabetic).count() > 1
            && !label.contains("board")
            && !label.contains("tablero")
    }

    /// Whether it makes sense with nothing after it. Other words alone on a line are a mistake.
    pub fn is_heading(self) -> bool {
        self.kind().is_some() || self.0.ends_with([':', ']'])
    }
}

/// The colon of a label with a number in it, such as `Snake 2: 16,6` or `Snakes (4):`. In
/// `Snakes 16: 6` the colon is a separator, which shows in what follows not making pairs.
fn numbered_label(text: &str, words_end: usize) -> Option<usize> {
    let (head, tail) = text.split_once(':').filter(|(head, _)| head.len() > words_end)?;
    let numbers = |text| tokens(text).filter_map(|token| token.number()).count();
    let one_number = head[words_end..].split(|c: char| !c.is_ascii_digit() && c != 'x');
    let stands_apart = !tail.starts_with(|c: char| c.is_ascii_digit()) || tail.contains(',');
    (one_number.filter(|run| !run.is_empty()).count() == 1
        && stands_apart
        && !tail.contains(':')
        && numbers(tail) % 2 == 0)
        .then_some(head.len())
}
