//! Whole files, byte for byte as other programs save them.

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
        let reading = read(name, fixture(name.split(' ').next().unwrap()));
        assert_eq!(reading.puzzles(), puzzles, "{name}");
        assert_eq!(reading.0["language"], "English", "{name}");
    }
}

#[test]
fn a_code_page_and_a_language_are_told_from_the_letters() {
    for (name, language, first) in [
        ("polish-1250.txt", "Polish", "Żółta łódź na jeziorze"),
        ("russian-1251.txt", "Russian", "Зелёный чайник"),
        ("greek-1253.txt", "Greek", "Ο ήλιος και η θάλασσα"),
        ("turkish-1254.txt", "Turkish", "Sıcak bir çorba"),
    ] {
        let reading = read(name, fixture(name));
        assert_eq!((&reading.0["language"], &*reading.puzzles()[0]), (&language.into(), first));
        assert_eq!(reading.all("warnings").count(), 0, "{name}");
    }
}

#[test]
fn too_few_letters_leave_the_code_page_in_doubt() {
    read("a.txt", b"El ni\xf1o").guesses(&["El niño"], "--encoding");
    read("a.txt --encoding cp1250", b"Ko\xf1").gives(&["Koń"]);
    let mac = read("a.csv", fixture("party-excel-mac.csv"));
    assert!(mac.0["warnings"][0].as_str().unwrap().contains("macintosh"));
    read("a.txt", "CafÃ©").guesses(&["CafÃ©"], "--encoding");
}

#[test]
fn the_language_decides_which_phrases_are_the_same() {
    read("a.txt --language es", "año\nano").gives(&["año", "ano"]);
    read("a.txt --language en-GB", "año\nano").gives(&["año"]);
}

#[test]
fn the_sheets_of_a_workbook_are_its_categories() {
    let all = read("a.xlsx", fixture("sheets.xlsx"));
    all.guesses(&["Danube/Rivers", "Zambezi/Rivers", "Willow/Trees", "Larch/Trees"], "--sheet");
    assert_eq!((&all.0["skipped"][0]["sheet"], all.skipped_lines()), (&2.into(), vec![4]));
    read("a.xlsx --sheet trees", fixture("sheets.xlsx")).gives(&["Willow", "Larch"]);
}
