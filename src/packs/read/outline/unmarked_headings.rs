//! Finds headings that have no marker such as `#`, and only look different from the lines below.

use std::collections::HashSet;

use crate::packs::findings::Findings;
use crate::packs::limits;
use crate::packs::read::keywords::{is_common_category, is_section_title};
use crate::packs::read::line_syntax::{is_in_capitals, is_list_item};
use crate::packs::read::markup::without_emphasis;
use crate::packs::read::proportion::at_least_half;
use crate::packs::read::row::Row;
use crate::packs::read::table::header;
use crate::packs::report::CategoryCertainty;
use crate::packs::warning::Warning;

/// A test of whether a row is written the way that headings might be.
type Style = fn(&Row) -> bool;

/// Styles that reliably mean a heading, when only a few rows have them.
const RELIABLE_STYLES: [Style; 4] = [
    |row| !row.indented,
    |row| !is_list_item(row.first_filled()),
    |row| row.only_cell().is_some_and(|text| without_emphasis(text) != text),
    |row| is_section_title(row.first_filled()),
];
/// Styles that often mean a heading, but that a phrase can have too.
const LIKELY_STYLES: [Style; 3] = [
    |row| is_in_capitals(row.first_filled()),
    |row| {
        is_common_category(row.first_filled())
            && !row.first_filled().starts_with(char::is_lowercase)
    },
    // A word in lower case is more likely to be a puzzle that has no hint.
    |row| row.only_cell().is_some_and(|text| !text.starts_with(char::is_lowercase)),
];
/// The most title lines that may come before the first heading.
const MAX_TITLE_LINES: usize = 3;

/// Returns, for each row, whether it is a heading or a title. Returns `None` if no single style
/// picks out headings.
pub(super) fn find(
    rows: &[Row],
    has_header: Option<bool>,
    findings: &mut Findings,
) -> Option<Vec<bool>> {
    if has_header == Some(true) && rows.iter().all(|row| row.only_cell().is_some()) {
        return None;
    }
    let titles = if has_header == Some(false) { 0 } else { MAX_TITLE_LINES };
    let starts: Vec<bool> =
        rows.iter().zip(0..).map(|(row, n)| n == 0 || row.follows_blank).collect();
    let headings = first_lines_of_groups(rows, &starts);
    let flags = (RELIABLE_STYLES.into_iter().find_map(|style| by_style(rows, style, titles)))
        .or(at_least_half(&headings, |text| is_common_category(text)).then_some(starts))
        .or_else(|| by_likely_style(rows, titles.min(1), findings));
    let look_like_headings = || {
        headings.iter().all(|text| !text.contains(' '))
            || headings.iter().any(|text| is_common_category(text))
            || at_least_half(rows, |row| !row.first_filled().starts_with(char::is_uppercase))
    };
    if flags.is_none() && !headings.is_empty() && look_like_headings() {
        findings.warn(Warning::PossibleHeadings);
    }
    flags
}

/// Returns, for each row, whether it has `style`, provided that those rows could be headings.
fn by_style(rows: &[Row], style: Style, max_titles: usize) -> Option<Vec<bool>> {
    rows.first().filter(|row| style(row))?;
    let flags: Vec<bool> = rows.iter().map(style).collect();
    could_be_headings(rows, &flags, max_titles).then_some(flags)
}

/// Tries each of [`LIKELY_STYLES`], and warns unless blank lines confirm the headings.
fn by_likely_style(rows: &[Row], max_titles: usize, findings: &mut Findings) -> Option<Vec<bool>> {
    let flags = LIKELY_STYLES.into_iter().find_map(|style| {
        let flags = by_style(rows, style, max_titles)?;
        // A single heading counts only if it is directly above a table that has no header.
        let is_above_table = rows[1].only_cell().is_none()
            && (is_in_capitals(rows[0].first_filled())
                || is_common_category(rows[0].first_filled()))
            && !rows[1].follows_blank
            && header::find(rows, false).is_none();
        (is_above_table || flags[2..].contains(&true)).then_some(flags)
    })?;
    if rows.iter().zip(&flags).skip(2).any(|(row, &flag)| flag && !row.follows_blank) {
        findings.lower_category_certainty(CategoryCertainty::Guessed);
        findings.warn(Warning::GuessedHeadings);
    }
    Some(flags)
}

/// The first line of each group of lines, if all of those could be headings. Blank lines separate
/// the groups.
fn first_lines_of_groups<'a>(rows: &'a [Row], starts: &[bool]) -> Vec<&'a str> {
    let headings: Vec<_> =
        rows.chunk_by(|_, row| !row.follows_blank).map(|rows| rows[0].first_filled()).collect();
    let could_be = (2..rows.len().div_ceil(3)).contains(&headings.len())
        && headings.iter().all(|text| text.starts_with(char::is_uppercase))
        && could_be_headings(rows, starts, 0);
    if could_be { headings } else { Vec::new() }
}

/// Whether the flagged rows could be headings: they are few, all different, and each has rows below
/// it. Up to `max_titles` title lines may come first.
fn could_be_headings(rows: &[Row], flags: &[bool], max_titles: usize) -> bool {
    let titles = flags.iter().take_while(|&&flag| flag).count().saturating_sub(1);
    let fits = |text: &str| text.chars().count() <= limits::CATEGORY_CHARS;
    let (mut headings, mut cells) = (HashSet::new(), 0);
    for (row, &flag) in rows.iter().zip(flags) {
        if !flag {
            cells += row.filled().count();
        } else if !row.only_cell().is_some_and(fits) || !headings.insert(row.first_filled()) {
            return false;
        }
    }
    titles <= max_titles
        && headings.len() < titles + cells
        && flags.last() == Some(&false)
        && !flags[titles..].windows(2).any(|pair| pair == [true, true])
}
