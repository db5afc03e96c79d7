//! Line charts and bar charts.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Axis, Block, Borders, Chart, Dataset, GraphType, Widget};

use super::panel;
use crate::games::{Money, Purse};
use crate::narration::odds::dollars;
use crate::odds::to_f64;
use crate::text::group_digits;
use crate::tui::art::plot::{LineStyle, Plot};
use crate::tui::art::{PictureCache, bars, round, xy};
use crate::tui::label::{Label, cells};
use crate::tui::theme::{Role, Theme};

pub(crate) type Points = Vec<(f64, f64)>;

/// Returns a point for each value, with the value's index as x.
pub(crate) fn indexed_points(values: impl IntoIterator<Item = f64>) -> Points {
    (0..u32::MAX).map(f64::from).zip(values).collect()
}

/// One line of a chart.
pub(crate) struct Series {
    /// The name in the legend. A series with an empty name is left out of the legend.
    pub(crate) name: String,
    pub(crate) points: Points,
    pub(crate) role: Role,
    pub(crate) line_style: LineStyle,
    /// A character to write at the end of the line and in the legend, which tells apart lines of
    /// the same style.
    pub(crate) mark: Option<char>,
}

impl Series {
    pub(crate) fn line(name: &str, points: Points, role: Role) -> Self {
        Self { name: name.to_owned(), points, role, line_style: LineStyle::Bold, mark: None }
    }

    /// Creates a straight dotted line across the whole chart, from the height `first` to `last`.
    pub(crate) fn straight(name: &str, [first, last]: [f64; 2], x_axis: &XAxis) -> Self {
        let fractions = (0..=40).map(|dot| f64::from(dot) / 40.0);
        let points = fractions
            .map(|fraction| (x_axis.end * fraction, first + (last - first) * fraction))
            .collect();
        Self { line_style: LineStyle::Dotted, ..Self::line(name, points, Role::Text) }
    }

    /// Returns the style of the series' symbol. A mark has the line's colour as its background,
    /// because not every colour is readable as text.
    fn style(&self, theme: &Theme) -> Style {
        if self.mark.is_some() { theme.badge(self.role) } else { theme.bold(self.role) }
    }

    pub(crate) fn with_line_style(self, pen: LineStyle) -> Self {
        Self { line_style: pen, ..self }
    }
}

/// The horizontal axis, which begins at 0.
pub(crate) struct XAxis {
    name: &'static str,
    /// The x value at the right end.
    end: f64,
    /// The x value and text of each tick. The last is always written, and the others if they fit.
    ticks: Vec<(f64, String)>,
}

impl XAxis {
    /// Creates a linear axis from 0 to `most`.
    pub(crate) fn linear(name: &'static str, most: u64) -> Self {
        let tick = |count: u64| (to_f64(count), group_digits(count));
        Self { name, end: tick(most.max(1)).0, ticks: [0, most / 2, most.max(1)].map(tick).into() }
    }

    /// Creates a logarithmic axis from 1 to `most`. Each point's x must be a base-10 logarithm.
    pub(crate) fn logarithmic(name: &'static str, most: f64) -> Self {
        let end = most.max(10.0).log10();
        let tick = |power: u8| {
            let suffix = ["", "k", "M", "G", "T"][usize::from(power / 3)];
            (f64::from(power), format!("{}{suffix}", 10_u8.pow((power % 3).into())))
        };
        Self { name, end, ticks: (0..=12).map(tick).filter(|&(x, _)| x <= end + 1e-9).collect() }
    }

    fn render(&self, area: Rect, buf: &mut Buffer, theme: &Theme) {
        let mut free = area.right() + 1;
        for (value, text) in self.ticks.iter().rev() {
            let width = cells(text.len());
            let middle = area.x + fraction_of(value / self.end, area.width.saturating_sub(1));
            let x = middle
                .saturating_sub(width / 2)
                .min(area.right().saturating_sub(width))
                .max(area.x);
            if x + width < free {
                Label::left(text, theme.text(Role::Muted)).render(Rect { x, width, ..area }, buf);
                free = x;
            }
        }
    }
}

/// Returns a fraction of `length`, rounded to whole cells.
fn fraction_of(fraction: f64, length: u16) -> u16 {
    round(clamp_to_f32(fraction) * f32::from(length))
}

/// Limits a fraction to the range from 0 to 1, and converts it to `f32`.
#[expect(clippy::cast_possible_truncation, reason = "a position on the screen needs few digits")]
fn clamp_to_f32(fraction: f64) -> f32 {
    fraction.clamp(0.0, 1.0) as f32
}

/// A line chart in a titled panel, with axes and a legend.
pub(crate) struct LineChart<'a> {
    pub(crate) pictures: &'a PictureCache,
    /// The panel's title, which says what the y values are.
    pub(crate) title: &'a str,
    pub(crate) series: Vec<Series>,
    pub(crate) x_axis: XAxis,
    /// The lowest and highest y values to show. With `None`, the range fits all the points.
    pub(crate) y_range: Option<[f64; 2]>,
    /// Formats a y value for the vertical axis.
    pub(crate) y_label: &'a dyn Fn(f64) -> String,
}

impl LineChart<'_> {
    fn legend(&self) -> Line<'_> {
        let theme = self.pictures.theme();
        let entry = |series: &Series| {
            let sample = match (series.mark, series.line_style) {
                (Some(mark), _) => mark.to_string(),
                (_, LineStyle::Bold) => "━".to_owned(),
                (_, LineStyle::Thin) => "─".to_owned(),
                (_, LineStyle::Dotted) => "··".to_owned(),
            };
            [
                Span::styled(sample, series.style(theme)),
                Span::styled(format!(" {} ", series.name), theme.text(Role::Muted)),
            ]
        };
        self.series.iter().rev().filter(|series| !series.name.is_empty()).flat_map(entry).collect()
    }

    /// Draws the lines. `fractions` holds the points of each series as fractions of the area's
    /// width and height, from its bottom left corner.
    fn render_lines(&self, fractions: &[Points], area: Rect, buf: &mut Buffer) {
        let theme = self.pictures.theme();
        // Cut a line where it leaves the top. Drawn along the edge, it would look like a level
        // value.
        let pieces = fractions.iter().zip(&self.series).flat_map(|(points, series)| {
            let pieces = points.chunk_by(|one, next| one.1.min(next.1) <= 1.0);
            let inside = pieces.filter(|piece| piece.iter().any(|&(_, y)| y <= 1.0));
            inside.map(move |piece| (piece.iter().map(|&(x, y)| (x, y.min(1.0))).collect(), series))
        });
        let pieces: Vec<(Points, &Series)> = pieces.collect();
        let lines = pieces.iter().map(|(points, series)| (points, *series));
        if self.pictures.has_pixels() {
            let flipped = |points: &Points| {
                points.iter().map(|&(x, y)| xy(clamp_to_f32(x), 1.0 - clamp_to_f32(y))).collect()
            };
            let lines =
                lines.map(|(points, series)| (flipped(points), series.role, series.line_style));
            return self.pictures.draw(Plot(lines.collect()), area, buf);
        }
        let dataset = |(points, series): (_, &Series)| {
            let kind = if series.line_style == LineStyle::Bold {
                GraphType::Line
            } else {
                GraphType::Scatter
            };
            Dataset::default()
                .data(points)
                .style(theme.text(series.role))
                .marker(Marker::Braille)
                .graph_type(kind)
        };
        Chart::new(lines.map(|(points, series)| dataset((&points[..], series))).collect())
            .style(theme.text(Role::Text).bg(theme[Role::Background].color))
            .x_axis(Axis::default().bounds([0.0, 1.0]))
            .y_axis(Axis::default().bounds([0.0, 1.0]))
            .render(area, buf);
    }
}

impl Widget for LineChart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let theme = self.pictures.theme();
        let (area, muted) = (panel(theme, self.title, area, buf), theme.text(Role::Muted));
        let all = self.series.iter().flat_map(|series| &series.points).map(|&(_, height)| height);
        let [low, high] = self.y_range.unwrap_or_else(|| value_range(all));
        let labels = [high, low.midpoint(high), low].map(self.y_label);
        let width =
            labels.iter().map(String::len).chain([self.x_axis.name.len()]).max().unwrap_or(0);
        let has_marks = self.series.iter().any(|series| series.mark.is_some());
        let [legend_area, chart, foot] =
            area.layout(&Layout::vertical([Length(1), Fill(1), Length(1)]));
        let columns = Layout::horizontal([Length(cells(width)), Fill(1), Length(has_marks.into())]);
        let ([side, framed, marks], [name, ..]) =
            (chart.layout(&columns), foot.layout::<3>(&columns));
        let axes = Block::new()
            .borders(Borders::LEFT | Borders::BOTTOM)
            .border_style(theme.text(Role::Border));
        let plot = axes.inner(framed);
        let row = |fraction: f64, column: Rect| {
            Rect {
                y: plot.y + fraction_of(1.0 - fraction, plot.height.saturating_sub(1)),
                height: 1,
                ..column
            }
            .intersection(column)
        };
        let fraction =
            |&(x, y): &(f64, f64)| (x / self.x_axis.end, ((y - low) / (high - low)).max(0.0));
        let fractions: Vec<Points> =
            self.series.iter().map(|series| series.points.iter().map(fraction).collect()).collect();

        Label(self.legend().right_aligned()).render(legend_area, buf);
        axes.render(framed, buf);
        // Label the middle value only if the plot has a middle row, that is, an odd number of rows.
        for (label, fraction) in
            labels.into_iter().zip([1.0, 0.5, 0.0]).step_by(2 - usize::from(plot.height % 2))
        {
            Label::right(label, muted).render(row(fraction, side), buf);
        }
        Label::left(self.x_axis.name, muted).render(name, buf);
        self.x_axis.render(Rect { y: foot.y, height: foot.height, ..plot }, buf, theme);
        self.render_lines(&fractions, plot, buf);
        for (series, points) in self.series.iter().zip(&fractions) {
            if let Some((mark, &(_, height))) = series.mark.zip(points.last()) {
                Label::left(mark.to_string(), series.style(theme)).render(row(height, marks), buf);
            }
        }
    }
}

/// Returns the lowest and the highest value. The range is never empty, so that a level line can be
/// drawn too.
fn value_range(values: impl Iterator<Item = f64>) -> [f64; 2] {
    let (low, high) =
        values.fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)));
    if low < high {
        [low, high]
    } else if low > high {
        [0.0, 1.0]
    } else {
        [low, low + 1.0]
    }
}

/// A line chart of the purse's recent balances.
pub(crate) struct PurseChart<'a> {
    pub(crate) pictures: &'a PictureCache,
    pub(crate) history: &'a [Money],
}

impl Widget for PurseChart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (pictures, theme, title) = (self.pictures, self.pictures.theme(), "Purse");
        if self.history.len() < 2 {
            let inside = panel(theme, title, area, buf);
            let middle = inside.rows().nth(usize::from(inside.height.saturating_sub(1) / 2));
            let advice =
                Label::centered("Play slots or roulette to chart it", theme.text(Role::Muted));
            return advice.render(middle.unwrap_or_default(), buf);
        }
        let points = indexed_points(self.history.iter().map(|balance| balance.as_dollars()));
        let across = XAxis::linear("plays", self.history.len() as u64 - 1);
        let start = Series::straight("at the start", [Purse::START.as_dollars(); 2], &across);
        let series = vec![start, Series::line("purse", points, Role::Accent)];
        let height_label = &|amount| dollars(amount).to_string();
        LineChart { pictures, title, series, x_axis: across, y_range: None, y_label: height_label }
            .render(area, buf);
    }
}

/// A bar chart. Each bar has a value and a colour, and the largest value fills the height.
pub(crate) struct BarChart<'a> {
    pub(crate) pictures: &'a PictureCache,
    pub(crate) bars: Vec<(u64, Role)>,
}

impl BarChart<'_> {
    /// Returns the part of `area` that the bars fill.
    pub(crate) fn extent(&self, area: Rect) -> Rect {
        bars::bar_layout(area, self.bars.len()).1
    }
}

impl Widget for BarChart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.pictures.draw(bars::Bars(self.bars), area, buf);
    }
}
