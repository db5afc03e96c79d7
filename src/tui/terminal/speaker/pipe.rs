//! Samples down a pipe, to whichever player program works.
//!
//! Linking ALSA would need its headers in every build, and it prints its errors over the screen.

use std::io::{self, ErrorKind, PipeReader, PipeWriter, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use rustix::io::ioctl_fionread;
use rustix::process::Pid;

use super::mixer::Mixer;
use super::synth::RATE;
use crate::tui::art::round;

pub(super) const UNAVAILABLE: &str = "No sound: none of pw-play, paplay and aplay could play it.";
/// How often [`Stream::keep_up`] is to be called.
pub(super) const BEAT: Duration = Duration::from_millis(5);

/// Each takes 16-bit samples at [`RATE`], and is asked to hold few of them.
const PLAYERS: &[(&str, &str)] = &[
    // Newer versions need `--raw`, and older ones refuse it.
    ("pw-play", "--raw --format=s16 --rate=48000 --channels=1 --latency=20ms -"),
    ("pw-play", "--format=s16 --rate=48000 --channels=1 --latency=20ms -"),
    ("paplay", "--raw --format=s16ne --rate=48000 --channels=1 --latency-msec=30"),
    ("aplay", "--file-type=raw --format=S16 --rate=48000 --channels=1 --buffer-time=40000"),
];
/// The samples that may wait in the pipe. A new sound comes behind them.
const BACKLOG: u64 = RATE as u64 / 50;
/// A player that takes no sample for this long has nowhere to play it.
const STALL: Duration = Duration::from_millis(2_500);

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
                Err(_) => self.pass_over(),
            }
        }
        Err(ErrorKind::NotFound.into())
    }

    fn pass_over(&mut self) {
        self.0.split_off_first();
    }
}

pub(super) struct Stream<'a> {
    output: &'a mut Output,
    player: Player,
    mixer: Mixer,
}

impl Stream<'_> {
    /// Feeds the player, or starts the next in place of one that has failed.
    pub(super) fn keep_up(&mut self) -> io::Result<()> {
        if self.player.feed(&mut self.mixer).is_err() {
            self.output.pass_over();
            self.player = self.output.start()?;
        }
        Ok(())
    }
}

struct Player {
    process: Process,
    /// Kills the player when its own input ends, as it does even if we are killed. A stalled
    /// player would never notice the end of the samples.
    _guard: Process,
    samples: PipeWriter,
    /// The player's end, at which any Unix can tell how much is waiting.
    unread: PipeReader,
    last_fed: Instant,
}

impl Player {
    fn start(program: &str, arguments: &str) -> io::Result<Self> {
        // The two have a process group to themselves, and that is what `kill 0` means.
        let mut guard = Command::new("/bin/sh");
        guard.args(["-c", "read -r line; kill -s KILL 0"]).stdin(Stdio::piped());
        let guard = Process::start(guard.process_group(0))?;

        let (unread, samples) = io::pipe()?;
        let mut player = Command::new(program);
        player.args(arguments.split(' ')).stdin(unread.try_clone()?);
        let process = Process::start(player.process_group(Pid::from_child(&guard.0).as_raw_pid()))?;
        Ok(Self { process, _guard: guard, samples, unread, last_fed: Instant::now() })
    }

    /// Replaces what the player has taken. So it sets the pace, and the pipe is never full.
    fn feed(&mut self, mixer: &mut Mixer) -> io::Result<()> {
        let wanted = BACKLOG.saturating_sub(ioctl_fionread(&self.unread)? / 2);
        if wanted > 0 {
            self.last_fed = Instant::now();
        }
        if self.process.0.try_wait()?.is_some() || self.last_fed.elapsed() > STALL {
            return Err(ErrorKind::BrokenPipe.into());
        }
        let encode = |(_, level)| round::<i16>(level * f32::from(i16::MAX)).to_ne_bytes();
        self.samples.write_all(&(0..wanted).zip(mixer).flat_map(encode).collect::<Vec<u8>>())
    }
}

/// A child that cannot print, and is ended when this is dropped.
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
