//! Ctrl-Z, `fg`, `bg` and `kill`, under a real shell.

use rustix::process::{Pid, Signal, kill_process_group};

use crate::home::Home;
use crate::pty::places;
use crate::terminal::{Terminal, eventually};
use crate::{CTRL_C, CTRL_Z, ENTER, TABLE_READY};

const PROMPT: &str = "ready>";
const ROULETTE: &str = "\"$SPINCADE\" play roulette";

/// An interactive shell that has run `line`, and the job that this became.
fn shell_running(home: &Home, line: &str) -> (Terminal, Pid) {
    let mut shell = home.command("/bin/sh", ["-i"]);
    shell.env("PS1", PROMPT);
    let mut terminal = Terminal::open(shell);
    let job = terminal.see(PROMPT).press(line).press(ENTER).see(TABLE_READY).foreground();
    (terminal, job)
}

fn wait_for_shell(terminal: &mut Terminal) {
    terminal.wait_until("the shell", |terminal| terminal.foreground() == terminal.pid());
    // The sum tells the shell's answer from the echo of the question.
    let mark = terminal.output().len();
    terminal.press(&format!("echo shell $(({mark}+1))\n")).see(&format!("shell {}", mark + 1));
}

fn wait_for_release(home: &Home) {
    let lock = std::fs::File::open(home.path().join("profile.lock")).unwrap();
    eventually("the arcade to end", || lock.try_lock().ok());
}

#[test]
fn ctrl_z_gives_the_shell_its_terminal_and_fg_takes_it_back() {
    // A wrapper script has to stop too, or the shell would go on waiting for it.
    for line in [ROULETTE.to_owned(), format!("/bin/sh -c '{ROULETTE}; :'")] {
        let home = Home::new();
        let (mut terminal, _) = shell_running(&home, &line);
        for stake in ["$5 on the table", "$10 on the table"] {
            terminal.press(ENTER).see(stake).press(CTRL_Z).see("Stopped");
            wait_for_shell(&mut terminal);
            assert!(!terminal.screen().alternate_screen() && !terminal.wants_mouse());
            terminal.press("printf '\\033[2J'; fg\n").see(stake).assert_taken_over();
        }
        terminal.press(CTRL_C);
        wait_for_shell(&mut terminal);
        // Entering twice makes some terminals forget where the shell's cursor was.
        let count = |mark| places(terminal.output(), mark).count();
        assert_eq!(count(b"\x1b[?1049h"), count(b"\x1b[?1049l"));
    }
}

#[test]
fn a_stopped_arcade_leaves_the_terminal_as_it_found_it() {
    let home = Home::new();
    // This shell, unlike an interactive one, mends nothing behind its job.
    let script = format!("set -m; {ROULETTE}; echo it stopped; read -r line; fg");
    let mut terminal = Terminal::open(home.script(&script));
    terminal.see(TABLE_READY).press(CTRL_Z).see("it stopped").assert_restored();
    terminal.press(ENTER).see(TABLE_READY).assert_taken_over();
    assert_eq!(terminal.press(CTRL_C).status(), 0);
    terminal.assert_restored();
}

#[test]
fn a_resize_while_stopped_is_noticed() {
    let home = Home::new();
    let (mut terminal, _) = shell_running(&home, ROULETTE);
    wait_for_shell(terminal.press(CTRL_Z));
    terminal.resize((60, 20)).press("fg\n").see("60x20");
}

#[test]
fn ctrl_z_does_no_harm_where_no_shell_could_bring_the_arcade_back() {
    let home = Home::new();
    let mut terminal = home.play("play roulette");
    // What is typed while the terminal is given back is not for the arcade.
    terminal.see(TABLE_READY).press(CTRL_Z).wait_until("the arcade again", |terminal| {
        places(terminal.output(), b"\x1b[?1049h").count() == 2
    });
    terminal.press(ENTER).see("$5 on the table").assert_taken_over();
}

#[test]
fn the_arcade_takes_the_terminal_back_after_being_stopped_from_outside() {
    let home = Home::new();
    // A stopped process cannot keep the terminal's answers from the shell, so none is asked for.
    let (mut terminal, job) = shell_running(&home, &format!("{ROULETTE} --graphics blocks"));
    kill_process_group(job, Signal::STOP).unwrap();
    wait_for_shell(&mut terminal);
    terminal.press("printf '\\033[?1049l'; /bin/stty sane; fg\n");
    terminal.wait_until("the shell's screen", |terminal| {
        places(terminal.output(), b"\x1b[?1049l").count() > 0
    });
    terminal.see(TABLE_READY).assert_taken_over();
}

#[test]
fn in_the_background_the_arcade_keeps_off_the_terminal_and_can_be_killed() {
    for first in ["", "bg; wait %1; "] {
        let home = Home::new();
        let (mut terminal, job) = shell_running(&home, ROULETTE);
        wait_for_shell(terminal.press(CTRL_Z));
        wait_for_shell(terminal.press(first));
        assert!(!terminal.screen().alternate_screen());
        // This is what a shell's `kill %1` sends.
        for signal in [Signal::TERM, Signal::CONT] {
            kill_process_group(job, signal).unwrap();
        }
        wait_for_release(&home);
        wait_for_shell(&mut terminal);
        assert!(!terminal.screen().alternate_screen());
    }
}
