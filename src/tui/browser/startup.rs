//! Opens the arcade as the page's address and content ask. It does what `cli` does for a terminal.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;

use super::host;
use crate::arcade::{
    Arcade, Calendar, Classroom, GameKind, GameWatcher, NewMatch, StartScreen, Startup,
    THEMES_FOLDER,
};
use crate::games::Seed;
use crate::packs::{List, ListId, Source};
use crate::profile::{SaveState, Setup, Store};
use crate::text::clean;
use crate::tui::theme::{self, Catalog};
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
    list: Option<EmbeddedList>,
}

/// The list inside a page that was made by "Save as a page".
#[derive(Deserialize)]
struct EmbeddedList {
    name: String,
    /// The content of an installed list's file.
    base64: String,
    /// Whether the page was saved with the classroom switch on.
    #[serde(rename = "isClassroom")]
    is_classroom: bool,
}

pub(super) fn open(options: Options) -> Result<App, theme::Error> {
    let dir = Path::new(DATA_DIR);
    let is_guest = options.is_host || options.seed.is_some();
    let opened = if is_guest { Store::guest(Some(dir)) } else { Store::open(Some(dir)) };
    let mut notices = Vec::from_iter(narration::profile::open_error_notice(&opened));
    let seed = Seed::new(clean(&options.seed.unwrap_or(options.random_seed)));
    let today = || host::today().parse().unwrap_or_default();
    let is_locked = options.list.as_ref().is_some_and(|list| list.is_classroom);
    let mut arcade = Arcade::new(opened.profile, opened.store, &seed)
        .with_calendar(Calendar::Clock(today))
        .with_classroom(if is_locked { Classroom::Locked } else { Classroom::AsSaved });
    if *arcade.save_state() == SaveState::Saved {
        storage::remove_unused_copies();
    }

    let screen = match options.list {
        _ if options.is_host => StartScreen::Host(GameWatcher::new(Some(dir.into()), None).into()),
        Some(EmbeddedList { name, base64, .. }) => {
            let content = BASE64_STANDARD.decode(base64).unwrap_or_default();
            let id = ListId::try_from(name).unwrap_or_default();
            if let (Ok(list), Err(_)) = (List::parse(&id, &content), arcade.library().read(&id)) {
                arcade.library().stage(&id, &list);
            }
            practise(Source::Installed(id), &mut arcade, &mut notices)
        }
        None => StartScreen::Menu,
    };
    let capabilities = Capabilities { features: Features::WEB_PAGE, ..Capabilities::default() };
    let settings = arcade.profile().settings.clone();
    let catalog = Catalog { folder: Some(dir.join(THEMES_FOLDER)) };
    let appearance = Appearance::or_default_theme(settings, capabilities, catalog, &mut notices)?;
    Ok(App::new(arcade, appearance, Startup { screen, notices }))
}

/// Starts a game for one player from `list`, unless there is a game to continue.
fn practise(list: Source, arcade: &mut Arcade, notices: &mut Vec<String>) -> StartScreen {
    if arcade.saved_matches().unfinished().is_none() {
        let players = vec![Setup::contestant(0, "", None)];
        let setup = Setup { players, lists: vec![list], ..Setup::default() };
        arcade.remember_setup(setup.clone());
        if let Err(error) = arcade.dealer().start(NewMatch::With(setup)) {
            notices.push(narration::setup::start_error(&error));
            return StartScreen::Menu;
        }
    }
    StartScreen::Game(GameKind::Fortune)
}
