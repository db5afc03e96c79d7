//! File formats that must be converted before they can be read as a list.

use std::fmt::{self, Display, Formatter};

/// A format that the reader recognises but cannot read. `Display` says how to convert it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum UnsupportedFormat {
    Pdf,
    OldOffice,
    Picture,
    Utf32,
    RichText,
    Markup,
    Yaml,
    Word,
    OpenDocument,
    PowerPoint,
    NumbersOrPages,
    BinaryExcel,
    AnkiDeck,
    Zip,
}

impl Display for UnsupportedFormat {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        const COPY_THE_TEXT: &str = "copy its text into a .txt file";
        const SAVE_AS_TEXT: &str = "use Save As to make a plain text (.txt) copy";
        let (name, advice) = match self {
            Self::Pdf => ("a PDF", COPY_THE_TEXT),
            Self::OldOffice => (
                "an old (.xls, .doc) or password-protected Office file",
                "save it as .xlsx or .txt, without a password",
            ),
            Self::Picture => ("a picture", "type its phrases into a .txt file"),
            Self::Utf32 => ("UTF-32 text", "save it as UTF-8"),
            Self::RichText => ("a rich text document", SAVE_AS_TEXT),
            Self::Markup => ("a web page or XML", COPY_THE_TEXT),
            Self::Yaml => ("YAML with keys", "save it as JSON or CSV"),
            Self::Word => ("a Word document", SAVE_AS_TEXT),
            Self::OpenDocument => ("an OpenDocument text or presentation", COPY_THE_TEXT),
            Self::PowerPoint => ("a PowerPoint presentation", COPY_THE_TEXT),
            Self::NumbersOrPages => {
                ("a Numbers or Pages document", "export it as CSV or plain text")
            }
            Self::BinaryExcel => ("a binary Excel workbook", "save it as .xlsx or CSV"),
            Self::AnkiDeck => ("an Anki deck", "export it as Notes in Plain Text"),
            Self::Zip => ("a zip archive", "unpack it and name the list inside"),
        };
        write!(out, "this is {name}, which cannot be read as a list; {advice}")
    }
}
