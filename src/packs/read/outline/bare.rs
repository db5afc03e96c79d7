//! Headings that carry no mark, and stand out only by differing from the lines below them.

use std::collections::HashSet;
use std::rc::Rc;

use crate::packs::draft::Draft;
use crate::packs::limits;
use crate::packs::lines::Kind;
use crate::packs::options::Separator;
use crate::packs::read::marks::{after_bullet, is_in_capitals, is_listed, plain};
use crate::packs::read::row::Row;
use crate::packs::read::share::holds_for;
use crate::packs::read::table::header;
use crate::packs::read::words::{is_numbered_part, is_usual_category, names_the_list};
use crate::packs::report::{Certainty, Reason};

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

/// Takes the headings out of `rows`, if they are all written in one style.
pub(super) fn apply(rows: &mut Vec<Row>, has_header: Option<bool>, draft: &mut Draft) {
    if has_header == Some(true) && rows.iter().all(|row| row.lone().is_some()) {
        return;
    }
    let titles = if has_header == Some(false) { 0 } else { TITLE_LINES };
    let deliberate = DELIBERATE.into_iter().find_map(|style| by_style(rows, style, titles));
    let flags = deliberate.or_else(|| by_likely_style(rows, titles.min(1), draft));
    let Some(flags) = flags.or_else(|| by_gaps(rows, draft)) else { return };
    draft.describe("headings name the categories");
    draft.view.used.separator.take_if(|separator| *separator == Separator::None);

    let (mut pairs, mut heading) = (flags.windows(2), None);
    rows.retain_mut(|row| {
        let text = plain(after_bullet(row.first()).unwrap_or(row.first())).trim_end_matches(':');
        match pairs.next() {
            Some([true, true]) => draft.skip(row.span, Reason::Title),
            Some([true, false]) if text.ends_with('.') && text.contains(' ') => {
                draft.skip(row.span, Reason::Note);
            }
            Some([true, false]) if names_the_list(text) => draft.note(Kind::Heading, row.span),
            Some([true, false]) => {
                heading = Some(Rc::from(text));
                draft.note(Kind::Heading, row.span);
            }
            _ => {
                row.heading.clone_from(&heading);
                return true;
            }
        }
        false
    });
}

/// Which rows have a style, if those could be headings under so many lines of a title.
fn by_style(rows: &[Row], style: Style, most_titles: usize) -> Option<Vec<bool>> {
    let titles = rows
        .iter()
        .take(most_titles + 1)
        .take_while(|row| style(row) && can_head(row))
        .count()
        .checked_sub(1)?;
    let flags: Vec<bool> = rows.iter().map(style).collect();
    headings(&rows[titles..], &flags[titles..]).and(Some(flags))
}

fn by_likely_style(rows: &[Row], most_titles: usize, draft: &mut Draft) -> Option<Vec<bool>> {
    let flags = LIKELY.into_iter().find_map(|style| {
        let flags = by_style(rows, style, most_titles)?;
        // One alone heads a table only if it stands directly on it.
        let is_on_table =
            rows[1].lone().is_none() && !rows[1].after_gap && header::find(rows, false).is_none();
        (is_on_table || flags.iter().skip(2).any(|&flag| flag)).then_some(flags)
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

/// The first line of each group between blank lines, if they read like categories.
fn by_gaps(rows: &[Row], draft: &mut Draft) -> Option<Vec<bool>> {
    let flags: Vec<bool> = rows.iter().zip(0..).map(|(row, n)| n == 0 || row.after_gap).collect();
    let heads =
        headings(rows, &flags).filter(|heads| heads.len() >= 2 && rows.len() > 3 * heads.len())?;
    let is_capitalized = |text: &str| text.starts_with(char::is_uppercase);
    let are_capitalized = heads.iter().all(|text| is_capitalized(text));
    if holds_for(if are_capitalized { 50 } else { 100 }, &heads, |text| is_usual_category(text)) {
        return Some(flags);
    }
    let stand_out = heads.iter().all(|text| !text.contains(' '))
        || heads.iter().any(|text| is_usual_category(text))
        || holds_for(50, rows, |row| !is_capitalized(row.first()));
    if are_capitalized && stand_out {
        draft.warn(
            "The lines come in groups, and every line was read as a puzzle. If each group starts \
             with its category, end that line with a colon; if not, pass --separator none.",
        );
    }
    None
}

/// The flagged rows, if they could be headings: few, all different, and each with rows below it.
fn headings<'a>(rows: &'a [Row], flags: &[bool]) -> Option<HashSet<&'a str>> {
    if flags.last() != Some(&false) || flags.windows(2).any(|pair| pair == [true, true]) {
        return None;
    }
    let (mut heads, mut cells) = (HashSet::new(), 0);
    for (row, &flag) in rows.iter().zip(flags) {
        if !flag {
            cells += row.filled().count();
        } else if !can_head(row) || !heads.insert(row.first()) {
            return None;
        }
    }
    (heads.len() < cells).then_some(heads)
}

fn can_head(row: &Row) -> bool {
    row.lone().is_some_and(|text| text.chars().count() <= limits::CATEGORY_CHARS)
}
