//! Cells as escape sequences, in as few bytes as will do.
//!
//! ratatui's crossterm backend sends both colours whenever one changes, sends the sixteen basic
//! colours in a form that older terminals lack, and drops bold and reverse under `NO_COLOR`.

use std::mem;

use ratatui::buffer::{Cell, CellWidth};
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

const USUAL_FRAME: usize = 16 * 1024;
/// The terminal shows nothing more until the frame is ended.
const BEGIN_FRAME: &[u8] = b"\x1b[?2026h";
const FOREGROUND: u16 = 30;
const BACKGROUND: u16 = 40;
/// The numbers that turn each style on and off. Themes use no others.
const STYLES: [(Modifier, u16, u16); 2] = [(Modifier::BOLD, 1, 22), (Modifier::REVERSED, 7, 27)];
/// Each byte in digits with a semicolon after them, and how many characters that makes.
const DECIMALS: [([u8; 4], u8); 256] = {
    let (mut table, mut number) = ([(*b"0;  ", 2); 256], u8::MAX);
    while number > 0 {
        let [hundreds, tens, ones] =
            [b'0' + number / 100, b'0' + number / 10 % 10, b'0' + number % 10];
        table[number as usize] = match number {
            ..10 => ([ones, b';', 0, 0], 2),
            10..100 => ([tens, ones, b';', 0], 3),
            _ => ([hundreds, tens, ones, b';'], 4),
        };
        number -= 1;
    }
    table
};

/// Writes cells, and remembers the terminal's pen. A frame begins and ends with the pen reset.
pub(super) struct Encoder {
    bytes: Vec<u8>,
    cursor: Option<Position>,
    pen: Pen,
    is_console: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Pen {
    foreground: Color,
    background: Color,
    modifier: Modifier,
}

impl Pen {
    /// The Linux console has eight colours. Bold brightens text, and nothing brightens a ground.
    fn on_console(mut self) -> Self {
        const BLACK: Color = Color::Indexed(0);
        if let Color::Indexed(bright @ 8..16) = self.background {
            self.background = Color::Indexed(bright - 8);
            // Black, red, blue and magenta are now too dark for black text.
            if self.foreground == BLACK && matches!(bright - 8, 0 | 1 | 4 | 5) {
                self.foreground = Color::Indexed(15);
            }
        }
        if let Color::Indexed(bright @ 8..16) = self.foreground {
            self.foreground = Color::Indexed(bright - 8);
            self.modifier |= Modifier::BOLD;
        }
        self
    }
}

impl Encoder {
    pub(super) fn new(is_console: bool) -> Self {
        let bytes = Vec::with_capacity(USUAL_FRAME);
        Self { bytes, cursor: None, pen: Pen::default(), is_console }
    }

    /// The frame so far, to add a command to.
    pub(super) fn bytes(&mut self) -> &mut Vec<u8> {
        if self.bytes.is_empty() {
            self.bytes.extend_from_slice(BEGIN_FRAME);
        }
        &mut self.bytes
    }

    /// The frame so far, to add a command that starts at `position` and may leave it.
    pub(super) fn at(&mut self, position: Position) -> &mut Vec<u8> {
        self.bytes();
        self.move_to(position);
        self.cursor = None;
        &mut self.bytes
    }

    pub(super) fn put(&mut self, position: Position, cell: &Cell) {
        self.move_to(position);
        let modifier = cell.modifier & (Modifier::BOLD | Modifier::REVERSED);
        let foreground = if is_blank(cell) { self.pen.foreground } else { cell.fg };
        self.set_pen(Pen { foreground, background: cell.bg, modifier });
        let symbol = cell.symbol();
        match *symbol.as_bytes() {
            // These lengths are spelt out, to spare a call of `memcpy` for each cell.
            [ascii] => self.bytes.push(ascii),
            [first, second, third] => self.bytes.extend([first, second, third]),
            ref other => self.bytes.extend_from_slice(other),
        }
        // Terminals disagree about wide characters, so the place after one is not assumed.
        self.cursor = (columns(symbol) == 1).then_some(Position::new(position.x + 1, position.y));
    }

    pub(super) fn set_background(&mut self, background: Color) {
        self.set_pen(Pen { background, ..self.pen });
    }

    pub(super) fn finish(&mut self) -> Vec<u8> {
        if self.pen != Pen::default() {
            self.bytes.extend_from_slice(b"\x1b[0m");
        }
        mem::replace(self, Self::new(self.is_console)).bytes
    }

    fn move_to(&mut self, to: Position) {
        match self.cursor {
            Some(at) if at == to => {}
            Some(at) if at.y == to.y && at.x < to.x => {
                self.sequence(b'C', |encoder| encoder.numbers([to.x - at.x]));
            }
            _ => self.sequence(b'H', |encoder| encoder.numbers([to.y + 1, to.x + 1])),
        }
    }

    fn set_pen(&mut self, pen: Pen) {
        let pen = if self.is_console { pen.on_console() } else { pen };
        let old = mem::replace(&mut self.pen, pen);
        if pen == old {
            return;
        }
        self.sequence(b'm', |encoder| {
            for (modifier, on, off) in STYLES {
                if (pen.modifier ^ old.modifier).contains(modifier) {
                    encoder.numbers([if pen.modifier.contains(modifier) { on } else { off }]);
                }
            }
            if pen.foreground != old.foreground {
                encoder.color(FOREGROUND, pen.foreground);
            }
            if pen.background != old.background {
                encoder.color(BACKGROUND, pen.background);
            }
        });
    }

    fn color(&mut self, layer: u16, color: Color) {
        match color {
            // Most of a picture's bytes are these, so they are put together without a branch.
            Color::Rgb(red, green, blue) => {
                let (mut text, mut length) = (*b"38;2;rrr;ggg;bbb;", 5);
                text[0] += u8::from(layer == BACKGROUND);
                for (digits, count) in [red, green, blue].map(|part| DECIMALS[usize::from(part)]) {
                    text[length..length + 4].copy_from_slice(&digits);
                    length += usize::from(count);
                }
                self.bytes.extend_from_slice(&text);
                self.bytes.truncate(self.bytes.len() - (text.len() - length));
            }
            Color::Indexed(index @ ..8) => self.numbers([layer + u16::from(index)]),
            Color::Indexed(index @ ..16) => self.numbers([layer + 52 + u16::from(index)]),
            Color::Indexed(index) => self.numbers([layer + 8, 5, index.into()]),
            // Themes give no other kind.
            _ => self.numbers([layer + 9]),
        }
    }

    fn sequence(&mut self, command: u8, write_numbers: impl FnOnce(&mut Self)) {
        self.bytes.extend_from_slice(b"\x1b[");
        write_numbers(self);
        self.bytes.pop();
        self.bytes.push(command);
    }

    /// Writes numbers, each with a semicolon after it. `write!` would cost more than the drawing.
    fn numbers<const N: usize>(&mut self, numbers: [u16; N]) {
        for number in numbers {
            match DECIMALS.get(usize::from(number)) {
                Some((digits, count)) => self.bytes.extend(&digits[..usize::from(*count)]),
                None => self.bytes.extend(format!("{number};").bytes()),
            }
        }
    }
}

/// Whether a cell shows nothing of its foreground, so that any will do.
pub(super) fn is_blank(cell: &Cell) -> bool {
    cell.symbol() == " " && !cell.modifier.contains(Modifier::REVERSED)
}

/// How wide a symbol is. Pictures are made of ASCII and blocks, which need no looking up.
fn columns(symbol: &str) -> u16 {
    match symbol.as_bytes() {
        // U+2500 to U+25BF.
        [_] | [0xe2, 0x94..=0x96, _] => 1,
        _ => symbol.cell_width(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_changes_is_sent() {
        let cell = |symbol, fg, bg| Cell::new(symbol).set_fg(fg).set_bg(bg).clone();
        let mut encoder = Encoder::new(false);
        encoder.put(Position::new(0, 9), &cell("a", Color::Indexed(9), Color::Rgb(1, 20, 255)));
        encoder.put(Position::new(1, 9), &cell(" ", Color::Indexed(3), Color::Indexed(4)));
        encoder.put(Position::new(5, 9), &cell("b", Color::Indexed(200), Color::Indexed(4)));
        assert_eq!(
            String::from_utf8(encoder.finish()).unwrap().replace('\x1b', "^"),
            "^[10;1H^[91;48;2;1;20;255ma^[44m ^[3C^[38;5;200mb^[0m"
        );
    }

    #[test]
    fn the_linux_console_gets_bold_for_bright_and_no_bright_ground() {
        let mut encoder = Encoder::new(true);
        for (x, (fg, bg)) in (0..).zip([(11, 0), (0, 15), (0, 12)]) {
            let mut cell = Cell::new("a");
            encoder.put(
                Position::new(x, 0),
                cell.set_fg(Color::Indexed(fg)).set_bg(Color::Indexed(bg)),
            );
        }
        assert_eq!(
            String::from_utf8(encoder.finish()).unwrap().replace('\x1b', "^"),
            "^[1;1H^[1;33;40ma^[22;30;47ma^[1;37;44ma^[0m"
        );
    }
}
