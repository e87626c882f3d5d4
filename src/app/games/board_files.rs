//! Finding, choosing and saving the files of boards and maps.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Arg;

use crate::app::console::{App, Console, path};
use crate::app::files::{BuiltIn, FileError, Loaded, Source};
use crate::app::io::{create_folder, keep_copy, replace_file};
use crate::app::text::{Lang, Localized, messages, shown};
use crate::engine::Leave;

/// The folder, under the current one, where boards and maps are looked for and saved.
const BOARDS: &str = "boards";

/// How many recent files each game remembers.
const RECENT_FILES: usize = 5;

/// A function that finds a built-in board, or a built-in map, by its name.
type Lookup = fn(&str) -> Option<&'static BuiltIn>;

/// Where a board or a map is.
#[derive(Clone, Debug)]
pub(crate) enum Origin {
    BuiltIn(&'static BuiltIn),
    File(PathBuf),
}

impl Origin {
    /// Finds a board or a map. Tries `path` itself, then a built-in file of that name, and then
    /// `./boards`. The extension `.txt` may be left out.
    fn find(path: &Path, lookup: Lookup) -> Self {
        if path.exists() && !path.is_dir() {
            return Self::File(path.to_owned());
        }
        // An exact file name was probably copied from a listing of `./boards`, so that comes first.
        let saved = Path::new(BOARDS).join(path);
        if saved.is_file() {
            return Self::File(saved);
        }
        if let Some(built_in) = path.to_str().and_then(lookup) {
            return Self::BuiltIn(built_in);
        }
        if path.extension().is_none() {
            for candidate in [path.with_extension("txt"), saved.with_extension("txt")] {
                if candidate.is_file() {
                    return Self::File(candidate);
                }
            }
        }
        // Nothing was found. Reading the path as it was typed produces the right error.
        Self::File(path.to_owned())
    }

    /// Parses the text that [`to_setting`](Self::to_setting) returned. Returns `None` if it is
    /// empty, or if it names something like a pipe, which could keep the program waiting.
    pub(crate) fn from_setting(text: &str, lookup: Lookup) -> Option<Self> {
        if let Some(built_in) = lookup(text) {
            return Some(Self::BuiltIn(built_in));
        }
        let path = PathBuf::from(text);
        let is_special = path.exists() && !path.is_file();
        if text.is_empty() || is_special { None } else { Some(Self::File(path)) }
    }

    /// Returns the text to save in the settings: a built-in name, or a path that works from any
    /// folder.
    pub(crate) fn to_setting(&self) -> String {
        match self {
            Self::BuiltIn(built_in) => built_in.name().to_owned(),
            Self::File(path) => full_path(path).to_string_lossy().into_owned(),
        }
    }

    pub(crate) fn source(&self) -> Result<Source, FileError> {
        match self {
            Self::BuiltIn(built_in) => Ok(built_in.source()),
            Self::File(path) => Source::from_path(path),
        }
    }

    /// Returns a name that is short enough for a menu entry.
    pub(crate) fn name(&self, lang: Lang) -> String {
        match self {
            Self::BuiltIn(built_in) => built_in.name_in(lang).to_owned(),
            Self::File(path) => shown(Path::new(path.file_name().unwrap_or_default())),
        }
    }
}

/// Returns `path` as an absolute path. It stays as it is if the current folder is unknown.
fn full_path(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

/// Returns the files in `./boards` that `is_listed` accepts, except copies of the built-in ones.
fn saved_files(is_listed: impl Fn(&Source) -> bool) -> Vec<PathBuf> {
    let is_built_in = |source: &Source| {
        let mut built_ins = BuiltIn::boards().iter().chain(BuiltIn::maps());
        built_ins.any(|built_in| built_in.source().text() == source.text())
    };
    let is_wanted = |path: &PathBuf| {
        Source::from_path(path).is_ok_and(|source| !is_built_in(&source) && is_listed(&source))
    };
    let Ok(entries) = fs::read_dir(BOARDS) else { return Vec::new() };
    let mut paths: Vec<_> = entries
        .flatten()
        .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
        .map(|entry| entry.path())
        .filter(|path| path.is_file())
        .filter(is_wanted)
        .collect();
    paths.sort();
    paths
}

impl Console {
    /// Prints the notices about a loaded file, and returns the file's content.
    pub(crate) fn accept<T>(&mut self, loaded: Loaded<T>) -> T {
        for notice in &loaded.notices {
            self.warn(&notice.text(self.lang));
        }
        loaded.value
    }

    /// Asks where to save `content` until saving succeeds, and returns the path.
    fn save(&mut self, content: &str, default_name: &str) -> Result<PathBuf, Leave> {
        let lang = self.lang;
        loop {
            let typed = self.ask_path(&lang.ask_file_name(), default_name)?;
            let path = destination(typed, default_name);
            let saved = match create_new(&path, content) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                    if !self.confirm(&lang.overwrite(&shown(&path)), false)? {
                        continue;
                    }
                    replace_file(&path, content)
                }
                created => created,
            };
            match saved {
                Ok(()) => {
                    // A person may not know which folder is the current one.
                    let place = if self.is_interactive() { full_path(&path) } else { path.clone() };
                    self.say(&lang.saved_in(&shown(&place)))?;
                    return Ok(path);
                }
                Err(error) => self.warn(&lang.could_not_save(&shown(&path), &error.text(lang))),
            }
        }
    }
}

impl App {
    /// Asks the user to choose a file until `read` succeeds. Returns its origin and its content.
    ///
    /// The menu lists `built_ins`, the files in `./boards` that `is_listed` accepts, and an entry
    /// for typing any path. On a terminal, the recent files of the game `id` follow.
    pub(crate) fn load_file<T>(
        &mut self,
        id: &str,
        title: &str,
        built_ins: &'static [BuiltIn],
        lookup: Lookup,
        is_listed: impl Fn(&Source) -> bool,
        read: impl Fn(&Source) -> Result<Loaded<T>, FileError>,
    ) -> Result<(Origin, T), Leave> {
        let lang = self.lang();
        let saved = saved_files(is_listed);
        // An entry is a label and an origin. The entry without an origin asks for a path.
        let mut entries = Vec::new();
        for built_in in built_ins {
            let label = format!("{}: {}", built_in.name_in(lang), built_in.description(lang));
            entries.push((label, Some(Origin::BuiltIn(built_in))));
        }
        for path in &saved {
            entries.push((shown(path), Some(Origin::File(path.clone()))));
        }
        entries.push((lang.another_file(), None));
        for path in self.recent_files(id) {
            if !saved.iter().any(|listed| full_path(listed) == path) {
                entries.push((recent_label(&path, lang), Some(Origin::File(path))));
            }
        }

        let labels: Vec<_> = entries.iter().map(|(label, _)| label.clone()).collect();
        loop {
            let origin = match &entries[self.console.menu(title, &labels, 0)?] {
                (_, Some(origin)) => origin.clone(),
                (_, None) => Origin::find(&self.console.ask_path(&lang.ask_file(), "")?, lookup),
            };
            match origin.source().and_then(|source| read(&source)) {
                Ok(loaded) => {
                    if let Origin::File(path) = &origin {
                        self.add_recent_file(id, path);
                    }
                    return Ok((origin, self.console.accept(loaded)));
                }
                Err(error) => self.warn(&error),
            }
        }
    }

    /// Asks where to save `content`, saves it, and adds it to the recent files of the game `id`.
    pub(crate) fn save_file(
        &mut self,
        id: &str,
        content: &str,
        default_name: &str,
    ) -> Result<Origin, Leave> {
        let path = self.console.save(content, default_name)?;
        self.add_recent_file(id, &path);
        Ok(Origin::File(path))
    }

    /// Saves `content` in the file `draft`. If that is `None`, it becomes a new file in the data
    /// folder, and one of the recent files of the game `id`.
    pub(crate) fn save_draft(&mut self, id: &str, draft: &mut Option<PathBuf>, content: &str) {
        let folder = match self.store.folder() {
            Ok(folder) => folder.join("drafts"),
            Err(error) => return self.warn(&error),
        };
        let saved = create_folder(&folder).and_then(|()| match draft {
            Some(path) => replace_file(path, content).map(|()| path.clone()),
            None => keep_copy(&folder.join("board.txt"), "draft", content.as_bytes()),
        });
        match saved {
            Ok(path) => {
                self.add_recent_file(id, &path);
                *draft = Some(path);
            }
            Err(error) => {
                let lang = self.lang();
                self.console.warn(&lang.could_not_save(&shown(&folder), &error.text(lang)));
            }
        }
    }

    /// Returns the files that the game `id` last loaded or saved, latest first. Files that are gone
    /// are left out.
    fn recent_files(&self, id: &str) -> Vec<PathBuf> {
        let lines = self.recall(id, "recent_files").unwrap_or_default();
        lines.lines().map(PathBuf::from).filter(|path| path.is_file()).collect()
    }

    fn add_recent_file(&mut self, id: &str, path: &Path) {
        let path = full_path(path);
        let mut paths = self.recent_files(id);
        paths.retain(|other| *other != path);
        paths.insert(0, path);
        paths.truncate(RECENT_FILES);
        let lines: Vec<_> = paths.iter().map(|path| path.to_string_lossy()).collect();
        self.remember(id, &[("recent_files", lines.join("\n"))]);
    }
}

/// Returns the menu label of a recent file. Its name comes first, because its folder may be long.
fn recent_label(path: &Path, lang: Lang) -> String {
    let name = Origin::File(path.to_owned()).name(lang);
    lang.recent_file(&name, &shown(path.parent().unwrap_or(path)))
}

/// Returns where to save a file. A name with no folder goes to `./boards` if that exists, and gets
/// `.txt` if it has no extension. Any other path is used as it was typed.
fn destination(typed: PathBuf, default_name: &str) -> PathBuf {
    if typed.is_dir() {
        return typed.join(default_name);
    }
    let has_folder = typed.parent() != Some(Path::new(""));
    if has_folder {
        return typed;
    }
    let name = if typed.extension().is_some() { typed } else { typed.with_extension("txt") };
    if Path::new(BOARDS).is_dir() { Path::new(BOARDS).join(name) } else { name }
}

fn create_new(path: &Path, content: &str) -> io::Result<()> {
    fs::File::create_new(path)?.write_all(content.as_bytes())
}

/// Describes a command-line argument that takes a path, `-`, or the name of one of `built_ins`.
pub(crate) fn file(name: &'static str, built_ins: &[BuiltIn], lang: Lang) -> Arg {
    let names = lang.alternatives(built_ins.iter().map(|built_in| built_in.name_in(lang)));
    path(name, lang.about_board_file(&names), lang)
}

/// Reads the file that a [`file()`] argument names. `-` means standard input.
pub(crate) fn open(path: &Path, lookup: Lookup, lang: Lang) -> Result<Source, FileError> {
    if path == Path::new("-") {
        Source::from_reader(&lang.standard_input(), io::stdin())
    } else {
        Origin::find(path, lookup).source()
    }
}

messages! {
    ask_file_name() { es: "Nombre o ruta del archivo", en: "Name or path of the file", }
    recent_file(name: &str, folder: &str) { es: "Reciente: {name}, en {folder}", en: "Recent: {name}, in {folder}", }
    save_it() { es: "¿Guardarlo en un archivo?", en: "Save it to a file?", }
    overwrite(path: &str) { es: "{path} ya existe. ¿Reemplazarlo?", en: "{path} already exists. Replace it?", }
    saved_in(path: &str) { es: "Guardado en {path}.", en: "Saved to {path}.", }
    could_not_save(path: &str, cause: &str) {
        es: "No se pudo guardar {path}: {cause}.",
        en: "Could not save {path}: {cause}.",
    }
    about_board_file(built_in: &str) {
        es: "Una ruta, - (entrada estándar), {built_in}",
        en: "A path, - (standard input), {built_in}",
    }
    standard_input() { es: "entrada estándar", en: "standard input", }
}
