//! Hints as text: first where to look, and then the answer with its reason.

use super::draw::{draw_marked, symbol};
use super::highlights::{Highlights, Remark, Role};
use super::odds::draw_odds;
use super::proof::{plural, steps};
use crate::app::analysis::mines::hint::proof::{Argument, Number, Proof, Step};
use crate::app::analysis::mines::hint::{Finding, Guess, Hint, PatternMatch, Reason};
use crate::app::analysis::mines::{Odds, Pattern};
use crate::app::screen::Scene;
use crate::app::text::{Lang, Localized, messages};
use crate::engine::{Advice, Game, Position};
use crate::mines::{Field, Minesweeper, Start, Tile};

/// Returns `true` if the next opening is the first one, and the rules guarantee that it is safe.
pub(crate) fn is_protected(game: &Minesweeper) -> bool {
    game.pending_start().is_some_and(|start| start != Start::Any)
}

/// Returns the text that answers a request for `advice`.
pub(crate) fn advise(game: &Minesweeper, advice: Advice, scene: &Scene) -> String {
    let field = game.view();
    let lang = scene.lang;
    let answer = match advice {
        Advice::Hint => Hint::in_game(game).map(|hint| give_hint(game, &hint, scene)),
        Advice::MustGuess => Hint::in_game(game).map(|hint| lang.whether_to_guess(&hint)),
        Advice::Odds if is_protected(game) => Ok(lang.first_opening_is_safe()),
        Advice::Odds => Odds::of(field).map(|odds| format!("\n{}", draw_odds(field, &odds, scene))),
    };
    answer.unwrap_or_else(|impossible| lang.sentence(&impossible.text(lang)))
}

/// Returns the grid with highlights, and the hint under it. The first request says where to look,
/// and the second gives the answer.
fn give_hint(game: &Minesweeper, hint: &Hint, scene: &Scene) -> String {
    let field = game.view();
    let lang = scene.lang;
    let Remark { text, highlights } = match where_to_look(hint, field, lang) {
        Some(nudge) if scene.may_nudge => {
            Remark { text: format!("{} {}", nudge.text, lang.type_hint_again()), ..nudge }
        }
        _ => Remark::joined(hint_in_steps(hint, lang)),
    };
    // A person who is watching the computer has just seen the grid.
    if scene.is_watched || highlights.is_empty() {
        return text;
    }
    format!("\n{}{text}", draw_marked(field.size(), scene, |at| symbol(game, at), &highlights))
}

/// How many numbers of a chain the text names. The grid highlights all of them.
const MAX_NAMED: usize = 4;

/// Says where to look, without giving the answer. Returns `None` if there is nothing to look at.
pub(crate) fn where_to_look(hint: &Hint, field: &Field, lang: Lang) -> Option<Remark> {
    if field.opened() == 0 {
        return None;
    }
    let proof = match &hint.finding {
        Finding::Safe(_, proof) => proof,
        Finding::Guess(_) => return Some(lang.whether_to_guess(hint).into()),
        _ => return None,
    };
    let cells = match (&proof.argument, hint.pattern_match()) {
        (_, Some(seen)) => seen.cells.clone(),
        // The earlier steps only find the mines that the last one uses.
        (Argument::Direct(steps), None) if hint.reason() == Reason::OneNumber => {
            steps.last().into_iter().flat_map(Step::numbers).map(|number| number.at).collect()
        }
        _ => hint.proving_clues(),
    };
    let mut numbers = Vec::new();
    for &at in &cells {
        if let Tile::Open(value) = field.tiles()[at] {
            numbers.push(lang.the_number(Number { at, value: value.into() }));
        }
    }
    let numbers = lang.first_few(numbers.into_iter(), MAX_NAMED);
    let text = match hint.reason() {
        Reason::OneNumber => lang.look_at(&numbers),
        Reason::TwoNumbers => lang.look_at_together(&numbers),
        Reason::Chain => lang.look_along(&numbers),
        _ => lang.look_at_the_count(),
    };
    Some(Remark { text, highlights: Highlights::default().with(Role::Clue, cells) })
}

impl Localized for Hint {
    fn text(&self, lang: Lang) -> String {
        Remark::joined(hint_in_steps(self, lang)).text
    }
}

/// Returns the advice of `hint`, followed by one remark for each step of its proof.
pub(crate) fn hint_in_steps(hint: &Hint, lang: Lang) -> Vec<Remark> {
    let only = |text| vec![Remark { text, highlights: Highlights::of_hint(hint) }];
    let mut remarks = match &hint.finding {
        Finding::FirstOpening(cell) => {
            only(format!("{} {}", lang.first_opening_is_safe(), lang.good_start(*cell)))
        }
        Finding::Safe(_, proof) => safe_in_steps(hint, proof, lang),
        Finding::Guess(guess) => {
            only(format!("{} {}", lang.whether_to_guess(hint), describe_guess(guess, lang)))
        }
        Finding::Cleared => only(lang.nothing_left_to_open()),
    };
    if let Some(last) = remarks.last_mut() {
        if !hint.wrong_flags().is_empty() {
            last.text += &format!("\n{}", lang.flags_are_wrong(hint.wrong_flags()));
        }
        if hint.is_flagged
            && let Some(cell) = hint.cell()
        {
            last.text += &format!("\n{}", lang.unflag_first(cell));
        }
    }
    remarks
}

fn describe_guess(guess: &Guess, lang: Lang) -> String {
    let risk = lang.risk_or_estimate(guess.risk, guess.is_exact);
    let (safest, lowest) = guess.safest;
    let lowest = lang.risk_or_estimate(lowest, guess.is_exact);
    let best = lang.best_guess(guess.cell, &risk);
    if risk == lowest {
        best
    } else if guess.is_unavoidable {
        format!("{best} {}", lang.cannot_be_avoided(safest, &lowest))
    } else {
        format!("{best} {}", lang.better_than_the_safest(safest, &lowest))
    }
}

/// Says that the cell of `proof` is safe, followed by one remark for each step of the proof.
pub(super) fn safe_in_steps(hint: &Hint, proof: &Proof, lang: Lang) -> Vec<Remark> {
    // A reason is named after its hardest step, and other steps may find the mines for that one.
    let has_one_step = proof.known_mines.is_empty()
        && matches!(&proof.argument, Argument::Direct(steps) if steps.len() == 1);
    let reason = match hint.reason() {
        Reason::OneNumber if has_one_step => {
            lang.pick("Basta con un número:", "One number shows it:")
        }
        Reason::OneNumber => lang.pick("Se ve número a número:", "Single numbers show it:"),
        Reason::TwoNumbers if has_one_step => {
            lang.pick("Se ve con dos números juntos:", "Two numbers together show it:")
        }
        Reason::TwoNumbers => lang.pick("Se ve comparando números:", "Comparing numbers shows it:"),
        Reason::MineCount => lang.pick(
            "Lo dice la cuenta de las minas que quedan:",
            "The count of mines left shows it:",
        ),
        _ => lang.pick("Hace falta una cadena de números:", "It takes a chain of numbers:"),
    };
    let text = format!("{}. {reason}", lang.are_safe(&[proof.cell]));
    let mut remarks = vec![Remark { text, highlights: Highlights::of_hint(hint) }];
    if let Some(seen) = hint.pattern_match() {
        let highlights = Highlights::default()
            .with(Role::Mine, seen.known_mines.iter().copied())
            .with(Role::Clue, seen.cells.iter().copied());
        remarks.push(Remark { text: format!("- {}", name_pattern(seen, lang)), highlights });
    }
    remarks.extend(steps(proof, false, lang));
    remarks
}

/// Says that the cell of `proof` is a mine, followed by one remark for each step of the proof.
pub(crate) fn mine_in_steps(proof: &Proof, lang: Lang) -> Vec<Remark> {
    let text = format!("{}:", lang.are_mines(&[proof.cell]));
    let mut remarks = vec![Remark { text, highlights: Highlights::of_mine(proof) }];
    remarks.extend(steps(proof, true, lang));
    remarks
}

/// Names the pattern that was `seen`, and states its rule.
pub(crate) fn name_pattern(seen: &PatternMatch, lang: Lang) -> String {
    let name = if seen.is_reduced() {
        lang.forms_reduced_pattern(&seen.cells, &seen.known_mines, seen.pattern.name())
    } else {
        lang.forms_pattern(&seen.cells, seen.pattern.name())
    };
    let rule = match seen.pattern {
        Pattern::OneOne => lang.pick(
            "un 1 toca todas las vecinas sin resolver del otro, así que sus demás vecinas son seguras",
            "one 1 touches every unsolved neighbour of the other, so the rest of its neighbours are safe",
        ),
        Pattern::OneTwo => lang.pick(
            "la celda que solo toca el 2 es una mina, y las que solo toca el 1 son seguras",
            "the cell that only the 2 touches is a mine, and any that only the 1 touches is safe",
        ),
        Pattern::OneTwoOne => lang.pick(
            "las minas están junto a los unos, y el resto es seguro",
            "the mines are beside the 1s, and the rest is safe",
        ),
        Pattern::OneTwoTwoOne => lang.pick(
            "las minas están junto a los doses, y el resto es seguro",
            "the mines are beside the 2s, and the rest is safe",
        ),
    };
    format!("{name}: {rule}.")
}

messages! {
    forms_pattern(cells: &[Position], name: &str) {
        es: "{} forman el patrón {name}" [Lang::Es.cells(cells)],
        en: "{} form the {name} pattern" [Lang::En.cells(cells)],
    }
    forms_reduced_pattern(cells: &[Position], mines: &[Position], name: &str) {
        es: "{}, descontando {} de {}, forman el patrón {name} reducido"
            [Lang::Es.cells(cells), plural(mines.len(), "la mina", "las minas"), Lang::Es.cells(mines)],
        en: "{}, minus the {} at {}, form the reduced {name} pattern"
            [Lang::En.cells(cells), plural(mines.len(), "mine", "mines"), Lang::En.cells(mines)],
    }
    look_at(number: &str) { es: "Mira {number}, y las minas que ya puedes deducir a su lado.", en: "Look at {number}, and at the mines that you can work out beside it.", }
    look_at_together(numbers: &str) { es: "Compara {numbers}.", en: "Compare {numbers}.", }
    look_along(numbers: &str) { es: "Sigue la cadena que forman {numbers}.", en: "Follow the chain of {numbers}.", }
    look_at_the_count() {
        es: "Cuenta las minas que quedan, y cuántas necesitan todavía los números.",
        en: "Count the mines that are left, and how many the numbers still need.",
    }
    type_hint_again() { es: "Escribe «pista» otra vez para ver la respuesta.", en: "Type 'hint' again for the answer.", }
    good_start(cell: Position) { es: "{cell} es un buen comienzo.", en: "{cell} is a good start.", }
    best_guess(cell: Position, risk: &str) {
        es: "La mejor opción es {cell}, con un riesgo del {risk}.",
        en: "The best guess is {cell}, with a risk of {risk}.",
    }
    better_than_the_safest(safest: Position, risk: &str) {
        es: "{safest} tiene menos riesgo ({risk}), pero da menos opciones de ganar la partida.",
        en: "{safest} is less risky ({risk}), but gives worse prospects of winning the game.",
    }
    cannot_be_avoided(safest: Position, risk: &str) {
        es: "{safest} tiene menos riesgo ({risk}), pero ninguna otra jugada evitará adivinar aquí, así que es mejor hacerlo ya.",
        en: "{safest} is less risky ({risk}), but no other move can spare you a guess here, so it is best made now.",
    }
    unflag_first(at: Position) {
        es: "Para abrir {at}, quita antes tu bandera.",
        en: "To open {at}, first take your flag off.",
    }
    flags_are_wrong(flags: &[Position]) {
        es: "{} de {} {}." [plural(flags.len(), "Tu bandera", "Tus banderas"), Lang::Es.cells(flags),
            plural(flags.len(), "está mal: esa celda es segura", "están mal: esas celdas son seguras")],
        en: "Your {} at {} {}." [plural(flags.len(), "flag", "flags"), Lang::En.cells(flags),
            plural(flags.len(), "is wrong: that cell is safe", "are wrong: those cells are safe")],
    }
    first_opening_is_safe() {
        es: "La primera apertura no tiene riesgo: las minas se ponen después.",
        en: "The first opening has no risk: the mines are laid after it.",
    }
    nothing_left_to_open() {
        es: "El mapa está despejado: no queda ninguna celda segura por abrir.",
        en: "The map is cleared: no safe cell is left to open.",
    }
    must_guess() {
        es: "No se puede asegurar ninguna celda: hay que adivinar.",
        en: "No cell is certain to be safe: you have to guess.",
    }
    may_have_to_guess() {
        es: "No se encontró ninguna celda segura, pero la posición es demasiado enredada para descartarlo.",
        en: "No safe cell was found, but the position is too tangled to rule one out.",
    }
    need_not_guess() {
        es: "No hace falta adivinar: hay al menos una celda segura que se puede deducir.",
        en: "There is no need to guess: at least one safe cell can be worked out.",
    }
}

impl Lang {
    /// Answers "must I guess?" without naming a cell.
    pub(crate) fn whether_to_guess(self, hint: &Hint) -> String {
        match hint.finding {
            Finding::FirstOpening(_) => self.first_opening_is_safe(),
            Finding::Safe(..) => self.need_not_guess(),
            Finding::Guess(Guess { is_exact: true, .. }) => self.must_guess(),
            Finding::Guess(_) => self.may_have_to_guess(),
            Finding::Cleared => self.nothing_left_to_open(),
        }
    }
}
