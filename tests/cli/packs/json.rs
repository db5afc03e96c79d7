//! The common structures of JSON lists.

use super::read;

#[test]
fn the_same_puzzles_come_from_every_shape() {
    for text in [
        r#"{"Shed": ["Twine", "Hoe"], "Pond": ["Newt", "Frog"]}"#,
        r#"{"version": 2, "tags": ["fair"], "categories": {"Shed": ["Twine", "Hoe"], "Pond": ["Newt", "Frog"]}}"#,
        r#"{"Outdoors": {"Shed": {"easy": ["Twine"], "hard": ["Hoe"]}, "Pond": {"words": ["Newt", "Frog"]}}}"#,
        r#"[{"name": "Shed", "words": ["Twine", "Hoe"]}, {"category": "Pond", "items": [{"word": "Newt"}, {"word": "Frog"}]}]"#,
        r#"[["Shed", "Twine"], ["Shed", "Hoe"], ["Pond", "Newt"], ["Pond", "Frog"]]"#,
        r#"[["word", "topic"], ["Twine", "Shed"], ["Hoe", "Shed"], ["Newt", "Pond"], ["Frog", "Pond"]]"#,
        r#"{"Shed": {"first": {"word": "Twine"}, "second": {"word": "Hoe"}}, "Pond": ["Newt", "Frog"]}"#,
        "```json\n{\"Shed\": [\"Twine\", \"Hoe\"], \"Pond\": [\"Newt\", \"Frog\"]}\n```\n",
        r#"[["Shed", ["Twine", "Hoe"]], ["Pond", ["Newt", "Frog"]]]"#,
        r#"{"Twine": "Shed", "Hoe": "Shed", "Newt": "Pond", "Frog": "Pond"}"#,
        r#"[{"c": "Shed", "p": "Twine"}, {"p": "Hoe", "c": "Shed"}, {"c": "Pond", "p": "Newt"}, {"c": "Pond", "p": "Frog"}]"#,
        r#"{"Shed": [{"text": "Twine"}, {"text": "Hoe"}], "Pond": [{"text": "Newt"}, {"text": "Frog"}]}"#,
        "// by Ana\n{\"Shed\": [\"Twine\", \"Hoe\",], // more to come\n\"Pond\": [\"Newt\", \"Frog\"],}",
    ] {
        read("a.json", text).assert_puzzles(&["Twine/Shed", "Hoe/Shed", "Newt/Pond", "Frog/Pond"]);
    }
}

#[test]
fn a_key_that_only_wraps_the_list_is_not_a_category() {
    for text in [
        r#"["Newt", "Frog"]"#,
        r#"{"title": "Fair", "phrases": ["Newt", "Frog"]}"#,
        r#"{"data": {"words": ["Newt", "Frog"]}, "meta": {"by": "Ana"}}"#,
        r#"{"categories": ["Pond", "Shed"], "puzzles": ["Newt", {"answer": "Frog"}]}"#,
    ] {
        read("a.txt", text).assert_puzzles(&["Newt", "Frog"]);
    }
    read("a.json", r#"{"phrases": ["Hop to it"], "things": ["Hoe"]}"#)
        .assert_puzzles(&["Hop to it/phrases", "Hoe/things"]);
}

#[test]
fn a_category_may_be_named_like_a_field() {
    read("a.json", r#"{"Language": ["Verb"], "English": ["Ode"]}"#)
        .assert_puzzles(&["Verb/Language", "Ode/English"]);
}

#[test]
fn a_phrase_that_is_a_key_may_be_named_like_a_field() {
    read("a.json", r#"{"dog": "Hund", "answer": "Antwort", "question": "Frage"}"#)
        .assert_puzzles(&["dog//Hund", "answer//Antwort", "question//Frage"]);
    read("a.json", r#"{"newt": {"hint": "Swims"}, "answer": {"hint": "Reply"}}"#)
        .assert_puzzles(&["newt//Swims", "answer//Reply"]);
}

#[test]
fn the_details_of_an_item_are_not_puzzles() {
    read("a.json", r#"[{"title": "Tides", "cast": ["Ana"]}, {"title": "Dunes", "cast": ["Ben"]}]"#)
        .assert_puzzles_and_warning(&["Tides", "Dunes"], "--fields");
}

#[test]
fn a_hint_comes_with_its_phrase() {
    for text in [
        r#"[{"id": 7, "word": "Newt", "hints": ["Swims", "Is small"], "category": {"id": 1, "name": "Pond"}}]"#,
        r#"[{"question": "Swims", "correct_answer": "Newt", "incorrect_answers": ["Cat"], "category": "Pond"}]"#,
        r#"[{"round": 1, "puzzle": {"text": "Newt", "clue": "Swims", "theme": "Pond"}}]"#,
        r#"{"Newt": {"hint": "Swims", "category": "Pond"}}"#,
        r#"{"p1": {"phrase": "Newt", "clue": "Swims", "theme": "Pond"}}"#,
    ] {
        read("a.json", text).assert_puzzles(&["Newt/Pond/Swims"]);
    }
}

#[test]
fn a_phrase_may_be_given_as_the_rows_of_its_board() {
    read(
        "a.json",
        r#"[{"category": "Pond", "puzzle": ["", "GREY", "HERON", ""]}, {"answer": "Newt"}]"#,
    )
    .assert_puzzles_and_warning(&["GREY/Pond", "HERON/Pond", "Newt"], "one string");
}

#[test]
fn a_bad_item_is_skipped_and_its_line_is_reported() {
    read(
        "a.json",
        "[\n{\"word\": \"Newt\"},\n{\"word\": null},\n{\"hint\": \"Hops\"},\n\"Frog\"\n]",
    )
    .assert_puzzles_and_skips(&["Newt", "Frog"], &[3, 4]);
    read("a.jsonl", "{\"word\": \"Newt\"}\n{\"word\": \n\n{\"word\": \"Frog\"}\n")
        .assert_puzzles_and_skips(&["Newt", "Frog"], &[2]);
}
