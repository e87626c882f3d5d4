//! One student's program, as the rules see it: an input goes in, and the `@` lines come out.

use std::collections::{BTreeMap, BTreeSet};

use anstream::adapter::strip_str;

use super::fault::{Fault, FaultKind};
use super::process::Attempt;
use crate::app::text::Lang;
use crate::engine::Seed;

/// No right answer is nearly this long, and comparing an endless one would be slow.
const MAX_ANSWER_LINES: usize = 20_000;

/// A function that runs a program on an input. It returns what the program printed, and a fault
/// unless the program ended by itself with status 0.
pub(super) type Runner<'a> = &'a mut dyn FnMut(&str, Attempt) -> (String, Option<Fault>);

/// A function that tells whether a line, without its `@`, has the form of an answer to an input.
pub(super) type IsAnswer = fn(input: &str, line: &str) -> bool;

/// The result of running the program once.
#[derive(Clone)]
struct Run {
    attempt: Attempt,
    /// The `@` lines, without the `@` and with one space between their words.
    lines: Vec<String>,
    bad_end: Option<Fault>,
}

impl Run {
    fn hung(&self) -> bool {
        self.bad_end.as_ref().is_some_and(|fault| fault.kind == FaultKind::Hang)
    }
}

/// A student's program, and what the rules have found out about it so far.
pub(super) struct Submission<'a> {
    pub(super) lang: Lang,
    /// The seed of the games that are drawn at random. A whole class gets the same seed.
    pub(super) seed: Seed,
    runner: Runner<'a>,
    is_answer: IsAnswer,
    /// The last run on each input. Several rules use one input, and a run is slow.
    runs: BTreeMap<String, Run>,
    /// The names of the rules that have passed.
    pub(super) passed: BTreeSet<&'static str>,
    /// Whether any run has printed an `@` line.
    pub(super) has_answered: bool,
    /// The first thing that the program did wrong after it had answered in full.
    pub(super) late_fault: Option<Fault>,
    /// Whether the program has ever answered and then not ended.
    lingers: bool,
    /// The fault of each input on which the program hung before its answer was complete.
    hangs: BTreeMap<String, Fault>,
}

impl<'a> Submission<'a> {
    pub(super) fn new(runner: Runner<'a>, is_answer: IsAnswer, seed: Seed, lang: Lang) -> Self {
        Self {
            lang,
            seed,
            runner,
            is_answer,
            runs: BTreeMap::new(),
            passed: BTreeSet::new(),
            has_answered: false,
            late_fault: None,
            lingers: false,
            hangs: BTreeMap::new(),
        }
    }

    /// Returns `true` if the earlier `rule` passed, so that a scenario may rely on it.
    pub(super) fn has_passed(&self, rule: &str) -> bool {
        self.passed.contains(rule)
    }

    /// Makes the next [`check`](Self::check) of `input` run the program again.
    pub(super) fn forget(&mut self, input: &str) {
        self.runs.remove(input);
    }

    /// Passes the program's answer to `judge`, and returns the verdict. What the program does after
    /// an answer that `judge` accepts is no error here: it becomes the `late_fault`.
    pub(super) fn check<T>(
        &mut self,
        input: &str,
        mut judge: impl FnMut(&[String]) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let mut run = match self.runs.get(input) {
            Some(run) => run.clone(),
            None if self.lingers => self.run(input, Attempt::Impatient)?,
            None => self.run(input, Attempt::Normal)?,
        };
        let mut verdict = judge(&run.lines);
        let deserves_more_time = match run.attempt {
            Attempt::Normal => true,
            Attempt::Impatient => verdict.as_ref().is_err_and(|fault| fault.is_incomplete),
            Attempt::Alone => false,
        };
        if run.hung() && deserves_more_time {
            run = self.run(input, Attempt::Alone)?;
            verdict = judge(&run.lines);
        }

        // A last line such as `@ Goodbye` does not spoil the answer before it.
        let mut answer = run.lines.as_slice();
        while let [rest @ .., last] = answer
            && !(self.is_answer)(input, last)
        {
            answer = rest;
        }
        if verdict.is_err()
            && answer.len() < run.lines.len()
            && let Ok(value) = judge(answer)
        {
            let extra = run.lines[answer.len()..].iter().map(|line| format!("@ {line}"));
            self.late_fault.get_or_insert(
                Fault::wrong(input, self.lang.check_surplus_line(), None).with_output(extra),
            );
            verdict = Ok(value);
        }

        match (verdict, run.bad_end) {
            (Ok(value), Some(bad_end)) => {
                self.late_fault.get_or_insert(bad_end);
                Ok(value)
            }
            (Err(wrong), Some(bad_end))
                if wrong.is_incomplete && !self.always_ends_so(&bad_end) =>
            {
                if bad_end.kind == FaultKind::Hang {
                    self.hangs.insert(input.to_owned(), bad_end.clone());
                }
                Err(bad_end)
            }
            (verdict, _) => verdict,
        }
    }

    /// Returns `true` if a complete answer has had this `bad_end` too, which then explains nothing.
    fn always_ends_so(&self, bad_end: &Fault) -> bool {
        self.late_fault.as_ref().is_some_and(|late| late.reason == bad_end.reason)
    }

    fn run(&mut self, input: &str, attempt: Attempt) -> Result<Run, Fault> {
        // A program that has worked before may hang on a single rule, so it gets a second chance.
        let max_hangs = if self.has_answered { 2 } else { 1 };
        if let Some(hang) = self.hangs.values().nth(max_hangs - 1) {
            return Err(Fault { is_early: true, ..hang.clone() });
        }
        let (output, bad_end) = (self.runner)(input, attempt);
        let lines = output.lines().filter_map(|line| answer_in(line, input, self.is_answer));
        let run = Run { attempt, lines: lines.take(MAX_ANSWER_LINES).collect(), bad_end };
        if !run.lines.is_empty() {
            self.has_answered = true;
            self.lingers |= run.hung() && attempt == Attempt::Alone;
        }
        self.runs.insert(input.to_owned(), run.clone());
        Ok(run)
    }
}

/// Returns what follows the `@` in `line`. If other text comes before the `@`, as a prompt does,
/// the rest must have the form of an answer, since a drawing may have an `@` too.
fn answer_in(line: &str, input: &str, is_answer: IsAnswer) -> Option<String> {
    if !line.contains('@') {
        return None;
    }
    // The codes that set a colour or clear the screen are ignored.
    let line = strip_str(line).to_string();
    let (before, after) = line.rsplit_once('@')?;
    let text = after.split_whitespace().collect::<Vec<_>>().join(" ");
    let begins_with_the_sign = before.trim_start_matches('\u{feff}').trim().is_empty();
    (begins_with_the_sign || is_answer(input, &text)).then_some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_read_after_colours_indentation_or_a_prompt() {
        let read = |line| answer_in(line, "", |_, text| text == "Ana 4");
        for line in [
            "\u{feff}@ Ana 4",
            " \t @Ana   4 \r",
            "\x1b[1;32m@ Ana\x1b[0m \x1b[38;5;9m4\x1b[m",
            "\x1b[H\x1b[2J\x1b[3J\x1bc\x0c  @ Ana 4",
            "Pulsa Enter...@ Ana 4",
            "ana@clase> @ Ana 4",
        ] {
            assert_eq!(read(line).as_deref(), Some("Ana 4"), "{line:?}");
        }
        assert_eq!(read("\x1b[32m @ Ana: 4").as_deref(), Some("Ana: 4"));
        for line in ["By ana@uni.es", "| 7 @ | 8 |", "Token: @", "@@@@@@"] {
            assert_eq!(read(line), None, "{line:?}");
        }
    }
}
