//! How frames go out, and that nothing does while nothing moves.

use std::process::Command;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use rustix::io::ioctl_fionbio;
use rustix::termios::{Action, tcflow};

use crate::home::{Home, SPINCADE};
use crate::pty::{BEGIN_FRAME, END_FRAME, places};
use crate::terminal::{Terminal, eventually};
use crate::{CTRL_C, DOWN, ENTER, MENU, SURVEY, TABLE_READY};

#[test]
fn every_frame_is_whole_inside_synchronized_output_marks() {
    let home = Home::new();
    let mut terminal = home.play("--speed fast");
    terminal.see(MENU).press("4").see(TABLE_READY).press(" ").see("No bets were placed");
    let output = terminal.output();
    let (begins, ends): (Vec<_>, Vec<_>) =
        (places(output, BEGIN_FRAME).collect(), places(output, END_FRAME).collect());
    assert!(begins.len() >= 3 && begins.len() == ends.len());
    for (&end, &next) in ends.iter().zip(&begins[1..]) {
        let between = if end == ends[0] { SURVEY } else { "" };
        assert_eq!(&output[end + END_FRAME.len()..next], between.as_bytes());
    }
    assert!(output.ends_with(END_FRAME));
}

#[test]
fn changes_add_up_to_the_same_screen_as_a_repaint() {
    for look in ["--color truecolor", "--color 16", "--color never", "--ascii"] {
        let home = Home::new();
        let mut terminal = home.play(&format!("--seed 1 --speed instant {look}"));
        terminal.see(MENU).press(DOWN).see("against the computer").press("4").see(TABLE_READY);
        terminal.press(ENTER).see("$5 on the table").press(" ").see("Staked $5");
        assert_same_as_a_repaint(&mut terminal);
    }
}

#[test]
fn frames_that_were_made_ready_ahead_add_up_too() {
    let home = Home::new();
    let mut terminal = home.play("--color truecolor");
    terminal.see(MENU);
    for (key, words) in [
        ("j", "against the"),
        ("j", "call letters"),
        ("j", "Spin for a"),
        ("t", "Theme: "),
        ("j", "fruit"),
        ("k", "Spin for a"),
        ("k", "call letters"),
    ] {
        // Long enough for it to have nothing else to do.
        terminal.watch(Duration::from_millis(200));
        terminal.press(key).see(words);
    }
    assert_same_as_a_repaint(&mut terminal);
}

#[track_caller]
fn assert_same_as_a_repaint(terminal: &mut Terminal) {
    let appearance = |screen: &vt100::Screen| -> Vec<_> {
        let cells = (0..24).flat_map(|row| (0..80).filter_map(move |at| screen.cell(row, at)));
        // A blank shows no ink, so any may have been sent for it.
        let ink = |cell: &vt100::Cell| {
            let symbol = cell.contents().trim().to_owned();
            (!symbol.is_empty()).then(|| (symbol, cell.fgcolor(), cell.bold()))
        };
        cells.map(|cell| (ink(cell), cell.bgcolor(), cell.inverse())).collect()
    };
    let (before, written) = (appearance(terminal.screen()), terminal.output().len());
    terminal
        .press("\x0c")
        .wait_until("a repaint", |terminal| terminal.output()[written..].ends_with(END_FRAME));
    assert!(appearance(terminal.screen()) == before);
}

#[test]
fn frames_that_a_terminal_cannot_take_are_dropped() {
    let home = Home::new();
    let mut terminal = home.play("play roulette --speed fast");
    let device = terminal.see(TABLE_READY).device();
    let written = terminal.output().len();
    tcflow(&device, Action::OOff).unwrap();
    terminal.press(" ");
    eventually("the spin", || (home.stats()["roulette"]["spins"] == 1).then_some(()));
    // Longer than the spin, which has some ninety frames.
    terminal.watch(Duration::from_secs(2));
    tcflow(&device, Action::OOn).unwrap();
    terminal.see("No bets were placed");
    assert!(places(&terminal.output()[written..], BEGIN_FRAME).count() <= 2);
}

#[test]
fn a_terminal_that_another_program_left_non_blocking_still_gets_whole_frames() {
    let home = Home::new();
    // The window is only somewhere for the arcade to run, on a descriptor that the test shares.
    let mut window = Terminal::open_at(home.script("exec /bin/sleep 600"), (200, 60));
    let device = window.device();
    ioctl_fionbio(&device, true).unwrap();
    let mut arcade = Command::new(SPINCADE);
    arcade.args(["play", "roulette", "--speed", "fast", "--color", "truecolor"]);
    arcade.env_clear().env("SPINCADE_HOME", home.path());
    let mut arcade = arcade.stdin(device.try_clone().unwrap()).stdout(device).spawn().unwrap();
    window.see(TABLE_READY).press(" ").see("No bets were placed").press(CTRL_C);
    window.wait_until("the main screen", |window| !window.screen().alternate_screen());
    assert!(arcade.wait().unwrap().success());
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;

    use rustix::process::Pid;

    use super::*;

    /// How often each thread has been given a processor, if all of them are asleep.
    fn turns_if_asleep(process: Pid) -> Option<Vec<String>> {
        let threads = fs::read_dir(format!("/proc/{}/task", process.as_raw_pid())).unwrap();
        threads
            .map(|thread| {
                let status = fs::read_to_string(thread.ok()?.path().join("status")).ok()?;
                let turns = status.lines().filter(|line| line.contains("ctxt_switches"));
                status.contains("State:\tS").then(|| turns.collect())
            })
            .collect()
    }

    #[test]
    fn nothing_wakes_and_nothing_is_written_while_nothing_moves() {
        let home = Home::new();
        let mut terminal = home.play("--speed fast");
        terminal
            .wait_until("the survey", |terminal| terminal.output().ends_with(SURVEY.as_bytes()))
            .answer();
        for (keys, words) in [("", MENU), ("4", TABLE_READY), (" ", "No bets were placed")] {
            let (process, written) =
                (terminal.press(keys).see(words).pid(), terminal.output().len());
            let mut earlier = None;
            let turns = eventually("every thread to sleep", || {
                let now = turns_if_asleep(process);
                std::mem::replace(&mut earlier, now.clone()).filter(|was| Some(was) == now.as_ref())
            });
            terminal.watch(Duration::from_millis(1_100));
            assert_eq!(turns_if_asleep(process), Some(turns), "at {words:?}");
            assert_eq!(terminal.output().len(), written, "at {words:?}");
        }
    }
}

#[test]
fn the_share_text_is_copied_by_osc_52() {
    let home = Home::new();
    let mut terminal = home.play("daily --date 2025-03-01 --speed instant");
    terminal
        .see("5 lives left")
        .press(&"2no\r".repeat(5))
        .see("Your score is $0")
        .press("\rc")
        .see("Copied");
    let share = BASE64_STANDARD.encode("spincade daily 2025-03-01: $0\n🟥🟥🟥🟥🟥");
    assert_eq!(places(terminal.output(), format!("\x1b]52;c;{share}\x1b\\").as_bytes()).count(), 1);
}
