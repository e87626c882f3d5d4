//! Hints as text: first where to look, and then the answer with its reason.

use super::draw::{draw_marked, symbol};
use super::highlights::{Highlights, Remark, Role};
use super::odds::draw_odds;
use super::proof::steps;
use super::words::agree;
use crate::analysis::mines::hint::proof::{Argument, Number, Proof, Step};
use crate::analysis::mines::hint::{Finding, Guess, Hint, Reason, Sighting};
use crate::analysis::mines::{Odds, Pattern};
use crate::engine::{Advice, Game, Position};
use crate::mines::{Field, Minesweeper, Start, Tile};
use crate::shell::term::Scene;
use crate::shell::text::{Lang, Localized, messages};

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

/// How many numbers of a chain are named. All of them are marked.
const MAX_NAMED: usize = 4;

/// Where to look for the cell of `hint`. `None` where nothing is open to be looked at.
pub(crate) fn where_to_look(hint: &Hint, field: &Field, lang: Lang) -> Option<Remark> {
    let proof = match &hint.finding {
        Finding::Safe(_, proof) if field.opened() > 0 => proof,
        Finding::Guess(_) if field.opened() > 0 => return Some(lang.whether_to_guess(hint).into()),
        _ => return None,
    };
    let cells = match (&proof.argument, hint.sighting()) {
        (_, Some(seen)) => seen.cells.clone(),
        // The earlier steps only find the mines that the last one uses.
        (Argument::Direct(steps), None) if hint.reason() == Reason::OneNumber => {
            steps.last().into_iter().flat_map(Step::numbers).map(|number| number.at).collect()
        }
        _ => hint.proving_clues(),
    };
    let numbers = cells.iter().filter_map(|&at| match field.tiles()[at] {
        Tile::Open(value) => Some(lang.the_number(Number { at, value: value.into() })),
        _ => None,
    });
    let numbers = lang.first_few(numbers.collect::<Vec<_>>().into_iter(), MAX_NAMED);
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

/// What `hint` advises, and then why, a step at a time.
pub(crate) fn hint_in_steps(hint: &Hint, lang: Lang) -> Vec<Remark> {
    let only = |text| vec![Remark { text, highlights: Highlights::of_hint(hint) }];
    let mut remarks = match &hint.finding {
        Finding::FirstOpening(cell) => {
            only(format!("{} {}", lang.first_opening_is_safe(), lang.good_start(*cell)))
        }
        Finding::Safe(_, proof) => {
            let mut remarks = explain(hint, proof, lang);
            remarks[0].text = format!("{}. {}", lang.are_safe(&[proof.cell]), remarks[0].text);
            remarks
        }
        Finding::Guess(guess) => {
            only(format!("{} {}", lang.whether_to_guess(hint), offer(guess, lang)))
        }
        Finding::Cleared => only(lang.nothing_left_to_open()),
    };
    let wrong = Some(hint.wrong_flags()).filter(|flags| !flags.is_empty());
    let unflag = hint.cell().filter(|_| hint.is_flagged).map(|cell| lang.unflag_first(cell));
    if let Some(last) = remarks.last_mut() {
        for line in wrong.map(|flags| lang.flags_are_wrong(flags)).into_iter().chain(unflag) {
            last.text += &format!("\n{line}");
        }
    }
    remarks
}

fn offer(guess: &Guess, lang: Lang) -> String {
    let [risk, lowest] =
        [guess.risk, guess.safest.1].map(|risk| lang.risk_or_estimate(risk, guess.is_exact));
    let best = lang.best_guess(guess.cell, &risk);
    if risk == lowest {
        best
    } else if guess.is_unavoidable {
        format!("{best} {}", lang.cannot_be_avoided(guess.safest.0, &lowest))
    } else {
        format!("{best} {}", lang.better_than_the_safest(guess.safest.0, &lowest))
    }
}

/// A heading that names the kind of reason, and under it one line for each step.
pub(super) fn explain(hint: &Hint, proof: &Proof, lang: Lang) -> Vec<Remark> {
    let text = match hint.reason() {
        Reason::OneNumber => lang.by_one_number(),
        Reason::TwoNumbers => lang.by_two_numbers(),
        Reason::MineCount => lang.by_the_count(),
        _ => lang.by_a_chain(),
    };
    let pattern = hint.sighting().map(|seen| Remark {
        text: format!("- {}", name_pattern(seen, lang)),
        highlights: Highlights::default()
            .with(Role::Mine, seen.known_mines.iter().copied())
            .with(Role::Clue, seen.cells.iter().copied()),
    });
    let heading = Remark { text, highlights: Highlights::of_hint(hint) };
    [heading].into_iter().chain(pattern).chain(steps(proof, false, lang)).collect()
}

/// That the cell of `proof` is a mine, and then why, a step at a time.
pub(crate) fn mine_in_steps(proof: &Proof, lang: Lang) -> Vec<Remark> {
    let text = format!("{}:", lang.are_mines(&[proof.cell]));
    let heading = Remark { text, highlights: Highlights::of_mine(proof) };
    [heading].into_iter().chain(steps(proof, true, lang)).collect()
}

/// Which pattern has been `seen`, where, and what it always means.
pub(crate) fn name_pattern(seen: &Sighting, lang: Lang) -> String {
    let name = match seen.is_reduced() {
        true => lang.forms_reduced_pattern(&seen.cells, &seen.known_mines, seen.pattern.name()),
        false => lang.forms_pattern(&seen.cells, seen.pattern.name()),
    };
    let rule = match seen.pattern {
        Pattern::OneOne => lang.rule_of_one_one(),
        Pattern::OneTwo => lang.rule_of_one_two(),
        Pattern::OneTwoOne => lang.rule_of_one_two_one(),
        Pattern::OneTwoTwoOne => lang.rule_of_one_two_two_one(),
    };
    format!("{name}: {rule}.")
}

messages! {
    by_one_number() { es: "Basta con un número:", en: "One number shows it:", }
    by_two_numbers() { es: "Se ve con dos números juntos:", en: "Two numbers together show it:", }
    by_a_chain() { es: "Hace falta una cadena de números:", en: "It takes a chain of numbers:", }
    by_the_count() { es: "Lo dice la cuenta de las minas que quedan:", en: "The count of mines left shows it:", }
    forms_pattern(cells: &[Position], name: &str) {
        es: "{} forman el patrón {name}" [Lang::Es.cells(cells)],
        en: "{} form the {name} pattern" [Lang::En.cells(cells)],
    }
    forms_reduced_pattern(cells: &[Position], mines: &[Position], name: &str) {
        es: "{}, descontando {} de {}, forman el patrón {name} reducido"
            [Lang::Es.cells(cells), agree(mines.len(), "la mina", "las minas"), Lang::Es.cells(mines)],
        en: "{}, less the {} at {}, form the reduced {name} pattern"
            [Lang::En.cells(cells), agree(mines.len(), "mine", "mines"), Lang::En.cells(mines)],
    }
    rule_of_one_one() {
        es: "un 1 toca todas las celdas dudosas del otro, así que las demás suyas son seguras",
        en: "one 1 touches every doubtful cell of the other, so the rest of its own are safe",
    }
    rule_of_one_two() {
        es: "la celda que solo toca el 2 es una mina, y las que solo toca el 1 son seguras",
        en: "the cell that only the 2 touches is a mine, and any that only the 1 touches is safe",
    }
    rule_of_one_two_one() {
        es: "las minas están junto a los unos, y el resto es seguro",
        en: "the mines are beside the 1s, and the rest is safe",
    }
    rule_of_one_two_two_one() {
        es: "las minas están junto a los doses, y el resto es seguro",
        en: "the mines are beside the 2s, and the rest is safe",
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
        es: "La mejor apuesta es {cell}, con un riesgo del {risk}.",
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
        es: "{} de {} {}." [agree(flags.len(), "Tu bandera", "Tus banderas"), Lang::Es.cells(flags),
            agree(flags.len(), "está mal: esa celda es segura", "están mal: esas celdas son seguras")],
        en: "Your {} at {} {}." [agree(flags.len(), "flag", "flags"), Lang::En.cells(flags),
            agree(flags.len(), "is wrong: that cell is safe", "are wrong: those cells are safe")],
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
    /// The answer to "must I guess?", which names no cell.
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
