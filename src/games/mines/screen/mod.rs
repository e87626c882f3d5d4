//! Buscaminas on the whole screen.

mod grid;
mod look;
mod marks;
mod words;

use super::lines::{far_risk, found_legend, gains, is_protected, mines_left, symbol};
use crate::analysis::mines::Hint;
use crate::engine::{Advice, Game, Outcome, Position, Rejection, Request, Size, Status};
use crate::mines::{Action, Event, Minesweeper, Refusal};
use crate::term::Scene;
use crate::term::screen::{Area, Canvas, Input, Key, Note, moved};
use crate::text::{Lang, Localized};
use crate::view::{ConsoleGame, GameScreen};
use grid::Grid;
use look::Look;
use marks::Marks;

/// The least and the most columns of the narration, where it is beside the map.
const NOTE_COLS: [usize; 2] = [24, 46];
/// The least and the most lines of the narration, where it is below.
const NOTE_ROWS: [usize; 2] = [4, 9];

pub(crate) struct MinesScreen {
    grid: Grid,
    cursor: Position,
    marks: Marks,
    note: Note,
    /// No map without guesses was found, so the key for an ordinary one is on offer.
    lacks_map: bool,
}

impl Default for MinesScreen {
    fn default() -> Self {
        let (grid, marks, note) = Default::default();
        Self { grid, cursor: Position::new(0, 0), marks, note, lacks_map: false }
    }
}

impl MinesScreen {
    /// The places of the map and of the narration. The map's never depends on what is said.
    fn lay_out(&mut self, map: Size, area: Area) -> (Area, Area) {
        let size = self.grid.fit(map, self.cursor, Size::new(area.rows - NOTE_ROWS[0], area.cols));
        if area.cols >= size.cols + NOTE_COLS[0] + 3 {
            let both = area.centred(Size::new(size.rows, size.cols + NOTE_COLS[1] + 3));
            let (grid, beside) = both.split_left(size.cols);
            let (top, left) = (beside.top + 1, beside.left + 2);
            (grid, Area { top, left, rows: area.bottom() - top, cols: beside.cols - 3 })
        } else {
            let width = size.cols.max(78).min(area.cols - 2);
            let both = area.centred(Size::new(size.rows + NOTE_ROWS[1], area.cols));
            let (above, below) = both.split_top(size.rows);
            (above.centred(size), below.centred(Size::new(below.rows, width)))
        }
    }

    fn narrate(&mut self, game: &Minesweeper, events: &[Event], scene: &Scene) {
        self.note = Note::default();
        for event in events {
            self.note.add_line(&Minesweeper::narrate(event, scene));
            // A player's cursor is there already. This is for the computer's moves, and a replay's.
            match *event {
                Event::Opened(at, _) | Event::Exploded { opened: at, .. } => {
                    self.cursor = at;
                    self.lacks_map = false;
                    self.marks.hide_hint();
                }
                Event::Flagged(at) | Event::Unflagged(at) => self.cursor = at,
                Event::Laid { .. } | Event::Found(..) | Event::Said(_) | Event::Spared(_) => {}
            }
        }
        let variant = gains(game.view(), scene.lang).chain(found_legend(game.view(), scene.lang));
        let variant = variant.collect::<Vec<_>>().join("   ");
        if game.status().is_over() {
            self.marks = Marks::default();
            let fatal = events.last().filter(|_| game.status() == Status::Lost);
            let cause = fatal.map(|event| Minesweeper::narrate(event, scene) + " ");
            self.note = Note::headlined(cause.unwrap_or_default() + &game.conclude(scene));
        }
        self.note.add_line(&variant);
    }

    fn advise(&mut self, game: &Minesweeper, advice: Advice, scene: &Scene) -> Note {
        Note::plain(match advice {
            Advice::Hint => match Hint::in_game(game) {
                Ok(hint) => {
                    self.marks.show_hint(&hint);
                    self.cursor = hint.cell().unwrap_or(self.cursor);
                    return Note::headlined(hint.text(scene.lang));
                }
                Err(impossible) => impossible.text(scene.lang),
            },
            Advice::Odds if !is_protected(game) => {
                self.marks.show_odds(game.view());
                scene.lang.odds_overlay(self.marks.odds().is_some_and(|odds| odds.is_exact()))
            }
            _ => game.advise(advice, scene),
        })
    }
}

impl GameScreen<Minesweeper> for MinesScreen {
    fn needs(&self) -> Size {
        Size::new(14, 44)
    }

    fn begin(&mut self, game: &Minesweeper, scene: &Scene) {
        let welcome = scene.lang.map_summary(game.view().plan());
        (self.marks, self.note) = (Marks::default(), Note::plain(welcome));
        self.cursor = game.view().size().centre();
    }

    fn help(&self, lang: Lang) -> String {
        lang.screen_help_mines()
    }

    fn keys(&self, game: &Minesweeper, lang: Lang) -> Vec<Key> {
        if game.status().is_over() {
            return Vec::new();
        }
        let ordinary = self.lacks_map.then(|| Key::new("m", lang.key_settles()));
        let keys = [
            Key::new("←↑↓→", lang.key_moves()),
            Key::new(lang.space_key(), lang.key_opens()),
            Key::new("f", lang.key_flags()),
            Key::new("i", lang.key_hints()),
            Key::new("o", lang.key_shows_odds()),
            Key::new("p", lang.key_pauses()),
        ];
        ordinary.into_iter().chain(keys).collect()
    }

    fn figures(&self, game: &Minesweeper, scene: &Scene) -> String {
        let lang = scene.lang;
        let left = if game.view().is_cleared() { 0 } else { mines_left(game.view()) };
        let chance = self.marks.odds().and_then(|odds| odds.chance(self.cursor));
        let chance = chance.map(|chance| format!(" {}", lang.percent(chance))).unwrap_or_default();
        let seconds = scene.elapsed.as_secs();
        let clock = format!("{:02}:{:02}", seconds / 60, seconds % 60);
        format!("{}{chance}   {}   {clock}", self.cursor, lang.mines_left(left))
    }

    fn paint(
        &mut self,
        game: &Minesweeper,
        scene: &Scene,
        canvas: &mut Canvas,
        area: Area,
    ) -> Option<Key> {
        let (field, colour) = (game.view(), canvas.has_colour());
        let (grid, note) = self.lay_out(field.size(), area);
        let (cursor, marks) = (self.cursor, &self.marks);
        self.grid.paint(canvas, grid, (field.size(), cursor), |at| {
            // In a game that is won, every cell that is still hidden is a mine that was avoided.
            let symbol = match symbol(game, at) {
                'X' if field.is_cleared() => 'F',
                symbol => symbol,
            };
            let look = marks.over(Look::of(symbol, at, colour), field, at, colour);
            if at == cursor { look.under_cursor(colour) } else { look }
        });
        self.note.paint(canvas, note, scene.lang)
    }

    fn browse(&mut self, game: &Minesweeper, input: Input) {
        match input {
            Input::Move(down, right) => {
                self.cursor = moved(self.cursor, down, right, game.view().size())
            }
            Input::Tab => self.note.turn_page(),
            _ => {}
        }
    }

    fn react(&mut self, game: &Minesweeper, input: Input) -> Option<Request<Action>> {
        if game.status().is_over() {
            return None;
        }
        if let Input::Click(place) | Input::RightClick(place) = input {
            self.cursor = self.grid.point_at(place)?;
        }
        Some(match input {
            Input::Confirm | Input::Click(_) => Request::Act(Action::Open(self.cursor)),
            Input::Key('f' | 'b') | Input::RightClick(_) => Request::Act(Action::Flag(self.cursor)),
            Input::Key('m') if self.lacks_map => Request::Act(Action::OpenOrdinary(self.cursor)),
            Input::Key('i') => Request::Advice(Advice::Hint),
            Input::Key('g') => Request::Advice(Advice::MustGuess),
            Input::Key('o') if self.marks.odds().is_none() => Request::Advice(Advice::Odds),
            Input::Key('o') => {
                self.marks.hide_odds();
                self.note = Note::default();
                return None;
            }
            _ => return None,
        })
    }

    fn observe(&mut self, game: &Minesweeper, outcome: &Outcome<Event>, scene: &Scene) {
        match outcome {
            Outcome::Moved(events) => self.narrate(game, events, scene),
            Outcome::Undone(moves) => {
                self.marks.hide_hint();
                self.note = Note::plain(scene.lang.undone(*moves));
            }
            Outcome::Advised(advice) => self.note = self.advise(game, *advice, scene),
        }
        self.marks.refresh_odds(game.view());
        let far = self.marks.odds().and_then(|odds| far_risk(game.view(), odds));
        if let Some(risk) = far.filter(|_| !matches!(outcome, Outcome::Advised(Advice::Hint))) {
            self.note.add_line(&scene.lang.risk_far_away(&scene.lang.percent(risk)));
        }
    }

    fn refuse(&mut self, why: &Rejection<Refusal>, lang: Lang) {
        // These two tell what to type in the line view, where here there is a key.
        let complaint = match *why {
            Rejection::Illegal(Refusal::Flagged(at)) => lang.unflag_with_key(at),
            Rejection::Illegal(Refusal::NoMap(_)) => {
                self.lacks_map = true;
                lang.no_map_on_screen()
            }
            _ => why.text(lang),
        };
        self.note = Note::plain(complaint);
    }

    fn clear_advice(&mut self) {
        self.marks = Marks::default();
    }

    fn announce(&mut self, news: &str) {
        self.note.add_line(news);
    }
}
