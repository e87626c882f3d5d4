//! Menus. Each one is a numbered list by lines, and a list with a cursor in full screen.

use super::console::Console;
use super::printing::{Block, Kind};
use crate::app::text::Lang;
use crate::engine::Leave;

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
    pub(super) fn heading(self, lang: Lang) -> &'static str {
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

impl Console {
    /// Shows a menu, and returns the index of the chosen label. Typing `0` or pressing Esc leaves.
    pub(crate) fn menu(
        &mut self,
        title: &str,
        labels: &[String],
        default: usize,
    ) -> Result<usize, Leave> {
        let entries: Vec<_> = labels.iter().cloned().enumerate().collect();
        self.numbered_menu(title, &entries, default)
    }

    /// Like [`menu`](Self::menu), but each label comes with its index, so some can be left out. By
    /// lines, any index up to the highest can still be chosen.
    pub(crate) fn numbered_menu(
        &mut self,
        title: &str,
        labels: &[(usize, String)],
        default: usize,
    ) -> Result<usize, Leave> {
        let mut entries = Vec::new();
        for (index, label) in labels {
            entries.push(Entry { index: *index, label: label.clone(), group: Group::Other });
        }
        if self.open_for_dialog() {
            self.menu_on_screen(title, entries, default)
        } else {
            self.menu_by_lines(title, &entries, default)
        }
    }

    /// Shows a menu whose entries have groups. In full screen, the cursor starts at the index
    /// `last_chosen`. By lines, the default is always the first entry.
    pub(crate) fn grouped_menu(
        &mut self,
        title: &str,
        entries: Vec<Entry>,
        last_chosen: usize,
    ) -> Result<usize, Leave> {
        if self.open_for_dialog() {
            self.menu_on_screen(title, entries, last_chosen)
        } else {
            self.menu_by_lines(title, &entries, 0)
        }
    }

    /// Shows a menu of `options`, and returns the chosen one. The default is `current`.
    ///
    /// For a setting in full screen, this shows nothing and returns a neighbour of `current`.
    pub(crate) fn pick<T: Clone + PartialEq>(
        &mut self,
        title: &str,
        options: &[T],
        current: &T,
        label: impl Fn(&T) -> String,
    ) -> Result<T, Leave> {
        let labels: Vec<_> = options.iter().map(label).collect();
        let default = options.iter().position(|option| option == current).unwrap_or(0);
        let Some(setting) = &self.setting else {
            return Ok(options[self.menu(title, &labels, default)?].clone());
        };
        let step = if setting.arrow < 0 { options.len() - 1 } else { 1 };
        let chosen = (default + step) % options.len();
        // A label such as "Expert: 16×30, 99 mines" says more than the menu will.
        if labels[chosen].contains(": ") {
            self.blocks.push(Block::new(Kind::Prose, &labels[chosen]));
        }
        Ok(options[chosen].clone())
    }

    fn menu_by_lines(
        &mut self,
        title: &str,
        entries: &[Entry],
        default: usize,
    ) -> Result<usize, Leave> {
        self.still_there()?;
        let mut lines = vec![self.format(Kind::Heading, title)];
        for Entry { index, label, .. } in entries {
            lines.push(self.format(Kind::Prose, &format!("{}. {label}", index + 1)));
        }
        let way_out = self.lang.capitalized(&self.way_out());
        lines.push(self.format(Kind::Prose, &format!("0. {way_out}")));
        let text = lines.join("\n");
        self.make_room(self.rows_of(&text) + 1)?;
        self.print_formatted(Kind::Prose, &text)?;

        let highest = entries.iter().map(|entry| entry.index + 1).max().unwrap_or(0);
        let question = self.lang.pick("Elige una opción", "Choose an option");
        let chosen = self.ask_number(question, 0..=highest, default + 1)?;
        if chosen == 0 { Err(Leave) } else { Ok(chosen - 1) }
    }

    /// Returns the words that say where leaving the current menu leads.
    pub(super) fn way_out(&self) -> String {
        match self.parent_menus.as_slice() {
            [] => self.lang.exit_program(),
            [_main_menu] => self.lang.exit_to_main_menu(),
            [.., parent] => self.lang.back_to(parent),
        }
    }
}
