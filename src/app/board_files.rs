//! Finding, choosing and saving the files of boards and maps.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Arg;

use crate::engine::Leave;
use crate::files::{BuiltIn, FileError, Loaded, Source};
use crate::shell::console::path;
use crate::shell::io::replace_file;
use crate::shell::term::Console;
use crate::shell::text::{Lang, Localized, messages, shown};

/// The folder, under the current one, where boards and maps are looked for and saved.
const BOARDS: &str = "boards";

/// Finds a board or a map. Tries `path` itself, then a built-in file of that name, and then
/// `./boards`. The extension `.txt` may be left out.
fn find(path: &Path, lookup: fn(&str) -> Option<&'static BuiltIn>) -> Result<Source, FileError> {
    if path.exists() && !path.is_dir() {
        return Source::from_path(path);
    }
    // An exact file name was probably copied from a listing of `./boards`, so that comes first.
    let saved = Path::new(BOARDS).join(path);
    if saved.is_file() {
        return Source::from_path(&saved);
    }
    if let Some(built_in) = path.to_str().and_then(lookup) {
        return Ok(built_in.source());
    }
    if path.extension().is_none() {
        for candidate in [path.with_extension("txt"), saved.with_extension("txt")] {
            if candidate.is_file() {
                return Source::from_path(&candidate);
            }
        }
    }
    // Nothing was found. Reading the path as it was typed produces the right error.
    Source::from_path(path)
}

/// Returns the files in `./boards` that `is_listed` accepts, except copies of the built-in ones.
fn saved_files(is_listed: impl Fn(&Source) -> bool) -> Vec<PathBuf> {
    let is_built_in = |source: &Source| {
        let mut built_ins = BuiltIn::boards().iter().chain(BuiltIn::maps());
        built_ins.any(|built_in| built_in.source().text() == source.text())
    };
    let Ok(entries) = fs::read_dir(BOARDS) else { return Vec::new() };
    let mut paths: Vec<_> = entries
        .flatten()
        .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
        .map(|entry| entry.path())
        .filter(|path| path.is_file())
        .filter(|path| {
            Source::from_path(path).is_ok_and(|source| !is_built_in(&source) && is_listed(&source))
        })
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

    /// Asks the user to choose a file until `read` succeeds. Returns the file's name and content.
    ///
    /// The menu lists `built_ins`, the files in `./boards` that `is_listed` accepts, and an entry
    /// for typing any path.
    pub(crate) fn load<T>(
        &mut self,
        title: &str,
        built_ins: &'static [BuiltIn],
        lookup: fn(&str) -> Option<&'static BuiltIn>,
        is_listed: impl Fn(&Source) -> bool,
        read: impl Fn(&Source) -> Result<Loaded<T>, FileError>,
    ) -> Result<(String, T), Leave> {
        let lang = self.lang;
        let saved = saved_files(is_listed);
        let labels: Vec<_> = built_ins
            .iter()
            .map(|built_in| format!("{}: {}", built_in.name_in(lang), built_in.description(lang)))
            .chain(saved.iter().map(|path| shown(path)))
            .chain([lang.another_file()])
            .collect();
        loop {
            let chosen = self.menu(title, &labels, 0)?;
            let (name, source) = if let Some(built_in) = built_ins.get(chosen) {
                (built_in.name_in(lang).to_owned(), Ok(built_in.source()))
            } else {
                let path = match saved.get(chosen - built_ins.len()) {
                    Some(path) => path.clone(),
                    None => self.ask_path(&lang.ask_file(), "")?,
                };
                (shown(&path), find(&path, lookup))
            };
            match source.and_then(|source| read(&source)) {
                Ok(loaded) => return Ok((name, self.accept(loaded))),
                Err(error) => self.warn(&error.text(lang)),
            }
        }
    }

    /// Asks where to save `content` until saving succeeds, and returns the path.
    pub(crate) fn save(&mut self, content: &str, default_name: &str) -> Result<PathBuf, Leave> {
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
                    self.say(&lang.saved_in(&shown(&path)))?;
                    return Ok(path);
                }
                Err(error) => self.warn(&lang.could_not_save(&shown(&path), &error.text(lang))),
            }
        }
    }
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
pub(crate) fn open(
    path: &Path,
    lookup: fn(&str) -> Option<&'static BuiltIn>,
    lang: Lang,
) -> Result<Source, FileError> {
    if path == Path::new("-") {
        Source::from_reader(&lang.standard_input(), io::stdin())
    } else {
        find(path, lookup)
    }
}

messages! {
    ask_file_name() { es: "Nombre o ruta del archivo", en: "Name or path of the file", }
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
