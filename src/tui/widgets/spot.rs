//! The roulette table as a grid of half steps, in which lines and corners are places too.

use crate::games::roulette::{Bet, Kind, Pocket, Wheel};
use crate::tui::keys::Direction;

/// Across: the zeros, then a line and a street twelve times over, then the column bets.
pub(crate) const COLUMNS: u8 = 26;
/// Down: see the constants below. The middle row is three places tall, because on a table with
/// two zeros three bets lie along its edge.
pub(crate) const ROWS: u8 = 10;

const LAST_COLUMN: u8 = COLUMNS - 1;
const EDGE: u8 = 7;
const DOZENS: u8 = 8;
const EVEN_MONEY: u8 = 9;

/// A place for the cursor. Several places may belong to one bet, and the cursor keeps its own,
/// so that it comes back the way it went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Spot {
    pub(crate) x: u8,
    pub(crate) y: u8,
}

impl Default for Spot {
    /// On 17, in the middle of the table.
    fn default() -> Self {
        Self { x: 12, y: 3 }
    }
}

impl Spot {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..ROWS).flat_map(|y| (0..COLUMNS).map(move |x| Self { x, y }))
    }

    /// The middle one of the places that belong to a bet.
    pub(crate) fn of(bet: Bet, wheel: Wheel) -> Option<Self> {
        let places: Vec<Self> = Self::all().filter(|spot| spot.bet(wheel) == Some(bet)).collect();
        places.get(places.len() / 2).copied()
    }

    /// The bet that lies here, if one does.
    pub(crate) fn bet(self, wheel: Wheel) -> Option<Bet> {
        let of_kind = |kind, nth: u8| {
            Bet::all(wheel).iter().copied().filter(|bet| bet.kind() == kind).nth(nth.into())
        };
        match (self.x, self.y) {
            (0 | LAST_COLUMN, EDGE..) | (LAST_COLUMN, 1 | 5) => None,
            (LAST_COLUMN, _) => of_kind(Kind::Column, *self.table_columns().start() - 1),
            (x, DOZENS) => of_kind(Kind::Dozen, (x - 1) / 8),
            (x, EVEN_MONEY) => {
                let kinds = [Kind::Low, Kind::Even, Kind::Red, Kind::Black, Kind::Odd, Kind::High];
                of_kind(kinds[usize::from(x - 1) / 4], 0)
            }
            _ => Bet::covering(wheel, self.zeros(wheel).iter().copied().chain(self.numbers())),
        }
    }

    /// The next place in a direction that holds another bet, or this one at the table's edge.
    pub(crate) fn step(self, Direction { across, down }: Direction, wheel: Wheel) -> Self {
        let (here, mut spot) = (self.bet(wheel), self);
        let moved = |from: u8, by: isize, limit: u8| {
            from.checked_add_signed(i8::try_from(by).ok()?).filter(|&to| to < limit)
        };
        while let Some((x, y)) = moved(spot.x, across, COLUMNS).zip(moved(spot.y, down, ROWS)) {
            spot = Self { x, y };
            let beside = match spot.bet(wheel) {
                // A line leads to the box above it, and the table's ends lead down to the dozens.
                None if across != 0 => Self { x, y: y - 1 },
                None if y >= DOZENS => Self { x: x.clamp(1, LAST_COLUMN - 1), y },
                _ => spot,
            };
            if beside.bet(wheel).is_some_and(|bet| Some(bet) != here) {
                return beside;
            }
        }
        self
    }

    /// Which of the table's three columns of numbers this row touches, from 1 at the bottom.
    fn table_columns(self) -> std::ops::RangeInclusive<u8> {
        match self.y {
            0 => 3..=3,
            1 => 2..=3,
            2..=4 => 2..=2,
            5 => 1..=2,
            6 => 1..=1,
            _ => 1..=3,
        }
    }

    fn numbers(self) -> impl Iterator<Item = Pocket> {
        let streets = (self.x / 2).max(1)..=self.x.div_ceil(2);
        let numbers = streets.flat_map(move |street| {
            self.table_columns().map(move |column| (street - 1) * 3 + column)
        });
        numbers.filter_map(Pocket::new)
    }

    fn zeros(self, wheel: Wheel) -> &'static [Pocket] {
        match (self.x, self.y) {
            (2.., _) => &[],
            _ if !wheel.has_double_zero() => &[Pocket::ZERO],
            (_, ..=2) => &[Pocket::DOUBLE_ZERO],
            (_, 3 | EDGE) => &[Pocket::ZERO, Pocket::DOUBLE_ZERO],
            _ => &[Pocket::ZERO],
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::games::Choice;

    #[test]
    fn the_arrow_keys_reach_every_bet() {
        for &wheel in Wheel::ALL {
            let (mut seen, mut frontier) = (HashSet::new(), vec![Spot::default()]);
            while let Some(spot) = frontier.pop() {
                if seen.insert(spot) {
                    frontier.extend(
                        [(1, 0), (-1, 0), (0, 1), (0, -1)]
                            .map(|(across, down)| spot.step(Direction { across, down }, wheel)),
                    );
                }
            }
            let reached: HashSet<Bet> = seen.iter().map(|spot| spot.bet(wheel).unwrap()).collect();
            assert_eq!(reached, Bet::all(wheel).iter().copied().collect());
            assert_eq!(reached.len(), if wheel.has_double_zero() { 161 } else { 157 });
        }
    }

    #[test]
    fn bets_lie_where_a_real_table_has_them() {
        let name = |x, y| Spot { x, y }.bet(Wheel::American).unwrap().to_string();
        assert_eq!(name(0, 0), "straight 00");
        assert_eq!(name(1, 3), "trio 0/00/2");
        assert_eq!(name(13, 5), "corner 16/17/19/20");
        assert_eq!(name(24, 0), "straight 36");
        assert_eq!(name(25, 0), "column 3");
        assert_eq!(name(23, 7), "six line 31-36");
        assert_eq!(name(17, 8), "dozen 3");
    }
}
