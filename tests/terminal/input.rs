//! Input handling: many keys at once, pastes, terminal replies, non-Latin keyboards and the mouse.

use crate::home::Home;
use crate::{CTRL_C, DOWN, ENTER, ESC, MENU, RIGHT, SLOTS_READY, TABLE_READY};

#[test]
fn every_key_of_a_burst_arrives() {
    let home = Home::new();
    let mut terminal = home.play("play slots --speed instant");
    let burst = format!("{} ", "é".repeat(99)).repeat(60);
    assert_eq!(terminal.wait_for(SLOTS_READY).press(&burst).press(CTRL_C).status(), 0);
    assert_eq!(home.stats()["slots"]["plays"], 60);
}

#[test]
fn esc_and_the_next_key_both_count_when_they_come_together() {
    let home = Home::new();
    let mut terminal = home.play("play slots");
    terminal.wait_for(SLOTS_READY).press(&format!("{ESC}4")).wait_for(TABLE_READY);
    // Slots is just above roulette on the menu.
    terminal.press(&format!("{ESC}k{ENTER}")).wait_for(SLOTS_READY);
}

#[test]
fn a_paste_never_bets_spins_or_quits() {
    let text = format!("q4 \r\r\n 3 t {CTRL_C} {DOWN}\r").repeat(1_000);
    let home = Home::new();
    let mut terminal = home.play("--speed instant");
    terminal.wait_for(MENU).paste(&text).wait_for("Pasted text").press(ESC).wait_for(MENU);
    terminal.press("3").wait_for(SLOTS_READY).paste(&text);
    terminal.press(ESC).wait_for(MENU).press("4").wait_for(TABLE_READY).paste(&text);
    terminal.press(ENTER).wait_for("$5 on the table");
    let stats = home.stats();
    assert!(stats["slots"]["plays"] == 0 && stats["roulette"]["spins"] == 0, "{stats}");
}

#[test]
fn a_pasted_guess_is_text_and_waits_for_enter() {
    let home = Home::new();
    std::fs::write(home.path().join("list.txt"), "Banana bread\n").unwrap();
    let mut terminal = home.play("play fortune --players Ana --pack list.txt --speed instant");
    terminal.wait_for("Guess (2)").press("2").wait_for("what is the puzzle?");
    terminal.paste("banana\r").press(" bread\r").wait_for("Winner: Ana");
}

#[test]
fn replies_and_alt_with_an_arrow_leave_a_typed_answer_alone() {
    let home = Home::new();
    std::fs::write(home.path().join("list.txt"), "Banana bread\n").unwrap();
    let mut terminal = home.play("play fortune --players Ana --pack list.txt --speed instant");
    terminal.wait_for("Guess (2)").press("2").wait_for("what is the puzzle?").press("banana");
    let unrequested = "^]11;rgb:0/0/0\x07^P>|tmux 3.4^\\^[?2026;2$y^[?1;0;256S^b^^[D";
    // The last sequence is the Enter key on the keypad.
    terminal.press(&format!("{unrequested} bread^OM").replace('^', ESC)).wait_for("Winner: Ana");
}

#[test]
fn shortcuts_work_on_cyrillic_and_greek_keyboards() {
    let home = Home::new();
    let mut terminal = home.play("");
    terminal
        .wait_for(MENU)
        .press("о")
        .wait_for("against the computer")
        .press("τ")
        .wait_for("Theme: daylight");
    assert_eq!(terminal.press("Й").status(), 0);
}

#[test]
fn a_click_chooses_until_the_mouse_is_turned_off() {
    let home = Home::new();
    let mut terminal = home.play("");
    terminal.wait_for(MENU).click("Settings").wait_for("Mouse").click("Mouse").press(RIGHT);
    terminal.wait_until("mouse reporting to be turned off", |terminal| !terminal.is_mouse_on());
    assert_eq!(terminal.press(CTRL_C).status(), 0);

    let mut terminal = home.play("");
    assert!(!terminal.wait_for(MENU).is_mouse_on(), "the setting is remembered");
    terminal.click("Roulette").press("3").wait_for(SLOTS_READY).press(CTRL_C).status();
    let output = String::from_utf8_lossy(terminal.output());
    assert!(!output.contains("[?1000"), "mouse reporting was changed although it was never on");
}
