//! What the process's environment says. It is read once, here.

use std::env;
use std::path::PathBuf;

use etcetera::BaseStrategy;

use super::Error;
use super::args::Options;

#[derive(Debug, Default)]
pub(super) struct Environment {
    data_dir: Option<PathBuf>,
}

impl Environment {
    pub(super) fn read() -> Self {
        let home = env::var_os("SPINCADE_HOME").filter(|home| !home.is_empty());
        let platform = || etcetera::base_strategy::choose_native_strategy().ok();
        let data_dir =
            home.map(PathBuf::from).or_else(|| Some(platform()?.data_dir().join("spincade")));
        Self { data_dir }
    }

    /// The folder of the profile, and of the `lists` and `themes` folders.
    pub(super) fn data_dir(&self, options: &Options) -> Result<PathBuf, Error> {
        options.data_dir.clone().or_else(|| self.data_dir.clone()).ok_or_else(|| {
            Error::failure("there is no home folder to keep data in; name one with --data-dir")
        })
    }
}
