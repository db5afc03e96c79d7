//! What keys do, and what they must never do.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::layout::Size;

use crate::session::{FORTUNE, SMALL, Session};

const SCREENS: [&str; 11] = ["", "1", "1 enter", "2", "3", "4", "5", "o", "d", "r", "e"];

#[test]
fn a_key_that_means_nothing_says_so_and_changes_nothing() {
    for way_in in SCREENS {
        Session::new("--seed 1").play(way_in).is_refused("#", "\"#\" is not a valid input");
    }
    Session::new("play fortune --seed 1").is_refused("T", "\"T\" is not a valid input");
}

/// Hints of the footer, and the rows of help that put them in other words.
const REWORDED: [(&str, &str); 23] = [
    ("? Help", "? This page; F1 too"),
    ("t Theme", "t Try the next theme"),
    ("1 Spin", "1 Spin; Space too"),
    ("5 Hint", "5 Show the hint, if the list has one"),
    ("Tab Host", "Tab Host: overrule, undo, correct, finish and more"),
    ("Space Spin $1", "Space Spin"),
    ("Tab House machine", "Tab Change the machine"),
    ("Enter Bet", "Enter Place a chip"),
    ("+ - Chip", "+ - Choose a chip"),
    ("w Wheel", "w Change the wheel"),
    ("p Zero", "p Change the zero rule: partage or prison"),
    ("A-Z Type a bet", "A-Z Type a bet, such as 17, red or 25 split 17/20"),
    ("←↑↓→ Move", "←↑↓→ Move, in half steps"),
    ("1 1,000 plays", "1 The 1,000-play test of the slot machine"),
    ("3 Three zeros", "3 Spin roulette until three zeros have come"),
    ("←→ Step", "←→ Step back or on, through each call and each return"),
    ("v Functions", "v Choose one of the six functions, or type a call"),
    ("c Language", "c Show the code in Rust, Python, Java or C"),
    ("s Save", "s Save the calls as a handout"),
    ("w Worksheet", "w Save the calls as a worksheet, with blanks to fill in"),
    ("r Replay", "r Replay the calls"),
    ("b Base case", "b Go to the next base case"),
    ("Tab Calls", "Tab Racetrack and call bets"),
];

/// The rows of the help page's Keys panel: a key, a space and its whole description.
fn rows_of_help(session: &Session) -> Vec<String> {
    let (corner, text) = (session.find("╭ Keys"), session.text());
    let inside = |line: &str| {
        let rest: String = line.chars().skip(corner.x.into()).collect();
        Some(rest.strip_prefix("│ ")?.split_once('│')?.0.to_owned())
    };
    let lines: Vec<String> =
        text.lines().skip(usize::from(corner.y) + 1).map_while(inside).collect();
    let rows = lines.chunk_by(|_, next| next.starts_with(' '));
    rows.map(|row| row.join(" ").split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn every_screen_has_help_that_lists_its_footer_and_closes_again() {
    for way_in in SCREENS {
        let mut session = Session::new("--seed 1");
        let (before, footer) = (session.play(way_in).frame(), session.footer());
        // A wider footer has room for more hints.
        let footers = format!("{footer}  {}", session.resize(Size::new(120, 49)).footer());
        let rows = rows_of_help(session.press("?"));
        for hint in
            footers.split("  ").map(str::trim).filter(|hint| !["", "F3 More"].contains(hint))
        {
            let reworded = REWORDED.iter().find(|(short, _)| *short == hint);
            let wanted = reworded.map_or(hint, |(_, long)| long);
            assert!(rows.iter().any(|row| row == wanted), "{wanted:?} is not in {rows:#?}");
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
fn a_bet_over_the_limit_or_the_purse_is_refused() {
    let mut session = Session::new("play roulette --seed 1");
    session.press("- - enter").is_refused("enter", "limit");
    session.press("left enter left").is_refused("enter", "left to bet");
}

#[test]
fn last_bets_are_repeated_only_when_asked_for() {
    let mut session = Session::new("play roulette --seed 1");
    session.play("enter space enter").does_not_see("on the table");
    session.press("a").sees("$5 on the table");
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
fn a_guess_that_begins_while_tiles_turn_is_not_taken_for_moves() {
    let mut session = Session::new(&format!("{FORTUNE} --seed 2"));
    session.play("1").press("e").wait(0.3).press("2").write("somewhere over the rainbow");
    session.play("enter").sees("Winner: Player 1");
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
fn a_paste_is_text_in_a_field_or_a_list_and_never_keys() {
    let paste = Event::Paste("1 \r\x1b[31m 2".to_owned());
    for way_in in SCREENS {
        let mut session = Session::new("--seed 1");
        let before = session.play(way_in).frame();
        session.send(&paste);
        if ["", "1", "e"].contains(&way_in) {
            session.sees("Pasted text");
        } else {
            assert_eq!(session.frame(), before, "{way_in}");
        }
    }
    let mut session = Session::new(&format!("{FORTUNE} --seed 2"));
    session.press("2").send(&Event::Paste("somewhere over\nthe rainbow\n".to_owned()));
    session.does_not_see("wins").play("enter").sees("Winner: Player 1");
}

#[test]
fn a_release_is_no_key() {
    let mut session = Session::new("play slots --seed 1");
    let space = KeyCode::Char(' ');
    let release = KeyEvent::new_with_kind(space, KeyModifiers::NONE, KeyEventKind::Release);
    assert!(!session.send(&Event::Key(release)).is_animating());
}

/// Only a Unix terminal reports Esc and a quick key as Alt and that key.
#[cfg(unix)]
#[test]
fn alt_is_escape() {
    Session::new("play slots --seed 1")
        .send(&Event::Key(KeyEvent::new(KeyCode::Char('4'), KeyModifiers::ALT)))
        .sees("ROULETTE");
}

#[test]
fn escape_cancels_an_experiment() {
    let mut session = Session::new("--seed 1");
    session.click_on("Odds lab").press("enter").sees("Running").press("esc").sees("cancelled");
    assert_eq!(session.app.next_wake(), None);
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

#[test]
fn a_save_that_fails_is_announced_and_play_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = format!("play slots --machine house --data-dir {}", folder.path().display());
    std::fs::create_dir(folder.path().join("profile.json.tmp")).unwrap();
    let mut session = Session::new(&arguments);
    session.sees("Play goes on").play("space").sees(" not saved ").does_not_see("Press Space");
    std::fs::remove_dir(folder.path().join("profile.json.tmp")).unwrap();
    session.play("space").does_not_see("not saved");
}
