//! Saves a game's answers for a host whose screen the players can see.

use crate::games::fortune::Game;
use crate::narration::results;
use crate::storage;
use crate::tui::context::Context;
use crate::tui::input::Key::Char;
use crate::tui::keys::Keys;

pub(super) const KEYS: Keys = Keys::new("w", &[Char('w')]);

pub(super) fn save(game: &Game, cx: &mut Context) {
    let (name, sheet) =
        (format!("answers-{}", cx.arcade().today()), results::answer_sheet(game) + "\n");
    match storage::export_as_new(&name, "txt", sheet.as_bytes()) {
        Ok(path) => cx.show_message(format!("Saved the answers as {}.", path.display())),
        Err(cause) => cx.show_error(format!("The answers cannot be saved: {cause}.")),
    }
}
