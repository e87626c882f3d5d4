//! The language of the system.

use std::env;

use super::lang::Lang;

/// Spanish for a Spanish locale or none, and English for any other.
pub(crate) fn system_lang() -> Lang {
    // The variables come first everywhere: they are how a user or a script overrides the system.
    let names = ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"];
    let set = names.into_iter().filter_map(|name| env::var(name).ok());
    let chosen = set.chain(sys_locale::get_locale()).find(|locale| !locale.is_empty());
    lang_of(preferred(&chosen.unwrap_or_default()))
}

/// `LANGUAGE` may hold a list, such as `ca:es:en`. This is the first that is spoken here, if any is.
fn preferred(list: &str) -> &str {
    list.split(':')
        .find(|locale| locale.starts_with("es") || locale.starts_with("en"))
        .unwrap_or(list)
}

fn lang_of(locale: &str) -> Lang {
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
            assert_eq!(lang_of(locale), Lang::Es, "{locale}");
        }
    }

    #[test]
    fn any_other_locale_gives_english() {
        for locale in ["en_US.UTF-8", "ca_ES", "cs_CZ", "pt-BR"] {
            assert_eq!(lang_of(locale), Lang::En, "{locale}");
        }
    }
}
