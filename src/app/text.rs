//! Text for people, in Spanish and in English: messages, grammar, quoting and wrapping.
//!
//! A message is a method of [`Lang`] that has both translations side by side, so a missing one does
//! not compile. Each folder defines its own messages with `messages!`. A short label that is used
//! once is written in place, with [`Lang::pick`].

use std::env;
use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthChar;

use crate::engine::{Name, NameError, Rejection, Words, is_dangerous};

/// A language in which the program can write its messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    /// Spanish.
    Es,
    /// English.
    En,
}

impl Lang {
    /// Returns `spanish` or `english`, according to this language.
    pub fn pick<T>(self, spanish: T, english: T) -> T {
        match self {
            Self::Es => spanish,
            Self::En => english,
        }
    }
}

/// A value that can be described in either language. It is like `Display`, with a language.
pub trait Localized {
    /// Returns the text for this value in `lang`.
    fn text(&self, lang: Lang) -> String;
}

// The system's locale

/// Returns Spanish if the system's locale is Spanish or is not set, and English otherwise.
pub(crate) fn system_lang() -> Lang {
    parse_locale(first_supported(&system_locale(&["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"])))
}

/// Returns the first of the environment `variables` that is set, or else the system's own locale.
///
/// The variables take priority on every system, so that a user or a script can override it.
fn system_locale(variables: &[&str]) -> String {
    let values = variables.iter().filter_map(|name| env::var(name).ok());
    values.chain(sys_locale::get_locale()).find(|locale| !locale.is_empty()).unwrap_or_default()
}

/// Returns the first Spanish or English locale in a list such as `ca:es:en`, which `LANGUAGE` may
/// hold. Returns the whole list if it has neither.
fn first_supported(list: &str) -> &str {
    list.split(':')
        .find(|locale| locale.starts_with("es") || locale.starts_with("en"))
        .unwrap_or(list)
}

fn parse_locale(locale: &str) -> Lang {
    match locale.to_lowercase().split(['_', '-', '.', '@']).next() {
        Some("" | "c" | "posix") | None => Lang::Es,
        Some(language) if language.starts_with("es") => Lang::Es,
        Some(_) => Lang::En,
    }
}

/// The punctuation that a spreadsheet expects in a CSV file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SheetFormat {
    /// The list separator, which goes between two cells: `,` or `;`.
    pub(crate) separator: char,
    /// The mark before the decimals of a number: `.` or `,`.
    pub(crate) decimal_mark: char,
}

/// The regions that write `1.5`, and so can separate cells with commas. The others write `1,5`.
const DECIMAL_POINT_REGIONS: &str = "\
    419 CU DO GT HN MX NI PA PE PR SV \
    AU BZ CA GB GH IE JM KE MT NG NZ TT TZ UG US ZW \
    AE BD CN EG HK IL IN JP KR LK MY NP PH PK SA SG TH TW";

/// Returns the format of this system's spreadsheets.
///
/// It depends on the region, not on the language: Mexico separates cells with a comma, and Spain
/// with a semicolon. `lang` decides only if the system's locale names no region.
pub(crate) fn sheet_format(lang: Lang) -> SheetFormat {
    sheet_format_in(&system_locale(&["LC_ALL", "LC_NUMERIC", "LANG"]), lang)
}

fn sheet_format_in(locale: &str, lang: Lang) -> SheetFormat {
    let has_decimal_point = match region(locale) {
        Some(region) => DECIMAL_POINT_REGIONS.split(' ').any(|each| each == region),
        None => lang == Lang::En,
    };
    if has_decimal_point {
        SheetFormat { separator: ',', decimal_mark: '.' }
    } else {
        SheetFormat { separator: ';', decimal_mark: ',' }
    }
}

/// Returns the region of a locale: `MX` for both `es_MX.UTF-8` and `es-MX`.
fn region(locale: &str) -> Option<&str> {
    let name = locale.split(['.', '@']).next()?;
    // A part of four letters is an alphabet, as in `zh-Hans-CN`.
    name.split(['_', '-']).skip(1).find(|part| part.len() < 4)
}

// Defining messages and errors

/// Defines a method of `Lang` for each message. The method returns a `String`.
///
/// Each translation is a format string that may name the method's arguments. If it has any `{}`,
/// their values follow in square brackets. This defines `lang.greet("Ana")`:
///
/// ```text
/// messages! {
///     greet(name: &str) { es: "Hola, {name}.", en: "Hello, {name}.", }
/// }
/// ```
macro_rules! messages {
    ($($name:ident($($arg:ident: $type:ty),*) {
        es: $es:literal $([$($es_value:expr),*])?,
        en: $en:literal $([$($en_value:expr),*])?,
    })*) => {
        impl $crate::app::text::Lang {
            $(pub(crate) fn $name(self, $($arg: $type),*) -> String {
                match self {
                    Self::Es => format!($es $($(, $es_value)*)?),
                    Self::En => format!($en $($(, $en_value)*)?),
                }
            })*
        }
    };
}

/// Implements `Error` and `Display` for types that implement `Localized`. `Display` prints English.
macro_rules! english_errors {
    ($($type:ty),* $(,)?) => {$(
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&$crate::app::text::Localized::text(self, $crate::app::text::Lang::En))
            }
        }

        impl std::error::Error for $type {}
    )*};
}

pub(crate) use {english_errors, messages};

// The errors of the core and of the system

impl Localized for NameError {
    fn text(&self, lang: Lang) -> String {
        match (lang, self) {
            (Lang::En, _) => self.to_string(),
            (Lang::Es, Self::Empty) => "el nombre está vacío o no se ve".into(),
            (Lang::Es, Self::TooLong) => {
                format!("un nombre puede tener {} caracteres como máximo", Name::MAX_CHARS)
            }
            (Lang::Es, Self::Control) => "un nombre no puede llevar caracteres de control".into(),
        }
    }
}

impl<Refusal: Localized> Localized for Rejection<Refusal> {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Illegal(refusal) => refusal.text(lang),
            Self::NothingToUndo => lang.nothing_to_undo(),
            Self::GameOver => lang.game_is_over(),
        }
    }
}

/// A cause to follow a colon. The system's own words serve for the rare ones.
impl Localized for io::Error {
    fn text(&self, lang: Lang) -> String {
        let (spanish, english) = match self.kind() {
            ErrorKind::NotFound => ("no existe ese archivo o carpeta", "no such file or folder"),
            ErrorKind::PermissionDenied => ("no hay permiso", "permission is denied"),
            ErrorKind::AlreadyExists => ("ya existe", "it already exists"),
            ErrorKind::IsADirectory => ("es una carpeta", "it is a folder"),
            ErrorKind::NotADirectory => {
                ("una parte de la ruta no es una carpeta", "part of the path is not a folder")
            }
            ErrorKind::InvalidFilename => {
                ("el nombre es demasiado largo o no es válido", "the name is too long or not valid")
            }
            ErrorKind::ReadOnlyFilesystem => {
                ("el disco es de solo lectura", "the disk is read-only")
            }
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
                ("no queda espacio en el disco", "there is no room left on the disk")
            }
            ErrorKind::FileTooLarge => ("el archivo es demasiado grande", "the file is too large"),
            ErrorKind::ResourceBusy => ("otro programa lo usa", "another program is using it"),
            ErrorKind::Unsupported => {
                ("el sistema no lo permite ahí", "the system does not support that there")
            }
            _ => return printable(&self.to_string()),
        };
        lang.pick(spanish, english).to_owned()
    }
}

/// Returns a text in both languages, by calling `text` once for each.
pub(crate) fn in_both_languages(text: impl Fn(Lang) -> String) -> Words {
    Words::new(text(Lang::Es), text(Lang::En))
}

impl Localized for Words {
    fn text(&self, lang: Lang) -> String {
        printable(lang.pick(&self.spanish, &self.english))
    }
}

messages! {
    game_is_over() { es: "La partida ya terminó.", en: "The game is over.", }
    nothing_to_undo() { es: "No hay ninguna jugada que se pueda deshacer.", en: "There is no move that can be undone.", }
    wrong_seats(seats: usize, allowed: &RangeInclusive<usize>) {
        es: "el número de jugadores debe estar entre {} y {}, y es {seats}" [allowed.start(), allowed.end()],
        en: "the number of players must be from {} to {}, not {seats}" [allowed.start(), allowed.end()],
    }
}

// Numbers, lists and sentences

/// Returns a number followed by its noun, in singular or plural: `1 mina`, `3 minas`.
pub(crate) fn count<N: Display + PartialEq + From<u8>>(n: N, one: &str, many: &str) -> String {
    format!("{n} {}", if n == N::from(1) { one } else { many })
}

/// Returns `true` if Spanish writes "e" in place of "y" before `word`: "Ana e Inés", "Ana e Hilda".
pub(crate) fn starts_with_i_sound(word: &str) -> bool {
    let word = word.to_lowercase();
    word.trim_start_matches('h').starts_with(['i', 'í'])
}

impl Lang {
    /// Formats a probability as a percentage. Only an exact 0 or 1 is shown as 0% or 100%.
    pub(crate) fn percent(self, chance: f64) -> String {
        match chance {
            0.0 | 1.0 => format!("{}%", chance * 100.0),
            ..0.001 => format!("<{}%", self.decimal(0.1, 1)),
            0.999.. => format!(">{}%", self.decimal(99.9, 1)),
            _ => format!("{}%", self.decimal(chance * 100.0, 1)),
        }
    }

    /// Joins `items` as `a, b y c` or `a, b and c`.
    pub(crate) fn list(self, items: impl IntoIterator<Item = impl Display>) -> String {
        let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        let needs_e = items.last().is_some_and(|last| starts_with_i_sound(last));
        let spanish = if needs_e { "e" } else { "y" };
        self.join(items, self.pick(spanish, "and"))
    }

    /// Joins `items` as `a, b o c` or `a, b or c`.
    pub(crate) fn alternatives(self, items: impl IntoIterator<Item = impl Display>) -> String {
        self.join(items, self.pick("o", "or"))
    }

    fn join(self, items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
        let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        match items.as_slice() {
            [] => String::new(),
            [only] => only.clone(),
            [others @ .., last] => format!("{} {conjunction} {last}", others.join(", ")),
        }
    }

    /// Turns the cause of an error into a sentence, with a capital letter and a full stop.
    pub(crate) fn sentence(self, cause: &str) -> String {
        self.capitalized(cause) + "."
    }

    pub(crate) fn capitalized(self, text: &str) -> String {
        let mut chars = text.chars();
        match chars.next() {
            Some(first) => first.to_uppercase().chain(chars).collect(),
            None => String::new(),
        }
    }

    /// Formats a time with two decimals: `41.25 s`.
    pub(crate) fn seconds(self, time: Duration) -> String {
        format!("{} s", self.decimal(time.as_secs_f64(), 2))
    }

    /// Formats `value` with `places` decimals, after a comma in Spanish or a point in English.
    pub(crate) fn decimal(self, value: f64, places: usize) -> String {
        format!("{value:.places$}").replace('.', self.pick(",", "."))
    }
}

/// Returns the item of `all` whose `word` equals `text`, ignoring ASCII case.
pub(crate) fn from_word<T: Copy>(all: &[T], word: fn(T) -> &'static str, text: &str) -> Option<T> {
    all.iter().copied().find(|&item| word(item).eq_ignore_ascii_case(text))
}

// Text from a user or a file, made safe to print or to export

/// Returns `text` with a `?` in place of each character that could control a terminal.
pub(crate) fn printable(text: &str) -> String {
    text.replace(is_dangerous, "?")
}

/// Returns `path` as text that is safe to print.
pub(crate) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// Returns `path` as one word of a suggested command, in quotes if this system's shell needs them.
pub(crate) fn shell_word(path: &Path) -> String {
    let mut word = shown(path);
    // It would be taken for a flag.
    if word.starts_with('-') {
        word.insert_str(0, "./");
    }
    if cfg!(windows) {
        windows_word(&word)
    } else {
        shlex::try_quote(&word).map_or_else(|_| word.clone(), String::from)
    }
}

/// Only double quotes work in both cmd and PowerShell. No path on Windows can have one.
fn windows_word(word: &str) -> String {
    let is_plain = word.chars().all(|c| c.is_alphanumeric() || r"\/:._-".contains(c));
    if is_plain { word.to_owned() } else { format!("\"{word}\"") }
}

/// Returns `text`, truncated if it is too long to quote in a message.
pub(crate) fn shortened(text: &str) -> String {
    clipped(text, 51)
}

/// Returns `text` with a `'` before any formula at its start or after a `separator`.
pub(crate) fn escape_formulas(text: &str, separator: &str) -> String {
    let escape = |part: &str| if is_formula(part) { format!("'{part}") } else { part.to_owned() };
    let parts: Vec<String> = text.split(separator).map(escape).collect();
    parts.join(separator)
}

/// Returns `true` if a spreadsheet would read `cell` as a formula.
pub(crate) fn is_formula(cell: &str) -> bool {
    cell.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@'])
}

/// Returns `text` as one CSV cell, escaped so that a spreadsheet cannot read it as a formula.
pub(crate) fn csv_cell(text: &str) -> String {
    // A spreadsheet in Spanish splits cells at semicolons, so a formula could also start after one.
    let cell = escape_formulas(&printable(text), ";");
    if cell.contains([',', ';', '"']) { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell }
}

// Wrapping, padding and truncating, by the width on the screen

/// Returns the width of `text` in columns. Colour codes do not count.
pub(crate) fn columns(text: &str) -> usize {
    textwrap::core::display_width(text)
}

/// Returns `text` padded on the right with spaces, to `width` columns.
pub(crate) fn pad(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(columns(text))))
}

/// Wraps each line of `text` between words, if there is a `width`. The later lines of a list item
/// are aligned with its first word.
pub(crate) fn wrap(text: &str, width: Option<usize>) -> String {
    let Some(width) = width else { return text.to_owned() };
    text.split('\n')
        .map(|line| wrap_hanging(line, width, hanging_indent(line)))
        .collect::<Vec<_>>()
        .join("\n")
}

/// Wraps one line between words, and indents every line after the first by `hang` columns.
pub(crate) fn wrap_hanging(line: &str, width: usize, hang: usize) -> String {
    let indent = " ".repeat(hang.min(width / 2));
    textwrap::fill(line, wrap_options(width).subsequent_indent(&indent).break_words(false))
}

/// Splits `text` into lines of at most `width` columns. A word is split only if it is wider than
/// that.
pub(crate) fn lines_of(text: &str, width: usize) -> Vec<String> {
    let wrapped = wrap(text, Some(width));
    let parts = wrapped.lines().flat_map(|line| textwrap::wrap(line, wrap_options(width)));
    parts.map(String::from).collect()
}

/// Returns options that never break at a hyphen, which may be part of a flag, a path or a name.
fn wrap_options<'a>(width: usize) -> Options<'a> {
    Options::new(width).word_splitter(WordSplitter::NoHyphenation)
}

/// Returns `text`, truncated with `…` if it is wider than `width`.
pub(crate) fn clipped(text: &str, width: usize) -> String {
    if first_overflow(text, width).is_none() {
        return text.to_owned();
    }
    let end = first_overflow(text, width.saturating_sub(1)).unwrap_or(text.len());
    format!("{}…", &text[..end])
}

/// Returns the byte index of the first character that does not fit in `width` columns.
fn first_overflow(text: &str, width: usize) -> Option<usize> {
    let mut used = 0;
    for (index, letter) in text.char_indices() {
        // Count at least one column each, so that a long run of combining accents is truncated too.
        used += letter.width().unwrap_or(1).max(1);
        if used > width {
            return Some(index);
        }
    }
    None
}

/// Returns the width of the line's indentation, including a list marker such as `- ` or `12. `.
fn hanging_indent(line: &str) -> usize {
    let body = line.trim_start_matches(' ');
    let after_number = body.trim_start_matches(|c: char| c.is_ascii_digit());
    let item = body.strip_prefix("- ").or_else(|| after_number.strip_prefix(". "));
    line.len() - item.unwrap_or(body).len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spanish_and_no_locale_give_spanish() {
        for locale in ["", "C", "C.UTF-8", "POSIX", "es", "es_VE.UTF-8", "es-419"] {
            assert_eq!(parse_locale(locale), Lang::Es, "{locale}");
        }
    }

    #[test]
    fn any_other_locale_gives_english() {
        for locale in ["en_US.UTF-8", "ca_ES", "cs_CZ", "pt-BR"] {
            assert_eq!(parse_locale(locale), Lang::En, "{locale}");
        }
    }

    #[test]
    fn a_spreadsheet_follows_the_region_in_either_language() {
        let commas = SheetFormat { separator: ',', decimal_mark: '.' };
        let semicolons = SheetFormat { separator: ';', decimal_mark: ',' };
        for lang in [Lang::Es, Lang::En] {
            for locale in ["es_MX.UTF-8", "es-MX", "es-419", "es_US", "en_GB", "zh-Hans-CN"] {
                assert_eq!(sheet_format_in(locale, lang), commas, "{locale}");
            }
            for locale in ["es_ES.UTF-8", "es_ES@euro", "es-AR", "en-ES", "ca_ES", "pt-BR"] {
                assert_eq!(sheet_format_in(locale, lang), semicolons, "{locale}");
            }
            for locale in ["", "C", "C.UTF-8", "POSIX", "es", "en"] {
                assert_eq!(
                    sheet_format_in(locale, lang),
                    lang.pick(semicolons, commas),
                    "{locale}"
                );
            }
        }
    }

    #[test]
    fn a_path_on_windows_keeps_its_backslashes_and_gets_double_quotes() {
        assert_eq!(windows_word(r"C:\Juegos\año.txt"), r"C:\Juegos\año.txt");
        assert_eq!(windows_word(r"C:\Mis juegos\a&b.txt"), r#""C:\Mis juegos\a&b.txt""#);
    }

    #[test]
    fn a_list_item_hangs_under_its_first_word() {
        assert_eq!(wrap("1. uno dos tres cuatro", Some(11)), "1. uno dos\n   tres\n   cuatro");
    }

    #[test]
    fn a_word_wider_than_its_line_is_broken_or_clipped() {
        assert_eq!(lines_of("a 李李李李", 5), ["a", "李李", "李李"]);
        assert_eq!(clipped("李李李李", 6), "李李…");
    }

    #[test]
    fn width_counts_what_is_seen() {
        assert_eq!(pad("\x1b[1m李e\u{301}\x1b[0m", 5), "\x1b[1m李e\u{301}\x1b[0m  ");
    }
}
