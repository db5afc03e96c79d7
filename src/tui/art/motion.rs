//! The timing of spins and other animations, as functions of the elapsed time.

use super::{float, round};

/// How long a wheel turns, in seconds at normal speed.
pub(crate) const SPIN_SECONDS: f32 = 2.6;
/// How long a wheel stays still after a spin so that the result can be read, in the same unit.
pub(crate) const REST_SECONDS: f32 = 0.9;
/// The exponent of the curve by which a spin slows down.
const FRICTION: f32 = 2.4;

/// Returns `elapsed` as a fraction of `length`, limited to the range from 0 to 1.
pub(crate) fn progress(elapsed: f32, length: f32) -> f32 {
    (elapsed / length).clamp(0.0, 1.0)
}

/// Returns the fraction of its distance that a slowing wheel still has to turn, when `progress` of
/// its time has passed.
pub(crate) fn remaining(progress: f32) -> f32 {
    (1.0 - progress).powf(FRICTION)
}

/// One spin of a wheel, from the sector with index `from` to the sector with index `to`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WheelSpin {
    pub(crate) from: usize,
    pub(crate) to: usize,
    pub(crate) sector_count: usize,
}

impl WheelSpin {
    /// Returns the index of the sector under the pointer, with a fraction between two sectors. The
    /// wheel turns clockwise, so the index falls as `progress` rises from 0 to 1.
    pub(crate) fn position(self, progress: f32) -> f32 {
        float(self.to) + float(self.distance()) * remaining(progress)
    }

    /// Returns the time at which each peg hits the pointer, in seconds from the start of the spin.
    pub(crate) fn peg_times(self) -> impl Iterator<Item = f32> {
        let distance = self.distance();
        let fractions_left =
            (0..distance).rev().map(move |peg| (float(peg) + 0.5) / float(distance));
        fractions_left.map(|fraction| SPIN_SECONDS * (1.0 - fraction.powf(FRICTION.recip())))
    }

    /// Returns how many sectors pass the pointer.
    fn distance(self) -> usize {
        // A wheel with few sectors needs more laps to look equally fast.
        let laps = (24 / self.sector_count).clamp(1, 3);
        (self.from + self.sector_count - self.to) % self.sector_count + laps * self.sector_count
    }
}

/// Finds the item at `position` in a ring of `count` items, where item `n` is centred on position
/// `n`. Returns its index, and how far through the item the position is, from 0 to 1.
pub(crate) fn index_at(position: f32, count: usize) -> (usize, f32) {
    // Adding whole laps makes a negative position positive without changing the item.
    let shifted = position + float(count * 8);
    let nearest: usize = round(shifted);
    (nearest % count, shifted - float(nearest) + 0.5)
}

/// Whether a blinking light is on after `elapsed` seconds. It flashes fewer than three times a
/// second, even at double speed.
pub(crate) fn is_blink_on(elapsed: f32) -> bool {
    (elapsed * 1.25).fract() < 0.5
}
