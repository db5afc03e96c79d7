//! `spincade results` and `spincade host --print`. They only read, so they work during a game.

use std::io::Write;
use std::path::Path;

use clap::Args;
use serde::Serialize;
use serde_json::json;

use super::Error;
use super::output::{write_csv, write_json};
use crate::games::fortune::{Effort, Game, PuzzleResult};
use crate::narration::results as words;
use crate::profile::Store;

#[derive(Clone, Copy, Debug, Args)]
pub(super) struct Results {
    /// Print JSON
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print a row for each puzzle
    #[arg(long)]
    csv: bool,
    /// Give the game before the latest
    #[arg(long)]
    previous: bool,
}

/// One puzzle's result. The field names are the JSON keys and CSV columns, which scripts rely on.
#[derive(Default, Serialize)]
struct Row<'a> {
    phrase: &'a str,
    category: Option<&'a str>,
    place: String,
    solved_by: Option<&'a str>,
    letters: usize,
    hidden: usize,
    misses: u32,
    wrong_guesses: u32,
    hint_shown: bool,
    skipped: bool,
}

impl<'a> Row<'a> {
    fn new(game: &'a Game, outcome: &'a PuzzleResult) -> Self {
        let Effort { misses, wrong_guesses, hint_shown } = outcome.effort;
        Self {
            phrase: &outcome.puzzle.phrase,
            category: outcome.puzzle.category.as_deref(),
            place: words::show_slot_name(Some(outcome.segment)),
            solved_by: outcome.solver.map(|seat| game.players()[seat.0].name()),
            letters: outcome.letter_count(),
            hidden: outcome.hidden,
            misses,
            wrong_guesses,
            hint_shown,
            skipped: outcome.skipped,
        }
    }
}

impl Results {
    pub(super) fn run(self, data_dir: Option<&Path>, out: &mut impl Write) -> Result<(), Error> {
        let game = &load_game(data_dir, self.previous)?;
        let rows: Vec<Row> =
            game.puzzle_results().iter().map(|each| Row::new(game, each)).collect();
        if self.csv && rows.is_empty() {
            // `csv` writes the header only with a first row, so write an empty row and keep only
            // the header.
            let mut table = Vec::new();
            write_csv([Row::default()], &mut table)?;
            return Ok(out.write_all(
                table.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default(),
            )?);
        } else if self.csv {
            return write_csv(rows, out);
        } else if !self.json && rows.is_empty() {
            return Ok(writeln!(
                out,
                "No puzzle of this game has ended. For the one before, add --previous."
            )?);
        } else if !self.json {
            return Ok(writeln!(out, "{}", words::report(game, true))?);
        }
        let standings = game.standings().into_iter().map(|(rank, _, player)| {
            let (name, total, prizes) = (player.name(), player.total(), player.prizes());
            json!({ "name": name, "total": total, "rank": rank, "prizes": prizes })
        });
        let results = json!({ "standings": standings.collect::<Vec<_>>(), "puzzles": rows });
        write_json(&results, out)
    }
}

pub(super) fn print_answer_sheet(
    data_dir: Option<&Path>,
    out: &mut impl Write,
) -> Result<(), Error> {
    Ok(writeln!(out, "{}", words::answer_sheet(&load_game(data_dir, false)?))?)
}

/// Reads the latest saved game or, with `previous`, the one before it.
fn load_game(data_dir: Option<&Path>, previous: bool) -> Result<Game, Error> {
    let profile = data_dir.map(Store::read).transpose().map_err(Error::failure)?;
    let fortune = profile.unwrap_or_default().fortune;
    let game = if previous { fortune.previous } else { fortune.latest.map(|latest| latest.game) };
    game.ok_or_else(|| {
        Error::failure(format!("{}\n{}", words::NO_GAME, words::GUEST_GAMES_NOT_SAVED))
    })
}
