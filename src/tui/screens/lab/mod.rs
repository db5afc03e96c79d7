//! The odds lab: choose an experiment, see its exact odds, and run it.

mod exact;
mod experiment;
mod findings;

use std::time::Duration;

use ratatui::layout::Rect;

use super::Screen;
use crate::games::Seed;
use crate::games::slots::Machine;
use crate::odds::Forecast;
use crate::ring::cycle;
use crate::tui::Context;
use crate::tui::chrome::Captions;
use crate::tui::draw::{Painter, centered, row, split_left, split_top};
use crate::tui::keys::{Controls, Keymap, Keys, letter, step};
use crate::tui::theme::Role;
use crate::tui::widgets::form::Form;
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

#[derive(Debug, Default)]
pub(super) struct Lab {
    experiment: Experiment,
    chosen: usize,
    job: Option<Job>,
    findings: Option<(Findings, Seed)>,
}

impl Lab {
    fn turn(&mut self, steps: isize) {
        self.experiment.turn(self.chosen, steps);
        self.findings = None;
    }

    fn run(&mut self, cx: &mut Context) {
        self.chosen = self.chosen.min(self.experiment.entries().len() - 1);
        self.findings = None;
        match Job::start(self.experiment, cx.arcade.lab_seed()) {
            Ok(job) => {
                self.job = Some(job);
                cx.set_alarm(POLL);
            }
            Err(error) => cx.refuse(format!("The experiment could not start: {error}.")),
        }
    }
}

impl Controls for Lab {
    fn keys(&self, _: &Context) -> Keymap<Self> {
        let mut keys = Keymap::<Self>::new();
        if self.job.is_some() {
            keys.add(Keys::ESC, "Cancel", |lab, _, cx| {
                (lab.job, cx.alarm) = (None, None);
                cx.say("The experiment is cancelled.");
            });
            return keys;
        }
        keys.add(Keys::ENTER_OR_SPACE, "Run", |lab, _, cx| lab.run(cx));
        keys.add(Keys::LEFT_RIGHT, "Change", |lab, key, _| lab.turn(step(key)));
        keys.add(letter!("1", '1'), "1,000 plays", |lab, _, cx| {
            let machine = if lab.experiment.subject == Subject::Slots {
                lab.experiment.machine
            } else {
                Machine::Classic
            };
            lab.experiment = Experiment {
                subject: Subject::Slots,
                machine,
                plays: Forecast::PLAYS.into(),
                ..lab.experiment
            };
            lab.run(cx);
        })
        .detail("The 1,000-play test of the slot machine");
        keys.add(letter!("3", '3'), "Three zeros", |lab, _, cx| {
            lab.experiment.subject = Subject::Zeros;
            lab.run(cx);
        })
        .detail("Spin roulette until three zeros have come");
        keys.add(Keys::UP_DOWN, "Move", |lab, key, _| {
            lab.chosen = cycle(lab.chosen, step(key), lab.experiment.entries().len());
        });
        keys.add_menu();
        keys
    }
}

impl Screen for Lab {
    fn captions(&self, _: &Context) -> Captions {
        let (message, prompt, status) = match &self.findings {
            _ if self.job.is_some() => {
                ("Drawing every play...".to_owned(), "Esc cancels.", String::new())
            }
            Some((findings, seed)) => (findings::conclusion(findings), "", format!("Seed {seed}")),
            None => (self.experiment.description(), "Press Enter to try it.", String::new()),
        };
        Captions {
            title: "Odds lab",
            status,
            message,
            prompt: prompt.to_owned(),
            ..Captions::default()
        }
    }

    fn render(&self, painter: &mut Painter, body: Rect, _: &Context) {
        let body = centered(body, 170, 50);
        let (left, right) = split_left(body, if body.width >= 120 { 38 } else { 33 });
        let (choices, figures) = split_top(left, 7);
        let entries = self.experiment.entries();
        let inside = painter.panel(choices, "Experiment");
        let inside = Rect { x: inside.x - 1, width: inside.width + 2, ..inside };
        Form { entries: &entries, chosen: self.chosen, label_width: 9 }.render(painter, inside);

        let figures =
            painter.panel(figures, if self.findings.is_some() { "Observed" } else { "Expected" });
        match (&self.job, &self.findings) {
            (None, Some((findings, _))) => {
                render_figures(painter, figures, &findings::figures(findings));
                findings::render(findings, painter, right);
            }
            (job, _) => {
                render_figures(painter, figures, &exact::figures(self.experiment));
                let inside =
                    painter.panel(right, if job.is_some() { "Running" } else { "Exact odds" });
                match job {
                    Some(job) => render_progress(painter, inside, job),
                    None => exact::render(self.experiment, painter, inside),
                }
            }
        }
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        RULES
    }

    fn ring(&mut self, cx: &mut Context) {
        match self.job.take().map(Job::collect) {
            Some(Ok(findings)) => self.findings = findings,
            Some(Err(job)) => {
                self.job = Some(job);
                cx.set_alarm(POLL);
            }
            None => {}
        }
    }

    fn click(&mut self, item: usize, _: &mut Context) {
        if self.job.is_none() {
            self.chosen = item;
            self.turn(1);
        }
    }
}

/// Names and values, a pair to a line. A pair of blanks is a gap.
type Figures = Vec<(&'static str, String)>;

fn render_figures(painter: &mut Painter, area: Rect, figures: &Figures) {
    for ((name, value), index) in figures.iter().zip(0..area.height) {
        painter.left(row(area, index), name, painter.theme.text(Role::Muted));
        painter.right(row(area, index), value, painter.theme.bold(Role::Text));
    }
}

fn render_progress(painter: &mut Painter, area: Rect, job: &Job) {
    let bar = centered(area, area.width.saturating_sub(4), 3);
    painter.clear(row(bar, 0), Role::Surface);
    painter.clear(split_left(row(bar, 0), job.progress(bar.width)).0, Role::Accent);
    painter.center(row(bar, 2), &format!("{}%", job.progress(100)), painter.theme.bold(Role::Text));
}
