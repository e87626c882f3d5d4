//! The sentences of hints and reviews. `hint` puts them together.

use crate::analysis::mines::hint::proof::Number;
use crate::analysis::mines::hint::{Finding, Guess, Hint};
use crate::engine::Position;
use crate::shell::text::{Lang, count, messages};

/// How many cells of a long list are named.
const MAX_NAMED: usize = 12;

/// `one` for a single thing, and `many` for any other count.
fn agree(n: usize, one: &'static str, many: &'static str) -> &'static str {
    if n == 1 { one } else { many }
}

// Pieces
messages! {
    the_number(number: Number) {
        es: "el {} de {}" [number.value, number.at],
        en: "the {} at {}" [number.value, number.at],
    }
    n_more(n: usize) { es: "{n} más", en: "{n} more", }
    are_safe(cells: &[Position]) {
        es: "{} {}" [Lang::Es.cells(cells), agree(cells.len(), "es segura", "son seguras")],
        en: "{} {}" [Lang::En.cells(cells), agree(cells.len(), "is safe", "are safe")],
    }
    are_mines(cells: &[Position]) {
        es: "{} {}" [Lang::Es.cells(cells), agree(cells.len(), "es una mina", "son minas")],
        en: "{} {}" [Lang::En.cells(cells), agree(cells.len(), "is a mine", "are mines")],
    }
    therefore(fact: &str, result: &str) { es: "{fact}, así que {result}", en: "{fact}, so {result}", }
    but_then(fact: &str) { es: "pero entonces {fact}", en: "but then {fact}", }
    worked_out_earlier(mines: &[Position]) {
        es: "{}: {}." [agree(mines.len(), "Mina ya deducida", "Minas ya deducidas"), Lang::Es.cells(mines)],
        en: "{} worked out earlier: {}." [agree(mines.len(), "Mine", "Mines"), Lang::En.cells(mines)],
    }
}

// Steps
messages! {
    touches_only(number: &str, cells: usize) {
        es: "{number} solo toca {}" [count(cells, "celda oculta", "celdas ocultas")],
        en: "{number} touches only {}" [count(cells, "hidden cell", "hidden cells")],
    }
    has_room_only_at(number: &str, cells: &[Position]) {
        es: "{number} solo tiene sitio para {}, en {}" [count(cells.len(), "mina", "minas"), Lang::Es.cells(cells)],
        en: "{number} has room for only {}, at {}" [count(cells.len(), "mine", "mines"), Lang::En.cells(cells)],
    }
    has_just_enough_room(number: &str, cells: &[Position]) {
        es: "{number} solo puede tener {} en {}" [agree(cells.len(), "su mina", "sus minas"), Lang::Es.cells(cells)],
        en: "{number} can have its {} only at {}" [agree(cells.len(), "mine", "mines"), Lang::En.cells(cells)],
    }
    has_no_room(number: &str, mines: usize) {
        es: "{number} se queda sin sitio para {}" [agree(mines, "su mina", "sus minas")],
        en: "{number} has no room left for its {}" [agree(mines, "mine", "mines")],
    }
    touches_no_mine(at: Position) { es: "la O de {at} no toca ninguna mina", en: "the O at {at} touches no mine", }
    has_its_mines(number: &str, mines: &[Position]) {
        es: "{number} ya tiene {} en {}" [agree(mines.len(), "su mina", "sus minas"), Lang::Es.cells(mines)],
        en: "{number} already has its {} at {}" [agree(mines.len(), "mine", "mines"), Lang::En.cells(mines)],
    }
    touches_too_many(number: &str, mines: &[Position]) {
        es: "{number} toca {} minas: {}" [mines.len(), Lang::Es.cells(mines)],
        en: "{number} touches {} mines: {}" [mines.len(), Lang::En.cells(mines)],
    }
    needs_among(number: &str, mines: usize, shared: &[Position]) {
        es: "{number} necesita {} entre {}" [count(mines, "mina", "minas"), Lang::Es.cells(shared)],
        en: "{number} needs {} among {}" [count(mines, "mine", "mines"), Lang::En.cells(shared)],
    }
    needs_at_least_among(number: &str, mines: usize, shared: &[Position], room: &[Position]) {
        es: "{number} necesita al menos {} entre {}, porque {} {}"
            [count(mines, "mina", "minas"), Lang::Es.cells(shared), agree(room.len(), "su única otra celda es", "sus únicas otras celdas son"), Lang::Es.cells(room)],
        en: "{number} needs at least {} among {}, because its only other {} {}"
            [count(mines, "mine", "mines"), Lang::En.cells(shared), agree(room.len(), "cell is", "cells are"), Lang::En.cells(room)],
    }
    which_also_has(number: &str, mines: &[Position]) {
        es: "{number} (que ya tiene {} de {})" [agree(mines.len(), "la mina", "las minas"), Lang::Es.cells(mines)],
        en: "{number} (which already has the {} at {})" [agree(mines.len(), "mine", "mines"), Lang::En.cells(mines)],
    }
    completes(number: &str) {
        es: "{number} también toca esas celdas y no admite más minas",
        en: "{number} touches those cells too and can take no more mines than that",
    }
    allows_among(number: &str, mines: usize, shared: &[Position]) {
        es: "{number} solo admite {} entre {}" [count(mines, "mina", "minas"), Lang::Es.cells(shared)],
        en: "{number} allows only {} among {}" [count(mines, "mine", "mines"), Lang::En.cells(shared)],
    }
    needs_more_than_that(number: &str, mines: usize) {
        es: "{number} también toca esas celdas, pero necesita {mines} más y solo tiene {}"
            [if mines == 1 { "otra celda".to_owned() } else { format!("otras {mines} celdas") }],
        en: "{number} touches those cells too, but needs {mines} more and has just {}" [count(mines, "other cell", "other cells")],
    }
    no_more_fit() { es: "en las celdas comunes no caben más", en: "no more fit in the shared cells", }
    allows_only(number: &str, mines: usize) {
        es: "{number} solo admite {mines} ahí",
        en: "{number} allows only {mines} there",
    }
}

// Reasons
messages! {
    by_one_number() { es: "Basta con un número:", en: "One number shows it:", }
    by_two_numbers() { es: "Se ve con dos números juntos:", en: "Two numbers together show it:", }
    by_a_chain() { es: "Hace falta una cadena de números:", en: "It takes a chain of numbers:", }
    by_the_count() { es: "Lo dice la cuenta de las minas que quedan:", en: "The count of mines left shows it:", }
    suppose(cell: Position, is_mine: bool) {
        es: "Supón que {cell} es {}." [if is_mine { "una mina" } else { "segura" }],
        en: "Suppose that {cell} is {}." [if is_mine { "a mine" } else { "safe" }],
    }
    so_not(cell: Position, is_mine: bool) {
        es: "Eso es imposible, así que {cell} no puede ser {}." [if is_mine { "una mina" } else { "segura" }],
        en: "That is impossible, so {cell} cannot be {}." [if is_mine { "a mine" } else { "safe" }],
    }
    in_the_case(case: &str) { es: "Si además {case}:", en: "If also {case}:", }
    neither_case(cell: Position) {
        es: "Los dos casos son imposibles, así que {cell} no puede ser una mina.",
        en: "Both cases are impossible, so {cell} cannot be a mine.",
    }
    every_case_fails(numbers: &str, cell: Position, is_mine: bool) {
        es: "Prueba cada forma de poner las minas que piden {numbers}. {} una mina en {cell}."
            [if is_mine { "Todas dejan" } else { "Ninguna deja" }],
        en: "Try each way of placing the mines of {numbers}. {} of them puts a mine at {cell}."
            [if is_mine { "Every one" } else { "None" }],
    }
    every_layout_has_one(cell: Position) {
        es: "Toda forma de cumplir los números con justo esa cantidad pone una en {cell}.",
        en: "Every way of meeting the numbers with just that many puts one at {cell}.",
    }
    no_mines_left() {
        es: "No queda ninguna mina por encontrar, así que todas las demás celdas son seguras.",
        en: "No mine is left to find, so every other cell is safe.",
    }
    left_to_find(mines: usize) {
        es: "{} {} por encontrar." [agree(mines, "Queda", "Quedan"), count(mines, "mina", "minas")],
        en: "{} left to find." [count(mines, "mine is", "mines are")],
    }
    claims(number: &str, mines: usize) { es: "{number} necesita {mines}", en: "{number} needs {mines}", }
    claims_are_apart() {
        es: "Esos números no comparten ninguna celda por resolver.",
        en: "Those numbers share no unsolved cell.",
    }
    none_to_spare(cell: Position) {
        es: "Así que no sobra ninguna para {cell}.",
        en: "So there is none to spare for {cell}.",
    }
    would_take_more(cell: Position) {
        es: "Con una mina en {cell}, harían falta más para cumplir todos los números.",
        en: "With a mine at {cell}, it would take more than that to meet all the numbers.",
    }
    would_take_fewer(cell: Position) {
        es: "Con una mina en {cell}, los números no dejarían sitio para todas.",
        en: "With a mine at {cell}, the numbers would not leave room for them all.",
    }
    no_layout_has_one(cell: Position) {
        es: "Ninguna forma de cumplir los números con justo esa cantidad pone una en {cell}.",
        en: "No way of meeting the numbers with just that many puts one at {cell}.",
    }
}

// Patterns
messages! {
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
}

// Where to look
messages! {
    look_at(number: &str) { es: "Mira {number}, y las minas que ya puedes deducir a su lado.", en: "Look at {number}, and at the mines that you can work out beside it.", }
    look_at_together(numbers: &str) { es: "Compara {numbers}.", en: "Compare {numbers}.", }
    look_along(numbers: &str) { es: "Sigue la cadena que forman {numbers}.", en: "Follow the chain of {numbers}.", }
    look_at_the_count() {
        es: "Cuenta las minas que quedan, y cuántas necesitan todavía los números.",
        en: "Count the mines that are left, and how many the numbers still need.",
    }
    type_hint_again() { es: "Escribe «pista» otra vez para ver la respuesta.", en: "Type 'hint' again for the answer.", }
}

// Hints
messages! {
    first_opening_is_safe() {
        es: "La primera apertura no tiene riesgo: las minas se ponen después.",
        en: "The first opening has no risk: the mines are laid after it.",
    }
    good_start(cell: Position) { es: "{cell} es un buen comienzo.", en: "{cell} is a good start.", }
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
    roughly(figure: &str) { es: "{figure} aproximadamente", en: "about {figure}", }
    no_less_than(figure: &str) { es: "{figure} o más", en: "at least {figure}", }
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
}

// The review
messages! {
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

impl Lang {
    pub(crate) fn risk_or_estimate(self, chance: f64, is_exact: bool) -> String {
        if is_exact { self.percent(chance) } else { self.roughly(&self.percent(chance)) }
    }

    pub(crate) fn cells(self, cells: &[Position]) -> String {
        self.first_few(cells.iter().map(Position::to_string), MAX_NAMED)
    }

    /// A list of at most `most` items, which then says how many more there are.
    pub(crate) fn first_few(
        self,
        items: impl ExactSizeIterator<Item = String>,
        most: usize,
    ) -> String {
        let more = items.len().checked_sub(most).filter(|&more| more > 0);
        self.list(items.take(most).chain(more.map(|more| self.n_more(more))))
    }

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
