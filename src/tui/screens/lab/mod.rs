//! The odds lab: choose an experiment, see its exact odds, and run it.

mod exact;
mod experiment;
mod findings;

use std::time::Duration;

use crossterm::event::KeyCode::Char;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect, Size};
use ratatui::widgets::{Gauge, Widget};

use super::screen::{Captions, Screen};
use crate::games::Seed;
use crate::games::slots::Machine;
use crate::odds::Forecast;
use crate::ring::cycle;
use crate::tui::context::{Context, Route};
use crate::tui::keys::{Keymap, Keys, Pad, Step};
use crate::tui::label::Label;
use crate::tui::theme::{Role, Theme};
use crate::tui::widgets::{Figures, Form, Targets, panel};
use experiment::{Experiment, Findings, Job, Subject};

const RULES: &[&str] = &[
    "The exact odds come from putting every stop of the reels, and every pocket of the wheel, \
     through the rules that pay you. An experiment then really draws every play.",
    "The interval is where the true figure lies 95 times in 100, going by the experiment alone.",
    "A betting system is run 10,000 times on red, in $1 units with a $500 limit. It changes how \
     often you end ahead. It never changes the edge, which the house takes from every stake.",
    "`spincade odds` and `spincade simulate` give the same figures, for the same seed.",
];

/// How often a running experiment is looked in on.
const POLL: Duration = Duration::from_millis(40);

const RUN: Keys = Keys::ENTER_OR_SPACE;
const LARGEST: Size = Size::new(170, 50);
const CHOICES_ROWS: u16 = 7;

#[derive(Debug, Default)]
pub(super) struct Lab {
    experiment: Experiment,
    chosen: usize,
    job: Option<Job>,
    findings: Option<(Findings, Seed)>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Run,
    ThousandPlays,
    ThreeZeros,
    Move(Step),
    Change(Step),
    /// Chooses the dial in this place, and gives it its next value.
    Advance(usize),
    Cancel,
    Menu,
}

impl Lab {
    fn turn(&mut self, steps: Step) {
        self.experiment.turn(self.chosen, steps);
        self.findings = None;
    }

    fn run(&mut self, cx: &mut Context) {
        self.chosen = self.chosen.min(self.experiment.entries().len() - 1);
        self.findings = None;
        match Job::start(self.experiment, cx.arcade_mut().lab_seed()) {
            Ok(job) => {
                self.job = Some(job);
                cx.set_alarm(Some(POLL));
            }
            Err(error) => cx.refuse(format!("The experiment could not start: {error}.")),
        }
    }
}

impl Screen for Lab {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keymap<Action> {
        let mut keys = Keymap::new();
        if self.job.is_some() {
            keys.add(Keys::ESC, "Cancel", Action::Cancel);
            return keys;
        }
        keys.add(RUN, "Run", Action::Run);
        keys.add_pad(Pad::LEFT_RIGHT, "Change", Action::Change);
        keys.add(Keys::new("1", &[Char('1')]), "1,000 plays", Action::ThousandPlays)
            .detail("The 1,000-play test of the slot machine");
        keys.add(Keys::new("3", &[Char('3')]), "Three zeros", Action::ThreeZeros)
            .detail("Spin roulette until three zeros have come");
        keys.add_pad(Pad::UP_DOWN, "Move", Action::Move);
        keys.add(Keys::ESC, "Menu", Action::Menu);
        keys
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Run => self.run(cx),
            Action::ThousandPlays => {
                if self.experiment.subject != Subject::Slots {
                    (self.experiment.subject, self.experiment.machine) =
                        (Subject::Slots, Machine::Classic);
                }
                self.experiment.plays = Forecast::PLAYS.into();
                self.run(cx);
            }
            Action::ThreeZeros => {
                self.experiment.subject = Subject::Zeros;
                self.run(cx);
            }
            Action::Move(step) => {
                self.chosen = cycle(self.chosen, step, self.experiment.entries().len());
            }
            Action::Change(step) => self.turn(step),
            Action::Advance(place) => {
                self.chosen = place;
                self.turn(1);
            }
            Action::Cancel => {
                self.job = None;
                cx.set_alarm(None);
                cx.say("The experiment is cancelled.");
            }
            Action::Menu => cx.go(Route::Menu),
        }
    }

    fn captions(&self, _: &Context) -> Captions {
        let (message, prompt) = match &self.findings {
            _ if self.job.is_some() => {
                ("Drawing every play...".to_owned(), format!("{} cancels.", Keys::ESC.label))
            }
            Some((findings, _)) => (findings::conclusion(findings), String::new()),
            None => (self.experiment.description(), format!("Press {} to try it.", RUN.label)),
        };
        let status =
            self.findings.as_ref().map(|(_, seed)| format!("Seed {seed}")).unwrap_or_default();
        Captions { title: "Odds lab", status, message, prompt, ..Captions::default() }
    }

    fn render(&self, body: Rect, buf: &mut Buffer, targets: &mut Targets<Action>, cx: &Context) {
        let (theme, room) =
            (cx.theme(), body.centered(Length(LARGEST.width), Length(LARGEST.height)));
        let side_width = if room.width >= 120 { 38 } else { 33 };
        let [side, main] = room.layout(&Layout::horizontal([Length(side_width), Fill(1)]));
        let [choices, figures] = side.layout(&Layout::vertical([Length(CHOICES_ROWS), Fill(1)]));

        let choices = panel(theme, "Experiment", choices, buf).outer(Margin::new(1, 0));
        let form = Form {
            theme,
            entries: &self.experiment.entries(),
            chosen: self.chosen,
            label_width: 9,
        };
        targets.render(form, choices, buf, Action::Advance);
        let (title, rows) = match &self.findings {
            Some((findings, _)) => ("Observed", findings::figures(findings)),
            None => ("Expected", exact::figures(self.experiment)),
        };
        Figures { rows, name: theme.text(Role::Muted), value: theme.bold(Role::Text) }
            .render(panel(theme, title, figures, buf), buf);
        match (&self.job, &self.findings) {
            (Some(job), _) => {
                targets.clear();
                render_progress(job, panel(theme, "Running", main, buf), buf, theme);
            }
            (None, Some((findings, _))) => findings::render(findings, main, buf, cx.easel()),
            (None, None) => {
                exact::render(self.experiment, panel(theme, "Exact odds", main, buf), buf, theme);
            }
        }
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        RULES
    }

    fn on_alarm(&mut self, cx: &mut Context) {
        match self.job.take().map(Job::collect) {
            Some(Ok(findings)) => {
                self.findings = findings;
                cx.arcade_mut().note_experiment();
            }
            Some(Err(job)) => {
                self.job = Some(job);
                cx.set_alarm(Some(POLL));
            }
            None => {}
        }
    }
}

fn render_progress(job: &Job, area: Rect, buf: &mut Buffer, theme: &Theme) {
    let rows = Layout::vertical([Length(1); 2]).spacing(1).flex(Flex::Center).horizontal_margin(2);
    let ([bar, figure], percent) = (area.layout(&rows), job.progress(100).min(100));
    let style = theme.text(Role::Accent).bg(theme[Role::Surface].color);
    Gauge::default().percent(percent).label("").gauge_style(style).render(bar, buf);
    Label::centered(format!("{percent}%"), theme.bold(Role::Text)).render(figure, buf);
}
