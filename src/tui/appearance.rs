//! The appearance of the arcade. It combines the saved settings, the flags that override them, and
//! what the terminal can do.

use ratatui::layout::Size;

use super::art::PictureCache;
use super::theme::{Catalog, ColorDepth, Error, ResolvedTheme, Theme};
use crate::profile::{Ascii, ColorMode, Graphics, Settings};

/// What the terminal can do.
#[derive(Clone, Copy, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "the flags are independent")]
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page is not a terminal"))]
pub(crate) struct Capabilities {
    /// How many colours it can show.
    pub(crate) depth: ColorDepth,
    /// Whether it can show only ASCII characters.
    pub(crate) only_ascii: bool,
    /// Whether it is the Linux console, which has eight colours and bold.
    pub(crate) is_linux_console: bool,
    /// Whether it is connected over a network.
    pub(crate) is_remote: bool,
    /// Whether it is tmux or GNU screen.
    pub(crate) is_multiplexer: bool,
    /// The size of a cell in pixels, once the terminal is known to show images.
    pub(crate) cell_size: Option<Size>,
    pub(crate) features: Features,
}

/// What a platform offers. Screens leave out the keys and settings that would mean nothing on it.
#[derive(Clone, Copy, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "the flags are independent")]
pub(crate) struct Features {
    pub(crate) can_quit: bool,
    /// Whether the player chooses the graphics, the colour depth, ASCII and the mouse.
    pub(crate) has_display_settings: bool,
    /// Whether the platform shows a file chooser of its own.
    pub(crate) has_file_chooser: bool,
    /// Whether it can save a copy of the arcade with a list inside.
    pub(crate) can_save_page: bool,
    /// Whether text that is copied is sure to reach the clipboard, and the clipboard can be read.
    pub(crate) has_clipboard: bool,
}

impl Features {
    #[cfg(target_family = "wasm")]
    pub(crate) const WEB_PAGE: Self = Self {
        can_quit: false,
        has_display_settings: false,
        has_file_chooser: true,
        can_save_page: true,
        has_clipboard: true,
    };
}

/// The features of a terminal.
impl Default for Features {
    fn default() -> Self {
        Self {
            can_quit: true,
            has_display_settings: true,
            has_file_chooser: false,
            can_save_page: false,
            has_clipboard: false,
        }
    }
}

/// The settings in effect, with the theme and the picture cache that are built from them.
#[derive(Debug)]
pub(crate) struct Appearance {
    settings: Settings,
    capabilities: Capabilities,
    catalog: Catalog,
    scheme: ResolvedTheme,
    pictures: PictureCache,
}

impl Appearance {
    pub(crate) fn new(
        mut settings: Settings,
        capabilities: Capabilities,
        catalog: Catalog,
    ) -> Result<Self, Error> {
        if !capabilities.features.has_display_settings {
            // A backup from another platform may have brought these along.
            let Settings { graphics, color, ascii, mouse, .. } = Settings::default();
            settings = Settings { color, ascii, mouse, graphics, ..settings };
        }
        let scheme = catalog.load(&settings.theme)?;
        let pictures = new_picture_cache(&scheme, &settings, capabilities);
        Ok(Self { settings, capabilities, catalog, scheme, pictures })
    }

    /// Like [`Self::new`], but a theme that does not load is replaced by the default, so that the
    /// player can still reach the settings. The reason is added to `notices`.
    pub(crate) fn or_default_theme(
        mut settings: Settings,
        capabilities: Capabilities,
        catalog: Catalog,
        notices: &mut Vec<String>,
    ) -> Result<Self, Error> {
        Self::new(settings.clone(), capabilities, catalog.clone()).or_else(|error| {
            notices.push(format!("Your theme did not load, so the default is used.\n{error}"));
            Settings::DEFAULT_THEME.clone_into(&mut settings.theme);
            Self::new(settings, capabilities, catalog)
        })
    }

    /// Builds the appearance for the same terminal with different settings.
    pub(super) fn with_settings(&self, settings: Settings) -> Result<Self, Error> {
        Self::new(settings, self.capabilities, self.catalog.clone())
    }

    /// The graphics mode to try. It is blocks for a theme in ASCII or without colour, where images
    /// would not be used. `Auto` also gives blocks over a network or in a multiplexer, where images
    /// do more harm than good.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page always has pixels"))]
    pub(super) fn graphics(&self) -> Graphics {
        let Capabilities { is_remote, is_multiplexer, .. } = self.capabilities;
        match (self.settings.graphics, self.pictures.theme()) {
            (_, theme) if theme.is_ascii() || !theme.has_color() => Graphics::Blocks,
            (Graphics::Auto, _) if is_remote || is_multiplexer => Graphics::Blocks,
            (setting, _) => setting,
        }
    }

    /// Sets the size of a cell in pixels. With `None`, pictures are drawn in block characters.
    pub(super) fn set_cell_size(&mut self, cell_size: Option<Size>) {
        if cell_size != self.capabilities.cell_size {
            self.capabilities.cell_size = cell_size;
            self.pictures = new_picture_cache(&self.scheme, &self.settings, self.capabilities);
        }
    }

    /// The settings in effect. Flags may have made them differ from the saved ones.
    pub(super) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(super) fn capabilities(&self) -> Capabilities {
        self.capabilities
    }

    pub(super) fn pictures(&self) -> &PictureCache {
        &self.pictures
    }

    /// A line with the name and the description of the current theme.
    pub(super) fn theme_description(&self) -> String {
        match self.scheme.description.as_str() {
            "" => format!("Theme: {}.", self.settings.theme),
            description => format!("Theme: {}. {description}.", self.settings.theme),
        }
    }

    /// The name of the theme that is `steps` further on in the catalog. Theme files that do not
    /// load are skipped.
    pub(super) fn theme_after(&self, steps: isize) -> String {
        let mut names = self.catalog.names();
        names.retain(|name| Catalog::is_built_in(name) || self.catalog.load(name).is_ok());
        let current = names.iter().position(|name| *name == self.settings.theme);
        names.swap_remove(
            current.map_or(0, |current| crate::cycle::cycle_index(current, steps, names.len())),
        )
    }
}

fn new_picture_cache(
    scheme: &ResolvedTheme,
    settings: &Settings,
    capabilities: Capabilities,
) -> PictureCache {
    let ascii =
        settings.ascii == Ascii::On || (settings.ascii == Ascii::Auto && capabilities.only_ascii);
    let cell_size = capabilities.cell_size.filter(|cell| {
        settings.graphics != Graphics::Blocks && !ascii && cell.width > 0 && cell.height > 0
    });
    let depth = match settings.color {
        // A terminal that shows images has true colour, and text must match the images.
        ColorMode::Auto if cell_size.is_some() && capabilities.depth != ColorDepth::None => {
            ColorDepth::Truecolor
        }
        ColorMode::Auto => capabilities.depth,
        ColorMode::Truecolor => ColorDepth::Truecolor,
        ColorMode::Indexed => ColorDepth::Indexed,
        ColorMode::Basic => ColorDepth::Basic,
        ColorMode::Never => ColorDepth::None,
    };
    let theme = Theme::new(scheme, depth, ascii);
    let cell_size = cell_size.filter(|_| theme.has_color());
    PictureCache::new(theme, cell_size)
}
