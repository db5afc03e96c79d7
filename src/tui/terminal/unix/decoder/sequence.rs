//! Parses one key, mouse report, paste or reply from its bytes.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Size;

use crate::tui::terminal::reply::Reply;

pub(super) const ESC: u8 = 0x1b;
pub(super) const PASTE_START: &[u8] = b"\x1b[200~";
pub(super) const PASTE_END: &[u8] = b"\x1b[201~";

const BELL: u8 = 0x07;
const CTRL_C: u8 = 0x03;
const CTRL_Z: u8 = 0x1a;

/// The result of parsing the bytes received so far.
pub(super) enum Parsed {
    Incomplete,
    /// A complete sequence. It holds `None` if the arcade does not use that sequence.
    Complete(Option<Event>),
    /// The last `by` bytes cannot belong to this sequence, so they start a new one.
    Interrupted {
        by: usize,
    },
}

const INTERRUPTED: Parsed = Parsed::Interrupted { by: 1 };
const IGNORED: Parsed = Parsed::Complete(None);

/// Parses `bytes`. Without their last byte, they must have parsed as [`Parsed::Incomplete`].
pub(super) fn parse(bytes: &[u8]) -> Parsed {
    if let Some(paste) = bytes.strip_prefix(PASTE_START) {
        return paste.strip_suffix(PASTE_END).map_or(Parsed::Incomplete, |text| {
            Parsed::Complete(Some(Event::Paste(String::from_utf8_lossy(text).into_owned())))
        });
    }
    match bytes {
        [ESC] | [ESC, b'O'] | [ESC, b'O', .., b'0'..=b';'] => Parsed::Incomplete,
        [ESC, b'[', rest @ ..] => parse_control_sequence(rest),
        [ESC, b']' | b'P' | b'X' | b'^' | b'_', rest @ ..] => parse_control_string(rest),
        [ESC, b'O', .., letter @ b' '..=b'~'] => complete_key(keypad_key(*letter)),
        // These are Option with an arrow or Delete on a Mac, and the terminator of a reply whose
        // start was lost.
        [ESC, b'b' | b'f' | b'd' | 0x7f | 0x08 | b'\\'] => IGNORED,
        [ESC, ..] => INTERRUPTED,
        &[byte @ (..b' ' | 0x7f)] => Parsed::Complete(Some(Event::Key(control_key(byte)))),
        _ => match str::from_utf8(bytes) {
            Ok(text) => complete_key(text.chars().next().map(KeyCode::Char)),
            Err(error) if error.error_len().is_none() => Parsed::Incomplete,
            Err(_) if bytes.len() > 1 => INTERRUPTED,
            Err(_) => IGNORED,
        },
    }
}

/// Parses a complete sequence as a reply to one of our queries, if it is one.
pub(super) fn parse_reply(bytes: &[u8]) -> Option<Reply> {
    const SIXEL: u16 = 4;
    match bytes.strip_prefix(&[ESC])? {
        [b'P', b'>', b'|', name @ ..] => {
            Some(Reply::Name { iterm2_version: parse_iterm2_version(name) })
        }
        [b'_', b'G', rest @ ..] => rest.ends_with(b";OK\x1b\\").then_some(Reply::KittySupported),
        [b'[', b'?', list @ .., b'c'] => Some(Reply::Attributes {
            has_sixel: parse_numbers(list).iter().skip(1).any(|&feature| feature == SIXEL),
        }),
        [b'[', b'?', list @ .., b'S'] => match parse_numbers(list)[..] {
            [1, 0, count] => Some(Reply::SixelColors(count)),
            _ => None,
        },
        [b'[', list @ .., ending @ (b't' | b'R')] => match (&parse_numbers(list)[..], ending) {
            (&[6, height, width], b't') => Some(Reply::CellSize(Size { width, height })),
            ([_, _], b'R') => Some(Reply::CursorPosition),
            _ => None,
        },
        _ => None,
    }
}

/// Reads the version from a name such as `iTerm2 3.7.0beta1`. A missing number counts as 0.
fn parse_iterm2_version(name: &[u8]) -> Option<[u32; 3]> {
    let mut numbers = name.strip_prefix(b"iTerm2 ")?.split(|byte| !byte.is_ascii_digit());
    let mut next_number = || str::from_utf8(numbers.next()?).ok()?.parse().ok();
    Some([(); 3].map(|()| next_number().unwrap_or(0)))
}

fn complete_key(code: Option<KeyCode>) -> Parsed {
    Parsed::Complete(code.map(|code| Event::Key(code.into())))
}

/// Parses the bytes after `ESC [`. Some replies end in the same letters as keys, so the parameters
/// are checked too.
fn parse_control_sequence(bytes: &[u8]) -> Parsed {
    match bytes {
        // The older form of mouse report: three bytes, each with 32 added to its value.
        &[b'M', button, column, row] => Parsed::Complete(mouse_event(
            [button, column, row].map(|byte| byte.saturating_sub(32).into()),
        )),
        // rxvt ends a shifted key with `$`, which does not end any other sequence.
        [b'1'..=b'8', b'$'] | [b'1'..=b'3', b'0'..=b'9', b'$'] => IGNORED,
        [] | [b'['] | [b'M', ..] | [.., b' '..=b'?'] => Parsed::Incomplete,
        [b'[', letter @ b'A'..=b'E'] => complete_key(Some(KeyCode::F(letter - b'A' + 1))),
        [b'<', report @ .., b'M'] => {
            Parsed::Complete(parse_numbers(report).try_into().ok().and_then(mouse_event))
        }
        [code @ .., b'~'] => match parse_numbers(code)[..] {
            [code] | [code, 1 | 2 | 5 | 6] => complete_key(numbered_key(code)),
            _ => IGNORED,
        },
        [modifiers @ .., letter @ b'@'..=b'}'] => {
            match (modifiers, &parse_numbers(modifiers)[..]) {
                // Accept the key alone or with Shift or Ctrl, but not with Alt.
                ([], _) | (_, [1, 1 | 2 | 5 | 6]) => complete_key(lettered_key(*letter)),
                _ => IGNORED,
            }
        }
        _ => INTERRUPTED,
    }
}

/// Finds the end of a control string, which carries the text of a reply, such as a colour or the
/// terminal's name.
fn parse_control_string(bytes: &[u8]) -> Parsed {
    match bytes {
        [.., ESC, b'\\'] => IGNORED,
        [.., ESC, _] => Parsed::Interrupted { by: 2 },
        // 0x9c is a terminator only after an ASCII byte. Otherwise it is part of a UTF-8 character.
        [.., BELL] | [.., ..0x80, 0x9c] => IGNORED,
        [.., CTRL_C | CTRL_Z] => INTERRUPTED,
        _ => Parsed::Incomplete,
    }
}

/// Parses numbers separated by semicolons, up to the first that is not valid.
fn parse_numbers(list: &[u8]) -> Vec<u16> {
    list.split(|&byte| byte == b';')
        .map_while(|digits| str::from_utf8(digits).ok()?.parse().ok())
        .collect()
}

fn control_key(byte: u8) -> KeyEvent {
    match byte {
        b'\r' => KeyCode::Enter.into(),
        b'\t' => KeyCode::Tab.into(),
        0x7f => KeyCode::Backspace.into(),
        _ => KeyEvent::new(KeyCode::Char((byte | 0x60).into()), KeyModifiers::CONTROL),
    }
}

/// Returns the key whose sequence ends in `letter`, such as `ESC [ A` for Up.
fn lettered_key(letter: u8) -> Option<KeyCode> {
    Some(match letter {
        b'A' => KeyCode::Up,
        b'B' => KeyCode::Down,
        b'C' => KeyCode::Right,
        b'D' => KeyCode::Left,
        b'F' => KeyCode::End,
        b'H' => KeyCode::Home,
        // `R` (F3) is left out, because a cursor position report also ends in `R`.
        b'P' | b'Q' | b'S' => KeyCode::F(letter - b'P' + 1),
        b'Z' => KeyCode::BackTab,
        _ => return None,
    })
}

/// Returns the key for `ESC O letter`. The keypad sends these if a program has left it in
/// application mode.
fn keypad_key(letter: u8) -> Option<KeyCode> {
    match letter {
        b'M' => Some(KeyCode::Enter),
        b'R' => Some(KeyCode::F(3)),
        b'X' => Some(KeyCode::Char('=')),
        b'j'..=b'y' => Some(KeyCode::Char((letter - 0x40).into())),
        _ => lettered_key(letter),
    }
}

/// Returns the key for `ESC [ number ~`.
fn numbered_key(number: u16) -> Option<KeyCode> {
    Some(match u8::try_from(number).ok()? {
        1 | 7 => KeyCode::Home,
        2 => KeyCode::Insert,
        3 => KeyCode::Delete,
        4 | 8 => KeyCode::End,
        5 => KeyCode::PageUp,
        6 => KeyCode::PageDown,
        code @ 11..=15 => KeyCode::F(code - 10),
        code @ 17..=21 => KeyCode::F(code - 11),
        code @ 23..=24 => KeyCode::F(code - 12),
        _ => return None,
    })
}

/// Converts a mouse report to an event, if it is a left click, a right click or a turn of the
/// wheel. The report counts columns and rows from 1.
fn mouse_event([button, column, row]: [u16; 3]) -> Option<Event> {
    const SHIFT_ALT_AND_CTRL: u16 = 4 | 8 | 16;
    let kind = match button & !SHIFT_ALT_AND_CTRL {
        0 => MouseEventKind::Down(MouseButton::Left),
        2 => MouseEventKind::Down(MouseButton::Right),
        64 => MouseEventKind::ScrollUp,
        65 => MouseEventKind::ScrollDown,
        _ => return None,
    };
    let (column, row) = (column.checked_sub(1)?, row.checked_sub(1)?);
    Some(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
}
