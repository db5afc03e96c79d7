//! Where a front end is asked to begin.

use super::{GameKind, Watch};
use crate::games::Seed;
use crate::games::recursion::Task;
use crate::packs::Source;
use crate::profile::Setup;

#[derive(Debug, Default)]
pub(crate) struct Opening {
    pub(crate) door: Door,
    /// What the player must be told first.
    pub(crate) notices: Vec<String>,
}

#[derive(Debug, Default)]
pub(crate) enum Door {
    #[default]
    Menu,
    Game(GameKind),
    /// Wheel of Fortune has begun, in spite of these cautions. They are not for an audience.
    Begun(Vec<String>),
    /// The game under way goes on, unless the player would rather have a new one like this.
    Continued(Option<Setup>),
    /// This game has not begun, since it would end another.
    Proposed(Setup),
    /// This game has not begun, since its lists may not be what their owner meant.
    Doubted(Setup),
    /// The recursion game, with its value chosen.
    Lesson(Task),
    Daily,
    Lab(Option<Seed>),
    Editor(Source),
    Host(Box<Watch>),
}
