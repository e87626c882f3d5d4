//! The terminal in full-screen mode: it shows pictures, and reads keys and clicks.

use std::collections::VecDeque;
use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, KeyEvent};
use crossterm::terminal;

use super::activity::has_spoiled_picture;
use super::canvas::Canvas;
use super::input::{Input, Mouse, Repeats, TerminalEvent};
use super::{modes, system};
use crate::engine::{Leave, Position, Size};

/// The terminal in full-screen mode. Dropping this value restores the normal mode.
pub(crate) struct Terminal {
    colour: bool,
    shown: Option<Canvas>,
    is_gone: bool,
    /// The events that have been read but not yet handled, each with its key if it is a key press.
    queue: VecDeque<(TerminalEvent, Option<KeyEvent>)>,
    last_key: Option<KeyEvent>,
    mouse: Mouse,
    pressed_at: Position,
    /// The rest of the latest paste. It is discarded unless a text field takes it.
    pasted: VecDeque<char>,
    pub(crate) repeats: Repeats,
    /// The `key_delay` of a new screen that has not yet waited for input.
    new_screen: Option<Duration>,
}

impl Terminal {
    /// Enters full-screen mode. `repeats` comes from the previous `Terminal`, if there was one.
    pub(crate) fn open(colour: bool, repeats: Repeats) -> io::Result<Self> {
        system::watch()?;
        // Create the value first, so that its `drop` restores the terminal if `enter` fails
        // halfway.
        let terminal = Self {
            colour,
            shown: None,
            is_gone: false,
            queue: VecDeque::new(),
            last_key: None,
            mouse: Mouse::default(),
            pressed_at: Position::new(0, 0),
            pasted: VecDeque::new(),
            repeats,
            new_screen: None,
        };
        modes::enter()?;
        // Crossterm notices a resize only after its first call, so make that before any picture.
        event::poll(Duration::ZERO)?;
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
        if has_spoiled_picture() {
            self.shown = None;
        }
        let changes = canvas.changes_from(self.shown.as_ref());
        self.shown = Some(canvas);
        if changes.is_empty() {
            return Ok(());
        }
        modes::send(&changes).map_err(|_| self.mark_gone())
    }

    /// Says that the next picture is a new screen. There, the key that led to it is ignored for
    /// `key_delay`, and so is the second half of a double click.
    pub(crate) fn begin_screen(&mut self, key_delay: Duration) {
        self.new_screen = Some(key_delay);
        // A progress bar may have written over the last picture, so the next one is drawn whole.
        self.shown = None;
    }

    /// Waits for a key or a click. Returns `None` at `deadline`, after a paste, or if the screen
    /// must be redrawn.
    pub(crate) fn input(&mut self, deadline: Option<Instant>) -> Result<Option<Input>, Leave> {
        if self.is_gone {
            return Err(Leave);
        }
        self.pasted.clear();
        if let Some(key_delay) = self.new_screen.take() {
            self.repeats.screen_appeared(Instant::now(), key_delay);
        }
        loop {
            if self.queue.is_empty() {
                self.read_event(deadline)?;
            }
            let (event, key) = self.queue.pop_front().unzip();
            self.last_key = key.flatten();
            match event {
                None if deadline.is_some_and(|time| Instant::now() >= time) => return Ok(None),
                None => {}
                Some(TerminalEvent::Input(input)) => {
                    let is_repeat = self.repeats.ignores(input, self.last_key, Instant::now());
                    if !is_repeat {
                        return Ok(Some(input));
                    }
                }
                Some(TerminalEvent::Paste(text)) => {
                    self.pasted = text.replace("\r\n", "\n").replace('\r', "\n").chars().collect();
                    return Ok(None);
                }
                Some(TerminalEvent::Press(at)) => self.pressed_at = at,
                Some(TerminalEvent::Interrupt) => return Err(self.mark_gone()),
                Some(TerminalEvent::Suspend) => {
                    system::suspend();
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

    /// Removes and returns the next character of the latest paste. A line ends with `\n`.
    pub(crate) fn take_pasted(&mut self) -> Option<char> {
        self.pasted.pop_front()
    }

    /// Returns the position at which the left or middle button was last pressed.
    pub(crate) fn pressed_at(&self) -> Position {
        self.pressed_at
    }

    /// Returns the next input without consuming it or waiting. A Ctrl-C anywhere in the queue is
    /// handled at once.
    pub(crate) fn peek(&mut self) -> Result<Option<Input>, Leave> {
        while self.read_event(Some(Instant::now()))? {}
        if self.queue.iter().any(|(event, _)| *event == TerminalEvent::Interrupt) {
            return Err(self.mark_gone());
        }
        match self.queue.front() {
            Some(&(TerminalEvent::Input(input), _)) => Ok(Some(input)),
            _ => Ok(None),
        }
    }

    /// Reads one event into the queue. Returns `false` if none has come by `deadline`.
    fn read_event(&mut self, deadline: Option<Instant>) -> Result<bool, Leave> {
        if let Some(deadline) = deadline {
            let timeout = deadline.saturating_duration_since(Instant::now());
            if !event::poll(timeout).map_err(|_| self.mark_gone())? {
                return Ok(false);
            }
        }
        let event = event::read().map_err(|_| self.mark_gone())?;
        let key = event.as_key_event();
        if let Some(event) = TerminalEvent::from_crossterm(event, &mut self.mouse) {
            self.queue.push_back((event, key));
        }
        Ok(true)
    }

    fn mark_gone(&mut self) -> Leave {
        self.is_gone = true;
        Leave
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // Discard unread keys and clicks. They were meant for the game, not for the next prompt.
        let soon = || Some(Instant::now() + Duration::from_millis(2));
        while modes::is_active() && self.read_event(soon()) == Ok(true) {}
        modes::restore();
    }
}
