//! A histogram of gains and losses, with a limit on its memory use.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::Serialize;

use super::ledger::STAKE;
use crate::games::Money;

/// When more bins than this are in use, the bins are made ten times as wide.
const MAX_BINS: usize = 4_096;

/// Counts of gains and losses, which are in whole or half dollars.
///
/// Bin `i` holds the results above `i * width`, up to and including `(i + 1) * width`. So no bin
/// mixes gains with results that are not gains. The width depends only on which results were added,
/// never on their order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Histogram {
    /// The width of a bin, in cents.
    width: i64,
    /// The smallest possible difference between two results: a dollar or half a dollar.
    resolution: Money,
    /// The count for each bin index that is in use.
    bins: BTreeMap<i64, u64>,
    /// The lowest result.
    pub(crate) worst: Money,
    /// The highest result.
    pub(crate) best: Money,
}

/// The number of results from `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Bar {
    pub(crate) low: Money,
    pub(crate) high: Money,
    pub(crate) count: u64,
}

impl Default for Histogram {
    fn default() -> Self {
        Self {
            width: STAKE.cents(),
            resolution: STAKE,
            bins: BTreeMap::new(),
            worst: Money::MAX,
            best: -Money::MAX,
        }
    }
}

impl Histogram {
    /// Groups the results into bars of one round width, from the worst result to the best. There
    /// are at most `max_bars` bars, or 2 if `max_bars` is less than that. No bar mixes gains with
    /// results that are not gains.
    pub(crate) fn bars(&self, max_bars: u16) -> Vec<Bar> {
        let width = self.bar_width(max_bars);
        let bins = self.rebinned(width);
        self.span(width)
            .map(|index| Bar {
                low: (Money::from_cents(index * width) + self.resolution).max(self.worst),
                high: Money::from_cents((index + 1) * width).min(self.best),
                count: bins.get(&index).copied().unwrap_or(0),
            })
            .collect()
    }

    /// The amounts at the left edge of the first of those bars and at the right edge of the last.
    pub(crate) fn bar_range(&self, max_bars: u16) -> [Money; 2] {
        let width = self.bar_width(max_bars);
        let (first, last) = self.span(width).into_inner();
        [first, last + 1].map(|index| Money::from_cents(index * width))
    }

    /// The narrowest round width, in cents, at which `max_bars` bars hold all the results.
    fn bar_width(&self, max_bars: u16) -> i64 {
        let fits = |&width: &i64| {
            let (first, last) = self.span(width).into_inner();
            last - first < max_bars.max(2).into()
        };
        // Some systems have only even results. Bars 5 wide would then be tall and short in turn.
        let mut widths = std::iter::successors(Some(self.width), |width| width.checked_mul(10))
            .flat_map(|power| [power, power * 2, power * 4]);
        widths.find(fits).unwrap_or(self.width)
    }

    /// The indices of the bins of `width`, from the worst result to the best.
    fn span(&self, width: i64) -> RangeInclusive<i64> {
        bin_index(self.worst, width)..=bin_index(self.best, width)
    }

    pub(super) fn add(&mut self, result: Money) {
        if result.cents() % STAKE.cents() != 0 {
            self.resolution = STAKE.half();
        }
        *self.bins.entry(bin_index(result, self.width)).or_default() += 1;
        (self.worst, self.best) = (self.worst.min(result), self.best.max(result));
        self.limit_bins();
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.resolution = self.resolution.min(other.resolution);
        if other.width > self.width {
            self.widen(other.width);
        }
        for (index, count) in other.rebinned(self.width) {
            *self.bins.entry(index).or_default() += count;
        }
        (self.worst, self.best) = (self.worst.min(other.worst), self.best.max(other.best));
        self.limit_bins();
    }

    fn limit_bins(&mut self) {
        while self.bins.len() > MAX_BINS {
            self.widen(self.width * 10);
        }
    }

    fn widen(&mut self, width: i64) {
        self.bins = self.rebinned(width);
        self.width = width;
    }

    /// Returns the counts for bins of `width`, which must be a multiple of the current width.
    fn rebinned(&self, width: i64) -> BTreeMap<i64, u64> {
        let mut bins = BTreeMap::new();
        for (index, count) in &self.bins {
            *bins.entry(index.div_euclid(width / self.width)).or_default() += count;
        }
        bins
    }
}

fn bin_index(result: Money, width: i64) -> i64 {
    (result.cents() - 1).div_euclid(width)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn histogram(dollars: impl IntoIterator<Item = i64>) -> Histogram {
        let mut histogram = Histogram::default();
        dollars.into_iter().for_each(|result| histogram.add(Money::dollars(result)));
        histogram
    }

    fn shown(histogram: &Histogram, max_bars: u16) -> Vec<String> {
        let show = |Bar { low, high, count }| format!("{low} {high} {count}");
        histogram.bars(max_bars).into_iter().map(show).collect()
    }

    #[test]
    fn bars_have_a_round_width_and_separate_gains_from_other_results() {
        let bars = shown(&histogram([-25, -9, 0, 1, 10, 11]), 5);
        assert_eq!(bars, ["-$25 -$20 1", "-$19 -$10 0", "-$9 $0 2", "$1 $10 2", "$11 $11 1"]);
        assert_eq!(histogram([-25, 11]).bar_range(5), [-30, 20].map(Money::dollars));
    }

    #[test]
    fn one_result_makes_one_bar() {
        assert_eq!(shown(&histogram([-7]), 20), ["-$7 -$7 1"]);
    }

    #[test]
    fn the_widest_range_fits_two_bars() {
        let counts = histogram([i64::MIN, 0, i64::MAX]).bars(0).into_iter().map(|bar| bar.count);
        assert_eq!(counts.collect::<Vec<_>>(), [2, 1]);
    }

    #[test]
    fn memory_is_bounded_and_order_does_not_matter() {
        let whole = histogram(-30_000..30_000);
        assert!(whole.bins.len() <= MAX_BINS);
        assert_eq!(whole.bars(20).iter().map(|bar| bar.count).sum::<u64>(), 60_000);

        let (mut narrow, mut wide) = (histogram(29_000..30_000), histogram(-30_000..29_000));
        let narrow_alone = narrow.clone();
        narrow.merge(&wide);
        wide.merge(&narrow_alone);
        assert_eq!((&narrow, &wide), (&whole, &whole));
    }
}
