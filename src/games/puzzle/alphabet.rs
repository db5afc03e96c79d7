//! Which letters can be called, and which written characters answer to them.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{compose, is_combining_mark};

/// The letters of a language, in capitals.
///
/// A marked letter answers to its plain form, unless the alphabet has it as a letter of its own.
///
/// ```
/// use spincade::games::puzzle::Alphabet;
///
/// let spanish = Alphabet::new("ABCDEFGHIJKLMNÑOPQRSTUVWXYZ", "AEIOU", "RSNLDE");
/// assert_eq!(spanish.letter_for('é'), Some('E'));
/// assert_eq!(spanish.letter_for('ñ'), Some('Ñ'));
/// assert_eq!(Alphabet::english().letter_for('ñ'), Some('N'));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Alphabet {
    letters: String,
    vowels: String,
    given: String,
}

impl Alphabet {
    /// An alphabet from its capitals in order, the vowels among them, and those that the
    /// bonus round gives away.
    pub fn new(letters: &str, vowels: &str, given: &str) -> Self {
        Self { letters: letters.to_owned(), vowels: vowels.to_owned(), given: given.to_owned() }
    }

    /// A to Z, in which Y is a consonant.
    pub fn english() -> Self {
        Self::new("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "AEIOU", "RSTLNE")
    }

    /// The letters, in order.
    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.letters.chars()
    }

    /// The letters that the bonus round gives away.
    pub fn given(&self) -> impl Iterator<Item = char> {
        self.given.chars()
    }

    /// Whether a letter of this alphabet is a vowel.
    pub fn is_vowel(&self, letter: char) -> bool {
        self.vowels.contains(letter)
    }

    /// The letter that a typed or written character answers to, if any.
    pub fn letter_for(&self, character: char) -> Option<char> {
        let capital = self.capital(character);
        if self.letters.contains(capital) {
            return Some(capital);
        }
        if capital.is_ascii() || !capital.is_alphabetic() {
            return None;
        }
        // Shed marks one at a time, since a letter may own one mark and carry another.
        let mut parts = [capital].into_iter().nfkd();
        let base = self.capital(parts.next()?);
        let marked = parts.filter_map(|mark| compose(base, mark));
        marked.chain([base]).chain(without_stroke(base)).find(|&form| self.letters.contains(form))
    }

    /// A phrase as the board writes it: one capital a tile, and single spaces.
    pub fn spell(&self, phrase: &str) -> Vec<char> {
        let mut tiles = Vec::with_capacity(phrase.len());
        for word in phrase.split_whitespace() {
            if !tiles.is_empty() {
                tiles.push(' ');
            }
            if word.is_ascii() {
                tiles.extend(word.chars().filter(|c| !c.is_control()).map(|c| self.capital(c)));
                continue;
            }
            // A mark that will not combine with its letter cannot have a tile of its own.
            let characters = word.nfc().filter(|&c| !is_combining_mark(c) && !c.is_control());
            for capital in characters.map(|character| self.capital(character)) {
                match ligature(capital) {
                    Some(parts) if !self.letters.contains(capital) => tiles.extend(parts.chars()),
                    _ => tiles.push(capital),
                }
            }
        }
        tiles
    }

    /// What is left of a phrase without case, spacing, punctuation and accents.
    /// Two phrases with the same key are the same answer.
    pub fn key(&self, phrase: &str) -> String {
        let mut key = String::with_capacity(phrase.len());
        for tile in self.spell(phrase) {
            match tile {
                '&' => key.push_str("AND"),
                'ß' => key.push_str("SS"),
                _ => key.extend(self.letter_for(tile).or(tile.is_alphanumeric().then_some(tile))),
            }
        }
        key
    }

    fn capital(&self, character: char) -> char {
        match character {
            'i' if self.letters.contains('İ') => 'İ',
            '\0'..='\x7f' => character.to_ascii_uppercase(),
            // Its capital is two letters, or one that few fonts have.
            'ß' | 'ẞ' => 'ß',
            // Unicode counts these as letters, but they are written and read as apostrophes.
            'ʻ' | 'ʼ' => '\'',
            // Romanian is often typed with the cedillas of Turkish.
            'ş' | 'Ş' if self.letters.contains('Ș') => 'Ș',
            'ţ' | 'Ţ' if self.letters.contains('Ț') => 'Ț',
            // `spell` takes these apart.
            'ﬀ'..='ﬄ' => character,
            _ => character.to_uppercase().next().unwrap_or(character),
        }
    }
}

/// The plain form of letters that Unicode does not take apart.
fn without_stroke(capital: char) -> Option<char> {
    match capital {
        'ß' => Some('S'),
        'Ł' => Some('L'),
        'Ø' => Some('O'),
        'Đ' | 'Ð' => Some('D'),
        'Ħ' => Some('H'),
        _ => None,
    }
}

fn ligature(capital: char) -> Option<&'static str> {
    match capital {
        'Æ' => Some("AE"),
        'Œ' => Some("OE"),
        'Ĳ' => Some("IJ"),
        // Text that is copied from a PDF has these.
        'ﬀ' => Some("FF"),
        'ﬁ' => Some("FI"),
        'ﬂ' => Some("FL"),
        'ﬃ' => Some("FFI"),
        'ﬄ' => Some("FFL"),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guess_ignores_case_spacing_punctuation_and_accents() {
        let english = Alphabet::english();
        assert_eq!(english.key("Café-au-lait & crème, 2!"), english.key("cafeaulait AND creme 2"));
        assert_eq!(english.key("Straße"), english.key("STRASSE"));
        assert_eq!(english.key("cœur"), "COEUR");
        assert_ne!(english.key("Route 66"), english.key("Route 67"));
    }

    #[test]
    fn typographic_forms_are_spelled_with_plain_letters() {
        let english = Alphabet::english();
        assert_eq!(String::from_iter(english.spell("ﬁsh Hawaiʻi")), "FISH HAWAI'I");
        assert_eq!(english.letter_for('º'), Some('O'));
        assert_eq!(english.letter_for('™'), None);
    }

    #[test]
    fn turkish_keeps_its_two_kinds_of_i() {
        let turkish = Alphabet::new("AIİK", "AIİ", "");
        assert_eq!(turkish.spell("ıi"), ['I', 'İ']);
        assert_eq!(turkish.letter_for('İ'), Some('İ'));
        assert_eq!(Alphabet::english().letter_for('İ'), Some('I'));
    }

    #[test]
    fn other_scripts_fold_their_own_way() {
        let russian = Alphabet::new("ЕИЙ", "ЕИ", "");
        assert_eq!("йиё".chars().filter_map(|c| russian.letter_for(c)).collect::<String>(), "ЙИЕ");
        let greek = Alphabet::new("ΙΟΣ", "ΙΟ", "");
        assert_eq!(greek.key("ός ΐ"), "ΟΣΙ");
        assert_eq!(greek.letter_for('Q'), None);
    }
}
