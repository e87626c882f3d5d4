//! A whole game, with each of its openings judged.

use std::time::Duration;

use crate::analysis::mines::{Judge, Judgement, Strategy, Verdict};
use crate::app::mines::lines::Figures;
use crate::engine::{Game, Position, Status, Step};
use crate::mines::{Minesweeper, Move};
use crate::shell::record::Playback;

/// An opening other than the first.
pub(crate) struct JudgedOpening {
    /// Its place among the steps of the record, from 1.
    pub(crate) step: usize,
    /// The cell that the player named, which for a chord is the number.
    pub(crate) opened: Position,
    pub(crate) judgement: Judgement,
    pub(crate) survived: bool,
}

/// A finished game. The moves that were taken back count too, since they were made.
pub(crate) struct JudgedGame {
    pub(crate) openings: Vec<JudgedOpening>,
    pub(crate) is_won: bool,
    pub(crate) figures: Figures,
    /// The longest wait for a step, and that step.
    pub(crate) longest_stall: Option<(Duration, usize)>,
}

impl JudgedGame {
    /// Judges `game`, unless it is unfinished. A guess is compared with that of `strategy`.
    pub(crate) fn of(game: &mut Playback<Minesweeper>, strategy: Strategy) -> Option<Self> {
        let figures = figures_at_end(game)?;
        let (mut judge, mut openings) = (Judge::new(strategy), Vec::new());
        game.seek(0);
        for step in 1..=game.len() {
            let judged = match game.steps()[step - 1].0 {
                Step::Move(Move::Open(at)) => {
                    judge.judge(game.session().game().view(), at).map(|judgement| (at, judgement))
                }
                _ => None,
            };
            game.seek(step);
            let survived = game.session().game().status() != Status::Lost;
            openings.extend(judged.map(|(opened, judgement)| JudgedOpening {
                step,
                opened,
                judgement,
                survived,
            }));
        }
        let waits = game.steps().windows(2).map(|pair| pair[1].1.saturating_sub(pair[0].1));
        let longest_stall = waits.zip(2..).max().filter(|(wait, _)| !wait.is_zero());
        let is_won = game.session().game().status() != Status::Lost;
        Some(Self { openings, is_won, figures, longest_stall })
    }

    pub(crate) fn count(&self, verdict: Verdict) -> usize {
        self.openings.iter().filter(|opening| opening.judgement.verdict == verdict).count()
    }

    pub(super) fn mistakes(&self) -> impl Iterator<Item = &JudgedOpening> {
        self.openings.iter().filter(|opening| opening.judgement.verdict.is_mistake())
    }

    /// The chance of surviving every guess taken. Each risk is that of a player who has survived
    /// the earlier ones, so they multiply.
    pub(crate) fn survival(&self) -> f64 {
        self.openings.iter().map(|opening| 1.0 - opening.judgement.risk).product()
    }
}

/// Goes to the end of `game`, and gives its figures if it is finished.
pub(super) fn figures_at_end(game: &mut Playback<Minesweeper>) -> Option<Figures> {
    game.seek(game.len());
    Figures::of(game.session().game(), game.elapsed(), game.moves())
}
