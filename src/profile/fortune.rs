//! The saved state of Wheel of Fortune: the setup, the latest games and the puzzles already seen.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::games::fortune::{Contestant, Format, Game, HouseRules, Level, Segment};
use crate::games::{Choice, stable_hash};
use crate::packs::Source;
use crate::text::clean;

/// Limits the size of the file. It is enough for years of daily play.
const MAX_SEEN_PUZZLES: usize = 10_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fortune {
    /// The setup that was last started from the setup screen.
    pub(crate) setup: Setup,
    /// The latest game, finished or not.
    pub(crate) latest: Option<Match>,
    /// The most recent earlier game in which a puzzle ended. `spincade results --previous` shows
    /// it.
    pub(crate) previous: Option<Game>,
    pub(crate) seen: SeenPuzzles,
}

impl Fortune {
    /// The latest game, if it is not over. The menu offers to continue it.
    pub(crate) fn unfinished(&self) -> Option<&Game> {
        self.latest.as_ref().map(|latest| &latest.game).filter(|game| !game.is_over())
    }

    /// The latest match, if it has had a move and is not over. Starting a new match would discard
    /// it.
    pub(crate) fn in_progress(&self) -> Option<&Match> {
        self.latest.as_ref().filter(|latest| latest.game.is_in_progress())
    }

    pub(super) fn is_valid(&self) -> bool {
        self.setup.is_valid() && self.latest.iter().all(|latest| latest.setup.is_valid())
    }
}

/// A game, with the setup that is needed to start another like it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Match {
    pub(crate) setup: Setup,
    pub(crate) game: Game,
    /// A hash of the lists that the puzzles came from, to detect that they have changed since.
    pub(crate) lists_mark: Option<u64>,
    /// How long the game has been played. It is counted only if there is a time limit.
    #[serde(default)]
    pub(crate) played: Duration,
}

/// When a puzzle's hint is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Hints {
    #[default]
    Ask,
    Always,
}

impl Choice for Hints {
    const ALL: &'static [Self] = &[Self::Ask, Self::Always];

    fn name(self) -> &'static str {
        match self {
            Self::Ask => "ask",
            Self::Always => "always",
        }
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
    /// Whether toss-ups and the bonus round run on a clock.
    pub(crate) timers: bool,
    /// Whether a game that is played in order starts at the puzzle where the last game stopped.
    #[serde(default)]
    pub(crate) carries_on: bool,
    #[serde(default)]
    pub(crate) no_bonus: bool,
    /// The time limit. After it, the next puzzle is the last.
    pub(crate) minutes: Option<u16>,
    #[serde(default)]
    pub(crate) hints: Hints,
    /// A built-in wheel's name, or the path of a file. `None` means the standard wheel.
    pub(crate) wheel: Option<String>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            format: Format::Classic,
            players: (0..3).map(|seat| Self::contestant(seat, "", None)).collect(),
            lists: vec![Source::BuiltIn],
            categories: Vec::new(),
            in_order: false,
            timers: true,
            carries_on: false,
            no_bonus: false,
            minutes: None,
            hints: Hints::Ask,
            wheel: None,
        }
    }
}

impl Setup {
    /// The longest name, in characters. A prompt with such a name still fits on the smallest
    /// screen.
    pub(crate) const MAX_NAME_CHARS: usize = 18;
    pub(crate) const MAX_MINUTES: u16 = 600;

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

    /// A short show against the computer.
    pub(crate) fn solo() -> Self {
        let players =
            vec![Self::contestant(0, "", None), Self::contestant(1, "", Some(Level::Normal))];
        Self {
            format: Format::ShortShow(2),
            players,
            lists: vec![Source::Television],
            ..Self::default()
        }
    }

    /// Whether any of the lists is the player's own, and not built in.
    pub(crate) fn has_own_list(&self) -> bool {
        self.lists.iter().any(|list| !Source::BUILT_IN.contains(list))
    }

    /// The parts of the show that this setup plays, in order.
    pub(crate) fn segments(&self) -> Vec<Segment> {
        HouseRules { no_bonus: self.no_bonus, ..HouseRules::default() }.segments(self.format)
    }

    /// Returns a predicate that says whether puzzles of a category are played. It ignores case.
    pub(crate) fn category_filter(&self) -> impl Fn(Option<&str>) -> bool {
        let chosen: HashSet<_> = self.categories.iter().map(|name| name.to_lowercase()).collect();
        move |category| {
            chosen.is_empty() || category.is_some_and(|name| chosen.contains(&name.to_lowercase()))
        }
    }

    fn is_valid(&self) -> bool {
        (1..=Game::MAX_PLAYERS).contains(&self.players.len()) && self.format.is_playable()
    }
}

/// Hashes of the puzzles that have been shown, oldest first. A hash depends only on the phrase, so
/// puzzles still count as seen after their list is edited or moved.
///
/// A hash appears twice if a game ran out of unseen puzzles and had to repeat one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SeenPuzzles(Vec<u64>);

impl SeenPuzzles {
    /// Hashes the letters and digits of a phrase, ignoring case. The hash has 48 bits, so that any
    /// JSON reader can hold it exactly.
    pub(crate) fn phrase_hash(phrase: &str) -> u64 {
        let letters = phrase.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase);
        stable_hash(letters.flat_map(|letter| u32::from(letter).to_le_bytes())) >> 16
    }

    /// The hash of the puzzle that was shown last.
    pub(crate) fn latest(&self) -> Option<u64> {
        self.0.last().copied()
    }

    /// How many times each puzzle has been shown, by hash.
    pub(crate) fn times_shown(&self) -> HashMap<u64, usize> {
        let mut counts = HashMap::new();
        for &hash in &self.0 {
            *counts.entry(hash).or_default() += 1;
        }
        counts
    }

    /// Records that a puzzle has been shown.
    pub(crate) fn record(&mut self, phrase: &str) {
        let hash = Self::phrase_hash(phrase);
        // After an undo the same puzzle can be shown again, and must not count twice.
        if self.latest() != Some(hash) {
            self.0.push(hash);
            self.0.drain(..self.0.len().saturating_sub(MAX_SEEN_PUZZLES));
        }
    }

    /// Makes the puzzles with these hashes count as unseen.
    pub(crate) fn forget(&mut self, list: &HashSet<u64>) {
        self.0.retain(|hash| !list.contains(hash));
    }

    /// If every puzzle of `list` has been shown, removes the oldest record of each, so that they
    /// can be played again.
    pub(crate) fn reset_if_all_seen(&mut self, list: &HashSet<u64>) {
        if list.is_subset(&self.0.iter().copied().collect()) {
            let mut to_forget = list.clone();
            self.0.retain(|hash| !to_forget.remove(hash));
        }
    }
}
