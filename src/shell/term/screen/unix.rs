//! Reading a Unix terminal, without ever waiting longer than was asked.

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

/// Whether keys come from a terminal, and pictures go to one.
pub(crate) fn has_console() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub(super) struct Reader {
    decoder: Decoder,
    last_read: Instant,
    /// Gets a byte at each resize, so that one wait serves for that and for keys.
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

    /// The next events, which may be none. It waits no longer than `longest`, if that is given.
    pub(super) fn read(&mut self, longest: Option<Duration>) -> io::Result<Vec<Event>> {
        let longest = longest.into_iter().chain(self.patience_left()).min();
        let [has_keys, is_resized] = self.wait(longest)?;
        let (mut events, mut bytes) = (Vec::new(), [0; 4096]);
        if is_resized && self.resizes.read(&mut bytes)? > 0 {
            // The size is measured again for each picture.
            events.push(Event::Resize(0, 0));
        }
        if has_keys {
            // Not through the buffer of `Stdin`, in which `poll` would not see what is left.
            let count = rustix::io::read(io::stdin(), &mut bytes)?;
            if count == 0 {
                return Err(ErrorKind::UnexpectedEof.into());
            }
            self.last_read = Instant::now();
            events.extend(bytes[..count].iter().filter_map(|&byte| self.decoder.push(byte)));
        } else if self.patience_left() == Some(Duration::ZERO) {
            events.extend(self.decoder.give_up());
        }
        Ok(events)
    }

    fn patience_left(&self) -> Option<Duration> {
        Some(self.decoder.patience()?.saturating_sub(self.last_read.elapsed()))
    }

    /// Tells whether the keyboard has something to read, and whether `resizes` has.
    fn wait(&self, longest: Option<Duration>) -> io::Result<[bool; 2]> {
        let (keys, longest) = (io::stdin(), longest.and_then(|time| Timespec::try_from(time).ok()));
        let mut both =
            [PollFd::new(&keys, PollFlags::IN), PollFd::new(&self.resizes, PollFlags::IN)];
        match poll(&mut both, longest.as_ref()) {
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
