//! Listing and copying a student's folder.

use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::{DirEntry, WalkDir};

use crate::app::text::{Lang, messages, shown};

/// The most that a folder may hold, since it is copied for each run.
const MAX_ENTRIES: usize = 10_000;
const MAX_MIB: u64 = 100;

/// The extensions of archives, which the checker does not unpack.
pub(super) const ARCHIVES: [&str; 6] = ["zip", "rar", "7z", "tar", "gz", "tgz"];

/// What Moodle puts in a folder's name, between the student and the kind of submission.
const MOODLE_MARK: &str = "_assignsubmission_";

/// A student's folder, and what is in it. The paths of its contents are relative to it.
#[derive(Default)]
pub(super) struct Folder {
    pub(super) path: PathBuf,
    /// The files at any depth, the nearest first.
    pub(super) files: Vec<PathBuf>,
    pub(super) subfolders: Vec<PathBuf>,
    bytes: u64,
}

impl Folder {
    /// Lists the folder at `path`. The error says why it cannot be marked.
    pub(super) fn read(path: &Path, lang: Lang) -> Result<Self, String> {
        if !path.is_dir() {
            return Err(lang.check_no_folder(&shown(path)));
        }
        let mut folder = Self { path: path.to_owned(), ..Self::default() };
        // A link counts as what it points to, so a copy has no link through which to change that.
        let walk = WalkDir::new(path).min_depth(1).follow_links(true);
        // Files come before subfolders, so that a huge subfolder does not hide the program.
        let walk = walk.sort_by_key(|entry| (entry.path().is_dir(), entry.path().to_owned()));
        let entries = walk.into_iter().filter_entry(|entry| !is_tool_folder(entry));
        for entry in entries.flatten().take(MAX_ENTRIES + 1) {
            if entry.file_type().is_dir() {
                folder.subfolders.push(entry.relative_path().to_owned());
            } else if entry.file_type().is_file() {
                folder.files.push(entry.relative_path().to_owned());
                folder.bytes += entry.metadata().map_or(0, |metadata| metadata.len());
            }
        }
        folder.files.sort_by_key(|file| file.iter().count());
        Ok(folder)
    }

    pub(super) fn is_too_large_to_copy(&self) -> bool {
        self.files.len() + self.subfolders.len() > MAX_ENTRIES || self.bytes > MAX_MIB * 1024 * 1024
    }

    /// Copies this folder to `copy`, which must not exist yet.
    pub(super) fn copy_to(&self, copy: &Path) -> io::Result<()> {
        fs::create_dir(copy)?;
        for subfolder in &self.subfolders {
            fs::create_dir(copy.join(subfolder))?;
        }
        for file in &self.files {
            fs::copy(self.path.join(file), copy.join(file))?;
        }
        Ok(())
    }

    /// Returns the student's own files that have one of `extensions`, the nearest first.
    pub(super) fn files_with(&self, extensions: &[&str]) -> Vec<&Path> {
        self.own_files().filter(|file| has_extension(file, extensions)).collect()
    }

    /// Returns a sentence if the folder has an archive, or has no files.
    pub(super) fn why_empty(&self, lang: Lang) -> Option<String> {
        match self.files_with(&ARCHIVES).first() {
            Some(archive) => Some(lang.check_unpack(&shown(archive))),
            None => self.own_files().next().is_none().then(|| lang.check_empty_folder()),
        }
    }

    /// Returns the files that are neither hidden nor part of a library.
    pub(super) fn own_files(&self) -> impl Iterator<Item = &Path> {
        let is_in_library =
            |file: &Path| file.iter().any(|part| part == "node_modules" || part == "site-packages");
        let files = self.files.iter().map(PathBuf::as_path);
        files.filter(move |file| !stem(file).starts_with('.') && !is_in_library(file))
    }
}

/// Returns `true` for a folder that a tool has made, such as `.git` or a Python environment.
fn is_tool_folder(entry: &DirEntry) -> bool {
    let name = entry.file_name();
    let has_a_tools_name = entry.is_hidden() || name == "__MACOSX" || name == "__pycache__";
    entry.file_type().is_dir() && (has_a_tools_name || entry.path().join("pyvenv.cfg").exists())
}

/// Returns the paths directly inside `class`, sorted, without hidden ones and the folders of tools.
pub(super) fn entries(class: &Path) -> Vec<PathBuf> {
    let walk = WalkDir::new(class).min_depth(1).max_depth(1).sort_by_file_name();
    let entries = walk.into_iter().flatten();
    let wanted = entries.filter(|entry| !entry.is_hidden() && entry.file_name() != "__MACOSX");
    wanted.map(DirEntry::into_path).collect()
}

/// Returns a folder's `name` without the kind of submission, which Moodle adds.
pub(super) fn student_of(name: &str) -> &str {
    name.split_once(MOODLE_MARK).map_or(name, |(student, _)| student)
}

/// Keeps one folder for each student. Moodle makes one for files, one for online text, and so on.
pub(super) fn one_for_each_student(folders: Vec<PathBuf>) -> Vec<PathBuf> {
    let student = |folder: &Path| folder.with_file_name(student_of(&name_of(folder)));
    let mut kept: Vec<PathBuf> = Vec::new();
    for folder in folders {
        let has_the_files = name_of(&folder).contains(&format!("{MOODLE_MARK}file"));
        match kept.iter_mut().find(|other| student(other) == student(&folder)) {
            Some(other) if has_the_files => *other = folder,
            Some(_) => {}
            None => kept.push(folder),
        }
    }
    kept
}

/// Returns the last part of the path of `folder`, as text that is safe to print.
pub(super) fn name_of(folder: &Path) -> String {
    // `.` and `..` have a name only in their canonical form.
    let name = folder.file_name().map(PathBuf::from);
    let name = name.or_else(|| folder.canonicalize().ok()?.file_name().map(PathBuf::from));
    shown(name.as_deref().unwrap_or(folder))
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

messages! {
    check_no_folder(folder: &str) { es: "No existe la carpeta {folder}.", en: "There is no folder {folder}.", }
    check_empty_folder() { es: "La carpeta está vacía.", en: "The folder is empty.", }
    check_unpack(archive: &str) {
        es: "{archive} es un archivo comprimido: descomprímelo y corrige otra vez.",
        en: "{archive} is an archive: unpack it and check again.",
    }
    check_too_large() {
        es: "La carpeta es demasiado grande para copiarla: pasa de {MAX_ENTRIES} archivos o de \
             {MAX_MIB} MiB. Aparta lo que el programa no necesite y corrige otra vez.",
        en: "The folder is too large to copy: it has over {MAX_ENTRIES} files or {MAX_MIB} MiB. \
             Move out what the program does not need and check again.",
    }
}
