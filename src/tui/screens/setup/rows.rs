//! The rows of the set-up form: which there are, and what each shows.

use super::SetupScreen;
use crate::games::Choice;
use crate::options::{Kind, OPTIONS, SetupOption};
use crate::profile::Setup;
use crate::text::{capitalized, counted};
use crate::tui::context::Context;
use crate::tui::widgets::Entry;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Row {
    Start,
    Class,
    /// Continues the class's unfinished game.
    Continue,
    /// The option at this index of [`OPTIONS`].
    Option(usize),
    /// The number of players. With their seats, it stands for the option `players`.
    Players,
    Seat(usize),
    RunningOrder,
    /// The sound setting of the whole arcade. It is repeated here, where a host looks for it.
    Sound,
    RenameClass,
    DeleteClass,
}

impl Row {
    pub(super) fn option(self) -> Option<&'static SetupOption> {
        if let Self::Option(index) = self { OPTIONS.get(index) } else { None }
    }

    /// Whether typing on the row edits its text, so that no letter acts as a shortcut.
    pub(super) fn takes_typing(self) -> bool {
        let is_text = |option: &SetupOption| matches!(option.kind, Kind::Value { choices: [], .. });
        matches!(self, Self::Class | Self::Seat(_) | Self::RenameClass)
            || self.option().is_some_and(is_text)
    }
}

impl SetupScreen {
    /// The rows that apply to the set-up, in order.
    pub(super) fn rows(&self) -> Vec<Row> {
        let (setup, has_class) = (self.as_played(&self.setup), self.class.is_some());
        let mut rows = vec![Row::Start, Row::Class];
        rows.extend((has_class && self.unfinished.is_some()).then_some(Row::Continue));
        for (index, option) in
            OPTIONS.iter().enumerate().filter(|(_, option)| (option.applies)(&setup))
        {
            match option.name {
                "review" if !has_class && self.hard_word_count == 0 => {}
                "players" => rows.extend(
                    [Row::Players].into_iter().chain((0..setup.players.len()).map(Row::Seat)),
                ),
                _ => rows.push(Row::Option(index)),
            }
        }
        rows.extend([Row::RunningOrder, Row::Sound]);
        rows.extend([Row::RenameClass, Row::DeleteClass].into_iter().filter(|_| has_class));
        rows
    }

    /// `setup` with the length that its lists or its hard words allow.
    pub(super) fn as_played(&self, setup: &Setup) -> Setup {
        let format = match self.puzzle_count() {
            count if setup.is_review => setup.review_format(count),
            count => setup.format_for(count),
        };
        Setup { format, ..setup.clone() }
    }

    /// A row's label and current value.
    pub(super) fn entry(&self, row: Row, cx: &Context) -> Entry {
        match row {
            Row::Start => Entry::plain("Start the game", ""),
            Row::Class => {
                Entry::adjustable("Class", self.class.as_deref().unwrap_or("No class")).editable()
            }
            Row::Continue => Entry::plain("Continue its unfinished game", ""),
            Row::Option(index) => self.option_entry(&OPTIONS[index]),
            Row::Players => Entry::adjustable("Players", self.setup.players.len().to_string()),
            Row::Seat(seat) => {
                let player = &self.setup.players[seat];
                let kind = player
                    .computer
                    .map(|level| format!(" ({} bot)", level.name()))
                    .unwrap_or_default();
                Entry::adjustable(format!("  Seat {}", seat + 1), player.name.clone() + &kind)
                    .editable()
            }
            Row::RunningOrder => Entry::plain("Show the running order...", ""),
            Row::Sound => {
                Entry::adjustable("Sound", capitalized(cx.appearance().settings().sound.name()))
            }
            Row::RenameClass => Entry::plain("Rename this class...", ""),
            Row::DeleteClass => Entry::plain("Delete this class...", ""),
        }
    }

    fn option_entry(&self, option: &SetupOption) -> Entry {
        let mut setup = self.as_played(&self.setup);
        let (label, value) = (option.label, capitalized(&option.get(&setup)));
        match option.kind {
            Kind::Switch { field, words } => {
                let count = (option.name == "review")
                    .then(|| format!(" ({})", counted(self.hard_word_count, "hard word")));
                Entry::adjustable(
                    label,
                    words[usize::from(*field(&mut setup))].to_owned() + &count.unwrap_or_default(),
                )
            }
            Kind::Lists if setup.lists.is_empty() => Entry::plain(label, "None"),
            Kind::Lists => Entry::plain(label, self.picker.ticked_names(&setup).join(", ")),
            Kind::Categories | Kind::Value { choices: [], .. } => Entry::plain(label, value),
            Kind::Value { .. } => Entry::adjustable(label, value),
            Kind::File(_) => Entry::adjustable(label, option.get(&setup)),
        }
    }

    /// The message that is shown while a row is selected.
    pub(super) fn explanation(&self, row: Row) -> String {
        match row {
            Row::Option(index) => return format!("{}.", OPTIONS[index].help),
            Row::Start => "Start now, or change anything first.",
            Row::Class if self.class.is_some() && self.unfinished.is_some() => {
                "This class has an unfinished game. The next row continues it."
            }
            Row::Class => "Type a name to add a class. Each keeps its own teams, list and results.",
            Row::Continue => self.unfinished.as_deref().unwrap_or_default(),
            Row::Players => "One to eight players or teams.",
            Row::Seat(_) => "Type a name. The arrows choose a person or the computer.",
            Row::RunningOrder => "Which puzzle comes where, with its answer.",
            Row::Sound => "Ticks, dings, buzzers and fanfares, in every game.",
            Row::RenameClass => "The class keeps its set-up and its results under the new name.",
            Row::DeleteClass => "You are asked before the class and its results are deleted.",
        }
        .to_owned()
    }
}
