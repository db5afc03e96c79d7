//! The slots of a show that a puzzle list can pin a puzzle to.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Format, Segment, TossUp};

/// The part of a show that a puzzle is pinned to, such as `round 2`. A puzzle list gives it in its
/// `place` column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) enum ShowSlot {
    /// A toss-up, counted from 1 through the whole show. The triple toss-ups are 3 to 5.
    TossUp(u8),
    Round(u8),
    Final,
    Bonus,
    /// A puzzle that is used only to replace a skipped one, or for a tie-break.
    Spare,
}

impl ShowSlot {
    const TOSS_UPS: u8 = 5;

    /// The slot of a segment. Classic and the tie-break have none.
    pub(crate) fn of(segment: Segment) -> Option<Self> {
        Some(match segment {
            Segment::TossUp(TossUp::First) => Self::TossUp(1),
            Segment::TossUp(TossUp::Second) => Self::TossUp(2),
            Segment::TossUp(TossUp::Triple(number)) => Self::TossUp(number.saturating_add(2)),
            Segment::Round(number) | Segment::Race(number) | Segment::Word(number) => {
                Self::Round(number)
            }
            Segment::FinalSpin => Self::Final,
            Segment::Bonus => Self::Bonus,
            Segment::TossUp(TossUp::TieBreak) | Segment::Classic => return None,
        })
    }

    /// The name that a list or a report uses for a segment. `None` means a spare puzzle.
    pub(crate) fn name_of(segment: Option<Segment>) -> String {
        match segment.map_or(Some(Self::Spare), Self::of) {
            Some(slot) => slot.to_string(),
            None if segment == Some(Segment::Classic) => "classic".to_owned(),
            None => "tie-break".to_owned(),
        }
    }

    /// Every valid slot.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let (toss_ups, rounds) = (1..=Self::TOSS_UPS, 1..=Format::MAX_ROUNDS);
        let named = [Self::Bonus, Self::Final, Self::Spare];
        named.into_iter().chain(toss_ups.map(Self::TossUp)).chain(rounds.map(Self::Round))
    }
}

impl fmt::Display for ShowSlot {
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

/// Parsing ignores case, spaces and hyphens. A number on its own means that round.
impl FromStr for ShowSlot {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let word: String = text.to_lowercase().matches(char::is_alphabetic).collect();
        let digits: String = text.matches(char::is_numeric).collect();
        let slot = match (word.as_str(), digits.parse().ok()) {
            ("tossup", Some(number)) => Some(Self::TossUp(number)),
            ("tripletossup", Some(number @ 1..=3)) => Some(Self::TossUp(number + 2)),
            ("round" | "r" | "", Some(number)) => Some(Self::Round(number)),
            _ if !digits.is_empty() => None,
            ("final" | "finalspin" | "finalround", _) => Some(Self::Final),
            ("bonus" | "bonusround", _) => Some(Self::Bonus),
            ("spare" | "tiebreak" | "tiebreaker", _) => Some(Self::Spare),
            _ => None,
        };
        let slot = slot.filter(|&slot| Self::all().any(|known| known == slot));
        slot.ok_or("a place is toss-up 1 to 5, round 1 to 20, final, bonus or spare")
    }
}

impl From<ShowSlot> for String {
    fn from(slot: ShowSlot) -> Self {
        slot.to_string()
    }
}

impl TryFrom<String> for ShowSlot {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slot_is_parsed_from_its_common_spellings() {
        for slot in ShowSlot::all() {
            assert_eq!(slot.to_string().parse(), Ok(slot));
        }
        let read = ["Toss Up #2", "2", "BONUS ROUND"].map(str::parse);
        assert_eq!(read, [ShowSlot::TossUp(2), ShowSlot::Round(2), ShowSlot::Bonus].map(Ok));
        for text in ["round 0", "toss-up 6", "bonus 2", "week 1", ""] {
            assert!(text.parse::<ShowSlot>().is_err(), "{text}");
        }
    }
}
