//! What the solver has to say during a game, and after a loss.

use super::draw::{draw_marked, symbol};
use super::heat::draw_odds;
use super::highlights::Remark;
use super::hint::hint_in_steps;
use super::nudge::where_to_look;
use crate::analysis::mines::{Hint, Odds};
use crate::engine::{Advice, Game};
use crate::mines::{Minesweeper, Start};
use crate::shell::term::Scene;
use crate::shell::text::Localized;

/// Whether the next opening is the first, and the rules keep the mines away from it.
pub(crate) fn is_protected(game: &Minesweeper) -> bool {
    game.pending_start().is_some_and(|start| start != Start::Any)
}

pub(crate) fn advise(game: &Minesweeper, advice: Advice, scene: &Scene) -> String {
    let (field, lang) = (game.view(), scene.lang);
    let answer = match advice {
        Advice::Hint => Hint::in_game(game).map(|hint| give_hint(game, &hint, scene)),
        Advice::MustGuess => Hint::in_game(game).map(|hint| lang.whether_to_guess(&hint)),
        Advice::Odds if is_protected(game) => Ok(lang.first_opening_is_safe()),
        Advice::Odds => Odds::of(field).map(|odds| format!("\n{}", draw_odds(field, &odds, scene))),
    };
    answer.unwrap_or_else(|impossible| lang.sentence(&impossible.text(lang)))
}

/// Where to look, or when asked again the answer, under the grid with its cells marked.
fn give_hint(game: &Minesweeper, hint: &Hint, scene: &Scene) -> String {
    let (field, lang) = (game.view(), scene.lang);
    let Remark { text, highlights } =
        match where_to_look(hint, field, lang).filter(|_| scene.may_nudge) {
            Some(nudge) => {
                Remark { text: format!("{} {}", nudge.text, lang.type_hint_again()), ..nudge }
            }
            None => Remark::joined(hint_in_steps(hint, lang)),
        };
    // Whoever watches the computer has just been shown the grid.
    if scene.is_watched || highlights.is_empty() {
        return text;
    }
    format!("\n{}{text}", draw_marked(field.size(), scene, |at| symbol(game, at), &highlights))
}
