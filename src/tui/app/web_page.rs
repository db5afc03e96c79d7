//! What a web page needs from the app, for screen readers, on-screen keyboards and full screen.

use super::App;
use crate::narration::profile::new_trophies;
use crate::storage;
use crate::tui::context::Notice;

impl App {
    /// What has just happened, the board, and the prompt, as paragraphs for a screen reader.
    pub(in crate::tui) fn describe(&self) -> Vec<String> {
        let captions = self.top_screen().captions(&self.cx);
        let news = match self.cx.notice() {
            Some(Notice::Error(notice) | Notice::Info(notice)) => notice.clone(),
            None => captions.message,
        };
        let trophies = new_trophies(&self.new_trophies).unwrap_or_default();
        vec![news, trophies, self.top_screen().describe(&self.cx), captions.prompt]
    }

    /// Whether a text field is waiting for keys.
    pub(in crate::tui) fn wants_text(&self) -> bool {
        self.key_hints().iter().any(|hint| hint.is_enabled && hint.is_text_field)
    }

    pub(in crate::tui) fn is_animating(&self) -> bool {
        self.cx.is_animating()
    }

    pub(in crate::tui) fn has_unsaved_work(&self) -> bool {
        self.screens.get(self.cx.route()).unsaved_list().is_some()
            || self.cx.arcade().has_unsaved_changes()
    }

    /// Downloads what could not be saved: the list in the editor as CSV, and the rest as a backup.
    pub(in crate::tui) fn export_unsaved_work(&self) {
        // A download cannot fail in any way that the page is told of.
        if let Some(list) = self.screens.get(self.cx.route()).unsaved_list() {
            let _ = storage::export_as_new(list.name(), "csv", &list.to_csv());
        }
        if self.cx.arcade().has_unsaved_changes() {
            let _ = self.cx.arcade().save_backup(None);
        }
    }

    /// Sets the key that the footer and the help page show for Back. With `None`, it is Esc.
    pub(in crate::tui) fn name_back_key(&mut self, label: Option<String>) {
        self.back_key_label = label;
    }
}
