//! The line view: the board and each roll as text.

use std::ops::Range;

use anstyle::Style;

use crate::app::files::special::{is_zigzag, named_squares, unusual_grid};
use crate::app::games::drawing::{Border, draw_board, drawable, flow, legend_entries};
use crate::app::screen::{BOLD, Scene, ink, on};
use crate::app::text::{Lang, Localized, messages, pad, wrap};
use crate::engine::{Board, Cell, Game, Matrix, Seat, Words};
use crate::snakes::{
    Action, CustomEvent, CustomHappening, CustomMove, CustomSnakes, Happening, JumpKind, Landing,
    Race, Refusal, Snakes, SnakesBoard, Square, Turn,
};

pub(super) use super::letters::token_letters;

/// The most tokens that fit beside a square's number. More go on the lines below.
const TOKENS_BESIDE: usize = 4;

/// Returns the style of a token: a white letter on its colour. The colours are given inverted, so
/// that the token still stands out where there is no colour.
pub(crate) fn token_style(seat: Seat) -> Style {
    const COLOURS: [u8; 6] = [26, 160, 93, 28, 162, 130];
    on(231, ink(COLOURS[seat % COLOURS.len()])).bold().invert()
}

fn cell_style(cell: &dyn Cell<Effect = Landing>) -> Style {
    match cell.activate() {
        Landing::Slide(_) => ink(131).bold(),
        Landing::Climb(_) => ink(29).bold(),
        _ if cell.symbol().is_whitespace() => Style::new(),
        _ => BOLD,
    }
}

/// Returns the square at each position of the grid, or `None` where the path does not go.
pub(crate) fn squares(board: &SnakesBoard) -> Matrix<Option<Square>> {
    let mut squares = Matrix::filled(board.size(), None);
    for (number, at) in (1..=board.goal().0).zip(board.path()) {
        squares[at] = Some(Square(number));
    }
    squares
}

/// Draws the board with the tokens on it, a legend, and where each player is.
pub(crate) fn draw_race(race: &Race, scene: &Scene) -> String {
    let board = &drawn_board(race);
    let tokens = race.tokens();
    let letters = token_letters(&scene.names);
    let piece = |seat: Seat| scene.paint(token_style(seat), letters.get(seat).unwrap_or(&'?'));
    let pieces_on = |square| {
        (0..tokens.len()).filter(|&seat| tokens[seat].square == square).map(piece).collect()
    };
    let places = tokens.iter().enumerate().map(|(seat, token)| {
        let mut place = scene.lang.token_place(token.square, token.locked);
        if race.must_skip_turn(seat) {
            place += &format!(", {}", scene.lang.token_is_held());
        }
        if let Some(text) = player_text(race, seat, scene.lang) {
            place += &format!(", {text}");
        }
        format!("{} = {} ({place})", piece(seat), scene.name(seat))
    });
    let grid = draw_grid(board, scene, pieces_on);
    let mut lines = vec![legend(board, scene)];
    lines.extend(changed_jumps(race.board(), board, scene));
    lines.push(flow(places, scene.width));
    if race.question().is_some() {
        lines.push(String::new());
        lines.push(wrap(&question_lines(race, scene).join("\n"), scene.width));
    }
    grid + &lines.join("\n")
}

/// Returns the board of `race`, with the cells that its variant wants to draw at this moment.
pub(super) fn drawn_board(race: &Race) -> SnakesBoard {
    let mut board = race.board().clone();
    let Some(variant) = board.custom.variant_rules else { return board };
    let squares = board.start()..=board.goal();
    for square in (1..=board.goal().0).map(Square) {
        let Some(cell) = (variant.drawn_cell)(race, square) else { continue };
        let leads_outside = match cell.shown_effect() {
            Landing::Slide(to) | Landing::Climb(to) => !squares.contains(&to),
            _ => false,
        };
        if !leads_outside {
            // A cell on the start or on the final square is refused, and so it is not drawn.
            let _ = board.add_custom_square(square, cell);
        }
    }
    board
}

/// Returns `board` as it is drawn when a game starts.
pub(super) fn drawn_at_start(board: &SnakesBoard) -> SnakesBoard {
    drawn_board(&Race::with_token_on(board, board.start()))
}

/// Returns the text that a variant shows beside the player in `seat`.
pub(super) fn player_text(race: &Race, seat: Seat, lang: Lang) -> Option<String> {
    let text = (race.board().custom.variant_rules?.player_text)(race, seat).text(lang);
    if text.is_empty() { None } else { Some(text) }
}

/// Lists the jumps that a variant draws at this moment and that are not on its `original` board.
/// The grid shows only where a jump begins. Returns `None` if there are no such jumps.
fn changed_jumps(original: &SnakesBoard, drawn: &SnakesBoard, scene: &Scene) -> Option<String> {
    let mut jumps = Vec::new();
    for square in (1..=drawn.goal().0).map(Square) {
        if let Landing::Slide(to) | Landing::Climb(to) = drawn.landing(square)
            && drawn.landing(square) != original.landing(square)
        {
            jumps.push(format!("{square}→{to}"));
        }
    }
    if jumps.is_empty() {
        return None;
    }
    Some(wrap(&scene.lang.jumps_now(&jumps.join(", ")), scene.width))
}

/// Draws the board without tokens, and lists its jumps.
pub(crate) fn describe_board(board: &SnakesBoard, scene: &Scene) -> String {
    let grid = draw_grid(board, scene, |_| Vec::new());
    format!("{grid}{}\n{}", legend(board, scene), wrap(&list_jumps(board, scene), scene.width))
}

/// Describes the board in sentences: its ends, its jumps, its shape and its custom cells.
pub(crate) fn list_jumps(board: &SnakesBoard, scene: &Scene) -> String {
    let lang = scene.lang;
    let plan = board.plan();
    let custom: Vec<_> =
        named_squares(board).iter().map(|(square, _)| square.to_string()).collect();

    let mut sentences = vec![lang.board_ends(plan.start, plan.goal)];
    for kind in [JumpKind::Snake, JumpKind::Ladder] {
        let heading = match kind {
            JumpKind::Snake => lang.pick("Serpientes", "Snakes"),
            JumpKind::Ladder => lang.pick("Escaleras", "Ladders"),
        };
        let jumps = plan.jumps.iter().filter(|jump| jump.kind == kind);
        let jumps: Vec<_> = jumps.map(|jump| format!("{}→{}", jump.from, jump.to)).collect();
        if !jumps.is_empty() {
            sentences.push(format!("{heading}: {}.", jumps.join(", ")));
        } else if custom.is_empty() {
            // With custom cells, "none" could be false: one of them may act as a snake or a ladder.
            sentences.push(format!("{heading}: {}.", lang.pick("ninguna", "none")));
        }
    }
    if let Some(size) = unusual_grid(board) {
        sentences.push(if is_zigzag(board) { lang.grid_is(size) } else { lang.own_path() });
    }
    if !custom.is_empty() {
        sentences.push(lang.special_squares(&custom.join(", ")));
    }
    sentences.join("\n")
}

/// Returns a legend entry for each symbol on the board, including those of custom cells.
pub(crate) fn symbol_entries(board: &SnakesBoard, scene: &Scene) -> Vec<String> {
    let squares = squares(board);
    legend_entries(board, scene, |at, cell| {
        let legend = board.custom_square(squares[at]?).and_then(|custom| custom.legend());
        let name = match legend {
            Some(legend) => legend.text(scene.lang),
            None => scene.lang.cell_name(cell)?,
        };
        Some((cell_style(cell), name))
    })
}

pub(crate) fn legend(board: &SnakesBoard, scene: &Scene) -> String {
    let mut entries = symbol_entries(board, scene);
    entries.push(scene.lang.goal_legend(board.goal()));
    flow(entries.into_iter(), scene.width)
}

/// Draws the grid. The callback `pieces_on` returns the pieces on a square, each one column wide.
pub(crate) fn draw_grid(
    board: &SnakesBoard,
    scene: &Scene,
    pieces_on: impl Fn(Square) -> Vec<String>,
) -> String {
    let boxes = SquareBoxes::new(board, scene);
    let squares = squares(board);
    draw_board(board, &boxes, |at, cell| match squares[at] {
        Some(square) => boxes.square_lines(square, cell, pieces_on(square)),
        None => Vec::new(),
    })
}

/// Returns how many pieces fit beside a square's number.
pub(crate) fn room_for_pieces(board: &SnakesBoard, scene: &Scene) -> usize {
    let boxes = SquareBoxes::new(board, scene);
    boxes.cell_width - boxes.label_width
}

/// Returns the width that is left for the squares, without the grid's right border.
fn inner_width(scene: &Scene) -> usize {
    scene.width.unwrap_or(usize::MAX) - 1
}

/// The boxes around the squares.
struct SquareBoxes<'a> {
    scene: &'a Scene,
    label_width: usize,
    cell_width: usize,
}

impl<'a> SquareBoxes<'a> {
    fn new(board: &SnakesBoard, scene: &'a Scene) -> Self {
        let label_width = board.goal().to_string().len() + 1;
        let room = (inner_width(scene) / board.size().cols).saturating_sub(1);
        let cell_width = room.clamp(label_width, label_width + 1 + TOKENS_BESIDE);
        Self { scene, label_width, cell_width }
    }

    /// Returns the lines of one square: its number and symbol, and more lines if its pieces need them.
    fn square_lines(
        &self,
        square: Square,
        cell: &dyn Cell<Effect = Landing>,
        pieces: Vec<String>,
    ) -> Vec<String> {
        let symbol = drawable(cell.symbol());
        let digits = self.label_width - 1;
        let label = self.scene.paint(cell_style(cell), format!("{square:>digits$}{symbol}"));

        let room = self.cell_width - self.label_width;
        let (beside, below) = pieces.split_at(pieces.len().min(room));
        let gap = if beside.len() < room { " " } else { "" };
        let mut lines = vec![format!("{label}{gap}{}", beside.concat())];
        lines.extend(below.chunks(self.cell_width).map(|pieces| pieces.concat()));
        lines
    }

    fn horizontal_line(&self, cols: &Range<usize>, [left, middle, right]: [&str; 3]) -> String {
        format!("{left}{}{right}\n", vec!["─".repeat(self.cell_width); cols.len()].join(middle))
    }
}

impl Border for SquareBoxes<'_> {
    fn fitting(&self) -> usize {
        inner_width(self.scene) / (self.cell_width + 1)
    }

    fn above(&self, cols: &Range<usize>) -> String {
        self.horizontal_line(cols, ["┌", "┬", "┐"])
    }

    fn line<'a>(&self, _: usize, cells: impl Iterator<Item = &'a str>) -> String {
        cells.map(|cell| format!("│{}", pad(cell, self.cell_width))).collect::<String>() + "│\n"
    }

    fn below(&self, cols: &Range<usize>) -> String {
        self.horizontal_line(cols, ["└", "┴", "┘"])
    }
}

messages! {
    jumps_now(jumps: &str) { es: "Ahora mismo: {jumps}.", en: "Right now: {jumps}.", }
}

/// What [`Snakes`] and [`CustomSnakes`] have in common. The views show both with the same code.
pub(super) trait RaceGame:
    Game<View = Race, Action = Action, Refusal = Refusal, Event: Clone + Into<CustomEvent>>
{
}

impl RaceGame for Snakes {}
impl RaceGame for CustomSnakes {}

/// Returns the sentences that tell what happened in one move.
pub(crate) fn narrate(event: &CustomEvent, scene: &Scene) -> String {
    let mut sentences = Vec::new();
    if let Some(CustomMove::Roll(face)) = event.mv {
        sentences.push(scene.lang.rolls(scene.name(event.seat), face));
    }
    for happening in &event.rolled.happenings {
        sentences.push(describe(happening, event, scene));
    }
    let last = event.rolled.happenings.last();
    let awaits_answer = matches!(last, Some(Happening::Custom(CustomHappening::Asked(_))));
    if event.rolled.rolls_again && !awaits_answer {
        sentences.push(scene.lang.rolls_again());
    }
    sentences.join(" ")
}

/// Returns the sentence for one of the happenings of `event`.
fn describe(happening: &Happening, event: &CustomEvent, scene: &Scene) -> String {
    let lang = scene.lang;
    match *happening {
        Happening::Walked(to) if event.from == Square(0) => lang.enters(to),
        Happening::Walked(to) => lang.walks(event.from, to),
        Happening::Bounced(to) => lang.bounces(to),
        Happening::Overshot(needed) => lang.overshoots(needed, event.from),
        Happening::Slid(to) => lang.slides(to),
        Happening::Climbed(to) => lang.climbs(to),
        Happening::Locked => lang.is_locked(event.rolled.token.square),
        Happening::StayedLocked => lang.stays_locked(),
        Happening::Unlocked => lang.is_unlocked(),
        Happening::Custom(ref custom) => describe_custom(custom, event, scene),
    }
}

pub(super) fn describe_custom(
    happening: &CustomHappening,
    event: &CustomEvent,
    scene: &Scene,
) -> String {
    let lang = scene.lang;
    let name = scene.name(event.seat);
    match *happening {
        // Once another player has been named, "Goes to square 7" would seem to be about them.
        CustomHappening::Moved(_, to) if !names_another_player(event) => lang.goes_to(to),
        CustomHappening::Moved(seat, to) => lang.other_goes_to(scene.name(seat), to),
        CustomHappening::Held(seat, 0) => lang.is_freed(scene.name(seat)),
        CustomHappening::Held(seat, Turn::FOREVER) => lang.is_held(scene.name(seat)),
        CustomHappening::Held(seat, turns) => lang.will_lose_turns(scene.name(seat), turns),
        CustomHappening::LostTurn => lang.loses_this_turn(name),
        CustomHappening::Said(ref words) | CustomHappening::Asked(ref words) => {
            with_names(words, event.seat, scene)
        }
        CustomHappening::Answered(ref answer) => {
            lang.answers(name, &with_names(answer, event.seat, scene))
        }
        CustomHappening::Endless => lang.chain_never_ends(),
        CustomHappening::BadQuestion => lang.bad_question(),
    }
}

fn names_another_player(event: &CustomEvent) -> bool {
    event.rolled.happenings.iter().any(|happening| match *happening {
        Happening::Custom(CustomHappening::Moved(seat, _) | CustomHappening::Held(seat, _)) => {
            seat != event.seat
        }
        _ => false,
    })
}

/// Returns `words` with names in place of the placeholders: `{player}` stands for the player in
/// `seat`, and `{player:2}` for the player in seat 2. A name is never searched for placeholders.
pub(super) fn with_names(words: &Words, seat: Seat, scene: &Scene) -> String {
    let text = words.text(scene.lang);
    let mut result = String::new();
    for piece in text.split_inclusive('}') {
        let (before, placeholder) = piece.rsplit_once("{player").unwrap_or((piece, ""));
        let named_seat = match placeholder.strip_suffix('}') {
            Some("") => Some(seat),
            Some(number) => number.strip_prefix(':').and_then(|number| number.parse().ok()),
            None => None,
        };
        match named_seat {
            Some(seat) => result += &format!("{before}{}", scene.name(seat)),
            None => result += piece,
        }
    }
    result
}

/// Returns a line for the current question, and a numbered line for each answer. The list is empty
/// if there is no question.
pub(super) fn question_lines(race: &Race, scene: &Scene) -> Vec<String> {
    let Some(question) = race.question() else { return Vec::new() };
    let mut lines = vec![with_names(&question.text, race.turn(), scene)];
    for (index, answer) in question.answers.iter().enumerate() {
        lines.push(format!("{}. {}", index + 1, with_names(answer, race.turn(), scene)));
    }
    lines
}
