//! Ctrl-Z, `fg`, `bg` and `kill`, under a real shell.

use rustix::process::{Pid, Signal, kill_process_group};

use crate::home::Home;
use crate::pty::offsets_of;
use crate::terminal::{Terminal, eventually};
use crate::{CTRL_C, CTRL_Z, ENTER, TABLE_READY};

const PROMPT: &str = "ready>";
const ROULETTE: &str = "\"$SPINCADE\" play roulette";

/// Starts an interactive shell and runs `line` in it. Returns the terminal and the job's process
/// group.
fn shell_running(home: &Home, line: &str) -> (Terminal, Pid) {
    let mut shell = home.command("/bin/sh", ["-i"]);
    shell.env("PS1", PROMPT);
    let mut terminal = Terminal::open(shell);
    let job = terminal.wait_for(PROMPT).press(line).press(ENTER).wait_for(TABLE_READY).foreground();
    (terminal, job)
}

/// Waits until the shell is in the foreground and runs a command.
fn wait_for_shell(terminal: &mut Terminal) {
    terminal.wait_until("the shell", |terminal| terminal.foreground() == terminal.pid());
    // The shell must compute a sum, so that its output differs from the echo of the command.
    let mark = terminal.output().len();
    terminal.press(&format!("echo shell $(({mark}+1))\n")).wait_for(&format!("shell {}", mark + 1));
}

fn wait_for_profile_unlock(home: &Home) {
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
            terminal.press(ENTER).wait_for(stake).press(CTRL_Z).wait_for("Stopped");
            wait_for_shell(&mut terminal);
            assert!(!terminal.screen().alternate_screen() && !terminal.is_mouse_on());
            terminal.press("printf '\\033[2J'; fg\n").wait_for(stake).assert_full_screen();
        }
        terminal.press(CTRL_C);
        wait_for_shell(&mut terminal);
        // Entering the alternate screen twice makes some terminals forget where the shell's cursor
        // was.
        let count = |mark| offsets_of(terminal.output(), mark).count();
        assert_eq!(count(b"\x1b[?1049h"), count(b"\x1b[?1049l"));
    }
}

#[test]
fn a_stopped_arcade_leaves_the_terminal_as_it_found_it() {
    let home = Home::new();
    // Unlike an interactive shell, this one does not reset the terminal's modes when its job stops.
    let script = format!("set -m; {ROULETTE}; echo it stopped; read -r line; fg");
    let mut terminal = Terminal::open(home.script(&script));
    terminal.wait_for(TABLE_READY).press(CTRL_Z).wait_for("it stopped").assert_restored();
    terminal.press(ENTER).wait_for(TABLE_READY).assert_full_screen();
    assert_eq!(terminal.press(CTRL_C).status(), 0);
    terminal.assert_restored();
}

#[test]
fn sigtstp_from_outside_restores_the_terminal_as_ctrl_z_does() {
    let home = Home::new();
    let script = format!("set -m; {ROULETTE}; echo it stopped; read -r line; fg");
    let mut terminal = Terminal::open(home.script(&script));
    kill_process_group(terminal.wait_for(TABLE_READY).foreground(), Signal::TSTP).unwrap();
    terminal.wait_for("it stopped").assert_restored();
    terminal.press(ENTER).wait_for(TABLE_READY).assert_full_screen();
    assert_eq!(terminal.press(CTRL_C).status(), 0);
}

#[test]
fn a_job_whose_shell_has_exited_ends_without_using_the_terminal_again() {
    // When the shell exits, a stopped job gets SIGHUP and SIGCONT. A running job gets no signal.
    for last_command in [":", "bg"] {
        let home = Home::new();
        let mut terminal =
            Terminal::open(home.script(&format!("set -m; {ROULETTE}; {last_command}")));
        terminal.wait_for(TABLE_READY).press(CTRL_Z);
        terminal.status();
        terminal.assert_restored();
        assert_eq!(offsets_of(terminal.output(), b"\x1b[?1049h").count(), 1, "{last_command}");
    }
}

#[test]
fn a_resize_while_stopped_is_noticed() {
    let home = Home::new();
    let (mut terminal, _) = shell_running(&home, ROULETTE);
    wait_for_shell(terminal.press(CTRL_Z));
    terminal.resize((60, 20)).press("fg\n").wait_for("60x20");
}

#[test]
fn ctrl_z_does_not_stop_the_arcade_when_no_shell_could_resume_it() {
    let home = Home::new();
    let mut terminal = home.play("play roulette");
    // Wait for full-screen mode again, because keys typed before then are not meant for the arcade.
    terminal.wait_for(TABLE_READY).press(CTRL_Z).wait_until("the arcade again", |terminal| {
        offsets_of(terminal.output(), b"\x1b[?1049h").count() == 2
    });
    terminal.press(ENTER).wait_for("$5 on the table").assert_full_screen();
}

#[test]
fn the_arcade_takes_the_terminal_back_after_being_stopped_from_outside() {
    let home = Home::new();
    // Use blocks so that no query is sent. A stopped process could not keep the replies from
    // reaching the shell.
    let (mut terminal, job) = shell_running(&home, &format!("{ROULETTE} --graphics blocks"));
    kill_process_group(job, Signal::STOP).unwrap();
    wait_for_shell(&mut terminal);
    terminal.press("printf '\\033[?1049l'; /bin/stty sane; fg\n");
    terminal.wait_until("the shell's screen", |terminal| {
        offsets_of(terminal.output(), b"\x1b[?1049l").count() > 0
    });
    terminal.wait_for(TABLE_READY).assert_full_screen();
}

#[test]
fn in_the_background_the_arcade_leaves_the_terminal_alone_and_can_be_killed() {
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
        wait_for_profile_unlock(&home);
        wait_for_shell(&mut terminal);
        assert!(!terminal.screen().alternate_screen());
    }
}
