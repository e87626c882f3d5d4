//! Formats numbers, lists and sentences, as each language writes them.

use std::fmt::Display;
use std::time::Duration;

use super::lang::Lang;

/// Returns a number followed by its noun, in singular or plural: `1 mina`, `3 minas`.
pub(crate) fn count<N: Display + PartialEq + From<u8>>(n: N, one: &str, many: &str) -> String {
    format!("{n} {}", if n == N::from(1) { one } else { many })
}

/// Returns `true` if Spanish writes "e" in place of "y" before `word`: "Ana e Inés", "Ana e Hilda".
pub(crate) fn starts_with_i_sound(word: &str) -> bool {
    let word = word.to_lowercase();
    word.trim_start_matches('h').starts_with(['i', 'í'])
}

impl Lang {
    /// Formats a probability as a percentage. Only an exact 0 or 1 is shown as 0% or 100%.
    pub(crate) fn percent(self, chance: f64) -> String {
        match chance {
            0.0 | 1.0 => format!("{}%", chance * 100.0),
            ..0.001 => format!("<{}%", self.decimal(0.1, 1)),
            0.999.. => format!(">{}%", self.decimal(99.9, 1)),
            _ => format!("{}%", self.decimal(chance * 100.0, 1)),
        }
    }

    /// Joins `items` as `a, b y c` or `a, b and c`.
    pub(crate) fn list(self, items: impl IntoIterator<Item = impl Display>) -> String {
        let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        let needs_e = items.last().is_some_and(|last| starts_with_i_sound(last));
        let spanish = if needs_e { "e" } else { "y" };
        self.join(items, self.pick(spanish, "and"))
    }

    /// Joins `items` as `a, b o c` or `a, b or c`.
    pub(crate) fn alternatives(self, items: impl IntoIterator<Item = impl Display>) -> String {
        self.join(items, self.pick("o", "or"))
    }

    fn join(self, items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
        let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        match items.as_slice() {
            [] => String::new(),
            [only] => only.clone(),
            [others @ .., last] => format!("{} {conjunction} {last}", others.join(", ")),
        }
    }

    /// Turns the cause of an error into a sentence, with a capital letter and a full stop.
    pub(crate) fn sentence(self, cause: &str) -> String {
        self.capitalized(cause) + "."
    }

    pub(crate) fn capitalized(self, text: &str) -> String {
        let mut chars = text.chars();
        match chars.next() {
            Some(first) => first.to_uppercase().chain(chars).collect(),
            None => String::new(),
        }
    }

    /// Formats a time with two decimals: `41.25 s`.
    pub(crate) fn seconds(self, time: Duration) -> String {
        format!("{} s", self.decimal(time.as_secs_f64(), 2))
    }

    /// Formats `value` with `places` decimals, after a comma in Spanish or a point in English.
    pub(crate) fn decimal(self, value: f64, places: usize) -> String {
        format!("{value:.places$}").replace('.', self.pick(",", "."))
    }
}

/// Returns the item of `all` whose `word` equals `text`, ignoring ASCII case.
pub(crate) fn from_word<T: Copy>(all: &[T], word: fn(T) -> &'static str, text: &str) -> Option<T> {
    all.iter().copied().find(|&item| word(item).eq_ignore_ascii_case(text))
}
