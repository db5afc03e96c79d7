//! Tells a separator from punctuation.

use std::cmp::Reverse;

use super::split::{Cut, is_short, spellings, split};
use super::{Line, SAMPLE};
use crate::games::puzzle::Puzzle;
use crate::packs::draft::Draft;
use crate::packs::read::marks::Mark;
use crate::packs::read::row::Row;
use crate::packs::read::table::{has_category_column, has_header};
use crate::packs::read::{at_least, holds_for};
use crate::packs::{ListOptions, Separator};

/// So many lines may stand above a table without counting against its separator.
const TITLE_LINES: usize = 5;

/// Where the evidence is level, the earlier is chosen: it is the less likely to be punctuation.
const CANDIDATES: [Cut; 19] = [
    Cut::Every('\t'),
    Cut::Every('|'),
    Cut::Every(';'),
    Cut::Every(','),
    Cut::Once(" = "),
    Cut::Once("->"),
    Cut::Once("...."),
    Cut::Once(" - "),
    Cut::Once(": "),
    Cut::Every(':'),
    Cut::Once("- "),
    Cut::Every('='),
    Cut::Every('#'),
    Cut::Every('~'),
    Cut::Every('/'),
    Cut::Once("  "),
    Cut::Once("] "),
    Cut::Once(" ("),
    Cut::Once("? "),
];

/// How strongly a file suggests a separator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    /// On many lines, but as punctuation might be.
    Doubtful,
    /// Many times on the only line, which could still be a sentence.
    Sentence,
    /// On nearly every line, with spaces as in prose.
    Spaced,
    /// On nearly every line, as no punctuation is written.
    Consistent,
    /// It gives a column of categories.
    Categories,
    /// It gives a header.
    Header,
}

/// How to cut the lines: as the options say, as the file says, or as it looks.
pub(super) fn choose(
    lines: &[Line],
    declared: Option<char>,
    extension: &str,
    options: &ListOptions,
    draft: &mut Draft,
) -> Cut {
    let whole = Cut::Never { quoted: matches!(extension, "csv" | "tsv") || is_quoted(lines) };
    let sample = &lines[..lines.len().min(SAMPLE)];
    match options.separator.or(declared.map(Separator::Character)) {
        Some(Separator::Character(character)) => return as_written(character, sample),
        Some(Separator::Line | Separator::None) => return whole,
        None => {}
    }
    let judged =
        CANDIDATES.into_iter().filter_map(|cut| Some((judge(cut, sample, extension)?, cut)));
    let Some((evidence, cut)) = judged.min_by_key(|&(evidence, _)| Reverse(evidence)) else {
        return whole;
    };
    let wants_columns = options.fields.as_ref().is_some_and(|fields| fields.0.len() > 1);
    let (name, option) = cut.names();
    if evidence == Evidence::Doubtful && !wants_columns {
        draft.warn(format!(
            "Many lines have {name}, which were kept as part of the phrase. If they separate \
             fields, pass --separator {option}; if not, --separator none."
        ));
        return whole;
    }
    if evidence == Evidence::Sentence {
        draft.warn(format!(
            "The only line was cut at its {name}. If it is one phrase, pass --separator none; \
             if not, --separator {option}."
        ));
    }
    draft.is_separator_guessed = evidence < Evidence::Categories;
    cut
}

/// `--separator -` means the dash in `well-known - famous`, and not the hyphen.
fn as_written(character: char, sample: &[Line]) -> Cut {
    let is_spaced_form = |cut: &Cut| {
        let Cut::Once(separator) = cut else { return false };
        spellings(separator)
            .iter()
            .any(|text| text.trim().chars().next().unwrap_or(' ') == character)
            && holds_for(50, sample, |line| cut.occurs_in(line.text))
    };
    CANDIDATES.into_iter().find(is_spaced_form).unwrap_or(Cut::Every(character))
}

fn is_quoted(lines: &[Line]) -> bool {
    holds_for(90, lines, |line| line.text.starts_with('"') && line.text.ends_with('"'))
}

fn judge(cut: Cut, sample: &[Line], extension: &str) -> Option<Evidence> {
    sample.iter().find(|line| cut.occurs_in(line.text))?;
    let mut rows = split(sample, cut).ok()?.rows;
    rows.retain(|row| row.cells.len() > 1 || Mark::of(row.first()).is_none());
    let is_cut = |row: &Row| row.cells.len() > 1;
    let titles = rows.iter().position(is_cut)?;
    let body = &rows[if titles <= TITLE_LINES && 3 * titles <= rows.len() { titles } else { 0 }..];
    let cut_rows = body.iter().filter(|row| is_cut(row)).count();
    let share = |percent| at_least(percent, cut_rows, body.len());

    if share(25) && has_header(&rows) {
        return Some(Evidence::Header);
    }
    let is_expected =
        matches!((cut, extension), (Cut::Every(',' | ';'), "csv") | (Cut::Every('\t' | '|'), _));
    let is_prose = is_punctuation(cut, sample);
    if let [row] = body {
        // One line is a list only if it has more parts than a sentence would.
        let is_list =
            matches!(cut, Cut::Every(_)) && row.cells.len() >= if is_prose { 5 } else { 2 };
        let may_be_sentence = is_prose && reads_as_sentence(row);
        return is_list.then_some(if may_be_sentence {
            Evidence::Sentence
        } else {
            Evidence::Consistent
        });
    }
    if share(60) && has_category_column(body) && (share(80) || !is_prose) {
        return Some(Evidence::Categories);
    }
    let is_regular =
        holds_for(90, body.windows(2), |pair| pair[0].cells.len() == pair[1].cells.len());
    let is_word_bank =
        holds_for(80, body, |row| row.cells.len() >= 4 && row.filled().all(is_short))
            && !holds_for(80, body, |row| row.first().contains(": "));
    match cut {
        Cut::Every(_) if !is_prose && share(if is_expected { 30 } else { 80 }) => {
            Some(Evidence::Consistent)
        }
        Cut::Every(';' | '=' | '#' | '~' | '/') | Cut::Once(_) if share(80) => {
            Some(Evidence::Spaced)
        }
        Cut::Every(',') if is_word_bank || is_expected && is_regular && share(90) => {
            Some(Evidence::Spaced)
        }
        _ if cut_rows >= 2 && share(if is_prose { 85 } else { 30 }) => Some(Evidence::Doubtful),
        Cut::Once(_) if cut_rows >= 2 && share(50) => Some(Evidence::Doubtful),
        _ => None,
    }
}

/// Whether the parts of a line are more than bare words, and would fit on a board together.
fn reads_as_sentence(row: &Row) -> bool {
    let has_capital = |part: &str| part.starts_with(char::is_uppercase);
    let is_more = |part: &str| part.contains(' ') || part.ends_with(['.', '!', '?']);
    row.filled().map(|part| part.chars().count()).sum::<usize>() <= Puzzle::MAX_TILES
        && (row.filled().any(is_more) || has_capital(row.first()) && !row.filled().all(has_capital))
}

/// Whether a separator is written as it could be in a sentence: with a space after it, or inside
/// a figure such as `20,000` or `10:30`.
fn is_punctuation(cut: Cut, sample: &[Line]) -> bool {
    let Cut::Every(separator @ (',' | ';' | ':')) = cut else {
        return !matches!(cut, Cut::Every('\t' | '|'));
    };
    let is_in_figure = |before: &str, after: &str| {
        let digits = after.bytes().take_while(u8::is_ascii_digit).count();
        before.ends_with(|last: char| last.is_ascii_digit())
            && matches!((separator, digits), (',', 3) | (':', 2))
    };
    holds_for(50, sample.iter().filter(|line| line.text.trim_end().contains(separator)), |line| {
        let parts = line.text.split(separator);
        let mut sides = parts.clone().zip(parts.skip(1));
        sides.all(|(before, after)| after.starts_with(' ') || is_in_figure(before, after))
    })
}
