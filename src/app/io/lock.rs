//! Keeping two programs from changing one file at once.
//!
//! The lock is taken on an empty file beside the real one, for two reasons. On Windows and its
//! shared disks, a locked file cannot even be read. And on every system, a lock is lost when its
//! file is replaced.
//!
//! Some network disks have no locks. There the program goes on without one, rather than not saving.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

/// An exclusive lock on a file. It is released when this value is dropped or the program ends.
pub(crate) struct Lock {
    file: File,
    /// The path of the lock file, if that file should be removed afterwards.
    temporary: Option<PathBuf>,
}

impl Lock {
    /// Locks the file `name.ext` by means of `name.lock`, waiting until it is free.
    pub(crate) fn wait_for(path: &Path) -> io::Result<Self> {
        let file = open(&path.with_extension("lock"))?;
        // Locking fails only on a disk that has no locks.
        let _ = file.lock();
        Ok(Self { file, temporary: None })
    }

    /// Locks the file `name.ext` by means of a temporary `.name.ext.lock`, without waiting.
    ///
    /// An error other than [`TryLockError::WouldBlock`] means that the lock file cannot be created.
    pub(crate) fn try_for(path: &Path) -> Result<Self, TryLockError> {
        // A link to a file must lead to the same lock.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let mut name = OsString::from(".");
        name.push(path.file_name().unwrap_or_default());
        name.push(".lock");
        let path = path.with_file_name(name);
        let file = open(&path).map_err(TryLockError::Error)?;
        // If the lock file is gone, its previous holder removed it just after it was opened here.
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) || !path.exists() {
            return Err(TryLockError::WouldBlock);
        }
        Ok(Self { file, temporary: Some(path) })
    }
}

/// Opens a lock file for writing, because NFS gives no exclusive lock on a read-only file.
fn open(path: &Path) -> io::Result<File> {
    File::options().write(true).create(true).truncate(false).open(path)
}

impl Drop for Lock {
    fn drop(&mut self) {
        if let Some(path) = &self.temporary {
            let _ = fs::remove_file(path);
        }
        // Closing is not enough: a process that another thread is starting shares the file, and
        // its lock, for a moment.
        let _ = self.file.unlock();
    }
}
