//! JSON and JSON Lines: arrays of strings, of arrays and of objects, at any depth, with categories
//! as fields or as the keys above them.

mod sheet;
mod value;
mod walk;

use super::share::most;
use super::table::Table;
use crate::packs::draft::Draft;
use crate::packs::error::Cause;
use crate::packs::report::Reason;
use sheet::Sheet;
use walk::{Context, walk};

/// Whether text is meant as JSON. `[Animals]` opens with a bracket too, but is a heading.
pub(super) fn is_json(text: &str, extension: &str) -> bool {
    let content = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    let mut marks = content.flat_map(str::chars).filter(|mark| !mark.is_whitespace());
    match (marks.next(), marks.next()) {
        // TOML's `[[puzzles]]`
        (Some('['), Some('[')) if marks.next().is_some_and(char::is_alphabetic) => false,
        (Some('{'), Some('"' | '}')) | (Some('['), Some('"' | '{' | '[' | ']')) => true,
        _ => extension.contains("json") && text.trim_end().ends_with([']', '}', ';']),
    }
}

pub(super) fn tables(text: &str, draft: &mut Draft) -> Result<Vec<Table>, Cause> {
    // Comments and trailing commas become spaces. The parser says better what else is wrong.
    let mut strict = text.to_owned();
    let _ = json_strip_comments::strip(&mut strict);
    let error = match serde_json::from_str(&strict) {
        Ok(root) => {
            draft.describe("JSON");
            let mut sheet = Sheet::new(text, &strict, draft);
            walk(root, &Context::default(), &mut sheet)?;
            return Ok(sheet.into_tables());
        }
        Err(error) => Cause::BrokenJson { line: error.line(), column: error.column() },
    };

    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_value = |line: &str| line.starts_with(['{', '[']) && line.ends_with(['}', ']']);
    if lines.clone().nth(1).is_none() || most(lines.clone(), |line| !is_value(line)) {
        return Err(error);
    }
    draft.describe("JSON Lines");
    let mut sheet = Sheet::new(text, text, draft);
    for line in lines {
        if let Ok(item) = serde_json::from_str(line) {
            walk(item, &Context::default().inside(true, None), &mut sheet)?;
        } else {
            let span = sheet.span(line);
            sheet.draft.skip(span, Reason::BrokenJson);
        }
    }
    Ok(sheet.into_tables())
}
