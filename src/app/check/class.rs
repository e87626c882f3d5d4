//! Marking every folder of a class, in parallel.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rayon::prelude::*;

use super::fault::FaultKind;
use super::launch::Folder;
use super::marking::{Exercise, Marks};
use super::submission::Submission;
use crate::app::console::term::progress_bar;
use crate::app::text::{Lang, messages, shown};
use crate::engine::Seed;

/// The programs to mark, and how to run them.
pub(super) struct Class {
    pub(super) exercise: Exercise,
    /// One folder for each student.
    pub(super) folders: Vec<PathBuf>,
    /// `false` if this is one student's own check, rather than a teacher's.
    pub(super) is_class: bool,
    /// The program's name, followed by its arguments. If it is empty, a program is looked for.
    pub(super) command: Vec<OsString>,
    pub(super) timeout: Duration,
}

impl Class {
    /// Returns the marks of each folder, in the order of the folders.
    pub(super) fn mark(&self, seed: Seed, lang: Lang) -> Vec<Marks> {
        let folders = &self.folders;
        let template = lang.check_progress("{pos}/{len} {wide_bar}");
        let bar = progress_bar(folders.len() as u64, &template);
        let class = folders
            .par_iter()
            .zip(student_names(folders))
            // Each thread takes one folder at a time, so that a slow program delays no others.
            .with_max_len(1)
            .map(|(path, name)| {
                let folder =
                    Folder { path, keyword: self.exercise.keyword, timeout: self.timeout, lang };
                let marks = self.mark_folder(&folder, name.clone(), seed);
                bar.inc(1);
                marks.unwrap_or_else(|error| self.exercise.skip_all(name, seed, error))
            })
            .collect();
        bar.finish_and_clear();
        class
    }

    /// Returns the marks of one student, or a sentence that says why there is nothing to run.
    fn mark_folder(&self, folder: &Folder, name: String, seed: Seed) -> Result<Marks, String> {
        let launch = folder.prepare(&self.command)?;
        let notice = launch.notice.clone();
        let mut marks = self.exercise.mark(name, Submission::new(launch, seed, folder.lang));
        marks.notice = notice;

        // A command may need no file from the folder, so only its failure shows that one is missing.
        if let (0, Some((_, fault))) = (marks.passed(), marks.faults().next()) {
            let may_lack_a_file = matches!(fault.kind, FaultKind::Start | FaultKind::Crash);
            if may_lack_a_file
                && self.is_class
                && let Some(reason) = folder.why_empty()
            {
                return Err(reason);
            }
            if fault.kind == FaultKind::Start {
                return Err(fault.reason.clone());
            }
        }
        Ok(marks)
    }
}

/// Returns the name of each folder, or the whole paths if two folders have the same name.
fn student_names(folders: &[PathBuf]) -> Vec<String> {
    let names: Vec<_> = folders.iter().map(|folder| folder_name(folder)).collect();
    let are_unique = BTreeSet::from_iter(&names).len() == names.len();
    if are_unique { names } else { folders.iter().map(|folder| shown(folder)).collect() }
}

fn folder_name(folder: &Path) -> String {
    // `.` and `..` have a name only in their canonical form.
    let canonical = folder.canonicalize().unwrap_or_default();
    match folder.file_name().or(canonical.file_name()) {
        Some(name) => shown(Path::new(name)),
        None => shown(folder),
    }
}

messages! {
    check_progress(bar: &str) { es: "Corrigiendo {bar}", en: "Marking {bar}", }
}
