//! `ludoteca resume` and `ludoteca replay`, and the `--record` of `play`.

use std::path::PathBuf;

use clap::{Arg, ArgMatches, Command};

use super::args::{flag, path};
use super::{Blame, Failure};
use crate::console::{App, Pace};
use crate::record::Journal;
use crate::text::Lang;

pub(super) fn commands(lang: Lang) -> [Command; 2] {
    let record = || path("from", lang.about_record_file(), lang);
    [
        Command::new("resume")
            .about(lang.about_resume())
            .args([record(), flag("auto", lang.about_auto())]),
        Command::new("replay").about(lang.about_replay()).arg(record()),
    ]
}

/// What `play` takes in every game.
pub(super) fn play_args(lang: Lang) -> [Arg; 1] {
    [path("record", lang.about_record(), lang).long("record")]
}

/// Runs a game's `command`, with the file that its `--record` names ready for the game.
pub(super) fn recording(
    app: &mut App,
    matches: &ArgMatches,
    command: fn(&mut App, &ArgMatches) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let chosen =
        matches.subcommand_matches("play").and_then(|play| play.get_one::<PathBuf>("record"));
    app.chosen_record =
        chosen.map(|path| Journal::create(path)).transpose().or_data(app.console.lang)?;
    let outcome = command(app, matches);
    // Where no game began, the empty file would be in the way of the next try.
    if let Some(unused) = app.chosen_record.take() {
        let _ = unused.delete();
    }
    outcome
}

fn named(app: &App, args: &ArgMatches) -> Option<PathBuf> {
    args.get_one::<PathBuf>("from").map(|path| app.locate(path))
}

pub(super) fn resume(app: &mut App, args: &ArgMatches) -> Result<(), Failure> {
    let lang = app.console.lang;
    let latest =
        || app.saved_games().find(|saved| !saved.looks_finished()).map(|saved| saved.filed.path);
    let Some(path) = named(app, args).or_else(latest) else {
        let all_finished = app.saved_games().next().is_some();
        app.notify(&if all_finished {
            lang.every_game_is_finished()
        } else {
            lang.no_unfinished_game()
        });
        return Ok(());
    };
    app.resume_at(&path, if args.get_flag("auto") { Pace::Auto } else { Pace::Wait }).or_data(lang)
}

pub(super) fn replay(app: &mut App, args: &ArgMatches) -> Result<(), Failure> {
    let lang = app.console.lang;
    let latest = || app.saved_games().next().map(|saved| saved.filed.path);
    let path =
        named(app, args).or_else(latest).ok_or_else(|| Failure::Usage(lang.no_game_to_replay()))?;
    app.replay(&path).or_data(lang)
}
