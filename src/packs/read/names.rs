//! The words with which people name columns, keys and categories, in several languages.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::packs::options::Field;

/// What a name says that its column holds. Where two columns could be the same field, the
/// earlier variant wins: beside an `answer`, a `puzzle` is its question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Name {
    /// An id, a date, a difficulty: nothing that is played.
    Unused,
    Category,
    Hint,
    Answer,
    Phrase,
    /// Often a category, but it could be something else.
    Kind,
    Definition,
    /// Often a phrase, but it could name a whole list.
    Title,
    /// A word such as `Spanish`, which shows that its row is a header and no more.
    Heading,
}

impl Name {
    /// The meaning of a cell or key in which every word is known, such as `puzzleText`.
    pub(super) fn of(text: &str) -> Option<Self> {
        if text == "#" {
            return Some(Self::Unused);
        }
        let words = words(text);
        let names: Option<Vec<_>> = words.iter().map(|word| NAMES.get(word).copied()).collect();
        let name = names?.into_iter().min()?;
        Some(if text.ends_with('#') { Self::Unused } else { name })
    }

    /// The meaning of any known word in text that is certain to be a name.
    pub(super) fn within(text: &str) -> Option<Self> {
        Self::of(text)
            .or_else(|| words(text).iter().filter_map(|word| NAMES.get(word)).min().copied())
    }

    pub(super) fn field(self) -> Option<Field> {
        match self {
            Self::Answer | Self::Phrase | Self::Title => Some(Field::Phrase),
            Self::Category | Self::Kind => Some(Field::Category),
            Self::Hint | Self::Definition => Some(Field::Hint),
            Self::Unused => Some(Field::Unused),
            Self::Heading => None,
        }
    }

    /// Whether it can only mean what is to be guessed.
    pub(super) fn is_surely_phrase(self) -> bool {
        matches!(self, Self::Answer | Self::Phrase)
    }
}

/// The position of the name with the best claim to be `field`.
pub(super) fn best(names: &[Option<Name>], field: Field) -> Option<usize> {
    let claims = names.iter().enumerate().filter_map(|(position, name)| Some(((*name)?, position)));
    claims.filter(|(name, _)| name.field() == Some(field)).min().map(|(_, position)| position)
}

/// Whether this is a category that many lists have, such as `Food & Drink`.
pub(in crate::packs) fn is_usual_category(text: &str) -> bool {
    let is_usual = |word: &String| {
        CATEGORIES.contains(word)
            || word.strip_suffix('s').is_some_and(|one| CATEGORIES.contains(one))
    };
    let words = words(text);
    match &words[..] {
        [] => false,
        [word] if SMALL_WORDS.contains(&word.as_str()) => false,
        // `the house` is a translation.
        [first, ..] => first != "the" && words.iter().all(is_usual),
    }
}

/// Whether this names a part of a course, such as `Week 3` or `Unit 2 - Food`.
pub(super) fn is_numbered_part(text: &str) -> bool {
    const PARTS: [&str; 10] =
        ["week", "unit", "lesson", "chapter", "list", "set", "round", "day", "part", "group"];
    text.split_once(' ').is_some_and(|(word, rest)| {
        PARTS.iter().any(|part| part.eq_ignore_ascii_case(word))
            && rest.starts_with(|first: char| first.is_ascii_digit())
    })
}

/// Whether this is a value such as `easy` or `yes`: it repeats, but is no category.
pub(super) fn is_rating(text: &str) -> bool {
    matches!(&words(text)[..], [word] if RATINGS.contains(word))
}

/// Whether a line speaks of a list, as a title does.
pub(super) fn speaks_of_a_list(text: &str) -> bool {
    let telling = ["list", "words", "phrases", "puzzles", "vocabulary", "vocab", "spelling"];
    words(text).iter().any(|word| telling.contains(&word.as_str()))
}

/// The words of a short text, in lower case and without accents. A long text has none.
fn words(text: &str) -> Vec<String> {
    const LONGEST_NAME: usize = 60;
    if text.len() > LONGEST_NAME {
        return Vec::new();
    }
    let mut spaced = String::new();
    let mut after_small = false;
    for character in text.nfd().filter(|&character| !is_combining_mark(character)) {
        if after_small && character.is_uppercase() {
            spaced.push(' ');
        }
        after_small = character.is_lowercase();
        spaced.push(character);
    }
    let lower = spaced.to_lowercase().replace('ł', "l").replace('ı', "i");
    let words = lower.split(|character: char| !character.is_alphabetic());
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn vocabulary(list: &str) -> impl Iterator<Item = String> {
    list.split_whitespace().flat_map(words)
}

static NAMES: LazyLock<HashMap<String, Name>> = LazyLock::new(|| {
    let lists = [
        (
            Name::Unused,
            "id uuid guid key no nr num number index row line count length letters date \
            created updated added difficulty diff level round points score value prize used played \
            author source notes note comment comments tags url image audio language lang version \
            meta metadata settings timestamp status season episode year example email número numéro \
            nummer nivel niveau dificultad difficulté schwierigkeit poziom lp fecha datum номер \
            сложность",
        ),
        (
            Name::Category,
            "category categories cat topic topics theme themes categoría categorías \
            catégorie catégories kategorie kategorien kategoria kategori kategória kategorija \
            tema temas thème thema temat konu onderwerp aihe категория категорія тема κατηγορία \
            θέμα",
        ),
        (
            Name::Hint,
            "hint hints clue clues tip pista pistas indice hinweis tipp podpowiedź \
            wskazówka ipucu dica indizio suggerimento aanwijzing ledtråd vihje nápověda \
            подсказка підказка υπόδειξη βοήθεια",
        ),
        (
            Name::Answer,
            "answer answers solution solutions respuesta solución réponse antwort \
            lösung odpowiedź rozwiązanie cevap resposta risposta soluzione antwoord oplossing svar \
            vastaus ответ відповідь απάντηση λύση",
        ),
        (
            Name::Phrase,
            "phrase phrases puzzle puzzles word words term terms vocabulary vocab \
            wordlist frase frases palabra palabras término mot mots énigme wort wörter begriff \
            begriffe rätsel vokabel hasło hasła słowo słowa fraza kelime kelimeler sözcük palavra \
            palavras parola parole woord woorden ord sana slovo szó слово слова фраза λέξη λέξεις \
            φράση",
        ),
        (
            Name::Kind,
            "type kind group genre subject section unit chapter lesson tipo grupo typ \
            gruppe rubrik tür",
        ),
        (
            Name::Definition,
            "definition definitions meaning translation description question \
            prompt back explanation definición significado traducción descripción pregunta \
            traduction bedeutung übersetzung beschreibung frage definicja znaczenie opis pytanie \
            anlam tanım soru definição pergunta definizione domanda betekenis vraag определение \
            значение перевод описание вопрос ορισμός ερώτηση",
        ),
        (
            Name::Title,
            "text title name front entry item sentence saying proverb idiom quote \
            expression texto título nombre texte titre nom titel satz sprichwort tekst nazwa текст \
            название",
        ),
        (
            Name::Heading,
            "english spanish french german italian portuguese polish russian latin \
            greek inglés español anglais français englisch deutsch country capital column field \
            list data items entries results records cards",
        ),
    ];
    lists
        .into_iter()
        .flat_map(|(name, list)| vocabulary(list).map(move |word| (word, name)))
        .collect()
});

/// Words of the usual categories that are no category alone, and that spelling lists are full of.
const SMALL_WORDS: [&str; 10] =
    ["and", "in", "on", "what", "are", "you", "doing", "around", "before", "after"];

static CATEGORIES: LazyLock<HashSet<String>> = LazyLock::new(|| {
    vocabulary(
        "phrase thing place person people event occupation job landmark food drink animal movie \
         film song lyrics title book author artist actor music band tv show biz sport game fun \
         living proper name character fictional famous quote quotation saying proverb idiom \
         slogan country countries city cities capital geography history science nature space \
         plant fruit vegetable color colour holiday travel school family brand technology weather \
         clothing pet tree tool body subject noun verb adjective around house kitchen map before after what are you doing \
         and the in on animales comida película lugar lugares cosa persona refrán refranes frase \
         deporte países tiere essen filme orte länder sprichwort animaux nourriture lieu proverbe \
         zwierzęta filmy przysłowie hayvanlar животные еда фильмы города ζώα",
    )
    .collect()
});

static RATINGS: LazyLock<HashSet<String>> = LazyLock::new(|| {
    vocabulary(
        "easy medium normal moderate hard difficult expert beginner intermediate advanced true \
         false yes no y n x fácil medio media difícil facile moyen difficile leicht mittel schwer \
         łatwy średni trudny kolay orta zor легко средне сложно",
    )
    .collect()
});

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_known_however_it_is_written() {
        for (text, name) in [
            ("puzzleText", Name::Phrase),
            ("CATEGORY_NAME", Name::Category),
            ("Puzzle #", Name::Unused),
            ("Word count", Name::Unused),
            ("HASLO", Name::Phrase),
            ("Κατηγορία", Name::Category),
            ("Hint 1", Name::Hint),
        ] {
            assert_eq!(Name::of(text), Some(name), "{text}");
        }
    }

    #[test]
    fn a_phrase_with_a_name_in_it_is_no_name() {
        assert_eq!(Name::of("The last word"), None);
        assert_eq!(Name::within("Word to guess"), Some(Name::Phrase));
    }
}
