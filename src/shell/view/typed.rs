//! What a line typed during a game asks for, whether a person or a program typed it.

use super::game::ConsoleGame;
use crate::engine::{Advice, Leave, Request};
use crate::shell::term::Keyword;
use crate::shell::text::Lang;

/// A typed line, understood. All but requests and moves are answered on the spot, and change nothing.
pub(super) enum Typed<Action> {
    Request(Request<Action>),
    Moves(Vec<Action>),
    /// Advice that gives no edge, and so is no step of the game.
    FreeAdvice(Advice),
    Help(String),
    Rules(String),
    /// What was expected instead.
    Mistake(String),
}

pub(super) fn understand<G: ConsoleGame>(
    game: &G,
    line: &str,
    lang: Lang,
) -> Result<Typed<G::Action>, Leave> {
    Ok(match Keyword::parse(line) {
        Some(Keyword::Quit) => return Err(Leave),
        Some(Keyword::Undo) => Typed::Request(Request::Undo),
        Some(Keyword::Advice(advice)) if G::ADVICE_IS_HELP => {
            Typed::Request(Request::Advice(advice))
        }
        Some(Keyword::Advice(advice)) => Typed::FreeAdvice(advice),
        Some(Keyword::Help) => Typed::Help(lang.help_in_game(&game.help_now(lang))),
        Some(Keyword::Rules) => Typed::Rules(G::rules(lang)),
        None => match game.read_several(line.trim(), lang) {
            Ok(actions) => Typed::Moves(actions),
            Err(complaint) => Typed::Mistake(complaint),
        },
    })
}
