//! One puzzle, while it is being typed.

use std::ops::Range;

use tui_input::InputRequest;

use crate::games::fortune::Place;
use crate::games::puzzle::Puzzle;
use crate::packs::{self, Entry};
use crate::ring::turned;
use crate::text::clean;
use crate::tui::widgets::Field;

pub(super) const LABELS: [&str; 4] = ["Puzzle", "Category", "Hint", "Place in the show"];

const CATEGORY: usize = 1;

#[derive(Debug)]
pub(super) struct Card {
    /// The places in the list that it is to fill: none, if it is new.
    pub(super) places: Range<usize>,
    /// The puzzle, the category and the hint.
    pub(super) fields: [Field; 3],
    pub(super) place: Option<Place>,
    /// Which of [`LABELS`] takes the keys.
    pub(super) focus: usize,
    /// Whether the category is only that of the puzzle before, which typing replaces.
    is_inherited: bool,
}

impl Card {
    pub(super) fn new(places: Range<usize>, entry: &Entry) -> Self {
        let field =
            |text: &Option<String>, limit| Field::new(text.as_deref().unwrap_or_default(), limit);
        let fields = [
            Field::new(&entry.phrase, Puzzle::MAX_TILES),
            field(&entry.category, packs::CATEGORY_CHARS),
            field(&entry.hint, packs::HINT_CHARS),
        ];
        Self { is_inherited: places.is_empty(), places, fields, place: entry.place, focus: 0 }
    }

    pub(super) fn entry(&self) -> Entry {
        let [phrase, category, hint] = self
            .fields
            .each_ref()
            .map(|field| Some(clean(field.text())).filter(|text| !text.is_empty()));
        Entry { phrase: phrase.unwrap_or_default(), category, hint, place: self.place }
    }

    pub(super) fn edit(&mut self, edit: InputRequest) {
        if self.focus == CATEGORY
            && std::mem::take(&mut self.is_inherited)
            && matches!(edit, InputRequest::InsertChar(_))
        {
            self.fields[CATEGORY] = Field::new("", packs::CATEGORY_CHARS);
        }
        let places: Vec<_> = [None].into_iter().chain(Place::all().map(Some)).collect();
        self.place = match (self.fields.get_mut(self.focus), edit) {
            (Some(field), _) => return field.edit(edit),
            (None, InputRequest::GoToPrevChar) => turned(&places, self.place, -1),
            (None, InputRequest::GoToNextChar | InputRequest::InsertChar(' ')) => {
                turned(&places, self.place, 1)
            }
            (None, InputRequest::DeletePrevChar | InputRequest::DeleteNextChar) => None,
            (None, _) => self.place,
        };
    }
}
