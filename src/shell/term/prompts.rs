//! Questions and numbered menus. Each asks again until it has a good answer, or the person leaves.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::console::Console;
use super::keywords::{Keyword, parse_yes_no};
use super::style::{BOLD, paint};
use crate::engine::Leave;

impl Console {
    /// Asks until `parse` accepts the answer. Enter gives `default`, if that is not empty.
    #[doc(alias = "preguntarNumero", alias = "mostrarError")]
    pub fn ask<T>(
        &mut self,
        question: &str,
        default: &str,
        mut parse: impl FnMut(&str) -> Result<T, String>,
    ) -> Result<T, Leave> {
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
                Err(complaint) => self.warn(&complaint),
            }
        }
    }

    pub(crate) fn ask_number<N: FromStr + PartialOrd + Display>(
        &mut self,
        question: &str,
        range: RangeInclusive<N>,
        default: N,
    ) -> Result<N, Leave> {
        let complaint = self.lang.type_a_number(range.start(), range.end());
        self.ask(question, &default.to_string(), |typed| {
            let number = typed.trim_end_matches('.').parse().ok();
            number.filter(|number| range.contains(number)).ok_or_else(|| complaint.clone())
        })
    }

    pub(crate) fn confirm(&mut self, question: &str, default: bool) -> Result<bool, Leave> {
        let lang = self.lang;
        self.ask(&lang.yes_or_no(question), &lang.yes_no(default), |typed| {
            parse_yes_no(typed).ok_or_else(|| lang.type_yes_or_no())
        })
    }

    /// Shows numbered lines and gives the index of the one chosen. `0` leaves.
    pub(crate) fn menu(
        &mut self,
        title: &str,
        labels: &[String],
        default: usize,
    ) -> Result<usize, Leave> {
        self.numbered_menu(title, &Vec::from_iter(labels.iter().cloned().enumerate()), default)
    }

    /// A [`menu`](Self::menu) that shows only some of its entries, each with its index. Any index
    /// up to the highest can be chosen.
    pub(crate) fn numbered_menu(
        &mut self,
        title: &str,
        entries: &[(usize, String)],
        default: usize,
    ) -> Result<usize, Leave> {
        self.still_there()?;
        self.heading(title)?;
        for (index, label) in entries {
            self.say(&format!("{}. {label}", index + 1))?;
        }
        self.say(&format!("0. {}", self.lang.leave()))?;
        let highest = entries.iter().map(|(index, _)| index + 1).max().unwrap_or(0);
        let chosen = self.ask_number(&self.lang.choose_an_option(), 0..=highest, default + 1)?;
        chosen.checked_sub(1).ok_or(Leave)
    }

    /// A menu of `options`, in which Enter keeps `current`.
    pub(crate) fn pick<T: Clone + PartialEq>(
        &mut self,
        title: &str,
        options: &[T],
        current: &T,
        label: impl Fn(&T) -> String,
    ) -> Result<T, Leave> {
        let labels: Vec<_> = options.iter().map(label).collect();
        let default = options.iter().position(|option| option == current).unwrap_or(0);
        Ok(options[self.menu(title, &labels, default)?].clone())
    }

    pub(crate) fn heading(&mut self, title: &str) -> Result<(), Leave> {
        self.say(&format!("\n{}", paint(self.has_colour(), BOLD, format!("== {title} =="))))
    }
}
