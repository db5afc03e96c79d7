//! The form in which one puzzle is typed.

use std::ops::Range;

use tui_input::InputRequest;

use crate::cycle::cycle_option;
use crate::games::fortune::ShowSlot;
use crate::games::puzzle::Puzzle;
use crate::packs::{self, Entry};
use crate::text::clean;
use crate::tui::widgets::Field;

pub(super) const LABELS: [&str; 4] = ["Puzzle", "Category", "Hint", "Place"];

/// The index of the category in [`LABELS`] and in the form's fields.
const CATEGORY: usize = 1;

#[derive(Debug)]
pub(super) struct PuzzleForm {
    /// The indices of the entries that this puzzle will replace. For a new puzzle, it is an empty
    /// range at the insertion point.
    pub(super) range: Range<usize>,
    /// The puzzle, the category and the hint.
    pub(super) fields: [Field; 3],
    pub(super) place: Option<ShowSlot>,
    /// The index in [`LABELS`] of the field that has the keyboard focus.
    pub(super) focus: usize,
    /// Whether the category was copied from the previous puzzle. If so, typing replaces it.
    is_category_inherited: bool,
}

impl PuzzleForm {
    pub(super) fn new(range: Range<usize>, entry: &Entry) -> Self {
        let field =
            |text: &Option<String>, limit| Field::new(text.as_deref().unwrap_or_default(), limit);
        let fields = [
            Field::new(&entry.phrase, Puzzle::MAX_TILES),
            field(&entry.category, packs::CATEGORY_CHARS),
            field(&entry.hint, packs::HINT_CHARS),
        ];
        Self {
            is_category_inherited: range.is_empty(),
            range,
            fields,
            place: entry.place,
            focus: 0,
        }
    }

    pub(super) fn entry(&self) -> Entry {
        let [phrase, category, hint] = self
            .fields
            .each_ref()
            .map(|field| Some(clean(field.text())).filter(|text| !text.is_empty()));
        Entry { phrase: phrase.unwrap_or_default(), category, hint, place: self.place }
    }

    /// Applies a key to the focused field. On the place field, left and right choose a place and
    /// Delete clears it.
    pub(super) fn edit(&mut self, edit: InputRequest) {
        if self.focus == CATEGORY
            && std::mem::take(&mut self.is_category_inherited)
            && matches!(edit, InputRequest::InsertChar(_))
        {
            self.fields[CATEGORY] = Field::new("", packs::CATEGORY_CHARS);
        }
        let choices: Vec<_> = [None].into_iter().chain(ShowSlot::all().map(Some)).collect();
        self.place = match (self.fields.get_mut(self.focus), edit) {
            (Some(field), _) => return field.edit(edit),
            (None, InputRequest::GoToPrevChar) => cycle_option(&choices, self.place, -1),
            (None, InputRequest::GoToNextChar | InputRequest::InsertChar(' ')) => {
                cycle_option(&choices, self.place, 1)
            }
            (None, InputRequest::DeletePrevChar | InputRequest::DeleteNextChar) => None,
            (None, _) => self.place,
        };
    }
}
