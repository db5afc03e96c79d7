//! Nothing is lost, however play is cut short.

use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::home::{Home, dollars, purse_label};
use crate::terminal::Terminal;
use crate::{BALL_ROLLING, CTRL_C, ENTER, MENU, SLOTS_READY, TABLE_READY};

#[test]
fn leaving_in_mid_spin_keeps_the_result() {
    for closes_window in [false, true] {
        let home = Home::new();
        let mut terminal = home.play("play roulette --speed slow");
        terminal.see(TABLE_READY).press("\r ").see(BALL_ROLLING);
        assert!(terminal.shows("Purse $1,000"), "the result is not out yet");
        if closes_window {
            terminal.close();
        } else {
            terminal.press(CTRL_C).status();
        }
        let stats = home.stats();
        assert_eq!(dollars(&stats["roulette"]["wagered"]), 5);
        assert_eq!(dollars(&stats["purse"]), 995 + dollars(&stats["roulette"]["paid"]));
        home.play("").see(&purse_label(&stats));
    }
}

#[test]
fn a_kill_at_any_moment_leaves_a_profile_that_adds_up() {
    let (home, mut chance) = (Home::new(), ChaCha8Rng::seed_from_u64(1));
    let mut plays_before = 0;
    // `t` takes the top-up, so that an empty purse cannot stop play.
    for (game, moves) in [("slots", "t "), ("roulette", "t\r \r")].into_iter().cycle().take(24) {
        let mut terminal = home.play(&format!("play {game} --speed instant"));
        terminal.see("Purse").press(&moves.repeat(500));
        // The first save may be slow to come, and a kill before it would prove nothing.
        terminal.wait_until("a move", |_| plays(&home.stats()) > plays_before);
        terminal.watch(Duration::from_micros(chance.random_range(0..20_000)));
        terminal.kill();

        let stats = home.stats();
        let net = |game: &str| dollars(&stats[game]["paid"]) - dollars(&stats[game]["wagered"]);
        let expected = 1_000 + dollars(&stats["top_ups"]) + net("slots") + net("roulette");
        assert_eq!(dollars(&stats["purse"]), expected);
        plays_before = plays(&stats);
    }
    let mut terminal = home.play("");
    assert!(!terminal.see(MENU).see(&purse_label(&home.stats())).shows("guest"));
}

fn plays(stats: &serde_json::Value) -> u64 {
    stats["slots"]["plays"].as_u64().unwrap() + stats["roulette"]["spins"].as_u64().unwrap()
}

#[test]
fn a_second_copy_plays_as_a_guest_and_says_so() {
    let home = Home::new();
    let mut first = home.play("play slots --speed instant");
    first.see(SLOTS_READY);
    let mut second = home.play("play slots --speed instant");
    second.see("Another copy").press(ENTER).see(SLOTS_READY).see("guest");
    assert_eq!(second.press("   ").press(CTRL_C).status(), 0);
    assert_eq!(first.press(" ").press(CTRL_C).status(), 0);
    assert_eq!(home.stats()["slots"]["plays"], 1);
}

#[test]
fn play_goes_on_when_no_file_may_grow() {
    let home = Home::new();
    let script = "ulimit -f 0; exec \"$SPINCADE\" play slots --speed instant";
    let mut terminal = Terminal::open(home.script(script));
    terminal.see(SLOTS_READY).press(" ").see("not saved");
    assert_eq!(terminal.press(CTRL_C).status(), 0);
}
