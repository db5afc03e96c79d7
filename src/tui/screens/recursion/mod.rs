//! The recursion wheel: the sectors arrive, the wheel spins, and the calls unfold.

mod stack;
mod stage;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::{Route, Screen};
use crate::games::recursion::{SECTORS, Spin, Task, Wheel};
use crate::narration::recursion as words;
use crate::tui::Context;
use crate::tui::chrome::Captions;
use crate::tui::draw::Painter;
use crate::tui::keys::{Controls, Keymap, Keys, letter, scroll};
use crate::tui::theme::Role;
use crate::tui::widgets::field::Field;
use crate::tui::widgets::motion::{REST, SPIN};
use crate::tui::widgets::wheel::Sector;

const DIGITS: Keys = Keys::new(
    "0-9",
    &[
        KeyCode::Backspace,
        KeyCode::Char('0'),
        KeyCode::Char('1'),
        KeyCode::Char('2'),
        KeyCode::Char('3'),
        KeyCode::Char('4'),
        KeyCode::Char('5'),
        KeyCode::Char('6'),
        KeyCode::Char('7'),
        KeyCode::Char('8'),
        KeyCode::Char('9'),
    ],
);

#[derive(Debug, Default)]
pub(super) struct Recursion {
    round: Option<Round>,
}

#[derive(Debug)]
struct Round {
    wheel: Wheel,
    /// The sector under the pointer, or the one that a spin set out from.
    sector: usize,
    step: Step,
}

#[derive(Debug)]
enum Step {
    Arriving,
    Ready,
    Spinning(Spin),
    /// The wheel stopped on 0.
    NoGame,
    Predicting(Task, Field),
    Unfolding(Run),
    Done(Run),
}

/// A function's turn on stage.
#[derive(Clone, Copy, Debug)]
struct Run {
    task: Task,
    prediction: Option<u32>,
    /// The streak as it stood before the prediction, and the best one.
    streaks_before: (u32, u32),
    first_line: usize,
}

/// The wheel's sectors, for those values that have been drawn.
pub(super) fn sectors(values: &[u32]) -> Vec<Sector> {
    let sector = |index: usize| {
        let (label, role) = match values.get(index) {
            Some(value) => (value.to_string(), Role::wedge(index)),
            None => ("?".to_owned(), Role::Surface),
        };
        Sector { short_label: label.clone(), label, role }
    };
    (0..SECTORS).map(sector).collect()
}

impl Recursion {
    fn step(&self) -> Option<&Step> {
        self.round.as_ref().map(|round| &round.step)
    }

    fn deal(&mut self, cx: &mut Context) {
        let wheel = cx.arcade.generate_wheel();
        cx.animate(stack::seconds(wheel.trace()));
        self.round = Some(Round { wheel, sector: 0, step: Step::Arriving });
    }

    fn spin(&mut self, cx: &mut Context) {
        if let Some(round) = &mut self.round {
            round.step = Step::Spinning(cx.arcade.spin_wheel(&round.wheel));
            cx.animate(SPIN + REST / 2.0);
        }
    }

    fn unfold(&mut self, cx: &mut Context) {
        let Some(Round { step, .. }) = &mut self.round else { return };
        let Step::Predicting(task, field) = step else { return };
        let (task, prediction, streaks_before) = (*task, field.text().parse().ok(), streaks(cx));
        if let Some(prediction) = prediction {
            cx.arcade.predict(task, prediction);
        }
        cx.animate(stack::seconds(&task.run()));
        *step = Step::Unfolding(Run { task, prediction, streaks_before, first_line: 0 });
    }

    fn type_digit(&mut self, key: KeyCode) {
        if let Some(Round { step: Step::Predicting(_, field), .. }) = &mut self.round {
            field.press(key);
        }
    }

    fn scroll(&mut self, key: KeyCode, cx: &Context) {
        if let Some(Round { step: Step::Done(run), .. }) = &mut self.round {
            run.first_line =
                scroll(run.first_line, key, stage::page(cx.body()), run.task.run().calls().len());
        }
    }
}

fn streaks(cx: &Context) -> (u32, u32) {
    let score = cx.arcade.profile().statistics.recursion;
    (score.streak, score.best_streak)
}

impl Controls for Recursion {
    fn keys(&self, _: &Context) -> Keymap<Self> {
        let (can_spin, is_done) = (
            matches!(self.step(), Some(Step::Ready | Step::NoGame)),
            matches!(self.step(), Some(Step::Done(_))),
        );
        let typed = match self.step() {
            Some(Step::Predicting(_, field)) => Some(field.text()),
            _ => None,
        };
        let mut keys = Keymap::<Self>::new();
        keys.add(Keys::SPACE, "Spin", |screen, _, cx| screen.spin(cx)).when(can_spin);
        keys.add(DIGITS, "Predict", |screen, key, _| screen.type_digit(key))
            .when(typed.is_some())
            .detail("Predict the answer");
        keys.add(Keys::ENTER, if typed == Some("") { "Skip" } else { "Run" }, |screen, _, cx| {
            screen.unfold(cx);
        })
        .when(typed.is_some())
        .detail("Run the function, with a prediction or without");
        keys.add(letter!("y", 'y'), "Play again", |screen, _, cx| screen.deal(cx)).when(is_done);
        keys.add(letter!("n", 'n'), "Stop", |screen, _, cx| {
            screen.round = None;
            cx.go(Route::Menu);
        })
        .when(is_done);
        keys.add(Keys::SCROLL, "Scroll", |screen, key, cx| screen.scroll(key, cx))
            .when(is_done)
            .detail("Scroll through the calls");
        keys.add_menu();
        keys
    }
}

impl Screen for Recursion {
    fn captions(&self, cx: &Context) -> Captions {
        let score = cx.arcade.profile().statistics.recursion;
        let (message, prompt) = match self.round.as_ref().map(|round| (round, &round.step)) {
            None | Some((_, Step::Arriving)) => {
                ("Drawing five different numbers...".to_owned(), String::new())
            }
            Some((round, Step::Ready)) => {
                (words::sectors(&round.wheel), "Press Space to spin.".to_owned())
            }
            Some((_, Step::Spinning(_))) => ("Round it goes...".to_owned(), String::new()),
            Some((_, Step::NoGame)) => {
                (words::NO_GAME.to_owned(), "Press Space to spin again.".to_owned())
            }
            Some((round, Step::Predicting(task, _))) => (
                words::landed(round.sector, *task),
                "Type your prediction, or press Enter to skip.".to_owned(),
            ),
            Some((_, Step::Unfolding(run))) => (words::question(run.task), String::new()),
            Some((_, Step::Done(run))) => {
                let verdict =
                    run.prediction.map(|prediction| words::verdict(prediction, score) + " ");
                (words::answer(run.task), format!("{}Play again? y/n", verdict.unwrap_or_default()))
            }
        };
        let (streak, best) = match self.step() {
            Some(Step::Unfolding(run)) => run.streaks_before,
            _ => streaks(cx),
        };
        Captions {
            title: "Recursion wheel",
            subtitle: String::new(),
            status: format!("Streak {streak} · best {best}"),
            message,
            is_good_news: matches!(self.step(), Some(Step::Done(run)) if run.prediction.is_some() && streak > 0),
            prompt,
        }
    }

    fn render(&self, painter: &mut Painter, body: Rect, cx: &Context) {
        if let Some(round) = &self.round {
            stage::render(round, painter, body, cx.elapsed());
        }
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        words::RULES
    }

    fn enter(&mut self, cx: &mut Context) {
        if self.round.is_none() {
            self.deal(cx);
        }
    }

    fn finish(&mut self, _: &mut Context) {
        let Some(round) = &mut self.round else { return };
        round.step = match round.step {
            Step::Spinning(spin) => {
                round.sector = spin.sector;
                spin.task.map_or(Step::NoGame, |task| Step::Predicting(task, Field::new("", 4)))
            }
            Step::Unfolding(run) => Step::Done(run),
            _ => Step::Ready,
        };
    }
}
