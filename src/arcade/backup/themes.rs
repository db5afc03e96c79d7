//! The user's own themes, as files. What is in them is the front end's concern.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;

use crate::arcade::Arcade;
use crate::packs::{List, is_valid_name};
use crate::profile::{SaveState, Settings};
use crate::storage::{self, DataFolder};

/// The folder of the user's themes, inside the data folder.
pub(crate) const THEMES_FOLDER: &str = "themes";

pub(super) fn file(name: &str) -> String {
    format!("{THEMES_FOLDER}/{name}.toml")
}

/// The text of every theme in the data folder, by name. If the theme `in_use` is a file elsewhere,
/// it is added with the files that it inherits from, and `in_use` becomes its name.
pub(super) fn collect(
    folder: &DataFolder,
    in_use: &mut String,
    left_out: &mut Vec<String>,
) -> BTreeMap<String, String> {
    #[derive(Deserialize)]
    struct Theme {
        inherits: String,
    }

    let mut themes = BTreeMap::new();
    for name in folder.names_in(THEMES_FOLDER, ".toml") {
        match storage::read_text(&folder.path(&file(&name)), Settings::MAX_THEME_BYTES) {
            Ok(text) if is_valid_name(&name) => _ = themes.insert(name, text),
            Ok(_) => {
                left_out.push(format!("The theme {name}: its name does not suit every system."));
            }
            Err(cause) => left_out.push(format!("The theme {name}: {cause}.")),
        }
    }
    let mut path = Path::new(in_use).to_owned();
    let Some((name, mut text)) = read_outside(&path) else { return themes };
    *in_use = name_of_copy(&name);
    themes.insert(in_use.clone(), text.clone());
    while let Ok(Theme { inherits }) = toml::from_str(&text) {
        path.set_file_name(inherits);
        match read_outside(&path.with_extension("toml")) {
            Some((name, parent)) if !themes.contains_key(&name) => {
                text.clone_from(themes.entry(name).or_insert(parent));
            }
            _ => break,
        }
    }
    themes
}

/// The name and the text of a theme that is a file outside the data folder.
fn read_outside(path: &Path) -> Option<(String, String)> {
    let name = path.file_stem()?.to_str().filter(|name| is_valid_name(name)).unwrap_or("theme");
    let path = Some(path).filter(|path| storage::is_file(path))?;
    Some((name.to_owned(), storage::read_text(path, Settings::MAX_THEME_BYTES).ok()?))
}

/// The name for the copy of a theme's file. No built-in theme has such a name.
fn name_of_copy(name: &str) -> String {
    List::unused_name(&format!("my {name}"), &[])
}

impl Arcade {
    /// Returns the setting for a theme file that has been opened. A web page cannot read the file
    /// again, so it first saves a copy.
    pub(crate) fn keep_theme(&mut self, path: &Path) -> String {
        if let Some((name, text)) = read_outside(path).filter(|_| !storage::CAN_REREAD_FILES) {
            self.folder().stage(&file(&name_of_copy(&name)), text.into_bytes());
            self.records.save();
            if *self.save_state() == SaveState::Saved {
                return name_of_copy(&name);
            }
        }
        path.display().to_string()
    }
}
