//! Decides whether a typed guess is the answer.
//!
//! A guess may write `Ü` as `U` or as `UE`, and likewise for other special letters. It may leave
//! out the characters that show from the start (digits and `&`), a note in brackets, or a grammar
//! note such as the `-e` in `der Kamm, -e`.

use itertools::Itertools;

use super::Alphabet;

/// The customary way to type each of these letters on a keyboard that does not have it.
const ALTERNATIVE_SPELLINGS: [(char, &str); 11] = [
    ('Ä', "AE"),
    ('Ö', "OE"),
    ('Ü', "UE"),
    ('Å', "AA"),
    ('Ø', "OE"),
    ('Æ', "AE"),
    ('ß', "SS"),
    ('Þ', "TH"),
    ('Đ', "DJ"),
    ('Ё', "Е"),
    ('Ґ', "Г"),
];

/// A piece of the answer, and whether a guess has to include it.
enum Part<'a> {
    Required(&'a str),
    Optional(&'a str),
}

/// Whether `guess` matches `phrase`, either with or without the phrase's digits and `&` signs.
pub(super) fn is_answer(alphabet: &Alphabet, phrase: &str, guess: &str) -> bool {
    let guess = alphabet.key(guess);
    let only_letters = phrase.replace(|shown: char| shown.is_numeric() || shown == '&', "");
    [phrase, &only_letters].into_iter().any(|phrase| matches_phrase(alphabet, phrase, &guess))
}

/// Whether `guess` is one of the accepted ways to type `phrase`. The guess must already be
/// normalised by [`Alphabet::key`].
fn matches_phrase(alphabet: &Alphabet, phrase: &str, guess: &str) -> bool {
    let parts = split_into_parts(phrase);
    let has_letters = |text: &str| alphabet.key(text).contains(char::is_alphabetic);
    // If the whole puzzle is in brackets, no part of it may be left out.
    let may_skip =
        parts.iter().any(|part| matches!(part, Part::Required(text) if has_letters(text)));
    // The answer is matched tile by tile against the start of the guess. A tile may have several
    // spellings, so this holds every possible remainder of the guess.
    let mut remainders = vec![guess];
    for part in parts {
        let (Part::Required(text) | Part::Optional(text)) = part;
        let skipped = if may_skip && matches!(part, Part::Optional(_)) {
            remainders.clone()
        } else {
            Vec::new()
        };
        for tile in alphabet.spell(text) {
            remainders = after_tile(alphabet, tile, &remainders);
        }
        remainders.extend(skipped);
    }
    remainders.contains(&"")
}

/// How many tiles at the start of `phrase` match the start of `guess`.
pub(super) fn tiles_right(alphabet: &Alphabet, phrase: &str, guess: &str) -> usize {
    let guess = alphabet.key(guess);
    let mut remainders = vec![guess.as_str()];
    let is_matched = |&tile: &char| {
        remainders = after_tile(alphabet, tile, &remainders);
        !remainders.is_empty()
    };
    alphabet.spell(phrase).into_iter().take_while(is_matched).count()
}

/// What is left of each of `remainders` that starts with a spelling of `tile`.
fn after_tile<'a>(alphabet: &Alphabet, tile: char, remainders: &[&'a str]) -> Vec<&'a str> {
    let ways = spellings(alphabet, tile);
    let rests =
        remainders.iter().flat_map(|rest| ways.iter().filter_map(|way| rest.strip_prefix(way)));
    rests.sorted_unstable().dedup().collect()
}

/// Every accepted way to type one tile, normalised by [`Alphabet::key`].
fn spellings(alphabet: &Alphabet, tile: char) -> Vec<String> {
    let customary =
        ALTERNATIVE_SPELLINGS.iter().filter(|(letter, _)| *letter == tile).map(|&(_, way)| way);
    // Turkish has both I and İ. Either may be typed as I or i, because other keyboards have one I.
    let other_i = matches!(tile, 'I' | 'İ').then_some(["I", "i"]).into_iter().flatten();
    let letters = [tile].into_iter().chain(Alphabet::english().letter_for(tile)).map(String::from);
    let words = customary.chain(other_i).map(String::from);
    letters.chain(words).map(|way| alphabet.key(&way)).collect()
}

/// Splits a phrase into parts. Notes in brackets and grammar notes are optional.
fn split_into_parts(phrase: &str) -> Vec<Part<'_>> {
    let (mut parts, mut rest) = (Vec::new(), phrase);
    while let Some(first) = rest.chars().next() {
        let optional = match first {
            '(' | '[' => rest.find([')', ']']).map(|end| end + 1),
            ',' | ';' if is_grammar_note(&rest[1..]) => {
                Some(rest[1..].find([',', ';']).map_or(rest.len(), |end| end + 1))
            }
            _ => None,
        };
        let is_break = |next: char| matches!(next, '(' | '[' | ',' | ';');
        let plain = || {
            rest.char_indices()
                .skip(1)
                .find(|&(_, next)| is_break(next))
                .map_or(rest.len(), |(end, _)| end)
        };
        let text;
        (text, rest) = rest.split_at(optional.unwrap_or_else(plain));
        parts.push(if optional.is_some() { Part::Optional(text) } else { Part::Required(text) });
    }
    parts
}

/// Whether the text after a comma or a semicolon is a grammar note: a word ending, as in
/// `der Kamm, -e`, or a gender, as in `rosa, f.`
fn is_grammar_note(text: &str) -> bool {
    let word = text.split([',', ';']).next().unwrap_or_default().trim();
    let is_suffix =
        word.starts_with(['-', '–', '¨', '~', '"']) && word.contains(['-', '–', '¨', '~']);
    (is_suffix && !word.contains(' '))
        || ["m", "f", "n", "pl"].contains(&word.trim_end_matches('.'))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn alphabet(extra: &str) -> Alphabet {
        Alphabet::new(&format!("ABCDEFGHIJKLMNOPQRSTUVWXYZ{extra}"), "AEIOU", "")
    }

    #[test]
    fn other_spellings_and_omitted_notes_are_accepted() {
        for (extra, phrase, guesses) in [
            ("Ñ", "el baño", "el bano|el baño"),
            ("ÄÖÜß", "Die grüne Tür", "die gruene tuer|die grune tur|die grüne tuer"),
            ("", "Die grüne Straße", "die gruene strasse|die grune straße"),
            ("ЗЕЛЁНЫЙЧАИК", "Зелёный чайник", "зеленый чайник"),
            ("ÄÖÜ", "der Kamm, -e", "der Kamm|der kamm e"),
            ("", "amicus, -i, m.", "amicus|amicus i m"),
            ("", "to lend (money)", "to lend|to lend money"),
            ("", "(to) lend [verb]", "lend|to lend"),
            ("", "Platform 12", "platform|platform 12"),
            ("", "Top 40 hits", "top hits|top 40 hits"),
            ("", "Fish & chips", "fish chips|fish and chips"),
            ("İĞŞ", "ışık İzmir", "isik izmir|ISIK IZMIR"),
            ("ŁŻÓ", "żółw", "zolw"),
        ] {
            for guess in guesses.split('|') {
                assert!(is_answer(&alphabet(extra), phrase, guess), "{guess}");
            }
        }
    }

    #[test]
    fn a_different_word_is_wrong() {
        for (extra, phrase, guesses) in [
            ("Ñ", "pena", "peña|pen|penas"),
            ("ÄÖÜ", "schon", "schön|schoen"),
            ("МОЙИ", "мой", "мои"),
            ("", "Platform 12", "platform 1|platform 13|12"),
            ("", "to lend (money)", "money|to lend mo|to lend books"),
            ("", "(whispers)", "|x"),
            ("", "Ready, steady, go", "ready|ready steady"),
            ("", "Wait, - she said", "wait"),
        ] {
            for guess in guesses.split('|') {
                assert!(!is_answer(&alphabet(extra), phrase, guess), "{guess}");
            }
        }
    }
}
