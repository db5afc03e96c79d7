//! What every chart has around its data: a titled panel, a key, and two labelled axes.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Widget};

use super::axis::{XAxis, YAxis};
use crate::tui::label::{Label, cells};
use crate::tui::theme::{Role, Theme};
use crate::tui::widgets::panel;

/// A symbol, and what it stands for in the chart.
pub(crate) type KeyEntry = (Span<'static>, String);

/// Draws the panel and the key. Returns the area that is left for the axes and the data.
pub(super) fn render_panel(
    theme: &Theme,
    title: &str,
    key: Vec<KeyEntry>,
    area: Rect,
    buf: &mut Buffer,
) -> Rect {
    let inside = panel(theme, title, area, buf);
    let mut lines: Vec<Line> = Vec::new();
    for (symbol, name) in key {
        let entry =
            Line::from(vec![symbol, Span::styled(format!(" {name}"), theme.text(Role::Text))]);
        match lines.last_mut() {
            Some(line) if line.width() + 2 + entry.width() <= inside.width.into() => {
                line.extend([Span::raw("  ")].into_iter().chain(entry));
            }
            _ => lines.push(entry),
        }
    }
    let [key_area, rest] = inside.layout(&Layout::vertical([Length(cells(lines.len())), Fill(1)]));
    for (line, row) in lines.into_iter().zip(key_area.rows()) {
        Label(line.centered()).render(row, buf);
    }
    rest
}

/// Draws the lines of both axes and the labels of the vertical one, above a row that is left for
/// the other's labels. Returns the area for the data.
pub(super) fn render_y_axis(
    theme: &Theme,
    (axis, label): (YAxis, &dyn Fn(f64) -> String),
    area: Rect,
    buf: &mut Buffer,
) -> Rect {
    let labels: Vec<_> = axis.ticks().map(|(row, value)| (row, label(value))).collect();
    let width = cells(labels.iter().map(|(_, text)| text.len()).max().unwrap_or(0));
    let area = Rect { height: area.height.saturating_sub(1), ..area };
    let [side, framed] = area.layout(&Layout::horizontal([Length(width), Fill(1)]));
    let border = theme.text(Role::Border);
    let lines = Block::new().borders(Borders::LEFT | Borders::BOTTOM).border_style(border);
    let plot = lines.inner(framed);
    lines.render(framed, buf);
    for (row, text) in labels {
        let line = Rect { y: side.y + row, height: 1, ..side }.intersection(side);
        Label::right(text, theme.text(Role::Muted)).render(line, buf);
        if row < plot.height {
            write_cell(Span::styled("┤", border), (0, row), framed, buf);
        }
    }
    plot
}

/// Draws the ticks and their labels below `plot`, and the axis's name on the bottom border of the
/// chart's whole `area`. A label that would touch its neighbour is left out.
pub(super) fn render_x_axis(theme: &Theme, axis: &XAxis, plot: Rect, area: Rect, buf: &mut Buffer) {
    let muted = theme.text(Role::Muted);
    let below = |rows: u16| Rect { y: plot.bottom() + rows, height: 1, ..area }.intersection(area);
    let labels = below(1).inner(Margin::new(1, 0));
    let mut free = labels.right() + 1;
    for (column, text) in axis.ticks(plot.width).into_iter().rev() {
        let (middle, width) = (plot.x + column, cells(text.len()));
        let x = middle.saturating_sub(width / 2).min(labels.right().saturating_sub(width));
        if x + width < free {
            let tick = Span::styled("┬", theme.text(Role::Border));
            write_cell(tick, (middle.saturating_sub(area.x), 0), below(0), buf);
            Label::left(text, muted).render(Rect { x, width, ..labels }.intersection(labels), buf);
            free = x;
        }
    }
    Label::centered(format!(" {} ", axis.name), muted).render(below(2), buf);
}

/// Writes one character at a column and row of `area`, if the area reaches that far.
pub(super) fn write_cell(symbol: Span, (column, row): (u16, u16), area: Rect, buf: &mut Buffer) {
    let cell = Rect::new(area.x + column, area.y + row, 1, 1);
    Label(symbol.into()).render(cell.intersection(area), buf);
}
