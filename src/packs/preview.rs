//! A file as the reader saw it, for a host to look over and put right.

use std::mem;
use std::path::Path;

use super::draft::Draft;
use super::read::read;
use super::report::Reason;
use super::sift::sift;
use super::view::View;
use super::{Error, ListOptions, Pack, library};

#[derive(Debug)]
pub(crate) struct Preview {
    pub(crate) header: Option<Vec<String>>,
    /// The first rows with their line numbers, in the columns that `used.fields` counts. They
    /// are there even if they gave no puzzles.
    pub(crate) rows: Vec<(usize, Vec<String>)>,
    /// Each option as it was given or detected. One that does not apply is unset, and so is one
    /// that no single value describes. Where sheets differ, the fields are those of the first.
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
        let View { header, rows, mut used, sheets, .. } = mem::take(&mut draft.view);
        // Neither value of `header` leaves out a title and keeps the row below it.
        if draft.report.skipped.iter().any(|skipped| skipped.reason == Reason::Title) {
            used.header = options.header;
        }
        let pack = outcome.and_then(|()| sift(draft, options.language));
        used.language =
            options.language.or_else(|| pack.as_ref().ok()?.report.language.parse().ok());
        Self { header, rows, used, sheets, pack: pack.map_err(|cause| cause.of(path.display())) }
    }
}
