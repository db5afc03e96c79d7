//! Where a front end is asked to begin.

use super::{GameKind, Watch};
use crate::packs::Source;
use crate::profile::Setup;

#[derive(Debug, Default)]
pub(crate) struct Opening {
    /// The game to go straight into; with none, the menu.
    pub(crate) game: Option<GameKind>,
    pub(crate) is_daily: bool,
    pub(crate) list_to_edit: Option<Source>,
    /// For the host's window.
    pub(crate) watch: Option<Watch>,
    /// A game that was asked for but has not begun: another is under way, or it has cautions.
    pub(crate) proposed: Option<Setup>,
    /// Whether the game under way goes on, unless the player says otherwise.
    pub(crate) is_continued: bool,
    /// Whether its lists may not be what their owner meant.
    pub(crate) has_cautions: bool,
    /// The cautions of a game that has begun in spite of them. They are not for an audience.
    pub(crate) cautions: Vec<String>,
    /// What the player must be told first.
    pub(crate) notices: Vec<String>,
}
