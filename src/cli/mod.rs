//! The command line: `ludoteca`, and the commands after it.

mod args;
mod mines;
mod records;
mod scores;
mod screen;
mod snakes;
mod usage;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{ArgMatches, Command};

use crate::console::{App, View};
use crate::engine::{GameMenu, Leave, Seed};
use crate::text::{Lang, Localized};

/// Why a command stopped short.
enum Failure {
    /// The arguments ask for something impossible.
    Usage(String),
    /// A file, or something stored, is at fault.
    Data(String),
    /// Nobody is reading any more, which is nobody's fault.
    Left,
}

impl From<Leave> for Failure {
    fn from(_: Leave) -> Self {
        Self::Left
    }
}

/// Turns an error into a [`Failure`], in the user's language.
trait Blame<T> {
    fn or_usage(self, lang: Lang) -> Result<T, Failure>;
    fn or_data(self, lang: Lang) -> Result<T, Failure>;
}

impl<T, E: Localized> Blame<T> for Result<T, E> {
    fn or_usage(self, lang: Lang) -> Result<T, Failure> {
        self.map_err(|error| Failure::Usage(error.text(lang)))
    }

    fn or_data(self, lang: Lang) -> Result<T, Failure> {
        self.map_err(|error| Failure::Data(error.text(lang)))
    }
}

/// Runs the `ludoteca` program with `args`, the first of which is its own name.
///
/// The status is 0 for a win, a loss or leaving, 1 for a bad file or data, and 2 for bad usage.
pub fn run(args: impl IntoIterator<Item = OsString>) -> ExitCode {
    let args = args::help_word_as_flag(args.into_iter().collect());
    let mut app = App::from_env();
    app.console.lang = args::early_lang(&args).unwrap_or(app.console.lang);
    let lang = app.console.lang;

    let outcome = match command(lang).try_get_matches_from(args) {
        Ok(matches) => {
            if let Some(&seed) = matches.get_one("seed") {
                app = app.seeded(Seed(seed));
            }
            app.view = screen::chosen_view(&matches).unwrap_or(app.view);
            if app.view != View::Json && matches.subcommand().is_none() {
                GameMenu::standard(app).run();
                return ExitCode::SUCCESS;
            }
            dispatch(&mut app, &matches)
        }
        Err(error) if error.use_stderr() => Err(Failure::Usage(usage::explain(&error, lang))),
        Err(help) => usage::show_help(&mut app.console, &help).map_err(Failure::from),
    };
    exit_status(&mut app, outcome)
}

fn command(lang: Lang) -> Command {
    let with_records = |game: Command| {
        game.mut_subcommands(|command| match command.get_name() {
            "play" => command.args(records::play_args(lang)).args(screen::args(lang)),
            _ => command,
        })
    };
    let root = Command::new("ludoteca")
        .bin_name("ludoteca")
        .version(env!("CARGO_PKG_VERSION"))
        .about(lang.about_ludoteca())
        .after_help(lang.help_examples())
        .subcommand(with_records(snakes::command(lang)))
        .subcommand(with_records(mines::command(lang)))
        .subcommand(scores::command(lang))
        .subcommands(records::commands(lang).map(|command| command.args(screen::args(lang))))
        .args(screen::args(lang));
    usage::localize(root, lang).args(args::general(lang))
}

fn dispatch(app: &mut App, matches: &ArgMatches) -> Result<(), Failure> {
    match matches.subcommand() {
        Some(("snakes", matches)) => records::recording(app, matches, snakes::run),
        Some(("mines", matches)) => records::recording(app, matches, mines::run),
        Some(("resume", args)) => records::resume(app, args),
        Some(("replay", args)) => records::replay(app, args),
        Some(("scores", _)) => scores::run(app),
        _ => Err(Failure::Usage(app.console.lang.json_needs_a_command())),
    }
}

fn exit_status(app: &mut App, outcome: Result<(), Failure>) -> ExitCode {
    let lang = app.console.lang;
    let (status, message) = match (outcome, app.console.output_failure()) {
        (Err(Failure::Usage(cause)), _) => (2, format!("{cause}\n{}", lang.see_help())),
        (Err(Failure::Data(cause)), _) => (1, cause),
        (_, Some(error)) => (1, lang.output_failed(&error.text(lang))),
        (Ok(()) | Err(Failure::Left), None) => return ExitCode::SUCCESS,
    };
    app.console.warn(&format!("error: {message}"));
    ExitCode::from(status)
}
