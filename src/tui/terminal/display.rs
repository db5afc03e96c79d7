//! What is on the screen, and bringing it up to date in one write.

use std::{io, mem};

use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Color;

use super::encoder::Encoder;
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
            self.shown = Buffer::empty(chrome::stage(self.window));
            self.next = self.shown.clone();
            // This is what colours the margins around the stage.
            encoder.set_background(background);
            queue!(encoder.bytes(), Clear(ClearType::All))?;
            platform::set_mouse(encoder.bytes(), mouse)?;
        }
        app.render(self.window, &mut self.next);
        for (x, y, cell) in self.shown.diff_iter(&self.next) {
            encoder.put(Position::new(x, y), cell);
        }
        encoder.finish();
        mem::swap(&mut self.shown, &mut self.next);

        if self.bytes.len() == empty {
            return Ok(&[]);
        }
        queue!(self.bytes, EndSynchronizedUpdate)?;
        Ok(&self.bytes)
    }
}
