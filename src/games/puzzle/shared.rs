//! A puzzle that the copies of a game have in common.

use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Puzzle;

/// Undo keeps a copy of the game for each move, and a puzzle's text may be long. It never
/// changes, so the copies share it. It is saved as the puzzle itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shared(Arc<Puzzle>);

impl Shared {
    pub(crate) fn new(puzzle: Puzzle) -> Self {
        Self(Arc::new(puzzle))
    }
}

impl Deref for Shared {
    type Target = Puzzle;

    fn deref(&self) -> &Puzzle {
        &self.0
    }
}

impl Serialize for Shared {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Puzzle::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Shared {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Puzzle::deserialize(deserializer).map(Self::new)
    }
}
