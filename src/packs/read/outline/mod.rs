//! The outline of a list: its comments, headings, bullets and numbering.

mod bare;
mod bullets;

use std::rc::Rc;

use super::marks::{Mark, after_bullet, is_listed, plain};
use super::row::Row;
use super::share::{most, nearly_all};
use super::table::records;
use super::words::{is_usual_category, names_the_list};
use crate::packs::draft::Draft;
use crate::packs::lines::Kind;
use crate::packs::options::{ListOptions, Separator};
use crate::packs::report::Reason;
use crate::text::counted;

/// Leaves only the rows of the table, each with its heading and without its bullet.
///
/// Until the last steps, a row that has a `heading` is itself that heading.
pub(super) fn apply(
    rows: Vec<Row>,
    is_markdown: bool,
    options: &ListOptions,
    draft: &mut Draft,
) -> Vec<Row> {
    let mut rows = follow_marks(rows, is_markdown, options, draft);
    skip_prose(&mut rows, draft);
    let is_marked = rows.iter().any(|row| row.heading.is_some());
    let may_guess =
        !is_marked && !matches!(options.separator, Some(Separator::None | Separator::Line));
    if may_guess && let Some(flags) = bare::find(&rows, options.header, draft) {
        draft.view.used.separator.take_if(|separator| *separator == Separator::None);
        for (row, is_heading) in rows.iter_mut().zip(flags) {
            row.heading = is_heading.then(|| heading(row.first()));
        }
    }
    let mut rows = under_headings(rows, is_marked, draft);
    bullets::remove(&mut rows, draft);
    rows
}

fn heading(text: &str) -> Rc<str> {
    plain(after_bullet(text).unwrap_or(text)).trim_end_matches(':').into()
}

/// Takes out the comments and rules, and finds the headings that are marked as such.
fn follow_marks(
    rows: Vec<Row>,
    is_markdown: bool,
    options: &ListOptions,
    draft: &mut Draft,
) -> Vec<Row> {
    let hashes_head = is_markdown || hashes_are_headings(&rows);
    // Where each puzzle takes several lines, dropping one would shift all the rest.
    let is_plain = |row: &Row| row.lone().is_some_and(|text| Mark::of(text).is_none());
    let body = &rows[rows.iter().position(is_plain).unwrap_or(0)..];
    let has_records = nearly_all(body, is_plain) && records::length(body, options).is_some();

    let (mut kept, mut asides) = (Vec::<Row>::with_capacity(rows.len()), 0);
    let (mut gap, mut has_headings, mut has_settings) = (false, false, false);
    for mut row in rows {
        // A gap above a comment or a heading is a gap above the next row too.
        gap |= row.after_gap;
        let is_hashtag =
            row.first().strip_prefix('#').is_some_and(|rest| rest.starts_with(char::is_alphabetic));
        let opens_group = kept.last().is_none_or(|above| above.heading.is_some());
        row.heading = match row.lone().and_then(Mark::of) {
            Some(Mark::Colon(_) | Mark::Setting) if has_records => None,
            Some(Mark::Hash(_)) if has_records && is_hashtag && !kept.is_empty() => None,
            Some(Mark::Hash(text)) if hashes_head => Some(heading(text)),
            Some(Mark::Heading(text)) => Some(heading(text)),
            // A colon can be part of a phrase, so it counts only where it could be expected.
            Some(Mark::Colon(text) | Mark::Category(text)) => {
                (kept.len() <= 1 || gap || has_headings).then(|| heading(text))
            }
            Some(Mark::Setting) if !opens_group && !has_settings => None,
            Some(Mark::Rule) => {
                underline(&mut kept, &row);
                draft.note(Kind::Comment, row.span);
                continue;
            }
            Some(mark) => {
                asides += 1;
                has_settings |= mark == Mark::Setting;
                draft.hashtags += usize::from(is_hashtag);
                draft.note(Kind::Comment, row.span);
                continue;
            }
            None => None,
        };
        has_headings |= row.heading.is_some();
        row.after_gap = gap;
        gap &= row.heading.is_some();
        kept.push(row);
    }
    if asides > 0 {
        draft.describe(format!("{} of comments or settings ignored", counted(asides, "line")));
    }
    kept
}

/// A rule makes a heading of the line that opens a group, or a header of a Markdown table's first
/// row. Any other only divides.
fn underline(rows: &mut [Row], rule: &Row) {
    let [earlier @ .., above] = rows else { return };
    let opens = above.after_gap || earlier.last().is_none_or(|row| row.heading.is_some());
    if !opens || above.heading.is_some() || above.span.last + 1 != rule.span.line {
        return;
    }
    let rule = rule.first();
    let fits = |text: &&str| text.chars().count() <= rule.len() + 2 || rule.starts_with('=');
    above.is_header = rule.contains('|') && rule.contains('-');
    above.heading = above.lone().filter(|text| !above.is_header && fits(text)).map(heading);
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
        && (most(&openers, |text| is_usual_category(text))
            || openers.len() >= 2 && openers.iter().all(reads_as_name))
}

/// Skips the sentences that stand between the lists of a document.
fn skip_prose(rows: &mut Vec<Row>, draft: &mut Draft) {
    let is_unlisted = |row: &Row| row.heading.is_none() && !is_listed(row.first());
    if !most(rows.iter().filter(|row| row.heading.is_none()), is_unlisted) {
        let is_prose =
            |row: &mut Row| is_unlisted(row) && row.lone().is_some_and(|text| text.ends_with('.'));
        rows.extract_if(.., is_prose).for_each(|row| draft.skip(row.span, Reason::Note));
    }
}

/// Takes out the headings, and gives each to the rows below it.
fn under_headings(rows: Vec<Row>, are_marked: bool, draft: &mut Draft) -> Vec<Row> {
    let (mut kept, mut current) = (Vec::with_capacity(rows.len()), None);
    let mut rows = rows.into_iter().peekable();
    while let Some(row) = rows.next() {
        let Some(name) = &row.heading else {
            kept.push(Row { heading: current.clone(), ..row });
            continue;
        };
        // With nothing below it, it may have been meant as a phrase.
        let is_empty = rows.peek().is_none_or(|next| next.heading.is_some());
        if is_empty && !are_marked {
            draft.skip(row.span, Reason::Title);
        } else if is_empty && !kept.is_empty() && !row.first().starts_with('#') {
            draft.skip(row.span, Reason::EmptyHeading);
        } else if names_the_list(name) {
            draft.note(Kind::Header, row.span);
        } else {
            draft.describe("headings name the categories");
            draft.note(Kind::Heading, row.span);
            current = row.heading;
        }
    }
    kept
}
