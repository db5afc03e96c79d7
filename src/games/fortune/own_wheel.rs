//! A wheel of the host's own, as its file and a saved game both write it.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Format, Segment, Wedge};
use crate::games::Money;
use crate::text::clean;

const WEDGES: RangeInclusive<usize> = 8..=32;
const LARGEST_AMOUNT: Money = Money::dollars(100_000);
/// So many fit a wedge, and a line of narration.
const LABEL_CHARS: usize = 24;
const WORDS: [(&str, Wedge); 4] = [
    ("bankrupt", Wedge::Bankrupt),
    ("lose a turn", Wedge::LoseATurn),
    ("mystery", Wedge::Mystery),
    ("express", Wedge::Express),
];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct OwnWheel {
    wedges: Wedges,
    /// For the rounds that have other wedges.
    #[serde(default)]
    rounds: BTreeMap<Round, Wedges>,
}

impl OwnWheel {
    pub(crate) fn wedges(&self, segment: Segment) -> &Wedges {
        let round = match segment {
            Segment::Round(number) => Some(number),
            Segment::Classic | Segment::TossUp(_) => Some(1),
            Segment::FinalSpin | Segment::Bonus => None,
        };
        round.and_then(|number| self.rounds.get(&Round(number))).unwrap_or(&self.wedges)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
struct Round(u8);

impl From<Round> for String {
    fn from(Round(number): Round) -> Self {
        number.to_string()
    }
}

impl TryFrom<String> for Round {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let number = text.parse().ok().filter(|number| (1..=Format::MAX_ROUNDS).contains(number));
        number.map(Self).ok_or(format!("a round is a number from 1 to {}", Format::MAX_ROUNDS))
    }
}

/// The wedges of one wheel, clockwise. At least one is cash, or the final spin would never end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Slot>")]
pub(crate) struct Wedges(pub(crate) Vec<Slot>);

impl Wedges {
    pub(crate) fn standard(segment: Segment) -> Self {
        Self(segment.wheel().into_iter().map(Slot::from).collect())
    }
}

impl TryFrom<Vec<Slot>> for Wedges {
    type Error = String;

    fn try_from(slots: Vec<Slot>) -> Result<Self, String> {
        if !WEDGES.contains(&slots.len()) {
            let (least, most) = WEDGES.into_inner();
            Err(format!("a wheel has {least} to {most} wedges, and this has {}", slots.len()))
        } else if !slots.iter().any(|slot| matches!(slot.wedge, Wedge::Cash(_))) {
            Err("at least one wedge must be an amount above 0".to_owned())
        } else {
            Ok(Self(slots))
        }
    }
}

/// A wedge and, if it is a prize, what that is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Slot {
    pub(crate) wedge: Wedge,
    pub(crate) prize: Option<String>,
}

impl From<Wedge> for Slot {
    fn from(wedge: Wedge) -> Self {
        Self { wedge, prize: None }
    }
}

impl Slot {
    fn read(text: &str) -> Result<Self, String> {
        let text = clean(text);
        let letters = |text: &str| text.to_lowercase().replace(['-', '_', ' '], "");
        if let Some((_, prize)) = text.split_once(':').filter(|(word, _)| letters(word) == "prize")
        {
            let prize = Some(clean(prize));
            return match prize.iter().flat_map(|prize| prize.chars()).count() {
                1..=LABEL_CHARS => Ok(Self { wedge: Wedge::Prize, prize }),
                _ => Err(format!("a prize's label has 1 to {LABEL_CHARS} characters")),
            };
        }
        let word = WORDS.iter().find(|(word, _)| letters(word) == letters(&text));
        let wedge = match (word, Money::parse_dollars(&text)) {
            (Some(&(_, wedge)), _) => wedge,
            (_, Some(amount)) if amount.max(-amount) > LARGEST_AMOUNT => {
                return Err(format!("an amount is at most {LARGEST_AMOUNT}"));
            }
            (_, Some(amount)) if amount > Money::ZERO => Wedge::Cash(amount),
            (_, Some(amount)) => Wedge::Penalty(-amount),
            (None, None) => return Err(format!("a wedge is {KINDS}")),
        };
        Ok(wedge.into())
    }
}

const KINDS: &str = "whole dollars, \"bankrupt\", \"lose a turn\", \"mystery\", \"express\" or \
                     \"prize: Its label\"";

impl Serialize for Slot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match (self.wedge, WORDS.iter().find(|&&(_, wedge)| wedge == self.wedge)) {
            (_, Some((word, _))) => serializer.serialize_str(word),
            (Wedge::Cash(amount), _) => serializer.serialize_i64(amount.cents() / 100),
            (Wedge::Penalty(fine), _) => serializer.serialize_i64(-fine.cents() / 100),
            _ => format!("prize: {}", self.prize.as_deref().unwrap_or_default())
                .serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Slot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct NumberOrText;

        impl de::Visitor<'_> for NumberOrText {
            type Value = Slot;

            fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str(KINDS)
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<Slot, E> {
                Slot::read(text).map_err(E::custom)
            }

            fn visit_i64<E: de::Error>(self, dollars: i64) -> Result<Slot, E> {
                self.visit_str(&dollars.clamp(i32::MIN.into(), i32::MAX.into()).to_string())
            }

            fn visit_u64<E: de::Error>(self, dollars: u64) -> Result<Slot, E> {
                self.visit_i64(dollars.try_into().unwrap_or(i64::MAX))
            }
        }

        deserializer.deserialize_any(NumberOrText)
    }
}
