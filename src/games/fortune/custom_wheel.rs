//! Custom wheels. A wheel file and a saved game store them in the same format.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Format, Segment, Wedge};
use crate::games::Money;
use crate::text::{clean, group_digits};

const MIN_WEDGES: usize = 8;
const MAX_WEDGES: usize = 32;
/// The most that one wedge may pay or take.
const MAX_AMOUNT: Money = Money::dollars(100_000);
/// The longest prize label, in characters. This many fit on a wedge and in a line of narration.
const MAX_LABEL_CHARS: usize = 24;
/// The wedges that are written as a name.
const NAMED_WEDGES: [(&str, Wedge); 4] = [
    ("bankrupt", Wedge::Bankrupt),
    ("lose a turn", Wedge::LoseATurn),
    ("mystery", Wedge::Mystery),
    ("express", Wedge::Express),
];

/// The ways to write a wedge, for error messages.
const WEDGE_SYNTAX: &str =
    r#"a whole number, "bankrupt", "lose a turn", "mystery", "express" or "prize: Its label""#;

/// Why a custom wheel is not valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum WheelError {
    #[error("a round is a number from 1 to {}", Format::MAX_ROUNDS)]
    RoundNumber,
    #[error("a wheel has {MIN_WEDGES} to {MAX_WEDGES} wedges, and this has {found}")]
    WedgeCount { found: usize },
    #[error("at least one wedge must be an amount above 0")]
    NoCashWedge,
    #[error("a prize's label has 1 to {MAX_LABEL_CHARS} characters")]
    LabelLength,
    #[error("an amount is at most {}", group_digits(MAX_AMOUNT.cents() / 100))]
    AmountTooLarge,
    #[error("a wedge is {WEDGE_SYNTAX}")]
    UnknownWedge,
    #[error("the wheel has too few ordinary wedges for {0} prizes")]
    NoRoomForPrizes(usize),
}

/// A wheel that replaces the standard wheels. It may have different wedges in some rounds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CustomWheel {
    /// The wedges to use unless `rounds` has others.
    wedges: Wedges,
    /// The wedges of the rounds that have their own.
    #[serde(default)]
    rounds: BTreeMap<RoundNumber, Wedges>,
}

impl CustomWheel {
    /// The standard wheels of a format, as a wheel that can be changed.
    pub(crate) fn standard(format: Format) -> Self {
        if format == Format::Classic {
            return Self { wedges: Wedges::standard(Segment::Classic), rounds: BTreeMap::new() };
        }
        let round = |number| (RoundNumber(number), Wedges::standard(Segment::Round(number)));
        Self { wedges: Wedges::standard(Segment::FinalSpin), rounds: (1..=3).map(round).collect() }
    }

    /// Puts these prizes on the wheel of every round.
    pub(crate) fn with_prizes(mut self, prizes: &[String]) -> Result<Self, WheelError> {
        for wedges in self.rounds.values_mut().chain([&mut self.wedges]) {
            wedges.add_prizes(prizes)?;
        }
        Ok(self)
    }

    /// The wedges to use in a segment. Classic and the toss-ups use those of round 1.
    pub(crate) fn wedges(&self, segment: Segment) -> &Wedges {
        let round = match segment {
            Segment::Round(number) => Some(number),
            Segment::Classic | Segment::TossUp(_) => Some(1),
            Segment::FinalSpin | Segment::Bonus | Segment::Race(_) | Segment::Word(_) => None,
        };
        round.and_then(|number| self.rounds.get(&RoundNumber(number))).unwrap_or(&self.wedges)
    }
}

/// A round number from 1 to [`Format::MAX_ROUNDS`]. It is serialised as a string, because it is the
/// key of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
struct RoundNumber(u8);

impl From<RoundNumber> for String {
    fn from(RoundNumber(number): RoundNumber) -> Self {
        number.to_string()
    }
}

impl TryFrom<String> for RoundNumber {
    type Error = WheelError;

    fn try_from(text: String) -> Result<Self, WheelError> {
        let number = text.parse().ok().filter(|number| (1..=Format::MAX_ROUNDS).contains(number));
        number.map(Self).ok_or(WheelError::RoundNumber)
    }
}

/// The wedges of one wheel, clockwise. At least one is cash, or the final spin would never end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<LabeledWedge>")]
pub(crate) struct Wedges(pub(crate) Vec<LabeledWedge>);

impl Wedges {
    /// The wedges of the standard wheel in this segment.
    pub(crate) fn standard(segment: Segment) -> Self {
        Self(segment.wheel().into_iter().map(LabeledWedge::from).collect())
    }

    /// The largest amount on a cash wedge.
    pub(crate) fn top_amount(&self) -> Option<Money> {
        self.0.iter().filter_map(LabeledWedge::cash).max()
    }

    /// The index of the first wedge that has the largest amount.
    pub(crate) fn top_index(&self) -> usize {
        self.0.iter().position(|wedge| wedge.cash() == self.top_amount()).unwrap_or(0)
    }

    /// Replaces cash wedges with prizes, spread evenly round the wheel. The top wedge stays.
    fn add_prizes(&mut self, prizes: &[String]) -> Result<(), WheelError> {
        let top = self.top_index();
        let is_free = |&index: &usize| index != top && self.0[index].cash().is_some();
        let free: Vec<usize> = (0..self.0.len()).filter(is_free).collect();
        if free.len() < prizes.len() {
            return Err(WheelError::NoRoomForPrizes(prizes.len()));
        }
        for (order, label) in prizes.iter().enumerate() {
            self.0[free[order * free.len() / prizes.len()]] = LabeledWedge::prize(label)?;
        }
        Ok(())
    }
}

impl TryFrom<Vec<LabeledWedge>> for Wedges {
    type Error = WheelError;

    fn try_from(wedges: Vec<LabeledWedge>) -> Result<Self, WheelError> {
        if !(MIN_WEDGES..=MAX_WEDGES).contains(&wedges.len()) {
            Err(WheelError::WedgeCount { found: wedges.len() })
        } else if !wedges.iter().any(|labeled| matches!(labeled.wedge, Wedge::Cash(_))) {
            Err(WheelError::NoCashWedge)
        } else {
            Ok(Self(wedges))
        }
    }
}

/// A wedge, together with the label of its prize if it is a Prize wedge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LabeledWedge {
    pub(crate) wedge: Wedge,
    pub(crate) prize: Option<String>,
}

impl From<Wedge> for LabeledWedge {
    fn from(wedge: Wedge) -> Self {
        Self { wedge, prize: None }
    }
}

impl LabeledWedge {
    /// Creates a Prize wedge with this label.
    pub(crate) fn prize(label: &str) -> Result<Self, WheelError> {
        let label = clean(label);
        match label.chars().count() {
            1..=MAX_LABEL_CHARS => Ok(Self { wedge: Wedge::Prize, prize: Some(label) }),
            _ => Err(WheelError::LabelLength),
        }
    }

    /// The amount of a cash wedge.
    pub(crate) fn cash(&self) -> Option<Money> {
        if let Wedge::Cash(amount) = self.wedge { Some(amount) } else { None }
    }

    /// Parses a wedge as a wheel file writes it, such as `500`, `bankrupt` or `prize: A day off`.
    fn parse(text: &str) -> Result<Self, WheelError> {
        let text = clean(text);
        let normalize = |text: &str| text.to_lowercase().replace(['-', '_', ' '], "");
        if let Some((_, prize)) =
            text.split_once(':').filter(|(word, _)| normalize(word) == "prize")
        {
            return Self::prize(prize);
        }
        let word = NAMED_WEDGES.iter().find(|(word, _)| normalize(word) == normalize(&text));
        let wedge = match (word, Money::parse_dollars(&text)) {
            (Some(&(_, wedge)), _) => wedge,
            (_, Some(amount)) if amount.max(-amount) > MAX_AMOUNT => {
                return Err(WheelError::AmountTooLarge);
            }
            (_, Some(amount)) if amount > Money::ZERO => Wedge::Cash(amount),
            (_, Some(amount)) => Wedge::Penalty(-amount),
            (None, None) => return Err(WheelError::UnknownWedge),
        };
        Ok(wedge.into())
    }
}

impl Serialize for LabeledWedge {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match (self.wedge, NAMED_WEDGES.iter().find(|&&(_, wedge)| wedge == self.wedge)) {
            (_, Some((word, _))) => serializer.serialize_str(word),
            (Wedge::Cash(amount), _) => serializer.serialize_i64(amount.cents() / 100),
            (Wedge::Penalty(penalty), _) => serializer.serialize_i64(-penalty.cents() / 100),
            _ => format!("prize: {}", self.prize.as_deref().unwrap_or_default())
                .serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for LabeledWedge {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct NumberOrText;

        impl de::Visitor<'_> for NumberOrText {
            type Value = LabeledWedge;

            fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str(WEDGE_SYNTAX)
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<LabeledWedge, E> {
                LabeledWedge::parse(text).map_err(E::custom)
            }

            fn visit_i64<E: de::Error>(self, dollars: i64) -> Result<LabeledWedge, E> {
                self.visit_str(&dollars.clamp(i32::MIN.into(), i32::MAX.into()).to_string())
            }

            fn visit_u64<E: de::Error>(self, dollars: u64) -> Result<LabeledWedge, E> {
                self.visit_i64(dollars.try_into().unwrap_or(i64::MAX))
            }
        }

        deserializer.deserialize_any(NumberOrText)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invalid_wheel_is_rejected_with_the_reason() {
        for (file, reason) in [
            ("wedges = [1, 2]", "a wheel has 8 to 32 wedges, and this has 2"),
            ("wedges = [0, 0, 0, 0, 0, 0, 0, 0]", "at least one wedge must be an amount above 0"),
            ("wedges = ['prize:']", "a prize's label has 1 to 24 characters"),
            ("wedges = [-100001]", "an amount is at most 100,000"),
            ("wedges = ['car']", "a wedge is a whole number, \"bankrupt\", \"lose a turn\""),
            ("rounds.21 = []", "a round is a number from 1 to 20"),
        ] {
            let error = toml::from_str::<CustomWheel>(file).unwrap_err();
            assert!(error.message().starts_with(reason), "{file}: {error}");
        }
    }
}
