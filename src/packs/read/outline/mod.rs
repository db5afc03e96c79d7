//! Handles the outline of a list: its comments, headings, bullets and numbering.

mod bullets;
mod unmarked_headings;

use std::rc::Rc;

use super::keywords::{has_title_word, is_common_category, is_list_name};
use super::line_syntax::{SpecialLine, after_bullet, is_list_item};
use super::markup::without_emphasis;
use super::proportion::{at_least_half, nearly_all};
use super::row::Row;
use super::table::column::is_short;
use super::table::records;
use crate::packs::findings::Findings;
use crate::packs::layout::LayoutNote;
use crate::packs::lines::LineKind;
use crate::packs::options::{ListOptions, Separator};
use crate::packs::report::SkipReason;

/// Removes comments, headings and bullets, and gives each remaining row the heading above it.
///
/// Until [`assign_headings`] runs, `row.heading` is set only on the rows that are headings.
pub(super) fn apply(
    rows: Vec<Row>,
    is_markdown: bool,
    options: &ListOptions,
    findings: &mut Findings,
) -> Vec<Row> {
    let mut rows = handle_special_lines(rows, is_markdown, options, findings);
    skip_prose(&mut rows, findings);
    let is_marked = rows.iter().any(|row| row.heading.is_some());
    let may_guess =
        !is_marked && !matches!(options.separator, Some(Separator::None | Separator::Line));
    if may_guess && let Some(flags) = unmarked_headings::find(&rows, options.header, findings) {
        findings.reading.used.separator.take_if(|separator| *separator == Separator::None);
        for (row, is_heading) in rows.iter_mut().zip(flags) {
            row.heading = is_heading.then(|| heading(row.first_filled()));
        }
    }
    let mut rows = assign_headings(rows, is_marked, findings);
    bullets::remove(&mut rows, findings);
    rows
}

/// The text of a heading, without its bullet, emphasis or final colon.
fn heading(text: &str) -> Rc<str> {
    without_emphasis(after_bullet(text).unwrap_or(text)).trim_end_matches(':').into()
}

/// Removes comments and horizontal rules, and sets `heading` on the rows that are marked as
/// headings.
fn handle_special_lines(
    rows: Vec<Row>,
    is_markdown: bool,
    options: &ListOptions,
    findings: &mut Findings,
) -> Vec<Row> {
    let is_hash_heading = is_markdown || hashes_are_headings(&rows);
    // If each puzzle takes several lines, dropping one line would shift all the later ones.
    let is_plain = |row: &Row| row.only_cell().is_some_and(|text| SpecialLine::of(text).is_none());
    let body = &rows[rows.iter().position(is_plain).unwrap_or(0)..];
    let has_records =
        nearly_all(body, is_plain) && records::lines_per_puzzle(body, options).is_some();

    let (mut kept, mut comments) = (Vec::<Row>::with_capacity(rows.len()), 0);
    let (mut follows_blank, mut has_headings, mut has_settings) = (false, false, false);
    for mut row in rows {
        // A blank line above a comment or a heading also counts for the next row.
        follows_blank |= row.follows_blank;
        let is_hashtag = row
            .first_filled()
            .strip_prefix('#')
            .is_some_and(|rest| rest.starts_with(char::is_alphabetic));
        let opens_group = kept.last().is_none_or(|above| above.heading.is_some());
        row.heading = match row.only_cell().and_then(SpecialLine::of) {
            Some(SpecialLine::Colon(_) | SpecialLine::Setting) if has_records => None,
            Some(SpecialLine::Hash(_)) if has_records && is_hashtag && !kept.is_empty() => None,
            Some(SpecialLine::Hash(text)) if is_hash_heading => Some(heading(text)),
            Some(SpecialLine::Heading(text)) => Some(heading(text)),
            // A colon can be part of a phrase, so it marks a heading only where one is expected.
            Some(SpecialLine::Colon(text) | SpecialLine::Category(text)) => {
                (kept.len() <= 1 || follows_blank || has_headings).then(|| heading(text))
            }
            Some(SpecialLine::Setting) if !opens_group && !has_settings => None,
            Some(SpecialLine::Rule) => {
                apply_underline(&mut kept, &row);
                findings.record(LineKind::Comment, row.span);
                continue;
            }
            Some(kind) => {
                comments += 1;
                has_settings |= kind == SpecialLine::Setting;
                findings.hashtag_comments += usize::from(is_hashtag);
                findings.record(LineKind::Comment, row.span);
                continue;
            }
            None => None,
        };
        has_headings |= row.heading.is_some();
        row.follows_blank = follows_blank;
        follows_blank &= row.heading.is_some();
        kept.push(row);
    }
    if comments > 0 {
        findings.note_layout(LayoutNote::CommentsIgnored(comments));
    }
    kept
}

/// Handles a horizontal rule directly below the first line of a group. That line becomes a heading,
/// or the header of a Markdown table. Any other rule is ignored.
fn apply_underline(rows: &mut [Row], rule: &Row) {
    let [earlier @ .., above] = rows else { return };
    let opens = above.follows_blank || earlier.last().is_none_or(|row| row.heading.is_some());
    if !opens || above.heading.is_some() || above.span.last + 1 != rule.span.line {
        return;
    }
    let rule = rule.first_filled();
    let fits = |text: &&str| text.chars().count() <= rule.len() + 2 || rule.starts_with('=');
    above.is_header = rule.contains('|') && rule.contains('-');
    above.heading = above.only_cell().filter(|text| !above.is_header && fits(text)).map(heading);
}

/// Whether the `# Text` lines are headings that divide the file into groups, rather than comments.
fn hashes_are_headings(rows: &[Row]) -> bool {
    let kinds: Vec<Option<SpecialLine>> =
        rows.iter().map(|row| row.only_cell().and_then(SpecialLine::of)).collect();
    let headings: Vec<&str> = (kinds.windows(2))
        .filter_map(|pair| {
            if let [Some(SpecialLine::Hash(text)), None] = pair { Some(*text) } else { None }
        })
        .collect();
    let looks_like_name = |text: &&str| {
        text.split_whitespace().count() <= 4
            && !text.ends_with('.')
            && !text.contains(':')
            && !text.starts_with(char::is_lowercase)
    };
    matches!(kinds.first(), Some(Some(SpecialLine::Hash(_) | SpecialLine::Comment)))
        && !kinds
            .iter()
            .flatten()
            .any(|kind| matches!(kind, SpecialLine::Heading(_) | SpecialLine::Category(_)))
        && (at_least_half(&headings, |text| is_common_category(text))
            || headings.len() >= 2 && headings.iter().all(looks_like_name))
}

/// Skips ordinary sentences in a document that consists mostly of bulleted or numbered items.
fn skip_prose(rows: &mut Vec<Row>, findings: &mut Findings) {
    let is_unlisted = |row: &Row| row.heading.is_none() && !is_list_item(row.first_filled());
    if !at_least_half(rows.iter().filter(|row| row.heading.is_none()), is_unlisted) {
        let is_prose = |row: &mut Row| {
            is_unlisted(row) && row.only_cell().is_some_and(|text| text.ends_with('.'))
        };
        rows.extract_if(.., is_prose).for_each(|row| findings.skip(row.span, SkipReason::Note));
    }
}

/// Removes the heading rows, and gives each heading to the rows below it.
fn assign_headings(rows: Vec<Row>, are_marked: bool, findings: &mut Findings) -> Vec<Row> {
    let (mut kept, mut current) = (Vec::with_capacity(rows.len()), None);
    let mut rows = rows.into_iter().peekable();
    while let Some(row) = rows.next() {
        let Some(name) = &row.heading else {
            kept.push(Row { heading: current.clone(), ..row });
            continue;
        };
        // A heading with nothing below it may have been meant as a phrase, so it is reported.
        let is_empty = rows.peek().is_none_or(|next| next.heading.is_some());
        if is_empty && !are_marked {
            findings.skip(row.span, SkipReason::Title);
        } else if is_empty && !kept.is_empty() && !row.first_filled().starts_with('#') {
            findings.skip(row.span, SkipReason::EmptyHeading);
        } else if is_list_name(name) || current.is_none() && has_title_word(name) && !is_short(name)
        {
            findings.record(LineKind::Header, row.span);
        } else {
            findings.note_layout(LayoutNote::HeadingsAreCategories);
            findings.record(LineKind::Heading, row.span);
            current = row.heading;
        }
    }
    kept
}
