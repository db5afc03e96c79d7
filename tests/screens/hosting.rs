//! Buzzers, the host's hand and the host's window.

use ratatui::layout::Size;

use crate::session::{FORTUNE, Session};

#[test]
fn the_footer_names_only_the_buzzers_that_work() {
    let mut session =
        Session::new(&format!("{FORTUNE} --rules show --players A,B,C,D,E,bot --seed 1"));
    session.sees(" 1-5 Buzz").sees("F2 Hint").press("2 f4").sees(" 1 3 4 5 Buzz");
}

#[test]
fn a_late_buzz_is_not_typed_and_an_answer_may_begin_with_a_digit() {
    let folder = tempfile::tempdir().unwrap();
    for answer in ["Grey heron", "101 Dalmatians", "21 Jump Street 2", "Platform 12"] {
        let (list, others) =
            (folder.path().join("a.txt"), ('a'..='j').map(|each| format!("\nPlan {each}")));
        std::fs::write(&list, answer.to_owned() + &others.collect::<String>()).unwrap();
        let game =
            format!("play fortune --rules show --in-order --seed 1 --pack {}", list.display());
        Session::new(&game)
            .press("space 1 2 3 1")
            .write(answer)
            .play("enter")
            .sees("Solved: Player 1");
    }
}

#[test]
fn the_panel_leaves_the_puzzle_in_sight_and_names_whom_it_acts_for() {
    let mut session = Session::new(&format!("{FORTUNE} --players Ana,Ben --seed 2 --color never"));
    session.play("1 h 2").write("somewere over the rainbow").play("enter tab");
    let board =
        session.text().split_once("╭ Host").unwrap().0.split_once('\n').unwrap().1.to_owned();
    assert_eq!([board.matches('H').count(), board.matches('_').count()], [2, 21]);
    session.sees("Overrule: right for Ana").sees("Accept from Ben").sees("Finish, won by Ana");
    session.press("t").write("Ben").press("enter").sees("Another player has that name");
    session.write("ji").play("enter tab o").sees("Winner: Benji").play("tab u").sees("Ben, would");
}

#[test]
fn an_answer_just_after_the_bonus_clock_can_be_allowed() {
    let mut session = Session::new(&format!("{FORTUNE} --rounds 1 --seed 2"));
    session.play("tab a enter p w d a").wait(31.0).settle().sees("Not this time");
    session.play("tab o").sees("Overruled. Solved: Player 1");
}

#[test]
fn time_runs_only_while_the_game_is_on_the_screen() {
    let mut session = Session::new(&format!("{FORTUNE} --rounds 3 --minutes 2 --seed 2"));
    session.wait(70.0).press("esc").wait(600.0).press("enter").sees("1 min left").wait(51.0);
    session
        .sees("Time is up")
        .play("tab a enter")
        .sees("Round 2 of 2")
        .play("tab a")
        .sees("Congratulations");
}

#[test]
fn the_time_limit_stops_while_the_hosts_panel_is_open() {
    let mut session = Session::new(&format!("{FORTUNE} --rounds 3 --minutes 2 --seed 2"));
    session.press("tab").sees("The clocks are stopped").wait(600.0).press("esc").sees("2 min left");
    session.wait(70.0).sees("1 min left");
}

#[test]
fn up_moves_the_cursor_of_a_scrolled_form_before_it_scrolls() {
    let players = "--players A,B,C,D,E,F,G,H";
    let mut session = Session::new(&format!("{FORTUNE} --rounds 1 {players} --seed 2"));
    let last = session.press("tab c up").find("H, bank");
    assert_eq!(session.press("up up").find("H, bank"), last);
    assert_eq!(session.find("▶ 7  G, bank").y, last.y - 2);
}

#[test]
fn the_hosts_window_follows_the_game_and_a_second_start_offers_a_new_one() {
    let folder = tempfile::tempdir().unwrap();
    let open =
        |command: &str| Session::new(&format!("{command} --data-dir {}", folder.path().display()));
    let (mut window, show) = (open("host"), format!("{FORTUNE} --rounds 2"));
    window.sees("no saved game");
    let mut game = open(&show);
    window.wait(0.3).sees("Somewhere over the rainbow").sees("live").sees("Round 2 (Toy): Jack");
    game.play("tab a enter");
    insta::assert_snapshot!("host-window", window.wait(0.3).text());
    drop(game);
    window.wait(0.3).sees("Nobody is playing");

    open(&show)
        .sees("is being continued")
        .sees("Player 1 $1,000")
        .press("enter")
        .sees("Round 2 of 2");
    open("play fortune").sees("Continuing your saved game").sees("Round 2 of 2");
    open(&show).press("y").sees("Round 1 of 2");
}

#[test]
fn set_up_shows_the_order_that_is_then_played() {
    let mut session = Session::new("--seed 1");
    session
        .resize(Size::new(80, 30))
        .press("1 down down right")
        .click_on("Show the running order")
        .sees("See that no player is looking")
        .press("y");
    let text = session.sees("Toss-up 1 (").text();
    let answer = text.split_once("): ").unwrap().1.split(['│', '▲']).next().unwrap();
    session
        .press("esc")
        .click_on("Start the game")
        .press("space 1")
        .write(answer)
        .play("enter")
        .sees("Solved: ");
}
