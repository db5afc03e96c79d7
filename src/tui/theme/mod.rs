//! Themes, which give every colour on the screen. They are reduced to the colours that the terminal
//! can show when they are loaded.

mod catalog;
mod file;
mod paint;
mod role;
#[cfg(test)]
mod tests;

use std::io;
use std::ops::Index;
use std::path::PathBuf;

use ratatui::style::{Color, Modifier, Style};

pub(crate) use catalog::{Catalog, ResolvedTheme};
pub(crate) use paint::{ColorDepth, Paint, Texture};
pub(crate) use role::Role;

/// Why a theme could not be loaded.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("there is no theme \"{name}\"; choose {} or a .toml file", known.join(", "))]
    Unknown { name: String, known: Vec<String> },
    #[error("cannot read the theme {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("{file}, line {line}, `{key}`: {problem}")]
    Invalid { file: String, line: usize, key: String, problem: String },
}

/// The colours of a theme as one terminal can show them. Index it with a [`Role`].
#[derive(Clone, Debug)]
pub(crate) struct Theme {
    paints: Vec<Paint>,
    depth: ColorDepth,
    ascii: bool,
}

impl Theme {
    pub(crate) fn new(scheme: &ResolvedTheme, depth: ColorDepth, ascii: bool) -> Self {
        let depth = if scheme.monochrome { ColorDepth::None } else { depth };
        let roles = Role::ALL.iter().zip(&scheme.swatches);
        let paints =
            roles.map(|(role, &swatch)| Paint::new(swatch, role.texture(), depth)).collect();
        Self { paints, depth, ascii }
    }

    pub(crate) fn has_color(&self) -> bool {
        self.depth != ColorDepth::None
    }

    /// Whether only ASCII may be drawn. If so, a picture has no detail smaller than a cell.
    pub(crate) fn is_ascii(&self) -> bool {
        self.ascii
    }

    /// Returns the style for text in a role's colour. It leaves the background unchanged.
    pub(crate) fn text(&self, role: Role) -> Style {
        Style::new().fg(self[role].color)
    }

    pub(crate) fn bold(&self, role: Role) -> Style {
        self.text(role).add_modifier(Modifier::BOLD)
    }

    /// Returns the style for readable text on a background of `paint`.
    pub(crate) fn text_on(&self, paint: Paint) -> Style {
        let style = Style::reset().fg(self.ink(paint).color).bg(paint.color);
        let reversed = !self.has_color() && paint.texture == Texture::Solid;
        if reversed { style.add_modifier(Modifier::REVERSED) } else { style }
    }

    /// Returns the style for readable bold text on a background of `paint`.
    pub(crate) fn bold_on(&self, paint: Paint) -> Style {
        let style = self.text_on(paint);
        // Many terminals show bold black as grey.
        if style.fg == Some(Color::Indexed(0)) { style } else { style.add_modifier(Modifier::BOLD) }
    }

    /// Returns the style that fills an area with a role's colour, and sets a readable text colour.
    pub(crate) fn fill_style(&self, role: Role) -> Style {
        match role {
            Role::Background | Role::Surface => {
                Style::reset().fg(self[Role::Text].color).bg(self[role].color)
            }
            _ => self.text_on(self[role]),
        }
    }

    /// Returns the style for readable bold text on a background of a role's colour.
    pub(crate) fn badge(&self, role: Role) -> Style {
        self.bold_on(self[role])
    }

    /// Returns the text colour ("ink") that is easiest to read on `paint`.
    pub(crate) fn ink(&self, paint: Paint) -> Paint {
        self[self.ink_role(paint)]
    }

    /// Returns whichever of the dark and light inks is easier to read on `paint`.
    pub(crate) fn ink_role(&self, paint: Paint) -> Role {
        let (dark, light) = (self[Role::InkDark], self[Role::InkLight]);
        let is_bright = match self.depth {
            ColorDepth::None => paint.texture == Texture::Solid,
            _ => paint.contrast(dark) > paint.contrast(light),
        };
        if is_bright { Role::InkDark } else { Role::InkLight }
    }
}

#[cfg(test)]
impl Theme {
    /// Returns the default theme in the three forms that are drawn differently: truecolor, ASCII,
    /// and without colour.
    pub(crate) fn samples() -> Vec<Self> {
        let scheme = Catalog::default().load(crate::profile::Settings::DEFAULT_THEME).unwrap();
        let kinds =
            [(ColorDepth::Truecolor, false), (ColorDepth::Basic, true), (ColorDepth::None, false)];
        kinds.map(|(depth, ascii)| Self::new(&scheme, depth, ascii)).into()
    }
}

impl Index<Role> for Theme {
    type Output = Paint;

    fn index(&self, role: Role) -> &Paint {
        &self.paints[role as usize]
    }
}
