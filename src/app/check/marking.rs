//! Testing the rules of an exercise in order, so that one mistake costs one mark.

use super::fault::{Fault, FaultKind};
use super::java;
use super::process::Program;
use super::submission::Submission;
use crate::shell::text::Lang;

/// The rules that a student's version of one game must follow.
#[derive(Clone, Copy)]
pub(crate) struct Exercise {
    pub(crate) id: &'static str,
    pub(crate) title: fn(Lang) -> String,
    pub(crate) rules: &'static [Rule],
}

/// One requirement of an exercise. Each rule is worth one mark.
pub(crate) struct Rule {
    pub(crate) name: &'static str,
    /// The earlier rules that must pass before this rule can be tested.
    pub(crate) requires: &'static [&'static str],
    pub(crate) test: fn(&mut Submission) -> Result<(), Fault>,
    /// The rule as the student reads it, in each language.
    pub(crate) spanish: &'static str,
    pub(crate) english: &'static str,
}

/// The result of testing one rule.
pub(super) enum RuleResult {
    Pass,
    Fail(Fault),
    Skipped,
}

/// The results of one submission.
pub(super) struct Marks {
    pub(super) name: String,
    pub(super) results: Vec<(&'static Rule, RuleResult)>,
}

impl Marks {
    /// Returns how many rules passed.
    pub(super) fn passed(&self) -> usize {
        self.results.iter().filter(|(_, result)| matches!(result, RuleResult::Pass)).count()
    }

    /// Returns each rule that failed, with its fault.
    pub(super) fn faults(&self) -> impl Iterator<Item = (&Rule, &Fault)> {
        self.results.iter().filter_map(|(rule, result)| match result {
            RuleResult::Fail(fault) => Some((*rule, fault)),
            _ => None,
        })
    }
}

impl Exercise {
    /// Tests every rule on `program`, which belongs to the student called `name`.
    pub(super) fn mark(&self, name: String, program: Program, lang: Lang) -> Marks {
        // The classes are deleted when `_classes` is dropped, at the end of this function.
        let (compiled, _classes) = java::compile(&program).unzip();
        let mut submission = Submission::new(compiled.unwrap_or(program), lang);
        let mut marks = Marks { name, results: Vec::new() };
        for rule in self.rules {
            let has_failed_before = marks.faults().next().is_some();
            let result = test_rule(rule, &mut submission, has_failed_before);
            marks.results.push((rule, result));
        }
        marks
    }
}

fn test_rule(rule: &Rule, submission: &mut Submission, has_failed_before: bool) -> RuleResult {
    if !rule.requires.iter().all(|earlier| submission.has_passed(earlier)) {
        return RuleResult::Skipped;
    }
    let Err(mut fault) = (rule.test)(submission) else {
        submission.passed.insert(rule.name);
        return RuleResult::Pass;
    };
    // A program that never answers has one mistake, however many rules run it.
    let may_be_the_same_mistake = fault.is_early || !submission.has_answered;
    if has_failed_before && may_be_the_same_mistake {
        return RuleResult::Skipped;
    }
    if !submission.has_answered && fault.kind == FaultKind::Wrong {
        let reason = submission.lang.pick(
            "El programa no imprimió ninguna línea que empiece por @.",
            "The program printed no line that begins with @.",
        );
        fault.reason = reason.to_owned();
    }
    RuleResult::Fail(fault)
}
