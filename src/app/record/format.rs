//! The lines of a record: a header that sets the game up, and then one line for each step.

use std::time::Duration;

use super::recordable::Recordable;
use super::setup::{Entrant, Setup};
use crate::app::text::printable;
use crate::engine::{Advice, Step};

/// The first line, up to its version.
pub(super) const SIGNATURE: &str = "ludoteca record ";
/// Version 2 added the lines for a wasted click and for giving up.
pub(super) const VERSION: u64 = 2;
/// The line between the header and the steps.
pub(super) const MOVES: &str = "moves";

/// Ends each step. Without it, a truncated `open 3 12` would be read as `open 3 1`.
const END_OF_STEP: char = ';';
/// Ends the last step of a finished game, so that a list of games need not replay each one.
pub(super) const END_OF_GAME: char = '!';

const WASTED_CLICK: &str = "wasted-click";
const GIVEN_UP: &str = "given-up";

/// One line after the header.
#[derive(Clone)]
pub(crate) struct Entry<Move> {
    pub(crate) kind: EntryKind<Move>,
    /// The time played until then.
    pub(crate) elapsed: Duration,
}

/// What a line after the header stores. The rules of a game see only the steps.
#[derive(Clone)]
pub(crate) enum EntryKind<Move> {
    Step(Step<Move>),
    /// The players left.
    Pause,
    /// A click that changed nothing. It lowers the player's efficiency.
    WastedClick,
    /// The player started a new game in the middle of this one, and so lost it.
    GivenUp,
}

impl<Move> EntryKind<Move> {
    pub(crate) fn is_move(&self) -> bool {
        matches!(self, Self::Step(Step::Move(_)))
    }

    pub(super) fn needs_version_2(&self) -> bool {
        matches!(self, Self::WastedClick | Self::GivenUp)
    }
}

pub(super) fn write_header(game: &str, setup: &Setup) -> String {
    let mut header = format!("{SIGNATURE}{VERSION}\ngame {game}\nseed {}\n", setup.seed().0);
    for entrant in setup.entrants() {
        header += &match entrant {
            Entrant::Person(name) => format!("player {name}\n"),
            Entrant::Computer(name) => format!("computer {name}\n"),
        };
    }
    for (key, value) in &setup.options {
        header += format!("{key} {value}").trim_end();
        header.push('\n');
    }
    header + MOVES + "\n"
}

pub(super) fn write_entry<G: Recordable>(entry: &Entry<G::Move>, ends_game: bool) -> String {
    let text = match &entry.kind {
        EntryKind::Step(Step::Move(mv)) => printable(&G::write_move(mv)),
        EntryKind::Step(Step::Undo) => "undo".to_owned(),
        EntryKind::Step(Step::Advice(Advice::Hint)) => "hint".to_owned(),
        EntryKind::Step(Step::Advice(Advice::Odds)) => "odds".to_owned(),
        EntryKind::Step(Step::Advice(Advice::MustGuess)) => "guess".to_owned(),
        EntryKind::Pause => "pause".to_owned(),
        EntryKind::WastedClick => WASTED_CLICK.to_owned(),
        EntryKind::GivenUp => GIVEN_UP.to_owned(),
    };
    let end_mark = if ends_game { END_OF_GAME } else { END_OF_STEP };
    match entry.elapsed {
        // A move that contains ` @` always gets a time, so the last ` @` always starts the time.
        Duration::ZERO if !text.contains(" @") => format!("{text}{end_mark}\n"),
        time => {
            let seconds = u32::try_from(time.as_secs()).unwrap_or(u32::MAX);
            format!("{text} @{seconds}.{:03}{end_mark}\n", time.subsec_millis())
        }
    }
}

pub(super) fn is_complete_step(line: &str) -> bool {
    line.ends_with([END_OF_STEP, END_OF_GAME])
}

/// Returns whether `line` says that the game was given up.
pub(super) fn is_giving_up(line: &str) -> bool {
    text_and_time(line).is_some_and(|(text, _)| text == GIVEN_UP)
}

pub(super) fn read_entry<G: Recordable>(game: &G, line: &str) -> Option<Entry<G::Move>> {
    let (text, elapsed) = text_and_time(line)?;
    let kind = match text {
        "pause" => EntryKind::Pause,
        "undo" => EntryKind::Step(Step::Undo),
        "hint" => EntryKind::Step(Step::Advice(Advice::Hint)),
        "odds" => EntryKind::Step(Step::Advice(Advice::Odds)),
        "guess" => EntryKind::Step(Step::Advice(Advice::MustGuess)),
        // Version 1 did not reserve the other two words, so a game may use them for its moves.
        _ => match game.read_next_move(text) {
            Some(mv) => EntryKind::Step(Step::Move(mv)),
            None if text == WASTED_CLICK => EntryKind::WastedClick,
            None if text == GIVEN_UP => EntryKind::GivenUp,
            None => return None,
        },
    };
    Some(Entry { kind, elapsed })
}

/// Splits a line such as `undo @2.500;` into its text and its time.
fn text_and_time(line: &str) -> Option<(&str, Duration)> {
    let line = line.strip_suffix([END_OF_STEP, END_OF_GAME])?;
    match line.rsplit_once(" @") {
        Some((text, time)) => Some((text, read_time(time)?)),
        None => Some((line, Duration::ZERO)),
    }
}

fn read_time(text: &str) -> Option<Duration> {
    let (seconds, millis) = text.split_once('.').filter(|(_, millis)| millis.len() == 3)?;
    let seconds = Duration::from_secs(seconds.parse::<u32>().ok()?.into());
    Some(seconds + Duration::from_millis(millis.parse().ok()?))
}
