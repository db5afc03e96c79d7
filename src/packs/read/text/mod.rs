//! Reads every text format except JSON: plain lines, CSV and similar formats, Markdown, and
//! flashcard exports.

mod multi_item_lines;

mod labelled;
mod preamble;
mod separator;
mod split;

use super::keywords::is_group_name;
use super::markup::{self, answer_side, without_html};
use super::proportion::{at_least_half, nearly_all};
use super::row::{Row, SizeCounter};
use super::table::column::is_short;
use super::table::multiple_choice::is_quiz_in_lines;
use super::table::{Origin, Table};
use super::{checks, outline};
use crate::packs::error::Cause;
use crate::packs::export;
use crate::packs::findings::Findings;
use crate::packs::layout::LayoutNote;
use crate::packs::options::{Field, ListOptions, Separator};
use crate::packs::report::CategoryCertainty;
use crate::packs::split_rule::{COLON, SplitRule};
use crate::packs::warning::Warning;
use preamble::Preamble;

/// Detects the layout of the text, and splits it into a table.
pub(super) fn table(
    text: &str,
    extension: &str,
    options: &ListOptions,
    findings: &mut Findings,
) -> Result<Table, Cause> {
    SizeCounter::default().add(split::lines(text).count(), 0)?;
    let (preamble, text) = Preamble::take(text, findings);
    let is_export = text.starts_with(export::HEADER);
    let text =
        if is_export || preamble.is_anki { text } else { markup::without_markdown(&text).into() };
    let declared = if is_export { Some(',') } else { preamble.separator };
    let declared = declared.filter(|&c| {
        options.separator.as_ref().is_none_or(|given| *given == Separator::Character(c))
    });

    let must_detect = options.separator.is_none() && declared.is_none();
    if must_detect && is_quiz_in_lines(&text) {
        return Err(Cause::MultipleChoice);
    } else if must_detect && labelled::is_labelled(&text) {
        return Ok(labelled::table(&text, findings));
    }
    let separated = must_detect.then(|| multi_item_lines::separate_items(&text)).flatten();
    let text = separated.as_deref().unwrap_or(&text);
    let rule = declared
        .map_or_else(|| separator::choose(text, extension, options, findings), SplitRule::Every);
    findings.reading.used.separator =
        options.separator.clone().or(separated.is_none().then(|| rule.separator()));
    if !matches!(rule, SplitRule::Never { .. }) {
        findings.note_layout(LayoutNote::SeparatedBy(rule.name()));
    }

    let mut rows = split::split(text, rule, findings)?;
    // An exported card's back repeats its front. Either side may be the one to guess.
    let is_card_export = text.contains("<hr id=");
    // Older Anki exports contain HTML without declaring it.
    let has_tags = || {
        is_card_export || ["<br>", "<br />", "<div>", "&nbsp;"].iter().any(|tag| text.contains(tag))
    };
    if preamble.has_html.unwrap_or_else(|| rule == SplitRule::Every('\t') && has_tags()) {
        for cell in rows.iter_mut().flat_map(|row| &mut row.cells) {
            *cell = without_html(answer_side(cell));
        }
    }
    if is_export && declared.is_some() {
        return Ok(Table { rows, origin: Origin::Export, ..Table::default() });
    } else if preamble.is_anki {
        return Ok(Table { is_phrase_first: !is_card_export, ..preamble.table(rows, rule) });
    }
    let rows = outline::apply(rows, matches!(extension, "md" | "markdown"), options, findings);
    if (must_detect || rule == SplitRule::Blanks)
        && let Some(warning) =
            checks::uneven_columns(&rows, rule).or_else(|| checks::uncut_line(&rows, rule))
    {
        findings.warn(warning);
    }
    if are_category_lists(&rows, rule, options, findings) {
        return expand_category_lists(&rows);
    }
    let origin = if matches!(rule, SplitRule::Once(_) | SplitRule::Never { quoted: false }) {
        Origin::Lines
    } else {
        Origin::Delimited
    };
    // Quizlet uses tabs, with the word first. Commas, semicolons and bars say nothing about the
    // order.
    let is_phrase_first = !is_card_export && !matches!(rule, SplitRule::Every(',' | ';' | '|'));
    Ok(Table { rows, origin, is_phrase_first, ..Table::default() })
}

/// Whether each row is a category and its puzzles, as in `Pets: cat, dog, goldfish`. It warns if
/// that is only a guess.
fn are_category_lists(
    rows: &[Row],
    rule: SplitRule,
    options: &ListOptions,
    findings: &mut Findings,
) -> bool {
    let is_list =
        |row: &Row| row.cell(1).split(',').nth(2).is_some() && row.cell(1).split(',').all(is_short);
    let may_be = matches!(rule, SplitRule::Once(_))
        && options.fields.as_ref().is_none_or(|given| given.0 == [Field::Category, Field::Phrase])
        && nearly_all(rows, is_list)
        && rows.iter().all(|row| row.width() <= 2);
    let are_named = may_be && at_least_half(rows, |row| is_group_name(row.cell(0)));
    let is_guess = may_be && !are_named && rule == COLON;
    if is_guess && options.fields.is_none() {
        findings.lower_category_certainty(CategoryCertainty::Guessed);
        findings.warn(Warning::GuessedCategoryLists);
    }
    are_named || is_guess
}

/// Makes one row for each item of rows such as `Pets: cat, dog, goldfish`.
fn expand_category_lists(lists: &[Row]) -> Result<Table, Cause> {
    let (mut rows, mut size) = (Vec::new(), SizeCounter::default());
    for list in lists {
        let (name, items) =
            list.only_cell().map_or((list.cell(0), list.cell(1)), |items| ("", items));
        // Limit the name, because every item gets a copy. A category is later truncated to less
        // than this.
        let name = &name[..name.floor_char_boundary(400)];
        for item in items.trim_end_matches(',').split(',') {
            size.add(1, 2)?;
            let heading = list.heading.clone();
            rows.push(Row { heading, ..Row::new(list.span, [name, item.trim()]) });
        }
    }
    Ok(Table::named(["Category", "Phrase"], rows))
}
