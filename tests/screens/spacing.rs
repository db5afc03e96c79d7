//! The menu, the slots and the recursion wheel keep space between their parts at every size.

use ratatui::layout::{Position, Rect, Size};

use crate::session::{SMALL, Session, text_of};

/// The window sizes that the layouts are designed for.
pub(crate) const SIZES: [Size; 6] = [
    SMALL,
    Size::new(100, 30),
    Size::new(120, 30),
    Size::new(120, 36),
    Size::new(160, 45),
    Size::new(200, 60),
];

/// Checks that `width` cells from `start` have no characters and only one colour.
#[track_caller]
fn assert_blank(session: &Session, start: Position, width: u16) {
    let part = session.part(Rect::new(start.x, start.y, width, 1));
    let is_plain = part.content.iter().all(|cell| cell.bg == part.content[0].bg);
    assert!(is_plain && text_of(&part).is_empty(), "at {start}:\n{}", session.text());
}

#[test]
fn the_menu_shows_every_entry_and_keeps_away_from_its_description() {
    for size in SIZES {
        for (flags, keys) in
            [("", ""), ("", "s esc"), ("--classroom", ""), ("--classroom", "s esc")]
        {
            let mut session = Session::new(&format!("--seed 1 {flags}"));
            session.resize(size).play(keys).sees("Today's puzzle").sees("o  Settings");
            assert_blank(&session, Position::new(0, session.body().area.height - 1), size.width);
        }
    }
}

#[test]
fn the_pay_table_has_a_blank_row_above_each_part() {
    for size in SIZES {
        let mut session = Session::new("play slots --machine house --seed 1");
        session.resize(size).press("-").sees("$12,900").sees("($100)");
        for name in ["Three peaches", "Three of a kind", "Two peaches", "One peach", "True return"]
        {
            let Position { x, y } = session.find(name);
            assert_blank(&session, Position::new(x, y - 1), 15);
        }
        let Position { x, y } = session.find("│ Stake");
        assert_blank(&session, Position::new(x + 2, y - 1), 15);
    }
}

#[test]
fn the_large_value_touches_neither_its_frame_nor_the_question() {
    for size in SIZES {
        let mut session = Session::new("play recursion --seed 1");
        session.resize(size).play("space");
        let (title, question) = (session.find("Your prediction"), session.find("What is left"));
        for y in [title.y + 1, question.y - 1] {
            assert_blank(&session, Position::new(title.x, y), 42);
        }
    }
}
