//! Comparing a program's games with the right answers, and shortening a game that fails.
//!
//! A handout leaves some points open, so a game can have several right answers. A *reading* is one
//! way to settle all of those points.

use std::collections::BTreeSet;

use super::fault::{Difference, Fault, FaultKind};
use super::submission::Submission;
use crate::app::text::{Lang, messages};

/// The most runs that may be spent on shortening a game.
const MAX_SHORTENING_RUNS: usize = 12;

/// A game whose board and moves are fixed in advance.
pub(super) trait Script: Clone {
    /// One way to settle the points that the handout leaves open.
    type Reading: Copy + PartialEq;

    /// Returns every fair reading, beginning with the core's.
    fn readings() -> Vec<Self::Reading>;

    /// Returns the text that the program gets on its standard input.
    fn input(&self) -> String;

    /// Returns the first difference between `lines` and the right answer under `reading`.
    fn difference(&self, reading: Self::Reading, lines: &[String]) -> Option<Difference>;

    /// Returns a sentence that says to which move the wrong line belongs.
    fn describe(&self, reading: Self::Reading, difference: &Difference, lang: Lang) -> String;

    /// Returns smaller games that may show the same mistake, in the order in which to try them.
    /// `wrong_line` is `None` if the program crashed.
    fn smaller_games(&self, reading: Self::Reading, wrong_line: Option<usize>) -> Vec<Self>;

    /// Fails unless `lines` are the right answer under some reading.
    fn check(&self, lines: &[String], lang: Lang) -> Result<(), Fault> {
        // This stops at the first reading that agrees, which is usually the core's.
        if Self::readings().into_iter().any(|reading| self.difference(reading, lines).is_none()) {
            return Ok(());
        }
        Judge::new().compare(self, lines, lang).map_err(|mismatch| mismatch.fault)?;
        Ok(())
    }

    /// Like [`check`](Self::check), for a game whose input runs out before anyone wins or loses.
    /// `lines` are the `printed` ones, without those that another rule tests.
    fn check_unfinished(
        &self,
        lines: &[String],
        printed: &[String],
        lang: Lang,
    ) -> Result<(), Fault> {
        let Err(fault) = self.check(lines, lang) else { return Ok(()) };
        match fault.difference.as_deref() {
            // What follows the whole answer is left to `whole-games`, so that it costs one mark.
            Some(Difference { expected: None, .. }) => Ok(()),
            // The student is shown what the program printed in place of the missing line.
            Some(Difference { got: None, .. }) => self.check(printed, lang).and(Err(fault)),
            _ => Err(fault),
        }
    }
}

/// Checks games one after another, and demands that one reading explains them all.
pub(super) struct Judge<S: Script> {
    /// The readings that agree with every answer so far. There is always at least one.
    readings: Vec<S::Reading>,
}

/// A fault, and the reading that the program followed for longest.
struct Mismatch<S: Script> {
    fault: Fault,
    reading: S::Reading,
}

impl<S: Script> Judge<S> {
    /// Creates a judge that still accepts every reading.
    pub(super) fn new() -> Self {
        Self { readings: S::readings() }
    }

    /// Runs the program on `game`. If the program fails, the fault is about the smallest game in
    /// which it was seen to fail.
    pub(super) fn play(&mut self, game: S, program: &mut Submission) -> Result<(), Fault> {
        let mismatch = match self.run(&game, program) {
            Ok(readings) => {
                self.readings = readings;
                return Ok(());
            }
            Err(mismatch) => mismatch,
        };
        if !matches!(mismatch.fault.kind, FaultKind::Wrong | FaultKind::Crash) {
            return Err(mismatch.fault);
        }
        // The student sees only one game, so it is best if that game is wrong by itself.
        let new_judge = Self::new();
        if let Err(mismatch) = new_judge.run(&game, program) {
            return Err(new_judge.shorten(game, mismatch, program));
        }
        let mut fault = self.shorten(game, mismatch, program);
        fault.reason = format!("{} {}", fault.reason, program.lang.check_reading_changed());
        Err(fault)
    }

    /// Like [`play`](Self::play), for a game that `draw` makes for one reading.
    ///
    /// Under another reading the same moves may miss the situation that they were chosen for. So
    /// if the answer shows that the program has another reading, the game is drawn again.
    pub(super) fn play_drawn(
        &mut self,
        draw: impl Fn(S::Reading) -> S,
        program: &mut Submission,
    ) -> Result<(), Fault> {
        loop {
            let reading = self.readings[0];
            self.play(draw(reading), program)?;
            if self.readings[0] == reading {
                return Ok(());
            }
        }
    }

    fn run(&self, game: &S, program: &mut Submission) -> Result<Vec<S::Reading>, Mismatch<S>> {
        let lang = program.lang;
        let mut reading = self.readings[0];
        let verdict = program.check(&game.input(), |lines| {
            self.compare(game, lines, lang).map_err(|mismatch| {
                reading = mismatch.reading;
                mismatch.fault
            })
        });
        verdict.map_err(|fault| Mismatch { fault, reading })
    }

    /// Returns the readings under which `lines` are right. Fails if there is none.
    fn compare(
        &self,
        game: &S,
        lines: &[String],
        lang: Lang,
    ) -> Result<Vec<S::Reading>, Mismatch<S>> {
        let mut agreeing = Vec::new();
        let mut nearest: Option<(S::Reading, Difference)> = None;
        for &reading in &self.readings {
            let Some(difference) = game.difference(reading, lines) else {
                agreeing.push(reading);
                continue;
            };
            if nearest.as_ref().is_none_or(|(_, nearest)| difference.line > nearest.line) {
                nearest = Some((reading, difference));
            }
        }
        match nearest {
            Some((reading, difference)) if agreeing.is_empty() => {
                let reason = game.describe(reading, &difference, lang);
                let fault = Fault::wrong(&game.input(), reason, Some(difference));
                Err(Mismatch { fault, reading })
            }
            _ => Ok(agreeing),
        }
    }

    /// Tries smaller and smaller games, and returns the fault of the last one that failed.
    fn shorten(&self, game: S, mut mismatch: Mismatch<S>, program: &mut Submission) -> Fault {
        let mut tried = BTreeSet::from([game.input()]);
        let mut candidates = game.smaller_games(mismatch.reading, mismatch.fault.line());
        while !candidates.is_empty() && tried.len() <= MAX_SHORTENING_RUNS {
            let candidate = candidates.remove(0);
            let is_new = tried.insert(candidate.input());
            if is_new && let Err(found) = self.run(&candidate, program) {
                // This is another mistake. If it is a hang, more runs would also be very slow.
                if found.fault.kind != mismatch.fault.kind {
                    break;
                }
                candidates = candidate.smaller_games(found.reading, found.fault.line());
                mismatch = found;
            }
        }
        mismatch.fault
    }
}

messages! {
    check_reading_changed() {
        es: "Puede que el enunciado deje abierto este punto, pero en otra partida el programa lo \
             decidió de otra forma.",
        en: "The statement may leave this point open, but in another game the program settled it \
             differently.",
    }
}
