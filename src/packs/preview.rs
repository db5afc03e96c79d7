//! A file as the reader saw it, for a host to look over and put right.

use std::mem;
use std::path::Path;

use super::draft::Draft;
use super::read::read;
use super::sift::sift;
use super::{Error, Field, Fields, ListOptions, Pack, library};
use crate::text::clean;

const ROWS: usize = 100;

#[derive(Debug)]
pub(crate) struct Preview {
    pub(crate) header: Option<Vec<String>>,
    /// The first rows with their line numbers, in the columns that `used.fields` counts. They
    /// are there even if they gave no puzzles.
    pub(crate) rows: Vec<(usize, Vec<String>)>,
    /// Each option as it was given or detected. One that does not apply is unset.
    pub(crate) used: ListOptions,
    /// The sheets of a workbook.
    pub(crate) sheets: Vec<String>,
    pub(crate) pack: Result<Pack, Error>,
}

impl Preview {
    pub(crate) fn of(path: &Path, options: &ListOptions) -> Self {
        let mut draft = Draft::default();
        let outcome = library::open(path)
            .and_then(|(bytes, extension)| read(&bytes, &extension, options, &mut draft));
        let View { header, rows, mut used, sheets } = mem::take(&mut draft.view);
        let pack = outcome.and_then(|()| sift(draft, options.language));
        used.language =
            options.language.or_else(|| pack.as_ref().ok()?.report.language.parse().ok());
        Self { header, rows, used, sheets, pack: pack.map_err(|cause| cause.of(path.display())) }
    }
}

/// What the reader notes for a preview as it goes.
#[derive(Debug, Default)]
pub(super) struct View {
    header: Option<Vec<String>>,
    rows: Vec<(usize, Vec<String>)>,
    pub(super) used: ListOptions,
    pub(super) sheets: Vec<String>,
}

impl View {
    /// Keeps the top of a table, unless an earlier sheet has given one.
    pub(super) fn show<'a>(
        &mut self,
        header: Option<&[String]>,
        rows: impl Iterator<Item = (usize, &'a [String])>,
        fields: &[Field],
    ) {
        if !self.rows.is_empty() {
            return;
        }
        let cleaned = |cells: &[String]| {
            (0..fields.len())
                .map(|at| cells.get(at).map(|cell| clean(cell)).unwrap_or_default())
                .collect()
        };
        self.header = header.map(cleaned);
        self.rows = rows.take(ROWS).map(|(line, cells)| (line, cleaned(cells))).collect();
        self.used.header = Some(header.is_some());
        self.used.fields = Some(Fields(fields.to_vec()));
    }
}
