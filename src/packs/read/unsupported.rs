//! Recognises file formats that people keep lists in, but that the reader does not support.

use crate::packs::error::Cause;
use crate::packs::unsupported_format::UnsupportedFormat;

/// Fails if the file starts with the signature of an unsupported format.
pub(super) fn check_signature(bytes: &[u8]) -> Result<(), Cause> {
    let format = match bytes {
        [b'%', b'P', b'D', b'F', ..] => UnsupportedFormat::Pdf,
        [0xd0, 0xcf, 0x11, 0xe0, ..] => UnsupportedFormat::OldOffice,
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => UnsupportedFormat::Picture,
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => UnsupportedFormat::Utf32,
        _ => return Ok(()),
    };
    Err(Cause::Unsupported(format))
}

/// Fails if the text is RTF, HTML, XML or YAML, whose syntax would otherwise be read as puzzles.
pub(super) fn check_text(text: &str, extension: &str) -> Result<(), Cause> {
    let start = text.trim_start().chars().take(16).collect::<String>().to_lowercase();
    let is_tagged = start.starts_with('<') && text.trim_end().ends_with('>') && text.contains("</");
    if start.starts_with("{\\rtf") {
        Err(Cause::Unsupported(UnsupportedFormat::RichText))
    } else if is_tagged || start.starts_with("<?xml") || start.starts_with("<!doctype") {
        Err(Cause::Unsupported(UnsupportedFormat::Markup))
    } else if has_yaml_keys(text, extension) {
        Err(Cause::Unsupported(UnsupportedFormat::Yaml))
    } else {
        Ok(())
    }
}

/// Whether the text is YAML with `key: value` pairs. YAML that has only named lists is accepted,
/// because it reads correctly as plain text.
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

/// Identifies a zip archive that is not a workbook. `has` says whether it contains a given file.
pub(super) fn archive_format(has: impl Fn(&str) -> bool) -> UnsupportedFormat {
    if has("word/document.xml") {
        UnsupportedFormat::Word
    } else if has("content.xml") {
        UnsupportedFormat::OpenDocument
    } else if has("ppt/presentation.xml") {
        UnsupportedFormat::PowerPoint
    } else if has("Index/Document.iwa") {
        UnsupportedFormat::NumbersOrPages
    } else if has("xl/workbook.bin") {
        UnsupportedFormat::BinaryExcel
    } else if has("collection.anki2") {
        UnsupportedFormat::AnkiDeck
    } else {
        UnsupportedFormat::Zip
    }
}
