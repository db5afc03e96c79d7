//! Colours, and their reduction to what a terminal can show.

use anstyle::{Ansi256Color, RgbColor};
use anstyle_lossy::palette::{Palette, WIN10_CONSOLE};
use ratatui::style::Color;

/// The assumed look of the 16 basic colours, which vary between terminals. This palette is close to
/// most modern ones. The VGA palette is not, because its yellow is brown.
const BASIC_PALETTE: Palette = WIN10_CONSOLE;

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ColorDepth {
    #[default]
    Truecolor,
    /// 256 colours.
    Indexed,
    /// 16 colours.
    Basic,
    None,
}

/// The texture that is drawn instead of a colour when the theme has no colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Texture {
    Blank,
    Light,
    Medium,
    Dense,
    Solid,
}

/// A colour as a theme file gives it, with optional replacements for terminals that have 256 or 16
/// colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Swatch {
    pub(super) rgb: [u8; 3],
    pub(super) xterm: Option<u8>,
    pub(super) ansi: Option<u8>,
}

/// A colour that the terminal can show, with the texture to use if it has no colour.
#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct Paint {
    pub(crate) color: Color,
    pub(crate) texture: Texture,
    /// The red, green and blue that `color` is expected to look like.
    rgb: [u8; 3],
}

/// Compares only `rgb` and the texture. This is quicker, and pictures compare every sample.
impl PartialEq for Paint {
    fn eq(&self, other: &Self) -> bool {
        (self.rgb, self.texture) == (other.rgb, other.texture)
    }
}

impl Paint {
    pub(super) fn new(swatch: Swatch, texture: Texture, depth: ColorDepth) -> Self {
        let [red, green, blue] = swatch.rgb;
        let wanted = RgbColor(red, green, blue);
        let index = match depth {
            ColorDepth::Truecolor => return Self::exact(swatch.rgb, texture),
            ColorDepth::None => return Self { color: Color::Reset, texture, rgb: swatch.rgb },
            ColorDepth::Indexed => {
                swatch.xterm.unwrap_or_else(|| anstyle_lossy::rgb_to_xterm(wanted).0)
            }
            ColorDepth::Basic => swatch.ansi.unwrap_or_else(|| {
                Ansi256Color::from_ansi(anstyle_lossy::rgb_to_ansi(wanted, BASIC_PALETTE)).0
            }),
        };
        let RgbColor(red, green, blue) =
            anstyle_lossy::xterm_to_rgb(Ansi256Color(index), BASIC_PALETTE);
        Self { color: Color::Indexed(index), texture, rgb: [red, green, blue] }
    }

    fn exact(rgb: [u8; 3], texture: Texture) -> Self {
        Self { color: Color::Rgb(rgb[0], rgb[1], rgb[2]), texture, rgb }
    }

    pub(crate) fn rgb(self) -> [u8; 3] {
        self.rgb
    }

    /// Returns a lighter (up to 100) or darker (down to -100) paint. Only truecolor paints change,
    /// so a shade must never be the only way that something is shown.
    pub(crate) fn shade(self, percent: i32) -> Self {
        if percent == 0 || !matches!(self.color, Color::Rgb(..)) {
            return self;
        }
        let towards = if percent > 0 { 255 } else { 0 };
        let channel = |value: u8| {
            let mixed =
                i32::from(value) + (towards - i32::from(value)) * percent.abs().min(100) / 100;
            u8::try_from(mixed).unwrap_or(value)
        };
        Self::exact(self.rgb.map(channel), self.texture)
    }

    /// Returns how different two paints look. It is 0 for the same colour.
    pub(crate) fn distance(self, other: Self) -> u32 {
        self.rgb.iter().zip(other.rgb).map(|(&a, b)| u32::from(a.abs_diff(b))).sum()
    }

    /// The contrast ratio of WCAG 2, from 1 to 21.
    pub(crate) fn contrast(self, other: Self) -> f32 {
        let (one, another) = (self.luminance() + 0.05, other.luminance() + 0.05);
        one.max(another) / one.min(another)
    }

    fn luminance(self) -> f32 {
        let [red, green, blue] = self.rgb.map(|channel| match f32::from(channel) / 255.0 {
            value @ ..=0.040_45 => value / 12.92,
            value => ((value + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}
