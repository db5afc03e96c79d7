//! The lines of the set-up form, and what the arrow keys do to each.

use crate::games::Choice;
use crate::games::fortune::{Format, Game, Level};
use crate::packs::Source;
use crate::profile::{Setup, Sound};
use crate::ring::{cycle, turned};
use crate::text::counted;
use crate::tui::context::Context;
use crate::tui::cue::Cue;
use crate::tui::widgets::Entry;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Row {
    Start,
    Rules,
    Length,
    Timers,
    Players,
    Player(usize),
    Lists,
    Categories,
    Order,
    /// The arcade's own setting, here because a host looks for it here.
    Sound,
}

impl Row {
    pub(super) fn all(setup: &Setup) -> Vec<Self> {
        let mut rows = vec![Self::Start, Self::Rules];
        if setup.format != Format::Classic {
            rows.extend([Self::Length, Self::Timers]);
        }
        rows.push(Self::Players);
        rows.extend((0..setup.players.len()).map(Self::Player));
        rows.extend([Self::Lists, Self::Categories, Self::Order, Self::Sound]);
        rows
    }

    pub(super) fn entry(self, setup: &Setup, cx: &Context) -> Entry {
        match self {
            Self::Start => Entry::plain("Start the game", "").ending_group(),
            Self::Rules if setup.format == Format::Classic => {
                Entry::dial("Rules", "Classic").ending_group()
            }
            Self::Rules => Entry::dial("Rules", "Show"),
            Self::Length => match setup.format {
                Format::ShortShow(rounds) => {
                    Entry::dial("Length", format!("{} and bonus", counted(rounds, "round")))
                }
                _ => Entry::dial("Length", "Full show"),
            },
            Self::Timers => {
                Entry::dial("Timers", if setup.timers { "On" } else { "Off" }).ending_group()
            }
            Self::Players => Entry::dial("Players", setup.players.len().to_string()),
            Self::Player(seat) => {
                let player = &setup.players[seat];
                let kind = player
                    .computer
                    .map_or("person".to_owned(), |level| format!("{} bot", level.name()));
                let entry = Entry::dial(
                    format!("  Seat {}", seat + 1),
                    format!("{} ({kind})", player.name),
                );
                Entry { ends_group: seat + 1 == setup.players.len(), ..entry }
            }
            Self::Lists => Entry::plain(
                "Lists",
                setup.lists.iter().map(Source::name).collect::<Vec<_>>().join(", "),
            ),
            Self::Categories if setup.categories.is_empty() => Entry::plain("Categories", "All"),
            Self::Categories => Entry::plain("Categories", setup.categories.join(", ")),
            Self::Order => {
                Entry::dial("Order", if setup.in_order { "As listed" } else { "Shuffled" })
            }
            Self::Sound => Entry::dial(
                "Sound",
                if cx.look().settings().sound == Sound::On { "On" } else { "Off" },
            ),
        }
    }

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
            Self::Players => "One to four players or teams.",
            Self::Player(_) => {
                "Left and right choose a person or the computer. Enter changes the name."
            }
            Self::Lists => "The built-in puzzles, or lists of your own.",
            Self::Categories => "Play every category, or only some.",
            Self::Order => "Either way, no puzzle comes again until its list is used up.",
            Self::Sound => "Ticks, dings, buzzers and fanfares, in every game.",
        }
    }

    pub(super) fn turn(self, steps: isize, setup: &mut Setup, cx: &mut Context) {
        match self {
            Self::Rules if setup.format == Format::Classic => setup.format = Format::FullShow,
            Self::Rules => setup.format = Format::Classic,
            Self::Length => {
                let shows: Vec<Format> = [Format::FullShow]
                    .into_iter()
                    .chain((1..=Format::MAX_ROUNDS).map(Format::ShortShow))
                    .collect();
                setup.format = turned(&shows, setup.format, steps);
            }
            Self::Timers => setup.timers = !setup.timers,
            Self::Players => {
                let count = cycle(setup.players.len() - 1, steps, Game::MAX_PLAYERS) + 1;
                setup.players.truncate(count);
                let newcomers = setup.players.len()..count;
                setup.players.extend(newcomers.map(|seat| Setup::contestant(seat, "", None)));
            }
            Self::Player(seat) => {
                let player = &setup.players[seat];
                let kinds: Vec<Option<Level>> =
                    [None].into_iter().chain(Level::ALL.iter().copied().map(Some)).collect();
                // A name that was never chosen follows the kind of player.
                let is_unnamed = *player == Setup::contestant(seat, "", player.computer);
                let name = if is_unnamed { "" } else { &player.name };
                setup.players[seat] =
                    Setup::contestant(seat, name, turned(&kinds, player.computer, steps));
            }
            Self::Order => setup.in_order = !setup.in_order,
            Self::Sound => {
                let sound = cx.look().settings().sound.step(steps);
                cx.change_setting(|settings| settings.sound = sound);
                cx.sound([(0.0, Cue::Ding)]);
            }
            Self::Start | Self::Lists | Self::Categories => {}
        }
    }
}
