//! The cursor's positions on the roulette table. They form a grid that includes the lines and
//! corners between boxes, because bets can be put there too.

use crate::games::roulette::{Bet, Kind, Pocket, Wheel};
use crate::tui::keys::Direction;

/// The width of the grid: one column for the zeros, then a line and a box for each of the twelve
/// streets, then one column for the column bets.
pub(crate) const COLUMNS: u8 = 26;
/// The height of the grid: seven rows for the numbers and the lines between them, then the three
/// rows named below. The middle row of numbers takes three of the seven, because on a table with
/// two zeros there are three bets along its left edge.
pub(crate) const ROWS: u8 = 10;

const LAST_COLUMN: u8 = COLUMNS - 1;
/// The line below the numbers, where street and six-line bets go.
const STREET_ROW: u8 = 7;
const DOZENS_ROW: u8 = 8;
const EVEN_MONEY_ROW: u8 = 9;

/// A position of the cursor. One bet may cover several positions. The cursor remembers the exact
/// one, so that the opposite arrow key takes it back to where it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TablePosition {
    pub(crate) x: u8,
    pub(crate) y: u8,
}

impl Default for TablePosition {
    /// Returns the position of 17, in the middle of the table.
    fn default() -> Self {
        Self { x: 12, y: 3 }
    }
}

impl TablePosition {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..ROWS).flat_map(|y| (0..COLUMNS).map(move |x| Self { x, y }))
    }

    /// Returns the middle one of the positions that `bet` covers.
    pub(crate) fn of(bet: Bet, wheel: Wheel) -> Option<Self> {
        let spots: Vec<Self> = Self::all().filter(|spot| spot.bet(wheel) == Some(bet)).collect();
        spots.get(spots.len() / 2).copied()
    }

    /// Returns the bet at this position, if there is one.
    pub(crate) fn bet(self, wheel: Wheel) -> Option<Bet> {
        let of_kind = |kind, nth: u8| {
            Bet::all(wheel).iter().copied().filter(|bet| bet.kind() == kind).nth(nth.into())
        };
        match (self.x, self.y) {
            (0 | LAST_COLUMN, STREET_ROW..) | (LAST_COLUMN, 1 | 5) => None,
            (LAST_COLUMN, _) => of_kind(Kind::Column, *self.table_columns().start() - 1),
            (x, DOZENS_ROW) => of_kind(Kind::Dozen, (x - 1) / 8),
            (x, EVEN_MONEY_ROW) => {
                let kinds = [Kind::Low, Kind::Even, Kind::Red, Kind::Black, Kind::Odd, Kind::High];
                of_kind(kinds[usize::from(x - 1) / 4], 0)
            }
            _ => Bet::covering(wheel, self.zeros(wheel).iter().copied().chain(self.numbers())),
        }
    }

    /// Returns the nearest position in a direction that has a different bet, or this position if
    /// there is none.
    pub(crate) fn step(self, Direction { across, down }: Direction, wheel: Wheel) -> Self {
        let (here, mut spot) = (self.bet(wheel), self);
        let moved = |from: u8, by: isize, limit: u8| {
            from.checked_add_signed(i8::try_from(by).ok()?).filter(|&to| to < limit)
        };
        while let Some((x, y)) = moved(spot.x, across, COLUMNS).zip(moved(spot.y, down, ROWS)) {
            spot = Self { x, y };
            let beside = match spot.bet(wheel) {
                // Where there is no bet, a sideways move goes to the box above. A move down at
                // either end of the table goes to the nearest dozen.
                None if across != 0 => Self { x, y: y - 1 },
                None if y >= DOZENS_ROW => Self { x: x.clamp(1, LAST_COLUMN - 1), y },
                _ => spot,
            };
            if beside.bet(wheel).is_some_and(|bet| Some(bet) != here) {
                return beside;
            }
        }
        self
    }

    /// Returns which of the table's three columns of numbers this position touches. Column 1 is
    /// drawn at the bottom.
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

    /// Returns the numbers from 1 to 36 that this position touches.
    fn numbers(self) -> impl Iterator<Item = Pocket> {
        let streets = (self.x / 2).max(1)..=self.x.div_ceil(2);
        let numbers = streets.flat_map(move |street| {
            self.table_columns().map(move |column| (street - 1) * 3 + column)
        });
        numbers.filter_map(Pocket::new)
    }

    /// Returns the zeros that this position touches.
    fn zeros(self, wheel: Wheel) -> &'static [Pocket] {
        match (self.x, self.y) {
            (2.., _) => &[],
            _ if !wheel.has_double_zero() => &[Pocket::ZERO],
            (_, ..=2) => &[Pocket::DOUBLE_ZERO],
            (_, 3 | STREET_ROW) => &[Pocket::ZERO, Pocket::DOUBLE_ZERO],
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
            let (mut seen, mut frontier) = (HashSet::new(), vec![TablePosition::default()]);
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
        let name = |x, y| TablePosition { x, y }.bet(Wheel::American).unwrap().to_string();
        assert_eq!(name(0, 0), "straight 00");
        assert_eq!(name(1, 3), "trio 0/00/2");
        assert_eq!(name(13, 5), "corner 16/17/19/20");
        assert_eq!(name(24, 0), "straight 36");
        assert_eq!(name(25, 0), "column 3");
        assert_eq!(name(23, 7), "six line 31-36");
        assert_eq!(name(17, 8), "dozen 3");
    }
}
