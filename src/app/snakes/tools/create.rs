//! Creating a board, by hand or at random.

use crate::analysis::snakes::{BoardRequest, Design, OddsError, SnakesOdds};
use crate::engine::Leave;
use crate::files::{parse_size, read_squares};
use crate::shell::console::App;
use crate::shell::term::{Console, Keyword};
use crate::shell::text::{Lang, Localized};
use crate::snakes::{BoardFaults, BoardPlan, Jump, JumpKind, Rules, SnakesBoard, Square};

pub(crate) fn ask_for_board(app: &mut App, rules: Rules) -> Result<SnakesBoard, Leave> {
    let lang = app.lang();
    let is_random =
        app.console.menu(&lang.create_board_entry(), &[lang.at_random(), lang.by_hand()], 0)? == 0;
    let request = app.console.ask(&lang.ask_squares(), "64", |typed| {
        let (squares, size) = (typed.trim_end_matches('.').parse().ok(), parse_size(typed));
        let request = BoardRequest::new(squares, size, rules).ok();
        request
            .filter(|_| squares.is_some() || size.is_some())
            .ok_or_else(|| lang.type_squares_or_size())
    })?;
    if is_random { at_random(app, request) } else { by_hand(&mut app.console, request) }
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
            (!typed.is_empty()).then(|| parse_turns(typed, lang)).transpose()
        })?;
        match request.design(app.next_seed()) {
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

/// A mean length as somebody types it, with either decimal mark.
pub(crate) fn parse_turns(typed: &str, lang: Lang) -> Result<f64, String> {
    // `1,000` is far likelier to mean a thousand than one, so it is refused and not misread.
    let is_ambiguous = typed.split_once(',').is_some_and(|(_, decimals)| decimals.len() == 3);
    let number = if is_ambiguous { typed.to_owned() } else { typed.trim().replace(',', ".") };
    let turns = number.parse().ok().filter(|turns: &f64| turns.is_finite() && *turns > 0.0);
    turns.ok_or_else(|| lang.type_turns())
}

/// The mean length of a game on `board`, in a sentence.
fn expected_length(board: &SnakesBoard, rules: Rules, lang: Lang) -> Result<String, String> {
    match SnakesOdds::of(board, rules) {
        Ok(odds) => Ok(lang.expected_length(odds.mean_turns())),
        Err(OddsError::Board(trap)) => Err(lang.sentence(&trap.text(lang))),
        Err(error) => Ok(lang.sentence(&error.text(lang))),
    }
}

fn by_hand(console: &mut Console, request: BoardRequest) -> Result<SnakesBoard, Leave> {
    let (lang, BoardRequest { squares, size, rules, .. }) = (console.lang, request);
    console.say(&lang.how_to_type_jumps())?;
    let mut plan = BoardPlan { start: Square(1), goal: Square(squares), jumps: Vec::new() };
    if let Ok(Ok(length)) = SnakesBoard::new(&plan).map(|bare| expected_length(&bare, rules, lang))
    {
        console.say(&length)?;
    }
    for kind in [JumpKind::Snake, JumpKind::Ladder] {
        let question = if kind == JumpKind::Snake { lang.ask_snake() } else { lang.ask_ladder() };
        while let Some(edit) =
            console.ask(&question, "", |typed| edit(&plan, kind, typed, rules, lang))?
        {
            plan = edit.plan;
            console.say(&edit.news)?;
        }
    }
    // Every edit was checked as it was made, so this cannot fail.
    SnakesBoard::on_grid(&plan, size.unwrap_or(SnakesBoard::usual_size(plan.goal)))
        .map_err(|_| Leave)
}

struct Edit {
    plan: BoardPlan,
    news: String,
}

/// The plan after one typed line, or `None` after an empty one. The old plan is never touched, so
/// a wrong entry loses nothing.
fn edit(
    plan: &BoardPlan,
    kind: JumpKind,
    typed: &str,
    rules: Rules,
    lang: Lang,
) -> Result<Option<Edit>, String> {
    let mut plan = plan.clone();
    let news = if typed.is_empty() {
        return Ok(None);
    } else if Keyword::parse(typed) == Some(Keyword::Undo) {
        lang.jump_removed(&plan.jumps.pop().ok_or_else(|| lang.no_jump_to_remove())?.text(lang))
    } else if let Some(&[from, to]) = read_squares(typed).as_deref() {
        let jump = Jump { kind, from, to };
        plan.jumps.push(jump);
        lang.jump_added(&jump.text(lang))
    } else {
        return Err(lang.how_to_type_jumps());
    };
    let explain = |faults: BoardFaults| {
        faults.0.iter().map(|fault| lang.sentence(&fault.text(lang))).collect::<Vec<_>>().join("\n")
    };
    let board = SnakesBoard::new(&plan).map_err(explain)?;
    let news = format!("{news} {}", expected_length(&board, rules, lang)?);
    Ok(Some(Edit { plan, news }))
}
