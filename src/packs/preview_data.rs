//! The rows and detected options that the reader records for a preview.

use super::options::{Field, Fields, ListOptions};
use crate::text::clean;

/// How many rows a preview holds.
const ROWS: usize = 100;

/// The parts of a [`Preview`](super::Preview) that are filled in while the file is read.
#[derive(Debug, Default)]
pub(super) struct PreviewData {
    pub(super) header: Option<Vec<String>>,
    pub(super) rows: Vec<(usize, Vec<String>)>,
    /// The detected options. One stays `None` if no value of it would give the same result.
    pub(super) used: ListOptions,
    pub(super) sheets: Vec<String>,
    has_table: bool,
}

impl PreviewData {
    /// Records the first rows of the first table. For a later table, it only clears the options
    /// that differ from those of the first.
    pub(super) fn record_table<'a>(
        &mut self,
        header: Option<&[String]>,
        rows: impl Iterator<Item = (usize, &'a [String])>,
        fields: &[Field],
    ) {
        if self.has_table {
            self.used.header.take_if(|had_header| *had_header != header.is_some());
            let phrases =
                |fields: &[Field]| fields.iter().filter(|&&one| one == Field::Phrase).count();
            let differ = |Fields(recorded): &Fields| {
                phrases(recorded) != phrases(fields)
                    || recorded.iter().zip(fields).any(|(a, b)| a != b)
            };
            if self.used.fields.as_ref().is_some_and(differ) {
                // A workbook keeps the fields of its first sheet, because the host can choose
                // another sheet by name.
                self.used.fields.take_if(|_| self.sheets.is_empty());
                return;
            }
        } else {
            let cleaned = |cells: &[String]| cells.iter().map(|cell| clean(cell)).collect();
            self.header = header.map(cleaned);
            self.rows = rows.take(ROWS).map(|(line, cells)| (line, cleaned(cells))).collect();
            self.used.header = Some(header.is_some());
            self.used.fields = Some(Fields(Vec::new()));
            self.has_table = true;
        }
        if let Some(Fields(recorded)) =
            self.used.fields.as_mut().filter(|f| f.0.len() < fields.len())
        {
            *recorded = fields.to_vec();
            for cells in self.rows.iter_mut().map(|(_, cells)| cells).chain(&mut self.header) {
                cells.resize(fields.len(), String::new());
            }
        }
    }
}
