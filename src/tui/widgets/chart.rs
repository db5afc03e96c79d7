//! Charts: lines over an axis, and bars.

use ratatui::layout::Rect;
use ratatui::symbols::Marker;
use ratatui::text::Span;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType};

use crate::tui::draw::{Painter, Patch, float, round};
use crate::tui::theme::Role;

pub(crate) type Points = Vec<(f64, f64)>;

/// Each of `values`, over its place in the list.
pub(crate) fn in_order(values: impl IntoIterator<Item = f64>) -> Points {
    (0..u32::MAX).map(f64::from).zip(values).collect()
}

pub(crate) struct Lines<'a> {
    pub(crate) series: Vec<(Points, Role)>,
    /// A level to compare with, drawn as a dotted line.
    pub(crate) guide: Option<f64>,
    pub(crate) height_label: &'a dyn Fn(f64) -> String,
    /// What to write under the two ends.
    pub(crate) ends: Option<[String; 2]>,
}

impl Lines<'_> {
    pub(crate) fn render(self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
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
        painter.widget(area, chart);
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

/// Bars of equal width that stand on the bottom of `area`, scaled to the tallest. It gives the
/// columns that they take.
pub(crate) fn bars(painter: &mut Painter, area: Rect, bars: &[(u64, Role)]) -> Rect {
    let (mut canvas, room) = (painter.canvas(area, Role::Background), Patch::from(area));
    let tallest = bars.iter().map(|&(height, _)| height).max().unwrap_or(0).max(1);
    let count = i32::try_from(bars.len()).unwrap_or(i32::MAX).max(1);
    let pitch = (room.width() / 2 / count).clamp(1, 8) * 2;
    let first = room.left + (room.width() - pitch * count) / 4 * 2;
    for (&(height, role), left) in bars.iter().zip((0..).map(|place| first + place * pitch)) {
        let share = float(height.saturating_mul(1_000) / tallest) / 1_000.0;
        let pixels = round::<i32>(share * float(room.height())).max(i32::from(height > 0));
        let gap = i32::from(pitch > 2 || !painter.theme.is_ascii());
        canvas.fill(
            Patch { left, top: room.bottom - pixels, right: left + pitch - gap, ..room },
            painter.theme[role],
        );
    }
    painter.show(&canvas);
    Rect { x: round(float(first) / 2.0), width: round(float(pitch * count) / 2.0), ..area }
}
