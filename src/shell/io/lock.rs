//! Keeping two programs from changing one file at once.
//!
//! The lock is on an empty file beside the real one. On Windows and on its shared disks a locked
//! file cannot even be read, and everywhere a lock is lost when its file is replaced.
//!
//! Some network disks have no locks. There the work goes on without one, which beats not saving.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

/// The right to change a file. It ends when this value is dropped, or the program dies.
pub(crate) struct Lock {
    file: File,
    /// The lock's own file, if that is to be removed afterwards.
    temporary: Option<PathBuf>,
}

impl Lock {
    /// Waits for its turn at the file `name.ext`, by locking `name.lock`.
    pub(crate) fn wait_for(path: &Path) -> io::Result<Self> {
        let file = open(&path.with_extension("lock"))?;
        // It fails only where the disk has no locks.
        let _ = file.lock();
        Ok(Self { file, temporary: None })
    }

    /// Takes the file `name.ext` if nobody has it, by locking `.name.ext.lock` for the time being.
    /// An error other than [`TryLockError::WouldBlock`] means that the lock's file cannot be made.
    pub(crate) fn try_for(path: &Path) -> Result<Self, TryLockError> {
        // A link to a file must lead to the same lock.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let name = [".".as_ref(), path.file_name().unwrap_or_default(), ".lock".as_ref()];
        let path = path.with_file_name(OsString::from_iter(name));
        let file = open(&path).map_err(TryLockError::Error)?;
        // If the file is gone, its holder removed it just after it was opened here.
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) || !path.exists() {
            return Err(TryLockError::WouldBlock);
        }
        Ok(Self { file, temporary: Some(path) })
    }
}

/// For writing, without which NFS gives no exclusive lock.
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
