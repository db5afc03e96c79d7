//! Fixture files, exactly as other programs save them.

use super::{fixture, read};

#[test]
fn a_list_gives_the_same_puzzles_however_it_was_saved() {
    let puzzles = [
        "Crème brûlée/Bakery/Burnt on purpose",
        "A baker’s dozen/Bakery/One more than twelve",
        "Flour, eggs; and butter/Bakery/The \"big three\"",
        "Café on the quay/Harbour/Coffee with a view",
        "Anchors aweigh/Harbour/Time to sail",
        "Déjà vu at sea/Harbour/The same wave again",
    ];
    for name in [
        "party.csv",
        "party-excel-utf8.csv",
        "party-excel-windows.csv",
        "party-excel-unicode.txt",
        "party-excel-mac.csv --encoding macintosh",
        "party-quoted-utf16be.csv --encoding utf-16be",
        "party.json",
        "party.md",
        "party.xlsx",
        "party.ods",
    ] {
        let output = read(name, fixture(name.split(' ').next().unwrap()));
        assert_eq!(output.puzzles(), puzzles, "{name}");
        assert_eq!(output.0["language"], "English", "{name}");
    }
}

#[test]
fn the_code_page_and_the_language_are_detected_from_the_letters() {
    for (name, language, first) in [
        ("polish-1250.txt", "Polish", "Żółta łódź na jeziorze"),
        ("russian-1251.txt", "Russian", "Зелёный чайник"),
        ("greek-1253.txt", "Greek", "Ο ήλιος και η θάλασσα"),
        ("turkish-1254.txt", "Turkish", "Sıcak bir çorba"),
    ] {
        let output = read(name, fixture(name));
        assert_eq!((&output.0["language"], &*output.puzzles()[0]), (&language.into(), first));
        assert_eq!(output.all("warnings").count(), 0, "{name}");
    }
}

#[test]
fn a_code_page_is_guessed_and_reported_unless_it_is_given() {
    let guessed = read("a.txt", b"El ni\xf1o");
    guessed.assert_puzzles(&["El niño"]);
    assert_eq!(guessed.0["encoding"], "windows-1252");
    read("a.txt --encoding cp1250", b"Ko\xf1").assert_puzzles(&["Koń"]);
}

#[test]
fn the_language_decides_which_phrases_are_the_same() {
    read("a.txt --language es", "año\nano").assert_puzzles(&["año", "ano"]);
    read("a.txt --language en-GB", "año\nano").assert_puzzles_and_skips(&["año"], &[2]);
}

#[test]
fn the_sheets_of_a_workbook_are_its_categories() {
    let all = read("a.xlsx", fixture("sheets.xlsx"));
    all.assert_puzzles_and_warning(
        &["Danube/Rivers", "Zambezi/Rivers", "Willow/Trees", "Larch/Trees"],
        "--sheet",
    );
    assert_eq!((&all.0["skipped"][0]["sheet"], all.skipped_lines()), (&2.into(), vec![4]));
    read("a.xlsx --sheet trees", fixture("sheets.xlsx")).assert_puzzles(&["Willow", "Larch"]);
}
