//! The settings of the import screen, and how the arrow keys change each one.

use std::str::FromStr;

use crate::cycle::{cycle_index, cycle_option};
use crate::packs::{Field, Fields, Language, ListOptions, Preview, Separator, Warning};
use crate::tui::keys::Step;

const SEPARATORS: [&str; 10] = [",", ";", "tab", "|", ":", "-", "=", "blanks", "line", "none"];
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
/// The roles that a column cycles through. The first `Phrase` takes that role from another column,
/// and the last adds a further column of phrases.
const ROLES: [Field; 6] =
    [Field::Phrase, Field::Hint, Field::Category, Field::Place, Field::Unused, Field::Phrase];

/// Something that the host can change about how a file is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    /// The role of the column at this index.
    Column(usize),
    Header,
    Separator,
    Sheet,
    Encoding,
    Language,
}

/// The state while the host cycles through one column's roles: the roles of all columns at the
/// start, and the current index in [`ROLES`]. Each step is applied to the starting roles, so
/// passing through a role does not take it from another column permanently.
pub(super) type RoleCycle = Option<(Vec<Field>, usize)>;

/// The role of each column.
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

impl Setting {
    /// The settings that apply to this file, with the columns first.
    pub(super) fn all(preview: &Preview) -> Vec<Self> {
        let is_text = preview.sheets.is_empty();
        let mut settings: Vec<_> = (0..fields(preview).len()).map(Self::Column).collect();
        settings.push(Self::Header);
        settings.extend(is_text.then_some(Self::Separator));
        settings.extend((preview.sheets.len() > 1).then_some(Self::Sheet));
        settings.extend(is_text.then_some(Self::Encoding));
        settings.push(Self::Language);
        settings
    }

    /// The setting's name and its current value, as they are shown.
    pub(super) fn name_and_value(self, preview: &Preview) -> (&'static str, String) {
        let used = &preview.used;
        let (name, value) = match self {
            Self::Column(column) => ("Column", Some(role_name(fields(preview)[column]).to_owned())),
            Self::Header => {
                ("Header", Some(if used.header == Some(true) { "yes" } else { "no" }.to_owned()))
            }
            Self::Separator => ("Separator", used.separator.as_ref().map(separator_name)),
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
            Self::Separator => "What is between the columns. With none, each line is one puzzle.",
            Self::Sheet => "Which sheet of the workbook is read.",
            Self::Encoding => "Change this if accented letters look wrong.",
            Self::Language => "Whose alphabet the puzzles are played with.",
        }
    }

    /// Changes `options` to this setting's next or previous value.
    pub(super) fn change(
        self,
        step: Step,
        options: &mut ListOptions,
        preview: &Preview,
        role_cycle: &mut RoleCycle,
    ) {
        let used = &preview.used;
        match self {
            Self::Column(column) => {
                let now = fields(preview);
                let first = ROLES.iter().position(|&role| role == now[column]).unwrap_or(0);
                let (before, role) = role_cycle.get_or_insert_with(|| (now.to_vec(), first));
                for _ in ROLES {
                    *role = cycle_index(*role, step, ROLES.len());
                    let next = with_role(before, column, *role);
                    if next.contains(&Field::Phrase) && next != now {
                        options.fields = Some(Fields(next));
                        break;
                    }
                }
            }
            Self::Header => options.header = Some(used.header != Some(true)),
            Self::Separator => {
                (options.separator, options.fields) =
                    (next_choice(&SEPARATORS, used.separator.as_ref(), step), None);
            }
            Self::Sheet => {
                let sheets: Vec<_> =
                    [None].into_iter().chain(preview.sheets.iter().map(Some)).collect();
                (options.sheet, options.fields) =
                    (cycle_option(&sheets, used.sheet.as_ref(), step).cloned(), None);
            }
            Self::Encoding => {
                options.encoding =
                    next_choice(&ENCODINGS, options.encoding.or(used.encoding).as_ref(), step);
            }
            Self::Language => {
                let languages: Vec<_> = Language::all().map(Some).collect();
                options.language =
                    cycle_option(&languages, options.language.or(used.language), step);
            }
        }
    }
}

/// Gives `column` the role at index `role` of [`ROLES`]. If another column must give up that role,
/// the two swap.
fn with_role(before: &[Field], column: usize, role: usize) -> Vec<Field> {
    let (mut fields, wanted) = (before.to_vec(), ROLES[role]);
    let is_shared = wanted == Field::Unused || role == ROLES.len() - 1;
    let holder = fields.iter().position(|&field| field == wanted).filter(|_| !is_shared);
    match holder.filter(|_| before[column] != wanted) {
        Some(holder) => fields.swap(holder, column),
        None => fields[column] = wanted,
    }
    fields
}

/// The value one step from `now` among `names`, or the first of them if `now` is not among them.
fn next_choice<T: FromStr + Clone + PartialEq>(
    names: &[&str],
    now: Option<&T>,
    step: Step,
) -> Option<T> {
    let choices: Vec<Option<T>> = names.iter().map(|name| name.parse().ok()).collect();
    let position = choices.iter().position(|choice| choice.as_ref() == now);
    choices[position.map_or(0, |position| cycle_index(position, step, choices.len()))].clone()
}

/// The columns' roles with the puzzle and the hint swapped, if there is one column of each.
pub(super) fn swapped(preview: &Preview) -> Option<Fields> {
    let mut fields = fields(preview).to_vec();
    let column = |wanted| fields.iter().position(|&field| field == wanted);
    let (phrase, hint) = (column(Field::Phrase)?, column(Field::Hint)?);
    fields.swap(phrase, hint);
    Some(Fields(fields))
}

/// The separator that a warning proposes, as it is typed. It is empty if there is none.
pub(super) fn suggested_separator(preview: &Preview) -> String {
    let warnings = preview.pack.iter().flat_map(|pack| pack.report().warnings());
    let mut suggestions = warnings.filter_map(|warning| match warning {
        Warning::PossibleSeparator { separator, .. } => Some(separator),
        Warning::UnevenColumns(_) => Some(Separator::Blanks),
        _ => None,
    });
    suggestions.next().map(|separator| separator.to_string()).unwrap_or_default()
}

fn separator_name(separator: &Separator) -> String {
    match separator {
        Separator::Character(',') => "comma".to_owned(),
        Separator::Character(';') => "semicolon".to_owned(),
        Separator::Character(':') => "colon".to_owned(),
        Separator::Character('-') => "dash".to_owned(),
        other => other.to_string(),
    }
}
