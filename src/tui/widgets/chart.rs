//! Charts: lines over an axis, and bars.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::symbols::Marker;
use ratatui::text::Span;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Widget};

use super::panel;
use crate::games::{Money, Purse};
use crate::narration::odds::dollars;
use crate::tui::art::{Easel, bars};
use crate::tui::label::Label;
use crate::tui::theme::{Role, Theme};

pub(crate) type Points = Vec<(f64, f64)>;

/// Each of `values`, over its place in the list.
pub(crate) fn in_order(values: impl IntoIterator<Item = f64>) -> Points {
    (0..u32::MAX).map(f64::from).zip(values).collect()
}

/// Lines in a titled panel.
pub(crate) struct Lines<'a> {
    pub(crate) theme: &'a Theme,
    pub(crate) title: &'a str,
    pub(crate) series: Vec<(Points, Role)>,
    /// A level to compare with, drawn as a dotted line.
    pub(crate) guide: Option<f64>,
    pub(crate) height_label: &'a dyn Fn(f64) -> String,
    /// What to write under the two ends.
    pub(crate) ends: Option<[String; 2]>,
}

impl Widget for Lines<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (theme, area) = (self.theme, panel(self.theme, self.title, area, buf));
        let points = || self.series.iter().flat_map(|(points, _)| points);
        let across = bounds(points().map(|&(x, _)| x));
        let up = bounds(points().map(|&(_, y)| y).chain(self.guide));
        let dots = (0..=area.width).map(|dot| {
            across[0] + (across[1] - across[0]) * f64::from(dot) / f64::from(area.width)
        });
        let guide: Points =
            self.guide.iter().flat_map(|&level| dots.clone().map(move |x| (x, level))).collect();

        let dataset = |points, role, kind| {
            Dataset::default()
                .data(points)
                .style(theme.text(role))
                .marker(Marker::Braille)
                .graph_type(kind)
        };
        let mut datasets = vec![dataset(&guide[..], Role::Muted, GraphType::Scatter)];
        datasets.extend(
            self.series.iter().map(|(points, role)| dataset(points, *role, GraphType::Line)),
        );
        let label = |text: String| Span::styled(text, theme.text(Role::Muted));
        let axis = |bounds| Axis::default().bounds(bounds).style(theme.text(Role::Border));
        let chart = Chart::new(datasets)
            .style(theme.text(Role::Text).bg(theme[Role::Background].color))
            .x_axis(axis(across).labels(self.ends.clone().into_iter().flatten().map(label)))
            .y_axis(axis(up).labels(up.map(|height| label((self.height_label)(height)))));
        chart.render(area, buf);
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
    pub(crate) theme: &'a Theme,
    pub(crate) history: &'a [Money],
}

impl Widget for PurseChart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (theme, title) = (self.theme, "Purse");
        if self.history.len() < 2 {
            let inside = panel(theme, title, area, buf);
            let middle = inside.rows().nth(usize::from(inside.height.saturating_sub(1) / 2));
            let advice =
                Label::centered("Play slots or roulette to chart it", theme.text(Role::Muted));
            return advice.render(middle.unwrap_or_default(), buf);
        }
        let points = in_order(self.history.iter().map(|balance| balance.as_dollars()));
        Lines {
            theme,
            title,
            series: vec![(points, Role::Accent)],
            guide: Some(Purse::START.as_dollars()),
            height_label: &|amount| dollars(amount).to_string(),
            ends: None,
        }
        .render(area, buf);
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
