//! Serpientes y Escaleras on the whole screen.

mod board;
mod chances;
mod panel;
mod piece;
mod walk;
mod words;

use std::collections::VecDeque;
use std::mem::take;
use std::time::Duration;

use super::lines::{marks, token_letters, token_style};
use crate::analysis::snakes::own_cells;
use crate::engine::{Board, Face, Game, Outcome, Position, Rejection, Request, Seat, Size, Status};
use crate::shell::term::screen::{Area, Canvas, Input, Key, moved};
use crate::shell::term::{QUIET, Scene};
use crate::shell::text::{Lang, Localized, columns};
use crate::shell::view::{ConsoleGame, GameScreen};
use crate::snakes::{Action, Event, Refusal, Snakes, Token};
use board::BoardPicture;
use chances::Chances;
use piece::Piece;
use walk::{Frame, frames_of, place_of};

/// The least and the most columns of the panel beside the board.
const PANEL: [usize; 2] = [25, 40];
const PANEL_ROWS: usize = 22;
/// More entries of narration than any panel has lines for.
const REMEMBERED: usize = 40;

/// A roll that the rules have already played, and whose animation is still running.
struct Roll {
    seat: Seat,
    frames: VecDeque<Frame>,
    now: Option<Frame>,
    /// The narration, held back until the animation ends.
    story: Vec<String>,
}

#[derive(Default)]
pub(crate) struct SnakesScreen {
    picture: BoardPicture,
    /// The place that stays in sight, on a board that does not fit.
    focus: Option<Position>,
    face: Option<Face>,
    chances: Chances,
    log: Vec<String>,
    /// What the marks mean, on a board with a variant's cells.
    own_legend: Option<String>,
    variant_rules: Option<fn(Lang) -> String>,
    roll: Option<Roll>,
}

impl SnakesScreen {
    pub(super) fn for_variant(rules: fn(Lang) -> String) -> Self {
        Self { variant_rules: Some(rules), ..Self::default() }
    }

    fn pieces(&self, game: &Snakes, scene: &Scene) -> Vec<Piece> {
        let tokens = game.view().tokens().iter().zip(token_letters(&scene.names));
        let piece = |(seat, (&token, letter)): (Seat, _)| {
            let walking = self.roll.as_ref().filter(|roll| roll.seat == seat);
            let token =
                walking.and_then(|roll| roll.now).map_or(token, |now| Token::on(now.square));
            let is_held = walking.is_none() && game.view().players.effects[seat].turns_lost > 0;
            Piece {
                letter,
                style: token_style(seat),
                square: token.square,
                locked: token.locked || is_held,
            }
        };
        tokens.enumerate().map(piece).collect()
    }

    fn caption(&self, game: &Snakes, scene: &Scene) -> String {
        match (&self.roll, game.status()) {
            (Some(roll), _) => scene.lang.is_rolling(scene.name(roll.seat)),
            (None, Status::Turn(seat)) => scene.lang.turn_of(scene.name(seat)),
            (None, Status::Won(seat)) => scene.lang.wins(scene.name(seat)),
            (None, Status::Drawn) => scene.lang.game_drawn(),
            (None, _) => scene.lang.game_stalled(),
        }
    }
}

impl GameScreen<Snakes> for SnakesScreen {
    fn needs(&self) -> Size {
        Size::new(18, 60)
    }

    fn begin(&mut self, game: &Snakes, scene: &Scene) {
        let mut log = vec![scene.lang.rules_in_force(game.view().rules())];
        let board = game.view().board();
        let own_legend = own_cells(board).next().map(|_| {
            // With spaces that do not break, a mark stays on the line of its name.
            let marks = marks(board, scene).into_iter().map(|mark| mark.replacen(' ', "\u{A0}", 1));
            marks.collect::<Vec<_>>().join(", ")
        });
        log.extend(own_legend.clone());
        self.chances.mark_outdated();
        let (chances, variant_rules) = (take(&mut self.chances), self.variant_rules);
        *self = Self { chances, log, own_legend, variant_rules, ..Self::default() };
    }

    fn help(&self, lang: Lang) -> String {
        let aim = self.variant_rules.map_or_else(|| lang.aim_of_snakes(), |rules| rules(lang));
        let marks = self.own_legend.iter().map(|marks| format!("\n{marks}."));
        lang.screen_help_snakes(&(aim + &marks.collect::<String>()))
    }

    fn keys(&self, game: &Snakes, lang: Lang) -> Vec<Key> {
        match game.status() {
            Status::Turn(_) if game.view().die_is_real() => {
                vec![Key::new("1 2 3 4 5 6", lang.key_reports())]
            }
            Status::Turn(_) => vec![Key::new(lang.space_key(), lang.key_rolls())],
            _ => Vec::new(),
        }
    }

    fn figures(&self, game: &Snakes, scene: &Scene) -> String {
        scene.lang.goal_legend(game.view().board().goal())
    }

    fn paint(
        &mut self,
        game: &Snakes,
        scene: &Scene,
        canvas: &mut Canvas,
        area: Area,
    ) -> Option<Key> {
        let (board, mut pieces) = (game.view().board(), self.pieces(game, scene));
        let turn = self.roll.as_ref().map_or(game.view().turn(), |roll| roll.seat);
        let token = place_of(pieces.get(turn).map_or(board.start(), |piece| piece.square), board);
        let focus = if self.roll.is_some() { token } else { *self.focus.get_or_insert(token) };

        let size = self.picture.fit(board, focus, Size::new(area.rows, area.cols - PANEL[0] - 2));
        let both = area.centred(Size::new(size.rows.max(PANEL_ROWS), size.cols + 1 + PANEL[1]));
        let (left, panel) = both.split_left(size.cols);
        let panel = panel.split_left(panel.cols - 1).0.split_left(1).1;

        let lang = scene.lang;
        self.chances.update(self.roll.is_none().then(|| game.view()));
        let (heading, chances) = match self.chances.known() {
            Some([]) => (lang.no_chances_heading(), &[][..]),
            known => (lang.chances_heading(), known.unwrap_or_default()),
        };
        let (die, rest) = panel.split_top(panel::DIE.rows);
        panel::paint_die(canvas, die, self.face, &self.caption(game, scene));
        canvas.put(rest.top, rest.left + 1, &heading, QUIET);
        let rest = rest.split_top(1).1;
        let rest = panel::paint_players(canvas, rest, scene, (&pieces, turn), chances);
        panel::paint_log(canvas, rest.split_top(1).1, &self.log);

        let frame = left.centred(size);
        pieces.rotate_left(turn);
        self.picture.paint(canvas, frame, board, &pieces);
        let legend = self
            .own_legend
            .as_ref()
            .map_or_else(|| lang.marks_legend(), |marks| format!(" {marks} "));
        if columns(&legend) + 4 <= frame.cols {
            canvas.put(frame.bottom() - 1, frame.left + 2, &legend, QUIET);
        }
        None
    }

    fn browse(&mut self, game: &Snakes, input: Input) {
        if let (Input::Move(down, right), Some(focus)) = (input, &mut self.focus) {
            *focus = moved(*focus, down, right, game.view().board().size());
        }
    }

    fn react(&mut self, game: &Snakes, input: Input) -> Option<Request<Action>> {
        let action = match input {
            _ if !matches!(game.status(), Status::Turn(_)) => return None,
            Input::Confirm | Input::Click(_) => Action::Roll,
            Input::Key(digit @ '1'..='6') if game.view().die_is_real() => {
                Action::Report(Face::new(digit as u8 - b'0')?)
            }
            _ => return None,
        };
        Some(Request::Act(action))
    }

    fn observe(&mut self, game: &Snakes, outcome: &Outcome<Event>, scene: &Scene) {
        self.focus = None;
        self.chances.mark_outdated();
        match outcome {
            Outcome::Moved(events) => {
                let mut story: Vec<_> =
                    events.iter().map(|event| Snakes::narrate(event, scene)).collect();
                story.extend(
                    (!matches!(game.status(), Status::Turn(_))).then(|| game.conclude(scene)),
                );
                self.roll = events.first().map(|event| {
                    let frames = frames_of(event, game.view().board());
                    Roll { seat: event.seat, frames, now: None, story }
                });
            }
            Outcome::Undone(moves) => {
                self.face = None;
                self.announce(&scene.lang.undone(*moves));
            }
            Outcome::Advised(advice) => self.announce(&game.advise(*advice, scene)),
        }
    }

    fn refuse(&mut self, why: &Rejection<Refusal>, lang: Lang) {
        let complaint = why.text(lang);
        if self.log.last() != Some(&complaint) {
            self.announce(&complaint);
        }
    }

    fn announce(&mut self, news: &str) {
        self.log.drain(..self.log.len().saturating_sub(REMEMBERED));
        self.log.push(news.to_owned());
    }

    fn needs_a_person(&self, game: &Snakes) -> bool {
        game.view().die_is_real()
    }

    fn is_still_working(&self) -> bool {
        self.chances.is_working()
    }

    fn next_frame(&mut self) -> Option<Duration> {
        let mut roll = self.roll.take()?;
        let Some(frame) = roll.frames.pop_front() else {
            roll.story.iter().for_each(|entry| self.announce(entry));
            return None;
        };
        (roll.now, self.face) = (Some(frame), Some(frame.face));
        self.roll = Some(roll);
        Some(frame.lasts)
    }
}
