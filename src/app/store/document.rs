//! The data folder, and how each of its JSON files is read, locked and replaced.

use std::env;
use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::error::{EntryProblem, StoreError};
use crate::app::io::{
    Lock, cause_in, create_folder, decode, keep_copy, keep_unless_utf8, read_limited, write_draft,
};
use crate::engine::{Name, NameError};

const MAX_MIB: usize = 16;
const MAX_WARNINGS: usize = 10;

/// The data folder. It is created by the first change, never by reading.
#[derive(Clone, Debug)]
pub(crate) struct Store {
    pub(super) folder: Option<PathBuf>,
}

/// A value from the store, with the warnings that came up while it was read.
#[derive(Debug)]
pub(crate) struct Stored<T> {
    pub(crate) value: T,
    pub(crate) warnings: Vec<StoreError>,
}

impl Store {
    /// Returns the store in the folder that `LUDOTECA_HOME` names, or else in the platform's.
    pub(crate) fn from_env() -> Self {
        let folder = match env::var_os("LUDOTECA_HOME") {
            Some(folder) if !folder.is_empty() => Some(PathBuf::from(folder)),
            _ => choose_native_strategy().ok().map(|native| native.data_dir().join("ludoteca")),
        };
        Self { folder }
    }

    /// Returns the store in `folder`, which need not exist yet.
    pub(crate) fn at(folder: PathBuf) -> Self {
        Self { folder: Some(folder) }
    }

    /// Returns the path of the data folder.
    pub(crate) fn folder(&self) -> Result<&Path, StoreError> {
        self.folder.as_deref().ok_or(StoreError::NoFolder)
    }
}

/// The content of one JSON file. A missing file is read as the default value.
pub(crate) trait Document: Default + Serialize + DeserializeOwned {
    /// The file's name.
    const FILE: &str;
    /// The version of the format that this program writes.
    const VERSION: u64;

    /// Repairs what somebody may have edited by hand, and returns a warning for each ignored part.
    fn repair(&mut self, _file: &Path) -> Vec<StoreError> {
        Vec::new()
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
    /// Reads a document.
    pub(crate) fn read<D: Document>(&self) -> Stored<D> {
        let read = self.folder().and_then(|folder| {
            let file = folder.join(D::FILE);
            // A file is replaced in one step, so a reader needs no lock. But on some of Windows'
            // disks, a file that is being read cannot be replaced.
            let must_lock = cfg!(windows) && file.with_extension("lock").exists();
            let _lock = must_lock.then(|| Lock::wait_for(&file));
            parse(&file, read_bytes(&file, MAX_MIB)?.as_deref())
        });
        read.unwrap_or_else(|error| Stored { value: D::default(), warnings: vec![error] })
    }

    /// Reads a document, applies `edit` and saves it. The file is locked meanwhile.
    pub(crate) fn change<D: Document, T>(
        &self,
        edit: impl FnOnce(&mut D) -> T,
    ) -> Result<Stored<T>, StoreError> {
        self.prepare_change(edit)?.commit()
    }

    /// Does all of [`change`](Self::change) except its last step, which replaces the file.
    pub(super) fn prepare_change<D: Document, T>(
        &self,
        edit: impl FnOnce(&mut D) -> T,
    ) -> Result<PendingChange<T>, StoreError> {
        let folder = self.folder()?;
        let file = folder.join(D::FILE);
        let unsaved = |cause| StoreError::Unsaved { file: file.clone(), cause };

        create_folder(folder).map_err(unsaved)?;
        let _lock = Lock::wait_for(&file).map_err(unsaved)?;
        let bytes = read_bytes(&file, MAX_MIB)?;
        let parsed = parse(&file, bytes.as_deref());
        let bytes = bytes.unwrap_or_default();
        let (mut document, warnings) = match parsed {
            Ok(Stored { value, mut warnings }) => {
                if let Some(copy) = keep_unless_utf8(&file, &bytes).map_err(unsaved)? {
                    warnings.push(StoreError::Converted { file: file.clone(), copy });
                }
                (value, warnings)
            }
            Err(StoreError::Damaged { cause, .. }) => {
                let copy = keep_copy(&file, "damaged", &bytes).map_err(unsaved)?;
                (D::default(), vec![StoreError::BackedUp { file: file.clone(), cause, copy }])
            }
            Err(error) => return Err(error),
        };
        let value = edit(&mut document);
        let json = to_json(document).map_err(unsaved)?;
        let draft = write_draft(&file, json.as_bytes()).map_err(unsaved)?;
        Ok(PendingChange { file, draft, result: Stored { value, warnings }, _lock })
    }
}

/// A change to a document that is ready to be saved. Dropping it leaves the file as it was.
pub(crate) struct PendingChange<T> {
    file: PathBuf,
    draft: AtomicWriteFile,
    result: Stored<T>,
    _lock: Lock,
}

impl<T> PendingChange<T> {
    /// Replaces the file, and returns the result of the edit.
    pub(crate) fn commit(self) -> Result<Stored<T>, StoreError> {
        match self.draft.commit() {
            Ok(()) => Ok(self.result),
            Err(cause) => Err(StoreError::Unsaved { file: self.file, cause }),
        }
    }
}

/// Returns the content of `file`, or `None` if it does not exist. `limit` is its maximum size in MiB.
pub(super) fn read_bytes(file: &Path, limit: usize) -> Result<Option<Vec<u8>>, StoreError> {
    let read = File::open(file).and_then(|open| read_limited(open, limit << 20));
    match read.map_err(|error| cause_in(file.parent().unwrap_or(file), error)) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(cause) => match cause.kind() {
            ErrorKind::NotFound => Ok(None),
            ErrorKind::FileTooLarge => Err(StoreError::TooLarge { file: file.into(), limit }),
            _ => Err(StoreError::Unreadable { file: file.into(), cause }),
        },
    }
}

/// Parses the `bytes` of `file`, which are `None` if it does not exist.
fn parse<D: Document>(file: &Path, bytes: Option<&[u8]>) -> Result<Stored<D>, StoreError> {
    let Some(bytes) = bytes else {
        return Ok(Stored { value: D::default(), warnings: Vec::new() });
    };
    let text = decode(bytes);
    let damaged = |cause| StoreError::Damaged { file: file.into(), cause };
    let Header { version } = serde_json::from_str(&text).map_err(damaged)?;
    if version > D::VERSION {
        return Err(StoreError::Newer { file: file.into(), version });
    }
    // Read through `Versioned`, a wrong value would be reported at the last line of the file.
    serde_json::from_str::<D>(&text).map_err(damaged)?;
    let Versioned::<D> { mut document, .. } = serde_json::from_str(&text).map_err(damaged)?;
    let mut warnings = document.repair(file);
    warnings.truncate(MAX_WARNINGS);
    Ok(Stored { value: document, warnings })
}

fn to_json<D: Document>(document: D) -> io::Result<String> {
    let json = serde_json::to_string_pretty(&Versioned { version: D::VERSION, document })? + "\n";
    // A larger file could not be read back, so its present content would be lost.
    if json.len() > MAX_MIB << 20 { Err(ErrorKind::FileTooLarge.into()) } else { Ok(json) }
}

// The parts of a file that somebody may have edited by hand. A wrong one spoils no other.

/// Keys that a person or a later release has added, which are saved again as they were.
pub(super) type UnknownKeys = serde_json::Map<String, Value>;

/// A [`Name`] that is checked again when it is read.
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

/// An entry about one player. An invalid entry is kept as raw JSON, and is saved again.
#[derive(Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Entry<T> {
    Valid(T),
    Invalid(Value),
}

impl<T> Entry<T> {
    pub(super) fn valid(&self) -> Option<&T> {
        if let Self::Valid(entry) = self { Some(entry) } else { None }
    }

    /// Returns a warning if this entry of `list` is invalid. If its name is valid, the warning
    /// blames its `other_problem`.
    pub(super) fn warning(
        &self,
        file: &Path,
        list: &str,
        other_problem: EntryProblem,
    ) -> Option<StoreError> {
        let Self::Invalid(value) = self else { return None };
        let problem = match value["name"].as_str().map(Name::from_saved) {
            None => EntryProblem::NoName,
            Some(Err(error)) => EntryProblem::Name(error),
            Some(Ok(_)) => other_problem,
        };
        let entry = value.to_string();
        Some(StoreError::InvalidEntry { file: file.into(), list: list.into(), entry, problem })
    }
}
