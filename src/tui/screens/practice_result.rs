//! The result of a practice, with the text that a pupil copies for the teacher.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::widgets::Widget;

use super::screen::{Captions, Screen};
use super::{TextPage, new_game};
use crate::arcade::NewMatch;
use crate::games::fortune::{GameResults, PuzzleResult};
use crate::narration::practice;
use crate::profile::Setup;
use crate::tui::context::{Context, Route};
use crate::tui::input::Key::F;
use crate::tui::keys::{KeyGroup, Keymap, Keys, Scroll};
use crate::tui::theme::Role;
use crate::tui::widgets::{ClickTargets, Entry, Field, Form, FormAction, FormState, Headline};

const MAX_NAME_CHARS: usize = 60;
const WIDTH: u16 = 70;

#[derive(Debug, Default)]
pub(super) struct PracticeResult {
    /// The results, and the name of their list. A past game has no name.
    practice: Option<(GameResults, Option<String>)>,
    /// The pupil's name. It is not saved, because the next pupil may use the same computer.
    name: String,
    form: FormState,
    report: TextPage,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Form(FormAction),
    StartName(char),
    Scroll(Scroll),
    Copy,
    Again,
    HardOnes,
    Menu,
}

impl PracticeResult {
    fn text(&self) -> String {
        let report = |(results, list): &(_, Option<String>)| {
            practice::report(results, list.as_deref(), &self.name)
        };
        self.practice.as_ref().map(report).unwrap_or_default()
    }

    fn is_latest(&self) -> bool {
        matches!(self.practice, Some((_, Some(_))))
    }

    fn update_report(&mut self) {
        self.report = TextPage::new("For your teacher", self.text());
    }
}

/// The areas of the score, the name and the text for the teacher.
fn areas(cx: &Context) -> [Rect; 3] {
    let (body, name) = (cx.stage().body, Length(cx.stage().control.height));
    let rows = Layout::vertical([Length((body.height / 4).max(3)), name, Fill(1)]).spacing(1);
    body.centered_horizontally(Length(WIDTH)).layout(&rows)
}

impl Screen for PracticeResult {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keymap<Action> {
        let mut keys = Keymap::new();
        if self.form.field.is_some() {
            return keys.with(self.form.field_keys("your name"), Action::Form);
        }
        let mut words = self.practice.iter().flat_map(|(results, _)| &results.puzzles);
        let is_latest = self.is_latest();
        // No letter is a shortcut, so that typing a name cannot start a new practice.
        keys.add_group(KeyGroup::ALPHANUMERIC, "Type your name", Action::StartName)
            .without_button();
        keys.add(Keys::ENTER, "Copy", Action::Copy).detail("Copy the text for your teacher");
        keys.add(Keys::TAB, "Again", Action::Again)
            .enabled_if(is_latest)
            .detail("Practise again, with the hard words first");
        keys.add(Keys::new("F2", &[F(2)]), "Hard ones", Action::HardOnes)
            .enabled_if(is_latest && words.any(PuzzleResult::is_hard))
            .detail("Practise only the hard words");
        keys.add_group(KeyGroup::SCROLL, "Scroll", Action::Scroll);
        keys.add(Keys::ESC, "Menu", Action::Menu);
        keys
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Form(FormAction::Choose(_)) => {
                self.form.field = Some(Field::new(&self.name, MAX_NAME_CHARS));
            }
            Action::Form(FormAction::Submit) => {
                (self.name, self.form.field) = (self.form.text().to_owned(), None);
                self.update_report();
            }
            Action::StartName(letter) => {
                self.form.field = Some(Field::new(&letter.to_string(), MAX_NAME_CHARS));
            }
            Action::Form(action) => self.form.apply(action, 1),
            Action::Scroll(scroll) => self.report.scroll_in(areas(cx)[2], scroll, cx),
            Action::Copy => cx.copy(self.text()),
            Action::Again => new_game::start(NewMatch::Again, cx),
            Action::HardOnes => new_game::start(NewMatch::HardOnes, cx),
            Action::Menu => cx.go_to(Route::Menu),
        }
    }

    fn captions(&self, _: &Context) -> Captions {
        let prompt = "Copy the text, and paste it into a message to your teacher.".to_owned();
        Captions { title: "Practice", subtitle: "Result".to_owned(), prompt, ..Captions::default() }
    }

    fn render(&self, _: Rect, buf: &mut Buffer, targets: &mut ClickTargets<Action>, cx: &Context) {
        let [score, name, report] = areas(cx);
        let text =
            self.practice.iter().map(|(results, _)| practice::score(results)).collect::<String>();
        Headline::new(cx.pictures(), &text, Role::Good).render(score.inner(Margin::new(2, 0)), buf);
        let entries = [Entry::plain(
            "Your name",
            if self.name.is_empty() { "(if you like)" } else { &self.name },
        )];
        targets.render(
            Form::new(cx.theme(), cx.stage(), &self.form, &entries),
            name,
            buf,
            Action::Form,
        );
        let (page, area) = self.report.page(report, cx.theme());
        page.render(area, buf);
    }

    fn describe(&self, _: &Context) -> String {
        self.text()
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        practice::RULES
    }

    fn on_enter(&mut self, cx: &mut Context) {
        self.practice = match cx.route() {
            Route::PastPractice(results) => Some(((**results).clone(), None)),
            _ => cx.arcade().practice_result().map(|(results, list)| (results, Some(list))),
        };
        let mut players = self.practice.iter().flat_map(|(results, _)| &results.standings);
        if let Some(player) =
            players.find(|player| player.name != Setup::contestant(0, "", None).name)
        {
            self.name.clone_from(&player.name);
        }
        self.update_report();
    }

    fn on_paste(&mut self, text: &str, _: &mut Context) {
        self.form.paste(text);
    }

    fn is_typing(&self) -> bool {
        self.form.field.is_some()
    }
}
