//! Lays out and draws the recursion screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Percentage};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::stack::{CallStack, Code};
use super::stepper::Stepper;
use super::{Action, Recursion};
use crate::arcade::{Round, RoundStep};
use crate::games::recursion::{Exercise, Run, SECTORS};
use crate::narration::recursion as words;
use crate::text::group_digits;
use crate::tui::art::motion::SPIN_SECONDS;
use crate::tui::context::Context;
use crate::tui::label::{self, wrap};
use crate::tui::theme::Role;
use crate::tui::widgets::chart::{LineChart, Series, XAxis, indexed_points};
use crate::tui::widgets::{ClickTargets, Field, FieldView, Headline, Page, Wheel, panel};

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
        let (theme, stepper) = (self.cx.theme(), self.stepper);
        if let (RoundStep::Done(exercise, _), None) = (self.round.step(), &self.screen.value_field)
        {
            return self.render_run(exercise, body, buf);
        }
        let height = body.height - body.height / 24 * 2;
        let content = body.centered(Length(height * 2 + SIDE_WIDTH + 4), Length(height));
        let [wheel, side] = content.layout(&Layout::horizontal([Fill(1), Length(SIDE_WIDTH)]));
        let side = side.centered_vertically(Length(26));
        self.wheel().render(wheel, buf);
        match (self.round.step(), &self.screen.value_field) {
            (_, Some(field)) => {
                let inside = panel(
                    theme,
                    "Choose a value or a call",
                    side.centered_vertically(Length(9)),
                    buf,
                );
                self.render_field(LEGEND, field, inside, buf);
            }
            (RoundStep::Prediction(exercise), _) if !self.cx.is_animating() => {
                self.render_question(exercise, side, buf);
            }
            _ => {
                let code = self.code(&stepper.run, stepper.depth());
                let legend = Length(if side.height > 24 { 2 } else { 0 });
                let [calls, lines, legend] =
                    side.layout(&Layout::vertical([Fill(1), Length(code.height()), legend]));
                targets.add(wheel, Action::Spin);
                CallStack { theme, stepper }.render(calls, buf);
                code.render(lines, buf);
                label::WrappedText { text: LEGEND, style: theme.text(Role::Muted) }
                    .render(legend, buf);
            }
        }
    }

    fn code(self, run: &'a Run, depth: Option<usize>) -> Code<'a> {
        let language = self.cx.arcade().profile().settings.code;
        Code { theme: self.cx.theme(), run, language, depth }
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

    /// Draws the function's code, the value, and the field for the prediction.
    fn render_question(self, exercise: Exercise, area: Rect, buf: &mut Buffer) {
        let theme = self.cx.theme();
        let run = Run::of(exercise);
        let code = self.code(&run, None);
        let [lines, prediction] = area.layout(&Layout::vertical([Length(code.height()), Fill(1)]));
        code.render(lines, buf);
        let inside = panel(theme, "Your prediction", prediction, buf);
        let [value, question] = inside.layout(&Layout::vertical([Fill(1), Length(3)]));
        Headline::new(self.cx.pictures(), &exercise.value().to_string(), Role::Accent)
            .render(value.inner(Margin::new(1, 1)), buf);
        self.render_field(&words::question(exercise), &self.screen.prediction, question, buf);
    }

    fn render_field(self, text: &str, field: &Field, area: Rect, buf: &mut Buffer) {
        let (theme, rows) = (self.cx.theme(), Layout::vertical([Length(2), Length(1)]));
        let [question, entry] = area.layout(&rows.flex(Flex::SpaceEvenly));
        label::WrappedText { text, style: theme.bold(Role::Text) }.render(question, buf);
        let width = if self.screen.value_field.is_some() { 26 } else { 14 };
        FieldView { theme, field }.render(entry.centered_horizontally(Length(width)), buf);
    }

    /// Draws the running function: the call stack, the code, a chart, the numbers so far and the
    /// result.
    fn render_run(self, exercise: Exercise, body: Rect, buf: &mut Buffer) {
        let (pictures, theme, stepper) = (self.cx.pictures(), self.cx.theme(), self.stepper);
        let code = self.code(&stepper.run, stepper.depth());
        let is_wide = body.width >= 120;
        let columns = [
            Fill(1),
            Length(if is_wide { 44 } else { 38 }),
            Percentage(if is_wide { 33 } else { 0 }),
        ];
        let [calls, middle, right] = body.layout(&Layout::horizontal(columns));
        let [lines, below] = middle.layout(&Layout::vertical([Length(code.height()), Fill(1)]));
        CallStack { theme, stepper }.render(calls, buf);
        code.render(lines, buf);

        let terms: Vec<u32> = stepper.run.trace.terms().take(stepper.calls_made()).collect();
        let (plot, rest) = if is_wide || below.height >= 18 {
            let [top, bottom] =
                if is_wide { right } else { below }.layout(&Layout::vertical([Fill(1); 2]));
            (top, if is_wide { [bottom, below] } else { [bottom, Rect::ZERO] })
        } else {
            (Rect::ZERO, [below, Rect::ZERO])
        };
        let [numbers, answer] = rest;
        let points = indexed_points(terms.iter().copied().map(f64::from));
        let series = vec![Series::line("n", points, Role::Accent)];
        let across = XAxis::linear("steps", stepper.run.calls().len() as u64 - 1);
        let height_label = &|n| group_digits(format!("{n:.0}"));
        LineChart {
            pictures,
            title: "n, call by call",
            series,
            x_axis: across,
            y_range: None,
            y_label: height_label,
        }
        .render(plot, buf);

        let listing: Vec<u32> =
            exercise.listing().into_iter().filter(|number| terms.contains(number)).collect();
        let lines = wrap(&words::join_numbers(&listing, " "), numbers.inner(Page::FRAME).width);
        let lines =
            lines.into_iter().map(|line| Line::styled(line, theme.bold(Role::Text))).collect();
        let first = if stepper.is_at_end() { 0 } else { usize::MAX };
        Page { theme, title: words::listing_title(exercise.function()), lines, first }
            .render(numbers, buf);

        // Large text for the back of the room: the value being returned, or else the argument of
        // the running call.
        let depth = stepper.depth().unwrap_or(0);
        let (text, role) = match stepper.depth() {
            None => (format!("= {}", stepper.run.trace.answer()), Role::Good),
            Some(_) if stepper.has_returned(depth) => {
                (words::return_value(&stepper.run, depth), Role::Good)
            }
            Some(_) => (format!("n = {}", terms[depth]), Role::Accent),
        };
        Headline::new(pictures, &text, role).render(answer.centered_vertically(Length(8)), buf);
    }
}
