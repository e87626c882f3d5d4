//! Compiling a Java program once for all its runs.
//!
//! `java Main.java` compiles at every run, which takes ten times as long as the run itself.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use tempfile::TempDir;

use super::process::Program;

/// The arguments that make `java` run its own compiler, so that both have the same version. The
/// `-XX` options make it start faster.
const COMPILER: [&str; 5] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-m",
    "jdk.compiler/com.sun.tools.javac.Main",
    "-proc:none",
];

/// Compiles a `java Main.java` program. Returns a program that runs the classes, and the temporary
/// folder that holds them.
///
/// Returns `None` for any other command, or if anything goes wrong. The command then runs as it was
/// typed, and reports its own errors.
pub(super) fn compile(program: &Program) -> Option<(Program, TempDir)> {
    let (source, program_args) = program.args.split_first()?;
    if Path::new(&program.name).file_stem()? != "java" || Path::new(source).extension()? != "java" {
        return None;
    }
    let main_class = Path::new(source).file_stem()?;
    let classes = tempfile::tempdir().ok()?;
    let folder = OsString::from(classes.path());

    let mut args = Vec::from(COMPILER.map(OsString::from));
    args.extend(["-cp".into(), folder.clone(), "-d".into(), folder.clone(), source.clone()]);
    let compiler = Program { args, timeout: Duration::from_secs(60), ..program.clone() };
    compiler.run("").ok()?;
    if !classes.path().join(main_class).with_extension("class").exists() {
        return None;
    }

    let mut args = vec!["-cp".into(), folder, main_class.into()];
    args.extend_from_slice(program_args);
    Some((Program { args, ..program.clone() }, classes))
}
