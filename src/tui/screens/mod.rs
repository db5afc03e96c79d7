//! The screens. They hold only the state of the interface, such as a cursor or half-typed text. The
//! state of the games is in the arcade.

mod answer_sheet;
mod daily;
mod dialog;
mod editor;
mod fortune;
mod help;
mod host_window;
mod import;
mod lab;
mod lists;
mod menu;
pub(super) mod new_game;
mod open_file;
mod own_words;
mod past_games;
mod practice_result;
mod purse;
mod quick_setup;
mod recursion;
mod results;
mod roulette;
mod screen;
mod settings;
mod setup;
mod share;
mod slots;
mod spoiler_warning;
pub(super) mod start_screen;
mod statistics;
mod text_page;
mod trophies;
mod use_file;

pub(super) use dialog::Dialog;
pub(super) use help::Help;
pub(super) use screen::{AnyScreen, ScreenEvent};
pub(super) use text_page::TextPage;

use super::context::Route;
use crate::arcade::GameKind;

/// Defines `Screens`, with a field for each screen. It looks them up with `match`, so a route
/// without a screen does not compile.
macro_rules! screens {
    ($($route:pat => $name:ident: $screen:ty,)*) => {
        /// All the screens. Each keeps its state while the player is on another one.
        #[derive(Default)]
        pub(super) struct Screens { $($name: $screen,)* }

        impl Screens {
            pub(super) fn get(&self, route: &Route) -> &dyn AnyScreen {
                match route { $($route => &self.$name,)* }
            }

            pub(super) fn get_mut(&mut self, route: &Route) -> &mut dyn AnyScreen {
                match route { $($route => &mut self.$name,)* }
            }
        }
    };
}

screens! {
    Route::Menu => menu: menu::Menu,
    Route::Game(GameKind::Fortune) => fortune: fortune::FortuneScreen,
    Route::Game(GameKind::Recursion) | Route::Lesson(_) => recursion: recursion::Recursion,
    Route::Game(GameKind::Slots) => slots: slots::Slots,
    Route::Game(GameKind::Roulette) => roulette: roulette::Roulette,
    Route::Setup => setup: setup::SetupScreen,
    Route::OwnWords => own_words: own_words::OwnWords,
    Route::QuickSetup(_) => quick_setup: quick_setup::QuickSetup,
    Route::Share(..) => share: share::Share,
    Route::PracticeResult | Route::PastPractice(_) => practice_result: practice_result::PracticeResult,
    Route::Lists => lists: lists::Lists,
    Route::Import(..) => import: import::Import,
    Route::Editor { .. } | Route::BackToEditor(_) => editor: editor::Editor,
    Route::PastGames(_) => past_games: past_games::PastGames,
    Route::Results | Route::PastResults(..) => results: results::Results,
    Route::Host(_) => host_window: host_window::HostWindow,
    Route::Daily(_) => daily: fortune::FortuneScreen,
    Route::DailyResult(..) => daily_result: daily::DailyResultScreen,
    Route::Trophies => trophies: trophies::Trophies,
    Route::Lab(_) => lab: lab::Lab,
    Route::Statistics => statistics: statistics::Statistics,
    Route::Settings => settings: settings::SettingsScreen,
}
