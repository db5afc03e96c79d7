//! The row of letters that are still available.

use ratatui::layout::Rect;

use crate::games::fortune::{Game, Phase};
use crate::tui::draw::{Click, Painter, cells, centered};
use crate::tui::theme::Role;

/// Each letter's click is its place in the alphabet.
pub(super) fn render(
    game: &Game,
    cursor: Option<char>,
    is_wanted: bool,
    painter: &mut Painter,
    area: Rect,
) {
    let (theme, board) = (painter.theme, game.board());
    let count = cells(board.alphabet().letters().count()).max(1);
    let pitch = (area.width / count).clamp(1, 4);
    let strip = centered(area, pitch * count, 1);
    for (letter, index) in board.alphabet().letters().zip(0..count) {
        let key = Rect { x: strip.x + index * pitch, width: pitch.min(3), ..strip };
        let is_picked = matches!(game.phase(), Phase::BonusPicks(picks) if picks.contains(letter));
        let is_vowel = game.is_show() && board.alphabet().is_vowel(letter);
        let ink = if is_vowel { Role::Accent } else { Role::Text };
        let (text, style) = match letter {
            _ if board.is_called(letter) => ('·', theme.text(Role::Muted)),
            _ if is_picked => (letter, theme.badge(Role::Active)),
            _ if cursor == Some(letter) => (letter, theme.badge(Role::Accent)),
            _ if is_wanted => (letter, theme.bold(ink).bg(theme[Role::Surface].color)),
            _ => (letter, theme.text(ink)),
        };
        painter.left(key, &format!("{text:^0$}", key.width.into()), style);
        painter.target(key, Click::Item(index.into()));
    }
}
