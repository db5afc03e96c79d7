//! Finds the puzzles in JSON, and tells the keys that are categories from those that only wrap.

use std::collections::HashMap;
use std::rc::Rc;

use serde_json::value::RawValue;

use super::sheet::Sheet;
use super::value::{self, is_array, is_flat, is_text, items, text};
use crate::packs::draft::Draft;
use crate::packs::error::Cause;
use crate::packs::limits;
use crate::packs::lines::{Kind, Span};
use crate::packs::options::Field;
use crate::packs::read::row::{Budget, Row};
use crate::packs::read::share::holds_for;
use crate::packs::read::words::{Name, best, is_code, is_usual_category};
use crate::packs::report::{Certainty, Reason};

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
}

struct Member<'a> {
    key: String,
    name: Option<Name>,
    value: &'a RawValue,
}

pub(super) struct Walk<'a, 'd> {
    written: &'a str,
    /// The same, with spaces in place of its comments. Every value is a slice of this.
    parsed: &'a str,
    /// An offset into the text, and its line.
    cursor: (usize, usize),
    draft: &'d mut Draft,
    /// The meaning of each key so far, since the same few come in every object.
    names: HashMap<String, Option<Name>>,
    values: Budget,
    pub(super) sheet: Sheet,
}

impl<'a, 'd> Walk<'a, 'd> {
    pub(super) fn new(written: &'a str, parsed: &'a str, draft: &'d mut Draft) -> Self {
        let (names, values, sheet) = Default::default();
        Self { written, parsed, cursor: (0, 1), draft, names, values, sheet }
    }

    pub(super) fn skip(&mut self, span: Span, reason: Reason) {
        self.sheet.spans.push(span);
        self.draft.skip(span, reason);
    }

    pub(super) fn value(&mut self, value: &'a RawValue, at: &Context) -> Result<(), Cause> {
        if is_text(value) {
            return self.record(value, Some(text(value)), &[], at);
        } else if at.depth >= limits::JSON_DEPTH {
            return Err(Cause::TooDeep);
        } else if !is_array(value) {
            return self.object(value, at);
        }
        let items = items(value);
        self.values.spend(0, items.len())?;
        match items[..] {
            [_, ..] if at.is_item && items.iter().all(|item| is_text(item)) => {
                let row = self.row(value, items.into_iter().map(text).collect(), at);
                self.sheet.push(row, false)
            }
            [name, list] if at.is_item && is_text(name) && is_array(list) => {
                self.group(&text(name), list, at)
            }
            _ => items.into_iter().try_for_each(|item| self.value(item, &at.inside(true, None))),
        }
    }

    fn object(&mut self, object: &'a RawValue, at: &Context) -> Result<(), Cause> {
        let members = self.members(object)?;
        let labels: Vec<_> =
            members.iter().map(|member| member.name.filter(|_| is_text(member.value))).collect();
        let lists = lists(&members, at.is_item);
        let has_phrase = labels.iter().flatten().any(|name| name.is_surely_phrase());
        // `{"title": "Jaws", "cast": [...]}` is a puzzle, and `{"title": "Films", "words": [...]}` a group.
        let has_only_details = labels.contains(&Some(Name::Title))
            && lists.iter().all(|list| list.name.is_none() && is_flat(list.value));

        if !lists.is_empty() && !(at.is_item && (has_phrase || has_only_details)) {
            // At the top of a file, a `name` or `title` is that of the whole list.
            let label = best(&labels, Field::Category)
                .or(best(&labels, Field::Phrase).filter(|_| at.is_item));
            let label = label.map(|position| text(members[position].value));
            self.warn_of_arrays(&members, at.is_item);
            let category = at.inside(false, label.as_deref()).category;
            self.lists(&lists, label.is_some(), &Context { category, ..*at })
        } else if at.is_item || best(&labels, Field::Phrase).is_some() && has_known_keys(&members) {
            self.record(object, None, &members, at)
        } else {
            self.sheet.unnamed.is_word_first = true;
            members.into_iter().filter(|member| is_text(member.value)).try_for_each(|member| {
                let row = self.row(
                    member.value,
                    vec![member.key.trim().to_owned(), text(member.value)],
                    at,
                );
                self.sheet.push(row, false)
            })
        }
    }

    /// The lists of an object, whose keys may be their categories.
    fn lists(
        &mut self,
        lists: &[&Member<'a>],
        is_labelled: bool,
        at: &Context,
    ) -> Result<(), Cause> {
        // `phrases` is a category beside `places`, and a mere wrapper on its own.
        let wrapper = |key: &str| {
            let wraps = |name: &Name| {
                (name.is_surely_phrase() || *name == Name::Category) && !is_usual_category(key)
            };
            Name::of(key).filter(|name| lists.len() == 1 || wraps(name))
        };
        let has_main_list =
            lists.iter().any(|list| wrapper(&list.key).is_some_and(Name::is_surely_phrase));
        for &Member { key, value, .. } in lists {
            let wrapper = wrapper(key);
            let is_level =
                is_code(key) && at.category.is_some() || !key.contains(char::is_alphabetic);
            let members = if is_array(value) || wrapper.is_some() {
                Vec::new()
            } else {
                self.members(value)?
            };
            if has_main_list && wrapper.map_or(!is_array(value), |name| name == Name::Category) {
                // An index of the categories, or settings.
            } else if has_known_keys(&members) && self::lists(&members, true).is_empty() {
                self.record(value, Some(key.trim().to_owned()), &members, at)?;
            } else if wrapper.is_some() || is_level || is_labelled && lists.len() == 1 {
                self.value(value, &at.inside(false, None))?;
            } else {
                if has_main_list {
                    self.draft.warn(
                        "Arrays beside the list of puzzles were read as categories. If they are \
                         something else, remove them from the file.",
                    );
                }
                // In `{"apple": ["a fruit", "it is red"]}` the keys are the answers.
                self.draft.doubt_categories(Certainty::Inferred);
                self.group(key, value, at)?;
            }
        }
        Ok(())
    }

    fn group(&mut self, category: &str, list: &'a RawValue, at: &Context) -> Result<(), Cause> {
        let heading = Span::at(self.span(list).line);
        self.sheet.spans.push(heading);
        self.draft.note(Kind::Heading, heading);
        self.value(list, &at.inside(false, Some(category)))
    }

    /// Warns of arrays that are parts of puzzles, and not lists of them.
    fn warn_of_arrays(&mut self, members: &[Member], is_item: bool) {
        for Member { key, name, value } in members.iter().filter(|member| is_array(member.value)) {
            if *name == Some(Name::Hint) && is_flat(value) {
                self.draft.warn(
                    "Hints in an array of their own were left out. Give each puzzle an object with \
                     its phrase and hint.",
                );
            } else if is_item
                && ["puzzle", "phrase", "answer", "solution"].contains(&&*key.to_lowercase())
            {
                self.draft.warn(
                    "An array stands where one phrase was expected, and each of its items was read \
                     as a puzzle. If they are rows of a board, join them into one string.",
                );
            }
        }
    }

    /// A value that is one puzzle. Its phrase is `fallback`, if no member names one.
    fn record(
        &mut self,
        value: &RawValue,
        fallback: Option<String>,
        members: &[Member],
        at: &Context,
    ) -> Result<(), Cause> {
        let names: Vec<_> = members.iter().map(|member| member.name).collect();
        let fields =
            [Field::Phrase, Field::Category, Field::Hint].map(|field| (best(&names, field), field));
        let mut row = self.row(value, Vec::with_capacity(members.len().clamp(1, 8)), at);
        if let (Some(phrase), (None, field)) = (fallback, fields[0]) {
            self.sheet.put(&mut row, Some(field), field.name(), phrase);
        }
        for (position, member) in members.iter().enumerate() {
            let field =
                fields.iter().find(|(best, _)| *best == Some(position)).map(|&(_, field)| field);
            self.sheet.put(&mut row, field, &member.key, first_text(member.value));
        }
        self.sheet.push(row, true)
    }

    fn members(&mut self, object: &'a RawValue) -> Result<Vec<Member<'a>>, Cause> {
        let members = value::members(object)
            .ok_or_else(|| Cause::BrokenJson { line: self.span(object).line, column: 1 })?;
        self.values.spend(0, members.len())?;
        let named = members.into_iter().map(|(key, value)| {
            let name =
                self.names.get(&key).copied().unwrap_or_else(|| {
                    *self.names.entry(key.clone()).or_insert(Name::within(&key))
                });
            Member { key, name, value }
        });
        Ok(named.collect())
    }

    fn row(&mut self, value: &RawValue, cells: Vec<String>, at: &Context) -> Row {
        Row { span: self.span(value), cells, heading: at.category.clone(), ..Row::default() }
    }

    /// The lines that a value takes. Values are asked about in the order of the file.
    fn span(&mut self, value: &RawValue) -> Span {
        let start = value.get().as_ptr().addr() - self.parsed.as_ptr().addr();
        let breaks = |from, to| {
            self.written.get(from..to).map_or(0, |text: &str| text.matches('\n').count())
        };
        let line = self.cursor.1 + breaks(self.cursor.0, start);
        let last = line + breaks(start, start + value.get().len());
        self.cursor = (start.max(self.cursor.0), line);
        Span { last, ..Span::at(line) }
    }
}

/// The members that are lists or groups of puzzles, and not tags, hints or settings.
fn lists<'m, 'a>(members: &'m [Member<'a>], is_item: bool) -> Vec<&'m Member<'a>> {
    let mut nested: Vec<_> = members.iter().filter(|member| !is_text(member.value)).collect();
    let is_aside = |member: &Member| {
        matches!(Name::of(&member.key), Some(Name::Unused | Name::Hint | Name::Definition))
            && !member.key.contains(char::is_numeric)
            && is_flat(member.value)
    };
    if nested.iter().any(|member| is_aside(member)) {
        // Where every list is a plain array of words, even `Language` is a category.
        let is_plain = |member: &&Member| {
            is_array(member.value)
                && !member.name.is_some_and(Name::is_surely_phrase)
                && is_flat(member.value)
        };
        if is_item || nested.len() == 1 && members.len() > 1 || !nested.iter().all(is_plain) {
            nested.retain(|member| !is_aside(member));
        }
    }
    nested
}

fn has_known_keys(members: &[Member]) -> bool {
    holds_for(60, members, |member| member.name.is_some() && Name::of(&member.key).is_some())
}

/// A value's text, or the first text inside it: one of several hints, or the name of a category.
fn first_text(value: &RawValue) -> String {
    if is_text(value) {
        return text(value);
    }
    let mut members = value::members(value).into_iter().flatten();
    let label = members.find(|(key, _)| Name::of(key) == Some(Name::Title)).map(|(_, label)| label);
    label.or_else(|| items(value).first().copied()).map(text).unwrap_or_default()
}
