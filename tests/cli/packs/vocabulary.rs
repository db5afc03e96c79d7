//! The commonest kind of list: a word and its meaning.

use serde_json::json;

use super::read;
use crate::{Home, assert_says};

#[test]
fn a_meaning_is_a_hint_even_if_it_repeats_or_could_be_a_category() {
    for separator in ["\t", " - ", "\u{a0}-\u{202f}", ": ", " = "] {
        for rows in [
            &["la historia|history", "las ciencias|science", "la comida|food"][..],
            &["La historia|History", "Las ciencias|Science", "La comida|Food"],
            &["comida|food", "película|movie", "el gato|cat"],
            &["alto|tall", "alta|tall", "bajo|short", "baja|short"],
            &["Alto|Tall", "Alta|Tall", "Bajo|Short", "Baja|Short"],
            &["uno|1", "dos|2", "tres|3"],
            &["cat|🐱", "teacher|👩\u{200d}🏫", "dog|🐶"],
            &["inglés|English", "hablar|to speak", "leer|to read"],
            &["tu|your", "tú|you", "yo|I"],
        ] {
            let puzzles: Vec<_> = rows.iter().map(|row| row.replace('|', "//")).collect();
            let puzzles: Vec<_> = puzzles.iter().map(String::as_str).collect();
            read("a.txt", rows.join("\n").replace('|', separator)).assert_puzzles(&puzzles);
        }
    }
}

#[test]
fn a_first_row_is_a_puzzle_or_is_reported() {
    let rest = "el gato\tcat\nla vaca\tcow\nel pato\tduck";
    let puzzles = ["el perro", "el gato//cat", "la vaca//cow", "el pato//duck"];
    for first in ["el perro", "el perro\t"] {
        read("a.txt", format!("{first}\n{rest}")).assert_puzzles(&puzzles);
    }
    for (first, reason) in
        [("Perro", "taken for a title"), ("la palabra\tword", "taken for a header")]
    {
        let output = read("a.txt", format!("{first}\n{rest}"));
        assert_says(output.0["skipped"][0]["reason"].as_str().unwrap(), reason);
        assert_eq!(read("a.txt --header no", format!("{first}\n{rest}")).puzzles().len(), 4);
    }
}

#[test]
fn a_phrase_with_two_hints_is_one_puzzle_and_each_duplicate_is_reported() {
    let output = read(
        "a.txt",
        "banco\tbank\nBanco\tbench\nbanco\tbank\ncafe\tcoffee\ncafé\tcoffee\nmar\tsea\nsol\tsun",
    );
    assert_eq!(output.puzzles()[..2], ["banco//bank; bench", "cafe//coffee"]);
    assert_eq!((output.skipped_lines(), &output.0["duplicates"]), (vec![2, 3, 5], &json!(3)));
    assert_says(
        output.0["skipped"][0]["reason"].as_str().unwrap(),
        "line 1, which gets its hint too",
    );
}

#[test]
fn emphasis_is_markup_wherever_it_stands() {
    read(
        "a.txt",
        "**newt:** it *swims*\nthe **mole**: it `digs` _fast_\n__wren__: a snake_case_name",
    )
    .assert_puzzles(&["newt//it swims", "the mole//it digs fast", "wren//a snake_case_name"]);
    let stars = ["Lehrer*innen und Schüler*innen", "Two * three * four", "Fill ___ the ___ gaps"];
    read("a.txt", stars.join("\n")).assert_puzzles(&stars);
}

#[test]
fn categories_that_differ_only_in_case_are_one() {
    read("a.csv", "Word,Category\nNewt,Pond\nFrog,POND")
        .assert_puzzles(&["Newt/Pond", "Frog/Pond"]);
}

#[test]
fn a_list_in_another_script_offers_its_other_column() {
    let home = Home::with("a.txt", "猫\tcat\n犬\tdog");
    home.pack("check a.txt").fails(1, "pass --fields hint,phrase to play its other column");
}

#[test]
fn an_export_gets_an_extension_says_its_name_and_keeps_the_chosen_language() {
    let home = Home::with("a.txt", "hotel\ntaxi");
    home.pack("add a.txt --language es").printed();
    let told = home.plain("pack edit a", "/export week-3.1\n/export .csv\n");
    assert_says(&told, "week-3.1.csv.");
    assert_says(&told, "Type a name for the file.");
    let saved_by_excel = home.read("week-3.1.csv").replace('"', "");
    for content in [home.read("week-3.1.csv"), saved_by_excel] {
        let output = read("b.csv", content);
        output.assert_puzzles(&["hotel", "taxi"]);
        assert_eq!(
            (&output.0["language"], &output.0["unused_columns"]),
            (&json!("Spanish"), &json!([]))
        );
    }
}

#[test]
fn numbers_before_the_words_are_hints_unless_they_count_the_rows() {
    for separator in [" - ", "\t"] {
        read("a.txt", format!("10{separator}diez\n20{separator}veinte\n"))
            .assert_puzzles(&["diez//10", "veinte//20"]);
        read("a.txt", format!("1{separator}oak\n2{separator}ash\n"))
            .assert_puzzles(&["oak", "ash"]);
    }
}

#[test]
fn words_with_several_meanings_never_become_categories() {
    read(
        "a.txt",
        "avocat - lawyer\nlivre - book\navocat - avocado\nlivre - pound\nchat - cat\nmatou - cat",
    )
    .assert_puzzles_and_skips(
        &["avocat//lawyer; avocado", "livre//book; pound", "chat//cat", "matou//cat"],
        &[3, 4],
    );
}

#[test]
fn a_hint_may_be_an_emoji_or_a_number_before_its_word() {
    read("a.txt", "🐶 - perro\n🐱 - gato").assert_puzzles(&["perro//🐶", "gato//🐱"]);
    read("a.txt", "11 - once\n12 - doce").assert_puzzles(&["once//11", "doce//12"]);
}
