//! Marking one program or a whole class, and showing the marks.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rayon::prelude::*;

use super::marking::{Exercise, Marks};
use super::process::Program;
use super::{report, sheet};
use crate::engine::Leave;
use crate::shell::console::App;
use crate::shell::term::progress_bar;
use crate::shell::text::{Lang, shown};

pub(super) const USUAL_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    /// Each failure in full, for the student.
    Detail,
    /// Students by rules, for the teacher.
    Table,
    Csv,
    Json,
}

pub(super) struct Request {
    pub(super) exercise: Exercise,
    pub(super) folders: Vec<PathBuf>,
    /// The program's name, and then its arguments.
    pub(super) command: Vec<OsString>,
    pub(super) timeout: Duration,
    pub(super) layout: Layout,
}

impl Request {
    /// Marks every folder, shows the marks, and tells whether every rule passed.
    pub(super) fn run(&self, app: &mut App) -> Result<bool, Leave> {
        let (class, console) = (self.mark(app.lang()), &mut app.console);
        let rules = self.exercise.rules;
        match self.layout {
            Layout::Detail => class.iter().try_for_each(|marks| report::detail(console, marks))?,
            Layout::Table => report::table(console, rules, &class)?,
            Layout::Csv => console.show(&sheet::csv(rules, &class, console.lang))?,
            Layout::Json => class.iter().try_for_each(|marks| console.json(&sheet::json(marks)))?,
        }
        Ok(class.iter().all(|marks| marks.passed() == rules.len()))
    }

    fn mark(&self, lang: Lang) -> Vec<Marks> {
        let bar =
            progress_bar(self.folders.len() as u64, &lang.check_so_far("{pos}/{len} {wide_bar}"));
        let mark = |(folder, name): (&PathBuf, String)| {
            let mut words = self.command.iter().cloned();
            let program = Program {
                folder: folder.clone(),
                name: words.next().unwrap_or_default(),
                args: words.collect(),
                timeout: self.timeout,
            };
            let marks = self.exercise.mark(name, program, lang);
            bar.inc(1);
            marks
        };
        // One folder at a time to each thread, so that a slow one holds up no others.
        let class =
            self.folders.par_iter().zip(names(&self.folders)).with_max_len(1).map(mark).collect();
        bar.finish_and_clear();
        class
    }
}

/// The folders' own names, or their whole paths where two would be alike.
fn names(folders: &[PathBuf]) -> Vec<String> {
    let own_name = |folder: &PathBuf| {
        // `.` and `..` have no name until they are followed.
        let followed = folder.canonicalize().unwrap_or_default();
        shown(folder.file_name().or(followed.file_name()).map_or(folder, Path::new))
    };
    let names: Vec<_> = folders.iter().map(own_name).collect();
    if BTreeSet::from_iter(&names).len() == names.len() {
        return names;
    }
    folders.iter().map(|folder| shown(folder)).collect()
}
