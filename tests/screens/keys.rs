//! What keys do, and what they must never do.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use crate::session::{FORTUNE, SMALL, Session, text_of};

const SCREENS: [&str; 8] = ["", "1", "1 enter", "2", "3", "4", "up up enter", "up up up up enter"];

fn body(session: &Session) -> Buffer {
    session.part(Rect::new(0, 0, 80, 21))
}

#[track_caller]
fn assert_refused(session: &mut Session, keys: &str, reason: &str) {
    let before = body(session);
    session.press(keys).sees(reason);
    assert_eq!(body(session), before);
}

#[test]
fn a_key_that_means_nothing_says_so_and_changes_nothing() {
    for way_in in SCREENS {
        assert_refused(Session::new("--seed 1").play(way_in), "#", "\"#\" is not a valid input");
    }
    assert_refused(&mut Session::new("play fortune --seed 1"), "T", "\"T\" is not a valid input");
}

#[test]
fn every_screen_has_help_that_lists_its_footer_and_closes_again() {
    for way_in in SCREENS {
        let mut session = Session::new("--seed 1");
        let (before, footer) = (session.play(way_in).frame(), session.footer());
        session.resize(Size::new(120, 50)).press("?");
        for hint in footer.split("  ").filter(|hint| !hint.trim().is_empty()) {
            session.sees(hint.split_whitespace().next().unwrap());
        }
        assert_eq!(session.press("esc").resize(SMALL).frame(), before);
    }
}

#[test]
fn nothing_wakes_while_nothing_moves() {
    for way_in in SCREENS {
        assert_eq!(Session::new("--seed 1").play(way_in).app.next_wake(), None, "{way_in}");
    }
}

#[test]
fn a_used_letter_is_asked_for_again_and_the_spin_is_kept() {
    let mut session = Session::new(&format!("{FORTUNE} --seed 2"));
    session.play("1 h 1");
    assert_refused(&mut session, "h", "H has been used");
    assert_refused(&mut session, "7", "not one of the letters");
    session.play("w").sees("There are 2 W's");
}

#[test]
fn a_bet_over_the_limit_or_the_purse_is_refused() {
    let mut session = Session::new("play roulette --seed 1");
    assert_refused(session.press("- - enter"), "enter", "limit");
    assert_refused(session.press("left enter left"), "enter", "left to bet");
}

#[test]
fn last_bets_are_repeated_only_when_asked_for() {
    let mut session = Session::new("play roulette --seed 1");
    session.play("enter space enter").does_not_see("on the table");
    session.press("r").sees("$5 on the table");
    session.press("+ enter").sees("$30 on the table").press("u").sees("$5 on the table");
    session.press("x").does_not_see("on the table");
}

#[test]
fn an_empty_purse_is_offered_a_top_up() {
    let mut session = Session::new("play roulette --speed instant --seed 1");
    session.press("- - enter left left enter space").sees("Purse $0").sees("Free top-up");
    session.press("t").sees("Purse $100").press("t").sees("Purse $100");
}

#[test]
fn a_key_ends_an_animation_and_does_nothing_else() {
    for game in ["fortune", "slots", "roulette"] {
        let arguments = format!("play {game} --seed 1");
        let watched = Session::new(&arguments).play("space").frame();
        for key in ["space", "esc", "a"] {
            assert_eq!(
                Session::new(&arguments).press("space").wait(0.2).press(key).frame(),
                watched
            );
        }
    }
}

#[test]
fn a_game_is_still_there_after_a_visit_to_the_menu() {
    for (way_in, moves) in [("1 enter", "1 e"), ("2", "space 4"), ("4", "enter left enter")] {
        let mut session = Session::new("--seed 1");
        let before = session.play(way_in).play(moves).frame();
        session.press("esc").sees("Odds lab").press("enter");
        assert_eq!(session.frame(), before, "{way_in}");
    }
}

#[test]
fn a_new_game_asks_before_it_replaces_one_in_progress() {
    let mut session = Session::new("play fortune --seed 1");
    let before = body(session.play("1 e"));
    session.press("esc 1 enter").sees("Start a new game? y/n").press("enter n esc enter");
    assert_eq!(body(&session), before);
    session.press("esc 1 enter y").sees("Welcome to the Wheel of Fortune");
}

#[test]
fn only_q_on_the_menu_and_control_c_quit() {
    let mut session = Session::new("play slots --seed 1");
    assert!(!session.press("q esc esc esc").app.has_quit());
    assert!(session.press("q").app.has_quit());
    let mut session = Session::new("play slots --seed 1");
    session
        .press("space")
        .send(&Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL)));
    assert!(session.app.has_quit());
}

#[test]
fn every_letter_is_input_while_a_guess_is_asked_for() {
    Session::new(&format!("{FORTUNE} --seed 2")).press("2").write("hjkl q? 12").sees("hjkl q? 12");
}

#[test]
fn a_paste_is_text_in_a_field_and_nothing_elsewhere() {
    let paste = Event::Paste("1 \r\x1b[31m 2".to_owned());
    for way_in in SCREENS {
        let mut session = Session::new("--seed 1");
        let before = session.play(way_in).frame();
        assert_eq!(session.send(&paste).frame(), before);
    }
    let mut session = Session::new(&format!("{FORTUNE} --seed 2"));
    session.press("2").send(&Event::Paste("somewhere over\nthe rainbow\n".to_owned()));
    session.does_not_see("wins").play("enter").sees("Player 1 wins");
}

#[test]
fn a_release_is_no_key_and_alt_is_escape() {
    let mut session = Session::new("play slots --seed 1");
    let space = KeyCode::Char(' ');
    let release = KeyEvent::new_with_kind(space, KeyModifiers::NONE, KeyEventKind::Release);
    assert!(!session.send(&Event::Key(release)).is_animating());
    session
        .send(&Event::Key(KeyEvent::new(KeyCode::Char('4'), KeyModifiers::ALT)))
        .sees("ROULETTE");
}

#[test]
fn the_game_waits_in_a_small_window_and_under_the_hosts_panel() {
    let mut session = Session::new(&format!("{FORTUNE} --rules show --seed 1"));
    let before = session.press("space").wait(3.0).frame();
    session.resize(Size::new(79, 24)).press("1 esc").wait(60.0).sees("needs 80x24");
    assert_eq!(session.resize(SMALL).frame(), before);
    assert_eq!(session.press("tab").wait(60.0).press("esc").frame(), before);
    assert_ne!(session.wait(2.0).frame(), before);
}

#[test]
fn without_timers_a_toss_up_and_the_bonus_round_wait_for_a_key() {
    let mut session = Session::new(&format!("{FORTUNE} --rules show --no-timers --seed 1"));
    assert_eq!(session.press("space").app.next_wake(), None);
    let mut session = Session::new(&format!("{FORTUNE} --rounds 1 --no-timers --seed 1"));
    session.play("tab a enter c d m a").sees("what is the puzzle?");
    assert_eq!(session.app.next_wake(), None);
}

#[test]
fn the_host_undoes_a_spin_and_the_same_one_comes_again() {
    let mut session = Session::new(&format!("{FORTUNE} --seed 2"));
    let landed = session.play("1").frame();
    assert_eq!(session.play("tab u").sees("Spin (1)").play("1").frame(), landed);
}

#[test]
fn the_host_corrects_a_score_passes_the_turn_and_skips_a_puzzle() {
    let mut session = Session::new(&format!("{FORTUNE} --seed 2"));
    session.press("tab c down").write("lots").press("enter").sees("whole number");
    session.press("esc c down").write("1,400").press("enter").sees("$1,400");
    session.play("tab p").sees("Player 2, would you").play("tab s").sees("TOY");
}

#[test]
fn a_lost_bonus_answer_shows_only_when_asked_for() {
    let mut session = Session::new(&format!("{FORTUNE} --rounds 1 --seed 1"));
    session.play("tab a enter c d m a").wait(31.0).settle().sees("Play again?");
    let board = |session: &Session| text_of(&session.part(Rect::new(0, 1, 80, 13)));
    assert!(!board(&session).contains('J'));
    assert!(board(session.press("a")).contains('J'));
}

#[test]
fn computer_players_finish_a_show_on_their_own() {
    let players = "--players bot:easy,bot:hard";
    let mut session = Session::new(&format!("play fortune --rules show {players} --seed 1"));
    session.wait(3_600.0).sees("Congratulations!");
}

#[test]
fn escape_cancels_an_experiment() {
    let mut session = Session::new("--seed 1");
    session.click_on("Odds lab").press("enter").sees("Running").press("esc").sees("cancelled");
    assert_eq!(session.app.next_wake(), None);
}

#[test]
fn a_list_too_short_for_the_show_is_named_before_it_starts() {
    let mut session = Session::new("--seed 1");
    session.press("1").click_on("Lists").press("up enter").write("tests/screens/puzzles.csv");
    session.press("enter esc").sees("11 puzzles").click_on("Categories").click_on("Toy");
    session.press("esc").click_on("Rules").press("up enter").sees("Set-up").sees("needs");
}

#[test]
fn settings_and_the_set_up_are_remembered_but_flags_are_not() {
    let folder = tempfile::tempdir().unwrap();
    let open = |flags| Session::new(&format!("--data-dir {} {flags}", folder.path().display()));
    let mut session = open("--speed fast");
    session.press("t 1").click_on("Player 1").press("enter").write("Zoë").press("enter esc");
    drop(session);
    let mut session = open("");
    session
        .press("1")
        .sees("Zoë")
        .press("esc")
        .click_on("Settings")
        .sees("daylight")
        .sees("normal");
}
