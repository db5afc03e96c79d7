//! Playing the app's cues, on a thread that exists only while sound is on.
//!
//! The output is open from a cue until a little after the last, and then the thread sleeps.
//!
//! ```text
//! score    the notes of each cue
//! synth    a note as samples
//! mixer    the notes that are sounding, as one stream
//! output   `pipe`, to a player program, or `device` where that needs no system package
//! ```

mod mixer;
#[cfg_attr(any(windows, target_os = "macos"), path = "device.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "pipe.rs")]
mod output;
mod score;
mod synth;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, TryRecvError};
use std::time::{Duration, Instant};
use std::{io, mem, thread};

use crate::profile::Sound;
use crate::tui::App;
use crate::tui::cue::Cue;
use mixer::Mixer;
use output::Output;

/// How long the output stays open after a cue. That is longer than any cue, and than the gaps in a
/// countdown or a toss-up, whose sounds would each be late if it had to open again.
const LINGER: Duration = Duration::from_secs(3);
/// How often the loop looks for a failure, while the output is open.
const GLANCE: Duration = Duration::from_millis(250);
/// The longest that closing the output may hold up quitting or Ctrl-Z.
const CLOSING: Duration = Duration::from_millis(100);

#[derive(Default)]
pub(super) struct Speaker(State);

#[derive(Default)]
enum State {
    #[default]
    Off,
    On(Line),
    /// There is no way to play, and the player has been told.
    Failed,
}

impl Speaker {
    /// Follows the setting, and plays what is due. It never waits.
    pub(super) fn play(&mut self, app: &mut App) {
        let cues = app.take_cues();
        let is_working = match &mut self.0 {
            state if app.look().settings().sound == Sound::Off => return *state = State::Off,
            State::Off => Line::open(cues).map(|line| self.0 = State::On(line)).is_ok(),
            State::On(line) => line.send(cues),
            State::Failed => return,
        };
        if !is_working {
            self.0 = State::Failed;
            app.say(output::UNAVAILABLE.to_owned());
        }
    }

    /// How long the loop may sleep, so that a failure is told without waiting for a key.
    pub(super) fn patience(&self) -> Option<Duration> {
        matches!(&self.0, State::On(line) if line.last_sent.elapsed() < LINGER).then_some(GLANCE)
    }

    /// Lets go of the sound card, until [`Speaker::play`] is next called.
    pub(super) fn close(&mut self) {
        match mem::take(&mut self.0) {
            State::On(Line { cues, ended, .. }) => {
                drop(cues);
                let _ = ended.recv_timeout(CLOSING);
            }
            state => self.0 = state,
        }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.close();
    }
}

/// The way to the thread, which ends when this is dropped or when it cannot play.
struct Line {
    cues: Sender<Vec<Cue>>,
    /// Nothing is sent on it: it is cut off when the thread ends.
    ended: Receiver<()>,
    last_sent: Instant,
}

impl Line {
    /// Opens the output even without cues, to learn at once whether it works.
    fn open(first: Vec<Cue>) -> io::Result<Self> {
        let ((cues, due), (alive, ended)) = (mpsc::channel(), mpsc::channel());
        let output = Output::new();
        let _ = cues.send(first);
        thread::Builder::new().spawn(move || {
            let _ = perform(&due, output);
            drop(alive);
        })?;
        Ok(Self { cues, ended, last_sent: Instant::now() })
    }

    /// Says whether the thread is still there to play them.
    fn send(&mut self, cues: Vec<Cue>) -> bool {
        if !cues.is_empty() && self.cues.send(cues).is_ok() {
            self.last_sent = Instant::now();
        }
        self.ended.try_recv() != Err(TryRecvError::Disconnected)
    }
}

fn perform(due: &Receiver<Vec<Cue>>, mut output: Output) -> io::Result<()> {
    for first in due {
        let (mixer, mut last_cue) = (Mixer::default(), Instant::now());
        mixer.play(&first);
        let mut stream = output.open(mixer.clone())?;
        while last_cue.elapsed() < LINGER {
            stream.keep_up()?;
            match due.recv_timeout(output::BEAT) {
                Ok(cues) => {
                    mixer.play(&cues);
                    last_cue = Instant::now();
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            }
        }
    }
    Ok(())
}
