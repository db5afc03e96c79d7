//! Where a front end is asked to begin.

use super::GameKind;
use crate::profile::Setup;

#[derive(Debug, Default)]
pub(crate) struct Opening {
    /// The game to go straight into; with none, the menu.
    pub(crate) game: Option<GameKind>,
    /// A game that was asked for while another is under way. The player has to choose.
    pub(crate) proposed: Option<Setup>,
    /// What the player must be told first.
    pub(crate) notices: Vec<String>,
}
