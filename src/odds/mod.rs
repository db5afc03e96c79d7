//! Who wins in the long run: exact odds, and simulations to set beside them.
//!
//! No figure is typed in. Each comes from putting every stop of the reels, or every pocket of
//! the wheel, through the rules that pay the player.
//!
//! A simulation blocks its caller and works on the current `rayon` pool. Another thread can watch
//! or cancel it through its [`Progress`]. Its result depends on the seed alone, and its size does
//! not depend on the count.

mod blocks;
mod estimate;
mod exact;
mod fraction;
mod histogram;
mod ledger;
mod progress;
mod roulette;
mod sampler;
pub(crate) mod series;
mod slots;
mod system;
mod trial;
mod wager;

pub(crate) use blocks::Count;
pub(crate) use estimate::Estimate;
pub(crate) use exact::{Design, Forecast, Prospects, chance_on, edge, worth};
pub(crate) use fraction::Fraction;
pub(crate) use histogram::Bar;
pub(crate) use ledger::{Checkpoint, Ledger};
pub(crate) use progress::{Cancelled, Progress};
pub(crate) use roulette::{RouletteRun, ZerosRun, ZerosTest};
pub(crate) use slots::SlotsRun;
pub(crate) use system::System;
pub(crate) use trial::{Plan, Trial};
pub(crate) use wager::Wager;

/// A count or a total, for an average. Past 2^53 it is rounded, which no average shows.
#[expect(clippy::cast_precision_loss, reason = "the rounding is in the sixteenth digit")]
pub(crate) fn real(whole: impl Into<i128>) -> f64 {
    whole.into() as f64
}
