//! Detects which characters separate the fields of a line, and which are only punctuation.

use std::cmp::Reverse;

use super::split::{lines, split};
use crate::games::puzzle::Puzzle;
use crate::packs::findings::Findings;
use crate::packs::options::{ListOptions, Separator};
use crate::packs::read::keywords::is_section_title;
use crate::packs::read::line_syntax::SpecialLine;
use crate::packs::read::markup::without_anki;
use crate::packs::read::proportion::{SAMPLE_ROWS, at_least_half, nearly_all};
use crate::packs::read::row::Row;
use crate::packs::read::table::column::{has_categories, is_short, is_word_grid};
use crate::packs::read::table::header;
use crate::packs::split_rule::{COLON, DASH, SplitRule};
use crate::packs::warning::Warning;

/// The most title lines above a table that do not count against its separator.
const MAX_TITLE_LINES: usize = 5;
const SAMPLE_BYTES: usize = 256 * 1024;

/// The rules that are tried. On equal evidence the earlier wins, because it is less likely to be
/// punctuation.
#[rustfmt::skip]
const CANDIDATES: [SplitRule; 22] = [
    SplitRule::Every('\t'), SplitRule::Every('|'), SplitRule::Every(';'), SplitRule::Every(','),
    SplitRule::Once(&[" = "]), SplitRule::Once(&["->", "-->", "=>", "→"]), SplitRule::Run("...."), DASH,
    SplitRule::Run("::"), SplitRule::Run("//"), COLON, SplitRule::Run("---"), SplitRule::Every(':'), SplitRule::Once(&["- ", "– ", "—"]),
    SplitRule::Every('='), SplitRule::Every('#'), SplitRule::Every('~'), SplitRule::Every('/'), SplitRule::Run("  "),
    SplitRule::Once(&["] "]), SplitRule::Once(&[" ("]), SplitRule::Once(&["? "]),
];

/// How strongly a file suggests a separator, from weakest to strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    /// It is on many lines, but may be punctuation. The lines are not split.
    Weak,
    /// The lines are split, with a warning: each could be one sentence, or a title and its
    /// subtitle.
    Likely,
    /// It is between words that are each a puzzle.
    Words,
    /// It is on nearly every line, with spaces as in a sentence.
    Spaced,
    /// It is on nearly every line, and is not written like punctuation.
    Consistent,
    /// Splitting at it gives a column of categories.
    Categories,
    /// Splitting at it gives a header.
    Header,
}

/// Chooses how to split the lines: by the `separator` option if it is set, and otherwise by the
/// strongest evidence.
pub(super) fn choose<'a>(
    text: &str,
    extension: &str,
    options: &'a ListOptions,
    findings: &mut Findings,
) -> SplitRule<'a> {
    let end = text.match_indices('\n').nth(SAMPLE_ROWS).map_or(text.len(), |(end, _)| end);
    let sample = &*without_anki(&text[..text.floor_char_boundary(end.min(SAMPLE_BYTES))]);
    let is_quoted =
        nearly_all(lines(sample), |(_, line)| line.starts_with('"') && line.ends_with('"'));
    let no_split = SplitRule::Never { quoted: is_quoted || matches!(extension, "csv" | "tsv") };
    let best = |rules: &[SplitRule<'static>]| {
        let scored =
            rules.iter().filter_map(|&rule| Some((evidence_for(rule, sample, extension)?, rule)));
        scored.min_by_key(|&(evidence, _)| Reverse(evidence))
    };
    match options.separator {
        // The separator `-` means the dash in `well-known - famous`, and not the hyphen.
        Some(Separator::Character(character)) => {
            let mut rules = CANDIDATES.to_vec();
            rules.retain(|rule| rule.characters().contains(&character));
            let occurs = |rule: &SplitRule| sample.lines().any(|line| rule.occurs_in(line));
            let rule =
                best(&rules).map(|(_, rule)| rule).or_else(|| rules.into_iter().find(occurs));
            return rule.unwrap_or(SplitRule::Every(character));
        }
        Some(Separator::Text(ref text)) => return SplitRule::Text(text),
        Some(Separator::Blanks) => return SplitRule::Blanks,
        Some(Separator::Line | Separator::None) => return no_split,
        None => {}
    }
    let Some((evidence, rule)) = best(&CANDIDATES) else { return no_split };
    if evidence > Evidence::Likely
        || options.fields.as_ref().is_some_and(|fields| fields.0.len() > 1)
    {
        return rule;
    }
    if evidence == Evidence::Likely {
        findings.warn(Warning::GuessedSeparator(rule));
        return rule;
    }
    findings.warn(Warning::PossibleSeparator { name: rule.name(), separator: rule.separator() });
    no_split
}

/// How strongly the sample suggests this rule, or `None` if it does not.
fn evidence_for(rule: SplitRule, sample: &str, extension: &str) -> Option<Evidence> {
    sample.lines().find(|line| rule.occurs_in(line))?;
    let rows = split(sample, rule, &mut Findings::default()).ok()?;
    let has_header = header::find_by_names(&rows).is_some_and(|at| is_split(&rows[at]));
    let body = without_headings(rows);
    let count = body.iter().filter(|row| is_split(row)).count();
    let (is_common, is_everywhere) =
        (count > 0 && 3 * count >= body.len(), nearly_all(&body, is_split));
    let is_expected = matches!(
        (rule, extension),
        (SplitRule::Every(',' | ';'), "csv") | (SplitRule::Every('\t' | '|'), _)
    );
    let is_prose = is_punctuation(rule, sample);
    let is_regular = nearly_all(body.windows(2), |pair| pair[0].cells.len() == pair[1].cells.len());

    Some(match (rule, &body[..]) {
        _ if !is_common => return body.iter().any(is_row_of_words).then_some(Evidence::Weak),
        _ if has_header => Evidence::Header,
        // A single line is a list only if it has more parts than a sentence would.
        (SplitRule::Every(_), [_]) if !is_prose => Evidence::Consistent,
        (SplitRule::Every(_), [row]) if row.width() >= 4 && !looks_like_sentence(row) => {
            Evidence::Words
        }
        (SplitRule::Every(_), [row]) if row.width() >= 5 => Evidence::Likely,
        (_, [_]) => return None,
        (SplitRule::Every(','), _) if is_prose && is_everywhere && is_word_grid(&body) => {
            Evidence::Words
        }
        _ if is_everywhere && has_categories(&body) => Evidence::Categories,
        _ if !is_prose && (is_everywhere || is_expected) => Evidence::Consistent,
        (SplitRule::Every(_), _) if is_prose && !is_everywhere => {
            return body.iter().any(is_row_of_words).then_some(Evidence::Weak);
        }
        _ if count == 1 || is_prose && !at_least_half(&body, is_split) => return None,
        // An email has a greeting above its list, and a name below.
        (DASH, _) if !is_everywhere && count >= 3 && at_least_half(&body, is_split) => {
            Evidence::Likely
        }
        _ if !is_everywhere => Evidence::Weak,
        (COLON, _) if nearly_all(&body, looks_like_title) => Evidence::Likely,
        (SplitRule::Every(',' | ':'), _) if !(is_expected && is_regular) => Evidence::Weak,
        _ => Evidence::Spaced,
    })
}

/// Whether a row has more short parts than a phrase would, as the list in an email has.
fn is_row_of_words(row: &Row) -> bool {
    row.width() >= 6 && row.filled().all(is_short)
}

fn is_split(row: &Row) -> bool {
    row.cells.len() > 1
}

/// Removes the rows that were not split and look like a title or a heading.
fn without_headings(mut rows: Vec<Row>) -> Vec<Row> {
    rows.retain(|row| {
        is_split(row)
            || SpecialLine::of(row.first_filled()).is_none()
                && !is_section_title(row.first_filled())
    });
    let titles = rows.iter().take(MAX_TITLE_LINES.min(rows.len() / 3) + 1).position(is_split);
    let groups = rows[titles.unwrap_or(0)..].chunk_by(|_, row| !row.follows_blank);
    let is_table =
        |rows: &[Row]| rows.iter().all(is_split) && rows.iter().map(Row::width).sum::<usize>() >= 4;
    let bodies =
        groups.map(
            |group| if !is_split(&group[0]) && is_table(&group[1..]) { &group[1..] } else { group },
        );
    bodies.flatten().cloned().collect()
}

/// Whether a row may be one sentence: its cells are more than single words, and they would fit on
/// the board together.
fn looks_like_sentence(row: &Row) -> bool {
    let has_capital = |part: &str| part.starts_with(char::is_uppercase);
    let is_more = |part: &str| part.contains(' ') || part.ends_with(['.', '!', '?']);
    row.filled().map(|part| part.chars().count()).sum::<usize>() <= Puzzle::MAX_TILES
        && (row.filled().any(is_more)
            || has_capital(row.first_filled()) && !row.filled().all(has_capital))
}

/// Whether a row is capitalised like a title, as in `Space Cats: The Return`.
fn looks_like_title(row: &Row) -> bool {
    let words = || row.filled().flat_map(str::split_whitespace);
    words().count() >= 3
        && !row.filled().any(|half| half.starts_with(char::is_lowercase))
        && !words().any(|word| word.len() > 4 && word.starts_with(char::is_lowercase))
}

/// Whether a separator is written as it would be in a sentence: with a space after it, or inside a
/// number such as `20,000` or `10:30`.
fn is_punctuation(rule: SplitRule, sample: &str) -> bool {
    let SplitRule::Every(separator @ (',' | ';' | ':')) = rule else {
        return !matches!(rule, SplitRule::Every('\t' | '|') | SplitRule::Run("::"));
    };
    let is_in_number = |before: &str, after: &str| {
        let digits = after.bytes().take_while(u8::is_ascii_digit).count();
        before.ends_with(|last: char| last.is_ascii_digit())
            && matches!((separator, digits), (',', 3) | (':', 2))
    };
    at_least_half(lines(sample).filter(|(_, line)| line.contains(separator)), |(_, line)| {
        let parts = line.split(separator);
        parts
            .clone()
            .zip(parts.skip(1))
            .all(|(before, after)| after.starts_with(' ') || is_in_number(before, after))
    })
}
