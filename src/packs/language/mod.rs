//! Guesses the language of a list, and builds the alphabet that it is played with.

mod table;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::str::FromStr;

use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::{common_words, limits};
use crate::games::puzzle::Alphabet;
use table::{ENGLISH, LANGUAGES, LanguageData};

/// How many consonants the bonus round gives away.
const GIVEN_CONSONANTS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Language(&'static LanguageData);

impl Language {
    /// The most likely language, or `None` if most letters belong to a script that has no alphabet
    /// here.
    pub(super) fn guess(counts: &TextCounts) -> Option<Self> {
        let script = counts.script()?;
        let candidates = Self::all().filter(|one| one.script() == Some(script));
        candidates.min_by_key(|language| Reverse(language.score(counts)))
    }

    /// The two-letter code, such as `de`.
    pub(crate) fn code(self) -> &'static str {
        self.0.code
    }

    pub(crate) fn name(self) -> &'static str {
        self.0.name
    }

    /// Whether the language uses this letter, in upper or lower case.
    pub(super) fn uses_letter(self, letter: char) -> bool {
        let letter = capital(letter);
        self.0.letters.contains(letter) || self.0.accented.contains(letter)
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        LANGUAGES.iter().map(Self)
    }

    /// Builds an alphabet from the language's letters, followed by any other letters of the same
    /// script that the list uses.
    pub(super) fn alphabet(self, counts: &TextCounts) -> Alphabet {
        let (mut letters, mut vowels) = (self.0.letters.to_owned(), self.0.vowels.to_owned());
        let used = counts.letters.keys().filter(|&&letter| Script::of(letter) == self.script());
        for letter in used {
            let so_far = Alphabet::new(&letters, "", "");
            let is_missing = |&tile: &char| so_far.letter_for(tile).is_none();
            let missing = so_far.spell(&letter.to_string()).into_iter().find(is_missing);
            if letters.chars().count() < limits::LETTERS {
                letters.extend(missing.and_then(|tile| tile.nfd().next()));
            }
        }
        vowels.extend(letters.chars().filter(|&letter| "ƏƐƆӘӨҮҰ".contains(letter)));
        let given = if *self.0 == ENGLISH {
            Alphabet::english().given().collect()
        } else {
            counts.bonus_letters(&Alphabet::new(&letters, &vowels, ""))
        };
        Alphabet::new(&letters, &vowels, &given)
    }

    fn script(self) -> Option<Script> {
        self.0.letters.chars().next().and_then(Script::of)
    }

    /// How well the language matches a list. It gains points for its common words and its special
    /// letters, and loses points for letters that it does not use.
    fn score(self, counts: &TextCounts) -> i64 {
        if *self.0 == ENGLISH {
            // Accents do not count against English, because it borrows accented words. It gets a
            // head start, because a list of names has no common words. Its shortest words count for
            // less, because other languages have them too.
            let (short, long): (Vec<_>, Vec<_>) = common_words().partition(|word| word.len() < 3);
            return counts.count_words(short)
                + 2 * counts.count_words(long)
                + counts.words.values().sum::<i64>() / 25;
        }
        let special = counts.letters.iter().filter(|(letter, _)| !letter.is_ascii());
        let letters: i64 = special
            .map(|(&letter, count)| if self.uses_letter(letter) { 2 * count } else { -2 * count })
            .sum();
        letters + counts.count_words(self.0.words.split_whitespace())
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    /// Parses a code such as `pt`, a locale such as `pt-BR`, or the language's name in English.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.split(['-', '_']).next().unwrap_or(text);
        let is_named = |Self(data): &Self| {
            data.code.eq_ignore_ascii_case(text) || data.name.eq_ignore_ascii_case(text)
        };
        Self::all().find(is_named).ok_or(UnknownLanguage)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("use one of {}", sorted_codes().join(", "))]
pub(crate) struct UnknownLanguage;

fn sorted_codes() -> Vec<&'static str> {
    let mut codes: Vec<_> = LANGUAGES.iter().map(|data| data.code).collect();
    codes.sort_unstable();
    codes
}

impl fmt::Display for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.0.code)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Script {
    Latin,
    Cyrillic,
    Greek,
}

impl Script {
    fn of(letter: char) -> Option<Self> {
        match letter {
            'A'..='\u{2af}' | '\u{1e00}'..='\u{1eff}' => Some(Self::Latin),
            '\u{400}'..='\u{52f}' => Some(Self::Cyrillic),
            '\u{370}'..='\u{3ff}' | '\u{1f00}'..='\u{1fff}' => Some(Self::Greek),
            _ => None,
        }
    }
}

/// How often a list uses each letter and each word.
#[derive(Debug, Default)]
pub(super) struct TextCounts {
    /// Letters keep their case, because the capital of `i` depends on the language.
    letters: BTreeMap<char, i64>,
    /// Words are in capitals. They are counted in a sample, and scaled up to the whole list.
    words: HashMap<String, i64>,
}

impl TextCounts {
    /// How many phrases have their words counted. This is enough to tell languages apart.
    const SAMPLE: usize = 4000;

    pub(super) fn of<'a>(phrases: impl ExactSizeIterator<Item = &'a str>) -> Self {
        let stride = phrases.len().div_ceil(Self::SAMPLE).max(1);
        let weight = i64::try_from(stride).unwrap_or(1);
        let mut counts = Self::default();
        // This is indexed by code point for speed, because there may be millions of characters.
        let mut by_code = Vec::<i64>::new();
        let mut count = |character: char| {
            let code = character as usize;
            if by_code.len() <= code {
                by_code.resize(code + 1, 0);
            }
            by_code[code] += 1;
        };
        for (index, phrase) in phrases.enumerate() {
            if phrase.is_ascii() || is_nfc(phrase) {
                phrase.chars().for_each(&mut count);
            } else {
                phrase.nfc().for_each(&mut count);
            }
            if index % stride == 0 {
                let capitals: String = phrase.nfc().map(capital).collect();
                for word in capitals.split(|c: char| !c.is_alphabetic()).filter(|w| !w.is_empty()) {
                    *counts.words.entry(word.to_owned()).or_default() += weight;
                }
            }
        }
        let counted = by_code.into_iter().zip(0..).filter(|&(count, _)| count > 0);
        let characters = counted.filter_map(|(count, code)| Some((char::from_u32(code)?, count)));
        counts.letters = characters.filter(|(character, _)| character.is_alphabetic()).collect();
        counts
    }

    /// The most used script, or `None` if it has no alphabet here.
    fn script(&self) -> Option<Script> {
        let mut counts = BTreeMap::<_, i64>::new();
        for (&letter, count) in &self.letters {
            *counts.entry(Script::of(letter)).or_default() += count;
        }
        let commonest = counts.into_iter().max_by_key(|&(_, count)| count);
        commonest.map_or(Some(Script::Latin), |(script, _)| script)
    }

    fn count_words<'a>(&self, words: impl IntoIterator<Item = &'a str>) -> i64 {
        words.into_iter().filter_map(|word| self.words.get(word)).sum()
    }

    /// The letters that the bonus round gives away: the list's five most common consonants and its
    /// most common vowel.
    fn bonus_letters(&self, alphabet: &Alphabet) -> String {
        let mut counts = HashMap::<char, i64>::new();
        for (&written, count) in &self.letters {
            if let Some(letter) = alphabet.letter_for(written) {
                *counts.entry(letter).or_default() += count;
            }
        }
        let mut letters: Vec<char> = alphabet.letters().collect();
        letters.sort_by_key(|letter| Reverse(counts.get(letter)));
        let (vowels, consonants): (Vec<_>, Vec<_>) =
            letters.into_iter().partition(|&letter| alphabet.is_vowel(letter));
        consonants.iter().take(GIVEN_CONSONANTS).chain(vowels.first()).collect()
    }
}

/// Converts a letter to upper case, except `ß` and `ı`, which help to identify their languages.
fn capital(letter: char) -> char {
    match letter {
        'ß' | 'ẞ' => 'ß',
        'ı' => letter,
        _ => letter.to_uppercase().next().unwrap_or(letter),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counts(phrases: &str) -> TextCounts {
        TextCounts::of(phrases.split('/').collect::<Vec<_>>().into_iter())
    }

    #[test]
    fn a_language_is_guessed_from_its_letters_and_its_words() {
        for (code, phrases) in [
            ("en", "A piñata at the party/Crème brûlée for two/Birthday cake"),
            ("en", "Zanzibar/Timbuktu"),
            ("es", "araña/perro/montaña"),
            ("es", "El que busca encuentra/La casa de papel"),
            ("fr", "école/fenêtre/garçon"),
            ("de", "Fußball/Mädchen/Tür"),
            ("sv", "smörgås/älg/båt"),
            ("pl", "żółw/łąka"),
            ("tr", "ırmak/kitap/balık"),
            ("tr", "İSTANBUL/KALEM"),
            ("la", "rāna/lūna/fēlēs"),
            ("lv", "ķirsis/lācis/mēness"),
            ("ru", "белый медведь/чайник"),
            ("uk", "їжак/місто"),
            ("el", "θάλασσα/ήλιος"),
        ] {
            assert_eq!(Language::guess(&counts(phrases)).unwrap().to_string(), code, "{phrases}");
        }
        assert_eq!(Language::guess(&counts("一石二鳥/ねこ")), None);
    }

    #[test]
    fn every_letter_of_every_language_can_be_called() {
        for language @ Language(data) in Language::all() {
            let alphabet = language.alphabet(&TextCounts::default());
            let tiles = alphabet.spell(&format!("{}{}", data.letters, data.accented));
            assert!(tiles.iter().all(|&tile| alphabet.letter_for(tile).is_some()), "{language}");
            assert!(data.vowels.chars().all(|vowel| data.letters.contains(vowel)), "{language}");
            assert!(alphabet.letters().count() <= limits::LETTERS, "{language}");
            assert_eq!(alphabet.given().count(), GIVEN_CONSONANTS + 1, "{language}");
        }
    }

    #[test]
    fn a_list_adds_the_letters_it_needs_and_gives_away_its_commonest() {
        let alphabet = "pl".parse::<Language>().unwrap().alphabet(&counts("łłłł kkk zz qq b ooa"));
        assert_eq!(alphabet.letter_for('q'), Some('Q'));
        assert_eq!(alphabet.letter_for('x'), None);
        assert_eq!(alphabet.given().collect::<String>(), "ŁKZQBO");
    }
}
