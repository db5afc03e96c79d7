//! Finds the puzzles in a JSON tree.

use std::collections::HashMap;
use std::rc::Rc;

use super::tree::{Node, Value};
use crate::packs::ListOptions;
use crate::packs::draft::Draft;
use crate::packs::error::Cause;
use crate::packs::options::Field;
use crate::packs::read::holds_for;
use crate::packs::read::names::{self, Name, is_rating, is_usual_category};
use crate::packs::read::row::{Budget, Row};
use crate::packs::read::table::{self, Origin};
use crate::packs::report::{Certainty, Reason};

/// Keys past so many are not given columns.
const MOST_KEYS: usize = 32;

type Members = [(Box<str>, Node)];
/// The category that the keys above a value give it.
type Category<'a> = Option<&'a Rc<str>>;

pub(super) fn read(root: &Node, options: &ListOptions, draft: &mut Draft) -> Result<(), Cause> {
    let mut walk = Walk {
        options,
        draft,
        names: HashMap::new(),
        keys: Vec::new(),
        records: Vec::new(),
        rows: Vec::new(),
        budget: Budget::default(),
    };
    walk.node(root, None, false)?;
    let Walk { keys, records, rows, .. } = walk;

    let has_named_phrases = !draft.found.is_empty();
    for (header, rows) in [(Some(Row { cells: keys, ..Row::default() }), records), (None, rows)] {
        match header {
            _ if rows.is_empty() => {}
            // Beside real puzzles, these are settings or mistakes.
            Some(_) if has_named_phrases => {
                for row in rows {
                    draft.skip(row.line, Reason::NoPhrase);
                }
            }
            Some(header) => table::read_body(Some(header), rows, Origin::Cells, options, draft),
            None => table::read(rows, Origin::Cells, options, draft),
        }
    }
    Ok(())
}

/// A walk over the tree. What its keys explain goes straight into the draft; the rest is
/// gathered into tables, to be judged by its cells.
struct Walk<'a> {
    options: &'a ListOptions,
    draft: &'a mut Draft,
    /// The meaning of each key so far, since the same few come in every object.
    names: HashMap<&'a str, Option<Name>>,
    /// The header of `records`.
    keys: Vec<String>,
    records: Vec<Row>,
    rows: Vec<Row>,
    budget: Budget,
}

impl<'a> Walk<'a> {
    fn node(&mut self, node: &'a Node, category: Category<'_>, is_item: bool) -> Result<(), Cause> {
        match &node.value {
            Value::Text(text) => {
                self.budget.spend(1, 0)?;
                self.draft.add(node.line, text, category.map(Rc::as_ref).unwrap_or_default(), "");
                Ok(())
            }
            Value::Array(items) if is_item && items.iter().all(|item| item.text().is_some()) => {
                self.row(node.line, items.iter().filter_map(Node::text), category)
            }
            Value::Array(items) => match &items[..] {
                [name, list @ Node { value: Value::Array(_), .. }]
                    if is_item && name.text().is_some() =>
                {
                    self.node(list, name.text().map(Rc::from).as_ref(), false)
                }
                _ => items.iter().try_for_each(|item| self.node(item, category, true)),
            },
            Value::Object(members) => self.object(node.line, members, category, is_item),
        }
    }

    fn object(
        &mut self,
        line: usize,
        members: &'a Members,
        category: Category<'_>,
        is_item: bool,
    ) -> Result<(), Cause> {
        let names: Vec<Option<Name>> = members.iter().map(|(key, _)| self.name(key)).collect();
        let labels = text_names(members, &names);
        let lists = lists(members, &names);
        let has_phrase = labels.iter().flatten().any(|name| name.is_surely_phrase());
        // `{"title": "Jaws", "cast": [...]}` is a puzzle, and `{"title": "Films", "words": [...]}` a group.
        let has_only_details = labels.contains(&Some(Name::Title))
            && lists.iter().all(|&(key, node)| is_flat(node) && Name::within(key).is_none());

        if !lists.is_empty() && !(is_item && (has_phrase || has_only_details)) {
            // At the top of a file, a `name` or `title` is that of the whole list.
            let label =
                names::best(&labels, Field::Category)
                    .or(names::best(&labels, Field::Phrase).filter(|_| is_item));
            let own = label.and_then(|position| members[position].1.text()).map(Rc::from);
            self.warn_of_arrays(members, &names, is_item);
            self.groups(&lists, own.as_ref().or(category))
        } else if is_item
            || names::best(&labels, Field::Phrase).is_some() && has_known_keys(members)
        {
            self.record(line, None, members, category)
        } else {
            // `{"word": "its meaning", ...}`
            members.iter().try_for_each(|(key, node)| match node.text() {
                Some(text) => self.row(node.line, [&**key, text].into_iter(), category),
                None => Ok(()),
            })
        }
    }

    /// The lists of an object, whose keys may be their categories.
    fn groups(
        &mut self,
        lists: &[(&'a str, &'a Node)],
        category: Category<'_>,
    ) -> Result<(), Cause> {
        // `phrases` is a category beside `places`, and a mere wrapper on its own.
        let wrapper = |key: &str| {
            Name::of(key).filter(|&name| {
                lists.len() == 1
                    || (name.is_surely_phrase() || name == Name::Category)
                        && !is_usual_category(key)
            })
        };
        let has_main_list =
            lists.iter().any(|(key, _)| wrapper(key).is_some_and(Name::is_surely_phrase));
        for &(key, node) in lists {
            let wrapper = wrapper(key);
            let is_level =
                is_rating(key) && category.is_some() || !key.contains(char::is_alphabetic);
            match (&node.value, wrapper) {
                // An index of the categories, or settings.
                (_, Some(Name::Category)) | (Value::Object(_), None) if has_main_list => {}
                (Value::Object(inner), None) if self.is_record(inner) => {
                    self.record(node.line, Some(key), inner, category)?;
                }
                _ if wrapper.is_some() || is_level => self.node(node, category, false)?,
                _ => {
                    if has_main_list {
                        self.draft.warn("Arrays beside the list of puzzles were read as categories. If they are something else, remove them from the file.");
                    }
                    // In `{"apple": ["a fruit", "it is red"]}` the keys are the answers.
                    self.draft.doubt_categories(Certainty::Inferred);
                    self.node(node, Some(&Rc::from(key)), false)?;
                }
            }
        }
        Ok(())
    }

    /// Warns of arrays that are parts of puzzles, and not lists of them.
    fn warn_of_arrays(&mut self, members: &Members, names: &[Option<Name>], is_item: bool) {
        for ((key, node), &name) in members.iter().zip(names) {
            let is_singular = ["puzzle", "phrase", "answer", "solution"]
                .iter()
                .any(|one| one.eq_ignore_ascii_case(key));
            match node.value {
            Value::Array(_) if name == Some(Name::Hint) => self.draft.warn("Hints in an array of their own were left out. Give each puzzle an object with its phrase and hint."),
            Value::Array(_) if is_item && is_singular => self.draft.warn("An array stands where one phrase was expected, and each of its items was read as a puzzle. If they are rows of a board, join them into one string."),
            _ => {}
        }
        }
    }

    /// Whether an object describes one puzzle.
    fn is_record(&mut self, members: &'a Members) -> bool {
        let names: Vec<_> = members.iter().map(|(key, _)| self.name(key)).collect();
        has_known_keys(members) && lists(members, &names).is_empty()
    }

    /// An object that is one puzzle. The `key` that it stands under may be its phrase.
    fn record(
        &mut self,
        line: usize,
        key: Option<&str>,
        members: &'a Members,
        category: Category<'_>,
    ) -> Result<(), Cause> {
        self.budget.spend(1, 0)?;
        let names: Vec<_> = members.iter().map(|(key, _)| self.name(key)).collect();
        let field =
            |field| names::best(&names, field).map(|position| first_text(&members[position].1));
        let is_sure = names.iter().flatten().any(|name| name.is_surely_phrase());
        let phrase = if is_sure {
            field(Field::Phrase)
        } else {
            key.filter(|_| field(Field::Phrase).is_none())
        };
        if let Some(phrase) = phrase.filter(|_| self.options.fields.is_none()) {
            let own = field(Field::Category).filter(|own| !own.is_empty());
            let category = own.or(category.map(Rc::as_ref)).unwrap_or_default();
            self.draft.add(line, phrase, category, field(Field::Hint).unwrap_or_default());
            return Ok(());
        }

        let mut cells = Vec::new();
        for (key, node) in members {
            if !self.keys.iter().any(|known| **known == **key) && self.keys.len() < MOST_KEYS {
                self.keys.push(key.to_string());
            }
            if let Some(column) = self.keys.iter().position(|known| **known == **key) {
                cells.resize(cells.len().max(column + 1), String::new());
                first_text(node).clone_into(&mut cells[column]);
            }
        }
        if cells.is_empty() {
            self.draft.skip(line, Reason::NoPhrase);
        } else {
            self.budget.spend(0, cells.len())?;
            self.records.push(Row { line, cells, heading: category.cloned(), ..Row::default() });
        }
        Ok(())
    }

    fn row<'t>(
        &mut self,
        line: usize,
        cells: impl Iterator<Item = &'t str>,
        category: Category<'_>,
    ) -> Result<(), Cause> {
        let cells: Vec<String> = cells.map(str::to_owned).collect();
        self.budget.spend(1, cells.len())?;
        self.rows.push(Row { line, cells, heading: category.cloned(), ..Row::default() });
        Ok(())
    }

    fn name(&mut self, key: &'a str) -> Option<Name> {
        *self.names.entry(key).or_insert_with(|| Name::within(key))
    }
}

/// The members that are lists or groups of puzzles, and not tags, hints or settings.
fn lists<'a>(members: &'a Members, names: &[Option<Name>]) -> Vec<(&'a str, &'a Node)> {
    // Where there is nothing but arrays, even `Language` is a category.
    let is_category_map = members.iter().all(|(_, node)| matches!(node.value, Value::Array(_)))
        && !names.iter().flatten().any(|name| name.is_surely_phrase());
    let is_aside = |key: &str, node| {
        matches!(Name::of(key), Some(Name::Unused | Name::Hint | Name::Definition))
            && is_flat(node)
            && !key.contains(char::is_numeric)
    };
    let nested =
        members.iter().map(|(key, node)| (&**key, node)).filter(|(_, node)| node.text().is_none());
    nested.filter(|&(key, node)| is_category_map || !is_aside(key, node)).collect()
}

/// Whether there is nothing but text inside a value.
fn is_flat(node: &Node) -> bool {
    match &node.value {
        Value::Text(_) => true,
        Value::Array(items) => items.iter().all(|item| item.text().is_some()),
        Value::Object(members) => members.iter().all(|(_, member)| member.text().is_some()),
    }
}

fn has_known_keys(members: &Members) -> bool {
    holds_for(60, members, |(key, _)| Name::of(key).is_some())
}

/// The names of the members that are plain text.
fn text_names(members: &Members, names: &[Option<Name>]) -> Vec<Option<Name>> {
    members.iter().zip(names).map(|((_, node), name)| node.text().and(*name)).collect()
}

/// A value's text, or the first text inside it: one of several hints, or the name of a category.
fn first_text(node: &Node) -> &str {
    match &node.value {
        Value::Text(text) => text.trim(),
        Value::Array(items) => items.first().and_then(Node::text).unwrap_or_default(),
        Value::Object(members) => {
            let is_label = |(key, _): &&(Box<str>, Node)| Name::of(key) == Some(Name::Title);
            members.iter().find(is_label).and_then(|(_, node)| node.text()).unwrap_or_default()
        }
    }
}
