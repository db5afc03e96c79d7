//! Starting Wheel of Fortune, from whichever screen asks for it.

use crate::arcade::GameKind;
use crate::narration::fortune as words;
use crate::profile::Setup;
use crate::tui::context::{Context, Route};

/// Starts a game at once.
pub(super) fn start(setup: Setup, cx: &mut Context) {
    match cx.arcade_mut().start_fortune(setup) {
        // Set-up has shown the cautions.
        Ok(_) => cx.go(Route::Game(GameKind::Fortune)),
        Err(error) => cx.tell("The game cannot start", words::start_error(&error)),
    }
}

/// Starts a game, after asking if that would throw one away.
pub(crate) fn ask_to_replace(setup: Setup, cx: &mut Context) {
    match cx.arcade().fortune_under_way().map(|latest| words::would_replace(&latest.game)) {
        Some(text) => cx.ask("Start a new game?", text, |cx| start(setup, cx)),
        None => start(setup, cx),
    }
}

/// Has each notice read, in order, before play begins.
pub(crate) fn forewarn(notices: Vec<String>, cx: &mut Context) {
    for notice in notices.into_iter().rev() {
        cx.tell("Before you play", notice);
    }
}
