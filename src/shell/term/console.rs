//! Lines in and lines out, on a terminal, a pipe or a script.

use std::env;
use std::io::{self, BufRead, BufReader, Cursor, IsTerminal, Read, Write};

use anstream::{AutoStream, ColorChoice};
use serde::Serialize;
use serde_json::json;

use super::screen::{Terminal, has_console};
use super::transcript::Transcript;
use crate::engine::Leave;
use crate::shell::io::Decoded;
use crate::shell::text::{Lang, Localized, printable, wrap};

/// The longest line that can be typed, in bytes.
const MAX_LINE: usize = 4096;

/// Where the program reads what is typed and writes what is shown, in one language.
#[doc(alias = "InterfazConsola")]
pub struct Console {
    pub(crate) lang: Lang,
    input: Box<dyn BufRead>,
    output: Box<dyn Write>,
    errors: Box<dyn Write>,
    /// A terminal shows what is typed. A pipe does not, so the answer has to be written out.
    echoes: bool,
    is_terminal: bool,
    columns: Option<usize>,
    colour: bool,
    input_ended: bool,
    /// The rest of an overlong line is still waiting to be thrown away.
    mid_line: bool,
    output_error: Option<io::Error>,
    /// Whether keys come from, and pictures go to, a terminal that can move its cursor.
    has_screen: bool,
    /// The whole terminal, while a game has it. Any line read or written takes it back.
    pub(crate) screen: Option<Terminal>,
}

impl Console {
    /// The process's own standard streams.
    pub fn stdio(lang: Lang) -> Self {
        let is_terminal = io::stdout().is_terminal();
        let is_capable = env::var_os("TERM").is_none_or(|term| term != "dumb");
        let colour = is_terminal && AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        // The wrapper switches on the colour codes of a Windows console.
        let output: Box<dyn Write> = if colour {
            Box::new(AutoStream::always(io::stdout()))
        } else {
            Box::new(io::stdout())
        };
        Self {
            echoes: !io::stdin().is_terminal(),
            is_terminal,
            columns: env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok()),
            colour,
            has_screen: is_capable && has_console(),
            ..Self::new(lang, Box::new(BufReader::new(io::stdin())), output, Box::new(io::stderr()))
        }
    }

    /// An 80-column console at which the lines of `typed` are typed, for tests.
    pub fn scripted(lang: Lang, typed: &str) -> (Self, Transcript) {
        let transcript = Transcript::default();
        let input = Box::new(Cursor::new(typed.to_owned()));
        (
            Self::new(lang, input, Box::new(transcript.clone()), Box::new(transcript.clone())),
            transcript,
        )
    }

    fn new(
        lang: Lang,
        input: Box<dyn BufRead>,
        output: Box<dyn Write>,
        errors: Box<dyn Write>,
    ) -> Self {
        Self {
            lang,
            input: Box::new(Decoded::new(input)),
            output,
            errors,
            echoes: true,
            is_terminal: false,
            columns: Some(80),
            colour: false,
            input_ended: false,
            mid_line: false,
            output_error: None,
            has_screen: false,
            screen: None,
        }
    }

    /// The columns available now. A pipe has no limit, unless `COLUMNS` gives it one.
    pub(crate) fn width(&self) -> Option<usize> {
        let measured = self.is_terminal.then(crossterm::terminal::size).and_then(Result::ok);
        let measured =
            measured.map(|(columns, _)| usize::from(columns)).filter(|&columns| columns > 0);
        measured.or(self.columns).or(self.is_terminal.then_some(80)).map(|columns| columns.max(20))
    }

    /// Whether a terminal is at both ends, and so a person.
    pub(crate) fn is_interactive(&self) -> bool {
        self.is_terminal && !self.echoes
    }

    pub(crate) fn has_colour(&self) -> bool {
        self.colour
    }

    /// Takes over the whole terminal if that has not been done, or says why it cannot be.
    pub(crate) fn open_screen(&mut self) -> Result<(), String> {
        if !self.has_screen {
            return Err(self.lang.screen_needs_a_terminal());
        }
        if self.screen.is_none() {
            let failed = |error: io::Error| self.lang.screen_failed(&error.text(self.lang));
            self.screen = Some(Terminal::open(self.colour).map_err(failed)?);
        }
        Ok(())
    }

    /// Goes back to lines.
    pub(crate) fn close_screen(&mut self) {
        self.input_ended |= self.screen.take().is_some_and(|terminal| terminal.is_gone());
    }

    /// Fails once nobody can type or read any more, so that no further prompt is shown.
    pub(crate) fn still_there(&self) -> Result<(), Leave> {
        if self.input_ended || self.output_error.is_some() { Err(Leave) } else { Ok(()) }
    }

    /// What stopped the output, unless it was only that its reader had gone.
    pub(crate) fn output_failure(&self) -> Option<&io::Error> {
        let is_failure =
            |error: &&io::Error| !self.is_terminal && error.kind() != io::ErrorKind::BrokenPipe;
        self.output_error.as_ref().filter(is_failure)
    }

    /// Writes `text` exactly as it is.
    pub(crate) fn write(&mut self, text: &str) -> Result<(), Leave> {
        self.close_screen();
        if self.output_error.is_none() {
            let written = self.output.write_all(text.as_bytes()).and_then(|()| self.output.flush());
            self.output_error = written.err();
        }
        if self.output_error.is_none() { Ok(()) } else { Err(Leave) }
    }

    /// Writes a drawing, whose lines must not be broken.
    pub fn show(&mut self, drawing: &str) -> Result<(), Leave> {
        self.write(&format!("{}\n", drawing.trim_end_matches('\n')))
    }

    /// Writes sentences, broken between words to fit.
    pub fn say(&mut self, text: &str) -> Result<(), Leave> {
        self.show(&wrap(text, self.width()))
    }

    /// Writes `value` as one line of JSON.
    pub fn json(&mut self, value: &impl Serialize) -> Result<(), Leave> {
        let line = serde_json::to_string(value);
        // A game's own value may be one that JSON cannot hold, such as a map with pairs for keys.
        self.show(&line.unwrap_or_else(|error| json!({ "error": error.to_string() }).to_string()))
    }

    /// Writes an error or a notice. There is nowhere to report that this failed.
    pub(crate) fn warn(&mut self, text: &str) {
        self.close_screen();
        let _ = writeln!(self.errors, "{}", wrap(text, self.width()));
    }

    /// Shows `prompt`, and reads the answer without the spaces around it.
    pub(crate) fn prompt(&mut self, prompt: &str) -> Result<String, Leave> {
        loop {
            self.still_there()?;
            self.write(&format!("{} ", wrap(prompt, self.width())))?;
            let line = self.read_line();
            if self.echoes || line.is_err() {
                let typed =
                    if let Ok(Ok(typed)) = &line { printable(typed) } else { String::new() };
                self.show(&typed)?;
            }
            match line? {
                Ok(typed) => return Ok(typed.trim().to_owned()),
                Err(complaint) => self.warn(&complaint),
            }
        }
    }

    /// Reads a line with no prompt. The inner error is the complaint about an overlong one.
    pub(crate) fn read_line(&mut self) -> Result<Result<String, String>, Leave> {
        self.close_screen();
        self.still_there()?;
        if std::mem::take(&mut self.mid_line) {
            let _ = self.input.skip_until(b'\n');
        }
        let mut bytes = Vec::new();
        let read = self.input.by_ref().take(MAX_LINE as u64 + 1).read_until(b'\n', &mut bytes);
        if !matches!(read, Ok(1..)) {
            self.input_ended = true;
            return Err(Leave);
        }
        let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);

        if line.len() > MAX_LINE {
            self.mid_line = !bytes.ends_with(b"\n");
            return Ok(Err(self.lang.line_too_long(MAX_LINE / 1024)));
        }
        Ok(Ok(String::from_utf8_lossy(line).into_owned()))
    }
}
