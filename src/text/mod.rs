//! Every sentence that a person reads, in Spanish and in English.
//!
//! Each message is a method of [`Lang`] with both wordings side by side, so a missing translation
//! does not compile.

/// Defines one method of [`Lang`] for each message. A wording is a format string, which may name
/// the method's arguments, followed in brackets by the values of any `{}` in it.
macro_rules! messages {
    ($($name:ident($($arg:ident: $type:ty),*) {
        es: $es:literal $([$($es_value:expr),*])?,
        en: $en:literal $([$($en_value:expr),*])?,
    })*) => {
        impl $crate::text::Lang {
            $(pub(crate) fn $name(self, $($arg: $type),*) -> String {
                match self {
                    Self::Es => format!($es $($(, $es_value)*)?),
                    Self::En => format!($en $($(, $en_value)*)?),
                }
            })*
        }
    };
}

/// Makes standard errors, in English, of types that are [`Localized`].
macro_rules! english_errors {
    ($($type:ty),* $(,)?) => {$(
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&$crate::text::Localized::text(self, $crate::text::Lang::En))
            }
        }

        impl std::error::Error for $type {}
    )*};
}

mod cli;
mod console;
mod faults;
mod files;
mod hints;
mod mines;
mod mines_tools;
mod phrases;
mod reasons;
mod records;
mod rules;
mod screen;
mod snakes;
mod snakes_odds;
mod solver;
mod store;

pub(crate) use phrases::{count, printable, shortened};

/// A language that the program speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    /// Spanish.
    Es,
    /// English.
    En,
}

impl Lang {
    /// Chooses between the two wordings of something.
    pub fn pick<T>(self, spanish: T, english: T) -> T {
        match self {
            Self::Es => spanish,
            Self::En => english,
        }
    }
}

/// Something that can be put into words in either language.
pub trait Localized {
    /// The words for it in `lang`.
    fn text(&self, lang: Lang) -> String;
}
