//! Takes bullets, numbers and letters off the rows, where the list as a whole has them.

use crate::packs::draft::Draft;
use crate::packs::read::marks::{after_bullet, is_listed, lettered, numbered, plain};
use crate::packs::read::row::Row;
use crate::packs::read::share::{most, nearly_all};

pub(super) fn remove(rows: &mut [Row], draft: &mut Draft) {
    let numbers: Vec<_> = rows.iter().filter_map(|row| numbered(row.cell(0))).collect();
    let counts_up =
        most(numbers.windows(2), |pair| pair[0].number.checked_add(1) == Some(pair[1].number));
    let has_numbers = counts_up || nearly_all(&*rows, |row| is_listed(row.cell(0)));
    let has_bare_numbers = counts_up && numbers.len() == rows.len() && numbers[0].number == 1;
    let has_bullets = most(&*rows, |row| after_bullet(row.cell(0)).is_some());
    let has_letters = are_lettered(rows);

    for row in rows {
        let first = row.cell(0);
        // `-ING` is a phrase, unless its neighbours start the same way.
        let bulleted =
            after_bullet(first).filter(|rest| has_bullets || first.len() > rest.len() + 1);
        let number =
            numbered(first).filter(|item| has_bare_numbers || has_numbers && item.is_punctuated);
        let letter = lettered(first).filter(|_| has_letters).map(|(_, rest)| rest);
        if let Some(rest) = bulleted.or(number.map(|item| item.rest)).or(letter) {
            (row.cells[0], row.is_item) = (rest.to_owned(), true);
            draft.describe("bullets and numbers removed");
        }
        for cell in row.cells.iter_mut().filter(|cell| plain(cell).len() < cell.len()) {
            *cell = plain(cell).to_owned();
        }
    }
}

/// Whether the rows run `a.`, `b.`, `c.`. The initials of `A. A. Milne` come in pairs.
fn are_lettered(rows: &[Row]) -> bool {
    let label = |row: &Row| {
        let (label, rest) = lettered(row.cell(0))?;
        lettered(rest).is_none().then(|| label.to_lowercase())
    };
    let first: Vec<String> = rows.iter().take(3).filter_map(label).collect();
    (first == ["a", "b", "c"] || first == ["i", "ii", "iii"])
        && nearly_all(rows.iter().take(26), |row| label(row).is_some())
}
