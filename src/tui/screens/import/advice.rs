//! The import screen's wording of errors, warnings and skipped lines. Its advice names the
//! screen's own settings and keys.

use super::draft::Draft;
use super::settings::Setting;
use crate::packs::{Cause, Error, Separator, SkipReason, Skipped, TableReading, Warning};

/// How many skipped lines are named here. The list of what was left out has them all.
const MAX_SKIPS_NAMED: usize = 2;
const CHANGE_A_COLUMN: &str = "Left and right choose a column, and up and down change it.";

/// The error if there is no list, and otherwise its warnings and its first skipped lines.
pub(super) fn notes(draft: &Draft) -> Vec<String> {
    let report = match &draft.preview.pack {
        Ok(pack) => pack.report(),
        Err(error) => return vec![for_error(error)],
    };
    let warnings = report.warnings().into_iter().map(|warning| for_warning(&warning, draft));
    warnings.chain(report.unexpected_skips().take(MAX_SKIPS_NAMED).map(for_skipped)).collect()
}

fn for_error(error: &Error) -> String {
    let advice = match error.cause() {
        Cause::Binary => "If it is UTF-16 text, set Encoding to UTF-16LE or UTF-16BE.",
        Cause::MultipleChoice => "Then open the file again.",
        Cause::NoSuchSheet => "Press r to read every sheet.",
        Cause::UnplayableScript { swapped: Some(_) } => "Or press s to play its other column.",
        Cause::UnplayableScript { swapped: None } => {
            "Or make another column the Puzzle, or change Encoding."
        }
        Cause::AllSkipped(_) => "Left and right choose a setting, and up and down change it.",
        _ => return error.without_advice(),
    };
    format!("{}. {advice}", error.without_advice())
}

fn for_skipped(skipped: &Skipped) -> String {
    let advice = match skipped.reason {
        SkipReason::OutsideAlphabet(_) => " Language chooses another.",
        SkipReason::Undecodable => " Try another Encoding.",
        // Header already shows "no" here, but a title is kept only if the host has chosen that.
        SkipReason::Title => " To keep it, set Header to yes and then back to no.",
        SkipReason::Header => " To keep it, set Header to no.",
        _ => "",
    };
    format!("Skipped {skipped}.{advice}")
}

fn for_warning(warning: &Warning, draft: &Draft) -> String {
    let has_separator = Setting::all(draft).contains(&Setting::Separator);
    let advice = match warning {
        Warning::NotesSheetLeftOut => "To read it, change Sheet, and then Other sheets.",
        Warning::SheetsDiffer => "To check each, change Sheet.",
        Warning::GuessedSeparator(_) => "If each is one whole phrase, set Separator to none.",
        Warning::PossibleSeparator { .. } => "To cut the lines there, press t and then Enter.",
        Warning::UnevenColumns(_)
            if draft.preview.reading.used.separator == Some(Separator::Blanks) =>
        {
            "Give that gap two spaces in the file, or correct the puzzle in the editor."
        }
        Warning::UnevenColumns(_) => "If they are lined up with blanks, press t and then Enter.",
        Warning::UncutLine(_) => "If it is not one, take it out, or correct it in the editor.",
        Warning::HintsContainPhrases => "Press s to swap them, or set the Hint column to Not used.",
        Warning::OnlyOneField => "Press r to reset the settings.",
        Warning::GuessedCategoryLists => {
            "If it is a phrase and its hint, set the columns to Puzzle and Hint."
        }
        Warning::GuessedHeadings if has_separator => "If they are puzzles, set Separator to none.",
        Warning::PossibleHeadings => {
            "If each group starts with its category, end that line with a colon."
        }
        Warning::PossibleMultiLinePuzzles => {
            "If each field has its own line, set Separator to line."
        }
        Warning::MissingLine { .. } => "Look for a missing line in the file.",
        Warning::PossibleHeader(_) => "To leave it out, set Header to yes.",
        Warning::RowsAboveHeader => "If they are puzzles, set Header to no.",
        Warning::AmbiguousColumns { .. }
            if draft.table().and_then(TableReading::swapped).is_some() =>
        {
            &format!("Press s to swap the puzzle and the hint. {CHANGE_A_COLUMN}")
        }
        Warning::NoPhraseColumn(_) | Warning::AmbiguousColumns { .. } => CHANGE_A_COLUMN,
        Warning::MostLeftOut { .. } if has_separator => {
            "Check which column is the Puzzle, and check Separator."
        }
        Warning::MostLeftOut { .. } => "Check which column is the Puzzle.",
        Warning::GuessedHeadings
        | Warning::ArrayAsField
        | Warning::ArraysAsCategories
        | Warning::SecondTable
        | Warning::InvalidPlaces { .. }
        | Warning::Truncated { .. } => return warning.to_string(),
    };
    format!("{warning} {advice}")
}
