//! How a game is started: from its own menu, and from its own commands. The defaults of both are
//! built from the game's seats and options.

use std::marker::PhantomData;
use std::path::PathBuf;

use clap::{ArgMatches, Command};

use super::app::App;
use super::args::{Failure, OrFailure, option, path, screen_args};
use super::item::Item;
use super::roster::Roster;
use super::term::Group;
use super::view::{ConsoleGame, Edition};
use crate::app::record::{GameOption, Journal, Recordable, Setup};
use crate::app::text::Lang;
use crate::engine::Leave;

/// The menu and the commands of one game. Pass it to [`register_with`](crate::GameMenu::register_with).
///
/// A launcher lives as long as the main menu, so its fields can store the player's choices.
///
/// ```
/// use ludoteca::clap::Command;
/// use ludoteca::console::{App, Item, Launcher, Subcommand};
/// use ludoteca::{Lang, mines::Minesweeper};
///
/// /// Counts how often it has been asked for a tip.
/// struct Tips(usize);
///
/// impl Launcher for Tips {
///     type Game = Minesweeper;
///
///     fn menu(&self, _app: &App) -> Vec<Item<Self>> {
///         vec![Item::new(format!("A tip ({} so far)", self.0), |tips: &mut Self, app| {
///             tips.0 += 1;
///             app.console().say("Begin in a corner.")
///         })]
///     }
///
///     fn commands(_lang: Lang) -> Vec<Subcommand> {
///         vec![Subcommand::new(Command::new("tip"), |app, _args| {
///             Ok(app.console().say("Begin in a corner.")?)
///         })]
///     }
/// }
/// ```
pub trait Launcher: Sized + 'static {
    /// The game that this launcher starts.
    type Game: ConsoleGame + Recordable;

    /// Returns the entries of the game's menu. The default is [`Item::usual`].
    ///
    /// This method is called each time the menu is shown, so a label can include a setting.
    fn menu(&self, app: &App) -> Vec<Item<Self>> {
        Item::usual::<Self::Game>(app)
    }

    /// Returns the commands that can follow the game's id on the command line. The default is
    /// [`Subcommand::play`] alone.
    fn commands(lang: Lang) -> Vec<Subcommand> {
        vec![Subcommand::play::<Self::Game>(lang)]
    }
}

/// The launcher of a game that has no custom one.
pub(super) struct DefaultLauncher<G>(pub(super) PhantomData<G>);

impl<G: ConsoleGame + Recordable> Launcher for DefaultLauncher<G> {
    type Game = G;
}

type Run = Box<dyn Fn(&mut App, &ArgMatches) -> Result<(), Failure>>;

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
    pub fn new(
        command: Command,
        run: impl Fn(&mut App, &ArgMatches) -> Result<(), Failure> + 'static,
    ) -> Self {
        Self { command, example: None, run: Box::new(run), starts_a_game: false }
    }

    /// Returns the default `play` command of `G`. It accepts `--players`, `--bots` and a flag for
    /// each [option](Recordable::options).
    pub fn play<G: ConsoleGame + Recordable>(lang: Lang) -> Self {
        let flags = G::options(lang).into_iter().map(|game_option| {
            let help = lang.about_option(&game_option.label, &game_option.default);
            option(game_option.key, &game_option.values(), help, move |typed| {
                game_option.parse(typed, lang)
            })
        });
        let play = Command::new("play").about(lang.about_play()).args(Roster::args::<G>(lang));
        Self::new(play.args(flags), play_from_arguments::<G>).that_starts_a_game(lang)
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

impl<Menu> Item<Menu> {
    /// Returns the default menu of `G`: "Play", an entry for each [option](Recordable::options), the
    /// rules and the ranking.
    pub fn usual<G: ConsoleGame + Recordable>(app: &App) -> Vec<Self> {
        let play = Self::new(app.lang().play_entry(), |_, app| play_from_menu::<G>(app));
        let mut items = vec![play.under(Group::Play)];
        for option in G::options(app.lang()) {
            let label = format!("{}: {}", option.label, current_value::<G>(app, &option));
            let item = Self::new(label, move |_, app| ask_value::<G>(app, &option));
            items.push(item.under(Group::Settings));
        }
        let edition = Edition::<G>::default();
        items.extend([Self::rules(app, edition.description), Self::ranking(app, edition)]);
        items
    }
}

fn current_value<G: Recordable>(app: &App, option: &GameOption) -> String {
    let changed = app.choices.get(G::ID).and_then(|choices| choices.options.get(option.key));
    changed.unwrap_or(&option.default).clone()
}

fn ask_value<G: Recordable>(app: &mut App, option: &GameOption) -> Result<(), Leave> {
    let lang = app.lang();
    let current = current_value::<G>(app, option);
    let question = format!("{} ({})", option.label, option.values());
    let value = app.console.ask(&question, &current, |typed| option.parse(typed, lang))?;
    app.choices.entry(G::ID).or_default().options.insert(option.key, value);
    Ok(())
}

fn play_from_menu<G: ConsoleGame + Recordable>(app: &mut App) -> Result<(), Leave> {
    let choices = app.choices.entry(G::ID).or_default();
    let mut roster = Roster { people: choices.people.clone(), bots: choices.bots };
    let entrants = roster.ask::<G>(app, G::ID);
    // The names are kept even if the player left at the next question.
    let choices = app.choices.entry(G::ID).or_default();
    choices.people = roster.people;
    choices.bots = roster.bots;
    let entrants = entrants?;
    app.with_rematches(|app| {
        let mut setup = Setup::new(app.next_seed(), entrants.clone());
        for option in G::options(app.lang()) {
            setup = setup.with(option.key, current_value::<G>(app, &option));
        }
        app.start::<G>(&setup)
    })
}

fn play_from_arguments<G: ConsoleGame + Recordable>(
    app: &mut App,
    args: &ArgMatches,
) -> Result<(), Failure> {
    let lang = app.lang();
    let mut setup = Setup::new(app.next_seed(), Roster::from_args::<G>(args, lang).entrants());
    for option in G::options(lang) {
        setup = setup.with(option.key, args.get_one(option.key).unwrap_or(&option.default));
    }
    app.start::<G>(&setup).or_usage(lang)?;
    Ok(())
}
