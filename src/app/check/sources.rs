//! Finding a program's source files in a student's folder, which may also hold tests, old copies
//! and compiled classes.

use std::cmp::Reverse;
use std::collections::{BTreeSet, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};

use crate::app::io::{FileError, Source};

/// The search stops after this many files, so that it ends soon in a folder of any size.
const MAX_FILES: usize = 10_000;

/// Folders that tools create, in which no student writes code.
const TOOL_FOLDERS: [&str; 4] = ["__MACOSX", "__pycache__", "node_modules", "site-packages"];

/// The extensions of archives, which the checker does not unpack.
pub(super) const ARCHIVES: [&str; 6] = ["zip", "rar", "7z", "tar", "gz", "tgz"];

/// Returns the paths inside `folder`, sorted, without hidden ones and without the folders of tools.
pub(super) fn entries(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    let mut paths = Vec::new();
    for entry in entries.flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if !name.starts_with('.') && !TOOL_FOLDERS.contains(&name.as_str()) {
            paths.push(entry.path());
        }
    }
    paths.sort();
    paths
}

/// Returns the files in `folder` and in its subfolders, nearest first and relative to `folder`.
pub(super) fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    let mut pending = VecDeque::from(entries(folder));
    while let Some(path) = pending.pop_front() {
        if files.len() == MAX_FILES {
            break;
        }
        if path.is_file() {
            files.push(path.strip_prefix(folder).unwrap_or(&path).to_owned());
        } else if !path.is_symlink() {
            // A link to a folder is not followed, because it could lead in a circle.
            pending.extend(entries(&path));
        }
    }
    files
}

/// Returns `true` if the name of `path` ends in one of `extensions`, in upper or lower case.
pub(super) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    extensions.iter().any(|wanted| extension.eq_ignore_ascii_case(wanted))
}

/// Returns the name of the file at `path`, without its extension.
pub(super) fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// What a source file offers to other files, and what it needs from them.
#[derive(Default)]
pub(super) struct Outline {
    /// The Java package, or an empty string.
    pub(super) package: String,
    /// The names by which other files refer to this file: its classes, or its module.
    pub(super) declares: BTreeSet<String>,
    /// The words that may refer to other files.
    pub(super) mentions: BTreeSet<String>,
    /// The class or module with which a program can start, if there is one.
    pub(super) main: Option<String>,
}

/// A function that returns the outline of a file, given its stem and its text.
pub(super) type Outliner = fn(&str, &str) -> Outline;

/// One decoded source file.
pub(super) struct SourceFile {
    /// The path, relative to the student's folder.
    pub(super) path: PathBuf,
    pub(super) text: String,
    pub(super) outline: Outline,
}

impl SourceFile {
    /// Reads the file at `path`, which is relative to `folder`.
    pub(super) fn read(folder: &Path, path: &Path, outliner: Outliner) -> Result<Self, FileError> {
        let text = Source::from_path(&folder.join(path))?.text().to_owned();
        Ok(Self { path: path.to_owned(), outline: outliner(&stem(path), &text), text })
    }

    /// Returns this file, followed by the `others` that it needs, directly or not.
    pub(super) fn with_dependencies<'a>(&'a self, others: &'a [Self]) -> Vec<&'a Self> {
        // Of two files that declare the same class, the one that comes first here is used.
        let mut others = Vec::from_iter(others);
        others.sort_by_key(|other| {
            let has_its_own_name = other.outline.declares.contains(&stem(&other.path));
            (Reverse(self.folders_shared_with(other)), other.depth(), !has_its_own_name)
        });

        let mut program = vec![self];
        let mut next = 0;
        while let Some(&file) = program.get(next) {
            for &other in &others {
                if file.uses(other) && !program.iter().any(|used| used.is_version_of(other)) {
                    program.push(other);
                }
            }
            next += 1;
        }
        program
    }

    fn uses(&self, other: &Self) -> bool {
        let (this, other) = (&self.outline, &other.outline);
        let sees_package = this.package == other.package
            || other.package.split('.').all(|part| this.mentions.contains(part));
        sees_package && !this.mentions.is_disjoint(&other.declares)
    }

    fn is_version_of(&self, other: &Self) -> bool {
        let (this, other) = (&self.outline, &other.outline);
        this.package == other.package && !this.declares.is_disjoint(&other.declares)
    }

    fn folders_shared_with(&self, other: &Self) -> usize {
        self.path.iter().zip(&other.path).take_while(|(mine, theirs)| mine == theirs).count()
    }

    fn depth(&self) -> usize {
        self.path.iter().count()
    }

    /// Returns `true` if an `@` follows a quotation mark, as it does in a line that prints one.
    fn may_print_an_answer(&self) -> bool {
        let mut after_quotes = self.text.lines().filter_map(|line| line.split_once(['"', '\'']));
        after_quotes.any(|(_, rest)| rest.contains('@'))
    }

    fn looks_like_a_test(&self) -> bool {
        let path = self.path.to_string_lossy().to_lowercase();
        path.contains("test") || path.contains("prueba")
    }
}

/// Returns the file that most likely starts the program, or `None` if there are no `files`.
///
/// `named` is the file that the teacher's command names, if there is a command. `keyword` is a word
/// that the right program contains.
pub(super) fn main_file<'a>(
    files: &'a [SourceFile],
    named: Option<&Path>,
    keyword: &str,
) -> Option<&'a SourceFile> {
    let usual_name = named.map_or("main".to_owned(), stem);
    files.iter().min_by_key(|file| {
        let program = file.with_dependencies(files);
        // Tuples compare from left to right, so the strongest sign comes first.
        Reverse((
            file.outline.main.is_some(),
            Some(file.path.as_path()) == named,
            program.iter().any(|part| part.may_print_an_answer()),
            program.iter().any(|part| part.text.contains(keyword)),
            !file.looks_like_a_test(),
            stem(&file.path).eq_ignore_ascii_case(&usual_name),
            program.len(),
            file.text.contains("System.in") || file.text.contains("__main__"),
            // "Juego.java" is more likely than "Juego - copia.java".
            Reverse(file.path.as_os_str().len()),
        ))
    })
}
