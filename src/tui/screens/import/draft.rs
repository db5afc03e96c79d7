//! A list on the import screen: how it is being read, and which part of the result is on show.

use super::settings::{RoleCycle, Setting};
use crate::cycle::cycle_option;
use crate::packs::{
    Field, LeftOut, ListInput, ListOptions, Preview, SkipReason, Skipped, TableReading,
};
use crate::tui::keys::{Scroll, Step};
use crate::tui::widgets::FormState;

pub(super) struct Draft {
    pub(super) input: ListInput,
    pub(super) options: ListOptions,
    pub(super) preview: Preview,
    /// The name of the sheet on show, if it is a workbook.
    pub(super) sheet: Option<String>,
    /// The indices of that sheet's puzzles.
    pub(super) puzzles: Vec<usize>,
    /// What was left out of that sheet.
    pub(super) left_out: Vec<LeftOut>,
    /// Whether the rows are those that were left out, and not the puzzles.
    pub(super) shows_left_out: bool,
    pub(super) rows: FormState,
    pub(super) selected: Setting,
    pub(super) role_cycle: RoleCycle,
}

impl Draft {
    pub(super) fn new(input: ListInput, options: ListOptions) -> Self {
        let preview = Preview::of(&input, &options);
        let reading = &preview.reading;
        let first_sheet = reading.tables.first().and_then(|table| table.sheet.clone());
        let mut draft = Self {
            sheet: first_sheet.or(reading.sheets.first().cloned()),
            input,
            options,
            preview,
            puzzles: Vec::new(),
            left_out: Vec::new(),
            shows_left_out: false,
            rows: FormState::default(),
            selected: Setting::Header,
            role_cycle: None,
        };
        // Selecting the column of puzzles scrolls a wide table to it.
        let puzzles = draft.fields().iter().position(|&field| field == Field::Phrase);
        draft.selected = puzzles.map_or(Setting::Header, Setting::Column);
        draft.collect_rows();
        draft
    }

    /// How the sheet on show was read. It is `None` if that sheet was not.
    pub(super) fn table(&self) -> Option<&TableReading> {
        self.preview.reading.tables.iter().find(|table| table.sheet == self.sheet)
    }

    /// The role of each column.
    pub(super) fn fields(&self) -> &[Field] {
        self.table().map_or(&[], |table| &table.fields)
    }

    /// The options that hold the columns and the header of the sheet on show.
    pub(super) fn layout_mut(&mut self) -> &mut ListOptions {
        match self.sheet.clone().filter(|_| self.preview.reading.sheets.len() > 1) {
            Some(sheet) => self.options.sheets.entry(sheet).or_default(),
            None => &mut self.options,
        }
    }

    pub(super) fn select(&mut self, setting: Setting) {
        if setting != self.selected {
            (self.selected, self.role_cycle) = (setting, None);
        }
    }

    pub(super) fn select_next(&mut self, step: Step) {
        self.select(cycle_option(&Setting::all(self), self.selected, step));
    }

    pub(super) fn row_count(&self) -> usize {
        if self.shows_left_out { self.left_out.len() } else { self.puzzles.len() }
    }

    pub(super) fn move_row(&mut self, scroll: Scroll) {
        self.select(Setting::Rows);
        self.rows.selected = scroll.apply(self.rows.selected, 1, self.row_count());
    }

    /// The phrase of the selected row, if that is a puzzle or one that the host has taken out.
    pub(super) fn selected_phrase(&self) -> Option<&String> {
        if !self.shows_left_out {
            let index = *self.puzzles.get(self.rows.selected)?;
            return Some(&self.preview.pack.as_ref().ok()?.entries()[index].phrase);
        }
        match self.left_out.get(self.rows.selected)? {
            LeftOut::Skipped(Skipped { reason: SkipReason::TakenOut, entry, .. }) => {
                entry.as_ref().map(|entry| &entry.phrase)
            }
            _ => None,
        }
    }

    /// Takes the selected puzzle out, or puts it back.
    pub(super) fn toggle_row(&mut self) {
        match self.selected_phrase().cloned() {
            Some(phrase) if self.shows_left_out => {
                self.options.taken_out.retain(|out| *out != phrase);
            }
            phrase => self.options.taken_out.extend(phrase),
        }
        self.read();
    }

    /// Reads the list after a setting has changed. The rows that were taken out stay out, although
    /// their phrases may now be others.
    pub(super) fn read_again(&mut self) {
        let skipped = self.preview.pack.iter().flat_map(|pack| &pack.report().skipped);
        let out: Vec<_> = skipped.filter(|row| row.reason == SkipReason::TakenOut).collect();
        let whole = ListOptions { taken_out: Vec::new(), ..self.options.clone() };
        if !out.is_empty()
            && let Ok(pack) = Preview::of(&self.input, &whole).pack
        {
            let rows = pack.report().puzzle_spans.iter().zip(pack.entries());
            let rows = rows.filter(|(span, _)| out.iter().any(|row| row.span == **span));
            self.options.taken_out = rows.map(|(_, entry)| entry.phrase.clone()).collect();
        }
        self.read();
    }

    fn read(&mut self) {
        self.preview = Preview::of(&self.input, &self.options);
        self.collect_rows();
    }

    /// Finds the rows of the sheet on show, and keeps the selection on something that exists.
    pub(super) fn collect_rows(&mut self) {
        (self.puzzles, self.left_out) = match (self.table(), &self.preview.pack) {
            (Some(table), Ok(pack)) => {
                let spans = pack.report().puzzle_spans.iter().enumerate();
                let on_sheet = spans.filter(|(_, span)| span.sheet == table.sheet_number);
                (on_sheet.map(|(index, _)| index).collect(), self.preview.left_out(table))
            }
            _ => Default::default(),
        };
        self.shows_left_out &= !self.left_out.is_empty();
        self.rows.selected = self.rows.selected.min(self.row_count().saturating_sub(1));
        let settings = Setting::all(self);
        self.select(if settings.contains(&self.selected) { self.selected } else { settings[0] });
    }
}
