//! Draws a frame: the current screen, with the header, the messages and the buttons around it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::{Block, Borders, Widget};

use super::App;
use crate::profile::SaveState;
use crate::tui::art;
use crate::tui::context::{Notice, Route};
use crate::tui::input::Key;
use crate::tui::stage::{self, Stage};
use crate::tui::theme::Role;
use crate::tui::widgets::{
    Arrangement, Background, Buttons, ClickTargets, DialogBox, Header, Messages, TooSmall, focus,
};

/// The controls of a frame. A button gives its key, and one of the screen's own gives `None`.
pub(in crate::tui) type Controls = ClickTargets<Option<Key>>;

impl Widget for &App {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (stage, background) =
            (stage::area(area), Background::new(self.cx.theme(), Role::Background));
        background.render(area, buf);
        // Discard the pixels that were drawn while looking for the target of a click.
        self.cx.pictures().take_pixel_layer();
        if stage.intersection(buf.area) == stage {
            self.drawn_controls.replace(self.render_stage(area, buf));
        } else {
            // Some of ratatui's widgets panic outside their buffer.
            let mut full_buffer = Buffer::empty(stage);
            background.render(stage, &mut full_buffer);
            self.drawn_controls.replace(self.render_stage(area, &mut full_buffer));
            art::copy_cells(&full_buffer, buf);
        }
        let start_of_messages = self.cx.fits(area.as_size()).then(|| Rect {
            width: 1,
            height: 1,
            ..self.cx.stage_in(area).messages
        });
        self.focus.set(focus::take(buf).or(start_of_messages));
        if self.cx.theme().is_ascii() {
            art::reduce_to_ascii(stage, buf);
        }
    }
}

impl App {
    /// The controls that a frame would have now.
    pub(in crate::tui) fn controls(&self) -> Controls {
        let window = Rect::from((Position::ORIGIN, self.cx.window()));
        self.render_stage(window, &mut Buffer::empty(stage::area(window)))
    }

    /// Draws the header, body, messages and buttons. `buf` must cover the part of `window` that is
    /// drawn on.
    fn render_stage(&self, window: Rect, buf: &mut Buffer) -> Controls {
        let (cx, theme, mut controls) = (&self.cx, self.cx.theme(), Controls::default());
        if !cx.fits(window.as_size()) {
            let notice = TooSmall { theme, window: window.as_size(), needed: stage::MIN_SIZE };
            notice.render(stage::area(window), buf);
            return controls;
        }
        let stage @ Stage { header, body, messages, bar, .. } = cx.stage_in(window);
        // A dialog is drawn over the screen that it is about.
        let mut overlays = self.overlays.iter().map(Box::as_ref);
        let screen = overlays.rfind(|overlay| overlay.captions(cx).dialog.is_none());
        let screen = screen.unwrap_or(self.screens.get(cx.route()));
        let (captions, dialog) = (screen.captions(cx), self.top_screen().captions(cx).dialog);
        Header {
            theme,
            title: captions.title,
            subtitle: &captions.subtitle,
            status: &captions.status,
            trophies: &self.new_trophies,
            save_state: match cx.route() {
                // The host's window only watches a game, so it is not marked as a guest.
                Route::Host(_) => &SaveState::Saved,
                _ => cx.arcade().save_state(),
            },
        }
        .render(header, buf);
        let own_controls = screen.render(body, buf, cx);

        let (message, role) = match cx.notice() {
            Some(Notice::Error(reason)) => (reason.as_str(), Role::Bad),
            Some(Notice::Info(message)) => (message.as_str(), Role::Text),
            None if dialog.is_some() => ("", Role::Text),
            None => (
                captions.message.get(captions.shown_in_body..).unwrap_or_default(),
                if captions.is_good_news { Role::Good } else { Role::Text },
            ),
        };
        let prompt = if dialog.is_some() { "" } else { &captions.prompt };
        Messages { theme, message, role, is_notice: cx.notice().is_some(), prompt }
            .render(messages, buf);

        let arrangement = if self.is_bar_open { Arrangement::OpenBar } else { Arrangement::Bar };
        let mut hints = self.key_hints();
        if let Some((title, text)) = dialog {
            hints.retain(|hint| hint.buttons != [Key::F(1)]);
            let buttons = Buttons {
                pictures: cx.pictures(),
                stage,
                hints: &hints,
                arrangement: Arrangement::Dialog,
            };
            let rows = buttons.height(Rect { width: DialogBox::inner_width(body), ..body });
            let room = if cx.notice().is_some() { body } else { body.union(bar) };
            let below = DialogBox { theme, title, text: &text }.render_above(rows, room, buf);
            controls.render(buttons, below, buf, Some);
            return controls;
        }
        let buttons = Buttons { pictures: cx.pictures(), stage, hints: &hints, arrangement };
        if self.is_bar_open {
            let height = (buttons.height(bar) + 1).min(bar.bottom() - body.y);
            let area = Rect { y: bar.bottom() - height, height, ..bar };
            Background::new(theme, Role::Background).render(area, buf);
            Block::new()
                .borders(Borders::TOP)
                .border_style(theme.text(Role::Border))
                .render(area, buf);
        } else if !self.is_animating_hidden_result() {
            controls.extend(own_controls, |()| None);
        }
        controls.render(buttons, bar, buf, Some);
        controls
    }
}
