//! Testing the rules of an exercise in order, so that one mistake costs one mark.

use super::fault::{Fault, FaultKind};
use super::submission::{IsAnswer, Runner, Submission};
use crate::app::text::{Lang, messages};
use crate::engine::Seed;

/// The name of the last rule of every exercise.
pub(super) const WHOLE_GAMES: &str = "whole-games";

/// The rules that a student's version of one game must follow.
#[derive(Clone, Copy)]
pub(crate) struct Exercise {
    pub(super) id: &'static str,
    pub(super) title: fn(Lang) -> String,
    /// A word of the protocol that a solution's source must contain. A student may hand in both
    /// exercises in one folder, and this word tells them apart.
    pub(super) keyword: &'static str,
    /// A piece of the Rust starter that a student replaces first.
    pub(super) placeholder: &'static str,
    pub(super) is_answer: IsAnswer,
    pub(super) rules: &'static [Rule],
}

/// One requirement of an exercise. Each rule is worth one mark.
pub(super) struct Rule {
    pub(super) name: &'static str,
    /// The earlier rules that this rule rests on. A mistake in one of them can break this one too.
    pub(super) requires: &'static [&'static str],
    pub(super) test: fn(&mut Submission) -> Result<(), Fault>,
    /// The rule as the student reads it, in each language.
    pub(super) spanish: &'static str,
    pub(super) english: &'static str,
}

impl Rule {
    /// Creates the last rule of an exercise, which is tested only if all the others pass.
    pub(super) const fn whole_games(test: fn(&mut Submission) -> Result<(), Fault>) -> Self {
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
    /// The file or the command that was run.
    pub(super) program: Option<String>,
    /// Whether another file or class could have been run instead.
    pub(super) was_a_choice: bool,
    /// What the program did wrong after a complete answer, if that could not cost it another mark.
    pub(super) late_fault: Option<Fault>,
}

impl Marks {
    fn new(seed: Seed) -> Self {
        let (name, results) = (String::new(), Vec::new());
        Self {
            name,
            results,
            seed,
            error: None,
            program: None,
            was_a_choice: false,
            late_fault: None,
        }
    }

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
    /// Tests every rule on the program that `runner` runs. `on_rule` is told of each, as it begins.
    pub(super) fn mark(
        &self,
        runner: Runner,
        seed: Seed,
        lang: Lang,
        on_rule: impl Fn(&str),
    ) -> Marks {
        let mut submission = Submission::new(runner, self.is_answer, seed, lang);
        let mut marks = Marks::new(seed);
        for rule in self.rules {
            on_rule(rule.name);
            let result = self.test_rule(rule, &mut submission, &marks);
            marks.results.push((rule, result));
        }
        // However often a program ends badly after it has answered, that costs only the last mark.
        if let Some(late) = submission.late_fault.map(|fault| fault.into_late(lang)) {
            match marks.results.last_mut() {
                Some((_, result @ RuleResult::Pass)) => *result = RuleResult::Fail(late),
                Some((_, RuleResult::Skipped)) => marks.late_fault = Some(late),
                _ => {}
            }
        }
        marks
    }

    /// Returns the marks of a submission that has nothing to run. `error` says why.
    pub(super) fn skip_all(&self, seed: Seed, error: String) -> Marks {
        let results = self.rules.iter().map(|rule| (rule, RuleResult::Skipped)).collect();
        Marks { results, error: Some(error), ..Marks::new(seed) }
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
        if fault.kind == FaultKind::Wrong && !submission.has_answered {
            fault.reason = submission.lang.check_no_answer();
        }
        let is_surplus = fault.difference.as_ref().is_some_and(|it| it.expected.is_none());
        if is_surplus && rule.name == WHOLE_GAMES {
            fault = fault.into_late(submission.lang);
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

messages! {
    check_no_answer() {
        es: "El programa no imprimió ninguna línea que empiece por @.",
        en: "The program printed no line that begins with @.",
    }
}
