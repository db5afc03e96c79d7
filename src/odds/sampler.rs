//! Draws uniform random numbers quickly, by taking several from each random 64-bit word.
//!
//! A word is read as a fraction from 0 to 1. Multiplying it by the number of sides gives a draw in
//! the integer part, and leaves a fraction for the next draw. `k` such draws are the digits of one
//! draw below `sides^k`. Discarding the few words that would bias that one draw (Lemire's method)
//! therefore makes all `k` exactly uniform and independent.

use crate::games::Chance;

/// The limit on `sides^k`. With it, fewer than 1 word in 16 is discarded.
const MAX_COMBINATIONS: u64 = 1 << 60;

/// Each draw from a word depends on the one before it. Working on several words at a time lets the
/// processor overlap their multiplications.
const WORDS_PER_BATCH: usize = 8;

/// The largest die whose draws are counted in pairs. With more sides, the counts of all pairs would
/// not fit in the processor's fastest cache.
const MAX_SIDES_TO_PAIR: usize = 64;

/// A fair die with any number of sides, which are numbered from 0.
#[derive(Debug)]
pub(super) struct Sampler {
    chance: Chance,
    sides: u64,
    draws_per_word: u32,
    /// `sides` to the power of `draws_per_word`.
    combinations: u64,
    /// How many of the 2^64 possible words are discarded, so that `combinations` divides the rest.
    discarded_words: u64,
    /// The unused part of the current word.
    fraction: u64,
    /// How many draws `fraction` still holds.
    draws_left: u32,
}

impl Sampler {
    /// Creates a die with `sides` sides, which must be at least 1.
    pub(super) fn new(sides: usize, chance: Chance) -> Self {
        let sides = (sides as u64).clamp(1, MAX_COMBINATIONS);
        let draws_per_word = MAX_COMBINATIONS.ilog(sides.max(2));
        let combinations = sides.pow(draws_per_word);
        let discarded_words = combinations.wrapping_neg() % combinations;
        Self {
            chance,
            sides,
            draws_per_word,
            combinations,
            discarded_words,
            fraction: 0,
            draws_left: 0,
        }
    }

    pub(super) fn draw(&mut self) -> usize {
        if self.draws_left == 0 {
            self.fraction = self.unbiased_word();
            self.draws_left = self.draws_per_word;
        }
        self.draws_left -= 1;
        next_digit(&mut self.fraction, self.sides)
    }

    /// Makes `draws` draws, and adds 1 to `counts[side]` for each. The draws are the same as those
    /// of [`Self::draw`].
    pub(super) fn tally(&mut self, draws: u64, counts: &mut [u32]) {
        let leading = draws.min(self.draws_left.into());
        let per_batch = u64::from(self.draws_per_word) * WORDS_PER_BATCH as u64;
        let (batches, trailing) = ((draws - leading) / per_batch, (draws - leading) % per_batch);

        (0..leading).for_each(|_| counts[self.draw()] += 1);
        if batches > 0 {
            self.tally_batches(batches, counts);
        }
        (0..trailing).for_each(|_| counts[self.draw()] += 1);
    }

    /// Counts all the draws of `batches` batches of words. A simulation spends nearly all its time
    /// here.
    ///
    /// Two digits in base `sides` are one digit in base `sides^2`. So the draws of a small die are
    /// counted in pairs, which halves the work, and the pairs are split at the end.
    fn tally_batches(&mut self, batches: u64, counts: &mut [u32]) {
        let sides = counts.len();
        let (pairs_per_word, mut pair_counts) = match sides {
            ..=MAX_SIDES_TO_PAIR => (self.draws_per_word / 2, vec![0; sides * sides]),
            _ => (0, Vec::new()),
        };
        let mut fractions = [0; WORDS_PER_BATCH];
        for _ in 0..batches {
            fractions.fill_with(|| self.unbiased_word());
            count_digits(&mut fractions, pairs_per_word, &mut pair_counts);
            count_digits(&mut fractions, self.draws_per_word - 2 * pairs_per_word, counts);
        }
        for (first, row) in pair_counts.chunks(sides).enumerate() {
            for (second, &count) in row.iter().enumerate() {
                counts[first] += count;
                counts[second] += count;
            }
        }
    }

    fn unbiased_word(&mut self) -> u64 {
        loop {
            let word = self.chance.next_u64();
            if word.wrapping_mul(self.combinations) >= self.discarded_words {
                return word;
            }
        }
    }
}

/// Takes `digits` digits from each fraction, in base `counts.len()`, and counts them in `counts`.
fn count_digits(fractions: &mut [u64; WORDS_PER_BATCH], digits: u32, counts: &mut [u32]) {
    for _ in 0..digits {
        for fraction in &mut *fractions {
            counts[next_digit(fraction, counts.len() as u64)] += 1;
        }
    }
}

/// Removes the first digit in `base` from a 64-bit fraction, and returns it.
#[expect(clippy::cast_possible_truncation, reason = "the digit is below a list's length")]
fn next_digit(fraction: &mut u64, base: u64) -> usize {
    let (rest, digit) = fraction.carrying_mul(base, 0);
    *fraction = rest;
    digit as usize
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Seed;
    use crate::odds::to_f64;

    /// The numbers of pockets on the two sizes of wheel, and the number of positions of the reels.
    const SIDES: [usize; 3] = [37, 38, 343];

    fn sampler(sides: usize) -> Sampler {
        Sampler::new(sides, Chance::new(&Seed::new("fair")))
    }

    /// Asserts that chi-square is within four standard deviations of its mean. Counts that are too
    /// even also fail.
    #[track_caller]
    fn assert_uniform(counts: &[u32]) {
        let cells = to_f64(counts.len() as u64);
        let expected = f64::from(counts.iter().sum::<u32>()) / cells;
        let chi_square: f64 =
            counts.iter().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum();
        let deviations = (chi_square - (cells - 1.0)) / (2.0 * (cells - 1.0)).sqrt();
        assert!(deviations.abs() < 4.0, "chi-square is {chi_square} over {cells} cells");
    }

    #[test]
    fn draws_are_uniform() {
        for sides in SIDES {
            let mut counts = vec![0; sides];
            sampler(sides).tally(3_000_000, &mut counts);
            assert_uniform(&counts);
        }
    }

    #[test]
    fn pairs_of_successive_draws_are_uniform() {
        for sides in SIDES {
            let (mut sampler, mut counts) = (sampler(sides), vec![0; sides * sides]);
            for _ in 0..1_200_000 {
                counts[sampler.draw() * sides + sampler.draw()] += 1;
            }
            assert_uniform(&counts);
        }
    }

    #[test]
    fn the_first_draws_of_neighbouring_streams_are_independent() {
        let (chance, mut counts) = (Chance::new(&Seed::new("fair")), [0; 37 * 37]);
        let first = |stream| Sampler::new(37, chance.stream(stream)).draw();
        for pair in 0..15_000 {
            counts[first(2 * pair) * 37 + first(2 * pair + 1)] += 1;
        }
        assert_uniform(&counts);
    }

    /// The bias that discarding removes is too small for chi-square to detect, so this checks the
    /// arithmetic.
    #[test]
    fn a_word_gives_the_digits_of_one_unbiased_draw() {
        for sides in SIDES {
            let mut sampler = sampler(sides);
            let (mut chance, digits) = (sampler.chance.clone(), sampler.draws_per_word);
            let combinations = (sides as u128).pow(digits);
            let mut discarded = 0;
            for _ in 0..20_000 {
                let product = u128::from(chance.next_u64()) * combinations;
                if product % (1 << 64) < (1 << 64) % combinations {
                    discarded += 1;
                    continue;
                }
                let drawn = (0..digits)
                    .fold(0, |so_far, _| so_far * sides as u128 + sampler.draw() as u128);
                assert_eq!(drawn, product >> 64);
            }
            assert!(discarded > 0);
        }
    }

    #[test]
    fn tallying_in_any_steps_counts_the_same_draws() {
        for sides in SIDES {
            let (mut in_bulk, mut singly) = (sampler(sides), sampler(sides));
            let (mut tallied, mut counted) = (vec![0; sides], vec![0; sides]);
            for draws in (0..200).chain([10_000]) {
                in_bulk.tally(draws, &mut tallied);
                (0..draws).for_each(|_| counted[singly.draw()] += 1);
                assert_eq!(tallied, counted);
            }
        }
    }
}
