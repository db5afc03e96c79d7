//! Removes the markup of spreadsheets, Anki and Markdown.

use std::borrow::Cow;

use super::line_syntax::after_bullet;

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

/// Markdown's markers for bold, code and italic text, in the order of the columns that they give.
const EMPHASIS: [&str; 5] = ["**", "__", "`", "*", "_"];

/// Splits text into its parts, each with the index in [`EMPHASIS`] of its marker, if it has one.
/// A marker counts only at the edge of a word, so `Lehrer*innen` and `____` are not markup.
fn emphasised_parts(mut text: &str) -> Vec<(Option<usize>, &str)> {
    let (mut parts, mut searched) = (Vec::new(), 0);
    while let Some(start) = text[searched..].find(['*', '_', '`']).map(|at| searched + at) {
        let is_edge =
            |next: Option<char>| next.is_none_or(|c| !c.is_alphanumeric() && !"*_".contains(c));
        let marked = EMPHASIS.iter().enumerate().find_map(|(kind, marker)| {
            let (inside, after) = text[start..].strip_prefix(marker)?.split_once(marker)?;
            let is_text = inside == inside.trim()
                && inside.contains(char::is_alphanumeric)
                && !inside.starts_with(&marker[..1]);
            (is_text && is_edge(after.chars().next())).then_some((kind, inside, after))
        });
        searched = start + 1;
        if let Some((kind, inside, after)) =
            marked.filter(|_| is_edge(text[..start].chars().next_back()))
        {
            parts.extend([(None, &text[..start]), (Some(kind), inside)]);
            (text, searched) = (after, 0);
        }
    }
    parts.push((None, text));
    parts
}

/// Removes Markdown's bold, italic and code markers.
pub(super) fn without_emphasis(text: &str) -> Cow<'_, str> {
    // A phrase is far shorter than this, and a longer text could make the search slow.
    const MAX_BYTES: usize = 10_000;
    if text.len() > MAX_BYTES || !text.contains(['*', '_', '`']) {
        return text.into();
    }
    let plain = |(kind, part): (Option<usize>, _)| {
        if kind.is_some() { without_emphasis(part) } else { part.into() }
    };
    emphasised_parts(text).into_iter().map(plain).collect::<String>().into()
}

/// Removes emphasis from the lines of a text, unless it covers a whole line and so may mark a
/// heading. A line that is only a bold word and other emphasised parts becomes a row of cells.
pub(super) fn without_markdown(text: &str) -> String {
    let convert = |line: &str| {
        let plain = without_emphasis(line);
        if plain == line {
            return line.to_owned();
        }
        let mut parts = emphasised_parts(after_bullet(line.trim()).unwrap_or(line));
        parts.retain(|(_, part)| !part.trim().is_empty());
        parts.sort_by_key(|&(kind, _)| kind);
        match parts[..] {
            [_] if after_bullet(line.trim()).is_none() => line.to_owned(),
            [(Some(0 | 1), _), _, ..] => {
                parts.into_iter().map(|(_, part)| part).collect::<Vec<_>>().join("\t")
            }
            _ => plain.into_owned(),
        }
    };
    text.split('\n').map(convert).collect::<Vec<_>>().join("\n")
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
