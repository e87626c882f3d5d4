//! Running a program once, in a folder of its own and within limits of time and output.

use std::ffi::OsString;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{self, Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::sync::{PoisonError, RwLock};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use super::folder::Folder;

/// The most that one run may print, on each of its two streams.
pub(super) const MAX_OUTPUT_MIB: usize = 4;
const MAX_OUTPUT: usize = MAX_OUTPUT_MIB * 1024 * 1024;

/// How long [`Attempt::Impatient`] waits for the next `@`.
const PAUSE_AFTER_ANSWER: Duration = Duration::from_millis(300);
/// How long to wait for the rest of the output, which a child of the program may keep open.
const GRACE_PERIOD: Duration = Duration::from_secs(1);
const POLLING_PERIOD: Duration = Duration::from_millis(2);

/// Ordinary runs share this lock. A run that holds it for writing has the machine to itself.
static MACHINE: RwLock<()> = RwLock::new(());

/// These variables keep Python from crashing when it prints an emoji on Windows, from leaving a
/// `__pycache__`, and from holding back its answer until it ends.
const PYTHON_ENV: [(&str, &str); 4] = [
    ("PYTHONUTF8", "1"),
    ("PYTHONIOENCODING", "utf-8"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
    ("PYTHONUNBUFFERED", "1"),
];

/// A command, and the folder in which to run it.
#[derive(Clone)]
pub(super) struct Program<'a> {
    pub(super) folder: &'a Folder,
    /// Whether each run gets a fresh copy of the folder.
    pub(super) is_copied: bool,
    /// The subfolder that is the program's current folder.
    pub(super) start_in: PathBuf,
    pub(super) name: OsString,
    pub(super) args: Vec<OsString>,
    /// The environment variables that are added to ours.
    pub(super) env: Vec<(&'static str, &'static str)>,
    pub(super) timeout: Duration,
}

/// How to wait for a program to end.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Attempt {
    Normal,
    /// Ends the program as soon as it has stopped printing answers.
    Impatient,
    /// Runs the program while no other is running, in case the machine was too busy.
    Alone,
}

/// What a run printed, and how it ended.
pub(super) struct Outcome {
    pub(super) stdout: String,
    pub(super) stderr: String,
    pub(super) end: End,
}

/// The ways in which a run can end.
pub(super) enum End {
    Success,
    Crashed(ExitStatus),
    Hung,
    TooMuchOutput,
}

impl Program<'_> {
    /// Runs the program with `input`. Returns an error if it cannot be started.
    pub(super) fn run(&self, input: &str, attempt: Attempt) -> io::Result<Outcome> {
        if attempt == Attempt::Alone {
            let _alone = MACHINE.write().unwrap_or_else(PoisonError::into_inner);
            self.run_now(input, attempt)
        } else {
            let _shared = MACHINE.read().unwrap_or_else(PoisonError::into_inner);
            self.run_now(input, attempt)
        }
    }

    fn run_now(&self, input: &str, attempt: Attempt) -> io::Result<Outcome> {
        let scratch = tempfile::tempdir()?;
        let mut running = Running::start(&mut self.command(scratch.path())?)?;
        let child = &mut running.child;
        if let Some(mut stdin) = child.stdin.take() {
            // A thread writes the input, because the program may never read it.
            let input = input.to_owned();
            thread::spawn(move || stdin.write_all(input.as_bytes()));
        }
        let mut stdout = Stream::read(child.stdout.take());
        let mut stderr = Stream::read(child.stderr.take());

        let timeout = Instant::now() + self.timeout;
        let mut deadline = timeout;
        let mut status = None;
        while status.is_none()
            && Instant::now() < deadline
            && !stdout.is_full()
            && !stderr.is_full()
        {
            thread::sleep(POLLING_PERIOD);
            stderr.poll();
            if stdout.poll().contains(&b'@') && attempt == Attempt::Impatient {
                deadline = timeout.min(Instant::now() + PAUSE_AFTER_ANSWER);
            }
            status = child.try_wait()?;
        }
        drop(running);

        let deadline = Instant::now() + GRACE_PERIOD;
        let (printed, errors) = (stdout.finish(deadline), stderr.finish(deadline));
        let end = match status {
            _ if stdout.is_full() || stderr.is_full() => End::TooMuchOutput,
            None => End::Hung,
            Some(status) if status.success() => End::Success,
            Some(status) => End::Crashed(status),
        };
        Ok(Outcome { stdout: printed, stderr: errors, end })
    }

    /// Returns the command for one run. Its copy and its temporary files go in `scratch`.
    fn command(&self, scratch: &Path) -> io::Result<Command> {
        let mut folder = self.folder.path.clone();
        if self.is_copied {
            folder = scratch.join("submission");
            self.folder.copy_to(&folder)?;
        }
        let temporary = scratch.join("tmp");
        fs::create_dir(&temporary)?;

        let mut command = Command::new(self.executable(&folder)?);
        command.args(&self.args).current_dir(folder.join(&self.start_in));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.envs(PYTHON_ENV).envs(self.env.iter().copied());
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, &temporary)));
        if cfg!(unix) {
            // There, Java ignores those three variables.
            let mut options = env::var_os("JAVA_TOOL_OPTIONS").unwrap_or_default();
            options.push(format!(" -Djava.io.tmpdir=\"{}\"", temporary.display()));
            command.env("JAVA_TOOL_OPTIONS", options);
        }
        Ok(command)
    }

    /// Returns the path of a command such as `./main` or `main.exe`, which is in `folder`. Returns
    /// only the name of a command such as `java`, which the system looks up.
    fn executable(&self, folder: &Path) -> io::Result<PathBuf> {
        let name = Path::new(&self.name);
        let is_a_path = name.components().count() > 1;
        // Systems disagree on whether a path is relative to our folder or to the program's.
        if (is_a_path || name.extension().is_some()) && folder.join(name).is_file() {
            path::absolute(folder.join(name))
        } else if is_a_path {
            // A copy does not have `../tool` or `.venv/bin/python`.
            path::absolute(self.folder.path.join(name))
        } else {
            Ok(name.to_owned())
        }
    }
}

/// One of a program's outputs. A thread reads it, because a full pipe would stop the program.
struct Stream {
    chunks: Receiver<Vec<u8>>,
    bytes: Vec<u8>,
}

impl Stream {
    fn read(pipe: Option<impl Read + Send + 'static>) -> Self {
        let (sender, chunks) = mpsc::channel();
        // One byte over the limit is enough to show that the output is too long.
        if let Some(mut pipe) = pipe.map(|pipe| pipe.take(MAX_OUTPUT as u64 + 1)) {
            thread::spawn(move || {
                let mut buffer = [0; 16 * 1024];
                while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                    let _ = sender.send(buffer[..length].to_vec());
                }
            });
        }
        Self { chunks, bytes: Vec::new() }
    }

    /// Collects what has been printed since the last call, and returns it.
    fn poll(&mut self) -> &[u8] {
        let start = self.bytes.len();
        self.chunks.try_iter().for_each(|chunk| self.bytes.extend(chunk));
        &self.bytes[start..]
    }

    fn is_full(&self) -> bool {
        self.bytes.len() > MAX_OUTPUT
    }

    /// Waits for the stream to close, until `deadline`, and returns all of its text.
    fn finish(&mut self, deadline: Instant) -> String {
        while let Ok(chunk) = self.chunks.recv_timeout(deadline.duration_since(Instant::now())) {
            self.bytes.extend(chunk);
        }
        // The protocol is plain ASCII, so the encoding of the student's narration does not matter.
        String::from_utf8_lossy(&self.bytes).into_owned()
    }
}

/// A program that has been started. Dropping this value kills the program and its children.
struct Running {
    child: Child,
    /// On Unix, a shell that waits for its input to close and then kills the program's process
    /// group. So even after Ctrl-C, a program in an endless loop does not outlive the checker.
    watcher: Option<Child>,
}

impl Running {
    fn start(command: &mut Command) -> io::Result<Self> {
        let mut running = Self { child: spawn_in_own_group(command)?, watcher: None };
        if cfg!(unix) {
            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", "read line; kill -s KILL -- -$0", &running.child.id().to_string()]);
            shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
            running.watcher = Some(spawn_in_own_group(&mut shell)?);
        }
        Ok(running)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Some(watcher) = &mut self.watcher {
            // Waiting for a process closes its input.
            let _ = watcher.wait();
        } else if cfg!(windows) && matches!(self.child.try_wait(), Ok(None)) {
            // Windows can find the children of a program only while the program is running.
            let id = self.child.id().to_string();
            let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &id]).output();
        }
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

fn spawn_in_own_group(command: &mut Command) -> io::Result<Child> {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    // A file that was just copied is busy for a moment, if another thread was starting a program.
    let deadline = Instant::now() + GRACE_PERIOD;
    loop {
        match command.spawn() {
            Err(error)
                if error.kind() == ErrorKind::ExecutableFileBusy && Instant::now() < deadline =>
            {
                thread::sleep(POLLING_PERIOD);
            }
            result => return result,
        }
    }
}
