//! Changes to the standard rules, chosen before a game starts.

use std::sync::Arc;

use super::{CustomWheel, Format, Segment};

/// The ways in which a game differs from the standard rules. The default changes nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct HouseRules {
    /// A custom wheel to use instead of the standard wheels.
    pub(crate) wheel: Option<Arc<CustomWheel>>,
    /// Whether the bonus round is left out.
    pub(crate) no_bonus: bool,
    /// Whether the rounds go on until the time is up. Then the bonus round follows, if there is
    /// one, and otherwise the game ends.
    pub(crate) is_open_ended: bool,
}

impl HouseRules {
    /// Every segment that is played, in order.
    pub(crate) fn segments(&self, format: Format) -> Vec<Segment> {
        let mut segments = format.segments();
        segments.retain(|&segment| !(self.no_bonus && segment == Segment::Bonus));
        segments
    }
}
