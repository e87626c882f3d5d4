//! Creating a board, by hand or at random.

use super::lines::describe_board;
use crate::app::analysis::snakes::{BoardRequest, Design, DesignError, OddsError, SnakesOdds};
use crate::app::console::{App, Keyword};
use crate::app::files::{parse_size, read_squares};
use crate::app::screen::Activity;
use crate::app::text::{Lang, Localized, count, messages};
use crate::engine::Leave;
use crate::snakes::{BoardFaults, BoardPlan, Jump, JumpKind, Rules, SnakesBoard, Square};

/// Asks the user for a new board, which is made either at random or by hand.
///
/// The callback `keep` receives a hand-made board after each change, so that no key can lose it.
pub(crate) fn ask_for_board(
    app: &mut App,
    rules: Rules,
    keep: impl FnMut(&mut App, &SnakesBoard),
) -> Result<SnakesBoard, Leave> {
    let lang = app.lang();
    let methods = [lang.at_random(), lang.by_hand()];
    let is_random = app.console.menu(&lang.create_board_entry(), &methods, 0)? == 0;
    let request = app.console.ask(&lang.ask_squares(), "64", |typed| {
        parse_request(typed, rules).ok_or_else(|| lang.type_squares_or_size())
    })?;
    if is_random { at_random(app, request) } else { by_hand(app, request, keep) }
}

/// Parses a number of squares, such as `64`, or a size, such as `5x6`.
fn parse_request(typed: &str, rules: Rules) -> Option<BoardRequest> {
    let squares = typed.trim_end_matches('.').parse().ok();
    let size = parse_size(typed);
    if squares.is_none() && size.is_none() {
        return None;
    }
    BoardRequest::new(squares, size, rules).ok()
}

fn at_random(app: &mut App, mut request: BoardRequest) -> Result<SnakesBoard, Leave> {
    let lang = app.lang();
    loop {
        let room = request.room();
        request.snakes = app.console.ask_number(&lang.ask_snakes(), 0..=room, request.snakes)?;
        let room = room - request.snakes;
        request.ladders =
            app.console.ask_number(&lang.ask_ladders(), 0..=room, request.ladders.min(room))?;
        request.turns = app.console.ask(&lang.ask_turns(), "", |typed| {
            if typed.is_empty() { Ok(None) } else { parse_turns(typed, lang).map(Some) }
        })?;
        let activity = Activity::start(lang);
        let designed = request.design(app.next_seed());
        drop(activity);
        match designed {
            Ok(Design { board, is_crowded }) => {
                if is_crowded {
                    app.console.warn(&lang.crowded_board());
                }
                return Ok(board);
            }
            Err(error) => app.console.warn(&lang.sentence(&error.text(lang))),
        }
    }
}

/// Parses a mean number of turns, with either decimal mark.
pub(crate) fn parse_turns(typed: &str, lang: Lang) -> Result<f64, String> {
    // `1,000` is far likelier to mean a thousand than one, so it is rejected.
    let is_ambiguous = typed.split_once(',').is_some_and(|(_, decimals)| decimals.len() == 3);
    let number = if is_ambiguous { typed.to_owned() } else { typed.trim().replace(',', ".") };
    let turns = number.parse().ok().filter(|turns: &f64| turns.is_finite() && *turns > 0.0);
    turns.ok_or_else(|| lang.type_turns())
}

/// Returns a sentence about the mean length of a game on `board`. Fails if the board has a trap.
fn expected_length(board: &SnakesBoard, rules: Rules, lang: Lang) -> Result<String, String> {
    match SnakesOdds::of(board, rules) {
        Ok(odds) => Ok(lang.expected_length(odds.mean_turns())),
        Err(OddsError::Board(trap)) => Err(lang.sentence(&trap.text(lang))),
        Err(error) => Ok(lang.sentence(&error.text(lang))),
    }
}

/// Returns the help on typing a jump, with an example of that `kind`.
fn how_to_type(kind: JumpKind, lang: Lang) -> String {
    match kind {
        JumpKind::Snake => lang.how_to_type_jumps("31 3", "<4,1>,<7,2>"),
        JumpKind::Ladder => lang.how_to_type_jumps("8 39", "<7,7>,<3,6>"),
    }
}

fn by_hand(
    app: &mut App,
    request: BoardRequest,
    mut keep: impl FnMut(&mut App, &SnakesBoard),
) -> Result<SnakesBoard, Leave> {
    let lang = app.lang();
    let BoardRequest { squares, size, rules, .. } = request;
    let mut plan = BoardPlan { start: Square(1), goal: Square(squares), jumps: Vec::new() };
    let size = size.unwrap_or(SnakesBoard::default_size(plan.goal));
    // The request and every edit have been checked, so creating the board cannot fail.
    let mut board = SnakesBoard::on_grid(&plan, size).map_err(|_| Leave)?;
    show_progress(app, &board)?;
    app.console.say(&how_to_type(JumpKind::Snake, lang))?;
    if let Ok(length) = expected_length(&board, rules, lang) {
        app.console.say(&length)?;
    }
    for kind in [JumpKind::Snake, JumpKind::Ladder] {
        let question = if kind == JumpKind::Snake { lang.ask_snake() } else { lang.ask_ladder() };
        while let Some(edit) =
            app.console.ask(&question, "", |typed| parse_edit(&plan, kind, typed, rules, lang))?
        {
            plan = edit.plan;
            board = SnakesBoard::on_grid(&plan, size).map_err(|_| Leave)?;
            keep(app, &board);
            show_progress(app, &board)?;
            app.console.say(&edit.message)?;
        }
    }
    Ok(board)
}

fn show_progress(app: &mut App, board: &SnakesBoard) -> Result<(), Leave> {
    app.console.show(&format!("\n{}", describe_board(board, &app.console.scene())))
}

/// The plan after one change, and the message that confirms the change.
struct Edit {
    plan: BoardPlan,
    message: String,
}

/// Applies one typed line to a copy of `plan`, so that a wrong line loses nothing. Returns `None`
/// for an empty line, which ends the list.
fn parse_edit(
    plan: &BoardPlan,
    kind: JumpKind,
    typed: &str,
    rules: Rules,
    lang: Lang,
) -> Result<Option<Edit>, String> {
    if typed.is_empty() {
        return Ok(None);
    }
    let mut plan = plan.clone();
    let change = if Keyword::parse(typed) == Some(Keyword::Undo) {
        let jump = plan.jumps.pop().ok_or_else(|| lang.no_jump_to_remove())?;
        lang.jump_removed(&jump.text(lang))
    } else if let Some(&[from, to]) = read_squares(typed).as_deref() {
        let jump = Jump { kind, from, to };
        plan.jumps.push(jump);
        lang.jump_added(&jump.text(lang))
    } else {
        return Err(how_to_type(kind, lang));
    };
    let explain = |faults: BoardFaults| {
        faults.0.iter().map(|fault| lang.sentence(&fault.text(lang))).collect::<Vec<_>>().join("\n")
    };
    let board = SnakesBoard::new(&plan).map_err(explain)?;
    let message = format!("{change} {}", expected_length(&board, rules, lang)?);
    Ok(Some(Edit { plan, message }))
}

impl Localized for DesignError {
    fn text(&self, lang: Lang) -> String {
        match *self {
            Self::NoRoom(room) => lang.no_room_for_jumps(room),
            Self::OutOfReach { wanted, nearest } => lang.length_out_of_reach(&lang.figure(wanted), &lang.figure(nearest), wanted > nearest),
            Self::TooCrowdedToTune => lang
                .pick(
                    "para ajustar la duración, cada salto necesita dos casillas propias en filas distintas, \
                     y no se encontró sitio para tantos; pide menos saltos, más casillas o ninguna duración",
                    "to tune the length, each jump needs two squares of its own in different rows, \
                     and no room was found for so many; ask for fewer jumps, more squares or no length",
                )
                .to_owned(),
            Self::WrongGrid => lang
                .pick(
                    "un tablero tiene de 2 a 1024 casillas, y deben caber en sus filas por sus columnas, que tampoco pasan de 1024",
                    "a board has from 2 to 1024 squares, and they must fit in its rows times its columns, which come to 1024 at most",
                )
                .to_owned(),
            Self::AlwaysTrapped => lang
                .pick(
                    "con tantas serpientes no se encontró ningún tablero que se pueda terminar",
                    "with so many snakes, no board was found that can be finished",
                )
                .to_owned(),
        }
    }
}

messages! {
    at_random() { es: "Al azar", en: "At random", }
    by_hand() { es: "A mano", en: "By hand", }
    ask_squares() { es: "Número de casillas, o filas y columnas (como 5x6)", en: "Number of squares, or rows and columns (such as 5x6)", }
    type_squares_or_size() {
        es: "Escribe un número de casillas del 2 al 1024, o filas y columnas, como 5x6.",
        en: "Type a number of squares from 2 to 1024, or rows and columns, such as 5x6.",
    }
    ask_snakes() { es: "Número de serpientes", en: "Number of snakes", }
    ask_ladders() { es: "Número de escaleras", en: "Number of ladders", }
    ask_turns() {
        es: "Turnos que debe durar, de media (Enter: los que salgan)",
        en: "Turns it should last, on average (Enter: any number)",
    }
    type_turns() {
        es: "Escribe un número de turnos mayor que 0, como 25 o 12,5.",
        en: "Type a number of turns above 0, such as 25 or 12.5.",
    }
    how_to_type_jumps(numbers: &str, positions: &str) {
        es: "Escribe dos casillas: dónde empieza y dónde termina, como «{numbers}» o «{positions}». \
             «deshacer» quita la última, y Enter a solas termina la lista.",
        en: "Type two squares: where it begins and where it ends, such as '{numbers}' or '{positions}'. \
             'undo' removes the last one, and Enter alone ends the list.",
    }
    ask_snake() { es: "Serpiente (cabeza y cola)", en: "Snake (head and tail)", }
    ask_ladder() { es: "Escalera (inicio y final)", en: "Ladder (start and top)", }
    jump_added(jump: &str) { es: "Se añadió {jump}.", en: "Added {jump}.", }
    jump_removed(jump: &str) { es: "Se quitó {jump}.", en: "Removed {jump}.", }
    no_jump_to_remove() { es: "Todavía no hay nada que quitar.", en: "There is nothing to remove yet.", }
    no_room_for_jumps(room: usize) {
        es: "en ese tablero hay sitio para {} como máximo, entre serpientes y escaleras"
            [count(room, "salto", "saltos")],
        en: "that board has room for at most {}, snakes and ladders together"
            [count(room, "jump", "jumps")],
    }
    length_out_of_reach(wanted: &str, nearest: &str, longer: bool) {
        es: "no se encontró ningún tablero con una media de {wanted} turnos: la más cercana fue de \
             {nearest}; prueba con {}"
            [if longer { "más casillas o más serpientes" } else { "menos casillas o más escaleras" }],
        en: "no board was found with a mean of {wanted} turns: the nearest was {nearest}; try {}"
            [if longer { "more squares or more snakes" } else { "fewer squares or more ladders" }],
    }
}
