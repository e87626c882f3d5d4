//! The lines of a record: a header that sets the game up, and then one line for each step.

use std::time::Duration;

use super::recordable::Recordable;
use super::setup::{Entrant, Setup};
use crate::engine::{Advice, Step};
use crate::shell::text::printable;

/// The first line, up to its version.
pub(super) const SIGNATURE: &str = "ludoteca record ";
pub(super) const VERSION: u64 = 1;
/// The line between the header and the steps.
pub(super) const MOVES: &str = "moves";

/// Ends each step. Without it, a truncated `open 3 12` would be read as `open 3 1`.
const END_OF_STEP: char = ';';
/// Ends the last step of a finished game, so that a list of games need not replay each one.
pub(super) const END_OF_GAME: char = '!';

/// One line after the header.
#[derive(Clone)]
pub(crate) struct Entry<Move> {
    /// `None` for a `pause` line, which only stores the time at which the players left.
    pub(crate) step: Option<Step<Move>>,
    /// The time played until then.
    pub(crate) elapsed: Duration,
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
    let text = match &entry.step {
        Some(Step::Move(mv)) => printable(&G::write_move(mv)),
        Some(Step::Undo) => "undo".to_owned(),
        Some(Step::Advice(Advice::Hint)) => "hint".to_owned(),
        Some(Step::Advice(Advice::Odds)) => "odds".to_owned(),
        Some(Step::Advice(Advice::MustGuess)) => "guess".to_owned(),
        None => "pause".to_owned(),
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

pub(super) fn read_entry<G: Recordable>(line: &str) -> Option<Entry<G::Move>> {
    let line = line.strip_suffix([END_OF_STEP, END_OF_GAME])?;
    let (text, elapsed) = match line.rsplit_once(" @") {
        Some((text, time)) => (text, read_time(time)?),
        None => (line, Duration::ZERO),
    };
    let step = match text {
        "pause" => None,
        "undo" => Some(Step::Undo),
        "hint" => Some(Step::Advice(Advice::Hint)),
        "odds" => Some(Step::Advice(Advice::Odds)),
        "guess" => Some(Step::Advice(Advice::MustGuess)),
        _ => Some(Step::Move(G::read_move(text)?)),
    };
    Some(Entry { step, elapsed })
}

fn read_time(text: &str) -> Option<Duration> {
    let (seconds, millis) = text.split_once('.').filter(|(_, millis)| millis.len() == 3)?;
    let seconds = Duration::from_secs(seconds.parse::<u32>().ok()?.into());
    Some(seconds + Duration::from_millis(millis.parse().ok()?))
}
