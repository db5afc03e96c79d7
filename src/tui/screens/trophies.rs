//! The trophies screen, which lists every trophy and the player's progress towards it.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Row, Table, Widget};

use super::screen::{Captions, Screen};
use crate::narration::profile as words;
use crate::profile::Trophy;
use crate::tui::context::{Context, Route};
use crate::tui::keys::{Keymap, Keys};
use crate::tui::label::cells;
use crate::tui::theme::Role;
use crate::tui::widgets::ClickTargets;

const RULES: &[&str] =
    &["Trophies are for skill, curiosity and rare luck. The computer earns none."];

#[derive(Debug, Default)]
pub(super) struct Trophies;

impl Screen for Trophies {
    /// The only action is to return to the menu.
    type Action = ();

    fn keys(&self, _: &Context) -> Keymap<()> {
        let mut keys = Keymap::new();
        keys.add(Keys::ESC, "Menu", ());
        keys
    }

    fn update(&mut self, (): (), cx: &mut Context) {
        cx.go_to(Route::Menu);
    }

    fn captions(&self, cx: &Context) -> Captions {
        let prompt = words::trophy_count(cx.arcade().profile(), cx.arcade().is_classroom());
        Captions { title: "Trophies", prompt, ..Captions::default() }
    }

    fn render(&self, body: Rect, buf: &mut Buffer, _: &mut ClickTargets<()>, cx: &Context) {
        let trophies = words::visible_trophies(cx.arcade().is_classroom());
        let (theme, profile, count) = (cx.theme(), cx.arcade().profile(), cells(trophies.len()));
        let gap = u16::from(body.height >= count * 2);
        let row = |&trophy: &Trophy| {
            let (mark, title, rest) = if profile.trophies.has(trophy) {
                ("★", Role::Accent, Role::Text)
            } else {
                ("·", Role::Text, Role::Muted)
            };
            let cells = [
                Line::styled(format!("{mark} {}", trophy.title()), theme.bold(title)),
                trophy.task().into(),
                Line::from(words::trophy_progress(profile, trophy)).right_aligned(),
            ];
            Row::new(cells).style(theme.text(rest)).bottom_margin(gap)
        };
        Table::new(trophies.iter().map(row), [Length(20), Fill(1), Length(8)])
            .render(body.centered(Length(78), Length(count * (1 + gap))), buf);
    }

    fn rules(&self, _: &Context) -> &'static [&'static str] {
        RULES
    }
}
