//! Whether the scores of Wheel of Fortune are written as dollars or as points.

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
        if format.is_race() { Self::Points } else { self }
    }

    /// "$1,400" or "1,400".
    pub(crate) fn show(self, amount: Money) -> String {
        self.reword(&amount.to_string())
    }

    /// Adapts one of the program's own texts, which is written for dollars. Never pass it a user's
    /// text, in which a dollar sign must stay.
    pub(crate) fn reword(self, text: &str) -> String {
        match self {
            Self::Dollars => text.to_owned(),
            Self::Points => {
                let text = text.replace('$', "").replace("Money", "Points");
                text.replace("money", "points").replace("dollars", "points")
            }
        }
    }
}
