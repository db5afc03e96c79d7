//! Lays out and draws the recursion screen.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Percentage};
use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::calls::{CallTree, Code};
use super::stepper::Stepper;
use super::{Action, EXAMPLES, Recursion};
use crate::arcade::{Round, RoundStep};
use crate::games::recursion::{SECTORS, Step, StepKind, Trace};
use crate::narration::recursion as words;
use crate::text::group_digits;
use crate::tui::art::motion::SPIN_SECONDS;
use crate::tui::context::Context;
use crate::tui::label::{WrappedText, wrap};
use crate::tui::stage::Shape;
use crate::tui::theme::Role;
use crate::tui::widgets::chart::{LineChart, Series, XAxis, indexed_points};
use crate::tui::widgets::{
    ClickTargets, Entry, Field, FieldView, Form, Headline, Page, Wheel, panel,
};

const SIDE_WIDTH: u16 = 47;
const LEGEND: &str = "1 to 99: hailstone. 100 to 199: odds.\n200 to 299: modulo. 0: no game.";

/// Everything that is needed to draw one frame.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub(super) screen: &'a Recursion,
    pub(super) round: &'a Round,
    pub(super) stepper: &'a Stepper,
    pub(super) cx: &'a Context,
}

impl<'a> View<'a> {
    pub(super) fn render(self, body: Rect, buf: &mut Buffer, targets: &mut ClickTargets<Action>) {
        let (theme, stepper, shape) = (self.cx.theme(), self.stepper, self.cx.stage().shape);
        let height = body.height - body.height / 24 * 2;
        let side_width = if self.has_large_code() {
            body.width * 9 / 20
        } else if shape == Shape::Narrow {
            body.width
        } else {
            SIDE_WIDTH
        };
        let content = body.centered(Length(height * 2 + side_width + 4), Length(height));
        let [wheel, side] = content.layout(&Layout::horizontal([Fill(1), Length(side_width)]));
        let side = if self.has_large_code() || self.cx.stage().is_touch {
            side
        } else {
            side.centered_vertically(Length(26))
        };
        match (self.round.step(), &self.screen.value_field) {
            (_, Some(field)) => self.render_examples(field, side, buf, targets),
            (RoundStep::Done(..), _) => return self.render_run(body, buf),
            (RoundStep::Prediction(task), _) if !self.cx.is_animating() => {
                self.render_question(&task.run(), side, buf);
            }
            _ if shape == Shape::Narrow => {
                let [wheel, calls] = body.layout(&Layout::vertical([Fill(1), Length(8)]));
                targets.add(wheel, "Spin the wheel", Action::Spin);
                CallTree { theme, stepper }.render(calls, buf);
                return self.wheel().render(wheel, buf);
            }
            _ => {
                let code = self.code(&stepper.run, stepper.current());
                let legend = Length(if shape == Shape::Large { 2 } else { 0 });
                let [calls, lines, legend] =
                    side.layout(&Layout::vertical([Fill(1), self.code_height(code), legend]));
                targets.add(wheel, "Spin the wheel", Action::Spin);
                CallTree { theme, stepper }.render(calls, buf);
                code.render(lines, buf);
                WrappedText { text: LEGEND, style: theme.text(Role::Muted) }.render(legend, buf);
            }
        }
        self.wheel().render(wheel, buf);
    }

    /// Whether the code is drawn large, for a projector. Blocks have no large lower-case letters.
    fn has_large_code(self) -> bool {
        self.cx.stage().shape == Shape::Large && self.cx.pictures().has_pixels()
    }

    fn code_height(self, code: Code) -> Constraint {
        if self.has_large_code() { Percentage(62) } else { Length(code.height()) }
    }

    fn code(self, run: &'a Trace, step: Option<Step>) -> Code<'a> {
        let language = self.cx.arcade().profile().settings.code;
        Code { pictures: self.cx.pictures(), run, language, step }
    }

    fn wheel(self) -> Wheel<'a> {
        let (Self { screen, round, stepper, cx }, sector) = (self, self.round.sector());
        let drawn = match round.step() {
            RoundStep::Spin => stepper.run.calls()[stepper.calls_made() - 1].arguments.len(),
            _ => SECTORS,
        };
        let wheel = Wheel::recursion(cx.pictures(), &round.wheel().sectors()[..drawn]);
        if cx.is_animating() {
            wheel.spinning(screen.spin_start, sector, cx.animation_elapsed())
        } else if round.step() == RoundStep::Spin || round.is_chosen() {
            wheel.at(sector)
        } else {
            wheel.spinning(sector, sector, SPIN_SECONDS)
        }
    }

    /// Draws an example of each function, and below them the field for a call.
    fn render_examples(
        self,
        field: &Field,
        area: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets<Action>,
    ) {
        let (theme, entries) =
            (self.cx.theme(), &EXAMPLES.map(|(call, note)| Entry::plain(call, note)));
        let form = Form::new(theme, self.cx.stage(), &self.screen.examples, entries);
        let rows = form.height();
        let inside =
            panel(theme, "Choose a function", area.centered_vertically(Length(rows + 6)), buf);
        let [list, entry] =
            inside.layout(&Layout::vertical([Length(rows), Length(1)]).flex(Flex::SpaceEvenly));
        targets.render(form, list, buf, Action::Examples);
        FieldView { theme, field }.render(entry, buf);
    }

    /// Draws the function's code, the value, and the field for the prediction.
    fn render_question(self, run: &Trace, area: Rect, buf: &mut Buffer) {
        let (theme, code) = (self.cx.theme(), self.code(run, None));
        let [lines, prediction] = area.layout(&Layout::vertical([self.code_height(code), Fill(1)]));
        code.render(lines, buf);
        let inside = panel(theme, "Your prediction", prediction, buf);
        let [value, question, entry] =
            inside.layout(&Layout::vertical([Fill(1), Length(2), Length(1)]));
        Headline::new(
            self.cx.pictures(),
            &format!("n = {}", run.terms().take(1).join("")),
            Role::Accent,
        )
        .render(value.inner(Margin::new(1, 1)), buf);
        WrappedText { text: &words::question(run), style: theme.bold(Role::Text) }
            .render(question, buf);
        FieldView { theme, field: &self.screen.prediction }
            .render(entry.centered_horizontally(Length(15)), buf);
    }

    /// Draws the running function: its calls, its code and its output. A large window also has a
    /// chart, and the current value in large text.
    fn render_run(self, body: Rect, buf: &mut Buffer) {
        let (theme, stepper) = (self.cx.theme(), self.stepper);
        let code = self.code(&stepper.run, stepper.current());
        let prints = stepper.run.function.code(code.language).contains("print");
        let rows = Layout::vertical([self.code_height(code), Fill(1)]);
        let mut value = Rect::ZERO;
        let [calls, lines, mut output] = if self.cx.stage().shape == Shape::Narrow {
            let rows = [Length(code.height()), Fill(1), Length(3 * u16::from(prints))];
            let [lines, calls, output] = body.layout(&Layout::vertical(rows));
            [calls, lines, output]
        } else {
            let width =
                if self.cx.stage().shape == Shape::Large { Percentage(50) } else { Length(38) };
            let [calls, right] = body.layout(&Layout::horizontal([Fill(1), width]));
            let [lines, below] = right.layout(&rows);
            [calls, lines, below]
        };
        if !prints {
            value = std::mem::take(&mut output);
        } else if self.cx.stage().shape == Shape::Large {
            [value, output] = output.layout(&Layout::vertical([Length(5), Fill(1)]));
        }
        let chart_share = if prints && self.cx.stage().shape == Shape::Large { 40 } else { 0 };
        let [calls, chart] = calls.layout(&Layout::vertical([Fill(1), Percentage(chart_share)]));
        CallTree { theme, stepper }.render(calls, buf);
        code.render(lines, buf);
        self.render_chart(chart, buf);

        let printed = stepper.steps_taken().iter().filter_map(|step| step.printed()).join(" ");
        let lines = wrap(&printed, output.inner(Page::FRAME).width).into_iter();
        let lines = lines.map(|line| Line::styled(line, theme.bold(Role::Text))).collect();
        let first = if stepper.is_at_end() { 0 } else { usize::MAX };
        Page { theme, title: "Output", lines, first }.render(output, buf);

        let (text, role) = match stepper.current() {
            None => (format!("= {}", stepper.run.answer()), Role::Good),
            Some(Step { call, kind: StepKind::Return }) => {
                (words::return_value(&stepper.run, call), Role::Good)
            }
            Some(Step { call, .. }) => {
                (format!("n = {}", stepper.run.calls()[call].arguments[0]), Role::Accent)
            }
        };
        Headline::new(self.cx.pictures(), &text, role)
            .render(value.centered_vertically(Length(5)), buf);
    }

    fn render_chart(self, area: Rect, buf: &mut Buffer) {
        let terms = self.stepper.run.terms().take(self.stepper.calls_made());
        LineChart {
            pictures: self.cx.pictures(),
            title: "n, call by call",
            series: vec![Series::line("n", indexed_points(terms.map(f64::from)), Role::Accent)],
            x_axis: XAxis::linear("steps", self.stepper.run.calls().len() as u64 - 1),
            y_range: None,
            y_label: &|n| group_digits(format!("{n:.0}")),
        }
        .render(area, buf);
    }
}
