//! Wedges, and the two standard wheels.

use super::Segment;
use crate::games::Money;

/// One section of the wheel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wedge {
    /// Earns this much for each occurrence of a letter.
    Cash(Money),
    /// Takes this much money, which may be $0, and ends the turn.
    Penalty(Money),
    /// Takes the player's round money, and ends the turn.
    Bankrupt,
    /// Ends the turn.
    LoseATurn,
    /// Pays $500 a letter. The player also picks up a prize, and wins it by solving the puzzle.
    Prize,
    /// Pays $1,000 a letter. The player may give that up for an even chance of $10,000 or Bankrupt.
    Mystery,
    /// Pays $1,000 a letter. The player may then ride the Express: call more consonants at that
    /// rate without spinning, and go bankrupt at the first mistake.
    Express,
}

impl Wedge {
    /// What the wedge pays for each occurrence of a letter, or `None` if it ends the turn.
    pub(crate) fn value(self) -> Option<Money> {
        match self {
            Self::Cash(value) => Some(value),
            Self::Prize => Some(Money::dollars(500)),
            Self::Mystery | Self::Express => Some(Money::dollars(1_000)),
            Self::Penalty(_) | Self::Bankrupt | Self::LoseATurn => None,
        }
    }
}

const fn cash(dollars: i64) -> Wedge {
    Wedge::Cash(Money::dollars(dollars))
}

impl Segment {
    /// The wedges of the standard wheel in this segment, clockwise.
    pub fn wheel(self) -> Vec<Wedge> {
        use Wedge::{Bankrupt, LoseATurn, Penalty};
        let top = match self {
            Self::Classic => {
                let prizes = [100, 300, 500, 700, 900, 2_000, 3_000, 5_000].map(cash);
                return [&prizes[..], &[Penalty(Money::dollars(1_000)), Penalty(Money::ZERO)]]
                    .concat();
            }
            Self::Round(1) | Self::TossUp(_) | Self::Race(_) | Self::Word(_) => 2_500,
            Self::Round(2 | 3) => 3_500,
            Self::Round(_) | Self::FinalSpin | Self::Bonus => 5_000,
        };
        [
            &[Bankrupt][..],
            &[900, 500, 650, 500, 800].map(cash),
            &[LoseATurn],
            &[700, 850, 650].map(cash),
            &[Bankrupt],
            &[600, 500, 550, 600, 500, 700, 500, 650, 600, 700, 900, 500, top].map(cash),
        ]
        .concat()
    }
}
