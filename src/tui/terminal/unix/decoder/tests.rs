use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ratatui::layout::Position;

use super::*;
use crate::storage::Platform;
use crate::tui::crossterm_input::EventConverter;
use crate::tui::input::Input::{self, Click, Key, MouseWheel, Paste, Quit, Suspend};
use crate::tui::input::Key::{
    BackTab, Backspace, Char, Delete, End, Enter, Esc, F, Home, Left, PageDown, Up,
};

/// Sequences that terminals send and that are not keys. `^` stands for Esc.
const REPLIES: &[&str] = &[
    "^]11;rgb:1e1e/2a2a/ffff^\\",
    "^]10;rgb:0/0/0\x07",
    "^]lq✜ 1\r\n^\\",
    "^P>|kitty(0.26.5)^\\",
    "^P1$r0;4m^\\",
    "^_Gi=31;OK^\\",
    "^Xq^\\",
    "^[?2026;2$y",
    "^[4;1$y",
    "^[?62;4;22c",
    "^[>1;10;0c",
    "^[1;1R",
    "^[24;80R",
    "^[?1;0;256S",
    "^[6;20;10t",
    "^[?997;1n",
    "^[?1u",
    "^[0n",
    "^[I",
    "^[O",
    "^[201~",
    "^[<35;10;10M",
    "^[1;2;3;4;5&w",
    "^[0*{",
    "^\\",
];

/// Feeds `bytes` to a decoder one at a time, lets it time out, and returns the resulting inputs.
fn inputs(bytes: &[u8]) -> Vec<Input> {
    let mut decoder = Decoder::default();
    bytes.chunks(1).for_each(|byte| decoder.feed(byte));
    decoder.abandon_sequence();
    assert_eq!(decoder.timeout(), None);
    let mut converter = EventConverter::new(Platform::CURRENT);
    decoder.events.iter().flat_map(|event| converter.convert(event)).collect()
}

#[test]
fn keys_are_read_as_each_kind_of_terminal_sends_them() {
    let encodings = [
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
        (Enter, "\r \n ^OM"),
        (Char('1'), "1 ^Oq"),
        (Char('+'), "^Ok"),
        (Esc, "^"),
        (Char('Й'), "Й"),
    ];
    for (key, encodings) in encodings {
        for encoding in encodings.split(' ') {
            let bytes = encoding.replace('^', "\x1b");
            assert_eq!(inputs(bytes.as_bytes()), [Key(key)], "{encoding:?}");
        }
    }
    assert_eq!(inputs(b"\x03\x1a"), [Quit, Suspend]);
}

#[test]
fn alt_with_an_arrow_or_delete_does_nothing() {
    for encoding in
        ["^b", "^f", "^d", "^\x7f", "^^[D", "^^OC", "^^[A", "^^[3~", "^[1;3D", "^[1;9B", "^[3;3~"]
    {
        let bytes = encoding.replace('^', "\x1b") + "x";
        assert_eq!(inputs(bytes.as_bytes()), [Key(Char('x'))], "{encoding:?}");
    }
}

#[test]
fn esc_is_waited_for_longer_over_a_network() {
    let timeout = |is_remote| {
        let mut decoder = Decoder::new(is_remote);
        decoder.feed(&[ESC]);
        decoder.timeout().unwrap().as_millis()
    };
    assert_eq!((timeout(false), timeout(true)), (50, 250));
}

#[test]
fn only_replies_to_our_queries_are_reported() {
    let mut decoder = Decoder::default();
    let more = "^[?4;6c^[?1;3;0S^[4;480;640t^_Gi=31;ENOTSUPPORTED:^\\";
    decoder.feed((REPLIES.concat() + more).replace('^', "\x1b").as_bytes());
    let expected = [
        Reply::Name { iterm2_version: None },
        Reply::KittySupported,
        Reply::Attributes { has_sixel: true },
        Reply::CursorPosition,
        Reply::CursorPosition,
        Reply::SixelColors(256),
        Reply::CellSize((10, 20).into()),
        Reply::Attributes { has_sixel: false },
    ];
    assert_eq!(decoder.take_replies(), expected);
}

#[test]
fn a_reply_of_any_length_is_dropped_and_little_of_it_is_kept() {
    let mut decoder = Decoder::default();
    decoder.feed(b"\x1b]52;c;");
    decoder.feed(&vec![b'q'; 100_000]);
    assert_eq!(decoder.pending.len(), MAX_SEQUENCE_BYTES);
    decoder.feed(b"\x1b\\x");
    assert_eq!(decoder.events, [Event::Key(KeyCode::Char('x').into())]);
}

#[test]
fn a_new_sequence_interrupts_an_unfinished_reply() {
    assert_eq!(inputs(b"\x1b]11;rgb\x1b[A"), [Key(Up)]);
    assert_eq!(inputs(b"\x1bP>|\x1b\x03"), [Key(Esc), Quit]);
    assert_eq!(inputs(b"\x1b_G1 q"), []);
}

#[test]
fn esc_does_not_swallow_the_input_after_it() {
    assert_eq!(inputs(b"\x1b\x1b\x1bq"), [Esc, Esc, Esc, Char('q')].map(Key));
    assert_eq!(inputs(b"\x1b\x1b[?62cq"), [Esc, Char('q')].map(Key));
    let paste = inputs(b"\x1b\x1b[200~1\r\x03\x1b[A\x1b[201~");
    assert_eq!(paste, [Key(Esc), Paste("1\r\x03\x1b[A".to_owned())]);
}

#[test]
fn the_mouse_is_read_in_both_encodings() {
    let click = |x, y| Click(Position::new(x, y));
    assert_eq!(inputs(b"\x1b[<0;300;2M\x1b[<0;300;2m"), [click(299, 1)]);
    assert_eq!(inputs(b"\x1b[M \xff!\x1b[M#\xff!"), [click(222, 0)]);
    assert_eq!(inputs(b"\x1b[<68;1;1M"), [MouseWheel(Up)]);
}

#[test]
fn invalid_input_is_dropped_and_the_next_key_is_not() {
    let invalid: [&[u8]; 11] = [
        b"\x1b[I",
        b"\x1b[?62;c",
        b"\x1b[<0;0;0M",
        b"\x1b[<0;99999;1M",
        b"\x1b[12",
        b"\x1b[3$",
        b"\x1b]11;",
        b"\x9b?62;c",
        b"\x9d11;q\x9c",
        b"\xe9",
        b"\xff",
    ];
    for bytes in invalid {
        assert_eq!(inputs(&[bytes, b"\x03"].concat()), [Quit], "{bytes:?}");
    }
}

fn key_or_reply() -> impl Strategy<Value = (&'static str, Option<KeyCode>)> {
    let keys = vec![
        ("q", KeyCode::Char('q')),
        ("\\", KeyCode::Char('\\')),
        ("ж", KeyCode::Char('ж')),
        ("\r", KeyCode::Enter),
        ("^OM", KeyCode::Enter),
        ("^[A", KeyCode::Up),
        ("^[1;5D", KeyCode::Left),
        ("^[3~", KeyCode::Delete),
        ("^OS", KeyCode::F(4)),
        ("^^[0n", KeyCode::Esc),
    ];
    prop_oneof![
        prop::sample::select(keys).prop_map(|(encoding, key)| (encoding, Some(key))),
        prop::sample::select(REPLIES).prop_map(|reply| (reply, None)),
    ]
}

proptest! {
#![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

#[test]
fn keys_are_separated_from_replies_however_the_reads_are_split(
    parts in prop::collection::vec(key_or_reply(), 0..30),
    read in 1..40_usize,
) {
    let bytes: String = parts.iter().map(|(encoding, _)| encoding.replace('^', "\x1b")).collect();
    let mut decoder = Decoder::default();
    bytes.as_bytes().chunks(read).for_each(|bytes| decoder.feed(bytes));
    let keys = parts.iter().filter_map(|&(_, key)| Some(Event::Key(key?.into())));
    prop_assert_eq!(decoder.timeout(), None);
    prop_assert_eq!(decoder.events, keys.collect::<Vec<_>>());
}

#[test]
fn a_key_is_read_correctly_after_any_bytes_and_a_timeout(noise in prop::collection::vec(
    prop_oneof![any::<u8>(), prop::sample::select(b"\x1b\x1b[[]OP_M<;0123$~\\\x07\x9b\x9c".to_vec())],
    0..300,
)) {
    let mut decoder = Decoder::default();
    decoder.feed(&noise);
    decoder.abandon_sequence();
    decoder.events.clear();
    decoder.feed("é".as_bytes());
    prop_assert_eq!(decoder.events, [Event::Key(KeyCode::Char('é').into())]);
}

    #[test]
    fn pasted_bytes_never_become_keys(text in prop::collection::vec(any::<u8>(), 0..200)) {
        let bytes = [PASTE_START, &text, PASTE_END].concat();
        prop_assert_eq!(inputs(&bytes), [Paste(String::from_utf8_lossy(&text).into_owned())]);
        prop_assert_eq!(inputs(&bytes[..bytes.len() - 1]), []);
    }

    #[test]
    fn ctrl_c_works_after_any_bytes(noise in "(\x1b|\x1b\\[|[OMAP_$~<;\\[\\]é0-9]){0,20}") {
        prop_assume!(!noise.contains("[200~"));
        // An old mouse report that was cut short takes up to three bytes of any kind.
        let bytes = noise + "\x03\x03\x03\x03";
        prop_assert_eq!(inputs(bytes.as_bytes()).pop(), Some(Quit));
    }
}
