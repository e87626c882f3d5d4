//! How every file in the data folder is read, locked and replaced.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Store, StoreError, Stored};
use crate::app::io::{Lock, cause_in, decode, flush_to_disk, replace_file};

const MAX_MIB: u64 = 16;
const MAX_BYTES: u64 = MAX_MIB << 20;
const MAX_WARNINGS: usize = 10;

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
                let copy = back_up(&file, "damaged").map_err(unsaved)?;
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
    let Some(bytes) = read_bytes(file, MAX_MIB)? else {
        return Ok(Stored { value: D::default(), warnings: Vec::new() });
    };
    let text = decode(&bytes);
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

/// Returns the content of `file`, or `None` if it does not exist. `limit` is its maximum size in MiB.
pub(super) fn read_bytes(file: &Path, limit: u64) -> Result<Option<Vec<u8>>, StoreError> {
    let max_bytes = limit << 20;
    let mut bytes = Vec::new();
    let read = File::open(file).and_then(|open| open.take(max_bytes + 1).read_to_end(&mut bytes));
    match read.map_err(|error| cause_in(file.parent().unwrap_or(file), error)) {
        Ok(size) if size as u64 > max_bytes => {
            Err(StoreError::TooLarge { file: file.into(), limit })
        }
        Ok(_) => Ok(Some(bytes)),
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
        Err(cause) => Err(StoreError::Unreadable { file: file.into(), cause }),
    }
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

/// Copies `name.ext` to the first of `name.label-1.ext`, `name.label-2.ext`… that is free.
pub(super) fn back_up(file: &Path, label: &str) -> io::Result<PathBuf> {
    let extension = file.extension().unwrap_or_default().display();
    for number in 1..u32::MAX {
        let path = file.with_extension(format!("{label}-{number}.{extension}"));
        let mut copy = match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
            created => created?,
        };
        io::copy(&mut File::open(file)?, &mut copy)?;
        flush_to_disk(&copy)?;
        return Ok(path);
    }
    Err(ErrorKind::AlreadyExists.into())
}
