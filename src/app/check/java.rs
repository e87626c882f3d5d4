//! Compiling a Java program once for all its runs, in a temporary folder.
//!
//! The compiler gets a UTF-8 copy of each source file. It never sees the student's `.class` files,
//! which may be older than the source.

use std::env;
use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

use super::java_source::with_one_public_class;
use super::process::{Program, RunError};
use super::sources::{SourceFile, stem};

const COMPILER_TIMEOUT: Duration = Duration::from_secs(120);

/// The options of every `java` that the checker starts. The `-XX` ones make it start faster.
const JAVA_OPTIONS: [&str; 5] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
];

/// The arguments that make `java` run its own compiler, so that both have the same version.
const COMPILER: [&str; 8] = [
    "-m",
    "jdk.compiler/com.sun.tools.javac.Main",
    "-encoding",
    "UTF-8",
    "-proc:none",
    "-nowarn",
    "-Xprefer:source",
    // By default, the code for `+` on strings is generated again at every run.
    "-XDstringConcat=inline",
];

/// Why a program was not compiled.
pub(super) enum CompileError {
    /// The source is wrong. The value is what the compiler printed.
    Source(String),
    /// `java` is missing, or has no compiler.
    NoCompiler,
    TooSlow,
    TemporaryFolder(io::Error),
}

impl From<io::Error> for CompileError {
    fn from(error: io::Error) -> Self {
        Self::TemporaryFolder(error)
    }
}

/// Compiles `files`. `java` is the command that starts Java.
///
/// Returns a command that runs the classes once the name of the main class is added to it, and the
/// temporary folder that holds them.
pub(super) fn compile(
    java: &Program,
    files: &[&SourceFile],
) -> Result<(Program, TempDir), CompileError> {
    let temporary = tempfile::tempdir()?;
    let classes = temporary.path().join("classes");
    let class_path = class_path(&classes)?;
    let mut copies = Vec::new();
    for (index, file) in files.iter().enumerate() {
        // Each copy has its own folder, because files in two packages may have the same name.
        copies.push(write_copy(file, &temporary.path().join(index.to_string()))?);
    }

    let mut java = java.clone();
    java.args.splice(0..0, JAVA_OPTIONS.map(OsString::from));
    // Without a UTF-8 locale, Java on Linux cannot open a file with an accent in its name.
    java.env.push(("LC_ALL", "C.UTF-8"));

    let mut compiler = Program { timeout: COMPILER_TIMEOUT, ..java.clone() };
    compiler.args.extend(COMPILER.map(OsString::from));
    compiler.args.extend(["-cp".into(), class_path.clone(), "-d".into(), classes.into()]);
    compiler.args.extend(copies.iter().map(OsString::from));
    match compiler.run("") {
        Ok(_) => {}
        Err(RunError::Crashed { mut stderr, .. }) if stderr.contains(".java:") => {
            for (copy, file) in copies.iter().zip(files) {
                stderr = stderr.replace(&*copy.to_string_lossy(), &file.path.to_string_lossy());
            }
            return Err(CompileError::Source(stderr));
        }
        Err(RunError::Hung) => return Err(CompileError::TooSlow),
        Err(_) => return Err(CompileError::NoCompiler),
    }

    java.args.extend(["-cp".into(), class_path]);
    Ok((java, temporary))
}

/// Returns `classes`, followed by any libraries that the teacher has put in `CLASSPATH`.
fn class_path(classes: &Path) -> io::Result<OsString> {
    let mut paths = vec![classes.to_owned()];
    if let Some(libraries) = env::var_os("CLASSPATH") {
        paths.extend(env::split_paths(&libraries));
    }
    env::join_paths(paths).map_err(io::Error::other)
}

/// Writes `file` in the new `folder`, with the name that the compiler demands. Returns its path.
fn write_copy(file: &SourceFile, folder: &Path) -> io::Result<PathBuf> {
    let (public_class, text) = with_one_public_class(&file.text);
    let name = public_class.map_or_else(|| stem(&file.path), String::from);
    let path = folder.join(format!("{name}.java"));
    fs::create_dir(folder)?;
    fs::write(&path, text)?;
    Ok(path)
}
