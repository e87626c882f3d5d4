//! Running a program once, within limits of time and output.

use std::ffi::{OsStr, OsString};
use std::io::{self, Read, Write};
use std::path::{self, Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::sync::{PoisonError, RwLock};
use std::thread;
use std::time::{Duration, Instant};

use system::Children;

/// The most that one run may print, on each of its two streams.
pub(super) const MAX_OUTPUT_MIB: usize = 4;
const MAX_OUTPUT: usize = MAX_OUTPUT_MIB * 1024 * 1024;

/// How long a program's children have to end, after the program has ended.
const GRACE_PERIOD: Duration = Duration::from_secs(1);

/// Ordinary runs share this lock. A run that holds it for writing has the machine to itself.
static MACHINE: RwLock<()> = RwLock::new(());

/// Without these variables, Python on Windows crashes when it prints an emoji to a pipe, and any
/// Python leaves a `__pycache__` in the student's folder.
const PYTHON_ENV: [(&str, &str); 3] =
    [("PYTHONUTF8", "1"), ("PYTHONIOENCODING", "utf-8"), ("PYTHONDONTWRITEBYTECODE", "1")];

/// A command, and the folder in which to run it.
#[derive(Clone)]
pub(super) struct Program {
    pub(super) folder: PathBuf,
    pub(super) name: OsString,
    pub(super) args: Vec<OsString>,
    /// The environment variables that are added to ours.
    pub(super) env: Vec<(&'static str, &'static str)>,
    pub(super) timeout: Duration,
}

/// The ways in which a run can fail, apart from giving a wrong answer.
pub(super) enum RunError {
    CannotStart(io::Error),
    Hung,
    TooMuchOutput,
    Crashed { status: ExitStatus, stderr: String },
    LeftChildren,
}

impl Program {
    pub(super) fn new(folder: &Path, name: &OsStr, args: &[OsString], timeout: Duration) -> Self {
        let (folder, name, args) = (folder.to_owned(), name.to_owned(), args.to_owned());
        Self { folder, name, args, env: PYTHON_ENV.into(), timeout }
    }

    /// Runs the program with `input`, and returns its standard output.
    ///
    /// A run may time out only because the machine is busy. So it is tried once more, while no other
    /// student's program is running.
    pub(super) fn run(&self, input: &str) -> Result<String, RunError> {
        let shared = MACHINE.read().unwrap_or_else(PoisonError::into_inner);
        let outcome = self.run_once(input);
        drop(shared);
        if !matches!(outcome, Err(RunError::Hung)) {
            return outcome;
        }
        let _alone = MACHINE.write().unwrap_or_else(PoisonError::into_inner);
        self.run_once(input)
    }

    fn run_once(&self, input: &str) -> Result<String, RunError> {
        let (mut child, children) = self.spawn().map_err(RunError::CannotStart)?;
        if let Some(mut stdin) = child.stdin.take() {
            // A thread writes the input, because the program may never read it.
            let input = input.to_owned();
            thread::spawn(move || stdin.write_all(input.as_bytes()));
        }
        let outcome = wait_for(&mut child, &children, self.timeout);
        if outcome.is_err() {
            children.kill_with(&mut child);
            let _ = child.wait();
        }
        outcome
    }

    fn spawn(&self) -> io::Result<(Child, Children)> {
        let mut command = Command::new(self.executable()?);
        command.args(&self.args).envs(self.env.iter().copied()).current_dir(&self.folder);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        Children::spawn(&mut command)
    }

    /// Returns the path of a command such as `./main` or `main.exe`, which is in the program's
    /// folder. Returns only the name of a command such as `java`, which the system looks up.
    fn executable(&self) -> io::Result<PathBuf> {
        let name = Path::new(&self.name);
        let in_folder = self.folder.join(name);
        let is_a_path = name.components().count() > 1;
        if is_a_path || (name.extension().is_some() && in_folder.is_file()) {
            // Systems disagree on whether a path is relative to our folder or to the program's.
            path::absolute(in_folder)
        } else {
            Ok(name.to_owned())
        }
    }
}

/// Waits until the program and its children have ended and its output is closed, or until the
/// program exceeds a limit. Returns its standard output.
fn wait_for(child: &mut Child, children: &Children, timeout: Duration) -> Result<String, RunError> {
    let mut stdout = Stream::read(child.stdout.take());
    let mut stderr = Stream::read(child.stderr.take());
    let mut status = None;
    let mut deadline = Instant::now() + timeout;
    let all_ended = loop {
        if status.is_none() {
            status = child.try_wait().map_err(RunError::CannotStart)?;
            if status.is_some() {
                deadline = Instant::now() + GRACE_PERIOD;
            }
        }
        stdout.poll()?;
        stderr.poll()?;
        let streams_are_closed = stdout.is_closed() && stderr.is_closed();
        if status.is_some() && streams_are_closed && !children.any_alive() {
            break true;
        }
        if Instant::now() > deadline {
            break false;
        }
        thread::sleep(Duration::from_millis(2));
    };
    match status {
        None => Err(RunError::Hung),
        Some(status) if !status.success() => {
            Err(RunError::Crashed { status, stderr: stderr.text() })
        }
        Some(_) if !all_ended => Err(RunError::LeftChildren),
        Some(_) => Ok(stdout.text()),
    }
}

/// One of a program's outputs. A thread reads it, because a full pipe would stop the program.
struct Stream {
    reader: Receiver<Vec<u8>>,
    /// `None` until the stream is closed.
    bytes: Option<Vec<u8>>,
}

impl Stream {
    fn read(pipe: Option<impl Read + Send + 'static>) -> Self {
        let (sender, reader) = mpsc::channel();
        thread::spawn(move || {
            let mut bytes = Vec::new();
            if let Some(pipe) = pipe {
                // One byte over the limit is enough to show that the output is too long.
                let _ = pipe.take(MAX_OUTPUT as u64 + 1).read_to_end(&mut bytes);
            }
            sender.send(bytes)
        });
        Self { reader, bytes: None }
    }

    /// Collects the output if the thread has finished. Fails if the output is too long.
    fn poll(&mut self) -> Result<(), RunError> {
        if let Ok(bytes) = self.reader.try_recv() {
            if bytes.len() > MAX_OUTPUT {
                return Err(RunError::TooMuchOutput);
            }
            self.bytes = Some(bytes);
        }
        Ok(())
    }

    fn is_closed(&self) -> bool {
        self.bytes.is_some()
    }

    /// The protocol is plain ASCII, so the encoding of the student's narration does not matter.
    fn text(self) -> String {
        String::from_utf8_lossy(&self.bytes.unwrap_or_default()).into_owned()
    }
}

// Each system has its own way to find and kill the processes that a program has started.

#[cfg(unix)]
mod system {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    use rustix::process::{Pid, Signal, kill_process_group, test_kill_process_group};

    /// The process group of a program. Its children belong to the same group.
    pub(crate) struct Children {
        group: Pid,
        watcher: Option<Child>,
    }

    impl Children {
        pub(crate) fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
            let program = command.process_group(0).spawn()?;
            let group = Pid::from_child(&program);
            // Ctrl-C does not reach another group, so a program in an endless loop would outlive
            // us. This shell waits for its input to close, which happens however we exit, and then
            // kills the group.
            let watcher = Command::new("/bin/sh")
                .args(["-c", "read line; kill -s KILL -- -$0", &program.id().to_string()])
                .process_group(0)
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn();
            Ok((program, Self { group, watcher: watcher.ok() }))
        }

        pub(crate) fn any_alive(&self) -> bool {
            test_kill_process_group(self.group).is_ok()
        }

        /// Kills `program` and its children, if they are still running.
        pub(crate) fn kill_with(&self, program: &mut Child) {
            let _ = kill_process_group(self.group, Signal::KILL);
            let _ = program.kill();
        }
    }

    impl Drop for Children {
        fn drop(&mut self) {
            if let Some(watcher) = &mut self.watcher {
                let _ = watcher.kill().and_then(|()| watcher.wait());
            }
        }
    }
}

#[cfg(not(unix))]
mod system {
    use std::io;
    use std::process::{Child, Command};

    /// Windows can find the children of a program only while the program is running.
    pub(crate) struct Children;

    impl Children {
        pub(crate) fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
            Ok((command.spawn()?, Self))
        }

        /// A child that is left behind is still noticed, if it keeps the program's output open.
        pub(crate) fn any_alive(&self) -> bool {
            false
        }

        /// Kills `program` and its children, if they are still running.
        pub(crate) fn kill_with(&self, program: &mut Child) {
            let id = program.id().to_string();
            let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &id]).output();
            let _ = program.kill();
        }
    }
}
