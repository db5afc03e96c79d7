//! The ASCII stand-in for every other character that the arcade itself draws.

/// The stand-in for a drawing character. Letters have none, so a player's text is kept.
pub(super) fn stand_in(symbol: char) -> Option<char> {
    Some(match symbol {
        '─' | '·' => '-',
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
        '\u{2580}'..='\u{259f}' => '#',
        _ => return None,
    })
}
