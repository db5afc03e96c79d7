//! What `pack check --json` reports about each line, column and place.

use serde_json::{Value, json};

use super::{CheckOutput, read};

fn places(output: &CheckOutput) -> Value {
    output.all("puzzles").map(|puzzle| puzzle.get("place").unwrap().clone()).collect()
}

#[test]
fn the_kind_of_every_line_is_reported() {
    let text =
        "// by Ana\nWord,Hint\n[Pond]\nNewt,\"Swims\nwell\"\n\nFrog,Hops\nnewt,Again\n42,None\n";
    let lines = json!({
        "puzzles": [4, 5, 7], "headings": [3], "headers": [2],
        "comments": [1], "duplicates": [8], "skipped": [9],
    });
    assert_eq!(read("a.csv", text).0["lines"], lines);
    let json = read("a.json", "{ /* by\nAna */\n\"Pond\": [\n{\n\"word\": \"Newt\"\n}\n]}");
    assert_eq!(
        (&json.0["lines"]["puzzles"], &json.0["lines"]["headings"]),
        (&json!([4, 5, 6]), &json!([3]))
    );
}

#[test]
fn a_column_that_was_left_out_is_named() {
    let output = read("a.csv", "No,Word,Hint,Notes\n1,Newt,Swims,From Ana\n2,Frog,Hops,\n");
    output.assert_puzzles(&["Newt//Swims", "Frog//Hops"]);
    assert_eq!(output.0["unused_columns"], json!([1, 4]));
    read("a.csv", "Word,Jelentés\nNewt,Gőte\nFrog,Béka")
        .assert_puzzles_and_warning(&["Newt", "Frog"], "--fields phrase,hint");
}

#[test]
fn a_table_with_no_column_of_phrases_gets_a_warning() {
    read("a.csv", "Category,Hint\nPond,Swims\nShed,Digs")
        .assert_puzzles_and_warning(&["Swims/Pond", "Digs/Shed"], "missing");
}

#[test]
fn a_round_column_gives_each_puzzle_its_place() {
    for (options, top) in
        [("", "Puzzle,Round\n"), ("", "Puzzle,Place\n"), (" --fields phrase,place", "")]
    {
        let output = read(
            &format!("a.csv{options}"),
            format!("{top}Newt,Toss-up 1\nFrog,2\nToad,\nPike,BONUS"),
        );
        output.assert_puzzles(&["Newt", "Frog", "Toad", "Pike"]);
        assert_eq!(places(&output), json!(["toss-up 1", "round 2", null, "bonus"]));
    }
    read("a.csv", "Puzzle,Round\nNewt,1\nFrog,bonsu\nToad,final")
        .assert_puzzles_and_warning(&["Newt", "Frog", "Toad"], "line 3");
}

#[test]
fn the_rounds_of_a_pub_quiz_are_not_places() {
    let output =
        read("a.csv", "Round,Question,Answer\nBirds,Who wades?,Heron\nFish,Who lurks?,Pike");
    output.assert_puzzles(&["Heron//Who wades?", "Pike//Who lurks?"]);
    assert_eq!((places(&output), &output.0["unused_columns"]), (json!([null, null]), &json!([1])));
}
