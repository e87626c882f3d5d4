//! The errors of the engine and of the system, and a cell's own words, in the user's language.

use std::io::{self, ErrorKind};

use super::lang::{Lang, Localized};
use super::quoting::printable;
use crate::engine::{Name, NameError, Rejection, Words};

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

impl Localized for Words {
    fn text(&self, lang: Lang) -> String {
        printable(lang.pick(&self.spanish, &self.english))
    }
}
