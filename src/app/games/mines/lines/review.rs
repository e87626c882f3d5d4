//! The review of one opening, as text with highlights.

use super::draw::{draw_marked, tile_symbol};
use super::highlights::{Highlights, Remark, Role};
use super::hint::{mine_in_steps, safe_in_steps};
use crate::app::analysis::mines::hint::proof::{Argument, Proof};
use crate::app::analysis::mines::hint::{Finding, Guess};
use crate::app::analysis::mines::{Review, Verdict};
use crate::app::screen::Scene;
use crate::app::text::{Lang, messages, wrap};
use crate::engine::{Game, Position};
use crate::mines::{Event, Minesweeper, Move};

/// Draws `game` with highlights, and explains under it what is wrong with opening `at`.
pub(crate) fn draw_review(game: &Minesweeper, at: Position, scene: &Scene) -> String {
    let Some(Remark { text, highlights }) = explain_opening(game, at, scene.lang) else {
        return String::new();
    };
    let field = game.view();
    draw_marked(field.size(), scene, |at| tile_symbol(field.tiles()[at]), &highlights)
        + &wrap(&text, scene.width)
}

/// Explains what is wrong with opening `at` as the next move of `game`. If that is a chord into a
/// mine, the text names the wrong flags.
pub(crate) fn explain_opening(game: &Minesweeper, at: Position, lang: Lang) -> Option<Remark> {
    let review = Review::of_opening(game.view(), at)?;
    let mut remarks = review_in_steps(&review, lang);
    // Only the map knows which flags are wrong, so play the move on a copy of the game.
    let events = game.clone().apply(&Move::Open(at)).ok()?;
    if review.is_chord
        && let Some(Event::Exploded { mine, wrong_flags, .. }) = events.last()
    {
        remarks.insert(1, lang.misled_by(at, *mine, wrong_flags).into());
    }
    Some(join_steps(&review, remarks))
}

/// Joins `remarks` into one, and highlights the cell that the `review` judges.
fn join_steps(review: &Review, remarks: Vec<Remark>) -> Remark {
    let Remark { text, highlights } = Remark::joined(remarks);
    let cell = review.judgement.map_or(review.opened, |judgement| judgement.cell);
    Remark { text, highlights: highlights.with(Role::Mistake, [cell]) }
}

/// Returns the verdict, the proof that the cell was a mine (if there is one), and the better move
/// with its proof.
fn review_in_steps(review: &Review, lang: Lang) -> Vec<Remark> {
    let mut remarks = vec![Remark {
        text: verdict_with_risks(review, lang),
        highlights: Highlights::of_hint(&review.hint),
    }];
    if let Some(proof) = &review.mine {
        remarks.extend(mine_in_steps(proof, lang));
    }
    let Finding::Safe(_, proof) = &review.hint.finding else { return remarks };
    let mut why_safe = safe_in_steps(&review.hint, proof, lang);

    // The two proofs often share steps. One that follows a supposition is no fact, and must stay.
    let is_direct = |proof: &Proof| matches!(proof.argument, Argument::Direct(_));
    if is_direct(proof) && review.mine.as_ref().is_some_and(is_direct) {
        let was_said = |step: &Remark| remarks.iter().any(|earlier| earlier.text == step.text);
        if why_safe.last().is_some_and(was_said) {
            // The proof of the mine has already shown that the better cell is safe.
            return remarks;
        }
        why_safe.retain(|step| !was_said(step));
    }
    remarks.extend(why_safe);
    remarks
}

/// Returns one sentence that says whether the reviewed move was a mistake.
pub(crate) fn verdict(review: &Review, lang: Lang) -> String {
    let risk = if review.is_lower_bound && review.is_exact {
        lang.no_less_than(&lang.percent(review.risk))
    } else {
        lang.risk_or_estimate(review.risk, review.is_exact || review.risk == 1.0)
    };
    let opening = if review.is_chord {
        lang.opening_around(review.opened)
    } else {
        lang.opening_cell(review.opened)
    };
    let risked = lang.had_risk(&opening, &risk);
    let (verdict, why) = match (&review.hint.finding, review.verdict()) {
        (Finding::Safe(_, proof), _) => (lang.was_a_mistake(), lang.and_was_safe(proof.cell)),
        (Finding::FirstOpening(_) | Finding::Cleared, _) => return lang.sentence(&risked),
        (_, Verdict::Needless) => (lang.was_a_mistake(), lang.as_numbers_showed()),
        (_, Verdict::Poor) => (lang.was_poor(), lang.and_another_was_safer()),
        _ if review.is_exact => (lang.was_forced(), lang.and_none_was_safe()),
        _ => (lang.seems_forced(), lang.and_none_was_found()),
    };
    format!("{verdict} {risked}, {why}.")
}

/// Returns the verdict, followed by the riskiest cell of a chord and by the best guess.
pub(crate) fn verdict_with_risks(review: &Review, lang: Lang) -> String {
    let mut text = verdict(review, lang);
    if review.is_chord
        && let Some(judged) = review.judgement
    {
        let risk = lang.risk_or_estimate(judged.risk, judged.is_exact);
        text += &format!(" {}", lang.riskiest_cell_was(judged.cell, &risk));
    }
    if let Finding::Guess(guess) = &review.hint.finding
        && lang.percent(guess.risk) != lang.percent(review.risk)
    {
        let risk = lang.risk_or_estimate(guess.risk, guess.is_exact);
        text += &format!(" {}", lang.best_guess_was(guess.cell, &risk));
        if guess.risk > review.risk {
            text += &format!(" {}", why_riskier_is_better(guess, lang));
        }
    }
    text
}

/// Explains why `guess` is the best one, although the player's had a lower risk.
fn why_riskier_is_better(guess: &Guess, lang: Lang) -> String {
    let is_fifty_fifty = (guess.risk - 0.5).abs() < 1e-9;
    if !guess.is_unavoidable {
        lang.gave_better_prospects()
    } else if is_fifty_fifty {
        lang.was_unavoidable_fifty_fifty()
    } else {
        lang.was_unavoidable_guess()
    }
}

messages! {
    no_less_than(figure: &str) { es: "{figure} o más", en: "at least {figure}", }
    was_a_mistake() { es: "Fue un error:", en: "That was a mistake:", }
    was_poor() { es: "Fue una mala elección:", en: "That was a poor guess:", }
    and_another_was_safer() {
        es: "y aunque había que adivinar, otra celda era bastante más segura",
        en: "and although a guess was needed, another cell was much safer",
    }
    riskiest_cell_was(cell: Position, risk: &str) {
        es: "Su celda más arriesgada era {cell}, con un {risk}.",
        en: "Its riskiest cell was {cell}, with {risk}.",
    }
    was_forced() { es: "Había que adivinar:", en: "You had to guess:", }
    seems_forced() { es: "Parece que había que adivinar:", en: "It seems that you had to guess:", }
    opening_cell(at: Position) { es: "abrir {at}", en: "opening {at}", }
    opening_around(at: Position) { es: "abrir alrededor de {at}", en: "opening around {at}", }
    had_risk(opening: &str, risk: &str) {
        es: "{opening} tenía un riesgo del {risk}",
        en: "{opening} had a risk of {risk}",
    }
    and_was_safe(cell: Position) { es: "y {cell} era segura", en: "and {cell} was safe", }
    and_none_was_safe() { es: "y no se podía asegurar ninguna celda", en: "and no cell was certain to be safe", }
    and_none_was_found() { es: "y no se encontró ninguna celda segura", en: "and no safe cell was found", }
    as_numbers_showed() { es: "y eso se podía deducir", en: "and that could be worked out", }
    best_guess_was(cell: Position, risk: &str) {
        es: "La mejor opción era {cell}, con un riesgo del {risk}.",
        en: "The best guess was {cell}, with a risk of {risk}.",
    }
    gave_better_prospects() {
        es: "Aunque tenía más riesgo, daba más opciones de ganar la partida.",
        en: "Although it was riskier, it gave better prospects of winning the game.",
    }
    was_unavoidable_fifty_fifty() {
        es: "Esa celda era un 50/50 inevitable: había que jugarlo tarde o temprano, y su número podía ahorrarte otra jugada arriesgada.",
        en: "That cell was an unavoidable 50/50: it had to be played sooner or later, and its number might have spared you another guess.",
    }
    was_unavoidable_guess() {
        es: "Adivinar ahí era inevitable: había que hacerlo tarde o temprano, así que era mejor empezar por ahí.",
        en: "A guess there was unavoidable: it had to be made sooner or later, so it was best made first.",
    }
}
