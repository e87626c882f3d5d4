//! Paths as people type them.

use std::env;
use std::path::{Path, PathBuf};

use super::console::Console;
use crate::engine::Leave;

impl Console {
    pub(crate) fn ask_path(&mut self, question: &str, default: &str) -> Result<PathBuf, Leave> {
        let lang = self.lang;
        self.ask(question, default, |typed| match typed {
            "" => Err(lang.type_a_path()),
            "0" => Ok(None),
            _ => Ok(Some(typed_path(typed))),
        })?
        .ok_or(Leave)
    }
}

/// A path as people type it or drag it to a terminal: perhaps quoted, perhaps starting with `~`.
fn typed_path(typed: &str) -> PathBuf {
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
