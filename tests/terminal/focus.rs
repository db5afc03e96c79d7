//! The hidden cursor rests on the focused item, so that a screen magnifier follows it.

use crate::home::Home;
use crate::terminal::Terminal;
use crate::{DOWN, ENTER, MENU, SLOTS_READY, TABLE_READY};

/// Waits until a frame leaves the cursor on `words`, or at most `columns` cells before them.
#[track_caller]
fn wait_for_cursor_before<'a>(
    terminal: &'a mut Terminal,
    words: &str,
    columns: u16,
) -> &'a mut Terminal {
    terminal.wait_until(words, |terminal| {
        let (row, column) = terminal.screen().cursor_position();
        let width = columns + u16::try_from(words.len()).unwrap();
        let mut rows = terminal.screen().rows(column, width).skip(row.into());
        terminal.shows(words) && rows.next().is_some_and(|text| text.contains(words))
    })
}

#[test]
fn the_cursor_follows_the_menu_and_rests_on_the_messages_where_nothing_is_selected() {
    let home = Home::new();
    let mut terminal = home.play("");
    wait_for_cursor_before(terminal.wait_for(MENU), "Today's puzzle", 8);
    wait_for_cursor_before(terminal.press(DOWN), "Play the computer", 8);
    terminal.press("3").wait_for(SLOTS_READY).assert_full_screen();
    assert_eq!(terminal.screen().cursor_position(), (21, 0));
}

#[test]
fn the_cursor_follows_the_roulette_table_and_the_racetrack() {
    let home = Home::new();
    let mut terminal = home.play("play roulette");
    terminal.wait_for(TABLE_READY);
    let (column, row) = terminal.find("2nd 12");
    let click = format!("\x1b[<0;{};{}M", column + 1, row + 1);
    wait_for_cursor_before(terminal.press(&click), "2nd 12", 10);
    terminal.press("\t").wait_for("VOISINS").click("VOISINS");
    wait_for_cursor_before(&mut terminal, "VOISINS", 7);
}

#[test]
fn the_cursor_follows_the_selection_on_the_import_screen_and_in_the_editor() {
    let home = Home::new();
    std::fs::write(home.path().join("list.csv"), "phrase,hint\nRed fox,Sly\nGrey owl,Wise\n")
        .unwrap();
    let mut terminal = home.play("pack edit list.csv");
    terminal.wait_for("Show the answers").press("y").wait_for("◀ Puzzle");
    let (row, column) = terminal.screen().cursor_position();
    let (hint_column, roles_row) = terminal.find("◀ Hint");
    assert!(usize::from(row) == roles_row && (1..hint_column).contains(&column.into()));

    terminal.press(ENTER).wait_for("This copy is the list");
    wait_for_cursor_before(&mut terminal, "Red fox", 5);
    wait_for_cursor_before(terminal.press(DOWN), "Grey owl", 5);
}
