use std::fs;

use super::*;

fn built_in() -> impl Iterator<Item = (String, ResolvedTheme)> {
    let catalog = Catalog::default();
    catalog.names().into_iter().map(move |name| (name.clone(), catalog.load(&name).unwrap()))
}

/// Writes theme files into a temporary folder and loads the first. An error is returned as its
/// message, without the folder's path.
fn load(files: &[(&str, &[u8])]) -> Result<Theme, String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(format!("{name}.toml")), text).unwrap();
    }
    let scheme = Catalog { folder: Some(folder.path().to_owned()) }.load(files[0].0);
    let prefix = format!("{}{}", folder.path().display(), std::path::MAIN_SEPARATOR);
    let scheme = scheme.map_err(|error| error.to_string().replace(&prefix, ""))?;
    Ok(Theme::new(&scheme, ColorDepth::Truecolor, false))
}

#[test]
fn the_default_theme_sets_every_key() {
    let text = Catalog::default().text("midnight").unwrap();
    let (_, colors) = text.split_once("[colors]").unwrap();
    for role in Role::ALL {
        assert!(colors.contains(&format!("\n{} = ", role.key())), "{}", role.key());
    }
}

#[test]
fn all_text_of_every_built_in_theme_has_enough_contrast() {
    let mut faults = Vec::new();
    for (name, scheme) in built_in().filter(|(_, scheme)| !scheme.monochrome) {
        for depth in [ColorDepth::Truecolor, ColorDepth::Indexed] {
            let theme = Theme::new(&scheme, depth, false);
            let texts = [Role::Text, Role::Muted, Role::Accent, Role::Good, Role::Bad];
            let plain = texts.into_iter().flat_map(|text| {
                [Role::Background, Role::Surface]
                    .map(|background| (theme[text], background, text.key()))
            });
            let inked = Role::ALL
                .iter()
                .map(|&background| (theme.ink(theme[background]), background, "ink"));
            for (paint, background, text) in plain.chain(inked) {
                let contrast = paint.contrast(theme[background]);
                if contrast < 4.5 {
                    faults.push(format!(
                        "{name} {depth:?}: {text} on {} {contrast}",
                        background.key()
                    ));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn colors_that_are_drawn_side_by_side_differ_at_every_depth() {
    use Role::{Black, Chip, Cursor, Felt, Green, Red, Reel, Tile, TileEmpty, TileLit};
    let wedges = (0..6).map(|index| vec![Role::wedge(index), Role::wedge(index + 1)]);
    let fruit = [Role::Apple, Role::Banana, Role::Cherry, Role::Lime, Role::Orange, Role::Peach];
    let mut groups = vec![vec![Red, Black, Green, Felt, Chip], vec![Tile, TileEmpty, TileLit]];
    groups.extend(wedges.chain(fruit.map(|fruit| vec![fruit, Reel])));
    groups.push(vec![Red, Black, Green, Felt, Cursor]);
    for (name, scheme) in built_in() {
        for depth in
            [ColorDepth::Truecolor, ColorDepth::Indexed, ColorDepth::Basic, ColorDepth::None]
        {
            let theme = Theme::new(&scheme, depth, false);
            let look =
                |role: Role| (theme[role].color, (!theme.has_color()).then_some(role.texture()));
            for group in &groups {
                for (index, &one) in group.iter().enumerate() {
                    let twin = group[..index].iter().find(|&&other| look(other) == look(one));
                    assert_eq!(twin, None, "{one:?} in {name} at {depth:?}");
                }
            }
        }
    }
}

#[test]
fn a_palette_entry_changes_what_inherited_keys_mean() {
    let parent = b"[palette]\nsea = \"#000080\"\n[colors]\naccent = \"sea\"";
    let child = b"inherits = \"parent\"\n[palette]\nsea = \"#0000FF\"";
    let theme = load(&[("child", child), ("parent", parent)]).unwrap();
    assert_eq!(theme[Role::Accent].color, ratatui::style::Color::Rgb(0, 0, 255));
}

#[test]
fn a_theme_saved_by_notepad_loads() {
    let text = "\u{feff}[colors]\r\naccent = \"#010203\"\r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        let theme = load(&[("own", bytes)]).unwrap();
        assert_eq!(theme[Role::Accent].color, ratatui::style::Color::Rgb(1, 2, 3));
    }
}

#[test]
fn an_error_gives_the_file_line_and_key() {
    let cases = [
        ("[colors]\n\nacent = \"gold\"", "line 3, `acent`: nothing has this name"),
        ("[colors]\naccent = \"golden\"", "line 2, `accent`: \"golden\" is not in the palette"),
        ("[palette]\nsea = \"#12345\"", "line 2, `sea`: expected a colour"),
        ("[palette]\nsea = { rgb = \"#123456\", xterm = 300 }", "line 2, `sea`: expected an xterm"),
        ("[colors]\ntext = #ffffff", "line 2, `text`: "),
        ("[colours]", "line 1, `[colours]`: a theme has only"),
        ("\ninherits = \"nobody\"", "line 2, `inherits`: there is no theme \"nobody\""),
        ("inherits = \"bad\"", "line 1, `inherits`: these themes inherit from each other"),
    ];
    for (text, expected) in cases {
        let error = load(&[("bad", text.as_bytes())]).unwrap_err();
        assert!(error.starts_with(&format!("bad.toml, {expected}")), "{error}");
    }
}

#[test]
fn a_file_past_the_limit_is_refused() {
    assert!(load(&[("own", &vec![b'#'; 256 << 10])]).is_ok());
    assert!(load(&[("own", &vec![b'#'; (256 << 10) + 1])]).unwrap_err().contains("256 KiB"));
}
