//! The editor's keys.

use tui_input::InputRequest;

use super::{Editor, Mode};
use crate::tui::Features;
use crate::tui::input::Key::{Char, Delete, Insert};
use crate::tui::keys::{KeyGroup, Keymap, Keys, Scroll, Step};
use crate::tui::screens::share;
use crate::tui::screens::spoiler_warning;
use crate::tui::widgets::FormAction;

const EXPORT: Keys = Keys::new("e", &[Char('e')]);

#[derive(Clone, Copy, Debug)]
pub(crate) enum Action {
    Move(Scroll),
    /// Selects the puzzle at this index, or opens it for editing if it is selected already.
    Choose(usize),
    Add,
    Delete,
    Undo,
    Reorder(Step),
    Search,
    FindNext,
    Export,
    SavePage,
    Share,
    Play,
    Edit(InputRequest),
    Focus(Step),
    /// A click on the form of the selected puzzle.
    Form(FormAction),
    Submit,
    /// Returns to the table of puzzles.
    Browse,
    Leave,
}

impl Editor {
    pub(super) fn keys_for_mode(&self, features: Features) -> Keymap<Action> {
        let mut keys = Keymap::new();
        match &self.mode {
            Mode::SpoilerWarning => return spoiler_warning::keys(Action::Browse, Action::Leave),
            Mode::Browsing => return self.browsing_keys(features),
            Mode::Leaving(_) => {
                keys.add(EXPORT, "Export", Action::Export);
                keys.add(Keys::YES, "Leave", Action::Leave);
                keys.add(Keys::NO, "Stay", Action::Browse);
                keys.add(Keys::ESC, "Back", Action::Browse);
                return keys;
            }
            Mode::Typing(_) => {
                keys.add(Keys::ENTER, "Save", Action::Submit);
                keys.add_group(KeyGroup::TAB, "Next field", Action::Focus)
                    .detail("Category, hint, place");
                keys.add_group(KeyGroup::UP_DOWN_ONLY, "Field", Action::Focus).without_button();
            }
            Mode::Searching(_) => _ = keys.add(Keys::ENTER, "Find", Action::Submit),
            Mode::Exporting(_) => _ = keys.add(Keys::ENTER, "Export", Action::Submit),
        }
        keys.add_group(KeyGroup::TEXT_FIELD, "it", Action::Edit);
        keys.add(Keys::ESC, "Back", Action::Browse);
        keys
    }

    fn browsing_keys(&self, features: Features) -> Keymap<Action> {
        let (mut keys, has_puzzles) = (Keymap::new(), self.entry().is_some());
        keys.add(Keys::new("a", &[Char('a'), Insert]), "Add", Action::Add)
            .detail("Add puzzles below this one");
        keys.add(Keys::ENTER, "Edit", Action::Choose(self.selected))
            .enabled_if(has_puzzles)
            .detail("Change its words, category, hint or place");
        keys.add(Keys::new("x", &[Char('x'), Delete]), "Delete", Action::Delete)
            .enabled_if(has_puzzles);
        keys.add(Keys::new("u", &[Char('u')]), "Undo", Action::Undo)
            .enabled_if(self.list.can_undo());
        keys.add(Keys::new("p", &[Char('p')]), "Play", Action::Play)
            .enabled_if(has_puzzles)
            .detail("Set up a game with this list");
        keys.add(share::KEYS, "Share", Action::Share).enabled_if(has_puzzles).detail(share::DETAIL);
        if features.can_save_page {
            keys.add(share::SAVE_PAGE, "Save as a page", Action::SavePage)
                .in_bar_if(false)
                .enabled_if(has_puzzles)
                .detail("Save a web page on which one player practises this list");
        }
        keys.add(Keys::new("/", &[Char('/')]), "Find", Action::Search)
            .enabled_if(has_puzzles)
            .detail("Search");
        keys.add(Keys::new("n", &[Char('n')]), "Next", Action::FindNext)
            .enabled_if(!self.query.is_empty())
            .detail("Find the next");
        keys.add_group(KeyGroup::PLUS_MINUS, "Move", Action::Reorder)
            .enabled_if(has_puzzles)
            .detail("Move the puzzle down or up");
        keys.add(EXPORT, "Export", Action::Export).enabled_if(has_puzzles).detail("Export as CSV");
        keys.add_group(KeyGroup::SCROLL, "Choose", Action::Move)
            .in_bar_if(false)
            .detail("Choose a puzzle; Page Up, Home and the like too");
        keys.add(Keys::ESC, "Done", Action::Leave);
        keys
    }
}
