//! Small sample files, modelled on real lists that are easy to misread.

use serde_json::Value;

use super::{fixture, read};

/// The files that are misread by default, each with the option that corrects it.
const CORRECTING_OPTIONS: [(&str, &str); 4] = [
    ("three-scripts.md", "--fields phrase,-,hint"),
    ("subtitles.txt", "--separator none"),
    ("titled-pairs.txt", "--header yes"),
    ("article-column.csv", "--fields hint,-,phrase,category"),
];

fn read_sample(name: &str, options: &str) -> super::CheckOutput {
    read(format!("{name} {options}").trim(), fixture(&format!("kinds/{name}")))
}

#[test]
fn each_sample_is_read_correctly_or_warns_with_the_option_that_corrects_it() {
    let expected: Vec<Value> = serde_json::from_slice(&fixture("kinds/expected.json")).unwrap();
    for case in expected.iter().filter(|case| case["file"] != "records.yaml") {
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
