//! Plays samples by piping them to the first player program that works.
//!
//! ALSA is not linked directly, because every build would need its headers, and it prints its
//! errors over the screen.

use std::io::{self, ErrorKind, PipeReader, PipeWriter, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use rustix::io::ioctl_fionread;
use rustix::process::{Pid, Signal, kill_process_group};

use super::mixer::Mixer;
use crate::tui::art::round;
use crate::tui::cue::synth::SAMPLE_RATE;

pub(super) const UNAVAILABLE_MESSAGE: &str =
    "No sound: none of pw-play, paplay and aplay could play it.";
/// How often [`Stream::refill`] must be called.
pub(super) const REFILL_INTERVAL: Duration = Duration::from_millis(5);

/// The player programs and their arguments, in the order they are tried. The arguments ask for
/// 16-bit samples at [`SAMPLE_RATE`] and a small buffer.
const PLAYERS: &[(&str, &str)] = &[
    // Newer versions need `--raw`, and older ones refuse it.
    ("pw-play", "--raw --format=s16 --rate=48000 --channels=1 --latency=20ms -"),
    ("pw-play", "--format=s16 --rate=48000 --channels=1 --latency=20ms -"),
    ("paplay", "--raw --format=s16ne --rate=48000 --channels=1 --latency-msec=30"),
    ("aplay", "--file-type=raw --format=S16 --rate=48000 --channels=1 --buffer-time=40000"),
];
/// The most samples that may wait in the pipe. They delay the start of a new sound.
const MAX_QUEUED_SAMPLES: u64 = SAMPLE_RATE as u64 / 50;
/// A player that reads no samples for this long is treated as failed.
const STALL_TIMEOUT: Duration = Duration::from_millis(2_500);

/// The players that have not failed yet.
pub(super) struct Output(&'static [(&'static str, &'static str)]);

impl Output {
    pub(super) fn new() -> Self {
        Self(PLAYERS)
    }

    pub(super) fn open(&mut self, mixer: Mixer) -> io::Result<Stream<'_>> {
        Ok(Stream { player: self.start()?, output: self, mixer })
    }

    fn start(&mut self) -> io::Result<Player> {
        while let Some(&(program, arguments)) = self.0.first() {
            match Player::start(program, arguments) {
                Ok(player) => return Ok(player),
                Err(_) => self.skip_failed_player(),
            }
        }
        Err(ErrorKind::NotFound.into())
    }

    fn skip_failed_player(&mut self) {
        self.0.split_off_first();
    }
}

pub(super) struct Stream<'a> {
    output: &'a mut Output,
    player: Player,
    mixer: Mixer,
}

impl Stream<'_> {
    /// Sends more samples to the player. If that player has failed, starts the next one.
    pub(super) fn refill(&mut self) -> io::Result<()> {
        if self.player.feed(&mut self.mixer).is_err() {
            self.output.skip_failed_player();
            self.player = self.output.start()?;
        }
        Ok(())
    }
}

struct Player {
    process: Process,
    /// A shell that kills the player when the shell's input closes, which happens even if this
    /// process is killed. A stalled player would never notice that its own input has closed.
    watchdog: Process,
    samples: PipeWriter,
    /// The read end of the pipe. It is the end at which every Unix can report the number of unread
    /// bytes.
    read_end: PipeReader,
    last_fed: Instant,
}

impl Player {
    fn start(program: &str, arguments: &str) -> io::Result<Self> {
        // The watchdog and the player get a process group of their own, so `kill 0` kills only
        // those two and the player's own children.
        let mut watchdog = Command::new("/bin/sh");
        watchdog.args(["-c", "read -r line; kill -s KILL 0"]).stdin(Stdio::piped());
        let watchdog = Process::start(watchdog.process_group(0))?;

        let (read_end, samples) = io::pipe()?;
        let mut player = Command::new(program);
        player.args(arguments.split(' ')).stdin(read_end.try_clone()?);
        let process =
            Process::start(player.process_group(Pid::from_child(&watchdog.0).as_raw_pid()))?;
        Ok(Self { process, watchdog, samples, read_end, last_fed: Instant::now() })
    }

    /// Writes as many samples as the player has read since the last call. The player therefore sets
    /// the pace, and the pipe never fills.
    fn feed(&mut self, mixer: &mut Mixer) -> io::Result<()> {
        let wanted = MAX_QUEUED_SAMPLES.saturating_sub(ioctl_fionread(&self.read_end)? / 2);
        if wanted > 0 {
            self.last_fed = Instant::now();
        }
        if self.process.0.try_wait()?.is_some() || self.last_fed.elapsed() > STALL_TIMEOUT {
            return Err(ErrorKind::BrokenPipe.into());
        }
        let encode = |(_, level)| round::<i16>(level * f32::from(i16::MAX)).to_ne_bytes();
        self.samples.write_all(&(0..wanted).zip(mixer).flat_map(encode).collect::<Vec<u8>>())
    }
}

impl Drop for Player {
    /// Kills the whole process group, because the player may be a script with children of its own.
    fn drop(&mut self) {
        let _ = kill_process_group(Pid::from_child(&self.watchdog.0), Signal::KILL);
    }
}

/// A child process whose output is discarded, and which is killed when this is dropped.
struct Process(Child);

impl Process {
    fn start(command: &mut Command) -> io::Result<Self> {
        command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().map(Self)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
