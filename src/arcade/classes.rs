//! Opens, adds, renames and deletes classes. One class is open at a time, or none, and every match
//! that is started or played belongs to it.

use super::{Arcade, migration};
use crate::games::puzzle::Puzzle;
use crate::profile::{Class, ClassError, ClassFiles, Match, PastGames, SavedMatches, Setup};

impl Arcade {
    /// The name of the class that is open.
    pub(crate) fn class_name(&self) -> Option<&str> {
        self.records.now.class.as_ref().map(|class| class.name.as_str())
    }

    pub(crate) fn class_names(&self) -> Vec<String> {
        self.class_files().names()
    }

    /// Whether there is a class of this name, whatever its case.
    pub(crate) fn has_class(&self, name: &str) -> bool {
        self.class_files().find(name).is_ok()
    }

    /// The results of a class or, with `None`, of no class.
    pub(crate) fn past_games(&self, class: Option<&str>) -> Result<PastGames, ClassError> {
        Ok(match class {
            Some(name) => self.read_class(name)?.fortune.past_games(self.folder()),
            None => self.profile().fortune.past_games(self.folder()),
        })
    }

    /// The hard words of the open class, or of no class, hardest first.
    pub(crate) fn puzzles_to_review(&self) -> Vec<Puzzle> {
        self.saved_matches().puzzles_to_review(self.folder())
    }

    /// Opens a class or, with `None`, the games that belong to no class.
    pub(crate) fn open_class(&mut self, name: Option<&str>) -> Result<(), ClassError> {
        if name.map(str::to_lowercase) != self.class_name().map(str::to_lowercase) {
            self.switch_to(name.map(|name| self.read_class(name)).transpose()?);
        }
        Ok(())
    }

    /// Goes back to the games that belong to no class.
    pub(crate) fn close_class(&mut self) {
        if self.class_name().is_some() {
            self.switch_to(None);
        }
    }

    /// Gets ready to start a game with `setup`, and returns the game in progress that it would
    /// replace. A practice belongs to no class, so that it never changes a class's record.
    pub(crate) fn prepare_for(&mut self, setup: &Setup) -> Option<&Match> {
        if setup.format.is_practice() {
            self.close_class();
        }
        self.saved_matches().in_progress()
    }

    /// Adds a class that starts with `setup`, and opens it.
    pub(crate) fn add_class(&mut self, name: &str, setup: Setup) -> Result<(), ClassError> {
        let name = self.unused_class_name(name, None)?;
        let file = self.class_files().add(&name)?;
        self.switch_to(Some(Class { file, name, fortune: SavedMatches::default() }));
        self.remember_setup(setup);
        Ok(())
    }

    /// Renames the class that is open.
    pub(crate) fn rename_class(&mut self, name: &str) -> Result<(), ClassError> {
        let name = self.unused_class_name(name, self.class_name())?;
        self.check_classes_can_change()?;
        let now = &mut self.records.now;
        if let Some(class) = &mut now.class {
            if now.profile.latest_class.as_ref() == Some(&class.name) {
                now.profile.latest_class = Some(name.clone());
            }
            (class.name, self.records.has_class_changed) = (name, true);
        }
        self.records.save();
        Ok(())
    }

    /// Deletes a class with its results. It need not be open, and it may be damaged.
    pub(crate) fn delete_class(&mut self, typed: &str) -> Result<(), ClassError> {
        self.check_classes_can_change()?;
        let files = self.class_files();
        let name = files.find(typed)?.0.clone();
        files.delete(&name)?;
        if self.class_name() == Some(&name) {
            self.switch_to(None);
        }
        self.records.profile_mut().latest_class.take_if(|latest| *latest == name);
        self.records.save();
        Ok(())
    }

    /// Deletes the results of a class or, with `None`, of no class. The hard words stay.
    pub(crate) fn delete_results(&mut self, class: Option<&str>) -> Result<(), ClassError> {
        self.check_classes_can_change()?;
        let (open, folder) = (self.class_name().map(str::to_owned), self.folder().clone());
        self.open_class(class)?;
        let deleted = self.records.matches_mut().delete_results(&folder);
        self.records.save();
        if self.saved_matches().latest.is_none() {
            self.sessions.resume_match(self.records.now.matches(), &self.library);
        }
        self.open_class(open.as_deref())?;
        Ok(deleted?)
    }

    /// Opens the class that played last. If it cannot be read, no class is open.
    pub(super) fn open_latest_class(&mut self) {
        let latest = self.profile().latest_class.as_deref();
        self.switch_to(latest.and_then(|name| self.read_class(name).ok()));
    }

    pub(super) fn class_files(&self) -> ClassFiles<'_> {
        ClassFiles::list(self.folder())
    }

    /// Reads a class, and brings it up to date if an earlier release saved it.
    pub(super) fn read_class(&self, name: &str) -> Result<Class, ClassError> {
        let mut class = self.class_files().read(name)?;
        if migration::migrate(&mut class.fortune, self.folder()) {
            class.stage(self.folder());
        }
        Ok(class)
    }

    /// Every class that can be read.
    pub(super) fn readable_classes(&self) -> Vec<Class> {
        self.class_names().iter().flat_map(|name| self.read_class(name)).collect()
    }

    fn switch_to(&mut self, class: Option<Class>) {
        self.records.now.class = class;
        self.sessions.resume_match(self.records.now.matches(), &self.library);
    }

    /// Tidies a typed name, and checks that no class other than `renamed` has it.
    fn unused_class_name(&self, typed: &str, renamed: Option<&str>) -> Result<String, ClassError> {
        let name = Class::valid_name(typed)?;
        match self.class_files().find(&name) {
            Ok((other, _)) if Some(other.as_str()) != renamed => {
                Err(ClassError::NameTaken(other.clone()))
            }
            _ => Ok(name),
        }
    }

    fn check_classes_can_change(&self) -> Result<(), ClassError> {
        self.tries_to_save().then_some(()).ok_or(ClassError::ReadOnly)
    }
}
