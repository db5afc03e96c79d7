//! How this run looks and moves: the saved settings, the flags over them, and the terminal.

use ratatui::layout::Size;

use super::art::Easel;
use super::theme::{Catalog, Depth, Error, Scheme, Theme};
use crate::profile::{Ascii, ColorMode, Graphics, Settings};

/// What is known of the terminal.
#[derive(Clone, Copy, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub(crate) struct Abilities {
    pub(crate) depth: Depth,
    pub(crate) only_ascii: bool,
    /// Whether it is the Linux console, which has eight colours and bold.
    pub(crate) is_console: bool,
    /// Whether frames travel over a network.
    pub(crate) is_remote: bool,
    /// Whether it is tmux or GNU screen.
    pub(crate) is_multiplexer: bool,
    /// The pixels to a cell, once there is a way to show them.
    pub(crate) cell_size: Option<Size>,
}

#[derive(Debug)]
pub(crate) struct Look {
    settings: Settings,
    abilities: Abilities,
    catalog: Catalog,
    scheme: Scheme,
    easel: Easel,
}

impl Look {
    pub(crate) fn new(
        settings: Settings,
        abilities: Abilities,
        catalog: Catalog,
    ) -> Result<Self, Error> {
        let scheme = catalog.load(&settings.theme)?;
        let easel = easel(&scheme, &settings, abilities);
        Ok(Self { settings, abilities, catalog, scheme, easel })
    }

    /// The same terminal, with other settings.
    pub(super) fn with(&self, settings: Settings) -> Result<Self, Error> {
        Self::new(settings, self.abilities, self.catalog.clone())
    }

    /// The setting, or blocks where it would make no difference or only do harm to look for more.
    pub(super) fn graphics(&self) -> Graphics {
        let Abilities { is_remote, is_multiplexer, .. } = self.abilities;
        match (self.settings.graphics, self.easel.theme()) {
            (_, theme) if theme.is_ascii() || !theme.has_color() => Graphics::Blocks,
            (Graphics::Auto, _) if is_remote || is_multiplexer => Graphics::Blocks,
            (setting, _) => setting,
        }
    }

    pub(super) fn show_pixels(&mut self, cell_size: Option<Size>) {
        if cell_size != self.abilities.cell_size {
            self.abilities.cell_size = cell_size;
            self.easel = easel(&self.scheme, &self.settings, self.abilities);
        }
    }

    /// The settings in force, which flags may have made differ from the saved ones.
    pub(super) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(super) fn abilities(&self) -> Abilities {
        self.abilities
    }

    pub(super) fn easel(&self) -> &Easel {
        &self.easel
    }

    /// The theme in force, and what it says of itself.
    pub(super) fn theme_line(&self) -> String {
        match self.scheme.description.as_str() {
            "" => format!("Theme: {}.", self.settings.theme),
            description => format!("Theme: {}. {description}.", self.settings.theme),
        }
    }

    /// The theme `steps` on in the catalog, passing over files that do not load.
    pub(super) fn theme_after(&self, steps: isize) -> String {
        let mut names = self.catalog.names();
        names.retain(|name| Catalog::is_built_in(name) || self.catalog.load(name).is_ok());
        let here = names.iter().position(|name| *name == self.settings.theme);
        names.swap_remove(here.map_or(0, |here| crate::ring::cycle(here, steps, names.len())))
    }
}

fn easel(scheme: &Scheme, settings: &Settings, abilities: Abilities) -> Easel {
    let ascii =
        settings.ascii == Ascii::On || (settings.ascii == Ascii::Auto && abilities.only_ascii);
    let cell_size = abilities.cell_size.filter(|cell| {
        settings.graphics != Graphics::Blocks && !ascii && cell.width > 0 && cell.height > 0
    });
    let depth = match settings.color {
        // A terminal with pixels has every colour, and text must match the pictures beside it.
        ColorMode::Auto if cell_size.is_some() && abilities.depth != Depth::None => {
            Depth::Truecolor
        }
        ColorMode::Auto => abilities.depth,
        ColorMode::Truecolor => Depth::Truecolor,
        ColorMode::Indexed => Depth::Indexed,
        ColorMode::Basic => Depth::Basic,
        ColorMode::Never => Depth::None,
    };
    let theme = Theme::new(scheme, depth, ascii);
    let cell_size = cell_size.filter(|_| theme.has_color());
    Easel::new(theme, cell_size)
}
