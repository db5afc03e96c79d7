//! The import screen and the editor.

use std::fs;
use std::path::PathBuf;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::session::Session;

/// A temporary folder for a test's list files and saved data.
struct Home(TempDir);

impl Home {
    fn with(file: &str, content: impl AsRef<[u8]>) -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        fs::write(home.path(file), content).unwrap();
        home
    }

    fn path(&self, file: &str) -> String {
        self.0.path().join(file).display().to_string()
    }

    /// Starts the arcade. In `arguments`, `@` stands for the temporary folder.
    fn run(&self, arguments: &str) -> Session {
        Session::new(&format!("{arguments} --data-dir @/data").replace("@/", &self.path("")))
    }

    /// Reads a saved file from the data folder.
    fn json(&self, file: &str) -> Value {
        serde_json::from_slice(&fs::read(self.path(&format!("data/{file}.json"))).unwrap()).unwrap()
    }

    /// The file of an installed list. It starts with the list's first name.
    fn list_file(&self, name: &str) -> PathBuf {
        let files = fs::read_dir(self.path("data/lists")).unwrap().map(|file| file.unwrap().path());
        files.into_iter().find(|file| file.to_str().unwrap().contains(&format!("{name}~"))).unwrap()
    }

    fn list(&self, name: &str) -> Value {
        serde_json::from_slice(&fs::read(self.list_file(name)).unwrap()).unwrap()
    }

    /// The phrases of an installed list, as they are saved.
    fn phrases(&self, list: &str) -> Vec<String> {
        let list = self.list(list);
        let phrase = |puzzle: &Value| puzzle["phrase"].as_str().unwrap().to_owned();
        list["puzzles"].as_array().unwrap().iter().map(phrase).collect()
    }
}

const WORDS: &str = "dog,der Hund\ncat,die Katze\nbird,der Vogel\n";

#[test]
fn a_file_is_found_by_browsing_and_its_corrected_columns_are_remembered() {
    let home = Home::with("words.csv", WORDS);
    fs::create_dir(home.path("week")).unwrap();
    let mut session = home.run("");
    session.press("1").click_on("Lists").click_on("Open a file").paste(&home.path("week"));
    session.press("enter enter").sees("week/").write("wor").does_not_see("week/").press("enter");
    session.sees("Answers are about to show").does_not_see("Katze").press("y").sees("3 puzzles");
    insta::assert_snapshot!("import", session.press("right up").text());

    session.press("enter").sees("3 puzzles to draw from").does_not_see("Katze").press("enter");
    let fortune = &home.json("profile")["fortune"];
    assert_eq!(home.list("words")["options"], json!({"fields": "hint,phrase"}));
    assert!(fortune["latest"]["game"]["board"]["puzzle"]["phrase"].as_str().unwrap().contains(' '));
}

#[test]
fn the_table_follows_every_setting() {
    let home = Home::with("words.txt", b"\xbf\xf3\xb3w;turtle\nma\xb3pa;monkey\nkot;cat\n");
    let mut session = home.run("pack edit @/words.txt --encoding windows-1252");
    session.press("y").sees("ma³pa").click_on("windows-1252").press("down").sees("małpa");
    session.sees("3 puzzles").press("left left down").sees("2 puzzles");
    session.press("down right down").sees("tab").sees("małpa;monkey").press("r").sees("semicolon");
}

#[test]
fn a_caution_is_shown_in_set_up_and_not_in_the_game() {
    let home = Home::with("a.txt", "Newt\n1066\nFrog");
    let mut session = home.run("play fortune --pack @/a.txt");
    session.sees("Check your list").sees("Skipped 1 line").does_not_see("Newt");
    session.press("o y").sees("line 2: no letter to guess").press("enter enter");
    session.sees("Welcome to the Wheel").does_not_see("Skipped");
}

#[test]
fn a_list_is_typed_pasted_corrected_and_reordered_and_each_change_is_saved() {
    let home = Home::with("a.txt", "");
    let mut session = home.run("");
    session.click_on("Your lists").press("enter").write("Pond").press("enter").write("Grey heron");
    session.sees("G ▐▐ R ▐▐ E ▐▐ Y").press("tab").write("Birds").press("tab").write("It wades");
    insta::assert_snapshot!("editor", session.press("tab right").text());
    session.press("enter").write("Moorhen").press("enter");
    let puzzles = &home.list("Pond")["puzzles"];
    assert_eq!(
        puzzles[0],
        json!({"phrase": "Grey heron", "category": "Birds", "hint": "It wades", "place": "bonus"})
    );
    assert_eq!(puzzles[1]["category"], "Birds");

    session.write("moorhen").press("enter").sees("That is puzzle 2 already").press("esc a");
    session.write("1066").press("enter").sees("no letter to guess").press("esc");
    session.paste("Newt\nFrog\nToad\n").press("enter").sees("Added 3 puzzles").press("- -");
    assert_eq!(home.phrases("Pond"), ["Grey heron", "Moorhen", "Toad", "Newt", "Frog"]);
    session.press("/").write("WADES").press("enter x enter").write("s").press("enter");
    assert_eq!(home.phrases("Pond"), ["Moorhens", "Toad", "Newt", "Frog"]);
    session.press("u u u u u");
    assert_eq!(home.phrases("Pond"), ["Grey heron", "Moorhen"]);
    session.press("p").sees("2 puzzles to draw from");
    home.run("pack edit pond");
}

#[test]
fn a_file_is_edited_as_a_copy_and_exported_to_a_new_file_only() {
    let home = Home::with("words.csv", WORDS);
    let mut session = home.run("pack edit @/words.csv");
    session.press("y enter").sees("the list \"words\"").press("x e");
    session.press(&"backspace ".repeat(9)).paste(&home.path("words.csv")).press("enter");
    session.sees("has that name already").write("2").press("enter").sees("Exported to");
    assert_eq!(fs::read_to_string(home.path("words.csv")).unwrap(), WORDS);
    drop(session);

    home.run("pack edit @/words.csv2").press("y enter").sees("the list \"words\"");
    assert_eq!(fs::read_dir(home.path("data/lists")).unwrap().count(), 1);
    home.run("pack edit words").does_not_see("bird").press("y").sees("bird");
}

#[test]
fn a_list_that_another_program_has_changed_is_not_written_over() {
    let home = Home::with("words.csv", WORDS);
    let mut session = home.run("pack edit @/words.csv");
    session.press("y enter");
    let file = fs::File::options().write(true).open(home.list_file("words")).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    session.press("x").sees("Not saved").press("esc").sees("Leave anyway?");
    assert_eq!(home.phrases("words").len(), 3);
}

#[test]
fn pasted_rows_are_corrected_on_the_import_screen_and_a_typed_category_replaces_the_last() {
    let home = Home::with("words.csv", "Meaning,Word,Topic\nfridge,der Kühlschrank,Küche\n");
    let mut session = home.run("pack edit @/words.csv");
    session.press("y enter a").paste("owl\tdie Eule\nant\tdie Ameise").press("esc esc");
    session.paste("mouse\tdie Maus\tTiere\ncat\tdie Katze\tTiere\n").press("s enter a");
    session
        .write("das Fest")
        .press("tab")
        .write("Party")
        .press("enter esc /")
        .write("KUHL")
        .press("enter x");
    assert_eq!(home.phrases("words"), ["die Maus", "die Katze", "das Fest"]);
    assert_eq!(home.list("words")["puzzles"][2]["category"], "Party");
}

#[test]
fn the_import_screen_gives_advice_for_its_own_settings_and_names_no_flag() {
    let lists: [(&[u8], &str); 14] = [
        (WORDS.as_bytes(), "Left and right choose a column"),
        (b"Category,Hint\nPond,Swims\nShed,Digs", "may be missing"),
        (b"oak\ta tree\nthat is tall\nelm\ta tree too", "take it out"),
        ("猫\tcat\n犬\tdog".as_bytes(), "press s to play its other column"),
        (b"Red, orange, yellow, green, blue", "set Separator to none"),
        (b"Ready, steady, go\nEasy come, easy go\nWaste not, want not", "press t and then Enter"),
        (b"Wood: oak, ash, elm\nPond: newt, frog, reed", "set the columns to Puzzle and Hint"),
        (b"Pond\nNewt\nFrog\nReed\n\nShed\nRake\nHoe\nPot", "end that line with a colon"),
        (b"Spelling week 3\nOtter\nHeron", "set Header to yes"),
        ("Otter\nHeron\nМир".as_bytes(), "Language chooses another"),
        (include_bytes!("../fixtures/lists/sheets.xlsx"), "change Sheet"),
        (&[0; 100], "set Encoding to UTF-16LE"),
        ("一石二鳥\nねこ".as_bytes(), "make another column the Puzzle"),
        (b"1066\n1492", "Left and right choose a setting"),
    ];
    for (content, advice) in lists {
        let home = Home::with("a.txt", content);
        let mut session = home.run("pack edit @/a.txt");
        let words = session.press("y").text().split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(words.contains(advice), "{advice:?} is not in {words}");
        session.does_not_see("--").does_not_see("spincade pack");
        session.press("enter").does_not_see("--").does_not_see("spincade pack");
    }
}

#[test]
fn a_skipped_title_is_kept_by_following_the_advice() {
    let home = Home::with("a.txt", "Autumn fair\n\nOtter\nHeron\nMink");
    let mut session = home.run("pack edit @/a.txt");
    session.press("y").sees("3 puzzles").sees("To keep it, set Header to yes");
    session.press("right right down down").sees("4 puzzles");
}

#[test]
fn the_editor_names_its_own_keys_and_no_flag() {
    let home = Home::with("a.txt", "");
    let mut session = home.run("pack edit Pond");
    session.paste(WORDS).does_not_see("--").press("enter").sees("Added 3 puzzles");
    session.press("a").write("Мир").press("enter").sees("letters outside the").does_not_see("--");
    session.press("esc").paste("1066\n1492").sees("no puzzle that can").does_not_see("--");
    session.press("esc u");
    assert_eq!(home.phrases("Pond"), [""; 0]);
}

#[test]
fn a_puzzle_cannot_be_saved_with_its_phrase_erased() {
    let home = Home::with("a.txt", "");
    let mut session = home.run("pack edit Pond");
    session.paste("Newt\nFrog").press("enter enter").press(&"backspace ".repeat(4));
    session.press("enter").sees("That cannot be played: no phrase.");
    assert_eq!(home.phrases("Pond"), ["Newt", "Frog"]);
}

#[test]
fn a_failed_save_stays_on_screen_and_every_way_out_asks_first() {
    let home = Home::with("words.csv", WORDS);
    fs::create_dir(home.path("data")).unwrap();
    fs::write(home.path("data/lists"), "A file is in the way of the folder.").unwrap();
    let mut session = home.run("pack edit @/words.csv");
    session.press("y enter").sees("Not saved").does_not_see("This copy is");
    session.paste("Newt\nFrog").press("enter").sees("Added 2 puzzles").sees("Not saved");
    session.press("p").sees("e Export");

    let ctrl_c = Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL));
    session.sees("Leave anyway?").press("n").sees("Frog").press("esc").sees("Leave anyway?");
    session.press("n").send(&ctrl_c).sees("Leave anyway?");
    assert!(!session.app.has_quit());
    session.press("e").press(&"backspace ".repeat(9)).paste(&home.path("kept.csv")).press("enter");
    assert!(fs::read_to_string(home.path("kept.csv")).unwrap().contains("Frog"));
    session.sees("Not saved").press("x").send(&ctrl_c).sees("Leave anyway?").send(&ctrl_c);
    assert!(session.app.has_quit());
}

#[test]
fn the_editor_refuses_what_the_game_would_drop_as_a_duplicate_and_names_its_twin() {
    let home = Home::with("a.txt", "");
    let mut session = home.run("pack edit Pond");
    session
        .paste("cat\ncafe\ndog\ncat")
        .press("o")
        .sees("The same puzzle as line 1")
        .press("enter a");
    session.write("café").press("enter").sees(r#"That is puzzle 2 already: "cafe""#);
    session.paste("frog\ntoad").sees("finish this puzzle").press("esc");
    session
        .paste("dog!\nnewt")
        .press("enter")
        .sees("Added 1 puzzle")
        .sees(r#"puzzle 3 already: "dog""#);
    assert_eq!(home.phrases("Pond"), ["cat", "cafe", "dog", "newt"]);
    session.press("p").sees("4 puzzles to draw from");
}

#[test]
fn a_suggested_separator_is_taken_and_the_puzzle_and_the_hint_are_swapped() {
    let home = Home::with("a.txt", include_bytes!("../fixtures/lists/kinds/ampersand.txt"));
    let mut session = home.run("pack edit @/a.txt");
    session.press("y").sees("Many lines have '&'").press("t enter s enter");
    assert_eq!(home.phrases("a"), ["Owl", "Oak", "Saturn", "Honey"]);

    let home = Home::with("a.txt", "newt is small\nmole is blind");
    let mut session = home.run("pack edit @/a.txt");
    session.press("y t enter").sees("not a separator").write(" is ").press("enter enter");
    assert_eq!(home.phrases("a"), ["newt", "mole"]);
}

#[cfg(unix)]
#[test]
fn a_named_pipe_is_neither_offered_nor_opened() {
    let home = Home::with("plain.txt", "Newt");
    assert!(
        std::process::Command::new("mkfifo").arg(home.path("pipe")).status().unwrap().success()
    );
    let mut session = home.run("");
    session.click_on("Your lists").click_on("Open a file").paste(&home.path("")).press("enter");
    session.sees("plain.txt").does_not_see("pipe").write("pipe").press("enter");
    session.sees("not an ordinary file");

    let mut session = home.run("--seed 1");
    session.press("1 up up up up up up up enter").paste(&home.path("pipe")).press("enter");
    session.sees("not an ordinary file");
}

const EMAIL: &str = "Hi,\n\nnewt\tit swims\nmole\tit digs\nwren\tit sings\nThanks!\tAna\n";

#[test]
fn a_paste_opens_the_import_screen_from_the_menu_set_up_and_your_lists() {
    for keys in ["", "1", "1 down", "e", "e enter", "e down enter"] {
        let home = Home::with("a.txt", "");
        let mut session = home.run("");
        session
            .press(keys)
            .paste(EMAIL)
            .does_not_see("mole")
            .press("y")
            .sees("4 puzzles. Left out: 1.");
        assert!(fs::read_dir(home.path("data/lists")).is_err(), "nothing is stored yet");
        session.press("enter").sees("English words");
    }
}

#[test]
fn one_line_that_is_pasted_into_a_field_is_text() {
    Home::with("a.txt", "")
        .run("")
        .press("1 down")
        .paste("7A, Monday\n")
        .press("enter")
        .sees("The class is added");
}

#[test]
fn a_row_is_taken_out_listed_and_put_back() {
    let home = Home::with("a.txt", EMAIL);
    let mut session = home.run("pack edit @/a.txt");
    session
        .press("y")
        .click_on("Thanks!")
        .press("x")
        .sees("3 puzzles. Left out: 2.")
        .does_not_see("Thanks!");
    insta::assert_snapshot!("import-left-out", session.press("o").text());
    session.press("down x").sees("4 puzzles").press("o end x enter");
    assert_eq!(home.phrases("a"), ["newt", "mole", "wren"]);
    drop(session);
    home.run("@/a.txt").press("y").sees("3 puzzles");
}

#[test]
fn each_sheet_of_a_workbook_is_seen_and_corrected_by_itself() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let week_1 = [["dog", "der Hund", ""], ["cat", "die Katze", ""]];
    let week_2 = [["No", "Word", "Meaning"], ["1", "das Haus", "house"]];
    for (name, rows) in [("Week 1", week_1), ("Week 2", week_2)] {
        workbook.add_worksheet().set_name(name).unwrap().write_row_matrix(0, 0, rows).unwrap();
    }
    let home = Home::with("a.xlsx", workbook.save_to_buffer().unwrap());
    let mut session = home.run("pack edit @/a.xlsx");
    session.press("y s").sees("3 puzzles, 2 of them on this sheet").does_not_see("Haus");
    session
        .press("right right right right down")
        .sees("Haus")
        .press("o")
        .sees("column 1 is not used");
    session.press("enter");
    assert_eq!(home.phrases("a"), ["der Hund", "die Katze", "das Haus"]);
}
