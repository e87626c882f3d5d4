//! The part of the screen that a game and a drill share: the map, its cursor and the text.

use anstyle::Style;

use super::grid::MapGrid;
use super::look::{Look, Marks};
use crate::app::games::mines::lines::{Remark, Role};
use crate::app::games::mines::variant::RowOffsets;
use crate::app::screen::{Area, Canvas, Input, Key, Note, moved};
use crate::app::text::{Lang, columns, lines_of, messages};
use crate::engine::{Matrix, Position, Size};
use crate::mines::{Action, Field, Tile};

/// The width of the text, when it is beside the map.
const MIN_NOTE_COLS: usize = 24;
const MAX_NOTE_COLS: usize = 46;
/// The height of the text, when it is below the map.
const MIN_NOTE_ROWS: usize = 4;
const MAX_NOTE_ROWS: usize = 9;
/// Beside a small map, the text is centred as if it had this many lines.
const NOTE_ROWS_BESIDE: usize = 11;

pub(crate) struct MapPicture {
    grid: MapGrid,
    pub(crate) cursor: Position,
    pub(super) marks: Marks,
    pub(super) note: Note,
}

impl Default for MapPicture {
    fn default() -> Self {
        Self {
            grid: MapGrid::default(),
            cursor: Position::new(0, 0),
            marks: Marks::default(),
            note: Note::default(),
        }
    }
}

impl MapPicture {
    pub(crate) const NEEDS: Size = Size::new(14, 44);

    /// Returns the keys that move, open and flag.
    pub(crate) fn keys(lang: Lang) -> Vec<Key> {
        vec![
            Key::new("←↑↓→", lang.pick("mover", "move")),
            Key::new(lang.space_key(), lang.pick("abrir", "open")),
            Key::new("f", lang.pick("bandera", "flag")),
        ]
    }

    pub(super) fn set_row_offsets(&mut self, offsets: RowOffsets) {
        self.grid.offsets = offsets;
    }

    /// Replaces the text and the highlights with those of `remark`.
    pub(crate) fn say(&mut self, remark: Remark) {
        self.note = Note::plain(remark.text);
        self.marks.highlights = remark.highlights;
    }

    /// Like [`say`](Self::say), but with a headline. Also moves the cursor to the answer.
    pub(crate) fn explain(&mut self, remark: Remark) {
        self.cursor = remark.highlights.first(Role::Answer).unwrap_or(self.cursor);
        self.note = Note::headlined(remark.text);
        self.marks.highlights = remark.highlights;
    }

    /// Moves the cursor on a map of `size`, or turns the page of the text, if `input` asks for
    /// that.
    pub(crate) fn browse(&mut self, input: Input, size: Size) {
        match input {
            Input::Move(down, right) => self.cursor = moved(self.cursor, down, right, size),
            Input::Tab => self.note.turn_page(),
            _ => {}
        }
    }

    /// Returns the opening or the flag that `input` asks for. A click also moves the cursor.
    pub(crate) fn action(&mut self, input: Input, tiles: &Matrix<Tile>) -> Option<Action> {
        if let Input::Click(place) | Input::RightClick(place) | Input::MiddleClick(place) = input {
            self.cursor = self.grid.click(place)?;
        }
        match input {
            Input::Confirm | Input::Click(_) => Some(Action::Open(self.cursor)),
            Input::Key('f' | 'b') | Input::RightClick(_) => Some(Action::Flag(self.cursor)),
            // The middle button only chords, so a slip onto a hidden cell does no harm.
            Input::MiddleClick(_) => {
                matches!(tiles[self.cursor], Tile::Open(_)).then_some(Action::Open(self.cursor))
            }
            _ => None,
        }
    }

    pub(crate) fn cell_at(&self, place: Position) -> Option<Position> {
        self.grid.cell_at(place)
    }

    /// Paints `field` and the text. `symbol` returns a cell's symbol in the line view.
    pub(crate) fn paint(
        &mut self,
        canvas: &mut Canvas,
        area: Area,
        lang: Lang,
        field: &Field,
        legend: &str,
        symbol: impl Fn(Position) -> char,
    ) -> Option<Key> {
        let (grid, note) = self.lay_out(field.size(), area);
        let cursor = self.cursor;
        let marks = &self.marks;
        let colour = canvas.has_colour();
        let has_wide_cells = self.grid.has_wide_cells();
        let frame = self.grid.paint(canvas, grid, field.size(), cursor, |at| {
            let look = marks.apply(Look::of(symbol(at), at, colour), field, at, has_wide_cells);
            if at == cursor { look.under_cursor(colour) } else { look }
        });
        let marks_legend = marks.legend(has_wide_cells, lang);
        let note = paint_legend(canvas, marks_legend.as_deref().unwrap_or(legend), frame, note);
        self.note.paint(canvas, note, lang)
    }

    /// Returns the areas of the map and of the text. The map never moves when the text changes.
    fn lay_out(&mut self, map: Size, area: Area) -> (Area, Area) {
        let size = self.grid.fit(map, self.cursor, Size::new(area.rows - MIN_NOTE_ROWS, area.cols));
        if area.cols >= size.cols + MIN_NOTE_COLS + 3 {
            let rows = size.rows.max(NOTE_ROWS_BESIDE);
            let both = area.centred(Size::new(rows, size.cols + MAX_NOTE_COLS + 3));
            let (grid, beside) = both.split_left(size.cols);
            let top = beside.top + 1;
            let left = beside.left + 2;
            let note = Area { top, left, rows: area.bottom() - top, cols: beside.cols - 3 };
            (grid.split_top(size.rows).0, note)
        } else {
            let width = size.cols.max(78).min(area.cols - 2);
            let both = area.centred(Size::new(size.rows + MAX_NOTE_ROWS, area.cols));
            let (above, below) = both.split_top(size.rows);
            (above.centred(size), below.centred(Size::new(below.rows, width)))
        }
    }
}

/// Paints `legend` on the bottom edge of `frame` if it fits, and otherwise at the top of `note`.
/// Returns the rest of `note`, which is at least half of it.
fn paint_legend(canvas: &mut Canvas, legend: &str, frame: Area, note: Area) -> Area {
    if legend.is_empty() {
        return note;
    }
    if columns(legend) + 4 <= frame.cols {
        let left = frame.left + (frame.cols - columns(legend)) / 2 - 1;
        canvas.put(frame.bottom() - 1, left, &format!(" {legend} "), Style::new());
        return note;
    }
    let lines = lines_of(legend, note.cols);
    let (above, rest) = note.split_top(lines.len().min(note.rows / 2));
    canvas.put_lines(above, &lines, Style::new());
    rest
}

/// The most remarks that are shown together: a heading and two steps.
const MAX_AT_ONCE: usize = 3;

/// A long proof, shown one step at a time.
#[derive(Default)]
pub(crate) struct Walkthrough {
    /// The first page states the conclusion, and highlights all the cells.
    pages: Vec<Remark>,
    next: usize,
}

impl Walkthrough {
    pub(crate) fn new(remarks: Vec<Remark>) -> Self {
        let pages =
            if remarks.len() > MAX_AT_ONCE { remarks } else { vec![Remark::joined(remarks)] };
        Self { pages, next: 0 }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.pages.is_empty()
    }

    /// Returns `true` if the last page is being shown.
    pub(crate) fn is_at_end(&self) -> bool {
        self.next == self.pages.len()
    }

    /// Returns the next page. After the last page it starts again.
    pub(crate) fn turn(&mut self, lang: Lang) -> Remark {
        let page = if self.is_at_end() { 0 } else { self.next };
        let steps = self.steps();
        self.next = page + 1;
        let Remark { text, highlights } = self.pages.get(page).cloned().unwrap_or_default();
        let text = match page {
            0 if steps == 0 => text,
            0 => format!("{text}\n{}", lang.press_for_steps(steps)),
            _ => {
                format!("{}\n{}", lang.proof_step(page, steps), text.trim_start_matches([' ', '-']))
            }
        };
        Remark { text, highlights }
    }

    /// Returns the key that turns the page, if there are several pages.
    pub(crate) fn key(&self, lang: Lang) -> Option<Key> {
        let effect =
            if self.is_at_end() { lang.key_restarts_proof() } else { lang.key_next_step() };
        (self.steps() > 0).then(|| Key::new("i", effect))
    }

    fn steps(&self) -> usize {
        self.pages.len().saturating_sub(1)
    }
}

messages! {
    review_legend() {
        es: "× tu jugada  ? mejor  ( ) prueba  M mina",
        en: "× your move  ? better  ( ) proof  M mine",
    }
    unflag_with_key(at: Position) {
        es: "{at} tiene una bandera. Para abrirla, quítala antes con f.",
        en: "{at} has a flag. To open it, first take that off with f.",
    }
    no_map_on_screen() {
        es: "No se encontró ningún mapa que se resuelva sin adivinar. Pulsa m para abrir aquí en uno normal.",
        en: "No map was found that needs no guess. Press m to open here on an ordinary one.",
    }
    odds_overlay(exact: bool) {
        es: "Probabilidad{} de mina, en %: S es segura, y M es mina. Pulsa o para quitarla."
            [if exact { "" } else { " aproximada" }],
        en: "{} of a mine, in %: S is safe, and M is a mine. Press o to hide it."
            [if exact { "The chance" } else { "The estimated chance" }],
    }
    press_for_the_answer() { es: "Pulsa i otra vez para ver la respuesta.", en: "Press i again for the answer.", }
    press_for_steps(steps: usize) {
        es: "Pulsa i para ver por qué: {steps} pasos, uno a uno.",
        en: "Press i to see why: {steps} steps, one at a time.",
    }
    proof_step(step: usize, steps: usize) { es: "Paso {step} de {steps}:", en: "Step {step} of {steps}:", }
    key_next_step() { es: "paso siguiente", en: "next step", }
    key_restarts_proof() { es: "repetir", en: "from the start", }
    supposed_legend() { es: "m sería mina  s sería segura", en: "m would be a mine  s would be safe", }
    short_loss_legend() {
        es: "* explotó  M mina  ! bandera equivocada",
        en: "* went off  M mine  ! wrong flag",
    }
    aim_of_mines() {
        es: "Abre todas las celdas sin mina. Un número cuenta las minas que lo rodean.",
        en: "Open every cell that has no mine. A number counts the mines around it.",
    }
    advice_keys_help() {
        es: "- i: dice dónde mirar ( ). Otra vez, da la celda (?) y sus minas (M), y luego cada paso de una prueba larga.\n\
             - o: muestra u oculta la probabilidad de mina de cada celda.\n\
             - g: solo dice si hace falta adivinar. Si usas «i», «o» o «g», la partida ya no cuenta para el ranking.\n",
        en: "- i: says where to look ( ). Once more, it gives the cell (?) and its mines (M), and then each step of a long proof.\n\
             - o: shows or hides each cell's chance of being a mine.\n\
             - g: tells only whether you must guess. After 'i', 'o' or 'g' the game no longer counts for the ranking.\n",
    }
    screen_help_mines(aim: &str, advice: &str) {
        es: "{aim}\n\n\
             - Flechas o h j k l: mueven el cursor [ ]. Mayús y flecha: de diez en diez.\n\
             - Espacio, Enter o clic izquierdo: abre la celda. En un número con todas sus banderas abre sus vecinas, igual que el botón central o los dos a la vez.\n\
             - f o clic derecho: pone o quita una bandera (F).\n\
             {advice}\
             - Tab: pasa la página de un texto largo.",
        en: "{aim}\n\n\
             - Arrows or h j k l: move the cursor [ ]. Shift and an arrow: ten cells.\n\
             - Space, Enter or left click: opens the cell. On a number with all its flags it opens the neighbours, as the middle button does, or both together.\n\
             - f or right click: puts a flag (F), or takes it off.\n\
             {advice}\
             - Tab: turns the page of a long text.",
    }
}
