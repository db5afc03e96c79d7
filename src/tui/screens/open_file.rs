//! Asks the player for a file, and opens it as what it is: a list, a wheel, a language, a theme
//! or a backup.

use std::path::{Path, PathBuf};

use super::use_file;
use crate::arcade::{Backup, FileError, languages, wheels};
use crate::narration::backup as words;
use crate::packs::Source;
use crate::profile::{Setup, TomlChoice};
use crate::storage::{self, Kind};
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
        Route::Lists | Route::Editor { .. } => OpenPurpose::Edit,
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
        use_copy(wheels::resolve(&path), |setup| &mut setup.wheel, cx);
    } else if has_extension("toml") && languages::is_language_file(&path) {
        use_copy(languages::resolve(&path), |setup| &mut setup.screen_language, cx);
    } else if has_extension("toml") {
        cx.go_to(Route::Settings);
        cx.use_theme_file(&path);
    } else if has_extension(Backup::EXTENSION) || purpose == OpenPurpose::Restore {
        offer_to_restore(&path, cx);
    } else {
        let options = cx.arcade().options_for(&path);
        cx.go_to(Route::Import(Some(Source::File { path, options }), purpose));
    }
}

/// Puts the copy of a wheel's or a language's file in the set-up, or says what is wrong with it.
fn use_copy(
    copy: Result<Option<TomlChoice>, FileError>,
    field: fn(&mut Setup) -> &mut Option<TomlChoice>,
    cx: &mut Context,
) {
    match copy {
        Ok(copy) => {
            let name = copy.as_ref().map(TomlChoice::name).unwrap_or_default();
            use_file::set_up(name, move |setup| *field(setup) = copy, cx);
        }
        Err(error) => cx.show_dialog("Check your file", error.to_string()),
    }
}

fn offer_to_restore(path: &Path, cx: &mut Context) {
    const REFUSED: &str = "Nothing was restored";
    let backup = match cx.arcade().read_backup(path) {
        Ok(backup) => backup,
        Err(error) => return cx.show_dialog(REFUSED, error.to_string()),
    };
    let text = words::restore_warning(&backup, cx.arcade());
    cx.confirm("Restore this backup?", text, |cx| match cx.arcade_mut().restore(backup) {
        Ok(safety_copy) => {
            cx.go_to(Route::Menu);
            cx.show_message(words::restored(&safety_copy));
            cx.apply_saved_settings();
        }
        Err(error) => cx.show_dialog(REFUSED, error.to_string()),
    });
}
