//! Draws a frame: the current screen, with the header, the messages and the footer around it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::App;
use crate::profile::SaveState;
use crate::tui::art;
use crate::tui::context::{Notice, Route};
use crate::tui::stage::{self, Stage};
use crate::tui::theme::Role;
use crate::tui::widgets::{Background, ClickTargets, Footer, Header, Messages, TooSmall, focus};

impl Widget for &App {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (stage, background) =
            (stage::area(area), Background::new(self.cx.theme(), Role::Background));
        background.render(area, buf);
        // Discard the pixels that were drawn while looking for the target of a click.
        self.cx.pictures().take_pixel_layer();
        if stage.intersection(buf.area) == stage {
            self.render_stage(area, buf);
        } else {
            // Some of ratatui's widgets panic outside their buffer.
            let mut full_buffer = Buffer::empty(stage);
            background.render(stage, &mut full_buffer);
            self.render_stage(area, &mut full_buffer);
            art::copy_cells(&full_buffer, buf);
        }
        let start_of_messages = stage::fits(area.as_size()).then(|| Rect {
            width: 1,
            height: 1,
            ..Stage::new(area).messages
        });
        self.focus.set(focus::take(buf).or(start_of_messages));
        if self.cx.theme().is_ascii() {
            art::reduce_to_ascii(stage, buf);
        }
    }
}

impl App {
    /// Draws the header, body, messages and footer. `buf` must cover the part of `window` that is
    /// drawn on.
    fn render_stage(&self, window: Rect, buf: &mut Buffer) {
        let theme = self.cx.theme();
        if !stage::fits(window.as_size()) {
            let notice = TooSmall { theme, window: window.as_size(), needed: stage::MIN_SIZE };
            return notice.render(stage::area(window), buf);
        }
        let Stage { header, body, messages, footer } = Stage::new(window);
        let captions = self.top_screen().captions(&self.cx);
        let (message, role) = match self.cx.notice() {
            Some(Notice::Error(reason)) => (reason, Role::Bad),
            Some(Notice::Info(message)) => (message, Role::Text),
            None if captions.is_good_news => (&captions.message, Role::Good),
            None => (&captions.message, Role::Text),
        };

        Header {
            theme,
            title: captions.title,
            subtitle: &captions.subtitle,
            status: &captions.status,
            trophies: &self.new_trophies,
            save_state: match self.cx.route() {
                // The host's window only watches a game, so it is not marked as a guest.
                Route::Host(_) => &SaveState::Saved,
                _ => self.cx.arcade().save_state(),
            },
        }
        .render(header, buf);
        self.top_screen().render(body, buf, &self.cx);
        let is_notice = self.cx.notice().is_some();
        Messages { theme, message, role, is_notice, prompt: &captions.prompt }
            .render(messages, buf);
        Footer { theme, hints: &self.key_hints() }.render(
            footer,
            buf,
            &mut ClickTargets::default(),
        );
    }
}
