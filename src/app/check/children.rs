//! Finding and ending the processes that a program has started. Each system has its own way.

pub(super) use system::Children;

#[cfg(unix)]
mod system {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    use rustix::process::{Pid, Signal, kill_process_group, test_kill_process_group};

    /// The process group that a program leads, and that its children are born into.
    pub(crate) struct Children {
        group: Pid,
        watcher: Option<Child>,
    }

    impl Children {
        pub(crate) fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
            let program = command.process_group(0).spawn()?;
            let group = Pid::from_child(&program);
            // Ctrl-C does not reach another group, so a program in an endless loop would outlive
            // us. This shell waits for its input to close, which happens however we die.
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

        /// Ends `program` and its children. It is no error that they have ended already.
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

    /// Windows can find the children of a program only while that is running.
    pub(crate) struct Children;

    impl Children {
        pub(crate) fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
            Ok((command.spawn()?, Self))
        }

        /// A child that is left behind is still noticed, if it keeps the program's output open.
        pub(crate) fn any_alive(&self) -> bool {
            false
        }

        /// Ends `program` and its children. It is no error that they have ended already.
        pub(crate) fn kill_with(&self, program: &mut Child) {
            let id = program.id().to_string();
            let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &id]).output();
            let _ = program.kill();
        }
    }
}
