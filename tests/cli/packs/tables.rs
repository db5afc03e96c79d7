//! CSV and similar formats.

use super::read;

const PUZZLES: [&str; 4] = ["Grey heron/Pond", "Newt/Pond", "Garden rake/Shed", "Twine/Shed"];

/// A table of the four puzzles below `top`. Each line is the template `row`, with `{number}`,
/// `{phrase}` and `{category}` filled in.
fn table(top: &str, row: &str) -> String {
    let rows = PUZZLES.iter().zip(1..).map(|(puzzle, number)| {
        let (phrase, category) = puzzle.split_once('/').unwrap();
        let row = row.replace("{number}", &number.to_string());
        row.replace("{phrase}", phrase).replace("{category}", category) + "\n"
    });
    top.to_owned() + &rows.collect::<String>()
}

#[test]
fn the_column_that_repeats_is_the_category() {
    for row in [
        "{category},{phrase}",
        "{phrase};{category};",
        "{phrase}\t{category}",
        "{category} | {phrase}",
        "{category}: {phrase}",
        "{category}#{phrase}",
        "{phrase} / {category}",
        "[{category}] {phrase}",
        "{phrase}     {category}",
        "{category}, {phrase}",
        "\"{phrase}\", \"{category}\"",
        ",,{category},,{phrase}\n,,,,",
        "{number},easy,{phrase},p-{number},{category},2020-01-0{number}",
    ] {
        read("a.txt", table("", row)).assert_puzzles(&PUZZLES);
    }
}

#[test]
fn a_header_names_the_columns() {
    for (top, row) in [
        ("Category,Puzzle\n", "{category},{phrase}"),
        ("#,Answer,Added by,Topic\n", "{number},{phrase},Ana,{category}"),
        ("Hasło;Kategoria\n", "{phrase};{category}"),
        ("sep=;\nКатегория;Слово\n", "{category};{phrase}"),
        ("Fair night,\nClass:,5B\n\npuzzle_text,categoryName\n", "{phrase},{category}"),
        ("", "Word,Theme\n{phrase},{category}"),
    ] {
        read("a.csv", table(top, row)).assert_puzzles(&PUZZLES);
    }
    // Not all of their words are known, so these are reported.
    read("a.csv", table("Category,To guess\n", "{category},{phrase}"))
        .assert_puzzles_and_skips(&PUZZLES, &[1]);
    read("a.csv", table("Sorsz.,Fajta,Feladvány\n", "{number},{category},{phrase}"))
        .assert_puzzles_and_skips(&PUZZLES, &[1]);
    read("a.csv", "Question,Answer\nWho wades?,Heron").assert_puzzles(&["Heron//Who wades?"]);
    read("a.csv", "Definition,Term\nflow back,ebb").assert_puzzles(&["ebb//flow back"]);
}

#[test]
fn a_first_puzzle_in_the_category_phrase_is_not_a_header() {
    read("a.csv", "Phrase,Break a leg\nThing,Lamp\nPlace,Attic").assert_puzzles(&[
        "Break a leg/Phrase",
        "Lamp/Thing",
        "Attic/Place",
    ]);
}

#[test]
fn a_header_in_unknown_words_gets_a_warning() {
    let text = table("Fajta,Feladvány\n", "{category},{phrase}");
    read("a.csv", &text)
        .assert_puzzles_and_warning(&[&["Feladvány/Fajta"], &PUZZLES[..]].concat(), "--header yes");
    read("a.csv --header yes", &text).assert_puzzles(&PUZZLES);
}

#[test]
fn rows_above_a_puzzle_that_looks_like_a_header_are_not_dropped_silently() {
    read("a.csv --fields phrase,hint", "dog,perro\ncat,gato\n\nword,palabra\nfish,pez")
        .assert_puzzles(&["dog//perro", "cat//gato", "word//palabra", "fish//pez"]);
    read("a.csv --fields phrase,hint", "up,down\nin,out\n\nquestion,answer\nhot,cold")
        .assert_puzzles_and_warning(&["hot//cold"], "--header no");
}

#[test]
fn columns_that_could_be_either_way_round_get_a_warning() {
    let text = "perro,dog\ngato,cat\npez,fish";
    read("a.csv", text).assert_puzzles_and_warning(
        &["perro//dog", "gato//cat", "pez//fish"],
        "--fields phrase,hint",
    );
    read("a.csv --fields hint,phrase", text).assert_puzzles(&[
        "dog//perro",
        "cat//gato",
        "fish//pez",
    ]);
    read("a.csv --fields -,phrase", format!("Spanish,English\n{text}"))
        .assert_puzzles(&["dog", "cat", "fish"]);
    read("a.csv --separator none", text).assert_puzzles(&["perro,dog", "gato,cat", "pez,fish"]);
}

#[test]
fn a_category_may_be_written_once_for_its_rows() {
    read("a.csv", "Category,Word\nPond,Grey heron\n,Newt\nShed,Garden rake\n,Twine")
        .assert_puzzles(&PUZZLES);
    read("a.csv", "Pond,\n,Grey heron\n,Newt\nShed,\n,Garden rake\n,Twine")
        .assert_puzzles(&PUZZLES);
    read("a.csv", "Category,Word\nPond,Newt\n,Twine\nPond,Frog").assert_puzzles(&[
        "Newt/Pond",
        "Twine",
        "Frog/Pond",
    ]);
}

#[test]
fn each_category_may_have_a_column() {
    read("a.csv", "Animals,Food\nNewt,Rice\nFrog,\n").assert_puzzles(&[
        "Newt/Animals",
        "Rice/Food",
        "Frog/Animals",
    ]);
    read("a.csv --header yes --fields phrase,phrase", "Pond,Shed\nNewt,Rake")
        .assert_puzzles(&["Newt/Pond", "Rake/Shed"]);
}

#[test]
fn the_rows_of_a_board_are_one_phrase() {
    read("a.csv", "Category,Row 1,Row 2,Row 3\nPond,,GREY,HERON\nShed,BALL,OF,TWINE")
        .assert_puzzles(&["GREY HERON/Pond", "BALL OF TWINE/Shed"]);
}

#[test]
fn quotes_hold_separators_and_line_ends() {
    let text =
        "Word,Hint\n\"Ready, steady\",\"Say \"\"go\"\"\n\nnext\"\n12\" single,Vinyl\n42,None\n";
    read("a.csv", text)
        .assert_puzzles_and_skips(&["Ready, steady//Say \"go\" next", "12\" single//Vinyl"], &[6]);
}

#[test]
fn a_bad_row_is_skipped_and_the_others_are_kept() {
    for bad in ["Pond,\"Open quote", "Pond,Toad,Frog", "Pond,"] {
        let text = table(&format!("Category,Word\n{bad}\n"), "{category},\"{phrase}\"");
        read("a.csv", text).assert_puzzles_and_skips(&PUZZLES, &[2]);
    }
    read("a.csv", table("Fair night\n", "{category},{phrase}") + "\nFour in all")
        .assert_puzzles_and_skips(&PUZZLES, &[1, 7]);
}

#[test]
fn a_row_is_repaired_if_its_meaning_is_clear() {
    for (row, puzzle) in [
        ("Shed,Nuts, bolts, and screws", "Nuts, bolts, and screws/Shed"),
        ("Shed,Shed,Hoe", "Hoe/Shed"),
    ] {
        read("a.csv", table("", "{category},{phrase}") + row)
            .assert_puzzles(&[&PUZZLES[..], &[puzzle]].concat());
    }
}
