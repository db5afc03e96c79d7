//! The row of letters that are still available.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::{ClickTargets, focus};
use crate::games::fortune::{Game, Phase};
use crate::tui::art::banner::{TextBox, TextBoxes};
use crate::tui::art::{PictureCache, large_text};
use crate::tui::label::{Label, cells};
use crate::tui::theme::Role;

/// Draws the alphabet without the letters that have been called. A click gives a letter.
#[derive(Clone, Copy)]
pub(crate) struct Letters<'a> {
    pub(crate) pictures: &'a PictureCache,
    pub(crate) game: &'a Game,
    /// The letter that the arrow keys have reached.
    pub(crate) cursor: Option<char>,
    /// Whether the player is being asked for a letter. Only then can letters be clicked.
    pub(crate) is_choosing: bool,
}

impl Letters<'_> {
    /// Returns the colour of a letter that is under the cursor or picked for the bonus round.
    fn highlight(self, letter: char) -> Option<Role> {
        match self.game.phase() {
            Phase::BonusPicks(picks) if picks.contains(letter) => Some(Role::Active),
            _ => (self.cursor == Some(letter)).then_some(Role::Accent),
        }
    }

    /// Whether a letter is a vowel that has to be bought.
    fn is_vowel(self, letter: char) -> bool {
        self.game.is_show() && self.game.board().alphabet().is_vowel(letter)
    }

    /// Returns the large form of a letter.
    fn text_box(self, letter: char, area: Rect) -> TextBox {
        let is_vowel = self.is_vowel(letter) && self.pictures.theme().has_color();
        let role =
            self.highlight(letter).unwrap_or(if is_vowel { Role::Border } else { Role::Surface });
        TextBox { area, role, is_lit: false, texts: vec![(area, letter.to_string())] }
    }

    /// Returns the small form of a letter, which is a dot once it has been called.
    fn label(self, letter: char, width: u16) -> Label<'static> {
        let (theme, ink) =
            (self.pictures.theme(), if self.is_vowel(letter) { Role::Accent } else { Role::Text });
        let (text, style) = match self.highlight(letter) {
            _ if self.game.board().is_called(letter) => ('·', theme.text(Role::Muted)),
            Some(role) => (letter, theme.badge(role)),
            None if self.is_choosing => (letter, theme.bold(ink).bg(theme[Role::Surface].color)),
            None => (letter, theme.text(ink)),
        };
        Label::left(format!("{text:^0$}", width.into()), style)
    }
}

impl StatefulWidget for Letters<'_> {
    type State = ClickTargets<char>;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Self::State) {
        let (pictures, board) = (self.pictures, self.game.board());
        let count = cells(board.alphabet().letters().count()).max(1);
        let spacing = (area.width / count).clamp(1, (area.height * 2).max(4));
        let large = Rect { width: spacing - u16::from(!pictures.has_pixels()), ..area };
        let is_large = area.height > 1 && large_text::fits("W", large, pictures);
        let (size, rows) = if is_large { (large.width, area.height) } else { (spacing.min(3), 1) };
        let strip = area.centered(Length(spacing * count), Length(rows));
        let letter_areas =
            strip.columns().step_by(spacing.into()).map(|column| Rect { width: size, ..column });
        let keys: Vec<(char, Rect)> = board.alphabet().letters().zip(letter_areas).collect();

        if is_large {
            let left = keys.iter().filter(|&&(letter, _)| !board.is_called(letter));
            pictures.draw(
                TextBoxes(left.map(|&(letter, key)| self.text_box(letter, key)).collect()),
                strip,
                buf,
            );
        }
        for (letter, key) in keys {
            if !is_large {
                self.label(letter, key.width).render(key, buf);
            }
            if self.is_choosing {
                targets.add(key, letter);
            }
        }
        if self.is_choosing {
            focus::mark(
                self.cursor.and_then(|letter| targets.area_of(letter)).unwrap_or(strip),
                buf,
            );
        }
    }
}
