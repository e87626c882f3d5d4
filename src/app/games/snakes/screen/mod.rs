//! Snakes and Ladders in full screen.
//!
//! `board` paints the squares with their `marks`, and `drawings` paints the snakes and the ladders
//! on a `sheet` of pixels. `panel` stands beside the board, and `animation` moves the tokens. Only
//! variants need `question`.

mod animation;
mod board;
mod drawings;
mod marks;
mod panel;
mod question;
mod sheet;

use std::time::Duration;

use super::lines::{
    RaceGame, drawn_board, question_lines, symbol_entries, token_letters, token_style,
};
use crate::app::console::ConsoleGame;
use crate::app::files::special::named_squares;
use crate::app::screen::{Area, Canvas, GameScreen, Input, Key, QUIET, Scene, moved};
use crate::app::text::{Lang, Localized, columns, messages};
use crate::engine::{
    Board, Face, Outcome, Position, Rejection, Request, Seat, Size, Status, Words,
};
use crate::snakes::{Action, Jump, Refusal, SnakesBoard, Token};
use animation::{Animation, CONFETTI_FRAME, CONFETTI_FRAMES, position_of};
use board::{BoardPicture, Piece};
use marks::Marks;
use panel::Chances;
use question::QuestionBox;

const MIN_PANEL_COLS: usize = 25;
const MAX_PANEL_COLS: usize = 40;
const PANEL_ROWS: usize = 22;
/// How many old entries the log keeps, which is more than any panel can show.
const LOG_LENGTH: usize = 40;

/// The full screen: the board on the left, and a panel on the right.
#[derive(Default)]
pub(crate) struct SnakesScreen {
    picture: BoardPicture,
    /// The position that stays visible on a board that does not fit.
    focus: Option<Position>,
    /// What the die shows.
    face: Option<Face>,
    chances: Chances,
    log: Vec<String>,
    /// What the symbols mean, on a board with custom cells.
    custom_legend: Option<String>,
    /// The board as the variant draws it. It is not updated during an animation, so that a snake
    /// does not move away while a token slides down it.
    drawn: Option<SnakesBoard>,
    question: QuestionBox,
    animation: Option<Animation>,
    /// How many frames of confetti are still to come after the animation.
    confetti: usize,
    /// The rules of a variant, which the help shows in place of the usual aim.
    explanation: Option<Words>,
}

impl SnakesScreen {
    /// Returns the tokens as they are drawn now, in the order of the seats.
    fn pieces(&self, game: &impl RaceGame, scene: &Scene) -> Vec<Piece> {
        let race = game.view();
        let letters = token_letters(&scene.names);
        let mut pieces = Vec::new();
        for (seat, (&token, letter)) in race.tokens().iter().zip(letters).enumerate() {
            let animation = self.animation.as_ref().filter(|animation| animation.seat == seat);
            let frame = animation.and_then(|animation| animation.current);
            let token = frame.map_or(token, |frame| Token::on(frame.square));
            let ride = frame.and_then(|frame| frame.ride);
            let is_held = animation.is_none() && race.must_skip_turn(seat);
            let locked = token.locked || is_held;
            let style = token_style(seat);
            pieces.push(Piece { letter, style, square: token.square, locked, ride });
        }
        pieces
    }

    /// Returns the seat whose token is moving, or else the seat that rolls next.
    fn active_seat(&self, game: &impl RaceGame) -> Seat {
        self.animation.as_ref().map_or(game.view().turn(), |animation| animation.seat)
    }

    /// Returns the snakes and ladders to draw. On a crowded board, those are the ones within reach
    /// of the `active` token.
    fn jumps_to_draw(&self, game: &impl RaceGame, marks: &Marks, active: &Piece) -> Vec<Jump> {
        let race = game.view();
        let mut jumps = if self.picture.is_crowded(race.board(), marks) {
            let from = self.animation.as_ref().map_or(active.square, |animation| animation.from);
            marks.within_reach(from, race.board().goal(), race.rules().finish)
        } else {
            marks.jumps().collect()
        };
        if let Some(jump) = active.ride.and_then(|ride| ride.jump())
            && !jumps.contains(&jump)
        {
            jumps.push(jump);
        }
        jumps
    }

    fn add_to_log(&mut self, entry: &str) {
        self.log.drain(..self.log.len().saturating_sub(LOG_LENGTH));
        self.log.push(entry.to_owned());
    }

    /// Paints the legend on the bottom edge of the board's `frame`, if it fits.
    fn paint_legend(&self, canvas: &mut Canvas, frame: Area, lang: Lang) {
        let default = lang.pick("$ serpiente   # escalera", "$ snake   # ladder");
        let legend = format!(" {} ", self.custom_legend.as_deref().unwrap_or(default));
        if columns(&legend) + 4 <= frame.cols {
            canvas.put(frame.bottom() - 1, frame.left + 2, &legend, QUIET);
        }
    }
}

impl<G: RaceGame> GameScreen<G> for SnakesScreen {
    fn needs(&self) -> Size {
        Size::new(18, 60)
    }

    fn begin(&mut self, game: &G, scene: &Scene) {
        let race = game.view();
        self.picture = BoardPicture::default();
        self.focus = None;
        self.face = None;
        self.animation = None;
        self.confetti = 0;
        self.drawn = None;
        self.question = QuestionBox::default();
        self.chances.mark_outdated();
        self.explanation = race.board().custom.variant_rules.map(|variant| (variant.explanation)());
        self.custom_legend = custom_legend(&drawn_board(race), scene);
        self.log = vec![scene.lang.rules_in_force(race.rules())];
        if let Some(legend) = &self.custom_legend {
            self.log.push(legend.clone());
        }
    }

    fn help(&self, lang: Lang) -> String {
        let mut aim = match &self.explanation {
            Some(rules) => rules.text(lang),
            None => lang.aim_of_snakes(),
        };
        if let Some(legend) = &self.custom_legend {
            aim += &format!("\n{legend}.");
        }
        lang.screen_help_snakes(&aim)
    }

    fn keys(&self, game: &G, lang: Lang) -> Vec<Key> {
        match game.status() {
            Status::Turn(_) if game.view().question().is_some() => {
                vec![
                    Key::new("↑↓", lang.key_selects_answer()),
                    Key::new("Enter", lang.key_answers()),
                ]
            }
            Status::Turn(_) if game.view().die_is_real() => {
                vec![Key::new("1 2 3 4 5 6", lang.key_reports())]
            }
            Status::Turn(_) => vec![Key::new(lang.space_key(), lang.key_rolls())],
            _ => Vec::new(),
        }
    }

    fn figures(&self, game: &G, scene: &Scene) -> String {
        scene.lang.goal_legend(game.view().board().goal())
    }

    fn paint(&mut self, game: &G, scene: &Scene, canvas: &mut Canvas, area: Area) -> Option<Key> {
        // A screen that wraps this one may never call `next_frame`. The result is then shown at once.
        if self.animation.as_ref().is_some_and(|animation| animation.current.is_none()) {
            while GameScreen::<G>::next_frame(self).is_some() {}
        }
        let board = game.view().board();
        let mut pieces = self.pieces(game, scene);
        let seat = self.active_seat(game);
        let is_animating = self.animation.is_some();
        let active = pieces.get(seat)?;
        let token = match active.ride {
            Some(ride) => ride.position(board),
            None => position_of(active.square, board),
        };
        let focus = if is_animating { token } else { *self.focus.get_or_insert(token) };

        let room = Size::new(area.rows, area.cols - MIN_PANEL_COLS - 2);
        let size = self.picture.fit(board, focus, room);
        let both =
            area.centred(Size::new(size.rows.max(PANEL_ROWS), size.cols + 1 + MAX_PANEL_COLS));
        let (left, right) = both.split_left(size.cols);
        // The panel has an empty column on each side.
        let (right, _) = right.split_left(right.cols - 1);
        let (_, panel) = right.split_left(1);

        self.chances.update(if is_animating { None } else { Some(game.view()) });
        let question = if is_animating { Vec::new() } else { question_lines(game.view(), scene) };
        let (panel, question_area) = QuestionBox::lay_out(&question, panel, area);
        self.paint_panel(game, scene, canvas, panel, &pieces);

        let drawn = match self.drawn.take() {
            Some(drawn) if is_animating => drawn,
            _ => drawn_board(game.view()),
        };
        let marks = Marks::of(&drawn);
        let jumps = self.jumps_to_draw(game, &marks, active);
        // The active token goes first, so that it is visible even on a crowded square.
        pieces.rotate_left(seat);
        let frame = left.centred(size);
        self.picture.paint(canvas, frame, board, &marks, &jumps, &pieces);
        self.custom_legend = custom_legend(&drawn, scene);
        self.drawn = Some(drawn);
        self.paint_legend(canvas, frame, scene.lang);
        if self.confetti > 0 && !is_animating {
            let inside = frame.centred(Size::new(frame.rows - 2, frame.cols - 2));
            animation::paint_confetti(canvas, inside, self.confetti);
        }
        self.question.paint(canvas, question_area, &question);
        None
    }

    fn react(&mut self, game: &G, input: Input) -> Option<Request<Action>> {
        if let (Input::Move(down, right), Some(focus)) = (input, &mut self.focus) {
            *focus = moved(*focus, down, right, game.view().board().size());
        }
        if !matches!(game.status(), Status::Turn(_)) {
            return None;
        }
        if let Some(question) = game.view().question() {
            let index = self.question.choose(question, input)?;
            return Some(Request::Act(Action::Answer(index)));
        }
        let action = match input {
            Input::Confirm | Input::Click(_) => Action::Roll,
            Input::Key(digit @ '1'..='6') if game.view().die_is_real() => {
                Action::Report(Face::new(digit as u8 - b'0')?)
            }
            _ => return None,
        };
        Some(Request::Act(action))
    }

    fn observe(&mut self, game: &G, outcome: &Outcome<G::Event>, scene: &Scene) {
        self.focus = None;
        self.question = QuestionBox::default();
        self.chances.mark_outdated();
        match outcome {
            Outcome::Moved(events) => {
                let mut narration: Vec<_> =
                    events.iter().map(|event| G::narrate(event, scene)).collect();
                if !matches!(game.status(), Status::Turn(_)) {
                    narration.push(game.conclude(scene));
                }
                if matches!(game.status(), Status::Won(_)) {
                    self.confetti = CONFETTI_FRAMES;
                }
                let board = self.drawn.as_ref().unwrap_or(game.view().board());
                self.animation = events
                    .first()
                    .map(|event| Animation::new(&event.clone().into(), board, narration));
            }
            Outcome::Undone(moves) => {
                self.face = None;
                self.add_to_log(&scene.lang.undone(*moves));
            }
            Outcome::Advised(advice) => self.add_to_log(&game.advise(*advice, scene)),
        }
    }

    fn refuse(&mut self, why: &Rejection<Refusal>, lang: Lang) {
        let message = why.text(lang);
        if self.log.last() != Some(&message) {
            self.add_to_log(&message);
        }
    }

    fn announce(&mut self, news: &str) {
        self.add_to_log(news);
    }

    fn needs_a_person(&self, game: &G) -> bool {
        // The computer answers a question without any die.
        game.view().die_is_real() && game.view().question().is_none()
    }

    fn is_still_working(&self) -> bool {
        self.chances.is_working()
    }

    fn next_frame(&mut self) -> Option<Duration> {
        if let Some(mut animation) = self.animation.take() {
            if let Some(frame) = animation.advance() {
                self.face = frame.face.or(self.face);
                self.animation = Some(animation);
                return Some(frame.duration);
            }
            for entry in &animation.narration {
                self.add_to_log(entry);
            }
        }
        self.confetti = self.confetti.saturating_sub(1);
        if self.confetti > 0 { Some(CONFETTI_FRAME) } else { None }
    }
}

/// Returns a legend of all the symbols on `board`, if the board has custom cells.
fn custom_legend(board: &SnakesBoard, scene: &Scene) -> Option<String> {
    let has_custom_cells = !named_squares(board).is_empty();
    if !has_custom_cells {
        return None;
    }
    // A no-break space keeps each symbol on the same line as its name.
    let entries = symbol_entries(board, scene);
    let entries: Vec<_> = entries.iter().map(|entry| entry.replacen(' ', "\u{A0}", 1)).collect();
    Some(entries.join(", "))
}

messages! {
    key_rolls() { es: "tirar", en: "roll", }
    key_reports() { es: "lo que salió", en: "what the die shows", }
    key_selects_answer() { es: "elegir", en: "select", }
    key_answers() { es: "responder", en: "answer", }
    is_rolling(name: &str) { es: "Tira {name}…", en: "{name} rolls…", }
    aim_of_snakes() {
        es: "Gana la primera ficha que llega a la meta (★). Una serpiente ($) baja de la cabeza a la cola (↓), y una escalera (#) sube (↑). Si no caben todas, se dibujan las que puede alcanzar quien tira.",
        en: "The first token to reach the goal (★) wins. A snake ($) goes down from head to tail (↓), and a ladder (#) goes up (↑). If they do not all fit, those within reach of the next roll are drawn.",
    }
    screen_help_snakes(aim: &str) {
        es: "{aim}\n\
             Cada barra es la probabilidad de que ese jugador gane desde aquí. × señala una ficha bloqueada, y + que hay más fichas en la casilla.\n\n\
             - Espacio, Enter o clic: tira el dado.\n\
             - 1 a 6: con un dado de verdad, dice lo que salió.\n\
             - Cualquier tecla: se salta la animación.\n\
             - Flechas: recorren un tablero que no cabe entero.",
        en: "{aim}\n\
             Each bar is that player's chance of winning from here. × marks a locked token, and + a square with more tokens than fit.\n\n\
             - Space, Enter or click: rolls the die.\n\
             - 1 to 6: with a real die, tells what it shows.\n\
             - Any key: skips the animation.\n\
             - Arrows: look around a board that does not fit.",
    }
}
