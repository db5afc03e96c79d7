//! Only what the terminal can show is sent to it.

use std::collections::BTreeSet;
use std::process::Command;

use crate::home::{Home, SPINCADE};
use crate::terminal::Terminal;
use crate::{CTRL_C, ESC, MENU, SLOTS_READY, TABLE_READY};

/// The ways of writing a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Notation {
    Basic,
    Indexed,
    Rgb,
}

/// Everything that is written on a walk through all four games.
fn tour(variables: &str, flags: &str) -> String {
    let home = Home::new();
    let mut command = home.spincade(&format!("--seed 1 --speed instant {flags}"));
    for (name, value) in variables.split_whitespace().filter_map(|pair| pair.split_once('=')) {
        command.env(name, value);
    }
    let mut terminal = Terminal::open(command);
    terminal.see(MENU).press("2").see("The five sectors").press(" ").see("prediction");
    terminal.press("\r").see("Play again?").press(ESC).see(MENU);
    terminal.press("3").see(SLOTS_READY).press(ESC).see(MENU);
    terminal.press("4").see(TABLE_READY).press("\r ").see("Staked $5").press(ESC).see(MENU);
    terminal.press("1\r").see("Guess (2)").press(CTRL_C).status();
    String::from_utf8(terminal.output().to_vec()).unwrap()
}

/// The numbers of each sequence that sets a colour or a style.
fn styles(output: &str) -> impl Iterator<Item = Vec<u8>> {
    output.split("\x1b[").filter_map(|sequence| {
        let end = sequence.find(|c: char| c.is_ascii_alphabetic())?;
        let numbers = sequence[..end].split(';').map(|number| number.parse().unwrap());
        sequence[end..].starts_with('m').then(|| numbers.collect())
    })
}

fn notations(output: &str) -> Vec<Notation> {
    let mut found = BTreeSet::new();
    for numbers in styles(output) {
        let mut rest = numbers.as_slice();
        while let [first, others @ ..] = rest {
            let (notation, after) = match (first, others) {
                (38 | 48, [2, _, _, _, after @ ..]) => (Some(Notation::Rgb), after),
                (38 | 48, [5, _, after @ ..]) => (Some(Notation::Indexed), after),
                (30..=37 | 40..=47 | 90..=97 | 100..=107, _) => (Some(Notation::Basic), others),
                _ => (None, others),
            };
            found.extend(notation);
            rest = after;
        }
    }
    found.into_iter().collect()
}

#[test]
fn colours_are_written_as_the_environment_allows() {
    assert_eq!(notations(&tour("COLORTERM=truecolor", "")), [Notation::Rgb]);
    assert_eq!(notations(&tour("TERM=xterm-256color", "")).last(), Some(&Notation::Indexed));
    assert_eq!(notations(&tour("TERM=linux", "")), [Notation::Basic]);
}

#[test]
fn the_linux_console_gets_ascii_and_eight_colours() {
    let output = tour("TERM=linux LANG=C.UTF-8", "--theme daylight");
    assert!(output.is_ascii());
    assert_eq!(styles(&output).flatten().max(), Some(47));
}

#[test]
fn a_terminal_with_one_screen_is_left_blank() {
    let mut emulator = vt100::Parser::default();
    emulator.process(tour("", "").replace("?1049", "?9999").as_bytes());
    assert_eq!(emulator.screen().contents(), "");
}

#[test]
fn no_color_leaves_bold_and_reverse() {
    let output = tour("NO_COLOR=1 COLORTERM=truecolor", "");
    assert_eq!(notations(&output), []);
    let used: BTreeSet<u8> = styles(&output).flatten().collect();
    assert!(used.contains(&1) && used.contains(&7), "{used:?}");
}

#[test]
fn the_color_flag_overrides_the_environment() {
    assert_eq!(notations(&tour("NO_COLOR=1", "--color truecolor")), [Notation::Rgb]);
    let capable = |flag| notations(&tour("COLORTERM=truecolor", flag));
    assert_eq!(capable("--color 256").last(), Some(&Notation::Indexed));
    assert_eq!(capable("--color 16"), [Notation::Basic]);
    assert_eq!(capable("--color never"), []);
}

#[test]
fn only_ascii_is_written_on_request_or_in_another_encoding() {
    assert!(!tour("LANG=en_US.UTF-8", "").is_ascii());
    for (variables, flags) in
        [("LANG=en_US.UTF-8", "--ascii"), ("NO_COLOR=1", "--ascii"), ("LANG=de_DE.ISO-8859-1", "")]
    {
        let strays: BTreeSet<char> =
            tour(variables, flags).chars().filter(|c| !c.is_ascii()).collect();
        assert!(strays.is_empty(), "{variables} {flags}: {strays:?}");
    }
}

#[test]
fn half_a_terminal_or_a_dumb_one_is_pointed_to_plain() {
    for script in
        ["TERM=dumb \"$SPINCADE\"", "\"$SPINCADE\" >out", "\"$SPINCADE\" play slots </dev/null"]
    {
        let home = Home::new();
        let mut terminal = Terminal::open_at(home.script(script), (200, 24));
        assert_eq!(terminal.status(), 2, "{script}");
        assert!(terminal.shows("--plain") && !terminal.output().contains(&0x1b), "{script}");
    }
}

#[test]
fn no_terminal_at_all_is_pointed_to_plain_and_nothing_is_written() {
    let home = Home::new();
    let output =
        Command::new(SPINCADE).env_clear().env("SPINCADE_HOME", home.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("--plain"));
    assert!(output.stdout.is_empty() && home.path().read_dir().unwrap().next().is_none());
}
