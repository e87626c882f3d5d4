//! Functions that build the kinds of command-line argument that the commands use.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use clap::{Arg, ArgAction, value_parser};

use crate::app::text::{Lang, from_word};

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
