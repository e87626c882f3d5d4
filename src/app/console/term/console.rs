//! Reads and writes lines of text, on a terminal, a pipe or a test's script.

use std::cell::RefCell;
use std::io::{self, BufRead, BufReader, Cursor, IsTerminal, Read, Write};
use std::rc::Rc;
use std::{env, fmt};

use anstream::{AutoStream, ColorChoice};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use serde_json::json;

use super::dialog::Setting;
use super::layout::Layout;
use super::printing::{Block, Kind};
use crate::app::screen::{Terminal, has_console};
use crate::app::text::{Lang, printable, wrap};
use crate::engine::{Leave, is_invisible};

/// The maximum length of a typed line.
pub(super) const MAX_LINE_BYTES: usize = 4096;
/// The length at which a line is taken to be endless, so that the input is no longer read.
const ENDLESS_LINE_BYTES: usize = 16 << 20;

/// The program's input and output, together with the language in which it writes.
///
/// Use [`stdio`](Self::stdio) for a real terminal or pipe, and [`scripted`](Self::scripted) in
/// tests. A method returns `Err(Leave)` when the input has ended or the output is closed.
#[doc(alias = "InterfazConsola")]
pub struct Console {
    pub(crate) lang: Lang,
    input: Box<dyn BufRead>,
    output: Box<dyn Write>,
    errors: Box<dyn Write>,
    /// Whether to print each answer after its prompt. A terminal shows what is typed, but a pipe
    /// does not.
    echoes: bool,
    is_terminal: bool,
    columns: Option<usize>,
    colour: bool,
    pub(super) input_ended: bool,
    output_error: Option<io::Error>,
    /// Whether input and output are both a terminal that can move its cursor.
    pub(super) supports_screen: bool,
    /// The full screen, while it is open.
    pub(crate) screen: Option<Terminal>,
    pub(super) layout: Layout,
    /// By lines, the number of rows printed since the user last pressed Enter.
    pub(super) unread_rows: usize,
    /// In full screen, the text printed since the last menu.
    pub(super) blocks: Vec<Block>,
    /// The titles of the menus that lead to the current one. The main menu is first.
    pub(crate) parent_menus: Vec<String>,
    /// In full screen, the text of the title bar. It names what the user chose last.
    pub(super) topic: String,
    /// In full screen, the setting that is being changed.
    pub(super) setting: Option<Setting>,
}

impl Console {
    /// Creates a console on the standard input, output and error streams.
    pub fn stdio(lang: Lang) -> Self {
        let is_terminal = io::stdout().is_terminal();
        let can_move_cursor = env::var_os("TERM").is_none_or(|term| term != "dumb");
        let colour = is_terminal && AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        // `AutoStream` enables colour codes in a Windows console.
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
            supports_screen: can_move_cursor && has_console(),
            ..Self::new(lang, Box::new(BufReader::new(io::stdin())), output, Box::new(io::stderr()))
        }
    }

    /// Creates an 80-column console for tests, which reads its input from `typed`. The returned
    /// [`Transcript`] collects all its output.
    pub fn scripted(lang: Lang, typed: &str) -> (Self, Transcript) {
        let transcript = Transcript::default();
        let input = Box::new(Cursor::new(typed.to_owned()));
        let output = Box::new(transcript.clone());
        let errors = Box::new(transcript.clone());
        (Self::new(lang, input, output, errors), transcript)
    }

    fn new(
        lang: Lang,
        input: Box<dyn BufRead>,
        output: Box<dyn Write>,
        errors: Box<dyn Write>,
    ) -> Self {
        Self {
            lang,
            input,
            output,
            errors,
            echoes: true,
            is_terminal: false,
            columns: Some(80),
            colour: false,
            input_ended: false,
            output_error: None,
            supports_screen: false,
            screen: None,
            layout: Layout::Lines,
            unread_rows: 0,
            blocks: Vec::new(),
            parent_menus: Vec::new(),
            topic: String::new(),
            setting: None,
        }
    }

    /// Returns the current width in columns. A pipe has no width, unless `COLUMNS` is set.
    pub(crate) fn width(&self) -> Option<usize> {
        let columns = if self.is_terminal {
            match crossterm::terminal::size() {
                Ok((columns, _)) if columns > 0 => usize::from(columns),
                _ => self.columns.unwrap_or(80),
            }
        } else {
            self.columns?
        };
        Some(columns.max(20))
    }

    /// Returns `true` if input and output are both a terminal, which means that a person is there.
    pub(crate) fn is_interactive(&self) -> bool {
        self.is_terminal && !self.echoes
    }

    pub(crate) fn has_colour(&self) -> bool {
        self.colour
    }

    /// Returns `Err(Leave)` if the input has ended or the output has failed.
    pub(crate) fn still_there(&self) -> Result<(), Leave> {
        let input_ended = self.input_ended || self.screen.as_ref().is_some_and(Terminal::is_gone);
        if input_ended || self.output_error.is_some() { Err(Leave) } else { Ok(()) }
    }

    /// Returns the error that stopped the output. A closed terminal or pipe does not count.
    pub(crate) fn output_failure(&self) -> Option<&io::Error> {
        let error = self.output_error.as_ref()?;
        let was_closed = self.is_terminal || error.kind() == io::ErrorKind::BrokenPipe;
        if was_closed { None } else { Some(error) }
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

    /// Prints `value` as one line of JSON.
    pub fn json(&mut self, value: &impl Serialize) -> Result<(), Leave> {
        let line = serde_json::to_string(value);
        // A custom game may pass a value that JSON cannot represent, such as a map with tuple keys.
        self.show(&line.unwrap_or_else(|error| json!({ "error": error.to_string() }).to_string()))
    }

    /// Writes `text` and a newline on the error stream. A failure to write it is ignored.
    pub(super) fn write_warning(&mut self, text: &str) {
        self.close_screen();
        let _ = writeln!(self.errors, "{text}");
    }

    /// Prints `prompt` by lines, and returns the answer with surrounding spaces trimmed.
    pub(crate) fn prompt(&mut self, prompt: &str) -> Result<String, Leave> {
        if self.is_full_screen() {
            self.use_lines();
        }
        loop {
            self.still_there()?;
            self.write(&format!("{} ", wrap(prompt, self.width())))?;
            let line = self.read_line();
            if self.echoes || line.is_err() {
                match &line {
                    Ok(Ok(typed)) => self.print_formatted(Kind::Drawing, &printable(typed))?,
                    _ => self.print_formatted(Kind::Drawing, "")?,
                }
            }
            match line? {
                Ok(typed) => return Ok(typed.trim().to_owned()),
                Err(message) => self.warn(&message),
            }
        }
    }

    /// Reads a line without a prompt. The inner error is the message for a line that is refused.
    pub(crate) fn read_line(&mut self) -> Result<Result<String, String>, Leave> {
        self.close_screen();
        self.still_there()?;
        self.unread_rows = 0;
        let mut bytes = Vec::new();
        let read =
            self.input.by_ref().take(ENDLESS_LINE_BYTES as u64).read_until(b'\n', &mut bytes);
        let is_endless = bytes.len() == ENDLESS_LINE_BYTES;
        if is_endless {
            self.warn(&self.lang.endless_line(ENDLESS_LINE_BYTES >> 20));
        }
        if is_endless || matches!(read, Ok(0) | Err(_)) {
            self.input_ended = true;
            return Err(Leave);
        }
        Ok(text_of(&bytes, self.lang))
    }
}

/// Returns the text of a typed `line`, or the message that says why it is refused.
fn text_of(line: &[u8], lang: Lang) -> Result<String, String> {
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    if line.len() > MAX_LINE_BYTES {
        return Err(lang.line_too_long(MAX_LINE_BYTES / 1024));
    }
    match str::from_utf8(line) {
        Ok(text) => Ok(text.replace(is_invisible, "")),
        Err(_) => Err(lang.line_is_not_utf8()),
    }
}

/// The output of a [scripted](Console::scripted) console. Call `to_string` to read it.
#[derive(Clone, Debug, Default)]
pub struct Transcript(Rc<RefCell<Vec<u8>>>);

impl Write for Transcript {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.0.borrow()))
    }
}

/// Creates a progress bar that counts up to `total`. It is drawn on stderr, if that is a terminal.
/// `template` may use indicatif's `{pos}`, `{len}`, `{percent}` and `{wide_bar}`.
pub(crate) fn progress_bar(total: u64, template: &str) -> ProgressBar {
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(total).with_style(style);
    bar.tick();
    bar
}
