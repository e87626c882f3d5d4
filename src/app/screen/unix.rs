//! Reads keys and clicks from a Unix terminal, with a timeout.

use std::io::{self, ErrorKind, IsTerminal, Read};
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

use crossterm::event::Event;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use signal_hook::SigId;
use signal_hook::consts::SIGWINCH;
use signal_hook::low_level::{pipe, unregister};

use super::escapes::Decoder;
use super::signals;

/// Returns `true` if standard input and output are both a terminal.
pub(crate) fn has_console() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub(super) struct Reader {
    decoder: Decoder,
    last_read: Instant,
    /// Receives a byte at each resize, so that one `poll` can wait for both resizes and keys.
    resizes: UnixStream,
    on_resize: SigId,
}

impl Reader {
    pub(super) fn open() -> io::Result<Self> {
        signals::watch()?;
        let (resizes, sender) = UnixStream::pair()?;
        let on_resize = pipe::register(SIGWINCH, sender)?;
        Ok(Self { decoder: Decoder::default(), last_read: Instant::now(), resizes, on_resize })
    }

    pub(super) fn accept_paste(&mut self, accepts: bool) {
        self.decoder.accepts_paste = accepts;
    }

    /// Returns the next events, which may be none. Waits at most `timeout`, if there is one.
    pub(super) fn read(&mut self, timeout: Option<Duration>) -> io::Result<Vec<Event>> {
        let timeout = timeout.into_iter().chain(self.timeout_left()).min();
        let [has_keys, is_resized] = self.wait(timeout)?;
        let mut events = Vec::new();
        let mut bytes = [0; 4096];
        if is_resized && self.resizes.read(&mut bytes)? > 0 {
            // The size is measured again for each picture.
            events.push(Event::Resize(0, 0));
        }
        if has_keys {
            // Bypass the buffer of `Stdin`, because `poll` cannot see bytes that are left in it.
            let count = rustix::io::read(io::stdin(), &mut bytes)?;
            if count == 0 {
                return Err(ErrorKind::UnexpectedEof.into());
            }
            self.last_read = Instant::now();
            events.extend(bytes[..count].iter().filter_map(|&byte| self.decoder.push(byte)));
        } else if self.timeout_left() == Some(Duration::ZERO) {
            events.extend(self.decoder.flush());
        }
        Ok(events)
    }

    /// Returns how much longer to wait for the rest of an unfinished escape sequence.
    fn timeout_left(&self) -> Option<Duration> {
        Some(self.decoder.timeout()?.saturating_sub(self.last_read.elapsed()))
    }

    /// Waits for input, and returns whether the keyboard and `resizes` have something to read.
    fn wait(&self, timeout: Option<Duration>) -> io::Result<[bool; 2]> {
        let keys = io::stdin();
        let timeout = timeout.and_then(|time| Timespec::try_from(time).ok());
        let mut both =
            [PollFd::new(&keys, PollFlags::IN), PollFd::new(&self.resizes, PollFlags::IN)];
        match poll(&mut both, timeout.as_ref()) {
            Ok(_) | Err(Errno::INTR) => Ok(both.map(|each| !each.revents().is_empty())),
            Err(error) => Err(error.into()),
        }
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        unregister(self.on_resize);
    }
}
