//! A colour, as one terminal can show it.

use anstyle::{Ansi256Color, RgbColor};
use anstyle_lossy::palette::{Palette, WIN10_CONSOLE};
use ratatui::style::Color;

/// Each terminal has its own sixteen colours. These are near most of today's, whose yellow is
/// not the brown of VGA.
const SIXTEEN: Palette = WIN10_CONSOLE;

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Depth {
    #[default]
    Truecolor,
    Indexed,
    Basic,
    None,
}

/// The texture that stands in for a colour where there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Blank,
    Light,
    Medium,
    Dense,
    Solid,
}

/// A colour as a theme gives it, with its stand-ins among 256 and 16 colours if it names any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Swatch {
    pub(super) rgb: [u8; 3],
    pub(super) xterm: Option<u8>,
    pub(super) ansi: Option<u8>,
}

#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct Paint {
    pub(crate) color: Color,
    pub(crate) tone: Tone,
    /// What `color` looks like.
    rgb: [u8; 3],
}

/// By looks alone, which is quicker: pictures compare every pixel.
impl PartialEq for Paint {
    fn eq(&self, other: &Self) -> bool {
        (self.rgb, self.tone) == (other.rgb, other.tone)
    }
}

impl Paint {
    pub(super) fn new(swatch: Swatch, tone: Tone, depth: Depth) -> Self {
        let [red, green, blue] = swatch.rgb;
        let wanted = RgbColor(red, green, blue);
        let index = match depth {
            Depth::Truecolor => return Self::exact(swatch.rgb, tone),
            Depth::None => return Self { color: Color::Reset, tone, rgb: swatch.rgb },
            Depth::Indexed => swatch.xterm.unwrap_or_else(|| anstyle_lossy::rgb_to_xterm(wanted).0),
            Depth::Basic => swatch.ansi.unwrap_or_else(|| {
                Ansi256Color::from_ansi(anstyle_lossy::rgb_to_ansi(wanted, SIXTEEN)).0
            }),
        };
        let RgbColor(red, green, blue) = anstyle_lossy::xterm_to_rgb(Ansi256Color(index), SIXTEEN);
        Self { color: Color::Indexed(index), tone, rgb: [red, green, blue] }
    }

    fn exact(rgb: [u8; 3], tone: Tone) -> Self {
        Self { color: Color::Rgb(rgb[0], rgb[1], rgb[2]), tone, rgb }
    }

    pub(crate) fn rgb(self) -> [u8; 3] {
        self.rgb
    }

    /// Lighter by up to 100 per cent, or darker by as much. Only truecolor has the shades, so
    /// no meaning may rest on one.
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
        Self::exact(self.rgb.map(channel), self.tone)
    }

    /// How unlike two paints look; 0 for the same colour.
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
            value => libm::powf((value + 0.055) / 1.055, 2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}
