//! Opens JSON one level at a time. A whole tree would need ten times the memory of the file.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::packs::read::words::Name;

pub(super) fn is_text(value: &RawValue) -> bool {
    !value.get().starts_with(['[', '{'])
}

pub(super) fn is_array(value: &RawValue) -> bool {
    value.get().starts_with('[')
}

/// A string, or a number as it is written. Anything else is empty.
pub(super) fn text(value: &RawValue) -> String {
    match value.get().as_bytes() {
        // Only half of a surrogate pair can fail here, and then its puzzle is skipped as damaged.
        [b'"', ..] => serde_json::from_str::<String>(value.get())
            .map_or("\u{fffd}".to_owned(), |text| text.trim().to_owned()),
        [b'-' | b'0'..=b'9', ..] => value.get().to_owned(),
        _ => String::new(),
    }
}

pub(super) fn items(array: &RawValue) -> Vec<&RawValue> {
    serde_json::from_str(array.get()).unwrap_or_default()
}

/// The members of an object in order, even those whose key comes twice.
pub(super) fn members(object: &RawValue) -> Option<Vec<(String, &RawValue)>> {
    #[derive(Deserialize)]
    struct Members<'a>(#[serde(borrow, with = "tuple_vec_map")] Vec<(String, &'a RawValue)>);

    serde_json::from_str(object.get()).ok().map(|Members(members)| members)
}

/// Whether there is nothing but text inside a value.
pub(super) fn is_flat(value: &RawValue) -> bool {
    is_text(value)
        || items(value)
            .into_iter()
            .chain(members(value).into_iter().flatten().map(|(_, member)| member))
            .all(is_text)
}

/// A value's text, or the first text inside it: one of several hints, or the name of a category.
pub(super) fn first_text(value: &RawValue) -> String {
    if is_text(value) {
        return text(value);
    }
    let mut members = members(value).into_iter().flatten();
    let label = members.find(|(key, _)| Name::of(key) == Some(Name::Title)).map(|(_, label)| label);
    label.or_else(|| items(value).first().copied()).map(text).unwrap_or_default()
}
