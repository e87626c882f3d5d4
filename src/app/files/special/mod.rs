//! Ludoteca's own format, for the boards and maps that the exercises' formats cannot store: those
//! with another shape, or with custom cells.
//!
//! This file has what a `board` and a `map` share: the header, the names of the cells and the
//! errors. People edit these files by hand, so the ordinary readers parse the ordinary lines.

mod board;
mod map;

pub(crate) use board::{
    BOARD_KEYS, board_from, board_lines, is_zigzag, named_squares, unusual_grid,
};
pub(super) use board::{read_special_board, write_special_board};
pub(crate) use map::{custom_cell_names, read_special_maps};
pub(super) use map::{refuse_special_map, write_special_map};

use super::grid::cells::is_all_cells;
use super::lines::{Line, Lines, is_separator};
use super::notice::Doubt;
use super::report::{Report, line_error};
use super::{FileError, Problem, Source};
use crate::app::text::{Lang, Localized, printable};

/// The version in the header, as in `ludoteca board 1`.
const VERSION: &str = "1";

/// The lines of one board or map.
struct Section<'a> {
    header: Line<'a>,
    /// The lines below the header that are not blank.
    lines: Vec<Line<'a>>,
}

/// Splits `source` at each header, and reports the titles above the first one. `kind` is `board`
/// or `map`. The list is empty if the file has no header, which means that it is in another format.
fn sections<'a>(
    source: &'a Source,
    kind: &str,
    report: &mut Report,
) -> Result<Vec<Section<'a>>, FileError> {
    let Some(first) = Lines::new(source.text()).find(|line| parse_header(line.text).is_some())
    else {
        return Ok(Vec::new());
    };
    let mut sections: Vec<Section> = Vec::new();
    for line in Lines::new(source.text()) {
        if let Some((found_kind, version)) = parse_header(line.text) {
            if !found_kind.eq_ignore_ascii_case(kind) || version != VERSION {
                return Err(line_error(source.name(), line, SpecialProblem::Header.into()));
            }
            sections.push(Section { header: line, lines: Vec::new() });
        } else if let Some(section) = sections.last_mut() {
            section.lines.push(line);
        } else if is_title(line.text) {
            report.add_doubt(line, Doubt::Title);
        } else if without_comment(line.text).contains(|c: char| c.is_alphanumeric() || c == '.') {
            let problem = SpecialProblem::AboveHeader(first.number);
            return Err(line_error(source.name(), line, problem.into()));
        }
    }
    Ok(sections)
}

/// Returns the kind and the version, if `line` is a header.
fn parse_header(line: &str) -> Option<(&str, &str)> {
    let (program, rest) = split_key(line);
    if !program.eq_ignore_ascii_case("ludoteca") {
        return None;
    }
    let (kind, rest) = split_key(rest);
    let version = without_comment(rest).trim_matches(is_separator);
    let is_kind = kind.eq_ignore_ascii_case("board") || kind.eq_ignore_ascii_case("map");
    let has_version = version.starts_with(|c: char| c.is_ascii_digit());
    if is_kind && has_version { Some((kind, version)) } else { None }
}

/// Returns `true` if `line` has words that are neither a comment nor a row of cells.
fn is_title(line: &str) -> bool {
    let text = without_comment(line);
    text.contains(char::is_alphabetic) && !is_all_cells(text)
}

/// Splits a line such as `grid 5x6` or `Grid: 5x6` into its first word and the rest.
fn split_key(line: &str) -> (&str, &str) {
    let line = line.trim_start_matches(is_separator);
    let key_length = line.find(|c: char| !c.is_alphabetic()).unwrap_or(line.len());
    let (key, rest) = line.split_at(key_length);
    (key, rest.trim_start_matches(|c| is_separator(c) || c == ':' || c == '='))
}

/// Returns `text` up to its first `//` or `#`.
fn without_comment(text: &str) -> &str {
    let text = text.split_once("//").map_or(text, |(before, _)| before);
    text.split_once('#').map_or(text, |(before, _)| before)
}

/// Returns a cell's saved name as one lowercase word: `ExtraLife` becomes `extra-life`, and
/// `Bridge { to: 12 }` becomes `bridge-to-12`.
pub(crate) fn cell_name(saved_name: &str) -> String {
    let mut spaced = String::new();
    for letter in saved_name.chars() {
        if letter.is_uppercase() {
            spaced.push(' ');
        }
        let is_punctuation = "(){}:,+=\"".contains(letter);
        spaced.push(if is_punctuation { ' ' } else { letter });
    }
    spaced.to_lowercase().split_whitespace().collect::<Vec<_>>().join("-")
}

/// Returns a copy of the `known` cell that `text` names. Separators or a comment may follow the name.
pub(crate) fn find_cell<T: Clone>(
    known: &[T],
    saved_name: impl Fn(&T) -> String,
    text: &str,
) -> Result<T, SpecialProblem> {
    let text = text.trim().to_lowercase();
    // The whole text comes first, because a name may contain `#` or `;`.
    for name in [&text, without_comment(&text).trim_matches(is_separator)] {
        if let Some(cell) = known.iter().find(|cell| cell_name(&saved_name(cell)) == name) {
            return Ok(cell.clone());
        }
    }
    let mut names: Vec<_> = known.iter().map(|cell| cell_name(&saved_name(cell))).collect();
    names.sort();
    names.dedup();
    Err(SpecialProblem::UnknownCell(names))
}

/// A reason for refusing a file in Ludoteca's own format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SpecialProblem {
    /// The header is for another kind of file, or for a newer version.
    Header,
    /// There is data above the header, which is on this line.
    AboveHeader(u32),
    /// The line should look like this example.
    Expected(&'static str),
    Repeated,
    /// The game knows only the cells that have these names.
    UnknownCell(Vec<String>),
    MapOfAVariant,
    /// The text is a variant's printed board, which does not say what its cells are.
    PrintedVariant,
}

impl From<SpecialProblem> for Problem {
    fn from(problem: SpecialProblem) -> Self {
        Self::Special(problem)
    }
}

impl Localized for SpecialProblem {
    fn text(&self, lang: Lang) -> String {
        let pick = |spanish: &str, english: &str| lang.pick(spanish, english).to_owned();
        match self {
            Self::Header => pick(
                "el archivo es de otro juego, o de una versión más reciente de Ludoteca",
                "the file is for another game, or from a newer version of Ludoteca",
            ),
            Self::AboveHeader(line) => lang.pick(
                format!("los datos van debajo de la cabecera, que está en la línea {line}"),
                format!("the data belongs below the header, which is on line {line}"),
            ),
            Self::Expected(example) => lang.pick(
                format!(
                    "se esperaba una línea como «{example}», dentro de los límites del tablero"
                ),
                format!("a line such as '{example}' was expected, within the limits of the board"),
            ),
            Self::Repeated => pick("eso ya se indicó antes", "that has already been given"),
            Self::UnknownCell(known) if known.is_empty() => pick(
                "esa casilla es de una variante: abre el archivo desde su juego",
                "that cell belongs to a variant: open the file from its own game",
            ),
            Self::UnknownCell(known) => {
                let known = printable(&lang.list(known));
                lang.pick(
                    format!("este juego no tiene esa casilla; tiene {known}"),
                    format!("this game has no such cell; it has {known}"),
                )
            }
            Self::MapOfAVariant => pick(
                "el mapa es de una variante: ábrelo desde su juego",
                "the map belongs to a variant: open it from its own game",
            ),
            Self::PrintedVariant => pick(
                "el tablero es de una variante, y así no se puede leer entero: guárdalo desde el \
                 menú de su juego",
                "the board belongs to a variant, and cannot be read whole like this: save it from \
                 its game's menu",
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::files::{read_board_with_cells, write_board};
    use crate::mines::{CustomCell, Opening};
    use crate::snakes::{CustomSquare, Rules, Turn};

    /// Names with characters that separate values or begin a comment elsewhere in a file.
    const NAMES: [&str; 6] = ["tag-#1", "#first", "link-a//b", "card-'x'", "list-[1;2]|", "7"];

    #[derive(Clone, Debug)]
    struct Named(&'static str);

    impl CustomSquare for Named {
        fn symbol(&self) -> char {
            '?'
        }

        fn act(&self, _: &mut Turn) {}

        fn saved_name(&self) -> String {
            self.0.to_owned()
        }
    }

    impl CustomCell for Named {
        fn symbol(&self) -> char {
            '?'
        }

        fn act(&self, _: &mut Opening) {}

        fn saved_name(&self) -> String {
            self.0.to_owned()
        }
    }

    #[test]
    fn a_board_keeps_cells_of_any_name() {
        for name in NAMES {
            let known: Vec<Box<dyn CustomSquare>> = vec![Box::new(Named(name))];
            let text =
                format!("ludoteca board 1\nboard 1-9\nsnakes\nladders\ncells 2={name} 3={name}\n");
            let read =
                read_board_with_cells(&Source::from_text("f", &text), Rules::default(), &known);
            assert_eq!(write_board(&read.unwrap().value), text);
        }
    }

    #[test]
    fn a_map_keeps_cells_of_any_name() {
        for name in NAMES {
            let known = |_| -> Vec<Box<dyn CustomCell>> { vec![Box::new(Named(name))] };
            let source = Source::from_text("f", &format!("ludoteca map 1\n*.\ncell 1:1 {name}\n"));
            let maps = read_special_maps(&source, known).unwrap().unwrap();
            assert_eq!(cell_name(&maps.value[0].1[0].1.saved_name()), name);
            assert_eq!(maps.notices, []);
        }
    }
}
