//! Reads lists in which each line has a label: `Category: Pets`, `Puzzle: Goldfish`.

use std::borrow::Cow;
use std::iter;
use std::rc::Rc;

use super::split::lines;
use crate::packs::findings::Findings;
use crate::packs::layout::LayoutNote;
use crate::packs::lines::{LineKind, Span};
use crate::packs::options::Field;
use crate::packs::read::keywords::{is_list_name, is_section_title};
use crate::packs::read::line_syntax::{SpecialLine, after_bullet, split_label, split_number};
use crate::packs::read::proportion::nearly_all;
use crate::packs::read::row::Row;
use crate::packs::read::table::Table;
use crate::packs::report::SkipReason;

const COLUMNS: [Field; 3] = [Field::Phrase, Field::Category, Field::Hint];

/// Whether nearly every line has a label, with labels both for phrases and for another field. If
/// every line says `Phrase:`, that is a category instead.
pub(super) fn is_labelled(text: &str) -> bool {
    let content = joined_lines(text).filter(|(_, line)| non_puzzle_line(line).is_none());
    let content: Vec<_> = content.take(200).collect();
    let fields: Vec<_> = content.iter().map(|(_, line)| Some(field_of(line)?.0)).collect();
    let count = |wanted| fields.iter().filter(|&&field| field == Some(wanted)).count();
    let questions = content.iter().filter(|(_, line)| question(line).is_some()).count();
    nearly_all(&fields, Option::is_some)
        && count(Field::Phrase) >= questions.saturating_sub(1).max(1)
        && count(Field::Category) + count(Field::Hint) > 0
}

/// Groups the labelled lines into one row for each puzzle.
pub(super) fn table(text: &str, findings: &mut Findings) -> Table {
    findings.note_layout(LayoutNote::LabelledLines);
    let (mut rows, mut heading, mut first_field) = (Vec::<Row>::new(), None, None);
    for (span, line) in joined_lines(text) {
        match (non_puzzle_line(&line), field_of(&line)) {
            (Some(SpecialLine::Heading(name) | SpecialLine::Colon(name)), _)
                if !is_list_name(name) =>
            {
                heading = Some(Rc::from(name));
                findings.record(LineKind::Heading, span);
            }
            // A category that comes before its phrase applies until the next category.
            (None, Some((Field::Category, name)))
                if *first_field.get_or_insert(Field::Category) == Field::Category =>
            {
                heading = Some(Rc::from(name));
                findings.record(LineKind::Heading, span);
            }
            (None, Some((field, value)))
                if let Some(column) = COLUMNS.iter().position(|&one| one == field) =>
            {
                let starts_puzzle = *first_field.get_or_insert(field) == field;
                let unfinished = rows.pop_if(|row| {
                    !starts_puzzle && row.heading == heading && row.cell(column).is_empty()
                });
                let mut row = unfinished
                    .unwrap_or_else(|| Row { heading: heading.clone(), ..Row::new(span, [""; 3]) });
                (row.cells[column], row.span.last) = (value.to_owned(), span.last);
                rows.push(row);
            }
            (None, None) => findings.skip(span, SkipReason::Unlabelled),
            _ => findings.record(LineKind::Comment, span),
        }
    }
    Table::named(COLUMNS.map(Field::name), rows)
}

/// The lines of the text. A label that is alone on its line, such as `Q:`, is joined to the line
/// directly below it, unless that has a label too.
fn joined_lines(text: &str) -> impl Iterator<Item = (Span, Cow<'_, str>)> {
    let mut lines = lines(text).peekable();
    iter::from_fn(move || {
        let (number, line) = lines.next()?;
        let is_value = |&(below, value): &(usize, &str)| {
            line.trim_end().ends_with(':')
                && below == number + 1
                && field_of(line).is_none()
                && split_label(value, ':').is_none()
                && field_of(&format!("{line} {value}"))
                    .is_some_and(|(field, _)| matches!(field, Field::Phrase | Field::Hint))
        };
        Some(match lines.next_if(is_value) {
            Some((last, value)) => {
                (Span { last, ..Span::at(number) }, format!("{line} {value}").into())
            }
            None => (Span::at(number), line.into()),
        })
    })
}

/// Classifies a line that is not part of a puzzle, such as a heading or a comment.
fn non_puzzle_line(line: &str) -> Option<SpecialLine<'_>> {
    let line = line.trim();
    let kind = if is_section_title(line) {
        Some(SpecialLine::Heading(line))
    } else {
        SpecialLine::of(line)
    };
    kind.filter(|kind| !matches!(kind, SpecialLine::Category(_) | SpecialLine::Setting))
}

/// The text of a numbered question. A quiz labels its answers, but only numbers its questions.
fn question(line: &str) -> Option<&str> {
    let item = split_number(line.trim()).filter(|item| item.is_punctuated)?;
    item.rest.ends_with('?').then_some(item.rest)
}

/// The field that a line's label names, and the text after the label.
fn field_of(line: &str) -> Option<(Field, &str)> {
    let text = line.trim();
    let text = after_bullet(text).or(split_number(text).map(|item| item.rest)).unwrap_or(text);
    let Some((name, value)) = split_label(text, ':').or_else(|| split_label(text, '=')) else {
        return question(line).map(|question| (Field::Hint, question));
    };
    let unquoted = value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    Some((name.field()?, unquoted.unwrap_or(value)))
}
