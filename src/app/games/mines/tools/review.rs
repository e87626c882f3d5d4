//! The review of a finished game: a verdict on each opening, and a summary.

use std::time::Duration;

use super::history::Columns;
use super::mistakes::NeedlessGuesses;
use crate::app::analysis::mines::{Judge, Judgement, Review, Strategy, Verdict, is_quick_to_solve};
use crate::app::console::{GameReview, Kept, Summary, progress_bar};
use crate::app::games::mines::lines::{Figures, draw_review, verdict_with_risks};
use crate::app::games::mines::record::{chosen_difficulty, on_this_map, recorded_map};
use crate::app::record::{Playback, Setup};
use crate::app::screen::Scene;
use crate::app::text::{Lang, Localized, count, messages};
use crate::engine::{Game, Position, Status, Step};
use crate::mines::{Minesweeper, Move};

pub(crate) struct MinesReview;

impl GameReview<Minesweeper> for MinesReview {
    fn sum_up(&self, game: &mut Playback<Minesweeper>, lang: Lang) -> Summary {
        let Some(judged) = JudgedGame::of(game, Strategy::BEST) else { return Summary::default() };
        let mistakes = judged.mistakes().map(|mistake| mistake.step).collect();
        let mut text = judged.text(lang);
        // A forced guess that lost is no mistake, so the review does not stop there to explain it.
        if let Some(loss) = Review::of(game.session().game())
            && !loss.verdict().is_mistake()
        {
            text += &format!("\n{}", verdict_with_risks(&loss, lang));
        }
        Summary { text, mistakes }
    }

    fn explain(&self, game: &Minesweeper, mistake: &Move, scene: &Scene) -> String {
        match *mistake {
            Move::Open(at) => draw_review(game, at, scene),
            _ => String::new(),
        }
    }

    fn same_again(&self, ended: &Minesweeper, setup: &Setup) -> Setup {
        match ended.revealed() {
            Some(board) => on_this_map(setup, board),
            None => setup.clone(),
        }
    }

    /// A no-guess map needs no guess only from its first opening. A game that was given up has not
    /// revealed its map, so it keeps that opening too.
    fn step_to_keep(&self, game: &Playback<Minesweeper>) -> Option<usize> {
        game.steps().iter().position(|(step, _)| match step {
            Step::Move(Move::Lay { designed, .. }) => *designed || game.is_given_up(),
            _ => false,
        })
    }

    fn same_again_name(&self, lang: Lang) -> String {
        lang.same_map()
    }

    fn to_keep(&self, game: &mut Playback<Minesweeper>) -> Kept {
        let Some(figures) = figures_at_end(game) else { return Kept::default() };
        let plan = game.session().game().view().plan();
        let needless = NeedlessGuesses::of(game);
        let is_designed = |step: &_| matches!(step, Step::Move(Move::Lay { designed: true, .. }));
        let columns = Columns {
            plan,
            no_guess: game.steps().iter().any(|(step, _)| is_designed(step)),
            difficulty: chosen_difficulty(game.setup()),
            bbbv: figures.bbbv,
            solved_bbbv: figures.solved_bbbv,
            clicks: figures.clicks,
            needless: needless.count,
        };
        Kept { figures: columns.write(), mistakes: needless.positions }
    }
}

/// An opening other than the first.
pub(crate) struct JudgedOpening {
    /// The index of the step in the record, counted from 1.
    pub(crate) step: usize,
    /// The cell that the player chose. For a chord, this is the number.
    pub(crate) opened: Position,
    pub(crate) judgement: Judgement,
    pub(crate) survived: bool,
}

/// A finished game with a verdict on each opening. Moves that were undone count too.
pub(crate) struct JudgedGame {
    pub(crate) openings: Vec<JudgedOpening>,
    pub(crate) is_won: bool,
    is_given_up: bool,
    pub(crate) figures: Figures,
    /// The longest pause, and the step that followed it.
    pub(crate) longest_stall: Option<(Duration, usize)>,
}

impl JudgedGame {
    /// Judges `game`, or returns `None` if it is not finished. Each guess is compared with the
    /// guess that `strategy` would make. A large game shows its progress on a terminal.
    pub(crate) fn of(game: &mut Playback<Minesweeper>, strategy: Strategy) -> Option<Self> {
        let is_quick = is_quick_to_solve(game.session().game().view().plan());
        let bar = (!is_quick).then(|| progress_bar(game.len() as u64, "{bar:30} {percent}%"));
        let figures = figures_at_end(game)?;
        let mut judge = Judge::new(strategy);
        let mut openings = Vec::new();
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
            if let Some((opened, judgement)) = judged {
                openings.push(JudgedOpening { step, opened, judgement, survived });
            }
            if let Some(bar) = &bar {
                bar.inc(1);
            }
        }
        // The first wait is the one before step 2.
        let waits = game.steps().windows(2).map(|pair| pair[1].1.saturating_sub(pair[0].1));
        let longest_stall = waits.zip(2..).max().filter(|(wait, _)| !wait.is_zero());
        let is_won = game.status() != Status::Lost;
        let is_given_up = game.is_given_up();
        Some(Self { openings, is_won, is_given_up, figures, longest_stall })
    }

    pub(crate) fn count(&self, verdict: Verdict) -> usize {
        self.openings.iter().filter(|opening| opening.judgement.verdict == verdict).count()
    }

    fn mistakes(&self) -> impl Iterator<Item = &JudgedOpening> {
        self.openings.iter().filter(|opening| opening.judgement.verdict.is_mistake())
    }

    /// Returns the chance of surviving all the guesses. Each risk assumes that the earlier guesses
    /// were survived, so the chances multiply.
    pub(crate) fn survival(&self) -> f64 {
        self.openings.iter().map(|opening| 1.0 - opening.judgement.risk).product()
    }
}

/// Moves `game` to its last step. Returns its figures, or `None` if it is not finished.
fn figures_at_end(game: &mut Playback<Minesweeper>) -> Option<Figures> {
    game.seek(game.len());
    if !game.status().is_over() {
        return None;
    }
    let field = game.session().game().view();
    Figures::on_map(&recorded_map(game)?, field, game.elapsed(), game.clicks())
}

/// How many mistakes the summary lists. The review still visits all of them.
const MAX_LISTED: usize = 10;

impl Localized for JudgedGame {
    fn text(&self, lang: Lang) -> String {
        let certain = self.count(Verdict::Certain);
        let needless = self.count(Verdict::Needless);
        let poor = self.count(Verdict::Poor);
        let forced = self.count(Verdict::Forced);
        let mistakes = needless + poor;
        let guesses = mistakes + forced;
        let result = match (self.is_won, self.is_given_up) {
            (true, _) => lang.pick("ganada", "won"),
            (false, true) => lang.pick("abandonada", "given up"),
            (false, false) => lang.pick("perdida", "lost"),
        };
        let mut lines = vec![
            lang.result_and_mistakes(result, mistakes),
            self.figures.text(lang),
            lang.what_bbbv_is(),
            lang.verdict_counts(certain, forced, poor, needless),
        ];
        lines.extend(self.mistakes().take(MAX_LISTED).map(|mistake| list_item(mistake, lang)));
        if mistakes > MAX_LISTED {
            lines.push(lang.more_mistakes(mistakes - MAX_LISTED));
        }
        lines.push(match self.longest_stall {
            Some((wait, step)) => lang.longest_stall(&lang.seconds(wait), step),
            None => lang.no_stall(),
        });
        let is_exact = self.openings.iter().all(|opening| opening.judgement.is_exact);
        lines.push(match guesses {
            0 => lang.no_guess_taken(),
            _ => {
                lang.chance_of_surviving(guesses, &lang.risk_or_estimate(self.survival(), is_exact))
            }
        });
        lines.join("\n")
    }
}

fn list_item(mistake: &JudgedOpening, lang: Lang) -> String {
    let judgement = mistake.judgement;
    let kind = match judgement.verdict {
        Verdict::Poor => lang.pick("elegiste mal", "a poor guess"),
        _ if judgement.risk == 1.0 => lang.pick("la mina se podía deducir", "a provable mine"),
        _ => lang.pick("arriesgaste sin necesidad", "a needless guess"),
    };
    let risk = lang.risk_or_estimate(judgement.risk, judgement.is_exact);
    lang.listed_mistake(mistake.step, judgement.cell, kind, &risk, mistake.survived)
}

messages! {
    same_map() { es: "mismo mapa", en: "same map", }
    result_and_mistakes(result: &str, mistakes: usize) {
        es: "Partida {result}, {}."
            [if mistakes == 0 { "sin errores".to_owned() } else { format!("con {}", count(mistakes, "error", "errores")) }],
        en: "The game was {result}, with {}."
            [if mistakes == 0 { "no mistake".to_owned() } else { count(mistakes, "mistake", "mistakes") }],
    }
    verdict_counts(certain: usize, forced: usize, poor: usize, needless: usize) {
        es: "Jugadas seguras: {certain}.\nJugadas arriesgadas: {forced} por necesidad, {poor} por elegir mal y {needless} sin necesidad.",
        en: "Safe moves: {certain}.\nGuesses: {forced} forced, {poor} poor and {needless} needless.",
    }
    listed_mistake(step: usize, cell: Position, kind: &str, risk: &str, survived: bool) {
        es: "- Paso {step}, {cell}: {kind}, con un riesgo del {risk}. {}." [if survived { "Salió bien" } else { "Explotó" }],
        en: "- Step {step}, {cell}: {kind}, with a risk of {risk}. {}." [if survived { "You survived" } else { "It went off" }],
    }
    more_mistakes(more: usize) { es: "- Y {more} más.", en: "- And {more} more.", }
    longest_stall(time: &str, step: usize) {
        es: "Espera más larga: {time}, antes del paso {step}.",
        en: "Longest wait: {time}, before step {step}.",
    }
    no_stall() { es: "No hubo ninguna espera.", en: "There was no wait.", }
    no_guess_taken() { es: "No hiciste ninguna jugada arriesgada.", en: "You made no guesses.", }
    chance_of_surviving(guesses: usize, chance: &str) {
        es: "Probabilidad de sobrevivir a {}: {chance}."
            [if guesses == 1 { "tu única jugada arriesgada".to_owned() } else { format!("tus {guesses} jugadas arriesgadas") }],
        en: "Chance of surviving {}: {chance}."
            [if guesses == 1 { "your one guess".to_owned() } else { format!("your {guesses} guesses") }],
    }
}
