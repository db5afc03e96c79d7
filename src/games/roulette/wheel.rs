//! Pockets, and their order on each wheel.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use strum::{IntoStaticStr, VariantArray};

use crate::games::Chance;

/// A pocket: 0, 00 or 1 to 36. It is serialised as a string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pocket(Label);

/// What is written on a pocket. The order of the variants makes pockets sort as 0, 00, 1, 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Label {
    Zero,
    DoubleZero,
    Number(u8),
}

/// A pocket's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[expect(missing_docs, reason = "the names need no explanation")]
#[strum(serialize_all = "lowercase")]
pub enum Color {
    Green,
    Red,
    Black,
}

const RED: [u8; 18] = [1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36];

impl Pocket {
    /// The pocket 0.
    pub const ZERO: Self = Self(Label::Zero);
    /// The pocket 00.
    pub const DOUBLE_ZERO: Self = Self(Label::DoubleZero);

    /// The pocket with this number, or `None` if the number is above 36.
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            0 => Some(Self::ZERO),
            1..=36 => Some(Self(Label::Number(number))),
            _ => None,
        }
    }

    /// Parses a pocket's number, such as `17` or `00`.
    pub fn parse(text: &str) -> Option<Self> {
        if text == "00" { Some(Self::DOUBLE_ZERO) } else { Self::new(text.parse().ok()?) }
    }

    /// The pocket's number from 1 to 36. The zeros give `None`, so they are never even, low or in a
    /// column.
    pub const fn number(self) -> Option<u8> {
        match self.0 {
            Label::Number(number) => Some(number),
            Label::Zero | Label::DoubleZero => None,
        }
    }

    /// The pocket's colour.
    pub fn color(self) -> Color {
        match self.number() {
            None => Color::Green,
            Some(number) if RED.contains(&number) => Color::Red,
            Some(_) => Color::Black,
        }
    }

    /// All 38 pockets, in the order 0, 00, 1 to 36.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        [Self::ZERO, Self::DOUBLE_ZERO].into_iter().chain((1..=36).filter_map(Self::new))
    }

    /// The bit that stands for this pocket in a bit set of pockets.
    pub(super) const fn bit(self) -> u64 {
        match self.0 {
            Label::Zero => 1,
            Label::DoubleZero => 2,
            Label::Number(number) => 2 << number,
        }
    }
}

impl fmt::Display for Pocket {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Label::Zero => formatter.pad("0"),
            Label::DoubleZero => formatter.pad("00"),
            Label::Number(number) => formatter.pad(&number.to_string()),
        }
    }
}

impl Serialize for Pocket {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Pocket {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::parse(&text).ok_or_else(|| de::Error::custom(format!("{text:?} is not a pocket")))
    }
}

/// A wheel: which pockets it has, and in what order.
///
/// ```
/// use spincade::games::roulette::{Pocket, Wheel};
///
/// assert_eq!(Wheel::American.position(Pocket::DOUBLE_ZERO), Some(19));
/// assert_eq!(Wheel::European.position(Pocket::DOUBLE_ZERO), None);
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[strum(serialize_all = "lowercase")]
pub enum Wheel {
    /// A single zero.
    #[default]
    European,
    /// The European order, with 00 next to 0.
    Vegas,
    /// As in American casinos, with 00 opposite 0.
    American,
}

/// Stands for 00 in the lists below.
const OO: u8 = 37;

const EUROPEAN: [Pocket; 37] = to_pockets([
    0, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10, 5, 24, 16, 33, 1, 20,
    14, 31, 9, 22, 18, 29, 7, 28, 12, 35, 3, 26,
]);
const VEGAS: [Pocket; 38] = to_pockets([
    0, OO, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10, 5, 24, 16, 33, 1,
    20, 14, 31, 9, 22, 18, 29, 7, 28, 12, 35, 3, 26,
]);
const AMERICAN: [Pocket; 38] = to_pockets([
    0, 28, 9, 26, 30, 11, 7, 20, 32, 17, 5, 22, 34, 15, 3, 24, 36, 13, 1, OO, 27, 10, 25, 29, 12,
    8, 19, 31, 18, 6, 21, 33, 16, 4, 23, 35, 14, 2,
]);

/// Converts numbers to pockets at compile time. [`OO`] becomes the pocket 00.
const fn to_pockets<const N: usize>(numbers: [u8; N]) -> [Pocket; N] {
    let mut pockets = [Pocket::DOUBLE_ZERO; N];
    let mut index = 0;
    while index < N {
        if let Some(pocket) = Pocket::new(numbers[index]) {
            pockets[index] = pocket;
        }
        index += 1;
    }
    pockets
}

impl Wheel {
    /// The pockets, clockwise from 0.
    pub const fn pockets(self) -> &'static [Pocket] {
        match self {
            Self::European => &EUROPEAN,
            Self::Vegas => &VEGAS,
            Self::American => &AMERICAN,
        }
    }

    /// Whether the wheel has 00.
    pub fn has_double_zero(self) -> bool {
        self != Self::European
    }

    /// The index of a pocket, counted clockwise from 0, or `None` if this wheel does not have it.
    pub fn position(self, pocket: Pocket) -> Option<usize> {
        self.pockets().iter().position(|&other| other == pocket)
    }

    /// Picks a pocket at random.
    pub fn spin(self, chance: &mut Chance) -> Pocket {
        self.pockets()[chance.index(self.pockets().len())]
    }
}
