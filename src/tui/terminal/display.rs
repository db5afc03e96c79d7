//! Draws frames through ratatui's `Terminal`.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use ratatui::backend::Backend as _;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::{Terminal, TerminalOptions, Viewport};

use super::backend::Backend;
use super::encoder::Encoder;
use super::graphics::{Format, Projector};
use super::modes;
use crate::tui::theme::Role;
use crate::tui::{App, Look, stage};

/// The background, whether the mouse is on, and how pixels are shown.
type Settings = (Color, bool, Option<Format>);

pub(super) struct Display {
    terminal: Terminal<Backend<modes::Screen>>,
    settings: Settings,
}

impl Display {
    /// Only the stage has buffers, so a huge window costs no more than a large one.
    pub(super) fn new(window: Rect, look: &Look, format: Option<Format>) -> io::Result<Self> {
        let settings @ (background, mouse, _) = settings(look, format);
        let stage = stage::area(window);
        let mut backend = Backend::new(modes::Screen, encoder(look), window.as_size(), background);
        backend.projector = format.map(|format| Projector::new(format, stage, window.as_size()));
        backend.clear()?;
        modes::set_mouse(backend.frame(), mouse)?;
        let options = TerminalOptions { viewport: Viewport::Fixed(stage) };
        Ok(Self { terminal: Terminal::with_options(backend, options)?, settings })
    }

    pub(super) fn suits(&self, look: &Look, format: Option<Format>) -> bool {
        self.settings == settings(look, format)
    }

    /// Has the next frame put text on the clipboard, by OSC 52.
    pub(super) fn copy(&mut self, text: &str) -> io::Result<()> {
        write!(
            self.terminal.backend_mut().frame(),
            "\x1b]52;c;{}\x1b\\",
            BASE64_STANDARD.encode(text)
        )
    }

    /// Sends what has changed, and says whether anything had.
    pub(super) fn show(&mut self, app: &App, window: Rect, is_moving: bool) -> io::Result<bool> {
        self.terminal.get_frame().render_widget(app, window);
        if let Some(projector) = &mut self.terminal.backend_mut().projector {
            projector.load(app.look().easel().take_film(), is_moving);
        }
        self.terminal.apply_buffer()?;
        Ok(self.terminal.backend_mut().take_has_written())
    }
}

fn settings(look: &Look, format: Option<Format>) -> Settings {
    (look.easel().theme()[Role::Background].color, look.settings().mouse, format)
}

fn encoder(look: &Look) -> Encoder {
    Encoder::new(look.abilities().is_console)
}
