//! Runs the real program, in folders of its own.

// Each test program uses its own part of this.
#![allow(dead_code, clippy::unwrap_used)]

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// A current folder and a data folder, which are deleted afterwards.
pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.root().join(relative)
    }

    pub fn write(&self, relative: &str, content: impl AsRef<[u8]>) {
        let path = self.path(relative);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn read(&self, relative: &str) -> String {
        fs::read_to_string(self.path(relative)).unwrap()
    }

    /// The program with `args`, in English, with its data in `data/`.
    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ludoteca"));
        command.args(words(args)).current_dir(self.root());
        command.env("LUDOTECA_HOME", "data").env("LC_ALL", "en_GB.UTF-8").env_remove("COLUMNS");
        command.env("HOME", self.root()).env("USERPROFILE", self.root()).env_remove("LANGUAGE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, args: &str, typed: impl AsRef<[u8]>) -> Ran {
        Ran::from(finish(self.command(args).spawn().unwrap(), typed.as_ref()))
    }
}

/// Types `typed` at `child`, ends its input, and waits for it.
pub fn finish(mut child: Child, typed: &[u8]) -> Output {
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        // The program may well leave before it has read everything.
        scope.spawn(move || stdin.write_all(typed).ok());
        child.wait_with_output().unwrap()
    })
}

/// Splits at spaces, except between double quotes.
fn words(line: &str) -> Vec<&str> {
    let parts = line.split('"').enumerate();
    parts
        .flat_map(
            |(index, part)| {
                if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
            },
        )
        .collect()
}

#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

impl Ran {
    /// Each line of a run that succeeded.
    pub fn json(&self) -> Vec<Value> {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// Returns `text` with each regular expression of `masks` replaced. It hides from a snapshot what
/// differs between runs, such as a time.
pub fn mask(text: &str, masks: &[(&str, &str)]) -> String {
    let mut masked = text.to_owned();
    for &(pattern, replacement) in masks {
        let pattern = regex_lite::Regex::new(pattern).unwrap();
        masked = pattern.replace_all(&masked, replacement).into_owned();
    }
    masked
}

/// Returns the paths in `folder`, in alphabetical order.
pub fn paths_in(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}
