//! The whole terminal: pictures out, keys and clicks in.

use std::collections::VecDeque;
use std::io;
use std::time::{Duration, Instant};

use crossterm::terminal;

use super::canvas::Canvas;
use super::input::{Input, Meaning, Mouse};
use super::modes;
#[cfg(unix)]
use super::unix::Reader;
#[cfg(windows)]
use super::windows::Reader;
use crate::engine::{Leave, Position, Size};

/// The terminal, taken over for as long as this value lives.
pub(crate) struct Terminal {
    colour: bool,
    shown: Option<Canvas>,
    is_gone: bool,
    reader: Reader,
    /// What has been read, and not yet asked for.
    waiting: VecDeque<Meaning>,
    mouse: Mouse,
    pressed_at: Position,
}

impl Terminal {
    pub(crate) fn open(colour: bool) -> io::Result<Self> {
        // Made first, so that it is dropped, and cleans up, if taking over fails halfway.
        let terminal = Self {
            colour,
            shown: None,
            is_gone: false,
            reader: Reader::open()?,
            waiting: VecDeque::new(),
            mouse: Mouse::default(),
            pressed_at: Position::new(0, 0),
        };
        modes::take()?;
        Ok(terminal)
    }

    /// Whether the program is to end: Ctrl-C was pressed, or the terminal has vanished.
    pub(crate) fn is_gone(&self) -> bool {
        self.is_gone
    }

    /// A blank picture of the terminal's present size.
    pub(crate) fn canvas(&self) -> Canvas {
        // A serial line, or a terminal that nobody has measured, says that it has no size.
        let measured = terminal::size().ok().filter(|&(cols, rows)| cols > 0 && rows > 0);
        let (cols, rows) = measured.unwrap_or((80, 24));
        Canvas::new(Size::new(rows.min(500).into(), cols.min(1000).into()), self.colour)
    }

    pub(crate) fn show(&mut self, canvas: Canvas) -> Result<(), Leave> {
        let changes = canvas.changes_from(self.shown.as_ref());
        self.shown = Some(canvas);
        if changes.is_empty() {
            return Ok(());
        }
        modes::send(&changes).map_err(|_| self.end())
    }

    /// Waits for a key or a click. Gives `None` at `deadline`, or when it is time to draw again.
    pub(crate) fn input(&mut self, deadline: Option<Instant>) -> Result<Option<Input>, Leave> {
        loop {
            if self.waiting.is_empty() {
                self.read(deadline.map(|time| time.saturating_duration_since(Instant::now())))?;
            }
            match self.waiting.pop_front() {
                None if deadline.is_some_and(|time| Instant::now() >= time) => return Ok(None),
                None => {}
                Some(Meaning::Input(input)) => return Ok(Some(input)),
                Some(Meaning::Press(at)) => self.pressed_at = at,
                Some(Meaning::Interrupt) => return Err(self.end()),
                Some(Meaning::Suspend) => {
                    #[cfg(unix)]
                    super::signals::suspend();
                    return Ok(None);
                }
                Some(Meaning::Redraw) => {
                    self.shown = None;
                    return Ok(None);
                }
            }
        }
    }

    /// Where the button went down, for the latest click that came when one was let go.
    pub(crate) fn pressed_at(&self) -> Position {
        self.pressed_at
    }

    /// The input that would come next, without taking it or waiting for it. Ctrl-C jumps the queue.
    pub(crate) fn peek(&mut self) -> Result<Option<Input>, Leave> {
        self.read(Some(Duration::ZERO))?;
        match self.waiting.front() {
            _ if self.waiting.contains(&Meaning::Interrupt) => Err(self.end()),
            Some(&Meaning::Input(input)) => Ok(Some(input)),
            _ => Ok(None),
        }
    }

    fn read(&mut self, longest: Option<Duration>) -> Result<(), Leave> {
        let events = self.reader.read(longest).map_err(|_| self.end())?;
        self.waiting
            .extend(events.into_iter().filter_map(|event| Meaning::of(event, &mut self.mouse)));
        Ok(())
    }

    fn end(&mut self) -> Leave {
        self.is_gone = true;
        Leave
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // Keys and clicks that are still waiting were meant for this game, not for what follows.
        let moment = Some(Duration::from_millis(2));
        while modes::is_taken() && self.reader.read(moment).is_ok_and(|read| !read.is_empty()) {}
        modes::give_back();
    }
}
