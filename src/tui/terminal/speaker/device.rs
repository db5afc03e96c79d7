//! Plays samples on the system's default audio device.

#![expect(
    clippy::unnecessary_wraps,
    clippy::unused_self,
    reason = "the signatures match those in pipe.rs"
)]

use std::io;
use std::time::Duration;

use rodio::cpal::default_host;
use rodio::cpal::traits::HostTrait;
use rodio::{ChannelCount, OutputStream, OutputStreamBuilder, SampleRate, Source};

use super::mixer::Mixer;
use crate::tui::cue::synth::SAMPLE_RATE;

pub(super) const UNAVAILABLE_MESSAGE: &str = "No sound: there is no device to play it on.";
/// How often [`Stream::refill`] must be called.
pub(super) const REFILL_INTERVAL: Duration = Duration::from_millis(500);

pub(super) struct Output;

impl Output {
    pub(super) fn new() -> Self {
        // cpal creates a COM object once and keeps it for ever, so it must be created here, on a
        // thread that never ends.
        if cfg!(windows) {
            default_host().default_output_device();
        }
        Self
    }

    pub(super) fn open(&mut self, mixer: Mixer) -> io::Result<Stream> {
        let device = OutputStreamBuilder::from_default_device().map_err(io::Error::other)?;
        // By default, rodio prints to the terminal on an error and when the stream is dropped.
        let device = device.with_error_callback(drop);
        let mut sink = device.open_stream_or_fallback().map_err(io::Error::other)?;
        sink.log_on_drop(false);
        sink.mixer().add(mixer);
        Ok(Stream { _sink: sink })
    }
}

pub(super) struct Stream {
    _sink: OutputStream,
}

impl Stream {
    /// Does nothing, because the device pulls samples from the mixer by itself.
    pub(super) fn refill(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Source for Mixer {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        1
    }

    fn sample_rate(&self) -> SampleRate {
        SAMPLE_RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
