//! The clickable areas of a frame.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::StatefulWidget;

/// Areas of the screen, each with the value that a click on it gives. Later areas cover earlier
/// ones.
pub(crate) struct ClickTargets<T>(Vec<(Rect, T)>);

impl<T> Default for ClickTargets<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Clone> ClickTargets<T> {
    pub(crate) fn add(&mut self, area: Rect, value: T) {
        self.0.push((area, value));
    }

    /// Removes all the areas. Call it when something is drawn over them.
    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    /// Returns the value of the topmost area that contains `position`.
    pub(crate) fn at(&self, position: Position) -> Option<T> {
        self.0
            .iter()
            .rev()
            .find(|(area, _)| area.contains(position))
            .map(|(_, value)| value.clone())
    }

    /// Returns the first area that has `value`.
    pub(crate) fn area_of(&self, value: T) -> Option<Rect>
    where
        T: Copy + PartialEq,
    {
        self.0.iter().find(|(_, other)| *other == value).map(|&(area, _)| area)
    }

    pub(crate) fn map<U>(self, convert: impl Fn(T) -> U) -> ClickTargets<U> {
        ClickTargets(self.0.into_iter().map(|(area, value)| (area, convert(value))).collect())
    }

    /// Renders a widget and adds its clickable areas, with each value converted by `convert`.
    pub(crate) fn render<Inner>(
        &mut self,
        widget: impl StatefulWidget<State = ClickTargets<Inner>>,
        area: Rect,
        buf: &mut Buffer,
        convert: impl Fn(Inner) -> T,
    ) {
        let mut inner_targets = ClickTargets::default();
        widget.render(area, buf, &mut inner_targets);
        self.0.extend(inner_targets.0.into_iter().map(|(area, inner)| (area, convert(inner))));
    }
}
