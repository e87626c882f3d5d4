//! Testing the rules of an exercise in order, so that one mistake costs one mark.

use super::fault::{Fault, FaultKind, quote};
use super::submission::Submission;
use crate::app::text::{Lang, messages};
use crate::engine::Seed;

/// The name of the last rule of every exercise.
pub(super) const WHOLE_GAMES: &str = "whole-games";

/// The rules that a student's version of one game must follow.
#[derive(Clone, Copy)]
pub(crate) struct Exercise {
    pub(crate) id: &'static str,
    pub(crate) title: fn(Lang) -> String,
    /// A word of the protocol that a solution's source must contain. A student may hand in both
    /// exercises in one folder, and this word tells them apart.
    pub(crate) keyword: &'static str,
    pub(crate) rules: &'static [Rule],
}

/// One requirement of an exercise. Each rule is worth one mark.
pub(crate) struct Rule {
    pub(crate) name: &'static str,
    /// The earlier rules that this rule rests on. A mistake in one of them can break this one too.
    pub(crate) requires: &'static [&'static str],
    pub(crate) test: fn(&mut Submission) -> Result<(), Fault>,
    /// The rule as the student reads it, in each language.
    pub(crate) spanish: &'static str,
    pub(crate) english: &'static str,
}

impl Rule {
    /// Creates the last rule of an exercise, which is tested only if all the others pass.
    pub(crate) const fn whole_games(test: fn(&mut Submission) -> Result<(), Fault>) -> Self {
        Self {
            name: WHOLE_GAMES,
            requires: &[],
            test,
            spanish: "Todas las reglas se cumplen a la vez, en partidas largas generadas al azar. \
                      Lo que el enunciado deja abierto se decide siempre de la misma forma.",
            english: "All the rules hold together, in long games that are drawn at random. What \
                      the statement leaves open is always settled in the same way.",
        }
    }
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
            let result = self.test_rule(rule, &mut submission, &marks);
            marks.results.push((rule, result));
        }
        marks
    }

    /// Returns the marks of a submission that has nothing to run. `error` says why.
    pub(super) fn skip_all(&self, name: String, seed: Seed, error: String) -> Marks {
        let results = self.rules.iter().map(|rule| (rule, RuleResult::Skipped)).collect();
        Marks { name, results, seed, error: Some(error), notice: None }
    }

    /// Tests one rule. `marks` has the results of the rules before it.
    fn test_rule(&self, rule: &Rule, submission: &mut Submission, marks: &Marks) -> RuleResult {
        let has_failed_before = marks.faults().next().is_some();
        let cannot_run = !submission.has_answered
            && marks
                .faults()
                .any(|(_, fault)| matches!(fault.kind, FaultKind::Start | FaultKind::Compile));
        if cannot_run || (has_failed_before && rule.name == WHOLE_GAMES) {
            return RuleResult::Skipped;
        }
        let Err(mut fault) = (rule.test)(submission) else {
            submission.passed.insert(rule.name);
            return RuleResult::Pass;
        };
        // A program that never answers has one mistake, however many rules run it.
        let may_be_the_same_mistake =
            fault.is_early || !submission.has_answered || !self.has_sound_base(rule, submission);
        if has_failed_before && may_be_the_same_mistake {
            return RuleResult::Skipped;
        }
        if fault.kind == FaultKind::Wrong {
            explain_missing_lines(&mut fault, submission);
        }
        RuleResult::Fail(fault)
    }

    /// Returns `true` if all the rules that `rule` rests on have passed, and so have theirs.
    fn has_sound_base(&self, rule: &Rule, submission: &Submission) -> bool {
        let mut required = self.rules.iter().filter(|other| rule.requires.contains(&other.name));
        required.all(|other| {
            submission.has_passed(other.name) && self.has_sound_base(other, submission)
        })
    }
}

#[cfg(test)]
impl Exercise {
    /// Marks a function as if it were a program, and returns the fault of the first failed rule.
    pub(crate) fn first_fault(
        &self,
        seed: Seed,
        mut program: impl FnMut(&str) -> String + 'static,
    ) -> Option<Fault> {
        let run = Box::new(move |input: &str| Ok(program(input)));
        let marks = self.mark(String::new(), Submission::from_fn(run, seed, Lang::En));
        marks.faults().next().map(|(_, fault)| fault.clone())
    }
}

/// Tells the student if the answer may be wrong because its lines were not read.
fn explain_missing_lines(fault: &mut Fault, submission: &Submission) {
    let lang = submission.lang;
    if !submission.has_answered {
        fault.reason = lang.check_no_answer();
    }
    if let Some(line) = submission.prompts.get(&fault.input) {
        fault.reason = format!("{} {}", fault.reason, lang.check_prompt_before_at(&quote(line)));
    }
}

messages! {
    check_no_answer() {
        es: "El programa no imprimió ninguna línea que empiece por @.",
        en: "The program printed no line that begins with @.",
    }
    check_prompt_before_at(line: &str) {
        es: "La línea «{line}» no se leyó, porque tiene texto antes de la @. Termina ese texto con \
             un salto de línea: en Java, usa println en lugar de print.",
        en: "The line \"{line}\" was not read, because it has text before the @. End that text with \
             a line break: in Java, use println instead of print.",
    }
}
