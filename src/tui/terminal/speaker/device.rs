//! Samples straight to the system's default device.

#![expect(clippy::unnecessary_wraps, clippy::unused_self, reason = "these match the pipe's")]

use std::io;
use std::num::NonZero;
use std::time::Duration;

use rodio::cpal::traits::HostTrait;
use rodio::cpal::{BufferSize, default_host};
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

use super::mixer::Mixer;
use super::synth::RATE;

pub(super) const UNAVAILABLE: &str = "No sound: there is no device to play it on.";
/// How often [`Stream::keep_up`] is to be called.
pub(super) const BEAT: Duration = Duration::from_millis(500);

pub(super) struct Output;

impl Output {
    pub(super) fn new() -> Self {
        // cpal keeps a COM object for good, so the thread that makes it must be one that stays.
        if cfg!(windows) {
            default_host().default_output_device();
        }
        Self
    }

    pub(super) fn open(&mut self, mixer: Mixer) -> io::Result<Stream> {
        let device = DeviceSinkBuilder::from_default_device().map_err(io::Error::other)?;
        // Left to itself, rodio buffers 50 ms, and prints both errors and its own end.
        let device = device.with_buffer_size(BufferSize::Default).with_error_callback(drop);
        let mut sink = device.open_sink_or_fallback().map_err(io::Error::other)?;
        sink.log_on_drop(false);
        sink.mixer().add(mixer);
        Ok(Stream { _sink: sink })
    }
}

pub(super) struct Stream {
    _sink: MixerDeviceSink,
}

impl Stream {
    /// The device takes its samples by itself.
    pub(super) fn keep_up(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Source for Mixer {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
