//! The two wheels.

use super::Segment;
use crate::games::Money;

/// What the pointer can land on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wedge {
    /// Earns this much for each occurrence of a letter.
    Cash(Money),
    /// Takes this much, which may be nothing, and the turn.
    Penalty(Money),
    /// Takes this round's money and the turn.
    Bankrupt,
    /// Takes the turn.
    LoseATurn,
}

const fn cash(dollars: i64) -> Wedge {
    Wedge::Cash(Money::dollars(dollars))
}

impl Segment {
    /// The wedges of the wheel in this segment, clockwise.
    pub fn wheel(self) -> Vec<Wedge> {
        use Wedge::{Bankrupt, LoseATurn, Penalty};
        let top = match self {
            Self::Classic => {
                let prizes = [100, 300, 500, 700, 900, 2_000, 3_000, 5_000].map(cash);
                return [&prizes[..], &[Penalty(Money::dollars(1_000)), Penalty(Money::ZERO)]]
                    .concat();
            }
            Self::Round(1) | Self::TossUp(_) => 2_500,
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
