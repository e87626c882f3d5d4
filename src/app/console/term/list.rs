//! A menu in full screen: its title in large letters, and its entries under their headings.

use anstyle::Style;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::dialog::{ACCENT, Dialog, FRAME_COLS, selection_style};
use super::text::Text;
use crate::app::screen::{Area, BOLD, Canvas, Input, Key, QUIET, Window, ink};
use crate::app::text::{Lang, clipped, columns, lines_of};
use crate::engine::{Position, Size};

/// The heading under which the full screen lists an entry. The groups are shown in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Group {
    Play,
    /// Choosing, making and seeing the board on which to play.
    Board,
    /// Entries labelled `Name: value`. The full screen changes the value without leaving the menu.
    Settings,
    /// Things to read or to watch, such as the rules and the ranking.
    Browse,
    /// The entries that another crate adds, and those of a menu that has no groups.
    Other,
    /// Files, analysis and tools for teachers.
    Tools,
}

impl Group {
    fn heading(self, lang: Lang) -> &'static str {
        match self {
            Self::Play => lang.pick("A jugar", "Let's play"),
            Self::Board => lang.pick("Tablero", "Board"),
            Self::Settings => lang.pick("Opciones", "Options"),
            Self::Browse => lang.pick("Consultar", "Look up"),
            Self::Other => lang.pick("Más", "More"),
            Self::Tools => lang.pick("Archivos y herramientas", "Files and tools"),
        }
    }
}

/// One entry of a menu.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    /// The value that choosing the entry returns. By lines, the entry's number is one higher.
    pub(crate) index: usize,
    pub(crate) label: String,
    pub(crate) group: Group,
}

/// The columns on each side of a label, for the frame and for the cursor or an arrow.
const MARGIN: usize = 4;

/// One row inside the frame.
#[derive(Clone)]
enum Row {
    Heading(Group),
    /// A line of the label of the entry at this position. A long label has several.
    Label(usize, String),
}

#[derive(Clone)]
pub(super) struct List {
    title: String,
    /// The entries, in the order in which they are shown.
    entries: Vec<Entry>,
    /// The position of the selected entry in `entries`.
    cursor: usize,
    /// The notice that is shown above the menu, in place of its title.
    pub(super) note: Text,
    /// The words that say where Esc leads.
    way_out: String,
    lang: Lang,
    window: Window,
    /// The frame and the rows inside it, as they were last painted.
    frame: Area,
    visible_rows: Vec<Row>,
}

impl List {
    /// Creates a menu whose cursor is at the entry that has the index `selected`.
    pub(super) fn new(
        title: &str,
        mut entries: Vec<Entry>,
        selected: usize,
        way_out: String,
        lang: Lang,
    ) -> Self {
        entries.sort_by_key(|entry| entry.group);
        Self {
            title: title.to_owned(),
            cursor: entries.iter().position(|entry| entry.index == selected).unwrap_or(0),
            entries,
            note: Text::default(),
            way_out,
            lang,
            window: Window::default(),
            frame: Area::default(),
            visible_rows: Vec::new(),
        }
    }

    pub(super) fn selected(&self) -> &Entry {
        &self.entries[self.cursor]
    }

    pub(super) fn has_groups(&self) -> bool {
        self.entries.windows(2).any(|pair| pair[0].group != pair[1].group)
    }

    /// Returns `true` if `note` can be shown whole above the menu. A menu gives up a few of its
    /// rows for a notice, and scrolls.
    pub(super) fn has_room_for(&self, note: &mut Text, area: Area) -> bool {
        let spare_rows = area.rows.saturating_sub(self.rows(self.frame_cols(area)).len() + 2);
        note.height(area.cols) <= spare_rows.max(area.rows / 4)
    }

    /// Returns the row of the selected entry, inside the frame, as it was last painted.
    pub(super) fn cursor_area(&self) -> Area {
        let row = self.visible_rows.iter().position(|row| self.is_selected(row)).unwrap_or(0);
        let Area { top, left, cols, .. } = self.frame;
        Area { top: top + 1 + row, left: left + 1, rows: 1, cols: cols - 2 }
    }

    fn is_selected(&self, row: &Row) -> bool {
        matches!(row, Row::Label(position, _) if *position == self.cursor)
    }

    fn is_on_setting(&self) -> bool {
        self.entries.get(self.cursor).is_some_and(|entry| entry.group == Group::Settings)
    }

    fn frame_cols(&self, area: Area) -> usize {
        let longest = self.entries.iter().map(|entry| columns(&entry.label)).max().unwrap_or(0);
        // A setting needs two more columns, for the arrow before its value.
        (longest + 2 + 2 * MARGIN).max(FRAME_COLS).min(area.cols)
    }

    /// Returns all the rows. The first heading is not one of them, because it is on the frame.
    fn rows(&self, frame_cols: usize) -> Vec<Row> {
        let mut rows = Vec::new();
        for (position, entry) in self.entries.iter().enumerate() {
            if position > 0 && self.entries[position - 1].group != entry.group {
                rows.push(Row::Heading(entry.group));
            }
            for line in lines_of(&entry.label, frame_cols.saturating_sub(2 * MARGIN).max(1)) {
                rows.push(Row::Label(position, line));
            }
        }
        rows
    }

    /// Paints the notice or the title above the frame, and returns the area of the frame.
    fn paint_header(&mut self, canvas: &mut Canvas, area: Area, frame: Size) -> Area {
        let note_rows = self.note.height(area.cols).min(area.rows - 3);
        // The header keeps its height when a short notice comes, so that the entries do not move.
        let spare_rows = area.rows.saturating_sub(frame.rows);
        let header_rows = spare_rows.min(BANNER_ROWS + 1).max(note_rows);
        let whole = area.centred(Size::new(header_rows + frame.rows, area.cols));
        let (header, rest) = whole.split_top(header_rows);
        if note_rows > 0 {
            self.note.paint(canvas, header.centred(Size::new(note_rows, area.cols)));
        } else if self.has_groups() {
            paint_banner(canvas, header, &self.title);
        }
        rest.centred(frame)
    }

    fn paint_heading(&self, canvas: &mut Canvas, row: usize, heading: &str) {
        let heading = format!(" {} ", clipped(heading, self.frame.cols - 6));
        canvas.put(row, self.frame.left + 2, &heading, ACCENT);
    }

    fn paint_label(&self, canvas: &mut Canvas, row: usize, position: usize, line: &str) {
        let entry = &self.entries[position];
        let is_selected = position == self.cursor;
        let style = if is_selected { selection_style(canvas) } else { Style::new() };
        let left = self.frame.left + MARGIN;
        let right = self.frame.right() - MARGIN;
        if is_selected {
            canvas.put(row, self.frame.left + 1, &" ".repeat(self.frame.cols - 2), style);
            if entry.label.starts_with(line) {
                canvas.put(row, left - 2, "►", style);
                canvas.place_cursor(row, left - 2);
            }
        }
        // The value of a setting is at the right, if the whole label fits with its arrows.
        let fits = line == entry.label && columns(line) + 2 <= right - left;
        match line.split_once(": ") {
            Some((name, value)) if entry.group == Group::Settings && fits => {
                canvas.put(row, left, name, style);
                let value_left = right - columns(value);
                if is_selected {
                    canvas.put(row, value_left - 2, &format!("‹ {value} ›"), style);
                } else {
                    canvas.put(row, value_left, value, ACCENT);
                }
            }
            _ => {
                canvas.put(row, left, line, style);
            }
        }
    }

    /// Moves the cursor. A single step goes round from either end to the other.
    fn move_cursor(&mut self, down: isize) {
        let last = self.entries.len() - 1;
        self.cursor = match down {
            -1 if self.cursor == 0 => last,
            1 if self.cursor == last => 0,
            _ => self.cursor.saturating_add_signed(down).min(last),
        };
    }
}

impl Dialog for List {
    /// The arrow that chose a setting: -1 for left and 1 for right. Enter is 0.
    type Answer = isize;

    fn paint(&mut self, canvas: &mut Canvas, area: Area) {
        let cols = self.frame_cols(area);
        let rows = self.rows(cols);
        let frame = self.paint_header(canvas, area, Size::new(rows.len() + 2, cols));
        let all = Size::new(rows.len(), 1);
        let focus = rows.iter().position(|row| self.is_selected(row)).unwrap_or(0);
        self.window.follow(all, Size::new(frame.rows - 2, 1), Position::new(focus, 0), 1);
        let visible = rows.into_iter().skip(self.window.first.row).take(frame.rows - 2);
        self.visible_rows = visible.collect();
        self.frame = frame;

        canvas.frame(frame, QUIET);
        if !self.has_groups() {
            self.paint_heading(canvas, frame.top, &self.title);
        } else if self.window.first.row == 0 {
            self.paint_heading(canvas, frame.top, self.entries[0].group.heading(self.lang));
        }
        for (row, content) in (frame.top + 1..).zip(&self.visible_rows) {
            match content {
                Row::Heading(group) => {
                    canvas.put(row, frame.left, &format!("├{}┤", "─".repeat(cols - 2)), QUIET);
                    self.paint_heading(canvas, row, group.heading(self.lang));
                }
                Row::Label(position, line) => self.paint_label(canvas, row, *position, line),
            }
        }
        for (at, arrow) in self.window.arrows(all, frame) {
            canvas.put(at.row, at.col, arrow, ACCENT);
        }
    }

    fn keys(&self, lang: Lang) -> Vec<Key> {
        let choose = if self.is_on_setting() {
            Key::new("←→ Enter", lang.key_change())
        } else {
            Key::new("Enter", lang.key_choose())
        };
        vec![Key::new("↑↓", lang.pick("mover", "move")), choose, Key::new("Esc", &self.way_out)]
    }

    fn react(&mut self, input: Input) -> Option<isize> {
        if self.entries.is_empty() {
            return None;
        }
        match input {
            Input::Confirm => return Some(0),
            Input::Move(0, end @ (isize::MIN | isize::MAX)) => self.move_cursor(end),
            Input::Move(0, right) if self.is_on_setting() => return Some(right.signum()),
            Input::Move(down, _) => self.move_cursor(down),
            Input::Tab => self.move_cursor(1),
            Input::Click(place) => {
                self.cursor = self.button_at(place)?;
                return Some(0);
            }
            _ => {}
        }
        None
    }

    fn button_at(&self, place: Position) -> Option<usize> {
        let is_inside = (self.frame.left..self.frame.right()).contains(&place.col);
        match self.visible_rows.get(place.row.checked_sub(self.frame.top + 1)?) {
            Some(Row::Label(position, _)) if is_inside => Some(*position),
            _ => None,
        }
    }
}

const BANNER_ROWS: usize = 3;
/// Medium tones, which are legible on both dark and light backgrounds.
const BANNER_COLOURS: [u8; 5] = [131, 29, 63, 163, 98];

/// Paints `title` in large letters, in the centre of `area`. It is in ordinary letters if large
/// ones do not fit, or if it has a character with no large form.
fn paint_banner(canvas: &mut Canvas, area: Area, title: &str) {
    let without_accents = title.nfd().filter(|letter| !is_combining_mark(*letter));
    let letters: Vec<_> = without_accents.map(large).collect::<Option<_>>().unwrap_or_default();
    // There is a blank column after each letter.
    let cols: usize = letters.iter().map(|letter| columns(letter[0]) + 1).sum();
    if letters.is_empty() || area.rows < BANNER_ROWS || area.cols < cols {
        canvas.put_centred(area, title, BOLD);
        return;
    }

    let Area { top, mut left, .. } = area.centred(Size::new(BANNER_ROWS, cols - 1));
    for (letter, colour) in letters.into_iter().zip(BANNER_COLOURS.into_iter().cycle()) {
        for (row, strokes) in (top..).zip(letter) {
            canvas.put(row, left, strokes, ink(colour));
        }
        left += columns(letter[0]) + 1;
    }
}

/// Returns the rows of `letter` in its large form, from the top.
fn large(letter: char) -> Option<[&'static str; BANNER_ROWS]> {
    Some(match letter.to_ascii_uppercase() {
        'A' => ["╔═╗", "╠═╣", "║ ║"],
        'B' => ["╦═╗", "╠═╣", "╩═╝"],
        'C' => ["╔══", "║  ", "╚══"],
        'D' => ["╦═╗", "║ ║", "╩═╝"],
        'E' => ["╔═", "╠═", "╚═"],
        'F' => ["╔═", "╠═", "║ "],
        'G' => ["╔══", "║ ╗", "╚═╝"],
        'H' => ["║ ║", "╠═╣", "║ ║"],
        'I' => ["╦", "║", "╩"],
        'J' => ["  ║", "  ║", "╚═╝"],
        'K' => ["║ ╔", "╠╦╝", "║╚═"],
        'L' => ["║  ", "║  ", "╚══"],
        'M' => ["╔╦╗", "║║║", "║ ║"],
        'N' => ["╔╗║", "║║║", "║╚╝"],
        'O' => ["╔═╗", "║ ║", "╚═╝"],
        'P' => ["╔═╗", "╠═╝", "║  "],
        'Q' => ["╔═╗", "║ ║", "╚═╬"],
        'R' => ["╔═╗", "╠╦╝", "║╚═"],
        'S' => ["╔══", "╚═╗", "══╝"],
        'T' => ["═╦═", " ║ ", " ║ "],
        'U' => ["║ ║", "║ ║", "╚═╝"],
        'V' => ["║ ║", "╚╗║", " ╚╝"],
        'W' => ["║ ║", "║║║", "╚╩╝"],
        'X' => ["╚╦╝", " ║ ", "╔╩╗"],
        'Y' => ["║ ║", "╚╦╝", " ║ "],
        'Z' => ["══╗", "╔═╝", "╚══"],
        '-' => ["  ", "══", "  "],
        ' ' => [" ", " ", " "],
        _ => return None,
    })
}
