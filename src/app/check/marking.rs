//! Testing the rules of an exercise in order, so that one mistake costs one mark.

use super::fault::{Fault, FaultKind};
use super::submission::Submission;
use crate::engine::Seed;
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
    /// The seed with which the same games can be played again.
    pub(super) seed: Seed,
    /// Why there was nothing to run. Such a submission has no total, which is not a total of zero.
    pub(super) error: Option<String>,
    /// A sentence that says which file was run, if there was a choice.
    pub(super) notice: Option<String>,
}

impl Marks {
    /// Returns how many rules passed.
    pub(super) fn passed(&self) -> usize {
        self.results.iter().filter(|(_, result)| matches!(result, RuleResult::Pass)).count()
    }

    /// Returns how many rules passed, or `None` if there was nothing to run.
    pub(super) fn total(&self) -> Option<usize> {
        self.error.is_none().then(|| self.passed())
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
    /// Tests every rule on `submission`, which belongs to the student called `name`.
    pub(super) fn mark(&self, name: String, mut submission: Submission) -> Marks {
        let mut marks =
            Marks { name, results: Vec::new(), seed: submission.seed, error: None, notice: None };
        for rule in self.rules {
            let has_failed_before = marks.faults().next().is_some();
            let result = test_rule(rule, &mut submission, has_failed_before);
            marks.results.push((rule, result));
        }
        marks
    }

    /// Returns the marks of a submission that has nothing to run. `error` says why.
    pub(super) fn skip_all(&self, name: String, seed: Seed, error: String) -> Marks {
        let results = self.rules.iter().map(|rule| (rule, RuleResult::Skipped)).collect();
        Marks { name, results, seed, error: Some(error), notice: None }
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
