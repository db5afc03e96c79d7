//! Follows the saved game of another copy of the arcade, for the host's window. It never writes.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::games::fortune::Game;
use crate::profile::{ClassError, ClassFiles, Store};
use crate::storage::FileStamp;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct GameWatcher {
    /// `None` if the game is a guest's, which is never saved.
    data_dir: Option<PathBuf>,
    /// The class to follow. With `None`, the game that was played last is followed.
    chosen_class: Option<String>,
    /// The class whose game is being followed.
    class: Option<String>,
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
        let Some(dir) = self.data_dir.clone() else { return };
        self.is_live = Store::is_open(&dir);
        let class = self.class.as_ref().and_then(|name| ClassFiles::new(Some(&dir)).stamp(name));
        let stamps = [Store::stamp(&dir), class];
        if stamps != self.stamps || stamps[0].is_none_or(FileStamp::is_recent) {
            (self.stamps, self.game) = (stamps, None);
            self.read_error = self.read(&dir).err().map(|error| error.to_string());
        }
    }

    fn read(&mut self, dir: &Path) -> Result<(), ClassError> {
        let profile = Store::read(dir)?;
        self.is_classroom = profile.settings.classroom;
        let name = self.chosen_class.as_ref().or(profile.latest_class.as_ref());
        let class = name.map(|name| ClassFiles::new(Some(dir)).read(name)).transpose()?;
        self.class = class.as_ref().map(|class| class.name.clone());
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
