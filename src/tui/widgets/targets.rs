//! What the parts of a frame mean to the mouse.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::StatefulWidget;

/// Areas, and what a click on each stands for. Later ones lie on top of earlier ones.
pub(crate) struct Targets<T>(Vec<(Rect, T)>);

impl<T> Default for Targets<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy> Targets<T> {
    pub(crate) fn add(&mut self, area: Rect, meaning: T) {
        self.0.push((area, meaning));
    }

    /// Forgets what has been drawn so far, because something now covers it.
    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    pub(crate) fn at(&self, position: Position) -> Option<T> {
        self.0.iter().rev().find(|(area, _)| area.contains(position)).map(|&(_, meaning)| meaning)
    }

    /// Where a click would stand for `meaning`.
    pub(crate) fn area_of(&self, meaning: T) -> Option<Rect>
    where
        T: PartialEq,
    {
        self.0.iter().find(|&&(_, other)| other == meaning).map(|&(area, _)| area)
    }

    /// Renders a widget, and takes its targets for what `meaning` makes of them.
    pub(crate) fn render<Part>(
        &mut self,
        widget: impl StatefulWidget<State = Targets<Part>>,
        area: Rect,
        buf: &mut Buffer,
        meaning: impl Fn(Part) -> T,
    ) {
        let mut own = Targets::default();
        widget.render(area, buf, &mut own);
        self.0.extend(own.0.into_iter().map(|(area, part)| (area, meaning(part))));
    }
}
