//! The history: a file for each kind of game, with one line for each finished game.
//!
//! Unlike the other files it is appended to, so a long history does not slow down the end of a
//! game. Its columns are separated by tabs, which no name can hold.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::document::{back_up, create_folder, read_bytes};
use super::{Store, StoreError, Stored};
use crate::app::io::{Lock, decode, replace_file};
use crate::app::text::printable;

/// The size limit, which is about four million games.
const MAX_MIB: u64 = 256;
/// How much of the file is searched for the line with its version.
const HEAD_BYTES: usize = 1024;
/// The first line, up to its version.
const SIGNATURE: &str = "ludoteca history ";
const VERSION: u64 = 1;
/// Ends each line. Without it, a truncated last number would be read as a smaller one.
const END_MARK: char = ';';
/// The year 10000, in seconds from 1970. Later dates cannot be shown.
const END_OF_DATES: u64 = 253_402_300_800;

/// One line of the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PastGame<'a> {
    pub(crate) ended: SystemTime,
    /// The name as the file has it. The caller validates it, once for each different name.
    pub(crate) player: &'a str,
    pub(crate) is_won: bool,
    pub(crate) time: Duration,
    /// Whether it had an undo or advice.
    pub(crate) was_helped: bool,
    /// Whether its time may be a best time.
    pub(crate) is_timed: bool,
    /// The game's own columns, as [`join_columns`] returns them.
    pub(crate) figures: &'a str,
}

/// A history as it was read.
#[derive(Debug)]
pub(crate) struct History {
    file: PathBuf,
    text: String,
}

/// A history that is locked and ready for more lines.
pub(crate) struct HistoryWriter {
    path: PathBuf,
    file: File,
    _lock: Lock,
}

impl HistoryWriter {
    /// Appends the line of one game.
    pub(crate) fn add(&mut self, past: &PastGame) -> Result<(), StoreError> {
        let written = self.file.write_all(past.line().as_bytes());
        written.map_err(|cause| StoreError::Unsaved { file: self.path.clone(), cause })
    }
}

impl Store {
    /// Returns the history of `game`. It is empty until a game has ended.
    pub(crate) fn history(&self, game: &str) -> Result<History, StoreError> {
        let file = self.history_file(game)?;
        let text = decode(&read_history(&file)?);
        Ok(History { file, text })
    }

    /// Locks the history of `game`, and prepares it for more lines.
    pub(crate) fn open_history(&self, game: &str) -> Result<Stored<HistoryWriter>, StoreError> {
        let path = self.history_file(game)?;
        let unsaved = |cause| StoreError::Unsaved { file: path.clone(), cause };
        create_folder(self.folder()?).map_err(unsaved)?;
        let _lock = Lock::wait_for(&path).map_err(unsaved)?;

        let mut bytes = read_history(&path)?;
        let mut warnings = Vec::new();
        // The new lines are UTF-8, and one file cannot have two encodings.
        if bytes.contains(&0) || str::from_utf8(&bytes).is_err() {
            let text = decode(&bytes);
            let copy = back_up(&path, "original").map_err(unsaved)?;
            replace_file(&path, &text).map_err(unsaved)?;
            warnings.push(StoreError::Converted { file: path.clone(), copy });
            bytes = text.into_bytes();
        }
        let file = open_at_new_line(&path, bytes.last()).map_err(unsaved)?;
        Ok(Stored { value: HistoryWriter { path, file, _lock }, warnings })
    }

    fn history_file(&self, game: &str) -> Result<PathBuf, StoreError> {
        let game = game.replace(|c: char| !c.is_alphanumeric(), "_");
        Ok(self.folder()?.join(format!("history-{game}.tsv")))
    }
}

/// Returns the content of a history, or an error if a newer program wrote it.
fn read_history(file: &Path) -> Result<Vec<u8>, StoreError> {
    let bytes = read_bytes(file, MAX_MIB)?.unwrap_or_default();
    let head = decode(&bytes[..bytes.len().min(HEAD_BYTES)]);
    match head.lines().find_map(version) {
        Some(version) if version > VERSION => Err(StoreError::Newer { file: file.into(), version }),
        _ => Ok(bytes),
    }
}

/// Opens a history for appending, and writes whatever must come between its `last_byte` and a game.
fn open_at_new_line(path: &Path, last_byte: Option<&u8>) -> io::Result<File> {
    let mut file = File::options().append(true).create(true).open(path)?;
    match last_byte {
        None => file.write_all(format!("{SIGNATURE}{VERSION}\n").as_bytes())?,
        Some(b'\n') => {}
        // A crash has left half a line, which must not spoil the next one too.
        Some(_) => file.write_all(b"\n")?,
    }
    Ok(file)
}

fn version(line: &str) -> Option<u64> {
    line.trim().trim_matches('"').strip_prefix(SIGNATURE)?.trim().parse().ok()
}

impl History {
    /// Calls `take` with each game, oldest first. A line is skipped if it cannot be parsed, or if
    /// `take` returns `None`. Returns a warning if any line was skipped.
    pub(crate) fn each<'a>(
        &'a self,
        mut take: impl FnMut(PastGame<'a>) -> Option<()>,
    ) -> Option<StoreError> {
        let mut first = None;
        let mut lines = 0;
        for (number, line) in (1..).zip(self.text.lines()) {
            let line = line.trim();
            if line.is_empty() || version(line).is_some() {
                continue;
            }
            if PastGame::parse(line).and_then(&mut take).is_none() {
                first.get_or_insert(number);
                lines += 1;
            }
        }
        first.map(|first| StoreError::LinesSkipped { file: self.file.clone(), lines, first })
    }
}

/// Joins a game's own `columns` with tabs.
pub(crate) fn join_columns(columns: &[String]) -> String {
    columns.iter().map(|column| printable(column)).collect::<Vec<_>>().join("\t")
}

/// Removes the first column from `text`, and returns it without the spaces around it.
fn next_column<'a>(text: &mut &'a str) -> &'a str {
    let (column, rest) = text.split_once('\t').unwrap_or((text, ""));
    *text = rest;
    column.trim()
}

impl<'a> PastGame<'a> {
    fn line(&self) -> String {
        let Self { player, figures, .. } = self;
        let ended = self.ended.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs();
        let result = if self.is_won { "won" } else { "lost" };
        let kind = match (self.was_helped, self.is_timed) {
            (true, _) => "helped",
            (false, true) => "timed",
            (false, false) => "untimed",
        };
        let milliseconds = self.time.as_millis();
        format!("{ended}\t{player}\t{result}\t{milliseconds}\t{kind}\t{figures}{END_MARK}\n")
    }

    fn parse(line: &'a str) -> Option<Self> {
        let mut rest = line.strip_suffix(END_MARK)?;
        let ended = next_column(&mut rest).parse().ok().filter(|&ended| ended < END_OF_DATES)?;
        let player = next_column(&mut rest);
        let is_won = match next_column(&mut rest) {
            "won" => true,
            "lost" => false,
            _ => return None,
        };
        let time = Duration::from_millis(next_column(&mut rest).parse().ok()?);
        let (was_helped, is_timed) = match next_column(&mut rest) {
            "helped" => (true, false),
            "timed" => (false, true),
            "untimed" => (false, false),
            _ => return None,
        };
        let ended = SystemTime::UNIX_EPOCH.checked_add(Duration::from_secs(ended))?;
        Some(Self { ended, player, is_won, time, was_helped, is_timed, figures: rest })
    }
}
