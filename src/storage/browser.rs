//! Storage in a web page. Saved files are items of `localStorage`, and an export is a download.
//!
//! A file that the user opens is kept in memory only, in the folder [`RECEIVED`].

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use super::Kind;

/// The limit for a backup, which is more than a browser's store can hold.
pub(crate) const MAX_SAVED_MIB: u64 = 16;
pub(crate) const CAN_REREAD_FILES: bool = false;
const RECEIVED: &str = "received";
/// The folder in which the first release of the page kept copies of opened files, in Base64. They
/// are read until what refers to them has been migrated.
const OLD_COPIES: &str = "opened";

thread_local! {
    /// The files in [`RECEIVED`].
    static IN_MEMORY: RefCell<BTreeMap<PathBuf, Vec<u8>>> = RefCell::default();
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
}

// These are defined in `web/src/storage.js` and `web/src/files.js`. They throw the cause of an error
// as text for the player.
#[wasm_bindgen(js_namespace = host)]
extern "C" {
    #[wasm_bindgen(catch, js_name = readItem)]
    fn read_item(path: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = writeItem)]
    fn write_item(path: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = removeItem)]
    fn remove_item(path: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = itemPaths)]
    fn item_paths() -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(js_name = ownsLock)]
    fn owns_lock() -> bool;
    #[wasm_bindgen(js_name = anyTabHasLock)]
    fn any_tab_has_lock() -> bool;
    #[wasm_bindgen(catch)]
    fn download(name: &str, content: &[u8]) -> Result<(), JsValue>;
}

/// The low bits of the number are the random digits of a fraction.
pub(super) fn random_number() -> u64 {
    (1.0 + random()).to_bits()
}

/// A hash of a file's content. It changes when the file is saved with other content.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FileStamp(u64);

impl FileStamp {
    /// Whether another save could still get the same stamp. With a hash of the content, none can.
    #[expect(clippy::unused_self, reason = "both kinds of storage have this method")]
    pub(crate) fn is_recent(self) -> bool {
        false
    }
}

/// The page decides which tab may save before the program starts. See `web/src/tabs.js`.
#[derive(Debug)]
pub(crate) struct Lock;

#[expect(clippy::unnecessary_wraps, reason = "both kinds of storage have these functions")]
impl Lock {
    pub(crate) fn try_take(_path: &Path) -> io::Result<Option<Self>> {
        Ok(owns_lock().then_some(Self))
    }

    /// An item is replaced in one step, so there is nothing to wait for.
    pub(crate) fn take(_path: &Path) -> io::Result<Self> {
        Ok(Self)
    }

    pub(crate) fn is_held(_path: &Path) -> bool {
        any_tab_has_lock()
    }
}

/// Keeps a copy of a file that the user has opened, and returns the path of the copy.
pub(crate) fn receive(name: &str, bytes: Vec<u8>) -> PathBuf {
    let path = Path::new(RECEIVED).join(name.replace('/', " "));
    IN_MEMORY.with_borrow_mut(|files| files.insert(path.clone(), bytes));
    path
}

/// Removes the old copies of opened files that no set-up or setting refers to any more. A list
/// only remembers where it came from, and does not need the copy.
pub(crate) fn remove_unused_copies() {
    let paths = item_paths().unwrap_or_default();
    let (copies, saved): (Vec<_>, Vec<_>) =
        paths.iter().partition(|path| Path::new(path).starts_with(OLD_COPIES));
    for copy in copies {
        let name = serde_json::Value::from(copy.as_str()).to_string();
        let refers_to_it = |path: &&String| {
            !path.contains("/lists/")
                && read_item(path).ok().flatten().is_some_and(|json| json.contains(&name))
        };
        if !saved.iter().any(refers_to_it) {
            let _ = remove_item(copy);
        }
    }
}

pub(crate) fn load(path: &Path) -> io::Result<Option<Vec<u8>>> {
    if let Some(bytes) = IN_MEMORY.with_borrow(|files| files.get(path).cloned()) {
        return Ok(Some(bytes));
    }
    match read_item(&key(path)).map_err(to_error)? {
        Some(text) if path.starts_with(OLD_COPIES) => {
            BASE64_STANDARD.decode(text).map(Some).map_err(|_| ErrorKind::InvalidData.into())
        }
        text => Ok(text.map(String::into_bytes)),
    }
}

pub(crate) fn read_up_to(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let bytes = load(path)?.ok_or(ErrorKind::NotFound)?;
    Ok((bytes.len() as u64 <= limit).then_some(bytes))
}

pub(crate) fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_item(&key(path), str::from_utf8(bytes).map_err(io::Error::other)?).map_err(to_error)
}

pub(crate) fn export(path: &Path, bytes: &[u8]) -> io::Result<()> {
    download(&path.file_name().unwrap_or_default().to_string_lossy(), bytes).map_err(to_error)
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    remove_item(&key(path)).map_err(to_error)
}

/// Copies before it removes, so a full store refuses the rename and loses nothing.
pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    save(to, &load(from)?.ok_or(ErrorKind::NotFound)?)?;
    remove(from)
}

pub(crate) fn kind(path: &Path) -> Option<Kind> {
    load(path).ok()?.map(|_| Kind::File)
}

pub(crate) fn stamp(path: &Path) -> Option<FileStamp> {
    use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
    Some(FileStamp(BuildHasherDefault::<DefaultHasher>::default().hash_one(load(path).ok()??)))
}

#[expect(clippy::unnecessary_wraps, reason = "both kinds of storage have this function")]
pub(crate) fn list(folder: &Path) -> io::Result<impl Iterator<Item = PathBuf> + use<>> {
    let mut paths: Vec<_> =
        item_paths().unwrap_or_default().into_iter().map(PathBuf::from).collect();
    paths.retain(|path| path.parent() == Some(folder));
    Ok(paths.into_iter())
}

/// A page has no working directory, so every path is absolute already.
pub(crate) fn absolute(path: &Path) -> PathBuf {
    path.to_owned()
}

/// The store has no links.
pub(crate) fn is_link(_path: &Path) -> bool {
    false
}

#[expect(clippy::unnecessary_wraps, reason = "both kinds of storage have this function")]
pub(crate) fn check_links(_path: &Path) -> io::Result<()> {
    Ok(())
}

/// The store has no folders to make.
#[expect(clippy::unnecessary_wraps, reason = "both kinds of storage have this function")]
pub(crate) fn make_folder_for(_path: &Path) -> io::Result<()> {
    Ok(())
}

fn key(path: &Path) -> String {
    path.display().to_string()
}

#[expect(clippy::needless_pass_by_value, reason = "it is passed to `map_err`")]
fn to_error(cause: JsValue) -> io::Error {
    io::Error::other(cause.as_string().unwrap_or_default())
}
