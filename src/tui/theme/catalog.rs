//! Finding themes by name or path, and following what they inherit.

use std::io;
use std::path::{Path, PathBuf};

use super::file::{Choice, Layer, Source};
use super::paint::Swatch;
use super::{Error, Role};
use crate::profile::Settings;
use crate::storage;

const BUILT_IN: [(&str, &str); 5] = [
    (Settings::DEFAULT_THEME, include_str!("../../../themes/midnight.toml")),
    ("daylight", include_str!("../../../themes/daylight.toml")),
    ("neon", include_str!("../../../themes/neon.toml")),
    ("contrast", include_str!("../../../themes/contrast.toml")),
    ("mono", include_str!("../../../themes/mono.toml")),
];

const LARGEST_FILE: u64 = 256 * 1024;
/// No real chain is this long, so reaching it means a loop.
const LONGEST_CHAIN: usize = 16;

/// A theme with everything that it inherits filled in, not yet fitted to a terminal.
#[derive(Clone, Debug)]
pub(crate) struct Scheme {
    pub(crate) description: String,
    pub(super) monochrome: bool,
    /// One for each of [`Role::ALL`].
    pub(super) swatches: Vec<Swatch>,
}

/// The built-in themes, and those in the user's folder.
#[derive(Clone, Debug, Default)]
pub(crate) struct Catalog {
    pub(crate) folder: Option<PathBuf>,
}

impl Catalog {
    pub(crate) fn is_built_in(name: &str) -> bool {
        BUILT_IN.iter().any(|&(known, _)| known == name)
    }

    /// The built-in names and then the user's, whose files cannot hide a built-in theme.
    pub(crate) fn names(&self) -> Vec<String> {
        let own = self.folder.iter().flat_map(|folder| storage::names_ending_in(folder, ".toml"));
        let mut own: Vec<String> = own.filter(|name| !Self::is_built_in(name)).collect();
        own.sort();
        BUILT_IN.iter().map(|&(name, _)| name.to_owned()).chain(own).collect()
    }

    /// The text of a theme's own file.
    pub(crate) fn text(&self, name: &str) -> Result<String, Error> {
        Ok(self.find(name, Path::new(""))?.text.into_owned())
    }

    /// Loads a theme by its name or the path of its file.
    pub(crate) fn load(&self, name: &str) -> Result<Scheme, Error> {
        let mut chain: Vec<(Source, Layer)> = Vec::new();
        let mut source = self.find(name, Path::new(""))?;
        loop {
            let layer = source.parse()?;
            let beside = Path::new(&source.name).parent().unwrap_or(Path::new(""));
            let parent = match &layer.inherits {
                Some((_, place)) if chain.len() == LONGEST_CHAIN => {
                    return Err(place.error("these themes inherit from each other in a circle"));
                }
                Some((parent, place)) => Some(
                    self.find(parent, beside).map_err(|error| place.error(error.to_string()))?,
                ),
                // The default lies under every theme, so a key added later breaks none.
                None if source.name == Settings::DEFAULT_THEME => None,
                None => Some(self.find(Settings::DEFAULT_THEME, beside)?),
            };
            chain.push((source, layer));
            match parent {
                Some(parent) => source = parent,
                None => return resolve(&chain),
            }
        }
    }

    fn find(&self, name: &str, beside: &Path) -> Result<Source, Error> {
        if let Some(&(name, text)) = BUILT_IN.iter().find(|&&(known, _)| known == name) {
            return Ok(Source { name: name.to_owned(), text: text.into() });
        }
        let file_name = format!("{name}.toml");
        let own = self.folder.iter().map(|folder| folder.join(&file_name));
        let mut candidates = own.chain([beside.join(name), beside.join(&file_name)]);
        let path = match candidates.find(|path| storage::kind(path).is_some()) {
            Some(path) => path,
            None if name.contains(['/', '\\', '.']) => beside.join(name),
            None => return Err(Error::Unknown { name: name.to_owned(), known: self.names() }),
        };
        match read(&path) {
            Ok(text) => Ok(Source { name: path.display().to_string(), text: text.into() }),
            Err(cause) => Err(Error::Unreadable { path, cause }),
        }
    }
}

fn read(path: &Path) -> io::Result<String> {
    storage::check_links(path)?;
    let too_large = || io::Error::other("it is over 256 KiB, which is too large for a theme");
    let bytes = storage::read_up_to(path, LARGEST_FILE)?.ok_or_else(too_large)?;
    // This follows a byte-order mark, so a file saved by Notepad as "Unicode" reads too.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// The first file in `chain` to set something wins, palette entries included.
fn resolve(chain: &[(Source, Layer)]) -> Result<Scheme, Error> {
    let layers = || chain.iter().map(|(_, layer)| layer);
    let mut swatches = vec![Swatch { rgb: [0; 3], xterm: None, ansi: None }; Role::ALL.len()];
    for (source, layer) in chain.iter().rev() {
        for (role, choice, span) in &layer.colors {
            swatches[*role as usize] = match choice {
                Choice::Given(swatch) => *swatch,
                Choice::Named(name) => {
                    let entry =
                        layers().flat_map(|layer| &layer.palette).find(|(key, _)| key == name);
                    let problem =
                        || format!("\"{name}\" is not in the palette, nor a \"#rrggbb\" colour");
                    entry.ok_or_else(|| source.place(span.clone()).error(problem()))?.1
                }
            };
        }
    }
    Ok(Scheme {
        description: layers().next().and_then(|own| own.description.clone()).unwrap_or_default(),
        monochrome: layers().find_map(|layer| layer.monochrome).unwrap_or(false),
        swatches,
    })
}
