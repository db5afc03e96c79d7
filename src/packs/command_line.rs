//! The command line's wording of errors, warnings and skipped lines.
//!
//! Each message is the value's own `Display`, plus advice that names a flag or a command. Screens
//! must not show these messages.

use super::Separator;
use super::error::Cause;
use super::report::{SkipReason, Skipped};
use super::warning::{ColumnRoles, Warning};

pub(super) const CAUTION_ADVICE: &str = "; `spincade pack check` says why";

impl Cause {
    pub(super) fn for_command_line(&self) -> String {
        let advice = match self {
            Self::AllSkipped(first) => {
                return format!(
                    "it has no puzzle that can be played ({});\n\
                     `spincade pack check --help` lists other ways to read it",
                    first.for_command_line()
                );
            }
            Self::Binary => {
                ",\nor pass --encoding utf-16le or utf-16be if it is UTF-16 without a byte order \
                 mark"
            }
            Self::UnplayableScript { swapped: Some(fields) } => {
                &format!(",\nor pass --fields {fields} to play its other column")
            }
            Self::UnplayableScript { swapped: None } => {
                ",\nor pick another column with --fields or another encoding with --encoding"
            }
            Self::NoSuchSheet => "; give --sheet a name on one of its tabs",
            Self::NotInstalled => "; `spincade pack list` names those that are",
            Self::NameTaken => "; choose another with --name, or pass --replace",
            Self::BadName | Self::BuiltInName => "; choose another with --name",
            Self::DamagedInstalledList => {
                "; restore a backup, or add it again with `spincade pack add --replace`"
            }
            Self::NewerInstalledList => ", or add it again with --replace",
            Self::NoFolder => "; name one with --data-dir",
            Self::Unwritable(_) => "; name another folder with --data-dir",
            _ => "",
        };
        format!("{self}{advice}")
    }
}

impl Skipped {
    pub(super) fn for_command_line(&self) -> String {
        format!("{}: {}", self.span, self.reason.for_command_line())
    }
}

impl SkipReason {
    pub(crate) fn for_command_line(self) -> String {
        let advice = match self {
            Self::OutsideAlphabet(_) => " (--language chooses another)",
            Self::Undecodable => " (--encoding chooses it)",
            Self::Title | Self::Header => " (--header no keeps it)",
            _ => "",
        };
        format!("{self}{advice}")
    }
}

impl Warning {
    pub(crate) fn for_command_line(&self) -> String {
        let advice = match self {
            Self::NotesSheetLeftOut => "To read it, pass --sheet.",
            Self::SheetsDiffer => "To read one, pass --sheet.",
            Self::GuessedSeparator(rule) => &format!(
                "If each is one whole phrase, pass --separator none; if not, --separator {}.",
                shell_argument(&rule.separator())
            ),
            Self::PossibleSeparator { separator, .. } => &format!(
                "If they separate fields, pass --separator {}; if not, --separator none.",
                shell_argument(separator)
            ),
            Self::UnevenColumns(_) => {
                "If they are lined up with tabs or spaces, pass --separator blanks. Each gap then \
                 needs a tab or two spaces."
            }
            Self::UncutLine(_) => "If it is not one, correct that line in the file.",
            Self::HintsContainPhrases => {
                "To choose other columns, or to keep these, pass --fields."
            }
            Self::GuessedCategoryLists => {
                "If it is a phrase and its hint, pass --fields phrase,hint."
            }
            Self::GuessedHeadings => "If they are puzzles, pass --separator none.",
            Self::PossibleHeadings => {
                "If each group starts with its category, end that line with a colon; if not, pass \
                 --separator none."
            }
            Self::PossibleMultiLinePuzzles => {
                "If each field has its own line, pass --separator line and --fields; if not, \
                 --separator none."
            }
            Self::MissingLine { .. } => {
                "Look for a missing line, or give --fields the right number of fields."
            }
            Self::PossibleHeader(_) => {
                "Pass --header yes to leave it out, or --header no to keep it."
            }
            Self::RowsAboveHeader => "If they are puzzles, pass --header no.",
            Self::MostLeftOut { .. } => {
                "If the puzzles are in another column, pass --fields; if the lines were cut in the \
                 wrong place, --separator."
            }
            // These three name a flag inside the sentence, so the whole message is worded here.
            Self::OnlyOneField => {
                return "--fields names several fields, but only one was found. Add --separator."
                    .to_owned();
            }
            Self::NoPhraseColumn(used) => {
                let used = used.for_command_line();
                return format!("The column of phrases may be missing. It was read with {used}.");
            }
            Self::AmbiguousColumns { used, other } => {
                let (used, other) = (used.for_command_line(), other.for_command_line());
                return format!("It was read with {used}. It could also have {other}.");
            }
            Self::ArrayAsField
            | Self::ArraysAsCategories
            | Self::SecondTable
            | Self::InvalidPlaces { .. }
            | Self::Truncated { .. } => return self.to_string(),
        };
        format!("{self} {advice}")
    }
}

impl ColumnRoles {
    fn for_command_line(&self) -> String {
        match self {
            Self::SeveralPhrases => self.to_string(),
            Self::OnePhrase(fields) => format!("{self} (--fields {fields})"),
        }
    }
}

/// A separator as it must be typed in a shell.
fn shell_argument(separator: &Separator) -> String {
    match separator {
        Separator::Character(',' | '-' | ':' | '\t') => separator.to_string(),
        _ => format!("'{}'", separator.to_string().replace('\'', r"'\''")),
    }
}
