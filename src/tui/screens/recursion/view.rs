//! The recursion screen's panels, and where they go.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Percentage};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Row, Table, Widget};

use super::stack::Stack;
use super::{Action, Recursion};
use crate::arcade::{Round, RoundStep};
use crate::games::recursion::{Function, SECTORS, Task};
use crate::narration::recursion as words;
use crate::text::group_digits;
use crate::tui::art::motion::SPIN;
use crate::tui::context::Context;
use crate::tui::label::{cells, wrap};
use crate::tui::theme::Role;
use crate::tui::widgets::chart::{self, Lines};
use crate::tui::widgets::{FieldView, Headline, Page, Targets, Wheel, panel};

/// From this width the wheel stays on while the calls unfold.
const WIDE: u16 = 120;
/// The panels beside the wheel, and the least width that they make do with.
const SIDE: Size = Size::new(46, 20);
const LEAST_SIDE_WIDTH: u16 = 44;
const LEGEND: [(&str, &str); 5] = [
    ("", ""),
    ("1 to 99", "hailstone sequence"),
    ("100 to 199", "odd numbers up to 200"),
    ("200 to 299", "modulo, by subtraction"),
    ("0", "no game: spin again"),
];

/// How many calls fit on the screen.
pub(super) fn page(body: Rect) -> usize {
    body.inner(Page::FRAME).height.into()
}

#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub(super) screen: &'a Recursion,
    pub(super) round: &'a Round,
    pub(super) cx: &'a Context,
}

impl<'a> View<'a> {
    pub(super) fn render(self, body: Rect, buf: &mut Buffer, targets: &mut Targets<Action>) {
        let RoundStep::Done(task, _) = self.round.step() else {
            return self.render_spin(body, buf, targets);
        };
        let share = if body.width >= WIDE { 30 } else { 0 };
        let [wheel, run] = body.layout(&Layout::horizontal([Percentage(share), Fill(1)]));
        self.wheel(SECTORS).render(wheel, buf);
        self.render_run(task, run, buf);
    }

    /// The seconds since the calls on show began, until they have all returned.
    fn elapsed(self) -> Option<f32> {
        (self.cx.is_animating() && self.screen.spinning_from.is_none()).then(|| self.cx.elapsed())
    }

    fn wheel(self, drawn: usize) -> Wheel<'a> {
        let wheel = Wheel::recursion(self.cx.easel(), &self.round.wheel().sectors()[..drawn]);
        let sector = self.round.sector();
        match (self.screen.spinning_from, self.round.step()) {
            (Some(from), _) => wheel.spinning(from, sector, self.cx.elapsed()),
            (None, RoundStep::Spin) => wheel.at(sector),
            (None, _) => wheel.spinning(sector, sector, SPIN),
        }
    }

    fn render_spin(self, body: Rect, buf: &mut Buffer, targets: &mut Targets<Action>) {
        let height = body.height - body.height / 24 * 2;
        let floor = body.centered(Length(height * 2 + SIDE.width + 8), Length(height));
        let wheel_width = (floor.width - LEAST_SIDE_WIDTH).min(height * 2);
        let [wheel, side] = floor.layout(&Layout::horizontal([Length(wheel_width), Fill(1)]));
        let side = side.centered(Length(SIDE.width), Length(SIDE.height));

        let (theme, trace) = (self.cx.theme(), self.round.wheel().trace());
        let stack = Stack::at(theme, words::GENERATE, trace, self.elapsed());
        self.wheel(trace.calls()[stack.made - 1].arguments.len()).render(wheel, buf);
        if let (RoundStep::Prediction(task), None) = (self.round.step(), self.screen.spinning_from)
        {
            return self.render_question(task, side, buf);
        }
        targets.add(wheel, Action::Spin);
        let [calls, legend] = side.layout(&Layout::vertical([Fill(1), Length(8)]));
        stack.render(calls, buf);
        self.cases(&LEGEND).render(panel(theme, "The value picks the game", legend, buf), buf);
    }

    fn render_question(self, task: Task, area: Rect, buf: &mut Buffer) {
        let theme = self.cx.theme();
        let [definition, prediction] = area.layout(&Layout::vertical([Length(7), Fill(1)]));
        self.render_definition(task.function(), definition, buf);
        let inside = panel(theme, "Your prediction", prediction, buf);
        let rows = Layout::vertical([Length(5), Length(1), Length(3), Length(1)]);
        let [value, _, question, field] = inside.layout(&rows);

        Headline::new(self.cx.easel(), &task.value().to_string(), Role::Accent).render(value, buf);
        Text::from(self.bold(wrap(&words::question(task), question.width)))
            .centered()
            .render(question, buf);
        FieldView { theme, field: &self.screen.prediction }
            .render(field.centered_horizontally(Length(12)), buf);
    }

    fn render_definition(self, function: Function, area: Rect, buf: &mut Buffer) {
        let inside = panel(self.cx.theme(), words::signature(function), area, buf);
        let cases = words::definition(function);
        self.cases(cases).render(inside.centered_vertically(Length(cells(cases.len()))), buf);
    }

    fn render_run(self, task: Task, area: Rect, buf: &mut Buffer) {
        let (theme, trace, first_line) = (self.cx.theme(), task.run(), self.screen.first_line);
        let mut stack = Stack::at(theme, words::function(task.function()), &trace, self.elapsed());
        stack.first_line = first_line;
        let (terms, listing): (Vec<u32>, _) =
            (trace.terms().take(stack.made).collect(), task.listing());

        let [calls, side] = area.layout(&Layout::horizontal([Length(area.width / 2), Fill(1)]));
        let [definition, rest] = side.layout(&Layout::vertical([Length(5), Fill(1)]));
        let lines =
            |count| wrap(&words::list(&listing[..count], " "), rest.inner(Page::FRAME).width);
        let listing_rows = (cells(lines(listing.len()).len()) + 2).min(rest.height * 2 / 5);
        let [plot, numbers] = rest.layout(&Layout::vertical([Fill(1), Length(listing_rows)]));

        stack.render(calls, buf);
        self.render_definition(task.function(), definition, buf);
        Lines {
            theme,
            title: "n, call by call",
            series: vec![(chart::in_order(terms.iter().copied().map(f64::from)), Role::Accent)],
            guide: None,
            height_label: &|n| group_digits(format!("{n:.0}")),
            ends: None,
        }
        .render(plot, buf);

        // The numbers scroll along with the calls.
        let lines =
            self.bold(lines(listing.iter().filter(|number| terms.contains(number)).count()));
        let last = lines.len().saturating_sub(page(numbers));
        let furthest_call = trace.calls().len().saturating_sub(page(calls)).max(1);
        let first = self.elapsed().map_or((first_line * last).div_ceil(furthest_call), |_| last);
        Page { theme, title: words::listing_title(task.function()), lines, first }
            .render(numbers, buf);
    }

    fn bold(self, lines: Vec<String>) -> Vec<Line<'static>> {
        lines
            .into_iter()
            .map(|line| Span::styled(line, self.cx.theme().bold(Role::Text)).into())
            .collect()
    }

    fn cases(self, cases: &[(&'a str, &'a str)]) -> Table<'a> {
        let muted = self.cx.theme().text(Role::Muted);
        let rows = cases
            .iter()
            .map(|&(case, result)| Row::new([Span::styled(case, muted), result.into()]));
        Table::new(rows, [Length(12), Fill(1)]).column_spacing(0)
    }
}
