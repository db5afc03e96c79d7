//! From a teacher's words to a game, a practice and a link.

use ratatui::layout::Size;

use crate::session::Session;

const WORDS: &str = "otter\tIt swims\nheron\tIt wades\nvole\tIt digs\n";

fn at_quick_setup() -> Session {
    let mut session = Session::new("--seed 1");
    session
        .click_on("Play your own words")
        .paste(WORDS)
        .click_on("Show the answers")
        .click_on("Use it");
    session
}

/// The word whose hint is on show.
fn answer(session: &Session) -> &'static str {
    let pairs = WORDS.lines().filter_map(|line| line.split_once('\t'));
    pairs.into_iter().find(|(_, hint)| session.text().contains(hint)).unwrap().0
}

#[test]
fn four_clicks_and_a_paste_start_a_race_with_its_hints_on_show() {
    let mut session = at_quick_setup();
    session.sees("Race of 3 puzzles").does_not_see("Class").click_on("Start the game");
    session.sees("Puzzle 1 of 3").sees("Hint: It ").sees("Player 3");
}

#[test]
fn a_show_fits_its_list_and_more_options_keep_what_was_chosen() {
    let mut session = at_quick_setup();
    session.press("right down right").sees("Show of 2 rounds").click_on("More options");
    session.sees("Set-up").sees("Show").sees("Seat 4").sees("English words");
}

#[test]
fn typed_words_are_kept_until_they_are_a_list() {
    let mut session = Session::new("--seed 1");
    session.press("w").write("otter = swims").press("enter").write("vole = digz");
    session
        .press("enter backspace backspace")
        .write("s")
        .press("tab y")
        .sees("2 puzzles")
        .sees("digs");
    session.press("esc").sees("otter = swims").press("tab y enter esc w").does_not_see("otter");
}

#[test]
fn typing_the_next_word_at_once_loses_no_letter() {
    let mut session = at_quick_setup();
    session.press("left enter").sees("Word 1 of 3");
    let mut order = Vec::new();
    for _ in 0..3 {
        order.push(answer(&session));
        session.write(order[order.len() - 1]).press("enter").sees("Right: ").wait(2.0);
    }
    session.sees("3 of 3 right the first time");

    let mut session = at_quick_setup();
    session.press("left enter");
    for word in order {
        session.write(word).press("enter");
    }
    session.wait(2.0).sees("3 of 3 right the first time");
}

#[test]
fn a_wrong_answer_stays_on_show_and_the_result_has_the_pupils_name() {
    let mut session = at_quick_setup();
    let word = answer(session.press("left enter"));
    session.write("xx").press("enter").sees("Not \"xx\"").press("tab").sees("Not \"xx\"");
    session.press("f4").write("Ana").press("enter").sees("Name: Ana").sees(&format!("{word}: It"));
    session.press("f2").sees("Word 1 of 1");
    session
        .press("esc p down enter")
        .write("Lucy")
        .press("enter")
        .sees("Name: Lucy")
        .sees("0 of 3")
        .sees("Enter Copy");
}

#[test]
fn share_asks_for_an_address_and_for_room() {
    let mut session = at_quick_setup();
    session.press("s").sees("A link needs the web address").does_not_see("Copy the link");
    session.press("a").write("school").press("enter").sees("https://");
    session.press("esc a").write("https://school.example/").press("enter").sees("does not fit");
    session
        .resize(Size::new(120, 45))
        .sees("█ ▄▄▄▄▄ █")
        .sees("Copy the link")
        .press("esc")
        .sees("Race of 3");
}

#[test]
fn a_list_too_long_for_a_code_has_only_its_link_and_a_damaged_link_is_named() {
    let words: Vec<_> = (0..900_u32).map(|number| format!("newt {}", number.pow(3))).collect();
    let mut session = Session::new("--seed 1");
    session
        .paste(&words.join("\n"))
        .press("y enter s a")
        .write("https://school.example/")
        .press("enter");
    session.sees("too long for a code").sees("Copy the link");
    session
        .press("esc esc")
        .paste("https://school.example/#list=1.eJyL")
        .sees("cut off or damaged");
}

#[test]
fn typed_words_and_pasted_rows_make_one_list() {
    let mut session = Session::new("--seed 1");
    session.press("w").write("newt = It crawls").press("enter").paste(WORDS).press("y");
    session.sees("4 puzzles").sees("It crawls").does_not_see("newt =");
}

#[test]
fn a_remark_below_the_words_of_an_email_is_left_out() {
    let words = "la manzana - apple\nel pan - bread\nbeber - to drink";
    let mut session = Session::new("--seed 1");
    session.paste(&format!(
        "Hola,\n\n{words}\n\nThe test is on Friday - good luck!\n\nUn abrazo,\nElena"
    ));
    session.press("y").sees("3 puzzles").does_not_see("Friday").press("o").sees("Friday");
}
