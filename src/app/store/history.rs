//! The history: a file for each kind of game, with one line for each finished game.
//!
//! Unlike the other files it is appended to, so a long history does not slow down the end of a
//! game. Its columns are separated by tabs, which no name can hold. It may be opened, sorted and
//! saved in a spreadsheet.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, SystemTime};

use csv::{ReaderBuilder, StringRecord, WriterBuilder};

use super::document::{Store, Stored, read_bytes};
use super::error::StoreError;
use crate::app::io::{Lock, create_folder, decode, keep_unless_utf8, replace_file, with_progress};
use crate::app::text::{is_formula, printable};
use crate::engine::Name;

/// The size limit, which is about four million games.
const MAX_MIB: usize = 256;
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PastGame<Figures> {
    pub(crate) ended: SystemTime,
    pub(crate) player: Rc<Name>,
    pub(crate) is_won: bool,
    pub(crate) time: Duration,
    /// Whether it had an undo or advice.
    pub(crate) was_helped: bool,
    /// Whether its time may be a best time.
    pub(crate) is_timed: bool,
    /// The game's own columns.
    pub(crate) figures: Figures,
}

/// Lines that are ready to be added to a history. Dropping them adds nothing.
pub(crate) struct PendingGames {
    path: PathBuf,
    file: File,
    lines: Vec<u8>,
    warnings: Vec<StoreError>,
    _lock: Lock,
}

impl PendingGames {
    /// Appends the lines.
    pub(crate) fn commit(mut self) -> Result<Stored<()>, StoreError> {
        match self.file.write_all(&self.lines) {
            Ok(()) => Ok(Stored { value: (), warnings: self.warnings }),
            Err(cause) => Err(StoreError::Unsaved { file: self.path, cause }),
        }
    }
}

impl Store {
    /// Returns the history of `game`, oldest first. `parse_figures` parses the game's own columns.
    ///
    /// Lines that cannot be parsed are skipped, with a warning.
    pub(crate) fn history<F>(
        &self,
        game: &str,
        parse_figures: fn(&[&str]) -> Option<F>,
    ) -> Result<Stored<Vec<PastGame<F>>>, StoreError> {
        let file = self.history_file(game)?;
        let text = decode(&read_history(&file)?);
        let mut reader = ReaderBuilder::new()
            .delimiter(b'\t')
            .has_headers(false)
            .flexible(true)
            // A name may have a quote that is never closed, which must not swallow the next lines.
            .quoting(false)
            .from_reader(text.as_bytes());

        let mut games = Vec::new();
        let mut names = Names::new();
        let mut skipped = Vec::new();
        for row in with_progress(reader.records().flatten(), || text.lines().count()) {
            match PastGame::parse(&row, &mut names, parse_figures) {
                Some(game) => games.push(game),
                None if is_blank_or_version(&row) => {}
                None => skipped.push(row.position().map_or(0, csv::Position::byte) as usize),
            }
        }
        // A spreadsheet may have sorted the lines by any column.
        if !games.is_sorted_by_key(|game| game.ended) {
            games.sort_by_cached_key(|game| game.ended);
        }

        let mut warnings = Vec::new();
        if let Some(&offset) = skipped.first() {
            let first = line_number(&text, offset);
            warnings.push(StoreError::LinesSkipped { file, lines: skipped.len(), first });
        }
        Ok(Stored { value: games, warnings })
    }

    /// Locks the history of `game`, and prepares to add `games` to it.
    pub(crate) fn prepare_games(
        &self,
        game: &str,
        games: &[PastGame<&[String]>],
    ) -> Result<PendingGames, StoreError> {
        let path = self.history_file(game)?;
        let unsaved = |cause| StoreError::Unsaved { file: path.clone(), cause };
        create_folder(self.folder()?).map_err(unsaved)?;
        let _lock = Lock::wait_for(&path).map_err(unsaved)?;

        let mut bytes = read_history(&path)?;
        let mut warnings = Vec::new();
        // The new lines are UTF-8, and one file cannot have two encodings.
        if let Some(copy) = keep_unless_utf8(&path, &bytes).map_err(unsaved)? {
            let text = decode(&bytes);
            replace_file(&path, &text).map_err(unsaved)?;
            warnings.push(StoreError::Converted { file: path.clone(), copy });
            bytes = text.into_bytes();
        }
        let mut lines = Vec::new();
        match bytes.last() {
            None => lines.extend(format!("{SIGNATURE}{VERSION}\n").bytes()),
            Some(b'\n') => {}
            // A crash has left half a line, which must not spoil the next one too.
            Some(_) => lines.push(b'\n'),
        }
        write_games(games, &mut lines).map_err(unsaved)?;
        let file = File::options().append(true).create(true).open(&path).map_err(unsaved)?;
        Ok(PendingGames { path, file, lines, warnings, _lock })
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

fn version(line: &str) -> Option<u64> {
    line.trim().trim_matches('"').strip_prefix(SIGNATURE)?.trim().parse().ok()
}

/// Returns the number of the first line of `text` that is not empty, from the byte `offset` on.
fn line_number(text: &str, offset: usize) -> usize {
    let rest = text.get(offset..).unwrap_or_default().trim_start_matches('\n');
    text[..text.len() - rest.len()].lines().count() + 1
}

fn is_blank_or_version(row: &StringRecord) -> bool {
    let text = row.as_slice();
    text.trim().is_empty() || version(text).is_some()
}

fn write_games(games: &[PastGame<&[String]>], output: &mut Vec<u8>) -> io::Result<()> {
    let mut writer = WriterBuilder::new().delimiter(b'\t').from_writer(output);
    for game in games {
        let ended = game.ended.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        let result = if game.is_won { "won" } else { "lost" };
        let kind = match (game.was_helped, game.is_timed) {
            (true, _) => "helped",
            (false, true) => "timed",
            (false, false) => "untimed",
        };
        let mut columns = vec![
            ended.as_secs().to_string(),
            without_formulas(&game.player),
            result.to_owned(),
            game.time.as_millis().to_string(),
            kind.to_owned(),
        ];
        columns.extend(game.figures.iter().map(|figure| printable(figure)));
        if let Some(last) = columns.last_mut() {
            last.push(END_MARK);
        }
        writer.write_record(columns)?;
    }
    writer.flush()
}

/// Returns `name` with a soft hyphen before anything that a spreadsheet would take for a formula.
///
/// The usual `'` could be part of a real name. A soft hyphen cannot, because it is invisible, and
/// so reading the name removes it.
fn without_formulas(name: &Name) -> String {
    const SOFT_HYPHEN: char = '\u{AD}';
    let mut text = String::new();
    // Some spreadsheets split a line at these too.
    for part in name.as_str().split_inclusive([',', ';']) {
        if is_formula(part) {
            text.push(SOFT_HYPHEN);
        }
        text.push_str(part);
    }
    text
}

/// Removes the quotes that are put around a name that has a separator or a quote in it.
fn without_quotes(name: &str) -> String {
    let inside = name.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    match inside {
        Some(inside) if inside.contains([',', ';']) || inside.contains("\"\"") => {
            inside.replace("\"\"", "\"")
        }
        _ => name.to_owned(),
    }
}

/// The names that have been parsed, by their text in the file. Parsing one for each line is slow.
type Names = BTreeMap<String, Rc<Name>>;

fn parse_name(text: &str, names: &mut Names) -> Option<Rc<Name>> {
    if let Some(name) = names.get(text) {
        return Some(name.clone());
    }
    let name = Rc::new(Name::from_saved(&without_quotes(text)).ok()?);
    names.insert(text.to_owned(), name.clone());
    Some(name)
}

impl<F> PastGame<F> {
    fn parse(
        row: &StringRecord,
        names: &mut Names,
        parse_figures: fn(&[&str]) -> Option<F>,
    ) -> Option<Self> {
        let mut columns: Vec<&str> = row.iter().map(str::trim_ascii).collect();
        // A spreadsheet pads every line to the length of the longest.
        while columns.last()?.is_empty() {
            columns.pop();
        }
        let last = columns.last_mut()?;
        *last = last.trim_matches('"').strip_suffix(END_MARK)?.trim_ascii();
        let [ended, player, result, milliseconds, kind, ref figures @ ..] = columns[..] else {
            return None;
        };

        let ended = ended.parse().ok().filter(|&ended| ended < END_OF_DATES)?;
        let is_won = match result {
            "won" => true,
            "lost" => false,
            _ => return None,
        };
        let (was_helped, is_timed) = match kind {
            "helped" => (true, false),
            "timed" => (false, true),
            "untimed" => (false, false),
            _ => return None,
        };
        Some(Self {
            ended: SystemTime::UNIX_EPOCH.checked_add(Duration::from_secs(ended))?,
            player: parse_name(player, names)?,
            is_won,
            time: Duration::from_millis(milliseconds.parse().ok()?),
            was_helped,
            is_timed,
            figures: parse_figures(figures)?,
        })
    }
}
