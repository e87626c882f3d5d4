//! The program's input and output: a terminal, a pipe or a test's script.
//!
//! By lines, text is printed at once, and a long text may wait for Enter. In full screen, text is
//! kept until the next menu or question, which shows it.

use std::cell::RefCell;
use std::io::{self, BufRead, BufReader, Cursor, IsTerminal, Read, Write};
use std::rc::Rc;
use std::time::Duration;
use std::{env, fmt, mem};

use anstream::{AutoStream, ColorChoice};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use serde_json::json;

use super::dialog::{self, Dialog};
use super::list::List;
use super::question::MAX_LINE_BYTES;
use super::text::{Block, Kind, Text, TextPage};
use crate::app::screen::{BOLD, Repeats, Scene, Terminal, has_console, paint};
use crate::app::text::{Lang, Localized, columns, messages, printable, wrap};
use crate::engine::{Advice, Game, Leave, Session, is_invisible};

/// The length at which a line is taken to be endless, so that the input is no longer read.
const ENDLESS_LINE_BYTES: usize = 16 << 20;

/// The program's input and output, together with the language in which it writes.
///
/// [`App::from_env`](crate::console::App::from_env) creates one on the real terminal or pipe, and
/// [`scripted`](Self::scripted) creates one for a test. A method returns `Err(Leave)` when the
/// input has ended or the output is closed.
///
/// In Java: `Consola`.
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
    input_ended: bool,
    output_error: Option<io::Error>,
    /// Whether input and output are both a terminal that can move its cursor.
    supports_screen: bool,
    /// The full screen, while it is open.
    pub(crate) screen: Option<Terminal>,
    /// The last input of the full screen, which is remembered while that is closed.
    repeats: Repeats,
    layout: Layout,
    /// By lines, the number of rows printed since the user last pressed Enter.
    unread_rows: usize,
    /// In full screen, the text printed since the last menu.
    pub(super) blocks: Vec<Block>,
    /// The titles of the menus that lead to the current one. The main menu is first.
    pub(crate) parent_menus: Vec<String>,
    /// In full screen, the text of the title bar. It names what the user chose last.
    pub(super) topic: String,
    /// In full screen, the setting that is being changed.
    pub(super) setting: Option<Setting>,
}

/// How a console shows its text, its menus and its questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Layout {
    /// By lines, with no pause. Pipes, commands and games by lines use this.
    Lines,
    /// By lines, waiting for Enter before any unread text would scroll away.
    PagedLines,
    /// In a full screen that stays open. Text is kept, and shown with the next menu or question.
    Screen,
    /// Like `Screen`, but the screen is open only during a menu, a question or a game. In between,
    /// other code can use the terminal, as `println!` and a progress bar do.
    SharedScreen,
}

/// A setting that the user has chosen in a full-screen menu. Its value changes inside that menu.
pub(super) struct Setting {
    pub(super) menu: List,
    /// -1 for the left arrow, 1 for the right arrow, and 0 for Enter.
    pub(super) arrow: isize,
}

impl Console {
    /// Creates a console on the standard input, output and error streams.
    pub(crate) fn stdio(lang: Lang) -> Self {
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
            repeats: Repeats::default(),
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
    fn write_warning(&mut self, text: &str) {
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

    /// Returns a scene with no players, for showing a board outside a game.
    pub(crate) fn scene(&self) -> Scene {
        Scene { width: self.width(), colour: self.colour, ..Scene::for_screen(self.lang) }
    }

    pub(crate) fn scene_of<G: Game>(&self, session: &Session<G>, elapsed: Duration) -> Scene {
        let names = session.players().iter().map(|player| player.name().clone()).collect();
        Scene { names, elapsed, is_unranked: session.was_helped(), ..self.scene() }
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

// Printing.
impl Console {
    /// Prints `drawing` and a newline. Long lines are not wrapped.
    pub fn show(&mut self, drawing: &str) -> Result<(), Leave> {
        self.print(Kind::Drawing, drawing)
    }

    /// Prints `text` and a newline. Long lines are wrapped between words, to fit the console.
    pub fn say(&mut self, text: &str) -> Result<(), Leave> {
        self.print(Kind::Prose, text)
    }

    /// Like [`say`](Self::say), but on a terminal a long text waits for Enter even during a game.
    pub(crate) fn say_paged(&mut self, text: &str) -> Result<(), Leave> {
        let layout = self.layout;
        if layout == Layout::Lines && self.is_interactive() {
            self.layout = Layout::PagedLines;
        }
        let result = self.say(text);
        self.layout = layout;
        result
    }

    /// Prints a title. In full screen, it starts a page.
    pub(crate) fn heading(&mut self, title: &str) -> Result<(), Leave> {
        self.print(Kind::Heading, title)
    }

    /// Prints an error or a warning on the error stream. A failure to print it is ignored.
    pub(crate) fn warn(&mut self, text: &str) {
        let _ = self.print(Kind::Warning, text);
    }

    fn print(&mut self, kind: Kind, text: &str) -> Result<(), Leave> {
        if self.is_full_screen() {
            self.blocks.push(Block::new(kind, text));
            if self.screen.is_some() {
                return self.still_there();
            }
        }
        self.print_by_lines(kind, text)
    }

    fn print_by_lines(&mut self, kind: Kind, text: &str) -> Result<(), Leave> {
        let text = self.format(kind, text);
        if self.layout != Layout::PagedLines {
            return self.print_formatted(kind, &text);
        }
        for line in text.split('\n') {
            // One more row is needed, for the prompt that follows.
            self.make_room(self.rows_of(line) + 1)?;
            self.print_formatted(kind, line)?;
        }
        Ok(())
    }

    /// Returns `text` as it is printed by lines, without the last newline.
    pub(super) fn format(&self, kind: Kind, text: &str) -> String {
        match kind {
            Kind::Heading => {
                let heading = paint(self.colour, BOLD, format!("== {text} =="));
                wrap(&format!("\n{heading}"), self.width())
            }
            Kind::Warning => wrap(text, self.width()),
            Kind::Drawing => text.trim_end_matches('\n').to_owned(),
            Kind::Prose | Kind::AlreadyRead => wrap(text.trim_end_matches('\n'), self.width()),
        }
    }

    /// Prints `text` and a newline, and counts its rows as unread.
    pub(super) fn print_formatted(&mut self, kind: Kind, text: &str) -> Result<(), Leave> {
        if self.is_interactive() {
            self.unread_rows += self.rows_of(text);
        }
        if kind == Kind::Warning {
            self.write_warning(text);
            return Ok(());
        }
        self.write(&format!("{text}\n"))
    }

    /// Returns how many rows of the terminal `text` takes up.
    pub(super) fn rows_of(&self, text: &str) -> usize {
        let width = self.width().unwrap_or(usize::MAX);
        text.split('\n').map(|line| columns(line).div_ceil(width).max(1)).sum()
    }

    /// Waits for Enter if `rows` more rows would push unread text off the terminal.
    pub(super) fn make_room(&mut self, rows: usize) -> Result<(), Leave> {
        let has_unread_text = self.layout == Layout::PagedLines && self.unread_rows > 0;
        if has_unread_text && self.unread_rows + rows > terminal_rows() {
            self.wait_for_enter()?;
        }
        Ok(())
    }

    fn wait_for_enter(&mut self) -> Result<(), Leave> {
        let typed = self.prompt(&self.lang.press_enter())?;
        if Keyword::parse(&typed) == Some(Keyword::Quit) { Err(Leave) } else { Ok(()) }
    }
}

fn terminal_rows() -> usize {
    match crossterm::terminal::size() {
        Ok((_, rows)) if rows > 0 => usize::from(rows),
        _ => 24,
    }
}

// Switching between lines and the full screen.
impl Console {
    /// Returns `true` if input and output are both a terminal that can move its cursor.
    pub(crate) fn supports_screen(&self) -> bool {
        self.supports_screen
    }

    /// Returns `true` if menus and questions are shown in full screen.
    pub(crate) fn is_full_screen(&self) -> bool {
        matches!(self.layout, Layout::Screen | Layout::SharedScreen)
    }

    /// Chooses the layout for menus: the full screen if it is wanted and possible, or else lines.
    pub(crate) fn use_menu_layout(&mut self, wants_screen: bool) {
        if wants_screen && self.supports_screen {
            if !self.is_full_screen() && self.unread_rows > 0 {
                // The screen would hide those rows. If the input has ended, the menu will notice.
                let _ = self.wait_for_enter();
            }
            self.layout = Layout::Screen;
        } else {
            self.use_lines();
            if self.is_interactive() {
                self.layout = Layout::PagedLines;
            }
        }
    }

    /// Goes on by lines. Leaves the full screen, and prints any text that it has not shown.
    pub(crate) fn use_lines(&mut self) {
        if self.is_full_screen() {
            self.unread_rows = 0;
        }
        self.layout = Layout::Lines;
        self.close_screen();
        self.blocks.clear();
        self.setting = None;
    }

    /// Gives the terminal back until the next menu or question. Call this before code that uses
    /// the terminal directly, or that Ctrl-C must be able to interrupt.
    pub(crate) fn share_terminal(&mut self) {
        if self.layout == Layout::Screen {
            self.layout = Layout::SharedScreen;
            self.close_screen();
        }
    }

    /// Opens the full screen for a game, unless it is already open, and first shows any unread
    /// text. The error is a message for the user.
    pub(crate) fn open_screen(&mut self) -> Result<(), String> {
        self.open_terminal()?;
        // Esc only skips the text. After Ctrl-C, the game fails to read its first key.
        let _ = self.show_unread_text();
        Ok(())
    }

    /// Leaves the full screen, unless it stays open for the menus.
    pub(crate) fn close_screen(&mut self) {
        if self.layout == Layout::Screen {
            return;
        }
        let Some(terminal) = self.screen.take() else { return };
        self.input_ended |= terminal.is_gone();
        self.repeats = terminal.repeats;
        drop(terminal);

        let blocks = mem::take(&mut self.blocks);
        for block in blocks.iter().filter(|block| block.is_unread()) {
            let _ = self.print_by_lines(block.kind, &block.text);
        }
        if self.is_full_screen() {
            self.blocks = blocks;
        }
    }

    /// Returns `true` if the next menu or question is in full screen, and opens the screen for it.
    pub(super) fn open_for_dialog(&mut self) -> bool {
        if self.is_full_screen()
            && let Err(message) = self.open_terminal()
        {
            self.supports_screen = false;
            self.use_lines();
            self.warn(&message);
        }
        self.is_full_screen()
    }

    fn open_terminal(&mut self) -> Result<(), String> {
        let lang = self.lang;
        if !self.supports_screen {
            return Err(lang.screen_needs_a_terminal());
        }
        if self.screen.is_none() {
            let terminal = Terminal::open(self.colour, self.repeats);
            self.screen = Some(terminal.map_err(|error| lang.screen_failed(&error.text(lang)))?);
        }
        Ok(())
    }

    /// Shows a page on the open screen, with the first line of `text` in bold.
    ///
    /// Returns `Err(Leave)` if the user leaves with Esc or `q`.
    pub(crate) fn page_on_screen(&mut self, title: &str, text: &str) -> Result<(), Leave> {
        self.topic = title.to_owned();
        let (headline, rest) = text.split_once('\n').unwrap_or((text, ""));
        let text = format!("{BOLD}{headline}{BOLD:#}\n{rest}");
        self.blocks = vec![Block::new(Kind::Heading, title), Block::new(Kind::Prose, text)];
        self.show_unread_text()
    }

    /// Shows the unread text as a page, if there is any, and then forgets all the text.
    pub(super) fn show_unread_text(&mut self) -> Result<(), Leave> {
        let mut blocks = self.unread_blocks();
        self.blocks.clear();
        let caption = match blocks.first() {
            None => return Ok(()),
            Some(first) if first.kind == Kind::Heading => Some(blocks.remove(0).text),
            Some(_) => None,
        };
        self.run(&mut TextPage::new(caption, Text::new(blocks)))
    }

    pub(super) fn unread_blocks(&self) -> Vec<Block> {
        self.blocks.iter().filter(|block| block.is_unread()).cloned().collect()
    }

    /// Shows `dialog` on the open screen, until it is answered or the user leaves.
    pub(super) fn run<D: Dialog>(&mut self, dialog: &mut D) -> Result<D::Answer, Leave> {
        self.still_there()?;
        let terminal = self.screen.as_mut().ok_or(Leave)?;
        dialog::run(dialog, terminal, &self.topic, self.lang)
    }
}

/// A command that means the same at every prompt, in either language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keyword {
    Help,
    Rules,
    Undo,
    Quit,
    Advice(Advice),
}

impl Keyword {
    pub(crate) fn parse(line: &str) -> Option<Self> {
        let line = line.trim().to_lowercase();
        if line == "?" {
            return Some(Self::Help);
        }
        Some(match line.trim_matches(['¿', '?']) {
            "help" | "ayuda" => Self::Help,
            "rules" | "reglas" => Self::Rules,
            "undo" | "deshacer" => Self::Undo,
            "quit" | "salir" | "exit" | "q" => Self::Quit,
            "hint" | "pista" => Self::Advice(Advice::Hint),
            "odds" | "probabilidades" => Self::Advice(Advice::Odds),
            "guess" | "must i guess" | "adivinar" | "debo adivinar" => {
                Self::Advice(Advice::MustGuess)
            }
            _ => return None,
        })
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

messages! {
    endless_line(mib: usize) {
        es: "Se deja de leer la entrada, porque una línea supera el límite de {mib} MiB.",
        en: "The input is no longer read, because a line is over the limit of {mib} MiB.",
    }
    line_too_long(kib: usize) {
        es: "La línea es demasiado larga: el límite es de {kib} KiB.",
        en: "That line is too long: the limit is {kib} KiB.",
    }
    line_is_not_utf8() {
        es: "La línea no es texto UTF-8, quizá por un acento borrado a medias. Escríbela otra vez.",
        en: "That line is not UTF-8 text, perhaps because an accent was half erased. Type it again.",
    }
    screen_needs_a_terminal() {
        es: "La pantalla completa necesita un terminal que pueda mover el cursor, así que se sigue por líneas.",
        en: "Full screen needs a terminal that can move its cursor, so this goes on by lines.",
    }
    screen_failed(cause: &str) {
        es: "No se pudo abrir la pantalla completa ({cause}), así que se sigue por líneas.",
        en: "Full screen could not be opened ({cause}), so this goes on by lines.",
    }
    press_enter() { es: "— Pulsa Enter para seguir —", en: "— Press Enter to continue —", }
}
