//! Files that cannot be used, and the limits.

use std::fmt::Write as _;
use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{fixture, read};
use crate::{Home, Outcome};

#[track_caller]
fn assert_refused(content: impl AsRef<[u8]>, cause: &str) {
    let Outcome { status, out, error } = Home::with("mine", content).pack("check mine");
    assert_eq!((status, &*out), (Some(1), ""), "{error}");
    assert!(error.starts_with("spincade: mine: ") && error.contains(cause), "{error}");
    assert!(error.lines().count() <= 2, "{error}");
}

fn archive(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_file_that_is_not_a_list_is_refused_with_the_reason() {
    assert_refused("", "empty");
    assert_refused("\u{feff} \r\n", "empty");
    assert_refused("# nothing yet\n", "no puzzles");
    assert_refused("1066\n1492\n", "line 1: no letter");
    assert_refused("一石二鳥\nねこ\n", "letter by letter");
    assert_refused((0..=255).collect::<Vec<u8>>(), "binary");
    assert_refused([0; 100], "binary");
    assert_refused(fixture("party-quoted-utf16be.csv"), "--encoding utf-16le or utf-16be");
    assert_refused(fixture("kinds/records.yaml"), "YAML");
    assert_refused("%PDF-1.7\n", "a PDF");
    assert_refused("{\\rtf1 Otter}", "rich text");
    assert_refused("<html><p>Otter</p></html>", "web page");
    assert_refused("[\n\"Otter\"\n\"Heron\"]", "line 3");
    assert_refused(archive(&[("word/document.xml", b"")]), "Word document");
    assert_refused(&fixture("party.xlsx")[..2000], "damaged");
}

#[test]
fn a_file_that_is_not_there_is_named() {
    let Outcome { status, error, .. } = Home::new().pack("check lost.csv");
    assert_eq!(status, Some(1));
    assert!(error.contains("lost.csv: there is no such file"), "{error}");
}

#[test]
fn an_invalid_option_is_a_usage_error() {
    let too_long = format!("--separator {}", "=".repeat(41));
    for option in ["--fields hint", &too_long, "--encoding klingon", "--language zz"] {
        assert_eq!(
            Home::with("a.txt", "Otter").pack(&format!("check a.txt {option}")).status,
            Some(2)
        );
    }
}

#[test]
fn a_file_past_a_limit_is_refused() {
    assert_refused(vec![b'a'; (16 << 20) + 1], "16 MiB");
    assert_refused("a\n".repeat(1_000_001), "1,000,000 rows");
    let nested = |depth| format!("{}\"Otter\"{}", "[".repeat(depth), "]".repeat(depth));
    assert_refused(nested(33), "32 levels");
    read("a.json", nested(32)).assert_puzzles(&["Otter"]);
}

#[test]
fn one_puzzle_too_many_is_refused() {
    let mut text = String::new();
    (0..200_001).try_for_each(|number| writeln!(text, "a{number}")).unwrap();
    assert_refused(text, "200,000 puzzles");
}

#[test]
fn a_small_workbook_cannot_fill_memory() {
    assert_refused(archive(&[("xl/workbook.xml", &vec![b' '; (128 << 20) + 1])]), "128 MiB");
    let repeated = br#"<table:table><table:table-row table:number-rows-repeated="9000">
        <table:table-cell table:number-columns-repeated="9000" office:value="1"/>"#;
    let mimetype = b"application/vnd.oasis.opendocument.spreadsheet";
    assert_refused(archive(&[("mimetype", mimetype), ("content.xml", repeated)]), "cells");
}

/// An ods workbook with one cell, which has these attributes and this content.
fn ods(attributes: &str, content: &str) -> Vec<u8> {
    let table = format!(
        r#"<table:table table:name="a"><table:table-row>
        <table:table-cell {attributes} office:value-type="string">{content}</table:table-cell>
        </table:table-row></table:table>"#
    );
    archive(&[
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", b""),
        ("content.xml", table.as_bytes()),
    ])
}

#[test]
fn a_workbook_with_too_much_text_is_refused() {
    let strings = format!("<sst><si><t>{}</t></si></sst>", "a".repeat(3 << 20));
    let parts = [("xl/workbook.xml", &b""[..]), ("xl/sharedStrings.xml", strings.as_bytes())];
    assert_refused(archive(&parts), "1 MiB of text in one cell");
    let runs = format!("<sst><si>{}</si></sst>", "<r><t>a</t></r>".repeat(200_000));
    let parts = [("xl/workbook.xml", &b""[..]), ("xl/sharedStrings.xml", runs.as_bytes())];
    assert_refused(archive(&parts), "1 MiB of text in one cell");
    let paragraph = format!("<text:p>{}</text:p>", "a".repeat(600_000));
    assert_refused(ods("", &paragraph.repeat(2)), "1 MiB of text in one cell");
    assert_refused(ods(r#"table:number-columns-repeated="60""#, &paragraph), "32 MiB in all");
    let spaces = r#"<text:p>a<text:s text:c="30000"/>b</text:p>"#;
    assert_refused(ods(r#"table:number-columns-repeated="9000""#, spaces), "128 MiB");
}

#[test]
fn a_long_hint_or_category_is_cut_with_a_warning() {
    let list = |category: usize, hint: usize| {
        let (category, hint) = ("é".repeat(category), "é".repeat(hint));
        read("a.csv", format!("phrase,category,hint\nNewt,{category},{hint}\n"))
    };
    let longest = format!("Newt/{}/{}", "é".repeat(80), "é".repeat(2_000));
    list(80, 2_000).assert_puzzles(&[&longest]);
    list(81, 2_000)
        .assert_puzzles_and_warning(&[&longest], "category of 1 puzzle was cut to the limit of 80");
    list(80, 2_001)
        .assert_puzzles_and_warning(&[&longest], "hint of 1 puzzle was cut to the limit of 2,000");
    list(80, 2_001).assert_puzzles_and_warning(&[&longest], "It is on line 2.");
}

#[test]
fn accents_cannot_make_a_phrase_endless() {
    let list = format!(r#"["Newt", "Frog{}"]"#, "\u{301}".repeat(997));
    read("a.json", list).assert_puzzles_and_skips(&["Newt"], &[1]);
}
