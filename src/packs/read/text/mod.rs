//! Text of every layout but JSON: plain lines, CSV and its kin, Markdown, flashcard exports.

mod crowded;
mod cut;
mod labelled;
mod preamble;
mod separator;
mod split;

use super::markup::without_html;
use super::outline;
use super::row::{Budget, Row};
use super::share::{most, nearly_all};
use super::table::column::is_short;
use super::table::{Origin, Table};
use super::words::names_a_group;
use crate::packs::draft::Draft;
use crate::packs::error::Cause;
use crate::packs::export;
use crate::packs::options::{Field, ListOptions, Separator};
use crate::packs::report::Certainty;
use cut::Cut;
use preamble::Preamble;

pub(super) fn table(
    text: &str,
    extension: &str,
    options: &ListOptions,
    draft: &mut Draft,
) -> Result<Table, Cause> {
    Budget::default().spend(split::lines(text).count(), 0)?;
    let (preamble, text) = Preamble::take(text, draft);
    let is_export = text.lines().next() == Some(export::HEADER);
    let declared = if is_export { Some(',') } else { preamble.separator };
    let declared = declared
        .filter(|&c| options.separator.is_none_or(|given| given == Separator::Character(c)));

    let is_open = options.separator.is_none() && declared.is_none();
    if is_open && labelled::is_labelled(&text) {
        return Ok(labelled::table(&text, draft));
    }
    let spread = is_open.then(|| crowded::spread(&text)).flatten();
    let text = spread.as_deref().unwrap_or(&text);
    let cut =
        declared.map_or_else(|| separator::choose(text, extension, options, draft), Cut::Every);
    draft.view.used.separator = options.separator.or(spread.is_none().then(|| cut.separator()));
    if !matches!(cut, Cut::Never { .. }) {
        draft.describe(format!("fields separated by {}", cut.name()));
    }

    let mut rows = split::split(text, cut, draft)?;
    // Anki's older exports do not say that they have HTML.
    let has_tags = || ["<br>", "<br />", "<div>", "&nbsp;"].iter().any(|tag| text.contains(tag));
    if preamble.has_html.unwrap_or_else(|| cut == Cut::Every('\t') && has_tags()) {
        for cell in rows.iter_mut().flat_map(|row| &mut row.cells) {
            *cell = without_html(cell);
        }
    }
    if is_export && declared.is_some() {
        return Ok(Table { rows, origin: Origin::Export, ..Table::default() });
    } else if preamble.is_anki {
        return Ok(preamble.table(rows, cut));
    }
    let rows = outline::apply(rows, matches!(extension, "md" | "markdown"), options, draft);
    if are_lists(&rows, cut, options, draft) {
        return unfold(&rows);
    }
    let origin = if matches!(cut, Cut::Once(_) | Cut::Never { quoted: false }) {
        Origin::Lines
    } else {
        Origin::Delimited
    };
    // A tab is how Quizlet writes its cards. The other signs of CSV say nothing of the order.
    let is_word_first = !matches!(cut, Cut::Every(',' | ';' | '|'));
    Ok(Table { rows, origin, is_word_first, ..Table::default() })
}

/// Whether the rows are like `Pets: cat, dog, goldfish`.
fn are_lists(rows: &[Row], cut: Cut, options: &ListOptions, draft: &mut Draft) -> bool {
    let is_list =
        |row: &Row| row.cell(1).split(',').nth(2).is_some() && row.cell(1).split(',').all(is_short);
    let may_be = matches!(cut, Cut::Once(_))
        && options.fields.as_ref().is_none_or(|given| given.0 == [Field::Category, Field::Phrase])
        && nearly_all(rows, is_list)
        && rows.iter().all(|row| row.width() <= 2);
    let are_named = may_be && most(rows, |row| names_a_group(row.cell(0)));
    let is_guess = may_be && !are_named && cut == cut::COLON;
    if is_guess && options.fields.is_none() {
        draft.doubt_categories(Certainty::Guessed);
        draft.warn(
            "Each line was read as a category and then its puzzles. If it is a phrase and its \
             hint, pass --fields phrase,hint.",
        );
    }
    are_named || is_guess
}

/// A row for each item of such lists.
fn unfold(lists: &[Row]) -> Result<Table, Cause> {
    let (mut rows, mut budget) = (Vec::new(), Budget::default());
    for list in lists {
        let (name, items) = list.lone().map_or((list.cell(0), list.cell(1)), |items| ("", items));
        // Every item has a copy of the name, which will be cut to less than this.
        let name = &name[..name.floor_char_boundary(400)];
        for item in items.trim_end_matches(',').split(',') {
            budget.spend(1, 2)?;
            let heading = list.heading.clone();
            rows.push(Row { heading, ..Row::new(list.span, [name, item.trim()]) });
        }
    }
    Ok(Table::named(["Category", "Phrase"], rows))
}
