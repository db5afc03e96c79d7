//! The recursion wheel's screen. It shows the sectors being drawn, spins the wheel, and then steps
//! through the calls of a recursive function.

mod calls;
mod stepper;
mod view;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tui_input::InputRequest;

use super::screen::{Captions, Screen};
use crate::arcade::{Round, RoundStep};
use crate::games::Choice;
use crate::games::recursion::{Lesson, SECTORS};
use crate::narration::handout::Sheet;
use crate::narration::recursion as words;
use crate::profile::Speed;
use crate::text::sentence;
use crate::tui::art::motion::{REST_SECONDS, SPIN_SECONDS, WheelSpin};
use crate::tui::context::{Context, Route};
use crate::tui::cue::Cue;
use crate::tui::input::Key::{Char, End, Enter, Home};
use crate::tui::keys::{KeyGroup, Keymap, Keys};
use crate::tui::widgets::{ClickTargets, Field, FormAction, FormState};
use crate::user_input::parse_lesson;
use stepper::{Control, Stepper};

const SPIN_KEYS: Keys = Keys::SPACE;
const RUN_KEYS: Keys = Keys::ENTER;
const PREDICTION_DIGITS: usize = 9;
const MAX_VALUE_LENGTH: usize = 80;
/// A call of each function, and what it does.
const EXAMPLES: [(&str, &str); 6] = [
    ("factorial(5)", "5 × 4 × 3 × 2 × 1"),
    ("fibonacci(5)", "a tree of calls"),
    ("hailstone(6)", "halve or triple"),
    ("odds(1, 9)", "the odd numbers"),
    ("modulo(17, 5)", "the remainder"),
    ("generate(71)", "a wheel's numbers"),
];

#[derive(Debug)]
pub(super) struct Recursion {
    /// The round, and the stepper for the calls on screen. These are first the calls that drew the
    /// sectors, and later the calls for the value that was spun.
    round: Option<(Round, Stepper)>,
    prediction: Field,
    /// The field for a value or a call, while it is open.
    value_field: Option<Field>,
    /// The list of examples above that field.
    examples: FormState,
    /// The sector that was under the pointer when the last spin began.
    spin_start: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Spin,
    Edit(InputRequest),
    /// Submits the prediction, if there is one, and runs the function.
    Run,
    Control(Control),
    /// Opens or closes the field for a value.
    ToggleValueField,
    Examples(FormAction),
    /// Starts a round with the value that was typed, or else with the selected example.
    SubmitValue,
    /// Shows the code in the next programming language.
    NextLanguage,
    Save(Sheet),
    PlayAgain,
    Stop,
    Menu,
}

impl Default for Recursion {
    fn default() -> Self {
        let prediction = Field::new("", PREDICTION_DIGITS);
        Self {
            round: None,
            prediction,
            value_field: None,
            examples: FormState::default(),
            spin_start: 0,
        }
    }
}

impl Recursion {
    /// Starts a new round, with the `chosen` lesson if there is one. The calls that draw the sectors
    /// play by themselves, unless they are the lesson or are not needed for it.
    fn start_round(&mut self, chosen: Option<Lesson>, cx: &mut Context) {
        let mut round = cx.arcade_mut().recursion().deal();
        let control = match chosen {
            None => Control::Replay,
            Some(Lesson::Generate(_)) => Control::TogglePause,
            Some(Lesson::Task(_)) => Control::Finish,
        };
        if let Some(lesson) = chosen {
            round.choose(lesson);
        }
        let mut stepper = Stepper::new(round.wheel().trace().clone());
        stepper.apply(control);
        cx.reveal_result();
        *self = Self { round: Some((round, stepper)), ..Self::default() };
    }

    /// Sets the alarm for the next step, if the stepper is playing. At instant speed, skips to the
    /// end instead. Reveals the result of the prediction once the end has been reached.
    fn schedule_next_step(&mut self, cx: &mut Context) {
        let Some((_, stepper)) = &mut self.round else { return };
        if cx.appearance().settings().speed == Speed::Instant
            && stepper.step_seconds().is_some()
            && !stepper.has_reached_end()
        {
            stepper.apply(Control::Finish);
        }
        if stepper.has_reached_end() && !cx.is_animating() {
            cx.reveal_result();
        }
        cx.set_alarm(
            stepper
                .step_seconds()
                .filter(|_| self.value_field.is_none())
                .map(|seconds| cx.scale_to_speed(seconds)),
        );
    }

    fn message_and_prompt(
        &self,
        round: &Round,
        stepper: &Stepper,
        cx: &Context,
    ) -> (String, String) {
        let spin = cx.stage().name_of(SPIN_KEYS.label, "the wheel");
        let run = cx.stage().name_of(RUN_KEYS.label, "the button");
        match (round.step(), stepper.message_and_prompt()) {
            _ if self.value_field.is_some() => (
                "Choose a function, or type a call of your own.".to_owned(),
                "A value from 1 to 299 runs as it would on the wheel.".to_owned(),
            ),
            _ if cx.is_animating() => ("Round it goes...".to_owned(), String::new()),
            (_, Some(step)) => step,
            (RoundStep::Spin, _) => {
                (words::sectors(round.wheel().trace()), format!("Press {spin} to spin."))
            }
            (RoundStep::SpinAgain, _) => {
                (words::NO_GAME.to_owned(), format!("Press {spin} to spin again."))
            }
            (RoundStep::Prediction(task), _) => (
                words::selected_task(round, &task.run()),
                format!("Type your prediction, or press {run} to skip."),
            ),
            (RoundStep::Done(task, prediction), _) => {
                let score =
                    Some(cx.arcade().profile().statistics.recursion).filter(|_| !round.is_chosen());
                let verdict = prediction
                    .map(|prediction| words::prediction_result(task, prediction, score) + " ");
                (
                    words::answer(&stepper.run),
                    verdict.unwrap_or_default() + &Keys::yes_or_no("Play again?"),
                )
            }
        }
    }
}

/// Whether the round is over and the player predicted its answer.
fn is_prediction_right(round: &Round) -> bool {
    matches!(round.step(), RoundStep::Done(task, Some(prediction)) if task.run().answer() == prediction)
}

impl Screen for Recursion {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keymap<Action> {
        let mut keys = Keymap::new();
        let Some((round, stepper)) = self.round.as_ref().filter(|_| self.value_field.is_none())
        else {
            keys.add_group(KeyGroup::TEXT_FIELD, "a call", Action::Edit);
            keys.add(Keys::ENTER, "Choose", Action::SubmitValue);
            keys.add_group(KeyGroup::UP_DOWN_ONLY, "Move", |step| {
                Action::Examples(FormAction::Move(step))
            });
            keys.add(Keys::ESC, "Back", Action::ToggleValueField);
            return keys;
        };
        let can_spin = matches!(round.step(), RoundStep::Spin | RoundStep::SpinAgain);
        let is_predicting = matches!(round.step(), RoundStep::Prediction(_));
        let has_run = matches!(round.step(), RoundStep::Done(..));
        let (can_step, is_at_end) =
            (has_run || round.step() == RoundStep::Spin, stepper.is_at_end());
        let control = Action::Control;
        keys.add(SPIN_KEYS, "Spin", Action::Spin).enabled_if(can_spin);
        keys.add_group(KeyGroup::NUMBER_FIELD, "Predict", Action::Edit)
            .enabled_if(is_predicting)
            .detail("Predict the answer");
        keys.add(
            RUN_KEYS,
            if self.prediction.text().is_empty() { "Skip" } else { "Run" },
            Action::Run,
        )
        .enabled_if(is_predicting)
        .detail("Run the function, with a prediction or without");
        // Step comes before the buttons that change, so that it stays under a pointer that clicks on.
        keys.add_group(KeyGroup::LEFT_RIGHT, "Step", |step| Action::Control(Control::Step(step)))
            .enabled_if(can_step)
            .detail("Step back or on, through each call and each return");
        keys.add(Keys::new("y", &[Char('y'), Char(' '), Enter]), "Play again", Action::PlayAgain)
            .enabled_if(has_run && is_at_end)
            .detail("Play again; Space and Enter too");
        keys.add(Keys::NO, "Stop", Action::Stop).enabled_if(has_run && is_at_end).without_button();
        let pause = Keys::new(if has_run { "Space" } else { "p" }, &[Char('p'), Char(' ')]);
        keys.add(
            pause,
            if stepper.step_seconds().is_some() { "Pause" } else { "Play" },
            control(Control::TogglePause),
        )
        .enabled_if(!is_at_end)
        .detail("Pause the calls, or play them; once the wheel has spun, Space too");
        keys.add_group(KeyGroup::UP_DOWN, "Step", |step| Action::Control(Control::Step(step)))
            .enabled_if(can_step)
            .without_button()
            .detail("The same");
        keys.add(Keys::new("b", &[Char('b')]), "Base case", control(Control::BaseCase))
            .enabled_if(can_step)
            .in_bar_if(!is_at_end)
            .detail("Go to the next base case");
        keys.add(
            if has_run { Keys::new("Enter", &[Enter, End]) } else { Keys::new("End", &[End]) },
            "End",
            control(Control::Finish),
        )
        .enabled_if(!is_at_end)
        .in_bar_if(has_run)
        .detail("Go to the end; once the wheel has spun, Enter too");
        keys.add(Keys::new("v", &[Char('v')]), "Functions", Action::ToggleValueField)
            .detail("Choose one of the six functions, or type a call");
        keys.add(Keys::new("c", &[Char('c')]), "Language", Action::NextLanguage)
            .detail("Show the code in Rust, Python, Java or C");
        let can_save = !is_predicting || round.is_chosen();
        keys.add(Keys::new("s", &[Char('s')]), "Save", Action::Save(Sheet::Handout))
            .enabled_if(can_save)
            .in_bar_if(is_at_end || is_predicting)
            .detail("Save the calls as a handout");
        keys.add(Keys::new("w", &[Char('w')]), "Worksheet", Action::Save(Sheet::Worksheet))
            .enabled_if(can_save)
            .in_bar_if(is_at_end || is_predicting)
            .detail("Save the calls as a worksheet, with blanks to fill in");
        keys.add(Keys::new("r", &[Char('r'), Home]), "Replay", control(Control::Replay))
            .enabled_if(can_step)
            .detail("Replay the calls");
        keys.add(Keys::ESC, "Menu", Action::Menu);
        keys
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        let Some((round, stepper)) = &mut self.round else { return };
        match (action, round.step()) {
            (Action::Spin, _) => {
                stepper.apply(Control::Finish);
                self.spin_start = round.sector();
                cx.hide_result(cx.arcade().snapshot().clone());
                cx.arcade_mut().recursion().spin(round);
                let turn =
                    WheelSpin { from: self.spin_start, to: round.sector(), sector_count: SECTORS };
                cx.play_sounds(turn.peg_times().map(|time| (time, Cue::Tick)));
                cx.animate(SPIN_SECONDS + REST_SECONDS / 2.0);
            }
            (Action::Edit(edit), _) => {
                self.value_field.as_mut().unwrap_or(&mut self.prediction).edit(edit);
            }
            (Action::Run, RoundStep::Prediction(task)) => {
                *stepper = Stepper::new(task.run());
                cx.hide_result(cx.arcade().snapshot().clone());
                cx.arcade_mut().recursion().predict(round, self.prediction.text().parse().ok());
            }
            (Action::Run, _) => {}
            (Action::Control(control), _) => stepper.apply(control),
            (Action::ToggleValueField, _) => {
                self.value_field =
                    self.value_field.take().xor(Some(Field::new("", MAX_VALUE_LENGTH)));
            }
            (Action::Examples(FormAction::Choose(index)), _) => {
                self.start_round(parse_lesson(EXAMPLES[index].0).ok(), cx);
            }
            (Action::Examples(action), _) => self.examples.apply(action, EXAMPLES.len()),
            (Action::SubmitValue, _) => {
                let typed =
                    self.value_field.as_ref().map(Field::text).filter(|text| !text.is_empty());
                match parse_lesson(typed.unwrap_or(EXAMPLES[self.examples.selected].0)) {
                    Ok(lesson) => self.start_round(Some(lesson), cx),
                    Err(error) => cx.show_error(sentence(error)),
                }
            }
            (Action::NextLanguage, _) => {
                let language = cx.arcade().profile().settings.code.step(1);
                cx.change_setting(|settings| settings.code = language);
            }
            (Action::Save(sheet), _) => {
                // The calls pause, because the message hides their explanation.
                stepper.apply(Control::Step(0));
                let saved = sheet.save(&round.lesson(), cx.arcade().profile().settings.code);
                let show = if saved.is_ok() { Context::show_message } else { Context::show_error };
                show(cx, sheet.save_outcome(&saved));
            }
            (Action::PlayAgain, _) => self.start_round(None, cx),
            (Action::Stop, _) => {
                self.round = None;
                cx.go_to(Route::Menu);
            }
            (Action::Menu, _) => cx.go_to(Route::Menu),
        }
        self.schedule_next_step(cx);
    }

    fn captions(&self, cx: &Context) -> Captions {
        let Some((round, stepper)) = &self.round else { return Captions::default() };
        let (message, prompt) = self.message_and_prompt(round, stepper, cx);
        let score = cx.visible_state().profile.statistics.recursion;
        Captions {
            title: "Recursion wheel",
            status: format!("Streak {} · best {}", score.streak, score.best_streak),
            message,
            is_good_news: is_prediction_right(round) && stepper.is_at_end(),
            prompt,
            ..Captions::default()
        }
    }

    fn render(
        &self,
        body: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets<Action>,
        cx: &Context,
    ) {
        if let Some((round, stepper)) = &self.round {
            view::View { screen: self, round, stepper, cx }.render(body, buf, targets);
        }
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        words::RULES
    }

    fn on_enter(&mut self, cx: &mut Context) {
        match cx.route() {
            Route::Lesson(lesson) => self.start_round(Some(lesson.clone()), cx),
            _ if self.round.is_none() => self.start_round(None, cx),
            _ => {}
        }
        self.schedule_next_step(cx);
    }

    fn on_paste(&mut self, text: &str, _: &mut Context) {
        self.value_field.iter_mut().for_each(|field| field.paste(text));
    }

    fn on_animation_end(&mut self, cx: &mut Context) {
        cx.reveal_result();
    }

    fn on_alarm(&mut self, cx: &mut Context) {
        let Some((round, stepper)) = &mut self.round else { return };
        stepper.advance();
        if stepper.is_at_end() && is_prediction_right(round) {
            cx.play_sounds([(0.0, Cue::Win)]);
        }
        self.schedule_next_step(cx);
    }
}
