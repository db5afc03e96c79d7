//! Decides what each column holds. Column names are used first, and then the content of the cells.

use std::cmp::Reverse;

use super::Table;
use super::column::{Column, is_word_grid};
use super::header::is_row_of_categories;
use crate::games::fortune::ShowSlot;
use crate::packs::options::Field::{self, Category, Hint, Phrase, Unused};
use crate::packs::read::keywords::{self, NameKind, is_group_name};
use crate::packs::read::line_syntax::is_in_capitals;
use crate::packs::read::proportion::{at_least_half, nearly_all};
use crate::packs::read::row::Row;
use crate::packs::warning::{ColumnRoles, Warning};

/// The role of each column of a table.
#[derive(Debug)]
pub(super) struct Roles {
    pub(super) fields: Vec<Field>,
    /// A warning, if other roles are also likely.
    pub(super) warning: Option<Warning>,
}

impl Roles {
    /// Uses the roles that the user gave. Any further columns, up to `width`, are unused.
    pub(super) fn given(fields: &[Field], width: usize) -> Self {
        let mut fields = fields.to_vec();
        fields.resize(width.max(fields.len()), Unused);
        Self { fields, warning: None }
    }

    pub(super) fn infer(table: &Table, width: usize) -> Self {
        let (mut roles, header, rows) = (Self::given(&[], width), table.names(), &table.rows);
        let known = header.iter().filter_map(|cell| NameKind::of(cell)).count();
        let is_one_line = header.is_empty() && rows.len() == 1 && width >= 4;
        if width == 1 || is_one_line || known < 2 && is_row_of_categories(header, rows) {
            roles.fields.fill(Phrase);
        } else if known == 0 && is_word_grid(rows) {
            roles.assign_word_grid(rows);
        } else {
            roles.assign_table(table);
        }
        roles
    }

    pub(super) fn column_of(&self, field: Field) -> Option<usize> {
        self.fields.iter().position(|&other| other == field)
    }

    /// Makes every column a phrase, except a first column of category names.
    fn assign_word_grid(&mut self, rows: &[Row]) {
        self.fields.fill(Phrase);
        let [first, _, ..] = rows else { return };
        if nearly_all(rows, |row| is_group_name(row.cell(0))) {
            self.fields[0] = Category;
        }
        if first.heading.is_none() && rows.windows(2).all(|pair| pair[0].width() == pair[1].width())
        {
            self.warn_of_alternative(&[Phrase, Hint]);
        }
    }

    /// Assigns roles from the header, and from the cells if no column is named as the phrase.
    fn assign_table(&mut self, table: &Table) {
        let (header, rows) = (table.names(), &table.rows);
        let mut names: Vec<_> = header.iter().map(|cell| NameKind::of_any_word(cell)).collect();
        names.resize(self.fields.len(), None);
        for field in [Phrase, Category, Hint] {
            if let Some(column) = keywords::best_match(&names, field) {
                self.fields[column] = field;
            }
        }
        let has_places = |&column: &usize| {
            let filled = rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
            at_least_half(filled, |cell| cell.parse::<ShowSlot>().is_ok())
        };
        let rounds = header.iter().position(|cell| keywords::is_round_column(cell));
        // Saved results say where each puzzle was played, which is not a running order.
        let are_results = header.iter().any(|cell| cell == "solved_by");
        if let Some(column) = rounds.filter(has_places).filter(|_| !are_results) {
            self.fields[column] = Field::Place;
        }

        let columns = Column::all(rows);
        let phrase_name = self.column_of(Phrase).and_then(|column| names[column]);
        let is_free = |column: &&Column| {
            let name = names[column.index];
            let is_open = name == phrase_name || name.and_then(NameKind::field).is_none();
            is_open && self.fields[column.index] == Unused && column.is_text()
        };
        let free: Vec<&Column> = columns.iter().filter(is_free).collect();
        if phrase_name.is_none() {
            let languages = names.iter().filter(|&&name| name == Some(NameKind::Language)).count();
            self.assign_from_cells(free, table.is_phrase_first || languages >= 2);
            // Digits and emoji beside the phrases are good hints, unless they only number the rows.
            let phrases = self.column_of(Phrase).unwrap_or(0);
            let is_hint = |column: &&Column| {
                let is_numbering =
                    column.index < phrases && matches!(column.cells[..], ["0" | "1" | "1.", ..]);
                self.fields[column.index] == Unused
                    && names[column.index].is_none()
                    && column.index.abs_diff(phrases) == 1
                    && column.is_numbers()
                    && !is_numbering
            };
            if let (Some(column), None) = (columns.iter().find(is_hint), self.column_of(Hint)) {
                self.fields[column.index] = Hint;
            }
            return;
        }

        let [phrases, hints] = [Phrase, Hint].map(|field| columns.get(self.column_of(field)?));
        let Some(phrases) = phrases else { return };
        let is_ambiguous_name = phrase_name == Some(NameKind::Title);
        let other = free.iter().find(|other| 2 * other.cells.len() >= phrases.cells.len());
        match (hints, other.map(|other| (other.index, other.is_category()))) {
            // The `Front` of a flashcard may be its question.
            (Some(hints), _)
                if is_ambiguous_name && phrases.holds_questions() && !hints.holds_questions() =>
            {
                self.fields.swap(phrases.index, hints.index);
            }
            (None, Some((at, _))) if names[at] == Some(NameKind::Language) => {
                self.fields[at] = Hint;
            }
            (_, Some((at, false))) if is_ambiguous_name || names[at] == phrase_name => {
                self.warn_that_column_could_be(at, Phrase);
            }
            (None, Some((at, false))) => self.warn_that_column_could_be(at, Hint),
            (_, Some((at, true))) if self.column_of(Category).is_none() => {
                self.warn_that_column_could_be(at, Category);
            }
            _ => {}
        }
    }

    /// Assigns roles to the `free` columns, which hold text and have no role yet, from their cells.
    fn assign_from_cells(&mut self, mut free: Vec<&Column>, is_phrase_first: bool) {
        let category = pick_category(&free, is_phrase_first);
        if let Some(category) = category.filter(|_| self.column_of(Category).is_none()) {
            self.fields[category] = Category;
            free.retain(|other| other.index != category);
        }
        // Every row has a phrase, so a column with many gaps is something else.
        let fullest = free.iter().map(|column| column.cells.len()).max().unwrap_or(0);
        let is_full = |column: &Column| 4 * column.cells.len() >= 3 * fullest;
        free.retain(|one| is_full(one) || one.cells.len() > 1 && 4 * one.cells.len() >= fullest);
        free.sort_by_key(|column| (!is_full(column), !is_phrase_first && column.is_category()));

        let is_pair = free.get(1).is_some_and(|second| is_full(second));
        if is_pair && is_question_and_answer(free[0], free[1]) {
            free.swap(0, 1);
        }
        let is_clear = !is_pair || is_order_certain(free[0], free[1], is_phrase_first);
        let Some(phrase) = free.first().map(|column| column.index) else {
            let shown = self.column_of(Hint).or(self.column_of(Category)).unwrap_or(0);
            self.fields[shown] = Phrase;
            self.warning = Some(Warning::NoPhraseColumn(ColumnRoles::of(&self.fields)));
            return;
        };
        self.fields[phrase] = Phrase;
        if let (Some(hints), None) = (free.get(1), self.column_of(Hint)) {
            self.fields[hints.index] = Hint;
        }
        match &free[1..] {
            [next, ..]
                if 3 * next.distinct <= next.cells.len()
                    || !is_phrase_first && next.is_category() =>
            {
                self.warn_that_column_could_be(next.index, Category);
            }
            [next, ..] if !is_clear => self.warn_that_column_could_be(next.index, Phrase),
            [_, third, ..] if is_full(third) => self.warn_that_column_could_be(third.index, Hint),
            _ => {}
        }
    }

    /// Warns that `column` could be `field`, instead of the column that has that role.
    fn warn_that_column_could_be(&mut self, column: usize, field: Field) {
        let mut other = self.fields.clone();
        if let Some(previous) = self.column_of(field) {
            let is_hint_free = self.column_of(Hint).is_none_or(|hint| hint == column);
            other[previous] = if field == Phrase && is_hint_free { Hint } else { Unused };
        }
        other[column] = field;
        self.warn_of_alternative(&other);
    }

    /// Warns that the columns could have the `other` roles instead.
    fn warn_of_alternative(&mut self, other: &[Field]) {
        let (used, other) = (ColumnRoles::of(&self.fields), ColumnRoles::of(other));
        self.warning = Some(Warning::AmbiguousColumns { used, other });
    }
}

/// The index of the category column. A category is shown from the start, so a column that might be
/// the phrases' meanings is never chosen.
fn pick_category(free: &[&Column], is_phrase_first: bool) -> Option<usize> {
    // The most varied column is kept for the phrases.
    let varied = free
        .iter()
        .max_by_key(|one| (!one.holds_questions(), one.distinct, Reverse(one.common_categories)))?;
    let is_certain = |one: &Column| {
        let count = one.cells.len();
        let has_capitals = one.nearly_all(|cell| !cell.starts_with(char::is_lowercase));
        if is_phrase_first && free.len() == 2 {
            // In a vocabulary list, a word may have several meanings and a meaning several words.
            let is_named_like_one = has_capitals
                || 2 * one.common_categories >= count
                || one.index < varied.index && 2 * one.distinct <= count;
            is_named_like_one && 3 * one.distinct <= 2 * count && !one.groups_forms_of(varied)
        } else {
            has_capitals || one.distinct < count && !one.groups_forms_of(varied)
        }
    };
    let others =
        free.iter().filter(|one| one.index != varied.index && one.is_category() && is_certain(one));
    // A first column with many gaps holds categories that are written only where they change.
    let sparse = free.first().filter(|first| 2 * first.cells.len() <= varied.cells.len());
    let likeliest = others.min_by_key(|one| Reverse((one.common_categories, one.distinct > 1)));
    likeliest.or(sparse).map(|one| one.index)
}

/// Whether `first` holds questions or clues, and `second` holds their answers.
fn is_question_and_answer(first: &Column, second: &Column) -> bool {
    !second.holds_questions()
        && (first.holds_questions()
            || second.nearly_all(is_in_capitals) && !first.nearly_all(is_in_capitals)
            || first.could_define(second) && first.nearly_all(|cell| cell.ends_with('.')))
}

/// Whether it is very unlikely that the phrase and hint columns are the other way round.
fn is_order_certain(phrases: &Column, hints: &Column, is_phrase_first: bool) -> bool {
    // With few rows, a column of short cells may be categories that happen not to repeat.
    let is_enough = phrases.cells.len() >= 5 || hints.nearly_all(|cell| cell.ends_with('.'));
    let is_in_order = is_phrase_first && phrases.index < hints.index;
    hints.holds_questions() && !phrases.holds_questions()
        || is_in_order && (phrases.mean_length() <= 20 || !phrases.could_define(hints))
        || hints.could_define(phrases) && is_enough
}
