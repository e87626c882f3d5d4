//! One position with a cell to find. It judges the answers.

use crate::app::analysis::mines::{Drill, solved_tile};
use crate::app::games::mines::lines::{
    Highlights, Remark, Role, hint_in_steps, mine_in_steps, name_pattern, where_to_look,
};
use crate::app::text::{Lang, count, messages};
use crate::engine::{Matrix, Position};
use crate::mines::{Action, Refusal, Tile};

/// What the player has to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    /// A cell to open.
    SafeCell,
    /// A cell to flag.
    Mine,
    /// A number to open again, so that its neighbours open.
    Chord,
}

pub(super) struct Exercise {
    pub(super) drill: Drill,
    pub(super) goal: Goal,
    /// The drill's tiles as they are displayed, with the player's flags.
    pub(super) tiles: Matrix<Tile>,
    pub(super) lesson: Option<Lesson>,
}

/// The extra data of an exercise in the tutorial.
pub(super) struct Lesson {
    pub(super) text: String,
    /// The map, so that a right answer can open its cell as a game would.
    pub(super) is_mine: Matrix<bool>,
}

/// The result of an answer.
pub(super) struct Feedback {
    pub(super) is_right: bool,
    /// The chance of a mine in the chosen cell, given the open cells.
    pub(super) risk: f64,
    /// The explanation, in one step or several.
    pub(super) remarks: Vec<Remark>,
}

impl From<Drill> for Exercise {
    fn from(drill: Drill) -> Self {
        Self { tiles: drill.field.tiles().clone(), drill, goal: Goal::SafeCell, lesson: None }
    }
}

impl Exercise {
    /// Judges `action`. Returns `None` for a flag when the goal is a safe cell, because such a flag
    /// is only a note.
    pub(super) fn answer(
        &mut self,
        action: Action,
        lang: Lang,
    ) -> Result<Option<Feedback>, Refusal> {
        let (Action::Open(at) | Action::OpenOrdinary(at) | Action::Flag(at)) = action;
        let tile = *self.tiles.get(at).ok_or(Refusal::Outside(at, self.tiles.size()))?;
        if self.goal == Goal::Chord {
            return Ok(Some(self.try_chord(action, lang)));
        }
        let risk = self.drill.risk(at).ok_or(Refusal::AlreadyOpen(at))?;
        let is_flag = action == Action::Flag(at);
        let (is_right, remarks) = match (self.goal, is_flag) {
            (Goal::SafeCell, true) => {
                self.tiles[at] = if tile == Tile::Flagged { Tile::Hidden } else { Tile::Flagged };
                return Ok(None);
            }
            (_, false) if tile == Tile::Flagged => return Err(Refusal::Flagged(at)),
            (Goal::SafeCell, false) if risk == 0.0 => (true, vec![self.praise(at, lang)]),
            (Goal::SafeCell, false) => (false, self.why_not_safe(at, risk, lang)),
            (Goal::Mine, true) if risk == 1.0 => {
                (true, self.explain_mine(at, lang.right_answer(), lang))
            }
            (Goal::Mine, false) if risk == 1.0 => (false, vec![lang.flag_it_instead(at).into()]),
            _ => (false, self.explain_any_mine(lang.not_a_certain_mine(at), lang)),
        };
        if is_right && let Some(lesson) = &self.lesson {
            self.tiles[at] = solved_tile(&lesson.is_mine, at);
        }
        Ok(Some(Feedback { is_right, risk, remarks }))
    }

    /// Judges an answer to the lesson on the chord. A right one opens the number's neighbours.
    fn try_chord(&mut self, action: Action, lang: Lang) -> Feedback {
        if let Action::Open(at) = action
            && let Tile::Open(number) = self.tiles[at]
            && let Some(lesson) = &self.lesson
        {
            let around = |tile: Tile| -> Vec<Position> {
                self.tiles.size().neighbours(at).filter(|&near| self.tiles[near] == tile).collect()
            };
            let hidden = around(Tile::Hidden);
            if around(Tile::Flagged).len() == usize::from(number) && !hidden.is_empty() {
                for &near in &hidden {
                    self.tiles[near] = solved_tile(&lesson.is_mine, near);
                }
                let praise = lang.chord_opened(at, hidden.len());
                return Feedback { is_right: true, risk: 0.0, remarks: vec![praise.into()] };
            }
        }
        Feedback { is_right: false, risk: 0.0, remarks: vec![lang.not_a_chord().into()] }
    }

    /// Returns a hint that says where to look, without giving the answer.
    pub(super) fn nudge(&self, lang: Lang) -> Remark {
        let nudge = match self.goal {
            Goal::SafeCell => where_to_look(&self.drill.hint, &self.drill.field, lang),
            Goal::Mine => None,
            Goal::Chord => Some(lang.not_a_chord().into()),
        };
        nudge.unwrap_or_else(|| lang.look_for_a_full_number().into())
    }

    fn praise(&self, at: Position, lang: Lang) -> Remark {
        let mut text = format!("{} {}.", lang.right_answer(), lang.are_safe(&[at]));
        if self.lesson.is_some() {
            return Remark::from(text);
        }
        let mut highlights = Highlights::default();
        if let Some(seen) = self.drill.hint.pattern_match() {
            text += &format!("\n{}", name_pattern(seen, lang));
            highlights = highlights.with(Role::Clue, seen.cells.iter().copied());
        }
        Remark { text, highlights: highlights.with(Role::Answer, [at]) }
    }

    /// Explains why `at` is not safe, and then which cell is.
    fn why_not_safe(&self, at: Position, risk: f64, lang: Lang) -> Vec<Remark> {
        let mut remarks = self.explain_mine(at, lang.wrong_answer(), lang);
        if remarks.is_empty() {
            remarks.push(lang.may_be_a_mine(at, &lang.percent(risk)).into());
        }
        remarks.extend(hint_in_steps(&self.drill.hint, lang));
        remarks
    }

    /// Explains why `at` is a mine, starting with `prefix`. Returns no remarks if that is not
    /// certain.
    fn explain_mine(&self, at: Position, prefix: String, lang: Lang) -> Vec<Remark> {
        let proof = self.drill.why_a_mine(at);
        let mut remarks = proof.map(|proof| mine_in_steps(&proof, lang)).unwrap_or_default();
        if let Some(first) = remarks.first_mut() {
            first.text = format!("{prefix} {}", first.text);
        }
        remarks
    }

    fn explain_any_mine(&self, prefix: String, lang: Lang) -> Vec<Remark> {
        let mine = self.tiles.size().positions().find(|&at| self.drill.risk(at) == Some(1.0));
        mine.map(|at| self.explain_mine(at, prefix, lang)).unwrap_or_default()
    }
}

// Drills
messages! {
    reduced_form(pattern: &str) { es: "{pattern} reducido", en: "reduced {pattern}", }
    drill_of(n: usize, all: usize) { es: "Ejercicio {n} de {all}", en: "Drill {n} of {all}", }
    right_of(right: usize, answered: usize) { es: "Aciertos: {right} de {answered}", en: "Right: {right} of {answered}", }
    find_a_safe_cell(mines: usize) {
        es: "Encuentra una celda que sea segura con certeza. Hay {} en total." [count(mines, "mina", "minas")],
        en: "Find a cell that is certainly safe. There {} in all." [if mines == 1 { "is 1 mine".to_owned() } else { format!("are {mines} mines") }],
    }
    no_mistakes_yet() {
        es: "todavía no hay errores que practicar: salen de las partidas terminadas en las que adivinaste habiendo una celda segura",
        en: "there are no mistakes to practise yet: they come from finished games in which you guessed while a cell was safe",
    }
    no_mistakes_of(name: &str) {
        es: "{name} no tiene errores que practicar: salen de las partidas terminadas en las que adivinó habiendo una celda segura",
        en: "{name} has no mistakes to practise: they come from finished games with a guess while a cell was safe",
    }
    right_answer() { es: "¡Bien!", en: "Right!", }
    wrong_answer() { es: "No:", en: "No:", }
    may_be_a_mine(at: Position, risk: &str) {
        es: "No: los números permiten una mina en {at}. Su riesgo es del {risk}.",
        en: "No: the numbers allow a mine at {at}. Its risk is {risk}.",
    }
    training_help() {
        es: "Un número cuenta las minas de sus ocho vecinas. X es una celda oculta, y O no toca ninguna mina.\n\
             - 1 2: abre la fila 1, columna 2. Vale cualquier celda que se pueda probar segura.\n\
             - f 1 2: pone o quita ahí una bandera.\n\
             - pista: dice dónde mirar.\n\
             - salir: deja el entrenamiento.",
        en: "A number counts the mines among its eight neighbours. X is a hidden cell, and O touches no mine.\n\
             - 1 2: opens row 1, column 2. Any cell that can be proved safe is right.\n\
             - f 1 2: puts a flag there, or takes it off.\n\
             - hint: says where to look.\n\
             - quit: leaves the training.",
    }
    training_help_on_screen() {
        es: "Un número cuenta las minas de sus ocho vecinas.\n\n\
             - Flechas o h j k l: mueven el cursor [ ].\n\
             - Espacio, Enter o clic izquierdo: abre la celda. Vale cualquiera que se pueda probar segura.\n\
             - f o clic derecho: pone o quita una bandera (F).\n\
             - i: dice dónde mirar.\n\
             - En una explicación, ? es la celda, ( ) los números y M las minas; m y s son minas y celdas seguras supuestas.\n\
             - q: sale.",
        en: "A number counts the mines among its eight neighbours.\n\n\
             - Arrows or h j k l: move the cursor [ ].\n\
             - Space, Enter or left click: opens the cell. Any that can be proved safe is right.\n\
             - f or right click: puts a flag (F), or takes it off.\n\
             - i: says where to look.\n\
             - In an explanation, ? is the cell, ( ) the numbers and M the mines; m and s are supposed mines and safe cells.\n\
             - q: leaves.",
    }
    key_continues() { es: "seguir", en: "go on", }
    key_tries_once_more() { es: "probar otra vez", en: "try again", }
}

// The tutorial
messages! {
    lesson_of(n: usize, all: usize) { es: "Lección {n} de {all}", en: "Lesson {n} of {all}", }
    type_a_flag() {
        es: "X es una celda oculta, y O es un cero. Para poner una bandera, escribe f, la fila y la columna, como «f 1 2».",
        en: "X is a hidden cell, and O is a zero. To put a flag, type f, the row and the column, such as 'f 1 2'.",
    }
    type_an_opening() {
        es: "Para abrir una celda, escribe su fila y su columna, como «4 1». «pista» dice dónde mirar.",
        en: "To open a cell, type its row and its column, such as '4 1'. 'hint' says where to look.",
    }
    press_for_a_flag() {
        es: "Lleva ahí el cursor [ ] con las flechas y pulsa f, o haz clic derecho. Una celda en blanco es un cero.",
        en: "Take the cursor [ ] there with the arrows and press f, or right-click. A blank cell is a zero.",
    }
    press_for_an_opening() {
        es: "Para abrir una celda, lleva ahí el cursor y pulsa Espacio, o haz clic.",
        en: "To open a cell, take the cursor there and press Space, or click.",
    }
    try_once_more() { es: "Prueba otra vez.", en: "Try again.", }
    flag_it_instead(at: Position) {
        es: "{at} es la mina, sí, pero abrirla perdería la partida. Ponle una bandera, con f.",
        en: "{at} is a mine indeed, but opening it would lose the game. Put a flag on it, with f.",
    }
    not_a_certain_mine(at: Position) {
        es: "No: nada prueba que {at} sea una mina. En cambio,",
        en: "No: nothing shows that {at} is a mine. But",
    }
    look_for_a_full_number() {
        es: "Busca un número que toque justo tantas celdas ocultas como su valor.",
        en: "Look for a number that touches just as many hidden cells as its value.",
    }
}
