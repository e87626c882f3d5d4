//! The words that may open a line of a board file.

use super::tokens::tokens;
use crate::files::lines::{folded, separates};
use crate::files::report::excerpt;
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
        if text[..end].ends_with(char::is_alphabetic) && text[end..].starts_with('-') {
            end += 1;
        }
        if let Some(colon) = numbered_label(text, end) {
            end = colon + 1;
        } else if let Some((head, tail)) = text[..end].rsplit_once(':')
            && looks_like_positions(tail)
        {
            end = head.len() + 1;
        }
        let label = Self(&text[..end]);
        if label.is_words() { (Some(label), &text[end..]) } else { (None, text) }
    }

    /// In `<a,1>` or `x,y|16,6` the letters are mistakes, and must not vanish as a label.
    fn is_words(self) -> bool {
        let opened = self.0.matches(['<', '(', '[']).count();
        let closed = self.0.matches(['>', ')', ']']).count();
        let letters = self.0.matches(char::is_alphabetic).count();
        let is_marked = self.0.contains([':', '=']) || self.kind().is_some();
        letters > 0
            && opened <= closed
            && (is_marked || letters > 1 && !looks_like_positions(self.0))
    }

    /// The kind of jump that it names, if it names one and only one.
    pub fn kind(self) -> Option<JumpKind> {
        let snakes = self.says(&["snake", "chute", "serp", "culebra", "vibora"]);
        let ladders = self.says(&["ladder", "escalera"]);
        match (snakes, ladders, self.0.trim_end_matches([':', '=', ' '])) {
            (true, false, _) | (.., "S" | "s") => Some(JumpKind::Snake),
            (false, true, _) | (.., "L" | "l" | "E" | "e") => Some(JumpKind::Ladder),
            _ => None,
        }
    }

    /// Whether it says that its line holds the start and the final square.
    pub fn names_the_ends(self) -> bool {
        self.says(&["start", "inicio", "salida"])
    }

    /// Whether it says that its line holds jumps. An `S` might as well stand for "start".
    pub fn rules_out_the_ends(self) -> bool {
        self.kind().is_some()
            && self.0.matches(char::is_alphabetic).count() > 1
            && !self.says(&["board", "tablero"])
    }

    /// Whether one of its first words begins with one of `stems`.
    fn says(self, stems: &[&str]) -> bool {
        let label = folded(&excerpt(self.0));
        let mut words = label.split(|c: char| !c.is_alphabetic());
        words.any(|word| stems.iter().any(|stem| word.starts_with(stem)))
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

fn looks_like_positions(text: &str) -> bool {
    text.trim_matches(separates).contains([',', ';', '|'])
}
