//! Parses JSON one level at a time. A whole tree would need ten times the file's size in memory.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::packs::read::keywords::NameKind;

/// Whether a value is neither an array nor an object.
pub(super) fn is_scalar(value: &RawValue) -> bool {
    !value.get().starts_with(['[', '{'])
}

pub(super) fn is_array(value: &RawValue) -> bool {
    value.get().starts_with('[')
}

/// The text of a string, or a number as it is written. Any other value gives an empty string.
pub(super) fn text(value: &RawValue) -> String {
    match value.get().as_bytes() {
        // This fails only on a lone surrogate. The replacement character then gets the puzzle
        // skipped as damaged.
        [b'"', ..] => serde_json::from_str::<String>(value.get())
            .map_or("\u{fffd}".to_owned(), |text| text.trim().to_owned()),
        [b'-' | b'0'..=b'9', ..] => value.get().to_owned(),
        _ => String::new(),
    }
}

pub(super) fn items(array: &RawValue) -> Vec<&RawValue> {
    serde_json::from_str(array.get()).unwrap_or_default()
}

/// The members of an object in file order, including those with duplicate keys.
pub(super) fn members(object: &RawValue) -> Option<Vec<(String, &RawValue)>> {
    #[derive(Deserialize)]
    struct Members<'a>(#[serde(borrow, with = "tuple_vec_map")] Vec<(String, &'a RawValue)>);

    serde_json::from_str(object.get()).ok().map(|Members(members)| members)
}

/// Whether a value contains no nested array or object.
pub(super) fn is_flat(value: &RawValue) -> bool {
    is_scalar(value)
        || items(value)
            .into_iter()
            .chain(members(value).into_iter().flatten().map(|(_, member)| member))
            .all(is_scalar)
}

/// The text of a scalar, of an array's first item (one of several hints), or of an object's title
/// (the name of a category).
pub(super) fn first_text(value: &RawValue) -> String {
    if is_scalar(value) {
        return text(value);
    }
    let mut members = members(value).into_iter().flatten();
    let label =
        members.find(|(key, _)| NameKind::of(key) == Some(NameKind::Title)).map(|(_, label)| label);
    label.or_else(|| items(value).first().copied()).map(text).unwrap_or_default()
}
