//! The kinds of game, and the segments that each is made of.

use serde::{Deserialize, Serialize};

use crate::games::Money;

/// The kind of game, which decides its rules and its length.
///
/// ```
/// use spincade::games::fortune::{Format, Segment};
///
/// let segments = Format::ShortShow(2).segments();
/// assert_eq!(segments, [Segment::Round(1), Segment::Round(2), Segment::Bonus]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Format {
    /// One puzzle and a ten-wedge wheel.
    #[default]
    Classic,
    /// Toss-ups, three rounds, the final spin and the bonus round.
    FullShow,
    /// This many rounds, and the bonus round.
    ShortShow(u8),
    /// This many puzzles, each of which every team plays at the same time.
    Race(u8),
    /// One round of the show, in which a mistake or a pass costs a life and nothing ends the turn.
    Daily,
    /// One player learns this many words. A word that was hard comes again.
    Practice(u8),
}

/// A part of a game in which one puzzle is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Segment {
    /// The whole of a Classic game.
    Classic,
    /// Letters appear one at a time until someone buzzes.
    TossUp(TossUp),
    /// A round at the wheel, counted from 1.
    Round(u8),
    /// One spin sets the value of every consonant.
    FinalSpin,
    /// The leader plays alone for a prize.
    Bonus,
    /// A puzzle of a race, counted from 1.
    Race(u8),
    /// A word of a practice, counted from 1. It keeps its number when it comes again.
    Word(u8),
}

/// Which toss-up it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TossUp {
    /// The toss-up that opens the show.
    First,
    /// The second toss-up. Its winner starts round 1.
    Second,
    /// One of the three toss-ups in a row after round 3, counted from 1.
    Triple(u8),
    /// The toss-up between tied leaders that decides who plays the bonus round.
    TieBreak,
}

impl TossUp {
    /// The money that its solver wins.
    pub fn prize(self) -> Money {
        match self {
            Self::First | Self::TieBreak => Money::dollars(1_000),
            Self::Second | Self::Triple(_) => Money::dollars(2_000),
        }
    }
}

impl Format {
    /// The most rounds that a short show may have, and the most puzzles in a race or a practice.
    pub const MAX_ROUNDS: u8 = 20;
    /// A race of the usual length.
    pub(crate) const RACE: Self = Self::Race(10);
    pub(crate) const PRACTICE: Self = Self::Practice(Self::MAX_ROUNDS);

    /// Every segment, in order. A tie-break is added only when it is needed.
    pub fn segments(self) -> Vec<Segment> {
        let rounds = |count| (1..=count).map(Segment::Round);
        match self {
            Self::Classic => vec![Segment::Classic],
            Self::Daily => vec![Segment::Round(1)],
            Self::ShortShow(count) => rounds(count).chain([Segment::Bonus]).collect(),
            Self::Race(count) => (1..=count).map(Segment::Race).collect(),
            Self::Practice(count) => (1..=count).map(Segment::Word).collect(),
            Self::FullShow => [TossUp::First, TossUp::Second]
                .map(Segment::TossUp)
                .into_iter()
                .chain(rounds(3))
                .chain((1..=3).map(|number| Segment::TossUp(TossUp::Triple(number))))
                .chain([Segment::FinalSpin, Segment::Bonus])
                .collect(),
        }
    }

    /// Whether the format is valid. Only one of the wrong length is not.
    pub(crate) fn is_playable(self) -> bool {
        match self {
            Self::ShortShow(count) | Self::Race(count) | Self::Practice(count) => {
                (1..=Self::MAX_ROUNDS).contains(&count)
            }
            Self::Classic | Self::FullShow | Self::Daily => true,
        }
    }

    pub(crate) fn is_race(self) -> bool {
        matches!(self, Self::Race(_))
    }

    pub(crate) fn is_practice(self) -> bool {
        matches!(self, Self::Practice(_))
    }

    pub(crate) fn has_wheel(self) -> bool {
        !self.is_race() && !self.is_practice()
    }

    /// The same kind of game with `count` rounds or puzzles, as far as that is a valid length.
    /// Any game with a wheel becomes a short show.
    pub(crate) fn with_length(self, count: usize) -> Self {
        let count = u8::try_from(count).unwrap_or(u8::MAX).clamp(1, Self::MAX_ROUNDS);
        match self {
            Self::Race(_) => Self::Race(count),
            Self::Practice(_) => Self::Practice(count),
            _ => Self::ShortShow(count),
        }
    }

    /// The segments still to come after `segment`.
    pub(super) fn segments_after(self, segment: Segment) -> Vec<Segment> {
        if segment == Segment::TossUp(TossUp::TieBreak) {
            return vec![Segment::Bonus];
        }
        self.segments().into_iter().skip_while(|&other| other != segment).skip(1).collect()
    }
}
