//! The kinds of argument that the commands are built from.

use std::ffi::OsString;
use std::fmt::Display;
use std::io;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use clap::{Arg, ArgAction, value_parser};

use crate::console::paths;
use crate::files::{BuiltIn, FileError, Source};
use crate::record::from_word;
use crate::text::Lang;

const LANGS: [Lang; 2] = [Lang::Es, Lang::En];

fn lang_word(lang: Lang) -> &'static str {
    lang.pick("es", "en")
}

/// `--lang`, found ahead of the parser, whose own help and errors have to be in that language.
pub(super) fn early_lang(args: &[OsString]) -> Option<Lang> {
    let words: Vec<_> =
        args.iter().filter_map(|arg| arg.to_str()).flat_map(|arg| arg.splitn(2, '=')).collect();
    let pair = words.windows(2).rfind(|pair| pair[0] == "--lang")?;
    from_word(&LANGS, lang_word, pair[1])
}

/// `ludoteca help snakes` is `ludoteca snakes --help`.
pub(super) fn help_word_as_flag(mut args: Vec<OsString>) -> Vec<OsString> {
    if args.get(1).is_some_and(|word| word == "help" || word == "ayuda") {
        args.remove(1);
        args.push("--help".into());
    }
    args
}

/// What every command takes.
pub(super) fn general(lang: Lang) -> impl Iterator<Item = Arg> {
    [
        word("lang", "es|en", lang.about_lang(), &LANGS, lang_word, lang).global(true),
        number("seed", lang.about_seed(), 0..=u64::MAX, lang).global(true),
        flag("json", lang.about_json()).global(true),
        flag("help", lang.about_help()).short('h').action(ArgAction::Help).global(true),
        flag("version", lang.about_version()).short('V').action(ArgAction::Version),
    ]
    .into_iter()
    .zip(100..)
    .map(move |(arg, order)| arg.help_heading(lang.general_heading()).display_order(order))
}

pub(super) fn flag(name: &'static str, help: String) -> Arg {
    Arg::new(name).long(name).help(help).action(ArgAction::SetTrue)
}

/// An option whose value `parse` reads, or explains what it expected.
pub(super) fn option<T: Clone + Send + Sync + 'static>(
    name: &'static str,
    value_name: &str,
    help: String,
    parse: impl Fn(&str) -> Result<T, String> + Clone + Send + Sync + 'static,
) -> Arg {
    Arg::new(name).long(name).value_name(value_name.to_owned()).help(help).value_parser(parse)
}

pub(super) fn number<N>(
    name: &'static str,
    help: String,
    range: RangeInclusive<N>,
    lang: Lang,
) -> Arg
where
    N: FromStr + PartialOrd + Display + Clone + Send + Sync + 'static,
{
    let parse = move |text: &str| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| lang.type_a_number(range.start(), range.end()))
    };
    option(name, "N", help, parse).allow_negative_numbers(true)
}

/// An option whose value is the word for one of `all`.
pub(super) fn word<T: Copy + Send + Sync>(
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

/// A path, with no flag before it.
pub(super) fn path(name: &'static str, help: String, lang: Lang) -> Arg {
    Arg::new(name).value_name(lang.file_word()).help(help).value_parser(value_parser!(PathBuf))
}

/// A path, `-`, or the name of one of `built_ins`.
pub(super) fn file(name: &'static str, built_ins: &[BuiltIn], lang: Lang) -> Arg {
    let names = lang.alternatives(built_ins.iter().map(|built_in| built_in.name_in(lang)));
    path(name, lang.about_board_file(&names), lang)
}

/// Reads what a [`file`] argument names.
pub(super) fn open(
    path: &Path,
    built_in: fn(&str) -> Option<&'static BuiltIn>,
    lang: Lang,
) -> Result<Source, FileError> {
    if path == Path::new("-") {
        Source::from_reader(&lang.standard_input(), io::stdin())
    } else {
        paths::find(path, built_in)
    }
}
