//! How much of a list shows a sign.

/// So many rows are enough to judge a list by.
pub(super) const SAMPLE: usize = 2000;

/// Whether there are `items`, and `test` holds for at least half.
pub(super) fn most<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    let (part, whole) = tally(items, test);
    part > 0 && 2 * part >= whole
}

/// Whether there are `items`, and `test` holds for at least four in five.
pub(super) fn nearly_all<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    let (part, whole) = tally(items, test);
    part > 0 && 5 * part >= 4 * whole
}

fn tally<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> (usize, usize) {
    items
        .into_iter()
        .fold((0, 0), |(part, whole), item| (part + usize::from(test(item)), whole + 1))
}
