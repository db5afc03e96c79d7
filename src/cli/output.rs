//! Writes the output of commands safely: a terminal gets no control codes, and a spreadsheet gets
//! no formulas.

use std::io::{self, Write};

use serde::Serialize;

use super::Error;
use crate::text::{printable, spreadsheet_cell};

/// A writer that removes the characters that a terminal would act on. Every command prints through
/// one, so commands do not have to clean names or paths themselves.
pub(super) struct PrintableWriter<W>(pub(super) W);

impl<W: Write> Write for PrintableWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for chunk in bytes.utf8_chunks() {
            self.0.write_all(printable(chunk.valid()).as_bytes())?;
            // These bytes are part of a character that is split between two writes.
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

/// Writes records as CSV, with their field names as the header. A cell that looks like a formula is
/// escaped.
pub(super) fn write_csv(
    records: impl IntoIterator<Item = impl Serialize>,
    out: &mut impl Write,
) -> Result<(), Error> {
    // Write to a buffer first, because `csv` would wrap a closed pipe in its own error type.
    out.write_all(&to_csv(records).map_err(Error::failure)?)?;
    Ok(())
}

fn to_csv(records: impl IntoIterator<Item = impl Serialize>) -> csv::Result<Vec<u8>> {
    // `csv` gives no access to cells while it serializes, so write the records, read them back, and
    // escape each cell.
    let mut unescaped = csv::Writer::from_writer(Vec::new());
    records.into_iter().try_for_each(|record| unescaped.serialize(record))?;
    let unescaped = unescaped.into_inner().map_err(csv::IntoInnerError::into_error)?;
    let mut escaped = csv::Writer::from_writer(Vec::new());
    for row in csv::ReaderBuilder::new().has_headers(false).from_reader(&*unescaped).records() {
        escaped.write_record(
            row?.iter().map(|text| spreadsheet_cell(&printable(text)).into_owned()),
        )?;
    }
    Ok(escaped.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_formula_is_escaped_even_after_a_zero_width_character() {
        let records = [("a,\"b", -12, "=A1"), ("", 0, "\u{200b}@A1")];
        assert_eq!(to_csv(records).unwrap(), b"\"a,\"\"b\",-12,'=A1\n,0,'@A1\n");
    }

    #[test]
    fn a_character_that_is_cut_between_writes_arrives_whole() {
        let mut out = PrintableWriter(Vec::new());
        "\x1bZoë\n".as_bytes().chunks(1).for_each(|byte| out.write_all(byte).unwrap());
        assert_eq!(out.0, "Zoë\n".as_bytes());
    }
}
