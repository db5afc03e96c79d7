//! Removes the markup that spreadsheets and Anki leave in cells.

use std::borrow::Cow;

/// What a spreadsheet saves for a formula that has failed.
const FORMULA_ERRORS: [&str; 8] =
    ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!", "#ERROR!"];

/// Empties a cell that holds a formula error, and removes Anki's markup from any other.
pub(super) fn remove(cell: &mut String) {
    if FORMULA_ERRORS.contains(&cell.as_str()) {
        cell.clear();
    } else if let Cow::Owned(text) = without_anki(cell) {
        text.trim().clone_into(cell);
    }
}

/// Removes `[sound:a.mp3]`, and replaces a cloze such as `{{c1::heron::a bird}}` with `heron`.
pub(super) fn without_anki(text: &str) -> Cow<'_, str> {
    if !text.contains("[sound:") && !text.contains("{{c") {
        return text.into();
    }
    let without_sounds = replace_between(text, "[sound:", "]", |_| "");
    replace_between(&without_sounds, "{{c", "}}", |cloze| cloze.split("::").nth(1).unwrap_or(cloze))
        .into()
}

/// The part of an Anki card's back that follows its `<hr id=answer>`, or else the whole text.
pub(super) fn answer_side(cell: &str) -> &str {
    let after_rule = cell.split_once("<hr id=").and_then(|(_, rest)| rest.split_once('>'));
    after_rule.filter(|(id, _)| id.contains("answer")).map_or(cell, |(_, answer)| answer)
}

/// Removes HTML tags and decodes entities. A tag that breaks the line becomes a space.
pub(super) fn without_html(cell: &str) -> String {
    let text = replace_between(cell, "<", ">", |tag| {
        let name = tag.trim_start_matches('/').split([' ', '/']).next();
        if matches!(name, Some("br" | "div" | "p" | "li" | "td" | "hr")) { " " } else { "" }
    });
    html_escape::decode_html_entities(&text).trim().to_owned()
}

/// Replaces each part from `open` to `close` with the result of calling `keep` on the text between
/// them.
fn replace_between(text: &str, open: &str, close: &str, keep: fn(&str) -> &str) -> String {
    let mut parts = text.split(open);
    let first = parts.next();
    let later = parts.flat_map(|part| match part.split_once(close) {
        Some((inside, after)) => [keep(inside), after],
        None => [open, part],
    });
    first.into_iter().chain(later).collect()
}
