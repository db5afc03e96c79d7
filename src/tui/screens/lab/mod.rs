//! The odds lab, where the player chooses an experiment, sees its exact odds, and runs it.

mod charts;
mod experiment;
mod job;
mod results;
mod system_charts;

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Min, Percentage};
use ratatui::layout::{Flex, Layout, Margin, Rect, Size};
use ratatui::widgets::{Gauge, Widget};

use super::screen::{Captions, Screen};
use crate::cycle::cycle_option;
use crate::games::slots::Machine;
use crate::narration::odds::system_subject;
use crate::narration::odds_report;
use crate::odds::{Forecast, Status, series};
use crate::text::{capitalized, sentence};
use crate::tui::context::{Context, Route};
use crate::tui::input::Key::Char;
use crate::tui::keys::{KeyGroup, Keymap, Keys, Step};
use crate::tui::label::{Label, cells};
use crate::tui::theme::{Role, Theme};
use crate::tui::widgets::{
    ClickTargets, Field, Form, FormAction, FormState, NamedValues, TextTable, panel,
};
use experiment::{Experiment, ExperimentKind, Parameter};
use job::{ExperimentResult, Job, JobOutput, SimulationResult};

const RULES: &[&str] = &[
    "The exact odds come from putting every stop of the reels, and every pocket of the wheel, \
     through the rules that pay you. An experiment then really draws every play.",
    "The chart follows the return from the first play, with ten times as many plays at each mark. At \
     any point, about 95 runs in 100 lie inside the funnel. The spread is a standard deviation: of one \
     play or, for a system, of one run. A system's net is the mean of its runs.",
    "Against puts a second bet, or other systems, on the same chart. Each line has its number.",
    "A betting system is run 10,000 times, in $1 units with a $500 limit. It changes how \
     often you end ahead. It never changes the edge, which the house takes from every stake.",
    "In a terminal, `spincade odds` and `spincade simulate` give the same figures, for the same seed.",
];

/// How long a job works before the screen is drawn and keys are read.
const STEP_DURATION: Duration = Duration::from_millis(6);
/// The delay of the alarm that starts a job's next step. It is counted from the start of the
/// previous step, so it does not slow the job.
const STEP_DELAY: Duration = Duration::from_millis(1);

const RUN_KEYS: Keys = Keys::ENTER_OR_SPACE;
/// In a larger window, the lab keeps this size and is centred.
const MAX_SIZE: Size = Size::new(170, 50);
/// From this height, both charts are shown together.
const TWO_CHARTS_HEIGHT: u16 = 34;
/// The table of results is shortened to leave a chart this many rows.
const MIN_CHART_HEIGHT: u16 = 15;
/// The rows that the table needs for its border and its header.
const TABLE_FRAME_HEIGHT: u16 = 3;
const RESULTS_KEPT: usize = 6;
const MAX_TYPED_LENGTH: usize = 60;

#[derive(Default)]
pub(super) struct Lab {
    experiment: Experiment,
    form: FormState,
    /// The work in progress. Dropping it cancels it.
    job: Option<Job>,
    /// The finished experiments, with the latest first.
    results: Vec<ExperimentResult>,
    page: Page,
}

/// What the large panel shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Page {
    FirstChart,
    SecondChart,
    /// The table of results, when it is too long to fit below a chart.
    Table,
    #[default]
    ExactOdds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Run,
    ThousandPlays,
    ThreeZeros,
    Form(FormAction),
    ChangePage(Step),
    Save,
    Cancel,
    Menu,
}

impl Lab {
    fn selected_parameter(&self) -> Parameter {
        let parameters = self.experiment.parameters();
        parameters[self.form.selected.min(parameters.len() - 1)]
    }

    /// The latest result, if no parameter has changed since its experiment ran.
    fn current_result(&self) -> Option<&ExperimentResult> {
        self.results.first().filter(|result| result.experiment == self.experiment)
    }

    fn change_selected(&mut self, steps: Step) {
        let last_seed = self.results.first().map(|result| &result.seed);
        self.experiment.change(self.selected_parameter(), steps, last_seed);
    }

    fn run(&mut self, cx: &mut Context) {
        self.form.selected = self.form.selected.min(self.experiment.parameters().len() - 1);
        let seed = self.experiment.seed.clone().unwrap_or_else(|| cx.arcade_mut().lab_seed());
        self.schedule(job::run_experiment(self.experiment.clone(), seed), cx);
    }

    /// Keeps a job, and sets the alarm for its next step.
    fn schedule(&mut self, job: Job, cx: &mut Context) {
        self.job = Some(job);
        cx.set_alarm(Some(STEP_DELAY));
    }

    fn add_result(&mut self, result: ExperimentResult, cx: &mut Context) {
        let is_new_game =
            self.results.first().is_none_or(|last| last.experiment.kind != result.experiment.kind);
        self.results.insert(0, result);
        self.results.truncate(RESULTS_KEPT);
        if is_new_game || matches!(self.page, Page::Table | Page::ExactOdds) {
            self.page = Page::FirstChart;
        }
        cx.arcade_mut().note_experiment();
    }

    /// Saves the series of the latest result. A betting system's runs are not kept with its result,
    /// so a job simulates them again first.
    fn save(&mut self, cx: &mut Context) {
        let Some(result) = self.results.first() else { return };
        if result.main.ledger().is_some() {
            let write =
                |csv: &mut _| series::write_checkpoints(&result.ledgers(), &result.seed, csv);
            announce_save(job::save_series(write), cx);
        } else {
            let runs = result.experiment.plan.collect_runs(&result.seed);
            self.schedule(runs.map(JobOutput::RunsToSave), cx);
        }
    }

    /// Whether the latest result compares more systems than the table can list below a chart, in a
    /// panel of this height. The table then has a page of its own.
    fn has_table_page(&self, height: u16) -> bool {
        let room = height.saturating_sub(MIN_CHART_HEIGHT + TABLE_FRAME_HEIGHT);
        let latest = self.results.first().map(|result| &result.main);
        matches!(latest, Some(SimulationResult::Systems(all)) if all.len() > room.max(1).into())
    }

    /// Draws the current page, and the table of results below it.
    fn render_results(&self, area: Rect, buf: &mut Buffer, cx: &Context) {
        let (theme, pictures) = (cx.theme(), cx.pictures());
        let table = TextTable { theme, rows: results::comparison(&self.results) };
        let (min_page_height, rows) = match (self.page, self.has_table_page(area.height)) {
            (Page::Table, true) => (0, area.height),
            (_, has_page) if has_page || self.results.is_empty() => (0, 0),
            _ => (
                MIN_CHART_HEIGHT,
                cells((table.rows.len() - 1).min(RESULTS_KEPT)) + TABLE_FRAME_HEIGHT,
            ),
        };
        let [page, comparison] =
            area.layout(&Layout::vertical([Min(min_page_height), Length(rows)]));
        table.render(panel(theme, "Results, latest first", comparison, buf), buf);
        match (self.results.first(), self.page) {
            (None, _) | (_, Page::ExactOdds) => {
                let rows = match self.experiment.kind {
                    ExperimentKind::Slots => odds_report::prizes(self.experiment.machine),
                    _ => odds_report::bets(self.experiment.plan.wager.wheel),
                };
                let inside = panel(theme, "Exact odds", page, buf)
                    .centered(Length(72), Length(cells(rows.len())));
                TextTable { theme, rows }.render(inside, buf);
            }
            (Some(result), _) if area.height >= TWO_CHARTS_HEIGHT => {
                let [top, bottom] = page.layout(&Layout::vertical([Fill(1); 2]));
                charts::render_first(result, top, buf, pictures);
                charts::render_second(result, bottom, buf, pictures);
            }
            (Some(result), Page::FirstChart | Page::Table) => {
                charts::render_first(result, page, buf, pictures);
            }
            (Some(result), Page::SecondChart) => {
                charts::render_second(result, page, buf, pictures);
            }
        }
    }
}

impl Screen for Lab {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keymap<Action> {
        let (mut keys, has_result) = (Keymap::new(), !self.results.is_empty());
        if self.job.is_some() {
            keys.add(Keys::ESC, "Cancel", Action::Cancel);
            return keys;
        } else if self.form.field.is_some() {
            return keys.with(self.form.field_keys("its value"), Action::Form);
        }
        keys.add(RUN_KEYS, "Run", Action::Run);
        keys.add(
            Keys::new("t", &[Char('t')]),
            "Type",
            Action::Form(FormAction::Choose(self.form.selected)),
        )
        .enabled_if(self.selected_parameter().can_be_typed())
        .detail("Type a prize, a bet, a count or a seed");
        keys.add_group(KeyGroup::TAB, "Chart", Action::ChangePage)
            .enabled_if(has_result)
            .detail("The next chart, or the exact odds");
        keys.add(Keys::new("s", &[Char('s')]), "Save", Action::Save)
            .enabled_if(has_result)
            .detail("Save the latest series as CSV");
        keys.add(Keys::new("1", &[Char('1')]), "1,000 plays", Action::ThousandPlays)
            .detail("The 1,000-play test of the slot machine");
        keys.add(Keys::new("3", &[Char('3')]), "Three zeros", Action::ThreeZeros)
            .detail("Spin roulette until three zeros have come");
        let mut keys = keys.with(self.form.keys(None, true), Action::Form);
        keys.add(Keys::ESC, "Menu", Action::Menu);
        keys
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Run => self.run(cx),
            Action::ThousandPlays => {
                if self.experiment.kind != ExperimentKind::Slots {
                    (self.experiment.kind, self.experiment.machine) =
                        (ExperimentKind::Slots, Machine::Classic.into());
                }
                self.experiment.plays = Forecast::PLAYS.into();
                self.run(cx);
            }
            Action::ThreeZeros => {
                self.experiment.kind = ExperimentKind::Zeros;
                self.run(cx);
            }
            Action::Form(action) => {
                self.form.apply(action, self.experiment.parameters().len());
                match action {
                    FormAction::Change(_, step) => self.change_selected(step),
                    FormAction::Choose(_) => {
                        self.form.field = Some(Field::new("", MAX_TYPED_LENGTH));
                    }
                    FormAction::Submit => match self
                        .experiment
                        .set_from_text(self.selected_parameter(), self.form.text())
                    {
                        Err(error) if !self.form.text().is_empty() => {
                            cx.show_error(sentence(error));
                        }
                        _ => self.form.field = None,
                    },
                    _ => {}
                }
            }
            Action::ChangePage(step) => {
                let pages: &[Page] = if cx.stage().body.height >= TWO_CHARTS_HEIGHT {
                    &[Page::FirstChart, Page::ExactOdds]
                } else if self.has_table_page(cx.stage().body.height) {
                    &[Page::FirstChart, Page::SecondChart, Page::Table, Page::ExactOdds]
                } else {
                    &[Page::FirstChart, Page::SecondChart, Page::ExactOdds]
                };
                self.page = cycle_option(pages, self.page, step);
            }
            Action::Save => self.save(cx),
            Action::Cancel => {
                self.job = None;
                cx.set_alarm(None);
                cx.show_message("The experiment is cancelled.");
            }
            Action::Menu => cx.go_to(Route::Menu),
        }
    }

    fn captions(&self, _: &Context) -> Captions {
        let (message, prompt) = match self.current_result() {
            _ if self.job.is_some() => {
                ("Drawing every play...".to_owned(), format!("{} cancels.", Keys::ESC.label))
            }
            Some(result) => (results::conclusion(result), String::new()),
            None => (
                self.experiment.description(self.selected_parameter()),
                format!("Press {} to try it.", RUN_KEYS.label),
            ),
        };
        let status =
            self.results.first().map(|result| format!("Seed {}", result.seed)).unwrap_or_default();
        Captions { title: "Odds lab", status, message, prompt, ..Captions::default() }
    }

    fn render(
        &self,
        body: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets<Action>,
        cx: &Context,
    ) {
        let (theme, area) =
            (cx.theme(), body.centered(Length(MAX_SIZE.width), Length(MAX_SIZE.height)));
        let parameters = self.experiment.parameters().into_iter();
        let entries: Vec<_> = parameters.map(|each| self.experiment.form_entry(each)).collect();
        let stage = cx.stage();
        let form = Form { label_width: 9, ..Form::new(theme, stage, &self.form, &entries) };
        let form_rows = Length(form.height() + 2);
        let ([choices, figures], main) = if stage.is_narrow() {
            let [choices, main] = area.layout(&Layout::vertical([Percentage(40), Fill(1)]));
            ([choices, Rect::ZERO], main)
        } else {
            let width = if stage.is_large() { 34 } else { 30 } + stage.control.width * 2;
            let [side, main] = area.layout(&Layout::horizontal([Length(width), Fill(1)]));
            (side.layout(&Layout::vertical([form_rows, Fill(1)])), main)
        };
        let inside = panel(theme, "Experiment", choices, buf).outer(Margin::new(1, 0));
        targets.render(Form { panel: choices, ..form }, inside, buf, Action::Form);
        let (title, rows) = match self.current_result() {
            Some(result) if self.experiment.kind == ExperimentKind::System => {
                (self.experiment.plan.system.title(), results::observed_figures(&result.main))
            }
            Some(result) if result.rival.is_some() => {
                (capitalized(&results::game_name(result)), results::observed_figures(&result.main))
            }
            Some(result) => ("Observed".to_owned(), results::observed_figures(&result.main)),
            None => ("Expected".to_owned(), results::expected_figures(&self.experiment)),
        };
        NamedValues { rows, name: theme.text(Role::Muted), value: theme.bold(Role::Text) }
            .render(panel(theme, &title, figures, buf), buf);
        match &self.job {
            Some(job) => {
                targets.cover(body);
                render_progress(job, panel(theme, "Running", main, buf), buf, theme);
            }
            None => self.render_results(main, buf, cx),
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
        let Some(job) = self.job.take() else { return };
        match job.step(STEP_DURATION) {
            Status::Running(job) => self.schedule(job, cx),
            Status::Finished(JobOutput::Experiment(result)) => self.add_result(*result, cx),
            Status::Finished(JobOutput::RunsToSave(runs)) => {
                let Some(result) = self.results.first() else { return };
                let subject = system_subject(result.experiment.plan);
                let write = |csv: &mut _| series::write_runs(runs, &subject, &result.seed, csv);
                announce_save(job::save_series(write), cx);
            }
        }
    }

    fn on_paste(&mut self, text: &str, _: &mut Context) {
        self.form.paste(text);
    }

    fn is_typing(&self) -> bool {
        self.form.field.is_some()
    }
}

/// Tells the player where the series was saved, or why it was not.
fn announce_save(saved: io::Result<PathBuf>, cx: &mut Context) {
    match saved {
        Ok(path) => cx.show_message(format!("Saved as {}.", path.display())),
        Err(error) => cx.show_error(format!("The series was not saved: {error}.")),
    }
}

fn render_progress(job: &Job, area: Rect, buf: &mut Buffer, theme: &Theme) {
    let rows = Layout::vertical([Length(1); 2]).spacing(1).flex(Flex::Center).horizontal_margin(2);
    let ([bar, figure], percent) = (area.layout(&rows), job.progress(100));
    let style = theme.text(Role::Accent).bg(theme[Role::Surface].color);
    Gauge::default().percent(percent).label("").gauge_style(style).render(bar, buf);
    Label::centered(format!("{percent}%"), theme.bold(Role::Text)).render(figure, buf);
}
