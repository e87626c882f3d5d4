//! The terminal in full-screen mode: it shows pictures, and reads keys and clicks.

use std::collections::VecDeque;
use std::io;
use std::time::{Duration, Instant};

use crossterm::event::KeyEvent;
use crossterm::terminal;

use super::canvas::Canvas;
use super::input::{Input, Mouse, TerminalEvent};
use super::modes;
#[cfg(unix)]
use super::unix::Reader;
#[cfg(windows)]
use super::windows::Reader;
use crate::engine::{Leave, Position, Size};

/// The terminal in full-screen mode. Dropping this value restores the normal mode.
pub(crate) struct Terminal {
    colour: bool,
    shown: Option<Canvas>,
    is_gone: bool,
    reader: Reader,
    /// The events that have been read but not yet handled, each with its key if it is a key press.
    queue: VecDeque<(TerminalEvent, Option<KeyEvent>)>,
    last_key: Option<KeyEvent>,
    mouse: Mouse,
    pressed_at: Position,
}

impl Terminal {
    pub(crate) fn open(colour: bool) -> io::Result<Self> {
        // Create the value first, so that its `drop` restores the terminal if `enter` fails
        // halfway.
        let terminal = Self {
            colour,
            shown: None,
            is_gone: false,
            reader: Reader::open()?,
            queue: VecDeque::new(),
            last_key: None,
            mouse: Mouse::default(),
            pressed_at: Position::new(0, 0),
        };
        modes::enter()?;
        Ok(terminal)
    }

    /// Returns `true` if the program should end, because of Ctrl-C or a closed terminal.
    pub(crate) fn is_gone(&self) -> bool {
        self.is_gone
    }

    /// Returns a blank canvas of the terminal's current size.
    pub(crate) fn canvas(&self) -> Canvas {
        // Some terminals, such as a serial line, report a size of zero.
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
        modes::send(&changes).map_err(|_| self.mark_gone())
    }

    /// Waits for a key or a click. Returns `None` at `deadline`, or if the screen must be redrawn.
    pub(crate) fn input(&mut self, deadline: Option<Instant>) -> Result<Option<Input>, Leave> {
        if self.is_gone {
            return Err(Leave);
        }
        loop {
            if self.queue.is_empty() {
                self.read(deadline.map(|time| time.saturating_duration_since(Instant::now())))?;
            }
            let (event, key) = self.queue.pop_front().unzip();
            self.last_key = key.flatten();
            match event {
                None if deadline.is_some_and(|time| Instant::now() >= time) => return Ok(None),
                None => {}
                Some(TerminalEvent::Input(input)) => return Ok(Some(input)),
                Some(TerminalEvent::Press(at)) => self.pressed_at = at,
                Some(TerminalEvent::Interrupt) => return Err(self.mark_gone()),
                Some(TerminalEvent::Suspend) => {
                    #[cfg(unix)]
                    super::signals::suspend();
                    return Ok(None);
                }
                Some(TerminalEvent::Redraw) => {
                    self.shown = None;
                    return Ok(None);
                }
            }
        }
    }

    /// Returns the exact key of the last input, or `None` if that input came from the mouse. A text
    /// field needs it, because an [`Input`] has no capitals and takes `h` for an arrow.
    pub(crate) fn last_key(&self) -> Option<KeyEvent> {
        self.last_key
    }

    /// Chooses whether pasted text arrives as keys. By default it is discarded.
    pub(crate) fn accept_paste(&mut self, accepts: bool) {
        self.reader.accept_paste(accepts);
    }

    /// Returns the position at which the left or middle button was last pressed.
    pub(crate) fn pressed_at(&self) -> Position {
        self.pressed_at
    }

    /// Returns the next input without consuming it or waiting. A Ctrl-C anywhere in the queue is
    /// handled at once.
    pub(crate) fn peek(&mut self) -> Result<Option<Input>, Leave> {
        self.read(Some(Duration::ZERO))?;
        if self.queue.iter().any(|(event, _)| *event == TerminalEvent::Interrupt) {
            return Err(self.mark_gone());
        }
        match self.queue.front() {
            Some(&(TerminalEvent::Input(input), _)) => Ok(Some(input)),
            _ => Ok(None),
        }
    }

    fn read(&mut self, timeout: Option<Duration>) -> Result<(), Leave> {
        let events = self.reader.read(timeout).map_err(|_| self.mark_gone())?;
        for event in events {
            let key = event.as_key_event();
            if let Some(event) = TerminalEvent::from_crossterm(event, &mut self.mouse) {
                self.queue.push_back((event, key));
            }
        }
        Ok(())
    }

    fn mark_gone(&mut self) -> Leave {
        self.is_gone = true;
        Leave
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // Discard unread keys and clicks. They were meant for the game, not for the next prompt.
        let timeout = Some(Duration::from_millis(2));
        while modes::is_active() && self.reader.read(timeout).is_ok_and(|read| !read.is_empty()) {}
        modes::restore();
    }
}
