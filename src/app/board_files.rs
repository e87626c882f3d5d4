//! Finding, choosing and saving the files of boards and maps.

use std::path::{Path, PathBuf};
use std::{fs, io};

use clap::Arg;

use crate::engine::Leave;
use crate::files::{BuiltIn, FileError, Loaded, Source};
use crate::shell::console::path;
use crate::shell::io::replace_file;
use crate::shell::term::Console;
use crate::shell::text::{Lang, Localized, shown};

/// The folder, under the current one, where boards and maps are looked for and saved.
const BOARDS: &str = "boards";

/// The file at `path`, or else the built-in one of that name, or else one in `./boards`.
pub(crate) fn find(
    path: &Path,
    built_in: fn(&str) -> Option<&'static BuiltIn>,
) -> Result<Source, FileError> {
    if path.exists() && !path.is_dir() {
        return Source::from_path(path);
    }
    let saved = Path::new(BOARDS).join(path);
    // A name with its `.txt` was copied from a listing of the folder, so the folder comes first.
    if let Some(built_in) = path.to_str().and_then(built_in).filter(|_| !saved.is_file()) {
        return Ok(built_in.source());
    }
    let nearby = [saved.clone(), path.with_extension("txt"), saved.with_extension("txt")];
    let allowed = if path.extension().is_some() { &nearby[..1] } else { &nearby[..] };
    Source::from_path(allowed.iter().find(|near| near.is_file()).map_or(path, |near| near))
}

/// The files in `./boards` for which `belongs` holds, less copies of the built-in ones.
fn saved_files(belongs: impl Fn(&Source) -> bool) -> Vec<PathBuf> {
    let is_built_in = |source: &Source| {
        let mut built_ins = BuiltIn::boards().iter().chain(BuiltIn::maps());
        built_ins.any(|built_in| built_in.source().text() == source.text())
    };
    let entries = fs::read_dir(BOARDS).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries
        .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
        .map(|entry| entry.path())
        .filter(|path| path.is_file())
        .filter(|path| {
            Source::from_path(path).is_ok_and(|source| !is_built_in(&source) && belongs(&source))
        })
        .collect();
    paths.sort();
    paths
}

impl Console {
    /// Reports a reader's notices, and gives what it read.
    pub(crate) fn accept<T>(&mut self, loaded: Loaded<T>) -> T {
        loaded.notices.iter().for_each(|notice| self.warn(&notice.text(self.lang)));
        loaded.value
    }

    /// Offers `built_ins`, the files in `./boards` that `belongs` accepts, and any path, until
    /// `read` accepts one. Gives its name too.
    pub(crate) fn load<T>(
        &mut self,
        title: &str,
        built_ins: &'static [BuiltIn],
        lookup: fn(&str) -> Option<&'static BuiltIn>,
        belongs: impl Fn(&Source) -> bool,
        read: impl Fn(&Source) -> Result<Loaded<T>, FileError>,
    ) -> Result<(String, T), Leave> {
        let (lang, saved) = (self.lang, saved_files(belongs));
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

    /// Asks where to save `content` until it is saved, and gives the path.
    pub(crate) fn save(&mut self, content: &str, default_name: &str) -> Result<PathBuf, Leave> {
        let lang = self.lang;
        loop {
            let path =
                destination(self.ask_path(&lang.ask_file_name(), default_name)?, default_name);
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
                Ok(()) => return self.say(&lang.saved_in(&shown(&path))).map(|()| path),
                Err(error) => self.warn(&lang.could_not_save(&shown(&path), &error.text(lang))),
            }
        }
    }
}

/// A bare name goes to `./boards` where that exists, as a `.txt`. A path is taken as given.
fn destination(typed: PathBuf, default_name: &str) -> PathBuf {
    if typed.is_dir() {
        return typed.join(default_name);
    }
    if typed.parent() != Some(Path::new("")) {
        return typed;
    }
    let name = if typed.extension().is_some() { typed } else { typed.with_extension("txt") };
    if Path::new(BOARDS).is_dir() { Path::new(BOARDS).join(name) } else { name }
}

fn create_new(path: &Path, content: &str) -> io::Result<()> {
    io::Write::write_all(&mut fs::File::create_new(path)?, content.as_bytes())
}

/// A path, `-`, or the name of one of `built_ins`.
pub(crate) fn file(name: &'static str, built_ins: &[BuiltIn], lang: Lang) -> Arg {
    let names = lang.alternatives(built_ins.iter().map(|built_in| built_in.name_in(lang)));
    path(name, lang.about_board_file(&names), lang)
}

/// Reads what a [`file`] argument names.
pub(crate) fn open(
    path: &Path,
    built_in: fn(&str) -> Option<&'static BuiltIn>,
    lang: Lang,
) -> Result<Source, FileError> {
    if path == Path::new("-") {
        Source::from_reader(&lang.standard_input(), io::stdin())
    } else {
        find(path, built_in)
    }
}
