//! The rows of the set-up form, and how Left and Right change each of them.

use crate::arcade::wheels;
use crate::cycle::{cycle_index, cycle_option};
use crate::games::Choice;
use crate::games::fortune::{Format, Game, Level};
use crate::narration::setup as words;
use crate::packs::Source;
use crate::profile::{Hints, Setup, Sound};
use crate::text::{capitalized, counted};
use crate::tui::context::Context;
use crate::tui::cue::Cue;
use crate::tui::label::{cells, elide};
use crate::tui::widgets::Entry;

/// The width that a player's row has for the name and the kind of player together.
const SEAT_WIDTH: u16 = 22;
/// The time limits to choose from, in minutes. 0 means no limit.
const TIME_LIMITS: [u16; 12] = [0, 5, 10, 15, 20, 25, 30, 35, 40, 45, 60, 90];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Row {
    Start,
    Rules,
    Length,
    Bonus,
    Minutes,
    Timers,
    Players,
    Player(usize),
    Lists,
    Categories,
    Order,
    RunningOrder,
    Wheel,
    Hints,
    /// The sound setting of the whole arcade. It is repeated here, where a host looks for it.
    Sound,
}

impl Row {
    /// The rows that apply to `setup`, in order.
    pub(super) fn all(setup: &Setup) -> Vec<Self> {
        let mut rows = vec![Self::Start, Self::Rules];
        if setup.format != Format::Classic {
            rows.extend([Self::Length, Self::Bonus, Self::Minutes, Self::Timers]);
        }
        rows.push(Self::Players);
        rows.extend((0..setup.players.len()).map(Self::Player));
        rows.extend([Self::Lists, Self::Categories, Self::Order]);
        rows.extend((setup.format != Format::Classic).then_some(Self::RunningOrder));
        rows.extend([Self::Wheel, Self::Hints, Self::Sound]);
        rows
    }

    /// The row's label and current value.
    pub(super) fn entry(self, setup: &Setup, cx: &Context) -> Entry {
        match self {
            Self::Start => Entry::plain("Start the game", "").ending_group(),
            Self::Rules if setup.format == Format::Classic => {
                Entry::adjustable("Rules", "Classic").ending_group()
            }
            Self::Rules => Entry::adjustable("Rules", "Show"),
            Self::Length => match setup.format {
                Format::ShortShow(rounds) => Entry::adjustable("Length", counted(rounds, "round")),
                _ => Entry::adjustable("Length", "Full show"),
            },
            Self::Bonus => {
                Entry::adjustable("Bonus round", if setup.no_bonus { "No" } else { "Yes" })
            }
            Self::Minutes => Entry::adjustable(
                "Time limit",
                setup.minutes.map_or("None".to_owned(), |minutes| counted(minutes, "minute")),
            ),
            Self::RunningOrder => Entry::plain("Show the running order...", ""),
            Self::Wheel => Entry::adjustable("Wheel", wheels::short_name(setup.wheel.as_deref())),
            Self::Hints => Entry::adjustable(
                "Hints",
                if setup.hints == Hints::Ask { "When asked" } else { "Always" },
            ),
            Self::Timers => {
                Entry::adjustable("Timers", if setup.timers { "On" } else { "Off" }).ending_group()
            }
            Self::Players => Entry::adjustable("Players", setup.players.len().to_string()),
            Self::Player(seat) => {
                let player = &setup.players[seat];
                let kind = player
                    .computer
                    .map_or("person".to_owned(), |level| format!("{} bot", level.name()));
                let name = elide(&player.name, SEAT_WIDTH - cells(kind.len()));
                let entry =
                    Entry::adjustable(format!("  Seat {}", seat + 1), format!("{name} ({kind})"));
                Entry { ends_group: seat + 1 == setup.players.len(), ..entry }
            }
            Self::Lists => Entry::plain(
                "Lists",
                setup.lists.iter().map(Source::name).collect::<Vec<_>>().join(", "),
            ),
            Self::Categories if setup.categories.is_empty() => Entry::plain("Categories", "All"),
            Self::Categories => Entry::plain("Categories", setup.categories.join(", ")),
            Self::Order => Entry::adjustable("Order", capitalized(words::order_name(setup))),
            Self::Sound => Entry::adjustable(
                "Sound",
                if cx.appearance().settings().sound == Sound::On { "On" } else { "Off" },
            ),
        }
    }

    /// The message that is shown while the row is selected.
    pub(super) fn explanation(self, setup: &Setup) -> &'static str {
        match self {
            Self::Start => "Press Enter to start, or change anything first.",
            Self::Rules if setup.format == Format::Classic => {
                "One puzzle and a ten-wedge wheel. The solver wins."
            }
            Self::Rules => "The television game: vowels, Bankrupt, toss-ups and a bonus round.",
            Self::Length => {
                "The full show has five toss-ups, three rounds, a final spin and the bonus."
            }
            Self::Timers => {
                "Without timers, toss-ups advance on a key and the bonus round has no clock."
            }
            Self::Players => "One to eight players or teams.",
            Self::Player(_) => {
                "Left and right choose a person or the computer. Enter changes the name."
            }
            Self::Lists => "The built-in puzzles, or lists of your own.",
            Self::Categories => "Play every category, or only some.",
            Self::Order if !setup.in_order => "No puzzle comes again until its list is used up.",
            Self::Order if setup.carries_on => {
                "The game starts after the puzzles that have been played."
            }
            Self::Order => "The game starts at the list's first puzzle.",
            Self::RunningOrder => "Which puzzle comes where, with its answer.",
            Self::Bonus => {
                "Only the leader plays a bonus round. Without it, everyone plays to the end."
            }
            Self::Minutes => "Once the time is up, the next puzzle is the last.",
            Self::Wheel => "Deluxe has Mystery and Express. Enter takes a wheel file of your own.",
            Self::Hints => "A hint shows on a key, or from the start of its puzzle.",
            Self::Sound => "Ticks, dings, buzzers and fanfares, in every game.",
        }
    }

    /// Changes the row to its previous or next value.
    pub(super) fn cycle_value(self, steps: isize, setup: &mut Setup, cx: &mut Context) {
        match self {
            Self::Rules if setup.format == Format::Classic => setup.format = Format::FullShow,
            Self::Rules => setup.format = Format::Classic,
            Self::Length => {
                let shows: Vec<Format> = [Format::FullShow]
                    .into_iter()
                    .chain((1..=Format::MAX_ROUNDS).map(Format::ShortShow))
                    .collect();
                setup.format = cycle_option(&shows, setup.format, steps);
            }
            Self::Timers => setup.timers = !setup.timers,
            Self::Players => {
                let count = cycle_index(setup.players.len() - 1, steps, Game::MAX_PLAYERS) + 1;
                setup.players.truncate(count);
                let new_seats = setup.players.len()..count;
                setup.players.extend(new_seats.map(|seat| Setup::contestant(seat, "", None)));
            }
            Self::Player(seat) => {
                let player = &setup.players[seat];
                let kinds: Vec<Option<Level>> =
                    [None].into_iter().chain(Level::ALL.iter().copied().map(Some)).collect();
                // A default name changes with the kind of player. A name that was typed stays.
                let is_unnamed = *player == Setup::contestant(seat, "", player.computer);
                let name = if is_unnamed { "" } else { &player.name };
                setup.players[seat] =
                    Setup::contestant(seat, name, cycle_option(&kinds, player.computer, steps));
            }
            Self::Order => {
                let orders = [(false, false), (true, false), (true, true)];
                (setup.in_order, setup.carries_on) =
                    cycle_option(&orders, (setup.in_order, setup.carries_on), steps);
            }
            Self::Bonus => setup.no_bonus = !setup.no_bonus,
            Self::Minutes => {
                let minutes = cycle_option(&TIME_LIMITS, setup.minutes.unwrap_or(0), steps);
                setup.minutes = (minutes > 0).then_some(minutes);
            }
            Self::Wheel => {
                let last = cx.arcade().profile().fortune.setup.wheel.as_deref();
                let mut known = vec![None, Some(wheels::DELUXE)];
                known.extend(Some(last).filter(|last| !known.contains(last)));
                setup.wheel =
                    cycle_option(&known, setup.wheel.as_deref(), steps).map(str::to_owned);
            }
            Self::Hints => setup.hints = setup.hints.step(steps),
            Self::Sound => {
                let sound = cx.appearance().settings().sound.step(steps);
                cx.change_setting(|settings| settings.sound = sound);
                cx.play_sounds([(0.0, Cue::Ding)]);
            }
            Self::Start | Self::Lists | Self::Categories | Self::RunningOrder => {}
        }
    }
}
