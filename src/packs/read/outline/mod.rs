//! The outline of a list: its comments, headings, bullets and numbering.

mod bare;
mod bullets;

use std::mem;
use std::rc::Rc;

use super::marks::{Mark, after_bullet, is_listed, plain};
use super::row::Row;
use super::share::holds_for;
use super::table::records;
use super::words::{is_usual_category, names_the_list};
use crate::packs::draft::Draft;
use crate::packs::lines::{Kind, Span};
use crate::packs::options::{ListOptions, Separator};
use crate::packs::report::Reason;
use crate::text::counted;

/// Leaves only the rows of the table, each with its heading and without its bullet.
pub(super) fn apply(
    rows: Vec<Row>,
    is_markdown: bool,
    options: &ListOptions,
    draft: &mut Draft,
) -> Vec<Row> {
    let mut outline = Outline {
        hashes_head: is_markdown || hashes_are_headings(&rows),
        has_records: has_records(&rows, options),
        kept: Vec::with_capacity(rows.len()),
        ..Outline::default()
    };
    for row in rows {
        outline.take(row, draft);
    }
    outline.close_heading(draft);
    let mut rows = outline.kept;

    let asides = outline.comments + outline.settings;
    if asides > 0 {
        draft.describe(format!("{} of comments or settings ignored", counted(asides, "line")));
    }
    if outline.heading.is_some() {
        draft.describe("headings name the categories");
        skip_prose(&mut rows, draft);
    } else if !matches!(options.separator, Some(Separator::None | Separator::Line)) {
        bare::apply(&mut rows, options.header, draft);
    }
    bullets::remove(&mut rows, draft);
    rows
}

/// A walk down the rows, which follows the headings that are marked as such.
#[derive(Default)]
struct Outline {
    hashes_head: bool,
    /// Whether each puzzle takes several lines, so that dropping one would shift all the rest.
    has_records: bool,
    kept: Vec<Row>,
    heading: Option<Rc<str>>,
    /// A heading that could have been a phrase, until a row comes to stand under it.
    empty_heading: Option<Span>,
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
        let is_hashtag =
            row.first().strip_prefix('#').is_some_and(|rest| rest.starts_with(char::is_alphabetic));
        let is_weak = |mark: &Mark| match mark {
            Mark::Hash(_) => is_hashtag && !self.kept.is_empty(),
            _ => matches!(mark, Mark::Colon(_) | Mark::Setting),
        };
        match row.lone().and_then(Mark::of).filter(|mark| !(self.has_records && is_weak(mark))) {
            Some(Mark::Hash(text)) if self.hashes_head => self.open_heading(text, &row, draft),
            Some(Mark::Heading(text)) => self.open_heading(text, &row, draft),
            Some(Mark::Colon(text) | Mark::Category(text)) if expects_heading => {
                self.open_heading(after_bullet(text).unwrap_or(text), &row, draft);
            }
            Some(Mark::Comment | Mark::Hash(_)) => {
                self.comments += 1;
                draft.hashtags += usize::from(is_hashtag);
                draft.note(Kind::Comment, row.span);
            }
            Some(Mark::Setting) if expects_setting => {
                self.settings += 1;
                draft.note(Kind::Comment, row.span);
            }
            Some(Mark::Rule) => self.underline(&row, draft),
            _ => {
                row.after_gap = mem::take(&mut self.gap);
                row.heading.clone_from(&self.heading);
                if let Some(span) = self.empty_heading.take() {
                    draft.note(Kind::Heading, span);
                }
                self.kept.push(row);
            }
        }
    }

    /// A rule makes a heading of the line that opens a group, or a header of a Markdown table's
    /// first row. Any other only divides.
    fn underline(&mut self, rule: &Row, draft: &mut Draft) {
        draft.note(Kind::Comment, rule.span);
        let Some((above, earlier)) = self.kept.split_last_mut() else { return };
        let opens =
            above.after_gap || earlier.last().is_none_or(|row| row.heading != above.heading);
        if !opens || above.span.last + 1 != rule.span.line {
            return;
        }
        let rule = rule.first();
        let fits = |text: &str| text.chars().count() <= rule.len() + 2 || rule.starts_with('=');
        if rule.contains('|') && rule.contains('-') {
            above.is_header = true;
        } else if let Some(above) = self.kept.pop_if(|above| above.lone().is_some_and(fits)) {
            self.open_heading(above.first(), &above, draft);
        }
    }

    fn open_heading(&mut self, text: &str, row: &Row, draft: &mut Draft) {
        self.close_heading(draft);
        if names_the_list(text) {
            return draft.note(Kind::Header, row.span);
        }
        self.heading = Some(Rc::from(plain(text)));
        if row.first().starts_with('#') || row.first() == text {
            draft.note(Kind::Heading, row.span);
        } else {
            self.empty_heading = Some(row.span);
        }
    }

    fn close_heading(&mut self, draft: &mut Draft) {
        match self.empty_heading.take() {
            // At the top, it is the title of the list.
            Some(span) if self.kept.is_empty() => draft.note(Kind::Heading, span),
            Some(span) => draft.skip(span, Reason::EmptyHeading),
            None => {}
        }
    }
}

fn has_records(rows: &[Row], options: &ListOptions) -> bool {
    let is_plain = |row: &Row| row.lone().is_some_and(|text| Mark::of(text).is_none());
    let body = &rows[rows.iter().position(is_plain).unwrap_or(0)..];
    holds_for(90, body, is_plain) && records::length(body, options).is_some()
}

/// Whether `# Text` lines divide the whole file into named groups, as comments would not.
fn hashes_are_headings(rows: &[Row]) -> bool {
    let marks: Vec<Option<Mark>> = rows.iter().map(|row| row.lone().and_then(Mark::of)).collect();
    let openers: Vec<&str> = (marks.windows(2))
        .filter_map(
            |pair| if let [Some(Mark::Hash(text)), None] = pair { Some(*text) } else { None },
        )
        .collect();
    let reads_as_name = |text: &&str| {
        text.split_whitespace().count() <= 4
            && !text.ends_with('.')
            && !text.contains(':')
            && !text.starts_with(char::is_lowercase)
    };
    matches!(marks.first(), Some(Some(Mark::Hash(_) | Mark::Comment)))
        && !marks.iter().flatten().any(|mark| matches!(mark, Mark::Heading(_) | Mark::Category(_)))
        && (holds_for(50, &openers, |text| is_usual_category(text))
            || openers.len() >= 2 && openers.iter().all(reads_as_name))
}

/// Skips the sentences that stand between the lists of a document.
fn skip_prose(rows: &mut Vec<Row>, draft: &mut Draft) {
    if holds_for(70, &*rows, |row| is_listed(row.first())) {
        let is_prose =
            |row: &mut Row| row.lone().is_some_and(|text| !is_listed(text) && text.ends_with('.'));
        rows.extract_if(.., is_prose).for_each(|row| draft.skip(row.span, Reason::Note));
    }
}
