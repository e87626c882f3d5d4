//! The whole terminal: pictures out, keys and clicks in.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use crossterm::{event, terminal};

use super::canvas::Canvas;
use super::input::{Input, Meaning};
use super::modes;
use crate::engine::{Leave, Size};

/// The reader of keys does not report a terminal that has vanished: it keeps trying until its time
/// is up. So it is never given longer than a tick of the clock.
const LONGEST_WAIT: Duration = Duration::from_secs(1);

/// The terminal, taken over for as long as this value lives.
pub(crate) struct Terminal {
    colour: bool,
    shown: Option<Canvas>,
    is_gone: bool,
}

impl Terminal {
    pub(crate) fn open(colour: bool) -> io::Result<Self> {
        #[cfg(unix)]
        super::signals::watch()?;
        // Made first, so that it is dropped, and cleans up, if taking over fails halfway.
        let terminal = Self { colour, shown: None, is_gone: false };
        modes::take()?;
        // Resizes are only noticed once the reader of keys has been started.
        event::poll(Duration::ZERO)?;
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
            let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
            if left == Some(Duration::ZERO) {
                return Ok(None);
            }
            let event = next_event(left.unwrap_or(LONGEST_WAIT)).map_err(|_| self.end())?;
            match event.and_then(Meaning::of) {
                None => {}
                Some(Meaning::Input(input)) => return Ok(Some(input)),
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

    fn end(&mut self) -> Leave {
        self.is_gone = true;
        Leave
    }
}

fn next_event(wait: Duration) -> io::Result<Option<event::Event>> {
    if !io::stdin().is_terminal() {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    event::poll(wait.min(LONGEST_WAIT))?.then(event::read).transpose()
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // Keys and clicks that are still waiting were meant for this game, not for what follows.
        while modes::is_taken() && matches!(next_event(Duration::from_millis(2)), Ok(Some(_))) {}
        modes::give_back();
    }
}
