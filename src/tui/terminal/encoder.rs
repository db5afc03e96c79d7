//! Encodes cells as escape sequences, using as few bytes as possible.
//!
//! ratatui's crossterm backend is not used, for three reasons. It sends both colours whenever one
//! changes, it sends the sixteen basic colours in a form that older terminals do not support, and
//! it drops bold and reverse under `NO_COLOR`.

use std::mem;

use ratatui::buffer::{Cell, CellWidth};
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

const INITIAL_FRAME_CAPACITY: usize = 16 * 1024;
/// Begins a synchronized update: the terminal shows no changes until the frame ends.
const BEGIN_FRAME: &[u8] = b"\x1b[?2026h";
/// The first of the SGR (Select Graphic Rendition) codes that set the foreground colour.
const FOREGROUND: u16 = 30;
/// The first of the SGR codes that set the background colour.
const BACKGROUND: u16 = 40;
/// Each text style that is used, with the SGR codes that turn it on and off.
const MODIFIER_CODES: [(Modifier, u16, u16); 3] =
    [(Modifier::BOLD, 1, 22), (Modifier::UNDERLINED, 4, 24), (Modifier::REVERSED, 7, 27)];
/// For each number from 0 to 255, its decimal digits followed by a semicolon, and the length of
/// that text.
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

/// Builds the bytes of a frame. It tracks the terminal's cursor and text style, so that it can
/// leave out commands that would change nothing. Every frame begins and ends in the default style.
pub(super) struct Encoder {
    bytes: Vec<u8>,
    /// `None` if the position of the cursor is unknown.
    cursor: Option<Position>,
    style: TextStyle,
    is_linux_console: bool,
}

/// The colours and modifiers that the terminal applies to the text written next.
#[derive(Clone, Copy, Default, PartialEq)]
struct TextStyle {
    foreground: Color,
    background: Color,
    modifier: Modifier,
}

impl TextStyle {
    /// Converts the style for the Linux console, which has only eight colours. There, bold makes
    /// the text bright, and a background cannot be bright.
    fn for_linux_console(mut self) -> Self {
        const BLACK: Color = Color::Indexed(0);
        if let Color::Indexed(bright @ 8..16) = self.background {
            self.background = Color::Indexed(bright - 8);
            // The dark forms of black, red, blue and magenta are too dark behind black text.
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
    pub(super) fn new(is_linux_console: bool) -> Self {
        let bytes = Vec::with_capacity(INITIAL_FRAME_CAPACITY);
        Self { bytes, cursor: None, style: TextStyle::default(), is_linux_console }
    }

    /// Returns the bytes of the frame so that the caller can append a command. Begins the frame if
    /// it is still empty.
    pub(super) fn bytes(&mut self) -> &mut Vec<u8> {
        if self.bytes.is_empty() {
            self.bytes.extend_from_slice(BEGIN_FRAME);
        }
        &mut self.bytes
    }

    /// Moves the cursor to `position`, and returns the bytes of the frame so that the caller can
    /// append a command. The command is allowed to move the cursor.
    pub(super) fn bytes_at(&mut self, position: Position) -> &mut Vec<u8> {
        self.bytes();
        self.move_to(position);
        self.cursor = None;
        &mut self.bytes
    }

    pub(super) fn write_cell(&mut self, position: Position, cell: &Cell) {
        self.move_to(position);
        let modifier = cell.modifier & (Modifier::BOLD | Modifier::REVERSED);
        let foreground = if is_blank(cell) { self.style.foreground } else { cell.fg };
        self.set_style(TextStyle { foreground, background: cell.bg, modifier });
        let symbol = cell.symbol();
        match *symbol.as_bytes() {
            // Matching the two common lengths avoids a call to `memcpy` for each cell.
            [ascii] => self.bytes.push(ascii),
            [first, second, third] => self.bytes.extend([first, second, third]),
            ref other => self.bytes.extend_from_slice(other),
        }
        // Terminals disagree on the width of wide characters, so after one the position of the
        // cursor is unknown.
        self.cursor =
            (symbol_width(symbol) == 1).then_some(Position::new(position.x + 1, position.y));
    }

    pub(super) fn write_underlined_space(&mut self, position: Position) {
        self.move_to(position);
        self.set_style(TextStyle { modifier: Modifier::UNDERLINED, ..self.style });
        self.bytes.push(b' ');
        self.cursor = Some(Position::new(position.x + 1, position.y));
    }

    /// Moves the cursor to `position`, unless the frame is empty.
    pub(super) fn leave_cursor_at(&mut self, position: Position) {
        if !self.bytes.is_empty() {
            self.move_to(position);
            self.cursor = Some(position);
        }
    }

    pub(super) fn set_background(&mut self, background: Color) {
        self.set_style(TextStyle { background, ..self.style });
    }

    /// Returns the bytes of the frame, and resets the encoder for the next one.
    pub(super) fn finish(&mut self) -> Vec<u8> {
        if self.style != TextStyle::default() {
            self.bytes.extend_from_slice(b"\x1b[0m");
        }
        mem::replace(self, Self::new(self.is_linux_console)).bytes
    }

    fn move_to(&mut self, to: Position) {
        match self.cursor {
            Some(from) if from == to => {}
            Some(from) if from.y == to.y && from.x < to.x => {
                self.write_sequence(b'C', |encoder| encoder.write_numbers([to.x - from.x]));
            }
            _ => self.write_sequence(b'H', |encoder| encoder.write_numbers([to.y + 1, to.x + 1])),
        }
    }

    fn set_style(&mut self, style: TextStyle) {
        let style = if self.is_linux_console { style.for_linux_console() } else { style };
        let old = mem::replace(&mut self.style, style);
        if style == old {
            return;
        }
        self.write_sequence(b'm', |encoder| {
            for (modifier, on, off) in MODIFIER_CODES {
                if (style.modifier ^ old.modifier).contains(modifier) {
                    encoder.write_numbers([if style.modifier.contains(modifier) {
                        on
                    } else {
                        off
                    }]);
                }
            }
            if style.foreground != old.foreground {
                encoder.write_color(FOREGROUND, style.foreground);
            }
            if style.background != old.background {
                encoder.write_color(BACKGROUND, style.background);
            }
        });
    }

    /// Writes the SGR parameters for `color`. `layer` is [`FOREGROUND`] or [`BACKGROUND`].
    fn write_color(&mut self, layer: u16, color: Color) {
        match color {
            // RGB colours are most of the bytes of a picture, so for speed this code has no
            // branches.
            Color::Rgb(red, green, blue) => {
                let (mut text, mut length) = (*b"38;2;rrr;ggg;bbb;", 5);
                text[0] += u8::from(layer == BACKGROUND);
                for (digits, count) in
                    [red, green, blue].map(|channel| DECIMALS[usize::from(channel)])
                {
                    text[length..length + 4].copy_from_slice(&digits);
                    length += usize::from(count);
                }
                self.bytes.extend_from_slice(&text);
                self.bytes.truncate(self.bytes.len() - (text.len() - length));
            }
            Color::Indexed(index @ ..8) => self.write_numbers([layer + u16::from(index)]),
            Color::Indexed(index @ ..16) => self.write_numbers([layer + 52 + u16::from(index)]),
            Color::Indexed(index) => self.write_numbers([layer + 8, 5, index.into()]),
            // The only other colour that themes use is the terminal's default.
            _ => self.write_numbers([layer + 9]),
        }
    }

    /// Writes a control sequence: `ESC [`, the parameters, and the `command` letter.
    fn write_sequence(&mut self, command: u8, write_parameters: impl FnOnce(&mut Self)) {
        self.bytes.extend_from_slice(b"\x1b[");
        write_parameters(self);
        self.bytes.pop();
        self.bytes.push(command);
    }

    /// Writes each number followed by a semicolon. It uses a table because `write!` would take
    /// longer than drawing the frame does.
    fn write_numbers<const N: usize>(&mut self, numbers: [u16; N]) {
        for number in numbers {
            match DECIMALS.get(usize::from(number)) {
                Some((digits, count)) => self.bytes.extend(&digits[..usize::from(*count)]),
                None => self.bytes.extend(format!("{number};").bytes()),
            }
        }
    }
}

/// Returns whether the foreground colour of a cell is invisible, and so does not need to be set.
pub(super) fn is_blank(cell: &Cell) -> bool {
    cell.symbol() == " " && !cell.modifier.contains(Modifier::REVERSED)
}

/// Returns the width of a symbol in columns. ASCII and block characters, which pictures consist of,
/// skip the slower Unicode lookup.
fn symbol_width(symbol: &str) -> u16 {
    match symbol.as_bytes() {
        // ASCII, or U+2500 to U+25BF.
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
        encoder
            .write_cell(Position::new(0, 9), &cell("a", Color::Indexed(9), Color::Rgb(1, 20, 255)));
        encoder.write_cell(Position::new(1, 9), &cell(" ", Color::Indexed(3), Color::Indexed(4)));
        encoder.write_cell(Position::new(5, 9), &cell("b", Color::Indexed(200), Color::Indexed(4)));
        assert_eq!(
            String::from_utf8(encoder.finish()).unwrap().replace('\x1b', "^"),
            "^[10;1H^[91;48;2;1;20;255ma^[44m ^[3C^[38;5;200mb^[0m"
        );
    }

    #[test]
    fn the_linux_console_gets_bold_for_bright_and_no_bright_background() {
        let mut encoder = Encoder::new(true);
        for (x, (fg, bg)) in (0..).zip([(11, 0), (0, 15), (0, 12)]) {
            let mut cell = Cell::new("a");
            encoder.write_cell(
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
