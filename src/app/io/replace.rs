//! Writing a file so that nobody ever finds half of it.

use std::env::consts::OS;
use std::ffi::OsString;
use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::thread;
use std::time::Duration;

use tempfile::NamedTempFile;

/// How many random characters end the name of a draft.
const RANDOM_LENGTH: usize = 6;

/// Replaces the file at `path` with `content`, or creates it. After an error, the file is unchanged.
///
/// The content is written to a draft such as `.ranking.json.draft-x7Kq2p`, which is then renamed.
pub(crate) fn replace_file(path: &Path, content: &str) -> io::Result<()> {
    // Renaming onto a link would replace the link, and not the file that it points to.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let permissions = permissions_to_keep(&path)?;
    let folder = path.parent().ok_or(ErrorKind::IsADirectory)?;
    let mut prefix = OsString::from(".");
    prefix.push(path.file_name().unwrap_or_default());
    prefix.push(".draft-");
    remove_old_drafts(folder, prefix.as_encoded_bytes());

    // The draft goes in the same folder, because a rename cannot cross disks. It is opened with
    // `File::create_new`, because `tempfile` would make it private to its owner.
    let mut draft = tempfile::Builder::new()
        .prefix(&prefix)
        .rand_bytes(RANDOM_LENGTH)
        .make_in(folder, |draft| File::create_new(draft))?;
    if let Some(permissions) = permissions {
        // Some disks have no permissions to set, and the content matters more.
        let _ = draft.as_file().set_permissions(permissions);
    }
    draft.as_file_mut().write_all(content.as_bytes())?;
    flush_to_disk(draft.as_file())?;
    put_in_place(draft, &path)
}

/// Removes the drafts of one file that a killed program has left in `folder`.
///
/// If another program is saving the same file without a lock, its save fails with an error.
fn remove_old_drafts(folder: &Path, prefix: &[u8]) {
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten() {
        let name = entry.file_name();
        let ending = name.as_encoded_bytes().strip_prefix(prefix);
        if ending.is_some_and(|ending| ending.len() == RANDOM_LENGTH) {
            // A draft that cannot be removed now is tried again at the next save.
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Waits until the content of `file` is on the disk, if the disk supports that.
pub(crate) fn flush_to_disk(file: &File) -> io::Result<()> {
    match file.sync_all() {
        Err(error) if is_unsupported(&error, OS) => Ok(()),
        result => result,
    }
}

/// Returns `true` if `error` only means that the disk cannot flush, as with an SMB share on macOS.
fn is_unsupported(error: &io::Error, os: &str) -> bool {
    // These two codes of macOS have no `ErrorKind`.
    const ENOTTY: i32 = 25;
    const ENOTSUP: i32 = 45;
    let has_macos_code = os == "macos" && matches!(error.raw_os_error(), Some(ENOTTY | ENOTSUP));
    has_macos_code || matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
}

/// Renames `draft` to `path`. While either file is in use, this function retries for two seconds.
fn put_in_place(mut draft: NamedTempFile, path: &Path) -> io::Result<()> {
    for _ in 0..100 {
        match draft.persist(path) {
            Err(refused) if is_in_use(&refused.error, OS) => draft = refused.file,
            Err(failed) => return Err(failed.error),
            Ok(_) => return Ok(()),
        }
        thread::sleep(Duration::from_millis(20));
    }
    draft.persist(path)?;
    Ok(())
}

/// Returns `true` if `error` may mean that another program, such as an antivirus, has the file open.
fn is_in_use(error: &io::Error, os: &str) -> bool {
    // These two codes of Windows have no `ErrorKind`.
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    let has_windows_code =
        os == "windows" && matches!(error.raw_os_error(), Some(SHARING_VIOLATION | LOCK_VIOLATION));
    has_windows_code
        || matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ResourceBusy)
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

#[cfg(test)]
mod tests {
    use tempfile::tempdir;

    use super::*;

    #[test]
    fn replacing_leaves_no_draft_of_its_own_or_of_a_killed_program() {
        let folder = tempdir().unwrap();
        let path = |file| folder.path().join(file);
        let others = [".board.txt.draft-of-mine", ".map.txt.draft-x7Kq2p", ".tmpx7Kq2p"];
        for file in others.into_iter().chain(["board.txt", ".board.txt.draft-x7Kq2p"]) {
            fs::write(path(file), "a longer text").unwrap();
        }
        replace_file(&path("board.txt"), "new").unwrap();
        assert_eq!(fs::read_to_string(path("board.txt")).unwrap(), "new");
        assert!(others.iter().all(|file| path(file).exists()));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), others.len() + 1);
    }

    #[test]
    fn neither_a_folder_nor_a_read_only_file_is_replaced() {
        let folder = tempdir().unwrap();
        let path = folder.path().join("board.txt");
        fs::write(&path, "old").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert_eq!(replace_file(&path, "").unwrap_err().kind(), ErrorKind::PermissionDenied);
        assert_eq!(replace_file(folder.path(), "").unwrap_err().kind(), ErrorKind::IsADirectory);
        assert_eq!(fs::read_to_string(path).unwrap(), "old");
    }

    #[cfg(unix)]
    #[test]
    fn replacing_keeps_permissions_and_links() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let folder = tempdir().unwrap();
        let path = |file| folder.path().join(file);
        let mode = |file| fs::metadata(path(file)).unwrap().permissions().mode() & 0o777;
        fs::write(path("plain"), "").unwrap();
        replace_file(&path("new"), "").unwrap();
        assert_eq!(mode("new"), mode("plain"));

        fs::set_permissions(path("plain"), Permissions::from_mode(0o640)).unwrap();
        symlink(path("plain"), path("link")).unwrap();
        replace_file(&path("link"), "through").unwrap();
        assert_eq!(fs::read_to_string(path("plain")).unwrap(), "through");
        assert_eq!(mode("plain"), 0o640);
    }

    #[test]
    fn a_disk_that_cannot_flush_is_no_error_but_a_full_one_is() {
        assert!(is_unsupported(&io::Error::from_raw_os_error(45), "macos"));
        assert!(is_unsupported(&ErrorKind::Unsupported.into(), "linux"));
        assert!(!is_unsupported(&ErrorKind::StorageFull.into(), "macos"));
    }

    #[test]
    fn a_rename_is_retried_while_an_antivirus_has_the_file() {
        assert!(is_in_use(&io::Error::from_raw_os_error(32), "windows"));
        assert!(!is_in_use(&io::Error::from_raw_os_error(32), "linux"));
        assert!(!is_in_use(&ErrorKind::NotFound.into(), "windows"));
    }
}
