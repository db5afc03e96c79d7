//! Every way of ending the arcade makes it exit and restore the terminal.
//!
//! Panics are tested in `src/tui/terminal/modes.rs`, because no input makes the binary panic.

use rustix::process::Signal;
use rustix::termios::{Action, tcflow};

use crate::home::Home;
use crate::terminal::{Terminal, eventually};
use crate::{BALL_ROLLING, CTRL_C, MENU, SLOTS_READY, TABLE_READY};

const FATAL_SIGNALS: [Signal; 6] =
    [Signal::TERM, Signal::INT, Signal::HUP, Signal::QUIT, Signal::USR1, Signal::ALARM];

fn status_after(signal: Signal) -> u32 {
    128 + signal.as_raw().unsigned_abs()
}

#[test]
fn quitting_restores_the_terminal_and_what_was_on_it() {
    for key in ["q", CTRL_C] {
        let home = Home::new();
        let mut terminal = Terminal::open(home.script("echo earlier work; exec \"$SPINCADE\""));
        terminal.wait_for(MENU).assert_full_screen();
        assert_eq!(terminal.press(key).status(), 0);
        terminal.assert_restored();
        assert_eq!(terminal.screen().contents().trim_end(), "earlier work");
    }
}

#[test]
fn a_signal_on_the_menu_restores_the_terminal() {
    for signal in FATAL_SIGNALS {
        let home = Home::new();
        let mut terminal = home.play("");
        assert_eq!(terminal.wait_for(MENU).signal(signal).status(), status_after(signal));
        terminal.assert_restored();
    }
}

#[test]
fn a_signal_in_mid_spin_restores_the_terminal() {
    for signal in FATAL_SIGNALS {
        let home = Home::new();
        let mut terminal = home.play("play roulette --speed slow");
        terminal.wait_for(TABLE_READY).press(" ").wait_for(BALL_ROLLING);
        assert_eq!(terminal.signal(signal).status(), status_after(signal));
        terminal.assert_restored();
    }
}

#[test]
fn a_signal_restores_the_terminal_while_the_arcade_is_busy() {
    let home = Home::new();
    let mut terminal = home.play("play slots --speed instant");
    // Each space plays and saves once, so the arcade is still busy when the signal arrives.
    terminal.wait_for(SLOTS_READY).press(&" ".repeat(4_000));
    terminal.wait_until("play to begin", |terminal| !terminal.shows(SLOTS_READY));
    assert_eq!(terminal.signal(Signal::TERM).status(), status_after(Signal::TERM));
    terminal.assert_restored();
}

#[test]
fn a_signal_ends_the_arcade_on_a_stalled_terminal() {
    let home = Home::new();
    let mut terminal = home.play("play slots");
    // Queries follow the first frame. The response to a key shows that they have all been written.
    terminal.wait_for(SLOTS_READY).press("#").wait_for("not a valid input");
    tcflow(terminal.device(), Action::OOff).unwrap();
    terminal.press(" ");
    // After saving, the arcade blocks while it writes the next frame.
    eventually("the save", || (home.stats()["slots"]["plays"] == 1).then_some(()));
    assert_eq!(
        terminal.signal(Signal::TERM).wait_for_exit_without_reading(),
        status_after(Signal::TERM)
    );
    assert!(terminal.is_cooked());
}

#[test]
fn closing_the_window_ends_the_arcade_with_or_without_a_signal() {
    for (gets_signal, is_spinning) in [(true, false), (true, true), (false, false), (false, true)] {
        let home = Home::new();
        let mut command = home.spincade("play roulette --speed slow");
        // Only a controlling terminal sends SIGHUP.
        command.set_controlling_tty(gets_signal);
        let mut terminal = Terminal::open(command);
        terminal.wait_for(TABLE_READY);
        if is_spinning {
            terminal.press(" ").wait_for(BALL_ROLLING);
        }
        assert_eq!(terminal.close(), status_after(Signal::HUP), "{gets_signal}, {is_spinning}");
    }
}
