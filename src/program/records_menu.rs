//! The main menu's two lists of recorded games.

use std::path::PathBuf;

use crate::console::{App, Saved};
use crate::engine::{Leave, MenuEntry};
use crate::record::{Archive, Entrant, Journal, RecordError};
use crate::text::shown;

/// Lists the unfinished games, to go on with one or delete it.
pub(super) struct Resume;

impl MenuEntry<App> for Resume {
    fn label(&self, app: &App) -> String {
        app.console.lang.resume_entry()
    }

    fn start(&mut self, app: &mut App) -> Result<(), Leave> {
        let _ = resume(app);
        app.console.still_there()
    }
}

/// Lists the recent games, to step through one.
pub(super) struct Replay;

impl MenuEntry<App> for Replay {
    fn label(&self, app: &App) -> String {
        app.console.lang.replay_entry()
    }

    fn start(&mut self, app: &mut App) -> Result<(), Leave> {
        let _ = replay(app);
        app.console.still_there()
    }
}

fn resume(app: &mut App) -> Result<(), Leave> {
    let lang = app.console.lang;
    let games = list(app, app.saved_games().filter(|saved| !saved.looks_finished()));
    let (labels, paths): (Vec<_>, Vec<_>) = games.into_iter().unzip();
    let mut entries = [labels.clone(), vec![lang.another_file()]].concat();
    if paths.is_empty() {
        app.console.say(&lang.no_unfinished_game())?;
    } else {
        entries.push(lang.delete_game_entry());
    }

    let chosen = app.console.menu(&lang.resume_entry(), &entries, 0)?;
    let done = if chosen > paths.len() {
        let path = &paths[app.console.menu(&lang.delete_game_entry(), &labels, 0)?];
        if !app.console.confirm(&lang.really_delete(&shown(path)), false)? {
            return Ok(());
        }
        Journal::lock_to_delete(path)
            .and_then(Journal::delete)
            .map(|()| app.notify(&lang.game_deleted()))
    } else {
        let path = listed_or_asked(app, paths.get(chosen))?;
        app.resume(&path)
    };
    report(app, done)
}

fn replay(app: &mut App) -> Result<(), Leave> {
    let lang = app.console.lang;
    let (mut labels, paths): (Vec<_>, Vec<_>) =
        list(app, app.saved_games().take(Archive::KEPT)).into_iter().unzip();
    labels.push(lang.another_file());
    let chosen = app.console.menu(&lang.replay_entry(), &labels, 0)?;
    let path = listed_or_asked(app, paths.get(chosen))?;
    let done = app.step_through(&path);
    report(app, done)
}

fn listed_or_asked(app: &mut App, listed: Option<&PathBuf>) -> Result<PathBuf, Leave> {
    match listed {
        Some(path) => Ok(path.clone()),
        None => {
            app.console.ask_path(&app.console.lang.ask_file(), "").map(|path| app.locate(&path))
        }
    }
}

fn report(app: &mut App, done: Result<(), RecordError>) -> Result<(), Leave> {
    done.inspect_err(|error| app.complain(error)).map_err(|_| Leave)
}

/// A menu line for each game, with its path.
fn list(app: &App, games: impl Iterator<Item = Saved>) -> Vec<(String, PathBuf)> {
    let lang = app.console.lang;
    let line = |saved: Saved| {
        let name = shown(saved.file.path.file_stem().unwrap_or_default().as_ref());
        let age = lang.ago(saved.file.played.elapsed().unwrap_or_default());
        let summary = saved.record.as_ref().and_then(|record| {
            let mut names: Vec<_> = record
                .setup
                .entrants()
                .iter()
                .map(Entrant::name)
                .map(ToString::to_string)
                .collect();
            if names.len() > 4 {
                names.splice(3.., [lang.and_others(names.len() - 3)]);
            }
            let title = app.game_of(record).ok()?.title(lang);
            Some(lang.game_summary(&title, &lang.list(names), record.steps().count()))
        });
        let summary = summary.unwrap_or_else(|| lang.unreadable_record());
        (format!("{summary}, {age} ({name})"), saved.file.path)
    };
    games.map(line).collect()
}
