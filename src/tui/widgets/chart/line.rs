//! A line chart.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::symbols::Marker;
use ratatui::text::Span;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Widget};

use super::axis::{XAxis, YAxis, cell_at, clamp_to_f32};
use super::frame::{self, KeyEntry};
use crate::tui::art::plot::{LineStyle, Plot};
use crate::tui::art::{PictureCache, xy};
use crate::tui::theme::{Role, Theme};

/// The points of a line, from left to right.
pub(crate) type Points = Vec<(f64, f64)>;

/// One line of a chart.
pub(crate) struct Series {
    /// The name in the key. A series with an empty name is left out of the key.
    pub(crate) name: String,
    pub(crate) points: Points,
    pub(crate) role: Role,
    pub(crate) line_style: LineStyle,
    /// A character to write on the line, which tells apart lines of the same style.
    pub(crate) mark: Option<char>,
}

impl Series {
    pub(crate) fn line(name: &str, points: Points, role: Role) -> Self {
        Self { name: name.to_owned(), points, role, line_style: LineStyle::Bold, mark: None }
    }

    /// Creates a straight dotted line across the whole chart, from the height `first` to `last`.
    pub(crate) fn straight(name: &str, [first, last]: [f64; 2], x_axis: &XAxis) -> Self {
        let [start, end] = x_axis.range;
        let points = (0..=40)
            .map(|dot| f64::from(dot) / 40.0)
            .map(|part| (start + (end - start) * part, first + (last - first) * part));
        Self::line(name, points.collect(), Role::Text).with_line_style(LineStyle::Dotted)
    }

    pub(crate) fn with_line_style(self, line_style: LineStyle) -> Self {
        Self { line_style, ..self }
    }

    /// The mark has the line's colour as its background, because not every colour is readable as
    /// text.
    fn badge(&self, theme: &Theme) -> Option<Span<'static>> {
        self.mark.map(|mark| Span::styled(mark.to_string(), theme.badge(self.role)))
    }

    fn key_entry(&self, theme: &Theme) -> KeyEntry {
        let sample = |text| Span::styled(text, theme.bold(self.role));
        let symbol = match self.line_style {
            LineStyle::Bold => self.badge(theme).unwrap_or_else(|| sample("━")),
            LineStyle::Thin => sample("─"),
            LineStyle::Dashed => sample("--"),
            LineStyle::Dotted => sample("··"),
        };
        (symbol, self.name.clone())
    }

    /// The parts of the line to draw, in a plot that is `width` columns wide. The points must be
    /// fractions of the plot.
    fn pieces(&self, width: u16) -> Vec<Points> {
        let whole = if self.line_style == LineStyle::Dashed {
            let dash = |column: u16| {
                let along =
                    [0.0, 0.6, 1.2].map(|part| (f64::from(column) + part) / f64::from(width));
                along.into_iter().filter_map(|x| Some((x, self.height_at(x)?))).collect()
            };
            (0..width).step_by(3).map(dash).collect()
        } else {
            vec![self.points.clone()]
        };
        // Cut a line where it leaves the top. Drawn along the edge, it would look like a level
        // value.
        whole
            .iter()
            .flat_map(|points| points.chunk_by(|one, next| one.1.min(next.1) <= 1.0))
            .filter(|piece| piece.iter().any(|&(_, y)| y <= 1.0))
            .map(|piece| piece.iter().map(|&(x, y)| (x, y.min(1.0))).collect())
            .collect()
    }

    /// The height of the line at `x`, if the line reaches there.
    fn height_at(&self, x: f64) -> Option<f64> {
        let next = self.points.partition_point(|point| point.0 <= x);
        let (left, right) = (self.points.get(next.checked_sub(1)?)?, self.points.get(next)?);
        Some(left.1 + (right.1 - left.1) * (x - left.0) / (right.0 - left.0))
    }
}

/// A line chart in a titled panel, with axes and a key.
pub(crate) struct LineChart<'a> {
    pub(crate) pictures: &'a PictureCache,
    /// The panel's title, which says what the y values are.
    pub(crate) title: &'a str,
    /// The last series is drawn on top, and comes first in the key.
    pub(crate) series: Vec<Series>,
    pub(crate) x_axis: XAxis,
    /// The lowest and highest y values to show. With `None`, the range fits all the points.
    pub(crate) y_range: Option<[f64; 2]>,
    /// Formats a y value for the vertical axis. The value is always a whole number.
    pub(crate) y_label: &'a dyn Fn(f64) -> String,
}

impl Widget for LineChart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { pictures, title, mut series, x_axis, y_range, y_label } = self;
        let theme = pictures.theme();
        let named = series.iter().rev().filter(|series| !series.name.is_empty());
        let key = named.map(|series| series.key_entry(theme)).collect();
        let inside = frame::render_panel(theme, title, key, area, buf);
        let heights = || series.iter().flat_map(|series| &series.points).map(|&(_, y)| y);
        let range = y_range.unwrap_or_else(|| {
            [f64::min, f64::max].map(|extreme| heights().reduce(extreme).unwrap_or(0.0))
        });
        let y_axis = YAxis::fitted(range, inside.height.saturating_sub(2));
        let plot = frame::render_y_axis(theme, (y_axis, y_label), inside, buf);
        frame::render_x_axis(theme, &x_axis, plot, area, buf);
        // From here on, a point is a fraction of the plot, from its bottom left corner.
        for (x, y) in series.iter_mut().flat_map(|series| &mut series.points) {
            (*x, *y) = (x_axis.fraction(*x), y_axis.fraction(*y).max(0.0));
        }
        render_lines(&series, pictures, plot, buf);
        render_marks(&series, theme, plot, buf);
    }
}

fn render_lines(series: &[Series], pictures: &PictureCache, plot: Rect, buf: &mut Buffer) {
    let theme = pictures.theme();
    let pieces: Vec<(Points, &Series)> = series
        .iter()
        .flat_map(|series| series.pieces(plot.width).into_iter().map(move |piece| (piece, series)))
        .collect();
    if pictures.has_pixels() {
        let flipped = |&(x, y): &(f64, f64)| xy(clamp_to_f32(x), 1.0 - clamp_to_f32(y));
        let lines = pieces.iter().map(|(points, series)| {
            (points.iter().map(flipped).collect(), series.role, series.line_style)
        });
        return pictures.draw(Plot(lines.collect()), plot, buf);
    }
    let datasets = pieces.iter().map(|(points, series)| {
        let kind = match series.line_style {
            LineStyle::Bold | LineStyle::Dashed => GraphType::Line,
            LineStyle::Thin | LineStyle::Dotted => GraphType::Scatter,
        };
        let style = theme.text(series.role);
        Dataset::default().data(points).style(style).marker(Marker::Braille).graph_type(kind)
    });
    Chart::new(datasets.collect())
        .style(theme.text(Role::Text).bg(theme[Role::Background].color))
        .x_axis(Axis::default().bounds([0.0, 1.0]))
        .y_axis(Axis::default().bounds([0.0, 1.0]))
        .render(plot, buf);
}

/// Writes each mark on its line, where that line is farthest from the others. No mark covers
/// another, or stands directly beside it.
fn render_marks(series: &[Series], theme: &Theme, plot: Rect, buf: &mut Buffer) {
    let mut taken: Vec<(u16, u16)> = Vec::new();
    for (index, line) in series.iter().enumerate().rev() {
        let Some(badge) = line.badge(theme) else { continue };
        let along = (0..plot.width).map(|column| (f64::from(column) + 0.5) / f64::from(plot.width));
        let points = along.filter_map(|x| Some((x, line.height_at(x)?)));
        let candidates = points.chain(line.points.last().copied()).filter(|&(_, y)| y <= 1.0);
        let scored = candidates.map(|(x, y)| {
            let others = series.iter().enumerate().filter(|&(other, _)| other != index);
            let distances =
                others.filter_map(|(_, other)| Some((other.height_at(x.min(0.999))? - y).abs()));
            let cell = (cell_at(x, plot.width), cell_at(1.0 - y, plot.height));
            (distances.fold(1.0, f64::min), cell)
        });
        let is_free = |&(_, (column, row)): &(f64, (u16, u16))| {
            taken.iter().all(|&(x, y)| y != row || x.abs_diff(column) > 1)
        };
        if let Some((_, cell)) = scored.filter(is_free).max_by(|a, b| a.0.total_cmp(&b.0)) {
            frame::write_cell(badge, cell, plot, buf);
            taken.push(cell);
        }
    }
}
