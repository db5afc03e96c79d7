//! How the arcade looks and moves.

use serde::{Deserialize, Serialize};

use crate::games::Choice;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Settings {
    /// A theme's name, or the path of its file.
    pub(crate) theme: String,
    pub(crate) speed: Speed,
    pub(crate) color: ColorMode,
    pub(crate) ascii: Ascii,
    pub(crate) mouse: bool,
}

impl Settings {
    pub(crate) const DEFAULT_THEME: &str = "midnight";
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Self::DEFAULT_THEME.to_owned(),
            speed: Speed::Normal,
            color: ColorMode::Auto,
            ascii: Ascii::Auto,
            mouse: true,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Speed {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Choice for Speed {
    const ALL: &'static [Self] = &[Self::Slow, Self::Normal, Self::Fast, Self::Instant];

    fn name(self) -> &'static str {
        match self {
            Self::Slow => "slow",
            Self::Normal => "normal",
            Self::Fast => "fast",
            Self::Instant => "instant",
        }
    }
}

/// How many colours are used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ColorMode {
    /// As many as the environment says the terminal has.
    Auto,
    Truecolor,
    #[serde(rename = "256")]
    Indexed,
    #[serde(rename = "16")]
    Basic,
    Never,
}

impl Choice for ColorMode {
    const ALL: &'static [Self] =
        &[Self::Auto, Self::Truecolor, Self::Indexed, Self::Basic, Self::Never];

    fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Truecolor => "truecolor",
            Self::Indexed => "256",
            Self::Basic => "16",
            Self::Never => "never",
        }
    }
}

/// Whether pictures and borders are drawn in ASCII alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ascii {
    /// When the locale names an encoding other than UTF-8.
    Auto,
    On,
    Off,
}

impl Choice for Ascii {
    const ALL: &'static [Self] = &[Self::Auto, Self::On, Self::Off];

    fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::On => "on",
            Self::Off => "off",
        }
    }
}
