//! Checks on what was read, which warn of a misread list whatever its cause.

use unicode_normalization::char::is_combining_mark;

use super::proportion::{SAMPLE_ROWS, at_least_half, nearly_all};
use super::row::Row;
use crate::packs::Entry;
use crate::packs::lines::Span;
use crate::packs::split_rule::{DASH, SplitRule};
use crate::packs::warning::Warning;

/// Fewer puzzles than this may have something in common by chance.
const MIN_PUZZLES: usize = 3;
/// The longest run of punctuation that is suggested as a separator.
const MAX_RUN_CHARS: usize = 8;
/// How many runs of punctuation from the first phrases are looked for in the others.
const MAX_RUNS_TRIED: usize = 20;

/// Warns if nearly all phrases have the same run of punctuation in their middle, and no hint.
pub(super) fn unused_separator(entries: &[(Span, Entry)]) -> Option<Warning> {
    let sample = || entries.iter().take(SAMPLE_ROWS).map(|(_, entry)| entry);
    if entries.len() < MIN_PUZZLES || at_least_half(sample(), |entry| entry.hint.is_some()) {
        return None;
    }
    let is_shared = |run: &&str| {
        nearly_all(sample(), |entry| unusual_runs(&entry.phrase).any(|own| own == *run))
    };
    let candidates = sample().take(MIN_PUZZLES).flat_map(|entry| unusual_runs(&entry.phrase));
    let run = candidates.take(MAX_RUNS_TRIED).find(is_shared)?;
    Some(Warning::PossibleSeparator { name: format!("'{run}'"), separator: run.parse().ok()? })
}

/// The runs of punctuation between the words of a phrase, except those that ordinary writing has.
fn unusual_runs(phrase: &str) -> impl Iterator<Item = &str> {
    let is_in_word = |character: char| character.is_alphanumeric() || is_combining_mark(character);
    let is_ordinary = |run: &str| {
        matches!(run, " & " | "-" | "\u{2010}" | "\u{2011}" | "·" | "/")
            || run.chars().all(|character| " .,;:!?¿¡…'’‘\"“”„«»()_".contains(character))
    };
    let runs = phrase.trim_matches(move |character| !is_in_word(character)).split(is_in_word);
    runs.filter(move |run| !is_ordinary(run) && run.chars().count() <= MAX_RUN_CHARS).map(str::trim)
}

/// Whether nearly every hint contains its own phrase, which gives the answer away.
pub(super) fn do_hints_contain_phrases(entries: &[(Span, Entry)]) -> bool {
    let has_own_phrase = |(_, entry): &(Span, Entry)| {
        let hint = entry.hint.as_deref().unwrap_or_default();
        format!(" {} ", hint.to_lowercase()).contains(&format!(" {} ", entry.phrase.to_lowercase()))
    };
    entries.len() >= MIN_PUZZLES && nearly_all(entries.iter().take(SAMPLE_ROWS), has_own_phrase)
}

/// Warns if columns were lined up by eye, with tabs or spaces, and the rows disagree about where
/// the columns are.
pub(super) fn uneven_columns(rows: &[Row], rule: SplitRule) -> Option<Warning> {
    if !matches!(rule, SplitRule::Every('\t') | SplitRule::Run("  ") | SplitRule::Blanks) {
        return None;
    }
    // The rows above the first one that was split are titles.
    let rows = &rows[rows.iter().position(|row| row.filled().count() > 1)?..];
    let lengths = |nth| {
        let split = rows.iter().filter(|row| row.filled().count() > 1);
        split.filter_map(move |row| row.filled().nth(nth)).map(str::len)
    };
    // A phrase that is too long for its column pushes its hint along, with only a space between.
    let overflow_length = lengths(0).max()? + lengths(1).min()?;
    let looks_like_two_cells = |text: &str| {
        text.contains("  ")
            || rule != SplitRule::Every('\t') && text.contains(' ') && text.len() > overflow_length
    };
    let is_unsplit =
        |row: &Row| row.cells.len() == 1 && !row.follows_blank && looks_like_two_cells(row.cell(0));
    let has_usual_cell_count =
        |row: &Row| !row.cell(0).is_empty() && row.filled().count() == rows[0].filled().count();
    let is_shifted = |row: &Row| has_usual_cell_count(row) && row.width() != rows[0].width();
    let may_be_shifted = nearly_all(rows, has_usual_cell_count);
    let odd = rows.iter().find(|row| is_unsplit(row) || may_be_shifted && is_shifted(row))?;
    Some(Warning::UnevenColumns(odd.span))
}

/// Warns of a line that was not cut although most were, if it is unlikely to be a word without a
/// hint. Flashcards always have their tab, so a line without one may be the rest of a hint.
pub(super) fn uncut_line(rows: &[Row], rule: SplitRule) -> Option<Warning> {
    let is_cut = |row: &Row| row.cells.len() > 1;
    let has_separator = |row: &Row| match rule {
        SplitRule::Once([" ("]) => row.cell(0).contains(" ("),
        _ => rule == DASH && row.cell(0).contains(" -"),
    };
    let mut below_titles = rows.iter().skip_while(|row| !is_cut(row));
    let odd = below_titles.find(|row| {
        !is_cut(row) && !row.follows_blank && (rule == SplitRule::Every('\t') || has_separator(row))
    });
    odd.filter(|_| at_least_half(rows, is_cut)).map(|row| Warning::UncutLine(row.span))
}
