//! Reads a file for the import screen, where the host checks and corrects how it is read.

use std::mem;
use std::path::Path;

use super::findings::Findings;
use super::preview_data::PreviewData;
use super::read::read;
use super::report::SkipReason;
use super::validate::validate;
use super::{Error, ListOptions, Pack, library};

/// The first rows of a file, the options that it was read with, and the result.
#[derive(Debug)]
pub(crate) struct Preview {
    pub(crate) header: Option<Vec<String>>,
    /// The first rows, each with its line number and one cell for each of `used.fields`. They are
    /// present even if they gave no puzzles.
    pub(crate) rows: Vec<(usize, Vec<String>)>,
    /// The value of each option, whether given or detected. An option is `None` if it does not
    /// apply, or if no single value would give this result. If sheets differ, `fields` describes
    /// the first sheet.
    pub(crate) used: ListOptions,
    /// The names of a workbook's sheets. It is empty for any other file.
    pub(crate) sheets: Vec<String>,
    pub(crate) pack: Result<Pack, Error>,
}

impl Preview {
    pub(crate) fn of(path: &Path, options: &ListOptions) -> Self {
        let mut findings = Findings::default();
        let outcome = library::read_file(path)
            .and_then(|(bytes, extension)| read(&bytes, &extension, options, &mut findings));
        let PreviewData { header, rows, mut used, sheets, .. } = mem::take(&mut findings.preview);
        // Neither value of `header` skips a title and also keeps the row below it.
        if findings.report.skipped.iter().any(|skipped| skipped.reason == SkipReason::Title) {
            used.header = options.header;
        }
        let pack = outcome.and_then(|()| validate(findings, options.language));
        used.language = options.language.or_else(|| pack.as_ref().ok().map(Pack::language));
        Self {
            header,
            rows,
            used,
            sheets,
            pack: pack.map_err(|cause| cause.for_list(crate::storage::shown_path(path))),
        }
    }
}
