//! Draws frames through ratatui's `Terminal`.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use ratatui::backend::Backend as _;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::{Terminal, TerminalOptions, Viewport};

use super::backend::Backend;
use super::encoder::Encoder;
use super::graphics::{ImageFormat, ImageSender, usable_area};
use super::modes;
use crate::tui::theme::Role;
use crate::tui::{App, Appearance, stage};

/// The settings that a [`Display`] is built for: the background colour, whether the mouse is on,
/// and the image format. A change to any of them needs a new display.
type Settings = (Color, bool, Option<ImageFormat>);

pub(super) struct Display {
    terminal: Terminal<Backend<modes::FullScreenWriter>>,
    settings: Settings,
}

impl Display {
    /// Clears the screen and creates a display. Its buffers cover only the stage, the area that the
    /// arcade draws in, so a huge window needs no extra memory.
    pub(super) fn new(
        window: Rect,
        look: &Appearance,
        format: Option<ImageFormat>,
    ) -> io::Result<Self> {
        let settings @ (background, mouse, _) = settings(look, format);
        let stage = stage::area(usable_area(window, format));
        let mut backend =
            Backend::new(modes::FullScreenWriter, encoder(look), window.as_size(), background);
        backend.image_sender =
            format.map(|format| ImageSender::new(format, stage, window.as_size()));
        backend.clear()?;
        modes::set_mouse(backend.frame_bytes(), mouse)?;
        let options = TerminalOptions { viewport: Viewport::Fixed(stage) };
        Ok(Self { terminal: Terminal::with_options(backend, options)?, settings })
    }

    pub(super) fn has_settings(&self, look: &Appearance, format: Option<ImageFormat>) -> bool {
        self.settings == settings(look, format)
    }

    /// Copies text to the clipboard, by adding an OSC 52 command to the next frame.
    pub(super) fn copy(&mut self, text: &str) -> io::Result<()> {
        write!(
            self.terminal.backend_mut().frame_bytes(),
            "\x1b]52;c;{}\x1b\\",
            BASE64_STANDARD.encode(text)
        )
    }

    /// Renders the app and sends the cells that have changed. Returns whether anything was sent.
    pub(super) fn show(&mut self, app: &App, area: Rect, is_animating: bool) -> io::Result<bool> {
        self.terminal.get_frame().render_widget(app, area);
        if let Some(image_sender) = &mut self.terminal.backend_mut().image_sender {
            image_sender.set_frame(app.appearance().pictures().take_pixel_layer(), is_animating);
        }
        self.terminal.backend_mut().set_focus(app.focus().map(Rect::as_position));
        self.terminal.apply_buffer()?;
        Ok(self.terminal.backend_mut().take_has_written())
    }
}

fn settings(look: &Appearance, format: Option<ImageFormat>) -> Settings {
    (look.pictures().theme()[Role::Background].color, look.settings().mouse, format)
}

fn encoder(look: &Appearance) -> Encoder {
    Encoder::new(look.capabilities().is_linux_console)
}
