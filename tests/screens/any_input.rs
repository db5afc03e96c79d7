//! Random keys, clicks, sizes and times, on every screen.

use crossterm::event::Event;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use ratatui::layout::{Position, Size};

use crate::session::{SMALL, Session, amounts};

const OPENINGS: [(&str, &str); 15] = [
    ("", ""),
    ("", "1"),
    ("", "o"),
    ("", "6"),
    ("", "5"),
    ("", "d"),
    ("", "e enter a enter"),
    ("play slots --machine hold", "space"),
    ("play fortune", ""),
    ("play fortune --rules show --players Ana,bot:hard,Cy,bot:easy", ""),
    ("play fortune --rounds 1 --players 1 --no-timers", ""),
    ("play recursion", ""),
    ("play slots --machine house", "-"),
    ("play roulette --zero-rule prison", "down down down down enter"),
    ("play roulette --wheel american", "- -"),
];
const LOOKS: [&str; 5] = ["", "--ascii", "--color never", "--speed instant", "--color 16"];
/// Keys that make moves, and keys that seldom do.
const COMMON: [&str; 10] = ["enter", "space", "1", "2", "3", "up", "down", "left", "right", "tab"];
const RARE: &str = "esc esc backspace end f1 f2 f4 ? + - 4 0 a c e h n p r s t u w x y z É ß 中";

#[derive(Clone, Debug)]
enum Step {
    Key(&'static str),
    Click(Position),
    Paste(String),
    Resize(Size),
    Wait(f64),
}

fn step() -> impl Strategy<Value = Step> {
    // A whole frame is drawn after every step, and costs as much as it is large.
    let size = prop_oneof![
        12 => (80..=130_u16, 24..=42_u16),
        8 => (80..=210_u16, 24..=64_u16),
        12 => (80..=82_u16, 24..=26_u16),
        5 => (0..=80_u16, 0..=24_u16),
        1 => (0..=1000_u16, 0..=500_u16),
    ];
    prop_oneof![
        12 => select(&COMMON[..]).prop_map(Step::Key),
        8 => select(RARE.split(' ').collect::<Vec<_>>()).prop_map(Step::Key),
        3 => (0..120_u16, 0..40_u16).prop_map(|at| Step::Click(at.into())),
        1 => "(?s).{0,12}".prop_map(Step::Paste),
        2 => size.prop_map(|size| Step::Resize(size.into())),
        4 => (0.0..4.0).prop_map(Step::Wait),
    ]
}

fn take(step: &Step, session: &mut Session) {
    match step {
        // Saving would write into the project's folder. Other tests try it elsewhere.
        Step::Key("s")
            if [" Experiment ", "s Save"].iter().any(|text| session.text().contains(text)) =>
        {
            return;
        }
        Step::Click(position)
            if position.y + 1 == session.area().height && session.footer().contains("s Save") =>
        {
            return;
        }
        Step::Key("s" | "w") if session.text().contains("RECURSION WHEEL") => return,
        Step::Key(name) => session.press(name),
        Step::Click(position) => session.click(*position),
        Step::Paste(text) => session.send(&Event::Paste(text.clone())),
        Step::Resize(size) => session.resize(*size),
        Step::Wait(seconds) => session.wait(*seconds),
    };
    session.draw();
}

fn go_to_menu(session: &mut Session) {
    session.resize(SMALL);
    for _ in 0..5 {
        // The editor asks before it leaves a list that could not be saved.
        let is_asking = session.text().contains("Leave anyway?");
        session.play(if is_asking { "y" } else { "esc" });
    }
    session.sees("q Quit");
}

fn assert_money_is_conserved(session: &mut Session) {
    if !session.header().contains("Purse") {
        session.press("o").click_on("Classroom").press("right esc");
    }
    session.press("6");
    let text = session.text();
    let sums = |heading| amounts(text.lines().find(|line| line.contains(heading)).unwrap());
    let net = |game| sums(game)[1] - sums(game)[0];
    let [purse, top_ups] = sums("top-ups")[..] else { panic!("{text}") };
    assert_eq!(purse, 100_000 + top_ups + net("Slots ") + net("Roulette "), "{text}");
    assert!(purse >= 0);
}

/// Plays a game of Wheel of Fortune out, by the footer alone.
fn finish_fortune(session: &mut Session) {
    for _ in 0..400 {
        let footer = session.wait(0.15).settle().footer();
        let offers = |hints: &[&str]| hints.iter().any(|hint| footer.contains(hint));
        if offers(&["Play again"]) {
            return;
        } else if offers(&["Pick a letter"]) {
            session.press("right enter");
        } else if offers(&["n End"]) {
            session.press("1 n");
        } else if offers(&["Buzz"]) {
            session.press("1 2 3 4 space");
        } else if offers(&["Send", "Guess", "Solve"]) {
            session.press("tab a");
        } else {
            session.press("space");
        }
    }
    panic!("the game is stuck:\n{}", session.text());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn nothing_panics_or_sticks_and_money_is_conserved(
        (arguments, keys) in select(&OPENINGS[..]),
        look in select(&LOOKS[..]),
        seed in any::<u32>(),
        steps in prop::collection::vec(step(), 0..200),
    ) {
        let mut session = Session::new(&format!("{arguments} {look} --seed {seed}"));
        session.press(keys);
        for step in &steps {
            take(step, &mut session);
        }
        if !session.app.has_quit() {
            go_to_menu(&mut session);
            if session.text().contains("Continue") {
                session.press("c");
                finish_fortune(&mut session);
                go_to_menu(&mut session);
            }
            assert_money_is_conserved(&mut session);
        }
    }
}
