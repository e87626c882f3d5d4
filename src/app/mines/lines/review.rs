//! The review of one opening, as text with highlights.

use super::draw::{draw_marked, tile_symbol};
use super::highlights::{Highlights, Remark, Role};
use super::hint::{mine_in_steps, safe_in_steps};
use crate::analysis::mines::hint::Finding;
use crate::analysis::mines::{Review, Verdict};
use crate::engine::Position;
use crate::mines::Field;
use crate::shell::term::Scene;
use crate::shell::text::{Lang, messages, wrap};

/// Draws `field` with highlights, and explains under it what was wrong with opening `at`.
pub(crate) fn draw_review(field: &Field, at: Position, scene: &Scene) -> String {
    let Some(review) = Review::of_opening(field, at) else { return String::new() };
    let Remark { text, highlights } = explain_review(&review, scene.lang);
    draw_marked(field.size(), scene, |at| tile_symbol(field.tiles()[at]), &highlights)
        + &wrap(&text, scene.width)
}

/// Returns the verdict, the proof that the cell was a mine (if there is one), and the better move
/// with its proof.
pub(crate) fn explain_review(review: &Review, lang: Lang) -> Remark {
    let mut remarks =
        vec![Remark { text: verdict(review, lang), highlights: Highlights::of_hint(&review.hint) }];
    if let Some(proof) = &review.mine {
        remarks.extend(mine_in_steps(proof, lang));
    }
    if let Finding::Safe(_, proof) = &review.hint.finding {
        let mut why = safe_in_steps(&review.hint, proof, lang);
        // Skip repeated steps: this proof often starts with the proof of the mine.
        why.retain(|step| remarks.iter().all(|earlier| earlier.text != step.text));
        remarks.extend(why);
    }
    let Remark { text, highlights } = Remark::joined(remarks);
    let cell = review.judgement.map_or(review.opened, |judgement| judgement.cell);
    Remark { text, highlights: highlights.with(Role::Mistake, [cell]) }
}

fn verdict(review: &Review, lang: Lang) -> String {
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
    let mut text = format!("{verdict} {risked}, {why}.");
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
    }
    text
}

messages! {
    no_less_than(figure: &str) { es: "{figure} o más", en: "at least {figure}", }
    was_a_mistake() { es: "Fue un error:", en: "That was a mistake:", }
    was_poor() { es: "Fue una mala apuesta:", en: "That was a poor guess:", }
    and_another_was_safer() {
        es: "y aunque había que adivinar, otra celda era bastante más segura",
        en: "and although a guess was needed, another cell was much safer",
    }
    riskiest_cell_was(cell: Position, risk: &str) {
        es: "Su celda más arriesgada era {cell}, con un {risk}.",
        en: "Its riskiest cell was {cell}, with {risk}.",
    }
    was_forced() { es: "Fue una apuesta obligada:", en: "That was a forced guess:", }
    seems_forced() { es: "Parece una apuesta obligada:", en: "That looks like a forced guess:", }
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
        es: "La mejor apuesta era {cell}, con un riesgo del {risk}.",
        en: "The best guess was {cell}, with a risk of {risk}.",
    }
}
