//! A setting that is chosen before a game, and saved in its record.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::app::text::{Lang, from_word, messages};

/// One of a game's [options](super::Recordable::options).
///
/// The `key` is the name of the command-line flag and of the line in the record. It must be one
/// word, and must never change. Do not use a word that every game already uses, such as `seed`,
/// `player`, `bots` or `record`.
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
    /// Creates an option whose value is a whole number in `range`. Menus show it as `label`.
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

    /// Creates an option whose value is one of `words`. The first word is the default.
    pub fn word(key: &'static str, label: &str, words: &'static [&'static str]) -> Self {
        let default = words.first().copied().unwrap_or_default().into();
        Self { key, label: label.into(), default, allowed: Allowed::Words(words) }
    }

    /// Returns the allowed values, such as `4-12` or `slow|fast`.
    pub(crate) fn values(&self) -> String {
        match &self.allowed {
            Allowed::Numbers(range) => format!("{}-{}", range.start(), range.end()),
            Allowed::Words(words) => words.join("|"),
        }
    }

    /// Returns the allowed words. There are none if the value is a number.
    pub(crate) fn words(&self) -> &'static [&'static str] {
        match self.allowed {
            Allowed::Numbers(_) => &[],
            Allowed::Words(words) => words,
        }
    }

    /// Returns `typed` as it is written in a record, or a message that says what was expected.
    pub(crate) fn parse(&self, typed: &str, lang: Lang) -> Result<String, String> {
        match &self.allowed {
            Allowed::Numbers(range) => match typed.parse::<usize>() {
                Ok(number) if range.contains(&number) => Ok(number.to_string()),
                _ => Err(lang.type_a_number(range.start(), range.end())),
            },
            Allowed::Words(words) => from_word(words, |word| word, typed)
                .map(String::from)
                .ok_or_else(|| lang.type_one_of(&lang.alternatives(*words))),
        }
    }
}

messages! {
    type_a_number(low: &dyn Display, high: &dyn Display) {
        es: "Escribe un número entero del {low} al {high}.",
        en: "Type a whole number from {low} to {high}.",
    }
    type_one_of(words: &dyn Display) { es: "Escribe {words}.", en: "Type {words}.", }
}
