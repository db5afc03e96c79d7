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
fn what_is_no_list_is_refused_in_words() {
    assert_refused("", "empty");
    assert_refused("\u{feff} \r\n", "empty");
    assert_refused("# nothing yet\n", "no puzzles");
    assert_refused("1066\n1492\n", "line 1: no letter");
    assert_refused("一石二鳥\nねこ\n", "letter by letter");
    assert_refused((0..=255).collect::<Vec<u8>>(), "binary");
    assert_refused([0; 100], "binary");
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
fn a_wrong_option_is_wrong_usage() {
    for option in ["--fields hint", "--separator ab", "--encoding klingon", "--language zz"] {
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
    read("a.json", nested(32)).gives(&["Otter"]);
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
