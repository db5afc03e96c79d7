//! The row of letters that are still available.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::Targets;
use crate::games::fortune::{Game, Phase};
use crate::tui::label::{Label, cells};
use crate::tui::theme::{Role, Theme};

pub(crate) struct Letters<'a> {
    pub(crate) theme: &'a Theme,
    pub(crate) game: &'a Game,
    /// The letter that the arrow keys have reached.
    pub(crate) cursor: Option<char>,
    /// Whether one is asked for. Only then do they answer to the mouse.
    pub(crate) is_wanted: bool,
}

impl StatefulWidget for Letters<'_> {
    type State = Targets<char>;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Self::State) {
        let Self { theme, game, cursor, is_wanted } = self;
        let board = game.board();
        let count = cells(board.alphabet().letters().count()).max(1);
        let pitch = (area.width / count).clamp(1, 4);
        let strip = area.centered_horizontally(Length(pitch * count));
        for (letter, column) in
            board.alphabet().letters().zip(strip.columns().step_by(pitch.into()))
        {
            let key = Rect { width: pitch.min(3), ..column };
            let is_picked =
                matches!(game.phase(), Phase::BonusPicks(picks) if picks.contains(letter));
            let is_vowel = game.is_show() && board.alphabet().is_vowel(letter);
            let ink = if is_vowel { Role::Accent } else { Role::Text };
            let (text, style) = match letter {
                _ if board.is_called(letter) => ('·', theme.text(Role::Muted)),
                _ if is_picked => (letter, theme.badge(Role::Active)),
                _ if cursor == Some(letter) => (letter, theme.badge(Role::Accent)),
                _ if is_wanted => (letter, theme.bold(ink).bg(theme[Role::Surface].color)),
                _ => (letter, theme.text(ink)),
            };
            Label::left(format!("{text:^0$}", key.width.into()), style).render(key, buf);
            if is_wanted {
                targets.add(key, letter);
            }
        }
    }
}
