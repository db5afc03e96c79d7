//! The outline of a list: its comments, headings, bullets and numbering.

mod bare;

use std::mem;
use std::rc::Rc;

use super::marks::{Mark, after_bullet, is_listed, lettered, numbered, plain};
use super::names::{Name, is_usual_category};
use super::row::Row;
use super::{holds_for, table};
use crate::packs::draft::Draft;
use crate::packs::report::Reason;
use crate::packs::{ListOptions, Separator};
use crate::text::counted;

/// Leaves only the rows that hold puzzles, each with its heading and without its bullet.
pub(super) fn apply(
    rows: &mut Vec<Row>,
    is_markdown: bool,
    options: &ListOptions,
    draft: &mut Draft,
) {
    let mut outline = Outline {
        hashes_head: is_markdown || hashes_are_headings(rows),
        has_records: has_records(rows, options),
        kept: Vec::with_capacity(rows.len()),
        ..Outline::default()
    };
    for row in mem::take(rows) {
        outline.take(row, draft);
    }
    outline.close_heading(draft);
    *rows = outline.kept;

    let asides = outline.comments + outline.settings;
    if asides > 0 {
        draft.describe(format!("{} of comments or settings ignored", counted(asides, "line")));
    }
    if outline.heading.is_some() {
        draft.describe("headings name the categories");
        remove_prose(rows, draft);
    } else if !matches!(options.separator, Some(Separator::None | Separator::Line))
        && options.header.is_none()
    {
        bare::apply(rows, draft);
    }
    remove_markers(rows, draft);
}

/// A walk down the rows, which follows the headings that are marked as such.
#[derive(Default)]
struct Outline {
    hashes_head: bool,
    /// Whether each puzzle takes several lines, so that dropping one would shift all the rest.
    has_records: bool,
    kept: Vec<Row>,
    heading: Option<Rc<str>>,
    /// The line of the current heading, until a row comes to stand under it.
    empty_heading: Option<usize>,
    settings: usize,
    comments: usize,
    /// A gap above a comment is a gap above the next row too.
    gap: bool,
}

impl Outline {
    fn take(&mut self, mut row: Row, draft: &mut Draft) {
        self.gap |= row.after_gap;
        // A colon can be part of a phrase, so it counts only where a heading could be expected.
        let expects_heading = self.kept.len() <= 1 || self.gap || self.heading.is_some();
        let expects_setting =
            self.settings > 0 || self.kept.is_empty() || self.empty_heading.is_some();
        let is_weak = |mark: &Mark| match mark {
            Mark::Hash(_) => !self.kept.is_empty() && !row.first().starts_with("# "),
            _ => matches!(mark, Mark::Colon(_) | Mark::Setting),
        };
        match row.lone().and_then(Mark::of).filter(|mark| !(self.has_records && is_weak(mark))) {
            Some(Mark::Hash(text)) if self.hashes_head => self.open_heading(text, None, draft),
            Some(Mark::Comment | Mark::Hash(_)) => self.comments += 1,
            Some(Mark::Heading(text)) if row.first().starts_with('#') => {
                self.open_heading(text, None, draft);
            }
            Some(Mark::Heading(text)) => self.open_heading(text, Some(row.line), draft),
            Some(Mark::Colon(text) | Mark::Category(text)) if expects_heading => {
                self.open_heading(after_bullet(text).unwrap_or(text), Some(row.line), draft);
            }
            Some(Mark::Setting) if expects_setting => self.settings += 1,
            Some(Mark::Rule) => self.underline(&row, draft),
            _ if row
                .filled()
                .all(|cell| cell.contains("--") && Mark::of(cell) == Some(Mark::Rule)) => {}
            _ => {
                row.after_gap = mem::take(&mut self.gap);
                row.heading.clone_from(&self.heading);
                self.empty_heading = None;
                self.kept.push(row);
            }
        }
    }

    /// A rule under a line that stands alone makes a heading of it. Any other only divides.
    fn underline(&mut self, rule: &Row, draft: &mut Draft) {
        let is_first = self.kept.len() == 1;
        let is_underlined = |above: &mut Row| {
            let width = above.lone().map(|text| text.chars().count());
            above.line + 1 == rule.line
                && (is_first || above.after_gap)
                && width.is_some_and(|width| {
                    width <= rule.first().len() + 2 || rule.first().starts_with('=')
                })
        };
        if let Some(above) = self.kept.pop_if(is_underlined) {
            self.open_heading(above.first(), None, draft);
        }
    }

    /// Starts a category. With a `line`, it is reported if nothing comes under it.
    fn open_heading(&mut self, text: &str, line: Option<usize>, draft: &mut Draft) {
        if !self.kept.is_empty() {
            self.close_heading(draft);
        }
        // `Words:` introduces a list, but `Phrases:` is as likely to be a category.
        let introduces =
            Name::of(text).is_some_and(Name::is_surely_phrase) && !is_usual_category(text);
        if !introduces {
            self.heading = Some(Rc::from(plain(text)));
            self.empty_heading = line;
        }
    }

    fn close_heading(&mut self, draft: &mut Draft) {
        if let Some(line) = self.empty_heading.take() {
            draft.skip(line, Reason::EmptyHeading);
        }
    }
}

fn has_records(rows: &[Row], options: &ListOptions) -> bool {
    let is_plain = |row: &Row| row.lone().is_some_and(|text| Mark::of(text).is_none());
    let body = &rows[rows.iter().position(is_plain).unwrap_or(0)..];
    holds_for(90, body, is_plain) && table::record_length(body, options).is_some()
}

/// Whether `# Text` lines divide the whole file into named groups, as comments would not.
fn hashes_are_headings(rows: &[Row]) -> bool {
    let marks: Vec<Option<Mark>> = rows.iter().map(|row| row.lone().and_then(Mark::of)).collect();
    let is_other_heading = |mark: &Mark| matches!(mark, Mark::Heading(_) | Mark::Category(_));
    if marks.iter().flatten().any(is_other_heading) {
        return false;
    }
    let openers: Vec<&str> = (marks.windows(2))
        .filter_map(|pair| match pair {
            [Some(Mark::Hash(text)), None] => Some(*text),
            _ => None,
        })
        .collect();
    let reads_as_name = |text: &&str| {
        text.split_whitespace().count() <= 4
            && !text.ends_with('.')
            && !text.contains(':')
            && !text.starts_with(char::is_lowercase)
    };
    let opens_file = matches!(marks.first(), Some(Some(Mark::Hash(_) | Mark::Comment)));
    opens_file
        && (holds_for(50, &openers, |text| is_usual_category(text))
            || openers.len() >= 2 && openers.iter().all(reads_as_name))
}

/// Skips the sentences that stand between the lists of a document.
fn remove_prose(rows: &mut Vec<Row>, draft: &mut Draft) {
    if holds_for(70, &*rows, |row| is_listed(row.first())) {
        let is_prose =
            |row: &mut Row| row.lone().is_some_and(|text| !is_listed(text) && text.ends_with('.'));
        rows.extract_if(.., is_prose).for_each(|row| draft.skip(row.line, Reason::Note));
    }
}

fn remove_markers(rows: &mut [Row], draft: &mut Draft) {
    let numbers: Vec<_> = rows.iter().filter_map(|row| numbered(row.cell(0))).collect();
    let counts_up = holds_for(50, numbers.windows(2), |pair| {
        pair[0].number.checked_add(1) == Some(pair[1].number)
    });
    let has_numbers = counts_up
        || holds_for(80, &*rows, |row| {
            numbered(row.cell(0)).is_some_and(|line| line.is_punctuated)
        });
    let has_bare_numbers = counts_up && numbers.len() == rows.len() && numbers[0].number == 1;
    let has_bullets = holds_for(50, &*rows, |row| after_bullet(row.cell(0)).is_some());
    // Only their order tells these from the initials of `A. A. Milne`.
    let labels: Vec<String> = (rows.iter().take(3))
        .filter_map(|row| Some(lettered(row.cell(0))?.0.to_lowercase()))
        .collect();
    let has_letters = labels == ["a", "b", "c"] || labels == ["i", "ii", "iii"];

    let mut has_markers = false;
    for row in rows {
        let first = row.cell(0);
        // `-ING` is a phrase, unless its neighbours start the same way.
        let bulleted =
            after_bullet(first).filter(|rest| has_bullets || first.len() > rest.len() + 1);
        let number =
            numbered(first).filter(|line| has_bare_numbers || has_numbers && line.is_punctuated);
        let letter = has_letters.then(|| Some(lettered(first)?.1)).flatten();
        if let Some(rest) = bulleted.or(number.map(|line| line.rest)).or(letter).map(str::to_owned)
        {
            row.cells[0] = rest;
            has_markers = true;
        }
        for cell in row.cells.iter_mut().filter(|cell| plain(cell).len() < cell.len()) {
            *cell = plain(cell).to_owned();
        }
    }
    if has_markers {
        draft.describe("bullets and numbers removed");
    }
}
