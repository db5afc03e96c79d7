//! Lists in which each line says what it is: `Category: Pets`, `Puzzle: Goldfish`.

use std::rc::Rc;

use super::split::lines;
use crate::packs::draft::Draft;
use crate::packs::lines::{Kind, Span};
use crate::packs::options::Field;
use crate::packs::read::marks::{Mark, after_bullet, label, numbered};
use crate::packs::read::row::Row;
use crate::packs::read::share::nearly_all;
use crate::packs::read::table::Table;
use crate::packs::read::words::{is_numbered_part, names_the_list};
use crate::packs::report::Reason;

const COLUMNS: [Field; 3] = [Field::Phrase, Field::Category, Field::Hint];

/// Whether nearly every line has a label, for phrases and for something else. If all say
/// `Phrase:`, that is their category.
pub(super) fn is_labelled(text: &str) -> bool {
    let content = lines(text).filter(|(_, line)| aside(line).is_none()).take(200);
    let fields: Vec<_> = content.clone().map(|(_, line)| Some(field_of(line)?.0)).collect();
    let count = |wanted| fields.iter().filter(|&&field| field == Some(wanted)).count();
    let questions = content.filter(|(_, line)| question(line).is_some()).count();
    nearly_all(&fields, Option::is_some)
        && count(Field::Phrase) >= questions.saturating_sub(1).max(1)
        && count(Field::Category) + count(Field::Hint) > 0
}

pub(super) fn table(text: &str, draft: &mut Draft) -> Table {
    draft.describe("each line is labelled with its field");
    let (mut rows, mut heading, mut first) = (Vec::<Row>::new(), None, None);
    for (number, line) in lines(text) {
        let span = Span::at(number);
        match (aside(line), field_of(line)) {
            (Some(Mark::Heading(name) | Mark::Colon(name)), _) if !names_the_list(name) => {
                heading = Some(Rc::from(name));
                draft.note(Kind::Heading, span);
            }
            // A category that comes before its phrase holds until the next one.
            (None, Some((Field::Category, name)))
                if *first.get_or_insert(Field::Category) == Field::Category =>
            {
                heading = Some(Rc::from(name));
                draft.note(Kind::Heading, span);
            }
            (None, Some((field, value)))
                if let Some(column) = COLUMNS.iter().position(|&one| one == field) =>
            {
                let opens = *first.get_or_insert(field) == field;
                let open = rows
                    .pop_if(|row| !opens && row.heading == heading && row.cell(column).is_empty());
                let mut row = open
                    .unwrap_or_else(|| Row { heading: heading.clone(), ..Row::new(span, [""; 3]) });
                (row.cells[column], row.span.last) = (value.to_owned(), number);
                rows.push(row);
            }
            (None, None) => draft.skip(span, Reason::Unlabelled),
            _ => draft.note(Kind::Comment, span),
        }
    }
    Table::named(COLUMNS.map(Field::name), rows)
}

/// The mark of a line that is no part of a puzzle.
fn aside(line: &str) -> Option<Mark<'_>> {
    let line = line.trim();
    let mark = if is_numbered_part(line) { Some(Mark::Heading(line)) } else { Mark::of(line) };
    mark.filter(|mark| !matches!(mark, Mark::Category(_) | Mark::Setting))
}

/// A quiz labels its answers, and only numbers its questions.
fn question(line: &str) -> Option<&str> {
    let item = numbered(line.trim()).filter(|item| item.is_punctuated)?;
    item.rest.ends_with('?').then_some(item.rest)
}

fn field_of(line: &str) -> Option<(Field, &str)> {
    let text = line.trim();
    let text = after_bullet(text).or(numbered(text).map(|item| item.rest)).unwrap_or(text);
    let Some((name, value)) = label(text, ':').or_else(|| label(text, '=')) else {
        return question(line).map(|question| (Field::Hint, question));
    };
    let unquoted = value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    Some((name.field()?, unquoted.unwrap_or(value)))
}
