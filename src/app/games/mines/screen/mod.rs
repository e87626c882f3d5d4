//! Minesweeper in full screen.

mod grid;
mod look;
mod picture;

use super::lines::{
    Highlights, Remark, explain_opening, far_risk, hint_in_steps, is_protected, mines_left, symbol,
    variant_notes, where_to_look,
};
use super::variant::{RowOffsets, Variant};
use crate::app::analysis::mines::Hint;
use crate::app::console::ConsoleGame;
use crate::app::screen::{Area, Canvas, GameScreen, Input, Key, Note, Scene};
use crate::app::text::{Lang, Localized};
use crate::engine::{Advice, Game, Outcome, Position, Rejection, Request, Size, Status};
use crate::mines::{Action, Event, Minesweeper, Move, Refusal, Tile};
use look::Marks;
pub(super) use picture::{MapPicture, Walkthrough};

/// The full screen of Minesweeper.
#[derive(Default)]
pub(crate) struct MinesScreen {
    picture: MapPicture,
    /// Whether a hint has said where to look since the last opening.
    has_nudged: bool,
    /// The proof of the current hint.
    proof: Walkthrough,
    /// Whether the search for a no-guess map failed. The key `m` then asks for an ordinary map.
    no_map_found: bool,
    variant: Variant,
    /// What to say when a variant is asked for advice.
    no_advice: String,
}

impl MinesScreen {
    fn forget_hint(&mut self) {
        self.has_nudged = false;
        self.proof = Walkthrough::default();
        self.picture.marks.highlights = Highlights::default();
    }

    fn narrate(&mut self, game: &Minesweeper, events: &[Event], scene: &Scene) {
        self.picture.note = Note::default();
        for event in events {
            self.picture.note.add_line(&Minesweeper::narrate(event, scene));
            // Move the cursor to the cell. This matters for the computer's moves and in a replay.
            match *event {
                Event::Opened(at, _) | Event::Exploded { opened: at, .. } => {
                    self.picture.cursor = at;
                    self.no_map_found = false;
                    self.forget_hint();
                }
                // The player's own flag is a whole move. Any other flag comes from a custom cell.
                Event::Flagged(at) | Event::Unflagged(at) => {
                    if events.len() == 1 {
                        self.picture.cursor = at;
                    }
                }
                Event::Laid { .. } | Event::Found(..) | Event::Said(_) | Event::Spared(_) => {}
            }
        }
        if game.status().is_over() {
            self.picture.marks = Marks::default();
            let mut text = game.conclude(scene);
            if game.status() == Status::Lost
                && let Some(explosion) = events.last()
            {
                text = format!("{} {text}", Minesweeper::narrate(explosion, scene));
            }
            self.picture.note = Note::headlined(text);
        }
        self.add_variant_notes(game, scene);
    }

    fn add_variant_notes(&mut self, game: &Minesweeper, scene: &Scene) {
        let notes = variant_notes(game, scene.lang);
        self.picture.note.add_line(&notes.join("   "));
    }

    fn advise(&mut self, game: &Minesweeper, advice: Advice, scene: &Scene) {
        let text = match advice {
            Advice::Hint => match Hint::in_game(game) {
                Ok(hint) => return self.give_hint(game, &hint, scene),
                Err(impossible) => impossible.text(scene.lang),
            },
            Advice::Odds if !is_protected(game) => {
                let marks = &mut self.picture.marks;
                marks.show_odds(game.view());
                scene.lang.odds_overlay(marks.odds().is_some_and(|odds| odds.is_exact()))
            }
            _ => game.advise(advice, scene),
        };
        self.picture.note = Note::plain(text);
    }

    /// Shows the next stage of the hint: where to look, the answer, and then each step of a long
    /// proof.
    fn give_hint(&mut self, game: &Minesweeper, hint: &Hint, scene: &Scene) {
        let lang = scene.lang;
        let is_first = scene.may_nudge && !self.has_nudged;
        self.has_nudged = true;
        if is_first && let Some(nudge) = where_to_look(hint, game.view(), lang) {
            let text = format!("{}\n{}", nudge.text, lang.press_for_the_answer());
            return self.picture.explain(Remark { text, ..nudge });
        }
        // A person who is watching the computer has no key to turn the pages.
        if scene.is_watched {
            return self.picture.explain(Remark::joined(hint_in_steps(hint, lang)));
        }
        if self.proof.is_at_end() {
            self.proof = Walkthrough::new(hint_in_steps(hint, lang));
        }
        self.picture.explain(self.proof.turn(lang));
    }
}

impl GameScreen<Minesweeper> for MinesScreen {
    fn needs(&self) -> Size {
        MapPicture::NEEDS
    }

    fn begin(&mut self, game: &Minesweeper, scene: &Scene) {
        self.variant = Variant(game.variant);
        self.no_advice = scene.lang.sentence(&scene.lang.solver_does_not_apply());
        let welcome = scene.lang.map_summary(game.view().plan());
        self.clear_advice();
        self.picture.note = Note::plain(welcome);
        self.picture.cursor = game.view().size().centre();
        self.picture.set_row_offsets(RowOffsets::of(self.variant, game.view().size().rows));
        self.add_variant_notes(game, scene);
    }

    fn help(&self, lang: Lang) -> String {
        match self.variant.0 {
            None => lang.screen_help_mines(&lang.aim_of_mines(), &lang.advice_keys_help()),
            // A variant has no hints or odds.
            Some(variant) => lang.screen_help_mines(&(variant.explanation)().text(lang), ""),
        }
    }

    fn keys(&self, game: &Minesweeper, lang: Lang) -> Vec<Key> {
        if game.status().is_over() {
            return Vec::new();
        }
        let mut keys = MapPicture::keys(lang);
        if self.variant.has_solver() {
            match self.proof.key(lang) {
                Some(next_step) => keys.insert(0, next_step),
                None => keys.push(Key::new("i", lang.key_hints())),
            }
            if self.no_map_found {
                keys.insert(0, Key::new("m", lang.pick("mapa normal", "ordinary map")));
            }
            keys.push(Key::new("o", lang.key_shows_odds()));
        }
        keys.push(Key::new("p", lang.pick("pausa", "pause")));
        keys
    }

    fn figures(&self, game: &Minesweeper, scene: &Scene) -> String {
        let lang = scene.lang;
        let left = if game.view().is_cleared() { 0 } else { mines_left(game.view()) };
        let chance = self.picture.marks.odds().and_then(|odds| odds.chance(self.picture.cursor));
        let chance = chance.map(|chance| format!(" {}", lang.percent(chance))).unwrap_or_default();
        let seconds = scene.elapsed.as_secs();
        let clock = format!("{:02}:{:02}", seconds / 60, seconds % 60);
        format!("{}{chance}   {}   {clock}", self.picture.cursor, lang.mines_left(left))
    }

    fn paint(
        &mut self,
        game: &Minesweeper,
        scene: &Scene,
        canvas: &mut Canvas,
        area: Area,
    ) -> Option<Key> {
        let field = game.view();
        let lang = scene.lang;
        let legend = (game.status() == Status::Lost).then(|| lang.short_loss_legend());
        // After a win, every hidden cell is a mine, so draw a flag on it.
        let symbol = |at| match symbol(game, at) {
            'X' if field.is_cleared() => 'F',
            symbol => symbol,
        };
        self.picture.paint(canvas, area, lang, field, &legend.unwrap_or_default(), symbol)
    }

    fn react(&mut self, game: &Minesweeper, input: Input) -> Option<Request<Action>> {
        self.picture.browse(input, game.view().size());
        if game.status().is_over() {
            return None;
        }
        if let Some(action) = self.picture.action(input, game.view().tiles()) {
            // A right click on an open cell is usually the start of a chord with both buttons.
            let is_open = matches!(game.view().tiles()[self.picture.cursor], Tile::Open(_));
            if is_open && matches!(input, Input::RightClick(_)) {
                return None;
            }
            return Some(Request::Act(action));
        }
        Some(match input {
            Input::Key('m') if self.no_map_found => {
                Request::Act(Action::OpenOrdinary(self.picture.cursor))
            }
            // No step is recorded, so the game still counts for the ranking.
            Input::Key('i' | 'g' | 'o') if !self.variant.has_solver() => {
                self.picture.note.add_line(&self.no_advice);
                return None;
            }
            Input::Key('i') => Request::Advice(Advice::Hint),
            Input::Key('g') => Request::Advice(Advice::MustGuess),
            Input::Key('o') if self.picture.marks.odds().is_none() => Request::Advice(Advice::Odds),
            Input::Key('o') => {
                self.picture.marks.hide_odds();
                self.picture.note = Note::default();
                return None;
            }
            _ => return None,
        })
    }

    /// The middle button does nothing on a hidden cell, nor does the right one on an open cell.
    fn is_ignored_click(&self, input: Input) -> bool {
        match input {
            Input::MiddleClick(place) | Input::RightClick(place) => {
                self.picture.cell_at(place).is_some()
            }
            _ => false,
        }
    }

    fn observe(&mut self, game: &Minesweeper, outcome: &Outcome<Event>, scene: &Scene) {
        match outcome {
            Outcome::Moved(events) => self.narrate(game, events, scene),
            Outcome::Undone(moves) => {
                self.forget_hint();
                self.picture.note = Note::plain(scene.lang.undone(*moves));
                self.add_variant_notes(game, scene);
            }
            Outcome::Advised(advice) => self.advise(game, *advice, scene),
        }
        self.picture.marks.refresh_odds(game.view());
        let far = self.picture.marks.odds().and_then(|odds| far_risk(game.view(), odds));
        let is_hint = matches!(outcome, Outcome::Advised(Advice::Hint));
        if !is_hint && let Some(risk) = far {
            self.picture.note.add_line(&scene.lang.risk_far_away(&scene.lang.percent(risk)));
        }
    }

    fn refuse(&mut self, why: &Rejection<Refusal>, lang: Lang) {
        // The default texts of these two say what to type. Here they name a key instead.
        let message = match *why {
            Rejection::Illegal(Refusal::Flagged(at)) => lang.unflag_with_key(at),
            Rejection::Illegal(Refusal::NoMap(_)) => {
                self.no_map_found = true;
                lang.no_map_on_screen()
            }
            _ => why.text(lang),
        };
        self.picture.note = Note::plain(message);
    }

    fn cell_at(&self, place: Position) -> Option<Position> {
        self.picture.cell_at(place)
    }

    fn explain(&mut self, game: &Minesweeper, mistake: &Move, scene: &Scene) {
        if let Move::Open(at) = *mistake
            && let Some(explanation) = explain_opening(game, at, scene.lang)
        {
            self.picture.explain(explanation);
            self.picture.cursor = at;
        }
    }

    fn clear_advice(&mut self) {
        self.forget_hint();
        self.picture.marks = Marks::default();
    }

    fn announce(&mut self, news: &str) {
        self.picture.note.add_line(news);
    }
}
