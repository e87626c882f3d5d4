//! The two languages.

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
