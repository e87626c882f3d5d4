//! Finding the files that can start a program, in a folder that may also hold tests and old copies.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::folder::stem;

/// What a source file offers to other files, and what it needs from them.
#[derive(Default)]
pub(super) struct Outline {
    /// The Java package, or an empty string.
    pub(super) package: String,
    /// The names by which other files refer to this file: its classes, or its module.
    pub(super) declares: BTreeSet<String>,
    /// The words that may refer to other files.
    pub(super) mentions: BTreeSet<String>,
    /// The classes, or the module, with which a program can start. They do not name the package.
    pub(super) mains: Vec<String>,
}

/// Returns the outline of the Python file with this `stem` and `text`.
pub(super) fn python_outline(stem: &str, text: &str) -> Outline {
    let imports = text.lines().filter(|line| line.contains("import "));
    let words = imports.flat_map(|line| line.split([' ', '.', ',', ';']));
    Outline {
        package: String::new(),
        declares: [stem.to_owned()].into(),
        mentions: words.map(String::from).collect(),
        mains: if text.lines().any(runs_at_start) { vec![stem.to_owned()] } else { Vec::new() },
    }
}

/// Returns `true` if a line of Python is outside any function, and does more than define a name.
fn runs_at_start(line: &str) -> bool {
    let is_definition = line.contains(" = ")
        || ["def ", "class ", "import ", "from "].iter().any(|word| line.starts_with(word));
    line.starts_with(char::is_alphabetic) && !is_definition
}

/// One decoded source file.
pub(super) struct SourceFile {
    /// The path, relative to the student's folder.
    pub(super) path: PathBuf,
    pub(super) text: String,
    pub(super) outline: Outline,
}

impl SourceFile {
    /// Returns this file, followed by the `others` that it needs, directly or not.
    fn with_dependencies<'a>(&'a self, others: &'a [Self]) -> Vec<&'a Self> {
        let mut others = Vec::from_iter(others);
        others.retain(|other| other.path.extension() == self.path.extension());
        // Of two files that declare the same class, the one that comes first here is used.
        others.sort_by_key(|other| {
            let shared = self.path.iter().zip(&other.path).take_while(|(a, b)| a == b).count();
            let has_its_own_name = other.outline.declares.contains(&stem(&other.path));
            (Reverse(shared), other.path.iter().count(), !has_its_own_name)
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
}

/// One way to start a program.
pub(super) struct Candidate<'a> {
    pub(super) file: &'a SourceFile,
    /// One of the file's main classes, or its module. `None` if it has neither.
    pub(super) main: Option<&'a str>,
    /// The file, followed by the files that it needs.
    pub(super) files: Vec<&'a SourceFile>,
}

impl Candidate<'_> {
    pub(super) fn contains(&self, word: &str) -> bool {
        self.files.iter().any(|file| file.text.contains(word))
    }

    /// Returns `true` if this program can start, and its source may print an `@`.
    pub(super) fn may_answer(&self) -> bool {
        self.main.is_some() && self.files.iter().any(|file| may_print_an_answer(&file.text))
    }

    /// Returns the main class with its package, as `java` expects it.
    pub(super) fn full_name(&self) -> Option<String> {
        match self.file.outline.package.as_str() {
            "" => self.main.map(String::from),
            package => self.main.map(|class| format!("{package}.{class}")),
        }
    }

    /// Returns `true` if `target`, from a command, is this file's path or this class's name.
    fn is_named(&self, target: &Path) -> bool {
        let is_target = |name: &str| Path::new(name) == target;
        self.file.path == target
            || self.main.is_some_and(is_target)
            || self.full_name().is_some_and(|name| is_target(&name))
    }

    /// Returns the subfolder of `root` to run the program in. Of the folders that lead to the file,
    /// it is the one that has the most files that the source names in quotes, or else the highest.
    pub(super) fn current_folder(&self, root: &Path) -> PathBuf {
        let lines = self.files.iter().flat_map(|file| file.text.lines());
        let quoted: BTreeSet<_> = lines.flat_map(|line| line.split(['"', '\'']).skip(1)).collect();
        let files_found = |folder: &&Path| {
            quoted.iter().filter(|name| root.join(folder).join(name).is_file()).count()
        };
        self.file.path.ancestors().skip(1).max_by_key(files_found).unwrap_or(root).to_owned()
    }
}

/// Returns `true` if an `@` follows a quotation mark, as it does in a line that prints one.
pub(super) fn may_print_an_answer(text: &str) -> bool {
    let mut after_quotes = text.lines().filter_map(|line| line.split_once(['"', '\'']));
    after_quotes.any(|(_, rest)| rest.contains('@'))
}

/// Returns the ways to start a program, the most likely first. If `target`, which the teacher's
/// command names, is among them, it is the only one. The right program contains `keyword`.
pub(super) fn candidates<'a>(
    sources: &'a [SourceFile],
    target: &Path,
    keyword: &str,
) -> Vec<Candidate<'a>> {
    let mut candidates = Vec::new();
    for file in sources {
        let files = file.with_dependencies(sources);
        for main in &file.outline.mains {
            candidates.push(Candidate { file, main: Some(main), files: files.clone() });
        }
        if file.outline.mains.is_empty() {
            candidates.push(Candidate { file, main: None, files });
        }
    }
    if candidates.iter().any(|candidate| candidate.is_named(target)) {
        candidates.retain(|candidate| candidate.is_named(target));
    }

    let usual_name = if target == Path::new("") { "main".to_owned() } else { stem(target) };
    candidates.sort_by_cached_key(|candidate| {
        let (file, main) = (candidate.file, candidate.main.unwrap_or_default());
        let names = format!("{} {main}", file.path.display()).to_lowercase();
        let looks_like_a_test = names.contains("test") || names.contains("prueba");
        // Tuples compare from left to right, so the strongest sign comes first.
        Reverse((
            candidate.main.is_some(),
            candidate.may_answer(),
            candidate.contains(keyword),
            !looks_like_a_test,
            main.eq_ignore_ascii_case(&usual_name),
            candidate.files.len(),
            file.text.contains("System.in") || file.text.contains("__main__"),
            main == stem(&file.path),
            // "Juego.java" is more likely than "Juego - copia.java".
            Reverse(file.path.as_os_str().len()),
        ))
    });
    candidates
}
