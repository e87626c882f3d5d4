//! The text of a record: a header that sets the game up, and then one line for each step.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::recordable::{Entrant, Recordable, Setup, SetupError};
use crate::app::io::{FileError, Source};
use crate::app::text::{Lang, Localized, english_errors, printable, shortened, shown};
use crate::engine::{Advice, Name, Seed, Step};

const MAX_MIB: usize = Source::MAX_BYTES >> 20;

/// The first line, up to its version.
const SIGNATURE: &str = "ludoteca record ";
/// Version 1 lacks the lines for a wasted click and for giving up. Both are read in the same way.
const VERSION: u64 = 2;
/// The line between the header and the steps.
const MOVES: &str = "moves";

/// Ends each step. Without it, a truncated `open 3 12` would be read as `open 3 1`.
const END_OF_STEP: char = ';';
/// Ends the last step of a finished game, so that a list of games need not replay each one.
const END_OF_GAME: char = '!';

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

pub(crate) fn write_entry<G: Recordable>(entry: &Entry<G::Move>, ends_game: bool) -> String {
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

fn is_complete_step(line: &str) -> bool {
    line.ends_with([END_OF_STEP, END_OF_GAME])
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

// Reading a whole record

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

impl Record {
    pub(crate) fn open(path: &Path) -> Result<Self, RecordError> {
        Self::parse(path, Source::from_path(path))
    }

    pub(super) fn parse(
        path: &Path,
        source: Result<Source, FileError>,
    ) -> Result<Self, RecordError> {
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

    pub(crate) fn text(&self) -> &str {
        self.file.source.text()
    }

    /// Returns the last of the [`steps`](Self::steps), without going through the others.
    fn last_step(&self) -> Option<&str> {
        self.steps().next()?;
        self.complete_text().trim_end().rsplit('\n').next().map(str::trim)
    }

    /// Returns whether the last step is marked as the end of the game. The mark is not checked.
    pub(crate) fn looks_finished(&self) -> bool {
        self.last_step().is_some_and(|line| line.ends_with(END_OF_GAME))
    }

    /// Returns whether the last line says that the game was given up.
    pub(crate) fn looks_given_up(&self) -> bool {
        self.last_step().and_then(text_and_time).is_some_and(|(text, _)| text == GIVEN_UP)
    }

    /// Returns the time played until the game ended or was last left.
    pub(crate) fn time_played(&self) -> Duration {
        self.last_step().and_then(text_and_time).map_or(Duration::ZERO, |(_, time)| time)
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

// Errors

/// The error from reading or writing a record. Its text names the file, the line and the cause.
#[derive(Debug)]
pub struct RecordError {
    pub(crate) path: PathBuf,
    /// The number and the text of the line that is wrong.
    pub(crate) line: Option<(usize, String)>,
    pub(crate) cause: Box<RecordProblem>,
}

/// What is wrong with a record.
#[derive(Debug)]
pub(crate) enum RecordProblem {
    Unreadable(FileError),
    Unwritable(io::Error),
    Exists,
    InUse,
    /// The file of a running game has been changed or deleted by somebody else.
    Changed,
    /// One more line would make the file too large to be read.
    Full,
    /// A review was requested, but the game is not finished.
    Unfinished,
    NotARecord,
    /// The record has this format version, which is newer than ours.
    Newer(u64),
    TruncatedHeader,
    OtherGame,
    InvalidLine,
    RepeatedLine,
    /// The header describes no valid game, or the game refuses a step.
    Refused(SetupError),
}

impl RecordProblem {
    /// Returns an error about the whole file at `path`.
    pub(crate) fn in_file(self, path: &Path) -> RecordError {
        RecordError { path: path.to_owned(), line: None, cause: Box::new(self) }
    }
}

impl Localized for RecordProblem {
    fn text(&self, lang: Lang) -> String {
        let text: &str = match self {
            Self::Unreadable(error) => &error.text(lang),
            Self::Refused(error) => &error.text(lang),
            Self::Unwritable(error) => &lang.pick(
                format!("no se puede escribir: {}", error.text(lang)),
                format!("it cannot be written: {}", error.text(lang)),
            ),
            Self::Exists => lang.pick(
                "el archivo ya existe, y no se reemplaza",
                "the file already exists, and will not be replaced",
            ),
            Self::InUse => lang.pick(
                "esa partida ya se está jugando en otro sitio",
                "that game is already being played elsewhere",
            ),
            Self::Changed => lang.pick(
                "el archivo se cambió o se borró durante la partida",
                "the file was changed or deleted during the game",
            ),
            Self::Full => &lang.pick(
                format!("el registro ha llegado a su límite de {MAX_MIB} MiB"),
                format!("the record has reached its limit of {MAX_MIB} MiB"),
            ),
            Self::Unfinished => lang.pick(
                "la partida no ha terminado, y revisarla ayudaría a ganarla: termínala antes",
                "the game is unfinished, and a review would help to win it: finish it first",
            ),
            Self::NotARecord => lang.pick(
                "no es el registro de una partida, que empieza por «ludoteca record»",
                "this is not the record of a game, which begins 'ludoteca record'",
            ),
            Self::Newer(version) => &lang.pick(
                format!(
                    "el registro es de una versión más reciente de Ludoteca (formato {version})"
                ),
                format!("the record is from a newer version of Ludoteca (format {version})"),
            ),
            Self::TruncatedHeader => lang.pick(
                "el registro se corta antes de terminar de describir la partida",
                "the record is cut off before it has described its game",
            ),
            Self::OtherGame => lang
                .pick("este programa no conoce ese juego", "this program does not know that game"),
            Self::InvalidLine => &lang.line_makes_no_sense(),
            Self::RepeatedLine => {
                lang.pick("esa línea ya apareció antes", "that line has already appeared")
            }
        };
        text.to_owned()
    }
}

impl Localized for RecordError {
    fn text(&self, lang: Lang) -> String {
        let path = shown(&self.path);
        let cause = self.cause.text(lang);
        match (&*self.cause, &self.line) {
            // A `FileError` already names the file.
            (RecordProblem::Unreadable(_), _) => cause,
            (_, None) => format!("{path}: {cause}"),
            (_, Some((number, line))) => {
                let line = printable(&shortened(line));
                lang.pick(
                    format!("{path}, línea {number}: «{line}»: {cause}"),
                    format!("{path}, line {number}: '{line}': {cause}"),
                )
            }
        }
    }
}

english_errors!(RecordError);
