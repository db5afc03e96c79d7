//! The recursion wheel: the sectors arrive, the wheel spins, and the calls unfold.

mod stack;
mod stepper;
mod view;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tui_input::InputRequest;

use super::screen::{Captions, Screen};
use crate::arcade::{Round, RoundStep};
use crate::games::recursion::{Run, SECTORS, Task};
use crate::narration::recursion as words;
use crate::profile::Speed;
use crate::text::capitalized;
use crate::tui::art::motion::{REST, SPIN, Turn};
use crate::tui::context::{Context, Route};
use crate::tui::cue::Cue;
use crate::tui::input::Key::{Char, End, Enter, Home};
use crate::tui::keys::{Keymap, Keys, Pad};
use crate::tui::widgets::{Field, Targets};
use crate::typed::parse_task;
use stepper::{Control, Stepper};

const SPIN_KEYS: Keys = Keys::SPACE;
const RUN_KEYS: Keys = Keys::ENTER;
const PREDICTION_DIGITS: usize = 4;
const LONGEST_VALUE: usize = 8;

#[derive(Debug)]
pub(super) struct Recursion {
    /// With the run that is on show: the one that drew the sectors, and then the value's.
    round: Option<(Round, Stepper)>,
    prediction: Field,
    /// A value and perhaps a divisor, while they are being chosen.
    value: Option<Field>,
    /// The sector that was under the pointer when the last spin began.
    spin_start: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Spin,
    Edit(InputRequest),
    Run,
    Control(Control),
    /// Opens or closes the field for a value.
    Choose,
    Submit,
    PlayAgain,
    Stop,
    Menu,
}

impl Default for Recursion {
    fn default() -> Self {
        let prediction = Field::new("", PREDICTION_DIGITS);
        Self { round: None, prediction, value: None, spin_start: 0 }
    }
}

impl Recursion {
    fn deal(&mut self, chosen: Option<Task>, cx: &mut Context) {
        let mut round = cx.arcade_mut().recursion().deal();
        let mut stepper = Stepper::new(Run::of_wheel(round.wheel()));
        if let Some(task) = chosen {
            round.choose(task);
            stepper.obey(Control::Finish);
        }
        cx.reveal_result();
        *self = Self { round: Some((round, stepper)), ..Self::default() };
    }

    /// Sets the alarm for the next step, if the run is playing. Once its end has been seen, the
    /// result of the prediction is revealed.
    fn keep_time(&mut self, cx: &mut Context) {
        let Some((_, stepper)) = &mut self.round else { return };
        if cx.look().settings().speed == Speed::Instant
            && stepper.beat().is_some()
            && !stepper.is_told()
        {
            stepper.obey(Control::Finish);
        }
        if stepper.is_told() && !cx.is_animating() {
            cx.reveal_result();
        }
        cx.set_alarm(stepper.beat().filter(|_| self.value.is_none()).map(|beat| cx.paced(beat)));
    }

    /// The message and the prompt.
    fn words(&self, round: &Round, stepper: &Stepper, cx: &Context) -> (String, String) {
        let (spin, run) = (SPIN_KEYS.label, RUN_KEYS.label);
        match (round.step(), stepper.words()) {
            _ if self.value.is_some() => (
                "Type a value from 1 to 299.".to_owned(),
                "From 200, a divisor may follow it: 250 7.".to_owned(),
            ),
            _ if cx.is_animating() => ("Round it goes...".to_owned(), String::new()),
            (_, Some(step)) => step,
            (RoundStep::Spin, _) => {
                (words::sectors(round.wheel()), format!("Press {spin} to spin."))
            }
            (RoundStep::SpinAgain, _) => {
                (words::NO_GAME.to_owned(), format!("Press {spin} to spin again."))
            }
            (RoundStep::Prediction(task), _) => (
                words::landed(round, task),
                format!("Type your prediction, or press {run} to skip."),
            ),
            (RoundStep::Done(task, prediction), _) => {
                let score =
                    Some(cx.arcade().profile().statistics.recursion).filter(|_| !round.is_chosen());
                let verdict =
                    prediction.map(|prediction| words::verdict(task, prediction, score) + " ");
                (words::answer(task), verdict.unwrap_or_default() + &Keys::yes_or_no("Play again?"))
            }
        }
    }
}

fn is_right(round: &Round) -> bool {
    matches!(round.step(), RoundStep::Done(task, Some(prediction)) if task.run().answer() == prediction)
}

impl Screen for Recursion {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keymap<Action> {
        let mut keys = Keymap::new();
        let Some((round, stepper)) = self.round.as_ref().filter(|_| self.value.is_none()) else {
            keys.add_pad(Pad::TEXT, "a value", Action::Edit);
            keys.add(Keys::ENTER, "Choose", Action::Submit);
            keys.add(Keys::ESC, "Back", Action::Choose);
            return keys;
        };
        let can_spin = matches!(round.step(), RoundStep::Spin | RoundStep::SpinAgain);
        let is_predicting = matches!(round.step(), RoundStep::Prediction(_));
        let has_run = matches!(round.step(), RoundStep::Done(..));
        let (can_step, is_at_end) =
            (has_run || round.step() == RoundStep::Spin, stepper.is_at_end());
        let control = Action::Control;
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
        keys.add(Keys::new("y", &[Char('y'), Char(' '), Enter]), "Play again", Action::PlayAgain)
            .when(has_run && is_at_end)
            .detail("Play again; Space and Enter too");
        keys.add(Keys::NO, "Stop", Action::Stop).when(has_run && is_at_end);
        let pause = Keys::new(if has_run { "Space" } else { "p" }, &[Char('p'), Char(' ')]);
        keys.add(
            pause,
            if stepper.beat().is_some() { "Pause" } else { "Play" },
            control(Control::Pause),
        )
        .when(!is_at_end)
        .detail("Pause the calls, or play them; once the wheel has spun, Space too");
        keys.add_pad(Pad::ARROWS, "Step", |way| {
            Action::Control(Control::Step(way.across + way.down))
        })
        .when(can_step)
        .label("←→".to_owned())
        .detail("Step back or on, through each call and each return");
        keys.add(Keys::new("b", &[Char('b')]), "Base case", control(Control::BaseCase))
            .when(can_step)
            .shown_if(!is_at_end)
            .detail("Go to the base case");
        keys.add(
            if has_run { Keys::new("Enter", &[Enter, End]) } else { Keys::new("End", &[End]) },
            "End",
            control(Control::Finish),
        )
        .when(!is_at_end)
        .shown_if(has_run)
        .detail("Go to the end; once the wheel has spun, Enter too");
        keys.add(Keys::new("v", &[Char('v')]), "Value", Action::Choose)
            .detail("Choose the value and the divisor");
        keys.add(Keys::new("r", &[Char('r'), Home]), "Replay", control(Control::Replay))
            .when(can_step)
            .detail("Replay the calls");
        keys.add(Keys::ESC, "Menu", Action::Menu);
        keys
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        let Some((round, stepper)) = &mut self.round else { return };
        match (action, round.step()) {
            (Action::Spin, _) => {
                stepper.obey(Control::Finish);
                self.spin_start = round.sector();
                cx.hide_result(cx.arcade().snapshot().clone());
                cx.arcade_mut().recursion().spin(round);
                let turn = Turn { from: self.spin_start, to: round.sector(), places: SECTORS };
                cx.sound(turn.ticks().map(|moment| (moment, Cue::Tick)));
                cx.animate(SPIN + REST / 2.0);
            }
            (Action::Edit(edit), _) => {
                self.value.as_mut().unwrap_or(&mut self.prediction).edit(edit);
            }
            (Action::Run, RoundStep::Prediction(task)) => {
                *stepper = Stepper::new(Run::of(task));
                cx.hide_result(cx.arcade().snapshot().clone());
                cx.arcade_mut().recursion().predict(round, self.prediction.text().parse().ok());
            }
            (Action::Run, _) => {}
            (Action::Control(control), _) => stepper.obey(control),
            (Action::Choose, _) => {
                self.value = self.value.take().xor(Some(Field::new("", LONGEST_VALUE)));
            }
            (Action::Submit, _) => match parse_task(self.value.as_ref().map_or("", Field::text)) {
                Ok(task) => self.deal(Some(task), cx),
                Err(advice) => cx.refuse(format!("{}.", capitalized(&advice))),
            },
            (Action::PlayAgain, _) => self.deal(None, cx),
            (Action::Stop, _) => {
                self.round = None;
                cx.go(Route::Menu);
            }
            (Action::Menu, _) => cx.go(Route::Menu),
        }
        self.keep_time(cx);
    }

    fn captions(&self, cx: &Context) -> Captions {
        let Some((round, stepper)) = &self.round else { return Captions::default() };
        let (message, prompt) = self.words(round, stepper, cx);
        let score = cx.shown().profile.statistics.recursion;
        Captions {
            title: "Recursion wheel",
            subtitle: String::new(),
            status: format!("Streak {} · best {}", score.streak, score.best_streak),
            message,
            is_good_news: is_right(round) && stepper.is_at_end(),
            prompt,
        }
    }

    fn render(&self, body: Rect, buf: &mut Buffer, targets: &mut Targets<Action>, cx: &Context) {
        if let Some((round, stepper)) = &self.round {
            view::View { screen: self, round, stepper, cx }.render(body, buf, targets);
        }
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        words::RULES
    }

    fn on_enter(&mut self, cx: &mut Context) {
        match *cx.route() {
            Route::Lesson(task) => self.deal(Some(task), cx),
            _ if self.round.is_none() => self.deal(None, cx),
            _ => {}
        }
        self.keep_time(cx);
    }

    fn on_animation_end(&mut self, cx: &mut Context) {
        cx.reveal_result();
    }

    fn on_alarm(&mut self, cx: &mut Context) {
        let Some((round, stepper)) = &mut self.round else { return };
        stepper.advance();
        if stepper.is_at_end() && is_right(round) {
            cx.sound([(0.0, Cue::Win)]);
        }
        self.keep_time(cx);
    }
}
