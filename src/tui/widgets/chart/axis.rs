//! The axes of a chart: the values that they span, and the round values that get a tick.

use crate::odds::to_f64;
use crate::text::group_digits;
use crate::tui::art::round;
use crate::tui::label::cells;

/// An axis has at least this many ticks, if there is room for them.
const MIN_TICKS: u16 = 4;
/// An axis has about this many ticks at most, however long it is.
const MAX_TICKS: u16 = 8;

/// The distances that ticks may be apart, in rising order: 1, 2, 5, 10, 20, 25, 50 and so on.
fn round_steps() -> impl Iterator<Item = f64> {
    let powers = (0..16).map(|power| 10_f64.powi(power));
    powers
        .flat_map(|power| [1.0, 2.0, 2.5, 5.0].map(|step| step * power))
        .filter(|&step| is_whole(step))
}

fn is_whole(number: f64) -> bool {
    number.fract() == 0.0
}

/// Writes a whole number without its sign. A large round one is shortened: `10k`, `2.5M`.
pub(super) fn short_number(number: f64) -> String {
    let size = number.abs().round();
    let units = [(1e12, "T"), (1e9, "G"), (1e6, "M"), (1e3, "k")];
    match units.into_iter().find(|&(unit, _)| size >= unit) {
        Some((unit, suffix)) if is_whole(size * 10.0 / unit) => {
            format!("{}{suffix}", size / unit)
        }
        _ => group_digits(format!("{size:.0}")),
    }
}

/// Limits a fraction to the range from 0 to 1, and converts it to `f32`.
#[expect(clippy::cast_possible_truncation, reason = "a position on the screen needs few digits")]
pub(super) fn clamp_to_f32(fraction: f64) -> f32 {
    fraction.clamp(0.0, 1.0) as f32
}

/// Returns which of `length` cells holds the point that is `fraction` of the way along them.
pub(super) fn cell_at(fraction: f64, length: u16) -> u16 {
    round::<u16>((clamp_to_f32(fraction) * f32::from(length) + 1e-3).floor())
        .min(length.saturating_sub(1))
}

/// The horizontal axis.
pub(crate) struct XAxis {
    pub(super) name: &'static str,
    /// The values at the left and right ends.
    pub(super) range: [f64; 2],
    ticks: Ticks,
}

enum Ticks {
    /// Ticks at round values, with the function that writes them.
    Round(fn(f64) -> String),
    /// The value and the text of each tick.
    Listed(Vec<(f64, String)>),
}

impl XAxis {
    /// Creates a linear axis over `range`, with ticks at round values that `label` writes.
    pub(crate) fn new(name: &'static str, range: [f64; 2], label: fn(f64) -> String) -> Self {
        Self { name, range, ticks: Ticks::Round(label) }
    }

    /// Creates an axis with the given value and text for each tick.
    pub(crate) fn listed(name: &'static str, range: [f64; 2], ticks: Vec<(f64, String)>) -> Self {
        Self { name, range, ticks: Ticks::Listed(ticks) }
    }

    /// Creates a linear axis that counts from 0 to `most`, or far enough to have four ticks.
    pub(crate) fn linear(name: &'static str, most: u64) -> Self {
        Self::new(name, [0.0, to_f64(most.max((MIN_TICKS - 1).into()))], short_number)
    }

    /// Creates a logarithmic axis from 1 to `most`. Each point's x must be a base-10 logarithm.
    pub(crate) fn logarithmic(name: &'static str, most: f64) -> Self {
        let most = most.max(10.0);
        let multiples: &[f64] = if most < 1_000.0 { &[1.0, 2.0, 5.0] } else { &[1.0] };
        let values = (0..=12)
            .flat_map(|power| multiples.iter().map(move |multiple| multiple * 10_f64.powi(power)));
        let ticks = values.filter(|&value| value <= most);
        let ticks = ticks.map(|value| (value.log10(), short_number(value)));
        Self::listed(name, [0.0, most.log10()], ticks.collect())
    }

    /// The value at the right end.
    pub(crate) fn end(&self) -> f64 {
        self.range[1]
    }

    /// How far along the axis a value is, from 0 to 1.
    pub(super) fn fraction(&self, value: f64) -> f64 {
        (value - self.range[0]) / (self.range[1] - self.range[0])
    }

    /// The column and the text of each tick, on an axis that is `width` columns long.
    pub(super) fn ticks(&self, width: u16) -> Vec<(u16, String)> {
        let [start, end] = self.range;
        let at_step = |step: f64, label: fn(f64) -> String| {
            let values = (0..=MAX_TICKS).map(|n| ((start / step).ceil() + f64::from(n)) * step);
            let ticks: Vec<_> = values.filter(|&x| x <= end).map(|x| (x, label(x))).collect();
            let widest = ticks.iter().map(|(_, text)| cells(text.len())).max().unwrap_or(0);
            let has_room = f64::from(width) * step / (end - start) > f64::from(widest + 1);
            (has_room && cells(ticks.len()) <= MAX_TICKS).then_some(ticks)
        };
        let ticks = match &self.ticks {
            Ticks::Listed(ticks) => ticks.clone(),
            Ticks::Round(label) => {
                round_steps().find_map(|step| at_step(step, *label)).unwrap_or_default()
            }
        };
        ticks.into_iter().map(|(x, text)| (cell_at(self.fraction(x), width), text)).collect()
    }
}

/// The vertical axis. Its ticks are a whole number of rows apart, so that each label is exactly the
/// value of its row.
#[derive(Clone, Copy)]
pub(super) struct YAxis {
    rows: u16,
    /// The difference in value from one tick to the next.
    step: f64,
    rows_per_step: f64,
    /// The value of the bottom row, counted in rows from zero.
    bottom: f64,
}

impl YAxis {
    /// Creates the axis of `rows` rows that `low` to `high` fills best.
    pub(super) fn fitted([low, high]: [f64; 2], rows: u16) -> Self {
        let closest = if rows < 2 * MIN_TICKS { 1 } else { rows.div_ceil(MAX_TICKS).max(2) };
        let spaced = |spacing: u16| {
            let rows_per_step = f64::from(spacing);
            let row = |value: f64, step: f64| (value / step * rows_per_step).round();
            let step =
                round_steps().find(|&step| row(high, step) - row(low, step) < rows.into())?;
            Some(Self { rows, step, rows_per_step, bottom: row(low, step) })
        };
        (closest..=closest.max(rows / (MIN_TICKS - 1)))
            .filter_map(spaced)
            .filter(|axis| cells(axis.ticks().count()) >= MIN_TICKS.min(rows))
            .min_by(|one, other| one.row_value().total_cmp(&other.row_value()))
            .unwrap_or(Self { rows, step: 1.0, rows_per_step: 1.0, bottom: low.round() })
    }

    /// The difference in value from one row to the next.
    pub(super) fn row_value(self) -> f64 {
        self.step / self.rows_per_step
    }

    /// How far up the axis a value is, from 0 at the bottom edge to 1 at the top edge.
    pub(super) fn fraction(self, value: f64) -> f64 {
        (value / self.row_value() - self.bottom + 0.5) / f64::from(self.rows.max(1))
    }

    /// The row, counted from the top, and the value of each tick.
    pub(super) fn ticks(self) -> impl Iterator<Item = (u16, f64)> {
        (0..self.rows).filter_map(move |row| {
            let steps = (self.bottom + f64::from(row)) / self.rows_per_step;
            is_whole(steps).then_some((self.rows - 1 - row, steps * self.step))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_vertical_axis_holds_its_range_and_has_four_ticks_at_their_true_heights() {
        for range in [[0.0, 0.0], [0.0, 2.7], [-200.0, 65.0], [990.0, 1_001.0], [-3e11, 7e9]] {
            for rows in 4..50 {
                let axis = YAxis::fitted(range, rows);
                assert!(axis.ticks().count() >= 4, "{range:?} in {rows} rows");
                assert!(range.iter().all(|&end| (0.0..=1.0).contains(&axis.fraction(end))));
                for (row, value) in axis.ticks() {
                    assert_eq!(cell_at(1.0 - axis.fraction(value), rows), row);
                }
            }
        }
    }

    #[test]
    fn a_horizontal_axis_has_four_ticks_for_any_count() {
        for most in (1..300).chain([1_000, 12_345, 100_000, 1_000_000_000_000]) {
            assert!(XAxis::linear("", most).ticks(36).len() >= 4, "{most}");
            assert!(XAxis::logarithmic("", to_f64(most)).ticks(36).len() >= 4, "{most}");
        }
    }

    #[test]
    fn only_round_numbers_are_shortened() {
        assert_eq!(
            [-200.0, 1_050.0, 1e4, 2.5e6].map(short_number),
            ["200", "1,050", "10k", "2.5M"]
        );
    }
}
