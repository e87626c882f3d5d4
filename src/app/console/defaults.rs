//! The default menu and `play` command, which are built from a game's seats and options.

use clap::{ArgMatches, Command};

use super::app::App;
use super::args::option;
use super::item::Item;
use super::roster::Roster;
use super::subcommand::{Failure, OrFailure, Subcommand};
use crate::app::console::term::Group;
use crate::app::console::view::ConsoleGame;
use crate::app::record::{GameOption, Recordable, Setup};
use crate::app::text::Lang;
use crate::engine::Leave;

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
        items.extend([Self::rules::<G>(app), Self::ranking::<G>(app)]);
        items
    }
}

impl Subcommand {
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
}

fn current_value<G: Recordable>(app: &App, option: &GameOption) -> String {
    let changed = app.choices.get(G::ID).and_then(|choices| choices.options.get(option.key));
    changed.unwrap_or(&option.default).clone()
}

fn ask_value<G: Recordable>(app: &mut App, option: &GameOption) -> Result<(), Leave> {
    let lang = app.lang();
    let current = current_value::<G>(app, option);
    let question = format!("{} ({})", option.label, option.values());
    let value = if app.console.is_full_screen() && !option.words().is_empty() {
        let words: Vec<_> = option.words().iter().map(|word| word.to_string()).collect();
        app.console.pick(&option.label, &words, &current, String::clone)?
    } else {
        app.console.ask(&question, &current, |typed| option.parse(typed, lang))?
    };
    app.choices.entry(G::ID).or_default().options.insert(option.key, value);
    Ok(())
}

fn play_from_menu<G: ConsoleGame + Recordable>(app: &mut App) -> Result<(), Leave> {
    let mut roster = app.choices.entry(G::ID).or_default().roster.clone();
    let entrants = roster.ask::<G>(app);
    // The names are kept even if the player left at the next question.
    app.choices.entry(G::ID).or_default().roster = roster;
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
