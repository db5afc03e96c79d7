//! What a host may change about a game before it starts.

use std::sync::Arc;

use super::{Format, OwnWheel, Segment};

#[derive(Clone, Debug, Default)]
pub(crate) struct HouseRules {
    pub(crate) wheel: Option<Arc<OwnWheel>>,
    pub(crate) no_bonus: bool,
    /// Whatever would pass the turn costs one of these instead.
    pub(crate) lives: Option<u8>,
}

impl HouseRules {
    /// Every segment that is played, in order.
    pub(crate) fn segments(&self, format: Format) -> Vec<Segment> {
        let mut segments = format.segments();
        segments.retain(|&segment| !(self.no_bonus && segment == Segment::Bonus));
        segments
    }
}
