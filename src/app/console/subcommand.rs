//! A command, the function that runs it, and the ways in which it can fail.

use std::path::PathBuf;

use clap::{ArgMatches, Command};

use super::app::App;
use super::args::{path, screen_args};
use crate::app::record::Journal;
use crate::app::text::{Lang, Localized};
use crate::engine::Leave;

type Run = fn(&mut App, &ArgMatches) -> Result<(), Failure>;

/// One of a game's commands, such as the `play` of `ludoteca connect-four play`.
///
/// Every subcommand also accepts `--lang`, `--seed`, `--json` and `--help`.
pub struct Subcommand {
    pub(crate) command: Command,
    pub(super) example: Option<String>,
    run: Run,
    starts_a_game: bool,
}

impl Subcommand {
    /// Creates a subcommand with the name and arguments of `command`. The callback `run` runs it.
    pub fn new(command: Command, run: fn(&mut App, &ArgMatches) -> Result<(), Failure>) -> Self {
        Self { command, example: None, run, starts_a_game: false }
    }

    /// Adds `--record`, `--screen` and `--no-screen`. Use it if the command calls [`App::start`].
    pub fn that_starts_a_game(self, lang: Lang) -> Self {
        let record = path("record", lang.about_record(), lang).long("record");
        Self {
            command: self.command.arg(record).args(screen_args(lang)),
            starts_a_game: true,
            ..self
        }
    }

    /// Adds an example to the program's help: this command, followed by `arguments`.
    pub fn with_example(self, arguments: impl Into<String>) -> Self {
        Self { example: Some(arguments.into()), ..self }
    }

    /// Runs the subcommand that `matches` names.
    pub(crate) fn run_named(
        subcommands: &[Self],
        app: &mut App,
        matches: &ArgMatches,
    ) -> Result<(), Failure> {
        let lang = app.lang();
        let not_understood = || Failure::Usage(lang.arguments_not_understood());
        let (name, args) = matches.subcommand().ok_or_else(not_understood)?;
        let found = subcommands.iter().find(|subcommand| subcommand.command.get_name() == name);
        let subcommand = found.ok_or_else(not_understood)?;
        if subcommand.starts_a_game
            && let Some(path) = args.get_one::<PathBuf>("record")
        {
            app.chosen_record = Some(Journal::create(path).or_data(lang)?);
        }
        let result = (subcommand.run)(app, args);
        // If no game started, delete the empty file, or the next try would find that it exists.
        if let Some(unused) = app.chosen_record.take()
            && let Err(error) = unused.delete()
        {
            app.warn(&error);
        }
        result
    }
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
