//! The data folder, which holds the profile, the classes, their results and the lists.

use std::cell::RefCell;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::Lock;

/// The lock is a file of its own because each save replaces the profile's file, and a lock on that
/// file would be lost.
const LOCK_FILE: &str = "profile.lock";
/// The folder in which [`DataFolder::replace_all`] puts a copy of each new file first.
const COPIES: &str = "restore";
/// An empty file that says that all those copies are complete.
const COPIES_COMPLETE: &str = "restore.complete";

/// A file's path inside the data folder, such as `lists/birds.json`, and its content.
type NamedFile = (String, Vec<u8>);

/// The files in the data folder, together with the changes that have not been saved yet.
///
/// A change is first staged in memory, where every read sees it, and [`Self::flush`] then saves it.
/// So a guest, or a player whose disk is full, can do everything that others can. Clones share the
/// staged changes. The default value has no folder, and holds only what is staged.
#[derive(Clone, Debug, Default)]
pub(crate) struct DataFolder {
    dir: Option<PathBuf>,
    staged: Rc<RefCell<Vec<NamedFile>>>,
}

impl DataFolder {
    /// Opens the folder, without changing it. If [`Self::replace_all`] was interrupted after its
    /// copies were complete, the files that it did not reach are staged.
    pub(crate) fn open(dir: Option<&Path>) -> Self {
        let folder = Self { dir: dir.map(Path::to_owned), staged: Rc::default() };
        if folder.has_complete_copies() {
            for copy in folder.names_in(COPIES, "") {
                if let Ok(Some(bytes)) = folder.load(&format!("{COPIES}/{copy}")) {
                    folder.stage(&copy.replacen('-', "/", 1), bytes);
                }
            }
        }
        folder
    }

    pub(crate) fn dir(&self) -> Option<&Path> {
        self.dir.as_deref()
    }

    /// Where a file is, or would be, saved.
    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.dir.iter().flat_map(|dir| dir.iter()).chain(Path::new(name)).collect()
    }

    /// Takes the lock that is needed to flush. Returns `None` if another program has it.
    pub(crate) fn try_lock(&self) -> io::Result<Option<Lock>> {
        Lock::try_take(&self.path(LOCK_FILE))
    }

    /// Whether a running copy of the arcade has the lock.
    pub(crate) fn is_locked(&self) -> bool {
        Lock::is_held(&self.path(LOCK_FILE))
    }

    /// Reads a file. Returns `None` if there is no such file.
    pub(crate) fn load(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match self.staged.borrow().iter().find(|(staged, _)| staged == name) {
            Some((_, bytes)) => Ok(Some(bytes.clone())),
            None if self.dir.is_some() => super::load(&self.path(name)),
            None => Ok(None),
        }
    }

    /// The names of the files in a subfolder that end in `suffix`, without it, in sorted order.
    pub(crate) fn names_in(&self, subfolder: &str, suffix: &str) -> Vec<String> {
        let saved = self.dir.iter().map(|dir| super::names_ending_in(&dir.join(subfolder), suffix));
        let mut names: Vec<String> = saved.flatten().collect();
        names.extend(self.staged.borrow().iter().filter_map(|(name, _)| {
            Some(name.strip_prefix(subfolder)?.strip_prefix('/')?.strip_suffix(suffix)?.to_owned())
        }));
        names.sort();
        names.dedup();
        names
    }

    /// Gives a file new content, which is saved after everything that was staged before it.
    pub(crate) fn stage(&self, name: &str, bytes: Vec<u8>) {
        self.unstage(name);
        self.staged.borrow_mut().push((name.to_owned(), bytes));
    }

    pub(crate) fn is_staged(&self, name: &str) -> bool {
        self.staged.borrow().iter().any(|(staged, _)| staged == name)
    }

    pub(crate) fn has_staged_files(&self) -> bool {
        !self.staged.borrow().is_empty()
    }

    /// Saves the staged files in order, and stops at the first that fails. So a saved file never
    /// refers to one that has not been saved. The caller must hold the lock.
    pub(crate) fn flush(&self) -> io::Result<()> {
        if !self.has_complete_copies() {
            self.remove_copies();
        }
        let mut staged = self.staged.borrow_mut();
        while let Some((name, bytes)) = staged.first() {
            self.write(name, bytes)?;
            self.remove_saved(&copy_name(name))?;
            staged.remove(0);
        }
        self.remove_saved(COPIES_COMPLETE)
    }

    /// Saves one file at once, whatever else is staged.
    pub(crate) fn save_now(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.write(name, bytes).map(|()| self.unstage(name))
    }

    /// Removes a file at once, so that this can make room for what is staged.
    pub(crate) fn remove(&self, name: &str) -> io::Result<()> {
        self.remove_saved(&copy_name(name))?;
        self.remove_saved(name).map(|()| self.unstage(name))
    }

    /// Stages all the files that are staged in `changes`, or none of them. After it has succeeded,
    /// they all take effect even if the program is killed before it can flush. The caller must hold
    /// the lock, and must have flushed.
    pub(crate) fn replace_all(&self, changes: &Self) -> io::Result<()> {
        let mut files = changes.staged.take();
        files.retain(|(name, bytes)| self.load(name).ok().flatten().as_ref() != Some(bytes));
        // Each copy is removed only after its file is saved, so check that there is room for that.
        let largest = files.iter().map(|(_, bytes)| bytes).max_by_key(|bytes| bytes.len());
        let spare = &copy_name("spare");
        (files.iter().try_for_each(|(name, bytes)| self.write(&copy_name(name), bytes)))
            .and_then(|()| self.write(spare, largest.map_or(&[], Vec::as_slice)))
            .and_then(|()| self.remove_saved(spare))
            .and_then(|()| self.write(COPIES_COMPLETE, &[]))
            .inspect_err(|_| self.remove_copies())?;
        self.staged.borrow_mut().extend(files);
        Ok(())
    }

    fn has_complete_copies(&self) -> bool {
        matches!(self.load(COPIES_COMPLETE), Ok(Some(_)))
    }

    /// Removes the copies of a replacement that was never completed.
    fn remove_copies(&self) {
        for path in super::list(&self.path(COPIES)).into_iter().flatten() {
            let _ = super::remove(&path);
        }
    }

    fn unstage(&self, name: &str) {
        self.staged.borrow_mut().retain(|(staged, _)| staged != name);
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.dir.as_ref().ok_or(ErrorKind::NotFound)?;
        super::make_folder_for(&self.path(name))?;
        super::save(&self.path(name), bytes)
    }

    fn remove_saved(&self, name: &str) -> io::Result<()> {
        let path = self.path(name);
        let is_saved = self.dir.is_some() && super::kind(&path).is_some();
        if is_saved { super::remove(&path) } else { Ok(()) }
    }
}

/// The name of a file's copy. No subfolder has a hyphen in its name, so this can be reversed.
fn copy_name(name: &str) -> String {
    format!("{COPIES}/{}", name.replacen('/', "-", 1))
}
