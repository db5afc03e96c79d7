//! How Left and Right change each row of the set-up form, and what a row does with typed text.

use super::SetupScreen;
use super::rows::Row;
use crate::arcade::{languages, wheels};
use crate::cycle::{cycle_index, cycle_option};
use crate::games::Choice;
use crate::games::fortune::{Format, Game, Level};
use crate::narration::setup as words;
use crate::profile::{Setup, TomlChoice};
use crate::storage::{self, Kind};
use crate::text::{capitalized, clean};
use crate::tui::context::Context;
use crate::tui::cue::Cue;
use crate::tui::keys::Step;
use crate::tui::screens::open_file;
use crate::user_input::{make_names_unique, parse_path, parse_prizes, rename_if_duplicate};

/// The time limits to choose from, in minutes. 0 means no limit.
const TIME_LIMITS: [u16; 12] = [0, 5, 10, 15, 20, 25, 30, 35, 40, 45, 60, 90];

impl SetupScreen {
    /// Changes the selected row to its previous or next value.
    pub(super) fn cycle_value(&mut self, step: Step, cx: &mut Context) {
        let (row, list_language) = (self.selected_row(), self.picker.screen_language());
        let shown = self.format();
        let (setup, [own_wheel, own_language]) = (&mut self.setup, self.own_files.clone());
        match row {
            Row::Class => return self.cycle_class(step, cx),
            Row::Review => setup.is_review = !setup.is_review,
            Row::Rules => {
                let formats = [Format::Classic, Format::FullShow, Format::RACE];
                let is_same = |&kind: &Format| words::rules_name(kind) == words::rules_name(shown);
                let current = formats.into_iter().find(is_same).unwrap_or_default();
                setup.format = cycle_option(&formats, current, step);
            }
            Row::Length => self.cycle_length(step),
            Row::Bonus => setup.no_bonus = !setup.no_bonus,
            Row::Minutes => {
                let limits = &TIME_LIMITS[setup.is_open_ended().into()..];
                let minutes = cycle_option(limits, setup.time_limit().unwrap_or(0), step);
                setup.minutes = (minutes > 0).then_some(minutes);
            }
            Row::Timers => setup.timers = !setup.timers,
            Row::Players => {
                let count = cycle_index(setup.players.len() - 1, step, Game::MAX_PLAYERS) + 1;
                setup.players.truncate(count);
                let new_seats = setup.players.len()..count;
                setup.players.extend(new_seats.map(|seat| Setup::contestant(seat, "", None)));
            }
            Row::Player(seat) => {
                let player = &setup.players[seat];
                let kinds: Vec<Option<Level>> =
                    [None].into_iter().chain(Level::ALL.iter().copied().map(Some)).collect();
                // A default name changes with the kind of player. A name that was typed stays.
                let is_unnamed = *player == Setup::contestant(seat, "", player.computer);
                let name = if is_unnamed { "" } else { &player.name };
                setup.players[seat] =
                    Setup::contestant(seat, name, cycle_option(&kinds, player.computer, step));
            }
            Row::Order => {
                let orders = [(false, false), (true, false), (true, true)];
                (setup.in_order, setup.carries_on) =
                    cycle_option(&orders, (setup.in_order, setup.carries_on), step);
            }
            Row::Wheel => cycle_choice(
                [wheels::deluxe()].into_iter().chain(own_wheel),
                &mut setup.wheel,
                step,
            ),
            Row::Hints => setup.hints = setup.hints.step(step),
            Row::Articles => setup.shows_articles = !setup.shows_articles,
            Row::Language => {
                let first = list_language.and_then(languages::for_list).into_iter();
                let known = first.chain(languages::built_in()).chain(own_language);
                cycle_choice(known, &mut setup.screen_language, step);
            }
            Row::Sound => {
                let sound = cx.appearance().settings().sound.step(step);
                cx.change_setting(|settings| settings.sound = sound);
                cx.play_sounds([(0.0, Cue::Ding)]);
            }
            _ => {}
        }
        self.make_names_unique(cx);
        self.load_files();
    }

    fn cycle_length(&mut self, step: Step) {
        let longest =
            if self.setup.format.is_race() { self.puzzle_count().max(1) } else { usize::MAX };
        let longest = longest.min(Format::MAX_ROUNDS.into());
        let setup = &mut self.setup;
        let full_show = (!setup.format.is_race()).then_some(Format::FullShow);
        let lengths =
            full_show.into_iter().chain((1..=longest).map(|count| setup.format.with_length(count)));
        // `None` stands for "Until time is up".
        let lengths: Vec<_> = lengths.map(Some).chain([None]).collect();
        let current = (!setup.is_open_ended()).then(|| setup.format_for(longest));
        let length = cycle_option(&lengths, current, step);
        (setup.format, setup.until_time_is_up) = (length.unwrap_or(setup.format), length.is_none());
    }

    /// Closes the text field, and gives its text to the selected row. If the text is refused, the
    /// field stays open.
    pub(super) fn submit(&mut self, cx: &mut Context) {
        let Some(field) = self.field.take() else { return };
        let (row, text) = (self.selected_row(), field.text());
        let refusal = match row {
            Row::Prizes => parse_prizes(text)
                .map(|prizes| self.setup.prizes = prizes)
                .map_err(|error| format!("{}.", capitalized(&error.to_string())))
                .err(),
            _ if text.trim().is_empty() => None,
            Row::Class => self.open_or_add_class(text, cx).err().map(|error| error.to_string()),
            Row::RenameClass => self.rename_class(text, cx).err().map(|error| error.to_string()),
            Row::Player(seat) => return self.rename_player(seat, text, cx),
            _ if storage::kind(&parse_path(text)) == Some(Kind::Other) => {
                return cx.show_error(open_file::NOT_ORDINARY);
            }
            Row::Language => languages::resolve(&parse_path(text))
                .map(|language| self.setup.screen_language = language)
                .map_err(|error| error.to_string())
                .err(),
            _ => wheels::resolve(&parse_path(text))
                .map(|wheel| self.setup.wheel = wheel)
                .map_err(|error| error.to_string())
                .err(),
        };
        self.load_files();
        if let Some(refusal) = refusal {
            cx.show_error(refusal);
            self.field = Some(field);
        }
    }

    fn rename_player(&mut self, seat: usize, name: &str, cx: &mut Context) {
        let player = &mut self.setup.players[seat];
        *player = Setup::contestant(seat, name, player.computer);
        if clean(name).chars().count() > Setup::MAX_NAME_CHARS {
            cx.show_message(words::name_shortened(seat, &player.name));
        }
        self.make_names_unique(cx);
    }

    /// Makes the players' names unique. If the selected player has just taken another's name, it is
    /// the selected player who is renamed.
    pub(super) fn make_names_unique(&mut self, cx: &mut Context) {
        let renamed = match self.selected_row() {
            Row::Player(seat) => Vec::from_iter(rename_if_duplicate(&mut self.setup.players, seat)),
            _ => make_names_unique(&mut self.setup.players),
        };
        if let Some(message) = words::renamed_players(&renamed) {
            cx.show_message(message);
        }
    }
}

/// Moves `current` on by `step` among `None` and `choices`. A choice counts only once.
fn cycle_choice(
    choices: impl Iterator<Item = TomlChoice>,
    current: &mut Option<TomlChoice>,
    step: Step,
) {
    let mut options = vec![None];
    for choice in choices.map(Some) {
        if !options.contains(&choice) {
            options.push(choice);
        }
    }
    let index = options.iter().position(|option| option == current).unwrap_or(0);
    *current = options.swap_remove(cycle_index(index, step, options.len()));
}
