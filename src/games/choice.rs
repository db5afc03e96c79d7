//! A trait for enums whose variants are chosen by name.

use strum::VariantArray;

use crate::cycle::cycle_option;

/// An enum of a few options, each with one name for the command line and the screen.
pub trait Choice: Copy + Eq + 'static {
    /// Every option, in the order they are offered.
    const ALL: &'static [Self];

    /// The name of this option.
    fn name(self) -> &'static str;

    /// Finds the option with this name, ignoring case.
    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.name().eq_ignore_ascii_case(name))
    }

    /// Returns the option that is `steps` after this one, wrapping at both ends.
    fn step(self, steps: isize) -> Self {
        cycle_option(Self::ALL, self, steps)
    }
}

/// Any enum that derives `IntoStaticStr` and `VariantArray` from `strum` is a choice.
impl<T: Copy + Eq + Into<&'static str> + VariantArray> Choice for T {
    const ALL: &'static [Self] = T::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }
}
