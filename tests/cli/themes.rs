//! `spincade themes`, and `--theme`.

use crate::{Home, assert_says};

#[test]
fn the_list_has_the_built_in_themes_and_the_users_even_if_broken() {
    let home = Home::with("data/themes/bent.toml", "inherits = \n");
    home.write("data/themes/mine.toml", home.run("themes midnight").printed());
    let list = home.run("themes").printed();
    let line = |name| list.lines().find(|line| line.starts_with(name)).unwrap_or_default();
    for name in ["midnight", "daylight", "contrast", "mono"] {
        assert_says(line(name), "built in");
    }
    assert!(line("mine").contains("yours") && !line("mine").contains("Broken"), "{list}");
    assert_says(line("bent"), "Broken");
}

#[test]
fn a_bad_theme_is_reported_with_its_file_and_line() {
    let home = Home::with("bad.toml", "inherits = \"midnight\"\nsparkle = 1\n");
    for arguments in ["themes", "--theme"] {
        let outcome = home.run(&format!("{arguments} bad.toml"));
        for part in ["bad.toml", "2", "sparkle"] {
            outcome.fails(1, part);
        }
        home.run(&format!("{arguments} sepia")).fails(2, "midnight");
    }
}
