//! `spincade backup` and `spincade restore`.

use std::io::Write;
use std::path::Path;

use super::environment::confirm;
use super::{Environment, Error};
use crate::arcade::Arcade;
use crate::games::Seed;
use crate::narration::backup as words;
use crate::profile::{OpenedProfile, Store};

/// It only reads the data folder, so it works while the arcade is open.
pub(super) fn save(
    file: &Path,
    data_dir: &Path,
    environment: &Environment,
    out: &mut impl Write,
) -> Result<(), Error> {
    if !data_dir.exists() {
        writeln!(out, "There is no folder {}, so the backup is empty.", data_dir.display())?;
    }
    let arcade = arcade_of(Store::read_only(Some(data_dir)), environment);
    let saved = arcade.save_backup(Some(file)).map_err(Error::failure)?;
    Ok(writeln!(out, "{}", words::saved(&saved))?)
}

pub(super) fn restore(
    file: &Path,
    is_confirmed: bool,
    data_dir: &Path,
    environment: &Environment,
    out: &mut impl Write,
) -> Result<(), Error> {
    let opened = Store::open(Some(data_dir));
    match (&opened.error, &opened.damaged_file) {
        (Some(error), Some(copy)) => writeln!(out, "{error}. It is now {}.", copy.display())?,
        (Some(error), None) => return Err(Error::failure(error)),
        (None, _) => {}
    }
    let mut arcade = arcade_of(opened, environment);
    let backup = arcade.read_backup(file).map_err(Error::failure)?;
    writeln!(out, "{}", words::restore_warning(&backup, &arcade))?;
    if !is_confirmed && !confirm("Restore this backup?", out)? {
        return Err(Error::failure("nothing was restored; to restore without asking, add --yes"));
    }
    let safety_copy = arcade.restore(backup).map_err(Error::failure)?;
    Ok(writeln!(out, "{}", words::restored(&safety_copy))?)
}

/// An arcade in which nothing is dealt, so that its seed does not matter.
fn arcade_of(opened: OpenedProfile, environment: &Environment) -> Arcade {
    Arcade::new(opened.profile, opened.store, &Seed::new("")).with_calendar(environment.calendar)
}
