//! The results of games as a table for a teacher to keep: CSV, or a workbook.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, Worksheet, XlsxError};
use serde_json::{Value, json};

use crate::games::fortune::{GameResults, PuzzleResult, ShowSlot, Standing};
use crate::packs::RESULT_SHEETS;
use crate::storage;
use crate::text::{printable, spreadsheet_cell};

/// Scripts rely on these names and their order, so a new column goes last.
const CSV_COLUMNS: &str = "phrase category place solved_by letters hidden misses wrong_guesses \
    hint_shown skipped hint hard date class found_by";
/// The same columns and the game's number, with those that a teacher reads most at the left.
const PUZZLE_COLUMNS: &str = "date class game phrase hint hard category place solved_by letters \
    hidden misses wrong_guesses hint_shown skipped found_by";
const STANDING_COLUMNS: &str = "date class game rank name total prizes";
/// The widest column of a workbook, in pixels.
const MAX_COLUMN_WIDTH: u32 = 400;

/// Some games of one class, or of no class.
#[derive(Clone, Copy)]
pub(crate) struct ResultsTable<'a> {
    pub(crate) class: Option<&'a str>,
    pub(crate) games: &'a [Arc<GameResults>],
}

impl ResultsTable<'_> {
    /// An object for each game, as `spincade results --json` prints it.
    pub(crate) fn to_json(self) -> Vec<Value> {
        let object = |game: &Arc<GameResults>| {
            let standings: Vec<_> = game.standings.iter().map(standing_json).collect();
            let puzzles: Vec<_> = game.puzzles.iter().map(|each| puzzle_json(game, each)).collect();
            json!({ "class": self.class, "date": game.date, "standings": standings, "puzzles": puzzles })
        };
        self.games.iter().map(object).collect()
    }

    /// A row for each puzzle. A cell that looks like a formula is escaped.
    pub(crate) fn to_csv(self) -> io::Result<Vec<u8>> {
        let mut table = csv::Writer::from_writer(Vec::new());
        table.write_record(CSV_COLUMNS.split(' '))?;
        for row in self.rows("puzzles") {
            let cell = |column| spreadsheet_cell(&cell_text(&row[column])).into_owned();
            table.write_record(CSV_COLUMNS.split(' ').map(cell))?;
        }
        table.into_inner().map_err(csv::IntoInnerError::into_error)
    }

    pub(crate) fn to_workbook(self) -> io::Result<Vec<u8>> {
        let mut workbook = Workbook::new();
        let contents = [("standings", STANDING_COLUMNS), ("puzzles", PUZZLE_COLUMNS)];
        for (name, (key, columns)) in RESULT_SHEETS.into_iter().zip(contents) {
            let sheet = workbook.add_worksheet().set_name(name);
            sheet
                .and_then(|sheet| fill(sheet, columns, &self.rows(key)))
                .map_err(io::Error::other)?;
        }
        workbook.save_to_buffer().map_err(io::Error::other)
    }

    /// Exports a workbook that is named for the class and the latest game's date, and returns its
    /// path.
    pub(crate) fn save_workbook(self) -> io::Result<PathBuf> {
        let class = self.class.map(|name| name.replace(|c: char| !c.is_alphanumeric(), "-"));
        let date = self.games.last().and_then(|game| game.date).map(|date| date.to_string());
        let parts: Vec<String> =
            ["results".to_owned()].into_iter().chain(class).chain(date).collect();
        storage::export_as_new(&parts.join("-"), "xlsx", &self.to_workbook()?)
    }

    /// The standings or the puzzles of every game, each with its game's date, class and number.
    fn rows(self, key: &str) -> Vec<Value> {
        let mut rows = Vec::new();
        for (game, number) in self.to_json().iter().zip(1..) {
            for mut row in game[key].as_array().cloned().unwrap_or_default() {
                (row["date"], row["class"]) = (game["date"].clone(), game["class"].clone());
                row["game"] = json!(number);
                rows.push(row);
            }
        }
        rows
    }
}

fn standing_json(Standing { rank, name, total, prizes, .. }: &Standing) -> Value {
    json!({ "name": name, "total": total, "rank": rank, "prizes": prizes })
}

fn puzzle_json(game: &GameResults, result: &PuzzleResult) -> Value {
    let found_by = game.solver_names(result);
    let mut json = json!({
        "phrase": result.puzzle.phrase,
        "category": result.puzzle.category,
        "place": ShowSlot::name_of(Some(result.segment)),
        "solved_by": found_by.first(),
        "letters": result.letter_count(),
        "hidden": result.hidden,
        "misses": result.effort.misses,
        "wrong_guesses": result.effort.wrong_guesses,
        "hint_shown": result.effort.hint_shown,
        "skipped": result.skipped,
        "hint": result.puzzle.hint,
        "hard": result.is_hard(),
    });
    if game.format.is_race() {
        json["found_by"] = json!(found_by);
    }
    json
}

fn cell_text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => printable(text),
        Value::Array(items) => items.iter().map(cell_text).collect::<Vec<_>>().join(", "),
        other => other.to_string(),
    }
}

/// Writes a header and the rows. Text is written as text, so a spreadsheet never runs it.
fn fill(sheet: &mut Worksheet, columns: &str, rows: &[Value]) -> Result<(), XlsxError> {
    let (bold, date) = (Format::new().set_bold(), Format::new().set_num_format("yyyy-mm-dd"));
    for (name, x) in columns.split(' ').zip(0..) {
        sheet.write_with_format(0, x, name, &bold)?;
        for (row, y) in rows.iter().zip(1..) {
            match &row[name] {
                Value::String(day) if name == "date" => {
                    sheet.write_with_format(y, x, ExcelDateTime::parse_from_str(day)?, &date)
                }
                Value::Bool(is_true) => sheet.write(y, x, *is_true),
                Value::Number(number) => sheet.write(y, x, number.as_f64()),
                other => sheet.write(y, x, cell_text(other)),
            }?;
        }
    }
    sheet.set_freeze_panes(1, 0)?.set_autofit_max_width(MAX_COLUMN_WIDTH).autofit();
    Ok(())
}
