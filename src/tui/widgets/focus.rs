//! Marks the focused cells of a frame, so that a magnifier or an on-screen keyboard can find them.
//!
//! A widget can only write to its buffer, so the mark is a style that no theme uses. The app
//! removes it before the frame is shown.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Modifier, Style};

const MARK: Modifier = Modifier::RAPID_BLINK;

/// Gives `area` the focus, and takes it from any area that was marked before.
pub(crate) fn mark(area: Rect, buf: &mut Buffer) {
    take(buf);
    buf.set_style(area, Style::new().add_modifier(MARK));
}

/// Removes the mark, and returns the area that had it.
pub(crate) fn take(buf: &mut Buffer) -> Option<Rect> {
    let cells = buf.area.positions().zip(&mut buf.content);
    let marked = cells.filter(|(_, cell)| cell.modifier.contains(MARK)).map(|(position, cell)| {
        cell.modifier.remove(MARK);
        Rect::from((position, Size::new(1, 1)))
    });
    marked.reduce(Rect::union)
}
