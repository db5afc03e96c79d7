//! The games that a class has played, newest first.

use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Margin, Rect, Size};

use super::results;
use super::screen::{Captions, Screen};
use crate::arcade::ResultsTable;
use crate::cycle::{cycle_index, cycle_option};
use crate::games::fortune::GameResults;
use crate::narration::results as words;
use crate::narration::setup::delete_results_warning;
use crate::tui::context::{Context, Route};
use crate::tui::input::Key;
use crate::tui::keys::{KeyGroup, Keymap, Keys, Step};
use crate::tui::widgets::{ClickTargets, Entry, Form, ScrollOffset, ScrollingForm, panel};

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
    /// The selected row. Row 0 is the class, and row 1 is the newest game.
    selected: usize,
    scroll: ScrollOffset,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Move(Step),
    ChangeClass(Step),
    Open(usize),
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
        self.selected = if class == self.class { self.selected.min(self.games.len()) } else { 0 };
        self.class = class;
    }

    fn game_in_row(&self, row: usize) -> Option<&Arc<GameResults>> {
        self.games.iter().rev().nth(row.checked_sub(1)?)
    }
}

impl Screen for PastGames {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keymap<Action> {
        let mut keys = Keymap::new();
        keys.add(Keys::ENTER_OR_SPACE, "Results", Action::Open(self.selected))
            .enabled_if(self.selected > 0);
        keys.add_group(KeyGroup::UP_DOWN, "Move", Action::Move);
        keys.add_group(KeyGroup::LEFT_RIGHT, "Class", Action::ChangeClass).detail("Another class");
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
        match action {
            Action::Move(step) => {
                self.selected = cycle_index(self.selected, step, self.games.len() + 1);
            }
            Action::ChangeClass(step) => {
                let names = cx.arcade().class_names();
                let classes: Vec<_> = [None].into_iter().chain(names.iter().map(Some)).collect();
                self.load(cycle_option(&classes, self.class.as_ref(), step).cloned(), cx);
            }
            Action::Open(row) => match self.game_in_row(row).cloned() {
                Some(game) => {
                    self.selected = row;
                    cx.go_to(Route::PastResults(self.class.clone(), game));
                }
                None => self.update(Action::ChangeClass(1), cx),
            },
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
        let message = match self.game_in_row(self.selected) {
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
        let form = Form { theme, entries: &entries, selected: self.selected, label_width: 10 };
        let form = ScrollingForm { form, scroll: &self.scroll, panel: Some(frame) };
        targets.render(form, inside, buf, Action::Open);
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
