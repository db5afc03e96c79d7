//! What both front ends say while a list is edited.

use crate::packs::Paste;
use crate::text::counted;

pub(crate) const LEAVE_UNSAVED: &str = "Your last changes are not saved, and leaving loses them.";

/// Says what a paste added. If it may have been misread, it also says that `undo_keys` undo it.
pub(crate) fn pasted(paste: &Paste, undo_keys: &str) -> String {
    let left_out = match paste.left_out {
        0 => String::new(),
        lines => format!(", and left out {}", counted(lines, "line")),
    };
    let mut sentences =
        vec![format!("Added {}{left_out}.", counted(paste.entries.len(), "puzzle"))];
    if let Some([phrase, original]) = &paste.first_duplicate {
        sentences.push(format!("\"{phrase}\" is the same puzzle as \"{original}\"."));
    }
    // The keys come first, because a long warning is cut off at the edge of the screen.
    if !paste.warnings.is_empty() {
        sentences.push(format!("To undo: {undo_keys}."));
    }
    sentences.extend(paste.warnings.iter().map(ToString::to_string));
    sentences.join(" ")
}
