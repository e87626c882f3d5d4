//! A record as it can be understood without knowing its game.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::error::{Cause, RecordError};
use super::format::{ENDS, MOVES, SIGNATURE, VERSION, is_closed};
use super::setup::{Entrant, Setup, SetupError};
use crate::engine::{Name, Seed};
use crate::shell::io::{FileError, Source};

/// The most lines that a head may have: room for every player and option, and no more.
const MAX_HEAD: usize = 200;

/// A record whose head has been read, and whose steps are still text.
pub(crate) struct Record {
    text: Text,
    pub(crate) game: String,
    pub(crate) setup: Setup,
    /// The number of the line that closes the head.
    head_end: usize,
}

/// A line, after its number.
type Line<'a> = (usize, &'a str);

struct Text {
    path: PathBuf,
    source: Source,
}

impl Text {
    /// The lines that are not blank, trimmed, each with its number.
    fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        (1..).zip(self.source.text().lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
    }

    fn blame(&self, line: Option<Line<'_>>, cause: Cause) -> RecordError {
        let line = line.map(|(number, text)| (number, text.to_owned()));
        RecordError { line, ..cause.in_file(&self.path) }
    }

    /// The lines of the head after the first, and the number of the one that closes it.
    fn head(&self) -> Result<(Vec<Line<'_>>, usize), RecordError> {
        let mut lines = self.lines();
        let first = lines.next();
        match first.and_then(|(_, line)| line.strip_prefix(SIGNATURE)?.parse().ok()) {
            Some(VERSION) => {}
            Some(version) if version > VERSION => {
                return Err(self.blame(first, Cause::Newer(version)));
            }
            _ => return Err(self.blame(first, Cause::NotARecord)),
        }
        let mut head = Vec::new();
        for line in lines.take(MAX_HEAD) {
            if line.1 == MOVES {
                return Ok((head, line.0));
            }
            head.push(line);
        }
        // No line says `moves`. If there are steps, the line above the first one is its misspelling.
        match head.iter().position(|(_, line)| is_closed(line) && !is_entrant(line)) {
            Some(step) => Err(self.blame(Some(head[step.saturating_sub(1)]), missing(MOVES))),
            None => Err(self.blame(head.last().copied().or(first), Cause::HeadCutOff)),
        }
    }
}

fn key_and_value(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace)
        .map_or((line, ""), |(key, value)| (key, value.trim_start()))
}

fn is_entrant(line: &str) -> bool {
    matches!(key_and_value(line).0, "player" | "computer")
}

fn missing(key: &str) -> Cause {
    Cause::Refused(SetupError::missing(key))
}

/// The bytes of `file`, or one more than a [`Source`] takes.
pub(super) fn read_bytes(file: &File) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(Source::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl Record {
    pub(crate) fn open(path: &Path) -> Result<Self, RecordError> {
        match File::open(path).and_then(|file| read_bytes(&file)) {
            Ok(bytes) => Self::from_bytes(path, &bytes),
            // The reader of the other files already has the words for each reason.
            Err(_) => Self::parse(path, Source::from_path(path)),
        }
    }

    pub(crate) fn from_bytes(path: &Path, bytes: &[u8]) -> Result<Self, RecordError> {
        Self::parse(path, Source::from_bytes(&path.to_string_lossy(), bytes))
    }

    fn parse(path: &Path, source: Result<Source, FileError>) -> Result<Self, RecordError> {
        let source = source.map_err(|error| Cause::Unreadable(error).in_file(path))?;
        let text = Text { path: path.to_owned(), source };
        let (head, head_end) = text.head()?;

        let (mut entrants, mut options) = (Vec::new(), Vec::<(String, String)>::new());
        for line in head {
            let (key, value) = key_and_value(line.1);
            let name = || {
                Name::from_saved(value).map_err(|error| {
                    text.blame(Some(line), Cause::Refused(SetupError::new(&error)))
                })
            };
            match key {
                "player" => entrants.push(Entrant::Person(name()?)),
                "computer" => entrants.push(Entrant::Computer(name()?)),
                _ if options.iter().any(|(known, _)| known == key) => {
                    return Err(text.blame(Some(line), Cause::Repeated));
                }
                _ => options.push((key.to_owned(), value.to_owned())),
            }
        }
        let mut setup = Setup::new(Seed(0), entrants);
        setup.options = options;
        let mut record = Self { text, game: String::new(), setup, head_end };
        record.game = record.take("game", |game| Some(game.to_owned()))?;
        record.setup.seed = record.take("seed", |seed| seed.parse().ok().map(Seed))?;
        Ok(record)
    }

    /// Reads a line that every record has, and leaves only the game's own as options.
    fn take<T>(
        &mut self,
        key: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, RecordError> {
        let value = self.setup.parse(key, parse).map_err(|error| self.blame_head(error))?;
        self.setup.options.retain(|(name, _)| name != key);
        Ok(value)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.text.path
    }

    /// The numbered lines after the head, less one that was cut off.
    pub(crate) fn steps(&self) -> impl Iterator<Item = Line<'_>> {
        let cut = self.cut_line();
        self.text.lines().filter(move |&(number, _)| number > self.head_end && Some(number) != cut)
    }

    /// The number of the last line, if the writing stopped in the middle of it.
    pub(crate) fn cut_line(&self) -> Option<usize> {
        let text = self.text.source.text();
        let tail = text.rsplit('\n').next()?.trim();
        let number = (!tail.is_empty() && !is_closed(tail)).then(|| text.lines().count())?;
        (number > self.head_end).then_some(number)
    }

    /// Its text, less a line that was cut off.
    pub(super) fn whole_text(&self) -> &str {
        let text = self.text.source.text();
        if self.cut_line().is_some() { text.trim_end_matches(|c| c != '\n') } else { text }
    }

    /// Whether the last step says that it ended the game. Only playing it through can prove that.
    pub(crate) fn looks_finished(&self) -> bool {
        self.steps().last().is_some_and(|(_, line)| line.ends_with(ENDS))
    }

    pub(crate) fn blame(&self, line: Line<'_>, cause: Cause) -> RecordError {
        self.text.blame(Some(line), cause)
    }

    pub(crate) fn blame_key(&self, key: &str, cause: Cause) -> RecordError {
        let head = || self.text.lines().take_while(|&(number, _)| number <= self.head_end);
        let line = head().filter(|(_, line)| key_and_value(line).0 == key).last();
        self.text.blame(line.or_else(|| head().last()), cause)
    }

    pub(crate) fn blame_head(&self, error: SetupError) -> RecordError {
        self.blame_key(&error.key.clone(), Cause::Refused(error))
    }
}
