//! The screens. Each keeps only what is not game state: a cursor, a half-typed word, or the
//! state from before the move that it is showing.

mod dialog;
mod fortune;
mod help;
mod lab;
mod menu;
mod recursion;
mod roulette;
mod settings;
mod setup;
mod slots;
mod statistics;

use ratatui::layout::Rect;

pub(super) use dialog::Dialog;
pub(super) use help::Help;
pub(super) use setup::ask_to_replace;

use super::Context;
use super::chrome::Captions;
use super::draw::Painter;
use super::keys::Dispatch;
use crate::arcade::GameKind;

/// A screen's address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Route {
    Menu,
    Game(GameKind),
    Setup,
    Lab,
    Statistics,
    Settings,
}

/// One screen. Its keys come from its [`Controls`](super::keys::Controls).
pub(super) trait Screen: Dispatch {
    fn captions(&self, cx: &Context) -> Captions;

    fn render(&self, painter: &mut Painter, body: Rect, cx: &Context);

    /// The paragraphs of its help page. With none, it has no such page.
    fn rules(&self, cx: &Context) -> &'static [&'static str];

    /// The player has come to this screen.
    fn enter(&mut self, _cx: &mut Context) {}

    /// Its animation has ended, or has been skipped.
    fn finish(&mut self, _cx: &mut Context) {}

    /// Its alarm has gone off.
    fn ring(&mut self, _cx: &mut Context) {}

    /// One of the items that it drew has been clicked.
    fn click(&mut self, _item: usize, _cx: &mut Context) {}

    /// Text has been pasted. Only a text field takes it, so a paste never makes a move.
    fn paste(&mut self, _text: &str, _cx: &Context) {}

    /// Whether the player is part-way through some text.
    fn is_typing(&self) -> bool {
        false
    }
}

/// Every screen, so that each is as it was left when the player comes back.
pub(super) struct Screens(Vec<(Route, Box<dyn Screen>)>);

impl Default for Screens {
    fn default() -> Self {
        Self(vec![
            (Route::Menu, Box::new(menu::Menu::default())),
            (Route::Game(GameKind::Fortune), Box::new(fortune::Fortune::default())),
            (Route::Game(GameKind::Recursion), Box::new(recursion::Recursion::default())),
            (Route::Game(GameKind::Slots), Box::new(slots::Slots::default())),
            (Route::Game(GameKind::Roulette), Box::new(roulette::Roulette::default())),
            (Route::Setup, Box::new(setup::SetupScreen::default())),
            (Route::Lab, Box::new(lab::Lab::default())),
            (Route::Statistics, Box::new(statistics::Statistics)),
            (Route::Settings, Box::new(settings::SettingsScreen::default())),
        ])
    }
}

impl Screens {
    pub(super) fn get(&self, route: Route) -> &dyn Screen {
        self.0[self.place(route)].1.as_ref()
    }

    pub(super) fn get_mut(&mut self, route: Route) -> &mut dyn Screen {
        let place = self.place(route);
        self.0[place].1.as_mut()
    }

    fn place(&self, route: Route) -> usize {
        self.0.iter().position(|(known, _)| *known == route).unwrap_or(0)
    }
}
