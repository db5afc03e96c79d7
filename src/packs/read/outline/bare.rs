//! Headings that carry no mark, and stand out only by differing from the lines below them.

use std::collections::HashSet;

use crate::packs::draft::Draft;
use crate::packs::limits;
use crate::packs::read::marks::{is_in_capitals, is_listed, plain};
use crate::packs::read::row::Row;
use crate::packs::read::share::most;
use crate::packs::read::table::header;
use crate::packs::read::words::{is_numbered_part, is_usual_category};
use crate::packs::report::Certainty;

type Style = fn(&Row) -> bool;

/// Nobody writes a phrase so by chance.
const DELIBERATE: [Style; 4] = [
    |row| !row.indented,
    |row| !is_listed(row.first()),
    |row| plain(row.first()) != row.first(),
    |row| is_numbered_part(row.first()),
];
const LIKELY: [Style; 3] = [
    |row| is_in_capitals(row.first()),
    |row| is_usual_category(row.first()),
    |row| row.lone().is_some(),
];
/// So many lines of a title may stand above the first heading.
const TITLE_LINES: usize = 3;

/// Which rows are headings or titles, if they are all written in one style.
pub(super) fn find(rows: &[Row], has_header: Option<bool>, draft: &mut Draft) -> Option<Vec<bool>> {
    if has_header == Some(true) && rows.iter().all(|row| row.lone().is_some()) {
        return None;
    }
    let titles = if has_header == Some(false) { 0 } else { TITLE_LINES };
    let starts: Vec<bool> = rows.iter().zip(0..).map(|(row, n)| n == 0 || row.after_gap).collect();
    let heads = group_heads(rows, &starts);
    let flags = (DELIBERATE.into_iter().find_map(|style| by_style(rows, style, titles)))
        .or(most(&heads, |text| is_usual_category(text)).then_some(starts))
        .or_else(|| by_likely_style(rows, titles.min(1), draft));
    let stand_out = || {
        heads.iter().all(|text| !text.contains(' '))
            || heads.iter().any(|text| is_usual_category(text))
            || most(rows, |row| !row.first().starts_with(char::is_uppercase))
    };
    if flags.is_none() && !heads.is_empty() && stand_out() {
        draft.warn(
            "The lines come in groups, and every line was read as a puzzle. If each group starts \
             with its category, end that line with a colon; if not, pass --separator none.",
        );
    }
    flags
}

/// Which rows have a style, if those could be headings.
fn by_style(rows: &[Row], style: Style, most_titles: usize) -> Option<Vec<bool>> {
    rows.first().filter(|row| style(row))?;
    let flags: Vec<bool> = rows.iter().map(style).collect();
    could_head(rows, &flags, most_titles).then_some(flags)
}

fn by_likely_style(rows: &[Row], most_titles: usize, draft: &mut Draft) -> Option<Vec<bool>> {
    let flags = LIKELY.into_iter().find_map(|style| {
        let flags = by_style(rows, style, most_titles)?;
        // One alone heads a table only if it stands directly on it.
        let is_on_table =
            rows[1].lone().is_none() && !rows[1].after_gap && header::find(rows, false).is_none();
        (is_on_table || flags[2..].contains(&true)).then_some(flags)
    })?;
    if rows.iter().zip(&flags).skip(2).any(|(row, &flag)| flag && !row.after_gap) {
        draft.doubt_categories(Certainty::Guessed);
        draft.warn(
            "Lines that differ from those below them were read as headings. If they are puzzles, \
             pass --separator none.",
        );
    }
    Some(flags)
}

/// The first line of each group between blank lines, if they could all be headings.
fn group_heads<'a>(rows: &'a [Row], starts: &[bool]) -> Vec<&'a str> {
    let heads: Vec<_> =
        rows.chunk_by(|_, row| !row.after_gap).map(|rows| rows[0].first()).collect();
    let could_be = (2..rows.len().div_ceil(3)).contains(&heads.len())
        && heads.iter().all(|text| text.starts_with(char::is_uppercase))
        && could_head(rows, starts, 0);
    if could_be { heads } else { Vec::new() }
}

/// Whether the flagged rows could be headings: few, all different, and each with rows below it,
/// but for so many lines of a title.
fn could_head(rows: &[Row], flags: &[bool], most_titles: usize) -> bool {
    let titles = flags.iter().take_while(|&&flag| flag).count().saturating_sub(1);
    let fits = |text: &str| text.chars().count() <= limits::CATEGORY_CHARS;
    let (mut heads, mut cells) = (HashSet::new(), 0);
    for (row, &flag) in rows.iter().zip(flags) {
        if !flag {
            cells += row.filled().count();
        } else if !row.lone().is_some_and(fits) || !heads.insert(row.first()) {
            return false;
        }
    }
    titles <= most_titles
        && heads.len() < titles + cells
        && flags.last() == Some(&false)
        && !flags[titles..].windows(2).any(|pair| pair == [true, true])
}
