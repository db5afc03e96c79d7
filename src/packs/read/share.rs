//! How much of a list shows a sign.

/// So many rows are enough to judge a list by.
pub(super) const SAMPLE: usize = 2000;

/// Whether `part` is at least `percent` of a `whole` that is not nothing.
pub(super) fn at_least(percent: usize, part: usize, whole: usize) -> bool {
    whole > 0 && part * 100 >= whole * percent
}

/// Whether `test` holds for at least `percent` of `items`, and there are some.
pub(super) fn holds_for<T>(
    percent: usize,
    items: impl IntoIterator<Item = T>,
    test: impl Fn(T) -> bool,
) -> bool {
    let tally = |(part, whole), item| (part + usize::from(test(item)), whole + 1);
    let (part, whole) = items.into_iter().fold((0, 0), tally);
    at_least(percent, part, whole)
}
