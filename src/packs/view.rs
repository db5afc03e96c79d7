//! What the reader notes for a preview as it goes.

use super::options::{Field, Fields, ListOptions};
use crate::text::clean;

const ROWS: usize = 100;

#[derive(Debug, Default)]
pub(super) struct View {
    pub(super) header: Option<Vec<String>>,
    pub(super) rows: Vec<(usize, Vec<String>)>,
    /// An option stays unset where no value of it would give this reading.
    pub(super) used: ListOptions,
    pub(super) sheets: Vec<String>,
    has_table: bool,
}

impl View {
    /// Keeps the top of the first table. Of a later one, it notes only how it differs.
    pub(super) fn show<'a>(
        &mut self,
        header: Option<&[String]>,
        rows: impl Iterator<Item = (usize, &'a [String])>,
        fields: &[Field],
    ) {
        if self.has_table {
            self.used.header.take_if(|had_header| *had_header != header.is_some());
            let phrases =
                |fields: &[Field]| fields.iter().filter(|&&one| one == Field::Phrase).count();
            let differ = |Fields(shown): &Fields| {
                phrases(shown) != phrases(fields) || shown.iter().zip(fields).any(|(a, b)| a != b)
            };
            if self.used.fields.as_ref().is_some_and(differ) {
                // A workbook still shows its first sheet, since the others can be chosen by name.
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
        if let Some(Fields(shown)) = self.used.fields.as_mut().filter(|f| f.0.len() < fields.len())
        {
            *shown = fields.to_vec();
            for cells in self.rows.iter_mut().map(|(_, cells)| cells).chain(&mut self.header) {
                cells.resize(fields.len(), String::new());
            }
        }
    }
}
