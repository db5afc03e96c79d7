//! A list of entries with one of them selected, for menus and settings.

use std::cell::Cell;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{HighlightSpacing, List, ListState, StatefulWidget};
use unicode_width::UnicodeWidthStr;

use super::{ClickTargets, PanelScrollbar, focus};
use crate::tui::label::{cells, elide};
use crate::tui::theme::{Role, Theme};

const MARKER: &str = " ▶ ";
const MARKER_WIDTH: u16 = 3;

/// One line of a form.
#[derive(Clone, Debug, Default)]
pub(crate) struct Entry {
    pub(crate) label: String,
    pub(crate) value: String,
    /// Whether the arrow keys change the value.
    pub(crate) is_adjustable: bool,
    /// Whether a blank line follows the entry when the form has enough rows.
    pub(crate) ends_group: bool,
}

impl Entry {
    pub(crate) fn plain(label: impl Into<String>, value: impl Into<String>) -> Self {
        Self { label: label.into(), value: value.into(), ..Self::default() }
    }

    /// Creates an entry whose value the arrow keys change.
    pub(crate) fn adjustable(label: impl Into<String>, value: impl Into<String>) -> Self {
        Self { is_adjustable: true, ..Self::plain(label, value) }
    }

    pub(crate) fn ending_group(self) -> Self {
        Self { ends_group: true, ..self }
    }
}

/// How far a long list is scrolled. As in ratatui's `ListState`, drawing updates it, because only
/// then is the list's height known.
#[derive(Debug, Default)]
pub(crate) struct ScrollOffset(Cell<usize>);

impl ScrollOffset {
    /// Scrolls just far enough to show entry `selected` of `total`, when `rows` of them fit.
    /// Returns the index of the first entry in view.
    pub(crate) fn follow(&self, selected: usize, rows: u16, total: usize) -> usize {
        let rows = usize::from(rows.max(1));
        let first = self.0.get().clamp((selected + 1).saturating_sub(rows), selected);
        self.0.set(first.min(total.saturating_sub(rows)));
        self.0.get()
    }
}

/// A list of entries, drawn from the first. A click on it gives an entry's index. To scroll it,
/// use [`ScrollingForm`] or, for a very long list, pass only the entries that are in view.
#[derive(Clone, Copy)]
pub(crate) struct Form<'a> {
    pub(crate) theme: &'a Theme,
    pub(crate) entries: &'a [Entry],
    /// The index of the selected entry. If it is past the end, no entry is highlighted.
    pub(crate) selected: usize,
    pub(crate) label_width: u16,
}

impl Form<'_> {
    /// Returns the number of rows needed to show every entry and blank line.
    pub(crate) fn height(entries: &[Entry]) -> u16 {
        cells(entries.iter().map(|entry| 1 + usize::from(entry.ends_group)).sum())
    }

    /// Returns the part of an entry's line that holds its value.
    pub(crate) fn value_area(self, line: Rect) -> Rect {
        Rect { x: line.x + MARKER_WIDTH + self.label_width, ..line }.intersection(line)
    }

    fn line(self, entry: &Entry, is_selected: bool, width: u16) -> Line<'static> {
        let width = width.saturating_sub(MARKER_WIDTH);
        if entry.value.is_empty() {
            return elide(&entry.label, width).into();
        }
        let label = elide(&entry.label, self.label_width);
        let padding = usize::from(self.label_width) - label.width();
        let (before, after) =
            if is_selected && entry.is_adjustable { ("◀ ", " ▶") } else { ("  ", "") };
        let value = format!("{before}{}{after}", entry.value);
        Line::from(vec![
            Span::styled(label, self.theme.text(Role::Muted)),
            Span::raw(" ".repeat(padding) + &elide(&value, width.saturating_sub(self.label_width))),
        ])
    }
}

impl StatefulWidget for Form<'_> {
    type State = ClickTargets<usize>;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Self::State) {
        let has_spare_rows = area.height >= Self::height(self.entries);
        let (mut lines, mut state) = (Vec::new(), ListState::default());
        for (index, entry) in self.entries.iter().enumerate().take(area.height.into()) {
            if index == self.selected {
                state.select(Some(lines.len()));
            }
            targets.add(Rect { y: area.y + cells(lines.len()), height: 1, ..area }, index);
            lines.push(self.line(entry, index == self.selected, area.width));
            if entry.ends_group && has_spare_rows {
                lines.push(Line::default());
            }
        }
        List::new(lines)
            .highlight_symbol(&MARKER[..if area.width < MARKER_WIDTH { 0 } else { MARKER.len() }])
            .highlight_spacing(HighlightSpacing::Always)
            .highlight_style(self.theme.badge(Role::Accent))
            .render(area, buf, &mut state);
        if let Some(line) = targets.area_of(self.selected) {
            focus::mark(line, buf);
        }
    }
}

/// A form that scrolls to keep its selected entry in view.
pub(crate) struct ScrollingForm<'a> {
    pub(crate) form: Form<'a>,
    pub(crate) scroll: &'a ScrollOffset,
    /// The area of the panel whose border shows a scrollbar, if there is one.
    pub(crate) panel: Option<Rect>,
}

impl StatefulWidget for ScrollingForm<'_> {
    type State = ClickTargets<usize>;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Self::State) {
        let Form { theme, entries, selected, .. } = self.form;
        let (visible, total) = (area.height.into(), entries.len());
        let first = self.scroll.follow(selected, area.height, total);
        let in_view = Form { entries: &entries[first..], selected: selected - first, ..self.form };
        targets.render(in_view, area, buf, |index| first + index);
        if let Some(panel) = self.panel {
            let scrollbar = PanelScrollbar { theme, first, visible, total };
            ratatui::widgets::Widget::render(scrollbar, panel, buf);
        }
    }
}
