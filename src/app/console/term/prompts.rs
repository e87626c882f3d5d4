//! Questions and menus. Each is asked by lines or in full screen, as the console is at the time,
//! so the code that asks is written only once.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::{env, mem};

use super::console::{Console, Keyword, Setting};
use super::dialog::body;
use super::list::{Entry, Group, List};
use super::question::{self, Question, YesOrNo, parse_yes_no, stepped};
use super::text::{Block, Kind, Text};
use crate::app::text::messages;
use crate::engine::Leave;

/// How many earlier answers and messages stay in sight above a question.
const READ_BLOCKS_KEPT: usize = 3;

// Questions. Each one asks again until the answer is valid or the user leaves.
impl Console {
    /// Asks `question` until `parse` accepts the answer, and returns the parsed value.
    ///
    /// When `parse` returns an error, that message is printed and the question is repeated. An
    /// empty answer stands for `default`, which is shown in brackets unless it is empty. Typing
    /// `quit` or `salir` returns `Err(Leave)`, and so does Esc in full screen.
    pub fn ask<T>(
        &mut self,
        question: &str,
        default: &str,
        mut parse: impl FnMut(&str) -> Result<T, String>,
    ) -> Result<T, Leave> {
        if self.open_for_dialog() {
            return self.ask_on_screen(question, default, parse);
        }
        let prompt = match default {
            "" => format!("{question}:"),
            _ => format!("{question} [{default}]:"),
        };
        loop {
            let typed = self.prompt(&prompt)?;
            if Keyword::parse(&typed) == Some(Keyword::Quit) {
                return Err(Leave);
            }
            match parse(if typed.is_empty() { default } else { &typed }) {
                Ok(answer) => return Ok(answer),
                Err(message) => self.warn(&message),
            }
        }
    }

    pub(crate) fn ask_number<N: FromStr + PartialOrd + Display>(
        &mut self,
        question: &str,
        range: RangeInclusive<N>,
        default: N,
    ) -> Result<N, Leave> {
        let message = self.lang.type_a_number(range.start(), range.end());
        self.ask(question, &default.to_string(), |typed| {
            let number = typed.trim_end_matches('.').parse().ok();
            number.filter(|number| range.contains(number)).ok_or_else(|| message.clone())
        })
    }

    pub(crate) fn confirm(&mut self, question: &str, default: bool) -> Result<bool, Leave> {
        if self.open_for_dialog() {
            return self.confirm_on_screen(question, default);
        }
        let lang = self.lang;
        self.ask(&lang.yes_or_no(question), &lang.yes_no(default), |typed| {
            parse_yes_no(typed).ok_or_else(|| lang.type_yes_or_no())
        })
    }

    /// Asks for the path of a file. Typing `0` leaves.
    pub(crate) fn ask_path(&mut self, question: &str, default: &str) -> Result<PathBuf, Leave> {
        let lang = self.lang;
        let path = self.ask(question, default, |typed| match typed {
            "" => Err(lang.type_a_path()),
            "0" => Ok(None),
            _ => Ok(Some(parse_path(typed))),
        })?;
        path.ok_or(Leave)
    }
}

/// Parses a path that was typed or dragged into the terminal. It may be quoted, or start with `~`.
fn parse_path(typed: &str) -> PathBuf {
    let unquoted =
        ['"', '\''].iter().find_map(|&quote| typed.strip_prefix(quote)?.strip_suffix(quote));
    let text = match unquoted {
        Some(text) => text.to_owned(),
        None if cfg!(windows) => typed.to_owned(),
        None => typed.replace("\\ ", " "),
    };
    let path = Path::new(&text);
    match (path.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}

// Menus.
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
    fn way_out(&self) -> String {
        match self.parent_menus.as_slice() {
            [] => self.lang.exit_program(),
            [_main_menu] => self.lang.exit_to_main_menu(),
            [.., parent] => self.lang.back_to(parent),
        }
    }
}

// The same questions and menus, in full screen.
impl Console {
    fn menu_on_screen(
        &mut self,
        title: &str,
        entries: Vec<Entry>,
        selected: usize,
    ) -> Result<usize, Leave> {
        self.setting = None;
        let mut menu = List::new(title, entries, selected, self.way_out(), self.lang);
        let Some(terminal) = &self.screen else { return Err(Leave) };
        let area = body(terminal.canvas().area());
        let mut note = Text::new(self.unread_blocks());
        if note.is_a_page() || !menu.has_room_for(&mut note, area) {
            // Esc on the page leads to the menu too.
            let _ = self.show_unread_text();
        } else {
            menu.note = note;
        }
        self.blocks.clear();

        self.topic = match self.parent_menus.last() {
            Some(parent) => format!("{parent} › {title}"),
            None => title.to_owned(),
        };
        let result = self.run(&mut menu);
        self.close_screen();
        let arrow = result?;
        let Entry { index, label, group } = menu.selected().clone();
        if group == Group::Settings {
            self.setting = Some(Setting { menu, arrow });
        } else if group != Group::Other || menu.has_groups() {
            self.topic = format!("{title} › {label}");
        }
        Ok(index)
    }

    /// Asks until `parse` accepts the answer, or the user leaves.
    fn ask_on_screen<T>(
        &mut self,
        question: &str,
        default: &str,
        mut parse: impl FnMut(&str) -> Result<T, String>,
    ) -> Result<T, Leave> {
        if let Some(number) = self.setting.as_ref().and_then(|setting| setting.stepped(default)) {
            // Past the end of its range, the number stays as it is.
            return parse(&number).map_err(|_| Leave);
        }
        let text = self.text_for_question();
        let menu = self.setting.as_ref().map(|setting| setting.menu.clone());
        let mut dialog = Question::new(question, default, text, menu);
        let result = loop {
            let Ok(typed) = self.run(&mut dialog) else { break None };
            if typed != default && Keyword::parse(&typed) == Some(Keyword::Quit) {
                break None;
            }
            match parse(&typed) {
                Ok(answer) => break Some((answer, typed)),
                Err(message) => dialog.refuse(message),
            }
        };
        self.mark_as_read(question, result.as_ref().map(|(_, typed)| typed.as_str()));
        result.map(|(answer, _)| answer).ok_or(Leave)
    }

    fn confirm_on_screen(&mut self, question: &str, default: bool) -> Result<bool, Leave> {
        let lang = self.lang;
        let mut dialog = YesOrNo::new(question, default, self.text_for_question(), lang);
        let result = self.run(&mut dialog);
        self.mark_as_read(question, result.ok().map(|yes| lang.yes_no(yes)).as_deref());
        result
    }

    /// Returns the text to show above a question, which shows only the end of a long text. So a
    /// warning that could be out of sight there gets a page first.
    fn text_for_question(&mut self) -> Text {
        let blocks = self.blocks.clone();
        if let Some(terminal) = &self.screen
            && let Some(first_warning) = blocks.iter().position(|block| block.kind == Kind::Warning)
        {
            let area = body(terminal.canvas().area());
            let rows = Text::new(blocks[first_warning..].to_vec()).height(area.cols);
            if rows + question::MAX_USUAL_ROWS > area.rows {
                let _ = self.show_unread_text();
            }
        }
        Text::new(blocks)
    }

    /// Ends a question. Its text and its `answer` stay in sight above the next question.
    fn mark_as_read(&mut self, question: &str, answer: Option<&str>) {
        for block in mem::take(&mut self.blocks) {
            if matches!(block.kind, Kind::Prose | Kind::AlreadyRead) {
                self.blocks.push(Block::new(Kind::AlreadyRead, block.text));
            }
        }
        if let Some(answer) = answer.filter(|answer| !answer.is_empty()) {
            let colon = if question.ends_with('?') { "" } else { ":" };
            self.blocks.push(Block::new(Kind::AlreadyRead, format!("{question}{colon} {answer}")));
        }
        self.blocks.drain(..self.blocks.len().saturating_sub(READ_BLOCKS_KEPT));
        self.close_screen();
    }
}

impl Setting {
    /// If the setting is the number `current` and an arrow was pressed, returns the next number.
    fn stepped(&self, current: &str) -> Option<String> {
        let is_whole_value = self.menu.selected().label.ends_with(&format!(": {current}"));
        if self.arrow != 0 && is_whole_value { stepped(current, self.arrow) } else { None }
    }
}

messages! {
    yes_or_no(question: &str) { es: "{question} (s/n)", en: "{question} (y/n)", }
    yes_no(yes: bool) {
        es: "{}" [if yes { "sí" } else { "no" }],
        en: "{}" [if yes { "yes" } else { "no" }],
    }
    type_yes_or_no() { es: "Escribe «s» para sí o «n» para no.", en: "Type 'y' for yes or 'n' for no.", }
    type_a_path() { es: "Escribe la ruta de un archivo, o 0 para volver.", en: "Type the path of a file, or 0 to go back.", }
    exit_program() { es: "salir", en: "exit", }
    exit_to_main_menu() { es: "salir al menú principal", en: "exit to the main menu", }
    back_to(menu: &str) { es: "volver a {menu}", en: "back to {menu}", }
}
