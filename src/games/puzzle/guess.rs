//! Whether a typed guess is the answer.
//!
//! It may use a letter's plain or customary spelling, and leave out what need not be said: all that
//! shows from the start, a note in brackets, or a dictionary's ending.

use super::Alphabet;

/// How letters are written where a keyboard lacks them, besides their plain forms.
const SPELLINGS: [(char, &str); 11] = [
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

/// A stretch of an answer.
enum Part<'a> {
    Needed(&'a str),
    Optional(&'a str),
}

pub(super) fn is_answer(alphabet: &Alphabet, phrase: &str, guess: &str) -> bool {
    let guess = alphabet.key(guess);
    let only_letters = phrase.replace(|shown: char| shown.is_numeric() || shown == '&', "");
    [phrase, &only_letters].into_iter().any(|phrase| spells(alphabet, phrase, &guess))
}

fn spells(alphabet: &Alphabet, phrase: &str, guess: &str) -> bool {
    let parts = parts(phrase);
    let has_letters = |text: &str| alphabet.key(text).contains(char::is_alphabetic);
    // A puzzle that is all in brackets still has to be guessed.
    let may_skip = parts.iter().any(|part| matches!(part, Part::Needed(text) if has_letters(text)));
    // What may be left of the guess, once the answer so far has been taken from its start.
    let mut rests = vec![guess];
    for part in parts {
        let (Part::Needed(text) | Part::Optional(text)) = part;
        let skipped =
            if may_skip && matches!(part, Part::Optional(_)) { rests.clone() } else { Vec::new() };
        for tile in alphabet.spell(text) {
            let ways = spellings(alphabet, tile);
            rests = rests
                .iter()
                .flat_map(|rest| ways.iter().filter_map(|way| rest.strip_prefix(way)))
                .collect();
            rests.sort_unstable();
            rests.dedup();
        }
        rests.extend(skipped);
    }
    rests.contains(&"")
}

/// The ways to type one tile.
fn spellings(alphabet: &Alphabet, tile: char) -> Vec<String> {
    let customary = SPELLINGS.iter().filter(|(letter, _)| *letter == tile).map(|&(_, way)| way);
    // Turkish has two letters where other keyboards have one.
    let other_i = matches!(tile, 'I' | 'İ').then_some(["I", "i"]).into_iter().flatten();
    let letters = [tile].into_iter().chain(Alphabet::english().letter_for(tile)).map(String::from);
    let words = customary.chain(other_i).map(String::from);
    letters.chain(words).map(|way| alphabet.key(&way)).collect()
}

fn parts(phrase: &str) -> Vec<Part<'_>> {
    let (mut parts, mut rest) = (Vec::new(), phrase);
    while let Some(first) = rest.chars().next() {
        let optional = match first {
            '(' | '[' => rest.find([')', ']']).map(|end| end + 1),
            ',' | ';' if is_ending(&rest[1..]) => {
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
        parts.push(if optional.is_some() { Part::Optional(text) } else { Part::Needed(text) });
    }
    parts
}

/// Whether what follows a comma is an ending, as in `der Kamm, -e`, or a gender, as in `rosa, f.`
fn is_ending(text: &str) -> bool {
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
    fn a_right_answer_is_right() {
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
