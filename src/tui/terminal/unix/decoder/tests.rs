use KeyCode::{BackTab, Backspace, Char, Delete, End, Enter, Esc, F, Home, Left, PageDown, Up};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ratatui::layout::Position;

use super::*;
use crate::tui::input::Input::{self, Click, Key, Paste, Quit, Roll, Suspend};
use crate::tui::input::Keyboard;

/// What terminals send that is no key, with `^` for Esc.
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

/// What the arcade makes of `bytes` and the silence after them, read one byte at a time.
fn inputs(bytes: &[u8]) -> Vec<Input> {
    let mut decoder = Decoder::default();
    bytes.chunks(1).for_each(|byte| decoder.feed(byte));
    decoder.give_up();
    assert_eq!(decoder.patience(), None);
    let mut keyboard = Keyboard::default();
    decoder.events.iter().flat_map(|event| keyboard.read(event)).collect()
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
        (Enter, "\r \n ^OM"),
        (Char('1'), "1 ^Oq"),
        (Char('+'), "^Ok"),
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
fn alt_with_an_arrow_or_delete_does_nothing() {
    for spelling in
        ["^b", "^f", "^d", "^\x7f", "^^[D", "^^OC", "^^[A", "^^[3~", "^[1;3D", "^[1;9B", "^[3;3~"]
    {
        let bytes = spelling.replace('^', "\x1b") + "x";
        assert_eq!(inputs(bytes.as_bytes()), [Key(Char('x'))], "{spelling:?}");
    }
}

#[test]
fn esc_is_waited_for_longer_over_a_network() {
    let patience = |is_remote| {
        let mut decoder = Decoder::new(is_remote);
        decoder.feed(&[ESC]);
        decoder.patience().unwrap().as_millis()
    };
    assert_eq!((patience(false), patience(true)), (50, 250));
}

#[test]
fn answers_to_our_questions_are_understood_and_no_others() {
    let mut decoder = Decoder::default();
    let more = "^[?4;6c^[?1;3;0S^[4;480;640t^_Gi=31;ENOTSUPPORTED:^\\";
    decoder.feed((REPLIES.concat() + more).replace('^', "\x1b").as_bytes());
    let expected = [
        Reply::Name,
        Reply::HasKitty,
        Reply::Attributes { has_sixel: true },
        Reply::Cursor,
        Reply::Cursor,
        Reply::Registers(256),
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
    assert_eq!(decoder.pending.len(), LONGEST_SEQUENCE);
    decoder.feed(b"\x1b\\x");
    assert_eq!(decoder.events, [Event::Key(Char('x').into())]);
}

#[test]
fn a_reply_that_never_ends_gives_way_to_the_next_sequence() {
    assert_eq!(inputs(b"\x1b]11;rgb\x1b[A"), [Key(Up)]);
    assert_eq!(inputs(b"\x1bP>|\x1b\x03"), [Key(Esc), Quit]);
    assert_eq!(inputs(b"\x1b_G1 q"), []);
}

#[test]
fn esc_takes_nothing_from_what_follows_it() {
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
    assert_eq!(inputs(b"\x1b[<68;1;1M"), [Roll(Up)]);
}

#[test]
fn nonsense_is_dropped_and_the_next_key_is_not() {
    let nonsense: [&[u8]; 11] = [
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
    for bytes in nonsense {
        assert_eq!(inputs(&[bytes, b"\x03"].concat()), [Quit], "{bytes:?}");
    }
}

fn key_or_reply() -> impl Strategy<Value = (&'static str, Option<KeyCode>)> {
    let keys = vec![
        ("q", Char('q')),
        ("\\", Char('\\')),
        ("ж", Char('ж')),
        ("\r", Enter),
        ("^OM", Enter),
        ("^[A", Up),
        ("^[1;5D", Left),
        ("^[3~", Delete),
        ("^OS", F(4)),
        ("^^[0n", Esc),
    ];
    prop_oneof![
        prop::sample::select(keys).prop_map(|(spelling, key)| (spelling, Some(key))),
        prop::sample::select(REPLIES).prop_map(|reply| (reply, None)),
    ]
}

proptest! {
#![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

#[test]
fn keys_among_replies_are_just_those_keys_wherever_the_reads_end(
    parts in prop::collection::vec(key_or_reply(), 0..30),
    read in 1..40_usize,
) {
    let bytes: String = parts.iter().map(|(spelling, _)| spelling.replace('^', "\x1b")).collect();
    let mut decoder = Decoder::default();
    bytes.as_bytes().chunks(read).for_each(|bytes| decoder.feed(bytes));
    let keys = parts.iter().filter_map(|&(_, key)| Some(Event::Key(key?.into())));
    prop_assert_eq!(decoder.patience(), None);
    prop_assert_eq!(decoder.events, keys.collect::<Vec<_>>());
}

#[test]
fn any_bytes_leave_the_next_key_whole_after_a_silence(noise in prop::collection::vec(
    prop_oneof![any::<u8>(), prop::sample::select(b"\x1b\x1b[[]OP_M<;0123$~\\\x07\x9b\x9c".to_vec())],
    0..300,
)) {
    let mut decoder = Decoder::default();
    decoder.feed(&noise);
    decoder.give_up();
    decoder.events.clear();
    decoder.feed("é".as_bytes());
    prop_assert_eq!(decoder.events, [Event::Key(Char('é').into())]);
}

    #[test]
    fn no_bytes_get_out_of_a_paste(text in prop::collection::vec(any::<u8>(), 0..200)) {
        let bytes = [PASTE_BEGINS, &text, PASTE_ENDS].concat();
        prop_assert_eq!(inputs(&bytes), [Paste(String::from_utf8_lossy(&text).into_owned())]);
        prop_assert_eq!(inputs(&bytes[..bytes.len() - 1]), []);
    }

    #[test]
    fn no_bytes_keep_ctrl_c_from_working(noise in "(\x1b|\x1b\\[|[OMAP_$~<;\\[\\]é0-9]){0,20}") {
        prop_assume!(!noise.contains("[200~"));
        // An old mouse report that was cut short takes up to three bytes of any kind.
        let bytes = noise + "\x03\x03\x03\x03";
        prop_assert_eq!(inputs(bytes.as_bytes()).pop(), Some(Quit));
    }
}
