//! `spincade themes`.

use std::io::Write;

use super::options::Options;
use super::{Environment, Error};
use crate::arcade::THEMES_FOLDER;
use crate::text::clean;
use crate::tui::theme::{self, Catalog};

/// The available themes: the built-in ones, and those in the `themes` folder of the data folder.
pub(super) fn catalog(options: &Options, environment: &Environment) -> Catalog {
    Catalog { folder: environment.data_dir(options).ok().map(|dir| dir.join(THEMES_FOLDER)) }
}

impl From<theme::Error> for Error {
    fn from(error: theme::Error) -> Self {
        match error {
            theme::Error::Unknown { .. } => Self::usage(error),
            _ => Self::failure(error),
        }
    }
}

/// Lists the themes, or checks one and prints its file.
pub(super) fn run(
    name: Option<&str>,
    catalog: &Catalog,
    out: &mut impl Write,
) -> Result<(), Error> {
    if let Some(name) = name {
        catalog.load(name)?;
        for line in catalog.text(name)?.lines() {
            writeln!(out, "{line}")?;
        }
        return Ok(());
    }
    for name in catalog.names() {
        let origin = if Catalog::is_built_in(&name) { "built in" } else { "yours" };
        let about = catalog
            .load(&name)
            .map_or_else(|error| format!("Broken: {error}"), |scheme| scheme.description);
        writeln!(out, "{:<12} {origin:<9} {}", clean(&name), clean(&about))?;
    }
    if let Some(folder) = &catalog.folder {
        writeln!(out, "\nYour own themes go in {}", folder.display())?;
        writeln!(out, "`spincade themes midnight` prints one to start from.")?;
    }
    Ok(())
}
