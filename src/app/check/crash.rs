//! Finding the cause of a crash in what a program printed on its error stream.

/// What javac, java, cargo, rustc, gcc and Python print when the source code has an error.
const COMPILER_ERRORS: [&str; 8] = [
    ": error: ",
    "compilation failed",
    "could not compile",
    "error[E",
    "error: aborting",
    "SyntaxError",
    "IndentationError",
    "TabError",
];

/// How the lines begin with which Java announces the options that it found in the environment.
const JAVA_BANNERS: [&str; 2] = ["Picked up ", "NOTE: Picked up "];

/// How Java begins its report of an exception that nothing caught.
const JAVA_EXCEPTION: &str = "Exception in thread \"";

/// How many lines before the cause are worth quoting.
const LINES_BEFORE_CAUSE: usize = 14;

/// What a program printed on its error stream.
pub(super) struct ErrorOutput<'a> {
    lines: Vec<&'a str>,
}

impl<'a> ErrorOutput<'a> {
    pub(super) fn new(stderr: &'a str) -> Self {
        let is_banner = |line: &str| JAVA_BANNERS.iter().any(|banner| line.starts_with(banner));
        let lines = stderr.lines().filter(|line| !line.trim().is_empty() && !is_banner(line));
        Self { lines: lines.collect() }
    }

    /// Returns `true` if a compiler or an interpreter refused the source code.
    pub(super) fn is_from_a_compiler(&self) -> bool {
        let has = |text: &str| self.lines.iter().any(|line| line.contains(text));
        // The message of an exception may contain any words.
        COMPILER_ERRORS.into_iter().any(has) && !has(JAVA_EXCEPTION)
    }

    /// Returns the line that says what went wrong, or `None` if nothing was printed.
    pub(super) fn cause(&self) -> Option<&'a str> {
        let line = self.lines[self.cause_index()?];
        let exception = match line.split_once(JAVA_EXCEPTION) {
            Some((_, thread)) => thread.split_once("\" ").map(|(_, exception)| exception),
            None => line.strip_prefix("Caused by: "),
        };
        Some(exception.unwrap_or(line).trim())
    }

    /// Returns the lines from a little before the cause, since a long output is quoted only in part.
    pub(super) fn lines_near_cause(&self) -> &[&'a str] {
        let start = self.cause_index().unwrap_or(0).saturating_sub(LINES_BEFORE_CAUSE);
        &self.lines[start..]
    }

    fn cause_index(&self) -> Option<usize> {
        let lines = &self.lines;
        let last = lines.len().checked_sub(1)?;
        // Java names the first cause last.
        let is_java_exception =
            |line: &&str| line.starts_with("Caused by: ") || line.contains(JAVA_EXCEPTION);
        if let Some(index) = lines.iter().rposition(is_java_exception) {
            return Some(index);
        }
        // After `printStackTrace`, only the list of calls shows which line is the exception.
        if let Some(call) = lines.iter().position(|line| line.starts_with("\tat ")) {
            return Some(call.saturating_sub(1));
        }
        // Python names the error after the list of calls, which is indented.
        if let Some(call) = lines.iter().rposition(|line| line.starts_with("  File \"")) {
            return (call..=last).find(|&index| !lines[index].starts_with(' ')).or(Some(last));
        }
        // Rust gives the place of a panic on one line, and its message on the next.
        if let Some(place) = lines.iter().position(|line| line.contains(" panicked at ")) {
            return Some(last.min(place + 1));
        }
        let names_an_error =
            |line: &&str| ["error:", "error[", "Error:"].iter().any(|word| line.contains(word));
        lines.iter().position(names_an_error).or(Some(last))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cause_is_found_in_each_language() {
        let java =
            "Picked up JAVA_TOOL_OPTIONS: -Xmx1g\nException in thread \"main\" Outer: x\n\tat A";
        let python = "Traceback (most recent call last):\n  File \"a.py\", line 1\n    x[9]\n";
        for (stderr, cause) in [
            (java.to_owned(), Some("Outer: x")),
            (format!("{java}\nCaused by: Inner\n\t... 1 more"), Some("Inner")),
            ("debug\nCaught: y\n\tat A\n\tat B".into(), Some("Caught: y")),
            (format!("Error: my own\n{python}IndexError: 9\nmore"), Some("IndexError: 9")),
            ("\nthread 'main' panicked at a.rs:2:5:\noverflow\nnote: run".into(), Some("overflow")),
            ("a.c: In main:\na.c:1: error: x\na.c:2: error: y".into(), Some("a.c:1: error: x")),
            ("reading\nno such player\n\n".into(), Some("no such player")),
            ("NOTE: Picked up JDK_JAVA_OPTIONS: -ea\n".into(), None),
        ] {
            assert_eq!(ErrorOutput::new(&stderr).cause(), cause, "{stderr}");
        }
    }

    #[test]
    fn an_exception_that_says_error_is_no_compiler_error() {
        let stderr = "Exception in thread \"main\" java.lang.Exception: error: dado";
        assert!(!ErrorOutput::new(stderr).is_from_a_compiler());
    }

    #[test]
    fn a_long_output_is_quoted_from_near_its_cause() {
        let stderr = "debug\n".repeat(100) + "ValueError: 7";
        assert_eq!(ErrorOutput::new(&stderr).lines_near_cause().len(), LINES_BEFORE_CAUSE + 1);
    }
}
