//! JSON and JSON Lines: arrays of strings, of arrays and of objects, at any depth, with categories
//! as fields or as the keys above them.

mod tree;
mod walk;

use super::holds_for;
use crate::packs::ListOptions;
use crate::packs::draft::Draft;
use crate::packs::error::Cause;
use crate::packs::report::Reason;
use tree::{Node, Parser, Value};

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
    let root = parse(text, draft)?;
    walk::read(&root, options, draft)
}

fn parse(text: &str, draft: &mut Draft) -> Result<Node, Cause> {
    let whole = Parser::default().parse(text, 1).or_else(|cause| match cause {
        Cause::BrokenJson { .. } => Parser::default().parse(&tree::tidied(text), 1),
        limit => Err(limit),
    });
    let lines = || text.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty());
    let is_whole_value =
        |(line, _): (&str, _)| line.starts_with(['{', '[']) && line.ends_with(['}', ']']);
    let is_json_lines = || lines().nth(1).is_some() && holds_for(60, lines(), is_whole_value);
    if !matches!(whole, Err(Cause::BrokenJson { .. })) || !is_json_lines() {
        draft.describe("JSON");
        return whole;
    }
    draft.describe("JSON Lines");
    let (parser, mut items) = (Parser::default(), Vec::new());
    for (line, number) in lines() {
        match parser.parse(line, number) {
            Ok(item) => items.push(item),
            Err(Cause::BrokenJson { .. }) => draft.skip(number, Reason::BrokenJson),
            Err(limit) => return Err(limit),
        }
    }
    Ok(Node { line: 1, value: Value::Array(items.into()) })
}
