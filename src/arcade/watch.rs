//! Following the saved game of another copy of the arcade. Nothing is written.

use std::path::PathBuf;
use std::time::Duration;

use crate::games::fortune::Game;
use crate::profile::Store;
use crate::storage::Stamp;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Watch {
    /// With none, the game is a guest's.
    data_dir: Option<PathBuf>,
    is_live: bool,
    stamp: Option<Stamp>,
    game: Option<Game>,
    trouble: Option<String>,
}

impl Watch {
    /// How often to look.
    pub(crate) const BEAT: Duration = Duration::from_millis(250);

    pub(crate) fn new(data_dir: Option<PathBuf>) -> Self {
        let mut watch = Self { data_dir, ..Self::default() };
        watch.look();
        watch
    }

    /// Reads the profile again, if it has changed.
    pub(crate) fn look(&mut self) {
        let Some(dir) = &self.data_dir else { return };
        self.is_live = Store::is_open(dir);
        let stamp = Store::stamp(dir);
        if stamp != self.stamp || stamp.is_none_or(Stamp::is_recent) {
            self.stamp = stamp;
            (self.game, self.trouble) = match Store::read(dir) {
                Ok(profile) => (profile.fortune.latest.map(|latest| latest.game), None),
                Err(trouble) => (None, Some(trouble.to_string())),
            };
        }
    }

    pub(crate) fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// Why the profile cannot be read, if it cannot.
    pub(crate) fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref()
    }

    /// Whether an arcade has the profile open. A guest never has.
    pub(crate) fn is_live(&self) -> bool {
        self.is_live
    }
}
