//! Each game, from the command line or the menu to its end, with its animations running.

use crate::home::{Home, dollars, purse_label};
use crate::{DOWN, ENTER, ESC, MENU, SLOTS_READY, TABLE_READY};

#[test]
fn wheel_of_fortune_is_spun_spelled_and_solved() {
    let home = Home::new();
    std::fs::write(home.path().join("list.txt"), "Banana bread\n").unwrap();
    let mut terminal =
        home.play("play fortune --players Ana --pack list.txt --seed 2 --speed fast");
    terminal.see("Ana, would you like to Spin (1) or Guess (2)");
    terminal.press("1").see("pick an available letter");
    terminal.press("a").see("There are 4 A's").see("would you like to");
    terminal.press("2").see("what is the puzzle?");
    terminal.press("banana broth\r").see("Incorrect").see("would you like to");
    terminal.press("2banana bread\r").see("Ana wins").see("Play again?");
    assert_eq!(terminal.press("n").see(MENU).press("q").status(), 0);
    terminal.assert_restored();
}

#[test]
fn the_recursion_wheel_is_spun_and_its_calls_unfold() {
    let home = Home::new();
    let mut terminal = home.play("--seed 1 --speed fast");
    terminal.see(MENU).press(&DOWN.repeat(3)).press(ENTER).see("The five sectors are");
    terminal.press(" ").see("The wheel stopped on sector").see("Type your prediction");
    // No function gives so large an answer.
    terminal.press("999\r").see("You predicted 999").see("Play again?");
    assert_eq!(terminal.press("n").see(MENU).press("q").status(), 0);
}

#[test]
fn the_slot_machine_takes_a_dollar_and_pays_into_the_purse() {
    let home = Home::new();
    let mut terminal = home.play("--speed fast");
    terminal.see(MENU).press("3").see(SLOTS_READY).press(" ");
    terminal.wait_until("a result", |terminal| {
        ["No win", "stake back", "Paid"].iter().any(|result| terminal.shows(result))
    });
    let stats = home.stats();
    assert_eq!(
        (stats["slots"]["plays"].as_u64(), dollars(&stats["slots"]["wagered"])),
        (Some(1), 1)
    );
    assert_eq!(dollars(&stats["purse"]), 999 + dollars(&stats["slots"]["paid"]));
    // A celebration would take the Esc as a key to skip it.
    terminal.see(&purse_label(&stats)).see("Help");
    assert_eq!(terminal.press(ESC).see(MENU).press("q").status(), 0);
}

#[test]
fn roulette_takes_chips_and_settles_them() {
    let home = Home::new();
    let mut terminal = home.play("--speed fast");
    terminal.see(MENU).press("4").see(TABLE_READY);
    terminal.press(ENTER).press(ENTER).see("$10 on the table");
    terminal.press(" ").see("Staked $10, paid");
    let stats = home.stats();
    let paid = dollars(&stats["roulette"]["paid"]);
    assert_eq!(dollars(&stats["purse"]), 990 + paid);
    terminal.see(&format!("paid ${paid}")).see(&purse_label(&stats)).see("Help");
    assert_eq!(terminal.press(ESC).see(MENU).press("q").status(), 0);
}

#[test]
fn the_lab_saves_its_series_beside_an_older_one() {
    let home = Home::new();
    let file = |number| home.path().join(format!("spincade-series-{number}.csv"));
    std::fs::write(file(1), "last week").unwrap();
    let mut terminal = home.play("lab");
    terminal.see("Exact odds").press("kt7B\r\r").see("Seed 7B").press("s").see("Saved as");
    let printed = std::process::Command::new(env!("CARGO_BIN_EXE_spincade"))
        .args(["simulate", "slots", "--series", "--seed", "7B"])
        .output();
    assert_eq!(std::fs::read(file(2)).unwrap(), printed.unwrap().stdout);
    assert_eq!(std::fs::read(file(1)).unwrap(), b"last week");
}
