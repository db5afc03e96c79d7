//! Changes the selected row of the set-up form, by its arrows or by typing.

use super::SetupScreen;
use super::rows::Row;
use crate::cycle::{cycle_index, cycle_option};
use crate::games::Choice;
use crate::games::fortune::{Game, Level};
use crate::narration::setup as words;
use crate::options::{Kind, OPTIONS};
use crate::profile::Setup;
use crate::storage;
use crate::text::{clean, sentence};
use crate::tui::context::Context;
use crate::tui::keys::Step;
use crate::tui::screens::{open_file, settings};
use crate::user_input::{make_names_unique, parse_path, rename_if_duplicate};

impl SetupScreen {
    /// Changes the selected row to its previous or next value.
    pub(super) fn cycle_value(&mut self, step: Step, cx: &mut Context) {
        match self.selected_row() {
            Row::Class => return self.cycle_class(step, cx),
            Row::Option(index) => {
                // A value is passed over if it would be played as the current one is.
                let (option, played) = (&OPTIONS[index], self.as_played(&self.setup));
                let from = if let Kind::Value { .. } = option.kind { &played } else { &self.setup };
                let mut others =
                    option.steps(from, step, self.own_files.get(option.name)).into_iter();
                let is_new =
                    |other: &Setup| option.get(&self.as_played(other)) != option.get(&played);
                if let Some(mut next) = others.find(is_new) {
                    next.format =
                        if next.format == played.format { self.setup.format } else { next.format };
                    self.setup = next;
                }
            }
            Row::Players => {
                let count = cycle_index(self.setup.players.len() - 1, step, Game::MAX_PLAYERS) + 1;
                self.setup.set_player_count(count);
            }
            Row::Seat(seat) => {
                let player = &mut self.setup.players[seat];
                let kinds: Vec<Option<Level>> =
                    [None].into_iter().chain(Level::ALL.iter().copied().map(Some)).collect();
                // A default name changes with the kind of player. A name that was typed stays.
                let is_unnamed = *player == Setup::contestant(seat, "", player.computer);
                let name = if is_unnamed { "" } else { &player.name };
                *player =
                    Setup::contestant(seat, name, cycle_option(&kinds, player.computer, step));
            }
            Row::Sound => settings::change_sound(step, cx),
            _ => {}
        }
        self.make_names_unique(cx);
        self.load_files();
    }

    /// Closes the text field, and gives its text to the selected row. If the text is refused, the
    /// field stays open.
    pub(super) fn submit(&mut self, cx: &mut Context) {
        let Some(field) = self.form.field.take() else { return };
        let (row, text) = (self.selected_row(), field.text());
        let is_file = row.option().is_some_and(|option| matches!(option.kind, Kind::File(_)));
        let refusal = match row {
            _ if text.trim().is_empty() && (is_file || row.option().is_none()) => None,
            _ if is_file && storage::kind(&parse_path(text)) == Some(storage::Kind::Other) => {
                return cx.show_error(open_file::NOT_ORDINARY);
            }
            Row::Option(index) if is_file => {
                OPTIONS[index].set(&mut self.setup, text).err().map(|error| error.to_string())
            }
            Row::Option(index) => OPTIONS[index].set(&mut self.setup, text).err().map(sentence),
            Row::Seat(seat) => return self.rename_player(seat, text, cx),
            Row::RenameClass => self.rename_class(text, cx).err().map(sentence),
            _ => self.open_or_add_class(text, cx).err().map(sentence),
        };
        self.load_files();
        if let Some(refusal) = refusal {
            cx.show_error(refusal);
            self.form.field = Some(field);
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
            Row::Seat(seat) => Vec::from_iter(rename_if_duplicate(&mut self.setup.players, seat)),
            _ => make_names_unique(&mut self.setup.players),
        };
        if let Some(message) = words::renamed_players(&renamed) {
            cx.show_message(message);
        }
    }
}
