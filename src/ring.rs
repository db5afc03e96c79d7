//! Stepping through a list that wraps round at both ends.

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
