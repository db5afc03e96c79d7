//! The list editor.

mod form;
mod keys;
mod view;

use std::ops::Range;
use std::path::{Path, PathBuf};

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tui_input::InputRequest;

use super::screen::{Captions, Screen};
use super::share;
use super::{open_file, spoiler_warning, use_file};
use crate::cycle::cycle_index;
use crate::narration::lists::{self as words, LEAVE_UNSAVED};
use crate::packs::{EditedList, Entry};
use crate::text::counted;
use crate::tui::context::{Context, OpenPurpose, Route};
use crate::tui::keys::{Keymap, Scroll, Step};
use crate::tui::widgets::{ClickTargets, Field, FormAction};
use crate::user_input::parse_path;
use form::{LABELS, PuzzleForm};
use keys::Action;

/// The longest search text or file name that can be typed.
const MAX_INPUT_CHARS: usize = 4_096;

const RULES: &[&str] = &[
    "Every change is saved at once, even for a guest, and every class that uses the list sees it. \
     Your own file is never touched.",
    "Paste many lines to add them all: one puzzle to a line, or rows copied from a spreadsheet.",
    "A puzzle with a place is played there, such as in the bonus round. The others fill the rest.",
];

#[derive(Debug, Default)]
pub(super) struct Editor {
    list: EditedList,
    /// The index of the selected puzzle.
    selected: usize,
    mode: Mode,
    /// What was last searched for.
    query: String,
}

#[derive(Debug, Default)]
enum Mode {
    #[default]
    SpoilerWarning,
    Browsing,
    Typing(Box<PuzzleForm>),
    Searching(Field),
    Exporting(Field),
    /// The editor is asking whether to leave, although changes are not saved.
    Leaving(Exit),
}

/// A way out of the editor.
#[derive(Debug)]
enum Exit {
    Lists,
    Play,
    Share,
    OpenFile(PathBuf),
    Quit,
}

impl Editor {
    /// The selected puzzle. There is none in an empty list.
    fn entry(&self) -> Option<&Entry> {
        self.list.entries().get(self.selected)
    }

    /// The empty range after the selected puzzle, where new puzzles are inserted.
    fn insertion_point(&self) -> Range<usize> {
        let index = (self.selected + 1).min(self.list.entries().len());
        index..index
    }

    /// Replaces the entries in `range`, selects the last new one, and saves. Returns false if the
    /// change was refused.
    fn replace(&mut self, range: Range<usize>, entries: Vec<Entry>, cx: &mut Context) -> bool {
        let last = range.start + entries.len().saturating_sub(1);
        let outcome =
            self.list.replace(range, entries).map_err(|error| cx.show_error(error.to_string()));
        outcome.map(|()| self.save(last, cx)).is_ok()
    }

    /// Selects the puzzle at index `selected`, and saves the list.
    fn save(&mut self, selected: usize, cx: &Context) {
        self.selected = selected.min(self.list.entries().len().saturating_sub(1));
        self.list.save(cx.arcade().library());
    }

    /// Opens the form for a new puzzle. It starts with the selected puzzle's category, which it is
    /// likely to share.
    fn add(&mut self) {
        let category = self.entry().and_then(|entry| entry.category.clone());
        self.mode = Mode::Typing(
            PuzzleForm::new(self.insertion_point(), &Entry { category, ..Entry::default() }).into(),
        );
    }

    /// Handles Enter in the form, the search field or the export field.
    fn submit(&mut self, cx: &mut Context) {
        match &self.mode {
            Mode::Typing(form) => {
                let (entry, range) = (form.entry(), form.range.clone());
                if entry.phrase.is_empty() && range.is_empty() {
                    self.mode = Mode::Browsing;
                } else if let Err(error) = self.list.check(&entry, &range) {
                    cx.show_error(error.to_string());
                } else if self.replace(range.clone(), vec![entry], cx) {
                    if range.is_empty() { self.add() } else { self.mode = Mode::Browsing }
                }
            }
            Mode::Searching(field) => {
                (self.query, self.mode) = (field.text().trim().to_owned(), Mode::Browsing);
                self.find(self.selected, cx);
            }
            Mode::Exporting(field) => match self.list.export(&parse_path(field.text())) {
                Ok(name) => {
                    cx.show_message(format!("Exported to {name}."));
                    self.mode = Mode::Browsing;
                }
                Err(error) => cx.show_error(error.to_string()),
            },
            Mode::Leaving(_) | Mode::SpoilerWarning | Mode::Browsing => {}
        }
    }

    fn find(&mut self, start: usize, cx: &mut Context) {
        match self.list.find(&self.query, start) {
            Some(index) => self.selected = index,
            None => cx.show_error(format!("No puzzle has \"{}\".", self.query)),
        }
    }

    /// Moves the selected puzzle one row up or down.
    fn reorder(&mut self, step: Step, cx: &mut Context) {
        let entries = self.list.entries();
        let Some(to) = self.selected.checked_add_signed(step).filter(|&to| to < entries.len())
        else {
            return;
        };
        let first = to.min(self.selected);
        self.replace(
            first..first + 2,
            vec![entries[first + 1].clone(), entries[first].clone()],
            cx,
        );
        self.selected = to;
    }

    /// Adds the puzzles that the host has accepted on the import screen.
    fn insert_all(&mut self, entries: &[Entry], cx: &mut Context) {
        let index = self.insertion_point().start;
        match self.list.insert_all(index, entries) {
            Ok(addition) => {
                self.save((index + addition.added).saturating_sub(1), cx);
                cx.show_message(words::added(&addition));
                self.mode = Mode::Browsing;
            }
            Err(error) => cx.show_error(error.to_string()),
        }
    }

    /// Leaves the editor or, if that would lose changes, asks first.
    fn ask_to_leave(&mut self, exit: Exit, cx: &mut Context) {
        if self.list.has_unsaved_work() {
            cx.clear_notice();
            self.mode = Mode::Leaving(exit);
        } else {
            self.leave(&exit, cx);
        }
    }

    fn leave(&self, exit: &Exit, cx: &mut Context) {
        match exit {
            Exit::Lists => cx.go_to(Route::Lists),
            Exit::Share => share::open(self.list.source(), Route::Lists, cx),
            Exit::Play => use_file::set_up_with_list(self.list.source(), cx),
            Exit::OpenFile(path) => open_file::open_here(path, cx),
            Exit::Quit => cx.quit(),
        }
    }
}

impl Screen for Editor {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        self.keys_for_mode(cx.features())
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        let (selected, count) = (self.selected, self.list.entries().len());
        match (action, &mut self.mode) {
            (Action::Move(Scroll::Page(step)), _) => {
                self.selected = Scroll::Line(step * view::page_size(cx.stage()).cast_signed())
                    .apply(selected, 1, count);
            }
            (Action::Move(scroll), _) => self.selected = scroll.apply(selected, 1, count),
            (Action::Choose(index), _) if index != selected => self.selected = index,
            (Action::Choose(_), _) => {
                self.mode = self.entry().map_or(Mode::Browsing, |entry| {
                    Mode::Typing(PuzzleForm::new(selected..selected + 1, entry).into())
                });
            }
            (Action::Add, _) => self.add(),
            (Action::Delete, _) => _ = self.replace(selected..selected + 1, Vec::new(), cx),
            (Action::Undo, _) => {
                self.list.undo().into_iter().for_each(|index| self.save(index, cx));
            }
            (Action::Reorder(step), _) => self.reorder(step, cx),
            (Action::Search, _) => self.mode = Mode::Searching(Field::new("", MAX_INPUT_CHARS)),
            (Action::FindNext, _) => self.find(selected + 1, cx),
            (Action::Export, _) => {
                self.mode = Mode::Exporting(Field::new(
                    &format!("{}.csv", self.list.name()),
                    MAX_INPUT_CHARS,
                ));
            }
            (Action::SavePage, _) => {
                self.save(selected, cx);
                share::save_page(&self.list.source(), cx);
            }
            (Action::Share, _) => {
                self.save(selected, cx);
                self.ask_to_leave(Exit::Share, cx);
            }
            (Action::Play, _) => {
                self.save(selected, cx);
                self.ask_to_leave(Exit::Play, cx);
            }
            (Action::Edit(edit), Mode::Typing(form)) => form.edit(edit),
            (Action::Edit(edit), Mode::Searching(field) | Mode::Exporting(field)) => {
                field.edit(edit);
            }
            (Action::Focus(step), Mode::Typing(form)) => {
                form.focus = cycle_index(form.focus, step, LABELS.len());
            }
            (
                Action::Form(FormAction::Choose(index) | FormAction::Select(index)),
                Mode::Typing(form),
            ) => form.focus = index,
            (Action::Form(FormAction::Change(index, step)), Mode::Typing(form)) => {
                form.focus = index;
                form.edit(if step < 0 {
                    InputRequest::GoToPrevChar
                } else {
                    InputRequest::GoToNextChar
                });
            }
            (Action::Form(_), Mode::Browsing) if count > 0 => {
                self.update(Action::Choose(selected), cx);
                self.update(action, cx);
            }
            (Action::Edit(_) | Action::Focus(_) | Action::Form(_), _) => {}
            (Action::Submit, _) => self.submit(cx),
            (Action::Browse, _) => self.mode = Mode::Browsing,
            (Action::Leave, _) => match std::mem::replace(&mut self.mode, Mode::Browsing) {
                Mode::Leaving(exit) => self.leave(&exit, cx),
                _ => self.ask_to_leave(Exit::Lists, cx),
            },
        }
    }

    fn captions(&self, cx: &Context) -> Captions {
        let prompt = match &self.mode {
            Mode::SpoilerWarning | Mode::Leaving(_) => "",
            Mode::Browsing if self.list.has_unsaved_work() => "Press e to export the list.",
            Mode::Browsing if self.list.save_failure().is_some() => "",
            Mode::Browsing => "Every change is saved. Paste many lines to add them all.",
            Mode::Typing(form) if form.focus == form.fields.len() => {
                "Left and right choose its place in the show."
            }
            Mode::Typing(_) if self.list.has_unsaved_work() => {
                "To export the list, press Esc and then e."
            }
            Mode::Typing(_) => "Type a puzzle and press Enter, or paste many lines.",
            Mode::Searching(_) => "Search the puzzles, categories and hints.",
            Mode::Exporting(_) => "Name a new CSV file.",
        };
        Captions {
            title: "Editor",
            subtitle: self.list.name().to_owned(),
            status: counted(self.list.entries().len(), "puzzle"),
            prompt: prompt.to_owned(),
            dialog: match self.mode {
                Mode::SpoilerWarning => Some(spoiler_warning::dialog()),
                Mode::Leaving(_) => {
                    Some(("Leave anyway?", format!("{}\n{LEAVE_UNSAVED}", self.describe(cx))))
                }
                _ => None,
            },
            ..Captions::default()
        }
    }

    fn render(
        &self,
        body: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets<Action>,
        cx: &Context,
    ) {
        if !matches!(self.mode, Mode::SpoilerWarning) {
            self.render_list(body, buf, targets, cx);
        }
    }

    fn describe(&self, _: &Context) -> String {
        self.list.save_failure().unwrap_or_default()
    }

    fn on_file(&mut self, path: &Path, cx: &mut Context) {
        self.ask_to_leave(Exit::OpenFile(path.to_owned()), cx);
    }

    fn on_quit(&mut self, cx: &mut Context) {
        match self.mode {
            Mode::Leaving(Exit::Quit) => cx.quit(),
            _ => self.ask_to_leave(Exit::Quit, cx),
        }
    }

    fn unsaved_list(&self) -> Option<&EditedList> {
        Some(&self.list).filter(|list| list.has_unsaved_work())
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        RULES
    }

    fn on_enter(&mut self, cx: &mut Context) {
        let (list, is_imported) = match cx.route().clone() {
            Route::Editor { list, is_imported } => (list, is_imported),
            Route::BackToEditor(entries) if !entries.is_empty() => {
                return self.insert_all(&entries, cx);
            }
            _ => return,
        };
        match EditedList::open(&list, cx.arcade().library()) {
            Ok(list) => *self = Self { list, ..Self::default() },
            Err(error) => {
                cx.go_to(Route::Lists);
                return cx.show_dialog("The list cannot be edited", error.without_advice());
            }
        }
        if is_imported {
            // The import screen has just shown the answers, so no spoiler warning is needed.
            self.mode = Mode::Browsing;
            if !self.list.has_unsaved_work() {
                cx.show_message(format!("This copy is the list \"{}\".", self.list.name()));
            }
        } else if self.list.entries().is_empty() {
            self.add();
        }
    }

    fn on_paste(&mut self, text: &str, cx: &mut Context) {
        let is_one_field = !text.trim().contains(['\n', '\r', '\t']);
        match &mut self.mode {
            Mode::Searching(field) | Mode::Exporting(field) => field.paste(text),
            Mode::Typing(form)
                if !is_one_field && form.focus == 0 && !form.fields[0].text().is_empty() =>
            {
                cx.show_error("To add many lines, finish this puzzle or press Esc first.");
            }
            Mode::Typing(form) if is_one_field || !form.fields[0].text().is_empty() => {
                form.fields.get_mut(form.focus).into_iter().for_each(|field| field.paste(text));
            }
            Mode::Typing(_) | Mode::Browsing => {
                open_file::import_text(text, OpenPurpose::AddToList, cx);
            }
            Mode::SpoilerWarning | Mode::Leaving(_) => {}
        }
    }

    fn is_typing(&self) -> bool {
        matches!(self.mode, Mode::Typing(_) | Mode::Searching(_) | Mode::Exporting(_))
    }
}
