//! Puts a list, a wheel or a language to use. It asks first if that could change another class's
//! words, or a class that is not on the screen.

use crate::arcade::languages;
use crate::narration::lists as words;
use crate::packs::{Import, OnConflict, Source};
use crate::profile::{SaveState, Setup};
use crate::tui::context::{Context, Route};

/// Takes a file into the library, and passes its list to `then`.
pub(super) fn accept_import(
    import: Import,
    cx: &mut Context,
    then: impl FnOnce(Source, &mut Context) + 'static,
) {
    let question = words::conflict(&import, cx.arcade());
    let accept = |updates, cx: &mut Context| {
        let choice = if updates { OnConflict::Update } else { OnConflict::KeepBoth };
        let list = cx.arcade_mut().accept_import(import, choice);
        if let Some(notice) = words::not_stored(cx.arcade().save_state()) {
            cx.show_error(notice);
        }
        then(list, cx);
    };
    match question {
        Some(text) => cx.ask("Update the list?", text, ["Update it", "Keep both"], accept),
        None => accept(false, cx),
    }
}

/// Changes the set-up so that it uses `what`, and goes to the set-up screen.
pub(super) fn set_up(what: String, change: impl Fn(&mut Setup) + 'static, cx: &mut Context) {
    let (old, mut new) =
        (&cx.arcade().saved_matches().setup, cx.arcade().saved_matches().setup.clone());
    change(&mut new);
    let unseen_class = cx.arcade().class_name().filter(|_| !cx.is_setting_up() && new != *old);
    let question = unseen_class.map(|class| words::use_for_class(&what, class));
    let apply = move |is_for_open_class: bool, cx: &mut Context| {
        if !is_for_open_class {
            cx.arcade_mut().close_class();
        }
        cx.arcade_mut().change_setup(change);
        cx.go_to(Route::Setup);
        if let Some(class) = cx.arcade().class_name()
            && !matches!(cx.arcade().save_state(), SaveState::NotSaved(_))
        {
            cx.show_message(format!("{class} now plays with {what}."));
        }
    };
    match question {
        Some(text) => cx.ask("Is it for this class?", text, ["For the class", "No class"], apply),
        None => apply(true, cx),
    }
}

/// Goes to the set-up screen, with `list` as the only list.
pub(super) fn set_up_with_list(list: Source, cx: &mut Context) {
    let library = cx.arcade().library();
    let (what, pack) = (format!("the list \"{}\"", library.name(&list)), library.load(&list));
    let change = move |setup: &mut Setup| {
        setup.lists = vec![list.clone()];
        if let Ok(pack) = &pack {
            setup.follow_running_order(&pack.places().collect::<Vec<_>>(), pack.entries().len());
            // A built-in language that was chosen for the last list gives way to this list's.
            if languages::built_in().any(|known| Some(known) == setup.screen_language) {
                setup.screen_language = languages::for_list(pack.language());
            }
        }
    };
    set_up(what, change, cx);
}
