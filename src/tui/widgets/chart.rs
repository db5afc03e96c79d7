//! Charts: lines over an axis, and bars.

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
use crate::odds::real;
use crate::text::group_digits;
use crate::tui::art::plot::{Pen, Plot};
use crate::tui::art::{Easel, at, bars, round};
use crate::tui::label::{Label, cells};
use crate::tui::theme::{Role, Theme};

pub(crate) type Points = Vec<(f64, f64)>;

/// Each of `values`, over its place in the list.
pub(crate) fn in_order(values: impl IntoIterator<Item = f64>) -> Points {
    (0..u32::MAX).map(f64::from).zip(values).collect()
}

pub(crate) struct Series {
    /// For the key. Without one, it is not there.
    pub(crate) name: String,
    pub(crate) points: Points,
    pub(crate) role: Role,
    pub(crate) pen: Pen,
    /// What is written at its end and in the key, where there are several lines of one pen.
    pub(crate) mark: Option<char>,
}

impl Series {
    pub(crate) fn line(name: &str, points: Points, role: Role) -> Self {
        Self { name: name.to_owned(), points, role, pen: Pen::Bold, mark: None }
    }

    /// A dotted line to compare with, between its heights at the two ends.
    pub(crate) fn straight(name: &str, [first, last]: [f64; 2], across: &Scale) -> Self {
        let shares = (0..=40).map(|dot| f64::from(dot) / 40.0);
        let points =
            shares.map(|share| (across.end * share, first + (last - first) * share)).collect();
        Self { pen: Pen::Dotted, ..Self::line(name, points, Role::Text) }
    }

    /// A mark is read, and not every line's colour can be read on the background.
    fn style(&self, theme: &Theme) -> Style {
        if self.mark.is_some() { theme.badge(self.role) } else { theme.bold(self.role) }
    }

    pub(crate) fn with(self, pen: Pen) -> Self {
        Self { pen, ..self }
    }
}

/// The axis along the bottom, which begins at 0.
pub(crate) struct Scale {
    name: &'static str,
    end: f64,
    /// The last is always written, and the others as far as there is room.
    ticks: Vec<(f64, String)>,
}

impl Scale {
    pub(crate) fn counting(name: &'static str, most: u64) -> Self {
        let tick = |count: u64| (real(count), group_digits(count));
        Self { name, end: tick(most.max(1)).0, ticks: [0, most / 2, most.max(1)].map(tick).into() }
    }

    /// From 1 to `most`, for points whose place is their logarithm.
    pub(crate) fn logarithmic(name: &'static str, most: f64) -> Self {
        let end = libm::log10(most.max(10.0));
        let tick = |power: u8| {
            let suffix = ["", "k", "M", "G", "T"][usize::from(power / 3)];
            (f64::from(power), format!("{}{suffix}", 10_u8.pow((power % 3).into())))
        };
        Self {
            name,
            end,
            ticks: (0..=12).map(tick).filter(|&(place, _)| place <= end + 1e-9).collect(),
        }
    }

    fn render(&self, area: Rect, buf: &mut Buffer, theme: &Theme) {
        let mut free = area.right() + 1;
        for (place, text) in self.ticks.iter().rev() {
            let width = cells(text.len());
            let middle = area.x + part_of(place / self.end, area.width.saturating_sub(1));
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

fn part_of(share: f64, length: u16) -> u16 {
    round(single(share) * f32::from(length))
}

#[expect(clippy::cast_possible_truncation, reason = "a place on the screen needs few digits")]
fn single(share: f64) -> f32 {
    share.clamp(0.0, 1.0) as f32
}

/// Lines in a titled panel, with their axes and their key.
pub(crate) struct Lines<'a> {
    pub(crate) easel: &'a Easel,
    /// What the heights are.
    pub(crate) title: &'a str,
    pub(crate) series: Vec<Series>,
    pub(crate) across: Scale,
    /// The lowest and the highest that are shown, unless that is all of them.
    pub(crate) heights: Option<[f64; 2]>,
    pub(crate) height_label: &'a dyn Fn(f64) -> String,
}

impl Lines<'_> {
    fn key(&self) -> Line<'_> {
        let theme = self.easel.theme();
        let entry = |series: &Series| {
            let sample = match (series.mark, series.pen) {
                (Some(mark), _) => mark.to_string(),
                (_, Pen::Bold) => "━".to_owned(),
                (_, Pen::Thin) => "─".to_owned(),
                (_, Pen::Dotted) => "··".to_owned(),
            };
            [
                Span::styled(sample, series.style(theme)),
                Span::styled(format!(" {} ", series.name), theme.text(Role::Muted)),
            ]
        };
        self.series.iter().rev().filter(|series| !series.name.is_empty()).flat_map(entry).collect()
    }

    /// `shares` are the series' points, in shares of the room from its bottom left.
    fn render_lines(&self, shares: &[Points], area: Rect, buf: &mut Buffer) {
        let theme = self.easel.theme();
        // A line stops where it leaves the top, since along the edge it would seem level.
        let pieces = shares.iter().zip(&self.series).flat_map(|(points, series)| {
            let pieces = points.chunk_by(|one, next| one.1.min(next.1) <= 1.0);
            let inside = pieces.filter(|piece| piece.iter().any(|&(_, y)| y <= 1.0));
            inside.map(move |piece| (piece.iter().map(|&(x, y)| (x, y.min(1.0))).collect(), series))
        });
        let pieces: Vec<(Points, &Series)> = pieces.collect();
        let lines = pieces.iter().map(|(points, series)| (points, *series));
        if self.easel.is_fine() {
            let flipped = |points: &Points| {
                points.iter().map(|&(x, y)| at(single(x), 1.0 - single(y))).collect()
            };
            let lines = lines.map(|(points, series)| (flipped(points), series.role, series.pen));
            return self.easel.show(Plot(lines.collect()), area, buf);
        }
        let dataset = |(points, series): (_, &Series)| {
            let kind = if series.pen == Pen::Bold { GraphType::Line } else { GraphType::Scatter };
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

impl Widget for Lines<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let theme = self.easel.theme();
        let (area, muted) = (panel(theme, self.title, area, buf), theme.text(Role::Muted));
        let all = self.series.iter().flat_map(|series| &series.points).map(|&(_, height)| height);
        let [low, high] = self.heights.unwrap_or_else(|| bounds(all));
        let labels = [high, low.midpoint(high), low].map(self.height_label);
        let width =
            labels.iter().map(String::len).chain([self.across.name.len()]).max().unwrap_or(0);
        let has_marks = self.series.iter().any(|series| series.mark.is_some());
        let [key, chart, foot] = area.layout(&Layout::vertical([Length(1), Fill(1), Length(1)]));
        let columns = Layout::horizontal([Length(cells(width)), Fill(1), Length(has_marks.into())]);
        let ([side, framed, marks], [name, ..]) =
            (chart.layout(&columns), foot.layout::<3>(&columns));
        let axes = Block::new()
            .borders(Borders::LEFT | Borders::BOTTOM)
            .border_style(theme.text(Role::Border));
        let plot = axes.inner(framed);
        let row = |share: f64, column: Rect| {
            Rect {
                y: plot.y + part_of(1.0 - share, plot.height.saturating_sub(1)),
                height: 1,
                ..column
            }
            .intersection(column)
        };
        let share =
            |&(x, y): &(f64, f64)| (x / self.across.end, ((y - low) / (high - low)).max(0.0));
        let shares: Vec<Points> =
            self.series.iter().map(|series| series.points.iter().map(share).collect()).collect();

        Label(self.key().right_aligned()).render(key, buf);
        axes.render(framed, buf);
        // The middle has a row of its own only if their number is odd.
        for (label, share) in
            labels.into_iter().zip([1.0, 0.5, 0.0]).step_by(2 - usize::from(plot.height % 2))
        {
            Label::right(label, muted).render(row(share, side), buf);
        }
        Label::left(self.across.name, muted).render(name, buf);
        self.across.render(Rect { y: foot.y, height: foot.height, ..plot }, buf, theme);
        self.render_lines(&shares, plot, buf);
        for (series, points) in self.series.iter().zip(&shares) {
            if let Some((mark, &(_, height))) = series.mark.zip(points.last()) {
                Label::left(mark.to_string(), series.style(theme)).render(row(height, marks), buf);
            }
        }
    }
}

/// The least and the greatest, kept apart so that a flat line has somewhere to be.
fn bounds(values: impl Iterator<Item = f64>) -> [f64; 2] {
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

/// The purse after each of its latest changes.
pub(crate) struct PurseChart<'a> {
    pub(crate) easel: &'a Easel,
    pub(crate) history: &'a [Money],
}

impl Widget for PurseChart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (easel, theme, title) = (self.easel, self.easel.theme(), "Purse");
        if self.history.len() < 2 {
            let inside = panel(theme, title, area, buf);
            let middle = inside.rows().nth(usize::from(inside.height.saturating_sub(1) / 2));
            let advice =
                Label::centered("Play slots or roulette to chart it", theme.text(Role::Muted));
            return advice.render(middle.unwrap_or_default(), buf);
        }
        let points = in_order(self.history.iter().map(|balance| balance.as_dollars()));
        let across = Scale::counting("plays", self.history.len() as u64 - 1);
        let start = Series::straight("at the start", [Purse::START.as_dollars(); 2], &across);
        let series = vec![start, Series::line("purse", points, Role::Accent)];
        let height_label = &|amount| dollars(amount).to_string();
        Lines { easel, title, series, across, heights: None, height_label }.render(area, buf);
    }
}

/// Bars of equal width that stand on the bottom of their area, scaled to the tallest.
pub(crate) struct Bars<'a> {
    pub(crate) easel: &'a Easel,
    pub(crate) bars: Vec<(u64, Role)>,
}

impl Bars<'_> {
    /// The columns that they take.
    pub(crate) fn extent(&self, area: Rect) -> Rect {
        bars::extent(area, self.bars.len()).1
    }
}

impl Widget for Bars<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.easel.show(bars::Bars(self.bars), area, buf);
    }
}
