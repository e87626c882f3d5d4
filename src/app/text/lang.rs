//! The two languages, and how the system's locale chooses between them.

use std::env;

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
}
