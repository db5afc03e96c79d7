//! Small files in the shapes of real lists that are easy to misread.

use serde_json::Value;

use super::{fixture, read};

/// The option that settles each file which is misread without it.
const SETTLED_BY: [(&str, &str); 4] = [
    ("three-scripts.md", "--fields phrase,-,hint"),
    ("subtitles.txt", "--separator none"),
    ("titled-pairs.txt", "--header yes"),
    ("article-column.csv", "--fields hint,-,phrase,category"),
];

fn kind(name: &str, options: &str) -> super::Reading {
    read(format!("{name} {options}").trim(), fixture(&format!("kinds/{name}")))
}

#[test]
fn a_clear_list_is_read_right_and_any_other_is_right_or_says_how_to_settle_it() {
    let expected: Vec<Value> = serde_json::from_slice(&fixture("kinds/expected.json")).unwrap();
    for case in expected.iter().filter(|case| case["file"] != "records.yaml") {
        let name = case["file"].as_str().unwrap();
        let mut reading = kind(name, "");
        let warnings = reading.0["warnings"].to_string();
        assert!(case["clear"] == false || warnings == "[]", "{name}: {warnings}");
        if let Some((_, option)) = SETTLED_BY.iter().find(|(file, _)| *file == name) {
            assert!(warnings.contains(option), "{name}: {warnings}");
            reading = kind(name, option);
        }
        assert_eq!(case["puzzles"], reading.puzzles().len(), "{name}");
        let index = usize::try_from(case["index"].as_u64().unwrap()).unwrap();
        for key in ["phrase", "category", "hint"] {
            assert_eq!(reading.0["puzzles"][index][key], case[key], "{name}");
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
    kind("dates.xlsx", "").gives(&hints);
}

#[test]
fn macrons_are_latin_and_a_skipped_line_adds_no_letter() {
    assert_eq!(kind("latin-macrons.txt", "").0["language"], "Latin");
    assert_eq!(kind("afrikaans.txt", "").0["letters"], "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
}
