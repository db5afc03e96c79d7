//! Where a front end is asked to begin.

use super::GameKind;
use crate::packs::Source;
use crate::profile::Setup;

#[derive(Debug, Default)]
pub(crate) struct Opening {
    /// The game to go straight into; with none, the menu.
    pub(crate) game: Option<GameKind>,
    pub(crate) list_to_edit: Option<Source>,
    /// A game that was asked for but has not begun: another is under way, or it has cautions.
    pub(crate) proposed: Option<Setup>,
    /// Whether its lists may not be what their owner meant.
    pub(crate) has_cautions: bool,
    /// What the player must be told first.
    pub(crate) notices: Vec<String>,
}
