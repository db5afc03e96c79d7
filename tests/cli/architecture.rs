//! Imports between the top-level modules run one way.

use std::fs;
use std::path::Path;

/// A module may import only from the layers after its own.
const LAYERS: &[&[&str]] = &[
    &["cli"],
    &["tui", "plain"],
    &["options"],
    &["narration"],
    &["arcade", "user_input"],
    &["profile"],
    &["packs", "odds"],
    &["games", "storage"],
    &["cycle", "text"],
];

fn layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

/// The code in a file or a folder, without comments and files of tests.
fn code(path: &Path) -> String {
    if path.ends_with("tests") {
        String::new()
    } else if path.is_dir() {
        fs::read_dir(path).unwrap().map(|entry| code(&entry.unwrap().path())).collect()
    } else if path.extension().is_some_and(|end| end == "rs") && !path.ends_with("tests.rs") {
        let text = fs::read_to_string(path).unwrap();
        text.lines().map(str::trim).filter(|line| !line.starts_with("//")).collect()
    } else {
        String::new()
    }
}

/// The modules that `code` names as `crate::module` or `crate::{one, another}`.
fn imports(code: &str) -> impl Iterator<Item = &str> {
    let paths = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split(';').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths.filter_map(|path| path.trim().split(|c: char| !c.is_alphanumeric() && c != '_').next())
}

#[test]
fn modules_import_only_from_lower_layers() {
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap() {
        let path = entry.unwrap().path();
        let (module, code) = (path.file_stem().unwrap().to_str().unwrap(), code(&path));
        if code.is_empty() || ["lib", "main"].contains(&module) {
            continue;
        }
        let own = layer(module).unwrap_or_else(|| panic!("add {module} to LAYERS"));
        for other in imports(&code).filter(|&other| other != module) {
            assert!(layer(other).is_none_or(|layer| layer > own), "{module} imports {other}");
        }
    }
}
