//! The set-up screen of Wheel of Fortune. It opens with the last game's choices, so pressing Enter
//! starts a similar game.

mod changes;
mod classes;
mod list_picker;
mod rows;
mod view;

use std::collections::HashMap;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::screen::{Captions, Screen};
use super::{new_game, open_file, spoiler_warning};
use crate::arcade::{StartError, custom_wheel, languages};
use crate::games::fortune::{CustomWheel, Refusal};
use crate::narration::{self, results, setup as words};
use crate::options::{Kind, OPTIONS};
use crate::packs::{Language, ListInput, ListToEdit, Source};
use crate::profile::{Setup, TomlChoice};
use crate::text::counted;
use crate::tui::context::{Context, OpenPurpose, Route};
use crate::tui::input::Key::Char;
use crate::tui::keys::{KeyGroup, Keymap, Keys};
use crate::tui::widgets::{ClickTargets, Field, FormAction, FormState};
use list_picker::ListPicker;
use rows::Row;

/// The most characters that can be typed. It fits a path, and lets a name run over its limit so
/// that the player can be told.
const MAX_INPUT_LENGTH: usize = 4_096;

const OPEN: Keys = Keys::new("o", &[Char('o')]);

const RULES: &[&str] = &[
    "Classic is one puzzle and a ten-wedge wheel. Show is the television game, with vowels to \
     buy, Bankrupt, toss-ups and a bonus round. In a Race, every team plays at once, on paper. \
     In Practice, one player learns the words.",
    "A class keeps its own teams, list, rules, unfinished game and results. Review plays the words \
     that it found hard.",
    "One to eight players or teams take part. Each is a person, or the computer at one of three \
     levels. Without timers, toss-ups advance on a key and the bonus round has no clock.",
    "Under Lists you can open a file of your own: text, CSV, JSON or a spreadsheet. No puzzle \
     comes again until its list is used up.",
];

#[derive(Debug, Default)]
pub(super) struct SetupScreen {
    setup: Setup,
    /// The set-up as it was when it was last loaded or saved.
    unedited: Setup,
    class: Option<String>,
    /// The summary of the class's unfinished game.
    unfinished: Option<String>,
    /// How many words are waiting for a review.
    hard_word_count: usize,
    picker: ListPicker,
    form: FormState,
    /// The checklist that is open in place of the form, and its selection.
    checklist: Option<(Checklist, FormState)>,
    /// The search for categories, while it is being typed.
    search: Option<Field>,
    /// The custom wheel that the set-up names, with its prizes.
    wheel: Option<CustomWheel>,
    /// The set-up's own copies of a wheel and a language, by option. The arrows come back to them.
    own_files: HashMap<&'static str, TomlChoice>,
    /// What is wrong with the wheel or the screen language.
    file_error: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Checklist {
    Lists,
    Categories,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Action {
    Form(FormAction),
    /// Opens the selected row's text field, with this first letter.
    StartTyping(char),
    Search,
    OpenList,
    Leave,
}

impl SetupScreen {
    /// Shows the set-up of the open class, with `row` selected.
    fn load(&mut self, row: Row, cx: &mut Context) {
        let (arcade, saved) = (cx.arcade(), cx.arcade().saved_matches());
        let mut setup = saved.setup.clone();
        let picker = ListPicker::new(&mut setup, arcade.library());
        *self = Self {
            unedited: setup.clone(),
            setup,
            picker,
            class: arcade.class_name().map(str::to_owned),
            unfinished: saved.unfinished().map(|game| narration::fortune::summary(game, cx.unit())),
            hard_word_count: arcade.puzzles_to_review().len(),
            ..Self::default()
        };
        self.form.selected = self.rows().into_iter().position(|other| other == row).unwrap_or(0);
        self.load_files();
        self.make_names_unique(cx);
    }

    /// Saves the set-up if the host has changed it.
    fn remember(&mut self, cx: &mut Context) {
        if self.setup != self.unedited {
            cx.arcade_mut().remember_setup(self.setup.clone());
            self.unedited = self.setup.clone();
        }
    }

    fn selected_row(&self) -> Row {
        let rows = self.rows();
        rows[self.form.selected.min(rows.len() - 1)]
    }

    /// How many entries the form has.
    fn entry_count(&self) -> usize {
        match self.checklist {
            Some((Checklist::Lists, _)) => self.picker.list_entry_count(),
            Some((Checklist::Categories, _)) => self.picker.category_entry_count(),
            None => self.rows().len(),
        }
    }

    /// The state of the open checklist, or else of the form.
    fn shown_form(&self) -> &FormState {
        self.checklist.as_ref().map_or(&self.form, |(_, form)| form)
    }

    /// How many puzzles the game can draw from.
    fn puzzle_count(&self) -> usize {
        if self.setup.is_review {
            self.hard_word_count
        } else {
            self.picker.puzzle_count(&self.setup)
        }
    }

    /// A list that the game needs and that cannot be loaded, and the reason.
    fn unloadable_list(&self) -> Option<&(Source, String)> {
        self.picker.unloadable().filter(|_| !self.setup.is_review)
    }

    /// Why the game cannot start, unless it can or the cause is in a file.
    fn start_problem(&self) -> Option<String> {
        let (setup, found) = (&self.setup, self.puzzle_count());
        let has_computer = setup.players.iter().any(|player| player.computer.is_some());
        let error = match setup.segments(found).len() {
            _ if setup.format.is_race() && has_computer => Refusal::ComputerInRace.into(),
            _ if let Some((_, why)) = self.unloadable_list() => return Some(why.clone()),
            _ if !setup.is_review && setup.lists.is_empty() => StartError::NoList,
            _ if setup.is_review && found == 0 => StartError::NothingToReview,
            needed if !setup.is_review && found < needed => {
                Refusal::TooFewPuzzles { needed, found }.into()
            }
            _ => return None,
        };
        Some(words::start_error(&error))
    }

    /// The line that says how many puzzles there are, or what the host should know before starting.
    fn status(&self) -> String {
        let count = self.puzzle_count();
        let has_spare = self.setup.is_review
            || self.setup.format.is_practice()
            || count > self.setup.segments(count).len();
        let warning = words::running_order_warning(&self.setup, self.picker.has_running_order());
        self.start_problem().or(warning.map(str::to_owned)).unwrap_or_else(|| {
            let note = match self.offered_language() {
                _ if !has_spare => format!(" {}", words::NO_SPARE),
                Some(language) => format!(" Language can put the screen in {}.", language.name()),
                None => String::new(),
            };
            format!("{} to draw from.{note}", counted(count, "puzzle"))
        })
    }

    /// Handles Enter on the selected entry.
    fn choose(&mut self, cx: &mut Context) {
        let (row, index, library) =
            (self.selected_row(), self.shown_form().selected, cx.arcade().library());
        match (&self.checklist, row, row.option().map(|option| &option.kind)) {
            (Some((Checklist::Lists, _)), ..) if self.picker.is_open_file_entry(index) => {
                open_file::choose(OpenPurpose::Play, cx);
            }
            (Some((Checklist::Lists, _)), ..) => {
                if let Err(error) = self.picker.toggle_list(index, &mut self.setup, library) {
                    cx.show_error(error.without_advice());
                }
            }
            (Some(_), ..) => self.picker.toggle_category(index, &mut self.setup),
            (.., Some(Kind::Lists)) => {
                self.checklist = Some((Checklist::Lists, FormState::default()));
            }
            (.., Some(Kind::Categories)) => {
                self.checklist = Some((Checklist::Categories, FormState::default()));
            }
            (.., Some(Kind::File(_))) if cx.features().has_file_chooser => {
                open_file::choose(OpenPurpose::Play, cx);
            }
            (.., Some(Kind::File(_))) => self.open_field(""),
            (.., Some(Kind::Value { choices: [], get, .. })) => self.open_field(
                &Some(get(&self.setup)).filter(|text| text != "none").unwrap_or_default(),
            ),
            _ if row.takes_typing() => self.open_field(""),
            (_, Row::Continue, _) => new_game::resume(cx),
            (_, Row::DeleteClass, _) => self.ask_to_delete_class(cx),
            (_, Row::RunningOrder, _) => match cx.arcade_mut().dealer().preview(&self.setup) {
                Ok((game, _)) => {
                    let (text, sheet) =
                        (spoiler_warning::WARNING.to_owned(), results::answer_sheet(&game));
                    cx.confirm("Show the answers?", text, |cx| {
                        cx.show_page("Running order", sheet);
                    });
                }
                Err(error) => cx.show_error(words::start_error(&error)),
            },
            _ => self.start_game(cx),
        }
    }

    fn open_field(&mut self, text: &str) {
        self.form.field = Some(Field::new(text, MAX_INPUT_LENGTH));
    }

    /// What Enter does on the selected entry.
    fn choose_label(&self) -> &'static str {
        let row = self.selected_row();
        match (row, row.option().map(|option| &option.kind)) {
            _ if self.checklist.is_some() => "Tick",
            (Row::Seat(_) | Row::RenameClass, _) => "Rename",
            (Row::Class, _) => "Add a class",
            _ if row.takes_typing() => "Edit",
            (Row::RunningOrder | Row::Continue | Row::DeleteClass, _)
            | (_, Some(Kind::Lists | Kind::Categories)) => "Choose",
            (_, Some(Kind::File(_))) => "A file",
            _ => "Start",
        }
    }

    fn start_game(&mut self, cx: &mut Context) {
        let lost_list =
            self.unloadable_list().filter(|(list, _)| matches!(list, Source::File { .. }));
        if let Some(why) = lost_list.map(|(_, why)| why).or(self.file_error.as_ref()) {
            let text = format!("{why}\nOpen it once more, and the arcade keeps a copy of its own.");
            return cx
                .confirm("Find the file?", text, |cx| open_file::choose(OpenPurpose::Play, cx));
        } else if let Some(start_problem) = self.start_problem() {
            return cx.show_error(start_problem);
        }
        cx.arcade_mut().remember_setup(self.setup.clone());
        new_game::confirm_and_start(self.setup.clone(), cx);
    }

    fn is_choosing_categories(&self) -> bool {
        matches!(self.checklist, Some((Checklist::Categories, _)))
    }

    /// Narrows the open checklist of categories to those that match the text field, and selects
    /// the first of them.
    fn apply_search(&mut self) {
        self.picker.search_categories(self.search.as_ref().map_or("", Field::text));
        let first = FormState::selecting(1.min(self.entry_count() - 1));
        self.checklist = Some((Checklist::Categories, first));
    }

    /// Loads the wheel and checks the language, so that a mistake in a file shows at once.
    fn load_files(&mut self) {
        for option in &OPTIONS {
            if let Kind::File(file) = &option.kind
                && let Some(own @ TomlChoice::Copy { .. }) = (file.field)(&mut self.setup)
            {
                self.own_files.insert(option.name, own.clone());
            }
        }
        let language = self.setup.screen_language.as_ref().map(languages::load).transpose();
        let wheel = language.map_err(StartError::File).and_then(|_| custom_wheel(&self.setup));
        self.file_error = wheel.as_ref().err().map(words::start_error);
        self.wheel = wheel.ok().flatten();
    }

    /// The list's language, if the audience could be shown it but reads another.
    fn offered_language(&self) -> Option<Language> {
        let is_new =
            |&language: &Language| languages::for_list(language) != self.setup.screen_language;
        self.picker.screen_language().filter(is_new).filter(|_| !self.setup.format.is_practice())
    }

    /// The list that the "Open the list" key opens. It is the selected one in the checklist of
    /// lists, and elsewhere the first ticked list that is not built in.
    fn list_to_open(&self) -> Option<&Source> {
        match &self.checklist {
            Some((Checklist::Lists, form)) => self.picker.list(form.selected),
            _ => self.setup.lists.iter().find(|&list| !Source::BUILT_IN.contains(list)),
        }
    }

    /// Shows how the list's file is read or, if the list no longer follows a file, edits it.
    fn open_list(&self, cx: &mut Context) {
        let Some(list) = self.list_to_open().cloned() else { return };
        cx.go_to(match cx.arcade().library().file_of(&list) {
            Some((path, options)) => {
                Route::Import(Some((ListInput::File(path), options)), OpenPurpose::Play)
            }
            None => Route::Editor { list: ListToEdit::Existing(list), is_imported: false },
        });
    }
}

impl Screen for SetupScreen {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let (mut keys, row) = (Keymap::new(), self.selected_row());
        if self.search.is_some() {
            let selected = self.shown_form().selected;
            keys.add_group(KeyGroup::UP_DOWN_ONLY, "Move", |step| {
                Action::Form(FormAction::Move(step))
            });
            keys.add(Keys::ENTER, "Tick", Action::Form(FormAction::Choose(selected)))
                .enabled_if(self.entry_count() > 1);
            keys.add_group(KeyGroup::TEXT_FIELD, "a part of a name", |edit| {
                Action::Form(FormAction::Edit(edit))
            });
            keys.add(Keys::ESC, "Show all", Action::Form(FormAction::CloseField));
            return keys;
        } else if self.form.field.is_some() {
            let what = match row.option().map(|option| &option.kind) {
                Some(Kind::File(_)) => "a path, or drop a file here",
                Some(_) => "the text",
                None => "a name",
            };
            return keys.with(self.form.field_keys(what), Action::Form);
        }
        let takes_typing = self.checklist.is_none() && row.takes_typing();
        if takes_typing {
            // This comes before the keys below, so that no letter of a name acts as a shortcut.
            keys.add_group(KeyGroup::ALPHANUMERIC, self.choose_label(), Action::StartTyping)
                .without_button();
        }
        let is_adjustable = self.checklist.is_none() && self.entry(row, cx).is_adjustable;
        let mut keys = keys
            .with(self.shown_form().keys(Some(self.choose_label()), is_adjustable), Action::Form);
        if self.is_choosing_categories() {
            keys.add(Keys::new("/", &[Char('/')]), "Search", Action::Search);
        }
        keys.add(OPEN, "Open the list", Action::OpenList)
            .enabled_if(self.list_to_open().is_some() && !takes_typing)
            .detail("See how a file is read, or edit a list");
        keys.add(Keys::ESC, if self.checklist.is_some() { "Done" } else { "Menu" }, Action::Leave);
        keys
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match (action, &mut self.search) {
            (Action::Form(FormAction::Edit(edit)), Some(search)) => {
                search.edit(edit);
                self.apply_search();
            }
            (Action::Form(FormAction::CloseField), Some(_)) => {
                self.search = None;
                self.apply_search();
            }
            (Action::Form(action), _) => {
                let count = self.entry_count();
                self.checklist
                    .as_mut()
                    .map_or(&mut self.form, |(_, form)| form)
                    .apply(action, count);
                match action {
                    FormAction::Choose(_) => self.choose(cx),
                    FormAction::Change(_, step) => self.cycle_value(step, cx),
                    FormAction::Submit => self.submit(cx),
                    _ => {}
                }
            }
            (Action::StartTyping(letter), _) => self.open_field(&letter.to_string()),
            (Action::Search, _) => self.search = Some(Field::new("", MAX_INPUT_LENGTH)),
            (Action::OpenList, _) => self.open_list(cx),
            (Action::Leave, _) if self.checklist.is_some() => self.checklist = None,
            (Action::Leave, _) => cx.go_to(Route::Menu),
        }
        self.remember(cx);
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
            None => &self.explanation(self.selected_row()),
        };
        Captions {
            title: "Wheel of Fortune",
            subtitle: "Set-up".to_owned(),
            status: self.class.clone().unwrap_or_default(),
            message: message.to_owned(),
            prompt: self.status(),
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
        self.load(Row::Start, cx);
    }

    fn on_paste(&mut self, text: &str, cx: &mut Context) {
        let takes_typing = self.checklist.is_none() && self.selected_row().takes_typing();
        if let Some(search) = &mut self.search {
            search.paste(text);
            self.apply_search();
        } else if open_file::is_one_line(text) && (takes_typing || self.form.field.is_some()) {
            self.form.field.get_or_insert_with(|| Field::new("", MAX_INPUT_LENGTH)).paste(text);
        } else {
            open_file::paste(text, cx);
        }
    }

    fn is_typing(&self) -> bool {
        !self.form.text().is_empty()
            || self.search.as_ref().is_some_and(|field| !field.text().is_empty())
    }
}
