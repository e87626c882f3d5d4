//! What a scripted console has shown.

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;

/// All that a [scripted](super::Console::scripted) console has shown. Print it to read it.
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

impl std::fmt::Display for Transcript {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.0.borrow()))
    }
}
