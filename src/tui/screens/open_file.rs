//! Asks the player for a file, and opens it as what it is: a list, a wheel, a language, a theme
//! or a backup.

use std::path::{Path, PathBuf};

use super::use_file;
use crate::arcade::{Backup, FileError, languages, wheels};
use crate::narration::backup as words;
use crate::packs::{ListInput, ListOptions};
use crate::profile::{Setup, TomlChoice};
use crate::storage::{self, Kind};
use crate::tui::context::{Context, Effect, OpenPurpose, Route};
use crate::user_input::parse_path;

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

/// Opens a file that the platform has handed over.
pub(super) fn open_here(path: &Path, cx: &mut Context) {
    match cx.route() {
        Route::Host(_) => cx.show_error("Open files in the game's window."),
        _ => open(path.to_owned(), purpose_here(cx), cx),
    }
}

/// Opens pasted text, or a link, as a list. A terminal pastes the path of a file that is dropped on it.
pub(super) fn paste(text: &str, cx: &mut Context) {
    if let Some((_, encoded)) = text.trim().split_once("#list=").filter(|_| is_one_line(text)) {
        return match cx.arcade().library().import_link(encoded) {
            Ok(import) => {
                use_file::accept_import(import, cx, |list, cx| cx.go_to(Route::QuickSetup(list)));
            }
            Err(error) => cx.show_error(error.to_string()),
        };
    }
    let path = Some(text).filter(|text| is_one_line(text)).map(parse_path);
    match path.filter(|path| path.is_absolute() && storage::is_file(path)) {
        Some(path) => open_here(&path, cx),
        None if text.trim().is_empty() => {}
        None => import_text(text, purpose_here(cx), cx),
    }
}

pub(super) fn import_text(text: &str, purpose: OpenPurpose, cx: &mut Context) {
    let list = (ListInput::Paste(text.to_owned()), ListOptions::default());
    cx.go_to(Route::Import(Some(list), purpose));
}

pub(super) fn is_one_line(text: &str) -> bool {
    !text.trim().contains(['\n', '\r'])
}

/// What a file or a paste is for on the current screen.
fn purpose_here(cx: &Context) -> OpenPurpose {
    match *cx.route() {
        Route::Import(_, purpose) => purpose,
        Route::Lists | Route::Editor { .. } | Route::BackToEditor(_) => OpenPurpose::Edit,
        Route::OwnWords => OpenPurpose::OwnWords,
        Route::Settings => OpenPurpose::Restore,
        _ => OpenPurpose::Play,
    }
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
    } else if has_extension(Backup::EXTENSION)
        || purpose == OpenPurpose::Restore
        || Backup::is_at(&path)
    {
        offer_to_restore(&path, cx);
    } else {
        let options = cx.arcade().options_for(&path);
        cx.go_to(Route::Import(Some((ListInput::File(path), options)), purpose));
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
            use_file::set_up(name, move |setup| field(setup).clone_from(&copy), cx);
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
