//! The review, as the shell asks for it.

use super::judged::{JudgedGame, figures_at_end};
use super::mistakes::positions_to_practise;
use crate::analysis::mines::{Strategy, Verdict};
use crate::app::mines::lines::draw_review;
use crate::app::mines::record::on_this_map;
use crate::app::mines::tools::stats::Columns;
use crate::engine::{Game, Step};
use crate::mines::{Minesweeper, Move};
use crate::shell::record::{Playback, Setup};
use crate::shell::term::Scene;
use crate::shell::text::{Lang, Localized};
use crate::shell::view::{GameReview, Kept, Summary};

/// The most cells of a map that is judged as its game ends. More would keep the player waiting.
const MAX_AREA_AT_END: usize = 1024;

pub(crate) struct MinesReview;

impl GameReview<Minesweeper> for MinesReview {
    fn sum_up(&self, game: &mut Playback<Minesweeper>, lang: Lang) -> Summary {
        let summary = |judged: JudgedGame| Summary {
            text: judged.text(lang),
            mistakes: judged.mistakes().map(|mistake| mistake.step).collect(),
        };
        JudgedGame::of(game, Strategy::BEST).map(summary).unwrap_or_default()
    }

    fn explain(&self, game: &Minesweeper, mistake: &Move, scene: &Scene) -> String {
        match *mistake {
            Move::Open(at) => draw_review(game.view(), at, scene),
            _ => String::new(),
        }
    }

    fn same_again(&self, ended: &Minesweeper, setup: &Setup) -> Setup {
        ended.revealed().map_or_else(|| setup.clone(), |board| on_this_map(setup, board))
    }

    fn same_again_name(&self, lang: Lang) -> String {
        lang.same_map()
    }

    fn to_keep(&self, game: &mut Playback<Minesweeper>) -> Kept {
        let Some(figures) = figures_at_end(game) else { return Kept::default() };
        let plan = game.session().game().view().plan();
        // Only the needless guesses are kept, and those do not depend on how the computer guesses.
        let is_small = plan.size().area() <= MAX_AREA_AT_END;
        let judged = is_small.then(|| JudgedGame::of(game, Strategy::LOWEST_RISK)).flatten();
        let is_designed = |step: &_| matches!(step, Step::Move(Move::Lay { designed: true, .. }));
        let columns = Columns {
            plan,
            no_guess: game.steps().iter().any(|(step, _)| is_designed(step)),
            bbbv: figures.bbbv,
            solved_bbbv: figures.solved_bbbv,
            clicks: figures.clicks,
            needless: judged.as_ref().map(|judged| judged.count(Verdict::Needless)),
        };
        let mistakes = judged.map(|judged| positions_to_practise(game, &judged));
        Kept { figures: columns.write(), mistakes: mistakes.unwrap_or_default() }
    }
}
