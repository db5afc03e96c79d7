//! Follows the saved game of another copy of the arcade, for the host's window. It never writes.

use std::path::PathBuf;
use std::time::Duration;

use crate::games::fortune::Game;
use crate::profile::{ClassError, ClassFiles, Profile};
use crate::storage::{self, DataFolder, FileStamp};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct GameWatcher {
    /// `None` if the game is a guest's, which is never saved.
    data_dir: Option<PathBuf>,
    /// The class to follow. With `None`, the game that was played last is followed.
    chosen_class: Option<String>,
    /// The class whose game is being followed.
    class: Option<String>,
    class_file: Option<String>,
    is_live: bool,
    /// The stamps of the profile and of that class when they were last read.
    stamps: [Option<FileStamp>; 2],
    game: Option<Game>,
    is_classroom: bool,
    read_error: Option<String>,
}

impl GameWatcher {
    /// How often [`Self::poll`] should be called.
    pub(crate) const POLL_INTERVAL: Duration = Duration::from_millis(250);

    pub(crate) fn new(data_dir: Option<PathBuf>, chosen_class: Option<String>) -> Self {
        let mut watcher = Self { data_dir, chosen_class, ..Self::default() };
        watcher.poll();
        watcher
    }

    /// Reads the game again, if it may have changed.
    pub(crate) fn poll(&mut self) {
        let Some(dir) = &self.data_dir else { return };
        let folder = DataFolder::open(Some(dir));
        self.is_live = folder.is_locked();
        let files = [Some(Profile::FILE), self.class_file.as_deref()];
        let stamps = files.map(|file| storage::stamp(&folder.path(file?)));
        if stamps != self.stamps || stamps[0].is_none_or(FileStamp::is_recent) {
            (self.stamps, self.game) = (stamps, None);
            self.read_error = self.read(&folder).err().map(|error| error.to_string());
        }
    }

    fn read(&mut self, folder: &DataFolder) -> Result<(), ClassError> {
        let profile = Profile::read(folder)?;
        self.is_classroom = profile.settings.classroom;
        let name = self.chosen_class.as_ref().or(profile.latest_class.as_ref());
        let class = name.map(|name| ClassFiles::list(folder).read(name)).transpose()?;
        self.class = class.as_ref().map(|class| class.name.clone());
        self.class_file = class.as_ref().map(|class| class.file.clone());
        let fortune = class.map_or(profile.fortune, |class| class.fortune);
        self.game = fortune.latest.map(|latest| latest.game);
        Ok(())
    }

    pub(crate) fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// The class that the game belongs to.
    pub(crate) fn class(&self) -> Option<&str> {
        self.class.as_deref()
    }

    /// Whether the classroom switch is on in the saved settings.
    pub(crate) fn is_classroom(&self) -> bool {
        self.is_classroom
    }

    /// A sentence that says why the game cannot be read, if it cannot.
    pub(crate) fn read_error(&self) -> Option<&str> {
        self.read_error.as_deref()
    }

    /// Whether a running copy of the arcade has the profile open. A guest never has.
    pub(crate) fn is_live(&self) -> bool {
        self.is_live
    }
}
