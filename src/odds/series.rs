//! Writes a series: the history of a simulation as CSV, for the user's own charts.

use std::io::{self, Write};

use super::{Ledger, Run};
use crate::games::Seed;
use crate::text::{printable, spreadsheet_cell};

/// What was simulated. Every row of a series ends with this and the seed.
pub(crate) struct Subject {
    pub(crate) game: String,
    pub(crate) bet: String,
}

impl Subject {
    /// The last three cells of a row, and its line ending. The cells before them are numbers,
    /// `true` or `false`, so only these can need quotes.
    fn row_end(&self, seed: &Seed) -> io::Result<String> {
        let cells = [&self.game, &self.bet, &seed.to_string()]
            .map(|text| spreadsheet_cell(&printable(text)).into_owned());
        let mut row = csv::Writer::from_writer(Vec::new());
        row.write_record(cells)?;
        String::from_utf8(row.into_inner().map_err(csv::IntoInnerError::into_error)?)
            .map_err(io::Error::other)
    }
}

/// Writes a row for each checkpoint of each ledger, with the return so far and its expected 95%
/// range.
pub(crate) fn write_checkpoints(
    ledgers: &[(Subject, &Ledger)],
    seed: &Seed,
    out: &mut impl Write,
) -> io::Result<()> {
    writeln!(out, "plays,return,low,high,game,bet,seed")?;
    for (subject, ledger) in ledgers {
        let end = subject.row_end(seed)?;
        for point in &ledger.checkpoints {
            let [low, high] = ledger.expected_range(point.plays);
            write!(out, "{},{},{low},{high},{end}", point.plays, point.running_return())?;
        }
    }
    Ok(())
}

/// Writes a row for each run of a betting system, as soon as `runs` yields it.
pub(crate) fn write_runs(
    runs: impl IntoIterator<Item = Run>,
    subject: &Subject,
    seed: &Seed,
    out: &mut impl Write,
) -> io::Result<()> {
    let end = subject.row_end(seed)?;
    writeln!(out, "run,spins,wagered,net,stopped,game,bet,seed")?;
    runs.into_iter().zip(1_u64..).try_for_each(|(run, number)| {
        let Run { spins, units_wagered, net, stopped } = run;
        write!(out, "{number},{spins},{units_wagered},{},{stopped},{end}", net.as_dollars())
    })
}
