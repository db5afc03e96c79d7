//! The set-up screen of Wheel of Fortune. It opens with the last game's choices, so pressing Enter
//! starts a similar game.

mod changes;
mod classes;
mod keys;
mod list_picker;
mod rows;
mod view;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::screen::{Captions, Screen};
use super::{new_game, open_file, spoiler_warning};
use crate::arcade::{StartError, custom_wheel, languages};
use crate::cycle::cycle_index;
use crate::games::fortune::{CustomWheel, Refusal};
use crate::narration::{self, results, setup as words};
use crate::packs::{Language, ListInput, ListToEdit, Source};
use crate::profile::{Setup, TomlChoice};
use crate::text::counted;
use crate::tui::context::{Context, OpenPurpose, Route};
use crate::tui::keys::Keymap;
use crate::tui::widgets::{ClickTargets, Field, ScrollOffset};
use keys::Action;
use list_picker::ListPicker;
use rows::Row;

/// The most characters that can be typed. It fits a path, and lets a name run over its limit so
/// that the player can be told.
const MAX_INPUT_LENGTH: usize = 4_096;

const RULES: &[&str] = &[
    "Classic is one puzzle and a ten-wedge wheel. Show is the television game, with vowels to \
     buy, Bankrupt, toss-ups and a bonus round. In a Race, every team plays at once, on paper.",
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
    selected: usize,
    scroll: ScrollOffset,
    /// The checklist that is open, and the index of its selected entry.
    checklist: Option<(Checklist, usize)>,
    /// A name, the prizes, a file's path or a search for categories, while it is being typed.
    field: Option<Field>,
    /// The custom wheel that the set-up names, with its prizes.
    wheel: Option<CustomWheel>,
    /// The set-up's own copies of a wheel and a language. The arrows come back to them.
    own_files: [Option<TomlChoice>; 2],
    /// What is wrong with the wheel or the screen language.
    file_error: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Checklist {
    Lists,
    Categories,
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
        self.selected = self.rows().into_iter().position(|other| other == row).unwrap_or(0);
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
        rows[self.selected.min(rows.len() - 1)]
    }

    /// How many entries the form has.
    fn entry_count(&self) -> usize {
        match self.checklist {
            Some((Checklist::Lists, _)) => self.picker.list_entry_count(),
            Some((Checklist::Categories, _)) => self.picker.category_entry_count(),
            None => self.rows().len(),
        }
    }

    /// Whether Left and Right change the value of the selected row.
    fn is_row_adjustable(&self, cx: &Context) -> bool {
        self.checklist.is_none() && self.entry(self.selected_row(), cx).is_adjustable
    }

    /// The selected index of the open checklist, or else of the main form.
    fn selected_index_mut(&mut self) -> &mut usize {
        self.checklist.as_mut().map_or(&mut self.selected, |(_, index)| index)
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
        let has_spare = self.setup.is_review || count > self.setup.segments(count).len();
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
        match (self.checklist, self.selected_row()) {
            (Some((Checklist::Lists, index)), _) if self.picker.is_open_file_entry(index) => {
                open_file::choose(OpenPurpose::Play, cx);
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
            (None, Row::Wheel | Row::Language) if cx.features().has_file_chooser => {
                open_file::choose(OpenPurpose::Play, cx);
            }
            (None, Row::Prizes) => {
                self.field = Some(Field::new(&self.setup.prizes.join(", "), MAX_INPUT_LENGTH));
            }
            (None, Row::Continue) => new_game::resume(cx),
            (None, Row::DeleteClass) => self.ask_to_delete_class(cx),
            (None, Row::Class | Row::RenameClass | Row::Player(_) | Row::Wheel | Row::Language) => {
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
        if self.is_choosing_categories() {
            self.picker.search_categories(self.field.as_ref().map_or("", Field::text));
            *self.selected_index_mut() = 1.min(self.entry_count() - 1);
        }
    }

    /// Loads the wheel and checks the language, so that a mistake in a file shows at once.
    fn load_files(&mut self) {
        let chosen = [&self.setup.wheel, &self.setup.screen_language];
        for (own, chosen) in self.own_files.iter_mut().zip(chosen) {
            if let Some(TomlChoice::Copy { .. }) = chosen {
                own.clone_from(chosen);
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
        self.picker.screen_language().filter(is_new)
    }

    /// The list that the "Open the list" key opens. It is the selected one in the checklist of
    /// lists, and elsewhere the first ticked list that is not built in.
    fn list_to_open(&self) -> Option<&Source> {
        match self.checklist {
            Some((Checklist::Lists, index)) => self.picker.list(index),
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
        self.keys_for_state(cx)
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Move(step) => {
                *self.selected_index_mut() =
                    cycle_index(*self.selected_index_mut(), step, self.entry_count());
            }
            Action::Change(step) => self.cycle_value(step, cx),
            Action::Choose => self.choose(cx),
            Action::Click(index) => {
                *self.selected_index_mut() = index;
                self.update(
                    if self.is_row_adjustable(cx) { Action::Change(1) } else { Action::Choose },
                    cx,
                );
            }
            Action::StartTyping(letter) => {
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
            Action::OpenList => self.open_list(cx),
            Action::Leave if self.checklist.is_some() => self.checklist = None,
            Action::Leave => cx.go_to(Route::Menu),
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
            None => self.explanation(self.selected_row()),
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
        if open_file::is_one_line(text) && (takes_typing || self.field.is_some()) {
            self.field.get_or_insert_with(|| Field::new("", MAX_INPUT_LENGTH)).paste(text);
            self.apply_search();
        } else {
            open_file::paste(text, cx);
        }
    }

    fn is_typing(&self) -> bool {
        self.field.as_ref().is_some_and(|field| !field.text().is_empty())
    }
}
