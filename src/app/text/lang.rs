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
    // On every system, these variables take priority, so that a user or a script can override it.
    let names = ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"];
    let variables = names.into_iter().filter_map(|name| env::var(name).ok());
    let chosen = variables.chain(sys_locale::get_locale()).find(|locale| !locale.is_empty());
    parse_locale(first_supported(&chosen.unwrap_or_default()))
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
}
