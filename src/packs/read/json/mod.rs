//! JSON and JSON Lines: arrays of strings, of arrays and of objects, at any depth, with categories
//! as fields or as the keys above them.

mod tree;

use std::collections::HashMap;
use std::rc::Rc;

use super::holds_for;
use super::names::{self, Name, is_rating, is_usual_category};
use super::row::{Budget, Row};
use super::table::{self, Origin};
use crate::packs::ListOptions;
use crate::packs::draft::Draft;
use crate::packs::error::Cause;
use crate::packs::options::Field;
use crate::packs::report::{Certainty, Reason};
use tree::{Node, Parser, Value};

/// Keys past so many are not given columns.
const MOST_KEYS: usize = 32;

type Members = [(Box<str>, Node)];
type Category = Option<Rc<str>>;

/// Whether text is meant as JSON. `[Animals]` opens with a bracket too, but is a heading.
pub(super) fn is_json(text: &str, extension: &str) -> bool {
    let content = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    let mut marks = content.flat_map(str::chars).filter(|mark| !mark.is_whitespace());
    match (marks.next(), marks.next()) {
        (Some('{'), Some('"' | '}')) | (Some('['), Some('"' | '{' | '[' | ']')) => true,
        _ => {
            matches!(extension, "json" | "jsonl" | "ndjson")
                && text.trim_end().ends_with([']', '}', ';'])
        }
    }
}

pub(super) fn read(text: &str, options: &ListOptions, draft: &mut Draft) -> Result<(), Cause> {
    let root = parse(text, draft)?;
    let mut walk = Walk {
        options,
        draft,
        names: HashMap::new(),
        keys: Vec::new(),
        records: Vec::new(),
        rows: Vec::new(),
        budget: Budget::default(),
    };
    walk.node(&root, &None, false)?;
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
            Some(header) => table::read_body(Some(&header), rows, Origin::Cells, options, draft),
            None => table::read(rows, Origin::Cells, options, draft),
        }
    }
    Ok(())
}

fn parse(text: &str, draft: &mut Draft) -> Result<Node, Cause> {
    let whole = Parser::default().parse(text, 1).or_else(|cause| match cause {
        Cause::BrokenJson { .. } => Parser::default().parse(&tree::tidied(text), 1),
        limit => Err(limit),
    });
    let lines = || text.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty());
    let is_whole_value =
        |(line, _): (&str, _)| line.starts_with(['{', '[']) && line.ends_with(['}', ']']);
    let is_json_lines = || lines().nth(1).is_some() && holds_for(60, lines(), is_whole_value);
    if !matches!(whole, Err(Cause::BrokenJson { .. })) || !is_json_lines() {
        draft.describe("JSON");
        return whole;
    }
    draft.describe("JSON Lines");
    let (parser, mut items) = (Parser::default(), Vec::new());
    for (line, number) in lines() {
        match parser.parse(line, number) {
            Ok(item) => items.push(item),
            Err(Cause::BrokenJson { .. }) => draft.skip(number, Reason::BrokenJson),
            Err(limit) => return Err(limit),
        }
    }
    Ok(Node { line: 1, value: Value::Array(items.into()) })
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
    fn node(&mut self, node: &'a Node, category: &Category, is_item: bool) -> Result<(), Cause> {
        match &node.value {
            Value::Text(text) => {
                self.budget.spend(1, 0)?;
                self.draft.add(node.line, text, category.as_deref().unwrap_or_default(), "");
                Ok(())
            }
            Value::Array(items) if is_item && items.iter().all(|item| item.text().is_some()) => {
                self.row(node.line, items.iter().filter_map(Node::text), category)
            }
            Value::Array(items) => match &items[..] {
                [name, list @ Node { value: Value::Array(_), .. }]
                    if is_item && name.text().is_some() =>
                {
                    self.node(list, &name.text().map(Rc::from), false)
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
        category: &Category,
        is_item: bool,
    ) -> Result<(), Cause> {
        let names: Vec<Option<Name>> = members.iter().map(|(key, _)| self.name(key)).collect();
        let pairs = || members.iter().zip(names.iter().copied());
        let is_sure = |name: Option<Name>| name.is_some_and(Name::is_surely_phrase);
        let has_phrase = pairs().any(|((_, node), name)| is_sure(name) && node.text().is_some());
        let has_lists = pairs().any(|((key, node), name)| holds_puzzles(key, node, name));

        if has_lists && !(has_phrase && is_item) {
            self.groups(members, &names, category, is_item)
        } else if is_item
            || has_phrase && holds_for(50, members, |(key, _)| Name::of(key).is_some())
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

    /// An object that holds lists, and may say what their category is.
    fn groups(
        &mut self,
        members: &'a Members,
        names: &[Option<Name>],
        outer: &Category,
        is_item: bool,
    ) -> Result<(), Cause> {
        let labels = text_names(members, names);
        // At the top of a file, a `name` or `title` is that of the whole list.
        let label = names::best(&labels, Field::Category)
            .or(names::best(&labels, Field::Phrase).filter(|_| is_item));
        let category =
            label.and_then(|position| members[position].1.text()).map(Rc::from).or(outer.clone());

        let lists = members
            .iter()
            .zip(names)
            .filter(|&((key, node), &name)| holds_puzzles(key, node, name));
        let lists: Vec<(&str, &Node)> = lists.map(|((key, node), _)| (&**key, node)).collect();
        // `phrases` is a category beside `places`, and a mere wrapper on its own.
        let is_wrapper =
            |key: &str| Name::of(key).is_some() && (lists.len() == 1 || !is_usual_category(key));
        let has_main_list = lists
            .iter()
            .any(|(key, _)| is_wrapper(key) && Name::of(key).is_some_and(Name::is_surely_phrase));
        let has_parallel_list = members.iter().zip(names).any(|((_, node), name)| {
            matches!(node.value, Value::Array(_)) && name.and_then(Name::field) == Some(Field::Hint)
        });
        if has_main_list && has_parallel_list {
            self.draft.warn("Hints in an array of their own were left out. Give each puzzle an object with its phrase and hint.");
        }

        if lists.iter().any(|&(key, node)| is_item && is_one_phrase_in_parts(key, node)) {
            self.draft.warn("An array stands where one phrase was expected, and each of its items was read as a puzzle. If they are rows of a board, join them into one string.");
        }

        for &(key, node) in &lists {
            let is_index = Name::of(key) == Some(Name::Category) && has_main_list;
            match &node.value {
                _ if is_index => {}
                Value::Object(inner) if !is_wrapper(key) && self.is_record(inner) => {
                    self.record(node.line, Some(key), inner, &category)?;
                }
                _ if is_wrapper(key)
                    || is_rating(key) && category.is_some()
                    || !key.contains(char::is_alphabetic) =>
                {
                    self.node(node, &category, false)?;
                }
                _ => {
                    // In `{"apple": ["a fruit", "it is red"]}` the keys are the answers.
                    self.draft.doubt_categories(Certainty::Inferred);
                    self.node(node, &Some(Rc::from(key)), false)?;
                }
            }
        }
        Ok(())
    }

    /// Whether an object describes one puzzle.
    fn is_record(&mut self, members: &'a Members) -> bool {
        let names: Vec<_> = members.iter().map(|(key, _)| Name::of(key)).collect();
        holds_for(50, &names, Option::is_some)
            && !members.iter().any(|(key, node)| holds_puzzles(key, node, self.name(key)))
    }

    /// An object that is one puzzle. The `key` that it stands under may be its phrase.
    fn record(
        &mut self,
        line: usize,
        key: Option<&str>,
        members: &'a Members,
        category: &Category,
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
            let category = own.or(category.as_deref()).unwrap_or_default();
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
            self.records.push(Row { line, cells, heading: category.clone(), ..Row::default() });
        }
        Ok(())
    }

    fn row<'t>(
        &mut self,
        line: usize,
        cells: impl Iterator<Item = &'t str>,
        category: &Category,
    ) -> Result<(), Cause> {
        let cells: Vec<String> = cells.map(str::to_owned).collect();
        self.budget.spend(1, cells.len())?;
        self.rows.push(Row { line, cells, heading: category.clone(), ..Row::default() });
        Ok(())
    }

    fn name(&mut self, key: &'a str) -> Option<Name> {
        *self.names.entry(key).or_insert_with(|| Name::within(key))
    }
}

/// Whether a member is a list or group of puzzles, and not tags, hints or settings.
fn holds_puzzles(key: &str, node: &Node, name: Option<Name>) -> bool {
    let is_flat = match &node.value {
        Value::Text(_) => return false,
        Value::Array(items) => items.iter().all(|item| item.text().is_some()),
        Value::Object(members) => members.iter().all(|(_, member)| member.text().is_some()),
    };
    let is_aside = matches!(name, Some(Name::Unused | Name::Hint | Name::Definition));
    // `level1` and `round 2` are groups, and `Musical notes` is a category.
    !(is_flat && is_aside && Name::of(key).is_some() && !key.contains(char::is_numeric))
}

/// Whether a member is like `"puzzle": ["GREY", "HERON"]`, with an array under a singular key.
fn is_one_phrase_in_parts(key: &str, node: &Node) -> bool {
    let is_singular = ["puzzle", "phrase", "answer", "solution"].contains(&&*key.to_lowercase());
    is_singular && matches!(node.value, Value::Array(_))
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
