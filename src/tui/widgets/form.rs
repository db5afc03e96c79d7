//! A list of entries, one of them chosen: the stuff of menus and settings.

use std::ops::Range;

use ratatui::layout::Rect;

use crate::tui::draw::{Click, Painter, cells, row, split_left, split_top};
use crate::tui::theme::Role;

/// One line of a form.
#[derive(Clone, Debug, Default)]
pub(crate) struct Entry {
    pub(crate) label: String,
    pub(crate) value: String,
    /// Whether the arrow keys change the value.
    pub(crate) turns: bool,
    /// Whether a blank line follows it.
    pub(crate) ends_group: bool,
}

impl Entry {
    pub(crate) fn plain(label: impl Into<String>, value: impl Into<String>) -> Self {
        Self { label: label.into(), value: value.into(), ..Self::default() }
    }

    /// An entry whose value is one of several.
    pub(crate) fn dial(label: impl Into<String>, value: impl Into<String>) -> Self {
        Self { turns: true, ..Self::plain(label, value) }
    }

    pub(crate) fn ending_group(self) -> Self {
        Self { ends_group: true, ..self }
    }
}

pub(crate) struct Form<'a> {
    pub(crate) entries: &'a [Entry],
    pub(crate) chosen: usize,
    /// Where the values begin.
    pub(crate) label_width: u16,
}

impl Form<'_> {
    /// Each entry's click is its place in the list. It gives the room of the chosen one's value.
    pub(crate) fn render(&self, painter: &mut Painter, area: Rect) -> Rect {
        let theme = painter.theme;
        let shown = self.shown(area);
        let gaps = self.entries.iter().filter(|entry| entry.ends_group).count();
        let is_roomy = usize::from(area.height) >= self.entries.len() + gaps;
        let (mut rest, mut chosen_value) = (area, Rect::ZERO);
        for (index, entry) in self.entries.iter().enumerate().take(shown.end).skip(shown.start) {
            let line = row(rest, 0);
            rest = split_top(rest, 1 + u16::from(entry.ends_group && is_roomy)).1;
            let width = if entry.value.is_empty() { line.width } else { self.label_width + 3 };
            let (label, value) = split_left(line, width);
            if index == self.chosen {
                painter.clear(line, Role::Accent);
                painter.left(label, &format!(" ▶ {}", entry.label), theme.badge(Role::Accent));
                let text = if entry.turns {
                    format!("◀ {} ▶", entry.value)
                } else {
                    format!("  {}", entry.value)
                };
                painter.left(value, &text, theme.badge(Role::Accent));
                chosen_value = value;
            } else {
                let role = if entry.value.is_empty() { Role::Text } else { Role::Muted };
                painter.left(label, &format!("   {}", entry.label), theme.text(role));
                painter.left(value, &format!("  {}", entry.value), theme.text(Role::Text));
            }
            painter.target(line, Click::Item(index));
        }
        chosen_value
    }

    /// The places of the entries that are in view, the chosen one among them.
    pub(crate) fn shown(&self, area: Rect) -> Range<usize> {
        let first = (self.chosen + 1).saturating_sub(area.height.into());
        first..first + usize::from(area.height)
    }

    /// The rows that the whole form takes.
    pub(crate) fn height(&self) -> u16 {
        cells(self.entries.iter().map(|entry| 1 + usize::from(entry.ends_group)).sum())
    }
}
