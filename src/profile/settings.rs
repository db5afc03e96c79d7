//! The player's settings for appearance, animation and sound.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::games::fortune::Level;
use crate::games::recursion::CodeLanguage;
use crate::packs::link::Address;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "the settings are independent")]
pub(crate) struct Settings {
    /// A theme's name, or the path of its file.
    pub(crate) theme: String,
    pub(crate) speed: Speed,
    pub(crate) color: ColorMode,
    pub(crate) ascii: Ascii,
    pub(crate) mouse: bool,
    #[serde(default)]
    pub(crate) graphics: Graphics,
    #[serde(default)]
    pub(crate) sound: Sound,
    /// Whether `--plain` says only what has changed.
    #[serde(default)]
    pub(crate) brief: bool,
    /// Whether the Hold machine's advice is turned off.
    #[serde(default)]
    pub(crate) no_coach: bool,
    /// Whether the program starts as if `--plain` were given.
    #[serde(default)]
    pub(crate) plain: bool,
    /// Whether everything that looks like gambling is hidden, and scores are points.
    #[serde(default)]
    pub(crate) classroom: bool,
    /// The programming language in which the recursive functions are shown.
    #[serde(default)]
    pub(crate) code: CodeLanguage,
    /// The level of the opponent in "Play the computer".
    #[serde(default = "normal_level")]
    pub(crate) computer_level: Level,
    /// Where the web page is served, as the host has given it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) address: Option<Address>,
}

fn normal_level() -> Level {
    Level::Normal
}

impl Settings {
    pub(crate) const DEFAULT_THEME: &str = "midnight";
    pub(crate) const MAX_THEME_BYTES: u64 = 256 * 1024;

    /// The address that the host has given, or else the one that the release was built with.
    pub(crate) fn known_address(&self) -> Option<Address> {
        self.address.clone().or_else(Address::built_in)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Self::DEFAULT_THEME.to_owned(),
            speed: Speed::Normal,
            color: ColorMode::Auto,
            ascii: Ascii::Auto,
            mouse: true,
            graphics: Graphics::Auto,
            sound: Sound::Off,
            brief: false,
            no_coach: false,
            plain: false,
            classroom: false,
            code: CodeLanguage::Rust,
            computer_level: normal_level(),
            address: None,
        }
    }
}

/// How fast animations play.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Speed {
    Slow,
    Normal,
    Fast,
    Instant,
}

/// How many colours are used.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum ColorMode {
    /// Detected from the environment variables.
    Auto,
    Truecolor,
    #[serde(rename = "256")]
    #[strum(serialize = "256")]
    Indexed,
    #[serde(rename = "16")]
    #[strum(serialize = "16")]
    Basic,
    Never,
}

/// Whether pictures and borders use only ASCII characters.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Ascii {
    /// On if the locale's encoding is not UTF-8, and on the Linux console.
    Auto,
    On,
    Off,
}

/// How pictures are drawn: with the kitty or sixel image protocol, or with block characters.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Graphics {
    /// An image protocol if the terminal reports one, and otherwise block characters.
    #[default]
    Auto,
    Kitty,
    Sixel,
    Blocks,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Sound {
    On,
    #[default]
    Off,
}
