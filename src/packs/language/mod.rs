//! Which language a list is in, and so which letters it is played with.

mod table;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::str::FromStr;

use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::{common_words, limits};
use crate::games::puzzle::Alphabet;
use table::{ENGLISH, Facts, LANGUAGES};

/// How many consonants the bonus round gives away.
const GIVEN_CONSONANTS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Language(&'static Facts);

impl Language {
    /// The likeliest language, or none if most of the letters are of a script with no alphabet.
    pub(super) fn guess(census: &Census) -> Option<Self> {
        let script = census.script()?;
        let speakers = LANGUAGES.iter().map(Self).filter(|one| one.script() == Some(script));
        speakers.min_by_key(|language| Reverse(language.evidence(census)))
    }

    pub(crate) fn name(self) -> &'static str {
        self.0.name
    }

    /// Whether the language writes this letter, in either case.
    pub(super) fn writes(self, letter: char) -> bool {
        let letter = capital(letter);
        self.0.letters.contains(letter) || self.0.accented.contains(letter)
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        LANGUAGES.iter().map(Self)
    }

    /// The language's letters, and after them any others of its script that the list needs.
    pub(super) fn alphabet(self, census: &Census) -> Alphabet {
        let (mut letters, mut vowels) = (self.0.letters.to_owned(), self.0.vowels.to_owned());
        let used = census.letters.keys().filter(|&&letter| Script::of(letter) == self.script());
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
            census.commonest(&Alphabet::new(&letters, &vowels, ""))
        };
        Alphabet::new(&letters, &vowels, &given)
    }

    fn script(self) -> Option<Script> {
        self.0.letters.chars().next().and_then(Script::of)
    }

    /// Points for its common words and its special letters, less points for letters it lacks.
    fn evidence(self, census: &Census) -> i64 {
        if *self.0 == ENGLISH {
            // English borrows words with their accents, and a list of names has no common words:
            // so accents do not count against it, and it starts ahead.
            // Its shortest words are words in other languages too.
            let (short, long): (Vec<_>, Vec<_>) = common_words().partition(|word| word.len() < 3);
            return census.count_words(short)
                + 2 * census.count_words(long)
                + census.words.values().sum::<i64>() / 25;
        }
        let special = census.letters.iter().filter(|(letter, _)| !letter.is_ascii());
        let letters: i64 = special
            .map(|(&letter, count)| if self.writes(letter) { 2 * count } else { -2 * count })
            .sum();
        letters + census.count_words(self.0.words.split_whitespace())
    }
}

impl FromStr for Language {
    type Err = String;

    /// Reads a code such as `pt`, a locale such as `pt-BR`, or an English name.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.split(['-', '_']).next().unwrap_or(text);
        let is_named = |Self(facts): &Self| {
            facts.code.eq_ignore_ascii_case(text) || facts.name.eq_ignore_ascii_case(text)
        };
        Self::all().find(is_named).ok_or_else(|| {
            let mut codes: Vec<_> = LANGUAGES.iter().map(|facts| facts.code).collect();
            codes.sort_unstable();
            format!("use one of {}", codes.join(", "))
        })
    }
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

/// How often a list uses each letter, and each word of its first phrases.
#[derive(Debug, Default)]
pub(super) struct Census {
    /// As written: the capital of `i` depends on the language.
    letters: BTreeMap<char, i64>,
    /// In capitals, and scaled up to stand for the whole list.
    words: HashMap<String, i64>,
}

impl Census {
    /// So many phrases tell languages apart; counting the words of more only costs time.
    const SAMPLE: usize = 4000;

    pub(super) fn of<'a>(phrases: impl ExactSizeIterator<Item = &'a str>) -> Self {
        let stride = phrases.len().div_ceil(Self::SAMPLE).max(1);
        let weight = i64::try_from(stride).unwrap_or(1);
        let mut census = Self::default();
        // Indexed by character, since there may be millions to count.
        let mut counts = Vec::<i64>::new();
        let mut count = |character: char| {
            let code = character as usize;
            if counts.len() <= code {
                counts.resize(code + 1, 0);
            }
            counts[code] += 1;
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
                    *census.words.entry(word.to_owned()).or_default() += weight;
                }
            }
        }
        let counted = counts.into_iter().zip(0..).filter(|&(count, _)| count > 0);
        let characters = counted.filter_map(|(count, code)| Some((char::from_u32(code)?, count)));
        census.letters = characters.filter(|(character, _)| character.is_alphabetic()).collect();
        census
    }

    /// The script of most of the letters, if it is one with an alphabet.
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

    /// The five commonest consonants and the commonest vowel.
    fn commonest(&self, alphabet: &Alphabet) -> String {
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

/// The capital, except where that would lose what tells a language apart.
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

    fn census(phrases: &str) -> Census {
        Census::of(phrases.split('/').collect::<Vec<_>>().into_iter())
    }

    #[test]
    fn a_language_is_known_by_its_letters_and_its_words() {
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
            assert_eq!(Language::guess(&census(phrases)).unwrap().to_string(), code, "{phrases}");
        }
        assert_eq!(Language::guess(&census("一石二鳥/ねこ")), None);
    }

    #[test]
    fn every_language_can_call_all_that_it_writes() {
        for language @ Language(facts) in Language::all() {
            let alphabet = language.alphabet(&Census::default());
            let tiles = alphabet.spell(&format!("{}{}", facts.letters, facts.accented));
            assert!(tiles.iter().all(|&tile| alphabet.letter_for(tile).is_some()), "{language}");
            assert!(facts.vowels.chars().all(|vowel| facts.letters.contains(vowel)), "{language}");
            assert!(alphabet.letters().count() <= limits::LETTERS, "{language}");
            assert_eq!(alphabet.given().count(), GIVEN_CONSONANTS + 1, "{language}");
        }
    }

    #[test]
    fn a_list_adds_the_letters_it_needs_and_gives_away_its_commonest() {
        let alphabet = "pl".parse::<Language>().unwrap().alphabet(&census("łłłł kkk zz qq b ooa"));
        assert_eq!(alphabet.letter_for('q'), Some('Q'));
        assert_eq!(alphabet.letter_for('x'), None);
        assert_eq!(alphabet.given().collect::<String>(), "ŁKZQBO");
    }
}
