//! A terminal with the real program in it. It waits for what the screen shows, never for a time.

use std::io::{Read, Write};
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use pty_process::{Size, blocking};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::tcgetattr;
use vt100::{MouseProtocolMode, Parser, Screen};

use crate::common::Sandbox;

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const SHIFT_LEFT: &str = "\x1b[1;2D";
pub const PAGE_UP: &str = "\x1b[5~";
pub const PAGE_DOWN: &str = "\x1b[6~";
pub const HOME: &str = "\x1b[H";
pub const END: &str = "\x1b[F";
pub const ENTER: &str = "\r";
pub const ESC: &str = "\x1b";
pub const CTRL_C: &str = "\x03";
pub const CTRL_Z: &str = "\x1a";
/// A key that means nothing to the program.
const F9: &str = "\x1b[20~";

/// A shell command line, in which `$L` is the program. It is in English and without colour, so
/// that all there is to see is in the text.
pub fn shell(sandbox: &Sandbox, script: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", script]);
    command.current_dir(sandbox.root());
    command.env("L", env!("CARGO_BIN_EXE_ludoteca"));
    command.env("HOME", sandbox.root());
    for (name, value) in
        [("LUDOTECA_HOME", "data"), ("LANG", "en"), ("TERM", "xterm"), ("NO_COLOR", "1")]
    {
        command.env(name, value);
    }
    for name in ["LC_ALL", "LC_MESSAGES", "LANGUAGE", "COLUMNS"] {
        command.env_remove(name);
    }
    command
}

pub fn program(sandbox: &Sandbox, args: &str) -> Command {
    shell(sandbox, &format!("exec \"$L\" {args}"))
}

pub struct Pty {
    child: Child,
    line: Option<Line>,
    parser: Parser,
    first_modes: String,
    /// The program has marked the start of a picture, and not yet its end.
    mid_picture: bool,
    /// The last bytes read, where those marks are looked for.
    tail: [u8; 8],
    /// Every whole picture so far.
    pub pictures: Vec<String>,
    /// How many times the program has opened the full screen.
    pub screens_opened: usize,
    /// How many bytes the program has sent.
    pub received: usize,
}

/// The terminal's own end. It is read only on request, so that dropping it really hangs up.
struct Line {
    master: Arc<blocking::Pty>,
    requests: Sender<()>,
    chunks: Receiver<Vec<u8>>,
}

impl Pty {
    pub fn run(sandbox: &Sandbox, args: &str) -> Self {
        Self::start(program(sandbox, args))
    }

    pub fn in_colour(sandbox: &Sandbox, args: &str) -> Self {
        let mut command = program(sandbox, args);
        command.env_remove("NO_COLOR");
        Self::start(command)
    }

    /// Starts `command` on 80 columns by 24 rows.
    pub fn start(command: Command) -> Self {
        let (master, slave) = blocking::open().unwrap();
        master.resize(Size::new(24, 80)).unwrap();
        let first_modes = modes(&master);
        let child = blocking::Command::from(command).spawn(slave).unwrap();
        let master = Arc::new(master);
        let reader = Arc::clone(&master);
        let ((requests, requested), (sender, chunks)) = (channel(), channel());
        thread::spawn(move || {
            let mut buffer = [0; 65536];
            while let Ok(()) = requested.recv()
                && let Ok(read @ 1..) = reader.as_ref().read(&mut buffer)
                && sender.send(buffer[..read].to_vec()).is_ok()
            {}
        });
        let line = Line { master, requests, chunks };
        Self {
            child,
            line: Some(line),
            parser: Parser::default(),
            first_modes,
            screens_opened: 0,
            received: 0,
            pictures: Vec::new(),
            mid_picture: false,
            tail: [0; 8],
        }
    }

    /// Sends `keys` all at once.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        let mut keyboard = self.line.as_ref().unwrap().master.as_ref();
        keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Ends a repetition, so that a new screen takes the previous key or click again. A person
    /// would just take a moment, but a test does not wait.
    pub fn again(&mut self) -> &mut Self {
        self.press(F9)
    }

    /// Types the number of the last menu entry that has `label` in it.
    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Self {
        let is_asking = |screen: &Screen| {
            screen.contents().rsplit_once(label).is_some_and(|(_, rest)| rest.contains("Choose"))
        };
        let menu = self.until(label, is_asking).text();
        let entry = menu.lines().rfind(|line| line.contains(label)).unwrap();
        self.press(&format!("{}\n", entry.split('.').next().unwrap().trim()))
    }

    /// Clicks on `label` in a full-screen menu.
    #[track_caller]
    pub fn select(&mut self, label: &str) -> &mut Self {
        let place = self.see(label).find(label);
        self.again().click(0, place)
    }

    /// Presses and lets go of `button`: 0 for the left, 1 for the middle and 2 for the right.
    pub fn click(&mut self, button: u8, place: (u16, u16)) -> &mut Self {
        self.drag(button, place, place)
    }

    pub fn double_click(&mut self, (row, col): (u16, u16)) -> &mut Self {
        let report = format!("\x1b[<0;{};{}", col + 1, row + 1);
        self.press(&format!("{report}M{report}m").repeat(2))
    }

    /// Presses `button` at one place, and lets it go at another.
    pub fn drag(&mut self, button: u8, from: (u16, u16), to: (u16, u16)) -> &mut Self {
        let report = |(row, col)| format!("\x1b[<{button};{};{}", col + 1, row + 1);
        self.press(&format!("{}M{}m", report(from), report(to)))
    }

    /// The window changes size, and what it showed is garbled, as some terminals leave it.
    pub fn resize(&mut self, rows: u16, cols: u16) -> &mut Self {
        self.parser.set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.parser.process(format!("\x1b[H{}", "~".repeat(usize::from(rows * cols))).as_bytes());
        self.line.as_ref().unwrap().master.resize(Size::new(rows, cols)).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.pid().try_into().unwrap()).unwrap(), signal).unwrap();
        self
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    /// The window is closed.
    pub fn hang_up(&mut self) -> &mut Self {
        self.line = None;
        self
    }

    /// Waits for a whole picture that has `text` in it.
    #[track_caller]
    pub fn see(&mut self, text: &str) -> &mut Self {
        self.until(text, |screen| screen.contents().contains(text))
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, holds: impl Fn(&Screen) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while self.mid_picture || !holds(self.screen()) {
            assert!(self.read(deadline), "never saw {what:?} on:\n{}", self.text());
        }
        self
    }

    #[track_caller]
    pub fn next_picture(&mut self) -> &mut Self {
        let (seen, deadline) = (self.pictures.len(), Instant::now() + PATIENCE);
        while self.pictures.len() == seen {
            assert!(self.read(deadline), "nothing changed on:\n{}", self.text());
        }
        self
    }

    /// Tells whether there was anything more to read before `deadline`.
    fn read(&mut self, deadline: Instant) -> bool {
        let Some(line) = &self.line else { return false };
        let _ = line.requests.send(());
        let left = deadline.checked_duration_since(Instant::now());
        let Some(chunk) = left.and_then(|left| line.chunks.recv_timeout(left).ok()) else {
            return false;
        };
        self.received += chunk.len();
        for byte in chunk {
            self.parser.process(&[byte]);
            self.tail.rotate_left(1);
            self.tail[7] = byte;
            match &self.tail {
                b"\x1b[?1049h" => self.screens_opened += 1,
                b"\x1b[?2026h" => self.mid_picture = true,
                b"\x1b[?2026l" => {
                    self.mid_picture = false;
                    self.pictures.push(self.text());
                }
                _ => {}
            }
        }
        true
    }

    /// Waits for the program to end.
    #[track_caller]
    pub fn end(&mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        while self.read(deadline) {}
        loop {
            if let Some(status) = self.child.try_wait().unwrap() {
                return status;
            }
            assert!(Instant::now() < deadline, "it never ended, showing:\n{}", self.text());
            thread::sleep(Duration::from_millis(5));
        }
    }

    pub fn screen(&self) -> &Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        let rows = self.screen().rows(0, self.screen().size().1.get());
        rows.map(|row| format!("{}\n", row.trim_end())).collect()
    }

    /// The row and column where `text` first begins.
    #[track_caller]
    pub fn find(&self, text: &str) -> (u16, u16) {
        let picture = self.text();
        let place = (0..).zip(picture.lines()).find_map(|(row, line)| {
            Some((row, line[..line.find(text)?].chars().count().try_into().unwrap()))
        });
        place.unwrap_or_else(|| panic!("no {text:?} on:\n{picture}"))
    }

    /// Echo and lines, the mouse, the main screen and pastes, in that order.
    fn is_as_it_was(&self) -> [bool; 4] {
        let screen = self.screen();
        [
            modes(&self.line.as_ref().unwrap().master) == self.first_modes,
            screen.mouse_protocol_mode() == MouseProtocolMode::None,
            !screen.alternate_screen(),
            !screen.bracketed_paste(),
        ]
    }

    #[track_caller]
    pub fn assert_taken_over(&mut self) -> &mut Self {
        assert_eq!(self.is_as_it_was(), [false; 4]);
        self
    }

    #[track_caller]
    pub fn assert_restored(&mut self) -> &mut Self {
        assert_eq!(self.is_as_it_was(), [true; 4]);
        assert!(!self.screen().hide_cursor());
        self
    }
}

fn modes(master: &blocking::Pty) -> String {
    let modes = tcgetattr(master).unwrap();
    format!("{:?}", (modes.input_modes, modes.output_modes, modes.local_modes))
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL).hang_up();
            let _ = self.child.wait();
        }
    }
}
