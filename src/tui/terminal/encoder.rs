//! Cells as escape sequences, in as few bytes as will do.
//!
//! ratatui's crossterm backend sends both colours whenever one changes, sends the sixteen basic
//! colours in a form that older terminals lack, and drops bold and reverse under `NO_COLOR`.

use ratatui::buffer::Cell;
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

const FOREGROUND: u8 = 30;
const BACKGROUND: u8 = 40;

/// Writes cells, and remembers the terminal's pen. A frame begins and ends with the pen reset.
pub(super) struct Encoder<'a> {
    bytes: &'a mut Vec<u8>,
    cursor: Option<Position>,
    foreground: Color,
    background: Color,
    modifier: Modifier,
}

impl<'a> Encoder<'a> {
    pub(super) fn new(bytes: &'a mut Vec<u8>) -> Self {
        Self {
            bytes,
            cursor: None,
            foreground: Color::Reset,
            background: Color::Reset,
            modifier: Modifier::empty(),
        }
    }

    pub(super) fn bytes(&mut self) -> &mut Vec<u8> {
        self.bytes
    }

    pub(super) fn put(&mut self, position: Position, cell: &Cell) {
        self.move_to(position);
        if cell.modifier != self.modifier {
            for (modifier, on, off) in [(Modifier::BOLD, 1, 22), (Modifier::REVERSED, 7, 27)] {
                if cell.modifier.contains(modifier) != self.modifier.contains(modifier) {
                    self.sequence(&[if cell.modifier.contains(modifier) { on } else { off }], b'm');
                }
            }
            self.modifier = cell.modifier;
        }
        let symbol = cell.symbol();
        // A blank shows no foreground, so any will do.
        if cell.fg != self.foreground
            && (symbol != " " || cell.modifier.contains(Modifier::REVERSED))
        {
            self.foreground = cell.fg;
            self.color(FOREGROUND, cell.fg);
        }
        self.set_background(cell.bg);
        self.bytes.extend_from_slice(symbol.as_bytes());
        // Terminals disagree about wide characters, so the place after one is not assumed.
        let is_narrow = symbol.len() == 1 || symbol.width() == 1;
        self.cursor = is_narrow.then_some(Position::new(position.x + 1, position.y));
    }

    pub(super) fn set_background(&mut self, color: Color) {
        if color != self.background {
            self.background = color;
            self.color(BACKGROUND, color);
        }
    }

    pub(super) fn finish(mut self) {
        if (self.foreground, self.background, self.modifier)
            != (Color::Reset, Color::Reset, Modifier::empty())
        {
            self.sequence(&[0], b'm');
        }
    }

    fn move_to(&mut self, to: Position) {
        match self.cursor {
            Some(at) if at == to => {}
            Some(at) if at.y == to.y && at.x < to.x => self.sequence(&[to.x - at.x], b'C'),
            _ => self.sequence(&[to.y + 1, to.x + 1], b'H'),
        }
    }

    fn color(&mut self, layer: u8, color: Color) {
        let layer = u16::from(layer);
        match color {
            Color::Rgb(red, green, blue) => {
                self.sequence(&[layer + 8, 2, red.into(), green.into(), blue.into()], b'm');
            }
            Color::Indexed(index @ ..8) => self.sequence(&[layer + u16::from(index)], b'm'),
            Color::Indexed(index @ ..16) => self.sequence(&[layer + 52 + u16::from(index)], b'm'),
            Color::Indexed(index) => self.sequence(&[layer + 8, 5, index.into()], b'm'),
            // Themes give no other kind.
            _ => self.sequence(&[layer + 9], b'm'),
        }
    }

    fn sequence(&mut self, numbers: &[u16], command: u8) {
        self.bytes.extend_from_slice(b"\x1b[");
        for &number in numbers {
            self.digits(number);
            self.bytes.push(b';');
        }
        self.bytes.pop();
        self.bytes.push(command);
    }

    fn digits(&mut self, number: u16) {
        if number >= 10 {
            self.digits(number / 10);
        }
        self.bytes.push(b'0' + (number % 10) as u8);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_changes_is_sent() {
        let cell = |symbol, fg, bg| Cell::new(symbol).set_fg(fg).set_bg(bg).clone();
        let mut bytes = Vec::new();
        let mut encoder = Encoder::new(&mut bytes);
        encoder.put(Position::new(0, 9), &cell("a", Color::Indexed(9), Color::Rgb(1, 20, 255)));
        encoder.put(Position::new(1, 9), &cell(" ", Color::Indexed(3), Color::Indexed(4)));
        encoder.put(Position::new(5, 9), &cell("b", Color::Indexed(200), Color::Indexed(4)));
        encoder.finish();
        assert_eq!(
            String::from_utf8(bytes).unwrap().replace('\x1b', "^"),
            "^[10;1H^[91m^[48;2;1;20;255ma^[44m ^[3C^[38;5;200mb^[0m"
        );
    }
}
