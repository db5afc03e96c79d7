//! Follows the saved game of another copy of the arcade, for the host's window. It never writes.

use std::path::PathBuf;
use std::time::Duration;

use crate::games::fortune::Game;
use crate::profile::Store;
use crate::storage::FileStamp;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct GameWatcher {
    /// `None` if the game is a guest's, which is never saved.
    data_dir: Option<PathBuf>,
    is_live: bool,
    /// The profile's stamp when it was last read.
    stamp: Option<FileStamp>,
    game: Option<Game>,
    read_error: Option<String>,
}

impl GameWatcher {
    /// How often [`Self::poll`] should be called.
    pub(crate) const POLL_INTERVAL: Duration = Duration::from_millis(250);

    pub(crate) fn new(data_dir: Option<PathBuf>) -> Self {
        let mut watcher = Self { data_dir, ..Self::default() };
        watcher.poll();
        watcher
    }

    /// Reads the profile again, if it may have changed.
    pub(crate) fn poll(&mut self) {
        let Some(dir) = &self.data_dir else { return };
        self.is_live = Store::is_open(dir);
        let stamp = Store::stamp(dir);
        if stamp != self.stamp || stamp.is_none_or(FileStamp::is_recent) {
            self.stamp = stamp;
            (self.game, self.read_error) = match Store::read(dir) {
                Ok(profile) => (profile.fortune.latest.map(|latest| latest.game), None),
                Err(error) => (None, Some(error.to_string())),
            };
        }
    }

    pub(crate) fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// Why the profile cannot be read, if it cannot.
    pub(crate) fn read_error(&self) -> Option<&str> {
        self.read_error.as_deref()
    }

    /// Whether a running copy of the arcade has the profile open. A guest never has.
    pub(crate) fn is_live(&self) -> bool {
        self.is_live
    }
}
