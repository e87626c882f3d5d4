//! Implements [`ConsoleGame`] for Minesweeper. The work is done in `lines`, `json` and `screen`.

use serde::Serialize;
use serde_json::json;

use super::json::{GameJson, advice_json};
use super::lines::{
    Figures, advise, draw_game, example_cell, parse_action, parse_actions, verdict,
};
use super::record::{is_no_guess, level_word, no_guess_level_word};
use super::screen::MinesScreen;
use super::tools::MinesReview;
use super::variant::Variant;
use crate::app::analysis::mines::{Logic, Review};
use crate::app::console::{ConsoleGame, GameReview};
use crate::app::record::Setup;
use crate::app::screen::{GameScreen, Scene};
use crate::app::text::{Lang, Localized};
use crate::engine::{Advice, Game, Size, Status};
use crate::mines::{Action, Event, Level, Minesweeper, Move, Refusal};

impl ConsoleGame for Minesweeper {
    const ADVICE_IS_HELP: bool = true;
    const CAN_BE_GIVEN_UP: bool = true;

    fn title(lang: Lang) -> String {
        lang.mines_title()
    }

    fn rules(lang: Lang) -> String {
        lang.mines_rules()
    }

    fn help(lang: Lang) -> String {
        format!("{}\n{}", moves_help(None, lang), lang.advice_help())
    }

    fn help_now(&self, lang: Lang) -> String {
        let mut help = moves_help(Some(self), lang);
        if Variant(self.variant).has_solver() {
            help += &format!("\n{}", lang.advice_help());
        }
        help
    }

    fn introduce(&self, scene: &Scene) -> String {
        let lang = scene.lang;
        let summary = scene.lang.map_summary(self.view().plan());
        let at = example_cell(self.view().size());
        if scene.is_watched {
            format!("{summary} {}", lang.computer_explains())
        } else {
            format!("{summary} {}", lang.how_to_open(at.row + 1, at.col + 1))
        }
    }

    fn draw(&self, scene: &Scene) -> String {
        draw_game(self, scene)
    }

    fn prompt(&self, lang: Lang) -> String {
        lang.ask_cell()
    }

    fn read(&self, line: &str, lang: Lang) -> Result<Action, String> {
        parse_action(line).ok_or_else(|| lang.type_a_cell(self.view().size()))
    }

    fn read_several(&self, line: &str, lang: Lang) -> Result<Vec<Action>, String> {
        parse_actions(line).ok_or_else(|| lang.type_a_cell(self.view().size()))
    }

    fn narrate(event: &Event, scene: &Scene) -> String {
        let lang = scene.lang;
        match *event {
            Event::Laid { designed: false } => String::new(),
            Event::Laid { designed: true } => lang.laid_without_guesses(),
            Event::Opened(_, 0) => String::new(),
            Event::Found(at, mines) => lang.found(at, mines),
            Event::Said(ref words) => words.text(lang).replace("{player}", scene.name(0)),
            Event::Spared(at) => lang.spared(at),
            Event::Opened(at, cells) => lang.opened(at, cells),
            Event::Flagged(at) => lang.flagged(at),
            Event::Unflagged(at) => lang.unflagged(at),
            Event::Exploded { opened, mine, .. } if opened == mine => lang.stepped_on(mine),
            Event::Exploded { opened, mine, ref wrong_flags } => {
                lang.misled_by(opened, mine, wrong_flags)
            }
        }
    }

    fn conclude(&self, scene: &Scene) -> String {
        let lang = scene.lang;
        let is_won = self.status() != Status::Lost;
        if scene.is_watched {
            return if is_won { lang.computer_cleared() } else { lang.computer_exploded() };
        }
        let figures = match Figures::of(self, scene.elapsed, scene.clicks) {
            Some(figures) => figures.text(lang),
            None => lang.time_and_clicks(&lang.seconds(scene.elapsed), scene.clicks),
        };
        let result = if is_won { lang.cleared() } else { lang.exploded() };
        match Review::of(self) {
            Some(review) => format!("{result}\n{figures}\n{}", verdict(&review, lang)),
            None => format!("{result}\n{figures}"),
        }
    }

    fn advise(&self, advice: Advice, scene: &Scene) -> String {
        if !Variant(self.variant).has_solver() {
            return scene.lang.sentence(&scene.lang.solver_does_not_apply());
        }
        advise(self, advice, scene)
    }

    fn is_timed(&self) -> bool {
        self.view().opened() > 0 && !self.status().is_over()
    }

    fn timed_levels(lang: Lang) -> Vec<(&'static str, String)> {
        let mut levels = Vec::new();
        for level in Level::ALL {
            levels.push((level_word(level), level.text(lang)));
        }
        for level in Level::ALL {
            let name = lang.kind_of_map(&level.text(lang), true);
            levels.push((no_guess_level_word(level, None), name.clone()));
            for logic in Logic::ALL {
                let key = no_guess_level_word(level, Some(logic));
                levels.push((key, lang.with_difficulty(&name, &logic.text(lang))));
            }
        }
        levels
    }

    /// An ordinary map, which a player may ask for in a no-guess game, is not of that level.
    fn leaves_timed_level(setup: &Setup, mv: &Move) -> bool {
        is_no_guess(setup) && matches!(mv, Move::Lay { designed: false, .. })
    }

    /// A click is any attempt to open, chord or flag a cell of the map.
    fn is_wasted_click(refusal: &Refusal) -> bool {
        !matches!(refusal, Refusal::Outside(..) | Refusal::GameOver)
    }

    fn level_name(&self, setup: &Setup, lang: Lang) -> Option<String> {
        let plan = self.view().plan();
        let Size { rows, cols } = plan.size();
        let level = plan.level().map_or(format!("{rows}×{cols}"), |level| level.text(lang));
        Some(lang.kind_of_map(&level, is_no_guess(setup)))
    }

    /// The first opening has no explanation.
    fn can_explain_next_move(&self) -> bool {
        self.view().opened() > 0 && !self.status().is_over()
    }

    fn move_json(&self, _: &[Event], _: &Scene) -> impl Serialize {
        GameJson::from(self)
    }

    fn undo_json(&self, _: usize, _: &Scene) -> impl Serialize {
        GameJson::from(self)
    }

    fn advice_json(&self, advice: Advice, scene: &Scene) -> impl Serialize {
        if !Variant(self.variant).has_solver() {
            return json!({ "error": self.advise(advice, scene) });
        }
        advice_json(self, advice).unwrap_or_else(|why| json!({ "error": why.text(scene.lang) }))
    }

    fn screen() -> Option<Box<dyn GameScreen<Self>>> {
        Some(Box::new(MinesScreen::default()))
    }

    fn review() -> Option<Box<dyn GameReview<Self>>> {
        Some(Box::new(MinesReview))
    }
}

/// Returns the help on typing a move, with an example that fits the map.
fn moves_help(game: Option<&Minesweeper>, lang: Lang) -> String {
    let at = example_cell(game.map_or(Level::Beginner.plan().size(), |game| game.view().size()));
    lang.mines_help(at, at.row + 1, at.col + 1)
}
