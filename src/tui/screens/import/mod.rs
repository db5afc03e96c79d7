//! The import screen. It shows a file or a paste as it will be played, and lets the host correct
//! how it is read.

mod advice;
mod browser;
mod draft;
mod settings;
mod view;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tui_input::InputRequest;

use super::screen::{Captions, Screen};
use super::{open_file, spoiler_warning, use_file};
use crate::packs::{ListInput, ListOptions, ListToEdit, Separator, TableReading};
use crate::text::{counted, group_digits};
use crate::tui::context::{Context, OpenPurpose, Route};
use crate::tui::input::Key::{Char, Delete};
use crate::tui::keys::{KeyGroup, Keymap, Keys, Scroll, Step};
use crate::tui::widgets::{ClickTargets, Field, FormAction};
use browser::Browser;
use draft::Draft;
use settings::{Setting, suggested_separator};
use view::DraftView;

/// How many rows Page Up and Page Down move.
const PAGE_ROWS: Step = 10;

const RULES: &[&str] = &[
    "The table shows each puzzle as it will be played. Above it is what each column is taken for. Go \
     to a column, the rows or a setting with left and right, and change it with up and down.",
    "What you choose is remembered with the list. Your file is never changed.",
];

#[derive(Default)]
pub(super) struct Import {
    purpose: OpenPurpose,
    browser: Browser,
    draft: Option<Draft>,
    shows_spoiler_warning: bool,
    /// The separator, while the host is typing it.
    separator: Option<Field>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Edit(InputRequest),
    Browse(FormAction),
    /// Opens the entry that is typed or selected.
    Open,
    ShowAnswers,
    Select(Step),
    Change(Step),
    /// Selects a setting, and changes it by this step, which may be 0.
    Click(Setting, Step),
    ClickRow(usize),
    MoveRow(Scroll),
    ToggleRow,
    ToggleLeftOut,
    Swap,
    TypeSeparator,
    UseSeparator,
    Reset,
    Accept,
    Back,
}

impl Import {
    /// Stores the list, if it has any puzzles, and goes on to the editor or to set-up.
    fn accept(&self, cx: &mut Context) {
        let Some((draft, Ok(pack))) = self.draft.as_ref().map(|draft| (draft, &draft.preview.pack))
        else {
            return cx.show_error("No puzzle can be read this way. Change a setting, or go back.");
        };
        let (arcade, purpose) = (cx.arcade(), self.purpose);
        let import = match &draft.input {
            _ if purpose == OpenPurpose::AddToList => {
                return cx.go_to(Route::BackToEditor(pack.entries().to_vec()));
            }
            ListInput::File(path) => {
                arcade.import((path, &draft.options), pack, arcade.class_name())
            }
            ListInput::Paste(_) => arcade.library().import_paste(pack),
        };
        use_file::accept_import(import, cx, move |list, cx| match purpose {
            OpenPurpose::Edit => {
                cx.go_to(Route::Editor { list: ListToEdit::Existing(list), is_imported: true });
            }
            _ if cx.is_setting_up() => use_file::set_up_with_list(list, cx),
            _ => cx.go_to(Route::QuickSetup(list)),
        });
    }

    fn open(&mut self, clicked: Option<usize>, cx: &mut Context) {
        match self.browser.choose(clicked) {
            Ok(Some(path)) => open_file::open(path, self.purpose, cx),
            Ok(None) => {}
            Err(error) => cx.show_error(error.to_string()),
        }
    }

    /// Closes the separator's field, or else the file, or else the screen.
    fn go_back(&mut self, cx: &mut Context) {
        if self.separator.take().is_some() {
            return;
        }
        let is_file = |draft: Draft| matches!(draft.input, ListInput::File(_));
        if !self.draft.take().is_some_and(is_file) || cx.features().has_file_chooser {
            cx.go_to(match self.purpose {
                OpenPurpose::Play if cx.is_setting_up() => Route::Setup,
                OpenPurpose::Play => Route::Menu,
                OpenPurpose::OwnWords => Route::OwnWords,
                OpenPurpose::Edit => Route::Lists,
                OpenPurpose::AddToList => Route::BackToEditor(Vec::new()),
                OpenPurpose::Restore => Route::Settings,
            });
        }
    }

    fn draft_keys(draft: &Draft, keys: &mut Keymap<Action>) {
        keys.add(Keys::ENTER, "Use it", Action::Accept).detail("Use the list as it is shown");
        keys.add(Keys::new("s", &[Char('s')]), "Swap", Action::Swap)
            .enabled_if(draft.table().and_then(TableReading::swapped).is_some())
            .detail("Swap the puzzle and the hint");
        let name = if draft.shows_left_out { "Put back" } else { "Take out" };
        keys.add(Keys::new("x", &[Char('x'), Delete]), name, Action::ToggleRow)
            .enabled_if(draft.selected_phrase().is_some())
            .detail("Take a row out of the list, or put it back");
        let name = if draft.shows_left_out { "Puzzles" } else { "Left out" };
        keys.add(Keys::new("o", &[Char('o')]), name, Action::ToggleLeftOut)
            .allowed_if(!draft.left_out.is_empty())
            .detail("List what was left out, or the puzzles again");
        keys.add_group(KeyGroup::LEFT_RIGHT, "Choose", Action::Select)
            .detail("Go to a column, the rows or a setting; Tab too");
        keys.add_group(KeyGroup::TAB, "Choose", Action::Select).without_button().detail("The same");
        keys.add_group(KeyGroup::UP_DOWN, "Change", Action::Change).detail("Change it");
        keys.add_group(KeyGroup::SCROLL, "Rows", Action::MoveRow)
            .label("PgUp PgDn".to_owned())
            .without_button()
            .detail("Move through the rows; Home and End too");
        keys.add(Keys::new("t", &[Char('t')]), "Separator", Action::TypeSeparator)
            .enabled_if(Setting::all(draft).contains(&Setting::Separator))
            .detail("Type the text that separates the columns");
        keys.add(Keys::new("r", &[Char('r')]), "Reset", Action::Reset)
            .in_bar_if(draft.options != ListOptions::default())
            .detail("Forget your changes");
        keys.on_wheel = Some([-1, 1].map(|step| Action::MoveRow(Scroll::Line(step))));
    }
}

impl Screen for Import {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keymap<Action> {
        let mut keys = Keymap::new();
        match &self.draft {
            Some(_) if self.shows_spoiler_warning => {
                return spoiler_warning::keys(Action::ShowAnswers, Action::Back);
            }
            Some(_) if self.separator.is_some() => {
                keys.add_group(KeyGroup::TEXT_FIELD, "the separator", Action::Edit);
                keys.add(Keys::ENTER, "Cut there", Action::UseSeparator);
            }
            Some(draft) => Self::draft_keys(draft, &mut keys),
            None => {
                keys.add_group(KeyGroup::UP_DOWN_ONLY, "Move", |step| {
                    Action::Browse(FormAction::Move(step))
                });
                keys.add(Keys::ENTER, "Open", Action::Open);
                keys.add_group(
                    KeyGroup::TEXT_FIELD,
                    "a name or a path, or drop a file here",
                    Action::Edit,
                );
            }
        }
        keys.add(Keys::ESC, "Back", Action::Back);
        keys
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match (action, &mut self.draft) {
            (Action::Back, _) => self.go_back(cx),
            (Action::Accept, _) => self.accept(cx),
            (Action::ShowAnswers, _) => self.shows_spoiler_warning = false,
            (Action::Edit(edit), None) => self.browser.edit(edit),
            (Action::Edit(edit), _) => self.separator.iter_mut().for_each(|field| field.edit(edit)),
            (Action::Browse(FormAction::Choose(index)), _) => self.open(Some(index), cx),
            (Action::Browse(action), _) => self.browser.apply(action),
            (Action::Open, _) => self.open(None, cx),
            (_, None) => {}
            (Action::Select(step), Some(draft)) => draft.select_next(step),
            (Action::Change(step), Some(draft)) => draft.selected.change(step, draft),
            (Action::Click(setting, 0), Some(draft)) => draft.select(setting),
            (Action::Click(setting, step), Some(draft)) => {
                draft.select(setting);
                setting.change(step, draft);
            }
            (Action::ClickRow(row), Some(draft)) => {
                draft.select(Setting::Rows);
                draft.rows.selected = row;
            }
            (Action::MoveRow(Scroll::Page(step)), Some(draft)) => {
                draft.move_row(Scroll::Line(step * PAGE_ROWS));
            }
            (Action::MoveRow(scroll), Some(draft)) => draft.move_row(scroll),
            (Action::ToggleRow, Some(draft)) if draft.selected == Setting::Rows => {
                draft.toggle_row();
            }
            (Action::ToggleRow, Some(draft)) => {
                draft.select(Setting::Rows);
                cx.show_message("Choose the row, and then take it out.");
            }
            (Action::ToggleLeftOut, Some(draft)) => {
                (draft.shows_left_out, draft.rows.selected) = (!draft.shows_left_out, 0);
                draft.select(Setting::Rows);
                draft.collect_rows();
            }
            (Action::Swap, Some(draft)) => {
                let swapped = draft.table().and_then(TableReading::swapped);
                (draft.layout_mut().fields, draft.role_cycle) = (swapped, None);
                draft.read_again();
            }
            (Action::TypeSeparator, Some(draft)) => {
                draft.select(Setting::Separator);
                self.separator =
                    Some(Field::new(&suggested_separator(&draft.preview), Separator::MAX_CHARS));
            }
            (Action::UseSeparator, Some(draft)) => {
                match self.separator.as_ref().map_or("", Field::text).parse() {
                    Ok(separator) => {
                        (draft.options.separator, draft.options.fields) = (Some(separator), None);
                        self.separator = None;
                        draft.read_again();
                    }
                    Err(advice) => cx.show_error(format!("That is not a separator: {advice}.")),
                }
            }
            (Action::Reset, Some(draft)) => {
                *draft = Draft::new(draft.input.clone(), ListOptions::default());
            }
        }
    }

    fn captions(&self, cx: &Context) -> Captions {
        let (title, formats) = match self.purpose {
            OpenPurpose::Restore => ("Restore a backup", "A backup's name ends in .spincade."),
            _ => ("Open a list", "Text, CSV, JSON, xlsx or ods."),
        };
        let Some(draft) = &self.draft else {
            let (message, prompt) =
                (self.browser.folder().display().to_string(), formats.to_owned());
            return Captions { title, message, prompt, ..Captions::default() };
        };
        let total = draft.preview.pack.as_ref().map_or(0, |pack| pack.entries().len());
        let on_sheet = Some(draft.puzzles.len()).filter(|&count| count < total);
        let on_sheet =
            on_sheet.map(|count| format!(", {} of them on this sheet", group_digits(count)));
        let left_out = Some(draft.left_out.len()).filter(|&count| count > 0);
        let left_out = left_out.map(|count| format!(" Left out: {}.", group_digits(count)));
        let class = cx.arcade().class_name().filter(|_| cx.is_setting_up());
        Captions {
            title,
            subtitle: draft.input.name(),
            status: class.map(|class| format!("for {class}")).unwrap_or_default(),
            message: format!(
                "{}{}.{}",
                counted(total, "puzzle"),
                on_sheet.unwrap_or_default(),
                left_out.unwrap_or_default()
            ),
            is_good_news: total > 0,
            prompt: draft.selected.explanation().to_owned(),
            dialog: self.shows_spoiler_warning.then(spoiler_warning::dialog),
            shown_in_body: 0,
        }
    }

    fn render(
        &self,
        body: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets<Action>,
        cx: &Context,
    ) {
        let (theme, separator) = (cx.theme(), self.separator.as_ref());
        match &self.draft {
            None => self.browser.render(body, buf, targets, cx),
            Some(_) if self.shows_spoiler_warning => {}
            Some(draft) => {
                DraftView { theme, stage: cx.stage(), draft, separator }.render(body, buf, targets);
            }
        }
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        RULES
    }

    fn on_enter(&mut self, cx: &mut Context) {
        let Route::Import(list, purpose) = cx.route().clone() else { return };
        self.draft = list.map(|(input, options)| Draft::new(input, options));
        // The editor is showing answers already.
        (self.purpose, self.shows_spoiler_warning) = (purpose, purpose != OpenPurpose::AddToList);
        self.separator = None;
        if !cx.features().has_file_chooser
            && let Err(error) = self.browser.refresh()
        {
            cx.show_error(error.to_string());
        }
    }

    fn on_paste(&mut self, text: &str, cx: &mut Context) {
        match (&self.draft, &mut self.separator) {
            (None, _) if open_file::is_one_line(text) => self.browser.paste(text),
            (_, Some(field)) if open_file::is_one_line(text) => field.paste(text),
            _ => open_file::paste(text, cx),
        }
    }

    fn is_typing(&self) -> bool {
        self.separator.is_some() || self.draft.is_none() && self.browser.is_typing()
    }
}
