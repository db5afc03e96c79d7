//! Fair draws in bulk: several from each random word.
//!
//! A word is read as a fraction from 0 to 1. Multiplying it by the number of sides gives a draw in
//! the whole part, and leaves a fraction for the next draw. `k` such draws are the digits of one
//! draw below `sides^k`, so discarding the few words that would bias that one draw (Lemire's
//! method) leaves all `k` exactly uniform and independent.

use crate::games::Chance;

/// The draws from a word have at most this many combinations, so under 1 word in 16 is discarded.
const MOST_COMBINATIONS: u64 = 1 << 60;

/// Each draw from a word waits for the one before, so this many words are worked on side by side.
const BATCH: usize = 8;

/// With more sides, the counts of all pairs would not fit the processor's fastest cache.
const MOST_SIDES_TO_PAIR: usize = 64;

/// An endless die.
#[derive(Debug)]
pub(super) struct Sampler {
    chance: Chance,
    sides: u64,
    draws_per_word: u32,
    combinations: u64,
    /// 2^64 modulo `combinations`: how many words must go for the rest to divide evenly.
    surplus: u64,
    /// What is left of the word in use, and how many draws that still holds.
    fraction: u64,
    draws_left: u32,
}

impl Sampler {
    /// Draws positions in a list of `sides` items, which is not empty.
    pub(super) fn new(sides: usize, chance: Chance) -> Self {
        let sides = (sides as u64).clamp(1, MOST_COMBINATIONS);
        let draws_per_word = MOST_COMBINATIONS.ilog(sides.max(2));
        let combinations = sides.pow(draws_per_word);
        let surplus = combinations.wrapping_neg() % combinations;
        Self { chance, sides, draws_per_word, combinations, surplus, fraction: 0, draws_left: 0 }
    }

    pub(super) fn draw(&mut self) -> usize {
        if self.draws_left == 0 {
            self.fraction = self.fair_word();
            self.draws_left = self.draws_per_word;
        }
        self.draws_left -= 1;
        next_digit(&mut self.fraction, self.sides)
    }

    /// Adds the next `draws` draws to `counts`, which has a place for each side.
    pub(super) fn tally(&mut self, draws: u64, counts: &mut [u32]) {
        let leading = draws.min(self.draws_left.into());
        let per_batch = u64::from(self.draws_per_word) * BATCH as u64;
        let (batches, trailing) = ((draws - leading) / per_batch, (draws - leading) % per_batch);

        (0..leading).for_each(|_| counts[self.draw()] += 1);
        if batches > 0 {
            self.tally_batches(batches, counts);
        }
        (0..trailing).for_each(|_| counts[self.draw()] += 1);
    }

    /// Nearly all the time goes here. Two digits in base `sides` are one in base `sides^2`, so a
    /// small die has its draws counted in pairs, which halves the work, and parted afterwards.
    fn tally_batches(&mut self, batches: u64, counts: &mut [u32]) {
        let sides = counts.len();
        let (pairs_per_word, mut pair_counts) = match sides {
            ..=MOST_SIDES_TO_PAIR => (self.draws_per_word / 2, vec![0; sides * sides]),
            _ => (0, Vec::new()),
        };
        let mut fractions = [0; BATCH];
        for _ in 0..batches {
            fractions.fill_with(|| self.fair_word());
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

    fn fair_word(&mut self) -> u64 {
        loop {
            let word = self.chance.word();
            if word.wrapping_mul(self.combinations) >= self.surplus {
                return word;
            }
        }
    }
}

/// Takes some digits off each fraction, in the base that `counts` has places for, and counts them.
fn count_digits(fractions: &mut [u64; BATCH], digits: u32, counts: &mut [u32]) {
    for _ in 0..digits {
        for fraction in &mut *fractions {
            counts[next_digit(fraction, counts.len() as u64)] += 1;
        }
    }
}

/// Takes the first digit, in some base, off a 64-bit fraction.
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
    use crate::odds::real;

    /// The two wheels and the reels.
    const SIDES: [usize; 3] = [37, 38, 343];

    fn sampler(sides: usize) -> Sampler {
        Sampler::new(sides, Chance::new(&Seed::new("fair")))
    }

    /// Chi-square, within four standard deviations of its mean: too even is a fault as well.
    #[track_caller]
    fn assert_uniform(counts: &[u32]) {
        let cells = real(counts.len() as u64);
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

    /// The bias that discarding removes is too fine for chi-square, so this checks the arithmetic.
    #[test]
    fn a_word_gives_the_digits_of_one_unbiased_draw() {
        for sides in SIDES {
            let mut sampler = sampler(sides);
            let (mut chance, digits) = (sampler.chance.clone(), sampler.draws_per_word);
            let combinations = (sides as u128).pow(digits);
            let mut discarded = 0;
            for _ in 0..20_000 {
                let product = u128::from(chance.word()) * combinations;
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
