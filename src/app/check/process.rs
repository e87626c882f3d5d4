//! Running a program once, within limits of time and output.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::{self, Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use super::children::Children;

/// The most that one run may print, on each of its two streams.
pub(super) const MAX_OUTPUT_MIB: usize = 4;
const MAX_OUTPUT: usize = MAX_OUTPUT_MIB << 20;

/// How long a program's children have to end, once it has ended itself.
const GRACE: Duration = Duration::from_secs(1);

/// A command, and the folder in which to run it.
#[derive(Clone)]
pub(super) struct Program {
    pub(super) folder: PathBuf,
    pub(super) name: OsString,
    pub(super) args: Vec<OsString>,
    pub(super) timeout: Duration,
}

/// How a run went wrong, whatever it printed.
pub(super) enum Trouble {
    CannotStart(io::Error),
    Hung,
    Flooded,
    /// With what it printed on its standard error.
    Crashed(ExitStatus, String),
    LeftChildren,
}

impl Program {
    /// Runs the program with `input`, and gives what it printed.
    pub(super) fn run(&self, input: &str) -> Result<String, Trouble> {
        let (mut child, children) = self.spawn().map_err(Trouble::CannotStart)?;
        if let Some(mut stdin) = child.stdin.take() {
            // A scenario fits in the pipe, so this does not wait. The program may leave it unread.
            let _ = stdin.write_all(input.as_bytes());
        }
        let outcome = watch(&mut child, &children, self.timeout);
        if outcome.is_err() {
            children.kill_with(&mut child);
            let _ = child.wait();
        }
        outcome
    }

    fn spawn(&self) -> io::Result<(Child, Children)> {
        // Systems disagree on whether `./main` is in our folder or the program's, so say which.
        let mut command = match Path::new(&self.name).components().count() {
            0 | 1 => Command::new(&self.name),
            _ => Command::new(path::absolute(self.folder.join(&self.name))?),
        };
        command.args(&self.args).current_dir(&self.folder);
        Children::spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()))
    }
}

/// Waits until the program, its children and its output have all ended, or a limit is passed.
fn watch(child: &mut Child, children: &Children, timeout: Duration) -> Result<String, Trouble> {
    let (mut output, mut errors) =
        (Stream::read(child.stdout.take()), Stream::read(child.stderr.take()));
    let (mut status, mut deadline) = (None, Instant::now() + timeout);
    let is_tidy = loop {
        if status.is_none() {
            status = child.try_wait().map_err(Trouble::CannotStart)?;
            if status.is_some() {
                deadline = Instant::now() + GRACE;
            }
        }
        let are_closed = [output.is_closed()?, errors.is_closed()?] == [true; 2];
        let is_tidy = status.is_some() && are_closed && !children.any_alive();
        if is_tidy || Instant::now() > deadline {
            break is_tidy;
        }
        thread::sleep(Duration::from_millis(2));
    };
    match status {
        None => Err(Trouble::Hung),
        Some(status) if !status.success() => Err(Trouble::Crashed(status, errors.text())),
        Some(_) if !is_tidy => Err(Trouble::LeftChildren),
        Some(_) => Ok(output.text()),
    }
}

/// One of a program's outputs. A thread reads it, because a full pipe would stop the program.
struct Stream {
    reader: Receiver<Vec<u8>>,
    bytes: Option<Vec<u8>>,
}

impl Stream {
    fn read(pipe: Option<impl Read + Send + 'static>) -> Self {
        let (sender, reader) = mpsc::channel();
        thread::spawn(move || {
            let mut bytes = Vec::new();
            let _ = pipe.map(|pipe| pipe.take(MAX_OUTPUT as u64 + 1).read_to_end(&mut bytes));
            sender.send(bytes)
        });
        Self { reader, bytes: None }
    }

    fn is_closed(&mut self) -> Result<bool, Trouble> {
        match self.reader.try_recv() {
            Ok(bytes) if bytes.len() > MAX_OUTPUT => return Err(Trouble::Flooded),
            Ok(bytes) => self.bytes = Some(bytes),
            Err(_) => {}
        }
        Ok(self.bytes.is_some())
    }

    /// The protocol is plain ASCII, so the encoding of the student's narration does not matter.
    fn text(self) -> String {
        String::from_utf8_lossy(&self.bytes.unwrap_or_default()).into_owned()
    }
}
