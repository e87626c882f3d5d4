//! The lines of a record: a head that sets the game up, and then a step a line.

use std::time::Duration;

use super::recordable::Recordable;
use super::setup::{Entrant, Setup};
use crate::engine::{Advice, Step};
use crate::shell::text::printable;

/// The first line, up to its version.
pub(super) const SIGNATURE: &str = "ludoteca record ";
pub(super) const VERSION: u64 = 1;
/// The line between the head and the steps.
pub(super) const MOVES: &str = "moves";

/// Closes each step. Without it, `open 3 12` cut short would pass for `open 3 1`.
const GOES_ON: char = ';';
/// Closes the step that ends the game, so that a list of games need not replay each one.
pub(super) const ENDS: char = '!';

const ADVICE: [(Advice, &str); 3] =
    [(Advice::Hint, "hint"), (Advice::Odds, "odds"), (Advice::MustGuess, "guess")];

/// One line after the head.
#[derive(Clone)]
pub(crate) struct Entry<Move> {
    /// `None` where the line only notes the time at which the players left.
    pub(crate) step: Option<Step<Move>>,
    /// The time played until then.
    pub(crate) elapsed: Duration,
}

pub(super) fn write_head(game: &str, setup: &Setup) -> String {
    let mut head = format!("{SIGNATURE}{VERSION}\ngame {game}\nseed {}\n", setup.seed().0);
    for entrant in setup.entrants() {
        head += &match entrant {
            Entrant::Person(name) => format!("player {name}\n"),
            Entrant::Computer(name) => format!("computer {name}\n"),
        };
    }
    for (key, value) in &setup.options {
        head += format!("{key} {value}").trim_end();
        head.push('\n');
    }
    head + MOVES + "\n"
}

pub(super) fn write_entry<G: Recordable>(entry: &Entry<G::Move>, ends: bool) -> String {
    let what = match &entry.step {
        Some(Step::Move(mv)) => printable(&G::write_move(mv)),
        Some(Step::Undo) => "undo".to_owned(),
        Some(Step::Advice(advice)) => {
            ADVICE.iter().filter(|(kind, _)| kind == advice).map(|(_, word)| *word).collect()
        }
        None => "pause".to_owned(),
    };
    let close = if ends { ENDS } else { GOES_ON };
    match entry.elapsed {
        // A move with an `@` of its own gets a time too, so that the last one is always the time's.
        Duration::ZERO if !what.contains(" @") => format!("{what}{close}\n"),
        time => {
            let seconds = u32::try_from(time.as_secs()).unwrap_or(u32::MAX);
            format!("{what} @{seconds}.{:03}{close}\n", time.subsec_millis())
        }
    }
}

pub(super) fn is_closed(line: &str) -> bool {
    line.ends_with([GOES_ON, ENDS])
}

pub(super) fn read_entry<G: Recordable>(line: &str) -> Option<Entry<G::Move>> {
    let line = line.strip_suffix([GOES_ON, ENDS])?;
    let (what, elapsed) = match line.rsplit_once(" @") {
        Some((what, time)) => (what, read_time(time)?),
        None => (line, Duration::ZERO),
    };
    let step = match (what, ADVICE.iter().find(|(_, word)| *word == what)) {
        ("pause", _) => None,
        ("undo", _) => Some(Step::Undo),
        (_, Some(&(advice, _))) => Some(Step::Advice(advice)),
        (_, None) => Some(Step::Move(G::read_move(what)?)),
    };
    Some(Entry { step, elapsed })
}

fn read_time(text: &str) -> Option<Duration> {
    let (seconds, millis) = text.split_once('.').filter(|(_, millis)| millis.len() == 3)?;
    let seconds = Duration::from_secs(seconds.parse::<u32>().ok()?.into());
    Some(seconds + Duration::from_millis(millis.parse().ok()?))
}
