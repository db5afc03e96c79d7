//! The results of a game of Wheel of Fortune: the podium, and a recap of each puzzle.

use std::slice;
use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::screen::{Captions, Screen};
use super::{TextPage, new_game};
use crate::arcade::{FortuneSession, GameKind, NewMatch, ResultsTable, SessionKind};
use crate::games::fortune::GameResults;
use crate::games::puzzle::Puzzle;
use crate::narration::{Wording, results as words};
use crate::profile::Match;
use crate::tui::context::{Context, Route};
use crate::tui::input::Key::Char;
use crate::tui::keys::{KeyGroup, Keymap, Keys, Scroll};
use crate::tui::widgets::{ClickTargets, Podium};

pub(super) const SAVE: Keys = Keys::new("s", &[Char('s')]);
const RULES: &[&str] = &[
    "A puzzle was hard if nobody solved it, a guess was wrong, or three letters missed. In a race, it \
     was hard if fewer than half the teams found it while a third of its tiles were hidden. Being \
     skipped does not make a puzzle hard.",
    "Saving writes a workbook with the standings and the puzzles. It can be opened as a list again.",
];

#[derive(Debug, Default)]
pub(super) struct Results {
    class: Option<String>,
    game: Option<Arc<GameResults>>,
    /// The recap, while it is shown instead of the podium.
    recap: Option<TextPage>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    ToggleRecap,
    ShowAnswer,
    Scroll(Scroll),
    Save,
    PlayHardPuzzles,
    PlayAgain,
    BackToBoard,
    Leave,
}

/// Saves a workbook, and says where it is.
pub(super) fn save(table: ResultsTable, cx: &mut Context) {
    let saved = table.save_workbook();
    let show = if saved.is_ok() { Context::show_message } else { Context::show_error };
    show(cx, words::save_outcome(&saved));
}

/// The match that has just ended, or `None` if the screen shows a past game.
fn session(cx: &Context) -> Option<&FortuneSession> {
    cx.arcade().session(SessionKind::Match).filter(|_| *cx.route() == Route::Results)
}

/// The match that has just ended is shown to its audience. A past game is shown to the host.
fn wording(cx: &Context) -> Wording<'_> {
    session(cx).map_or(Wording::english(cx.unit()), |session| Wording::of(session, cx.arcade()))
}

/// The puzzle that is still hidden on the board, if there is one.
fn secret(cx: &Context) -> Option<&Puzzle> {
    let board = session(cx)?.game().board();
    (!board.is_complete()).then(|| board.puzzle())
}

impl Results {
    fn hard_puzzle_count(&self) -> usize {
        self.game.iter().flat_map(|game| &game.puzzles).filter(|each| each.is_hard()).count()
    }
}

impl Screen for Results {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let mut keys = Keymap::new();
        let other_page = if self.recap.is_some() { "Podium" } else { "Recap" };
        keys.add(Keys::ENTER_OR_SPACE, other_page, Action::ToggleRecap);
        keys.add(SAVE, "Save results", Action::Save).detail("Save the results as a workbook");
        if session(cx).is_some() {
            keys.add(Keys::new("h", &[Char('h')]), "Hard ones", Action::PlayHardPuzzles)
                .enabled_if(self.hard_puzzle_count() > 0)
                .detail("Play the hard puzzles again");
            keys.add(Keys::new("a", &[Char('a')]), "Last answer", Action::ShowAnswer)
                .enabled_if(self.recap.is_some() && secret(cx).is_some())
                .detail("Show the answer that is still hidden on the board");
            keys.add(Keys::YES, "Play again", Action::PlayAgain);
            keys.add(Keys::new("b", &[Char('b')]), "Board", Action::BackToBoard)
                .detail("Back to the board");
            keys.add(Keys::NO, "Stop", Action::Leave).without_button();
        }
        keys.add_group(KeyGroup::SCROLL, "Scroll", Action::Scroll).enabled_if(self.recap.is_some());
        keys.add(Keys::ESC, if session(cx).is_some() { "Menu" } else { "Back" }, Action::Leave);
        keys
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        let Some(results) = &self.game else { return cx.go_to(Route::Menu) };
        match action {
            Action::ToggleRecap if self.recap.is_some() => self.recap = None,
            Action::ToggleRecap | Action::ShowAnswer => {
                let secret = secret(cx).filter(|_| matches!(action, Action::ToggleRecap));
                let recap = words::puzzle_summaries(results, secret, wording(cx));
                self.recap = Some(TextPage::new(&wording(cx).phrases.hardest_first, recap));
            }
            Action::Scroll(scroll) => {
                self.recap.iter_mut().for_each(|recap| recap.scroll(scroll, cx));
            }
            Action::Save => {
                save(
                    ResultsTable { class: self.class.as_deref(), games: slice::from_ref(results) },
                    cx,
                );
            }
            Action::PlayHardPuzzles => new_game::start(NewMatch::HardOnes, cx),
            Action::PlayAgain => new_game::start(NewMatch::Again, cx),
            Action::BackToBoard => cx.go_to(Route::Game(GameKind::Fortune)),
            Action::Leave if session(cx).is_some() => cx.go_to(Route::Menu),
            Action::Leave => cx.go_to(Route::PastGames(self.class.clone())),
        }
    }

    fn captions(&self, cx: &Context) -> Captions {
        let heading = Captions {
            title: "Wheel of Fortune",
            subtitle: wording(cx).phrases.results.clone(),
            status: self.class.clone().unwrap_or_default(),
            ..Captions::default()
        };
        let Some(session) = session(cx) else {
            let message = self.game.as_deref().map(words::game_summary).unwrap_or_default();
            return Captions { message, ..heading };
        };
        let prompt = words::hard_puzzles(self.hard_puzzle_count(), wording(cx));
        let message = wording(cx).final_score(session.game());
        Captions { message, is_good_news: !session.game().is_lost_to_computer(), prompt, ..heading }
    }

    fn render(&self, body: Rect, buf: &mut Buffer, _: &mut ClickTargets<Action>, cx: &Context) {
        if let Some(recap) = &self.recap {
            let (page, area) = recap.page(body, cx.theme());
            page.render(area, buf);
        } else if let Some(results) = &self.game {
            Podium { pictures: cx.pictures(), results, wording: wording(cx) }.render(body, buf);
        }
    }

    fn describe(&self, cx: &Context) -> String {
        let report = |results| words::report(results, secret(cx), cx.unit());
        self.game.as_deref().map(report).unwrap_or_default()
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        RULES
    }

    fn on_enter(&mut self, cx: &mut Context) {
        let (class, results) = if let Route::PastResults(class, results) = cx.route() {
            (class.clone(), Some(results.clone()))
        } else {
            let latest = cx.arcade().saved_matches().latest.as_ref().map(Match::results);
            (cx.arcade().class_name().map(str::to_owned), latest.map(Arc::new))
        };
        *self = Self { class, game: results, recap: None };
    }
}
