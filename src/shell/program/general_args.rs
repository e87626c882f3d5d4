//! The arguments that every command takes.

use std::ffi::OsString;
use std::iter::successors;

use clap::{Arg, ArgAction, ArgMatches, Command};

use crate::shell::console::{flag, number, word};
use crate::shell::text::{Lang, from_word};
use crate::shell::view::View;

const LANGS: [Lang; 2] = [Lang::Es, Lang::En];

fn lang_word(lang: Lang) -> &'static str {
    lang.pick("es", "en")
}

/// `--lang`, found ahead of the parser, whose own help and errors have to be in that language.
pub(super) fn early_lang(args: &[OsString]) -> Option<Lang> {
    // What follows `--` is another program's.
    let ours = args.iter().take_while(|&arg| arg != "--");
    let words: Vec<_> =
        ours.filter_map(|arg| arg.to_str()).flat_map(|arg| arg.splitn(2, '=')).collect();
    let pair = words.windows(2).rfind(|pair| pair[0] == "--lang")?;
    from_word(&LANGS, lang_word, pair[1])
}

/// The help that `args` ask for with a word, as in `ludoteca snakes help`, if they do.
pub(super) fn help_by_word(command: Command, args: &[OsString]) -> Option<clap::Error> {
    let mut args: Vec<_> = args.iter().take_while(|&arg| arg != "--").cloned().collect();
    args.remove(args.iter().rposition(|word| word == "help" || word == "ayuda")?);
    args.push("--help".into());
    command.try_get_matches_from(args).err().filter(|help| !help.use_stderr())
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

/// The view that the command line asks for, if it does.
pub(super) fn chosen_view(matches: &ArgMatches) -> Option<View> {
    let is_given = |name| {
        successors(Some(matches), |matches| matches.subcommand().map(|(_, inner)| inner))
            .any(|matches| matches!(matches.try_get_one(name), Ok(Some(true))))
    };
    let views = [("json", View::Json), ("no-screen", View::Lines), ("screen", View::Screen)];
    views.into_iter().find(|&(name, _)| is_given(name)).map(|(_, view)| view)
}
