//! The main menu's two lists of recorded games.

use std::path::{Path, PathBuf};

use super::paged_list::choose_from_pages;
use crate::engine::{Leave, MenuEntry, Status};
use crate::shell::console::{App, Outline};
use crate::shell::record::{Archive, ArchivedFile, Entrant, Journal, Record, RecordError};
use crate::shell::text::shown;

/// How many unfinished games are listed for replay among the finished ones. The older ones go
/// last, where they cannot push a win out of sight.
const UNFINISHED_IN_PLACE: usize = 3;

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

/// What was chosen from a list of games.
enum Chosen<'a> {
    Game(&'a Path),
    /// The entry with this index, among those that are no game.
    Other(usize),
}

/// Lists `games`, with `others` numbered after the first `ahead` of them.
fn choose<'a>(
    app: &mut App,
    title: &str,
    games: &'a [ArchivedFile],
    ahead: usize,
    others: &[String],
) -> Result<Chosen<'a>, Leave> {
    let fixed = ahead..ahead + others.len();
    let game = |index: usize| match index {
        _ if index < fixed.start => Some(&games[index]),
        _ if index < fixed.end => None,
        _ => Some(&games[index - others.len()]),
    };
    let label = |app: &App, index| match game(index) {
        Some(file) => describe(app, file),
        None => others[index - ahead].clone(),
    };
    let index = choose_from_pages(app, title, games.len() + others.len(), fixed.clone(), label)?;
    Ok(game(index).map_or_else(|| Chosen::Other(index - ahead), |file| Chosen::Game(&file.path)))
}

fn resume(app: &mut App) -> Result<(), Leave> {
    let lang = app.console.lang;
    let unfinished = app.saved_games().filter(|saved| !saved.looks_finished());
    let games: Vec<_> = unfinished.map(|saved| saved.file).collect();
    let mut others = vec![lang.another_file()];
    if games.is_empty() {
        app.console.say(&lang.no_unfinished_game())?;
    } else {
        others.push(lang.delete_game_entry());
    }
    let path = match choose(app, &lang.resume_entry(), &games, games.len(), &others)? {
        Chosen::Game(path) => path.to_owned(),
        Chosen::Other(0) => ask_file(app)?,
        Chosen::Other(_) => return delete(app, &games),
    };
    let done = app.resume(&path);
    report(app, done)
}

fn delete(app: &mut App, games: &[ArchivedFile]) -> Result<(), Leave> {
    let lang = app.console.lang;
    if let Chosen::Game(path) = choose(app, &lang.delete_game_entry(), games, games.len(), &[])?
        && app.console.confirm(&lang.really_delete(&shown(path)), false)?
    {
        let done = Journal::delete_at(path).map(|()| app.notify(&lang.game_deleted()));
        return report(app, done);
    }
    Ok(())
}

fn replay(app: &mut App) -> Result<(), Leave> {
    let lang = app.console.lang;
    let mut unfinished = 0;
    let (first, abandoned): (Vec<_>, Vec<_>) = app.saved_games().partition(|saved| {
        unfinished += usize::from(!saved.looks_finished());
        saved.looks_finished() || unfinished <= UNFINISHED_IN_PLACE
    });
    let games: Vec<_> = first.into_iter().chain(abandoned).map(|saved| saved.file).collect();
    let path = choose_game(app, &lang.replay_entry(), &games)?;
    let done = app.step_through(&path);
    report(app, done)
}

/// The record of one of `games`, or another file.
pub(crate) fn choose_game(
    app: &mut App,
    title: &str,
    games: &[ArchivedFile],
) -> Result<PathBuf, Leave> {
    // However many games there are, "Another file" is never past number 21.
    let ahead = games.len().min(Archive::KEPT);
    match choose(app, title, games, ahead, &[app.lang().another_file()])? {
        Chosen::Game(path) => Ok(path.to_owned()),
        Chosen::Other(_) => ask_file(app),
    }
}

fn ask_file(app: &mut App) -> Result<PathBuf, Leave> {
    app.console.ask_path(&app.console.lang.ask_file(), "").map(|path| app.locate(&path))
}

fn report(app: &mut App, done: Result<(), RecordError>) -> Result<(), Leave> {
    done.inspect_err(|error| app.complain(error)).map_err(|_| Leave)
}

/// A game's line in a list.
fn describe(app: &App, file: &ArchivedFile) -> String {
    let lang = app.console.lang;
    let name = shown(file.path.file_stem().unwrap_or_default().as_ref());
    let age = lang.ago(file.played.elapsed().unwrap_or_default());
    let summary = Record::open(&file.path).ok().and_then(|record| summary(app, &record));
    format!("{}, {age} ({name})", summary.unwrap_or_else(|| lang.unreadable_record()))
}

fn summary(app: &App, record: &Record) -> Option<String> {
    let lang = app.console.lang;
    let names = record.setup.entrants().iter().map(Entrant::name);
    let mut names: Vec<_> = names.map(ToString::to_string).collect();
    if names.len() > 4 {
        names.splice(3.., [lang.and_others(names.len() - 3)]);
    }
    let title = app.game_of(record).ok()?.title(lang);
    let Outline { status, level, time, is_practice, .. } = app.outline(record).ok()?;
    let result = match (status, record.setup.entrants()) {
        (Status::Won(_), [_]) => lang.listed_as_won(),
        (Status::Won(seat), all) => lang.listed_as_won_by(all.get(seat)?.name()),
        (Status::Lost, _) => lang.listed_as_lost(),
        (Status::Drawn, _) => lang.listed_as_drawn(),
        (Status::Turn(_) | Status::Stalled, _) => lang.listed_as_unfinished(),
    };
    // A game with no clock is measured in steps.
    let has_clock = !time.is_zero() || !app.game_of(record).ok()?.timed_levels(lang).is_empty();
    let length =
        if has_clock { lang.seconds(time) } else { lang.so_many_steps(record.steps().count()) };
    let practice = is_practice.then(|| lang.listed_as_practice());
    let parts = [Some(lang.list(names)), level, practice, Some(result), Some(length)];
    Some(format!("{title}: {}", parts.into_iter().flatten().collect::<Vec<_>>().join(", ")))
}
