//! The import screen. It shows a file's first rows and the role of each column, and lets the host
//! correct them.

mod advice;
mod browser;
mod settings;
mod view;

use std::path::PathBuf;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tui_input::InputRequest;

use super::screen::{Captions, Screen};
use super::{open_file, spoiler_warning, use_file};
use crate::cycle::cycle_option;
use crate::packs::{self, ListOptions, ListToEdit, Preview, Separator, Source};
use crate::storage;
use crate::text::counted;
use crate::tui::context::{Context, OpenPurpose, Route};
use crate::tui::input::Key::Char;
use crate::tui::keys::{KeyGroup, Keymap, Keys, Step};
use crate::tui::widgets::{ClickTargets, Field};
use browser::Browser;
use settings::{RoleCycle, Setting, fields, suggested_separator, swapped};

const RULES: &[&str] = &[
    "The table shows the first rows of your file, under what each column is taken for. Go to a \
     column or a setting with left and right, and change it with up and down.",
    "What you choose is remembered with the list. Your file is never changed.",
];

#[derive(Default)]
pub(super) struct Import {
    purpose: OpenPurpose,
    browser: Browser,
    file: Option<OpenFile>,
}

/// The file that the host has opened, and how it is being read.
struct OpenFile {
    path: PathBuf,
    options: ListOptions,
    preview: Preview,
    /// The selected setting.
    setting: Setting,
    role_cycle: RoleCycle,
    shows_spoiler_warning: bool,
    /// The separator, while the host is typing it.
    separator: Option<Field>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Edit(InputRequest),
    Browse(Step),
    /// Opens the entry at this index or, with `None`, the one that is typed or selected.
    Open(Option<usize>),
    ShowAnswers,
    Select(Step),
    Change(Step),
    Click(Setting),
    Swap,
    TypeSeparator,
    UseSeparator,
    Reset,
    Accept,
    Back,
}

impl OpenFile {
    fn new(path: PathBuf, options: ListOptions) -> Self {
        let preview = Preview::of(&path, &options);
        // Selecting the column of puzzles scrolls a wide table to it.
        let puzzles = fields(&preview).iter().position(|&field| field == packs::Field::Phrase);
        let setting = puzzles.map_or(Setting::Header, Setting::Column);
        Self {
            path,
            options,
            preview,
            setting,
            role_cycle: None,
            shows_spoiler_warning: true,
            separator: None,
        }
    }

    fn select(&mut self, setting: Setting) {
        if setting != self.setting {
            (self.setting, self.role_cycle) = (setting, None);
        }
    }

    fn change(&mut self, step: Step) {
        self.setting.change(step, &mut self.options, &self.preview, &mut self.role_cycle);
        self.read_again();
    }

    /// Reads the file with the separator that was typed, unless that is not valid.
    fn use_typed_separator(&mut self, cx: &mut Context) {
        match self.separator.as_ref().map_or("", Field::text).parse() {
            Ok(separator) => {
                (self.options.separator, self.options.fields) = (Some(separator), None);
                self.separator = None;
                self.read_again();
            }
            Err(advice) => cx.show_error(format!("That is not a separator: {advice}.")),
        }
    }

    fn read_again(&mut self) {
        self.preview = Preview::of(&self.path, &self.options);
        let settings = Setting::all(&self.preview);
        self.select(if settings.contains(&self.setting) { self.setting } else { settings[0] });
    }
}

impl Import {
    /// Stores the file as a list, if it gives any puzzles, and goes on to the editor or to set-up.
    fn accept(&self, file: &OpenFile, cx: &mut Context) {
        let Ok(pack) = &file.preview.pack else {
            return cx.show_error("No puzzle can be read this way. Change a setting, or go back.");
        };
        let (import, purpose) =
            (cx.arcade().library().import(&file.path, &file.options, pack), self.purpose);
        use_file::accept_import(import, cx, move |list, cx| match purpose {
            OpenPurpose::Edit => {
                cx.go_to(Route::Editor { list: ListToEdit::Existing(list), is_imported: true });
            }
            _ => use_file::set_up_with_list(list, cx),
        });
    }

    /// Handles an action while no file is open.
    fn browse(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Edit(edit) => self.browser.edit(edit),
            Action::Browse(step) => self.browser.step(step),
            Action::Open(index) => match self.browser.choose(index) {
                Ok(Some(path)) => open_file::open(path, self.purpose, cx),
                Ok(None) => {}
                Err(error) => cx.show_error(error.to_string()),
            },
            Action::Back => cx.go_to(match self.purpose {
                OpenPurpose::Play => Route::Setup,
                OpenPurpose::Edit => Route::Lists,
                OpenPurpose::Restore => Route::Settings,
            }),
            _ => {}
        }
    }
}

impl Screen for Import {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keymap<Action> {
        let mut keys = Keymap::new();
        match &self.file {
            Some(OpenFile { shows_spoiler_warning: true, .. }) => {
                return spoiler_warning::keys(Action::ShowAnswers, Action::Back);
            }
            Some(OpenFile { separator: Some(_), .. }) => {
                keys.add_group(KeyGroup::TEXT_FIELD, "the separator", Action::Edit);
                keys.add(Keys::ENTER, "Cut there", Action::UseSeparator);
            }
            Some(file) => {
                keys.add_group(KeyGroup::LEFT_RIGHT, "Choose", Action::Select)
                    .detail("Go to a column or a setting");
                keys.add_group(KeyGroup::TAB, "Choose", Action::Select)
                    .in_footer_if(false)
                    .detail("The same");
                keys.add_group(KeyGroup::UP_DOWN, "Change", Action::Change).detail("Change it");
                keys.add(Keys::ENTER, "Use it", Action::Accept)
                    .detail("Use the list as it is shown");
                keys.add(Keys::new("s", &[Char('s')]), "Swap", Action::Swap)
                    .enabled_if(swapped(&file.preview).is_some())
                    .detail("Swap the puzzle and the hint");
                keys.add(Keys::new("t", &[Char('t')]), "Separator", Action::TypeSeparator)
                    .enabled_if(Setting::all(&file.preview).contains(&Setting::Separator))
                    .detail("Type the text that separates the columns");
                keys.add(Keys::new("r", &[Char('r')]), "Reset", Action::Reset)
                    .in_footer_if(file.options != ListOptions::default())
                    .detail("Forget your changes");
            }
            None => {
                keys.add_group(KeyGroup::UP_DOWN_ONLY, "Move", Action::Browse);
                keys.add(Keys::ENTER, "Open", Action::Open(None));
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
        let Some(mut file) = self.file.take() else { return self.browse(action, cx) };
        match action {
            Action::ShowAnswers => file.shows_spoiler_warning = false,
            Action::Select(step) => {
                file.select(cycle_option(&Setting::all(&file.preview), file.setting, step));
            }
            Action::Change(step) => file.change(step),
            Action::Click(setting) if setting == file.setting => file.change(1),
            Action::Click(setting) => file.select(setting),
            Action::Swap => {
                (file.options.fields, file.role_cycle) = (swapped(&file.preview), None);
                file.read_again();
            }
            Action::TypeSeparator => {
                let suggestion = suggested_separator(&file.preview);
                file.select(Setting::Separator);
                file.separator = Some(Field::new(&suggestion, Separator::MAX_CHARS));
            }
            Action::Edit(edit) => file.separator.iter_mut().for_each(|field| field.edit(edit)),
            Action::UseSeparator => file.use_typed_separator(cx),
            Action::Back if file.separator.is_some() => file.separator = None,
            Action::Reset => {
                (file.options, file.role_cycle) = Default::default();
                file.read_again();
            }
            Action::Accept => self.accept(&file, cx),
            Action::Back if cx.features().has_file_chooser => self.browse(action, cx),
            Action::Back => return,
            Action::Browse(_) | Action::Open(_) => {}
        }
        self.file = Some(file);
    }

    fn captions(&self, cx: &Context) -> Captions {
        let (title, formats) = match self.purpose {
            OpenPurpose::Restore => ("Restore a backup", "A backup's name ends in .spincade."),
            _ => ("Open a list", "Text, CSV, JSON, xlsx or ods."),
        };
        let Some(file) = &self.file else {
            let (message, prompt) =
                (self.browser.folder().display().to_string(), formats.to_owned());
            return Captions { title, message, prompt, ..Captions::default() };
        };
        let puzzles = file.preview.pack.as_ref().map_or(0, |pack| pack.entries().len());
        let prompt =
            if file.shows_spoiler_warning { "" } else { file.setting.explanation() }.to_owned();
        let class = cx.arcade().class_name().filter(|_| cx.is_setting_up());
        let message = format!("{}.", counted(puzzles, "puzzle"));
        Captions {
            title,
            subtitle: storage::short_name(&file.path),
            status: class.map(|class| format!("for {class}")).unwrap_or_default(),
            message,
            is_good_news: puzzles > 0,
            prompt,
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
        match &self.file {
            None => self.browser.render(body, buf, targets, cx.theme()),
            Some(OpenFile { shows_spoiler_warning: true, .. }) => {
                spoiler_warning::render(body, buf, cx.theme());
            }
            Some(file) => view::render(file, body, buf, targets, cx.theme()),
        }
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        RULES
    }

    fn on_enter(&mut self, cx: &mut Context) {
        let Route::Import(source, purpose) = cx.route().clone() else { return };
        self.purpose = purpose;
        self.file = match source {
            Some(Source::File { path, options }) => Some(OpenFile::new(path, options)),
            _ => None,
        };
        if !cx.features().has_file_chooser
            && let Err(error) = self.browser.refresh()
        {
            cx.show_error(error.to_string());
        }
    }

    fn on_paste(&mut self, text: &str, _: &mut Context) {
        match &mut self.file {
            Some(file) => file.separator.iter_mut().for_each(|field| field.paste(text)),
            None => self.browser.paste(text),
        }
    }

    fn is_typing(&self) -> bool {
        self.file.as_ref().map_or(self.browser.is_typing(), |file| file.separator.is_some())
    }
}
