//! `java Main.java` compiles at every run, which takes ten times as long as the run itself.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use tempfile::TempDir;

use super::process::Program;

/// The compiler inside `java` itself, so that the two are of one version, set up for a short job.
const COMPILER: [&str; 5] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-m",
    "jdk.compiler/com.sun.tools.javac.Main",
    "-proc:none",
];

/// The same program compiled once, with the folder that holds its classes.
///
/// For any other command, or if anything goes wrong, this gives `None`. The command then runs as
/// it was typed, and tells its own errors.
pub(super) fn compiled(program: &Program) -> Option<(Program, TempDir)> {
    let (source, own_args) = program.args.split_first()?;
    if Path::new(&program.name).file_stem()? != "java" || Path::new(source).extension()? != "java" {
        return None;
    }
    let (class, classes) = (Path::new(source).file_stem()?, tempfile::tempdir().ok()?);
    let folder = OsString::from(classes.path());

    let mut args = Vec::from(COMPILER.map(OsString::from));
    args.extend(["-cp".into(), folder.clone(), "-d".into(), folder.clone(), source.clone()]);
    Program { args, timeout: Duration::from_secs(60), ..program.clone() }.run("").ok()?;

    let is_there = classes.path().join(class).with_extension("class").exists();
    let args = [&["-cp".into(), folder, class.into()], own_args].concat();
    is_there.then(|| (Program { args, ..program.clone() }, classes))
}
