//! The main menu's two lists of recorded games.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::app::console::app::{App, Outline};
use crate::app::record::{Archive, ArchivedFile, Entrant, Journal, Record};
use crate::app::text::{Lang, count, shown};
use crate::engine::{Leave, Status};

/// The entries on a page. They fit in 24 rows, even if some of them are wrapped.
const PAGE: usize = 10;

/// A list does not replay a record that is longer than this, because the player would have to wait.
const MAX_REPLAYED_BYTES: usize = 256 << 10;

/// An entry in a list of games.
#[derive(Clone, Copy)]
enum Row<'a> {
    Game(&'a ArchivedFile),
    /// An entry that is not a game, such as "Another file". The value is an index into `others`.
    Other(usize),
}

/// Shows a menu of `games`, newest first. The `others` are inserted at the index `others_at`.
fn choose<'a>(
    app: &mut App,
    title: &str,
    games: &'a [ArchivedFile],
    others_at: usize,
    others: &[String],
) -> Result<Row<'a>, Leave> {
    // Sort by the age that is shown. Games of the same minute stay in the order of their numbers.
    let now = SystemTime::now();
    let mut games: Vec<_> = games.iter().collect();
    games.sort_by_cached_key(|file| minutes_since_played(file, now));
    let mut rows: Vec<_> = games.into_iter().map(Row::Game).collect();
    rows.splice(others_at..others_at, (0..others.len()).map(Row::Other));
    let label = |app: &App, index: usize| match rows[index] {
        Row::Game(file) => describe(app, file, now),
        Row::Other(other) => others[other].clone(),
    };
    let fixed = others_at..others_at + others.len();
    let index = choose_from_pages(app, title, rows.len(), fixed, label)?;
    Ok(rows[index])
}

/// Shows a menu of `count` entries, and returns the chosen index. The entries in `fixed` are on
/// every page. An entry's number does not depend on the page, and can be typed on any.
///
/// `label` is called only for the visible page, so it may be slow.
pub(super) fn choose_from_pages(
    app: &mut App,
    title: &str,
    count: usize,
    fixed: Range<usize>,
    label: impl Fn(&App, usize) -> String,
) -> Result<usize, Leave> {
    let lang = app.lang();
    let paged: Vec<_> = (0..count).filter(|index| !fixed.contains(index)).collect();
    let pages: Vec<_> = paged.chunks(PAGE).collect();
    if pages.len() <= 1 {
        let labels: Vec<_> = (0..count).map(|index| label(app, index)).collect();
        return app.console.menu(title, &labels, 0);
    }

    let next = count;
    let previous = count + 1;
    let mut page = 0;
    loop {
        let shown = pages[page].iter().copied().chain(fixed.clone());
        let mut entries: Vec<_> = shown.map(|index| (index, label(app, index))).collect();
        entries.extend([(next, lang.next_page()), (previous, lang.previous_page())]);
        let title = lang.page_of(title, page + 1, pages.len());
        // After the first page, Enter turns to the next one.
        let default = if page == 0 { 0 } else { next };
        match app.console.numbered_menu(&title, &entries, default)? {
            chosen if chosen == next => page = (page + 1) % pages.len(),
            chosen if chosen == previous => page = (page + pages.len() - 1) % pages.len(),
            chosen => return Ok(chosen),
        }
    }
}

/// Lists the unfinished games, to continue or delete one.
pub(super) fn resume(app: &mut App) -> Result<(), Leave> {
    let lang = app.lang();
    let unfinished = app.saved_games().filter(|saved| !saved.looks_finished());
    let games: Vec<_> = unfinished.map(|saved| saved.file).collect();
    let mut others = vec![lang.another_file()];
    if games.is_empty() {
        app.console.say(&lang.no_unfinished_game())?;
    } else {
        others.push(lang.delete_game_entry());
    }
    let path = match choose(app, &lang.resume_entry(), &games, games.len(), &others)? {
        Row::Game(file) => file.path.clone(),
        Row::Other(0) => ask_file(app)?,
        Row::Other(_) => return delete(app, &games),
    };
    if let Err(error) = app.resume(&path) {
        app.warn(&error);
    }
    Ok(())
}

fn delete(app: &mut App, games: &[ArchivedFile]) -> Result<(), Leave> {
    let lang = app.lang();
    if let Row::Game(file) = choose(app, &lang.delete_game_entry(), games, games.len(), &[])?
        && app.console.confirm(&lang.really_delete(&shown(&file.path)), false)?
    {
        match Journal::delete_at(&file.path) {
            Ok(()) => app.notify(&lang.game_deleted()),
            Err(error) => app.warn(&error),
        }
    }
    Ok(())
}

/// Lists the recent games, to step through one.
pub(super) fn replay(app: &mut App) -> Result<(), Leave> {
    let games: Vec<_> = app.saved_games().map(|saved| saved.file).collect();
    let path = choose_game(app, &app.lang().replay_entry(), &games)?;
    if let Err(error) = app.step_through(&path) {
        app.warn(&error);
    }
    Ok(())
}

/// Asks the user to choose one of `games` or another file, and returns its path.
pub(crate) fn choose_game(
    app: &mut App,
    title: &str,
    games: &[ArchivedFile],
) -> Result<PathBuf, Leave> {
    // However many games there are, "Another file" is never past number 21.
    let others_at = games.len().min(Archive::KEPT);
    match choose(app, title, games, others_at, &[app.lang().another_file()])? {
        Row::Game(file) => Ok(file.path.clone()),
        Row::Other(_) => ask_file(app),
    }
}

fn ask_file(app: &mut App) -> Result<PathBuf, Leave> {
    let path = app.console.ask_path(&app.lang().ask_file(), "")?;
    Ok(app.locate(&path))
}

fn minutes_since_played(file: &ArchivedFile, now: SystemTime) -> u64 {
    now.duration_since(file.played).unwrap_or_default().as_secs() / 60
}

/// Returns a game's label in a list.
fn describe(app: &App, file: &ArchivedFile, now: SystemTime) -> String {
    let lang = app.lang();
    let name = shown(file.path.file_stem().unwrap_or_default().as_ref());
    let age = time_ago(minutes_since_played(file, now), lang);
    let summary = summary(app, &file.path).unwrap_or_else(|| lang.unreadable_record());
    format!("{summary}, {age} ({name})")
}

/// Returns the title, players, level, result and length of a game, or `None` if it cannot be read.
fn summary(app: &App, path: &Path) -> Option<String> {
    let lang = app.lang();
    let record = Record::open(path).ok()?;
    let game = app.game_of(&record).ok()?;
    let entrants = record.setup.entrants();

    let mut names: Vec<_> = entrants.iter().map(|entrant| entrant.name().to_string()).collect();
    if names.len() > 4 {
        names.truncate(3);
        names.push(lang.and_others(entrants.len() - 3));
    }
    let mut parts = vec![lang.list(names)];
    if record.text().len() <= MAX_REPLAYED_BYTES {
        parts.extend(level_and_result(game.outline(&record, lang).ok()?, entrants, lang)?);
    }
    let time = record.time_played();
    let has_clock = !time.is_zero() || !game.timed_levels(lang).is_empty();
    if has_clock {
        parts.push(lang.seconds(time));
    } else {
        let steps = record.steps().count();
        parts.push(count(steps, lang.pick("paso", "step"), lang.pick("pasos", "steps")));
    }
    Some(format!("{}: {}", game.title(lang), parts.join(", ")))
}

fn level_and_result(outline: Outline, entrants: &[Entrant], lang: Lang) -> Option<Vec<String>> {
    let mut parts = Vec::new();
    if let Some(level) = outline.level {
        parts.push(level);
    }
    if outline.is_practice {
        parts.push(lang.pick("práctica", "practice").to_owned());
    }
    parts.push(match outline.status {
        Status::Won(_) if entrants.len() == 1 => lang.pick("ganada", "won").to_owned(),
        Status::Won(seat) => {
            let name = entrants.get(seat)?.name();
            lang.pick(format!("ganó {name}"), format!("{name} won"))
        }
        Status::Lost if outline.is_given_up => lang.pick("abandonada", "given up").to_owned(),
        Status::Lost => lang.pick("perdida", "lost").to_owned(),
        Status::Drawn => lang.pick("empate", "a draw").to_owned(),
        Status::Turn(_) | Status::Stalled => lang.pick("sin terminar", "unfinished").to_owned(),
    });
    Some(parts)
}

/// Returns a phrase such as "5 min ago". Unlike a date, it needs no time zone.
fn time_ago(minutes: u64, lang: Lang) -> String {
    let hours = minutes / 60;
    let amount = if minutes == 0 {
        lang.pick("un momento", "a moment").to_owned()
    } else if hours == 0 {
        format!("{minutes} min")
    } else if hours < 48 {
        format!("{hours} h")
    } else {
        format!("{} {}", hours / 24, lang.pick("días", "days"))
    };
    lang.pick(format!("hace {amount}"), format!("{amount} ago"))
}
