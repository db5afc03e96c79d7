//! The one source of chance.

use std::fmt;

use rand::distr::{Distribution, Uniform};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

/// What a game is dealt from: a number or a word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Seed(String);

impl Seed {
    /// The seed written as `text`.
    pub fn new(text: impl Into<String>) -> Self {
        Self(text.into())
    }

    fn key(&self) -> u64 {
        self.0.parse().unwrap_or_else(|_| fingerprint(self.0.bytes()))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.0)
    }
}

/// FNV-1a. Seeds and saved profiles depend on it, and `std`'s hashers may change.
pub(crate) fn fingerprint(bytes: impl IntoIterator<Item = u8>) -> u64 {
    bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0000_0100_0000_01b3)
    })
}

/// A stream of fair draws that is the same on every machine.
///
/// ```
/// use spincade::games::{Chance, Seed};
///
/// let seed = Seed::new("lucky");
/// assert_eq!(Chance::new(&seed).below(37), Chance::new(&seed).below(37));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Bookmark", into = "Bookmark")]
pub struct Chance {
    key: u64,
    /// Boxed, since its buffer would make every game and profile large to move.
    rng: Box<ChaCha8Rng>,
}

impl Chance {
    /// The first stream of a seed.
    pub fn new(seed: &Seed) -> Self {
        Self::at(seed.key(), 0)
    }

    /// The start of another stream of the same seed, independent of this one.
    pub fn stream(&self, stream: u64) -> Self {
        Self::at(self.key, stream)
    }

    fn at(key: u64, stream: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(key);
        rng.set_stream(stream);
        Self { key, rng: rng.into() }
    }

    /// A whole number from 0 up to, but not including, `bound`; 0 if `bound` is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        Uniform::new(0, bound).map_or(0, |uniform| uniform.sample(&mut self.rng))
    }

    /// A position in a list of `length` items. The draw is 32 bits wide on every machine.
    pub(crate) fn index(&mut self, length: usize) -> usize {
        self.below(u32::try_from(length).unwrap_or(u32::MAX)) as usize
    }

    /// True, `percent` times in a hundred.
    pub(crate) fn percent(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    /// Puts `items` in a random order.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }

    /// Sixty-four fair bits.
    pub(crate) fn word(&mut self) -> u64 {
        self.rng.next_u64()
    }

    /// A new source with streams of its own, for a game that is saved whole.
    pub(crate) fn split(&mut self) -> Self {
        // 53 bits, so that tools which read JSON numbers as doubles keep the key intact.
        Self::at(self.word() >> 11, 0)
    }
}

/// A place in a stream, as it is saved.
#[derive(Serialize, Deserialize)]
struct Bookmark {
    key: u64,
    stream: u64,
    position: u64,
}

impl From<Chance> for Bookmark {
    fn from(Chance { key, rng }: Chance) -> Self {
        let position = u64::try_from(rng.get_word_pos()).unwrap_or(0);
        Self { key, stream: rng.get_stream(), position }
    }
}

impl From<Bookmark> for Chance {
    fn from(bookmark: Bookmark) -> Self {
        let mut chance = Self::at(bookmark.key, bookmark.stream);
        chance.rng.set_word_pos(bookmark.position.into());
        chance
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_saved_stream_goes_on_where_it_stopped() {
        let mut chance = Chance::new(&Seed::new("7")).stream(3);
        chance.below(10);
        let mut restored: Chance =
            serde_json::from_str(&serde_json::to_string(&chance).unwrap()).unwrap();
        assert!((0..200).all(|_| restored.below(1000) == chance.below(1000)));
    }

    #[test]
    fn fingerprints_are_fnv_1a() {
        assert_eq!(fingerprint(*b"a"), 0xaf63_dc4c_8601_ec8c);
    }
}
