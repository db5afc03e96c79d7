//! Opening a file: its first rows under the role of each column, for the host to put right.

mod browser;
mod dials;
mod view;

use std::path::PathBuf;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tui_input::InputRequest;

use super::curtain;
use super::screen::{Captions, Screen};
use crate::packs::{ListOptions, Preview, Source};
use crate::ring::turned;
use crate::text::counted;
use crate::tui::context::{Context, Purpose, Route};
use crate::tui::input::Key::Char;
use crate::tui::keys::{Keymap, Keys, Pad, Step};
use crate::tui::widgets::Targets;
use browser::Browser;
use dials::{Dial, Turning};

const RULES: &[&str] = &[
    "The table shows the first rows of your file, under what each column is taken for. Go to a \
     column or a setting with left and right, and change it with up and down.",
    "What you choose is remembered with the list. Your file is never changed.",
];

#[derive(Default)]
pub(super) struct Import {
    purpose: Purpose,
    browser: Browser,
    file: Option<File>,
}

/// A file that has been chosen, and how it reads.
struct File {
    path: PathBuf,
    options: ListOptions,
    preview: Preview,
    dial: Dial,
    turning: Turning,
    is_curtained: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Edit(InputRequest),
    Browse(Step),
    /// Opens the entry in this place, or what is typed or moved to.
    Open(Option<usize>),
    LiftCurtain,
    Select(Step),
    Turn(Step),
    Click(Dial),
    Reset,
    Accept,
    Back,
}

impl File {
    fn new(path: PathBuf, options: ListOptions) -> Self {
        let preview = Preview::of(&path, &options);
        let dial = Dial::all(&preview)[0];
        Self { path, options, preview, dial, turning: None, is_curtained: true }
    }

    fn select(&mut self, dial: Dial) {
        if dial != self.dial {
            (self.dial, self.turning) = (dial, None);
        }
    }

    fn turn(&mut self, step: Step) {
        self.dial.turn(step, &mut self.options, &self.preview, &mut self.turning);
        self.read_again();
    }

    fn read_again(&mut self) {
        self.preview = Preview::of(&self.path, &self.options);
        let dials = Dial::all(&self.preview);
        self.select(if dials.contains(&self.dial) { self.dial } else { dials[0] });
    }

    fn source(&self) -> Source {
        Source::File { path: self.path.clone(), options: self.options.clone() }
    }
}

impl Import {
    fn accept(&self, file: &File, cx: &mut Context) {
        match (&file.preview.pack, self.purpose) {
            (Err(_), _) => {
                cx.refuse("No puzzle can be read this way. Change a setting, or go back.");
            }
            (Ok(_), Purpose::Edit) => cx.go(Route::Editor(file.source())),
            (Ok(_), Purpose::Play) => {
                let mut setup = cx.arcade().profile().fortune.setup.clone();
                setup.lists = vec![file.source()];
                cx.arcade_mut().remember_setup(setup);
                cx.go(Route::Setup);
            }
        }
    }

    fn browse(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Edit(edit) => self.browser.edit(edit),
            Action::Browse(step) => self.browser.step(step),
            Action::Open(place) => match self.browser.choose(place) {
                Ok(path) => self.file = path.map(|path| File::new(path, ListOptions::default())),
                Err(reason) => cx.refuse(reason),
            },
            Action::Back if self.purpose == Purpose::Play => cx.go(Route::Setup),
            Action::Back => cx.go(Route::Lists),
            _ => {}
        }
    }
}

impl Screen for Import {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keymap<Action> {
        let mut keys = Keymap::new();
        match &self.file {
            Some(File { is_curtained: true, .. }) => {
                return curtain::keys(Action::LiftCurtain, Action::Back);
            }
            Some(file) => {
                keys.add_pad(Pad::LEFT_RIGHT, "Choose", Action::Select)
                    .detail("Go to a column or a setting");
                keys.add_pad(Pad::TAB, "Choose", Action::Select).shown_if(false).detail("The same");
                keys.add_pad(Pad::UP_DOWN, "Change", Action::Turn).detail("Change it");
                keys.add(Keys::ENTER, "Use it", Action::Accept)
                    .detail("Use the list as it is shown");
                keys.add(Keys::new("r", &[Char('r')]), "Reset", Action::Reset)
                    .shown_if(file.options != ListOptions::default())
                    .detail("Forget your changes");
            }
            None => {
                keys.add_pad(Pad::UP_DOWN_ONLY, "Move", Action::Browse);
                keys.add(Keys::ENTER, "Open", Action::Open(None));
                keys.add_pad(Pad::TEXT, "a name or a path, or drop a file here", Action::Edit);
            }
        }
        keys.add(Keys::ESC, "Back", Action::Back);
        keys
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        let Some(mut file) = self.file.take() else { return self.browse(action, cx) };
        match action {
            Action::LiftCurtain => file.is_curtained = false,
            Action::Select(step) => file.select(turned(&Dial::all(&file.preview), file.dial, step)),
            Action::Turn(step) => file.turn(step),
            Action::Click(dial) if dial == file.dial => file.turn(1),
            Action::Click(dial) => file.select(dial),
            Action::Reset => {
                (file.options, file.turning) = Default::default();
                file.read_again();
            }
            Action::Accept => self.accept(&file, cx),
            Action::Back => return,
            Action::Edit(_) | Action::Browse(_) | Action::Open(_) => {}
        }
        self.file = Some(file);
    }

    fn captions(&self, _: &Context) -> Captions {
        let title = "Open a list";
        let Some(file) = &self.file else {
            let (message, prompt) = (
                self.browser.folder().display().to_string(),
                "Text, CSV, JSON, xlsx or ods.".to_owned(),
            );
            return Captions { title, message, prompt, ..Captions::default() };
        };
        let puzzles = file.preview.pack.as_ref().map_or(0, |pack| pack.entries().len());
        let prompt = if file.is_curtained { "" } else { file.dial.explanation() }.to_owned();
        let message = format!("{}.", counted(puzzles, "puzzle"));
        Captions {
            title,
            subtitle: file.source().name(),
            message,
            is_good_news: puzzles > 0,
            prompt,
            ..Captions::default()
        }
    }

    fn render(&self, body: Rect, buf: &mut Buffer, targets: &mut Targets<Action>, cx: &Context) {
        match &self.file {
            None => self.browser.render(body, buf, targets, cx.theme()),
            Some(File { is_curtained: true, .. }) => curtain::render(body, buf, cx.theme()),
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
            Some(Source::File { path, options }) => Some(File::new(path, options)),
            _ => None,
        };
        if let Err(reason) = self.browser.refresh() {
            cx.refuse(reason);
        }
    }

    fn on_paste(&mut self, text: &str, _: &mut Context) {
        if self.file.is_none() {
            self.browser.paste(text);
        }
    }

    fn is_typing(&self) -> bool {
        self.file.is_none() && self.browser.is_typing()
    }
}
