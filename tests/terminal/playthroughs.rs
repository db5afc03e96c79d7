//! Plays each game to its end, starting from the command line or the menu, with animations on.

use crate::home::{Home, dollars, purse_label};
use crate::{DOWN, ENTER, ESC, MENU, SLOTS_READY, TABLE_READY};

#[test]
fn wheel_of_fortune_is_spun_spelled_and_solved() {
    let home = Home::new();
    std::fs::write(home.path().join("list.txt"), "Banana bread\n").unwrap();
    let mut terminal =
        home.play("play fortune --players Ana --pack list.txt --seed 2 --speed fast");
    terminal.wait_for("Ana, would you like to Spin (1) or Guess (2)");
    terminal.press("1").wait_for("pick an available letter");
    terminal.press("a").wait_for("A × 4").wait_for("would you like to");
    terminal.press("2").wait_for("what is the puzzle?");
    terminal.press("banana broth\r").wait_for("Incorrect").wait_for("would you like to");
    terminal.press("2banana bread\r").wait_for("Winner: Ana").wait_for("Play again?");
    assert_eq!(terminal.press("n").wait_for(MENU).press("q").status(), 0);
    terminal.assert_restored();
}

#[test]
fn the_recursion_wheel_is_spun_and_its_calls_unfold() {
    let home = Home::new();
    let mut terminal = home.play("--seed 1 --speed fast");
    terminal.wait_for(MENU).press(&DOWN.repeat(3)).press(ENTER).wait_for("The five sectors are");
    terminal.press(" ").wait_for("The wheel stopped on sector").wait_for("Type your prediction");
    // This prediction is always wrong, because no function returns such a large value.
    terminal.press("999\r").wait_for("You predicted 999").wait_for("Play again?");
    assert_eq!(terminal.press("n").wait_for(MENU).press("q").status(), 0);
}

#[test]
fn the_recursion_wheel_saves_a_handout_and_a_worksheet_in_the_chosen_language() {
    let home = Home::new();
    let mut terminal = home.play("play recursion --function modulo --value 17 --divisor 5");
    terminal.wait_for("Code in Rust").press("c").wait_for("Code in Python");
    terminal.press("s").wait_for("Saved the handout").press("w").wait_for("Saved the worksheet");
    let read = |sheet| {
        std::fs::read_to_string(home.path().join(format!("{sheet}-modulo-17-5-python.txt")))
            .unwrap()
    };
    assert!(read("handout").contains("modulo(12, 5) = 2"));
    assert!(read("worksheet").contains("modulo(17, 5) = _____"));
    assert_eq!(terminal.press(ESC).wait_for(MENU).press("q").status(), 0);
    home.play("play recursion").wait_for("Code in Python");
}

#[test]
fn the_slot_machine_takes_a_dollar_and_pays_into_the_purse() {
    let home = Home::new();
    let mut terminal = home.play("--speed fast");
    terminal.wait_for(MENU).press("3").wait_for(SLOTS_READY).press(" ");
    terminal.wait_until("a result", |terminal| {
        ["No win", "stake back", "Paid"].iter().any(|result| terminal.shows(result))
    });
    let stats = home.stats();
    assert_eq!(
        (stats["slots"]["plays"].as_u64(), dollars(&stats["slots"]["wagered"])),
        (Some(1), 1)
    );
    assert_eq!(dollars(&stats["purse"]), 999 + dollars(&stats["slots"]["paid"]));
    // Wait for any win animation to end, because Esc would only skip it.
    terminal.wait_for(&purse_label(&stats)).wait_for("Help");
    assert_eq!(terminal.press(ESC).wait_for(MENU).press("q").status(), 0);
}

#[test]
fn roulette_takes_chips_and_settles_them() {
    let home = Home::new();
    let mut terminal = home.play("--speed fast");
    terminal.wait_for(MENU).press("4").wait_for(TABLE_READY);
    terminal.press(ENTER).press(ENTER).wait_for("$10 on the table");
    terminal.press(" ").wait_for("Staked $10, paid");
    let stats = home.stats();
    let paid = dollars(&stats["roulette"]["paid"]);
    assert_eq!(dollars(&stats["purse"]), 990 + paid);
    terminal.wait_for(&format!("paid ${paid}")).wait_for(&purse_label(&stats)).wait_for("Menu");
    assert_eq!(terminal.press(ESC).wait_for(MENU).press("q").status(), 0);
}

#[test]
fn the_lab_saves_its_series_beside_an_older_one() {
    let home = Home::new();
    let file = |number| home.path().join(format!("spincade-series-{number}.csv"));
    std::fs::write(file(1), "last week").unwrap();
    let mut terminal = home.play("lab");
    terminal
        .wait_for("Exact odds")
        .press("kt7B\r\r")
        .wait_for("Seed 7B")
        .press("s")
        .wait_for("Saved as");
    let printed = std::process::Command::new(env!("CARGO_BIN_EXE_spincade"))
        .args(["simulate", "slots", "--series", "--seed", "7B"])
        .output();
    assert_eq!(std::fs::read(file(2)).unwrap(), printed.unwrap().stdout);
    assert_eq!(std::fs::read(file(1)).unwrap(), b"last week");
}
