//! The trophies on their shelves, and one trophy in a case of its own.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::{Background, ClickTargets, focus};
use crate::profile::{Trophies, Trophy};
use crate::tui::art::PictureCache;
use crate::tui::art::shelf::{Exhibit, Shelf};
use crate::tui::label::{Label, cells};
use crate::tui::theme::Role;

/// Shelves of trophies, each above a plate with its name. A click gives a trophy's index.
pub(crate) struct TrophyCabinet<'a> {
    pub(crate) pictures: &'a PictureCache,
    pub(crate) trophies: &'a [Trophy],
    pub(crate) progress: &'a Trophies,
    pub(crate) selected: usize,
}

impl TrophyCabinet<'_> {
    pub(crate) const PER_SHELF: usize = 5;
    /// The width at which every name is shown whole.
    pub(crate) const WIDTH_FOR_NAMES: u16 = 87;

    /// Divides a shelf into columns. They are equal, unless a long name needs more.
    fn columns(&self) -> Layout {
        let width = |column: usize| {
            let trophies = self.trophies.iter().skip(column).step_by(Self::PER_SHELF);
            Min(cells(trophies.map(|trophy| trophy.title().len() + 2).max().unwrap_or(0)))
        };
        Layout::horizontal((0..Self::PER_SHELF).map(width)).spacing(1)
    }

    fn render_plate(&self, index: usize, row: Rect, buf: &mut Buffer) {
        let (theme, trophy) = (self.pictures.theme(), self.trophies[index]);
        let is_earned = self.progress.has(trophy);
        let is_selected = index == self.selected;
        let style = match (is_selected, is_earned) {
            (true, _) => theme.badge(Role::Cursor),
            (false, true) => theme.badge(Role::Wood),
            (false, false) => theme.fill_style(Role::Wood),
        };
        let mark = if is_earned { '★' } else { ' ' };
        Label::centered(format!("{mark}{}{mark}", trophy.title()), style).render(row, buf);
        if is_selected {
            focus::mark(row, buf);
        }
    }
}

impl StatefulWidget for TrophyCabinet<'_> {
    type State = ClickTargets<usize>;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Self::State) {
        let count = cells(self.trophies.len().div_ceil(Self::PER_SHELF)).max(1);
        // The smallest window has no row to spare for the top of the cabinet.
        let top = u16::from(area.height > count * 5);
        let (height, side) = ((area.height - top) / count, 1 + u16::from(area.width > 81));
        let used = top + height * count;
        let area = Rect { y: area.y + (area.height - used) / 2, height: used, ..area };
        if height == 0 || area.width <= side * 2 {
            return;
        }
        Background::new(self.pictures.theme(), Role::Wood).render(area, buf);
        for (trophies, number) in self.trophies.chunks(Self::PER_SHELF).zip(0..) {
            let shelf_area = Rect { y: area.y + top + number * height, height, ..area };
            let inside = Rect { height: height - 1, ..shelf_area.inner(Margin::new(side, 0)) };
            let places = self.columns().split(inside);
            let exhibit = |(&trophy, &area): (&Trophy, &Rect)| Exhibit {
                trophy,
                is_earned: self.progress.has(trophy),
                area,
            };
            let exhibits = trophies.iter().zip(places.iter()).map(exhibit).collect();
            self.pictures.draw(Shelf { exhibits, inside }, shelf_area, buf);
            let first = usize::from(number) * Self::PER_SHELF;
            for (index, &place) in (first..first + trophies.len()).zip(places.iter()) {
                self.render_plate(index, Rect { y: inside.bottom(), height: 1, ..place }, buf);
                targets.add(Rect { height, ..place }, self.trophies[index].title(), index);
            }
        }
    }
}

/// One trophy, as large as fits, in a square case.
pub(crate) struct TrophyCase<'a> {
    pub(crate) pictures: &'a PictureCache,
    pub(crate) trophy: Trophy,
    pub(crate) is_earned: bool,
}

impl Widget for TrophyCase<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { pictures, trophy, is_earned } = self;
        let height = area.height.min(area.width / 2);
        let case = area.centered(Length(height * 2), Length(height));
        let inside = case.inner(Margin::new(2, 1));
        let exhibits = vec![Exhibit { trophy, is_earned, area: inside }];
        pictures.draw(Shelf { exhibits, inside }, case, buf);
    }
}
