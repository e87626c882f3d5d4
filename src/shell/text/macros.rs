//! The two macros with which any folder defines its own sentences.

/// Defines one method of [`Lang`] for each message. A wording is a format string, which may name
/// the method's arguments, followed in brackets by the values of any `{}` in it.
macro_rules! messages {
    ($($name:ident($($arg:ident: $type:ty),*) {
        es: $es:literal $([$($es_value:expr),*])?,
        en: $en:literal $([$($en_value:expr),*])?,
    })*) => {
        impl $crate::shell::text::Lang {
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
                f.write_str(&$crate::shell::text::Localized::text(self, $crate::shell::text::Lang::En))
            }
        }

        impl std::error::Error for $type {}
    )*};
}

pub(crate) use {english_errors, messages};
