//! The macros with which each folder defines its messages and errors.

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
