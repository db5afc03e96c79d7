//! Changes to the library that concern classes, or that are saved together with them.

use std::path::Path;

use super::{Arcade, NewMatch};
use crate::packs::{self, Import, ListId, ListOptions, OnConflict, Pack, Source};
use crate::profile::Class;

impl Arcade {
    /// Compares a file that is opened for `class` with the library. A file that looks like a
    /// correction of another class's list may as well be this class's version of it.
    pub(crate) fn import(
        &self,
        (path, options): (&Path, &ListOptions),
        pack: &Pack,
        class: Option<&str>,
    ) -> Import {
        self.library.import(path, options, pack).doubting_correction(|list| {
            let users = self.classes_using(list);
            let is_user = |class: &str| users.iter().any(|user| Class::is_same_name(user, class));
            !users.is_empty() && class.is_some_and(|class| !is_user(class))
        })
    }

    /// Takes a file into the library and saves it. [`Self::save_state`] says whether that worked.
    pub(crate) fn accept_import(&mut self, import: Import, choice: OnConflict) -> Source {
        let id = self.library.accept(import, choice);
        self.records.save();
        Source::Installed(id)
    }

    /// The options that a file was read with before, as a list or in a set-up that has lost it.
    pub(crate) fn options_for(&self, file: &Path) -> ListOptions {
        let lost = self.saved_matches().setup.lists.iter().find_map(|list| match list {
            Source::File { path, options } if path.file_name() == file.file_name() => Some(options),
            _ => None,
        });
        lost.cloned().or_else(|| self.library.remembered_options(file)).unwrap_or_default()
    }

    /// The first list of a new match whose file has changed too much to be taken for a correction.
    pub(crate) fn changed_file(&self, new_match: &NewMatch) -> Option<Import> {
        let setup = match new_match {
            NewMatch::With(setup) => setup,
            NewMatch::Again => &self.saved_matches().latest.as_ref()?.setup,
            NewMatch::HardOnes => return None,
        };
        setup.lists.iter().find_map(|list| match list {
            Source::Installed(id) if !setup.is_review => self.library.follow_file(id),
            _ => None,
        })
    }

    /// The names of the classes whose set-up has this list.
    pub(crate) fn classes_using(&self, list: &Source) -> Vec<String> {
        self.class_files().using(list)
    }

    /// Deletes a list. A set-up that has it cannot start until the host has chosen another.
    pub(crate) fn delete_list(&mut self, id: &ListId) -> Result<(), packs::Error> {
        self.library.remove(id)?;
        // There may now be room for what could not be saved.
        self.records.save();
        Ok(())
    }
}
