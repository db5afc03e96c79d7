//! The first screen of a run.

use super::new_game;
use crate::arcade::{GameKind, StartScreen};
use crate::packs::Source;
use crate::tui::context::{Context, Purpose, Route};

/// Goes where the command line asked.
pub(crate) fn enter(screen: StartScreen, cx: &mut Context) {
    let fortune = Route::Game(GameKind::Fortune);
    let route = match screen {
        StartScreen::Menu => Route::Menu,
        StartScreen::Game(game) => Route::Game(game),
        StartScreen::Playing(_) => fortune,
        StartScreen::Continuing(setup) => {
            cx.go(fortune);
            return new_game::offer_another(setup, cx);
        }
        StartScreen::ConfirmNewGame(setup) => {
            cx.go(fortune);
            return new_game::ask_to_replace(setup, cx);
        }
        // What may be wrong with a list is for the host to see, before there is an audience.
        StartScreen::ListWarnings(setup) => {
            cx.arcade_mut().remember_setup(setup);
            Route::Setup
        }
        StartScreen::Lesson(task) => Route::Lesson(task),
        StartScreen::Daily => return new_game::open_daily(cx),
        StartScreen::Lab(seed) => Route::Lab(seed),
        StartScreen::Editor(file @ Source::File { .. }) => Route::Import(Some(file), Purpose::Edit),
        StartScreen::Editor(list) => Route::Editor(list),
        StartScreen::Host(watch) => Route::Host(watch),
    };
    cx.go(route);
}
