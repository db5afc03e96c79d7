//! Finds themes by name or path, and resolves what they inherit.

use std::path::{Path, PathBuf};

use super::file::{ColorValue, Source, ThemeFile};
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

/// The limit on a chain of `inherits`. No real chain is this long, so a longer one must be a loop.
const MAX_INHERITANCE_DEPTH: usize = 16;

/// A theme with everything that it inherits filled in, before its colours are reduced to those of a
/// terminal.
#[derive(Clone, Debug)]
pub(crate) struct ResolvedTheme {
    pub(crate) description: String,
    pub(super) monochrome: bool,
    /// One colour for each of [`Role::ALL`], in the same order.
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

    /// Returns the built-in names and then the user's. A user's file with a built-in name is
    /// ignored.
    pub(crate) fn names(&self) -> Vec<String> {
        let own = self.folder.iter().flat_map(|folder| storage::names_ending_in(folder, ".toml"));
        let mut own: Vec<String> = own.filter(|name| !Self::is_built_in(name)).collect();
        own.sort();
        BUILT_IN.iter().map(|&(name, _)| name.to_owned()).chain(own).collect()
    }

    /// Returns the text of a theme's file, without what it inherits.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn text(&self, name: &str) -> Result<String, Error> {
        Ok(self.find(name, Path::new(""))?.text.into_owned())
    }

    /// Loads a theme by its name or the path of its file.
    pub(crate) fn load(&self, name: &str) -> Result<ResolvedTheme, Error> {
        let mut chain: Vec<(Source, ThemeFile)> = Vec::new();
        let mut source = self.find(name, Path::new(""))?;
        loop {
            let file = source.parse()?;
            let base_folder = Path::new(&source.name).parent().unwrap_or(Path::new(""));
            let parent = match &file.inherits {
                Some((_, location)) if chain.len() == MAX_INHERITANCE_DEPTH => {
                    return Err(location.error("these themes inherit from each other in a circle"));
                }
                Some((parent, location)) => Some(
                    self.find(parent, base_folder)
                        .map_err(|error| location.error(error.to_string()))?,
                ),
                // Every theme inherits from the default one, so adding a key breaks no theme.
                None if source.name == Settings::DEFAULT_THEME => None,
                None => Some(self.find(Settings::DEFAULT_THEME, base_folder)?),
            };
            chain.push((source, file));
            match parent {
                Some(parent) => source = parent,
                None => return resolve(&chain),
            }
        }
    }

    /// Reads the theme called `name`. It looks among the built-in themes, then in the user's
    /// folder, and then for a path relative to `base_folder`.
    fn find(&self, name: &str, base_folder: &Path) -> Result<Source, Error> {
        if let Some(&(name, text)) = BUILT_IN.iter().find(|&&(known, _)| known == name) {
            return Ok(Source { name: name.to_owned(), text: text.into() });
        }
        let file_name = format!("{name}.toml");
        let own = self.folder.iter().map(|folder| folder.join(&file_name));
        let mut candidates = own.chain([base_folder.join(name), base_folder.join(&file_name)]);
        let path = match candidates.find(|path| storage::kind(path).is_some()) {
            Some(path) => path,
            None if name.contains(['/', '\\', '.']) => base_folder.join(name),
            None => return Err(Error::Unknown { name: name.to_owned(), known: self.names() }),
        };
        match storage::read_text(&path, Settings::MAX_THEME_BYTES) {
            Ok(text) => Ok(Source { name: path.display().to_string(), text: text.into() }),
            Err(cause) => Err(Error::Unreadable { path, cause }),
        }
    }
}

/// Merges a theme with its ancestors, which follow it in `chain`. The first file that sets a colour
/// or a palette entry wins.
fn resolve(chain: &[(Source, ThemeFile)]) -> Result<ResolvedTheme, Error> {
    let files = || chain.iter().map(|(_, file)| file);
    let mut swatches = vec![Swatch { rgb: [0; 3], xterm: None, ansi: None }; Role::ALL.len()];
    for (source, file) in chain.iter().rev() {
        for (role, color_value, span) in &file.colors {
            swatches[*role as usize] = match color_value {
                ColorValue::Literal(swatch) => *swatch,
                ColorValue::PaletteName(name) => {
                    let entry = files().flat_map(|file| &file.palette).find(|(key, _)| key == name);
                    let problem =
                        || format!("\"{name}\" is not in the palette, nor a \"#rrggbb\" colour");
                    entry.ok_or_else(|| source.location(span.clone()).error(problem()))?.1
                }
            };
        }
    }
    Ok(ResolvedTheme {
        description: files().next().and_then(|own| own.description.clone()).unwrap_or_default(),
        monochrome: files().find_map(|file| file.monochrome).unwrap_or(false),
        swatches,
    })
}
