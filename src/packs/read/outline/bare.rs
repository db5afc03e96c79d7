//! Headings that carry no mark, and stand out only by differing from the lines below them.

use std::collections::HashSet;
use std::rc::Rc;

use crate::packs::draft::Draft;
use crate::packs::limits;
use crate::packs::read::holds_for;
use crate::packs::read::marks::{after_bullet, is_listed, plain};
use crate::packs::read::names::{is_numbered_part, is_usual_category};
use crate::packs::read::row::Row;
use crate::packs::report::{Certainty, Reason};

/// A way for a line to stand out.
struct Style {
    has: fn(&Row) -> bool,
    /// Whether nobody writes a phrase so by chance.
    is_deliberate: bool,
}

const STYLES: [Style; 7] = [
    Style { has: |row| !row.indented, is_deliberate: true },
    Style { has: |row| !is_listed(row.first()), is_deliberate: true },
    Style { has: |row| plain(row.first()) != row.first(), is_deliberate: true },
    Style { has: |row| is_numbered_part(row.first()), is_deliberate: false },
    Style { has: |row| !row.first().contains(char::is_lowercase), is_deliberate: false },
    Style { has: |row| is_usual_category(row.first()), is_deliberate: false },
    // Any line with one cell, among lines with several.
    Style { has: |_| true, is_deliberate: false },
];

/// Takes the headings out of `rows`, if they are all written in one style.
pub(super) fn apply(rows: &mut Vec<Row>, draft: &mut Draft) {
    let Some(is_heading) = by_style(rows, draft).or_else(|| by_gaps(rows, draft)) else { return };
    draft.describe("headings name the categories");
    if is_heading.starts_with(&[true, true]) {
        draft.skip(rows[0].line, Reason::Title);
    }
    let (mut flags, mut heading) = (is_heading.into_iter(), None);
    rows.retain_mut(|row| {
        let is_heading = flags.next().unwrap_or(false);
        if is_heading {
            let text = after_bullet(row.first()).unwrap_or(row.first());
            heading = Some(Rc::from(plain(text).trim_end_matches(':')));
        }
        row.heading.clone_from(&heading);
        !is_heading
    });
}

fn by_style(rows: &[Row], draft: &mut Draft) -> Option<Vec<bool>> {
    STYLES.iter().find_map(|style| {
        let is_heading = |row: &Row| can_head(row) && (style.has)(row);
        rows.first().filter(|first| is_heading(first))?;
        let flags: Vec<bool> = rows.iter().map(is_heading).collect();
        // A title may stand above the first heading.
        let title = usize::from(flags.starts_with(&[true, true]));
        let headings = headings(&rows[title..], &flags[title..])?;
        if !style.is_deliberate {
            headings.get(1)?;
            if !headings[1..].iter().all(|row| row.after_gap) {
                draft.doubt_categories(Certainty::Guessed);
                draft.warn(
                    "Lines that differ from those below them were read as headings. If they are \
                     puzzles, pass --separator none.",
                );
            }
        }
        Some(flags)
    })
}

/// The first line of each group between blank lines, if they read like categories.
fn by_gaps(rows: &[Row], draft: &mut Draft) -> Option<Vec<bool>> {
    let flags: Vec<bool> = rows.iter().zip(0..).map(|(row, n)| n == 0 || row.after_gap).collect();
    let headings = headings(rows, &flags)?;
    let has_long_groups = rows.len() > 3 * headings.len();
    if headings.len() < 2 || !has_long_groups || !headings.iter().all(|row| can_head(row)) {
        return None;
    }
    if holds_for(50, headings, |row| is_usual_category(row.first())) {
        return Some(flags);
    }
    draft.warn(
        "The lines come in groups, and every line was read as a puzzle. If each group starts \
         with its category, end that line with a colon; if not, pass --separator none.",
    );
    None
}

/// The flagged rows, if they could be headings: few, all different, and each with rows below it.
fn headings<'a>(rows: &'a [Row], flags: &[bool]) -> Option<Vec<&'a Row>> {
    if flags.last() == Some(&true) || flags.windows(2).any(|pair| pair == [true, true]) {
        return None;
    }
    let flagged: Vec<&Row> =
        rows.iter().zip(flags).filter_map(|(row, &flag)| flag.then_some(row)).collect();
    let different: HashSet<&str> = flagged.iter().map(|row| row.first()).collect();
    (2 * flagged.len() < rows.len() && different.len() == flagged.len()).then_some(flagged)
}

fn can_head(row: &Row) -> bool {
    row.lone().is_some_and(|text| text.chars().count() <= limits::CATEGORY_CHARS)
}
