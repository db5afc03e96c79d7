//! Finds the puzzles in JSON, and tells the keys that are categories from those that only wrap.

use std::rc::Rc;

use serde_json::value::RawValue;

use super::sheet::{Member, Sheet};
use super::value::{is_array, is_flat, is_text, items, text};
use crate::packs::error::Cause;
use crate::packs::limits;
use crate::packs::lines::Kind;
use crate::packs::options::Field;
use crate::packs::read::row::Row;
use crate::packs::read::words::{Name, best, is_code, names_the_list};
use crate::packs::report::Certainty;

/// Where a value stands.
#[derive(Default)]
pub(super) struct Context {
    depth: usize,
    /// Whether it is in an array.
    is_item: bool,
    /// What the keys above it say.
    category: Option<Rc<str>>,
}

impl Context {
    pub(super) fn inside(&self, is_item: bool, category: Option<&str>) -> Self {
        let category = category.map(Rc::from).or_else(|| self.category.clone());
        Self { depth: self.depth + 1, is_item, category }
    }

    fn row(&self, value: &RawValue, cells: Vec<String>, sheet: &mut Sheet) -> Row {
        Row { heading: self.category.clone(), ..Row::new(sheet.span(value.get()), cells) }
    }
}

pub(super) fn walk(value: &RawValue, at: &Context, sheet: &mut Sheet) -> Result<(), Cause> {
    if is_text(value) {
        let row = at.row(value, vec![text(value)], sheet);
        return sheet.push_record(row, &[]);
    } else if at.depth >= limits::JSON_DEPTH {
        return Err(Cause::TooDeep);
    } else if !is_array(value) {
        return object(value, at, sheet);
    }
    let items = items(value);
    sheet.values.spend(0, items.len())?;
    match items[..] {
        [_, ..] if at.is_item && items.iter().all(|item| is_text(item)) => {
            let row = at.row(value, items.into_iter().map(text).collect(), sheet);
            sheet.push(row)
        }
        [name, list] if at.is_item && is_text(name) && is_array(list) => {
            group(&text(name), list, at, sheet)
        }
        _ => items.into_iter().try_for_each(|item| walk(item, &at.inside(true, None), sheet)),
    }
}

/// An object is one puzzle, or holds lists of them, or else pairs each phrase with its hint.
fn object(object: &RawValue, at: &Context, sheet: &mut Sheet) -> Result<(), Cause> {
    let members = sheet.members(object)?;
    let labels: Vec<_> =
        members.iter().map(|member| member.name.filter(|_| is_text(member.value))).collect();
    let lists = lists(&members, at.is_item);
    let has_phrase = labels.iter().flatten().any(|name| name.is_surely_phrase());
    // `{"title": "Jaws", "cast": [...]}` is a puzzle, and `{"title": "Films", "words": [...]}` a group.
    let has_only_details = labels.contains(&Some(Name::Title))
        && lists.iter().all(|list| list.name.is_none() && is_flat(list.value));
    let is_record = if at.is_item {
        lists.is_empty() || has_phrase || has_only_details
    } else {
        has_phrase && lists.is_empty() && members.iter().all(|member| member.name.is_some())
    };

    if is_record {
        let row = at.row(object, Vec::new(), sheet);
        return sheet.push_record(row, &members);
    } else if lists.is_empty() {
        sheet.unnamed.is_word_first = true;
        return members.iter().filter(|member| is_text(member.value)).try_for_each(|member| {
            let row =
                at.row(member.value, vec![member.key.trim().to_owned(), text(member.value)], sheet);
            sheet.push(row)
        });
    }
    if members.iter().any(|member| is_part_of_puzzles(member, at.is_item)) {
        sheet.draft.warn(
            "An array stands where a phrase or a hint was expected. Give each puzzle an object of \
             its own, with its phrase as one string.",
        );
    }
    // At the top of a file, a `name` or `title` is that of the whole list.
    let label =
        best(&labels, Field::Category).or(best(&labels, Field::Phrase).filter(|_| at.is_item));
    let label = label.map(|position| text(members[position].value));
    let at = Context { category: at.inside(false, label.as_deref()).category, ..*at };
    walk_lists(&lists, label.is_some(), &at, sheet)
}

/// The key of each list is its phrase or its category, or means nothing.
fn walk_lists(
    lists: &[&Member],
    is_labelled: bool,
    at: &Context,
    sheet: &mut Sheet,
) -> Result<(), Cause> {
    let has_main_list = lists.iter().any(|list| is_main(list));
    for &list @ Member { key, value, .. } in lists {
        // `phrases` is a category beside `places`, and a mere wrapper on its own.
        let wraps = lists.len() == 1 && (is_labelled || Name::of(key).is_some())
            || is_main(list)
            || Name::of(key) == Some(Name::Category);
        let is_level = is_code(key) && at.category.is_some() || !key.contains(char::is_alphabetic);
        let members = if is_array(value) { Vec::new() } else { sheet.members(value)? };
        if has_fields(&members) {
            let row = at.row(value, vec![key.trim().to_owned()], sheet);
            sheet.push_record(row, &members)?;
        } else if wraps || is_level {
            walk(value, &at.inside(false, None), sheet)?;
        } else {
            if has_main_list {
                sheet.draft.warn(
                    "Arrays beside the list of puzzles were read as categories. If they are \
                     something else, remove them from the file.",
                );
            }
            // In `{"apple": ["a fruit", "it is red"]}` the keys are the answers.
            sheet.draft.doubt_categories(Certainty::Inferred);
            group(key, value, at, sheet)?;
        }
    }
    Ok(())
}

fn group(category: &str, list: &RawValue, at: &Context, sheet: &mut Sheet) -> Result<(), Cause> {
    let bracket = sheet.span(&list.get()[..1]);
    sheet.draft.note(Kind::Heading, bracket);
    walk(list, &at.inside(false, Some(category)), sheet)
}

/// The members that are lists or groups of puzzles, and not tags, hints or settings.
fn lists<'m, 'a>(members: &'m [Member<'a>], is_item: bool) -> Vec<&'m Member<'a>> {
    // Where there is nothing but plain arrays of words, even `Language` is a category.
    let is_plain =
        |member: &Member| is_array(member.value) && !is_main(member) && is_flat(member.value);
    let is_map = !is_item && members.iter().all(is_plain);
    let has_main_list = members.iter().any(is_main);
    let is_aside = |Member { key, value, .. }: &Member| match Name::of(key) {
        Some(Name::Unused | Name::Hint | Name::Definition)
            if !is_map && !key.contains(char::is_numeric) =>
        {
            is_flat(value)
        }
        // An index of the categories, or settings.
        name => has_main_list && (name == Some(Name::Category) || !is_array(value)),
    };
    members
        .iter()
        .filter(|member| is_main(member) || !is_text(member.value) && !is_aside(member))
        .collect()
}

/// Whether a member is like `"words": [...]`.
fn is_main(member: &Member) -> bool {
    member.name.is_some_and(Name::is_surely_phrase)
        && (is_array(member.value) || !is_flat(member.value))
        && names_the_list(&member.key)
}

/// Whether a member is an array of hints, or of the rows of one board.
fn is_part_of_puzzles(Member { key, name, value }: &Member, is_item: bool) -> bool {
    let is_singular = ["puzzle", "phrase", "answer", "solution"].contains(&&*key.to_lowercase());
    is_array(value) && (is_item && is_singular || *name == Some(Name::Hint) && is_flat(value))
}

/// Whether the members are those of one puzzle: mostly known by name, and none a list.
fn has_fields(members: &[Member]) -> bool {
    let known =
        members.iter().filter(|member| member.name.is_some() && Name::of(&member.key).is_some());
    2 * known.count() > members.len() && lists(members, true).is_empty()
}
