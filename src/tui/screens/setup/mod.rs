//! The set-up screen of Wheel of Fortune. It opens with the last game's choices, so pressing Enter
//! starts a similar game.

mod keys;
mod list_picker;
mod rows;
mod view;

use std::path::Path;
use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::screen::{Captions, Screen};
use super::{new_game, open_file, spoiler_warning};
use crate::arcade::wheels;
use crate::cycle::cycle_index;
use crate::games::fortune::{CustomWheel, Refusal};
use crate::narration::{results, setup as words};
use crate::packs::Source;
use crate::profile::Setup;
use crate::storage::{self, Kind};
use crate::text::{clean, counted};
use crate::tui::context::{Context, OpenPurpose, Route};
use crate::tui::keys::Keymap;
use crate::tui::widgets::{ClickTargets, Field, ScrollOffset};
use crate::user_input::{make_names_unique, parse_path, rename_if_duplicate};
use keys::Action;
use list_picker::ListPicker;
use rows::Row;

/// The most characters that can be typed. It fits a path, and lets a name run over its limit so
/// that the player can be told.
const MAX_INPUT_LENGTH: usize = 4_096;

const RULES: &[&str] = &[
    "Classic is one puzzle and a ten-wedge wheel. Show is the television game, with vowels to \
     buy, Bankrupt, toss-ups and a bonus round.",
    "One to eight players or teams take part. Each is a person, or the computer at one of three \
     levels. Without timers, toss-ups advance on a key and the bonus round has no clock.",
    "Under Lists you can open a file of your own: text, CSV, JSON or a spreadsheet. No puzzle \
     comes again until its list is used up.",
];

#[derive(Debug, Default)]
pub(super) struct SetupScreen {
    setup: Setup,
    picker: ListPicker,
    selected: usize,
    scroll: ScrollOffset,
    /// The checklist that is open, and the index of its selected entry.
    checklist: Option<(Checklist, usize)>,
    /// A player's name, a wheel's path or a search for categories, while it is being typed.
    field: Option<Field>,
    /// The custom wheel that the set-up names, or the error from loading it.
    wheel: Option<Result<Arc<CustomWheel>, wheels::Error>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Checklist {
    Lists,
    Categories,
}

impl SetupScreen {
    fn choose_file(&self, cx: &mut Context) {
        cx.arcade_mut().remember_setup(self.setup.clone());
        open_file::choose(OpenPurpose::Play, cx);
    }

    fn selected_row(&self) -> Row {
        let rows = Row::all(&self.setup);
        rows[self.selected.min(rows.len() - 1)]
    }

    /// How many entries the form has.
    fn entry_count(&self) -> usize {
        match self.checklist {
            Some((Checklist::Lists, _)) => self.picker.list_entry_count(),
            Some((Checklist::Categories, _)) => self.picker.category_entry_count(),
            None => Row::all(&self.setup).len(),
        }
    }

    /// Whether Left and Right change the value of the selected row.
    fn is_row_adjustable(&self, cx: &Context) -> bool {
        self.checklist.is_none() && self.selected_row().entry(&self.setup, cx).is_adjustable
    }

    /// The selected index of the open checklist, or else of the main form.
    fn selected_index_mut(&mut self) -> &mut usize {
        self.checklist.as_mut().map_or(&mut self.selected, |(_, index)| index)
    }

    /// Why the game cannot start, if it cannot.
    fn start_problem(&self) -> Option<String> {
        let (needed, found) = (self.setup.segments().len(), self.picker.puzzle_count(&self.setup));
        let too_few =
            (found < needed).then(|| Refusal::TooFewPuzzles { needed, found }.to_string());
        too_few.or_else(|| self.wheel.as_ref()?.as_ref().err().map(ToString::to_string))
    }

    /// Handles Enter on the selected entry.
    fn choose(&mut self, cx: &mut Context) {
        match (self.checklist, self.selected_row()) {
            (Some((Checklist::Lists, index)), _) if self.picker.is_open_file_entry(index) => {
                self.choose_file(cx);
            }
            (Some((Checklist::Lists, index)), _) => {
                if let Err(error) =
                    self.picker.toggle_list(index, &mut self.setup, cx.arcade().library())
                {
                    cx.show_error(error.without_advice());
                }
            }
            (Some((Checklist::Categories, index)), _) => {
                self.picker.toggle_category(index, &mut self.setup);
            }
            (None, Row::Wheel) if cx.features().has_file_chooser => self.choose_file(cx),
            (None, Row::Player(_) | Row::Wheel) => {
                self.field = Some(Field::new("", MAX_INPUT_LENGTH));
            }
            (None, Row::RunningOrder) => match cx.arcade_mut().dealer().preview(&self.setup) {
                Ok((game, _)) => {
                    let (text, sheet) =
                        (spoiler_warning::WARNING.to_owned(), results::answer_sheet(&game));
                    cx.confirm("Show the answers?", text, |cx| {
                        cx.show_page("Running order", sheet);
                    });
                }
                Err(error) => cx.show_error(words::start_error(&error)),
            },
            (None, Row::Lists) => self.checklist = Some((Checklist::Lists, 0)),
            (None, Row::Categories) => self.checklist = Some((Checklist::Categories, 0)),
            (None, _) => self.start_game(cx),
        }
    }

    fn start_game(&mut self, cx: &mut Context) {
        if let Some(start_problem) = self.start_problem() {
            return cx.show_error(start_problem);
        }
        cx.arcade_mut().remember_setup(self.setup.clone());
        new_game::confirm_and_start(self.setup.clone(), cx);
    }

    /// Closes the text field, and uses its text as the player's name or the wheel's path.
    fn submit(&mut self, cx: &mut Context) {
        let field = self.field.take().filter(|field| !field.text().trim().is_empty());
        match (field, self.selected_row()) {
            (Some(field), Row::Player(seat)) => self.rename(seat, field.text(), cx),
            (Some(field), _) if storage::kind(&parse_path(field.text())) == Some(Kind::Other) => {
                cx.show_error(open_file::NOT_ORDINARY);
            }
            (Some(field), _) => {
                self.setup.wheel = wheels::resolve(&parse_path(field.text()));
                self.load_wheel();
                cx.arcade_mut().remember_setup(self.setup.clone());
            }
            (None, _) => {}
        }
    }

    fn is_choosing_categories(&self) -> bool {
        matches!(self.checklist, Some((Checklist::Categories, _)))
    }

    /// Narrows the open checklist of categories to those that match the text field, and selects
    /// the first of them.
    fn apply_search(&mut self) {
        if self.is_choosing_categories() {
            self.picker.search_categories(self.field.as_ref().map_or("", Field::text));
            *self.selected_index_mut() = 1.min(self.entry_count() - 1);
        }
    }

    fn has_bad_wheel(&self) -> bool {
        matches!(self.wheel, Some(Err(_)))
    }

    fn load_wheel(&mut self) {
        self.wheel = self.setup.wheel.as_deref().map(wheels::load);
    }

    /// The list that the "Open the list" key opens. It is the selected one in the checklist of
    /// lists, and elsewhere the first ticked list that is not built in.
    fn list_to_open(&self) -> Option<&Source> {
        match self.checklist {
            Some((Checklist::Lists, index)) => self.picker.list(index),
            _ => self.setup.lists.iter().find(|&list| !Source::BUILT_IN.contains(list)),
        }
    }

    /// Saves the set-up, and goes to another screen.
    fn save_and_go(&self, route: Route, cx: &mut Context) {
        cx.arcade_mut().remember_setup(self.setup.clone());
        cx.go_to(route);
    }

    fn rename(&mut self, seat: usize, name: &str, cx: &mut Context) {
        let player = &mut self.setup.players[seat];
        *player = Setup::contestant(seat, name, player.computer);
        if clean(name).chars().count() > Setup::MAX_NAME_CHARS {
            cx.show_message(words::name_shortened(seat, &player.name));
        }
        self.make_names_unique(cx);
    }

    /// Makes the players' names unique. If the selected player has just taken another's name, it is
    /// the selected player who is renamed.
    fn make_names_unique(&mut self, cx: &mut Context) {
        let renamed = match self.selected_row() {
            Row::Player(seat) => Vec::from_iter(rename_if_duplicate(&mut self.setup.players, seat)),
            _ => make_names_unique(&mut self.setup.players),
        };
        if let Some(message) = words::renamed_players(&renamed) {
            cx.show_message(message);
        }
    }

    /// Closes the checklist or, if none is open, returns to the menu.
    fn leave(&mut self, cx: &mut Context) {
        if self.checklist.take().is_none() {
            self.save_and_go(Route::Menu, cx);
        }
    }
}

impl Screen for SetupScreen {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        self.keys_for_state(cx)
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Move(step) => {
                *self.selected_index_mut() =
                    cycle_index(*self.selected_index_mut(), step, self.entry_count());
            }
            Action::Change(step) => {
                self.selected_row().cycle_value(step, &mut self.setup, cx);
                self.make_names_unique(cx);
                self.load_wheel();
            }
            Action::Choose => self.choose(cx),
            Action::Click(index) => {
                *self.selected_index_mut() = index;
                self.update(
                    if self.is_row_adjustable(cx) { Action::Change(1) } else { Action::Choose },
                    cx,
                );
            }
            Action::StartName(letter) => {
                self.field = Some(Field::new(&letter.to_string(), MAX_INPUT_LENGTH));
            }
            Action::Search => self.field = Some(Field::new("", MAX_INPUT_LENGTH)),
            Action::Edit(edit) => {
                self.field.iter_mut().for_each(|field| field.edit(edit));
                self.apply_search();
            }
            Action::Submit => self.submit(cx),
            Action::CloseField => {
                self.field = None;
                self.apply_search();
            }
            Action::OpenList => match self.list_to_open().cloned() {
                Some(file @ Source::File { .. }) => {
                    self.save_and_go(Route::Import(Some(file), OpenPurpose::Play), cx);
                }
                Some(list) => self.save_and_go(Route::Editor(list), cx),
                None => {}
            },
            Action::Leave => self.leave(cx),
        }
    }

    fn captions(&self, _: &Context) -> Captions {
        let message = match self.checklist {
            Some((Checklist::Lists, _)) => {
                "Tick the lists to play from, or open a file of your own."
            }
            Some((Checklist::Categories, _)) if self.entry_count() == 1 && self.is_typing() => {
                "No category has that in its name."
            }
            Some((Checklist::Categories, _)) => "Tick the categories to play from.",
            None => self.selected_row().explanation(&self.setup),
        };
        let puzzle_total =
            format!("{} to draw from.", counted(self.picker.puzzle_count(&self.setup), "puzzle"));
        Captions {
            title: "Wheel of Fortune",
            subtitle: "Set-up".to_owned(),
            message: message.to_owned(),
            prompt: self.start_problem().filter(|_| !self.has_bad_wheel()).unwrap_or(puzzle_total),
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
        self.render_form(body, buf, targets, cx);
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        RULES
    }

    fn on_enter(&mut self, cx: &mut Context) {
        let mut setup = cx.arcade().profile().fortune.setup.clone();
        let recent = cx
            .arcade()
            .profile()
            .fortune
            .latest
            .as_ref()
            .map_or(&[][..], |latest| &latest.setup.lists);
        let (picker, load_error) = ListPicker::load(&mut setup, recent, cx.arcade().library());
        *self = Self { setup, picker, ..Self::default() };
        self.load_wheel();
        self.make_names_unique(cx);
        if let Some(load_error) = load_error {
            cx.show_error(load_error.without_advice());
        }
    }

    fn on_file(&mut self, path: &Path, cx: &mut Context) {
        cx.arcade_mut().remember_setup(self.setup.clone());
        open_file::open_here(path, cx);
    }

    fn on_paste(&mut self, text: &str, _: &mut Context) {
        self.field.iter_mut().for_each(|name| name.paste(text));
        self.apply_search();
    }

    fn is_typing(&self) -> bool {
        self.field.as_ref().is_some_and(|field| !field.text().is_empty())
    }
}
