//! The games that a class has played, newest first.

use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Margin, Rect, Size};

use super::results;
use super::screen::{Captions, Screen};
use crate::arcade::ResultsTable;
use crate::cycle::cycle_option;
use crate::games::fortune::GameResults;
use crate::narration::results as words;
use crate::narration::setup::delete_results_warning;
use crate::tui::context::{Context, Route};
use crate::tui::input::Key;
use crate::tui::keys::{Keymap, Keys};
use crate::tui::widgets::{ClickTargets, Entry, Form, FormAction, FormState, panel};

const MAX_SIZE: Size = Size::new(90, 30);
const RULES: &[&str] = &[
    "Each class keeps the results of all its games until you delete them, and so do the games of no \
     class. A game is kept once one of its puzzles has ended.",
    "Saving writes a workbook with the standings and the puzzles. It can be opened as a list again.",
];

#[derive(Debug, Default)]
pub(super) struct PastGames {
    class: Option<String>,
    /// The class's games, oldest first.
    games: Vec<Arc<GameResults>>,
    has_damaged_results: bool,
    /// Row 0 is the class, and row 1 is the newest game.
    form: FormState,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Form(FormAction),
    Save,
    Delete,
    Menu,
}

impl PastGames {
    fn load(&mut self, class: Option<String>, cx: &mut Context) {
        let past = cx.arcade().past_games(class.as_deref());
        let past = past.map_err(|error| cx.show_error(error.to_string())).unwrap_or_default();
        if let Some(error) = past.errors.first() {
            cx.show_error(format!("Some results cannot be read: {error}."));
        }
        (self.games, self.has_damaged_results) = (past.games, !past.errors.is_empty());
        self.form.selected =
            if class == self.class { self.form.selected.min(self.games.len()) } else { 0 };
        self.class = class;
    }

    fn game_in_row(&self, row: usize) -> Option<&Arc<GameResults>> {
        self.games.iter().rev().nth(row.checked_sub(1)?)
    }
}

impl Screen for PastGames {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keymap<Action> {
        let choose = (self.form.selected > 0).then_some("Results");
        let mut keys = Keymap::new().with(self.form.keys(choose, true), Action::Form);
        keys.add(results::SAVE, "Save results", Action::Save)
            .enabled_if(!self.games.is_empty())
            .detail("Save all these games in one workbook");
        keys.add(Keys::new("x", &[Key::Char('x'), Key::Delete]), "Delete all", Action::Delete)
            .enabled_if(!self.games.is_empty() || self.has_damaged_results)
            .detail("Delete all these results, to make room");
        keys.add(Keys::ESC, "Menu", Action::Menu);
        keys
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        if let Action::Form(action) = action {
            self.form.apply(action, self.games.len() + 1);
        }
        match action {
            Action::Form(FormAction::Change(_, step)) => {
                let names = cx.arcade().class_names();
                let classes: Vec<_> = [None].into_iter().chain(names.iter().map(Some)).collect();
                self.load(cycle_option(&classes, self.class.as_ref(), step).cloned(), cx);
            }
            Action::Form(FormAction::Choose(row)) if let Some(game) = self.game_in_row(row) => {
                cx.go_to(if game.format.is_practice() {
                    Route::PastPractice(game.clone())
                } else {
                    Route::PastResults(self.class.clone(), game.clone())
                });
            }
            Action::Form(_) => {}
            Action::Save => {
                results::save(
                    ResultsTable { class: self.class.as_deref(), games: &self.games },
                    cx,
                );
            }
            Action::Delete => {
                let class = self.class.clone();
                let warning = delete_results_warning(class.as_deref());
                cx.confirm("Delete these results?", warning, |cx| {
                    if let Err(error) = cx.arcade_mut().delete_results(class.as_deref()) {
                        cx.show_error(error.to_string());
                    }
                    cx.go_to(Route::PastGames(class));
                });
            }
            Action::Menu => cx.go_to(Route::Menu),
        }
    }

    fn captions(&self, _: &Context) -> Captions {
        let message = match self.game_in_row(self.form.selected) {
            Some(game) => words::game_summary(game),
            None if self.games.is_empty() => "No game has been played here yet.".to_owned(),
            None => "Choose a game to see its standings and its hard words.".to_owned(),
        };
        Captions { title: "Past games", message, ..Captions::default() }
    }

    fn render(
        &self,
        body: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets<Action>,
        cx: &Context,
    ) {
        let theme = cx.theme();
        let class = Entry::adjustable("Class", self.class.as_deref().unwrap_or("No class"));
        let games = self.games.iter().rev().map(|game| Entry::plain(words::game_summary(game), ""));
        let entries: Vec<Entry> = [class.ending_group()].into_iter().chain(games).collect();
        let frame = body.centered(Length(MAX_SIZE.width), Length(MAX_SIZE.height));
        let inside = panel(theme, "Past games", frame, buf).inner(Margin::new(0, 1));
        let form = Form { panel: frame, ..Form::new(theme, cx.stage(), &self.form, &entries) };
        targets.render(form, inside, buf, Action::Form);
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        RULES
    }

    fn on_enter(&mut self, cx: &mut Context) {
        if let Route::PastGames(class) = cx.route().clone() {
            self.load(class, cx);
        }
    }
}
