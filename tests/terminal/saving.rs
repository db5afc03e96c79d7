//! No progress is lost, however the game is interrupted.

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
        terminal.wait_for(TABLE_READY).press("\r ").wait_for(BALL_ROLLING);
        assert!(terminal.shows("Purse $1,000"), "the purse must not reveal the result yet");
        if closes_window {
            terminal.close();
        } else {
            terminal.press(CTRL_C).status();
        }
        let stats = home.stats();
        assert_eq!(dollars(&stats["roulette"]["wagered"]), 5);
        assert_eq!(dollars(&stats["purse"]), 995 + dollars(&stats["roulette"]["paid"]));
        home.play("").wait_for(&purse_label(&stats));
    }
}

#[test]
fn a_kill_at_any_moment_leaves_a_consistent_profile() {
    let (home, mut rng) = (Home::new(), ChaCha8Rng::seed_from_u64(1));
    let mut plays_before = 0;
    // `t` takes the top-up, so that an empty purse cannot stop play.
    for (game, moves) in [("slots", "t "), ("roulette", "t\r \r")].into_iter().cycle().take(24) {
        let mut terminal = home.play(&format!("play {game} --speed instant"));
        terminal.wait_for("Purse").press(&moves.repeat(500));
        // Wait for the first save, because a kill before it would test nothing.
        terminal.wait_until("a move", |_| plays(&home.stats()) > plays_before);
        terminal.read_for(Duration::from_micros(rng.random_range(0..20_000)));
        terminal.kill();

        let stats = home.stats();
        let net = |game: &str| dollars(&stats[game]["paid"]) - dollars(&stats[game]["wagered"]);
        let expected = 1_000 + dollars(&stats["top_ups"]) + net("slots") + net("roulette");
        assert_eq!(dollars(&stats["purse"]), expected);
        plays_before = plays(&stats);
    }
    let mut terminal = home.play("");
    assert!(!terminal.wait_for(MENU).wait_for(&purse_label(&home.stats())).shows("guest"));
}

fn plays(stats: &serde_json::Value) -> u64 {
    stats["slots"]["plays"].as_u64().unwrap() + stats["roulette"]["spins"].as_u64().unwrap()
}

#[test]
fn a_second_copy_plays_as_a_guest_and_says_so() {
    let home = Home::new();
    let mut first = home.play("play slots --speed instant");
    first.wait_for(SLOTS_READY);
    let mut second = home.play("play slots --speed instant");
    second.wait_for("Another copy").press(ENTER).wait_for(SLOTS_READY).wait_for("guest");
    assert_eq!(second.press("   ").press(CTRL_C).status(), 0);
    assert_eq!(first.press(" ").press(CTRL_C).status(), 0);
    assert_eq!(home.stats()["slots"]["plays"], 1);
}

#[test]
fn play_continues_when_saving_fails() {
    let home = Home::new();
    let script = "ulimit -f 0; exec \"$SPINCADE\" play slots --speed instant";
    let mut terminal = Terminal::open(home.script(script));
    terminal.wait_for(SLOTS_READY).press(" ").wait_for("not saved");
    assert_eq!(terminal.press(CTRL_C).status(), 0);
}
