//! Small sample files, modelled on real lists that are easy to misread.

use serde_json::Value;

use super::{fixture, read};
use crate::Home;

/// The files that are misread by default, each with the option that corrects it.
const CORRECTING_OPTIONS: [(&str, &str); 9] = [
    ("email.txt", "--separator ,"),
    ("three-scripts.md", "--fields phrase,-,hint"),
    ("subtitles.txt", "--separator none"),
    ("titled-pairs.txt", "--header yes"),
    ("article-column.csv", "--fields hint,-,phrase,category"),
    ("aligned-tabs.txt", "--separator blanks"),
    ("aligned-spaces.txt", "--separator blanks"),
    ("hint-arrays.json", "--fields phrase,hint"),
    ("anki-both-sides.txt", "--fields hint,phrase"),
];

/// The files whose correction the report cannot name, each with what the report says about it.
const IN_DOUBT: [(&str, &str); 4] = [
    ("pronunciation-column.md", "the hint in column 3 (--fields"),
    ("bracket-then-note.md", "line 5 could not be cut in two"),
    ("quizlet-line-breaks.txt", "line 2 could not be cut in two"),
    ("level-columns.csv", "It could also have"),
];

fn read_sample(name: &str, options: &str) -> super::CheckOutput {
    read(format!("{name} {options}").trim(), fixture(&format!("kinds/{name}")))
}

#[test]
fn each_sample_is_read_correctly_or_warns_with_the_option_that_corrects_it() {
    let expected: Vec<Value> = serde_json::from_slice(&fixture("kinds/expected.json")).unwrap();
    // The first of these is refused, and the second needs two options.
    let has_own_test = |case: &&Value| {
        let others = IN_DOUBT.iter().map(|(name, _)| name);
        ["records.yaml", "ampersand.txt"].iter().chain(others).any(|&name| case["file"] == name)
    };
    for case in expected.iter().filter(|case| !has_own_test(case)) {
        let name = case["file"].as_str().unwrap();
        let mut output = read_sample(name, "");
        let warnings = output.0["warnings"].to_string();
        assert!(case["clear"] == false || warnings == "[]", "{name}: {warnings}");
        if let Some((_, option)) = CORRECTING_OPTIONS.iter().find(|(file, _)| *file == name) {
            assert!(warnings.contains(option), "{name}: {warnings}");
            output = read_sample(name, option);
        }
        assert_eq!(case["puzzles"], output.puzzles().len(), "{name}");
        let index = usize::try_from(case["index"].as_u64().unwrap()).unwrap();
        for key in ["phrase", "category", "hint"] {
            assert_eq!(output.0["puzzles"][index][key], case[key], "{name}");
        }
    }
}

#[test]
fn a_number_shows_as_a_person_would_write_it() {
    let hints = [
        "Moon landing//1969-07-20",
        "Lunch time//12:30",
        "Half price//50%",
        "Pocket money//2.5",
        "Sum//0.3",
    ];
    read_sample("dates.xlsx", "").assert_puzzles(&hints);
}

#[test]
fn macrons_are_latin_and_a_skipped_line_adds_no_letter() {
    assert_eq!(read_sample("latin-macrons.txt", "").0["language"], "Latin");
    assert_eq!(read_sample("afrikaans.txt", "").0["letters"], "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
}

#[test]
fn punctuation_that_most_phrases_share_is_suggested_as_the_separator() {
    let warnings = read_sample("ampersand.txt", "").0["warnings"].to_string();
    assert!(warnings.contains("--separator '&'"), "{warnings}");
    let settled = read_sample("ampersand.txt", "--separator & --fields hint,phrase");
    assert_eq!(settled.puzzles()[0], "Owl//The bird that hoots");

    for separator in ["--", "<>", "@@@", "+"] {
        let list = "newt|It swims\nmole|It digs\nwren|It sings".replace('|', separator);
        let whole: Vec<&str> = list.lines().collect();
        read("a.txt", &list).assert_puzzles_and_warning(&whole, separator);
        read("a.txt --separator none", &list).assert_puzzles(&whole);
        read(&format!("a.txt --separator {separator}"), &list).assert_puzzles(&[
            "newt//It swims",
            "mole//It digs",
            "wren//It sings",
        ]);
    }
}

#[test]
fn ordinary_punctuation_is_not_suggested_as_the_separator() {
    for list in [
        ["well-known", "mother-in-law", "ice-cold"],
        ["can't", "won't", "they're"],
        ["Salt & pepper", "Fish & chips", "Black & white"],
        ["Mr. Smith", "Dr. Jones", "St. Ives"],
        ["cafe\u{301}s", "re\u{301}sume", "e\u{301}clair"],
    ] {
        read("a.txt", list.join("\n")).assert_puzzles(&list);
    }
}

#[test]
fn hints_that_contain_their_phrases_are_reported() {
    let list = "newt\tA newt swims\nmole\tThe mole digs\nwren\tOne wren sings";
    let puzzles = ["newt//A newt swims", "mole//The mole digs", "wren//One wren sings"];
    read("a.txt", list).assert_puzzles_and_warning(&puzzles, "gives the answer away");
    read("a.txt --fields phrase,hint", list).assert_puzzles(&puzzles);
}

#[test]
fn a_multiple_choice_quiz_gives_its_correct_options_or_is_refused() {
    let quiz = |header: &str, [first, second]: [&str; 2]| {
        format!("{header}\nWho hoots?,Wren,Owl,Rook,{first}\nWho digs?,Mole,Newt,Hare,{second}")
    };
    let numbered = "Question,Answer 1,Answer 2,Answer 3,Correct answer";
    for (header, correct) in [
        (numbered, ["2", "1"]),
        (numbered, ["Owl", "Mole"]),
        (numbered, ["\"2,3\"", "Answer 1"]),
        ("Question,A,B,C,Answer", ["B", "a"]),
        ("Q,A,B,C,Correct", ["B)", "A. Mole"]),
        ("question,optionA,optionB,optionC,correctAnswer", ["B", "A"]),
        ("Question,Answer 3,Answer 2,Answer 1,Correct", ["2", "3"]),
        ("Definition,A,B,C,Word", ["Owl", "Mole"]),
        ("Question,A,B,C,Feedback if correct,Answer", ["Good,Owl", "Fine,Mole"]),
        ("Question,Option A,Option B,Option C,Correct", ["B", "A"]),
    ] {
        read("a.csv", quiz(header, correct))
            .assert_puzzles(&["Owl//Who hoots?", "Mole//Who digs?"]);
    }
    for list in [
        quiz(numbered, ["1", "0"]),
        quiz(numbered, ["", ""]),
        "Who hoots?\nA. Wren\nB. Owl\nANSWER: B\n\nWho digs?\nA. Mole\nB. Hare\nANSWER: A"
            .to_owned(),
        quiz("question,answer1,answer2,answer3,correct_index", ["1", "1"]),
        quiz("Question,Answer 1,Answer 2,Answer 3,Time", ["20", "20"]),
        r#"[{"question": "Who hoots?", "answers": ["Wren", "Owl"], "correct": 1}]"#.to_owned(),
        r#"[{"question": "Who hoots?", "options": ["Wren", "Owl"], "answer": "B"}]"#.to_owned(),
        r#"[{"question": "Who?", "answers": [{"text": "Wren", "isCorrect": false}]}]"#.to_owned(),
    ] {
        Home::with("a.txt", list).pack("check a.txt").fails(1, "multiple-choice quiz");
    }
}

#[test]
fn a_list_that_only_resembles_a_multiple_choice_quiz_is_read_as_usual() {
    for list in [
        "Question,Answer,Times correct\nWho hoots?,Owl,1\nWho digs?,Mole,2",
        "Question,Answer,Option 1,Option 2,Correct?\nWho hoots?,Owl,Wren,Rook,\nWho digs?,Mole,Hare,Newt,",
    ] {
        assert_eq!(read("a.csv", list).puzzles(), ["Owl//Who hoots?", "Mole//Who digs?"]);
    }
    let lined_up = "heron      it wades\nowl        it hoots\nblue tit\nwren       it sings\n\
                    rook       it caws";
    read("a.txt", lined_up).assert_puzzles(&[
        "heron//it wades",
        "owl//it hoots",
        "blue tit",
        "wren//it sings",
        "rook//it caws",
    ]);
}

#[test]
fn a_question_whose_correct_letter_matches_no_option_is_skipped() {
    let quiz = "Question,A,B,C,Answer\nWho hoots?,Wren,Owl,Rook,B\nWho digs?,Mole,Newt,Hare,A\n\
                Who sings?,Wren,Newt,Hare,E";
    read("a.csv", quiz).assert_puzzles_and_skips(&["Owl//Who hoots?", "Mole//Who digs?"], &[4]);
}

#[test]
fn a_list_that_is_in_doubt_says_where() {
    for (name, doubt) in IN_DOUBT {
        let warnings = read_sample(name, "").0["warnings"].to_string();
        assert!(warnings.contains(doubt), "{name}: {warnings}");
    }
}
