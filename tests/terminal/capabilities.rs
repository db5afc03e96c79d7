//! The arcade sends only the colours and characters that the terminal supports.

use std::collections::BTreeSet;
use std::process::Command;

use crate::home::{Home, SPINCADE};
use crate::terminal::Terminal;
use crate::{CTRL_C, ESC, MENU, SLOTS_READY, TABLE_READY};

/// The ways of writing a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum ColorNotation {
    Basic,
    Indexed,
    Rgb,
}

/// Visits all four games with these environment variables and flags, and returns all the output.
fn output_of_all_games(variables: &str, flags: &str) -> String {
    let home = Home::new();
    let mut command = home.spincade(&format!("--seed 1 --speed instant {flags}"));
    for (name, value) in variables.split_whitespace().filter_map(|pair| pair.split_once('=')) {
        command.env(name, value);
    }
    let mut terminal = Terminal::open(command);
    terminal
        .wait_for(MENU)
        .press("2")
        .wait_for("The five sectors")
        .press(" ")
        .wait_for("prediction");
    terminal.press("\r").wait_for("Play again?").press(ESC).wait_for(MENU);
    terminal.press("3").wait_for(SLOTS_READY).press(ESC).wait_for(MENU);
    terminal
        .press("4")
        .wait_for(TABLE_READY)
        .press("\r ")
        .wait_for("Staked $5")
        .press(ESC)
        .wait_for(MENU);
    terminal.press("1\r").wait_for("Guess (2)").press(CTRL_C).status();
    String::from_utf8(terminal.output().to_vec()).unwrap()
}

/// Returns the parameters of each escape sequence that sets a colour or a style.
fn style_parameters(output: &str) -> impl Iterator<Item = Vec<u8>> {
    output.split("\x1b[").filter_map(|sequence| {
        let end = sequence.find(|c: char| c.is_ascii_alphabetic())?;
        let numbers = sequence[..end].split(';').map(|number| number.parse().unwrap());
        sequence[end..].starts_with('m').then(|| numbers.collect())
    })
}

fn color_notations(output: &str) -> Vec<ColorNotation> {
    let mut found = BTreeSet::new();
    for numbers in style_parameters(output) {
        let mut rest = numbers.as_slice();
        while let [first, others @ ..] = rest {
            let (notation, after) = match (first, others) {
                (38 | 48, [2, _, _, _, after @ ..]) => (Some(ColorNotation::Rgb), after),
                (38 | 48, [5, _, after @ ..]) => (Some(ColorNotation::Indexed), after),
                (30..=37 | 40..=47 | 90..=97 | 100..=107, _) => {
                    (Some(ColorNotation::Basic), others)
                }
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
    assert_eq!(
        color_notations(&output_of_all_games("COLORTERM=truecolor", "")),
        [ColorNotation::Rgb]
    );
    assert_eq!(
        color_notations(&output_of_all_games("TERM=xterm-256color", "")).last(),
        Some(&ColorNotation::Indexed)
    );
    assert_eq!(color_notations(&output_of_all_games("TERM=linux", "")), [ColorNotation::Basic]);
}

#[test]
fn the_linux_console_gets_ascii_and_eight_colours() {
    let output = output_of_all_games("TERM=linux LANG=C.UTF-8", "--theme daylight");
    assert!(output.is_ascii());
    assert_eq!(style_parameters(&output).flatten().max(), Some(47));
}

#[test]
fn a_terminal_without_an_alternate_screen_is_left_blank() {
    let mut emulator = vt100::Parser::default();
    emulator.process(output_of_all_games("", "").replace("?1049", "?9999").as_bytes());
    assert_eq!(emulator.screen().contents(), "");
}

#[test]
fn no_color_leaves_bold_and_reverse() {
    let output = output_of_all_games("NO_COLOR=1 COLORTERM=truecolor", "");
    assert_eq!(color_notations(&output), []);
    let used: BTreeSet<u8> = style_parameters(&output).flatten().collect();
    assert!(used.contains(&1) && used.contains(&7), "{used:?}");
}

#[test]
fn the_color_flag_overrides_the_environment() {
    assert_eq!(
        color_notations(&output_of_all_games("NO_COLOR=1", "--color truecolor")),
        [ColorNotation::Rgb]
    );
    let capable = |flag| color_notations(&output_of_all_games("COLORTERM=truecolor", flag));
    assert_eq!(capable("--color 256").last(), Some(&ColorNotation::Indexed));
    assert_eq!(capable("--color 16"), [ColorNotation::Basic]);
    assert_eq!(capable("--color never"), []);
}

#[test]
fn only_ascii_is_written_on_request_or_in_another_encoding() {
    assert!(!output_of_all_games("LANG=en_US.UTF-8", "").is_ascii());
    for (variables, flags) in
        [("LANG=en_US.UTF-8", "--ascii"), ("NO_COLOR=1", "--ascii"), ("LANG=de_DE.ISO-8859-1", "")]
    {
        let non_ascii: BTreeSet<char> =
            output_of_all_games(variables, flags).chars().filter(|c| !c.is_ascii()).collect();
        assert!(non_ascii.is_empty(), "{variables} {flags}: {non_ascii:?}");
    }
}

#[test]
fn redirected_input_or_output_or_a_dumb_terminal_suggests_plain() {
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
fn running_without_a_terminal_suggests_plain_and_writes_no_file() {
    let home = Home::new();
    let output =
        Command::new(SPINCADE).env_clear().env("SPINCADE_HOME", home.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("--plain"));
    assert!(output.stdout.is_empty() && home.path().read_dir().unwrap().next().is_none());
}
