//! All access to files. Reads have a size limit, and writes are atomic: a file gets all of its new
//! content or keeps the old.
//!
//! There are two implementations with the same functions, and the target decides which one is
//! compiled: `files.rs` for a file system, and `browser.rs` for a web page. The functions are
//! documented in the first.

#[cfg_attr(not(target_family = "wasm"), path = "files.rs")]
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
mod backend;
mod data_folder;
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "it is mostly about disks"))]
mod platform;
mod versioned;

use std::io;
use std::path::{Path, PathBuf};

pub(crate) use backend::*;
pub(crate) use data_folder::DataFolder;
pub(crate) use platform::Platform;
#[cfg(not(target_family = "wasm"))]
pub(crate) use platform::catch_file_size_signal;
pub(crate) use versioned::{FormatError, from_versioned_json, json_version, to_versioned_json};

use crate::text::clean;

/// The type of thing that is at a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    File,
    Folder,
    /// A pipe, a device, or a symbolic link to nothing.
    Other,
}

pub(crate) fn is_file(path: &Path) -> bool {
    kind(path) == Some(Kind::File)
}

/// A file's name without its folder, safe to show.
pub(crate) fn short_name(path: &Path) -> String {
    clean(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}

/// How a message names a file that the user has opened. In a web page, its folder means nothing.
pub(crate) fn shown_path(path: &Path) -> String {
    if CAN_REREAD_FILES { clean(&path.display().to_string()) } else { short_name(path) }
}

/// Twelve random hexadecimal digits, for a name that no other file will have on any computer.
pub(crate) fn random_id() -> String {
    format!("{:012x}", random_number() % (1 << 48))
}

/// Reads a text file of up to `limit` bytes. It obeys a byte-order mark, so it also reads a file
/// that Notepad saved as "Unicode".
pub(crate) fn read_text(path: &Path, limit: u64) -> io::Result<String> {
    check_links(path)?;
    let too_large =
        || io::Error::other(format!("it is over {} KiB, which is too large", limit >> 10));
    let bytes = read_up_to(path, limit)?.ok_or_else(too_large)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n"))
}

/// The names of the files in a folder that end in `suffix`, without it. A folder that cannot be
/// read has none.
pub(crate) fn names_ending_in(folder: &Path, suffix: &str) -> Vec<String> {
    let name = |path: PathBuf| Some(path.file_name()?.to_str()?.strip_suffix(suffix)?.to_owned());
    list(folder).into_iter().flatten().filter_map(name).collect()
}

/// The first of `path(1)`, `path(2)` and so on at which there is nothing yet.
pub(crate) fn first_unused_path(path: impl Fn(u32) -> PathBuf) -> io::Result<PathBuf> {
    let unused = (1..u32::MAX).map(path).find(|path| kind(path).is_none());
    Ok(unused.ok_or(io::ErrorKind::AlreadyExists)?)
}

/// Exports a file to the current folder, or to a browser's downloads, and returns its path. If the
/// name is taken, a number is added to `stem`.
pub(crate) fn export_as_new(stem: &str, extension: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let path = first_unused_path(|number| {
        let suffix = if number == 1 { String::new() } else { format!("-{number}") };
        absolute(format!("{stem}{suffix}.{extension}").as_ref())
    })?;
    export(&path, bytes).map(|()| path)
}

/// Removes a byte-order mark, which Notepad may add even if the user changed nothing.
pub(crate) fn strip_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}
