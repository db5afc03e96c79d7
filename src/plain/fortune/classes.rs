//! The commands for classes at the set-up prompt of `--plain`, such as `class 7A`.

use crate::narration::setup as words;
use crate::plain::console::{Console, ConsoleResult};
use crate::profile::Setup;

/// Carries out a command that lists, opens, renames or deletes a class. Returns `false` if it is
/// not one of those.
pub(super) fn run(
    console: &mut Console,
    word: &str,
    rest: &str,
    setup: &mut Setup,
) -> ConsoleResult<bool> {
    let (second_word, new_name) = rest.split_once(' ').unwrap_or((rest, ""));
    let open = console.arcade.class_name().map(str::to_owned);
    let result = match (word, second_word.to_lowercase().as_str(), open) {
        ("class" | "classes", "", _) => {
            let names = console.arcade.class_names().join(", ");
            let names = if names.is_empty() { "none yet" } else { &names };
            return console
                .say(format_args!("Classes: {names}. Type class and a name to open or add one."))
                .map(|()| true);
        }
        ("class", ..) | ("no", "class", _) => {
            let is_new = word == "class" && !console.arcade.has_class(rest);
            // What has been chosen so far goes to a new class, and otherwise stays where it is.
            if is_new {
                console.arcade.add_class(rest, setup.clone())
            } else {
                console.arcade.open_class((word == "class").then_some(rest))
            }
        }
        ("rename", "class", Some(_)) => console.arcade.rename_class(new_name),
        ("rename" | "delete", "class", None) if word == "rename" || new_name.is_empty() => {
            return console.say("First type class and its name.").map(|()| true);
        }
        ("delete", "class", open) => {
            let name = open.filter(|_| new_name.is_empty()).unwrap_or(new_name.to_owned());
            console.say(words::delete_class_warning(&name))?;
            if !console.confirm(&format!("Delete {name}?"))? {
                return Ok(true);
            }
            console.arcade.delete_class(&name)
        }
        _ => return Ok(false),
    };
    match result {
        Ok(()) => *setup = console.arcade.saved_matches().setup.clone(),
        Err(error) => console.say(error)?,
    }
    Ok(true)
}
