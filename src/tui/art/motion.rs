//! Where a spinning thing is, as a function of time.

use super::{float, round};

/// How long a wheel turns, in seconds at normal speed.
pub(crate) const SPIN: f32 = 2.6;
/// How long it then rests, so that the result can be read.
pub(crate) const REST: f32 = 0.9;
const FRICTION: f32 = 2.4;

/// How far `elapsed` has come through `length` seconds, from 0 to 1.
pub(crate) fn progress(elapsed: f32, length: f32) -> f32 {
    (elapsed / length).clamp(0.0, 1.0)
}

/// The part of the way that is still to go, for something that is slowed by friction.
pub(crate) fn remaining(progress: f32) -> f32 {
    libm::powf(1.0 - progress, FRICTION)
}

/// A wheel's journey from one of its places to another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Turn {
    pub(crate) from: usize,
    pub(crate) to: usize,
    pub(crate) places: usize,
}

impl Turn {
    /// The place under the pointer, with a fraction between places. The wheel turns clockwise, so
    /// the places come up in falling order.
    pub(crate) fn position(self, progress: f32) -> f32 {
        float(self.to) + float(self.distance()) * remaining(progress)
    }

    /// The seconds into a spin at which each peg passes the flapper.
    pub(crate) fn ticks(self) -> impl Iterator<Item = f32> {
        let distance = self.distance();
        let left = (0..distance).rev().map(move |peg| (float(peg) + 0.5) / float(distance));
        left.map(|left| SPIN * (1.0 - libm::powf(left, FRICTION.recip())))
    }

    fn distance(self) -> usize {
        // A wheel of few places needs more laps to seem as quick.
        let laps = (24 / self.places).clamp(1, 3);
        (self.from + self.places - self.to) % self.places + laps * self.places
    }
}

/// Which of `places` places in a ring lies at `position`, and how far through it that is.
pub(crate) fn place_at(position: f32, places: usize) -> (usize, f32) {
    // Whole laps keep it positive, so that rounding is flooring.
    let shifted = position + float(places * 8);
    let nearest: usize = round(shifted);
    (nearest % places, shifted - float(nearest) + 0.5)
}

/// Whether a light is on. It stays well under three flashes a second, even at double speed.
pub(crate) fn blink(elapsed: f32) -> bool {
    (elapsed * 1.25).fract() < 0.5
}
