//! Opens the arcade as the page's address and content ask. It does what `cli` does for a terminal.

use std::path::Path;

use serde::Deserialize;
use wasm_bindgen::JsError;

use super::host;
use crate::arcade::{
    Arcade, Calendar, Classroom, GameKind, GameWatcher, NewMatch, StartScreen, Startup,
    Surroundings, THEMES_FOLDER,
};
use crate::games::Seed;
use crate::games::fortune::Format;
use crate::packs::{List, ListId, Source, link};
use crate::profile::{SaveState, Setup, Store};
use crate::text::clean;
use crate::tui::theme::Catalog;
use crate::tui::{App, Appearance, Capabilities, Features};
use crate::{narration, storage};

/// The folder of the profile and the lists. It is named so that messages about it read well.
const DATA_DIR: &str = "browser storage";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Options {
    /// From `#seed=` in the address. It makes the player a guest, as `--seed` does.
    seed: Option<String>,
    /// The seed to use if the address has none.
    random_seed: String,
    /// Whether this is the host's window, which shows the answers of the game in another window.
    is_host: bool,
    /// From `#daily`.
    is_daily: bool,
    /// The list of a pupil's page or link, as [`link::encode`] writes it.
    list: Option<String>,
    /// The page's address, if it is served to other computers.
    address: Option<String>,
    /// The browser's languages, such as `de-AT`.
    languages: Vec<String>,
}

pub(super) fn open(options: Options) -> Result<App, JsError> {
    let list = options.list.as_deref().map(link::decode).transpose()?;
    let dir = Path::new(DATA_DIR);
    let is_guest = options.is_host || options.seed.is_some();
    let opened = if is_guest { Store::guest(Some(dir)) } else { Store::open(Some(dir)) };
    let mut notices = Vec::from_iter(narration::profile::open_error_notice(&opened));
    let seed = Seed::new(clean(&options.seed.unwrap_or(options.random_seed)));
    let today = || host::today().parse().unwrap_or_default();
    let surroundings = Surroundings {
        address: options.address.and_then(|address| address.parse().ok()),
        languages: options.languages.iter().filter_map(|code| code.parse().ok()).collect(),
    };
    let mut arcade = Arcade::new(opened.profile, opened.store, &seed)
        .with_calendar(Calendar::Clock(today))
        .with_surroundings(surroundings)
        .with_classroom(if list.is_some() { Classroom::Locked } else { Classroom::AsSaved });
    if *arcade.save_state() == SaveState::Saved {
        storage::remove_unused_copies();
    }

    let screen = match list {
        _ if options.is_host => StartScreen::Host(GameWatcher::new(Some(dir.into()), None).into()),
        Some(list) => practise(&list, &mut arcade, &mut notices),
        None if options.is_daily => StartScreen::Daily,
        None => StartScreen::Menu,
    };
    let capabilities = Capabilities { features: Features::WEB_PAGE, ..Capabilities::default() };
    let settings = arcade.profile().settings.clone();
    let catalog = Catalog { folder: Some(dir.join(THEMES_FOLDER)) };
    let appearance = Appearance::or_default_theme(settings, capabilities, catalog, &mut notices)?;
    Ok(App::new(arcade, appearance, Startup { screen, notices }))
}

/// Starts a practice with `list`, unless there is one to continue.
fn practise(list: &List, arcade: &mut Arcade, notices: &mut Vec<String>) -> StartScreen {
    // The store belongs to this one list, so its name can be its id.
    let id = ListId::try_from(list.name.clone()).unwrap_or_default();
    arcade.library().stage(&id, list);
    arcade.close_class();
    if !arcade.saved_matches().unfinished().is_some_and(|game| game.format().is_practice()) {
        let setup = Setup {
            format: Format::PRACTICE,
            lists: vec![Source::Installed(id)],
            ..Setup::default()
        };
        arcade.remember_setup(setup.clone());
        if let Err(error) = arcade.dealer().start(NewMatch::With(setup)) {
            notices.push(narration::setup::start_error(&error));
            return StartScreen::Menu;
        }
    }
    StartScreen::Game(GameKind::Fortune)
}
