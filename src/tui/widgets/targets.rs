//! The controls of a frame, which are the areas that can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::StatefulWidget;

/// An area of the screen, and the value that a click on it gives.
#[derive(Clone, Debug)]
pub(crate) struct Control<T> {
    pub(crate) area: Rect,
    /// What a screen reader calls it. It changes if what the control does changes.
    pub(crate) label: String,
    pub(crate) value: T,
}

/// Controls, of which later ones cover earlier ones.
#[derive(Clone, Debug)]
pub(crate) struct ClickTargets<T>(pub(crate) Vec<Control<T>>);

impl<T> Default for ClickTargets<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> ClickTargets<T> {
    pub(crate) fn add(&mut self, area: Rect, label: impl Into<String>, value: T) {
        if !area.is_empty() {
            self.0.push(Control { area, label: label.into(), value });
        }
    }

    /// Removes the controls in `area`. Call it when something is drawn over them.
    pub(crate) fn cover(&mut self, area: Rect) {
        self.0.retain(|control| !control.area.intersects(area));
    }

    /// Returns the topmost control that contains `position`.
    pub(crate) fn at(&self, position: Position) -> Option<&Control<T>> {
        self.0.iter().rfind(|control| control.area.contains(position))
    }

    /// Adds other controls, with each value converted by `convert`.
    pub(crate) fn extend<Inner>(
        &mut self,
        other: ClickTargets<Inner>,
        convert: impl Fn(Inner) -> T,
    ) {
        for Control { area, label, value } in other.0 {
            self.add(area, label, convert(value));
        }
    }

    /// Renders a widget and adds its controls, with each value converted by `convert`.
    pub(crate) fn render<Inner>(
        &mut self,
        widget: impl StatefulWidget<State = ClickTargets<Inner>>,
        area: Rect,
        buf: &mut Buffer,
        convert: impl Fn(Inner) -> T,
    ) {
        let mut inner = ClickTargets::default();
        widget.render(area, buf, &mut inner);
        self.extend(inner, convert);
    }
}
