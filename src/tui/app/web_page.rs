//! What a web page needs from the app, for screen readers, on-screen keyboards and full screen.

use ratatui::layout::Rect;

use super::App;
use crate::narration::profile::new_trophies;
use crate::storage;
use crate::tui::context::Notice;
use crate::tui::input::Key;
use crate::tui::keys::{KeyHint, Prominence};
use crate::tui::stage::Pointer;

impl App {
    /// What has just happened, the board, and the prompt, as paragraphs for a screen reader.
    pub(in crate::tui) fn describe(&self) -> Vec<String> {
        let captions = self.top_screen().captions(&self.cx);
        let news = match self.cx.notice() {
            Some(Notice::Error(notice) | Notice::Info(notice)) => notice.clone(),
            None => captions.message,
        };
        let trophies = new_trophies(&self.new_trophies).unwrap_or_default();
        let dialog = captions.dialog.map(|(title, text)| format!("{title}\n{text}"));
        vec![
            news,
            trophies,
            dialog.unwrap_or_else(|| self.top_screen().describe(&self.cx)),
            captions.prompt,
        ]
    }

    /// Whether a text field is waiting for keys, and the screen has no letters of its own for it.
    pub(in crate::tui) fn wants_text(&self) -> bool {
        let is_waiting = |hint: &KeyHint| hint.is_enabled && hint.prominence >= Prominence::More;
        self.key_hints().iter().any(|hint| hint.is_text_field && is_waiting(hint))
    }

    pub(in crate::tui) fn set_pointer(&mut self, pointer: Pointer) {
        self.cx.set_pointer(pointer);
    }

    /// The area and the label of each control in the frame that was drawn last.
    pub(in crate::tui) fn drawn_controls(&self) -> Vec<(Rect, String)> {
        self.drawn_controls
            .take()
            .0
            .into_iter()
            .map(|control| (control.area, control.label))
            .collect()
    }

    pub(in crate::tui) fn large_text(&self) -> Option<(Rect, String)> {
        self.top_screen().large_text(&self.cx).filter(|_| !self.is_bar_open)
    }

    /// Whether Esc would go back to another screen.
    pub(in crate::tui) fn can_go_back(&self) -> bool {
        let is_back = |hint: &KeyHint| {
            hint.is_enabled && hint.buttons == [Key::Esc] && hint.prominence == Prominence::Bar
        };
        !self.overlays.is_empty() || self.top_screen().key_hints(&self.cx).iter().any(is_back)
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

    /// Sets the key that the bar and the help page show for Back. With `None`, it is Esc.
    pub(in crate::tui) fn name_back_key(&mut self, label: Option<String>) {
        self.back_key_label = label;
    }
}
