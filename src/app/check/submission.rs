//! One student's program, as the rules see it: a scenario goes in, and its `@` lines come out.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::fault::{Cause, Fault};
use super::process::{MAX_OUTPUT_MIB, Program, Trouble};
use crate::shell::text::{Lang, Localized, shown};

/// How javac, java, cargo, rustc, gcc and Python say that the source is at fault.
const COMPILER_WORDS: [&str; 7] = [
    ": error: ",
    "compilation failed",
    "could not compile",
    "error[E",
    "error: aborting",
    "SyntaxError",
    "IndentationError",
];

/// The lines that begin with `@`, without it, and with one space between their words.
type Answer = Result<Vec<String>, Fault>;

pub(crate) struct Submission {
    pub(crate) lang: Lang,
    program: Program,
    /// Several rules look at one scenario, and starting a program is the slow part.
    answers: BTreeMap<String, Answer>,
    pub(super) passed: BTreeSet<&'static str>,
    /// Whether any run has ended well, with an `@` line.
    pub(super) has_answered: bool,
    hangs: usize,
}

impl Submission {
    pub(super) fn new(program: Program, lang: Lang) -> Self {
        let (answers, passed) = Default::default();
        Self { lang, program, answers, passed, has_answered: false, hangs: 0 }
    }

    /// Whether `rule`, which comes earlier, is right, so that a scenario may use it.
    pub(crate) fn has_passed(&self, rule: &str) -> bool {
        self.passed.contains(rule)
    }

    pub(crate) fn answer(&mut self, input: &str) -> Answer {
        if let Some(known) = self.answers.get(input) {
            return known.clone();
        }
        let answer = self.answer_again(input);
        self.answers.insert(input.to_owned(), answer.clone());
        answer
    }

    /// Runs the program, even if it has been given `input` before.
    pub(crate) fn answer_again(&mut self, input: &str) -> Answer {
        // One that has worked before may hang on a single rule, so it gets a second chance.
        if self.hangs > usize::from(self.has_answered) {
            return Err(Fault { is_early: true, ..self.explain(Trouble::Hung, input) });
        }
        let outcome = self.program.run(input).map(|output| marked_lines(&output));
        self.has_answered |= outcome.as_ref().is_ok_and(|lines| !lines.is_empty());
        self.hangs += usize::from(matches!(outcome, Err(Trouble::Hung)));
        outcome.map_err(|trouble| self.explain(trouble, input))
    }

    fn explain(&self, trouble: Trouble, input: &str) -> Fault {
        let (lang, program) = (self.lang, &self.program);
        let (cause, reason) = match &trouble {
            Trouble::CannotStart(_) if !program.folder.is_dir() => {
                (Cause::Start, lang.check_no_folder(&shown(&program.folder)))
            }
            Trouble::CannotStart(error) => (
                Cause::Start,
                lang.check_cannot_start(&shown(Path::new(&program.name)), &error.text(lang)),
            ),
            Trouble::Hung => {
                let seconds = program.timeout.as_secs_f64().to_string();
                (Cause::Hang, lang.check_hung(&seconds.replace('.', lang.pick(",", "."))))
            }
            Trouble::Flooded => (Cause::Output, lang.check_flooded(MAX_OUTPUT_MIB)),
            Trouble::Crashed(_, errors) if COMPILER_WORDS.iter().any(|it| errors.contains(it)) => {
                (Cause::Compile, lang.check_not_compiled())
            }
            Trouble::Crashed(status, _) => (
                Cause::Crash,
                status.code().map_or_else(|| lang.check_killed(), |it| lang.check_crashed(it)),
            ),
            Trouble::LeftChildren => (Cause::Children, lang.check_left_children()),
        };
        let fault = Fault { cause, ..Fault::wrong(input, reason, None) };
        match trouble {
            Trouble::Crashed(_, errors) => fault.quoting(errors.trim().lines()),
            _ => fault,
        }
    }
}

fn marked_lines(output: &str) -> Vec<String> {
    let marked =
        output.trim_start_matches('\u{feff}').lines().filter_map(|it| it.strip_prefix('@'));
    marked.map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}
