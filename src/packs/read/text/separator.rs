//! Tells a separator from punctuation.

use std::cmp::Reverse;

use super::cut::{COLON, Cut, DASH};
use super::split::{lines, split};
use crate::games::puzzle::Puzzle;
use crate::packs::draft::Draft;
use crate::packs::options::{ListOptions, Separator};
use crate::packs::read::marks::Mark;
use crate::packs::read::markup::without_anki;
use crate::packs::read::row::Row;
use crate::packs::read::share::{SAMPLE, most, nearly_all};
use crate::packs::read::table::column::{has_categories, is_word_bank};
use crate::packs::read::table::header;
use crate::packs::read::words::is_numbered_part;

/// So many lines may stand above a table without counting against its separator.
const TITLE_LINES: usize = 5;
const SAMPLE_BYTES: usize = 256 * 1024;

/// Where the evidence is level, the earlier is chosen: it is the less likely to be punctuation.
#[rustfmt::skip]
const CANDIDATES: [Cut; 21] = [
    Cut::Every('\t'), Cut::Every('|'), Cut::Every(';'), Cut::Every(','),
    Cut::Once(&[" = "]), Cut::Once(&["->", "-->", "=>", "→"]), Cut::Run("...."), DASH,
    Cut::Run("::"), Cut::Run("//"), COLON, Cut::Every(':'), Cut::Once(&["- ", "– ", "—"]),
    Cut::Every('='), Cut::Every('#'), Cut::Every('~'), Cut::Every('/'), Cut::Run("  "),
    Cut::Once(&["] "]), Cut::Once(&[" ("]), Cut::Once(&["? "]),
];

/// How strongly a file suggests a separator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    /// On many lines, but as punctuation might be.
    Doubtful,
    /// Enough to cut at, though each line could be one sentence, or a title with its subtitle.
    Likely,
    /// Between the words of a word bank.
    Words,
    /// On nearly every line, with spaces as in prose.
    Spaced,
    /// On nearly every line, as no punctuation is written.
    Consistent,
    /// It gives a column of categories.
    Categories,
    /// It gives a header.
    Header,
}

/// How to cut the lines: as the options say, or as it looks.
pub(super) fn choose(text: &str, extension: &str, options: &ListOptions, draft: &mut Draft) -> Cut {
    let end = text.match_indices('\n').nth(SAMPLE).map_or(text.len(), |(end, _)| end);
    let sample = &*without_anki(&text[..text.floor_char_boundary(end.min(SAMPLE_BYTES))]);
    let is_quoted =
        nearly_all(lines(sample), |(_, line)| line.starts_with('"') && line.ends_with('"'));
    let whole = Cut::Never { quoted: is_quoted || matches!(extension, "csv" | "tsv") };
    let best = |cuts: &[Cut]| {
        let judged = cuts.iter().filter_map(|&cut| Some((judge(cut, sample, extension)?, cut)));
        judged.min_by_key(|&(evidence, _)| Reverse(evidence))
    };
    match options.separator {
        // `--separator -` means the dash in `well-known - famous`, and not the hyphen.
        Some(Separator::Character(character)) => {
            let mut cuts = CANDIDATES.to_vec();
            cuts.retain(|cut| cut.characters().contains(&character));
            let occurs = |cut: &Cut| sample.lines().any(|line| cut.occurs_in(line));
            let cut = best(&cuts).map(|(_, cut)| cut).or_else(|| cuts.into_iter().find(occurs));
            return cut.unwrap_or(Cut::Every(character));
        }
        Some(Separator::Line | Separator::None) => return whole,
        None => {}
    }
    let Some((evidence, cut)) = best(&CANDIDATES) else { return whole };
    if evidence > Evidence::Likely
        || options.fields.as_ref().is_some_and(|fields| fields.0.len() > 1)
    {
        return cut;
    }
    let (name, option) = (cut.name(), cut.separator().to_string());
    let option =
        if matches!(&*option, "," | "-" | ":" | "tab") { option } else { format!("'{option}'") };
    if evidence == Evidence::Likely {
        draft.warn(format!(
            "The lines were cut at {name}. If each is one whole phrase, pass --separator none; if \
             not, --separator {option}."
        ));
        return cut;
    }
    draft.warn(format!(
        "Many lines have {name}, which were kept as part of the phrase. If they separate fields, \
         pass --separator {option}; if not, --separator none."
    ));
    whole
}

fn judge(cut: Cut, sample: &str, extension: &str) -> Option<Evidence> {
    sample.lines().find(|line| cut.occurs_in(line))?;
    let rows = split(sample, cut, &mut Draft::default()).ok()?;
    let has_header = header::by_names(&rows).is_some_and(|at| is_cut(&rows[at]));
    let body = without_headings(rows);
    let count = body.iter().filter(|row| is_cut(row)).count();
    let (is_common, is_everywhere) =
        (count > 0 && 3 * count >= body.len(), nearly_all(&body, is_cut));
    let is_expected =
        matches!((cut, extension), (Cut::Every(',' | ';'), "csv") | (Cut::Every('\t' | '|'), _));
    let is_prose = is_punctuation(cut, sample);
    let is_regular = nearly_all(body.windows(2), |pair| pair[0].cells.len() == pair[1].cells.len());

    Some(match (cut, &body[..]) {
        _ if !is_common => return None,
        _ if has_header => Evidence::Header,
        // One line is a list only if it has more parts than a sentence would.
        (Cut::Every(_), [_]) if !is_prose => Evidence::Consistent,
        (Cut::Every(_), [row]) if row.width() >= 4 && !reads_as_sentence(row) => Evidence::Words,
        (Cut::Every(_), [row]) if row.width() >= 5 => Evidence::Likely,
        (_, [_]) => return None,
        (Cut::Every(','), _) if is_prose && is_everywhere && is_word_bank(&body) => Evidence::Words,
        _ if is_everywhere && has_categories(&body) => Evidence::Categories,
        _ if !is_prose && (is_everywhere || is_expected) => Evidence::Consistent,
        (Cut::Every(_), _) if is_prose && !is_everywhere => return None,
        _ if count == 1 || is_prose && !most(&body, is_cut) => return None,
        _ if !is_everywhere => Evidence::Doubtful,
        (COLON, _) if nearly_all(&body, reads_as_title) => Evidence::Likely,
        (Cut::Every(',' | ':'), _) if !(is_expected && is_regular) => Evidence::Doubtful,
        _ => Evidence::Spaced,
    })
}

fn is_cut(row: &Row) -> bool {
    row.cells.len() > 1
}

/// The rows, less the uncut ones that stand as a title or a heading would.
fn without_headings(mut rows: Vec<Row>) -> Vec<Row> {
    rows.retain(|row| {
        is_cut(row) || Mark::of(row.first()).is_none() && !is_numbered_part(row.first())
    });
    let titles = rows.iter().take(TITLE_LINES.min(rows.len() / 3) + 1).position(is_cut);
    let groups = rows[titles.unwrap_or(0)..].chunk_by(|_, row| !row.after_gap);
    let is_table =
        |rows: &[Row]| rows.iter().all(is_cut) && rows.iter().map(Row::width).sum::<usize>() >= 4;
    let bodies = groups
        .map(|group| if !is_cut(&group[0]) && is_table(&group[1..]) { &group[1..] } else { group });
    bodies.flatten().cloned().collect()
}

/// Whether the parts of a line are more than bare words, and would fit on a board together.
fn reads_as_sentence(row: &Row) -> bool {
    let has_capital = |part: &str| part.starts_with(char::is_uppercase);
    let is_more = |part: &str| part.contains(' ') || part.ends_with(['.', '!', '?']);
    row.filled().map(|part| part.chars().count()).sum::<usize>() <= Puzzle::MAX_TILES
        && (row.filled().any(is_more) || has_capital(row.first()) && !row.filled().all(has_capital))
}

/// Whether a line has the capitals of `Space Cats: The Return`.
fn reads_as_title(row: &Row) -> bool {
    let words = || row.filled().flat_map(str::split_whitespace);
    words().count() >= 3
        && !row.filled().any(|half| half.starts_with(char::is_lowercase))
        && !words().any(|word| word.len() > 4 && word.starts_with(char::is_lowercase))
}

/// Whether a separator is written as it could be in a sentence: with a space after it, or inside
/// a figure such as `20,000` or `10:30`.
fn is_punctuation(cut: Cut, sample: &str) -> bool {
    let Cut::Every(separator @ (',' | ';' | ':')) = cut else {
        return !matches!(cut, Cut::Every('\t' | '|') | Cut::Run("::"));
    };
    let is_in_figure = |before: &str, after: &str| {
        let digits = after.bytes().take_while(u8::is_ascii_digit).count();
        before.ends_with(|last: char| last.is_ascii_digit())
            && matches!((separator, digits), (',', 3) | (':', 2))
    };
    most(lines(sample).filter(|(_, line)| line.contains(separator)), |(_, line)| {
        let parts = line.split(separator);
        parts
            .clone()
            .zip(parts.skip(1))
            .all(|(before, after)| after.starts_with(' ') || is_in_figure(before, after))
    })
}
