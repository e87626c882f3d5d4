//! The commands `resume` and `replay`.

use std::path::PathBuf;

use clap::{ArgMatches, Command};

use crate::shell::console::{App, Failure, OrFailure, Subcommand, flag, path, screen_args};
use crate::shell::text::Lang;
use crate::shell::view::Pace;

pub(super) fn records_commands(lang: Lang) -> [Subcommand; 2] {
    let command = |name, about| {
        Command::new(name).about(about).arg(path("from", lang.about_record_file(), lang))
    };
    let resuming = command("resume", lang.about_resume()).arg(flag("auto", lang.about_auto()));
    [
        Subcommand::new(resuming.args(screen_args(lang)), resume),
        Subcommand::new(command("replay", lang.about_replay()).args(screen_args(lang)), replay),
    ]
}

fn named(app: &App, args: &ArgMatches) -> Option<PathBuf> {
    args.get_one::<PathBuf>("from").map(|path| app.locate(path))
}

fn resume(app: &mut App, args: &ArgMatches) -> Result<(), Failure> {
    let lang = app.console.lang;
    let latest =
        || app.saved_games().find(|saved| !saved.looks_finished()).map(|saved| saved.file.path);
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

fn replay(app: &mut App, args: &ArgMatches) -> Result<(), Failure> {
    let lang = app.console.lang;
    let latest = || app.saved_games().next().map(|saved| saved.file.path);
    let path =
        named(app, args).or_else(latest).ok_or_else(|| Failure::Usage(lang.no_game_to_replay()))?;
    app.replay(&path).or_data(lang)
}
