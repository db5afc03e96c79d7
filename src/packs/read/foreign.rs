//! Files that people keep lists in, but that have to be saved another way first.

use crate::packs::error::Cause;

const COPY_THE_TEXT: &str = "copy its text into a .txt file";
const SAVE_AS_TEXT: &str = "use Save As to make a plain text (.txt) copy";
const SAVE_AS_SHEET: &str = "save it as .xlsx or CSV";

pub(super) fn refuse_bytes(bytes: &[u8]) -> Result<(), Cause> {
    let (what, remedy) = match bytes {
        [b'%', b'P', b'D', b'F', ..] => ("a PDF", COPY_THE_TEXT),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => (
            "an old (.xls, .doc) or password-protected Office file",
            "save it as .xlsx or .txt, without a password",
        ),
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => {
            ("a picture", "type its phrases into a .txt file")
        }
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => ("UTF-32 text", "save it as UTF-8"),
        _ => return Ok(()),
    };
    Err(Cause::Foreign(what, remedy))
}

/// Markup is text, and would otherwise be read as a list of its own tags.
pub(super) fn refuse_text(text: &str, extension: &str) -> Result<(), Cause> {
    let start = text.trim_start().chars().take(16).collect::<String>().to_lowercase();
    let is_tagged = start.starts_with('<') && text.trim_end().ends_with('>') && text.contains("</");
    if start.starts_with("{\\rtf") {
        Err(Cause::Foreign("a rich text document", SAVE_AS_TEXT))
    } else if is_tagged || start.starts_with("<?xml") || start.starts_with("<!doctype") {
        Err(Cause::Foreign("a web page or XML", COPY_THE_TEXT))
    } else if has_yaml_keys(text, extension) {
        Err(Cause::Foreign("YAML with keys", "save it as JSON or CSV"))
    } else {
        Ok(())
    }
}

/// Plain lists under their names are YAML too, and read well as text.
fn has_yaml_keys(text: &str, extension: &str) -> bool {
    let is_key = |key: &str| key.chars().all(|c| c.is_ascii_lowercase() || c == '_');
    let opens_with_key = |line: &str| line.split_once(": ").is_some_and(|(key, _)| is_key(key));
    let mut lines = text.lines().map(str::trim_end).take(100);
    if matches!(extension, "yaml" | "yml") {
        let mut items = lines.map(|line| line.trim_start_matches([' ', '-']));
        return items.any(|item| item.contains(": ") && !item.starts_with(['"', '\'', '#']));
    }
    lines.clone().skip(1).zip(&mut lines).any(|(below, line)| {
        line.trim_start().strip_prefix("- ").is_some_and(opens_with_key)
            && below.starts_with(' ')
            && opens_with_key(below.trim_start())
    })
}

/// What a zip archive is, given that it is no workbook.
pub(super) fn archive(has: impl Fn(&str) -> bool) -> Cause {
    if has("word/document.xml") {
        Cause::Foreign("a Word document", SAVE_AS_TEXT)
    } else if has("content.xml") {
        Cause::Foreign("an OpenDocument text or presentation", COPY_THE_TEXT)
    } else if has("ppt/presentation.xml") {
        Cause::Foreign("a PowerPoint presentation", COPY_THE_TEXT)
    } else if has("Index/Document.iwa") {
        Cause::Foreign("a Numbers or Pages document", "export it as CSV or plain text")
    } else if has("xl/workbook.bin") {
        Cause::Foreign("a binary Excel workbook", SAVE_AS_SHEET)
    } else if has("collection.anki2") {
        Cause::Foreign("an Anki deck", "export it as Notes in Plain Text")
    } else {
        Cause::Foreign("a zip archive", "unpack it and name the list inside")
    }
}
