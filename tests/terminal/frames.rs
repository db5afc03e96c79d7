//! How frames are written, and that nothing is written while the screen is still.

use std::process::Command;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use rustix::io::ioctl_fionbio;
use rustix::termios::{Action, tcflow};

use crate::home::{Home, SPINCADE};
use crate::pty::{BEGIN_FRAME, END_FRAME, offsets_of};
use crate::terminal::{Terminal, eventually};
use crate::{CAPABILITY_QUERY, CTRL_C, DOWN, ENTER, MENU, TABLE_READY};

#[test]
fn every_frame_is_whole_inside_synchronized_output_marks() {
    let home = Home::new();
    let mut terminal = home.play("--speed fast");
    terminal
        .wait_for(MENU)
        .press("4")
        .wait_for(TABLE_READY)
        .press(" ")
        .wait_for("No bets were placed");
    let output = terminal.output();
    let (begins, ends): (Vec<_>, Vec<_>) =
        (offsets_of(output, BEGIN_FRAME).collect(), offsets_of(output, END_FRAME).collect());
    assert!(begins.len() >= 3 && begins.len() == ends.len());
    for (&end, &next) in ends.iter().zip(&begins[1..]) {
        let between = if end == ends[0] { CAPABILITY_QUERY } else { "" };
        assert_eq!(&output[end + END_FRAME.len()..next], between.as_bytes());
    }
    assert!(output.ends_with(END_FRAME));
}

#[test]
fn incremental_updates_give_the_same_screen_as_a_repaint() {
    for flags in ["--color truecolor", "--color 16", "--color never", "--ascii"] {
        let home = Home::new();
        let mut terminal = home.play(&format!("--seed 1 --speed instant {flags}"));
        terminal
            .wait_for(MENU)
            .press(DOWN)
            .wait_for("against the computer")
            .press("4")
            .wait_for(TABLE_READY);
        terminal.press(ENTER).wait_for("$5 on the table").press(" ").wait_for("Staked $5");
        assert_same_as_a_repaint(&mut terminal);
    }
}

#[track_caller]
fn assert_same_as_a_repaint(terminal: &mut Terminal) {
    let appearance = |screen: &vt100::Screen| -> Vec<_> {
        let cells =
            (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
        // The foreground of a blank cell is invisible, so its colour is not compared.
        let foreground = |cell: &vt100::Cell| {
            let symbol = cell.contents().trim().to_owned();
            (!symbol.is_empty()).then(|| (symbol, cell.fgcolor(), cell.bold()))
        };
        cells.map(|cell| (foreground(cell), cell.bgcolor(), cell.inverse())).collect()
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
    // Queries follow the first frame. The response to a key shows that they have all been written.
    let device = terminal.wait_for(TABLE_READY).press("#").wait_for("not a valid input").device();
    let written = terminal.output().len();
    tcflow(&device, Action::OOff).unwrap();
    terminal.press(" ");
    eventually("the spin", || (home.stats()["roulette"]["spins"] == 1).then_some(()));
    // Wait for longer than the spin, which has about ninety frames.
    terminal.read_for(Duration::from_secs(2));
    tcflow(&device, Action::OOn).unwrap();
    terminal.wait_for("No bets were placed");
    assert!(offsets_of(&terminal.output()[written..], BEGIN_FRAME).count() <= 2);
}

#[test]
fn a_terminal_that_another_program_left_non_blocking_still_gets_whole_frames() {
    let home = Home::new();
    // `sleep` keeps the terminal open. The arcade is started separately, on a file descriptor that
    // the test has made non-blocking.
    let mut window = Terminal::open_at(home.script("exec /bin/sleep 600"), (200, 60));
    let device = window.device();
    ioctl_fionbio(&device, true).unwrap();
    let mut arcade = Command::new(SPINCADE);
    arcade.args(["play", "roulette", "--speed", "fast", "--color", "truecolor"]);
    arcade.env_clear().env("SPINCADE_HOME", home.path());
    let mut arcade = arcade.stdin(device.try_clone().unwrap()).stdout(device).spawn().unwrap();
    window.wait_for(TABLE_READY).press(" ").wait_for("No bets were placed").press(CTRL_C);
    window.wait_until("the main screen", |window| !window.screen().alternate_screen());
    assert!(arcade.wait().unwrap().success());
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;

    use rustix::process::Pid;

    use super::*;

    /// Returns the context switch counts of each thread, or `None` if any thread is not asleep.
    fn context_switches_if_asleep(process: Pid) -> Option<Vec<String>> {
        let threads = fs::read_dir(format!("/proc/{}/task", process.as_raw_pid())).unwrap();
        threads
            .map(|thread| {
                let status = fs::read_to_string(thread.ok()?.path().join("status")).ok()?;
                let switches = status.lines().filter(|line| line.contains("ctxt_switches"));
                status.contains("State:\tS").then(|| switches.collect())
            })
            .collect()
    }

    #[test]
    fn nothing_wakes_and_nothing_is_written_while_nothing_moves() {
        let home = Home::new();
        let mut terminal = home.play("--speed fast");
        terminal
            .wait_until("the capability query", |terminal| {
                terminal.output().ends_with(CAPABILITY_QUERY.as_bytes())
            })
            .send_replies();
        for (keys, words) in [("", MENU), ("4", TABLE_READY), (" ", "No bets were placed")] {
            let (process, written) =
                (terminal.press(keys).wait_for(words).pid(), terminal.output().len());
            let mut earlier = None;
            let switches = eventually("every thread to sleep", || {
                let now = context_switches_if_asleep(process);
                std::mem::replace(&mut earlier, now.clone()).filter(|was| Some(was) == now.as_ref())
            });
            terminal.read_for(Duration::from_millis(1_100));
            assert_eq!(context_switches_if_asleep(process), Some(switches), "at {words:?}");
            assert_eq!(terminal.output().len(), written, "at {words:?}");
        }
    }
}

#[test]
fn the_share_text_is_copied_by_osc_52() {
    let home = Home::new();
    let mut terminal = home.play("daily --date 2025-03-01 --speed instant");
    terminal
        .wait_for("5 lives left")
        .press("2a\r2b\r2c\r2d\r2e\r")
        .wait_for("Your score is $0")
        .press("\rc")
        .wait_for("Copied");
    let share = BASE64_STANDARD.encode("spincade daily 2025-03-01: $0, par $9,950\n🟥🟥🟥🟥🟥");
    assert_eq!(
        offsets_of(terminal.output(), format!("\x1b]52;c;{share}\x1b\\").as_bytes()).count(),
        1
    );
}
