//! Text of every layout but JSON: plain lines, CSV and its kin, Markdown, flashcard exports.

mod crowded;
mod labelled;
mod separator;
mod split;

use std::rc::Rc;

use super::row::{Budget, Row};
use super::{holds_for, outline, table};
use crate::packs::ListOptions;
use crate::packs::draft::Draft;
use crate::packs::error::Cause;
use crate::packs::limits;
use crate::packs::report::{Certainty, Reason};
use split::{Cut, Split};

/// So many lines are enough to judge a layout by.
const SAMPLE: usize = 2000;

/// A line that is not blank.
#[derive(Clone, Copy, Debug)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

pub(super) fn read(
    text: &str,
    extension: &str,
    options: &ListOptions,
    draft: &mut Draft,
) -> Result<(), Cause> {
    let lines = lines(text, options);
    Budget::default().spend(lines.len(), 0)?;
    if options.separator.is_none() && options.fields.is_none() && labelled::is_labelled(&lines) {
        labelled::read(&lines, draft);
        return Ok(());
    }

    let declared = lines.first().and_then(|line| declared_separator(line.text));
    let lines = &lines[usize::from(declared.is_some())..];
    let cut = separator::choose(lines, declared, extension, options, draft);
    if !matches!(cut, Cut::Never { .. }) {
        draft.describe(format!("fields separated by {}", cut.names().0));
    }
    let Split { mut rows, open_quotes } = split::split(lines, cut)?;
    for line in open_quotes {
        draft.skip(line, Reason::OpenQuote);
    }
    // Anki opens its exports with settings.
    if lines
        .iter()
        .take_while(|line| line.text.starts_with('#'))
        .any(|line| line.text == "#html:true")
    {
        for cell in rows.iter_mut().flat_map(|row| &mut row.cells) {
            *cell = without_html(cell);
        }
    }
    outline::apply(&mut rows, matches!(extension, "md" | "markdown"), options, draft);
    if matches!(cut, Cut::Once(_)) && options.fields.is_none() && are_named_lists(&rows) {
        draft.doubt_categories(Certainty::Guessed);
        draft.warn(
            "Each line was read as a category and then its puzzles. If it is a phrase and its \
             hint, pass --fields phrase,hint.",
        );
        rows = rows.iter().flat_map(unfold).take(limits::ROWS + 1).collect();
        Budget::default().spend(rows.len(), 0)?;
    }
    table::read(rows, table::Origin::Text, options, draft);
    Ok(())
}

/// The lines that are not blank, or enough of them to pass the limit.
fn lines<'a>(text: &'a str, options: &ListOptions) -> Vec<Line<'a>> {
    let lines = text.lines().zip(1..).filter(|(text, _)| !text.trim().is_empty());
    let lines: Vec<Line> =
        lines.map(|(text, number)| Line { number, text }).take(limits::ROWS + 1).collect();
    if options.separator.is_some() { lines } else { crowded::spread(without_hollow_bullets(lines)) }
}

/// Word's bullet of the second level is pasted as the letter o and a tab, which stays as an indent.
fn without_hollow_bullets(mut lines: Vec<Line>) -> Vec<Line> {
    if lines.iter().filter(|line| line.text.starts_with("o\t")).nth(2).is_some() {
        for line in lines.iter_mut().filter(|line| line.text.starts_with("o\t")) {
            line.text = &line.text[1..];
        }
    }
    lines
}

/// The separator of a line such as `sep=;`, which Excel obeys.
fn declared_separator(line: &str) -> Option<char> {
    let (start, rest) = line.trim_matches('"').split_at_checked(4)?;
    let separator = rest.chars().next().filter(|first| !first.is_alphanumeric());
    separator.filter(|_| start.eq_ignore_ascii_case("sep="))
}

/// Whether the lines are like `Pets: cat, dog, goldfish`.
fn are_named_lists(rows: &[Row]) -> bool {
    holds_for(80, rows, |row| {
        let mut items = row.cell(1).split(',');
        items.clone().count() >= 3 && items.all(split::is_short)
    })
}

/// A row for each item of a named list.
fn unfold(row: &Row) -> impl Iterator<Item = Row> {
    let (heading, items) = match &row.cells[..] {
        [name, items] => (Some(Rc::from(name.as_str())), items.as_str()),
        _ => (row.heading.clone(), row.first()),
    };
    items.split(',').map(str::trim).filter(|item| !item.is_empty()).map(move |item| Row {
        line: row.line,
        cells: vec![item.to_owned()],
        heading: heading.clone(),
        ..Row::default()
    })
}

fn without_html(cell: &str) -> String {
    let mut parts = cell.split('<');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for (tag, after) in parts.map(|part| part.split_once('>').unwrap_or(("", part))) {
        if tag.starts_with("br") || tag.starts_with("div") {
            text.push(' ');
        }
        text.push_str(after);
    }
    let entities = [
        ("&nbsp;", " "),
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&quot;", "\""),
        ("&#x27;", "'"),
        ("&amp;", "&"),
    ];
    entities
        .iter()
        .fold(text, |text, (entity, plain)| text.replace(entity, plain))
        .trim()
        .to_owned()
}
