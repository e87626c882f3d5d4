//! Small pieces of grammar that many messages share.

use std::fmt::Display;
use std::time::Duration;

use super::lang::Lang;

/// A number with its noun: `1 mina`, `3 minas`.
pub(crate) fn count<N: Display + PartialEq + From<u8>>(n: N, one: &str, many: &str) -> String {
    format!("{n} {}", if n == N::from(1) { one } else { many })
}

impl Lang {
    /// A chance as a percentage, which reads 0 or 100 only where that is certain.
    pub(crate) fn percent(self, chance: f64) -> String {
        match chance {
            0.0 | 1.0 => format!("{}%", chance * 100.0),
            ..0.001 => format!("<{}%", self.decimal(0.1, 1)),
            0.999.. => format!(">{}%", self.decimal(99.9, 1)),
            _ => format!("{}%", self.decimal(chance * 100.0, 1)),
        }
    }

    /// `a, b y c`, or `a, b and c`.
    pub(crate) fn list(self, items: impl IntoIterator<Item = impl Display>) -> String {
        self.join(items, self.pick("y", "and"))
    }

    /// `a, b o c`, or `a, b or c`.
    pub(crate) fn alternatives(self, items: impl IntoIterator<Item = impl Display>) -> String {
        self.join(items, self.pick("o", "or"))
    }

    fn join(self, items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
        let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        match items.pop() {
            Some(last) if !items.is_empty() => format!("{} {conjunction} {last}", items.join(", ")),
            last => last.unwrap_or_default(),
        }
    }

    /// A cause, as it would follow a colon, made to stand alone.
    pub(crate) fn sentence(self, cause: &str) -> String {
        self.capitalized(cause) + "."
    }

    pub(crate) fn capitalized(self, text: &str) -> String {
        let mut chars = text.chars();
        chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
    }

    /// A time to hundredths: `41.25 s`.
    pub(crate) fn seconds(self, time: Duration) -> String {
        format!("{} s", self.decimal(time.as_secs_f64(), 2))
    }

    /// `value` to `places` decimals, with the language's own decimal mark.
    pub(crate) fn decimal(self, value: f64, places: usize) -> String {
        format!("{value:.places$}").replace('.', self.pick(",", "."))
    }
}

/// The item whose `word` is `text`.
pub(crate) fn from_word<T: Copy>(all: &[T], word: fn(T) -> &'static str, text: &str) -> Option<T> {
    all.iter().copied().find(|&item| word(item).eq_ignore_ascii_case(text))
}
