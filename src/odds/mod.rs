//! Exact odds of slots and roulette, and simulations to compare with them.
//!
//! No figure is hard-coded. Each is calculated by putting every position of the reels, or every
//! pocket of the wheel, through the rules that pay the player.
//!
//! The result of a [`Simulation`] depends only on its seed and its parameters, never on the number
//! of threads. Its memory use does not grow with the number of plays.

mod blocks;
mod estimate;
mod exact;
mod fraction;
mod histogram;
mod ledger;
mod roulette;
mod sampler;
pub(crate) mod series;
mod simulation;
mod slots;
mod system;
mod system_runs;
mod wager;

pub(crate) use blocks::Count;
pub(crate) use estimate::Estimate;
pub(crate) use exact::{Forecast, MachineSpec, TableOdds, edge, hold_return, pocket_chance};
pub(crate) use fraction::Fraction;
pub(crate) use histogram::Bar;
pub(crate) use ledger::{Checkpoint, Ledger};
pub(crate) use roulette::{RouletteResult, ZerosResult, ZerosTest};
pub(crate) use simulation::{Simulation, Status};
pub(crate) use slots::SlotsResult;
pub(crate) use system::System;
pub(crate) use system_runs::{Run, SystemPlan, SystemResult};
pub(crate) use wager::Wager;

/// Converts a count or a total to a float. Above 2^53 it is rounded, by too little to show in any
/// printed figure.
#[expect(clippy::cast_precision_loss, reason = "the rounding is in the sixteenth digit")]
pub(crate) fn to_f64(integer: impl Into<i128>) -> f64 {
    integer.into() as f64
}
