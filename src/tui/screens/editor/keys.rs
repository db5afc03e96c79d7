//! The editor's keys.

use tui_input::InputRequest;

use super::{Editor, Mode};
use crate::tui::input::Key::{Char, Delete, Insert};
use crate::tui::keys::{Keymap, Keys, Pad, Scroll, Step};
use crate::tui::screens::curtain;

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
    Play,
    Edit(InputRequest),
    Focus(Step),
    Submit,
    /// Returns to the table of puzzles.
    Browse,
    Leave,
}

impl Editor {
    pub(super) fn keys_for_mode(&self) -> Keymap<Action> {
        let mut keys = Keymap::new();
        match &self.mode {
            Mode::SpoilerWarning => return curtain::keys(Action::Browse, Action::Leave),
            Mode::Browsing => return self.browsing_keys(),
            Mode::Typing(_) => {
                keys.add(Keys::ENTER, "Save", Action::Submit);
                keys.add_pad(Pad::TAB, "Category, hint, place", Action::Focus);
                keys.add_pad(Pad::UP_DOWN_ONLY, "Field", Action::Focus).shown_if(false);
            }
            Mode::Searching(_) => _ = keys.add(Keys::ENTER, "Find", Action::Submit),
            Mode::Exporting(_) => _ = keys.add(Keys::ENTER, "Export", Action::Submit),
        }
        keys.add_pad(Pad::TEXT, "Write", Action::Edit).shown_if(false);
        keys.add(Keys::ESC, "Back", Action::Browse);
        keys
    }

    fn browsing_keys(&self) -> Keymap<Action> {
        let (mut keys, has_puzzles) = (Keymap::new(), self.entry().is_some());
        keys.add(Keys::new("a", &[Char('a'), Insert]), "Add", Action::Add)
            .detail("Add puzzles below this one");
        keys.add(Keys::ENTER, "Edit", Action::Choose(self.chosen))
            .when(has_puzzles)
            .detail("Change its words, category, hint or place");
        keys.add(Keys::new("x", &[Char('x'), Delete]), "Delete", Action::Delete).when(has_puzzles);
        keys.add(Keys::new("u", &[Char('u')]), "Undo", Action::Undo).when(self.list.can_undo());
        keys.add(Keys::new("p", &[Char('p')]), "Play", Action::Play)
            .when(has_puzzles)
            .detail("Set up a game with this list");
        keys.add(Keys::new("/", &[Char('/')]), "Find", Action::Search)
            .when(has_puzzles)
            .detail("Search");
        keys.add(Keys::new("n", &[Char('n')]), "Next", Action::FindNext)
            .when(!self.query.is_empty())
            .detail("Find the next");
        keys.add_pad(Pad::PLUS_MINUS, "Move", Action::Reorder)
            .when(has_puzzles)
            .detail("Move the puzzle down or up");
        keys.add(Keys::new("e", &[Char('e')]), "Export", Action::Export)
            .when(has_puzzles)
            .detail("Export as CSV");
        keys.add_pad(Pad::SCROLL, "Choose", Action::Move)
            .shown_if(false)
            .detail("Choose a puzzle; Page Up, Home and the like too");
        keys.add(Keys::ESC, "Done", Action::Leave);
        keys
    }
}
