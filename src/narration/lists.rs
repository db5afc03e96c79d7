//! What both front ends say about lists.

use crate::arcade::Arcade;
use crate::packs::{Addition, Import, Library, Source};
use crate::profile::SaveState;
use crate::text::{counted, some_of};

pub(crate) const LEAVE_UNSAVED: &str = "Your last changes are not saved, and leaving loses them.";

/// Says how many puzzles were added, and why the first of any others was not.
pub(crate) fn added(Addition { added, refused }: &Addition) -> String {
    let added = counted(added, "puzzle");
    match refused.first() {
        Some(reason) => format!("Added {added}, and left out {}. {reason}", refused.len()),
        None => format!("Added {added}."),
    }
}

/// Explains the choice between updating a list and keeping both, if an import needs that choice.
pub(crate) fn conflict(import: &Import, arcade: &Arcade) -> Option<String> {
    let list = import.conflict()?;
    let users = match &arcade.classes_using(&list)[..] {
        [] => "No class uses that list.".to_owned(),
        classes => format!("That list is used by {}.", some_of(classes)),
    };
    let kept = import.phrases_kept(arcade.library()).map_or(String::new(), |(kept, all)| {
        format!("The file still has {kept} of its {}. ", counted(all, "word"))
    });
    Some(format!(
        "Your list \"{}\" came from {}, but the file now gives other puzzles.\n{kept}{users}\n\
         Updating it replaces its puzzles. If these are another class's words, keep both.",
        arcade.library().name(&list),
        import.file_name()
    ))
}

/// Says that a changed file has become the list `new`, if its `old` list was kept as well.
pub(crate) fn kept_both(old: Option<&Source>, new: &Source, library: &Library) -> Option<String> {
    let [old, new] = [old.filter(|&old| old != new)?, new].map(|list| library.name(list));
    Some(format!(
        "The file no longer gives the puzzles of the list \"{old}\". That list stays as it is, and \
         the file is now the list \"{new}\"."
    ))
}

/// Asks whether a list, a wheel or a language is meant for the class that is open.
pub(crate) fn use_for_class(what: &str, class: &str) -> String {
    format!(
        "{class} is the class that is open. Should it play with {what} from now on?\n\
         If not, {class} stays as it is, and you set up a game for no class."
    )
}

/// Says that a list which has just been imported is not saved, if it is not.
pub(crate) fn not_stored(state: &SaveState) -> Option<String> {
    let SaveState::NotSaved(cause) = state else { return None };
    Some(format!("The list could not be stored: {cause}. You can play it until you leave."))
}

/// Names the classes that are left without a list when it is deleted, if there are any.
pub(crate) fn left_without_list(classes: &[String]) -> Option<String> {
    let names = Some(some_of(classes)).filter(|names| !names.is_empty())?;
    Some(format!("It is the list of {names}, which will need another."))
}
