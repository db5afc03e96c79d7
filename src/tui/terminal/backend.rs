//! A ratatui [`Backend`](backend::Backend) that uses our [`Encoder`]. It sends each frame in a
//! single write, and writes nothing if neither a cell nor the focus has changed.

use std::io::{self, Write};

use crossterm::queue;
use crossterm::terminal::{self, Clear, EndSynchronizedUpdate};
use ratatui::backend::{self, ClearType, WindowSize};
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};
use ratatui::style::Color;

use super::encoder::Encoder;
use super::graphics::ImageSender;
use super::modes;

pub(super) struct Backend<W> {
    pub(super) out: W,
    window: Size,
    /// The colour that the screen is cleared to. It stays visible in the margins of a large window.
    background: Color,
    encoder: Encoder,
    /// `None` while pictures are drawn with block characters.
    pub(super) image_sender: Option<ImageSender>,
    /// Where each frame leaves the hidden cursor.
    focus: Option<Position>,
    has_written: bool,
}

impl<W> Backend<W> {
    pub(super) fn new(out: W, encoder: Encoder, window: Size, background: Color) -> Self {
        Self {
            out,
            window,
            background,
            encoder,
            image_sender: None,
            focus: None,
            has_written: false,
        }
    }

    /// Returns the bytes of the frame being built, so that the caller can append a command.
    pub(super) fn frame_bytes(&mut self) -> &mut Vec<u8> {
        self.encoder.bytes()
    }

    /// Sets where each frame leaves the hidden cursor, which a screen magnifier follows.
    pub(super) fn set_focus(&mut self, focus: Option<Position>) {
        if std::mem::replace(&mut self.focus, focus) != focus {
            // Begin a frame, so that the cursor moves even if no cell changes.
            self.frame_bytes();
        }
    }

    /// Returns whether a frame has been written since the last call.
    pub(super) fn take_has_written(&mut self) -> bool {
        std::mem::take(&mut self.has_written)
    }
}

impl<W: Write> backend::Backend for Backend<W> {
    type Error = io::Error;

    fn draw<'a, I>(&mut self, changes: I) -> io::Result<()>
    where
        I: Iterator<Item = (u16, u16, &'a Cell)>,
    {
        let mut changes = changes.peekable();
        if changes.peek().is_some() {
            // This writes the sequence that begins a frame.
            self.frame_bytes();
        }
        let changes = changes.map(|(x, y, cell)| (Position::new(x, y), cell));
        match &mut self.image_sender {
            None => changes.for_each(|(position, cell)| self.encoder.write_cell(position, cell)),
            Some(image_sender) => {
                image_sender.send_changes(&changes.collect::<Vec<_>>(), &mut self.encoder)?;
            }
        }
        // Flush here to send the frame sooner. `Terminal` flushes only after it has cleared its
        // other buffer.
        self.flush()
    }

    fn clear(&mut self) -> io::Result<()> {
        modes::delete_kitty_images(self.frame_bytes());
        let adjusted = self
            .image_sender
            .as_ref()
            .map(|image_sender| image_sender.displayed_color(self.background));
        self.encoder.set_background(adjusted.unwrap_or(self.background));
        queue!(self.encoder.bytes(), Clear(terminal::ClearType::All))
    }

    fn clear_region(&mut self, region: ClearType) -> io::Result<()> {
        if region == ClearType::All { self.clear() } else { Err(io::ErrorKind::Unsupported.into()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        if let Some(focus) = self.focus {
            self.encoder.leave_cursor_at(focus);
        }
        let mut frame = self.encoder.finish();
        if !frame.is_empty() {
            queue!(frame, EndSynchronizedUpdate)?;
            self.out.write_all(&frame)?;
            self.has_written = true;
        }
        Ok(())
    }

    fn size(&self) -> io::Result<Size> {
        Ok(self.window)
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        Ok(WindowSize { columns_rows: self.window, pixels: Size::ZERO })
    }

    // The cursor methods do nothing, because `modes` hides and restores the cursor. This also means
    // that dropping `Terminal` cannot fail after the window has been closed.

    fn hide_cursor(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn get_cursor_position(&mut self) -> io::Result<Position> {
        Ok(Position::ORIGIN)
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, _: P) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use ratatui::buffer::Buffer;
    use ratatui::layout::Rect;
    use ratatui::style::Style;
    use ratatui::{Terminal, TerminalOptions, Viewport};

    use super::*;
    use crate::tui::terminal::encoder::is_blank;

    const AREA: Rect = Rect::new(2, 1, 8, 2);

    /// Generates a frame of narrow, wide and combining characters in a few styles.
    fn any_frame() -> impl Strategy<Value = Buffer> {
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
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn a_terminal_shows_each_frame_whatever_came_before(
            frames in prop::collection::vec(any_frame(), 1..5),
        ) {
            let backend = Backend::new(Vec::new(), Encoder::new(false), Size::new(80, 24), Color::Reset);
            let options = TerminalOptions { viewport: Viewport::Fixed(AREA) };
            let (mut sender, mut terminal) = (Terminal::with_options(backend, options)?, vt100::Parser::default());
            for next in frames {
                sender.draw(|frame| frame.buffer_mut().clone_from(&next))?;
                terminal.process(&std::mem::take(&mut sender.backend_mut().out));
                for Position { x, y } in AREA.positions() {
                    let (actual, expected) = (terminal.screen().cell(y, x).unwrap(), &next[(x, y)]);
                    prop_assert_eq!(actual.contents().trim(), expected.symbol().trim());
                    if !is_blank(expected) {
                        prop_assert_eq!(actual.inverse(), !expected.modifier.is_empty());
                        let is_coloured = actual.fgcolor() == vt100::Color::Idx(1);
                        prop_assert_eq!(is_coloured, expected.fg == Color::Indexed(1));
                    }
                }
                sender.draw(|frame| frame.buffer_mut().clone_from(&next))?;
                prop_assert!(sender.backend().out.is_empty(), "the same frame was sent again");
            }
        }
    }
}
