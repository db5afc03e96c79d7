//! The manual's tables of keys are the screens' own. `INSTA_UPDATE=always` writes them anew.

use std::time::Duration;
use std::{env, fs};

use super::input::Input;
use super::keys::Hint;
use crate::tui::input::Key;

/// The pages in which a comment such as `<!-- keys: play fortune, Tab -->` precedes a table.
const PAGES: [&str; 4] = ["docs/games.md", "docs/hosting.md", "docs/lists.md", "docs/odds.md"];
const MARK: &str = "<!-- keys:";

/// The table of the screen that some arguments, and then some keys, lead to.
fn table(way: &str) -> String {
    let (arguments, keys) = way.split_once(", ").unwrap_or((way, ""));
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
    let is_own = |hint: &&Hint| !["Esc", "?"].contains(&&*hint.label);
    let row = |hint: &Hint| format!("| `{}` | {} |", hint.label, hint.description());
    let rows: Vec<String> = app.hints().iter().filter(is_own).map(row).collect();
    format!("| Key | What it does |\n|---|---|\n{}", rows.join("\n"))
}

#[test]
fn the_manual_has_the_screens_own_tables_of_keys() {
    for page in PAGES {
        let kept = fs::read_to_string(page).unwrap().replace('\r', "");
        let renewed = |paragraph: &str| match paragraph.strip_prefix(MARK) {
            Some(rest) => {
                let way = rest.split_once("-->").unwrap().0;
                format!("{MARK}{way}-->\n{}", table(way.trim()))
            }
            None => paragraph.to_owned(),
        };
        let current = kept.split("\n\n").map(renewed).collect::<Vec<_>>().join("\n\n");
        if env::var("INSTA_UPDATE").is_ok_and(|update| update == "always") {
            fs::write(page, &current).unwrap();
        } else {
            assert!(kept.contains(MARK) && kept == current, "{page} should read:\n{current}");
        }
    }
}
