//! Writes a series: the history of a simulation as CSV, for the user's own charts.
//!
//! Every cell is a number, `true` or `false`, so none needs quotes.

use std::io::{self, Write};

use super::{Ledger, Run};

/// Writes a row for each checkpoint, with the return so far and its expected 95% range.
pub(crate) fn write_checkpoints(ledger: &Ledger, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "plays,return,low,high")?;
    ledger.checkpoints.iter().try_for_each(|point| {
        let [low, high] = ledger.expected_range(point.plays);
        writeln!(out, "{},{},{low},{high}", point.plays, point.running_return())
    })
}

/// Writes a row for each run of a betting system, as soon as `runs` yields it.
pub(crate) fn write_runs(
    runs: impl IntoIterator<Item = Run>,
    out: &mut impl Write,
) -> io::Result<()> {
    writeln!(out, "run,spins,wagered,net,stopped")?;
    runs.into_iter().zip(1_u64..).try_for_each(|(run, number)| {
        let Run { spins, units_wagered, net, stopped } = run;
        writeln!(out, "{number},{spins},{units_wagered},{},{stopped}", net.as_dollars())
    })
}
