//! What every command is made of: the kinds of argument, and the ways in which it can fail.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use clap::{Arg, ArgAction, value_parser};

use crate::app::text::{Lang, Localized, from_word};
use crate::engine::Leave;

/// Returns an option that takes no value.
pub(crate) fn flag(name: &'static str, help: String) -> Arg {
    Arg::new(name).long(name).help(help).action(ArgAction::SetTrue)
}

/// Returns an option with a value. `parse` returns that value, or says what it expected.
pub(crate) fn option<T: Clone + Send + Sync + 'static>(
    name: &'static str,
    value_name: &str,
    help: String,
    parse: impl Fn(&str) -> Result<T, String> + Clone + Send + Sync + 'static,
) -> Arg {
    Arg::new(name).long(name).value_name(value_name.to_owned()).help(help).value_parser(parse)
}

/// Returns an option whose value is a number in `range`.
pub(crate) fn number<N>(
    name: &'static str,
    help: String,
    range: RangeInclusive<N>,
    lang: Lang,
) -> Arg
where
    N: FromStr + PartialOrd + Display + Clone + Send + Sync + 'static,
{
    let parse = move |text: &str| match text.parse::<N>() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(lang.type_a_number(range.start(), range.end())),
    };
    option(name, "N", help, parse).allow_negative_numbers(true)
}

/// Returns an option whose value is one of `all`. The callback `word` spells each of them.
pub(crate) fn word<T: Copy + Send + Sync>(
    name: &'static str,
    value_name: &str,
    help: String,
    all: &'static [T],
    word: fn(T) -> &'static str,
    lang: Lang,
) -> Arg {
    option(name, value_name, help, move |text| {
        let expected = || lang.type_one_of(&lang.alternatives(all.iter().map(|&item| word(item))));
        from_word(all, word, text).ok_or_else(expected)
    })
}

/// Returns a positional argument that is a path.
pub(crate) fn path(name: &'static str, help: String, lang: Lang) -> Arg {
    Arg::new(name).value_name(lang.file_word()).help(help).value_parser(value_parser!(PathBuf))
}

/// Returns `--screen` and `--no-screen`.
pub(crate) fn screen_args(lang: Lang) -> [Arg; 2] {
    [
        flag("screen", lang.about_screen()).conflicts_with("json"),
        flag("no-screen", lang.about_no_screen()).conflicts_with("screen"),
    ]
}

/// The error of a command. The program prints its text after `error:`, and then exits.
#[derive(Debug)]
#[non_exhaustive]
pub enum Failure {
    /// The arguments are not valid. The exit status is 2.
    Usage(String),
    /// A file or some stored data is not valid. The exit status is 1.
    Data(String),
    /// The user left, or the output was closed. Nothing is printed, and the exit status is 0.
    Left,
    /// The command has already printed the problem. The exit status is 1.
    Reported,
}

impl From<Leave> for Failure {
    fn from(_: Leave) -> Self {
        Self::Left
    }
}

/// Converts an error into a [`Failure`], in the user's language.
pub(crate) trait OrFailure<T> {
    fn or_usage(self, lang: Lang) -> Result<T, Failure>;
    fn or_data(self, lang: Lang) -> Result<T, Failure>;
}

impl<T, E: Localized> OrFailure<T> for Result<T, E> {
    fn or_usage(self, lang: Lang) -> Result<T, Failure> {
        self.map_err(|error| Failure::Usage(error.text(lang)))
    }

    fn or_data(self, lang: Lang) -> Result<T, Failure> {
        self.map_err(|error| Failure::Data(error.text(lang)))
    }
}
