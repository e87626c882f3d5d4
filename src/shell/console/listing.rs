//! The one implementation of [`Listed`], which serves every game.

use std::marker::PhantomData;

use clap::{ArgMatches, Command};

use super::app::{App, Listed};
use super::failure::Failure;
use super::launcher::Launcher;
use super::outline::Outline;
use super::scores::show_podiums;
use super::subcommand::Subcommand;
use crate::engine::{Game, Leave};
use crate::shell::record::{Journal, Playback, Record, RecordError, Recordable};
use crate::shell::store::Ranking;
use crate::shell::term::Console;
use crate::shell::text::Lang;
use crate::shell::view::{ConsoleGame, Next, Pace, show_all};

/// The game that `L` launches. It holds no value: all that it keeps is the type.
pub(crate) struct Listing<L>(pub(crate) PhantomData<L>);

impl<L: Launcher> Listed for Listing<L> {
    fn id(&self) -> &'static str {
        L::Game::ID
    }

    fn title(&self, lang: Lang) -> String {
        L::Game::title(lang)
    }

    fn timed_levels(&self, lang: Lang) -> Vec<(&'static str, String)> {
        L::Game::timed_levels(lang)
    }

    fn show_ranking(&self, console: &mut Console, ranking: &Ranking) -> Result<(), Leave> {
        show_podiums::<L::Game>(console, ranking)
    }

    fn command(&self, lang: Lang) -> Command {
        let subcommands = L::commands(lang).into_iter().map(|each| each.command);
        Command::new(self.id())
            .about(self.title(lang))
            .subcommand_required(true)
            .subcommands(subcommands)
    }

    fn examples(&self, lang: Lang) -> Vec<String> {
        let line = |each: Subcommand| {
            Some(format!("{} {} {}", self.id(), each.command.get_name(), each.example?))
        };
        L::commands(lang).into_iter().filter_map(line).collect()
    }

    fn run_command(&self, app: &mut App, matches: &ArgMatches) -> Result<(), Failure> {
        Subcommand::run_named(&L::commands(app.lang()), app, matches)
    }

    fn outline(&self, record: &Record, lang: Lang) -> Result<Outline, RecordError> {
        Ok(Outline::of(&Playback::<L::Game>::load(record)?, lang))
    }

    fn resume(
        &self,
        app: &mut App,
        mut journal: Journal,
        record: &Record,
        pace: Pace,
    ) -> Result<(), RecordError> {
        let playback = Playback::<L::Game>::load_to_resume(record)?;
        app.mention_cut(record);
        if playback.session().game().status().is_over() {
            app.say_finished(record.path());
        } else {
            journal.go_to_end()?;
            app.go_on(playback, journal, pace);
        }
        Ok(())
    }

    fn replay(&self, app: &mut App, record: &Record) -> Result<(), RecordError> {
        let playback = Playback::<L::Game>::load(record)?;
        app.mention_cut(record);
        if app.view.take_screen::<L::Game>(&mut app.console).is_some() {
            app.look_back(playback, Next::NotSaid);
        } else {
            // Leaving is one of the ways in which a replay ends.
            let (Ok(()) | Err(Leave)) = show_all(&mut app.console, app.view, playback);
        }
        Ok(())
    }

    fn step_through(&self, app: &mut App, record: &Record) -> Result<(), RecordError> {
        let playback = Playback::<L::Game>::load(record)?;
        app.mention_cut(record);
        app.look_back(playback, Next::NotSaid);
        Ok(())
    }
}
