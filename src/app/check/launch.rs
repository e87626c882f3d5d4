//! Deciding how to start one student's program, from the teacher's command and the folder's files.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Component, Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

use super::java::{self, CompileError};
use super::java_source;
use super::process::{Program, RunError};
use super::sources::{
    ARCHIVES, Outline, Outliner, SourceFile, files_in, has_extension, main_file, stem,
};
use crate::app::text::{Lang, Localized, messages, shown};

/// A folder with more source files than this holds something other than one student's program.
const MAX_SOURCES: usize = 200;

/// What is needed to read the source files of one programming language.
struct Language {
    name: &'static str,
    extension: &'static str,
    outliner: Outliner,
}

const JAVA: Language = Language { name: "Java", extension: "java", outliner: java_source::outline };
const PYTHON: Language = Language { name: "Python", extension: "py", outliner: python_outline };

/// The beginnings of the options of `java` that have no effect on compiling.
const RUN_OPTIONS: [&str; 4] = ["-D", "-Xm", "-Xss", "-ea"];

/// A program that is ready to be marked.
pub(super) struct Launch {
    pub(super) program: Program,
    /// What the compiler printed, if the program does not compile.
    pub(super) compile_errors: Option<String>,
    /// A sentence that says which file was chosen, if several could start the program.
    pub(super) notice: Option<String>,
    /// The folder of the compiled classes, which is deleted when this value is dropped.
    _classes: Option<TempDir>,
}

impl Launch {
    /// Creates the launch of a program that runs as it is.
    pub(super) fn new(program: Program) -> Self {
        Self { program, compile_errors: None, notice: None, _classes: None }
    }
}

/// One student's folder. A method's error is a sentence that says why there is nothing to run.
pub(super) struct Folder<'a> {
    pub(super) path: &'a Path,
    /// A word that the source of the right program contains.
    pub(super) keyword: &'a str,
    pub(super) timeout: Duration,
    pub(super) lang: Lang,
}

impl Folder<'_> {
    /// Prepares the program that `command` starts. If `command` is empty, finds a program.
    pub(super) fn prepare(&self, command: &[OsString]) -> Result<Launch, String> {
        if !self.path.is_dir() {
            return Err(self.lang.check_no_folder(&shown(self.path)));
        }
        let Some((name, args)) = command.split_first() else { return self.find_program() };
        let typed = self.program(name, args);
        let name = stem(Path::new(name));
        if name == "java" {
            self.adapt_java_command(typed)
        } else if name.starts_with("python") || name == "py" {
            self.adapt_python_command(typed)
        } else {
            Ok(Launch::new(typed))
        }
    }

    /// Returns a sentence if the folder has no files, or has only archives.
    pub(super) fn why_empty(&self) -> Option<String> {
        let files = files_in(self.path);
        let is_empty = files.iter().all(|file| has_extension(file, &ARCHIVES));
        is_empty.then(|| match files.first() {
            Some(archive) => self.lang.check_unpack(&shown(archive)),
            None => self.lang.check_empty_folder(),
        })
    }

    fn why_no_source(&self, files: &[PathBuf], language: &str) -> String {
        match files.iter().find(|file| has_extension(file, &ARCHIVES)) {
            Some(archive) => self.lang.check_unpack(&shown(archive)),
            None if files.is_empty() => self.lang.check_empty_folder(),
            None => self.lang.check_no_source(language),
        }
    }

    fn program(&self, name: &OsStr, args: &[OsString]) -> Program {
        Program::new(self.path, name, args, self.timeout)
    }

    fn find_program(&self) -> Result<Launch, String> {
        let files = files_in(self.path);
        let count =
            |extension| files.iter().filter(|file| has_extension(file, &[extension])).count();
        let (java_files, python_files) = (count(JAVA.extension), count(PYTHON.extension));
        if java_files + python_files > MAX_SOURCES {
            Err(self.lang.check_too_many_sources(MAX_SOURCES))
        } else if java_files > 0 {
            self.compile_java(self.program("java".as_ref(), &[]), None, &[])
        } else if python_files > 0 {
            self.find_script(self.find_python()?, None, &[])
        } else {
            Err(self.why_no_source(&files, self.lang.pick("Java ni Python", "Java or Python")))
        }
    }

    /// Reads the folder's source files in `language`, and the `named` one wherever it is.
    fn read_sources(
        &self,
        language: &Language,
        named: Option<&Path>,
    ) -> Result<Vec<SourceFile>, String> {
        let files = files_in(self.path);
        let named = named.filter(|named| self.path.join(named).is_file());
        let others = files.iter().map(PathBuf::as_path).filter(|&file| Some(file) != named);
        let paths = named
            .into_iter()
            .chain(others)
            .filter(|path| has_extension(path, &[language.extension]));

        let mut sources = Vec::new();
        let mut unreadable = None;
        for path in paths.take(MAX_SOURCES) {
            match SourceFile::read(self.path, path, language.outliner) {
                Ok(source) => sources.push(source),
                Err(error) => unreadable = Some(error.text(self.lang)),
            }
        }
        if sources.is_empty() {
            return Err(unreadable.unwrap_or_else(|| self.why_no_source(&files, language.name)));
        }
        Ok(sources)
    }

    /// Compiles the program if the command is like `java Main.java` or `java Main`. A command with
    /// other options, such as `-cp` or `-jar`, runs as it was typed.
    fn adapt_java_command(&self, typed: Program) -> Result<Launch, String> {
        let is_run_option = |arg: &OsString| {
            RUN_OPTIONS.iter().any(|option| arg.to_string_lossy().starts_with(option))
        };
        let option_count = typed.args.iter().take_while(|arg| is_run_option(arg)).count();
        let (options, [target, args @ ..]) = typed.args.split_at(option_count) else {
            return Ok(Launch::new(typed));
        };
        let java = self.program(&typed.name, options);
        let named = without_dots(target);
        let target = target.to_string_lossy();
        if target.starts_with(['-', '@']) {
            return Ok(Launch::new(typed));
        }
        if has_extension(&named, &[JAVA.extension]) {
            return self.compile_java(java, Some(&named), args);
        }

        let sources = self.read_sources(&JAVA, None).unwrap_or_default();
        let source = sources.iter().find(|file| file.outline.main.as_deref() == Some(&target));
        let class_file = self.path.join(target.replace('.', "/") + ".class");
        if !class_file.exists() && env::var_os("CLASSPATH").is_none() {
            return self.compile_java(java, source.map(|file| file.path.as_path()), args);
        }
        // A class may have no source, and the machine may have no compiler.
        let compiled = source.and_then(|file| self.compile_java(java, Some(&file.path), args).ok());
        Ok(compiled.unwrap_or_else(|| Launch::new(typed)))
    }

    fn compile_java(
        &self,
        java: Program,
        named: Option<&Path>,
        args: &[OsString],
    ) -> Result<Launch, String> {
        let lang = self.lang;
        let sources = self.read_sources(&JAVA, named)?;
        let main = main_file(&sources, named, self.keyword).ok_or_else(|| lang.check_no_main())?;
        let mains = sources.iter().filter(|file| file.outline.main.is_some()).count();
        let was_a_guess = mains > 1 && named != Some(&main.path);
        let notice = was_a_guess.then(|| lang.check_chosen_file(&shown(&main.path)));

        match java::compile(&java, &main.with_dependencies(&sources)) {
            Ok((mut program, classes)) => {
                let main_class = main.outline.main.as_ref().ok_or_else(|| lang.check_no_main())?;
                program.args.push(main_class.into());
                program.args.extend_from_slice(args);
                Ok(Launch { notice, _classes: Some(classes), ..Launch::new(program) })
            }
            Err(CompileError::Source(errors)) => {
                Ok(Launch { notice, compile_errors: Some(errors), ..Launch::new(java) })
            }
            Err(CompileError::NoCompiler) => Err(lang.check_no_compiler()),
            Err(CompileError::TooSlow) => Err(lang.check_slow_compiler()),
            Err(CompileError::TemporaryFolder(error)) => {
                Err(lang.check_no_temporary(&error.text(lang)))
            }
        }
    }

    /// Looks for the script if the command is like `python3 main.py`, and that file is missing.
    fn adapt_python_command(&self, typed: Program) -> Result<Launch, String> {
        let Some((script, args)) = typed.args.split_first() else { return Ok(Launch::new(typed)) };
        let script = Path::new(script);
        if has_extension(script, &["py"]) && !self.path.join(script).exists() {
            return self.find_script(&typed.name, Some(script), args);
        }
        Ok(Launch::new(typed))
    }

    /// Returns the command that starts Python, which has a different name on each system.
    fn find_python(&self) -> Result<&'static OsStr, String> {
        let mut names = ["python3", "python", "py"].into_iter().map(OsStr::new);
        // A mere timeout shows that the command exists, so it is the marking that reports it.
        let works = |name: &&OsStr| {
            let outcome = self.program(name, &["--version".into()]).run("");
            matches!(outcome, Ok(_) | Err(RunError::Hung))
        };
        names.find(works).ok_or_else(|| self.lang.check_no_python())
    }

    fn find_script(
        &self,
        python: &OsStr,
        named: Option<&Path>,
        args: &[OsString],
    ) -> Result<Launch, String> {
        let sources = self.read_sources(&PYTHON, None)?;
        let main = main_file(&sources, named, self.keyword)
            .ok_or_else(|| self.lang.check_no_source("Python"))?;
        // With `./` in front, Python does not take a name such as `-x.py` for an option.
        let mut program = self.program(python, &[Path::new(".").join(&main.path).into()]);
        program.args.extend_from_slice(args);
        let has_other_programs = main.with_dependencies(&sources).len() < sources.len();
        let notice = has_other_programs.then(|| self.lang.check_chosen_file(&shown(&main.path)));
        Ok(Launch { notice, ..Launch::new(program) })
    }
}

/// Returns `path` without any `./` in it.
fn without_dots(path: &OsStr) -> PathBuf {
    Path::new(path).components().filter(|&part| part != Component::CurDir).collect()
}

/// Returns the outline of the Python file with this `stem` and `text`.
fn python_outline(stem: &str, text: &str) -> Outline {
    let imports = text.lines().filter(|line| line.contains("import "));
    let words = imports.flat_map(|line| line.split([' ', '.', ',', ';']));
    Outline {
        package: String::new(),
        declares: [stem.to_owned()].into(),
        mentions: words.map(String::from).collect(),
        main: text.lines().any(runs_at_start).then(|| stem.to_owned()),
    }
}

/// Returns `true` if a line of Python is outside any function, and does more than define a name.
fn runs_at_start(line: &str) -> bool {
    let is_definition = line.contains(" = ")
        || ["def ", "class ", "import ", "from "].iter().any(|word| line.starts_with(word));
    line.starts_with(char::is_alphabetic) && !is_definition
}

messages! {
    check_empty_folder() { es: "La carpeta está vacía.", en: "The folder is empty.", }
    check_unpack(archive: &str) {
        es: "{archive} es un archivo comprimido: descomprímelo y corrige otra vez.",
        en: "{archive} is an archive: unpack it and check again.",
    }
    check_no_source(language: &str) {
        es: "No hay código fuente en {language}. Para otro lenguaje, escribe su comando tras --.",
        en: "There is no {language} source file. For another language, give its command after --.",
    }
    check_too_many_sources(max: usize) {
        es: "Hay más de {max} archivos de código fuente. Escribe tras -- el comando que arranca el \
             programa.",
        en: "There are over {max} source files. Give the command that starts the program after --.",
    }
    check_no_main() { es: "Ninguna clase tiene un método main.", en: "No class has a main method.", }
    check_no_compiler() {
        es: "No se encontró el compilador de Java (javac). Instala un JDK 11 o posterior, con java \
             en el PATH.",
        en: "The Java compiler (javac) was not found. Install JDK 11 or later, with java on the PATH.",
    }
    check_slow_compiler() {
        es: "El compilador de Java no terminó a tiempo.",
        en: "The Java compiler did not finish in time.",
    }
    check_no_temporary(cause: &str) {
        es: "No se pudo compilar en una carpeta temporal: {cause}.",
        en: "Could not compile in a temporary folder: {cause}.",
    }
    check_no_python() {
        es: "No se encontró Python. Instálalo, con python3, python o py en el PATH.",
        en: "Python was not found. Install it, with python3, python or py on the PATH.",
    }
    check_chosen_file(file: &str) {
        es: "Varios archivos pueden arrancar el programa. Se eligió {file}.",
        en: "Several files can start the program. {file} was chosen.",
    }
}
