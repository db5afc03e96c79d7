//! One run of a program on a pseudo-terminal, with the time at which each byte came.

use std::time::{Duration, Instant};
use std::{fs, thread};

use portable_pty::CommandBuilder;
use tempfile::TempDir;

use crate::Result;
use crate::pty::{Kind, Program, Pty, Size};

pub(crate) const SPINCADE: &str = env!("CARGO_BIN_EXE_spincade");

/// A program that takes longer than this to answer, or to fall silent, has failed.
const PATIENCE: Duration = Duration::from_secs(20);
/// Programs ask last and then wait, and searching whole frames would slow the reads.
const QUESTIONS: usize = 100;

/// What lies between the program and the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Link {
    Local,
    /// As fast as a local one, but the environment says that it is SSH.
    Ssh,
    /// 100 kB a second, and nothing tells the program so.
    Slow,
    /// A local one, to a terminal that has real pixels.
    Pixels(Kind),
}

impl Link {
    const SLOW_BYTE: Duration = Duration::from_micros(10);
    const SLOW_READ: usize = 1_000;
}

/// One read, and how long after the start or the key it came.
pub(crate) struct Chunk {
    pub(crate) at: Duration,
    pub(crate) bytes: Vec<u8>,
}

pub(crate) struct Run {
    program: Program,
    pty: Pty,
    link: Link,
    /// The end of what has been read, where a question may have begun.
    tail: Vec<u8>,
    /// The start, or the latest key.
    since: Instant,
    /// When a slow link has carried what it has taken so far.
    link_is_free: Instant,
}

impl Run {
    /// Starts a command that has `home` for all its files.
    pub(crate) fn start(words: &[&str], home: &TempDir, size: Size, link: Link) -> Result<Self> {
        let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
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
        let since = Instant::now();
        let (pty, program) = Pty::spawn(command, size)?;
        Ok(Self { program, pty, link, tail: Vec::new(), since, link_is_free: since })
    }

    pub(crate) fn press(&mut self, key: &str) -> Result<()> {
        self.since = Instant::now();
        self.send(key.as_bytes())
    }

    /// Everything that is written until nothing has been for `silence`. There is always something.
    pub(crate) fn until_silent(&mut self, silence: Duration) -> Result<Vec<Chunk>> {
        let mut chunks = vec![self.read(PATIENCE)?.ok_or("the program wrote nothing")?];
        while let Some(chunk) = self.read(silence)? {
            if chunk.at > PATIENCE {
                return Err("the program never stops drawing".into());
            }
            chunks.push(chunk);
        }
        Ok(chunks)
    }

    /// Everything that is written until `end`, counted from the latest key.
    pub(crate) fn until(&mut self, end: Duration) -> Result<Vec<Chunk>> {
        let mut chunks = Vec::new();
        while let Some(left) = end.checked_sub(self.since.elapsed()) {
            chunks.extend(self.read(left)?);
        }
        Ok(chunks)
    }

    /// The most memory that has been resident so far.
    pub(crate) fn peak_kib(&self) -> Result<u32> {
        let status = fs::read_to_string(self.proc("status")?)?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        Ok(line.ok_or("no peak memory")?.trim_end_matches("kB").trim().parse()?)
    }

    /// The processor time of all threads so far, the kernel's share included.
    pub(crate) fn processor_time(&self) -> Result<Duration> {
        let mut total = Duration::ZERO;
        for thread in fs::read_dir(self.proc("task")?)? {
            let figures = fs::read_to_string(thread?.path().join("schedstat"))?;
            total += Duration::from_nanos(figures.split(' ').next().unwrap_or_default().parse()?);
        }
        Ok(total)
    }

    fn send(&self, bytes: &[u8]) -> Result<()> {
        if self.pty.write(bytes)? == bytes.len() { Ok(()) } else { Err("input is not read".into()) }
    }

    fn proc(&self, file: &str) -> Result<String> {
        Ok(format!("/proc/{}/{file}", self.program.0.process_id().ok_or("no process")?))
    }

    fn read(&mut self, patience: Duration) -> Result<Option<Chunk>> {
        let mut buffer = [0; 1 << 13];
        let room = if self.link == Link::Slow { Link::SLOW_READ } else { buffer.len() };
        let bytes = match self.pty.read(&mut buffer[..room], patience)? {
            None => return Ok(None),
            Some(0) => return Err("the program ended".into()),
            Some(count) => &buffer[..count],
        };
        if self.link == Link::Slow {
            self.carry_slowly(bytes.len().try_into()?);
        }
        let at = self.since.elapsed();
        self.answer(bytes)?;
        Ok(Some(Chunk { at, bytes: bytes.to_vec() }))
    }

    fn answer(&mut self, bytes: &[u8]) -> Result<()> {
        let kind = if let Link::Pixels(kind) = self.link { kind } else { Kind::Plain };
        self.tail.drain(..self.tail.len().saturating_sub(QUESTIONS));
        let old = self.tail.len();
        self.tail.extend_from_slice(&bytes[bytes.len().saturating_sub(QUESTIONS)..]);
        match kind.answers(&self.tail, old).as_bytes() {
            [] => Ok(()),
            answers => self.send(answers),
        }
    }

    fn carry_slowly(&mut self, bytes: u32) {
        // Oversleeping is made up for, but an idle link saves nothing up.
        let earliest = Instant::now().checked_sub(Duration::from_millis(2));
        self.link_is_free = self.link_is_free.max(earliest.unwrap_or(self.link_is_free));
        self.link_is_free += Link::SLOW_BYTE * bytes;
        thread::sleep(self.link_is_free.saturating_duration_since(Instant::now()));
    }
}

pub(crate) fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures.get(figures.len() / 2).copied().unwrap_or(f64::NAN)
}

pub(crate) fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}
