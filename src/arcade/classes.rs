//! Opens, adds, renames and deletes classes. One class is open at a time, or none, and every match
//! that is started or played belongs to it.

use std::sync::Arc;

use super::Arcade;
use crate::games::fortune::GameResults;
use crate::profile::{Class, ClassError, Fortune, SaveState, Setup};
use crate::storage;

impl Arcade {
    /// The name of the class that is open.
    pub(crate) fn class_name(&self) -> Option<&str> {
        self.records.now.class.as_ref().map(|class| class.name.as_str())
    }

    /// The names of the classes, including an open one that has not been saved.
    pub(crate) fn class_names(&self) -> Vec<String> {
        let mut names = self.records.store.classes().names();
        names.extend(self.class_name().map(str::to_owned).filter(|open| !names.contains(open)));
        names
    }

    /// Whether there is a class of this name, whatever its case.
    pub(crate) fn has_class(&self, name: &str) -> bool {
        matches!(self.unused_class_name(name, None), Err(ClassError::NameTaken(_)))
    }

    /// The results that are kept for a class or, with `None`, for no class. The oldest is first.
    pub(crate) fn past_games(
        &self,
        class: Option<&str>,
    ) -> Result<Vec<Arc<GameResults>>, ClassError> {
        Ok(match class {
            _ if class == self.class_name() => self.saved_fortune().past_games(),
            Some(name) => self.records.store.classes().read(name)?.fortune.past_games(),
            None => self.profile().fortune.past_games(),
        })
    }

    /// Opens a class or, with `None`, the games that belong to no class.
    pub(crate) fn open_class(&mut self, name: Option<&str>) -> Result<(), ClassError> {
        if name.map(str::to_lowercase) == self.class_name().map(str::to_lowercase) {
            return Ok(());
        }
        let class = name.map(|name| self.records.store.classes().read(name)).transpose()?;
        self.switch_to(class)
    }

    /// Adds a class that starts with `setup`, and opens it.
    pub(crate) fn add_class(&mut self, name: &str, setup: Setup) -> Result<(), ClassError> {
        let name = self.unused_class_name(name, None)?;
        if self.class_names().len() >= Class::MAX_COUNT {
            return Err(ClassError::TooMany);
        }
        self.switch_to(Some(Class { name, fortune: Fortune::default() }))?;
        self.remember_setup(setup);
        Ok(())
    }

    pub(crate) fn rename_class(&mut self, old_name: &str, name: &str) -> Result<(), ClassError> {
        let name = self.unused_class_name(name, Some(old_name))?;
        self.check_classes_can_change()?;
        let files = self.records.store.classes();
        if name != old_name {
            storage::rename(&files.path(old_name)?, &files.path(&name)?)?;
        }
        let now = &mut self.records.now;
        if let Some(open) = now.class.as_mut().filter(|open| open.name == old_name) {
            open.name.clone_from(&name);
        }
        if now.profile.latest_class.as_deref() == Some(old_name) {
            now.profile.latest_class = Some(name);
        }
        self.records.save();
        Ok(())
    }

    pub(crate) fn delete_class(&mut self, name: &str) -> Result<(), ClassError> {
        self.check_classes_can_change()?;
        let path = self.records.store.classes().path(name)?;
        if storage::kind(&path).is_some() {
            storage::remove(&path)?;
        }
        if self.class_name() == Some(name) {
            self.replace_class(None);
        }
        self.records.profile_mut().latest_class.take_if(|latest| latest == name);
        self.records.save();
        Ok(())
    }

    /// Opens the class that played last. If its file has gone, no class is open.
    pub(super) fn open_latest_class(&mut self) {
        let latest = self.profile().latest_class.as_deref();
        self.replace_class(latest.and_then(|name| self.records.store.classes().read(name).ok()));
    }

    /// Replaces the open class, unless that would lose moves that could not be saved.
    fn switch_to(&mut self, class: Option<Class>) -> Result<(), ClassError> {
        if self.records.is_class_unsaved && self.tries_to_save() {
            self.records.save();
            if let SaveState::NotSaved(cause) = self.save_state() {
                return Err(std::io::Error::other(cause.clone()).into());
            }
        }
        self.replace_class(class);
        Ok(())
    }

    fn replace_class(&mut self, class: Option<Class>) {
        (self.records.now.class, self.records.is_class_unsaved) = (class, false);
        self.sessions.resume_match(self.records.now.fortune(), &self.library);
    }

    /// Tidies a typed name, and checks that no class other than `renamed` has it.
    fn unused_class_name(&self, typed: &str, renamed: Option<&str>) -> Result<String, ClassError> {
        let name = Class::valid_name(typed)?;
        let is_same = |other: &String| other.to_lowercase() == name.to_lowercase();
        match self.class_names().into_iter().find(is_same) {
            Some(other) if Some(other.as_str()) != renamed => Err(ClassError::NameTaken(other)),
            _ => Ok(name),
        }
    }

    fn check_classes_can_change(&self) -> Result<(), ClassError> {
        self.tries_to_save().then_some(()).ok_or(ClassError::ReadOnly)
    }
}
