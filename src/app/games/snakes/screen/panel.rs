//! The panel beside the board: the die, the players with their chances, and the narration.

use std::panic::resume_unwind;
use std::thread::{self, JoinHandle};

use anstyle::Style;

use super::SnakesScreen;
use super::board::Piece;
use crate::app::analysis::snakes::win_chances;
use crate::app::games::snakes::lines::{RaceGame, player_text};
use crate::app::screen::{Area, BOLD, Canvas, QUIET, Scene, ink, on};
use crate::app::text::{clipped, columns, lines_of, messages};
use crate::engine::{Face, Seat, Size, Status};
use crate::snakes::{Race, Square};

const DIE: Size = Size::new(5, 11);
const PERCENT_WIDTH: usize = 5;

impl SnakesScreen {
    pub(super) fn paint_panel(
        &self,
        game: &impl RaceGame,
        scene: &Scene,
        canvas: &mut Canvas,
        area: Area,
        pieces: &[Piece],
    ) {
        let (top, rest) = area.split_top(DIE.rows);
        let (die, beside) = top.split_left(DIE.cols);
        match (&self.animation, game.status()) {
            (None, Status::Won(seat)) => paint_cup(canvas, die, &pieces[seat]),
            _ => paint_die(canvas, die, self.face),
        }
        paint_caption(canvas, beside, &self.caption(game, scene));

        let heading = match self.chances.known() {
            Some([]) => scene.lang.pick("Sin probabilidades", "No odds here"),
            _ => scene.lang.pick("Probabilidad de ganar", "Chance of winning"),
        };
        canvas.put(rest.top, rest.left + 1, heading, QUIET);
        let (_, rest) = rest.split_top(1);
        let chances = self.chances.known().unwrap_or_default();
        let texts: Vec<_> =
            (0..pieces.len()).map(|seat| player_text(game.view(), seat, scene.lang)).collect();
        let turn = self.active_seat(game);
        let rest = paint_players(canvas, rest, scene, pieces, turn, chances, &texts);

        let (_, log) = rest.split_top(1);
        paint_log(canvas, log, &self.log);
    }

    /// Returns the text beside the die.
    fn caption(&self, game: &impl RaceGame, scene: &Scene) -> String {
        match (&self.animation, game.status()) {
            (Some(animation), _) if animation.is_answer => {
                scene.lang.turn_of(scene.name(animation.seat))
            }
            (Some(animation), _) => scene.lang.is_rolling(scene.name(animation.seat)),
            (None, Status::Turn(seat)) => scene.lang.turn_of(scene.name(seat)),
            (None, Status::Won(seat)) => scene.lang.wins(scene.name(seat)),
            (None, Status::Drawn) => scene.lang.game_drawn(),
            (None, _) => scene.lang.game_stalled(),
        }
    }
}

/// Paints the die. Before the first roll, it shows `?`.
fn paint_die(canvas: &mut Canvas, die: Area, face: Option<Face>) {
    let pips = face.map_or(0, Face::pips);
    let pip = |is_there: bool| if is_there { '●' } else { ' ' };
    let diagonal = pip(pips >= 2);
    let corner = pip(pips >= 4);
    let side = pip(pips == 6);
    let centre = if pips == 0 { '?' } else { pip(pips % 2 == 1) };
    canvas.frame(die, QUIET);
    let lines = [[diagonal, ' ', corner], [side, centre, side], [corner, ' ', diagonal]];
    for (row, [left, middle, right]) in (die.top + 1..).zip(lines) {
        canvas.put(row, die.left + 1, &format!(" {left}  {middle}  {right} "), on(231, ink(16)));
    }
}

/// Paints the `caption` that goes `beside` the die.
fn paint_caption(canvas: &mut Canvas, beside: Area, caption: &str) {
    let beside = beside.split_left(1).1;
    let lines = lines_of(caption, beside.cols);
    canvas.put_lines(beside.centred(Size::new(lines.len(), beside.cols)), &lines, BOLD);
}

/// Lists the players, or as many as fit around the one whose `turn` it is. Returns the part of
/// `area` that is left. `texts` has what a variant shows beside each player, in place of the bar.
fn paint_players(
    canvas: &mut Canvas,
    area: Area,
    scene: &Scene,
    pieces: &[Piece],
    turn: Seat,
    chances: &[f64],
    texts: &[Option<String>],
) -> Area {
    let room = (area.rows / 2).max(2);
    let lines_each = if pieces.len() * 2 <= room { 2 } else { 1 };
    let shown = if pieces.len() <= room { pieces.len() } else { room - 1 };
    // The list moves a whole page at a time.
    let first = (turn / shown * shown).min(pieces.len() - shown);
    let mut rest = area;
    for (seat, piece) in pieces.iter().enumerate().skip(first).take(shown) {
        let (entry, below) = rest.split_top(lines_each);
        rest = below;
        let (marker, style) = if seat == turn { ("►", BOLD) } else { (" ", Style::new()) };
        canvas.put(entry.top, entry.left, marker, style);
        canvas.put(entry.top, entry.left + 1, &format!(" {} ", piece.letter), piece.style);

        let entry = entry.split_left(5).1;
        let (name, mut bar) = match lines_each {
            1 => entry.split_left(entry.cols / 2),
            _ => entry.split_top(1),
        };
        let place = match (lines_each, piece.locked) {
            (1, false) => format!("{} ", piece.square),
            (1, true) => format!("×{} ", piece.square),
            (_, false) if piece.square.0 == 0 => scene.lang.off_the_board(),
            (_, false) => scene.lang.on_square(piece.square),
            (_, true) => scene.lang.locked_on(piece.square),
        };
        let name_width = name.cols.saturating_sub(columns(&place) + 1);
        canvas.put(name.top, name.left, &clipped(scene.name(seat), name_width), style);
        canvas.put(name.top, name.left + name_width + 1, &place, style);
        if let Some(text) = &texts[seat] {
            let percent_width = if chances.is_empty() { 0 } else { PERCENT_WIDTH };
            let (left, right) = bar.split_left(bar.cols.saturating_sub(percent_width));
            canvas.put(left.top, left.left, &clipped(text, left.cols), Style::new());
            bar = right;
        }
        if let Some(&chance) = chances.get(seat) {
            paint_bar(canvas, bar, chance, Style::new().fg_color(piece.style.get_fg_color()));
        }
    }
    if shown < pieces.len() {
        canvas.put(rest.top, rest.left + 2, &scene.lang.more_players(pieces.len() - shown), QUIET);
        rest = rest.split_top(1).1;
    }
    rest
}

/// Paints a chance as a bar and a percentage. Only a certain result is shown as 0% or 100%.
fn paint_bar(canvas: &mut Canvas, area: Area, chance: f64, style: Style) {
    let width = area.cols.saturating_sub(PERCENT_WIDTH);
    let filled = ((chance * width as f64).round() as usize).min(width);
    let col = canvas.put(area.top, area.left, &"▇".repeat(filled), style);
    let col = canvas.put(area.top, col, &"·".repeat(width - filled), QUIET);
    let percent = match (chance * 100.0).round() as u8 {
        0 if chance > 0.0 => "<1".to_owned(),
        100 if chance < 1.0 => ">99".to_owned(),
        percent => percent.to_string(),
    };
    canvas.put(area.top, col, &format!("{percent:>4}%"), Style::new());
}

/// Paints as many of the latest entries of `log` as fit whole. The newest is last, and stands out.
fn paint_log(canvas: &mut Canvas, mut area: Area, log: &[String]) {
    let mut entries = Vec::new();
    let mut room = area.rows;
    for entry in log.iter().rev() {
        if room == 0 {
            break;
        }
        let lines = lines_of(entry, area.cols - 1);
        let height = lines.len();
        if entries.is_empty() {
            // If the newest entry is too long, keep its end, which says where the token stopped.
            entries.push((lines[height.saturating_sub(room)..].to_vec(), Style::new()));
        } else if height <= room {
            entries.push((lines, QUIET));
        }
        room = room.saturating_sub(height);
    }
    for (lines, style) in entries.iter().rev() {
        canvas.put(area.top, area.left, "›", *style);
        canvas.put_lines(area.split_left(1).1, lines, *style);
        area = area.split_top(lines.len()).1;
    }
}

messages! {
    off_the_board() { es: "por entrar", en: "not in yet", }
    on_square(square: Square) { es: "en {square}", en: "on {square}", }
    locked_on(square: Square) { es: "bloqueada en {square}", en: "locked on {square}", }
    more_players(players: usize) { es: "y {players} más", en: "and {players} more", }
}

/// Up to this many tokens times squares, nobody notices the time that the chances take.
const SMALL_GAME: usize = 5000;

const CUP: [&str; 5] = [
    "▄▀███████▀▄", //
    "▀▄███████▄▀",
    "  ▀█████▀  ",
    "    ▐█▌    ",
    "  ▄█████▄  ",
];
const GOLD: u8 = 178;

/// Paints a cup with the `winner`'s token on it.
fn paint_cup(canvas: &mut Canvas, area: Area, winner: &Piece) {
    canvas.put_lines(area, &CUP.map(String::from), ink(GOLD));
    canvas.put(area.top + 1, area.left + 4, &format!(" {} ", winner.letter), winner.style);
}

/// Each player's chance of winning. In a large game a thread calculates them, so that the keys still
/// respond at once.
///
/// The chances are calculated only for a position that is shown, so a skipped turn costs nothing.
#[derive(Default)]
pub(super) struct Chances {
    /// Empty if the analysis cannot handle the board. The game then continues without bars.
    known: Option<Vec<f64>>,
    is_current: bool,
    /// In a large game, the thread that is calculating the chances.
    worker: Option<JoinHandle<Vec<f64>>>,
}

impl Chances {
    /// Returns the latest chances, which may be one move behind.
    pub(super) fn known(&self) -> Option<&[f64]> {
        self.known.as_deref()
    }

    pub(super) fn is_working(&self) -> bool {
        self.worker.is_some()
    }

    pub(super) fn mark_outdated(&mut self) {
        self.is_current = false;
    }

    /// Collects the thread's result if it is ready, and starts on `shown` if that position is new.
    /// `shown` is `None` during an animation.
    pub(super) fn update(&mut self, shown: Option<&Race>) {
        if let Some(worker) = self.worker.take_if(|worker| worker.is_finished()) {
            self.known = Some(worker.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
        let Some(race) = shown else { return };
        if self.is_current || self.is_working() {
            return;
        }
        let is_small = race.tokens().len() * usize::from(race.board().goal().0) <= SMALL_GAME;
        let race = race.clone();
        let calculate = move || win_chances(&race).unwrap_or_default();
        if is_small {
            self.known = Some(calculate());
        } else {
            self.worker = thread::Builder::new().spawn(calculate).ok();
        }
        self.is_current = true;
    }
}
