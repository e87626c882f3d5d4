//! Questions. Each one asks again until the answer is valid or the user leaves.

use std::env;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use super::console::Console;
use crate::engine::{Advice, Leave};

impl Console {
    /// Asks `question` until `parse` accepts the answer, and returns the parsed value.
    ///
    /// When `parse` returns an error, that message is printed and the question is repeated. An
    /// empty answer stands for `default`, which is shown in brackets unless it is empty. Typing
    /// `quit` or `salir` returns `Err(Leave)`, and so does Esc in full screen.
    #[doc(alias = "preguntarNumero", alias = "mostrarError")]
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

/// A command that means the same at every prompt, in either language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keyword {
    Help,
    Rules,
    Undo,
    Quit,
    Advice(Advice),
}

impl Keyword {
    pub(crate) fn parse(line: &str) -> Option<Self> {
        let line = line.trim().to_lowercase();
        if line == "?" {
            return Some(Self::Help);
        }
        Some(match line.trim_matches(['¿', '?']) {
            "help" | "ayuda" => Self::Help,
            "rules" | "reglas" => Self::Rules,
            "undo" | "deshacer" => Self::Undo,
            "quit" | "salir" | "exit" | "q" => Self::Quit,
            "hint" | "pista" => Self::Advice(Advice::Hint),
            "odds" | "probabilidades" => Self::Advice(Advice::Odds),
            "guess" | "must i guess" | "adivinar" | "debo adivinar" => {
                Self::Advice(Advice::MustGuess)
            }
            _ => return None,
        })
    }
}

pub(crate) fn parse_yes_no(line: &str) -> Option<bool> {
    match line.to_lowercase().as_str() {
        "s" | "si" | "sí" | "y" | "yes" => Some(true),
        "n" | "no" | "0" => Some(false),
        _ => None,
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
