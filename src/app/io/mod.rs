//! Reading, replacing and locking files safely, whatever they contain.

mod error;

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use atomic_write_file::AtomicWriteFile;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use indicatif::ProgressBar;

use crate::engine::is_invisible;
pub use error::FileError;
pub(crate) use error::{ReadProblem, cause_in};

// Reading

/// The decoded text of a file, together with the name that error messages use for the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    name: String,
    text: String,
}

impl Source {
    /// The size of the largest file that can be read: 16 MiB.
    pub const MAX_BYTES: usize = 16 << 20;

    /// Decodes `bytes` as UTF-8, UTF-16 or Windows-1252. Lines may end in LF, CRLF or CR.
    ///
    /// Returns an error if there are more than [`Self::MAX_BYTES`], or the bytes are not text.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self, FileError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(FileError::new(name, ReadProblem::TooLarge));
        }
        let text = decode(bytes);
        if is_binary(&text) {
            return Err(FileError::new(name, ReadProblem::NotText));
        }
        Ok(Self { name: name.to_owned(), text })
    }

    /// Reads `reader` to its end, and decodes the bytes as [`Self::from_bytes`] does.
    ///
    /// Reading stops with an error as soon as the input exceeds [`Self::MAX_BYTES`].
    pub fn from_reader(name: &str, reader: impl Read) -> Result<Self, FileError> {
        let bytes = read_limited(reader, Self::MAX_BYTES)
            .map_err(|error| FileError::new(name, ReadProblem::from(error)))?;
        Self::from_bytes(name, &bytes)
    }

    /// Reads the file at `path`, and decodes it as [`Self::from_bytes`] does.
    pub fn from_path(path: &Path) -> Result<Self, FileError> {
        Self::from_reader(&path.to_string_lossy(), open_to_read(path)?)
    }

    pub(crate) fn from_text(name: &str, text: &str) -> Self {
        Self { name: name.to_owned(), text: decode(text.as_bytes()) }
    }

    /// Returns the name or path that was given when the source was created.
    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// Returns the text, in which every line ending is `\n`.
    pub fn text(&self) -> &str {
        &self.text
    }
}

/// Reads `reader` to its end. Past `max_bytes`, it stops with [`ErrorKind::FileTooLarge`].
pub(crate) fn read_limited(reader: impl Read, max_bytes: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(max_bytes as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > max_bytes { Err(ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}

/// Opens the file at `path`, unless it is a folder or is larger than [`Source::MAX_BYTES`].
pub(crate) fn open_to_read(path: &Path) -> Result<File, FileError> {
    let opened = match path.metadata() {
        // Checked first, because Windows reports opening a folder as a lack of permission.
        Ok(metadata) if metadata.is_dir() => Err(ReadProblem::Folder),
        Ok(metadata) if metadata.len() > Source::MAX_BYTES as u64 => Err(ReadProblem::TooLarge),
        _ => File::open(path).map_err(ReadProblem::from),
    };
    opened.map_err(|problem| FileError::new(&path.to_string_lossy(), problem))
}

/// Returns `true` if `text` has control characters that no editor or terminal leaves in text.
pub(crate) fn is_binary(text: &str) -> bool {
    text.bytes().any(|byte| matches!(byte, 1..=6 | 14..=25 | 28..=31))
}

/// Old editors pad a file with zeros, or end it with Ctrl-Z.
const PADDING: [char; 2] = ['\0', '\u{1A}'];

/// Decodes the bytes of a whole file, in whichever encoding an editor saved it.
///
/// Every line ending becomes `\n`, and invisible characters are removed.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let (text, _, _) = detect_encoding(bytes).decode(bytes);
    let mut text = text.into_owned();
    // Searching is much quicker than replacing, and most texts have nothing to replace.
    if !text.is_ascii() {
        text = without_invisible(&text);
    }
    for padding in PADDING {
        if text.contains(padding) {
            text = text.replace(padding, "");
        }
    }
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

fn without_invisible(text: &str) -> String {
    let mut visible = String::with_capacity(text.len());
    for line in with_progress(text.split_inclusive('\n'), || text.lines().count()) {
        if line.is_ascii() {
            visible += line;
        } else {
            visible += &line.replace(is_invisible, "");
        }
    }
    visible
}

fn detect_encoding(bytes: &[u8]) -> &'static Encoding {
    /// The detector is slow, and a few pages of text are enough for it.
    const SAMPLE_BYTES: usize = 16 << 10;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    detector.feed(&bytes[..end], false);
    detector.guess(Some(b"es"), Utf8Detection::Allow)
}

/// Returns `items` unchanged. If going through them is slow, a terminal shows a progress bar.
///
/// `count` returns about how many items there are. It is called only if the bar is needed.
pub(crate) fn with_progress<T>(
    items: impl Iterator<Item = T>,
    count: impl Fn() -> usize,
) -> impl Iterator<Item = T> {
    const PATIENCE: Duration = Duration::from_millis(500);
    let start = Instant::now();
    // The bar is erased when it is dropped.
    let mut bar = None;
    items.enumerate().map(move |(index, item)| {
        // Reading the clock for every item would be slow too.
        if index % 64 == 0 && start.elapsed() > PATIENCE {
            let bar = bar.get_or_insert_with(|| ProgressBar::new(count() as u64));
            bar.set_position(index as u64);
        }
        item
    })
}

// Writing

/// Replaces the file at `path` with `content`, or creates it. Nobody can read half of it.
pub(crate) fn replace_file(path: &Path, content: &str) -> io::Result<()> {
    write_draft(path, content.as_bytes())?.commit()
}

/// Writes `content` to a hidden file beside `path`. Committing that draft renames it to `path`,
/// and dropping it leaves `path` unchanged.
pub(crate) fn write_draft(path: &Path, content: &[u8]) -> io::Result<AtomicWriteFile> {
    // Renaming onto a link would replace the link, and not the file that it points to.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    // A rename would also replace a device or a read-only file.
    match fs::metadata(&path) {
        Ok(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Ok(old) if !old.is_file() => return Err(ErrorKind::Unsupported.into()),
        Ok(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        _ => {}
    }
    let mut draft = AtomicWriteFile::open(path)?;
    draft.write_all(content)?;
    // Wait for the disk now, so that the commit is quick.
    draft.sync_all()?;
    Ok(draft)
}

/// Keeps a copy of a file that is about to be rewritten, unless its `bytes` are UTF-8. Returns the
/// path of the copy.
///
/// Any other encoding has to be guessed, and a wrong guess would spoil names for good.
pub(crate) fn keep_unless_utf8(path: &Path, bytes: &[u8]) -> io::Result<Option<PathBuf>> {
    // UTF-16 has zeros, and may be valid UTF-8 by accident.
    if str::from_utf8(bytes).is_ok() && !bytes.contains(&0) {
        return Ok(None);
    }
    keep_copy(path, "original", bytes).map(Some)
}

/// Saves the `bytes` of `name.ext` as the first of `name.label-1.ext`, `name.label-2.ext`… that is
/// free. Returns the path of that copy.
pub(crate) fn keep_copy(path: &Path, label: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let extension = path.extension().unwrap_or("txt".as_ref()).display();
    let mut copies =
        (1..).map(|number| path.with_extension(format!("{label}-{number}.{extension}")));
    let copy = copies.find(|copy| !copy.exists()).ok_or(ErrorKind::AlreadyExists)?;
    write_draft(&copy, bytes)?.commit()?;
    Ok(copy)
}

/// Creates `folder` and its parents, if they are missing.
pub(crate) fn create_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder).map_err(|error| cause_in(folder, error))
}

// Locking

/// An exclusive lock on a file. It is released when this value is dropped or the program ends.
///
/// The lock is taken on an empty file beside the real one, for two reasons. On Windows and its
/// shared disks, a locked file cannot even be read. And on every system, a lock is lost when its
/// file is replaced.
///
/// Some network disks have no locks. There the program goes on without one, rather than not saving.
pub(crate) struct Lock {
    file: File,
    /// The path of the lock file, if that file should be removed afterwards.
    temporary: Option<PathBuf>,
}

impl Lock {
    /// Locks the file `name.ext` by means of `name.lock`, waiting until it is free.
    pub(crate) fn wait_for(path: &Path) -> io::Result<Self> {
        let file = open_lock_file(&path.with_extension("lock"))?;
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
        let file = open_lock_file(&path).map_err(TryLockError::Error)?;
        // If the lock file is gone, its previous holder removed it just after it was opened here.
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) || !path.exists() {
            return Err(TryLockError::WouldBlock);
        }
        Ok(Self { file, temporary: Some(path) })
    }
}

/// Opens a lock file for writing, because NFS gives no exclusive lock on a read-only file.
fn open_lock_file(path: &Path) -> io::Result<File> {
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

#[cfg(test)]
mod tests {
    use tempfile::tempdir;

    use super::*;

    #[test]
    fn a_draft_replaces_its_file_only_when_it_is_committed_and_leaves_nothing_behind() {
        let folder = tempdir().unwrap();
        let path = folder.path().join("board.txt");
        fs::write(&path, "a longer text").unwrap();
        drop(write_draft(&path, b"dropped").unwrap());
        assert_eq!(fs::read_to_string(&path).unwrap(), "a longer text");
        replace_file(&path, "new").unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "new");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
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

        fs::set_permissions(path("plain"), fs::Permissions::from_mode(0o640)).unwrap();
        symlink(path("plain"), path("link")).unwrap();
        replace_file(&path("link"), "through").unwrap();
        assert_eq!(fs::read_to_string(path("plain")).unwrap(), "through");
        assert_eq!(mode("plain"), 0o640);
    }
}
