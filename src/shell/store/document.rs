//! How every file in the data folder is read, locked and replaced.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Store, StoreError, Stored};
use crate::engine::{Name, NameError};
use crate::shell::io::{Lock, cause_in, decode, replace_file};

const MAX_MIB: u64 = 16;
const MAX_BYTES: u64 = MAX_MIB << 20;

/// The content of one JSON file. A missing file is read as the default value.
pub(super) trait Document: Default + Serialize + DeserializeOwned {
    /// The file's name.
    const FILE: &str;
    /// The version of the format that this program writes.
    const VERSION: u64;

    /// Repairs what somebody may have edited by hand, and returns a warning for each ignored part.
    fn repair(&mut self, _file: &Path) -> Vec<StoreError> {
        Vec::new()
    }
}

/// A [`Name`] that is checked again when it is read, because anybody can edit a file.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(super) struct StoredName(pub(super) Name);

impl TryFrom<String> for StoredName {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        Name::from_saved(&text).map(Self)
    }
}

impl From<StoredName> for String {
    fn from(name: StoredName) -> Self {
        name.0.to_string()
    }
}

#[derive(Serialize, Deserialize)]
struct Versioned<D> {
    version: u64,
    #[serde(flatten)]
    document: D,
}

/// A file's version alone, which can be read whatever a newer program has done to the rest.
#[derive(Deserialize)]
struct Header {
    version: u64,
}

impl Store {
    /// Reads a document. This needs no lock, because a file is always replaced in one step.
    pub(super) fn read<D: Document>(&self) -> Stored<D> {
        match self.folder().and_then(|folder| load(&folder.join(D::FILE))) {
            Ok(stored) => stored,
            Err(error) => Stored { value: D::default(), warnings: vec![error] },
        }
    }

    /// Reads a document, applies `edit` and saves it. The file is locked meanwhile.
    pub(super) fn change<D: Document, T>(
        &self,
        edit: impl FnOnce(&mut D) -> T,
    ) -> Result<Stored<T>, StoreError> {
        let folder = self.folder()?;
        let file = folder.join(D::FILE);
        let unsaved = |cause| StoreError::Unsaved { file: file.clone(), cause };

        create_folder(folder).map_err(unsaved)?;
        let _lock = Lock::wait_for(&file).map_err(unsaved)?;
        let (mut document, warnings) = match load(&file) {
            Ok(Stored { value, warnings }) => (value, warnings),
            Err(StoreError::Damaged { cause, .. }) => {
                let copy = back_up(&file).map_err(unsaved)?;
                (D::default(), vec![StoreError::BackedUp { file: file.clone(), cause, copy }])
            }
            Err(error) => return Err(error),
        };
        let value = edit(&mut document);
        save(&file, document).map_err(unsaved)?;
        Ok(Stored { value, warnings })
    }
}

fn load<D: Document>(file: &Path) -> Result<Stored<D>, StoreError> {
    let folder = file.parent().unwrap_or(file);
    let text = match read_text(file).map_err(|error| cause_in(folder, error)) {
        Ok(text) => text,
        Err(cause) if cause.kind() == ErrorKind::NotFound => {
            return Ok(Stored { value: D::default(), warnings: vec![] });
        }
        Err(cause) if cause.kind() == ErrorKind::FileTooLarge => {
            return Err(StoreError::TooLarge { file: file.into(), limit: MAX_MIB });
        }
        Err(cause) => return Err(StoreError::Unreadable { file: file.into(), cause }),
    };
    let damaged = |cause| StoreError::Damaged { file: file.into(), cause };
    let Header { version } = serde_json::from_str(&text).map_err(damaged)?;
    if version > D::VERSION {
        return Err(StoreError::Newer { file: file.into(), version });
    }
    // Read through `Versioned`, a wrong value would be reported at the last line of the file.
    serde_json::from_str::<D>(&text).map_err(damaged)?;
    let Versioned::<D> { mut document, .. } = serde_json::from_str(&text).map_err(damaged)?;
    Ok(Stored { warnings: document.repair(file), value: document })
}

fn read_text(file: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(file)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(ErrorKind::FileTooLarge.into());
    }
    Ok(decode(&bytes))
}

fn save<D: Document>(file: &Path, document: D) -> io::Result<()> {
    let json = serde_json::to_string_pretty(&Versioned { version: D::VERSION, document })?;
    if json.len() as u64 >= MAX_BYTES {
        // A file this large could not be read back, so its present content would be lost.
        return Err(ErrorKind::FileTooLarge.into());
    }
    replace_file(file, &(json + "\n"))
}

pub(super) fn create_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder).map_err(|error| cause_in(folder, error))
}

/// Copies `file` to the first of `name.damaged-1.json`, `name.damaged-2.json`… that is free.
fn back_up(file: &Path) -> io::Result<PathBuf> {
    for number in 1..u32::MAX {
        let path = file.with_extension(format!("damaged-{number}.json"));
        let mut copy = match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
            created => created?,
        };
        io::copy(&mut File::open(file)?, &mut copy)?;
        copy.sync_all()?;
        return Ok(path);
    }
    Err(ErrorKind::AlreadyExists.into())
}
