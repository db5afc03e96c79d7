//! Finds the puzzles in a JSON value, and decides which keys are categories and which only wrap a
//! list.

use std::rc::Rc;

use serde_json::value::RawValue;

use super::builder::{Member, TableBuilder};
use super::value::{is_array, is_flat, is_scalar, items, text};
use crate::packs::error::Cause;
use crate::packs::limits;
use crate::packs::lines::LineKind;
use crate::packs::options::Field;
use crate::packs::read::keywords::{
    NameKind, best_match, has_correct_word, is_attribute_value, is_list_name,
};
use crate::packs::read::row::Row;
use crate::packs::report::CategoryCertainty;
use crate::packs::warning::Warning;

/// What surrounds a value in the JSON tree.
#[derive(Default)]
pub(super) struct Context {
    depth: usize,
    /// Whether the value is an item of an array.
    is_item: bool,
    /// The category that the enclosing keys give it.
    category: Option<Rc<str>>,
}

impl Context {
    /// The context of a child value. It inherits this category unless it is given its own.
    pub(super) fn inside(&self, is_item: bool, category: Option<&str>) -> Self {
        let category = category.map(Rc::from).or_else(|| self.category.clone());
        Self { depth: self.depth + 1, is_item, category }
    }

    fn row(&self, value: &RawValue, cells: Vec<String>, builder: &mut TableBuilder) -> Row {
        Row { heading: self.category.clone(), ..Row::new(builder.span(value.get()), cells) }
    }
}

/// Adds every puzzle in `value` to the builder.
pub(super) fn walk(
    value: &RawValue,
    context: &Context,
    builder: &mut TableBuilder,
) -> Result<(), Cause> {
    if is_scalar(value) {
        let row = context.row(value, vec![text(value)], builder);
        return builder.push_record(row, &[]);
    } else if context.depth >= limits::JSON_DEPTH {
        return Err(Cause::TooDeep);
    } else if !is_array(value) {
        return walk_object(value, context, builder);
    }
    let items = items(value);
    builder.values.add(0, items.len())?;
    match items[..] {
        [_, ..] if context.is_item && items.iter().all(|item| is_scalar(item)) => {
            let row = context.row(value, items.into_iter().map(text).collect(), builder);
            builder.push(row)
        }
        [name, list] if context.is_item && is_scalar(name) && is_array(list) => {
            walk_category(&text(name), list, context, builder)
        }
        _ => {
            items.into_iter().try_for_each(|item| walk(item, &context.inside(true, None), builder))
        }
    }
}

/// Reads an object, which is one puzzle, a container of lists, or a map from phrases to hints.
fn walk_object(
    object: &RawValue,
    context: &Context,
    builder: &mut TableBuilder,
) -> Result<(), Cause> {
    let members = builder.members(object)?;
    let labels: Vec<_> =
        members.iter().map(|member| member.name.filter(|_| is_scalar(member.value))).collect();
    let lists = list_members(&members, context.is_item);
    let has_phrase = labels.iter().flatten().any(|name| name.always_means_phrase());
    // `{"title": "Jaws", "cast": [...]}` is a puzzle, and `{"title": "Films", "words": [...]}` a group.
    let has_only_details = labels.contains(&Some(NameKind::Title))
        && lists.iter().all(|list| list.name.is_none() && is_flat(list.value));
    let is_record = if context.is_item {
        lists.is_empty() || has_phrase || has_only_details
    } else {
        has_phrase && lists.is_empty() && members.iter().all(|member| member.name.is_some())
    };

    if is_record {
        let row = context.row(object, Vec::new(), builder);
        return builder.push_record(row, &members);
    } else if lists.is_empty() {
        builder.unnamed.is_phrase_first = true;
        return members.iter().filter(|member| is_scalar(member.value)).try_for_each(|member| {
            let row = context.row(
                member.value,
                vec![member.key.trim().to_owned(), text(member.value)],
                builder,
            );
            builder.push(row)
        });
    }
    // A question's options are not a list of puzzles. One of them may be marked `"correct": true`.
    if context.is_item
        && labels.contains(&Some(NameKind::Definition))
        && (members.iter().any(|member| has_correct_word(&member.key))
            || object.get().to_lowercase().contains("correct\":"))
    {
        return Err(Cause::MultipleChoice);
    }
    if members.iter().any(|member| is_array_of_one_field(member, context.is_item)) {
        builder.findings.warn(Warning::ArrayAsField);
    }
    // At the top of a file, a `name` or `title` names the whole list, so it is not a category.
    let label = best_match(&labels, Field::Category)
        .or(best_match(&labels, Field::Phrase).filter(|_| context.is_item));
    let label = label.map(|position| text(members[position].value));
    let context =
        Context { category: context.inside(false, label.as_deref()).category, ..*context };
    walk_lists(&lists, label.is_some(), &context, builder)
}

/// Reads the arrays and objects inside an object. Each key is a phrase, a category, or only a
/// wrapper.
fn walk_lists(
    lists: &[&Member],
    is_labelled: bool,
    context: &Context,
    builder: &mut TableBuilder,
) -> Result<(), Cause> {
    let has_main_list = lists.iter().any(|list| is_main_list(list));
    for &list @ Member { key, value, .. } in lists {
        // The key `phrases` is a category next to `places`, but only a wrapper when it is alone.
        let is_wrapper = lists.len() == 1 && (is_labelled || NameKind::of(key).is_some())
            || is_main_list(list)
            || NameKind::of(key) == Some(NameKind::Category);
        let is_difficulty_or_number = is_attribute_value(key) && context.category.is_some()
            || !key.contains(char::is_alphabetic);
        let members = if is_array(value) { Vec::new() } else { builder.members(value)? };
        if is_one_puzzle(&members) {
            let row = context.row(value, vec![key.trim().to_owned()], builder);
            builder.push_record(row, &members)?;
        } else if is_wrapper || is_difficulty_or_number {
            walk(value, &context.inside(false, None), builder)?;
        } else {
            if has_main_list {
                builder.findings.warn(Warning::ArraysAsCategories);
            }
            // The keys may be answers instead, as in `{"apple": ["a fruit", "it is red"]}`.
            builder.findings.lower_category_certainty(CategoryCertainty::Inferred);
            walk_category(key, value, context, builder)?;
        }
    }
    Ok(())
}

/// Reads a list whose puzzles all have one category.
fn walk_category(
    category: &str,
    list: &RawValue,
    context: &Context,
    builder: &mut TableBuilder,
) -> Result<(), Cause> {
    let bracket = builder.span(&list.get()[..1]);
    builder.findings.record(LineKind::Heading, bracket);
    walk(list, &context.inside(false, Some(category)), builder)
}

/// The members that contain puzzles, as opposed to tags, hints or settings.
fn list_members<'m, 'a>(members: &'m [Member<'a>], is_item: bool) -> Vec<&'m Member<'a>> {
    // If every member is a plain array of words, even a key such as `Language` is a category.
    let is_plain =
        |member: &Member| is_array(member.value) && !is_main_list(member) && is_flat(member.value);
    let is_map = !is_item && members.iter().all(is_plain);
    let has_main_list = members.iter().any(is_main_list);
    let is_metadata = |Member { key, value, .. }: &Member| match NameKind::of(key) {
        Some(NameKind::Unused | NameKind::Hint | NameKind::Definition)
            if !is_map && !key.contains(char::is_numeric) =>
        {
            is_flat(value)
        }
        // Next to the main list, this is an index of the categories or a group of settings.
        name => has_main_list && (name == Some(NameKind::Category) || !is_array(value)),
    };
    members
        .iter()
        .filter(|member| is_main_list(member) || !is_scalar(member.value) && !is_metadata(member))
        .collect()
}

/// Whether a member is the main list of puzzles, such as `"words": [...]`.
fn is_main_list(member: &Member) -> bool {
    member.name.is_some_and(NameKind::always_means_phrase)
        && (is_array(member.value) || !is_flat(member.value))
        && is_list_name(&member.key)
}

/// Whether a member is an array where one text is expected: several hints, or the rows of one
/// board.
fn is_array_of_one_field(Member { key, name, value }: &Member, is_item: bool) -> bool {
    let is_singular = ["puzzle", "phrase", "answer", "solution"].contains(&&*key.to_lowercase());
    is_array(value) && (is_item && is_singular || *name == Some(NameKind::Hint) && is_flat(value))
}

/// Whether the members are the fields of one puzzle: most keys are known, and no value is a list.
fn is_one_puzzle(members: &[Member]) -> bool {
    let known = members
        .iter()
        .filter(|member| member.name.is_some() && NameKind::of(&member.key).is_some());
    2 * known.count() > members.len() && list_members(members, true).is_empty()
}
