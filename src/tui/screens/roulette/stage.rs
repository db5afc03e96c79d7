//! Where the wheel, the table and the settlement go. A small screen shows the wheel or the table.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{CHIPS, FIRST_CHIP_ITEM, Roulette, slip};
use crate::games::Choice;
use crate::games::roulette::Table;
use crate::tui::Context;
use crate::tui::draw::{Click, Painter, centered, inset, row, split_left, split_top};
use crate::tui::theme::Role;
use crate::tui::widgets::racetrack::Racetrack;
use crate::tui::widgets::roulette_wheel::{self, RouletteWheel, role_of};
use crate::tui::widgets::{chips, table};

const SLIP_WIDTH: u16 = 40;

/// A screen with room for everything at once.
pub(super) struct Stage {
    wheel: Rect,
    table: Rect,
    slip: Rect,
}

impl Stage {
    pub(super) fn new(body: Rect) -> Option<Self> {
        let least_table = table::LEAST_ROWS + 1;
        if body.width >= 112 && body.height >= roulette_wheel::LEAST_ROWS + least_table {
            let (top, table) =
                split_top(body, body.height - (body.height * 13 / 28).max(least_table));
            let top = centered(top, top.height * 4 + SLIP_WIDTH + 6, top.height);
            let (wheel, side) = split_left(top, top.width - SLIP_WIDTH - 2);
            Some(Self { wheel, table, slip: centered(side, SLIP_WIDTH, (side.height - 2).min(20)) })
        } else if body.width >= 120 && body.height >= 30 {
            let (table, side) = split_left(body, 75);
            let (wheel, below) = split_top(side, body.height - 8);
            Some(Self { wheel, table, slip: centered(below, SLIP_WIDTH, 7) })
        } else {
            None
        }
    }
}

/// On a small screen the settlement lies in the middle of the wheel.
pub(super) fn slip_area(body: Rect) -> Rect {
    Stage::new(body).map_or(centered(body, SLIP_WIDTH - 2, body.height * 2 / 5), |stage| stage.slip)
}

pub(super) fn render(screen: &Roulette, painter: &mut Painter, body: Rect, cx: &Context) {
    painter.clear(body, Role::Felt);
    match Stage::new(body) {
        Some(stage) => {
            render_wheel(screen, painter, stage.wheel, cx);
            render_table(screen, painter, stage.table, cx);
            painter.target(stage.wheel, Click::Key(KeyCode::Char(' ')));
        }
        None if screen.result.is_some() => {
            render_wheel(screen, painter, body, cx);
            painter.target(body, Click::Key(KeyCode::Enter));
        }
        None => return render_table(screen, painter, body, cx),
    }
    match screen.settled() {
        Some(spin) => slip::settlement(painter, slip_area(body), spin, screen.first_line),
        None if !screen.hides_table(cx) => slip::stakes(painter, slip_area(body), screen.table(cx)),
        None => {}
    }
}

fn render_wheel(screen: &Roulette, painter: &mut Painter, area: Rect, cx: &Context) {
    let table = screen.table(cx);
    let wheel = match (&screen.before, &screen.result) {
        (Some(_), Some(spin)) => {
            RouletteWheel::spinning(table.wheel(), table.selected(), spin.pocket, cx.elapsed())
        }
        _ => RouletteWheel::at_rest(table.wheel(), table.selected()),
    };
    wheel.render(painter, area, Role::Felt);
}

fn render_table(screen: &Roulette, painter: &mut Painter, area: Rect, cx: &Context) {
    let (layout, rail) = split_top(area, area.height.saturating_sub(1));
    let table = screen.table(cx);
    match screen.call {
        Some(chosen) => Racetrack { table, chosen }.render(painter, layout),
        None => table::Felt {
            table,
            cursor: screen.before.is_none().then_some(screen.spot),
            winner: screen.settled().map(|spin| spin.pocket),
        }
        .render(painter, layout),
    }
    painter.clear(rail, Role::Surface);
    let (left, right) = split_left(inset(rail, 1, 0), 33);
    painter.left(left, "Chip", painter.theme.text(Role::Muted));
    chips::rack(painter, split_left(left, 5).1, &CHIPS, CHIPS[screen.chip], FIRST_CHIP_ITEM);
    render_recent(painter, row(right, 0), table);
}

/// The latest numbers, newest first, each with its colour's initial.
fn render_recent(painter: &mut Painter, area: Rect, table: &Table) {
    let theme = painter.theme;
    let numbers = table.recent().iter().take(usize::from(area.width.saturating_sub(5) / 6));
    let mut line = Line::default().right_aligned();
    for &pocket in numbers {
        let lead = if line.spans.is_empty() { "Last " } else { " " };
        line.push_span(Span::styled(lead, theme.text(Role::Muted)));
        line.push_span(Span::styled(
            format!(" {pocket}{} ", &pocket.color().name()[..1]),
            theme.badge(role_of(pocket)),
        ));
    }
    painter.line(area, line);
}
