//! The set-up screen's keys.

use tui_input::InputRequest;

use super::SetupScreen;
use super::rows::Row;
use crate::tui::context::Context;
use crate::tui::input::Key::Char;
use crate::tui::keys::{KeyGroup, Keymap, Keys, Step};

pub(super) const OPEN: Keys = Keys::new("o", &[Char('o')]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Move(Step),
    Change(Step),
    Choose,
    /// Selects the entry at this index, and changes or chooses it.
    Click(usize),
    Edit(InputRequest),
    Submit,
    CloseField,
    /// Opens the selected row's text field, with this first letter.
    StartTyping(char),
    Search,
    OpenList,
    Leave,
}

impl SetupScreen {
    pub(super) fn keys_for_state(&self, cx: &Context) -> Keymap<Action> {
        let mut keys = Keymap::new();
        if self.field.is_some() && self.is_choosing_categories() {
            keys.add_group(KeyGroup::UP_DOWN_ONLY, "Move", Action::Move);
            keys.add(Keys::ENTER, "Tick", Action::Choose).enabled_if(self.entry_count() > 1);
            keys.add_group(KeyGroup::TEXT_FIELD, "a part of a name", Action::Edit);
            keys.add(Keys::ESC, "Show all", Action::CloseField);
            return keys;
        } else if self.field.is_some() {
            let what = match self.selected_row() {
                Row::Wheel | Row::Language => "a path, or drop a file here",
                Row::Prizes => "the prizes",
                _ => "a name",
            };
            keys.add_group(KeyGroup::TEXT_FIELD, what, Action::Edit);
            keys.add(Keys::ENTER, "Done", Action::Submit);
            keys.add(Keys::ESC, "Back", Action::CloseField);
            return keys;
        }
        let choose = match (self.checklist, self.selected_row()) {
            (Some(_), _) => "Tick",
            (None, Row::Player(_) | Row::RenameClass) => "Rename",
            (None, Row::Class) => "Add a class",
            (None, Row::Prizes) => "Edit",
            (
                None,
                Row::Lists | Row::Categories | Row::RunningOrder | Row::Continue | Row::DeleteClass,
            ) => "Choose",
            (None, Row::Wheel | Row::Language) => "A file",
            (None, _) => "Start",
        };
        keys.add(Keys::ENTER_OR_SPACE, choose, Action::Choose);
        let takes_typing = self.checklist.is_none() && self.selected_row().takes_typing();
        if takes_typing {
            // This comes before the keys below, so that no letter of a name acts as a shortcut.
            keys.add_group(KeyGroup::LETTERS, choose, Action::StartTyping).in_footer_if(false);
        }
        keys.add_group(KeyGroup::UP_DOWN, "Move", Action::Move);
        keys.add_group(KeyGroup::LEFT_RIGHT, "Change", Action::Change)
            .enabled_if(self.is_row_adjustable(cx));
        if self.is_choosing_categories() {
            keys.add(Keys::new("/", &[Char('/')]), "Search", Action::Search);
        }
        keys.add(OPEN, "Open the list", Action::OpenList)
            .enabled_if(self.list_to_open().is_some() && !takes_typing)
            .detail("See how a file is read, or edit a list");
        keys.add(Keys::ESC, if self.checklist.is_some() { "Done" } else { "Menu" }, Action::Leave);
        keys
    }
}
