//! Reads JSON and JSON Lines. Puzzles may be strings, arrays or objects at any depth. A category
//! may be a field of its puzzle, or the key that contains it.

mod builder;
mod value;
mod walk;

use super::proportion::at_least_half;
use super::table::Table;
use crate::packs::error::Cause;
use crate::packs::findings::Findings;
use crate::packs::layout::LayoutNote;
use crate::packs::report::SkipReason;
use builder::TableBuilder;
use walk::{Context, walk};

/// Whether the text is meant as JSON. A heading such as `[Animals]` also starts with a bracket.
pub(super) fn is_json(text: &str, extension: &str) -> bool {
    let content = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    let mut characters =
        content.flat_map(str::chars).filter(|character| !character.is_whitespace());
    match (characters.next(), characters.next()) {
        // This is a TOML table, such as `[[puzzles]]`.
        (Some('['), Some('[')) if characters.next().is_some_and(char::is_alphabetic) => false,
        (Some('{'), Some('"' | '}')) | (Some('['), Some('"' | '{' | '[' | ']')) => true,
        _ => extension.contains("json") && text.trim_end().ends_with([']', '}', ';']),
    }
}

/// Reads the text as one JSON value or, if that fails, as JSON Lines.
pub(super) fn tables(text: &str, findings: &mut Findings) -> Result<Vec<Table>, Cause> {
    // Replace comments and trailing commas with spaces. An error is ignored here, because the
    // parser reports it better.
    let mut strict = text.to_owned();
    let _ = json_strip_comments::strip(&mut strict);
    let error = match serde_json::from_str(&strict) {
        Ok(root) => {
            findings.note_layout(LayoutNote::Json);
            let mut builder = TableBuilder::new(text, &strict, findings);
            walk(root, &Context::default(), &mut builder)?;
            return Ok(builder.into_tables());
        }
        Err(error) => Cause::BrokenJson { line: error.line(), column: error.column() },
    };

    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_value = |line: &str| line.starts_with(['{', '[']) && line.ends_with(['}', ']']);
    if lines.clone().nth(1).is_none() || at_least_half(lines.clone(), |line| !is_value(line)) {
        return Err(error);
    }
    findings.note_layout(LayoutNote::JsonLines);
    let mut builder = TableBuilder::new(text, text, findings);
    for line in lines {
        if let Ok(item) = serde_json::from_str(line) {
            walk(item, &Context::default().inside(true, None), &mut builder)?;
        } else {
            let span = builder.span(line);
            builder.findings.skip(span, SkipReason::BrokenJson);
        }
    }
    Ok(builder.into_tables())
}
