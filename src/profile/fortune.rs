//! What is kept of Wheel of Fortune: the set-up, the game in progress and the puzzles seen.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::games::fortune::{Contestant, Format, Game, HouseRules, Level, Segment};
use crate::games::{Choice, fingerprint};
use crate::packs::Source;
use crate::text::clean;

/// Enough for years of daily play, while it limits the size of the file.
const PUZZLES_REMEMBERED: usize = 10_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fortune {
    /// What the set-up screen last started.
    pub(crate) setup: Setup,
    /// The latest game, finished or not.
    pub(crate) latest: Option<Match>,
    /// The last game before that in which a puzzle ended, for its results.
    pub(crate) previous: Option<Game>,
    pub(crate) seen: Seen,
}

impl Fortune {
    /// The latest game, if it is not over. The menu offers to continue it.
    pub(crate) fn unfinished(&self) -> Option<&Game> {
        self.latest.as_ref().map(|latest| &latest.game).filter(|game| !game.is_over())
    }

    /// The latest match, if it has had a move and is not over. A new one would throw it away.
    pub(crate) fn under_way(&self) -> Option<&Match> {
        self.latest.as_ref().filter(|latest| latest.game.is_under_way())
    }

    pub(super) fn is_sound(&self) -> bool {
        self.setup.is_sound() && self.latest.iter().all(|latest| latest.setup.is_sound())
    }
}

/// A game, and what is needed to deal another like it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Match {
    pub(crate) setup: Setup,
    pub(crate) game: Game,
    /// A fingerprint of the lists that it was dealt from.
    pub(crate) lists_mark: Option<u64>,
    /// How long it has been on the screen. It is counted only if there is a time limit.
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
    pub(crate) in_order: bool,
    pub(crate) timers: bool,
    /// Whether a game in order begins where the last one stopped.
    #[serde(default)]
    pub(crate) carries_on: bool,
    #[serde(default)]
    pub(crate) no_bonus: bool,
    pub(crate) minutes: Option<u16>,
    #[serde(default)]
    pub(crate) hints: Hints,
    /// A built-in wheel's name, or the path of a file. With none, the wheel is the standard one.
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
    /// The longest name that leaves a prompt room on the smallest screen.
    pub(crate) const NAME_LENGTH: usize = 18;
    pub(crate) const MOST_MINUTES: u16 = 600;

    /// Whoever takes `seat`, counted from 0. Without a name, they are given one.
    pub(crate) fn contestant(seat: usize, name: &str, computer: Option<Level>) -> Contestant {
        const COMPUTERS: [&str; Game::MAX_PLAYERS] =
            ["Chip", "Dot", "Pixel", "Glitch", "Byte", "Sprite", "Widget", "Nibble"];
        let name: String = clean(name).chars().take(Self::NAME_LENGTH).collect();
        match computer {
            None if name.is_empty() => Contestant::person(format!("Player {}", seat + 1)),
            None => Contestant::person(name),
            Some(level) if name.is_empty() => {
                Contestant::computer(COMPUTERS[seat % COMPUTERS.len()], level)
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

    pub(crate) fn has_own_list(&self) -> bool {
        self.lists.iter().any(|list| !Source::BUILT_IN.contains(list))
    }

    pub(crate) fn segments(&self) -> Vec<Segment> {
        HouseRules { no_bonus: self.no_bonus, ..HouseRules::default() }.segments(self.format)
    }

    /// The test of whether a puzzle of some category is played.
    pub(crate) fn takes(&self) -> impl Fn(Option<&str>) -> bool {
        let taken: HashSet<_> = self.categories.iter().map(|name| name.to_lowercase()).collect();
        move |category| {
            taken.is_empty() || category.is_some_and(|name| taken.contains(&name.to_lowercase()))
        }
    }

    fn is_sound(&self) -> bool {
        (1..=Game::MAX_PLAYERS).contains(&self.players.len()) && self.format.is_playable()
    }
}

/// Marks of the puzzles that have been on the board, oldest first. A mark does not depend on
/// the list, so editing or moving one does not bring its old puzzles back.
///
/// A mark is there twice if its puzzle came up again in the game that used its list up.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Seen(Vec<u64>);

impl Seen {
    /// The mark of a phrase: 48 bits, which any JSON reader keeps whole.
    pub(crate) fn mark(phrase: &str) -> u64 {
        let letters = phrase.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase);
        fingerprint(letters.flat_map(|letter| u32::from(letter).to_le_bytes())) >> 16
    }

    /// The mark of the puzzle that was on the board last.
    pub(crate) fn latest(&self) -> Option<u64> {
        self.0.last().copied()
    }

    /// How often each marked puzzle has come up.
    pub(crate) fn showings(&self) -> HashMap<u64, usize> {
        let mut showings = HashMap::new();
        for &mark in &self.0 {
            *showings.entry(mark).or_default() += 1;
        }
        showings
    }

    pub(crate) fn note(&mut self, phrase: &str) {
        let mark = Self::mark(phrase);
        // An undo can put the same puzzle up again.
        if self.latest() != Some(mark) {
            self.0.push(mark);
            self.0.drain(..self.0.len().saturating_sub(PUZZLES_REMEMBERED));
        }
    }

    pub(crate) fn forget(&mut self, list: &HashSet<u64>) {
        self.0.retain(|mark| !list.contains(mark));
    }

    /// If every puzzle of a list has come up, forgets the first showing of each.
    pub(crate) fn start_over_if_used_up(&mut self, list: &HashSet<u64>) {
        if list.is_subset(&self.0.iter().copied().collect()) {
            let mut to_forget = list.clone();
            self.0.retain(|mark| !to_forget.remove(mark));
        }
    }
}
