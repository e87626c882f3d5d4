//! Reading just enough of a Java file to know its classes, and compiling a program once for all
//! its runs.
//!
//! The compiler gets a UTF-8 copy of each source file. It never sees the student's `.class` files,
//! which may be older than the source.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

use tempfile::TempDir;

use super::folder::stem;
use super::process::{Attempt, End, Program};
use super::sources::{Candidate, Outline, SourceFile};
use crate::app::text::{Lang, Localized, messages};

const COMPILER_TIMEOUT: Duration = Duration::from_secs(120);

/// The options of every `java` that the checker starts. The `-XX` ones make it start faster.
const JAVA_OPTIONS: [&str; 6] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:CompileThresholdScaling=10",
    "-XX:-UsePerfData",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
];

/// The arguments that make `java` run its own compiler, so that both have the same version.
const COMPILER: [&str; 8] = [
    "-m",
    "jdk.compiler/com.sun.tools.javac.Main",
    "-encoding",
    "UTF-8",
    "-proc:none",
    "-nowarn",
    "-Xprefer:source",
    // By default, the code for `+` on strings is generated again at every run.
    "-XDstringConcat=inline",
];

/// Why a program was not compiled.
pub(super) enum CompileError {
    /// The source is wrong. The value is what the compiler printed.
    Source(String),
    /// There is nothing to run. The value says why.
    Other(String),
}

/// Compiles `candidate`, and completes the command `java` so that it runs the main class. Returns
/// the temporary folder that holds the classes.
pub(super) fn compile(
    java: &mut Program,
    candidate: &Candidate,
    lang: Lang,
) -> Result<TempDir, CompileError> {
    let cannot_write =
        |error: io::Error| CompileError::Other(lang.check_no_temporary(&error.text(lang)));
    let temporary = tempfile::tempdir().map_err(cannot_write)?;
    let classes = temporary.path().join("classes");
    let mut copies = Vec::new();
    for (index, file) in candidate.files.iter().enumerate() {
        // Each copy has its own folder, because files in two packages may have the same name.
        copies.push(
            write_copy(file, &temporary.path().join(index.to_string())).map_err(cannot_write)?,
        );
    }

    java.args.splice(0..0, JAVA_OPTIONS.map(OsString::from));
    // Without a UTF-8 locale, Java on Linux cannot open a file with an accent in its name.
    java.env.push(("LC_ALL", "C.UTF-8"));

    let mut compiler = Program { timeout: COMPILER_TIMEOUT, is_copied: false, ..java.clone() };
    compiler.args.extend(COMPILER.map(OsString::from));
    compiler.args.extend(["-cp".into(), class_path(&classes, []).map_err(cannot_write)?]);
    compiler.args.extend(["-d".into(), classes.clone().into()]);
    compiler.args.extend(copies.iter().map(OsString::from));
    match compiler.run("", Attempt::Normal).map(|outcome| (outcome.end, outcome.stderr)) {
        Ok((End::Success, _)) => {}
        Ok((End::Crashed(_), mut errors)) if errors.contains(".java:") => {
            for (copy, file) in copies.iter().zip(&candidate.files) {
                errors = errors.replace(&*copy.to_string_lossy(), &file.path.to_string_lossy());
            }
            return Err(CompileError::Source(errors));
        }
        Ok((End::Hung, _)) => return Err(CompileError::Other(lang.check_slow_compiler())),
        _ => return Err(CompileError::Other(lang.check_no_compiler())),
    }

    // `getResource` looks in the folders that lead to the main file, and in Maven's `resources`.
    let maven = java.folder.subfolders.iter().filter(|folder| folder.ends_with("resources"));
    let resources = candidate.file.path.ancestors().skip(1).chain(maven.map(PathBuf::as_path));
    // The paths are relative, because each run has its own copy of the student's folder.
    let top: PathBuf = java.start_in.iter().map(|_| "..").chain(["."]).collect();
    let class_path = class_path(&classes, resources.map(|folder| top.join(folder)));
    let main = candidate.full_name().ok_or_else(|| CompileError::Other(lang.check_no_main()))?;
    java.args.extend(["-cp".into(), class_path.map_err(cannot_write)?, main.into()]);
    Ok(temporary)
}

/// Returns `classes`, the libraries that the teacher has put in `CLASSPATH`, and `resources`.
fn class_path(
    classes: &Path,
    resources: impl IntoIterator<Item = PathBuf>,
) -> io::Result<OsString> {
    let mut paths = vec![classes.to_owned()];
    if let Some(libraries) = env::var_os("CLASSPATH") {
        paths.extend(env::split_paths(&libraries));
    }
    // A folder cannot be listed if the list's separator is in its name.
    paths.extend(resources.into_iter().filter(|folder| env::join_paths([folder]).is_ok()));
    env::join_paths(paths).map_err(io::Error::other)
}

/// Writes `file` in the new `folder`, with the name that the compiler demands. Returns its path.
fn write_copy(file: &SourceFile, folder: &Path) -> io::Result<PathBuf> {
    let (public_class, text) = with_one_public_class(&file.text);
    let name = public_class.map_or_else(|| stem(&file.path), String::from);
    let path = folder.join(format!("{name}.java"));
    fs::create_dir(folder)?;
    fs::write(&path, text)?;
    Ok(path)
}

/// Returns the outline of the Java file with this `stem` and `text`.
pub(super) fn outline(stem: &str, text: &str) -> Outline {
    let tokens = tokens(text);
    let words: Vec<&str> = tokens.iter().map(|token| token.text).collect();
    let mut outline = Outline::default();
    // For each brace that is open, the name of its class, or `None` for any other block.
    let mut blocks: Vec<Option<&str>> = Vec::new();
    let mut next_class = None;
    for index in 0..words.len() {
        if let Some(name) = declared_class(&words[index..]) {
            next_class = Some(name);
            if blocks.is_empty() {
                outline.declares.insert(name.to_owned());
            }
        }
        match &words[index..] {
            ["package", rest @ ..] => {
                outline.package = rest.iter().copied().take_while(|&word| word != ";").collect();
            }
            ["{", ..] => blocks.push(next_class.take()),
            ["}", ..] => {
                blocks.pop();
            }
            ["void", "main", "(", ..] => {
                let classes: Vec<&str> = blocks.iter().flatten().copied().collect();
                // Since Java 25, a method outside any class is in a class named after the file.
                let class = if classes.is_empty() { stem.to_owned() } else { classes.join("$") };
                outline.mains.push(class);
            }
            _ => {}
        }
    }
    // A file that is too broken to declare a class is still compiled, so that its errors are shown.
    if outline.declares.is_empty() {
        outline.declares.insert(stem.to_owned());
    }
    outline.mentions = words.into_iter().map(String::from).collect();
    outline
}

/// Returns the name of the first public class in `text`, and the text with no other public class.
///
/// `java Main.java` accepts several public classes in a file of any name. The compiler accepts only
/// one, in a file that is named after it.
fn with_one_public_class(text: &str) -> (Option<&str>, String) {
    let tokens = tokens(text);
    let words: Vec<&str> = tokens.iter().map(|token| token.text).collect();
    let mut first_class = None;
    let mut changed = text.to_owned();
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate() {
        match token.text {
            "{" => depth += 1,
            "}" => depth -= 1,
            "public" if depth == 0 && first_class.is_some() => {
                changed.replace_range(token.start..token.start + "public".len(), "      ");
            }
            "public" if depth == 0 => {
                let mut header = (index..words.len()).take_while(|&next| words[next] != "{");
                first_class = header.find_map(|next| declared_class(&words[next..]));
            }
            _ => {}
        }
    }
    (first_class, changed)
}

/// Returns the name of the class, interface, enum or record whose declaration `words` begin with.
fn declared_class<'a>(words: &[&'a str]) -> Option<&'a str> {
    match words {
        ["class" | "interface" | "enum", name, ..] | ["record", name, "(" | "<", ..] => {
            // In `Main.class.getName()`, what follows `class` is no name.
            name.starts_with(is_word_char).then_some(*name)
        }
        _ => None,
    }
}

/// A word or a punctuation mark.
struct Token<'a> {
    /// The index of its first byte in the file.
    start: usize,
    text: &'a str,
}

/// Splits `text` into tokens, and leaves out spaces, comments and quoted text.
fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        if let Some(after) = skip_comment_or_literal(rest) {
            rest = after;
            continue;
        }
        let length = if is_word_char(first) {
            rest.find(|c| !is_word_char(c)).unwrap_or(rest.len())
        } else {
            first.len_utf8()
        };
        if !first.is_whitespace() {
            tokens.push(Token { start: text.len() - rest.len(), text: &rest[..length] });
        }
        rest = &rest[length..];
    }
    tokens
}

fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// If `text` begins with a comment or a literal in quotes, returns the text that follows it.
fn skip_comment_or_literal(text: &str) -> Option<&str> {
    for (opening, closing) in [("//", "\n"), ("/*", "*/")] {
        if let Some(comment) = text.strip_prefix(opening) {
            return Some(comment.split_once(closing).map_or("", |(_, after)| after));
        }
    }
    let quote = ["\"\"\"", "\"", "'"].into_iter().find(|quote| text.starts_with(quote))?;
    let mut chars = text[quote.len()..].chars();
    while !chars.as_str().starts_with(quote) {
        // Only a text block may have several lines, so any other literal ends with its line.
        match chars.next() {
            Some('\\') => {
                chars.next();
            }
            Some('\n') if quote.len() == 1 => return Some(chars.as_str()),
            Some(_) => {}
            None => return Some(""),
        }
    }
    chars.as_str().strip_prefix(quote)
}

messages! {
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
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_main_class_is_found_however_it_is_declared() {
        for (text, mains) in [
            (
                "class A { void main() {} } class B { static public void main (String... a) {} }",
                "A B",
            ),
            ("enum Año { X; void main() {} }", "Año"),
            ("class A { static class B { void main(String[] a) {} } }", "A$B"),
            ("record A<T>(T t) { Object c = A.class; void main() {} }", "A"),
            (r#"class A { char c = '"', d = '}'; String s = "\"}"; void main() {} }"#, "A"),
            ("void main() {}", "File"),
            ("class A { // void main() {}\n String s = \"\"\"\n void main(\"\"\"; }", ""),
            ("}}} class \" '\\", ""),
        ] {
            assert_eq!(outline("File", text).mains.join(" "), mains, "{text}");
        }
        assert_eq!(outline("File", "/* package x; */ package es . uni;").package, "es.uni");
    }

    #[test]
    fn only_the_first_public_class_stays_public() {
        let text = "class Ñ {} public final class A { public int n; } public enum B {}";
        let changed = "class Ñ {} public final class A { public int n; }        enum B {}";
        assert_eq!(with_one_public_class(text), (Some("A"), changed.to_owned()));
    }
}
