//! Decides what each column holds: by its name as far as that goes, and then by its cells.

use std::cmp::Reverse;

use super::header::names_categories;
use super::profile::{Profile, is_word_bank};
use crate::games::fortune::Place;
use crate::packs::options::Field::{self, Category, Hint, Phrase, Unused};
use crate::packs::options::Fields;
use crate::packs::read::row::Row;
use crate::packs::read::share::{at_least, holds_for};
use crate::packs::read::words::{self, Name, is_numbered_part, is_usual_category};

#[derive(Debug)]
pub(super) struct Roles {
    pub(super) fields: Vec<Field>,
    /// The columns that differ in a second reading, if one is likely.
    rival: Vec<(usize, Field)>,
    /// Whether the phrases come from a column that looks like something else.
    is_forced: bool,
}

impl Roles {
    pub(super) fn given(fields: &[Field], width: usize) -> Self {
        let mut fields = fields.to_vec();
        fields.resize(width.max(fields.len()), Unused);
        Self { fields, rival: Vec::new(), is_forced: false }
    }

    /// The roles of `width` columns. With `is_word_first`, the layout puts a word before its meaning.
    pub(super) fn infer(
        header: Option<&Row>,
        rows: &[Row],
        width: usize,
        is_word_first: bool,
    ) -> Self {
        let (mut roles, mut all) = (Self::given(&[Unused], width), Profile::all(rows));
        all.truncate(width);
        let cells = || header.iter().flat_map(|row| &row.cells);
        let mut names: Vec<_> = cells().map(|cell| Name::within(cell)).collect();
        names.resize(roles.fields.len(), None);
        let known = cells().filter_map(|cell| Name::of(cell)).count();
        if width <= 1 || known < 2 && header.is_some_and(|row| names_categories(row, &all)) {
            roles.fields.fill(Phrase);
            return roles;
        } else if known == 0
            && (is_word_bank(rows) || header.is_none() && rows.len() == 1 && width >= 4)
        {
            roles.as_word_bank(rows);
            return roles;
        }

        for field in [Phrase, Category, Hint] {
            if let Some(column) = words::best(&names, field) {
                roles.fields[column] = field;
            }
        }
        let has_places = |&column: &usize| {
            let filled = rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
            holds_for(50, filled, |cell| cell.parse::<Place>().is_ok())
        };
        if let Some(column) = cells().position(|cell| words::names_rounds(cell)).filter(has_places)
        {
            roles.fields[column] = Field::Place;
        }
        let phrase = roles.column_of(Phrase);
        let is_free = |column: &&Profile| {
            let name = names[column.column];
            let is_twin = phrase.is_some_and(|phrase| names[phrase] == name);
            column.is_text()
                && roles.fields[column.column] == Unused
                && (is_twin || name.and_then(Name::field).is_none())
        };
        let free: Vec<&Profile> = all.iter().filter(is_free).collect();
        if let Some(phrase) = phrase {
            roles.beside_phrases(phrase, &names, &free, &all);
        } else {
            let languages = names.iter().filter(|&&name| name == Some(Name::Language)).count();
            roles.by_cells(free, rows, is_word_first || languages >= 2);
        }
        roles
    }

    pub(super) fn column_of(&self, field: Field) -> Option<usize> {
        self.fields.iter().position(|&other| other == field)
    }

    /// What to say of the second reading, if there is one.
    pub(super) fn warning(&self) -> Option<String> {
        if self.is_forced {
            let reading = in_words(&self.fields);
            return Some(format!(
                "The column of phrases may be missing. It was read with {reading}."
            ));
        }
        self.rival.first()?;
        let is_moved = |field: &Field| self.rival.iter().any(|(_, moved)| moved == field);
        let mut other: Vec<_> =
            self.fields.iter().map(|field| if is_moved(field) { Unused } else { *field }).collect();
        for &(column, field) in &self.rival {
            other[column] = field;
        }
        Some(format!(
            "It was read with {}. It could also have {}.",
            in_words(&self.fields),
            in_words(&other)
        ))
    }

    fn as_word_bank(&mut self, rows: &[Row]) {
        self.fields.fill(Phrase);
        let is_named = |row: &Row| is_usual_category(row.cell(0)) || is_numbered_part(row.cell(0));
        let is_regular =
            rows.windows(2).all(|pair| pair[0].filled().count() == pair[1].filled().count());
        if rows.len() > 1 && holds_for(80, rows, is_named) {
            self.fields[0] = Category;
        }
        if rows.len() > 1 && is_regular && rows[0].heading.is_none() {
            self.rival = vec![(0, Phrase), (1, Hint)];
        }
    }

    /// Looks at the `free` columns of a table whose header names its phrases.
    fn beside_phrases(
        &mut self,
        phrase: usize,
        names: &[Option<Name>],
        free: &[&Profile],
        all: &[Profile],
    ) {
        let (hint, is_vague) = (self.column_of(Hint), names[phrase] == Some(Name::Title));
        let is_asked = |column: usize| all.get(column).is_some_and(Profile::is_asked);
        // The `Front` of a card may be its question.
        if let Some(hint) = hint.filter(|&hint| is_vague && is_asked(phrase) && !is_asked(hint)) {
            return self.fields.swap(phrase, hint);
        }
        let phrases = all.get(phrase).map_or(0, |column| column.filled);
        let Some(other) = free.iter().find(|other| at_least(50, other.filled, phrases)) else {
            return;
        };
        let (column, name) = (other.column, names[other.column]);
        let could_be = if other.is_category() { Category } else { Hint };
        if hint.is_none() && (name == names[phrase] || name == Some(Name::Language)) {
            self.fields[column] = Hint;
        }
        if name == names[phrase] || is_vague && could_be == Hint {
            self.rival = vec![(column, Phrase), (phrase, self.fields[column])];
        } else if self.fields[column] == Unused && self.column_of(could_be).is_none() {
            self.rival = vec![(column, could_be)];
        }
    }

    /// Gives roles to the `free` columns, which hold text and have no name.
    fn by_cells(&mut self, mut free: Vec<&Profile>, rows: &[Row], is_word_first: bool) {
        let category = self
            .column_of(Category)
            .is_none()
            .then(|| pick_category(&free, rows, is_word_first))
            .flatten();
        if let Some((category, _)) = category {
            self.fields[category] = Category;
            free.retain(|other| other.column != category);
        }
        // Every row has a phrase, so a column with many gaps is something else.
        let fullest = free.iter().map(|column| column.filled).max().unwrap_or(0);
        let is_full = |column: &Profile| at_least(75, column.filled, fullest);
        free.retain(|column| {
            is_full(column) || column.filled > 1 && at_least(25, column.filled, fullest)
        });
        free.sort_by_key(|column| (!is_full(column), column.is_category()));

        let (phrase, hint, is_clear) = match free[..] {
            [] => {
                let shown = self.column_of(Hint).or(self.column_of(Category)).unwrap_or(0);
                (self.fields[shown], self.is_forced) = (Phrase, true);
                return;
            }
            [first, second, ..] if is_full(second) => order(first, second, is_word_first),
            [only, ..] => (only.column, free.get(1).map(|sparse| sparse.column), true),
        };
        self.fields[phrase] = Phrase;
        if let (Some(hint), None) = (hint, self.column_of(Hint)) {
            self.fields[hint] = Hint;
        }
        let third = free.get(2).filter(|third| is_full(third));
        self.rival = match (category, hint, third) {
            (Some((category, false)), ..) if category < phrase => {
                vec![(category, Phrase), (phrase, Hint)]
            }
            (Some((category, false)), ..) => vec![(category, Hint)],
            (_, Some(hint), _) if !is_clear => vec![(hint, Phrase), (phrase, self.fields[hint])],
            (.., Some(third)) => vec![(third.column, Hint)],
            _ => Vec::new(),
        };
    }
}

/// The column that holds categories, and whether that is clear.
fn pick_category(free: &[&Profile], rows: &[Row], is_word_first: bool) -> Option<(usize, bool)> {
    // The most varied column has to be left over for the phrases.
    let varied =
        free.iter().max_by_key(|one| (!one.is_asked(), one.different, Reverse(one.usual)))?;
    let others = || free.iter().filter(|other| other.column != varied.column);
    let likeliest = others()
        .filter(|one| one.is_category())
        .min_by_key(|one| Reverse((one.usual, one.different > 1)));
    if let Some(one) = likeliest {
        // A word that has two meanings repeats too, but seldom.
        let is_rare =
            one.filled >= 4 && 3 * one.different > 2 * one.filled && 2 * one.usual < one.filled;
        return Some((one.column, !is_rare));
    }
    let first = free.first()?;
    // A category may be written only where it changes.
    if !rows.first()?.cell(first.column).is_empty() && !at_least(75, first.filled, varied.filled) {
        return Some((first.column, 2 * first.filled <= varied.filled || !is_word_first));
    }
    others().find(|one| !is_word_first && one.may_be_category()).map(|one| (one.column, false))
}

/// Which of two columns is to be guessed, which is its hint, and whether that is clear.
fn order(first: &Profile, second: &Profile, is_word_first: bool) -> (usize, Option<usize>, bool) {
    let in_order = |is_clear| (first.column, Some(second.column), is_clear);
    let swapped = |is_clear| (second.column, Some(first.column), is_clear);
    let is_board_text = |column: &Profile| column.mostly(column.capitals);
    match (first.is_asked(), second.is_asked()) {
        (true, false) => swapped(true),
        (false, true) => in_order(true),
        _ if is_board_text(second) && !is_board_text(first) => swapped(false),
        _ if first.defines(second) && first.mostly(first.sentences) => swapped(false),
        _ if is_word_first => in_order(first.length() <= 20 || !first.defines(second)),
        // With few rows, a short column may be categories that have had no chance to repeat.
        _ => in_order(
            second.defines(first) && (first.filled >= 5 || second.mostly(second.sentences)),
        ),
    }
}

/// A reading, for a person and as `--fields` takes it.
fn in_words(fields: &[Field]) -> String {
    if fields.iter().filter(|&&field| field == Phrase).count() > 1 {
        return "several puzzles on each row".to_owned();
    }
    let roles = fields.iter().zip(1..).filter(|&(&field, _)| field != Unused);
    let clauses: Vec<_> =
        roles.map(|(field, column)| format!("the {} in column {column}", field.name())).collect();
    let end = fields.iter().rposition(|&field| field != Unused).map_or(0, |last| last + 1);
    format!("{} (--fields {})", clauses.join(", "), Fields(fields[..end].to_vec()))
}
