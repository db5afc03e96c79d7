//! Removes the bullets, numbers or letters from the items of a list.

use crate::packs::findings::Findings;
use crate::packs::layout::LayoutNote;
use crate::packs::read::line_syntax::{
    NumberedLine, after_bullet, is_list_item, split_letter, split_number,
};
use crate::packs::read::markup::without_emphasis;
use crate::packs::read::proportion::{at_least_half, nearly_all};
use crate::packs::read::row::Row;

/// Removes each row's list marker and Markdown emphasis. A marker that could be part of a phrase is
/// removed only if the other rows have one too.
pub(super) fn remove(rows: &mut [Row], findings: &mut Findings) {
    let numbers: Vec<_> = rows.iter().filter_map(|row| split_number(row.cell(0))).collect();
    let counts_up = at_least_half(numbers.windows(2), |pair| {
        pair[0].number.checked_add(1) == Some(pair[1].number)
    });
    let has_numbers = counts_up || nearly_all(&*rows, |row| is_list_item(row.cell(0)));
    let has_bare_numbers = counts_up && numbers.len() == rows.len() && numbers[0].number == 1;
    let has_bullets = at_least_half(&*rows, |row| after_bullet(row.cell(0)).is_some());
    let has_letters = are_lettered(rows);
    // In `10 - ten` and `20 - twenty`, the numbers do not count the rows.
    let may_be_hints = numbers.first().is_some_and(|first| first.number > 1);

    for row in rows {
        let first = row.cell(0);
        // `-ING` is a phrase, unless the other rows also start with a dash.
        let bulleted =
            after_bullet(first).filter(|rest| has_bullets || first.len() > rest.len() + 1);
        let number = split_number(first)
            .filter(|item| has_bare_numbers || has_numbers && item.is_punctuated);
        let letter = split_letter(first).filter(|_| has_letters).map(|(_, rest)| rest);
        let is_hint = |item: &NumberedLine| {
            let marker = &first[..first.len() - item.rest.len()];
            may_be_hints && row.cells.len() == 1 && marker.contains(['-', ':'])
        };
        if let Some(item) = number.filter(is_hint) {
            row.cells = vec![item.rest.to_owned(), item.number.to_string()];
        } else if let Some(rest) = bulleted.or(number.map(|item| item.rest)).or(letter) {
            (row.cells[0], row.is_item) = (rest.to_owned(), true);
            findings.note_layout(LayoutNote::BulletsRemoved);
        }
        for cell in row.cells.iter_mut().filter(|cell| without_emphasis(cell).len() < cell.len()) {
            *cell = without_emphasis(cell).into_owned();
        }
    }
}

/// Whether the rows are labelled `a.`, `b.`, `c.` or `i.`, `ii.`, `iii.`. Two in a row, as in
/// `A. A. Milne`, are initials.
fn are_lettered(rows: &[Row]) -> bool {
    let label = |row: &Row| {
        let (label, rest) = split_letter(row.cell(0))?;
        split_letter(rest).is_none().then(|| label.to_lowercase())
    };
    let first: Vec<String> = rows.iter().take(3).filter_map(label).collect();
    (first == ["a", "b", "c"] || first == ["i", "ii", "iii"])
        && nearly_all(rows.iter().take(26), |row| label(row).is_some())
}
