//! The rows of the set-up form: which there are, and what each shows.

use super::SetupScreen;
use crate::arcade::{languages, wheels};
use crate::games::Choice;
use crate::games::fortune::Format;
use crate::narration::setup as words;
use crate::profile::{Hints, Sound};
use crate::text::{capitalized, counted};
use crate::tui::context::Context;
use crate::tui::label::{cells, elide};
use crate::tui::widgets::Entry;

/// The width that a player's row has for the name and the kind of player together.
const SEAT_WIDTH: u16 = 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Row {
    Start,
    Class,
    /// Continues the class's unfinished game.
    Continue,
    Review,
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
    Prizes,
    Hints,
    Articles,
    Language,
    /// The sound setting of the whole arcade. It is repeated here, where a host looks for it.
    Sound,
    RenameClass,
    DeleteClass,
}

impl Row {
    /// Whether typing on the row edits its text, so that no letter acts as a shortcut.
    pub(super) fn takes_typing(self) -> bool {
        matches!(self, Self::Class | Self::Player(_) | Self::Prizes | Self::RenameClass)
    }
}

impl SetupScreen {
    /// The rows that apply to the set-up, in order.
    pub(super) fn rows(&self) -> Vec<Row> {
        let (setup, has_class) = (&self.setup, self.class.is_some());
        let (is_classic, is_race) = (self.format() == Format::Classic, setup.format.is_race());
        let seats: Vec<Row> = (0..setup.players.len()).map(Row::Player).collect();
        let groups: [(bool, &[Row]); _] = [
            (true, &[Row::Start, Row::Class]),
            (has_class && self.unfinished.is_some(), &[Row::Continue]),
            (has_class || self.hard_word_count > 0, &[Row::Review]),
            (true, &[Row::Rules]),
            (!is_classic, &[Row::Length]),
            (!is_classic && !is_race && !setup.is_review, &[Row::Bonus]),
            (!is_classic, &[Row::Minutes, Row::Timers]),
            (true, &[Row::Players]),
            (true, &seats),
            (!setup.is_review, &[Row::Lists, Row::Categories, Row::Order]),
            (!is_classic, &[Row::RunningOrder]),
            (!is_race, &[Row::Wheel, Row::Prizes]),
            (true, &[Row::Hints, Row::Articles, Row::Language, Row::Sound]),
            (has_class, &[Row::RenameClass, Row::DeleteClass]),
        ];
        groups
            .into_iter()
            .filter(|(applies, _)| *applies)
            .flat_map(|(_, rows)| rows)
            .copied()
            .collect()
    }

    /// A row's label and current value.
    pub(super) fn entry(&self, row: Row, cx: &Context) -> Entry {
        let setup = &self.setup;
        let either = |is_first: bool, first, second| if is_first { first } else { second };
        let or_else = |texts: &[String], none: &str| {
            if texts.is_empty() { none.to_owned() } else { texts.join(", ") }
        };
        let entry = match row {
            Row::Start => Entry::plain("Start the game", ""),
            Row::Class => Entry::adjustable("Class", self.class.as_deref().unwrap_or("No class")),
            Row::Continue => Entry::plain("Continue its unfinished game", ""),
            Row::Review => {
                let count = counted(self.hard_word_count, "hard word");
                Entry::adjustable(
                    "Review",
                    format!("{} ({count})", either(setup.is_review, "Yes", "No")),
                )
            }
            Row::Rules => Entry::adjustable("Rules", words::rules_name(self.format())),
            Row::Length => Entry::adjustable("Length", self.length()),
            Row::Bonus => Entry::adjustable("Bonus round", either(setup.no_bonus, "No", "Yes")),
            Row::Minutes => {
                let limit = setup.time_limit().map(|minutes| counted(minutes, "minute"));
                Entry::adjustable("Time limit", or_else(limit.as_slice(), "None"))
            }
            Row::Timers => Entry::adjustable("Timers", either(setup.timers, "On", "Off")),
            Row::Players => Entry::adjustable("Players", setup.players.len().to_string()),
            Row::Player(seat) => {
                let player = &setup.players[seat];
                let kind = player
                    .computer
                    .map_or("person".to_owned(), |level| format!("{} bot", level.name()));
                let name = elide(&player.name, SEAT_WIDTH - cells(kind.len()));
                Entry::adjustable(format!("  Seat {}", seat + 1), format!("{name} ({kind})"))
            }
            Row::Lists => Entry::plain("Lists", or_else(&self.picker.ticked_names(setup), "None")),
            Row::Categories => Entry::plain("Categories", or_else(&setup.categories, "All")),
            Row::Order => Entry::adjustable("Order", capitalized(words::order_name(setup))),
            Row::RunningOrder => Entry::plain("Show the running order...", ""),
            Row::Wheel => Entry::adjustable("Wheel", wheels::short_name(setup.wheel.as_ref())),
            Row::Prizes => Entry::plain("Prizes", or_else(&setup.prizes, "None")),
            Row::Hints => Entry::adjustable(
                "Hints",
                either(setup.hints == Hints::Ask, "When asked", "Always"),
            ),
            Row::Articles => {
                Entry::adjustable("Articles", either(setup.shows_articles, "Shown", "Hidden"))
            }
            Row::Language => {
                let name = languages::short_name(setup.screen_language.as_ref());
                let offered =
                    self.offered_language().map(|list| format!(" (list: {})", list.name()));
                Entry::adjustable("Language", name + &offered.unwrap_or_default())
            }
            Row::Sound => Entry::adjustable(
                "Sound",
                either(cx.appearance().settings().sound == Sound::On, "On", "Off"),
            ),
            Row::RenameClass => Entry::plain("Rename this class...", ""),
            Row::DeleteClass => Entry::plain("Delete this class...", ""),
        };
        let next = self.rows().into_iter().skip_while(|&other| other != row).nth(1);
        let ends_group =
            matches!(next, Some(Row::Class | Row::Players | Row::Lists | Row::RenameClass));
        Entry { ends_group, ..entry }
    }

    /// The format that will be played.
    pub(super) fn format(&self) -> Format {
        if self.setup.is_review {
            self.setup.review_format(self.hard_word_count)
        } else {
            self.setup.format
        }
    }

    fn length(&self) -> String {
        match self.format() {
            _ if self.setup.is_open_ended() => "Until time is up".to_owned(),
            Format::ShortShow(rounds) => counted(rounds, "round"),
            Format::Race(length) => counted(self.puzzle_count().clamp(1, length.into()), "puzzle"),
            _ => "Full show".to_owned(),
        }
    }

    /// The message that is shown while a row is selected.
    pub(super) fn explanation(&self, row: Row) -> &str {
        let setup = &self.setup;
        match row {
            Row::Start => "Press Enter to start, or change anything first.",
            Row::Class if self.class.is_some() && self.unfinished.is_some() => {
                "This class has an unfinished game. The next row continues it."
            }
            Row::Class => "Type a name to add a class. Each keeps its own teams, list and results.",
            Row::Continue => self.unfinished.as_deref().unwrap_or_default(),
            Row::Review => "Play the words that were hard in earlier games, hardest first.",
            Row::Rules => match self.format() {
                Format::Classic => "One puzzle and a ten-wedge wheel. The solver wins.",
                Format::Race(_) => {
                    "Every team plays every puzzle at once, on paper. You mark who is right."
                }
                _ => "The television game: vowels, Bankrupt, toss-ups and a bonus round.",
            },
            Row::Length if setup.is_open_ended() => {
                "Puzzles keep coming until the time limit, up to 20 of them."
            }
            Row::Length if setup.format.is_race() => {
                "A race has up to 20 puzzles, or goes on until the time is up."
            }
            Row::Length => {
                "The full show has five toss-ups, three rounds, a final spin and the bonus."
            }
            Row::Bonus => {
                "Only the leader plays a bonus round. Without it, everyone plays to the end."
            }
            Row::Minutes if setup.is_open_ended() => "Once the time is up, no new round starts.",
            Row::Minutes => "Once the time is up, the next puzzle is the last.",
            Row::Timers => {
                "Without timers, letters turn on a key and the bonus round has no clock."
            }
            Row::Players => "One to eight players or teams.",
            Row::Player(_) => "Type a name. Left and right choose a person or the computer.",
            Row::Lists => "The built-in puzzles, or lists of your own.",
            Row::Categories => "Play every category, or only some.",
            Row::Order if !setup.in_order => "No puzzle comes again until its list is used up.",
            Row::Order if setup.carries_on => {
                "The game starts after the puzzles that have been played."
            }
            Row::Order => "The game starts at the list's first puzzle.",
            Row::RunningOrder => "Which puzzle comes where, with its answer.",
            Row::Wheel => "Deluxe has Mystery and Express. Enter takes a wheel file of your own.",
            Row::Prizes => {
                "Type prizes for the wheel, with commas between them: No homework, Sticker"
            }
            Row::Hints => "A hint shows on a key, or from the start of its puzzle.",
            Row::Articles => {
                "A leading der, la or to can show from the start, and then need not be typed."
            }
            Row::Language => {
                "The language that the audience reads. Enter takes a file of your own."
            }
            Row::Sound => "Ticks, dings, buzzers and fanfares, in every game.",
            Row::RenameClass => "The class keeps its set-up and its results under the new name.",
            Row::DeleteClass => "You are asked before the class and its results are deleted.",
        }
    }
}
