//! Synthesizes the samples of a note, as a sum of sine tones and bands of noise that each fade at
//! their own rate.

use std::f64::consts::TAU;

/// Samples per second.
#[cfg(not(target_family = "wasm"))]
pub(crate) const SAMPLE_RATE: u32 = 48_000;
/// The frequency of the vibrato.
const VIBRATO_HERTZ: f64 = 6.0;

/// One component of a sound: its frequency as a multiple of the note's frequency, its level, and
/// its half-life in seconds.
pub(super) type Partial = (f64, f64, f64);

pub(super) struct Instrument {
    pub(super) tones: &'static [Partial],
    pub(super) noises: &'static [Partial],
    /// The fade-in time in seconds. A note without a fade at each end clicks.
    pub(super) attack: f64,
    /// The fade-out time in seconds.
    pub(super) release: f64,
    /// The depth of the vibrato, as a fraction of the frequency.
    pub(super) vibrato: f64,
}

#[derive(Clone, Copy)]
pub(crate) struct Note {
    instrument: &'static Instrument,
    /// When the note starts, in seconds after the start of its cue.
    start: f64,
    seconds: f64,
    hertz: f64,
    /// The frequency at the end of the note. The pitch slides to it from `hertz`.
    end_hertz: f64,
    level: f64,
}

impl Instrument {
    pub(super) fn note(&'static self, hertz: f64, seconds: f64, level: f64) -> Note {
        Note { instrument: self, start: 0.0, seconds, hertz, end_hertz: hertz, level }
    }
}

impl Note {
    pub(super) fn starting_at(self, start: f64) -> Self {
        Self { start, ..self }
    }

    pub(super) fn sliding_to(self, end_hertz: f64) -> Self {
        Self { end_hertz, ..self }
    }

    /// Returns when the note ends, in seconds after the start of its cue.
    pub(crate) fn end(&self) -> f64 {
        self.start + self.seconds
    }

    /// Returns the note's sample at `elapsed` seconds after the start of its cue. A different
    /// `noise_seed` gives different noise, so that repeated knocks sound natural.
    pub(crate) fn sample(&self, elapsed: f64, noise_seed: f64) -> f64 {
        let (time, remaining) = (elapsed - self.start, self.end() - elapsed);
        if time <= 0.0 || remaining <= 0.0 {
            return 0.0;
        }
        let Instrument { tones, noises, attack, release, vibrato } = *self.instrument;
        let vibrato_shift = vibrato * sine(VIBRATO_HERTZ * time) / (VIBRATO_HERTZ * TAU);
        let slide = (self.end_hertz - self.hertz) * time / self.seconds;
        let cycles = (self.hertz + slide / 2.0) * (time + vibrato_shift);
        let sum = |partials: &[Partial], wave: &dyn Fn(f64) -> f64| -> f64 {
            let value = |&(ratio, level, half_life): &Partial| {
                wave(cycles * ratio) * level * (-time / half_life).exp2()
            };
            partials.iter().map(value).sum()
        };
        let band = |cycles| sine(cycles) * noise(cycles / 2.0 + noise_seed);
        let envelope = (time / attack).min(remaining / release).min(1.0);
        (sum(tones, &sine) + sum(noises, &band)) * envelope * self.level
    }
}

fn sine(cycles: f64) -> f64 {
    (cycles * TAU).sin()
}

/// Returns smooth noise: a curve that passes through a pseudo-random value from -1 to 1 at each
/// whole `position`.
fn noise(position: f64) -> f64 {
    let random = |whole: f64| {
        let scrambled = whole.sin() * 1e5;
        (scrambled - scrambled.floor()) * 2.0 - 1.0
    };
    let whole = position.floor();
    let fraction = position - whole;
    random(whole)
        + (random(whole + 1.0) - random(whole)) * fraction * fraction * (3.0 - 2.0 * fraction)
}
