//! Creating a board, by hand or at random.

use crate::analysis::snakes::BoardRequest;
use crate::console::words::Command;
use crate::console::{App, Console};
use crate::engine::Leave;
use crate::files::read_squares;
use crate::snakes::{BoardFaults, BoardPlan, Jump, JumpKind, Rules, SnakesBoard, Square};
use crate::text::{Lang, Localized};

pub(super) fn ask(app: &mut App, rules: Rules) -> Result<SnakesBoard, Leave> {
    let lang = app.console.lang;
    let is_random =
        app.console.menu(&lang.create_board_entry(), &[lang.at_random(), lang.by_hand()], 0)? == 0;
    let squares = app.console.ask_number(&lang.ask_squares(), 2..=Square::MAX.0, 64)?;
    if is_random {
        at_random(app, squares, rules)
    } else {
        by_hand(&mut app.console, squares, rules)
    }
}

fn at_random(app: &mut App, squares: u16, rules: Rules) -> Result<SnakesBoard, Leave> {
    let lang = app.console.lang;
    let mut request = BoardRequest::new(squares, rules);
    loop {
        let room = request.room();
        request.snakes = app.console.ask_number(&lang.ask_snakes(), 0..=room, request.snakes)?;
        let room = room - request.snakes;
        request.ladders =
            app.console.ask_number(&lang.ask_ladders(), 0..=room, request.ladders.min(room))?;
        match request.design(app.next_seed()) {
            Ok(board) => return Ok(board),
            Err(error) => app.console.warn(&lang.sentence(&error.text(lang))),
        }
    }
}

fn by_hand(console: &mut Console, squares: u16, rules: Rules) -> Result<SnakesBoard, Leave> {
    let lang = console.lang;
    console.say(&lang.how_to_type_jumps())?;
    let mut plan = BoardPlan { start: Square(1), goal: Square(squares), jumps: Vec::new() };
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
    SnakesBoard::new(&plan).map_err(|_| Leave)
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
    } else if Command::parse(typed) == Some(Command::Undo) {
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
    rules.check(&board).map_err(|trap| explain(BoardFaults(vec![trap])))?;
    Ok(Some(Edit { plan, news }))
}
