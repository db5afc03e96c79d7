//! ratatui's [`Backend`](backend::Backend) over our encoder: a frame is one write, and one in
//! which nothing has changed is none.

use std::io::{self, Write};

use crossterm::queue;
use crossterm::terminal::{self, Clear, EndSynchronizedUpdate};
use ratatui::backend::{self, ClearType, WindowSize};
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};
use ratatui::style::Color;

use super::encoder::Encoder;
use super::graphics::Projector;
use super::modes;

pub(super) struct Backend<W> {
    pub(super) out: W,
    window: Size,
    /// The colour that clearing leaves, and so that of the margins around the stage.
    background: Color,
    encoder: Encoder,
    /// None while pictures are blocks.
    pub(super) projector: Option<Projector>,
    has_written: bool,
}

impl<W> Backend<W> {
    pub(super) fn new(out: W, encoder: Encoder, window: Size, background: Color) -> Self {
        Self { out, window, background, encoder, projector: None, has_written: false }
    }

    /// The frame so far, to add a command to.
    pub(super) fn frame(&mut self) -> &mut Vec<u8> {
        self.encoder.bytes()
    }

    /// Whether a frame has been written since this was last called.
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
            self.frame();
        }
        for (x, y, cell) in changes {
            let position = Position::new(x, y);
            match &mut self.projector {
                None => self.encoder.put(position, cell),
                Some(projector) => projector.change(position, cell, &mut self.encoder),
            }
        }
        if let Some(projector) = &mut self.projector {
            projector.project(&mut self.encoder)?;
        }
        // `Terminal` would first blank its other buffer.
        self.flush()
    }

    fn clear(&mut self) -> io::Result<()> {
        modes::remove_images(self.frame());
        let matched = self.projector.as_ref().map(|projector| projector.matched(self.background));
        self.encoder.set_background(matched.unwrap_or(self.background));
        queue!(self.encoder.bytes(), Clear(terminal::ClearType::All))
    }

    fn clear_region(&mut self, region: ClearType) -> io::Result<()> {
        if region == ClearType::All { self.clear() } else { Err(io::ErrorKind::Unsupported.into()) }
    }

    fn flush(&mut self) -> io::Result<()> {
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

    // The cursor is hidden for as long as the terminal is taken over, and `modes` gives it back.
    // So `Terminal` has nothing to fail at when it is dropped on a terminal that has gone.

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
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn a_terminal_shows_each_frame_whatever_came_before(
            frames in prop::collection::vec(frame(), 1..5),
        ) {
            let backend = Backend::new(Vec::new(), Encoder::new(false), Size::new(80, 24), Color::Reset);
            let options = TerminalOptions { viewport: Viewport::Fixed(AREA) };
            let (mut ours, mut terminal) = (Terminal::with_options(backend, options)?, vt100::Parser::default());
            for next in frames {
                ours.draw(|frame| frame.buffer_mut().clone_from(&next))?;
                terminal.process(&std::mem::take(&mut ours.backend_mut().out));
                for Position { x, y } in AREA.positions() {
                    let (seen, meant) = (terminal.screen().cell(y, x).unwrap(), &next[(x, y)]);
                    prop_assert_eq!(seen.contents().trim(), meant.symbol().trim());
                    if !is_blank(meant) {
                        prop_assert_eq!(seen.inverse(), !meant.modifier.is_empty());
                        let is_coloured = seen.fgcolor() == vt100::Color::Idx(1);
                        prop_assert_eq!(is_coloured, meant.fg == Color::Indexed(1));
                    }
                }
                ours.draw(|frame| frame.buffer_mut().clone_from(&next))?;
                prop_assert!(ours.backend().out.is_empty(), "the same frame was sent again");
            }
        }
    }
}
