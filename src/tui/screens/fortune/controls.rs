//! The keys of Wheel of Fortune.

use tui_input::InputRequest;

use super::{FortuneScreen, host};
use crate::arcade::{Awaited, FortuneSession, TurnChoice};
use crate::games::fortune::{Phase, Seat};
use crate::tui::context::Context;
use crate::tui::input::Key::{Char, F};
use crate::tui::keys::{Keymap, Keys, Pad, Step};

pub(super) const NEXT_TILE: Keys = Keys::SPACE;
/// The most characters of a hint that the smallest screen is sure to show.
const SHORT_HINT: usize = 120;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Action {
    Choose(TurnChoice),
    /// Takes back a choice to solve or to buy a vowel.
    CancelChoice,
    Letter(char),
    Point(Step),
    Edit(InputRequest),
    SendAnswer,
    Buzz(Seat),
    /// Fires the pending timer immediately.
    Hurry,
    Decide(bool),
    NextPuzzle,
    ShowHint,
    ShowAnswer,
    OpenHostPanel,
    Host(host::Action),
    Results,
    PlayAgain,
    Menu,
}

impl FortuneScreen {
    pub(super) fn keys_in_play(&self, session: &FortuneSession, cx: &Context) -> Keymap<Action> {
        let (mut keys, awaited) = (Keymap::new(), session.awaited());
        // First, so that they take every letter while one is asked for.
        self.add_spelling(&mut keys, awaited);
        add_turn(&mut keys, session);
        add_between_turns(&mut keys, session, cx);
        self.add_extras(&mut keys, session);
        keys
    }

    fn add_spelling(&self, keys: &mut Keymap<Action>, awaited: Awaited) {
        let (wants_letter, wants_answer) = (awaited == Awaited::Letter, awaited == Awaited::Answer);
        keys.add_pad(Pad::LETTERS, "Pick a letter", Action::Letter).when(wants_letter);
        keys.add_pad(Pad::LEFT_RIGHT_ONLY, "Point", Action::Point)
            .when(wants_letter)
            .detail("Point at a letter that your keyboard lacks");
        keys.add(Keys::ENTER, "Call it", Action::Letter(self.cursor.unwrap_or(' ')))
            .when(wants_letter && self.cursor.is_some())
            .detail("Call that letter");
        keys.add_pad(Pad::TEXT, "your answer", Action::Edit)
            .when(wants_answer)
            .detail("Type your answer");
        keys.add(Keys::ENTER, "Send", Action::SendAnswer)
            .when(wants_answer)
            .detail("Send your answer");
    }

    fn add_extras(&self, keys: &mut Keymap<Action>, session: &FortuneSession) {
        let (game, awaited) = (session.game(), session.awaited());
        let has_chosen = session.pending_choice().is_some();
        // Not a letter, so that one typed a moment too soon gives nothing away.
        let hint = match awaited {
            Awaited::Letter | Awaited::Answer => Keys::new("F2", &[F(2)]),
            // Then 5 is a buzzer.
            Awaited::Buzz if game.players().len() >= 5 => Keys::new("F2", &[F(2)]),
            _ => Keys::new("5", &[Char('5'), F(2)]),
        };
        let length = game.board().puzzle().hint.as_ref().map(|hint| hint.chars().count());
        keys.add(hint, if game.is_hint_shown() { "Whole hint" } else { "Hint" }, Action::ShowHint)
            .when(length.is_some_and(|length| !game.is_hint_shown() || length > SHORT_HINT))
            .shown_if(!game.board().is_complete() && !game.is_over())
            .detail("Show the hint, if the list has one; again for all of a long one");
        if game.is_show() {
            keys.add(Keys::new("a", &[Char('a')]), "Answer", Action::ShowAnswer)
                .when(game.is_over() && !game.board().is_complete() && !self.shows_answer)
                .detail("Show the answer of a lost bonus round");
            keys.add(Keys::new("F4", &[F(4)]), "Give up", Action::Choose(TurnChoice::Pass))
                .when(awaited == Awaited::Answer && !has_chosen)
                .shown_if(session.bonus_clock().is_none())
                .detail("Give no answer, after a buzz or in the bonus round");
        }
        keys.add(Keys::TAB, "Host", Action::OpenHostPanel)
            .when(session.has_host())
            .detail("Host: overrule, undo, correct, finish and more");
        if has_chosen {
            keys.add(Keys::ESC, "Back", Action::CancelChoice);
        } else {
            keys.add(Keys::ESC, "Menu", Action::Menu);
        }
    }
}

fn add_turn(keys: &mut Keymap<Action>, session: &FortuneSession) {
    let (game, is_offered) = (session.game(), |choice| session.offers(choice));
    let spin = if game.is_riding() { "Call a letter" } else { "Spin" };
    keys.add(Keys::new("1", &[Char('1'), Char(' ')]), spin, Action::Choose(TurnChoice::Spin))
        .when(is_offered(TurnChoice::Spin))
        .shown_if(game.can_spin().is_ok())
        .detail("Spin; Space too");
    let solve = if game.is_show() { "Solve" } else { "Guess the puzzle" };
    keys.add(Keys::new("2", &[Char('2')]), solve, Action::Choose(TurnChoice::Solve))
        .when(is_offered(TurnChoice::Solve));
    if game.is_show() {
        keys.add(Keys::new("3", &[Char('3')]), "Buy a vowel", Action::Choose(TurnChoice::Buy))
            .when(is_offered(TurnChoice::Buy))
            .shown_if(game.can_buy().is_ok());
        keys.add(Keys::new("4", &[Char('4')]), "Pass", Action::Choose(TurnChoice::Pass))
            .when(is_offered(TurnChoice::Pass))
            .shown_if(game.is_stuck() || matches!(game.phase(), Phase::FinalSolve(_)));
    }
}

fn add_between_turns(keys: &mut Keymap<Action>, session: &FortuneSession, cx: &Context) {
    let (game, awaited) = (session.game(), session.awaited());
    if game.is_show() {
        let buzzers = buzzers(session);
        keys.add_pad(Pad::ONE_TO_EIGHT, "Buzz", |seat| Action::Buzz(Seat(seat)))
            .when(awaited == Awaited::Buzz)
            .shown_if(!buzzers.is_empty())
            .label(buzzers)
            .detail("Buzz, with the number of your seat");
        keys.add(
            NEXT_TILE,
            if game.board().has_turned() { "Next letter" } else { "Start" },
            Action::Hurry,
        )
        .when(awaited == Awaited::Buzz)
        .detail("Turn a letter of a toss-up");
        keys.add(Keys::ENTER_OR_SPACE, "Next puzzle", Action::NextPuzzle)
            .when(awaited == Awaited::NextPuzzle);
    }
    keys.add(Keys::SPACE, "Hurry", Action::Hurry)
        .when(awaited == Awaited::Computer && cx.has_alarm())
        .detail("Hurry the computer");
    if awaited == Awaited::Decision {
        keys.add(Keys::YES, "Risk it", Action::Decide(true));
        keys.add(Keys::NO, "Play safe", Action::Decide(false));
    }
    keys.add(Keys::ENTER_OR_SPACE, "Results", Action::Results).when(game.is_over());
    keys.add(Keys::YES, "Play again", Action::PlayAgain).when(game.is_over() && session.has_host());
    keys.add(Keys::NO, "Stop", Action::Menu).when(game.is_over() && session.has_host());
}

/// The numbers of those who may buzz.
fn buzzers(session: &FortuneSession) -> String {
    let numbers: Vec<usize> = session.buzzers().map(|(seat, _)| seat.0 + 1).collect();
    match numbers[..] {
        [first, _, .., last] if last - first + 1 == numbers.len() => format!("{first}-{last}"),
        _ => numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(" "),
    }
}
