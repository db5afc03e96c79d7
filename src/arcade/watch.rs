//! Following the saved game of another copy of the arcade. Nothing is written.

use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use crate::games::fortune::Game;
use crate::profile::Store;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Watch {
    /// With none, the game is a guest's.
    data_dir: Option<PathBuf>,
    stamp: Option<(bool, Option<(SystemTime, u64)>)>,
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
        let stamp = Some(Store::stamp(dir));
        // Two saves within the grain of a file's time can have one size.
        let is_fresh =
            |(time, _): (SystemTime, u64)| time.elapsed().is_ok_and(|age| age.as_secs() < 3);
        if stamp != self.stamp || stamp.and_then(|(_, file)| file).is_some_and(is_fresh) {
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
        self.stamp.is_some_and(|(is_open, _)| is_open)
    }
}
