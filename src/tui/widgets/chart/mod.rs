//! Line charts and bar charts.

mod axis;
mod bar;
mod frame;
mod line;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::panel;
use crate::games::{Money, Purse};
use crate::narration::odds::dollars;
use crate::tui::art::PictureCache;
use crate::tui::label::Label;
use crate::tui::theme::Role;
pub(crate) use axis::XAxis;
use axis::short_number;
pub(crate) use bar::{BarChart, Pointer, ShareChart};
pub(crate) use line::{LineChart, Points, Series};

/// Returns a point for each value, with the value's index as x.
pub(crate) fn indexed_points(values: impl IntoIterator<Item = f64>) -> Points {
    (0..u32::MAX).map(f64::from).zip(values).collect()
}

/// Labels a tick with a percentage, such as `20%`.
pub(crate) fn percent_label(percent: f64) -> String {
    format!("{}%", short_number(percent))
}

/// Labels a tick with dollars won or lost, such as `+$50`, `$0` or `-$10k`.
pub(crate) fn gain_label(dollars: f64) -> String {
    let sign = match dollars {
        ..0.0 => "-",
        0.0 => "",
        _ => "+",
    };
    format!("{sign}${}", short_number(dollars))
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
