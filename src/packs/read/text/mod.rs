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
use super::share::holds_for;
use super::table::profile::is_short;
use super::table::{Origin, Table};
use super::words::{is_numbered_part, is_usual_category};
use crate::packs::draft::Draft;
use crate::packs::error::Cause;
use crate::packs::export;
use crate::packs::options::{Field, ListOptions, Separator};
use crate::packs::report::Certainty;
use cut::Cut;
use preamble::Preamble;

pub(super) fn read(
    text: &str,
    extension: &str,
    options: &ListOptions,
    draft: &mut Draft,
) -> Result<(), Cause> {
    Budget::default().spend(split::lines(text).count(), 0)?;
    let (preamble, text) = Preamble::take(text, draft);
    let is_export = text.lines().next() == Some(export::HEADER);
    let declared = if is_export { Some(',') } else { preamble.separator };
    let declared = declared
        .filter(|&c| options.separator.is_none_or(|given| given == Separator::Character(c)));

    let is_open = options.separator.is_none() && declared.is_none();
    if is_open && labelled::is_labelled(&text) {
        labelled::table(&text, draft).read(options, draft);
        return Ok(());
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
    let table = if is_export && declared.is_some() {
        Table { rows, origin: Origin::Export, ..Table::default() }
    } else if preamble.is_anki {
        preamble.table(rows, cut)
    } else {
        let rows = outline::apply(rows, matches!(extension, "md" | "markdown"), options, draft);
        table(rows, cut, options, draft)?
    };
    table.read(options, draft);
    Ok(())
}

fn table(
    rows: Vec<Row>,
    cut: Cut,
    options: &ListOptions,
    draft: &mut Draft,
) -> Result<Table, Cause> {
    let is_list =
        |row: &Row| row.cell(1).split(',').nth(2).is_some() && row.cell(1).split(',').all(is_short);
    let is_named = |row: &Row| is_usual_category(row.cell(0)) || is_numbered_part(row.cell(0));
    let may_unfold =
        options.fields.as_ref().is_none_or(|given| given.0 == [Field::Category, Field::Phrase]);
    if may_unfold
        && matches!(cut, Cut::Once(_))
        && holds_for(80, &rows, is_list)
        && rows.iter().all(|row| row.cells.len() <= 2)
    {
        let are_named = holds_for(50, &rows, is_named);
        if cut == cut::COLON && !are_named && options.fields.is_none() {
            draft.doubt_categories(Certainty::Guessed);
            draft.warn(
                "Each line was read as a category and then its puzzles. If it is a phrase and its \
                 hint, pass --fields phrase,hint.",
            );
        }
        if cut == cut::COLON || are_named {
            return unfold(&rows);
        }
    }
    let origin = match cut {
        Cut::Every(_) | Cut::Run(_) | Cut::Never { quoted: true } => Origin::Delimited,
        _ => Origin::Lines,
    };
    // A tab is how Quizlet writes its cards. The other signs of CSV say nothing of the order.
    let is_word_first = !matches!(cut, Cut::Every(',' | ';' | '|'));
    Ok(Table { rows, origin, is_word_first, ..Table::default() })
}

/// A row for each item of lines such as `Pets: cat, dog, goldfish`.
fn unfold(lists: &[Row]) -> Result<Table, Cause> {
    let (mut rows, mut budget) = (Vec::new(), Budget::default());
    for list in lists {
        let (name, items) = list.lone().map_or((list.cell(0), list.cell(1)), |items| ("", items));
        // Every item has a copy of the name, which will be cut to less than this.
        let name = &name[..name.floor_char_boundary(400)];
        for item in items.trim_end_matches(',').split(',') {
            budget.spend(1, 2)?;
            rows.push(Row {
                heading: list.heading.clone(),
                ..Row::new(list.span, [name, item.trim()])
            });
        }
    }
    Ok(Table::named(["Category", "Phrase"], rows))
}
