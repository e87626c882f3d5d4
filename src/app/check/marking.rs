//! Trying the rules of an exercise in their order, so that one mistake costs one mark.

use super::fault::{Cause, Fault};
use super::java;
use super::process::Program;
use super::submission::Submission;
use crate::shell::text::Lang;

/// What a game demands of a student's program.
#[derive(Clone, Copy)]
pub(crate) struct Exercise {
    pub(crate) id: &'static str,
    pub(crate) title: fn(Lang) -> String,
    pub(crate) rules: &'static [Rule],
}

/// One thing that is demanded, and worth one mark.
pub(crate) struct Rule {
    pub(crate) name: &'static str,
    /// The earlier rules without which its scenarios mean nothing.
    pub(crate) rests_on: &'static [&'static str],
    /// The rule in the exercise's terms.
    pub(crate) demand: fn(Lang) -> String,
    pub(crate) test: fn(&mut Submission) -> Result<(), Fault>,
}

pub(super) enum Verdict {
    Pass,
    Fail(Fault),
    Skipped,
}

impl Verdict {
    /// The word for programs.
    pub(super) fn word(&self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Fail(_) => "fail",
            Self::Skipped => "skipped",
        }
    }
}

/// How one submission did.
pub(super) struct Marks {
    pub(super) name: String,
    pub(super) verdicts: Vec<(&'static Rule, Verdict)>,
}

impl Marks {
    pub(super) fn passed(&self) -> usize {
        self.verdicts.iter().filter(|(_, verdict)| matches!(verdict, Verdict::Pass)).count()
    }

    pub(super) fn faults(&self) -> impl Iterator<Item = (&Rule, &Fault)> {
        self.verdicts.iter().filter_map(|(rule, verdict)| match verdict {
            Verdict::Fail(fault) => Some((*rule, fault)),
            _ => None,
        })
    }
}

impl Exercise {
    pub(super) fn mark(&self, name: String, program: Program, lang: Lang) -> Marks {
        // The classes are deleted when `_classes` is dropped, at the end of this function.
        let (compiled, _classes) = java::compiled(&program).unzip();
        let mut submission = Submission::new(compiled.unwrap_or(program), lang);
        let mut marks = Marks { name, verdicts: Vec::new() };
        for rule in self.rules {
            let verdict = judge(rule, &mut submission, marks.faults().next().is_some());
            marks.verdicts.push((rule, verdict));
        }
        marks
    }
}

fn judge(rule: &Rule, submission: &mut Submission, has_failed_before: bool) -> Verdict {
    if !rule.rests_on.iter().all(|earlier| submission.has_passed(earlier)) {
        return Verdict::Skipped;
    }
    let Err(mut fault) = (rule.test)(submission) else {
        submission.passed.insert(rule.name);
        return Verdict::Pass;
    };
    // A program that has never answered has one thing wrong with it, however often it is asked.
    if has_failed_before && (fault.is_early || !submission.has_answered) {
        return Verdict::Skipped;
    }
    if !submission.has_answered && fault.cause == Cause::Wrong {
        fault.reason = submission.lang.check_no_marked_line();
    }
    Verdict::Fail(fault)
}
