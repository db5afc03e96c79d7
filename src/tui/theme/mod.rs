//! Themes: every colour on screen, reduced once to what the terminal can show.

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

pub(crate) use catalog::{Catalog, Scheme};
pub(crate) use paint::{Depth, Paint, Tone};
pub(crate) use role::Role;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("there is no theme \"{name}\"; choose {} or a .toml file", known.join(", "))]
    Unknown { name: String, known: Vec<String> },
    #[error("cannot read the theme {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("{file}, line {line}, `{key}`: {problem}")]
    Invalid { file: String, line: usize, key: String, problem: String },
}

/// A scheme, fitted to a terminal. Index it with a [`Role`].
#[derive(Clone, Debug)]
pub(crate) struct Theme {
    paints: Vec<Paint>,
    depth: Depth,
    ascii: bool,
}

impl Theme {
    pub(crate) fn new(scheme: &Scheme, depth: Depth, ascii: bool) -> Self {
        let depth = if scheme.monochrome { Depth::None } else { depth };
        let roles = Role::ALL.iter().zip(&scheme.swatches);
        let paints = roles.map(|(role, &swatch)| Paint::new(swatch, role.tone(), depth)).collect();
        Self { paints, depth, ascii }
    }

    pub(crate) fn has_color(&self) -> bool {
        self.depth != Depth::None
    }

    /// Whether only ASCII may be drawn, and so nothing finer than a cell.
    pub(crate) fn is_ascii(&self) -> bool {
        self.ascii
    }

    /// Text in a role's colour, on whatever is there.
    pub(crate) fn text(&self, role: Role) -> Style {
        Style::new().fg(self[role].color)
    }

    pub(crate) fn bold(&self, role: Role) -> Style {
        self.text(role).add_modifier(Modifier::BOLD)
    }

    /// Text on a patch of `paint`, in the ink that reads best there.
    pub(crate) fn on(&self, paint: Paint) -> Style {
        let style = Style::reset().fg(self.ink(paint).color).bg(paint.color);
        let reversed = !self.has_color() && paint.tone == Tone::Solid;
        if reversed { style.add_modifier(Modifier::REVERSED) } else { style }
    }

    /// Bold text on a patch of `paint`.
    pub(crate) fn bold_on(&self, paint: Paint) -> Style {
        let style = self.on(paint);
        // Many terminals show the basic black, when it is bold, as grey.
        if style.fg == Some(Color::Indexed(0)) { style } else { style.add_modifier(Modifier::BOLD) }
    }

    /// Blank cells of a role's colour, ready for text.
    pub(crate) fn ground(&self, role: Role) -> Style {
        match role {
            Role::Background | Role::Surface => {
                Style::reset().fg(self[Role::Text].color).bg(self[role].color)
            }
            _ => self.on(self[role]),
        }
    }

    /// Bold text on a patch of a role's colour.
    pub(crate) fn badge(&self, role: Role) -> Style {
        self.bold_on(self[role])
    }

    /// The ink that reads best on `paint`.
    pub(crate) fn ink(&self, paint: Paint) -> Paint {
        self[self.ink_role(paint)]
    }

    pub(crate) fn ink_role(&self, paint: Paint) -> Role {
        let (dark, light) = (self[Role::InkDark], self[Role::InkLight]);
        let is_bright = match self.depth {
            Depth::None => paint.tone == Tone::Solid,
            _ => paint.contrast(dark) > paint.contrast(light),
        };
        if is_bright { Role::InkDark } else { Role::InkLight }
    }
}

#[cfg(test)]
impl Theme {
    /// The default theme in truecolor, in ASCII and without colour, since each is drawn its own way.
    pub(crate) fn samples() -> Vec<Self> {
        let scheme = Catalog::default().load(crate::profile::Settings::DEFAULT_THEME).unwrap();
        let kinds = [(Depth::Truecolor, false), (Depth::Basic, true), (Depth::None, false)];
        kinds.map(|(depth, ascii)| Self::new(&scheme, depth, ascii)).into()
    }
}

impl Index<Role> for Theme {
    type Output = Paint;

    fn index(&self, role: Role) -> &Paint {
        &self.paints[role as usize]
    }
}
