//! Decides what each column holds: by its name as far as that goes, and then by its cells.

use std::cmp::Reverse;

use super::Table;
use super::column::{Column, is_word_bank};
use super::header::names_categories;
use crate::games::fortune::Place;
use crate::packs::options::Field::{self, Category, Hint, Phrase, Unused};
use crate::packs::options::Fields;
use crate::packs::read::marks::is_in_capitals;
use crate::packs::read::row::Row;
use crate::packs::read::share::{most, nearly_all};
use crate::packs::read::words::{self, Name, names_a_group};

#[derive(Debug)]
pub(super) struct Roles {
    pub(super) fields: Vec<Field>,
    /// What else they could be, if a second reading is likely.
    pub(super) doubt: Option<String>,
}

impl Roles {
    pub(super) fn given(fields: &[Field], width: usize) -> Self {
        let mut fields = fields.to_vec();
        fields.resize(width.max(fields.len()), Unused);
        Self { fields, doubt: None }
    }

    pub(super) fn infer(table: &Table, width: usize) -> Self {
        let (mut roles, header, rows) = (Self::given(&[], width), table.names(), &table.rows);
        let known = header.iter().filter_map(|cell| Name::of(cell)).count();
        let is_one_line = header.is_empty() && rows.len() == 1 && width >= 4;
        if width == 1 || is_one_line || known < 2 && names_categories(header, rows) {
            roles.fields.fill(Phrase);
        } else if known == 0 && is_word_bank(rows) {
            roles.as_word_bank(rows);
        } else {
            roles.as_table(table);
        }
        roles
    }

    pub(super) fn column_of(&self, field: Field) -> Option<usize> {
        self.fields.iter().position(|&other| other == field)
    }

    fn as_word_bank(&mut self, rows: &[Row]) {
        self.fields.fill(Phrase);
        let [first, _, ..] = rows else { return };
        if nearly_all(rows, |row| names_a_group(row.cell(0))) {
            self.fields[0] = Category;
        }
        if first.heading.is_none() && rows.windows(2).all(|pair| pair[0].width() == pair[1].width())
        {
            self.doubt_between(&[Phrase, Hint]);
        }
    }

    fn as_table(&mut self, table: &Table) {
        let (header, rows) = (table.names(), &table.rows);
        let mut names: Vec<_> = header.iter().map(|cell| Name::within(cell)).collect();
        names.resize(self.fields.len(), None);
        for field in [Phrase, Category, Hint] {
            if let Some(column) = words::best(&names, field) {
                self.fields[column] = field;
            }
        }
        let has_places = |&column: &usize| {
            let filled = rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
            most(filled, |cell| cell.parse::<Place>().is_ok())
        };
        let rounds = header.iter().position(|cell| words::names_rounds(cell));
        if let Some(column) = rounds.filter(has_places) {
            self.fields[column] = Field::Place;
        }

        let columns = Column::all(rows);
        let phrase_name = self.column_of(Phrase).and_then(|column| names[column]);
        let is_free = |column: &&Column| {
            let name = names[column.index];
            let is_open = name == phrase_name || name.and_then(Name::field).is_none();
            is_open && self.fields[column.index] == Unused && column.is_text()
        };
        let free: Vec<&Column> = columns.iter().filter(is_free).collect();
        if phrase_name.is_none() {
            let languages = names.iter().filter(|&&name| name == Some(Name::Language)).count();
            return self.by_cells(free, table.is_word_first || languages >= 2);
        }

        let [phrases, hints] = [Phrase, Hint].map(|field| columns.get(self.column_of(field)?));
        let Some(phrases) = phrases else { return };
        let is_vague = phrase_name == Some(Name::Title);
        let other = free.iter().find(|other| 2 * other.cells.len() >= phrases.cells.len());
        match (hints, other.map(|other| (other.index, other.is_category()))) {
            // The `Front` of a card may be its question.
            (Some(hints), _) if is_vague && phrases.is_asked() && !hints.is_asked() => {
                self.fields.swap(phrases.index, hints.index);
            }
            (None, Some((at, _))) if names[at] == Some(Name::Language) => self.fields[at] = Hint,
            (_, Some((at, false))) if is_vague || names[at] == phrase_name => {
                self.offer(at, Phrase);
            }
            (None, Some((at, false))) => self.offer(at, Hint),
            (_, Some((at, true))) if self.column_of(Category).is_none() => self.offer(at, Category),
            _ => {}
        }
    }

    /// Gives roles to the `free` columns, which hold text and have no name.
    fn by_cells(&mut self, mut free: Vec<&Column>, is_word_first: bool) {
        let category = pick_category(&free, is_word_first);
        let category = category.filter(|_| self.column_of(Category).is_none());
        if let Some((category, _)) = category {
            self.fields[category] = Category;
            free.retain(|other| other.index != category);
        }
        // Every row has a phrase, so a column with many gaps is something else.
        let fullest = free.iter().map(|column| column.cells.len()).max().unwrap_or(0);
        let is_full = |column: &Column| 4 * column.cells.len() >= 3 * fullest;
        free.retain(|one| is_full(one) || one.cells.len() > 1 && 4 * one.cells.len() >= fullest);
        free.sort_by_key(|column| (!is_full(column), column.is_category()));

        let is_pair = free.get(1).is_some_and(|second| is_full(second));
        if is_pair && leads_up_to(free[0], free[1]) {
            free.swap(0, 1);
        }
        let is_clear = !is_pair || is_plainly_ordered(free[0], free[1], is_word_first);
        let Some(phrase) = free.first().map(|column| column.index) else {
            let shown = self.column_of(Hint).or(self.column_of(Category)).unwrap_or(0);
            self.fields[shown] = Phrase;
            let reading = in_words(&self.fields);
            self.doubt =
                Some(format!("The column of phrases may be missing. It was read with {reading}."));
            return;
        };
        self.fields[phrase] = Phrase;
        if let (Some(hints), None) = (free.get(1), self.column_of(Hint)) {
            self.fields[hints.index] = Hint;
        }
        match (category, &free[1..]) {
            (Some((unsure, false)), _) if unsure < phrase => self.offer(unsure, Phrase),
            (Some((unsure, false)), _) => self.offer(unsure, Hint),
            (_, [next, ..]) if !is_clear => self.offer(next.index, Phrase),
            (_, [_, third, ..]) if is_full(third) => self.offer(third.index, Hint),
            _ => {}
        }
    }

    /// Offers a second reading, in which a column takes a role from the one that has it.
    fn offer(&mut self, column: usize, field: Field) {
        let mut other = self.fields.clone();
        if let Some(loser) = self.column_of(field) {
            let is_hint_free = self.column_of(Hint).is_none_or(|hint| hint == column);
            other[loser] = if field == Phrase && is_hint_free { Hint } else { Unused };
        }
        other[column] = field;
        self.doubt_between(&other);
    }

    fn doubt_between(&mut self, other: &[Field]) {
        let (this, other) = (in_words(&self.fields), in_words(other));
        self.doubt = Some(format!("It was read with {this}. It could also have {other}."));
    }
}

/// The column that holds categories, and whether that is clear.
fn pick_category(free: &[&Column], is_word_first: bool) -> Option<(usize, bool)> {
    // The most varied column has to be left over for the phrases.
    let varied =
        free.iter().max_by_key(|one| (!one.is_asked(), one.different, Reverse(one.usual)))?;
    let mut others = free.iter().filter(|other| other.index != varied.index);
    let clear = others.clone().filter(|one| one.is_category());
    if let Some(one) = clear.min_by_key(|one| Reverse((one.usual, one.different > 1))) {
        return Some((one.index, true));
    }
    // A category may be written only where it changes.
    let (first, rows) = (free.first()?, varied.cells.len());
    if 4 * first.cells.len() < 3 * rows {
        return Some((first.index, 2 * first.cells.len() <= rows || !is_word_first));
    }
    // In a vocabulary, `food` is a word like any other.
    let signs =
        |one: &Column| one.cells.len() - one.different + if is_word_first { 0 } else { one.usual };
    others
        .find(|one| 5 * signs(one) >= one.cells.len() && one.length() <= 40)
        .map(|one| (one.index, false))
}

/// Whether a column holds questions or clues, to which the next has the answers.
fn leads_up_to(first: &Column, second: &Column) -> bool {
    !second.is_asked()
        && (first.is_asked()
            || second.nearly_all(is_in_capitals) && !first.nearly_all(is_in_capitals)
            || first.defines(second) && first.nearly_all(|cell| cell.ends_with('.')))
}

/// Whether the phrases and their hints could hardly be the other way round.
fn is_plainly_ordered(phrases: &Column, hints: &Column, is_word_first: bool) -> bool {
    // With few rows, a short column may be categories that have had no chance to repeat.
    let is_enough = phrases.cells.len() >= 5 || hints.nearly_all(|cell| cell.ends_with('.'));
    let is_in_order = is_word_first && phrases.index < hints.index;
    hints.is_asked() && !phrases.is_asked()
        || is_in_order && (phrases.length() <= 20 || !phrases.defines(hints))
        || hints.defines(phrases) && is_enough
}

/// A reading, for a person and as `--fields` takes it.
fn in_words(fields: &[Field]) -> String {
    if fields.iter().filter(|&&field| field == Phrase).count() > 1 {
        return "several puzzles on each row".to_owned();
    }
    let roles = fields.iter().zip(1..).filter(|&(&field, _)| field != Unused);
    let end = fields.iter().rposition(|&field| field != Unused).map_or(0, |last| last + 1);
    let clauses: Vec<_> =
        roles.map(|(field, column)| format!("the {} in column {column}", field.name())).collect();
    format!("{} (--fields {})", clauses.join(", "), Fields(fields[..end].to_vec()))
}
