//! Small sets of named alternatives.

use crate::ring::turned;

/// One of a few alternatives, named the same on the command line and on screen.
pub trait Choice: Copy + Eq + 'static {
    /// Every alternative, in the order they are offered.
    const ALL: &'static [Self];

    /// The lower-case word for this alternative.
    fn name(self) -> &'static str;

    /// The alternative with this name, in any case.
    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.name().eq_ignore_ascii_case(name))
    }

    /// The alternative `steps` further on, wrapping at both ends.
    fn step(self, steps: isize) -> Self {
        turned(Self::ALL, self, steps)
    }
}
