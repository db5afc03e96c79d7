//! JSON and JSON Lines: arrays of strings, of arrays and of objects, at any depth, with categories
//! as fields or as the keys above them.

mod sheet;
mod value;
mod walk;

use serde_json::value::RawValue;

use super::share::holds_for;
use crate::packs::draft::Draft;
use crate::packs::error::Cause;
use crate::packs::lines::Span;
use crate::packs::options::ListOptions;
use crate::packs::report::Reason;
use walk::{Context, Walk};

/// Whether text is meant as JSON. `[Animals]` opens with a bracket too, but is a heading.
pub(super) fn is_json(text: &str, extension: &str) -> bool {
    let content = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    let mut marks = content.flat_map(str::chars).filter(|mark| !mark.is_whitespace());
    match (marks.next(), marks.next()) {
        // TOML's `[[puzzles]]`
        (Some('['), Some('[')) if marks.next().is_some_and(char::is_alphabetic) => false,
        (Some('{'), Some('"' | '}')) | (Some('['), Some('"' | '{' | '[' | ']')) => true,
        _ => {
            matches!(extension, "json" | "jsonl" | "ndjson")
                && text.trim_end().ends_with([']', '}', ';'])
        }
    }
}

pub(super) fn read(text: &str, options: &ListOptions, draft: &mut Draft) -> Result<(), Cause> {
    // Comments and trailing commas become spaces. The parser says better what else is wrong.
    let mut strict = text.to_owned();
    let _ = json_strip_comments::strip(&mut strict);
    let lines = || (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let is_value =
        |(_, line): (_, &str)| line.starts_with(['{', '[']) && line.ends_with(['}', ']']);

    let sheet = match serde_json::from_str::<&RawValue>(&strict) {
        Ok(root) => {
            draft.describe("JSON");
            let mut walk = Walk::new(text, &strict, draft);
            walk.value(root, &Context::default())?;
            walk.sheet
        }
        Err(_) if lines().nth(1).is_some() && holds_for(60, lines(), is_value) => {
            draft.describe("JSON Lines");
            let mut walk = Walk::new(text, text, draft);
            for (number, line) in lines() {
                match serde_json::from_str(line) {
                    Ok(item) => walk.value(item, &Context::default().inside(true, None))?,
                    Err(_) => walk.skip(Span::at(number), Reason::BrokenJson),
                }
            }
            walk.sheet
        }
        Err(error) => return Err(Cause::BrokenJson { line: error.line(), column: error.column() }),
    };
    let tables = sheet.into_tables(lines().map(|(number, _)| number), draft);
    drop(strict);
    for table in tables {
        table.read(options, draft);
    }
    Ok(())
}
