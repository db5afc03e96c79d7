//! Lists in which each line says what it is: `Category: Pets`, `Puzzle: Goldfish`.

use super::Line;
use crate::packs::draft::Draft;
use crate::packs::options::Field;
use crate::packs::read::holds_for;
use crate::packs::read::marks::{Mark, after_bullet, label, numbered};
use crate::packs::read::names::Name;
use crate::packs::report::Reason;

/// Whether nearly every line has a label, for phrases and for something else. If all say
/// `Phrase:`, that is their category.
pub(super) fn is_labelled(lines: &[Line]) -> bool {
    let sample = || content(lines).take(200).map(field_of);
    let has = |wanted| sample().flatten().any(|(field, _)| field == wanted);
    let questions = content(lines).take(200).filter_map(question).count();
    holds_for(80, sample(), |field| field.is_some())
        && sample().flatten().filter(|&(field, _)| field == Field::Phrase).count() + 1 >= questions
        && has(Field::Phrase)
        && (has(Field::Category) || has(Field::Hint))
}

pub(super) fn read(lines: &[Line], draft: &mut Draft) {
    draft.describe("each line is labelled with its field");
    let fields = || content(lines).filter_map(field_of).map(|(field, _)| field);
    // A category that comes before its phrase holds until the next one.
    let category_leads = fields().find(|&field| field != Field::Unused) == Some(Field::Category);
    let (mut phrase, mut category, mut hint) = (None, "", "");
    for line in content(lines) {
        let Some((field, value)) = field_of(line) else {
            draft.skip(line.number, Reason::Unlabelled);
            continue;
        };
        let starts_next = match field {
            Field::Phrase => true,
            Field::Category => category_leads || !category.is_empty(),
            Field::Hint => !hint.is_empty(),
            Field::Unused | Field::Place => false,
        };
        if let Some((number, text)) = phrase.take_if(|_| starts_next) {
            draft.add(number, text, category, hint);
            (category, hint) = (if category_leads { category } else { "" }, "");
        }
        match field {
            Field::Phrase => phrase = Some((line.number, value)),
            Field::Category => category = value,
            Field::Hint => hint = value,
            Field::Unused | Field::Place => {}
        }
    }
    if let Some((number, text)) = phrase {
        draft.add(number, text, category, hint);
    }
}

fn content<'a>(lines: &'a [Line<'a>]) -> impl Iterator<Item = &'a Line<'a>> {
    lines.iter().filter(|line| {
        matches!(Mark::of(line.text.trim()), None | Some(Mark::Category(_) | Mark::Setting))
    })
}

/// A quiz labels its answers, and only numbers its questions.
fn question<'a>(line: &Line<'a>) -> Option<&'a str> {
    let item = numbered(line.text.trim()).filter(|item| item.is_punctuated)?;
    item.rest.ends_with('?').then_some(item.rest)
}

fn field_of<'a>(line: &Line<'a>) -> Option<(Field, &'a str)> {
    let text = line.text.trim();
    let text = after_bullet(text).unwrap_or(text);
    let Some((name, value)) = label(text, ':').or_else(|| label(text, '=')) else {
        return question(line).map(|question| (Field::Hint, question));
    };
    let unquoted = value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    Some((Name::field(name)?, unquoted.unwrap_or(value)))
}
