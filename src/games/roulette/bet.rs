//! The bets on the roulette table. Only legal bets can be constructed.

use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Color, Pocket, Wheel};
use crate::games::Choice;

/// A kind of bet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// One pocket.
    Straight,
    /// Two pockets that are next to each other on the table.
    Split,
    /// A row of three.
    Street,
    /// Three pockets, at least one of them a zero.
    Trio,
    /// Four numbers that meet at a corner on the table.
    Corner,
    /// 0, 1, 2 and 3, on a single-zero table.
    FirstFour,
    /// 0, 00, 1, 2 and 3, on a double-zero table.
    TopLine,
    /// Two neighbouring streets.
    SixLine,
    /// 1 to 12, 13 to 24, or 25 to 36.
    Dozen,
    /// Every third number.
    Column,
    /// The red numbers.
    Red,
    /// The black numbers.
    Black,
    /// The odd numbers.
    Odd,
    /// The even numbers. The zeros do not count as even.
    Even,
    /// 1 to 18.
    Low,
    /// 19 to 36.
    High,
}

impl Kind {
    /// The name of this kind of bet, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Straight => "straight",
            Self::Split => "split",
            Self::Street => "street",
            Self::Trio => "trio",
            Self::Corner => "corner",
            Self::FirstFour => "first four",
            Self::TopLine => "top line",
            Self::SixLine => "six line",
            Self::Dozen => "dozen",
            Self::Column => "column",
            Self::Red => "red",
            Self::Black => "black",
            Self::Odd => "odd",
            Self::Even => "even",
            Self::Low => "low",
            Self::High => "high",
        }
    }
}

/// A spot on the table where chips can be placed. It is displayed and serialised as its name, such
/// as `split 17/20`.
///
/// ```
/// use spincade::games::roulette::{Bet, Kind, Wheel};
///
/// let split = Bet::named(Wheel::European, "split 17/20").ok_or("no such bet")?;
/// assert_eq!((split.kind(), split.pays()), (Kind::Split, 17));
/// assert_eq!(Bet::named(Wheel::European, "split 17/21"), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bet {
    kind: Kind,
    /// The pockets that the bet covers, as a bit set.
    pockets: u64,
}

impl Bet {
    /// Every bet on this wheel's table: 157 with one zero, 161 with two.
    pub fn all(wheel: Wheel) -> &'static [Self] {
        static SINGLE_ZERO: LazyLock<Vec<Bet>> = LazyLock::new(|| build_bets(Wheel::European));
        static DOUBLE_ZERO: LazyLock<Vec<Bet>> = LazyLock::new(|| build_bets(Wheel::American));
        if wheel.has_double_zero() { &DOUBLE_ZERO } else { &SINGLE_ZERO }
    }

    /// The bet that covers exactly these pockets, if the table has one.
    pub fn covering(wheel: Wheel, pockets: impl IntoIterator<Item = Pocket>) -> Option<Self> {
        let wanted = bit_set(pockets);
        Self::all(wheel).iter().copied().find(|bet| bet.pockets == wanted)
    }

    /// The bet that is shown as `name`, if the table has one.
    pub fn named(wheel: Wheel, name: &str) -> Option<Self> {
        let candidates = Self::all(wheel).iter().filter(|bet| name.starts_with(bet.kind.name()));
        candidates.copied().find(|bet| bet.to_string() == name)
    }

    /// The kind of bet.
    pub fn kind(self) -> Kind {
        self.kind
    }

    /// Whether it wins when the ball lands in `pocket`.
    pub fn covers(self, pocket: Pocket) -> bool {
        self.pockets & pocket.bit() != 0
    }

    /// The pockets it covers, lowest first.
    pub fn pockets(self) -> impl Iterator<Item = Pocket> {
        Pocket::all().filter(move |&pocket| self.covers(pocket))
    }

    /// The winnings for each dollar staked. A win returns the stake as well.
    pub fn pays(self) -> u32 {
        // A bet pays the fair odds of a wheel without zeros. The top line's 6.2 is rounded down.
        36 / self.pockets.count_ones() - 1
    }

    /// Whether it pays 1:1. The zero rules apply only to these bets.
    pub fn is_even_money(self) -> bool {
        self.pays() == 1
    }
}

fn bit_set(pockets: impl IntoIterator<Item = Pocket>) -> u64 {
    pockets.into_iter().fold(0, |set, pocket| set | pocket.bit())
}

/// Builds the sorted list of every bet on this wheel's table.
fn build_bets(wheel: Wheel) -> Vec<Bet> {
    let singles =
        wheel.pockets().iter().map(|one| Bet { kind: Kind::Straight, pockets: one.bit() });
    let mut bets: Vec<Bet> =
        singles.chain(zero_bets(wheel)).chain(inside_bets()).chain(outside_bets()).collect();
    bets.sort();
    bets
}

/// The bets on several pockets that include 0 or 00.
fn zero_bets(wheel: Wheel) -> impl Iterator<Item = Bet> {
    let bets: &[(Kind, &[&str])] = if wheel.has_double_zero() {
        &[
            (Kind::Split, &["0/00", "0/1", "0/2", "00/2", "00/3"]),
            (Kind::Trio, &["0/1/2", "0/00/2", "00/2/3"]),
            (Kind::TopLine, &["0/00/1/2/3"]),
        ]
    } else {
        &[
            (Kind::Split, &["0/1", "0/2", "0/3"]),
            (Kind::Trio, &["0/1/2", "0/2/3"]),
            (Kind::FirstFour, &["0/1/2/3"]),
        ]
    };
    bets.iter().flat_map(|&(kind, spots)| {
        let pockets = |spot: &str| bit_set(spot.split('/').filter_map(Pocket::parse));
        spots.iter().map(move |spot| Bet { kind, pockets: pockets(spot) })
    })
}

/// The splits, streets, corners and six lines. Each is a rectangle in the table's grid of twelve
/// streets by three columns.
fn inside_bets() -> Vec<Bet> {
    let shapes = [
        (Kind::Split, 1, 2),
        (Kind::Split, 2, 1),
        (Kind::Street, 1, 3),
        (Kind::Corner, 2, 2),
        (Kind::SixLine, 2, 3),
    ];
    let mut bets = Vec::new();
    for (kind, streets, columns) in shapes {
        for street in 0..=12 - streets {
            for column in 0..=3 - columns {
                bets.push(bet_on_numbers(kind, |n| {
                    (street..street + streets).contains(&((n - 1) / 3))
                        && (column..column + columns).contains(&((n - 1) % 3))
                }));
            }
        }
    }
    bets
}

/// The dozens, the columns and the six even-money bets.
fn outside_bets() -> impl Iterator<Item = Bet> {
    let is_red = |n| Pocket::new(n).is_some_and(|pocket| pocket.color() == Color::Red);
    let dozens = (0..3).map(|dozen| bet_on_numbers(Kind::Dozen, |n| (n - 1) / 12 == dozen));
    let columns = (0..3).map(|column| bet_on_numbers(Kind::Column, |n| (n - 1) % 3 == column));
    dozens.chain(columns).chain([
        bet_on_numbers(Kind::Red, is_red),
        bet_on_numbers(Kind::Black, |n| !is_red(n)),
        bet_on_numbers(Kind::Odd, |n| n % 2 == 1),
        bet_on_numbers(Kind::Even, |n| n % 2 == 0),
        bet_on_numbers(Kind::Low, |n| n <= 18),
        bet_on_numbers(Kind::High, |n| n > 18),
    ])
}

/// Builds a bet on those numbers from 1 to 36 for which `covers` is true.
fn bet_on_numbers(kind: Kind, covers: impl Fn(u8) -> bool) -> Bet {
    Bet { kind, pockets: bit_set((1..=36).filter(|&n| covers(n)).filter_map(Pocket::new)) }
}

impl fmt::Display for Bet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = self.kind.name();
        let lowest = self.pockets().find_map(Pocket::number).unwrap_or(0);
        formatter.pad(&match self.kind {
            _ if self.is_even_money() => kind.to_owned(),
            Kind::Dozen => format!("{kind} {}", lowest / 12 + 1),
            Kind::Column => format!("{kind} {lowest}"),
            Kind::SixLine => format!("{kind} {lowest}-{}", lowest + 5),
            _ => {
                let pockets: Vec<_> = self.pockets().map(|pocket| pocket.to_string()).collect();
                format!("{kind} {}", pockets.join("/"))
            }
        })
    }
}

impl Serialize for Bet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Bet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let bet = Wheel::ALL.iter().find_map(|&wheel| Self::named(wheel, &name));
        bet.ok_or_else(|| de::Error::custom(format!("{name:?} is not a bet")))
    }
}
