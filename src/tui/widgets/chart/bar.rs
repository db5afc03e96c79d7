//! Bar charts.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::axis::{XAxis, YAxis, cell_at, clamp_to_f32};
use super::frame::{self, KeyEntry};
use super::percent_label;
use crate::odds::to_f64;
use crate::tui::art::PictureCache;
use crate::tui::art::bars::{Bars, bar_layout};
use crate::tui::theme::Role;

/// Bars without axes. Each bar has a value and a colour, and the largest value fills the height.
pub(crate) struct BarChart<'a> {
    pub(crate) pictures: &'a PictureCache,
    pub(crate) bars: Vec<(u64, Role)>,
}

impl Widget for BarChart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let tallest = to_f64(self.bars.iter().map(|&(value, _)| value).max().unwrap_or(0).max(1));
        let height = |(value, role)| (clamp_to_f32(to_f64(value) / tallest), role);
        self.pictures.draw(Bars(self.bars.into_iter().map(height).collect()), area, buf);
    }
}

/// A value that an arrow points out on one of the axes.
#[derive(Clone, Copy)]
pub(crate) enum Pointer {
    X(f64),
    Y(f64),
}

/// A bar chart of percentages in a titled panel, with axes and a key.
pub(crate) struct ShareChart<'a> {
    pub(crate) pictures: &'a PictureCache,
    pub(crate) title: &'a str,
    /// What the colours of the bars mean.
    pub(crate) key: Vec<KeyEntry>,
    /// The percentage and the colour of each bar.
    pub(crate) bars: Vec<(f64, Role)>,
    /// Its range runs from the left edge of the first bar to the right edge of the last.
    pub(crate) x_axis: XAxis,
    /// The value to point out, and its name in the key.
    pub(crate) pointer: (Pointer, String),
}

impl Widget for ShareChart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { pictures, title, mut key, bars, mut x_axis, pointer: (pointer, name) } = self;
        let theme = pictures.theme();
        let arrow = if matches!(pointer, Pointer::X(_)) { "▲" } else { "▶" };
        let arrow = Span::styled(arrow, theme.bold(Role::Accent));
        key.push((arrow.clone(), name));
        let inside = frame::render_panel(theme, title, key, area, buf);

        // Zero is on the line of the horizontal axis, and a bar fills the row that has its value.
        // The extra half row keeps the top of the tallest bar inside the chart.
        let rows = inside.height.saturating_sub(1);
        let tallest = bars.iter().map(|&(percent, _)| percent).fold(0.0, f64::max);
        let y_axis = YAxis::fitted([0.0, tallest * (1.0 + 0.5 / f64::from(rows.max(1)))], rows);
        let plot = frame::render_y_axis(theme, (y_axis, &percent_label), inside, buf);
        let top = y_axis.row_value() * f64::from(plot.height.max(1));

        // The bars are whole columns wide, so the axis continues past them on both sides.
        let (extent, [start, end]) = (bar_layout(plot, bars.len()).1, x_axis.range);
        let column_value = (end - start) / f64::from(extent.width.max(1));
        x_axis.range = [plot.left(), plot.right()]
            .map(|x| start + (f64::from(x) - f64::from(extent.x)) * column_value);
        frame::render_x_axis(theme, &x_axis, plot, area, buf);

        let heights = bars.iter().map(|&(percent, role)| (clamp_to_f32(percent / top), role));
        pictures.draw(Bars(heights.collect()), plot, buf);
        let (column, row) = match pointer {
            Pointer::X(x) => (1 + cell_at(x_axis.fraction(x), plot.width), plot.height),
            Pointer::Y(y) => (0, cell_at(1.0 - y_axis.fraction(y), rows)),
        };
        let axes = Rect::new(plot.x.saturating_sub(1), plot.y, plot.width + 1, rows);
        frame::write_cell(arrow, (column, row), axes.intersection(area), buf);
    }
}
