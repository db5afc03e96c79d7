//! What is on the screen, and bringing it up to date in one write.

use std::{io, iter, mem};

use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Color;

use super::encoder::{Encoder, columns, is_blank};
use super::platform;
use crate::tui::theme::Role;
use crate::tui::{App, chrome};

/// Only the stage has buffers, so a huge window costs no more than a large one. ratatui's own
/// `Terminal` is not used, because it writes even when nothing has changed, and panics when it
/// is dropped on a dead terminal.
#[derive(Default)]
pub(super) struct Display {
    window: Rect,
    shown: Buffer,
    next: Buffer,
    /// The background and the mouse mode that the terminal has, once they are known.
    backdrop: Option<(Color, bool)>,
    bytes: Vec<u8>,
}

impl Display {
    /// Forgets what is on the screen, so that the next frame is drawn whole.
    pub(super) fn reset(&mut self, size: Size) {
        (self.window, self.backdrop) = (Rect::from((Position::ORIGIN, size)), None);
    }

    /// The bytes that bring the screen up to date: none, if it is.
    pub(super) fn frame(&mut self, app: &App) -> io::Result<&[u8]> {
        self.bytes.clear();
        queue!(self.bytes, BeginSynchronizedUpdate)?;
        let empty = self.bytes.len();
        let mut encoder = Encoder::new(&mut self.bytes);

        let (background, mouse) =
            (app.look().theme()[Role::Background].color, app.look().settings().mouse);
        if self.backdrop.replace((background, mouse)) != Some((background, mouse)) {
            self.shown = Buffer::default();
            // This is what colours the margins around the stage.
            encoder.set_background(background);
            queue!(encoder.bytes(), Clear(ClearType::All))?;
            platform::set_mouse(encoder.bytes(), mouse)?;
        }
        self.next.resize(chrome::stage(self.window));
        app.render(self.window, &mut self.next);
        put_changes(&self.shown, &self.next, &mut encoder);
        encoder.finish();
        mem::swap(&mut self.shown, &mut self.next);

        if self.bytes.len() == empty {
            return Ok(&[]);
        }
        queue!(self.bytes, EndSynchronizedUpdate)?;
        Ok(&self.bytes)
    }
}

/// Writes the cells that would look different. ratatui's own diff takes three times as long.
fn put_changes(shown: &Buffer, next: &Buffer, encoder: &mut Encoder) {
    let area = next.area;
    let width = usize::from(area.width.max(1));
    // A screen that has just been cleared has no buffer, which spares the first frame making one.
    let blank_row = vec![Cell::EMPTY; width];
    let old_rows = shown.content.chunks(width).chain(iter::repeat(&blank_row[..]));
    for ((old, new), y) in old_rows.zip(next.content.chunks(width)).zip(area.y..) {
        // A wide character hides the cell after it, and spoils that cell by coming or going.
        let (mut hidden_until, mut spoilt_until) = (0, 0);
        for ((old, new), x) in old.iter().zip(new).zip(area.left()..area.right()) {
            let has_changed = x < spoilt_until || !look_alike(old, new);
            let reach = |cell: &Cell| x.saturating_add(columns(cell.symbol()));
            if has_changed {
                spoilt_until = spoilt_until.max(reach(old)).max(reach(new));
            }
            if x >= hidden_until {
                hidden_until = reach(new);
                if has_changed {
                    encoder.put(Position::new(x, y), new);
                }
            }
        }
    }
}

fn look_alike(old: &Cell, new: &Cell) -> bool {
    // Byte by byte, since calling `memcmp` costs more than comparing one to three bytes.
    (old.bg, old.modifier) == (new.bg, new.modifier)
        && old.symbol().bytes().eq(new.symbol().bytes())
        && (is_blank(new) || old.fg == new.fg)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use ratatui::style::Style;

    use super::*;

    const AREA: Rect = Rect::new(2, 1, 8, 2);

    /// Rows of narrow, wide and combined characters, in a few styles.
    fn frame() -> impl Strategy<Value = Buffer> {
        let styles =
            vec![Style::new(), Style::new().reversed(), Style::new().fg(Color::Indexed(1))];
        let row = ("( |a|▀|é|e\u{301}|猫|犬){0,8}", prop::sample::select(styles));
        prop::collection::vec(row, 2).prop_map(|rows| {
            let mut buffer = Buffer::empty(AREA);
            for ((text, style), y) in rows.into_iter().zip(AREA.y..) {
                buffer.set_string(AREA.x, y, text, style);
            }
            buffer
        })
    }

    proptest! {
        #[test]
        fn a_terminal_shows_each_frame_whatever_came_before(
            frames in prop::collection::vec(frame(), 1..5),
        ) {
            let (mut terminal, mut shown) = (vt100::Parser::default(), Buffer::default());
            for next in frames {
                let mut bytes = Vec::new();
                let mut encoder = Encoder::new(&mut bytes);
                put_changes(&shown, &next, &mut encoder);
                encoder.finish();
                terminal.process(&bytes);
                for Position { x, y } in AREA.positions() {
                    let (seen, meant) = (terminal.screen().cell(y, x).unwrap(), &next[(x, y)]);
                    prop_assert_eq!(seen.contents().trim(), meant.symbol().trim());
                    if !is_blank(meant) {
                        prop_assert_eq!(seen.inverse(), !meant.modifier.is_empty());
                        let is_coloured = seen.fgcolor() == vt100::Color::Idx(1);
                        prop_assert_eq!(is_coloured, meant.fg == Color::Indexed(1));
                    }
                }
                shown = next;
            }
        }
    }
}
