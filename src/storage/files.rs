//! Storage on a file system.

use std::fs::{self, File, Metadata, TryLockError};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, SystemTime};

use super::{Kind, Platform, platform};
use crate::text::clean;

/// The size limit for a saved file. It is far more than the program writes, because older versions
/// saved hints of any length, and their files must still open.
pub(crate) const MAX_SAVED_MIB: u64 = 512;
/// Whether a file that the user has opened can be read again later, from its path.
pub(crate) const CAN_REREAD_FILES: bool = true;

/// A file's modification time and size. It changes when the file is saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FileStamp(SystemTime, u64);

impl FileStamp {
    /// Whether the file changed so recently that another save could still get the same stamp.
    /// Some file systems record times only to the nearest two seconds.
    pub(crate) fn is_recent(self) -> bool {
        self.0.elapsed().is_ok_and(|age| age.as_secs() < 3)
    }
}

/// An exclusive lock, which is released when it is dropped.
#[derive(Debug)]
pub(crate) struct Lock {
    _file: File,
}

impl Lock {
    /// Takes the lock at `path`. Returns `None` if another copy of the program holds it.
    pub(crate) fn try_take(path: &Path) -> io::Result<Option<Self>> {
        let file = open_lock_file(path)?;
        // `is_held` takes the lock for an instant, so one failure does not prove that it is in use.
        let try_again = |_| {
            thread::sleep(Duration::from_millis(20));
            file.try_lock()
        };
        match file.try_lock().or_else(try_again) {
            Ok(()) => Ok(Some(Self { _file: file })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    /// Waits until the lock at `path` is free, and takes it.
    pub(crate) fn take(path: &Path) -> io::Result<Self> {
        let file = open_lock_file(path)?;
        file.lock().map(|()| Self { _file: file })
    }

    /// Whether some copy of the program holds the lock at `path`.
    pub(crate) fn is_held(path: &Path) -> bool {
        matches!(
            File::open(path).map(|file| file.try_lock_shared()),
            Ok(Err(TryLockError::WouldBlock))
        )
    }
}

/// A different number at each call. The standard library seeds its hashers from the system.
pub(super) fn random_number() -> u64 {
    RandomState::new().hash_one(())
}

/// What is at `path`, or `None` if nothing is.
pub(crate) fn kind(path: &Path) -> Option<Kind> {
    match fs::metadata(path) {
        Ok(file) if file.is_file() => Some(Kind::File),
        Ok(file) if file.is_dir() => Some(Kind::Folder),
        Ok(_) => Some(Kind::Other),
        Err(_) => is_link(path).then_some(Kind::Other),
    }
}

pub(crate) fn is_link(path: &Path) -> bool {
    path.is_symlink()
}

/// The file's current [`FileStamp`], or `None` if it cannot be read.
pub(crate) fn stamp(path: &Path) -> Option<FileStamp> {
    let file = fs::metadata(path).ok()?;
    Some(FileStamp(file.modified().ok()?, file.len()))
}

/// A form of `path` that leads to the same file from any working directory.
pub(crate) fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

/// The paths of everything in a folder, in no particular order.
pub(crate) fn list(folder: &Path) -> io::Result<impl Iterator<Item = PathBuf> + use<>> {
    Ok(fs::read_dir(folder)?.flatten().map(|entry| entry.path()))
}

/// Creates the parent folder of `path`, unless it exists.
pub(crate) fn make_folder_for(path: &Path) -> io::Result<()> {
    check_links(path)?;
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

/// Writes a file that the user asked for. It fails with [`ErrorKind::AlreadyExists`] rather than
/// replace one.
pub(crate) fn export(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match kind(path) {
        Some(_) => Err(ErrorKind::AlreadyExists.into()),
        None => save(path, bytes),
    }
}

/// Reads a file, which may also be a pipe. Returns `None` if it is longer than `limit` bytes.
pub(crate) fn read_up_to(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let file = File::open(path)?;
    let size = file.metadata().map_or(0, |file| file.len());
    if size > limit {
        return Ok(None);
    }
    // A pipe reports no size, so read one byte more than the limit to detect that it is too long.
    let mut bytes = Vec::with_capacity(size.try_into().unwrap_or(0));
    let length = file.take(limit + 1).read_to_end(&mut bytes)?;
    Ok((length as u64 <= limit).then_some(bytes))
}

/// Reads a file that [`save`] wrote. Returns `None` if there is no such file.
pub(crate) fn load(path: &Path) -> io::Result<Option<Vec<u8>>> {
    if ordinary_file_metadata(path)?.is_none() {
        return Ok(None);
    }
    let too_large =
        || io::Error::other(format!("it is larger than the limit of {MAX_SAVED_MIB} MiB"));
    read_up_to(path, MAX_SAVED_MIB << 20)?.ok_or_else(too_large).map(Some)
}

/// Writes a temporary file and renames it to `path`, so that a crash or a full disk leaves either
/// the old content or the new. If `path` is a symbolic link, its target is replaced. The file keeps
/// its permissions and its owner.
///
/// The temporary file always has the same name, so that repeated crashes leave only one. The caller
/// must therefore hold a lock that keeps other writers away.
pub(crate) fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = ordinary_file_metadata(path)?;
    let path = &if path.is_symlink() { path.canonicalize()? } else { path.to_owned() };
    let temporary = &path.with_added_extension("tmp");
    // Remove any leftover file and do not reuse it, because it may be read-only or a link.
    let _ = fs::remove_file(temporary);
    let rename = || retry_while_in_use(Platform::CURRENT, || fs::rename(temporary, path));
    if let Err(error) = write_new(temporary, bytes, old.as_ref()).and_then(|()| rename()) {
        // Remove the incomplete file, which may be filling the disk.
        let _ = fs::remove_file(temporary);
        return Err(error);
    }
    if let Some(folder) = path.parent().filter(|_| Platform::CURRENT.can_sync_folders()) {
        // Syncing the folder makes the rename survive a power cut. The save has succeeded even if
        // this fails.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
    }
    Ok(())
}

/// Opens an empty file that exists only to be locked. It creates the file and its folder if needed.
fn open_lock_file(path: &Path) -> io::Result<File> {
    make_folder_for(path)?;
    // Windows cannot lock a file that is open only to append.
    File::options().read(true).write(true).create(true).truncate(false).open(path)
}

/// Fails if `path`, or one of its parent folders, is a broken symbolic link. The target may be on a
/// drive that is not plugged in, so it must not be treated as a file that never existed.
pub(crate) fn check_links(path: &Path) -> io::Result<()> {
    let is_missing = |part: &&Path| part.try_exists().is_ok_and(|exists| !exists);
    let mut missing = path.ancestors().take_while(is_missing);
    match missing.find_map(|part| Some((part.file_name()?, part.read_link().ok()?))) {
        Some((link, target)) => Err(io::Error::other(clean(&format!(
            "{} is a link to {}, which is not there; bring that back, or remove the link",
            link.display(),
            target.display()
        )))),
        None => Ok(()),
    }
}

/// The metadata of the ordinary file at `path`, or `None` if nothing is there. Anything else at
/// `path` is an error.
fn ordinary_file_metadata(path: &Path) -> io::Result<Option<Metadata>> {
    match fs::metadata(path) {
        Ok(file) if file.is_file() => Ok(Some(file)),
        // Reading a pipe could wait for ever, and a device must never be replaced.
        Ok(_) => Err(io::Error::other("it is not an ordinary file")),
        Err(error) if error.kind() == ErrorKind::NotFound => check_links(path).map(|()| None),
        Err(error) => Err(error),
    }
}

/// Creates a file, writes it and syncs it to disk. It gets the owner and permissions of `replaced`,
/// the file that it is to replace.
fn write_new(path: &Path, bytes: &[u8], replaced: Option<&Metadata>) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    if let Some(old) = replaced {
        platform::copy_owner_and_permissions(old, &file);
    }
    file.write_all(bytes)?;
    platform::ignore_unsupported(file.sync_all())
}

/// Runs `attempt`, and retries for a quarter of a second if it fails because another program has
/// the file open.
fn retry_while_in_use(
    platform: Platform,
    mut attempt: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    for pause in [2, 8, 40, 200].map(Duration::from_millis) {
        match attempt() {
            Err(error) if platform.is_file_in_use(&error) => thread::sleep(pause),
            outcome => return outcome,
        }
    }
    attempt()
}

#[cfg(test)]
#[path = "tests.rs"]
mod tests;
