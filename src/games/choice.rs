//! A trait for enums whose variants are chosen by name.

use crate::cycle::cycle_option;

/// An enum of a few options, each with one name for the command line and the screen.
pub trait Choice: Copy + Eq + 'static {
    /// Every option, in the order they are offered.
    const ALL: &'static [Self];

    /// The name of this option, in lower case.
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
