//! Opens the first screen when the arcade starts.

use super::{new_game, open_file};
use crate::arcade::{GameKind, StartScreen};
use crate::packs::{ListInput, ListToEdit, Source};
use crate::tui::context::{Context, OpenPurpose, Route};

/// Goes to the screen that the command line asked for.
pub(crate) fn open(screen: StartScreen, cx: &mut Context) {
    let fortune = Route::Game(GameKind::Fortune);
    let route = match screen {
        StartScreen::Menu => Route::Menu,
        StartScreen::Game(game) => Route::Game(game),
        StartScreen::Playing(_) => fortune,
        StartScreen::Continuing(setup) => {
            cx.go_to(fortune);
            return new_game::announce_continued_game(setup, cx);
        }
        StartScreen::ConfirmNewGame(setup) => {
            cx.go_to(fortune);
            return new_game::confirm_and_start(setup, cx);
        }
        // Open the set-up screen, so that the host sees its warnings before the game.
        StartScreen::Setup(setup) => {
            cx.arcade_mut().remember_setup(setup);
            Route::Setup
        }
        StartScreen::Lesson(lesson) => Route::Lesson(lesson),
        StartScreen::Daily => return new_game::open_daily(cx.arcade().today(), cx),
        StartScreen::Lab(seed) => Route::Lab(seed),
        StartScreen::Editor(ListToEdit::Existing(Source::File { path, options })) => {
            Route::Import(Some((ListInput::File(path), options)), OpenPurpose::Edit)
        }
        StartScreen::Editor(list) => Route::Editor { list, is_imported: false },
        StartScreen::File(path) => return open_file::open(path, OpenPurpose::Play, cx),
        StartScreen::Host(watcher) => Route::Host(watcher),
    };
    cx.go_to(route);
}
