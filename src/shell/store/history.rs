//! The history: a file for each kind of game, with one line for each finished game.
//!
//! Unlike the other files it is only appended to, so ending a game costs the same however long
//! the history is. Its columns are separated by tabs, which no name can hold.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::document::create_folder;
use super::{Store, StoreError};
use crate::shell::io::Lock;
use crate::shell::text::printable;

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

impl Store {
    /// Returns the history of `game`. It is empty until a game has ended.
    pub(crate) fn history(&self, game: &str) -> Result<History, StoreError> {
        let file = self.history_file(game)?;
        let text = match fs::read(&file) {
            Ok(bytes) => String::from_utf8_lossy(&bytes).into_owned(),
            Err(cause) if cause.kind() == ErrorKind::NotFound => String::new(),
            Err(cause) => return Err(StoreError::Unreadable { file, cause }),
        };
        check_version(&text, &file)?;
        Ok(History { file, text })
    }

    /// Appends a line to the history of `game`. The file is locked meanwhile.
    pub(crate) fn add_to_history(&self, game: &str, past: &PastGame) -> Result<(), StoreError> {
        let path = self.history_file(game)?;
        let unsaved = |cause| StoreError::Unsaved { file: path.clone(), cause };
        create_folder(self.folder()?).map_err(unsaved)?;
        let _lock = Lock::wait_for(&path).map_err(unsaved)?;
        let file = File::options().read(true).append(true).create(true).open(&path);
        let mut file = file.map_err(unsaved)?;

        let (beginning, end) = both_ends(&mut file).map_err(unsaved)?;
        check_version(&beginning, &path)?;
        let before = match end {
            None => format!("{SIGNATURE}{VERSION}\n"),
            Some(b'\n') => String::new(),
            // A crash has left half a line, which must not spoil this one too.
            Some(_) => "\n".to_owned(),
        };
        file.write_all((before + &past.line()).as_bytes()).map_err(unsaved)
    }

    fn history_file(&self, game: &str) -> Result<PathBuf, StoreError> {
        let game = game.replace(|c: char| !c.is_alphanumeric(), "_");
        Ok(self.folder()?.join(format!("history-{game}.tsv")))
    }
}

/// Returns enough of the beginning of `file` to hold its version, and its last byte.
fn both_ends(file: &mut File) -> io::Result<(String, Option<u8>)> {
    let mut beginning = Vec::new();
    let mut last = Vec::new();
    Read::take(&mut *file, 64).read_to_end(&mut beginning)?;
    if !beginning.is_empty() {
        file.seek(SeekFrom::End(-1))?;
        file.read_to_end(&mut last)?;
    }
    Ok((String::from_utf8_lossy(&beginning).into_owned(), last.pop()))
}

fn version(line: &str) -> Option<u64> {
    line.trim_start_matches('\u{FEFF}').strip_prefix(SIGNATURE)?.trim_end().parse().ok()
}

fn check_version(text: &str, file: &Path) -> Result<(), StoreError> {
    match text.lines().next().and_then(version) {
        Some(version) if version > VERSION => Err(StoreError::Newer { file: file.into(), version }),
        _ => Ok(()),
    }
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
            if line.trim().is_empty() || version(line).is_some() {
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

/// Removes the first column from `text`, and returns it.
pub(crate) fn next_column<'a>(text: &mut &'a str) -> &'a str {
    let (column, rest) = text.split_once('\t').unwrap_or((text, ""));
    *text = rest;
    column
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
