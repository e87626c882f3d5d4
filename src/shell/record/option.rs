//! Something that is chosen before a game, and kept in its record.

use std::ops::RangeInclusive;

use crate::shell::text::{Lang, from_word};

/// One of a game's [options](super::Recordable::options).
///
/// Its `key` names both its flag and its line in a record. So it is one word, which must never
/// change, and none that every game uses already, such as `seed`, `player`, `bots` or `record`.
#[derive(Clone, Debug)]
pub struct GameOption {
    pub(crate) key: &'static str,
    pub(crate) label: String,
    pub(crate) default: String,
    allowed: Allowed,
}

#[derive(Clone, Debug)]
enum Allowed {
    Numbers(RangeInclusive<usize>),
    Words(&'static [&'static str]),
}

impl GameOption {
    /// A whole number in `range`, which people are shown as `label`.
    pub fn number(
        key: &'static str,
        label: &str,
        range: RangeInclusive<usize>,
        default: usize,
    ) -> Self {
        Self {
            key,
            label: label.into(),
            default: default.to_string(),
            allowed: Allowed::Numbers(range),
        }
    }

    /// One of `words`, of which the first is the default.
    pub fn word(key: &'static str, label: &str, words: &'static [&'static str]) -> Self {
        let default = words.first().copied().unwrap_or_default().into();
        Self { key, label: label.into(), default, allowed: Allowed::Words(words) }
    }

    /// The values that it takes, as `4-12` or `slow|fast`.
    pub(crate) fn values(&self) -> String {
        match &self.allowed {
            Allowed::Numbers(range) => format!("{}-{}", range.start(), range.end()),
            Allowed::Words(words) => words.join("|"),
        }
    }

    /// `typed` as a record holds it, or else what was expected.
    pub(crate) fn accept(&self, typed: &str, lang: Lang) -> Result<String, String> {
        match &self.allowed {
            Allowed::Numbers(range) => match typed.parse() {
                Ok(number) if range.contains(&number) => Ok(usize::to_string(&number)),
                _ => Err(lang.type_a_number(range.start(), range.end())),
            },
            Allowed::Words(words) => from_word(words, |word| word, typed)
                .map(String::from)
                .ok_or_else(|| lang.type_one_of(&lang.alternatives(*words))),
        }
    }
}
