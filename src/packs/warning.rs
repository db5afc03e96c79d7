//! Warnings that a list may have been misread or shortened.

use std::fmt::{self, Display, Formatter};

use super::lines::Span;
use super::split_rule::SplitRule;
use super::{Field, Fields, Separator};
use crate::text::{capitalized, counted, group_digits};

/// Something that the reader guessed or left out. `Display` says what happened, and includes only
/// advice that suits every front end.
///
/// A `Guessed` variant is a guess that the reader acted on. A `Possible` variant is something that
/// it noticed but did not act on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Warning {
    #[error(
        "An array stands where a phrase or a hint was expected. Give each puzzle an object of its \
         own, with its phrase as one string."
    )]
    ArrayAsField,
    #[error(
        "Arrays beside the list of puzzles were read as categories. If they are something else, \
         remove them from the file."
    )]
    ArraysAsCategories,
    #[error("A sheet that is named like notes was left out.")]
    NotesSheetLeftOut,
    #[error("Every sheet was read, though they differ in layout.")]
    SheetsDiffer,

    #[error("The lines were cut at {}.", .0.name())]
    GuessedSeparator(SplitRule<'static>),
    #[error("Many lines have {name}, which were kept as part of the phrase.")]
    PossibleSeparator { name: String, separator: Separator },
    #[error("The rows disagree about where their columns are, first on {0}.")]
    UnevenColumns(Span),
    #[error("Unlike most lines, {0} could not be cut in two, so all of it is a puzzle.")]
    UncutLine(Span),
    #[error("Several columns were expected, but only one was found.")]
    OnlyOneField,
    #[error("Each line was read as a category and then its puzzles.")]
    GuessedCategoryLists,
    #[error("Lines that differ from those below them were read as headings.")]
    GuessedHeadings,
    #[error("The lines come in groups, and every line was read as a puzzle.")]
    PossibleHeadings,
    #[error("A few lines recur many times, as categories would.")]
    PossibleMultiLinePuzzles,
    #[error(
        "The puzzle at {span} has fewer than {lines_per_puzzle} lines, so some may be out of step."
    )]
    MissingLine { span: Span, lines_per_puzzle: usize },

    #[error(
        "{} was read as a puzzle, but may be a title or a header.",
        capitalized(&.0.to_string())
    )]
    PossibleHeader(Span),
    #[error("Full rows above the header were left out.")]
    RowsAboveHeader,
    #[error(
        "A later table has other columns, but was read like the first. Give it a file of its own."
    )]
    SecondTable,
    #[error("The column of phrases may be missing. It was read with {0}.")]
    NoPhraseColumn(ColumnRoles),
    #[error("It was read with {used}. It could also have {other}.")]
    AmbiguousColumns { used: ColumnRoles, other: ColumnRoles },
    #[error("Nearly every hint contains its own phrase, and so gives the answer away.")]
    HintsContainPhrases,
    #[error("The place was left out of {}, first on {first}: {expected}.", counted(rows, "row"))]
    InvalidPlaces { rows: usize, first: Span, expected: &'static str },

    #[error(
        "More was left out than kept: {} against {}.",
        group_digits(dropped),
        counted(kept, "puzzle")
    )]
    MostLeftOut { dropped: usize, kept: usize },
    #[error(
        "The {} of {} was cut to the limit of {} characters. {} is on {first}.",
        field.name(),
        counted(puzzles, "puzzle"),
        group_digits(limit),
        if *puzzles == 1 { "It" } else { "The first" }
    )]
    Truncated { field: Field, limit: usize, puzzles: usize, first: Span },
}

/// One way to read a table's columns, as a warning describes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ColumnRoles {
    SeveralPhrases,
    /// The role of each column, up to the last one that is used.
    OnePhrase(Fields),
}

impl ColumnRoles {
    pub(super) fn of(fields: &[Field]) -> Self {
        if fields.iter().filter(|&&field| field == Field::Phrase).count() > 1 {
            return Self::SeveralPhrases;
        }
        let end =
            fields.iter().rposition(|&field| field != Field::Unused).map_or(0, |last| last + 1);
        Self::OnePhrase(Fields(fields[..end].to_vec()))
    }
}

impl Display for ColumnRoles {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let Self::OnePhrase(Fields(fields)) = self else {
            return out.write_str("several puzzles on each row");
        };
        let used = fields.iter().zip(1..).filter(|&(&field, _)| field != Field::Unused);
        let clauses: Vec<_> = used
            .map(|(field, column)| format!("the {} in column {column}", field.name()))
            .collect();
        out.write_str(&clauses.join(", "))
    }
}
