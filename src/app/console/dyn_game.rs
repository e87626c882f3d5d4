//! Turns a game into a [`DynGame`], so that games of different types fit in one list.

use std::rc::Rc;

use clap::{ArgMatches, Command};

use super::app::{App, DynGame, Outline};
use super::args::Failure;
use super::launcher::Subcommand;
use super::recorder::Saving;
use super::referee::Referee;
use super::scores::show_podiums;
use super::term::Console;
use super::view::{ConsoleGame, Edition, Next, Pace, show_all};
use crate::app::record::{Entrant, Journal, Playback, Record, RecordError, Recordable};
use crate::app::store::Ranking;
use crate::app::text::Lang;
use crate::engine::{Leave, Status, Step};

/// The only implementation of [`DynGame`].
struct GameOf<G> {
    edition: Edition<G>,
    /// Returns the game's commands, in a language.
    commands: Box<dyn Fn(Lang) -> Vec<Subcommand>>,
}

impl App {
    /// Adds `edition` to the games that have commands and records. Adding a game twice does nothing,
    /// but another game with the same id gets a warning.
    pub(crate) fn add_game<G: ConsoleGame + Recordable>(
        &mut self,
        edition: Edition<G>,
        commands: impl Fn(Lang) -> Vec<Subcommand> + 'static,
    ) {
        let game = GameOf { edition, commands: Box::new(commands) };
        let lang = self.lang();
        match self.game(game.id()).map(|known| known.title(lang)) {
            None => self.games.push(Rc::new(game)),
            Some(title) if title == game.title(lang) => {}
            Some(title) => self.console.warn(&lang.id_is_taken(game.id(), &title)),
        }
    }
}

impl<G: ConsoleGame + Recordable> DynGame for GameOf<G> {
    fn id(&self) -> &'static str {
        self.edition.recipe.id
    }

    fn title(&self, lang: Lang) -> String {
        (self.edition.description.title)(lang)
    }

    fn timed_levels(&self, lang: Lang) -> Vec<(&'static str, String)> {
        G::timed_levels(lang)
    }

    fn show_ranking(&self, console: &mut Console, ranking: &Ranking) -> Result<(), Leave> {
        show_podiums(console, ranking, &self.edition)
    }

    fn command(&self, lang: Lang) -> Command {
        let subcommands = (self.commands)(lang).into_iter().map(|subcommand| subcommand.command);
        Command::new(self.id())
            .about(self.title(lang))
            .subcommand_required(true)
            .subcommands(subcommands)
    }

    fn examples(&self, lang: Lang) -> Vec<String> {
        let mut lines = Vec::new();
        for subcommand in (self.commands)(lang) {
            if let Some(arguments) = &subcommand.example {
                lines.push(format!("{} {} {arguments}", self.id(), subcommand.command.get_name()));
            }
        }
        lines
    }

    fn run_command(&self, app: &mut App, matches: &ArgMatches) -> Result<(), Failure> {
        Subcommand::run_named(&(self.commands)(app.lang()), app, matches)
    }

    fn outline(&self, record: &Record, lang: Lang) -> Result<Outline, RecordError> {
        let playback = Playback::load(&self.edition.recipe, record)?;
        let session = playback.session();
        let setup = playback.setup();
        let status = playback.status();
        let winner = match status {
            Status::Won(seat) => setup.entrants().get(seat),
            _ => None,
        };
        let has_left_level = playback.steps().iter().any(|(step, _)| match step {
            Step::Move(mv) => G::leaves_timed_level(setup, mv),
            _ => false,
        });
        let time_counts = !session.was_helped() && !playback.was_resumed() && !has_left_level;
        let timed_win = match (winner, setup.timed_level()) {
            (Some(Entrant::Person(name)), Some(level)) if time_counts => {
                Some((name.clone(), level.to_owned()))
            }
            _ => None,
        };
        Ok(Outline {
            status,
            is_given_up: playback.is_given_up(),
            level: session.game().level_name(setup, lang),
            time: playback.elapsed(),
            is_practice: setup.is_practice(),
            timed_win,
        })
    }

    fn resume(
        &self,
        app: &mut App,
        mut journal: Journal,
        record: &Record,
        pace: Pace,
    ) -> Result<(), RecordError> {
        let playback = Playback::load_to_resume(&self.edition.recipe, record)?;
        app.warn_if_truncated(record);
        if playback.status().is_over() {
            app.say_finished(record.path());
        } else {
            journal.go_to_end()?;
            app.mark_as_latest(&journal);
            let setup = playback.setup().clone();
            let referee = Referee::new(app, &self.edition, &setup, pace, Saving::To(journal));
            let report = referee.resumed().play_from(playback);
            app.after_game(&self.edition, report, pace);
        }
        Ok(())
    }

    fn replay(&self, app: &mut App, record: &Record) -> Result<(), RecordError> {
        let playback = Playback::load(&self.edition.recipe, record)?;
        app.warn_if_truncated(record);
        if app.view.take_screen::<G>(&mut app.console).is_some() {
            app.browse(&self.edition, playback, Next::NotSaid);
        } else {
            // Leaving a replay early is not an error.
            let _ = show_all(&mut app.console, app.view, self.edition.description, playback);
        }
        Ok(())
    }

    fn step_through(&self, app: &mut App, record: &Record) -> Result<(), RecordError> {
        let playback = Playback::load(&self.edition.recipe, record)?;
        app.warn_if_truncated(record);
        app.browse(&self.edition, playback, Next::NotSaid);
        Ok(())
    }
}
