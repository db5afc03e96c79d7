//! The letters that players can call, and which written characters count as each letter.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{compose, is_combining_mark};

/// The letters of a language, in capitals.
///
/// An accented letter counts as its plain form, unless the alphabet has it as a separate letter.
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
    /// Creates an alphabet. `letters` are its capitals in order, `vowels` are the vowels among
    /// them, and `given` are the letters that the bonus round reveals for free.
    pub fn new(letters: &str, vowels: &str, given: &str) -> Self {
        Self { letters: letters.to_owned(), vowels: vowels.to_owned(), given: given.to_owned() }
    }

    /// The letters A to Z. Y is a consonant.
    pub fn english() -> Self {
        Self::new("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "AEIOU", "RSTLNE")
    }

    /// The letters, in order.
    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.letters.chars()
    }

    /// The letters that the bonus round reveals for free.
    pub fn given(&self) -> impl Iterator<Item = char> {
        self.given.chars()
    }

    /// Whether a letter of this alphabet is a vowel.
    pub fn is_vowel(&self, letter: char) -> bool {
        self.vowels.contains(letter)
    }

    /// The letter of this alphabet that a typed or written character counts as, if any.
    pub fn letter_for(&self, character: char) -> Option<char> {
        let capital = self.to_capital(character);
        if self.letters.contains(capital) {
            return Some(capital);
        }
        if capital.is_ascii() || !capital.is_alphabetic() {
            return None;
        }
        // Try the base letter with each accent on its own, and then with none. One accent may be
        // part of a letter of this alphabet while another is not.
        let mut parts = [capital].into_iter().nfkd();
        let base = self.to_capital(parts.next()?);
        let marked = parts.filter_map(|mark| compose(base, mark));
        marked.chain([base]).chain(without_stroke(base)).find(|&form| self.letters.contains(form))
    }

    /// Converts a phrase to the characters on the board, one for each tile. Letters become
    /// capitals, and words are separated by single spaces.
    pub fn spell(&self, phrase: &str) -> Vec<char> {
        let mut tiles = Vec::with_capacity(phrase.len());
        for word in phrase.split_whitespace() {
            if !tiles.is_empty() {
                tiles.push(' ');
            }
            if word.is_ascii() {
                tiles.extend(word.chars().filter(|c| !c.is_control()).map(|c| self.to_capital(c)));
                continue;
            }
            // Drop any accent that does not combine with its letter, so that it gets no tile.
            let characters = word.nfc().filter(|&c| !is_combining_mark(c) && !c.is_control());
            for capital in characters.map(|character| self.to_capital(character)) {
                match split_ligature(capital) {
                    Some(parts) if !self.letters.contains(capital) => tiles.extend(parts.chars()),
                    _ => tiles.push(capital),
                }
            }
        }
        tiles
    }

    /// Normalises a phrase for comparison, by removing differences of case, spacing, punctuation
    /// and accents. Two phrases with the same key are the same answer.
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

    /// Converts a character to the single capital that the board shows for it.
    fn to_capital(&self, character: char) -> char {
        match character {
            'i' if self.letters.contains('İ') => 'İ',
            '\0'..='\x7f' => character.to_ascii_uppercase(),
            // Keep ß, because its capital is either SS or ẞ, which few fonts have.
            'ß' | 'ẞ' => 'ß',
            // Unicode counts these as letters, but they are written and read as apostrophes.
            'ʻ' | 'ʼ' => '\'',
            // Romanian is often typed with the cedillas of Turkish.
            'ş' | 'Ş' if self.letters.contains('Ș') => 'Ș',
            'ţ' | 'Ţ' if self.letters.contains('Ț') => 'Ț',
            // Keep these ligatures, so that `spell` can split them into letters.
            'ﬀ'..='ﬄ' => character,
            _ => character.to_uppercase().next().unwrap_or(character),
        }
    }
}

/// The plain form of a letter that has no Unicode decomposition, such as `L` for `Ł`.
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

/// The separate letters of a ligature, such as `AE` for `Æ`.
fn split_ligature(capital: char) -> Option<&'static str> {
    match capital {
        'Æ' => Some("AE"),
        'Œ' => Some("OE"),
        'Ĳ' => Some("IJ"),
        // These ligatures are common in text that is copied from a PDF.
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
    fn accents_are_removed_in_cyrillic_and_greek() {
        let russian = Alphabet::new("ЕИЙ", "ЕИ", "");
        assert_eq!("йиё".chars().filter_map(|c| russian.letter_for(c)).collect::<String>(), "ЙИЕ");
        let greek = Alphabet::new("ΙΟΣ", "ΙΟ", "");
        assert_eq!(greek.key("ός ΐ"), "ΟΣΙ");
        assert_eq!(greek.letter_for('Q'), None);
    }
}
