//! The results of Wheel of Fortune: the podium, and a recap of each puzzle.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::screen::{Captions, Screen};
use super::{TextPage, new_game};
use crate::arcade::{GameKind, NewMatch, SessionKind};
use crate::games::fortune::Game;
use crate::narration::{fortune as words, results};
use crate::text::counted;
use crate::tui::context::{Context, Route};
use crate::tui::input::Key::Char;
use crate::tui::keys::{KeyGroup, Keymap, Keys, Scroll};
use crate::tui::widgets::{ClickTargets, Podium};

const RULES: &[&str] = &[
    "A puzzle was hard if nobody solved it, a guess was wrong, or three letters missed. Merely being skipped does not make it so. The hard \
     ones can be played again, a round each.",
    "In a terminal, `spincade results` prints all this, also as JSON or CSV.",
];

#[derive(Debug, Default)]
pub(super) struct Results {
    /// The recap, while it is shown instead of the podium.
    recap: Option<TextPage>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    ToggleRecap,
    ShowAnswer,
    Scroll(Scroll),
    PlayHardPuzzles,
    PlayAgain,
    BackToBoard,
    Menu,
}

fn game(cx: &Context) -> Option<&Game> {
    SessionKind::Match.game_in(cx.arcade().profile())
}

/// The number of puzzles that the players found hard.
fn hard_puzzle_count(cx: &Context) -> usize {
    let outcomes = game(cx).into_iter().flat_map(Game::puzzle_results);
    outcomes.filter(|outcome| outcome.is_hard()).count()
}

impl Screen for Results {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keymap<Action> {
        let mut keys = Keymap::new();
        keys.add(
            Keys::ENTER_OR_SPACE,
            if self.recap.is_some() { "Podium" } else { "Recap" },
            Action::ToggleRecap,
        );
        keys.add(Keys::new("h", &[Char('h')]), "Hard ones", Action::PlayHardPuzzles)
            .enabled_if(hard_puzzle_count(cx) > 0)
            .detail("Play the hard puzzles again");
        keys.add(Keys::new("a", &[Char('a')]), "Last answer", Action::ShowAnswer)
            .enabled_if(
                self.recap.is_some() && game(cx).is_some_and(|game| !game.board().is_complete()),
            )
            .detail("Show the answer that is still hidden on the board");
        keys.add(Keys::YES, "Play again", Action::PlayAgain);
        keys.add_group(KeyGroup::SCROLL, "Scroll", Action::Scroll).enabled_if(self.recap.is_some());
        keys.add(Keys::new("b", &[Char('b')]), "Board", Action::BackToBoard)
            .detail("Back to the board");
        keys.add(Keys::NO, "Stop", Action::Menu).in_footer_if(false);
        keys.add(Keys::ESC, "Menu", Action::Menu);
        keys
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::ToggleRecap if self.recap.is_some() => self.recap = None,
            Action::ToggleRecap | Action::ShowAnswer => {
                let recap =
                    |game| results::puzzle_summaries(game, matches!(action, Action::ShowAnswer));
                self.recap = game(cx).map(|game| TextPage::new("Hardest first", recap(game)));
            }
            Action::Scroll(scroll) => {
                self.recap.iter_mut().for_each(|recap| recap.scroll(scroll, cx));
            }
            Action::PlayHardPuzzles => new_game::start(NewMatch::HardOnes, cx),
            Action::PlayAgain => new_game::start(NewMatch::Again, cx),
            Action::BackToBoard => cx.go_to(Route::Game(GameKind::Fortune)),
            Action::Menu => cx.go_to(Route::Menu),
        }
    }

    fn captions(&self, cx: &Context) -> Captions {
        let prompt = match hard_puzzle_count(cx) {
            0 => "No puzzle was hard.".to_owned(),
            count => format!("Press h to play the {} again.", counted(count, "hard puzzle")),
        };
        Captions {
            title: "Wheel of Fortune",
            subtitle: "Results".to_owned(),
            message: game(cx).map(words::prompt).unwrap_or_default(),
            is_good_news: true,
            prompt,
            ..Captions::default()
        }
    }

    fn render(&self, body: Rect, buf: &mut Buffer, _: &mut ClickTargets<Action>, cx: &Context) {
        match (&self.recap, game(cx)) {
            (Some(recap), _) => {
                let (page, area) = recap.page(body, cx.theme());
                page.render(area, buf);
            }
            (None, game) => {
                game.map(|game| Podium { pictures: cx.pictures(), game }).render(body, buf);
            }
        }
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        RULES
    }

    fn on_enter(&mut self, _: &mut Context) {
        self.recap = None;
    }
}
