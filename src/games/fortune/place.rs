//! Where in the show a list wants one of its puzzles.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Format, Segment, TossUp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) enum Place {
    /// Counted from 1 through the whole show, so that the triple toss-up is 3 to 5.
    TossUp(u8),
    Round(u8),
    Final,
    Bonus,
    /// Only for a skip or a tie-break.
    Spare,
}

impl Place {
    const TOSS_UPS: u8 = 5;

    /// The place of a segment, if a list can name it.
    pub(crate) fn of(segment: Segment) -> Option<Self> {
        Some(match segment {
            Segment::TossUp(TossUp::First) => Self::TossUp(1),
            Segment::TossUp(TossUp::Second) => Self::TossUp(2),
            Segment::TossUp(TossUp::Triple(number)) => Self::TossUp(number.saturating_add(2)),
            Segment::Round(number) => Self::Round(number),
            Segment::FinalSpin => Self::Final,
            Segment::Bonus => Self::Bonus,
            Segment::TossUp(TossUp::TieBreak) | Segment::Classic => return None,
        })
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let (toss_ups, rounds) = (1..=Self::TOSS_UPS, 1..=Format::MAX_ROUNDS);
        let named = [Self::Bonus, Self::Final, Self::Spare];
        named.into_iter().chain(toss_ups.map(Self::TossUp)).chain(rounds.map(Self::Round))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TossUp(number) => write!(formatter, "toss-up {number}"),
            Self::Round(number) => write!(formatter, "round {number}"),
            Self::Final => formatter.write_str("final"),
            Self::Bonus => formatter.write_str("bonus"),
            Self::Spare => formatter.write_str("spare"),
        }
    }
}

/// Case, spaces and hyphens do not matter, and a bare number is a round.
impl FromStr for Place {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let word: String = text.to_lowercase().matches(char::is_alphabetic).collect();
        let digits: String = text.matches(char::is_numeric).collect();
        let place = match (word.as_str(), digits.parse().ok()) {
            ("tossup", Some(number)) => Some(Self::TossUp(number)),
            ("tripletossup", Some(number @ 1..=3)) => Some(Self::TossUp(number + 2)),
            ("round" | "r" | "", Some(number)) => Some(Self::Round(number)),
            _ if !digits.is_empty() => None,
            ("final" | "finalspin" | "finalround", _) => Some(Self::Final),
            ("bonus" | "bonusround", _) => Some(Self::Bonus),
            ("spare" | "tiebreak" | "tiebreaker", _) => Some(Self::Spare),
            _ => None,
        };
        let place = place.filter(|&place| Self::all().any(|known| known == place));
        place.ok_or("a place is toss-up 1 to 5, round 1 to 20, final, bonus or spare")
    }
}

impl From<Place> for String {
    fn from(place: Place) -> Self {
        place.to_string()
    }
}

impl TryFrom<String> for Place {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_is_read_as_people_write_it() {
        for place in Place::all() {
            assert_eq!(place.to_string().parse(), Ok(place));
        }
        let read = ["Toss Up #2", "2", "BONUS ROUND"].map(str::parse);
        assert_eq!(read, [Place::TossUp(2), Place::Round(2), Place::Bonus].map(Ok));
        for text in ["round 0", "toss-up 6", "bonus 2", "week 1", ""] {
            assert!(text.parse::<Place>().is_err(), "{text}");
        }
    }
}
