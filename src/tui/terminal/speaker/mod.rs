//! Plays the app's cues on a thread that exists only while sound is on.
//!
//! The audio output is opened for a cue, and closed shortly after the last one. The thread then
//! sleeps until the next cue.
//!
//! ```text
//! mixer    mixes the cues that are playing into one stream of samples
//! output   `device` on Windows and macOS; elsewhere `pipe`, which feeds a player program
//! ```

mod mixer;
#[cfg_attr(any(windows, target_os = "macos"), path = "device.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "pipe.rs")]
mod output;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, TryRecvError};
use std::time::{Duration, Instant};
use std::{io, mem, thread};

use crate::profile::Sound;
use crate::tui::App;
use crate::tui::cue::Cue;
use mixer::Mixer;
use output::Output;

/// How long the output stays open after a cue. It is longer than any cue. It is also longer than
/// the pauses in a countdown or a toss-up, because reopening the output would delay each sound.
const IDLE_TIMEOUT: Duration = Duration::from_secs(3);
/// How often the event loop checks for a playback failure while the output is open.
const FAILURE_CHECK_INTERVAL: Duration = Duration::from_millis(250);
/// The longest that closing the output may delay quitting or Ctrl-Z.
const CLOSE_TIMEOUT: Duration = Duration::from_millis(100);

#[derive(Default)]
pub(super) struct Speaker(State);

#[derive(Default)]
enum State {
    #[default]
    Off,
    On(AudioThread),
    /// Playback has failed, and the user has been told.
    Failed,
}

impl Speaker {
    /// Starts or stops the audio thread to match the sound setting, and sends it the app's cues. It
    /// never blocks.
    pub(super) fn play(&mut self, app: &mut App) {
        let cues = app.take_cues();
        let is_working = match &mut self.0 {
            state if app.appearance().settings().sound == Sound::Off => return *state = State::Off,
            State::Off => AudioThread::spawn(cues).map(|audio| self.0 = State::On(audio)).is_ok(),
            State::On(audio) => audio.send(cues),
            State::Failed => return,
        };
        if !is_working {
            self.0 = State::Failed;
            app.show_message(output::UNAVAILABLE_MESSAGE.to_owned());
        }
    }

    /// Returns the longest that the event loop may sleep, so that a failure is reported without
    /// waiting for a key. `None` means that there is no limit.
    pub(super) fn poll_interval(&self) -> Option<Duration> {
        matches!(&self.0, State::On(audio) if audio.last_sent.elapsed() < IDLE_TIMEOUT)
            .then_some(FAILURE_CHECK_INTERVAL)
    }

    /// Releases the sound card until the next call to [`Speaker::play`].
    pub(super) fn close(&mut self) {
        match mem::take(&mut self.0) {
            State::On(AudioThread { cues, ended, .. }) => {
                drop(cues);
                let _ = ended.recv_timeout(CLOSE_TIMEOUT);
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

/// A handle to the audio thread. The thread ends when this is dropped, or when playback fails.
struct AudioThread {
    cues: Sender<Vec<Cue>>,
    /// Disconnects when the thread ends. Nothing is ever sent on it.
    ended: Receiver<()>,
    last_sent: Instant,
}

impl AudioThread {
    /// Starts the thread. It opens the output even if there are no cues, so that a failure is found
    /// immediately.
    fn spawn(first_cues: Vec<Cue>) -> io::Result<Self> {
        let ((cues, receiver), (alive, ended)) = (mpsc::channel(), mpsc::channel());
        let output = Output::new();
        let _ = cues.send(first_cues);
        thread::Builder::new().spawn(move || {
            let _ = play_cues(&receiver, output);
            drop(alive);
        })?;
        Ok(Self { cues, ended, last_sent: Instant::now() })
    }

    /// Sends cues to the thread, and returns whether it is still running.
    fn send(&mut self, cues: Vec<Cue>) -> bool {
        if !cues.is_empty() && self.cues.send(cues).is_ok() {
            self.last_sent = Instant::now();
        }
        self.ended.try_recv() != Err(TryRecvError::Disconnected)
    }
}

/// Plays the cues from `receiver` until the channel is closed. This is the body of the audio
/// thread.
fn play_cues(receiver: &Receiver<Vec<Cue>>, mut output: Output) -> io::Result<()> {
    for first_cues in receiver {
        let (mixer, mut last_cue) = (Mixer::default(), Instant::now());
        mixer.play(&first_cues);
        let mut stream = output.open(mixer.clone())?;
        while last_cue.elapsed() < IDLE_TIMEOUT {
            stream.refill()?;
            match receiver.recv_timeout(output::REFILL_INTERVAL) {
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
