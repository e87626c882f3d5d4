//! Writing a file so that nobody ever finds half of it.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::thread;
use std::time::Duration;

use tempfile::NamedTempFile;

/// Replaces the file at `path` with `content`, or creates it. After an error, the file is unchanged.
pub(crate) fn replace_file(path: &Path, content: &str) -> io::Result<()> {
    // Renaming onto a link would replace the link, and not the file that it points to.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let permissions = permissions_to_keep(&path)?;
    let folder = path.parent().ok_or(ErrorKind::IsADirectory)?;

    // The draft goes in the same folder, because a rename cannot cross disks. It is opened with
    // `File::create_new`, because `tempfile` would make it private to its owner.
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    if let Some(permissions) = permissions {
        // Some disks have no permissions to set, and the content matters more.
        let _ = draft.as_file().set_permissions(permissions);
    }
    draft.as_file_mut().write_all(content.as_bytes())?;
    draft.as_file().sync_all()?;
    put_in_place(draft, &path)
}

/// Renames `draft` to `path`. Windows refuses while the file is being read, so this function
/// retries for two seconds.
fn put_in_place(mut draft: NamedTempFile, path: &Path) -> io::Result<()> {
    for _ in 0..100 {
        match draft.persist(path) {
            Err(refused) if refused.error.kind() == ErrorKind::PermissionDenied => {
                draft = refused.file;
            }
            Err(failed) => return Err(failed.error),
            Ok(_) => return Ok(()),
        }
        thread::sleep(Duration::from_millis(20));
    }
    Err(ErrorKind::PermissionDenied.into())
}

/// Returns the permissions of the existing file, if there is one.
///
/// A rename would replace anything, so this function refuses a folder, a device or a read-only file.
fn permissions_to_keep(path: &Path) -> io::Result<Option<Permissions>> {
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
        Ok(old) if old.is_dir() => Err(ErrorKind::IsADirectory.into()),
        Ok(old) if !old.is_file() => Err(ErrorKind::Unsupported.into()),
        Ok(old) if old.permissions().readonly() => Err(ErrorKind::PermissionDenied.into()),
        Ok(old) => Ok(Some(old.permissions())),
    }
}
