//! Reads the code in `src/`, for the tests of its layout.
//!
//! This is no parser of Rust: it relies on the code being formatted by rustfmt.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// A path in the code, such as `crate::engine::Seed`, split at each `::`.
pub type Names = Vec<String>;

/// A file of the library, without its comments and unit tests.
#[derive(Default)]
pub struct File {
    /// As in `engine/die.rs`.
    pub name: String,
    /// As in `engine::die`. It is empty for `lib.rs`.
    pub module: Names,
    pub code: String,
    /// Every path that the code writes, apart from its re-exports.
    pub uses: Vec<Names>,
    /// The paths after each `pub use`.
    pub re_exports: Vec<Names>,
    /// The path behind each name that a `use` brings in.
    imports: BTreeMap<String, Names>,
}

pub fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Every file of the library.
pub fn files() -> Vec<File> {
    let is_library = |path: &PathBuf| {
        path.extension().is_some_and(|extension| extension == "rs")
            && *path != src().join("main.rs")
            && !path.ends_with("tests.rs")
    };
    let paths: BTreeSet<_> = paths_under(src()).into_iter().filter(is_library).collect();
    paths.iter().map(|path| File::read(path)).collect()
}

fn paths_under(path: PathBuf) -> Vec<PathBuf> {
    if path.is_file() {
        return vec![path];
    }
    fs::read_dir(path).unwrap().flat_map(|entry| paths_under(entry.unwrap().path())).collect()
}

impl File {
    fn read(path: &Path) -> Self {
        let name = path.strip_prefix(src()).unwrap().to_str().unwrap().replace('\\', "/");
        let module = name.trim_end_matches(".rs").split('/');
        let module = module.filter(|&part| part != "mod" && part != "lib").map(String::from);
        let code = without_comments_and_tests(&fs::read_to_string(path).unwrap());
        let mut file = Self { module: module.collect(), name, ..Self::default() };
        file.find_paths(&tokens(&code));
        Self { code, ..file }
    }

    fn find_paths(&mut self, tokens: &[&str]) {
        let mut rest = tokens;
        while !rest.is_empty() {
            let before = &tokens[..tokens.len() - rest.len()];
            let paths = take_paths(&mut rest, &[]);
            if before.ends_with(&["use"]) {
                self.imports.extend(paths.iter().cloned());
            }
            let paths = paths.into_iter().map(|(_name, path)| path);
            match before {
                [.., "pub", "use"] | [.., ")", "use"] => self.re_exports.extend(paths),
                // These are not paths: a method or field, a definition, the inside of `pub(…)`.
                [.., "." | "fn" | "mod"] | [.., "pub", "("] | [.., "(", "in"] => {}
                _ => self.uses.extend(paths),
            }
        }
    }

    /// `path` as it would be written after `crate::`, if it starts at `crate`, `super` or `self`.
    pub fn full_path(&self, path: &[String]) -> Option<Names> {
        let supers = path.iter().take_while(|&name| name == "super").count();
        match path[0].as_str() {
            "crate" => Some(path[1..].to_vec()),
            "self" => Some([&self.module, &path[1..]].concat()),
            "super" => Some([&self.module[..self.module.len() - supers], &path[supers..]].concat()),
            _ => None,
        }
    }

    /// The file that defines what `path` means in this one, or `None` if that is a whole module.
    pub fn definer<'a>(&'a self, path: &[String], files: &'a [File]) -> Option<&'a File> {
        let module = |names: &[String]| files.iter().find(|file| file.module == names);
        let (first, rest) = path.split_first()?;
        if let Some(full_path) = self.full_path(path) {
            return module(&[])?.definer(&full_path, files);
        }
        let child = module(&[&self.module, &path[..1]].concat());
        match (child, self.imports.get(first)) {
            // A module and a function can share a name, as in `pub use play::play`.
            (Some(child), import) if import.is_none() || !rest.is_empty() => {
                child.definer(rest, files)
            }
            (_, Some(import)) if child.is_some() || import[0] != *first => {
                self.definer(&[import, rest].concat(), files)
            }
            _ => Some(self),
        }
    }
}

fn without_comments_and_tests(text: &str) -> String {
    let mut code = String::new();
    let mut lines = text.lines().peekable();
    while let Some(line) = lines.next() {
        if line == "#[cfg(test)]" && lines.peek().is_some_and(|next| next.ends_with('{')) {
            lines.find(|&line| line == "}");
            continue;
        }
        let is_outside_quotes = |&at: &usize| line[..at].matches('"').count() % 2 == 0;
        let comment = line.match_indices("//").map(|(at, _)| at).find(is_outside_quotes);
        code.extend([&line[..comment.unwrap_or(line.len())], "\n"]);
    }
    code
}

/// The words and signs of `code`, with `::` and `..` as one sign each.
pub fn tokens(code: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = code.trim_start();
    while let Some(first) = rest.chars().next() {
        let word = rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len());
        let sign = if rest.starts_with("::") || rest.starts_with("..") { 2 } else { 1 };
        let (token, after) = rest.split_at(word.max(sign).max(first.len_utf8()));
        tokens.push(token);
        rest = after.trim_start();
    }
    tokens
}

/// Takes one path off `tokens`, or several as in `a::{b, c as d}`, each with the name it goes by.
fn take_paths(tokens: &mut &[&str], prefix: &[String]) -> Vec<(String, Names)> {
    let first = *tokens.split_off_first().unwrap();
    let mut path = prefix.to_vec();
    if first == "{" && !prefix.is_empty() {
        let mut paths = Vec::new();
        while tokens[0] != "}" {
            paths.extend(take_paths(tokens, prefix));
            *tokens = tokens.strip_prefix(&[","]).unwrap_or(tokens);
        }
        *tokens = &tokens[1..];
        return paths;
    } else if prefix.is_empty() && !first.starts_with(char::is_alphabetic) {
        return Vec::new();
    } else if prefix.is_empty() || first != "self" {
        path.push(first.to_string());
    }
    match *tokens {
        ["::", after @ ..] => {
            *tokens = after;
            take_paths(tokens, &path)
        }
        ["as", name, after @ ..] if matches!(after, [";" | "," | "}", ..]) => {
            *tokens = after;
            vec![(name.to_string(), path)]
        }
        _ => vec![(path[path.len() - 1].clone(), path)],
    }
}
