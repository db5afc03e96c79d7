//! The screen on which the host chooses a list to edit, or starts a new one.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::widgets::Widget;
use tui_input::InputRequest;

use super::open_file;
use super::screen::{Captions, Screen};
use crate::cycle::cycle_index;
use crate::packs::{EditedList, Source};
use crate::text::clean;
use crate::tui::context::{Context, OpenPurpose, Route};
use crate::tui::input::Key;
use crate::tui::keys::{KeyGroup, Keymap, Keys, Step};
use crate::tui::widgets::{
    ClickTargets, Entry, Field, FieldView, Form, ScrollOffset, ScrollingForm, panel,
};

const PANEL: Size = Size::new(64, 18);
const MAX_NAME_CHARS: usize = 60;
/// The indices of the two entries above the lists.
const NEW: usize = 0;
const OPEN: usize = 1;

const RULES: &[&str] =
    &["A list here is the arcade's own copy. Opening a file makes one, and your file is never \
     changed. Wheel of Fortune's set-up offers every list that is here."];

#[derive(Debug, Default)]
pub(super) struct Lists {
    sources: Vec<Source>,
    selected: usize,
    scroll: ScrollOffset,
    /// A new list's name, while it is being typed.
    name: Option<Field>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Move(Step),
    Choose(usize),
    Edit(InputRequest),
    Create,
    Delete,
    Back,
}

impl Lists {
    /// The name of the selected list, if it is an installed one.
    fn selected_list(&self) -> Option<&str> {
        match self.sources.get(self.selected.checked_sub(OPEN + 1)?)? {
            Source::Installed(name) => Some(name),
            _ => None,
        }
    }

    fn entries(&self) -> Vec<Entry> {
        let list = |list: &Source| match list {
            Source::Installed(_) => Entry::plain(list.name(), ""),
            _ => Entry::plain(format!("A copy of {}", list.name()), ""),
        };
        let first = [
            Entry::plain("Start a new list", ""),
            Entry::plain("Open a file...", "").ending_group(),
        ];
        first.into_iter().chain(self.sources.iter().map(list)).collect()
    }
}

impl Screen for Lists {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keymap<Action> {
        let mut keys = Keymap::new();
        if self.name.is_some() {
            keys.add_group(KeyGroup::TEXT_FIELD, "its name", Action::Edit);
            keys.add(Keys::ENTER, "Start", Action::Create);
            keys.add(Keys::ESC, "Back", Action::Back);
        } else {
            keys.add_group(KeyGroup::UP_DOWN, "Move", Action::Move);
            keys.add(Keys::ENTER_OR_SPACE, "Choose", Action::Choose(self.selected));
            keys.add(Keys::new("x", &[Key::Char('x'), Key::Delete]), "Delete", Action::Delete)
                .enabled_if(self.selected_list().is_some());
            keys.add(Keys::ESC, "Menu", Action::Back);
        }
        keys
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Move(step) => {
                self.selected = cycle_index(self.selected, step, self.entries().len());
            }
            Action::Choose(NEW) => {
                (self.selected, self.name) = (NEW, Some(Field::new("", MAX_NAME_CHARS)));
            }
            Action::Choose(OPEN) => open_file::choose(OpenPurpose::Edit, cx),
            Action::Choose(index) => {
                cx.go_to(Route::Editor(self.sources[index - OPEN - 1].clone()));
            }
            Action::Edit(edit) => self.name.iter_mut().for_each(|name| name.edit(edit)),
            Action::Create => {
                let name = clean(self.name.as_ref().map_or("", Field::text));
                match EditedList::new(&name, cx.arcade().library()) {
                    Ok(_) => cx.go_to(Route::Editor(Source::Installed(name))),
                    Err(_) => {
                        cx.show_error(
                            "Give it a name of letters, digits and spaces that no list has.",
                        );
                    }
                }
            }
            Action::Delete => {
                let name = self.selected_list().unwrap_or_default().to_owned();
                cx.confirm(
                    "Delete this list?",
                    format!("\"{name}\" will be gone for good."),
                    move |cx| {
                        if let Err(error) = cx.arcade().library().remove(&name) {
                            cx.show_error(error.without_advice());
                        }
                        cx.go_to(Route::Lists);
                    },
                );
            }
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
        let (theme, entries) = (cx.theme(), &self.entries());
        let frame = body.centered(Length(PANEL.width), Length(PANEL.height));
        let inside = panel(theme, "Lists", frame, buf).inner(Margin::new(0, 1));
        let form = Form { theme, entries, selected: self.selected, label_width: 0 };
        let form = ScrollingForm { form, scroll: &self.scroll, panel: Some(frame) };
        targets.render(form, inside, buf, Action::Choose);
        if let Some((field, line)) = self.name.as_ref().zip(targets.area_of(Action::Choose(NEW))) {
            FieldView { theme, field }.render(line, buf);
            targets.clear();
        }
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        RULES
    }

    fn on_enter(&mut self, cx: &mut Context) {
        let installed = cx.arcade().library().installed().into_iter().map(Source::Installed);
        *self = Self { sources: installed.chain(Source::BUILT_IN).collect(), ..Self::default() };
    }

    fn on_paste(&mut self, text: &str, _: &mut Context) {
        self.name.iter_mut().for_each(|name| name.paste(text));
    }

    fn is_typing(&self) -> bool {
        self.name.is_some()
    }
}
