//! Runs a program on a pseudo-terminal, and records when its output arrives.

use std::time::{Duration, Instant};
use std::{fs, thread};

use portable_pty::CommandBuilder;
use tempfile::TempDir;

use crate::Result;
use crate::pty::{Program, Pty, Size, TerminalKind};

pub(crate) const SPINCADE: &str = env!("CARGO_BIN_EXE_spincade");

/// A program has failed if it takes longer than this to start writing or to stop.
const OUTPUT_TIMEOUT: Duration = Duration::from_secs(20);
/// How many bytes at the end of each read are searched for queries. Programs send their queries
/// last, and searching whole frames would slow down reading.
const QUERY_SEARCH_BYTES: usize = 100;

/// The simulated connection between the program and the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Link {
    Local,
    /// As fast as a local connection, but with the environment of an SSH login.
    Ssh,
    /// Limited to 100 kB per second, with nothing in the environment to say so.
    Slow,
    /// A local connection to a terminal that supports graphics.
    Pixels(TerminalKind),
}

impl Link {
    const SLOW_TIME_PER_BYTE: Duration = Duration::from_micros(10);
    const SLOW_READ_SIZE: usize = 1_000;
}

/// The bytes of one read, and when they arrived, measured from the start or the latest key press.
pub(crate) struct Chunk {
    pub(crate) at: Duration,
    pub(crate) bytes: Vec<u8>,
}

pub(crate) struct Run {
    program: Program,
    pty: Pty,
    link: Link,
    /// The last bytes read, which may hold the beginning of a query.
    tail: Vec<u8>,
    /// The time of the start, or of the latest key press.
    timer_start: Instant,
    /// When a slow link will have finished transferring the bytes read so far.
    link_busy_until: Instant,
}

impl Run {
    /// Starts a command with `home` as its home folder and working directory.
    pub(crate) fn start(argv: &[&str], home: &TempDir, size: Size, link: Link) -> Result<Self> {
        let mut command = CommandBuilder::from_argv(argv.iter().map(Into::into).collect());
        command.env_clear();
        command.cwd(home.path());
        command.env("HOME", home.path());
        command.env("PATH", std::env::var_os("PATH").unwrap_or_default());
        command.env("TERM", "xterm-256color");
        command.env("COLORTERM", "truecolor");
        command.env("LANG", "C.UTF-8");
        if link == Link::Ssh {
            command.env("SSH_TTY", "/dev/tty");
        }
        let timer_start = Instant::now();
        let (pty, program) = Pty::spawn(command, size)?;
        Ok(Self { program, pty, link, tail: Vec::new(), timer_start, link_busy_until: timer_start })
    }

    pub(crate) fn press(&mut self, key: &str) -> Result<()> {
        self.timer_start = Instant::now();
        self.send(key.as_bytes())
    }

    /// Reads at least one chunk, and continues until there has been no output for `silence`.
    pub(crate) fn read_until_silent(&mut self, silence: Duration) -> Result<Vec<Chunk>> {
        let mut chunks = vec![self.read(OUTPUT_TIMEOUT)?.ok_or("the program wrote nothing")?];
        while let Some(chunk) = self.read(silence)? {
            if chunk.at > OUTPUT_TIMEOUT {
                return Err("the program never stops drawing".into());
            }
            chunks.push(chunk);
        }
        Ok(chunks)
    }

    /// Reads output until `end` has passed since the latest key press.
    pub(crate) fn read_until(&mut self, end: Duration) -> Result<Vec<Chunk>> {
        let mut chunks = Vec::new();
        while let Some(left) = end.checked_sub(self.timer_start.elapsed()) {
            chunks.extend(self.read(left)?);
        }
        Ok(chunks)
    }

    /// Returns the peak resident memory so far, in KiB.
    pub(crate) fn peak_kib(&self) -> Result<u32> {
        let status = fs::read_to_string(self.proc_path("status")?)?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        Ok(line.ok_or("no peak memory")?.trim_end_matches("kB").trim().parse()?)
    }

    /// Returns the processor time that all threads have used so far, including time in the kernel.
    pub(crate) fn processor_time(&self) -> Result<Duration> {
        let mut total = Duration::ZERO;
        for thread in fs::read_dir(self.proc_path("task")?)? {
            let values = fs::read_to_string(thread?.path().join("schedstat"))?;
            total += Duration::from_nanos(values.split(' ').next().unwrap_or_default().parse()?);
        }
        Ok(total)
    }

    fn send(&self, bytes: &[u8]) -> Result<()> {
        if self.pty.write(bytes)? == bytes.len() { Ok(()) } else { Err("input is not read".into()) }
    }

    fn proc_path(&self, file: &str) -> Result<String> {
        Ok(format!("/proc/{}/{file}", self.program.0.process_id().ok_or("no process")?))
    }

    fn read(&mut self, timeout: Duration) -> Result<Option<Chunk>> {
        let mut buffer = [0; 1 << 13];
        let read_size = if self.link == Link::Slow { Link::SLOW_READ_SIZE } else { buffer.len() };
        let bytes = match self.pty.read(&mut buffer[..read_size], timeout)? {
            None => return Ok(None),
            Some(0) => return Err("the program ended".into()),
            Some(count) => &buffer[..count],
        };
        if self.link == Link::Slow {
            self.simulate_slow_link(bytes.len().try_into()?);
        }
        let at = self.timer_start.elapsed();
        self.reply_to_queries(bytes)?;
        Ok(Some(Chunk { at, bytes: bytes.to_vec() }))
    }

    fn reply_to_queries(&mut self, bytes: &[u8]) -> Result<()> {
        let kind = if let Link::Pixels(kind) = self.link { kind } else { TerminalKind::TextOnly };
        self.tail.drain(..self.tail.len().saturating_sub(QUERY_SEARCH_BYTES));
        let already_seen = self.tail.len();
        self.tail.extend_from_slice(&bytes[bytes.len().saturating_sub(QUERY_SEARCH_BYTES)..]);
        match kind.replies(&self.tail, already_seen).as_bytes() {
            [] => Ok(()),
            replies => self.send(replies),
        }
    }

    /// Sleeps for as long as a slow link takes to transfer this many bytes.
    fn simulate_slow_link(&mut self, bytes: u32) {
        // Make up for at most 2 ms of oversleeping. Any more would let an idle link save up time
        // and then exceed its speed.
        let earliest = Instant::now().checked_sub(Duration::from_millis(2));
        self.link_busy_until = self.link_busy_until.max(earliest.unwrap_or(self.link_busy_until));
        self.link_busy_until += Link::SLOW_TIME_PER_BYTE * bytes;
        thread::sleep(self.link_busy_until.saturating_duration_since(Instant::now()));
    }
}

pub(crate) fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}

pub(crate) fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}
