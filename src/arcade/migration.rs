//! Brings what an earlier release saved up to date.

use std::path::Path;

use super::{FileError, languages, wheels};
use crate::packs::{Library, OnConflict, Source};
use crate::profile::{SavedMatches, TomlChoice};
use crate::storage::{self, DataFolder};

/// Takes in the files that the set-ups name, and moves the results to their own files. Returns
/// whether anything has changed. A file that is missing stays named, and is tried again next time.
///
/// The new files are staged first, so the old data is replaced only after they have been saved.
pub(super) fn migrate(saved: &mut SavedMatches, folder: &DataFolder) -> bool {
    let (before, library) = (saved.clone(), Library::new(folder));
    for setup in saved.setups_mut() {
        for list in &mut setup.lists {
            if let Source::File { path, options } = &*list
                && storage::is_file(path)
                && let Ok(pack) = library.load(list)
            {
                let import = library.import(path, options, &pack);
                *list = Source::Installed(library.accept(import, OnConflict::KeepBoth));
            }
        }
        copy_file(&mut setup.wheel, wheels::resolve);
        copy_file(&mut setup.screen_language, languages::resolve);
    }
    saved.store_history(folder);
    *saved != before
}

fn copy_file(
    choice: &mut Option<TomlChoice>,
    resolve: fn(&Path) -> Result<Option<TomlChoice>, FileError>,
) {
    // Unlike a built-in name, a path has a folder.
    if let Some(TomlChoice::Named(path)) = choice
        && path.contains(['/', '\\'])
        && storage::is_file(path.as_ref())
        && let Ok(copy) = resolve(path.as_ref())
    {
        *choice = copy;
    }
}
