//! The letters that can be called, which on a touch screen are also the keys for typing an answer.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::{ClickTargets, focus, text_row};
use crate::games::fortune::{Game, Phase};
use crate::games::puzzle::Tile;
use crate::tui::art::PictureCache;
use crate::tui::art::banner::{TextBox, TextBoxes};
use crate::tui::label::{Label, cells};
use crate::tui::stage::Stage;
use crate::tui::theme::Role;

/// More lines of tall keys than this would leave no room for the board.
const MAX_TALL_LINES: u16 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PadKey {
    Letter(char),
    Backspace,
}

/// What the letters are for at the moment.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LettersMode {
    /// They show which have been called, and cannot be pressed.
    Shown,
    Calling,
    Typing,
}

#[derive(Clone, Copy)]
pub(crate) struct Letters<'a> {
    pub(crate) pictures: &'a PictureCache,
    pub(crate) stage: Stage,
    pub(crate) game: &'a Game,
    /// The letter that the arrow keys have reached.
    pub(crate) cursor: Option<char>,
    pub(crate) mode: LettersMode,
}

impl Letters<'_> {
    /// The alphabet and, on a touch screen, the other keys that an answer needs.
    fn keys(self) -> Vec<PadKey> {
        let board = self.game.board();
        let tiles = board.tiles();
        let digits =
            ('0'..='9').filter(|&digit| self.stage.is_touch && tiles.contains(&Tile::Shown(digit)));
        let letters = board.alphabet().letters().chain(digits).map(PadKey::Letter);
        letters.chain(self.stage.is_touch.then_some(PadKey::Backspace)).collect()
    }

    fn line_count(self, width: u16) -> u16 {
        cells(self.keys().len()).div_ceil((width / self.stage.control.width.max(2)).max(1)).max(1)
    }

    /// The fewest rows that the letters need.
    pub(crate) fn min_height(self, width: u16) -> u16 {
        let (lines, height) = (self.line_count(width), self.stage.control.height);
        lines * if lines > MAX_TALL_LINES { height.min(2) } else { height }
    }

    /// The colour of a key, or `None` if it is not on offer.
    fn role(self, key: PadKey) -> Option<Role> {
        let (board, PadKey::Letter(letter)) = (self.game.board(), key) else {
            return (self.mode == LettersMode::Typing).then_some(Role::Border);
        };
        let is_bought = self.game.is_show() && board.alphabet().is_vowel(letter);
        Some(match self.game.phase() {
            _ if self.mode == LettersMode::Typing => Role::Surface,
            _ if board.is_called(letter) || letter.is_ascii_digit() => return None,
            Phase::BonusPicks(picks) if picks.contains(letter) => Role::Active,
            _ if self.cursor == Some(letter) => Role::Accent,
            _ if is_bought && self.pictures.theme().has_color() => Role::Border,
            _ => Role::Surface,
        })
    }

    /// Returns the small form of a key, which is a dot once it has been called.
    fn label(self, text: &str, role: Option<Role>, width: u16) -> Label<'static> {
        let theme = self.pictures.theme();
        let ink = if role == Some(Role::Border) { Role::Accent } else { Role::Text };
        let (text, style) = match role {
            None => ("·", theme.text(Role::Muted)),
            Some(role @ (Role::Active | Role::Accent)) => (text, theme.badge(role)),
            _ if self.mode == LettersMode::Shown => (text, theme.text(ink)),
            _ => (text, theme.bold(ink).bg(theme[Role::Surface].color)),
        };
        Label::left(format!("{text:^0$}", width.into()), style)
    }
}

impl StatefulWidget for Letters<'_> {
    type State = ClickTargets<PadKey>;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Self::State) {
        let (keys, lines) = (self.keys(), self.line_count(area.width));
        let (per_line, height) = (cells(keys.len()).div_ceil(lines).max(1), area.height / lines);
        let spacing =
            (area.width / per_line).min((height * 2).max(4).max(self.stage.control.width + 1));
        let is_large = self.pictures.has_pixels() && height > 1;
        let width = if is_large { spacing } else { spacing.min(self.stage.control.width.max(3)) };
        let pad = area.centered(Length(spacing * per_line), Length(height * lines));
        let mut boxes = Vec::new();
        for (key, index) in keys.into_iter().zip(0..).filter(|_| !pad.is_empty()) {
            let place = Rect::new(
                pad.x + index % per_line * spacing,
                pad.y + index / per_line * height,
                width,
                height,
            );
            let (role, (text, name)) = (
                self.role(key),
                match key {
                    PadKey::Letter(letter) => (letter.to_string(), letter.to_string()),
                    PadKey::Backspace => ("⌫".to_owned(), "Backspace".to_owned()),
                },
            );
            if is_large {
                boxes.extend(role.map(|role| TextBox {
                    area: place,
                    role,
                    is_lit: false,
                    texts: vec![(place, text)],
                }));
            } else {
                self.label(&text, role, width).render(text_row(place), buf);
            }
            if self.mode != LettersMode::Shown && role.is_some() {
                targets.add(place, name, key);
            }
        }
        if is_large {
            self.pictures.draw(TextBoxes(boxes), pad, buf);
        }
        if self.mode == LettersMode::Calling {
            let pointed_at = targets
                .0
                .iter()
                .find(|control| Some(control.value) == self.cursor.map(PadKey::Letter));
            focus::mark(pointed_at.map_or(pad, |control| control.area), buf);
        }
    }
}
