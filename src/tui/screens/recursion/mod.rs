//! The recursion wheel: the sectors arrive, the wheel spins, and the calls unfold.

mod stack;
mod view;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tui_input::InputRequest;

use super::screen::{Captions, Screen};
use crate::arcade::{Round, RoundStep};
use crate::games::recursion::SECTORS;
use crate::narration::recursion as words;
use crate::tui::art::motion::{REST, SPIN, Turn};
use crate::tui::context::{Context, Route};
use crate::tui::cue::Cue;
use crate::tui::keys::{Keymap, Keys, Pad, Scroll};
use crate::tui::widgets::{Field, Targets};

const SPIN_KEYS: Keys = Keys::SPACE;
const RUN_KEYS: Keys = Keys::ENTER;
const PREDICTION_DIGITS: usize = 4;

#[derive(Debug)]
pub(super) struct Recursion {
    round: Option<Round>,
    prediction: Field,
    /// The sector that the wheel set out from, while it turns.
    spinning_from: Option<usize>,
    /// The streak and the best one as they stood, until the calls have returned.
    streaks_before: Option<(u32, u32)>,
    first_line: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Spin,
    Edit(InputRequest),
    Run,
    PlayAgain,
    Stop,
    Scroll(Scroll),
    Menu,
}

impl Default for Recursion {
    fn default() -> Self {
        let prediction = Field::new("", PREDICTION_DIGITS);
        Self { round: None, prediction, spinning_from: None, streaks_before: None, first_line: 0 }
    }
}

impl Recursion {
    fn deal(&mut self, cx: &mut Context) {
        let round = cx.arcade_mut().deal_recursion();
        cx.animate(stack::seconds(round.wheel().trace()));
        *self = Self { round: Some(round), ..Self::default() };
    }

    /// The message and the prompt.
    fn words(&self, round: &Round, cx: &Context) -> (String, String) {
        let (spin, run) = (SPIN_KEYS.label, RUN_KEYS.label);
        match (round.step(), cx.is_animating()) {
            _ if self.spinning_from.is_some() => ("Round it goes...".to_owned(), String::new()),
            (RoundStep::Spin, true) => {
                ("Drawing five different numbers...".to_owned(), String::new())
            }
            (RoundStep::Spin, false) => {
                (words::sectors(round.wheel()), format!("Press {spin} to spin."))
            }
            (RoundStep::SpinAgain, _) => {
                (words::NO_GAME.to_owned(), format!("Press {spin} to spin again."))
            }
            (RoundStep::Prediction(task), _) => (
                words::landed(round.sector(), task),
                format!("Type your prediction, or press {run} to skip."),
            ),
            (RoundStep::Done(task, _), true) => (words::question(task), String::new()),
            (RoundStep::Done(task, prediction), false) => {
                let score = cx.arcade().profile().statistics.recursion;
                let verdict = prediction.map(|prediction| words::verdict(prediction, score) + " ");
                (words::answer(task), verdict.unwrap_or_default() + &Keys::yes_or_no("Play again?"))
            }
        }
    }
}

fn streaks(cx: &Context) -> (u32, u32) {
    let score = cx.arcade().profile().statistics.recursion;
    (score.streak, score.best_streak)
}

impl Screen for Recursion {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keymap<Action> {
        let step = self.round.as_ref().map(Round::step);
        let can_spin = matches!(step, Some(RoundStep::Spin | RoundStep::SpinAgain));
        let is_predicting = matches!(step, Some(RoundStep::Prediction(_)));
        let is_done = matches!(step, Some(RoundStep::Done(..)));
        let mut keys = Keymap::new();
        keys.add(SPIN_KEYS, "Spin", Action::Spin).when(can_spin);
        keys.add_pad(Pad::DIGITS, "Predict", Action::Edit)
            .when(is_predicting)
            .detail("Predict the answer");
        keys.add(
            RUN_KEYS,
            if self.prediction.text().is_empty() { "Skip" } else { "Run" },
            Action::Run,
        )
        .when(is_predicting)
        .detail("Run the function, with a prediction or without");
        keys.add(Keys::YES, "Play again", Action::PlayAgain).when(is_done);
        keys.add(Keys::NO, "Stop", Action::Stop).when(is_done);
        keys.add_pad(Pad::SCROLL, "Scroll", Action::Scroll)
            .when(is_done)
            .detail("Scroll through the calls");
        keys.add(Keys::ESC, "Menu", Action::Menu);
        keys
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        let Some(round) = &mut self.round else { return };
        match (action, round.step()) {
            (Action::Spin, _) => {
                let from = *self.spinning_from.insert(round.sector());
                cx.arcade_mut().spin_recursion(round);
                let turn = Turn { from, to: round.sector(), places: SECTORS };
                cx.sound(turn.ticks().map(|moment| (moment, Cue::Tick)));
                cx.animate(SPIN + REST / 2.0);
            }
            (Action::Edit(edit), _) => self.prediction.edit(edit),
            (Action::Run, RoundStep::Prediction(task)) => {
                self.streaks_before = Some(streaks(cx));
                cx.arcade_mut().predict(round, self.prediction.text().parse().ok());
                cx.animate(stack::seconds(&task.run()));
            }
            (Action::Scroll(scroll), RoundStep::Done(task, _)) => {
                let (page, total) = (view::page(cx.body()), task.run().calls().len());
                self.first_line = scroll.apply(self.first_line, page, total);
            }
            (Action::Run | Action::Scroll(_), _) => {}
            (Action::PlayAgain, _) => self.deal(cx),
            (Action::Stop, _) => {
                self.round = None;
                cx.go(Route::Menu);
            }
            (Action::Menu, _) => cx.go(Route::Menu),
        }
    }

    fn captions(&self, cx: &Context) -> Captions {
        let Some(round) = &self.round else { return Captions::default() };
        let (message, prompt) = self.words(round, cx);
        let (streak, best) = self.streaks_before.unwrap_or(streaks(cx));
        let is_judged = matches!(round.step(), RoundStep::Done(_, Some(_))) && !cx.is_animating();
        Captions {
            title: "Recursion wheel",
            subtitle: String::new(),
            status: format!("Streak {streak} · best {best}"),
            message,
            is_good_news: is_judged && streak > 0,
            prompt,
            is_untold: false,
        }
    }

    fn render(&self, body: Rect, buf: &mut Buffer, targets: &mut Targets<Action>, cx: &Context) {
        if let Some(round) = &self.round {
            view::View { screen: self, round, cx }.render(body, buf, targets);
        }
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        words::RULES
    }

    fn on_enter(&mut self, cx: &mut Context) {
        if self.round.is_none() {
            self.deal(cx);
        }
    }

    fn on_animation_end(&mut self, _: &mut Context) {
        (self.spinning_from, self.streaks_before) = (None, None);
    }
}
