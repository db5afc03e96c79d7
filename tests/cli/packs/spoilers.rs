//! What `pack check` prints, and that it reveals no answer.

use crate::Home;

#[test]
fn the_report_says_how_the_file_was_read() {
    let text = "Fair night\nCategory;Word;Hint\nPond;Heron;Wades\nPond;HERON!;\nShed;1066;\nShed;Rake;\n;Twine;\n";
    let report = "\
Encoding    UTF-8
Layout      fields separated by semicolons; header on line 2; 1 line above it ignored; fields category,phrase,hint
Language    English: ABCDEFGHIJKLMNOPQRSTUVWXYZ
Puzzles     3, 1 with a hint
Duplicates  1 dropped
Skipped     1 line

Categories
        1  Pond
        1  Shed
        1  (no category)

Skipped
  line 5: no letter to guess
";
    assert_eq!(Home::with("a.csv", text).pack("check a.csv").out, report);
}

#[test]
fn no_answer_shows_unless_it_is_asked_for_even_when_the_list_is_misread() {
    for (options, text) in [
        ("", "Pond,Zebrafish\nPond,Newt\nPond,Zebrafish,x,y\nPond,\"Zebrafish"),
        ("--fields category,phrase", "Zebrafish,Pond\nNewt,Pond\nRake,Shed"),
        ("--fields category,phrase", "Word,Topic\nZebrafish,Pond\nRake,Shed"),
        ("", "Zebrafish: small, striped, quick\nNewt: slow, wet, shy"),
        ("", r#"{"Zebrafish": ["It has stripes"], "Newt": ["It swims"]}"#),
    ] {
        let home = Home::with("a.txt", text);
        for command in ["check", "add"] {
            let outcome = home.pack(&format!("{command} a.txt {options}"));
            assert_eq!(outcome.status, Some(0), "{}", outcome.error);
            assert!(!outcome.out.contains("Zebrafish"), "{}", outcome.out);
        }
        assert!(home.pack(&format!("check a.txt --reveal {options}")).out.contains("Zebrafish"));
    }
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let home = Home::with("a.csv", "Topic,Word,Hint\nPo\x1b[2Jnd,Ne\x07wt,Sw\u{9b}im\u{202e}s\n");
    assert!(home.pack("check a.csv --reveal").out.contains("Newt  [Pond]  (hint: Swims)"));
    home.write("b.csv", "sep=\x1b\nPond\x1bNewt");
    assert!(home.pack("check b.csv").out.contains(r"separated by '\u{1b}'"));
}
