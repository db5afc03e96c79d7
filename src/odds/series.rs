//! The course of a simulation, as CSV. Every cell is a number, or true or false.

use std::io::{self, Write};

use super::{Ledger, Plan, Progress};
use crate::games::Seed;

/// The running return at each checkpoint, and the funnel that it should lie in.
pub(crate) fn of_ledger(ledger: &Ledger, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "plays,return,low,high")?;
    ledger.checkpoints.iter().try_for_each(|point| {
        let [low, high] = ledger.funnel(point.plays);
        writeln!(out, "{},{},{low},{high}", point.plays, point.running_return())
    })
}

/// Each run, as soon as it has been made.
pub(crate) fn of_plan(
    plan: Plan,
    seed: &Seed,
    progress: &Progress,
    out: &mut impl Write,
) -> io::Result<()> {
    progress.begin(plan.runs.get());
    writeln!(out, "run,spins,wagered,net,stopped")?;
    plan.each_run(seed).zip(1_u64..).try_for_each(|(run, number)| {
        progress.advance(1).map_err(io::Error::other)?;
        let (net, stopped) = ((run.bankroll - plan.bankroll).as_dollars(), run.spins < plan.spins);
        writeln!(out, "{number},{},{},{net},{stopped}", run.spins, run.units_wagered)
    })
}
