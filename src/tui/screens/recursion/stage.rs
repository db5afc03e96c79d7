//! The recursion screen's panels, and where they go.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::stack::Stack;
use super::{Round, Run, Step, sectors};
use crate::games::recursion::{Function, SECTORS, Task};
use crate::narration::recursion as words;
use crate::text::group_digits;
use crate::tui::draw::{Click, Painter, cells, centered, float, row, split_left, split_top, wrap};
use crate::tui::theme::Role;
use crate::tui::widgets::chart::{self, Lines};
use crate::tui::widgets::field::Field;
use crate::tui::widgets::motion::{SPIN, Turn, progress};
use crate::tui::widgets::wheel::Wheel;

/// From this width the wheel stays on while the calls unfold.
const WIDE: u16 = 120;

/// How many calls fit on the screen.
pub(super) fn page(body: Rect) -> usize {
    body.height.saturating_sub(2).into()
}

pub(super) fn render(round: &Round, painter: &mut Painter, body: Rect, elapsed: f32) {
    let (run, elapsed_in_run) = match round.step {
        Step::Unfolding(run) => (run, Some(elapsed)),
        Step::Done(run) => (run, None),
        _ => return render_wheel_stage(round, painter, body, elapsed),
    };
    let (wheel, rest) = split_left(body, if body.width >= WIDE { body.width * 3 / 10 } else { 0 });
    if !wheel.is_empty() {
        render_wheel(round, painter, wheel, SECTORS, elapsed);
    }
    render_run(run, painter, rest, elapsed_in_run);
}

fn render_wheel_stage(round: &Round, painter: &mut Painter, body: Rect, elapsed: f32) {
    let height = body.height - body.height / 24 * 2;
    let floor = centered(body, height * 2 + 54, height);
    let (wheel, side) = split_left(floor, (floor.width - 44).min(height * 2));
    let side = centered(side, 46, 20);
    let arriving = matches!(round.step, Step::Arriving).then_some(elapsed);
    let stack = Stack::at(words::GENERATE, round.wheel.trace(), arriving);
    let drawn = round.wheel.trace().calls()[stack.made - 1].arguments.len();
    render_wheel(round, painter, wheel, drawn, elapsed);
    if let Step::Predicting(task, field) = &round.step {
        return render_question(painter, side, *task, field);
    }
    painter.target(wheel, Click::Key(KeyCode::Char(' ')));
    let (calls, games) = split_top(side, side.height.saturating_sub(8));
    stack.render(painter, calls, 0);
    let inside = painter.panel(games, "The value picks the game");
    let legend = [
        ("1 to 99", "hailstone sequence"),
        ("100 to 199", "odd numbers up to 200"),
        ("200 to 299", "modulo, by subtraction"),
        ("0", "no game: spin again"),
    ];
    render_cases(painter, split_top(inside, 1).1, &legend);
}

fn render_wheel(round: &Round, painter: &mut Painter, area: Rect, drawn: usize, elapsed: f32) {
    let (position, has_landed) = match round.step {
        Step::Arriving | Step::Ready => (float(round.sector), false),
        Step::Spinning(spin) => {
            let turn = Turn { from: round.sector, to: spin.sector, places: SECTORS };
            (turn.position(3, progress(elapsed, SPIN)), elapsed >= SPIN)
        }
        _ => (float(round.sector), true),
    };
    Wheel { sectors: &sectors(&round.wheel.sectors()[..drawn]), position, has_landed }
        .disc(painter, area);
}

fn render_question(painter: &mut Painter, area: Rect, task: Task, field: &Field) {
    let (top, bottom) = split_top(area, 7);
    render_definition(painter, top, task.function());
    let inside = painter.panel(bottom, "Your prediction");
    let (value, rest) = split_top(inside, 5);
    painter.headline(value, &task.value().to_string(), Role::Accent, Role::Background);
    for (line, index) in wrap(&words::question(task), rest.width).iter().zip(1..) {
        painter.center(row(rest, index), line, painter.theme.bold(Role::Text));
    }
    field.render(painter, centered(row(rest, 4), 12, 1));
}

fn render_definition(painter: &mut Painter, area: Rect, function: Function) {
    let inside = painter.panel(area, words::signature(function));
    let cases = words::definition(function);
    render_cases(painter, centered(inside, inside.width, cells(cases.len())), cases);
}

fn render_cases(painter: &mut Painter, area: Rect, cases: &[(&str, &str)]) {
    for (&(case, result), index) in cases.iter().zip(0..) {
        let (left, right) = split_left(row(area, index), 12);
        painter.left(left, case, painter.theme.text(Role::Muted));
        painter.left(right, result, painter.theme.text(Role::Text));
    }
}

fn render_run(run: Run, painter: &mut Painter, area: Rect, elapsed: Option<f32>) {
    let (task, trace) = (run.task, run.task.run());
    let stack = Stack::at(words::function(task.function()), &trace, elapsed);
    let (calls, side) = split_left(area, area.width / 2);
    stack.render(painter, calls, run.first_line);

    let (definition, rest) = split_top(side, 5);
    render_definition(painter, definition, task.function());
    let listing = task.listing();
    let lines = |count| wrap(&words::list(&listing[..count], " "), rest.width.saturating_sub(4));
    let listing_rows = (cells(lines(listing.len()).len()) + 2).min(rest.height * 2 / 5);
    let (plot, numbers) = split_top(rest, rest.height - listing_rows);

    let terms: Vec<u32> = trace.terms().take(stack.made).collect();
    let inside = painter.panel(plot, "n, call by call");
    Lines {
        series: vec![(chart::in_order(terms.iter().copied().map(f64::from)), Role::Accent)],
        guide: None,
        height_label: &|n| group_digits(format!("{n:.0}")),
        ends: None,
    }
    .render(painter, inside);

    let inside = painter.panel(numbers, words::listing_title(task.function()));
    let so_far = listing.iter().filter(|number| terms.contains(number)).count();
    let lines = lines(so_far);
    let last = lines.len().saturating_sub(inside.height.into());
    let furthest_call = trace.calls().len().saturating_sub(page(area)).max(1);
    let first = if elapsed.is_some() {
        last
    } else {
        (run.first_line * last).div_ceil(furthest_call).min(last)
    };
    painter.scroll_marks(numbers, first > 0, first < last);
    for (line, index) in lines[first..].iter().zip(0..inside.height) {
        painter.left(row(inside, index), line, painter.theme.bold(Role::Text));
    }
}
