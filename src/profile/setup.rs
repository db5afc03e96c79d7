//! What is chosen before a game of Wheel of Fortune.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::games::fortune::{Contestant, Format, Game, HouseRules, Level, Segment, ShowSlot};
use crate::packs::Source;
use crate::storage;
use crate::text::clean;

/// When a puzzle's hint is shown.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Hints {
    #[default]
    Ask,
    Always,
}

/// A wheel or a screen language, as a set-up holds it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum TomlChoice {
    /// The name of a built-in one. A set-up that an earlier release saved may have a path here,
    /// until that file is found and copied.
    Named(String),
    /// The set-up's own copy of a file.
    Copy { name: String, text: String },
}

impl TomlChoice {
    /// The built-in name, or the file's name without its folder. It is safe to show.
    pub(crate) fn name(&self) -> String {
        let (Self::Named(name) | Self::Copy { name, .. }) = self;
        storage::short_name(name.as_ref())
    }
}

/// Everything that is chosen before a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is a choice of its own")]
pub(crate) struct Setup {
    pub(crate) format: Format,
    pub(crate) players: Vec<Contestant>,
    pub(crate) lists: Vec<Source>,
    /// The categories to play. If it is empty, all are played.
    pub(crate) categories: Vec<String>,
    /// Whether the puzzles are played in the list's order, and not shuffled.
    pub(crate) in_order: bool,
    /// Whether toss-ups, races and the bonus round have no clock. A file has the opposite, `timers`.
    #[serde(rename = "timers", with = "opposite")]
    pub(crate) no_timers: bool,
    /// Whether a game that is played in order starts at the puzzle where the last game stopped.
    #[serde(default)]
    pub(crate) carries_on: bool,
    #[serde(default)]
    pub(crate) no_bonus: bool,
    /// The time limit. After it, the next puzzle is the last.
    pub(crate) minutes: Option<u16>,
    #[serde(default)]
    pub(crate) hints: Hints,
    /// `None` means the standard wheel.
    pub(crate) wheel: Option<TomlChoice>,
    /// The labels of the prizes that are added to the wheel.
    #[serde(default)]
    pub(crate) prizes: Vec<String>,
    /// Whether rounds go on until the time limit, whatever the length of the format.
    #[serde(default)]
    pub(crate) until_time_is_up: bool,
    /// Whether a puzzle's leading article, such as `der`, shows from the start.
    #[serde(default)]
    pub(crate) shows_articles: bool,
    /// The language of what the audience reads. `None` is English.
    pub(crate) screen_language: Option<TomlChoice>,
    /// Whether the puzzles are the words that were hard in earlier games, and not from the lists.
    #[serde(default)]
    pub(crate) is_review: bool,
}

mod opposite {
    use serde::{Deserialize, Deserializer, Serializer};

    #[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
    pub(super) fn serialize<S: Serializer>(value: &bool, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_bool(!value)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<bool, D::Error> {
        bool::deserialize(from).map(|value| !value)
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            format: Format::Classic,
            players: (0..3).map(|seat| Self::contestant(seat, "", None)).collect(),
            lists: vec![Source::BuiltIn],
            categories: Vec::new(),
            in_order: false,
            no_timers: false,
            carries_on: false,
            no_bonus: false,
            minutes: None,
            hints: Hints::Ask,
            wheel: None,
            prizes: Vec::new(),
            until_time_is_up: false,
            shows_articles: false,
            screen_language: None,
            is_review: false,
        }
    }
}

impl Setup {
    /// The longest name, in characters. A prompt with such a name still fits on the smallest
    /// screen.
    pub(crate) const MAX_NAME_CHARS: usize = 18;
    pub(crate) const MAX_PRIZES: usize = 6;

    /// Makes the contestant for `seat`, counted from 0. An empty name is replaced with a default,
    /// and a long name is shortened.
    pub(crate) fn contestant(seat: usize, name: &str, computer: Option<Level>) -> Contestant {
        const COMPUTER_NAMES: [&str; Game::MAX_PLAYERS] =
            ["Chip", "Dot", "Pixel", "Glitch", "Byte", "Sprite", "Widget", "Nibble"];
        let name: String = clean(name).chars().take(Self::MAX_NAME_CHARS).collect();
        match computer {
            None if name.is_empty() => Contestant::person(format!("Player {}", seat + 1)),
            None => Contestant::person(name),
            Some(level) if name.is_empty() => {
                Contestant::computer(COMPUTER_NAMES[seat % COMPUTER_NAMES.len()], level)
            }
            Some(level) => Contestant::computer(name, level),
        }
    }

    /// Takes the last players out, or adds people with default names.
    pub(crate) fn set_player_count(&mut self, count: usize) {
        self.players.truncate(count);
        self.players
            .extend((self.players.len()..count).map(|seat| Self::contestant(seat, "", None)));
    }

    /// A short show against the computer.
    pub(crate) fn solo(level: Level) -> Self {
        let players = vec![Self::contestant(0, "", None), Self::contestant(1, "", Some(level))];
        Self {
            format: Format::ShortShow(2),
            players,
            lists: vec![Source::Television],
            ..Self::default()
        }
    }

    /// Whether this is [`Self::solo`], whatever the players are called.
    pub(crate) fn is_solo(&self) -> bool {
        matches!(&self.players[..], [Contestant { computer: None, .. }, Contestant { computer: Some(level), .. }]
            if *self == Self { players: self.players.clone(), ..Self::solo(*level) })
    }

    /// Whether any of the lists is the player's own, and not built in.
    pub(crate) fn has_own_list(&self) -> bool {
        self.lists.iter().any(|list| !Source::BUILT_IN.contains(list))
    }

    /// Whether the rounds go on until the time is up.
    pub(crate) fn is_open_ended(&self) -> bool {
        self.until_time_is_up && self.format != Format::Classic && !self.format.is_practice()
    }

    /// The time limit in minutes. An open-ended game has one even if none was chosen.
    pub(crate) fn time_limit(&self) -> Option<u16> {
        const USUAL_MINUTES: u16 = 20;
        self.minutes
            .filter(|_| !self.format.is_practice())
            .or(self.is_open_ended().then_some(USUAL_MINUTES))
    }

    /// The format that is played if there are `puzzle_count` puzzles to draw from. A race or a
    /// practice is no longer than its list, and an open-ended game is as long as its list allows.
    pub(crate) fn format_for(&self, puzzle_count: usize) -> Format {
        let bonus = usize::from(!self.no_bonus && !self.format.is_race());
        match self.format {
            format if self.is_open_ended() => {
                format.with_length(puzzle_count.saturating_sub(bonus))
            }
            format @ (Format::Race(length) | Format::Practice(length)) => {
                format.with_length(puzzle_count.min(length.into()))
            }
            format => format,
        }
    }

    /// The format in which `count` hard words are played. Classic has room for only one.
    pub(crate) fn review_format(&self, count: usize) -> Format {
        match self.format {
            Format::Classic if count <= 1 => Format::Classic,
            format @ (Format::ShortShow(rounds)
            | Format::Race(rounds)
            | Format::Practice(rounds))
                if !self.is_open_ended() =>
            {
                format.with_length(count.min(rounds.into()))
            }
            format => format.with_length(count),
        }
    }

    /// The parts of the game, in order, if there are `puzzle_count` puzzles to draw from.
    pub(crate) fn segments(&self, puzzle_count: usize) -> Vec<Segment> {
        let rules = HouseRules { no_bonus: self.no_bonus, ..HouseRules::default() };
        rules.segments(self.format_for(puzzle_count))
    }

    /// Replaces Classic, which ignores a running order, with the show that has these `places`.
    pub(crate) fn follow_running_order(&mut self, places: &[ShowSlot], puzzle_count: usize) {
        if self.format != Format::Classic || places.is_empty() {
            return;
        }
        let round = |place: &ShowSlot| if let ShowSlot::Round(n) = *place { n.into() } else { 1 };
        let is_full_show =
            places.iter().any(|at| matches!(at, ShowSlot::TossUp(_) | ShowSlot::Final));
        self.format = if is_full_show && puzzle_count >= Format::FullShow.segments().len() {
            Format::FullShow
        } else {
            let rounds: usize = places.iter().map(round).max().unwrap_or(1).min(puzzle_count);
            self.no_bonus |= rounds == puzzle_count;
            Format::Classic.with_length(rounds)
        };
    }

    /// Returns a predicate that says whether puzzles of a category are played. It ignores case.
    pub(crate) fn category_filter(&self) -> impl Fn(Option<&str>) -> bool {
        let chosen: HashSet<_> = self.categories.iter().map(|name| name.to_lowercase()).collect();
        move |category| {
            chosen.is_empty() || category.is_some_and(|name| chosen.contains(&name.to_lowercase()))
        }
    }

    pub(super) fn is_valid(&self) -> bool {
        (1..=Game::MAX_PLAYERS).contains(&self.players.len()) && self.format.is_playable()
    }
}
