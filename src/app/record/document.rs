//! The part of reading a record that is the same for every game.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::error::{RecordError, RecordProblem};
use super::format::{END_OF_GAME, MOVES, SIGNATURE, VERSION, is_complete_step, is_giving_up};
use super::setup::{Entrant, Setup, SetupError};
use crate::app::io::{FileError, Source};
use crate::engine::{Name, Seed};

/// The maximum number of lines in a header. It leaves room for every player and option.
const MAX_HEADER_LINES: usize = 200;

/// A record whose header has been parsed, and whose steps are still text.
pub(crate) struct Record {
    file: RecordFile,
    /// The id of the game.
    pub(crate) game: String,
    pub(crate) setup: Setup,
    /// The number of the `moves` line, which ends the header.
    header_end: usize,
}

/// A trimmed line of a record, with its number in the file.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    number: usize,
    pub(super) text: &'a str,
}

/// The path and the text of a record.
struct RecordFile {
    path: PathBuf,
    source: Source,
}

impl RecordFile {
    /// Returns the lines that are not blank.
    fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        let lines = self.source.text().lines().enumerate();
        lines
            .map(|(index, text)| Line { number: index + 1, text: text.trim() })
            .filter(|line| !line.text.is_empty())
    }

    fn error_at(&self, line: Option<Line<'_>>, cause: RecordProblem) -> RecordError {
        let line = line.map(|line| (line.number, line.text.to_owned()));
        RecordError { line, ..cause.in_file(&self.path) }
    }

    /// Checks the version. Returns the other lines of the header, and the number of the `moves` line.
    fn header(&self) -> Result<(Vec<Line<'_>>, usize), RecordError> {
        let mut lines = self.lines();
        let first = lines.next();
        match first.and_then(|line| read_version(line.text)) {
            Some(1..=VERSION) => {}
            Some(version) if version > VERSION => {
                return Err(self.error_at(first, RecordProblem::Newer(version)));
            }
            _ => return Err(self.error_at(first, RecordProblem::NotARecord)),
        }
        let mut header = Vec::new();
        for line in lines.take(MAX_HEADER_LINES) {
            if line.text == MOVES {
                return Ok((header, line.number));
            }
            header.push(line);
        }
        // No line says `moves`. If there are steps, the line above the first one is its misspelling.
        match header.iter().position(|line| is_complete_step(line.text) && !is_entrant(line.text)) {
            Some(first_step) => {
                let misspelled = header[first_step.saturating_sub(1)];
                Err(self
                    .error_at(Some(misspelled), RecordProblem::Refused(SetupError::missing(MOVES))))
            }
            None => {
                Err(self.error_at(header.last().copied().or(first), RecordProblem::TruncatedHeader))
            }
        }
    }
}

fn read_version(first_line: &str) -> Option<u64> {
    first_line.strip_prefix(SIGNATURE)?.parse().ok()
}

fn key_and_value(line: &str) -> (&str, &str) {
    match line.split_once(char::is_whitespace) {
        Some((key, value)) => (key, value.trim_start()),
        None => (line, ""),
    }
}

fn is_entrant(line: &str) -> bool {
    matches!(key_and_value(line).0, "player" | "computer")
}

/// Reads `file`. It stops one byte past the size limit, so that [`Source`] can report the excess.
pub(super) fn read_bytes(file: &File) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(Source::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl Record {
    pub(crate) fn open(path: &Path) -> Result<Self, RecordError> {
        match File::open(path).and_then(|file| read_bytes(&file)) {
            Ok(bytes) => Self::from_bytes(path, &bytes),
            // Try again through `Source`, which has a message for each kind of failure.
            Err(_) => Self::parse(path, Source::from_path(path)),
        }
    }

    pub(crate) fn from_bytes(path: &Path, bytes: &[u8]) -> Result<Self, RecordError> {
        Self::parse(path, Source::from_bytes(&path.to_string_lossy(), bytes))
    }

    fn parse(path: &Path, source: Result<Source, FileError>) -> Result<Self, RecordError> {
        let source = source.map_err(|error| RecordProblem::Unreadable(error).in_file(path))?;
        let file = RecordFile { path: path.to_owned(), source };
        let (header, header_end) = file.header()?;

        let mut entrants = Vec::new();
        let mut options: Vec<(String, String)> = Vec::new();
        for line in header {
            let (key, value) = key_and_value(line.text);
            let name = || {
                Name::from_saved(value).map_err(|error| {
                    file.error_at(Some(line), RecordProblem::Refused(SetupError::new(&error)))
                })
            };
            match key {
                "player" => entrants.push(Entrant::Person(name()?)),
                "computer" => entrants.push(Entrant::Computer(name()?)),
                _ if options.iter().any(|(known, _)| known == key) => {
                    return Err(file.error_at(Some(line), RecordProblem::RepeatedLine));
                }
                _ => options.push((key.to_owned(), value.to_owned())),
            }
        }
        let mut setup = Setup::new(Seed(0), entrants);
        setup.options = options;
        let mut record = Self { file, game: String::new(), setup, header_end };
        record.game = record.take_option("game", |game| Some(game.to_owned()))?;
        record.setup.seed = record.take_option("seed", |seed| seed.parse().ok().map(Seed))?;
        Ok(record)
    }

    /// Parses a line that every record has, and removes it from the game's own options.
    fn take_option<T>(
        &mut self,
        key: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, RecordError> {
        let value = self.setup.parse(key, parse).map_err(|error| self.error_in_header(error))?;
        self.setup.options.retain(|(name, _)| name != key);
        Ok(value)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.file.path
    }

    /// Returns the lines after the header, except a truncated last line.
    pub(crate) fn steps(&self) -> impl Iterator<Item = Line<'_>> {
        let truncated = self.truncated_line();
        self.file
            .lines()
            .filter(move |line| line.number > self.header_end && Some(line.number) != truncated)
    }

    /// Returns the number of the last line, if it is a step that was only partly written.
    pub(crate) fn truncated_line(&self) -> Option<usize> {
        let text = self.file.source.text();
        let after_last_newline = text.rsplit('\n').next()?.trim();
        if after_last_newline.is_empty() || is_complete_step(after_last_newline) {
            return None;
        }
        let number = text.lines().count();
        if number > self.header_end { Some(number) } else { None }
    }

    /// Returns the record's text, without a truncated last line.
    pub(super) fn complete_text(&self) -> &str {
        let text = self.file.source.text();
        if self.truncated_line().is_some() { text.trim_end_matches(|c| c != '\n') } else { text }
    }

    /// Returns whether the last step is marked as the end of the game. The mark is not checked.
    pub(crate) fn looks_finished(&self) -> bool {
        self.steps().last().is_some_and(|line| line.text.ends_with(END_OF_GAME))
    }

    /// Returns whether the last line says that the game was given up.
    pub(crate) fn looks_given_up(&self) -> bool {
        self.steps().last().is_some_and(|line| is_giving_up(line.text))
    }

    /// If the record is of version 1, returns the byte offset of that `1` in its text.
    pub(super) fn offset_of_version_1(&self) -> Option<usize> {
        let first_line = self.file.lines().next()?.text;
        if read_version(first_line)? != 1 {
            return None;
        }
        let start = self.file.source.text().find(first_line)?;
        Some(start + first_line.len() - 1)
    }

    pub(super) fn error_at(&self, line: Line<'_>, cause: RecordProblem) -> RecordError {
        self.file.error_at(Some(line), cause)
    }

    /// Returns an error that points to the header's line for `key`, or else to the `moves` line.
    pub(crate) fn error_at_key(&self, key: &str, cause: RecordProblem) -> RecordError {
        let header: Vec<_> =
            self.file.lines().take_while(|line| line.number <= self.header_end).collect();
        let line = header.iter().rfind(|line| key_and_value(line.text).0 == key);
        self.file.error_at(line.or(header.last()).copied(), cause)
    }

    pub(super) fn error_in_header(&self, error: SetupError) -> RecordError {
        let key = error.key.clone();
        self.error_at_key(&key, RecordProblem::Refused(error))
    }
}
