//! Kinds of file that people try to open, but that are not supported.
//!
//! Saying what the file is helps more than a list of everything that is wrong with its lines.

use crate::app::text::{Lang, Localized};

/// A kind of file that holds no board, map or position in a supported format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Foreign {
    Link,
    /// A game ID or a saved game of Simon Tatham's puzzles.
    Tatham,
    /// One of this program's own records.
    Record,
    /// A web page, XML or rich text.
    Markup,
    /// JSON from another program, or JSON that describes something else.
    Json,
}

impl Foreign {
    /// Recognises an unsupported kind of file by its first line.
    pub(super) fn detect(first_line: &str) -> Option<Self> {
        let begins = |prefixes: &[&str]| prefixes.iter().any(|&it| first_line.starts_with(it));
        if begins(&["http://", "https://", "www.", "[InternetShortcut]"]) {
            Some(Self::Link)
        } else if begins(&["SAVEFILE:"]) || is_tatham_id(first_line) {
            Some(Self::Tatham)
        } else if begins(&["ludoteca record"]) {
            Some(Self::Record)
        } else if begins(&["<?xml", "<!DOCTYPE", "<!doctype", "<html", "{\\rtf"]) {
            Some(Self::Markup)
        } else {
            None
        }
    }
}

impl Localized for Foreign {
    fn text(&self, lang: Lang) -> String {
        let message = match self {
            Self::Link => lang.pick(
                "es un enlace, y no se abre; copia en un archivo de texto lo que muestra la \
                 página",
                "this is a link, which is not opened; copy what the page shows into a text file",
            ),
            Self::Tatham => lang.pick(
                "es una partida de los puzles de Simon Tatham, que no se lee; escribe sus filas \
                 de celdas",
                "this is a game ID or a save of Simon Tatham's puzzles, which is not read; write \
                 out its rows of cells",
            ),
            Self::Record => lang.pick(
                "es el registro de una partida; ábrelo con «ludoteca replay» o «ludoteca resume»",
                "this is the record of a game; open it with 'ludoteca replay' or 'ludoteca \
                 resume'",
            ),
            Self::Markup => lang.pick(
                "es una página web o un documento con formato; guárdalo como texto (.txt o .csv)",
                "this is a web page or a formatted document; save it as plain text (.txt or .csv)",
            ),
            Self::Json => lang.pick(
                "este JSON es de otro programa o de otra cosa, o está dañado; solo se lee el que \
                 escribe «show --json»: dale esa forma, o usa texto",
                "this JSON is of another program or another thing, or is damaged; only what \
                 'show --json' prints is read: give it that form, or use plain text",
            ),
        };
        message.to_owned()
    }
}

/// Returns `true` for text such as `9x9:4,4,m8f3` or `9x9n10#12345`.
fn is_tatham_id(text: &str) -> bool {
    let Some((parameters, game)) = text.split_once([':', '#']) else { return false };
    let size = parameters.split(['n', 'a']).next().unwrap_or_default();
    let Some((cols, rows)) = size.split_once('x') else { return false };
    let is_game = !game.is_empty() && game.chars().all(|c| c.is_ascii_alphanumeric() || c == ',');
    is_game && cols.parse::<u32>().is_ok() && rows.parse::<u32>().is_ok()
}

/// Returns `true` if `text` begins with a JSON object, or with a list of objects.
///
/// A brace is not enough, because `{"M", "1"}` is a row of a Java array.
pub(super) fn is_json(text: &str) -> bool {
    let text = text.trim_start_matches(|c: char| c == '[' || c.is_whitespace());
    let Some(object) = text.strip_prefix('{') else { return false };
    let Some(key) = object.trim_start().strip_prefix('"') else { return false };
    key.split_once('"').is_some_and(|(_, after_key)| after_key.trim_start().starts_with(':'))
}
