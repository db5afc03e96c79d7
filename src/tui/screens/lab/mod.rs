//! The odds lab: choose an experiment, see its exact odds, and run it.

mod charts;
mod exact;
mod experiment;
mod findings;
mod job;

use std::io;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Min};
use ratatui::layout::{Flex, Layout, Margin, Rect, Size};
use ratatui::widgets::{Gauge, Widget};
use tui_input::InputRequest;

use super::screen::{Captions, Screen};
use crate::games::slots::Machine;
use crate::odds::Forecast;
use crate::ring::{cycle, turned};
use crate::text::capitalized;
use crate::tui::context::{Context, Route};
use crate::tui::input::Key::Char;
use crate::tui::keys::{Keymap, Keys, Pad, Step};
use crate::tui::label::{Label, cells};
use crate::tui::theme::{Role, Theme};
use crate::tui::widgets::{Field, FieldView, Figures, Form, Targets, panel};
use experiment::{Dial, Experiment, Subject};
use job::{Job, Outcome, Report};

const RULES: &[&str] = &[
    "The exact odds come from putting every stop of the reels, and every pocket of the wheel, \
     through the rules that pay you. An experiment then really draws every play.",
    "The chart follows the return from the first play, with ten times as many plays at each mark. At \
     any point, about 95 runs in 100 lie inside the funnel. The spread is a standard deviation: of one \
     play or, for a system, of one run. A system's net is the mean of its runs.",
    "A betting system is run 10,000 times, in $1 units with a $500 limit. It changes how \
     often you end ahead. It never changes the edge, which the house takes from every stake.",
    "`spincade odds` and `spincade simulate` give the same figures, for the same seed.",
];

/// How often a running experiment is looked in on.
const POLL: Duration = Duration::from_millis(40);

const RUN: Keys = Keys::ENTER_OR_SPACE;
const LARGEST: Size = Size::new(170, 50);
/// From this height both charts are shown at once.
const TALL: u16 = 34;
const REPORTS_KEPT: usize = 6;
const LONGEST_ENTRY: usize = 60;

#[derive(Debug, Default)]
pub(super) struct Lab {
    experiment: Experiment,
    chosen: usize,
    /// A dial's value, while it is being typed.
    entry: Option<Field>,
    job: Option<Job>,
    /// The latest first.
    reports: Vec<Report>,
    page: Page,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Page {
    Course,
    Outcomes,
    #[default]
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Run,
    ThousandPlays,
    ThreeZeros,
    Move(Step),
    Change(Step),
    /// Chooses the dial in this place, and gives it its next value.
    Advance(usize),
    /// Opens or closes the field for a dial's value.
    Type,
    Edit(InputRequest),
    Submit,
    TurnPage(Step),
    Save,
    Cancel,
    Menu,
}

impl Lab {
    fn dial(&self) -> Dial {
        let dials = self.experiment.dials();
        dials[self.chosen.min(dials.len() - 1)]
    }

    /// The latest report, if nothing has been changed since.
    fn current(&self) -> Option<&Report> {
        self.reports.first().filter(|report| report.experiment == self.experiment)
    }

    fn turn(&mut self, steps: Step) {
        self.experiment.turn(self.dial(), steps, self.reports.first().map(|report| &report.seed));
    }

    fn run(&mut self, cx: &mut Context) {
        self.chosen = self.chosen.min(self.experiment.dials().len() - 1);
        let seed = self.experiment.seed.clone().unwrap_or_else(|| cx.arcade_mut().lab_seed());
        self.watch(Job::run(self.experiment.clone(), seed), cx);
    }

    fn watch(&mut self, job: io::Result<Job>, cx: &mut Context) {
        self.job = job.map_err(|error| cx.refuse(format!("That could not start: {error}."))).ok();
        cx.set_alarm(self.job.as_ref().map(|_| POLL));
    }

    fn render_reports(&self, area: Rect, buf: &mut Buffer, cx: &Context) {
        let (theme, easel) = (cx.theme(), cx.easel());
        let (table, rows) = findings::comparison(&self.reports, area.width, theme);
        let rows = if rows == 0 { 0 } else { cells(rows.min(REPORTS_KEPT)) + 3 };
        let least = if self.page == Page::Exact { exact::HEIGHT } else { 0 };
        let [page, comparison] = area.layout(&Layout::vertical([Min(least), Length(rows)]));
        table.render(panel(theme, "Results, latest first", comparison, buf), buf);
        match (self.reports.first(), self.page) {
            (None, _) | (_, Page::Exact) => {
                exact::render(&self.experiment, panel(theme, "Exact odds", page, buf), buf, theme);
            }
            (Some(report), _) if area.height >= TALL => {
                let [top, bottom] = page.layout(&Layout::vertical([Fill(3), Fill(2)]));
                charts::render_course(report, top, buf, easel);
                charts::render_outcomes(report, bottom, buf, easel);
            }
            (Some(report), Page::Course) => charts::render_course(report, page, buf, easel),
            (Some(report), Page::Outcomes) => charts::render_outcomes(report, page, buf, easel),
        }
    }
}

impl Screen for Lab {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keymap<Action> {
        let (mut keys, has_report) = (Keymap::new(), !self.reports.is_empty());
        if self.job.is_some() {
            keys.add(Keys::ESC, "Cancel", Action::Cancel);
            return keys;
        } else if self.entry.is_some() {
            keys.add_pad(Pad::TEXT, "its value", Action::Edit);
            keys.add(Keys::ENTER, "Set", Action::Submit);
            keys.add(Keys::ESC, "Back", Action::Type);
            return keys;
        }
        keys.add(RUN, "Run", Action::Run);
        keys.add_pad(Pad::LEFT_RIGHT, "Change", Action::Change);
        keys.add(Keys::new("t", &[Char('t')]), "Type", Action::Type)
            .when(self.dial().can_be_typed())
            .detail("Type a prize, a bet, a count or a seed");
        keys.add_pad(Pad::TAB, "Chart", Action::TurnPage)
            .when(has_report)
            .detail("The next chart, or the exact odds");
        keys.add(Keys::new("s", &[Char('s')]), "Save", Action::Save)
            .when(has_report)
            .detail("Save the latest series as CSV");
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
                    (self.experiment.subject, self.experiment.design) =
                        (Subject::Slots, Machine::Classic.into());
                }
                self.experiment.plays = Forecast::PLAYS.into();
                self.run(cx);
            }
            Action::ThreeZeros => {
                self.experiment.subject = Subject::Zeros;
                self.run(cx);
            }
            Action::Move(step) => {
                self.chosen = cycle(self.chosen, step, self.experiment.dials().len());
            }
            Action::Change(step) => self.turn(step),
            Action::Advance(place) => {
                self.chosen = place;
                self.turn(1);
            }
            Action::Type => self.entry = self.entry.take().xor(Some(Field::new("", LONGEST_ENTRY))),
            Action::Edit(edit) => self.entry.iter_mut().for_each(|entry| entry.edit(edit)),
            Action::Submit => {
                match self.experiment.set(self.dial(), self.entry.as_ref().map_or("", Field::text))
                {
                    Ok(()) => self.entry = None,
                    Err(advice) => cx.refuse(format!("{}.", capitalized(&advice))),
                }
            }
            Action::TurnPage(step) if cx.body().height >= TALL => {
                self.page = turned(&[Page::Course, Page::Exact], self.page, step);
            }
            Action::TurnPage(step) => {
                self.page = turned(&[Page::Course, Page::Outcomes, Page::Exact], self.page, step);
            }
            Action::Save => {
                if let Some(report) = self.reports.first() {
                    self.watch(Job::save(report.clone()), cx);
                }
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
        let (message, prompt) = match self.current() {
            _ if self.job.is_some() => {
                ("Drawing every play...".to_owned(), format!("{} cancels.", Keys::ESC.label))
            }
            Some(report) => (findings::conclusion(&report.findings), String::new()),
            None => (
                self.experiment.description(self.dial()),
                format!("Press {} to try it.", RUN.label),
            ),
        };
        let status =
            self.reports.first().map(|report| format!("Seed {}", report.seed)).unwrap_or_default();
        Captions { title: "Odds lab", status, message, prompt, ..Captions::default() }
    }

    fn render(&self, body: Rect, buf: &mut Buffer, targets: &mut Targets<Action>, cx: &Context) {
        let (theme, room) =
            (cx.theme(), body.centered(Length(LARGEST.width), Length(LARGEST.height)));
        let entries: Vec<_> =
            self.experiment.dials().into_iter().map(|dial| self.experiment.entry(dial)).collect();
        let side_width = if room.width >= 120 { 38 } else { 32 };
        let [side, main] = room.layout(&Layout::horizontal([Length(side_width), Fill(1)]));
        let [choices, figures] =
            side.layout(&Layout::vertical([Length(Form::height(&entries) + 2), Fill(1)]));

        let choices = panel(theme, "Experiment", choices, buf).outer(Margin::new(1, 0));
        let form = Form { theme, entries: &entries, chosen: self.chosen, label_width: 9 };
        targets.render(form, choices, buf, Action::Advance);
        if let Some((field, line)) =
            self.entry.as_ref().zip(targets.area_of(Action::Advance(self.chosen)))
        {
            FieldView { theme, field }.render(form.value_area(line), buf);
            targets.clear();
        }
        let (title, rows) = match self.current() {
            Some(report) if self.experiment.subject == Subject::System => {
                (self.experiment.plan.system.title(), findings::figures(&report.findings))
            }
            Some(report) => ("Observed".to_owned(), findings::figures(&report.findings)),
            None => ("Expected".to_owned(), exact::figures(&self.experiment)),
        };
        Figures { rows, name: theme.text(Role::Muted), value: theme.bold(Role::Text) }
            .render(panel(theme, &title, figures, buf), buf);
        match &self.job {
            Some(job) => {
                targets.clear();
                render_progress(job, panel(theme, "Running", main, buf), buf, theme);
            }
            None => self.render_reports(main, buf, cx),
        }
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        RULES
    }

    fn on_enter(&mut self, cx: &mut Context) {
        if let Route::Lab(Some(seed)) = cx.route() {
            self.experiment.seed = Some(seed.clone());
        }
    }

    fn on_alarm(&mut self, cx: &mut Context) {
        match self.job.take().map(Job::collect) {
            Some(Ok(Some(Outcome::Found(report)))) => {
                self.reports.insert(0, *report);
                self.reports.truncate(REPORTS_KEPT);
                if self.page == Page::Exact {
                    self.page = Page::Course;
                }
                cx.arcade_mut().note_experiment();
            }
            Some(Ok(Some(Outcome::Saved(Ok(path))))) => cx.say(format!("Saved as {path}.")),
            Some(Ok(Some(Outcome::Saved(Err(error))))) => {
                cx.refuse(format!("The series was not saved: {error}."));
            }
            Some(Err(job)) => self.watch(Ok(job), cx),
            Some(Ok(None)) | None => {}
        }
    }

    fn on_paste(&mut self, text: &str, _: &mut Context) {
        self.entry.iter_mut().for_each(|entry| entry.paste(text));
    }

    fn is_typing(&self) -> bool {
        self.entry.is_some()
    }
}

fn render_progress(job: &Job, area: Rect, buf: &mut Buffer, theme: &Theme) {
    let rows = Layout::vertical([Length(1); 2]).spacing(1).flex(Flex::Center).horizontal_margin(2);
    let ([bar, figure], percent) = (area.layout(&rows), job.progress(100).min(100));
    let style = theme.text(Role::Accent).bg(theme[Role::Surface].color);
    Gauge::default().percent(percent).label("").gauge_style(style).render(bar, buf);
    Label::centered(format!("{percent}%"), theme.bold(Role::Text)).render(figure, buf);
}
