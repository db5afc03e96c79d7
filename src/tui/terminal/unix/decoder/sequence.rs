//! What one sequence of bytes means.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Size;

use crate::tui::terminal::graphics::Reply;

pub(super) const ESC: u8 = 0x1b;
pub(super) const PASTE_BEGINS: &[u8] = b"\x1b[200~";
pub(super) const PASTE_ENDS: &[u8] = b"\x1b[201~";

const BELL: u8 = 0x07;
const CTRL_C: u8 = 0x03;
const CTRL_Z: u8 = 0x1a;

pub(super) enum Reading {
    Unfinished,
    /// An event, or something that the arcade has no use for.
    Whole(Option<Event>),
    /// This many bytes at the end cannot follow the others, and start something new.
    Interrupted {
        by: usize,
    },
}

const INTERRUPTED: Reading = Reading::Interrupted { by: 1 };
const IGNORED: Reading = Reading::Whole(None);

/// Reads `bytes`, all but the last of which were [`Reading::Unfinished`].
pub(super) fn read(bytes: &[u8]) -> Reading {
    if let Some(paste) = bytes.strip_prefix(PASTE_BEGINS) {
        return paste.strip_suffix(PASTE_ENDS).map_or(Reading::Unfinished, |text| {
            Reading::Whole(Some(Event::Paste(String::from_utf8_lossy(text).into_owned())))
        });
    }
    match bytes {
        [ESC] | [ESC, b'O'] | [ESC, b'O', .., b'0'..=b';'] => Reading::Unfinished,
        [ESC, b'[', rest @ ..] => control_sequence(rest),
        [ESC, b']' | b'P' | b'X' | b'^' | b'_', rest @ ..] => control_string(rest),
        [ESC, b'O', .., letter @ b' '..=b'~'] => key(keypad_key(*letter)),
        // Option with an arrow or Delete on a Mac, and the end of a reply whose start was lost.
        [ESC, b'b' | b'f' | b'd' | 0x7f | 0x08 | b'\\'] => IGNORED,
        [ESC, ..] => INTERRUPTED,
        &[byte @ (..b' ' | 0x7f)] => Reading::Whole(Some(Event::Key(control_key(byte)))),
        _ => match str::from_utf8(bytes) {
            Ok(text) => key(text.chars().next().map(KeyCode::Char)),
            Err(error) if error.error_len().is_none() => Reading::Unfinished,
            Err(_) if bytes.len() > 1 => INTERRUPTED,
            Err(_) => IGNORED,
        },
    }
}

/// What a whole sequence says, if it answers one of our questions.
pub(super) fn reply(bytes: &[u8]) -> Option<Reply> {
    const SIXEL: u16 = 4;
    match bytes.strip_prefix(&[ESC])? {
        [b'P', b'>', b'|', ..] => Some(Reply::Name),
        [b'_', b'G', rest @ ..] => rest.ends_with(b";OK\x1b\\").then_some(Reply::HasKitty),
        [b'[', b'?', list @ .., b'c'] => Some(Reply::Attributes {
            has_sixel: numbers(list).iter().skip(1).any(|&has| has == SIXEL),
        }),
        [b'[', b'?', list @ .., b'S'] => match numbers(list)[..] {
            [1, 0, count] => Some(Reply::Registers(count)),
            _ => None,
        },
        [b'[', list @ .., ending @ (b't' | b'R')] => match (&numbers(list)[..], ending) {
            (&[6, height, width], b't') => Some(Reply::CellSize(Size { width, height })),
            ([_, _], b'R') => Some(Reply::Cursor),
            _ => None,
        },
        _ => None,
    }
}

fn key(code: Option<KeyCode>) -> Reading {
    Reading::Whole(code.map(|code| Event::Key(code.into())))
}

/// What follows `ESC [`. Replies end in the same letters as keys, so the numbers must fit too.
fn control_sequence(bytes: &[u8]) -> Reading {
    match bytes {
        // A terminal without the newer mouse reports sends three bytes, each 32 too large.
        &[b'M', button, column, row] => {
            Reading::Whole(mouse([button, column, row].map(|byte| byte.saturating_sub(32).into())))
        }
        // rxvt ends a shifted key where any other sequence would go on.
        [b'1'..=b'8', b'$'] | [b'1'..=b'3', b'0'..=b'9', b'$'] => IGNORED,
        [] | [b'['] | [b'M', ..] | [.., b' '..=b'?'] => Reading::Unfinished,
        [b'[', letter @ b'A'..=b'E'] => key(Some(KeyCode::F(letter - b'A' + 1))),
        [b'<', report @ .., b'M'] => {
            Reading::Whole(numbers(report).try_into().ok().and_then(mouse))
        }
        [code @ .., b'~'] => match numbers(code)[..] {
            [code] | [code, 1 | 2 | 5 | 6] => key(numbered_key(code)),
            _ => IGNORED,
        },
        [modifiers @ .., letter @ b'@'..=b'}'] => match (modifiers, &numbers(modifiers)[..]) {
            // With Shift or Ctrl, but not with Alt.
            ([], _) | (_, [1, 1 | 2 | 5 | 6]) => key(lettered_key(*letter)),
            _ => IGNORED,
        },
        _ => INTERRUPTED,
    }
}

/// The text of a reply, such as a colour or the terminal's name.
fn control_string(bytes: &[u8]) -> Reading {
    match bytes {
        [.., ESC, b'\\'] => IGNORED,
        [.., ESC, _] => Reading::Interrupted { by: 2 },
        // After anything but ASCII, the eight-bit ending is a part of a character.
        [.., BELL] | [.., ..0x80, 0x9c] => IGNORED,
        [.., CTRL_C | CTRL_Z] => INTERRUPTED,
        _ => Reading::Unfinished,
    }
}

fn numbers(list: &[u8]) -> Vec<u16> {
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

fn lettered_key(letter: u8) -> Option<KeyCode> {
    Some(match letter {
        b'A' => KeyCode::Up,
        b'B' => KeyCode::Down,
        b'C' => KeyCode::Right,
        b'D' => KeyCode::Left,
        b'F' => KeyCode::End,
        b'H' => KeyCode::Home,
        // `R`, for F3, also ends a report of the cursor's place.
        b'P' | b'Q' | b'S' => KeyCode::F(letter - b'P' + 1),
        b'Z' => KeyCode::BackTab,
        _ => return None,
    })
}

/// The keypad, where a program has left it in its application mode.
fn keypad_key(letter: u8) -> Option<KeyCode> {
    match letter {
        b'M' => Some(KeyCode::Enter),
        b'R' => Some(KeyCode::F(3)),
        b'X' => Some(KeyCode::Char('=')),
        b'j'..=b'y' => Some(KeyCode::Char((letter - 0x40).into())),
        _ => lettered_key(letter),
    }
}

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

/// A press of the left button or a turn of the wheel, at a place counted from 1.
fn mouse([button, column, row]: [u16; 3]) -> Option<Event> {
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
