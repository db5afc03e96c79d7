//! The ASCII stand-in for every other character that the arcade itself draws.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

/// Leaves only ASCII and the player's own text in an area.
pub(crate) fn reduce_to_ascii(area: Rect, buf: &mut Buffer) {
    for position in area.intersection(buf.area).positions() {
        let cell = &mut buf[position];
        if let Some(plain) = cell.symbol().chars().next().and_then(stand_in) {
            cell.set_char(plain);
        }
    }
}

/// The stand-in for a drawing character. Letters have none, so a player's text is kept.
fn stand_in(symbol: char) -> Option<char> {
    Some(match symbol {
        '─' | '·' => '-',
        '━' => '=',
        '│' | '▏' => '|',
        '╭' | '╮' | '╰' | '╯' | '┌' | '┐' | '└' | '┘' => '+',
        '▶' | '→' => '>',
        '◀' | '←' => '<',
        '▲' | '↑' => '^',
        '▼' | '↓' => 'v',
        '●' => 'o',
        '░' | '…' => '.',
        '▒' => ':',
        '▓' => '%',
        '\u{2800}' => ' ',
        '★' | '◆' | '■' | '•' | '\u{2801}'..='\u{28ff}' => '*',
        '┃' | '\u{2580}'..='\u{259f}' => '#',
        _ => return None,
    })
}
