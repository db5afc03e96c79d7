//! Moves through a list whose last item is followed by its first.

/// Returns the index that is `steps` after `index` in a list of `count` items, wrapping at both
/// ends. Negative `steps` go backwards.
pub(crate) fn cycle_index(index: usize, steps: isize, count: usize) -> usize {
    let count = count.max(1);
    (index + steps.rem_euclid(count.cast_signed()).cast_unsigned()) % count
}

/// Returns the option that is `steps` after `current`, wrapping at both ends. If `current` is not
/// in the list, the steps are counted from the first option.
pub(crate) fn cycle_option<T: Copy + PartialEq>(options: &[T], current: T, steps: isize) -> T {
    let index = options.iter().position(|&option| option == current).unwrap_or(0);
    options.get(cycle_index(index, steps, options.len())).copied().unwrap_or(current)
}
