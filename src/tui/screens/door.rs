//! The first screen of a run.

use super::new_game;
use crate::arcade::{Door, GameKind};
use crate::packs::Source;
use crate::tui::context::{Context, Purpose, Route};

/// Goes where the command line asked.
pub(crate) fn enter(door: Door, cx: &mut Context) {
    let fortune = Route::Game(GameKind::Fortune);
    let route = match door {
        Door::Menu => Route::Menu,
        Door::Game(game) => Route::Game(game),
        Door::Begun(_) => fortune,
        Door::Continued(setup) => {
            cx.go(fortune);
            return new_game::offer_another(setup, cx);
        }
        Door::Proposed(setup) => {
            cx.go(fortune);
            return new_game::ask_to_replace(setup, cx);
        }
        // What may be wrong with a list is for the host to see, before there is an audience.
        Door::Doubted(setup) => {
            cx.arcade_mut().remember_setup(setup);
            Route::Setup
        }
        Door::Lesson(task) => Route::Lesson(task),
        Door::Daily => return new_game::open_daily(cx),
        Door::Lab(seed) => Route::Lab(seed),
        Door::Editor(file @ Source::File { .. }) => Route::Import(Some(file), Purpose::Edit),
        Door::Editor(list) => Route::Editor(list),
        Door::Host(watch) => Route::Host(watch),
    };
    cx.go(route);
}
