//! The keys of Wheel of Fortune.

use tui_input::InputRequest;

use super::{FortuneScreen, host};
use crate::arcade::{Awaited, FortuneSession, TurnChoice};
use crate::games::fortune::{Phase, Seat};
use crate::tui::context::Context;
use crate::tui::input::Key::{Char, F};
use crate::tui::keys::{KeyGroup, Keymap, Keys, Step};

/// The keys that reveal the next tile of a toss-up.
pub(super) const NEXT_TILE: Keys = Keys::SPACE;
/// The length, in characters, up to which a puzzle's hint always fits in the smallest window.
const SHORT_HINT_LENGTH: usize = 120;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Action {
    Choose(TurnChoice),
    /// Takes back a choice to solve or to buy a vowel.
    CancelChoice,
    Letter(char),
    /// Moves the cursor to the previous or the next letter that can be called.
    MoveCursor(Step),
    Edit(InputRequest),
    SendAnswer,
    Buzz(Seat),
    /// Marks a team's answer in a race as right, or takes its mark back.
    Mark(Seat),
    /// Starts (`true`) or pauses the clock of a race.
    RunClock(bool),
    /// Fires the pending timer immediately.
    FireTimer,
    /// Accepts (`true`) or declines the risk that a Mystery or Express wedge offers.
    Decide(bool),
    NextPuzzle,
    /// In a practice, asks for a letter.
    TurnTile,
    SaveAnswerSheet,
    ShowHint,
    ShowAnswer,
    OpenHostPanel,
    Host(host::PanelAction),
    Results,
    PlayAgain,
    Menu,
}

impl FortuneScreen {
    /// The keys while the host's panel is closed.
    pub(super) fn keys_in_play(&self, session: &FortuneSession, cx: &Context) -> Keymap<Action> {
        let (mut keys, awaited) = (Keymap::new(), session.awaited());
        if session.game().format().is_practice() {
            return self.practice_keys(session, cx);
        } else if session.game().format().is_race() {
            add_race_keys(&mut keys, session);
        } else {
            // These come first, so that no shortcut takes a letter while the player is typing.
            self.add_typing_keys(&mut keys, awaited, cx.stage().is_touch);
            add_turn_keys(&mut keys, session);
        }
        add_between_turn_keys(&mut keys, session, cx);
        self.add_other_keys(&mut keys, session);
        keys
    }

    /// Adds the keys that call a letter or type an answer.
    pub(super) fn add_typing_keys(
        &self,
        keys: &mut Keymap<Action>,
        awaited: Awaited,
        is_touch: bool,
    ) {
        let (wants_letter, wants_answer) = (awaited == Awaited::Letter, awaited == Awaited::Answer);
        keys.add_group(KeyGroup::LETTERS, "Pick a letter", Action::Letter).enabled_if(wants_letter);
        keys.add_group(KeyGroup::LEFT_RIGHT_ONLY, "Point", Action::MoveCursor)
            .enabled_if(wants_letter)
            .allowed_if(!is_touch)
            .detail("Point at a letter that your keyboard lacks");
        keys.add(Keys::ENTER, "Call it", Action::Letter(self.cursor.unwrap_or(' ')))
            .enabled_if(wants_letter && self.cursor.is_some())
            .detail("Call that letter");
        keys.add_group(KeyGroup::TEXT_FIELD, "your answer", Action::Edit)
            .enabled_if(wants_answer)
            .allowed_if(!is_touch)
            .detail("Type your answer");
        keys.add(Keys::ENTER, "Send", Action::SendAnswer)
            .enabled_if(wants_answer)
            .detail("Send your answer");
    }

    /// Adds the keys for a lost bonus round's answer, giving up, the host's panel, the puzzle's
    /// hint and going back.
    fn add_other_keys(&self, keys: &mut Keymap<Action>, session: &FortuneSession) {
        let (game, awaited) = (session.game(), session.awaited());
        let has_chosen = session.pending_choice().is_some();
        if game.is_show() && !game.format().is_race() {
            keys.add(Keys::new("a", &[Char('a')]), "Answer", Action::ShowAnswer)
                .enabled_if(game.is_over() && !game.board().is_complete() && !self.shows_answer)
                .detail("Show the answer of a lost bonus round");
            keys.add(Keys::new("F4", &[F(4)]), "Give up", Action::Choose(TurnChoice::Pass))
                .enabled_if(awaited == Awaited::Answer && !has_chosen)
                .in_bar_if(session.bonus_clock().is_none())
                .detail("Give no answer, after a buzz or in the bonus round");
        }
        // Someone who plays the computer has no host, but may still want to undo a move.
        let is_solo = !session.is_hosted();
        keys.add(Keys::TAB, "Host", Action::OpenHostPanel)
            .enabled_if(session.has_host())
            .in_bar_if(!is_solo)
            .detail(if is_solo {
                "Undo, skip, start again and more"
            } else {
                "Host: overrule, undo, correct, finish and more"
            });
        // The key is not a letter, so that a letter typed too soon does not reveal the hint.
        let hint_keys = match awaited {
            Awaited::Letter | Awaited::Answer => Keys::new("F2", &[F(2)]),
            // With five or more players, 5 is a team's number.
            Awaited::Buzz | Awaited::Mark if game.players().len() >= 5 => Keys::new("F2", &[F(2)]),
            _ => Keys::new("5", &[Char('5'), F(2)]),
        };
        let length = game.board().puzzle().hint.as_ref().map(|hint| hint.chars().count());
        keys.add(
            hint_keys,
            if game.is_hint_shown() { "Whole hint" } else { "Hint" },
            Action::ShowHint,
        )
        .enabled_if(
            length.is_some_and(|length| !game.is_hint_shown() || length > SHORT_HINT_LENGTH),
        )
        .in_bar_if(!game.board().is_complete() && !game.is_over())
        .detail("Show the hint, if the list has one; again for all of a long one");
        if has_chosen {
            keys.add(Keys::ESC, "Back", Action::CancelChoice);
        } else {
            keys.add(Keys::ESC, "Menu", Action::Menu);
        }
    }
}

/// Adds the keys with which the host runs a puzzle of a race.
fn add_race_keys(keys: &mut Keymap<Action>, session: &FortuneSession) {
    let (game, is_racing) = (session.game(), session.awaited() == Awaited::Mark);
    let (can_turn, is_running) = (game.can_turn_tile(), session.timer().is_some());
    keys.add_group(KeyGroup::numbers(game.players().len()), "Mark", |seat| {
        Action::Mark(Seat(seat))
    })
    .enabled_if(is_racing)
    .label(buzzer_label(session))
    .detail("Mark that team as right, or take its mark back");
    let name = if is_running { "Pause" } else { "Clock" };
    keys.add(Keys::new("Space", &[Char(' ')]), name, Action::RunClock(!is_running))
        .enabled_if(is_racing && can_turn && session.has_timers())
        .detail("Start or pause the clock that turns the letters");
    keys.add(Keys::ENTER_OR_SPACE, "Letter", Action::FireTimer)
        .enabled_if(is_racing)
        .allowed_if(can_turn)
        .detail("Turn one letter");
    keys.add(Keys::new("n", &[Char('n')]), "End", Action::NextPuzzle)
        .enabled_if(is_racing)
        .detail("End this puzzle, and show its answer");
}

/// Adds the choices of a turn: spin, solve, buy a vowel and pass.
fn add_turn_keys(keys: &mut Keymap<Action>, session: &FortuneSession) {
    let (game, is_offered) = (session.game(), |choice| session.offers(choice));
    let spin = if game.is_on_express() { "Call a letter" } else { "Spin" };
    keys.add(Keys::new("1", &[Char('1'), Char(' ')]), spin, Action::Choose(TurnChoice::Spin))
        .enabled_if(is_offered(TurnChoice::Spin))
        .allowed_if(game.can_spin().is_ok())
        .detail("Spin; Space too");
    let solve = if game.is_show() { "Solve" } else { "Guess the puzzle" };
    keys.add(Keys::new("2", &[Char('2')]), solve, Action::Choose(TurnChoice::Solve))
        .enabled_if(is_offered(TurnChoice::Solve));
    if game.is_show() {
        keys.add(Keys::new("3", &[Char('3')]), "Buy a vowel", Action::Choose(TurnChoice::Buy))
            .enabled_if(is_offered(TurnChoice::Buy))
            .allowed_if(game.can_buy().is_ok());
        keys.add(Keys::new("4", &[Char('4')]), "Pass", Action::Choose(TurnChoice::Pass))
            .enabled_if(is_offered(TurnChoice::Pass))
            .allowed_if(game.is_stuck() || matches!(game.phase(), Phase::FinalSolve(_)));
    }
}

/// Adds the keys for toss-ups, a computer's turn, a wedge's offer, and the end of a puzzle or game.
fn add_between_turn_keys(keys: &mut Keymap<Action>, session: &FortuneSession, cx: &Context) {
    let (game, awaited) = (session.game(), session.awaited());
    if game.is_show() && !game.format().is_race() {
        let buzzers = buzzer_label(session);
        keys.add_group(KeyGroup::numbers(game.players().len()), "Buzz", |seat| {
            Action::Buzz(Seat(seat))
        })
        .enabled_if(awaited == Awaited::Buzz)
        .allowed_if(!buzzers.is_empty())
        .label(buzzers)
        .detail("Buzz, with the number of your seat");
        keys.add(
            NEXT_TILE,
            if game.board().has_revealed_single_tiles() { "Next letter" } else { "Start" },
            Action::FireTimer,
        )
        .enabled_if(awaited == Awaited::Buzz)
        .detail("Turn a letter of a toss-up");
    }
    if game.is_show() {
        keys.add(Keys::ENTER_OR_SPACE, "Next puzzle", Action::NextPuzzle)
            .enabled_if(awaited == Awaited::NextPuzzle);
    }
    if game.players().iter().any(|player| player.computer().is_some()) {
        keys.add(Keys::SPACE, "Hurry", Action::FireTimer)
            .enabled_if(awaited == Awaited::Computer && cx.has_alarm())
            .detail("Hurry the computer");
    }
    if awaited == Awaited::Decision {
        keys.add(Keys::YES, "Risk it", Action::Decide(true));
        keys.add(Keys::NO, "Play safe", Action::Decide(false));
    }
    keys.add(Keys::ENTER_OR_SPACE, "Results", Action::Results).enabled_if(game.is_over());
    keys.add(Keys::YES, "Play again", Action::PlayAgain)
        .enabled_if(game.is_over() && session.has_host());
    keys.add(Keys::NO, "Stop", Action::Menu).enabled_if(game.is_over() && session.has_host());
}

/// The seat numbers of the players who may buzz, as a label such as "1-3" or "1 3".
fn buzzer_label(session: &FortuneSession) -> String {
    let numbers: Vec<usize> = session.buzzers().map(|(seat, _)| seat.0 + 1).collect();
    match numbers[..] {
        [first, _, .., last] if last - first + 1 == numbers.len() => format!("{first}-{last}"),
        _ => numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(" "),
    }
}
