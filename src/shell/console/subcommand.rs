//! A command, with the function that carries it out.

use std::path::PathBuf;

use clap::{ArgMatches, Command};

use super::app::App;
use super::args::{path, screen_args};
use super::failure::{Failure, OrFailure};
use crate::shell::record::Journal;
use crate::shell::text::Lang;

type Run = fn(&mut App, &ArgMatches) -> Result<(), Failure>;

/// One of a game's commands, such as the `play` of `ludoteca connect-four play`.
///
/// `--lang`, `--seed`, `--json` and `--help` are added to each.
pub struct Subcommand {
    pub(crate) command: Command,
    pub(super) example: Option<String>,
    run: Run,
    starts_a_game: bool,
}

impl Subcommand {
    /// The name and the arguments of `command`, which `run` carries out.
    pub fn new(command: Command, run: fn(&mut App, &ArgMatches) -> Result<(), Failure>) -> Self {
        Self { command, example: None, run, starts_a_game: false }
    }

    /// For a command that calls [`App::start`]: adds `--record`, `--screen` and `--no-screen`.
    pub fn that_starts_a_game(self, lang: Lang) -> Self {
        let record = path("record", lang.about_record(), lang).long("record");
        Self {
            command: self.command.arg(record).args(screen_args(lang)),
            starts_a_game: true,
            ..self
        }
    }

    /// Shows the command with these `arguments` among the examples in the program's help.
    pub fn with_example(self, arguments: impl Into<String>) -> Self {
        Self { example: Some(arguments.into()), ..self }
    }

    /// Runs the one of `all` that `matches` names.
    pub(crate) fn run_named(
        all: &[Self],
        app: &mut App,
        matches: &ArgMatches,
    ) -> Result<(), Failure> {
        let named = matches.subcommand().and_then(|(name, args)| {
            Some((all.iter().find(|each| each.command.get_name() == name)?, args))
        });
        let (named, args) =
            named.ok_or_else(|| Failure::Usage(app.lang().arguments_not_understood()))?;
        if named.starts_a_game
            && let Some(path) = args.get_one::<PathBuf>("record")
        {
            app.chosen_record = Some(Journal::create(path).or_data(app.lang())?);
        }
        let outcome = (named.run)(app, args);
        // Where no game began, the empty file would be in the way of the next try.
        if let Some(Err(error)) = app.chosen_record.take().map(Journal::delete) {
            app.complain(&error);
        }
        outcome
    }
}
