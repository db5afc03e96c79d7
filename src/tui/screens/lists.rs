//! The screen on which the host chooses a list to edit, rename or delete, or starts a new one.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Margin, Rect, Size};

use super::screen::{Captions, Screen};
use super::{open_file, share};
use crate::narration::lists as words;
use crate::packs::{self, List, ListId, ListToEdit, Source};
use crate::text::{clean, sentence};
use crate::tui::context::{Context, OpenPurpose, Route};
use crate::tui::input::Key;
use crate::tui::keys::{Keymap, Keys};
use crate::tui::widgets::{ClickTargets, Entry, Field, Form, FormAction, FormState, panel};

const PANEL: Size = Size::new(64, 18);
/// The indices of the two entries above the lists.
const NEW: usize = 0;
const OPEN: usize = 1;

const RULES: &[&str] =
    &["A list here is the arcade's own copy. Opening a file makes one, and your file is never \
     changed. Wheel of Fortune's set-up offers every list that is here."];

#[derive(Debug, Default)]
pub(super) struct Lists {
    /// The installed lists and their names.
    installed: Vec<(ListId, String)>,
    /// Its field holds the name of a new list or of the selected one.
    form: FormState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Form(FormAction),
    Share,
    Rename,
    Delete,
    Back,
}

impl Lists {
    /// The selected list and its name, if it is an installed one.
    fn selected_list(&self) -> Option<&(ListId, String)> {
        self.installed.get(self.form.selected.checked_sub(OPEN + 1)?)
    }

    fn entries(&self, cx: &Context) -> Vec<Entry> {
        let first = [
            Entry::plain("Start a new list", ""),
            Entry::plain("Open a file...", "").ending_group(),
        ];
        let copies =
            Source::BUILT_IN.map(|list| format!("A copy of {}", cx.arcade().library().name(&list)));
        let names = self.installed.iter().map(|(_, name)| name.clone()).chain(copies);
        // A click on a list only selects it, so that it can be renamed or deleted. Another opens it.
        let entry = |(name, index)| Entry {
            is_only_selected: index != self.form.selected,
            ..Entry::plain(name, "")
        };
        first.into_iter().chain(names.zip(OPEN + 1..).map(entry)).collect()
    }

    fn open(&self, index: usize, cx: &mut Context) {
        let installed = self.installed.iter().map(|(id, _)| Source::Installed(id.clone()));
        if let Some(list) = installed.chain(Source::BUILT_IN).nth(index) {
            cx.go_to(Route::Editor { list: ListToEdit::Existing(list), is_imported: false });
        }
    }

    /// Renames the selected list, or else starts a new one, with the name that was typed.
    fn use_name(&mut self, cx: &mut Context) -> Result<(), packs::Error> {
        if self.form.text().trim().is_empty() {
            self.form.field = None;
            return Ok(());
        }
        let (name, library) = (clean(self.form.text()), cx.arcade().library());
        if let Some((id, _)) = self.selected_list().cloned() {
            library.rename(&id, &name)?;
            (self.installed, self.form.field) = (library.installed(), None);
            self.form.selected =
                OPEN + 1 + self.installed.iter().position(|list| list.0 == id).unwrap_or(0);
        } else {
            library.check_name(&name, None)?;
            cx.go_to(Route::Editor { list: ListToEdit::New(name), is_imported: false });
        }
        Ok(())
    }

    fn ask_to_delete(&self, cx: &mut Context) {
        let Some((id, name)) = self.selected_list().cloned() else { return };
        let classes = cx.arcade().classes_using(&Source::Installed(id.clone()));
        let classes = words::left_without_list(&classes).unwrap_or_default();
        let text = format!("\"{name}\" will be gone for good. {classes}");
        cx.confirm("Delete this list?", text, move |cx| {
            if let Err(error) = cx.arcade_mut().delete_list(&id) {
                cx.show_error(error.without_advice());
            }
            cx.go_to(Route::Lists);
        });
    }
}

impl Screen for Lists {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keymap<Action> {
        if self.form.field.is_some() {
            return Keymap::new().with(self.form.field_keys("its name"), Action::Form);
        }
        let mut keys = Keymap::new().with(self.form.keys(Some("Choose"), false), Action::Form);
        keys.add(share::KEYS, "Share", Action::Share)
            .enabled_if(self.selected_list().is_some())
            .detail(share::DETAIL);
        keys.add(Keys::new("r", &[Key::Char('r')]), "Rename", Action::Rename)
            .enabled_if(self.selected_list().is_some());
        keys.add(Keys::new("x", &[Key::Char('x'), Key::Delete]), "Delete", Action::Delete)
            .enabled_if(self.selected_list().is_some());
        keys.add(Keys::ESC, "Menu", Action::Back);
        keys
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        if let Action::Form(action) = action {
            self.form.apply(action, self.entries(cx).len());
        }
        let name_field = |name: &str| Field::new(name, List::MAX_NAME_CHARS);
        match action {
            Action::Form(FormAction::Choose(NEW)) => self.form.field = Some(name_field("")),
            Action::Form(FormAction::Choose(OPEN)) => open_file::choose(OpenPurpose::Edit, cx),
            Action::Form(FormAction::Choose(index)) => self.open(index - OPEN - 1, cx),
            Action::Form(FormAction::Submit) => {
                if let Err(error) = self.use_name(cx) {
                    cx.show_error(sentence(error.cause()));
                }
            }
            Action::Form(_) => {}
            Action::Share => {
                if let Some((id, _)) = self.selected_list() {
                    share::open(Source::Installed(id.clone()), Route::Lists, cx);
                }
            }
            Action::Rename => {
                self.form.field = self.selected_list().map(|(_, name)| name_field(name));
            }
            Action::Delete => self.ask_to_delete(cx),
            Action::Back => cx.go_to(Route::Menu),
        }
    }

    fn captions(&self, _: &Context) -> Captions {
        let message = match self.form.selected {
            NEW => "Type or paste puzzles of your own.",
            OPEN => "Make a list from a text file, a spreadsheet or a flashcard export.",
            _ => "Correct, add to, export or share this list.",
        };
        Captions { title: "Your lists", message: message.to_owned(), ..Captions::default() }
    }

    fn render(
        &self,
        body: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets<Action>,
        cx: &Context,
    ) {
        let (theme, entries) = (cx.theme(), &self.entries(cx));
        let frame =
            body.centered(Length(PANEL.width), Length(PANEL.height * cx.stage().control.height));
        let inside = panel(theme, "Lists", frame, buf).inner(Margin::new(0, 1));
        let form = Form { panel: frame, ..Form::new(theme, cx.stage(), &self.form, entries) };
        targets.render(form, inside, buf, Action::Form);
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        RULES
    }

    fn on_enter(&mut self, cx: &mut Context) {
        *self = Self { installed: cx.arcade().library().installed(), ..Self::default() };
    }

    fn on_paste(&mut self, text: &str, cx: &mut Context) {
        match &mut self.form.field {
            Some(name) if open_file::is_one_line(text) => name.paste(text),
            _ => open_file::paste(text, cx),
        }
    }

    fn is_typing(&self) -> bool {
        self.form.field.is_some()
    }
}
