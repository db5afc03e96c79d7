//! The settings of the import screen, and how the arrow keys change each one.

use std::str::FromStr;

use super::draft::Draft;
use crate::cycle::{cycle_index, cycle_option};
use crate::packs::{Field, Fields, Language, ListInput, Preview, Separator, Warning};
use crate::tui::keys::{Scroll, Step};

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
    /// The table of puzzles, in which a row can be selected.
    Rows,
    Header,
    Separator,
    /// Which sheet is on show.
    Sheet,
    /// Whether the other sheets are read too.
    OtherSheets,
    Encoding,
    Language,
}

/// The state while the host cycles through one column's roles: the roles of all columns at the
/// start, and the current index in [`ROLES`]. Each step is applied to the starting roles, so
/// passing through a role does not take it from another column permanently.
pub(super) type RoleCycle = Option<(Vec<Field>, usize)>;

fn role_name(field: Field) -> &'static str {
    match field {
        Field::Phrase => "Puzzle",
        Field::Hint => "Hint",
        Field::Category => "Category",
        Field::Place => "Place",
        Field::Unused => "Not used",
    }
}

impl Setting {
    /// Everything that can be selected, from the top of the screen down.
    pub(super) fn all(draft: &Draft) -> Vec<Self> {
        let columns = (0..draft.fields().len()).map(Self::Column);
        columns.chain([Self::Rows]).chain(Self::of_whole_list(draft)).collect()
    }

    /// The settings below the rows that apply to this list.
    pub(super) fn of_whole_list(draft: &Draft) -> Vec<Self> {
        let middle: &[Self] = match (&draft.input, draft.preview.reading.sheets.len()) {
            (ListInput::Paste(_), _) => &[Self::Separator],
            (_, 0) => &[Self::Separator, Self::Encoding],
            (_, 1) => &[],
            _ => &[Self::Sheet, Self::OtherSheets],
        };
        [&[Self::Header], middle, &[Self::Language]].concat()
    }

    /// The setting's name and its current value, as they are shown.
    pub(super) fn name_and_value(self, draft: &Draft) -> (&'static str, String) {
        let used = &draft.preview.reading.used;
        let either = |is_first, first: &str, second: &str| {
            Some(if is_first { first } else { second }.to_owned())
        };
        let (name, value) = match self {
            Self::Column(column) => ("Column", Some(role_name(draft.fields()[column]).to_owned())),
            Self::Rows => ("Rows", None),
            Self::Header => {
                ("Header", either(draft.table().is_some_and(|table| table.has_header), "yes", "no"))
            }
            Self::Separator => ("Separator", used.separator.as_ref().map(separator_name)),
            Self::Sheet => ("Sheet", draft.sheet.clone()),
            Self::OtherSheets => {
                ("Other sheets", either(draft.options.sheet.is_none(), "used too", "not used"))
            }
            Self::Encoding => ("Encoding", used.encoding.map(|encoding| encoding.to_string())),
            Self::Language => {
                ("Language", used.language.map(|language| language.name().to_owned()))
            }
        };
        (name, value.unwrap_or_else(|| "auto".to_owned()))
    }

    pub(super) fn explanation(self) -> &'static str {
        match self {
            Self::Column(_) => "What this column holds. A hint is hidden, and a category is shown.",
            Self::Rows => "Up and down choose a row.",
            Self::Header => "Whether the first row names the columns, and so is no puzzle.",
            Self::Separator => "What is between the columns. With none, each line is one puzzle.",
            Self::Sheet => "Which sheet is shown here. Each has columns of its own.",
            Self::OtherSheets => "Whether the list has every sheet, or only this one.",
            Self::Encoding => "Change this if accented letters look wrong.",
            Self::Language => "Whose alphabet the puzzles are played with.",
        }
    }

    /// Changes the setting to its next or previous value, and reads the list again.
    pub(super) fn change(self, step: Step, draft: &mut Draft) {
        let used = draft.preview.reading.used.clone();
        match self {
            Self::Column(column) => {
                let now = draft.fields().to_vec();
                let first = ROLES.iter().position(|&role| role == now[column]).unwrap_or(0);
                let (before, role) = draft.role_cycle.get_or_insert_with(|| (now.clone(), first));
                let mut roles = ROLES.iter().map(|_| {
                    *role = cycle_index(*role, step, ROLES.len());
                    with_role(before, column, *role)
                });
                if let Some(next) = roles.find(|next| next.contains(&Field::Phrase) && *next != now)
                {
                    draft.layout_mut().fields = Some(Fields(next));
                }
            }
            Self::Rows => return draft.move_row(Scroll::Line(step)),
            Self::Header => {
                let has_header = draft.table().is_some_and(|table| table.has_header);
                draft.layout_mut().header = Some(!has_header);
            }
            Self::Separator => {
                (draft.options.separator, draft.options.fields) =
                    (next_choice(&SEPARATORS, used.separator.as_ref(), step), None);
            }
            Self::Sheet => {
                let sheets: Vec<_> = draft.preview.reading.sheets.iter().map(Some).collect();
                draft.sheet = cycle_option(&sheets, draft.sheet.as_ref(), step).cloned();
                draft.rows.selected = 0;
                if draft.options.sheet.is_none() {
                    return draft.collect_rows();
                }
                draft.options.sheet.clone_from(&draft.sheet);
            }
            Self::OtherSheets => {
                draft.options.sheet = draft.sheet.clone().filter(|_| draft.options.sheet.is_none());
            }
            Self::Encoding => {
                let now = draft.options.encoding.or(used.encoding);
                draft.options.encoding = next_choice(&ENCODINGS, now.as_ref(), step);
            }
            Self::Language => {
                let languages: Vec<_> = Language::all().map(Some).collect();
                draft.options.language = cycle_option(&languages, used.language, step);
            }
        }
        draft.read_again();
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
