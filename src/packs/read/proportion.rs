//! Tests of what proportion of a list's items have some property.

/// How many rows are examined when guessing a list's layout.
pub(super) const SAMPLE_ROWS: usize = 2000;

/// Whether `test` holds for at least half of the items. It is false if there are none.
pub(super) fn at_least_half<T>(
    items: impl IntoIterator<Item = T>,
    test: impl Fn(T) -> bool,
) -> bool {
    let (passing, total) = count_passing(items, test);
    passing > 0 && 2 * passing >= total
}

/// Whether `test` holds for at least four in five of the items. It is false if there are none.
pub(super) fn nearly_all<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    let (passing, total) = count_passing(items, test);
    passing > 0 && 5 * passing >= 4 * total
}

/// How many items pass `test`, and how many there are in all.
fn count_passing<T>(
    items: impl IntoIterator<Item = T>,
    test: impl Fn(T) -> bool,
) -> (usize, usize) {
    items
        .into_iter()
        .fold((0, 0), |(passing, total), item| (passing + usize::from(test(item)), total + 1))
}
