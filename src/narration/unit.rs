//! Whether the scores of Wheel of Fortune are written as dollars or as points.

use super::Wording;
use crate::games::Money;
use crate::games::fortune::Format;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Unit {
    #[default]
    Dollars,
    Points,
}

impl Unit {
    pub(crate) fn new(is_classroom: bool) -> Self {
        if is_classroom { Self::Points } else { Self::Dollars }
    }

    /// The unit for a game of this format. A race is always played for points.
    pub(crate) fn for_format(self, format: Format) -> Self {
        if format.has_wheel() { self } else { Self::Points }
    }

    /// "$1,400" or "1,400".
    pub(crate) fn show(self, amount: Money) -> String {
        Wording::english(self).amount(amount)
    }

    /// What a score is made of, as a sentence calls it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Dollars => "money",
            Self::Points => "points",
        }
    }
}
