//! Replaces the arcade's drawing characters with ASCII, for terminals that can show nothing else.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

/// Replaces every drawing character in `area` with ASCII. The player's own text is not changed.
pub(crate) fn reduce_to_ascii(area: Rect, buf: &mut Buffer) {
    for position in area.intersection(buf.area).positions() {
        let cell = &mut buf[position];
        if let Some(plain) = cell.symbol().chars().next().and_then(stand_in) {
            cell.set_char(plain);
        }
    }
}

/// Returns the ASCII replacement for a drawing character, or `None` for any other character.
fn stand_in(symbol: char) -> Option<char> {
    Some(match symbol {
        '─' | '·' => '-',
        '━' => '=',
        '│' | '▏' => '|',
        '╭' | '╮' | '╰' | '╯' | '┌' | '┐' | '└' | '┘' | '┤' | '┬' => '+',
        '▶' | '→' => '>',
        '◀' | '←' => '<',
        '▲' | '↑' => '^',
        '▼' | '↓' => 'v',
        '●' => 'o',
        '×' => 'x',
        '░' | '…' => '.',
        '▒' => ':',
        '▓' => '%',
        '\u{a0}' | '\u{2800}' => ' ',
        '★' | '◆' | '■' | '•' | '\u{2801}'..='\u{28ff}' => '*',
        '┃' | '\u{2580}'..='\u{259f}' => '#',
        _ => return None,
    })
}
