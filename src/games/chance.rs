//! The seeded random number generator that all the games use.

use std::fmt;

use rand::distr::{Distribution, Uniform};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

/// A number or a word that decides every random result. The same seed gives the same game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Seed(String);

impl Seed {
    /// Creates a seed from any text.
    pub fn new(text: impl Into<String>) -> Self {
        Self(text.into())
    }

    /// The number that seeds the generator: the text itself if it is a number, or else its hash.
    fn key(&self) -> u64 {
        self.0.parse().unwrap_or_else(|_| stable_hash(self.0.bytes()))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.0)
    }
}

/// Hashes bytes with FNV-1a. Seeds and saved profiles need a hash that never changes, and the
/// hashers in `std` may change between Rust versions.
pub(crate) fn stable_hash(bytes: impl IntoIterator<Item = u8>) -> u64 {
    bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0000_0100_0000_01b3)
    })
}

/// A seeded random number generator that gives the same numbers on every machine.
///
/// One seed has many streams. Each stream is an independent sequence of numbers.
///
/// ```
/// use spincade::games::{Chance, Seed};
///
/// let seed = Seed::new("lucky");
/// assert_eq!(Chance::new(&seed).below(37), Chance::new(&seed).below(37));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "SavedChance", into = "SavedChance")]
pub struct Chance {
    key: u64,
    /// Boxed, because its buffer would make every game and profile expensive to move.
    rng: Box<ChaCha8Rng>,
}

impl Chance {
    /// Creates a generator at the start of the seed's stream 0.
    pub fn new(seed: &Seed) -> Self {
        Self::from_key(seed.key(), 0)
    }

    /// Returns a generator at the start of the given stream of the same seed.
    pub fn stream(&self, stream: u64) -> Self {
        Self::from_key(self.key, stream)
    }

    fn from_key(key: u64, stream: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(key);
        rng.set_stream(stream);
        Self { key, rng: rng.into() }
    }

    /// Draws a whole number from 0 up to, but not including, `bound`. Returns 0 if `bound` is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        Uniform::new(0, bound).map_or(0, |uniform| uniform.sample(&mut self.rng))
    }

    /// Draws an index into a list of `length` items. It draws a `u32`, so that 32-bit and 64-bit
    /// machines get the same result.
    pub(crate) fn index(&mut self, length: usize) -> usize {
        self.below(u32::try_from(length).unwrap_or(u32::MAX)) as usize
    }

    /// Returns `true` with a probability of `percent` in 100.
    pub(crate) fn percent(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }

    /// Whether nothing has been drawn yet.
    pub(crate) fn is_unused(&self) -> bool {
        self.rng.get_word_pos() == 0
    }

    pub(crate) fn next_u64(&mut self) -> u64 {
        self.rng.next_u64()
    }

    /// Creates an independent generator whose key is drawn from this one. A game that is saved with
    /// its own generator uses this.
    pub(crate) fn split(&mut self) -> Self {
        // The key has 53 bits, so that it is not rounded by tools that read JSON numbers as `f64`.
        Self::from_key(self.next_u64() >> 11, 0)
    }
}

/// The saved form of a [`Chance`]: its key, its stream, and how far that stream has been read.
#[derive(Serialize, Deserialize)]
struct SavedChance {
    key: u64,
    stream: u64,
    position: u64,
}

impl From<Chance> for SavedChance {
    fn from(Chance { key, rng }: Chance) -> Self {
        let position = u64::try_from(rng.get_word_pos()).unwrap_or(0);
        Self { key, stream: rng.get_stream(), position }
    }
}

impl From<SavedChance> for Chance {
    fn from(saved: SavedChance) -> Self {
        let mut chance = Self::from_key(saved.key, saved.stream);
        chance.rng.set_word_pos(saved.position.into());
        chance
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_saved_stream_continues_where_it_stopped() {
        let mut chance = Chance::new(&Seed::new("7")).stream(3);
        chance.below(10);
        let mut restored: Chance =
            serde_json::from_str(&serde_json::to_string(&chance).unwrap()).unwrap();
        assert!((0..200).all(|_| restored.below(1000) == chance.below(1000)));
    }

    #[test]
    fn the_hash_is_fnv_1a() {
        assert_eq!(stable_hash(*b"a"), 0xaf63_dc4c_8601_ec8c);
    }
}
