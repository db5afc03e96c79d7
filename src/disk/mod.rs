//! Reading a file within a bound, and replacing one whole or not at all.

mod platform;
#[cfg(test)]
mod tests;

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::thread;
use std::time::Duration;

pub(crate) use platform::{Platform, survive_size_limits};

use crate::text::clean;

/// Far more than is written today, because files that were saved with unbounded hints must open.
const SAVED_MIB: u64 = 512;

/// The content of a file that someone named, or `None` if it is longer than `limit` bytes.
pub(crate) fn read_up_to(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let file = File::open(path)?;
    let size = file.metadata().map_or(0, |file| file.len());
    if size > limit {
        return Ok(None);
    }
    // A pipe has no size to ask for, so its limit is found by reading past it.
    let mut bytes = Vec::with_capacity(size.try_into().unwrap_or(0));
    let length = file.take(limit + 1).read_to_end(&mut bytes)?;
    Ok((length as u64 <= limit).then_some(bytes))
}

/// What was saved at `path`, or `None` if nothing ever was.
pub(crate) fn load(path: &Path) -> io::Result<Option<Vec<u8>>> {
    if existing(path)?.is_none() {
        return Ok(None);
    }
    let too_large = || io::Error::other(format!("it is larger than the limit of {SAVED_MIB} MiB"));
    read_up_to(path, SAVED_MIB << 20)?.ok_or_else(too_large).map(Some)
}

/// Saves by way of a draft, so that a crash or a full disk leaves the old content or the new.
/// A symbolic link is written through, and the file keeps its mode and its owner.
///
/// The draft has one fixed name, so that crashes cannot leave many. A lock must therefore keep
/// other writers away.
pub(crate) fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = existing(path)?;
    let path = &if path.is_symlink() { path.canonicalize()? } else { path.to_owned() };
    let draft = &path.with_added_extension("tmp");
    // Removed and not reopened, since what is there may be read-only, or a link.
    let _ = fs::remove_file(draft);
    let rename = || patiently(Platform::THIS, || fs::rename(draft, path));
    if let Err(error) = write_new(draft, bytes, old.as_ref()).and_then(|()| rename()) {
        // A partial draft is useless, and the disk may be full.
        let _ = fs::remove_file(draft);
        return Err(error);
    }
    if let Some(folder) = path.parent().filter(|_| Platform::THIS.syncs_folders()) {
        // This makes the rename survive a power cut. The save stands without it.
        let _ = File::open(folder).and_then(|folder| platform::sync(&folder));
    }
    Ok(())
}

/// Opens an empty file whose only use is to be locked, and makes its folder if need be.
pub(crate) fn lock_file(path: &Path) -> io::Result<File> {
    check_links(path)?;
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    // Windows cannot lock a file that is open only to append.
    File::options().read(true).write(true).create(true).truncate(false).open(path)
}

/// Fails if `path`, or a folder on the way to it, is a symbolic link to nothing. What it held may
/// be on a drive that is not plugged in, so that is not the same as there being nothing.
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

/// What is known of the saved file at `path`, if there is one.
fn existing(path: &Path) -> io::Result<Option<Metadata>> {
    match fs::metadata(path) {
        Ok(file) if file.is_file() => Ok(Some(file)),
        // Reading a pipe could wait for ever, and a device must never be replaced.
        Ok(_) => Err(io::Error::other("it is not an ordinary file")),
        Err(error) if error.kind() == ErrorKind::NotFound => check_links(path).map(|()| None),
        Err(error) => Err(error),
    }
}

fn write_new(path: &Path, bytes: &[u8], like: Option<&Metadata>) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    if let Some(old) = like {
        platform::copy_access(old, &file);
    }
    file.write_all(bytes)?;
    platform::unless_unsupported(platform::sync(&file))
}

/// Tries again, for a quarter of a second, while another program is in the way.
fn patiently(platform: Platform, mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for pause in [2, 8, 40, 200].map(Duration::from_millis) {
        match attempt() {
            Err(error) if platform.is_held_open(&error) => thread::sleep(pause),
            outcome => return outcome,
        }
    }
    attempt()
}
