//! A proof as text, in steps. Each step comes with the cells to highlight.

use super::highlights::{Highlights, Remark, Role};
use crate::app::analysis::mines::hint::proof::{
    Argument, Number, Numbers, Proof, Refutation, Shortage, Step,
};
use crate::app::text::{Lang, count, messages};
use crate::engine::Position;

/// Returns the steps of `proof` as list items. The proof shows that its cell is a mine if `is_mine`
/// is true, and that it is safe otherwise.
pub(super) fn steps(proof: &Proof, is_mine: bool, lang: Lang) -> Vec<Remark> {
    let cell = proof.cell;
    let mut earlier = proof.known_mines.clone();
    if let Argument::Direct(steps) = &proof.argument {
        earlier.retain(|mine| !steps.iter().any(|step| mines_shown(step).contains(mine)));
    }
    let highlights = Highlights::default().with(Role::Mine, earlier.iter().copied());
    let mut writer = ProofWriter { highlights, remarks: Vec::new(), indent: "", lang };
    if !earlier.is_empty() {
        writer.say(lang.worked_out_earlier(&earlier), []);
    }
    let final_role = if is_mine { Role::Mine } else { Role::Answer };
    match &proof.argument {
        Argument::Direct(steps) => {
            for step in steps {
                writer.deduce(step, false);
            }
        }
        Argument::Supposition(refutation) => {
            writer.suppose(cell, !is_mine, lang.suppose(cell, !is_mine));
            writer.refute(refutation, &format!(" {}", lang.so_not(cell, !is_mine)));
        }
        Argument::Fork(pivot, refutations) => {
            writer.suppose(cell, true, lang.suppose(cell, true));
            let cases = [(true, lang.are_mines(&[*pivot])), (false, lang.are_safe(&[*pivot]))];
            for ((is_mine, case), refutation) in cases.into_iter().zip(refutations.iter()) {
                let before = writer.highlights.clone();
                writer.suppose(*pivot, is_mine, lang.in_the_case(&case));
                writer.indent = "  ";
                writer.refute(refutation, "");
                writer.highlights = before;
                writer.indent = "";
            }
            writer.highlight(final_role, [cell]);
            writer.say(lang.neither_case(cell), []);
        }
        Argument::Cases(numbers) => {
            let named = lang.first_few(numbers.iter().map(|&n| lang.the_number(n)), MAX_NUMBERS);
            writer.highlight(final_role, [cell]);
            writer.say(lang.every_case_fails(&named, cell, is_mine), numbers.iter().copied());
        }
        Argument::Count { left, why } => {
            let text = match left {
                0 => lang.no_mines_left(),
                _ if is_mine => {
                    format!("{} {}", lang.left_to_find(*left), lang.every_layout_has_one(cell))
                }
                _ => format!("{} {}", lang.left_to_find(*left), describe_shortage(why, cell, lang)),
            };
            writer.highlight(final_role, [cell]);
            writer.say(text, proof.argument.numbers());
        }
    }
    writer.remarks
}

fn mines_shown(step: &Step) -> &[Position] {
    if matches!(step.by, Numbers::Fills(_)) { &step.room } else { &step.mines }
}

/// Collects the steps. Each step keeps the highlights of the steps before it.
struct ProofWriter {
    highlights: Highlights,
    remarks: Vec<Remark>,
    indent: &'static str,
    lang: Lang,
}

impl ProofWriter {
    fn highlight(&mut self, role: Role, cells: impl IntoIterator<Item = Position>) {
        self.highlights = std::mem::take(&mut self.highlights).with(role, cells);
    }

    fn say(&mut self, text: String, numbers: impl IntoIterator<Item = Number>) {
        let clues = numbers.into_iter().map(|number| number.at);
        let highlights = self.highlights.clone().with(Role::Clue, clues);
        self.remarks.push(Remark { text: format!("{}- {text}", self.indent), highlights });
    }

    fn suppose(&mut self, cell: Position, is_mine: bool, text: String) {
        self.highlight(if is_mine { Role::SupposedMine } else { Role::SupposedSafe }, [cell]);
        self.say(text, []);
    }

    fn deduce(&mut self, step: &Step, is_supposed: bool) {
        // Once some cells are known to be safe, not every hidden neighbour can hold a mine.
        let has_less_room = is_supposed || self.highlights.first(Role::Safe).is_some();
        if is_supposed {
            self.highlight(Role::SupposedMine, step.mines.iter().copied());
            self.highlight(Role::SupposedSafe, step.safe.iter().copied());
        } else {
            self.highlight(Role::Mine, mines_shown(step).iter().copied());
            self.highlight(Role::Safe, step.safe.iter().copied());
        }
        self.say(describe_step(step, has_less_room, self.lang), step.numbers());
    }

    /// Writes the steps that follow from an assumption, and the contradiction that they lead to.
    fn refute(&mut self, refutation: &Refutation, ending: &str) {
        let lang = self.lang;
        for step in &refutation.steps {
            self.deduce(step, true);
        }
        let contradiction =
            lang.sentence(&lang.but_then(&describe_contradiction(&refutation.contradiction, lang)));
        self.say(contradiction + ending, refutation.contradiction.numbers());
    }
}

/// The most numbers that one sentence names.
const MAX_NUMBERS: usize = 24;

fn describe_step(step: &Step, has_less_room: bool, lang: Lang) -> String {
    let so_mines =
        |fact: String| lang.sentence(&lang.therefore(&fact, &lang.are_mines(&step.mines)));
    let so_safe = |fact: String| lang.sentence(&lang.therefore(&fact, &lang.are_safe(&step.safe)));
    match step.by {
        Numbers::Fills(number) if has_less_room => {
            so_mines(lang.has_just_enough_room(&lang.the_number(number), &step.room))
        }
        Numbers::Fills(number) => {
            let fact = lang.touches_only(&lang.the_number(number), number.value);
            lang.sentence(&lang.therefore(&fact, &lang.are_mines(&step.room)))
        }
        Numbers::Clears(Number { at, value: 0 }) => so_safe(lang.touches_no_mine(at)),
        Numbers::Clears(number) => so_safe(lang.has_its_mines(&lang.the_number(number), &step.has)),
        Numbers::Pair { fills, clears, ref shared } if step.safe.is_empty() => {
            let most = clears.value.saturating_sub(step.has.len());
            let limit = lang.allows_among(&with_its_mines(clears, step, lang), most, shared);
            let need = lang.needs_more_than_that(&lang.the_number(fills), step.room.len());
            format!("{} {}", lang.sentence(&limit), so_mines(need))
        }
        Numbers::Pair { fills, clears, ref shared } => {
            let mut sentences = vec![
                lang.sentence(&need_in_shared(fills, shared, step, lang)),
                so_safe(lang.completes(&with_its_mines(clears, step, lang))),
            ];
            if !step.mines.is_empty() {
                sentences.push(so_mines(lang.no_more_fit()));
            }
            sentences.join(" ")
        }
    }
}

fn describe_contradiction(step: &Step, lang: Lang) -> String {
    match step.by {
        Numbers::Fills(number) if step.room.is_empty() => {
            lang.has_no_room(&lang.the_number(number), number.value)
        }
        Numbers::Fills(number) => lang.has_room_only_at(&lang.the_number(number), &step.room),
        Numbers::Clears(number) => lang.touches_too_many(&lang.the_number(number), &step.has),
        Numbers::Pair { fills, clears, ref shared } => {
            let most = clears.value.saturating_sub(step.has.len());
            let limit = lang.allows_only(&with_its_mines(clears, step, lang), most);
            format!("{}; {limit}", need_in_shared(fills, shared, step, lang))
        }
    }
}

fn need_in_shared(number: Number, shared: &[Position], step: &Step, lang: Lang) -> String {
    let name = lang.the_number(number);
    let least = number.value.saturating_sub(step.room.len());
    match step.room.as_slice() {
        [] => lang.needs_among(&name, least, shared),
        room => lang.needs_at_least_among(&name, least, shared, room),
    }
}

fn with_its_mines(number: Number, step: &Step, lang: Lang) -> String {
    let name = lang.the_number(number);
    if step.has.is_empty() { name } else { lang.which_also_has(&name, &step.has) }
}

fn describe_shortage(why: &Shortage, cell: Position, lang: Lang) -> String {
    match why {
        Shortage::Claimed(claims) => {
            let needs =
                claims.iter().map(|&(number, mines)| lang.claims(&lang.the_number(number), mines));
            let mut sentences = vec![lang.sentence(&lang.first_few(needs, MAX_NUMBERS))];
            if claims.len() > 1 {
                sentences.push(lang.claims_are_apart());
            }
            sentences.push(lang.none_to_spare(cell));
            sentences.join(" ")
        }
        Shortage::NeedsMore => lang.would_take_more(cell),
        Shortage::NeedsFewer => lang.would_take_fewer(cell),
        Shortage::NoLayout => lang.no_layout_has_one(cell),
    }
}

messages! {
    therefore(fact: &str, result: &str) { es: "{fact}, así que {result}", en: "{fact}, so {result}", }
    but_then(fact: &str) { es: "pero entonces {fact}", en: "but then {fact}", }
    worked_out_earlier(mines: &[Position]) {
        es: "{}: {}." [plural(mines.len(), "Mina ya deducida", "Minas ya deducidas"), Lang::Es.cells(mines)],
        en: "{} worked out earlier: {}." [plural(mines.len(), "Mine", "Mines"), Lang::En.cells(mines)],
    }
    touches_only(number: &str, cells: usize) {
        es: "{number} solo toca {}" [count(cells, "celda oculta", "celdas ocultas")],
        en: "{number} touches only {}" [count(cells, "hidden cell", "hidden cells")],
    }
    has_room_only_at(number: &str, cells: &[Position]) {
        es: "{number} solo tiene sitio para {}, en {}" [count(cells.len(), "mina", "minas"), Lang::Es.cells(cells)],
        en: "{number} has room for only {}, at {}" [count(cells.len(), "mine", "mines"), Lang::En.cells(cells)],
    }
    has_just_enough_room(number: &str, cells: &[Position]) {
        es: "{number} solo puede tener {} en {}" [plural(cells.len(), "su mina", "sus minas"), Lang::Es.cells(cells)],
        en: "{number} can have its {} only at {}" [plural(cells.len(), "mine", "mines"), Lang::En.cells(cells)],
    }
    has_no_room(number: &str, mines: usize) {
        es: "{number} se queda sin sitio para {}" [plural(mines, "su mina", "sus minas")],
        en: "{number} has no room left for its {}" [plural(mines, "mine", "mines")],
    }
    touches_no_mine(at: Position) { es: "la O de {at} no toca ninguna mina", en: "the O at {at} touches no mine", }
    has_its_mines(number: &str, mines: &[Position]) {
        es: "{number} ya tiene {} en {}" [plural(mines.len(), "su mina", "sus minas"), Lang::Es.cells(mines)],
        en: "{number} already has its {} at {}" [plural(mines.len(), "mine", "mines"), Lang::En.cells(mines)],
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
            [count(mines, "mina", "minas"), Lang::Es.cells(shared), plural(room.len(), "su única otra celda es", "sus únicas otras celdas son"), Lang::Es.cells(room)],
        en: "{number} needs at least {} among {}, because its only other {} {}"
            [count(mines, "mine", "mines"), Lang::En.cells(shared), plural(room.len(), "cell is", "cells are"), Lang::En.cells(room)],
    }
    which_also_has(number: &str, mines: &[Position]) {
        es: "{number} (que ya tiene {} de {})" [plural(mines.len(), "la mina", "las minas"), Lang::Es.cells(mines)],
        en: "{number} (which already has the {} at {})" [plural(mines.len(), "mine", "mines"), Lang::En.cells(mines)],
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
        es: "{} {} por encontrar." [plural(mines, "Queda", "Quedan"), count(mines, "mina", "minas")],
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

/// How many cells of a long list are named.
const MAX_NAMED: usize = 12;

/// Returns `one` if `n` is 1, and `many` otherwise.
pub(super) fn plural(n: usize, one: &'static str, many: &'static str) -> &'static str {
    if n == 1 { one } else { many }
}

messages! {
    the_number(number: Number) {
        es: "el {} de {}" [number.value, number.at],
        en: "the {} at {}" [number.value, number.at],
    }
    n_more(n: usize) { es: "{n} más", en: "{n} more", }
    are_safe(cells: &[Position]) {
        es: "{} {}" [Lang::Es.cells(cells), plural(cells.len(), "es segura", "son seguras")],
        en: "{} {}" [Lang::En.cells(cells), plural(cells.len(), "is safe", "are safe")],
    }
    are_mines(cells: &[Position]) {
        es: "{} {}" [Lang::Es.cells(cells), plural(cells.len(), "es una mina", "son minas")],
        en: "{} {}" [Lang::En.cells(cells), plural(cells.len(), "is a mine", "are mines")],
    }
    roughly(figure: &str) { es: "{figure} aproximadamente", en: "about {figure}", }
}

impl Lang {
    pub(crate) fn risk_or_estimate(self, chance: f64, is_exact: bool) -> String {
        if is_exact { self.percent(chance) } else { self.roughly(&self.percent(chance)) }
    }

    pub(crate) fn cells(self, cells: &[Position]) -> String {
        self.first_few(cells.iter().map(Position::to_string), MAX_NAMED)
    }

    /// Lists the first `limit` items, and says how many more there are.
    pub(crate) fn first_few(
        self,
        items: impl ExactSizeIterator<Item = String>,
        limit: usize,
    ) -> String {
        let omitted = items.len().saturating_sub(limit);
        let mut items: Vec<String> = items.take(limit).collect();
        if omitted > 0 {
            items.push(self.n_more(omitted));
        }
        self.list(items)
    }
}

// Under the grid
messages! {
    map_difficulty(bbbv: usize, openings: usize) {
        es: "3BV (clics necesarios): {bbbv}. Zonas de ceros: {openings}.",
        en: "3BV (clicks needed): {bbbv}. Regions of zeros: {openings}.",
    }
    marked_better() { es: "mejor jugada", en: "a better move", }
    marked_mistake() { es: "tu jugada", en: "your move", }
    loss_legend() {
        es: "* mina que explotó   M mina   F bandera correcta   ! bandera equivocada",
        en: "* mine that went off   M mine   F right flag   ! wrong flag",
    }
    marked_cell() { es: "la celda", en: "the cell", }
    marked_clues() { es: "números que mirar", en: "numbers to read", }
    marked_mines() { es: "minas", en: "mines", }
}
