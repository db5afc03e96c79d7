//! Checks that the tables of keys in the manual match the screens' keymaps. Run with
//! `INSTA_UPDATE=always` to rewrite the tables.

use std::time::Duration;
use std::{env, fs};

use super::input::Input;
use super::keys::KeyHint;
use crate::tui::input::Key;

/// The pages in which a comment such as `<!-- keys: play fortune, Tab -->` precedes a table.
const PAGES: [&str; 4] = ["docs/games.md", "docs/hosting.md", "docs/lists.md", "docs/odds.md"];
const MARKER: &str = "<!-- keys:";

/// Returns a screen's keys as a Markdown table. `steps` says how to reach the screen: command-line
/// arguments and then, after a comma, the keys to press. If it starts with `now`, the table has only
/// the keys that work at that moment.
fn key_table(steps: &str) -> String {
    let (is_for_now, steps) = (steps.starts_with("now "), steps.trim_start_matches("now "));
    let (arguments, keys) = steps.split_once(", ").unwrap_or((steps, ""));
    let arguments = arguments.split_whitespace().chain(["--seed", "1", "--speed", "instant"]);
    let mut app = crate::cli::app(arguments).unwrap();
    for name in keys.split_whitespace() {
        let key = match name {
            "Tab" => Key::Tab,
            "Enter" => Key::Enter,
            _ => Key::Char(name.parse().unwrap()),
        };
        app.handle(Input::Key(key), Duration::ZERO);
    }
    let is_specific_to_screen = |hint: &&KeyHint| {
        !["Esc", "?"].contains(&&*hint.label)
            && (!is_for_now || hint.is_enabled && hint.label != "Tab")
    };
    let row = |hint: &KeyHint| format!("| `{}` | {} |", hint.label, hint.description());
    let rows: Vec<String> = app.key_hints().iter().filter(is_specific_to_screen).map(row).collect();
    format!("| Key | What it does |\n|---|---|\n{}", rows.join("\n"))
}

#[test]
fn the_manual_has_the_screens_own_tables_of_keys() {
    for page in PAGES {
        let on_disk = fs::read_to_string(page).unwrap().replace('\r', "");
        let regenerate = |paragraph: &str| match paragraph.strip_prefix(MARKER) {
            Some(rest) => {
                let steps = rest.split_once("-->").unwrap().0;
                format!("{MARKER}{steps}-->\n{}", key_table(steps.trim()))
            }
            None => paragraph.to_owned(),
        };
        let expected = on_disk.split("\n\n").map(regenerate).collect::<Vec<_>>().join("\n\n");
        if env::var("INSTA_UPDATE").is_ok_and(|update| update == "always") {
            fs::write(page, &expected).unwrap();
        } else {
            assert!(
                on_disk.contains(MARKER) && on_disk == expected,
                "{page} should read:\n{expected}"
            );
        }
    }
}
