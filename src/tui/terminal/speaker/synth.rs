//! A note as samples: a sum of tones and bands of noise, each dying away at its own rate.

use std::f64::consts::TAU;

/// Samples in a second.
pub(super) const RATE: u32 = 48_000;
/// How often a second a note with vibrato wavers.
const VIBRATO_HERTZ: f64 = 6.0;

/// Its frequency as a multiple of the note's, its level, and the seconds in which that halves.
pub(super) type Partial = (f64, f64, f64);

pub(super) struct Instrument {
    pub(super) tones: &'static [Partial],
    pub(super) noises: &'static [Partial],
    /// The seconds that it takes to sound, and to stop. Without them a note clicks.
    pub(super) attack: f64,
    pub(super) release: f64,
    /// How far the pitch wavers, as a part of itself.
    pub(super) vibrato: f64,
}

#[derive(Clone, Copy)]
pub(super) struct Note {
    instrument: &'static Instrument,
    /// Seconds after its cue.
    start: f64,
    seconds: f64,
    hertz: f64,
    last_hertz: f64,
    level: f64,
}

impl Instrument {
    pub(super) fn play(&'static self, hertz: f64, seconds: f64, level: f64) -> Note {
        Note { instrument: self, start: 0.0, seconds, hertz, last_hertz: hertz, level }
    }
}

impl Note {
    pub(super) fn at(self, start: f64) -> Self {
        Self { start, ..self }
    }

    pub(super) fn sliding_to(self, last_hertz: f64) -> Self {
        Self { last_hertz, ..self }
    }

    pub(super) fn end(&self) -> f64 {
        self.start + self.seconds
    }

    /// Its value `elapsed` seconds after its cue. Each `take` has other noise, as a real knock does.
    pub(super) fn sample(&self, elapsed: f64, take: f64) -> f64 {
        let (time, left) = (elapsed - self.start, self.end() - elapsed);
        if time <= 0.0 || left <= 0.0 {
            return 0.0;
        }
        let Instrument { tones, noises, attack, release, vibrato } = *self.instrument;
        let wavering = vibrato * sine(VIBRATO_HERTZ * time) / (VIBRATO_HERTZ * TAU);
        let slide = (self.last_hertz - self.hertz) * time / self.seconds;
        let cycles = (self.hertz + slide / 2.0) * (time + wavering);
        let sum = |partials: &[Partial], wave: &dyn Fn(f64) -> f64| -> f64 {
            let value = |&(ratio, level, half_life): &Partial| {
                wave(cycles * ratio) * level * libm::exp2(-time / half_life)
            };
            partials.iter().map(value).sum()
        };
        let band = |cycles| sine(cycles) * noise(cycles / 2.0 + take);
        let envelope = (time / attack).min(left / release).min(1.0);
        (sum(tones, &sine) + sum(noises, &band)) * envelope * self.level
    }
}

fn sine(cycles: f64) -> f64 {
    libm::sin(cycles * TAU)
}

/// A smooth curve through a random value from -1 to 1 at each whole `position`.
fn noise(position: f64) -> f64 {
    let random = |whole: f64| {
        let scrambled = libm::sin(whole) * 1e5;
        (scrambled - libm::floor(scrambled)) * 2.0 - 1.0
    };
    let whole = libm::floor(position);
    let part = position - whole;
    random(whole) + (random(whole + 1.0) - random(whole)) * part * part * (3.0 - 2.0 * part)
}
