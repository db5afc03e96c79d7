//! What the host can change about a reading, and what the arrow keys do to each.

use std::str::FromStr;

use crate::packs::{Field, Fields, Language, ListOptions, Preview, Separator};
use crate::ring::{cycle, turned};
use crate::tui::keys::Step;

const SEPARATORS: [&str; 9] = [",", ";", "tab", "|", ":", "-", "=", "line", "none"];
const ENCODINGS: [&str; 13] = [
    "utf-8",
    "1252",
    "1250",
    "1251",
    "1253",
    "1254",
    "1257",
    "macintosh",
    "x-mac-cyrillic",
    "koi8-r",
    "iso-8859-2",
    "utf-16le",
    "utf-16be",
];
/// What a column can be made. The last leaves the other columns of puzzles as they are.
const ROLES: [Field; 6] =
    [Field::Phrase, Field::Hint, Field::Category, Field::Place, Field::Unused, Field::Phrase];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dial {
    Column(usize),
    Header,
    Separator,
    Sheet,
    Encoding,
    Language,
}

/// The columns as they were when one began to be turned, and which of [`ROLES`] that has now.
/// Passing through a role therefore takes it from no other column for good.
pub(super) type Turning = Option<(Vec<Field>, usize)>;

pub(super) fn fields(preview: &Preview) -> &[Field] {
    preview.used.fields.as_ref().map_or(&[], |Fields(fields)| fields)
}

pub(super) fn role_name(field: Field) -> &'static str {
    match field {
        Field::Phrase => "Puzzle",
        Field::Hint => "Hint",
        Field::Category => "Category",
        Field::Place => "Place",
        Field::Unused => "Not used",
    }
}

impl Dial {
    /// Those that this file has a use for.
    pub(super) fn all(preview: &Preview) -> Vec<Self> {
        let is_text = preview.sheets.is_empty();
        let mut dials: Vec<_> = (0..fields(preview).len()).map(Self::Column).collect();
        dials.push(Self::Header);
        dials.extend(is_text.then_some(Self::Separator));
        dials.extend((preview.sheets.len() > 1).then_some(Self::Sheet));
        dials.extend(is_text.then_some(Self::Encoding));
        dials.push(Self::Language);
        dials
    }

    /// Its name, and what it is set to.
    pub(super) fn reading(self, preview: &Preview) -> (&'static str, String) {
        let used = &preview.used;
        let (name, value) = match self {
            Self::Column(column) => ("Column", Some(role_name(fields(preview)[column]).to_owned())),
            Self::Header => {
                ("Header", Some(if used.header == Some(true) { "yes" } else { "no" }.to_owned()))
            }
            Self::Separator => ("Separator", used.separator.map(separator_name)),
            Self::Sheet => ("Sheet", used.sheet.clone().or(Some("all".to_owned()))),
            Self::Encoding => ("Encoding", used.encoding.map(|encoding| encoding.to_string())),
            Self::Language => {
                ("Language", used.language.map(|language| language.name().to_owned()))
            }
        };
        (name, value.unwrap_or_else(|| "auto".to_owned()))
    }

    pub(super) fn explanation(self) -> &'static str {
        match self {
            Self::Column(_) => "What this column holds. The puzzle is what goes on the board.",
            Self::Header => "Whether the first row names the columns, and so is no puzzle.",
            Self::Separator => {
                "What stands between the columns. With none, each line is one puzzle."
            }
            Self::Sheet => "Which sheet of the workbook is read.",
            Self::Encoding => "Change this if accented letters look wrong.",
            Self::Language => "Whose alphabet the puzzles are played with.",
        }
    }

    pub(super) fn turn(
        self,
        step: Step,
        options: &mut ListOptions,
        preview: &Preview,
        turning: &mut Turning,
    ) {
        let used = &preview.used;
        match self {
            Self::Column(column) => {
                let now = fields(preview);
                let first = ROLES.iter().position(|&role| role == now[column]).unwrap_or(0);
                let (before, role) = turning.get_or_insert_with(|| (now.to_vec(), first));
                for _ in ROLES {
                    *role = cycle(*role, step, ROLES.len());
                    let next = recast(before, column, *role);
                    if next.contains(&Field::Phrase) && next != now {
                        options.fields = Some(Fields(next));
                        break;
                    }
                }
            }
            Self::Header => options.header = Some(used.header != Some(true)),
            Self::Separator => {
                (options.separator, options.fields) =
                    (next(&SEPARATORS, used.separator, step), None);
            }
            Self::Sheet => {
                let sheets: Vec<_> =
                    [None].into_iter().chain(preview.sheets.iter().map(Some)).collect();
                (options.sheet, options.fields) =
                    (turned(&sheets, used.sheet.as_ref(), step).cloned(), None);
            }
            Self::Encoding => {
                options.encoding = next(&ENCODINGS, options.encoding.or(used.encoding), step);
            }
            Self::Language => {
                let languages: Vec<_> = Language::all().map(Some).collect();
                options.language = turned(&languages, options.language.or(used.language), step);
            }
        }
    }
}

/// The columns, with one given a role. The column that had that role gets this one's in return.
fn recast(before: &[Field], column: usize, role: usize) -> Vec<Field> {
    let (mut fields, wanted) = (before.to_vec(), ROLES[role]);
    let is_shared = wanted == Field::Unused || role == ROLES.len() - 1;
    let holder = fields.iter().position(|&field| field == wanted).filter(|_| !is_shared);
    match holder.filter(|_| before[column] != wanted) {
        Some(holder) => fields.swap(holder, column),
        None => fields[column] = wanted,
    }
    fields
}

fn next<T: FromStr + Copy + PartialEq>(names: &[&str], now: Option<T>, step: Step) -> Option<T> {
    let choices: Vec<Option<T>> = names.iter().map(|name| name.parse().ok()).collect();
    if choices.contains(&now) { turned(&choices, now, step) } else { choices[0] }
}

fn separator_name(separator: Separator) -> String {
    match separator {
        Separator::Character(',') => "comma".to_owned(),
        Separator::Character(';') => "semicolon".to_owned(),
        Separator::Character(':') => "colon".to_owned(),
        Separator::Character('-') => "dash".to_owned(),
        other => other.to_string(),
    }
}
