//! The same seed and moves give the same game on the full screen and with `--plain`.

use std::io::{Seek, Write};
use std::process::Command;

use ratatui::layout::Size;

use crate::session::{FORTUNE, Session};

/// A game on the full screen, with the lines that make the same moves in `--plain`.
struct Twin {
    arguments: String,
    session: Session,
    lines: Vec<String>,
    /// What the screen has said of each move.
    news: Vec<String>,
}

impl Twin {
    fn new(arguments: String) -> Self {
        let mut session = Session::new(&format!("{arguments} --speed instant"));
        session.resize(Size::new(200, 24));
        Self { arguments, session, lines: Vec::new(), news: Vec::new() }
    }

    fn offers(&self, hint: &str) -> bool {
        self.session.footer().contains(hint)
    }

    fn make(&mut self, keys: &str, line: Option<&str>) {
        let messages = self.session.press(keys).messages();
        let news = messages.lines().next().unwrap().trim().to_owned();
        // A move that has no news of its own leaves the last on show, or brings it back.
        if !self.news.iter().rev().take(2).any(|said| *said == news) {
            self.news.push(news);
        }
        self.lines.extend(line.map(str::to_owned));
    }

    /// Reduces the news to its amounts and verdicts. The full screen words Wheel of Fortune for an
    /// audience, and `--plain` in full sentences.
    fn without_wording(mut self) -> Self {
        let is_part = |c: char| c.is_alphanumeric() || matches!(c, '$' | ',');
        let words = self.news.iter().flat_map(|news| news.split(move |c| !is_part(c)));
        let facts =
            words.filter(|word| word.starts_with('$') || ["Incorrect", "BANKRUPT"].contains(word));
        self.news = facts.map(|fact| fact.trim_end_matches(',').to_owned()).collect();
        assert!(self.news.len() > 5, "{:?}", self.news);
        self
    }

    /// All that the screen said must be said in lines too, in the same order.
    fn assert_plain_agrees(self) {
        let (mut input, home) = (tempfile::tempfile().unwrap(), tempfile::tempdir().unwrap());
        writeln!(input, "{}", self.lines.join("\n")).unwrap();
        input.rewind().unwrap();
        let mut plain = Command::new(env!("CARGO_BIN_EXE_spincade"));
        plain.args(self.arguments.split(' ')).arg("--plain").env("SPINCADE_HOME", home.path());
        let transcript = String::from_utf8(plain.stdin(input).output().unwrap().stdout).unwrap();
        let mut rest = transcript.as_str();
        for news in &self.news {
            let found = rest.split_once(news.as_str());
            rest = found.unwrap_or_else(|| panic!("{news:?} does not follow in\n{transcript}")).1;
        }
    }
}

#[test]
fn wheel_of_fortune() {
    let rules = ["--rules classic", "--rules show --no-timers"];
    for (seed, rules) in (0..4).zip(rules.into_iter().cycle()) {
        let mut twin =
            Twin::new(format!("{FORTUNE} {rules} --players Ana,bot:hard,Cy --seed {seed}"));
        let mut letters = "t e r a n o s i l u d h c m g p b w f y k v j x q z".split(' ').cycle();
        for turn in 0.. {
            assert!(turn < 3_000, "the game is stuck:\n{}", twin.session.text());
            if twin.offers("Play again") {
                break;
            } else if twin.offers("Hurry") {
                twin.make("space", None);
            } else if twin.offers("Pick a letter") {
                let letter = letters.next().unwrap();
                twin.make(letter, Some(letter));
            } else if twin.offers("Send") && turn % 2 == 0 {
                twin.make("n o enter", Some("no"));
            } else if twin.offers("Send") {
                twin.make("tab a", Some("/accept"));
            } else if twin.offers("Buzz") && turn % 5 == 0 {
                twin.make("3", Some("3"));
            } else if twin.offers("Next letter") || twin.offers("Start") {
                // With nobody left to buzz, `--plain` does not ask.
                let is_asked = twin.offers("Buzz");
                twin.make("space", is_asked.then_some(""));
            } else if twin.offers("Next puzzle") {
                twin.make("enter", Some(""));
            } else if twin.offers("Buy") && turn % 3 == 0 {
                twin.make("3", Some("3"));
            } else if twin.offers("1 Spin") {
                twin.make("1", Some("1"));
            } else {
                twin.make("2", Some("2"));
            }
        }
        twin.without_wording().assert_plain_agrees();
    }
}

#[test]
fn the_recursion_wheel_is_spun_again_after_0() {
    let mut twin = Twin::new("play recursion --seed 38".to_owned());
    twin.make("space", None);
    twin.session.sees("stopped on 0");
    twin.make("space", Some("y"));
    for _ in 0..4 {
        twin.make("enter", Some(""));
        twin.make("y", Some("y"));
        twin.make("space", None);
    }
    twin.assert_plain_agrees();
}

#[test]
fn slots() {
    for machine in ["classic", "house", "hold"] {
        let mut twin = Twin::new(format!("play slots --machine {machine} --seed 3"));
        for _ in 0..20 {
            if twin.offers("Spin again") {
                twin.session.press("1");
                twin.make("space", Some("hold 1"));
            } else {
                twin.make("space", Some(""));
            }
        }
        twin.assert_plain_agrees();
    }
}

#[test]
fn roulette() {
    let mut twin = Twin::new("play roulette --zero-rule prison --seed 3".to_owned());
    for bet in ["5 red", "1 17", "10 dozen 2", "2 voisins"].repeat(5) {
        twin.session.settle().write(bet);
        twin.make("enter", Some(bet));
        twin.make("space", Some("spin"));
        let settlement = twin.session.messages().lines().nth(1).unwrap().trim().to_owned();
        twin.news.push(settlement);
    }
    twin.assert_plain_agrees();
}

#[test]
fn the_daily_puzzle() {
    let mut twin = Twin::new("daily --date 2026-12-20".to_owned());
    let mut letters = "t r n s l d h c m g p b w f y k v j x q z".split(' ');
    while !twin.offers("Results") {
        assert!(twin.lines.len() < 100, "the game is stuck:\n{}", twin.session.text());
        if twin.offers("Pick a letter") {
            let letter = letters.next().unwrap();
            twin.make(letter, Some(letter));
        } else if twin.offers("Send") {
            let guess = format!("guess {}", twin.lines.len());
            twin.session.write(&guess);
            twin.make("enter", Some(&guess));
        } else if twin.offers("1 Spin") {
            twin.make("1", Some("1"));
        } else {
            twin.make("2", Some("2"));
        }
    }
    twin.news.push(
        twin.session
            .messages()
            .split_once("Your score")
            .unwrap()
            .1
            .replace("Press Enter.", "")
            .trim()
            .to_owned(),
    );
    twin.without_wording().assert_plain_agrees();
}
