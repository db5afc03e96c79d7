//! Confidence intervals for the figures that a simulation observes.

use super::{Count, to_f64};

/// 95% of a normal distribution lies within this many standard deviations of its mean.
const Z: f64 = 1.959_963_984_540_054;

/// An observed figure and its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Estimate {
    pub(crate) observed: f64,
    pub(crate) low: f64,
    pub(crate) high: f64,
}

impl Estimate {
    /// The proportion `hits / tries`, with Wilson's interval, which stays accurate near 0 and 1.
    pub(super) fn share(hits: u64, tries: Count) -> Self {
        let tries = to_f64(tries.get());
        let observed = to_f64(hits) / tries;
        let weight = Z * Z / tries;
        let middle = (observed + weight / 2.0) / (1.0 + weight);
        let variance = (observed * (1.0 - observed) + weight / 4.0) / tries;
        let margin = Z * variance.sqrt() / (1.0 + weight);
        Self {
            observed,
            low: (middle - margin).clamp(0.0, observed),
            high: (middle + margin).clamp(observed, 1.0),
        }
    }

    /// The observed mean of `count` values, each of which has the standard deviation `deviation`.
    pub(super) fn mean(observed: f64, deviation: f64, count: Count) -> Self {
        let margin = Z * deviation / to_f64(count.get()).sqrt();
        Self { observed, low: observed - margin, high: observed + margin }
    }
}

/// The standard deviation of equally likely values.
pub(super) fn deviation(values: impl IntoIterator<Item = f64>) -> f64 {
    let values: Vec<f64> = values.into_iter().collect();
    let count = to_f64(values.len() as u64);
    let mean = values.iter().sum::<f64>() / count;
    (values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / count).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn interval(estimate: Estimate) -> String {
        format!("{:.4} {:.4}", estimate.low, estimate.high)
    }

    #[test]
    fn shares_get_wilsons_interval() {
        let intervals = [(81, 263), (0, 20), (1, 1)]
            .map(|(hits, tries)| interval(Estimate::share(hits, Count::new(tries))));
        assert_eq!(intervals, ["0.2553 0.3662", "0.0000 0.1611", "0.2065 1.0000"]);
    }

    #[test]
    fn the_interval_of_a_mean_shrinks_with_the_square_root_of_the_count() {
        let spread = deviation([0.0, 2.0]);
        assert_eq!(interval(Estimate::mean(1.0, spread, Count::new(100))), "0.8040 1.1960");
    }
}
