//! Small sets of named alternatives.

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

/// The position `steps` on from `index` in a ring of `count` places.
pub(crate) fn cycle(index: usize, steps: isize, count: usize) -> usize {
    let count = count.max(1);
    (index + steps.rem_euclid(count.cast_signed()).cast_unsigned()) % count
}

/// The option `steps` on from `current`, wrapping at both ends.
pub(crate) fn turned<T: Copy + PartialEq>(options: &[T], current: T, steps: isize) -> T {
    let here = options.iter().position(|&option| option == current).unwrap_or(0);
    options.get(cycle(here, steps, options.len())).copied().unwrap_or(current)
}
