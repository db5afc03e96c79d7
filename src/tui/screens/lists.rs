//! The screen on which the host chooses a list to edit, rename or delete, or starts a new one.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::widgets::Widget;
use tui_input::InputRequest;

use super::open_file;
use super::screen::{Captions, Screen};
use crate::cycle::cycle_index;
use crate::narration::lists as words;
use crate::packs::{self, List, ListId, ListToEdit, Source};
use crate::text::{capitalized, clean};
use crate::tui::context::{Context, OpenPurpose, Route};
use crate::tui::input::Key;
use crate::tui::keys::{KeyGroup, Keymap, Keys, Step};
use crate::tui::widgets::{
    ClickTargets, Entry, Field, FieldView, Form, ScrollOffset, ScrollingForm, panel,
};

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
    selected: usize,
    scroll: ScrollOffset,
    /// The name of a new list or of the selected one, while it is being typed.
    name: Option<Field>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Move(Step),
    Choose(usize),
    Edit(InputRequest),
    UseName,
    Rename,
    Delete,
    Back,
}

impl Lists {
    /// The selected list and its name, if it is an installed one.
    fn selected_list(&self) -> Option<&(ListId, String)> {
        self.installed.get(self.selected.checked_sub(OPEN + 1)?)
    }

    fn entries(&self, cx: &Context) -> Vec<Entry> {
        let first = [
            Entry::plain("Start a new list", ""),
            Entry::plain("Open a file...", "").ending_group(),
        ];
        let copies =
            Source::BUILT_IN.map(|list| format!("A copy of {}", cx.arcade().library().name(&list)));
        let names = self.installed.iter().map(|(_, name)| name.clone()).chain(copies);
        first.into_iter().chain(names.map(|name| Entry::plain(name, ""))).collect()
    }

    fn open(&self, index: usize, cx: &mut Context) {
        let installed = self.installed.iter().map(|(id, _)| Source::Installed(id.clone()));
        if let Some(list) = installed.chain(Source::BUILT_IN).nth(index) {
            cx.go_to(Route::Editor { list: ListToEdit::Existing(list), is_imported: false });
        }
    }

    /// Renames the selected list, or else starts a new one, with the name that was typed.
    fn use_name(&mut self, cx: &mut Context) -> Result<(), packs::Error> {
        let (name, library) =
            (clean(self.name.as_ref().map_or("", Field::text)), cx.arcade().library());
        if let Some((id, _)) = self.selected_list().cloned() {
            library.rename(&id, &name)?;
            (self.installed, self.name) = (library.installed(), None);
            self.selected =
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
        let mut keys = Keymap::new();
        if self.name.is_some() {
            keys.add_group(KeyGroup::TEXT_FIELD, "its name", Action::Edit);
            keys.add(
                Keys::ENTER,
                if self.selected == NEW { "Start" } else { "Rename" },
                Action::UseName,
            );
            keys.add(Keys::ESC, "Back", Action::Back);
        } else {
            keys.add_group(KeyGroup::UP_DOWN, "Move", Action::Move);
            keys.add(Keys::ENTER_OR_SPACE, "Choose", Action::Choose(self.selected));
            keys.add(Keys::new("r", &[Key::Char('r')]), "Rename", Action::Rename)
                .enabled_if(self.selected_list().is_some());
            keys.add(Keys::new("x", &[Key::Char('x'), Key::Delete]), "Delete", Action::Delete)
                .enabled_if(self.selected_list().is_some());
            keys.add(Keys::ESC, "Menu", Action::Back);
        }
        keys
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Move(step) => {
                self.selected = cycle_index(self.selected, step, self.entries(cx).len());
            }
            Action::Choose(NEW) => {
                (self.selected, self.name) = (NEW, Some(Field::new("", List::MAX_NAME_CHARS)));
            }
            Action::Choose(OPEN) => open_file::choose(OpenPurpose::Edit, cx),
            Action::Choose(index) => self.open(index - OPEN - 1, cx),
            Action::Edit(edit) => self.name.iter_mut().for_each(|name| name.edit(edit)),
            Action::Rename => {
                self.name =
                    self.selected_list().map(|(_, name)| Field::new(name, List::MAX_NAME_CHARS));
            }
            Action::UseName => {
                if let Err(error) = self.use_name(cx) {
                    cx.show_error(format!("{}.", capitalized(&error.cause().to_string())));
                }
            }
            Action::Delete => self.ask_to_delete(cx),
            Action::Back if self.name.is_some() => self.name = None,
            Action::Back => cx.go_to(Route::Menu),
        }
    }

    fn captions(&self, _: &Context) -> Captions {
        let message = match self.selected {
            NEW => "Type or paste puzzles of your own.",
            OPEN => "Make a list from a text file, a spreadsheet or a flashcard export.",
            _ => "Correct, add to, reorder or export this list.",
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
        let frame = body.centered(Length(PANEL.width), Length(PANEL.height));
        let inside = panel(theme, "Lists", frame, buf).inner(Margin::new(0, 1));
        let form = Form { theme, entries, selected: self.selected, label_width: 0 };
        let form = ScrollingForm { form, scroll: &self.scroll, panel: Some(frame) };
        targets.render(form, inside, buf, Action::Choose);
        if let Some((field, line)) =
            self.name.as_ref().zip(targets.area_of(Action::Choose(self.selected)))
        {
            FieldView { theme, field }.render(line, buf);
            targets.clear();
        }
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        RULES
    }

    fn on_enter(&mut self, cx: &mut Context) {
        *self = Self { installed: cx.arcade().library().installed(), ..Self::default() };
    }

    fn on_paste(&mut self, text: &str, cx: &mut Context) {
        match &mut self.name {
            Some(name) if open_file::is_one_line(text) => name.paste(text),
            _ => open_file::paste(text, cx),
        }
    }

    fn is_typing(&self) -> bool {
        self.name.is_some()
    }
}
