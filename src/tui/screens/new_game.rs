//! Starting Wheel of Fortune, from whichever screen asks for it.

use chrono::NaiveDate;

use super::use_file;
use crate::arcade::{GameKind, NewMatch};
use crate::narration::{self, setup as words};
use crate::profile::Setup;
use crate::tui::context::{Context, Route};

/// Starts `new_match` and goes to it, even if a game is under way. If the file of one of its lists
/// has changed, it first asks what to do about that. A failure is shown in a dialog.
pub(super) fn start(new_match: NewMatch, cx: &mut Context) {
    match cx.arcade().changed_file(&new_match) {
        Some(import) => use_file::accept_import(import, cx, |_, cx| deal(new_match, cx)),
        None => deal(new_match, cx),
    }
}

fn deal(new_match: NewMatch, cx: &mut Context) {
    match cx.arcade_mut().dealer().start(new_match) {
        // The set-up screen has already shown the warnings about the lists.
        Ok(_) => cx.go_to(Route::Game(GameKind::Fortune)),
        Err(error) => cx.show_dialog("The game cannot start", words::start_error(&error)),
    }
}

/// Goes to the unfinished match.
pub(super) fn resume(cx: &mut Context) {
    cx.go_to(Route::Game(GameKind::Fortune));
    if cx.arcade_mut().dealer().lists_have_changed() {
        cx.show_message(narration::fortune::LISTS_CHANGED);
    }
}

/// Goes to the daily puzzle or, if it has been played, to its result.
pub(crate) fn open_daily(date: NaiveDate, cx: &mut Context) {
    match cx.arcade_mut().dealer().open_daily(date) {
        Ok(opened) if opened.is_played => cx.go_to(Route::DailyResult(opened.kind, opened.date)),
        Ok(opened) => cx.go_to(Route::Daily(opened.kind)),
        Err(error) => cx.show_dialog("The game cannot start", words::start_error(&error)),
    }
}

/// Starts a game. If that would discard a game in progress, asks the player first.
pub(crate) fn confirm_and_start(setup: Setup, cx: &mut Context) {
    let unit = cx.unit();
    let in_progress = cx.arcade_mut().prepare_for(&setup);
    let warning = in_progress.map(|latest| words::replace_warning(&latest.game, unit));
    let begin = |cx: &mut Context| start(NewMatch::With(setup), cx);
    match warning {
        Some(text) => cx.confirm("Start a new game?", text, begin),
        None => begin(cx),
    }
}

/// Tells the player that a saved game is being continued. If `setup` is given, also offers to start
/// a new game with it instead.
pub(crate) fn announce_continued_game(setup: Option<Setup>, cx: &mut Context) {
    let lists_have_changed = cx.arcade_mut().dealer().lists_have_changed();
    let Some(game) = cx.arcade().saved_matches().unfinished() else { return };
    let summary = narration::fortune::continued(game, lists_have_changed, cx.unit());
    let Some(setup) = setup else {
        let changed = if lists_have_changed { narration::fortune::LISTS_CHANGED } else { "" };
        return cx.show_message(format!(
            "Continuing your saved game. For a new one, press Tab and n. {changed}"
        ));
    };
    let text = format!("{summary}\nPress Enter to go on with it, or y to start again.");
    cx.confirm("Start a new game?", text, |cx| start(NewMatch::With(setup), cx));
}

/// Shows each notice in a dialog. They are opened in reverse order, so that the first is on top.
pub(crate) fn show_startup_notices(notices: Vec<String>, cx: &mut Context) {
    for notice in notices.into_iter().rev() {
        cx.show_dialog("Before you play", notice);
    }
}
