//! Sound output, tested with shell scripts in place of the audio player programs.

#![cfg(target_os = "linux")]

use std::fs;
use std::process::Command;

use portable_pty::CommandBuilder;
use rustix::process::Signal;

use crate::home::Home;
use crate::terminal::{Terminal, eventually};
use crate::{CTRL_C, CTRL_Z, DOWN, ENTER, MENU, SLOTS_READY};

const SLOTS: &str = "play slots --sound on";
const NO_SOUND: &str = "No sound";

const PLAYS: &str = "exec /bin/cat >> samples";
/// Stalls in a child of its own, and records the child's process ID too.
const STALLS: &str = "/bin/sleep 100 & echo $! >> started; wait";
const FAILS: &str = "exit 1";

/// Creates a home folder with only these players, each given as a name and a shell command. Every
/// player prints some text, and appends its process ID to the file `started`.
fn home_with_players(players: &[(&str, &str)]) -> Home {
    let home = Home::new();
    for (name, body) in players {
        let script = format!("#!/bin/sh\necho noise; echo noise >&2\necho $$ >> started\n{body}\n");
        // A child process writes the script. If this process wrote it, a fork made by another test
        // could inherit the open file, and a file that is open for writing cannot be executed.
        let mut write = Command::new("/bin/sh");
        write.args(["-c", r#"printf %s "$1" > "$0" && chmod +x "$0""#, name, &script]);
        assert!(write.current_dir(home.path()).status().unwrap().success());
    }
    home
}

fn open(home: &Home, mut command: CommandBuilder) -> Terminal {
    command.env("PATH", home.path());
    Terminal::open(command)
}

fn play(home: &Home, arguments: &str) -> Terminal {
    open(home, home.spincade(arguments))
}

/// Returns the process ID of each player that has started.
fn started_players(home: &Home) -> Vec<String> {
    let list = fs::read_to_string(home.path().join("started")).unwrap_or_default();
    list.lines().map(str::to_owned).collect()
}

/// Returns whether a process has ended. A zombie counts as ended, because in a container an orphan
/// may never be reaped.
fn has_ended(process: &str) -> bool {
    fs::read_to_string(format!("/proc/{process}/stat")).map_or(true, |stat| stat.contains(") Z "))
}

fn wait_for_no_player(home: &Home) {
    eventually("the players to end", || {
        started_players(home).iter().all(|id| has_ended(id)).then_some(())
    });
}

/// Spins the reels, and waits until a player has been given something loud.
fn spin_and_wait_for_sound(terminal: &mut Terminal, home: &Home) {
    let samples = || fs::read(home.path().join("samples")).unwrap_or_default();
    let before = samples().len() / 2;
    let is_loud = |&bytes: &[u8; 2]| i16::from_ne_bytes(bytes) > 3_000;
    terminal.press(" ");
    terminal.wait_until("sound", |_| samples().as_chunks().0[before..].iter().any(is_loud));
}

#[test]
fn no_player_starts_while_sound_is_off() {
    let home = home_with_players(&[("pw-play", PLAYS)]);
    let mut terminal = play(&home, "play slots --speed fast");
    terminal.wait_for(SLOTS_READY).press(" ").wait_for("Skip").wait_for("Help");
    assert_eq!(terminal.press(CTRL_C).status(), 0);
    assert_eq!(started_players(&home), [""; 0]);
}

#[test]
fn the_first_player_that_works_gets_the_samples_and_prints_nothing() {
    for (players, starts) in [
        (&[("pw-play", PLAYS), ("aplay", FAILS)][..], 1),
        (&[("pw-play", &format!("[ $1 != --raw ] && {PLAYS}"))], 2),
        (&[("pw-play", FAILS), ("aplay", PLAYS)], 3),
    ] {
        let home = home_with_players(players);
        let mut terminal = play(&home, SLOTS);
        terminal
            .wait_for(SLOTS_READY)
            .wait_until("a player", |_| home.path().join("samples").exists());
        assert_eq!(started_players(&home).len(), starts);
        spin_and_wait_for_sound(&mut terminal, &home);
        assert_eq!(terminal.press(CTRL_C).status(), 0);
        let output = String::from_utf8_lossy(terminal.output());
        assert!(!output.contains("noise") && !output.contains(NO_SOUND));
        wait_for_no_player(&home);
    }
}

#[test]
fn a_stalled_player_is_replaced_by_the_next() {
    let home = home_with_players(&[("paplay", STALLS), ("aplay", PLAYS)]);
    spin_and_wait_for_sound(play(&home, SLOTS).wait_for(SLOTS_READY), &home);
    assert!(started_players(&home)[..2].iter().all(|id| has_ended(id)));
}

#[test]
fn the_player_exits_when_idle_and_restarts_for_the_next_sound() {
    let home = home_with_players(&[("paplay", PLAYS)]);
    let mut terminal = play(&home, SLOTS);
    terminal.wait_for(SLOTS_READY).wait_until("a player", |_| !started_players(&home).is_empty());
    wait_for_no_player(&home);
    spin_and_wait_for_sound(&mut terminal, &home);
}

#[test]
fn not_even_a_stalled_player_outlives_the_arcade() {
    let endings: [fn(Terminal); 4] = [
        |mut terminal| assert_eq!(terminal.press(CTRL_C).status(), 0),
        |mut terminal| assert_eq!(terminal.signal(Signal::TERM).status(), 143),
        |terminal| assert_eq!(terminal.close(), 129),
        Terminal::kill,
    ];
    for end in endings {
        let home = home_with_players(&[("aplay", STALLS)]);
        let mut terminal = play(&home, SLOTS);
        terminal
            .wait_for(SLOTS_READY)
            .wait_until("a player and its child", |_| started_players(&home).len() == 2);
        end(terminal);
        wait_for_no_player(&home);
    }
}

#[test]
fn settings_start_the_player_and_end_it() {
    let home = home_with_players(&[("aplay", PLAYS)]);
    let mut terminal = play(&home, "");
    terminal.wait_for(MENU).click("Settings").press(ENTER).wait_for("ASCII only");
    spin_and_wait_for_sound(terminal.press(DOWN).press(DOWN).wait_for("Ticks, dings"), &home);
    terminal.press(" ");
    wait_for_no_player(&home);
}

#[test]
fn ctrl_z_frees_the_sound_card_and_fg_brings_sound_back() {
    let home = home_with_players(&[("aplay", PLAYS)]);
    let script = format!("set -m; \"$SPINCADE\" {SLOTS}; echo it stopped; read -r line; fg");
    let mut terminal = open(&home, home.script(&script));
    terminal.wait_for(SLOTS_READY).wait_until("a player", |_| !started_players(&home).is_empty());
    terminal.press(CTRL_Z).wait_for("it stopped");
    wait_for_no_player(&home);
    spin_and_wait_for_sound(terminal.press(ENTER).wait_for(SLOTS_READY), &home);
    assert_eq!(terminal.press(CTRL_C).status(), 0);
}

#[test]
fn with_no_way_to_play_the_arcade_says_so_once() {
    for players in [&[][..], &[("pw-play", FAILS), ("paplay", FAILS), ("aplay", FAILS)]] {
        let home = home_with_players(players);
        let mut terminal = play(&home, "play slots --sound on --speed fast");
        // If the notice had been shown again, it would still be visible.
        terminal.wait_for(NO_SOUND).press(" ").wait_for("Skip").wait_for("Help");
        assert!(!terminal.shows(NO_SOUND));
    }
}
