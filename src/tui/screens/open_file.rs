//! Asks the player for a file, and opens it as what it is: a list, a wheel, a language, a theme
//! or a backup.

use std::path::{Path, PathBuf};

use super::new_game;
use crate::arcade::{Backup, languages, wheels};
use crate::packs::{ListOptions, Source};
use crate::storage::{self, Kind};
use crate::text::counted;
use crate::tui::context::{Context, Effect, OpenPurpose, Route};

/// Why a named pipe or a device is refused. Reading one could wait for ever, with the screen frozen.
pub(super) const NOT_ORDINARY: &str = "That is not an ordinary file, so it cannot be opened here.";

/// Opens the platform's file chooser if it has one, and otherwise the arcade's own.
pub(super) fn choose(purpose: OpenPurpose, cx: &mut Context) {
    if cx.features().has_file_chooser {
        cx.request_effect(Effect::ChooseFile);
    } else {
        cx.go_to(Route::Import(None, purpose));
    }
}

/// Opens a file that the platform has handed over. The current screen decides what it is for.
pub(super) fn open_here(path: &Path, cx: &mut Context) {
    let purpose = match *cx.route() {
        Route::Host(_) => return cx.show_error("Open files in the game's window."),
        Route::Import(_, purpose) => purpose,
        Route::Lists | Route::Editor(_) => OpenPurpose::Edit,
        Route::Settings => OpenPurpose::Restore,
        _ => OpenPurpose::Play,
    };
    open(path.to_owned(), purpose, cx);
}

pub(super) fn open(path: PathBuf, purpose: OpenPurpose, cx: &mut Context) {
    let has_extension =
        |wanted| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(wanted));
    if storage::kind(&path) == Some(Kind::Other) {
        cx.show_error(NOT_ORDINARY);
    } else if has_extension("toml") && wheels::is_wheel_file(&path) {
        // Set-up shows the wheel, or what is wrong with it.
        new_game::set_up(|setup| setup.wheel = wheels::resolve(&path), cx);
    } else if has_extension("toml") && languages::is_language_file(&path) {
        new_game::set_up(|setup| setup.screen_language = languages::resolve(&path), cx);
    } else if has_extension("toml") {
        cx.go_to(Route::Settings);
        cx.change_setting(|settings| settings.theme = path.display().to_string());
    } else if has_extension(Backup::EXTENSION) || purpose == OpenPurpose::Restore {
        offer_to_restore(&path, cx);
    } else {
        let list = Source::File { path, options: ListOptions::default() };
        cx.go_to(Route::Import(Some(list), purpose));
    }
}

fn offer_to_restore(path: &Path, cx: &mut Context) {
    const REFUSED: &str = "Nothing was restored";
    let backup = match cx.arcade().read_backup(path) {
        Ok(backup) => backup,
        Err(error) => return cx.show_dialog(REFUSED, error.to_string()),
    };
    let classes = backup.class_count();
    let text = format!(
        "The backup has a profile, {} and {classes} class{}. It replaces your statistics, settings \
         and games in progress, and any list or class of the same name. The others stay.",
        counted(backup.list_count(), "list"),
        if classes == 1 { "" } else { "es" }
    );
    cx.confirm("Restore this backup?", text, |cx| match cx.arcade_mut().restore(backup) {
        Ok(()) => {
            cx.go_to(Route::Menu);
            cx.show_message("The backup is restored.");
            cx.apply_saved_settings();
        }
        Err(error) => cx.show_dialog(REFUSED, error.to_string()),
    });
}
