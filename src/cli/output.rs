//! What commands print stays text, on a terminal and in a spreadsheet.

use std::io::{self, Write};

use serde::Serialize;

use super::Error;
use crate::text::{printable, spreadsheet_cell};

/// A writer that leaves out whatever a terminal would act on. Every command prints through one,
/// so a name or a path needs no care of its own.
pub(super) struct Printable<W>(pub(super) W);

impl<W: Write> Write for Printable<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for chunk in bytes.utf8_chunks() {
            self.0.write_all(printable(chunk.valid()).as_bytes())?;
            // Part of a character, whose rest is in another write.
            self.0.write_all(chunk.invalid())?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

pub(super) fn write_json(document: &impl Serialize, out: &mut impl Write) -> Result<(), Error> {
    serde_json::to_writer_pretty(&mut *out, document).map_err(io::Error::from)?;
    Ok(writeln!(out)?)
}

/// Writes a table in which no cell is a formula. The records' fields name the columns.
pub(super) fn write_csv(
    records: impl IntoIterator<Item = impl Serialize>,
    out: &mut impl Write,
) -> Result<(), Error> {
    // By way of memory, because `csv` would disguise a closed pipe as an error of its own.
    out.write_all(&table(records).map_err(Error::failure)?)?;
    Ok(())
}

fn table(records: impl IntoIterator<Item = impl Serialize>) -> csv::Result<Vec<u8>> {
    // `csv` shows a record's cells only to a reader.
    let mut draft = csv::Writer::from_writer(Vec::new());
    records.into_iter().try_for_each(|record| draft.serialize(record))?;
    let draft = draft.into_inner().map_err(csv::IntoInnerError::into_error)?;
    let mut table = csv::Writer::from_writer(Vec::new());
    for row in csv::ReaderBuilder::new().has_headers(false).from_reader(&*draft).records() {
        table.write_record(
            row?.iter().map(|text| spreadsheet_cell(&printable(text)).into_owned()),
        )?;
    }
    Ok(table.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_is_guarded_even_behind_a_mark_with_no_width() {
        let records = [("a,\"b", -12, "=A1"), ("", 0, "\u{200b}@A1")];
        assert_eq!(table(records).unwrap(), b"\"a,\"\"b\",-12,'=A1\n,0,'@A1\n");
    }

    #[test]
    fn a_character_that_is_cut_between_writes_arrives_whole() {
        let mut out = Printable(Vec::new());
        "\x1bZoë\n".as_bytes().chunks(1).for_each(|byte| out.write_all(byte).unwrap());
        assert_eq!(out.0, "Zoë\n".as_bytes());
    }
}
