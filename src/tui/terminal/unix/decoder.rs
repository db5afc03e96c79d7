//! The terminal's bytes as events, however they were cut into reads.
//!
//! crossterm's reader takes the end of a read for the end of a key. An arrow cut after its first
//! byte becomes Esc, `[` and `A`, as does an arrow that follows Esc, and a paste becomes moves.

use std::collections::VecDeque;
use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

const ESC: u8 = 0x1b;
const PASTE_BEGINS: &[u8] = b"\x1b[200~";
const PASTE_ENDS: &[u8] = b"\x1b[201~";

/// Only silence tells the Esc key from the start of a sequence.
const AFTER_ESC: Duration = Duration::from_millis(25);
/// Long enough for a bad connection. A paste that never ends must not take every later key.
const AFTER_ANYTHING_ELSE: Duration = Duration::from_secs(5);

#[derive(Default)]
pub(super) struct Decoder {
    pending: Vec<u8>,
    events: VecDeque<Event>,
}

/// What the pending bytes amount to.
enum Reading {
    Unfinished,
    /// An event, or something that the arcade has no use for.
    Whole(Option<Event>),
    /// The last byte cannot follow the others, and starts something new.
    Interrupted,
}

impl Decoder {
    pub(super) fn next_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    pub(super) fn feed(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.pending.push(byte);
            match interpret(&self.pending) {
                Reading::Unfinished => {}
                Reading::Whole(event) => {
                    self.pending.clear();
                    self.events.extend(event);
                }
                Reading::Interrupted => {
                    self.pending.pop();
                    self.give_up();
                    self.feed(&[byte]);
                }
            }
        }
    }

    /// How long to wait for more bytes before [giving up](Self::give_up), if any are due.
    pub(super) fn patience(&self) -> Option<Duration> {
        match self.pending[..] {
            [] => None,
            [ESC] => Some(AFTER_ESC),
            _ => Some(AFTER_ANYTHING_ELSE),
        }
    }

    /// Stops waiting for the rest of a sequence.
    pub(super) fn give_up(&mut self) {
        if self.pending == [ESC] {
            self.events.push_back(Event::Key(KeyCode::Esc.into()));
        }
        self.pending.clear();
    }
}

fn interpret(bytes: &[u8]) -> Reading {
    if let Some(paste) = bytes.strip_prefix(PASTE_BEGINS) {
        return paste.strip_suffix(PASTE_ENDS).map_or(Reading::Unfinished, |text| {
            Reading::Whole(Some(Event::Paste(String::from_utf8_lossy(text).into_owned())))
        });
    }
    let key = |code: Option<KeyCode>| Reading::Whole(code.map(|code| Event::Key(code.into())));
    match bytes {
        // A terminal without the newer mouse reports sends three bytes, each 32 too large.
        &[ESC, b'[', b'M', button, column, row] => {
            Reading::Whole(mouse([button, column, row].map(|byte| byte.saturating_sub(32).into())))
        }
        [ESC]
        | [ESC, b'[' | b'O']
        | [ESC, b'[', b'[']
        | [ESC, b'[', b'M', ..]
        | [ESC, b'[' | b'O', .., b'0'..=b'?'] => Reading::Unfinished,
        [ESC, b'[', b'[', letter @ b'A'..=b'E'] => key(Some(KeyCode::F(letter - b'A' + 1))),
        [ESC, b'[', b'<', report @ .., b'M'] => {
            Reading::Whole(numbers(report).try_into().ok().and_then(mouse))
        }
        [ESC, b'[', code @ .., b'~'] => key(numbers(code).first().copied().and_then(numbered_key)),
        [ESC, b'[' | b'O', .., letter @ b' '..=b'~'] => key(lettered_key(*letter)),
        [ESC, ..] => Reading::Interrupted,
        &[byte @ (..b' ' | 0x7f)] => Reading::Whole(Some(Event::Key(control_key(byte)))),
        _ => match str::from_utf8(bytes) {
            Ok(text) => key(text.chars().next().map(KeyCode::Char)),
            Err(error) if error.error_len().is_none() => Reading::Unfinished,
            Err(_) if bytes.len() > 1 => Reading::Interrupted,
            Err(_) => Reading::Whole(None),
        },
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
        b'P'..=b'S' => KeyCode::F(letter - b'P' + 1),
        b'Z' => KeyCode::BackTab,
        _ => return None,
    })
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
        64 => MouseEventKind::ScrollUp,
        65 => MouseEventKind::ScrollDown,
        _ => return None,
    };
    let (column, row) = (column.checked_sub(1)?, row.checked_sub(1)?);
    Some(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
}

#[cfg(test)]
mod tests {
    use KeyCode::{BackTab, Backspace, Char, Delete, End, Enter, Esc, F, Home, Left, PageDown, Up};
    use proptest::prelude::*;
    use ratatui::layout::Position;

    use super::*;
    use crate::tui::input::Input::{self, Click, Key, Paste, Quit, Roll, Suspend};

    /// What the arcade makes of `bytes` and the silence after them, read one byte at a time.
    fn inputs(bytes: &[u8]) -> Vec<Input> {
        let mut decoder = Decoder::default();
        bytes.chunks(1).for_each(|byte| decoder.feed(byte));
        decoder.give_up();
        assert_eq!(decoder.patience(), None);
        decoder.events.iter().flat_map(Input::from_event).collect()
    }

    #[test]
    fn keys_are_read_as_each_kind_of_terminal_sends_them() {
        let spellings = [
            (Up, "^[A ^OA ^[1;5A"),
            (Left, "^[D ^OD"),
            (Home, "^[H ^OH ^[1~ ^[7~"),
            (End, "^[F ^OF ^[4~ ^[8~"),
            (PageDown, "^[6~ ^[6;2~"),
            (Delete, "^[3~"),
            (F(1), "^OP ^[11~ ^[[A"),
            (F(4), "^OS ^[14~ ^[[D"),
            (F(6), "^[17~"),
            (F(12), "^[24~"),
            (BackTab, "^[Z"),
            (Backspace, "\x7f \x08"),
            (Enter, "\r \n"),
            (Esc, "^"),
            (Char('Й'), "Й"),
        ];
        for (key, spellings) in spellings {
            for spelling in spellings.split(' ') {
                let bytes = spelling.replace('^', "\x1b");
                assert_eq!(inputs(bytes.as_bytes()), [Key(key)], "{spelling:?}");
            }
        }
        assert_eq!(inputs(b"\x03\x1a"), [Quit, Suspend]);
    }

    #[test]
    fn esc_takes_nothing_from_what_follows_it() {
        assert_eq!(inputs(b"\x1b\x1b\x1b[A\x1bq"), [Esc, Esc, Up, Esc, Char('q')].map(Key));
        let paste = inputs(b"\x1b\x1b[200~1\r\x03\x1b[A\x1b[201~");
        assert_eq!(paste, [Key(Esc), Paste("1\r\x03\x1b[A".to_owned())]);
    }

    #[test]
    fn the_mouse_is_read_in_both_encodings() {
        let click = |x, y| Click(Position::new(x, y));
        assert_eq!(inputs(b"\x1b[<0;300;2M\x1b[<0;300;2m"), [click(299, 1)]);
        assert_eq!(inputs(b"\x1b[M \xff!\x1b[M#\xff!"), [click(222, 0)]);
        assert_eq!(inputs(b"\x1b[<68;1;1M"), [Roll(Up)]);
    }

    #[test]
    fn nonsense_is_dropped_and_the_next_key_is_not() {
        let nonsense: [&[u8]; 7] = [
            b"\x1b[I",
            b"\x1b[?62;c",
            b"\x1b[<0;0;0M",
            b"\x1b[<0;99999;1M",
            b"\x1b[12",
            b"\xe9",
            b"\xff",
        ];
        for bytes in nonsense {
            assert_eq!(inputs(&[bytes, b"\x03"].concat()), [Quit], "{bytes:?}");
        }
    }

    proptest! {
        #[test]
        fn no_bytes_get_out_of_a_paste(text in prop::collection::vec(any::<u8>(), 0..200)) {
            let bytes = [PASTE_BEGINS, &text, PASTE_ENDS].concat();
            prop_assert_eq!(inputs(&bytes), [Paste(String::from_utf8_lossy(&text).into_owned())]);
            prop_assert_eq!(inputs(&bytes[..bytes.len() - 1]), []);
        }

        #[test]
        fn no_bytes_keep_ctrl_c_from_working(noise in "(\x1b|\x1b\\[|[OMA~<;\\[é0-9]){0,20}") {
            prop_assume!(!noise.contains("[200~"));
            // An old mouse report that was cut short takes up to three bytes of any kind.
            let bytes = noise + "\x03\x03\x03\x03";
            prop_assert_eq!(inputs(bytes.as_bytes()).pop(), Some(Quit));
        }
    }
}
