//! Sentences for saving and restoring a backup.

use std::path::Path;

use crate::arcade::{Arcade, Backup, Replacement, SavedBackup};
use crate::storage::shown_path;
use crate::text::{counted, some_of};

/// Says where a backup is, and what is missing from it.
pub(crate) fn saved(SavedBackup { path, left_out }: &SavedBackup) -> String {
    let saved = format!("Saved the backup as {}.", shown_path(path));
    if left_out.is_empty() {
        return saved;
    }
    format!("{saved}\nIt has everything but what could not be read:\n{}", left_out.join("\n"))
}

/// Says what a backup holds, and what restoring it replaces.
pub(crate) fn restore_warning(backup: &Backup, arcade: &Arcade) -> String {
    let date = backup
        .date
        .map_or("does not say when it was saved".to_owned(), |date| format!("is from {date}"));
    let (count, lists) = (backup.classes.len(), counted(backup.lists.len(), "list"));
    let classes = format!("{count} class{}", if count == 1 { "" } else { "es" });
    let Replacement { classes: old_classes, lists: old_lists, themes } = arcade.replaced_by(backup);
    let kinds = [
        ("these classes, with their results", old_classes),
        ("these lists", old_lists),
        ("these themes", themes),
    ];
    let replaced = kinds.iter().filter(|(_, names)| !names.is_empty());
    let replaced: Vec<_> =
        replaced.map(|(kind, names)| format!(" It replaces {kind}: {}.", some_of(names))).collect();
    format!(
        "The backup {date}. It has a profile, {lists} and {classes}.\n\
         It replaces your settings, your statistics and the games of no class.{} Everything else \
         stays.\nA safety copy of what you have now is saved first.",
        replaced.concat()
    )
}

pub(crate) fn restored(safety_copy: &Path) -> String {
    format!(
        "The backup is restored. To get back what it replaced, restore {}",
        shown_path(safety_copy)
    )
}
