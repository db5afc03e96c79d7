//! The article at the start of a word in a vocabulary list, such as the `der` in `der Hund`.

use super::Puzzle;

/// The articles of English, German, Spanish, French, Italian, Portuguese, Dutch, the Scandinavian
/// languages and Greek, and the words that mark an infinitive. They are not separated by language,
/// because a short list's language is only a guess.
const ARTICLES: &str = "the a an to der die das ein eine el la los las un una unos unas le les l' \
    une des il lo i gli uno un' o os as um uma de het een en ett et ei att at å ο η το οι τα";

impl Puzzle {
    /// Shows the puzzle's article from the start, if it begins with one and has letters after it.
    pub(crate) fn with_article_shown(self) -> Self {
        let tiles = self.alphabet.spell(&self.phrase.replace('’', "'"));
        let length = |article: &str| {
            let mut start = self.alphabet.spell(article);
            start.extend((!article.ends_with('\'')).then_some(' '));
            tiles.starts_with(&start).then_some(start.len())
        };
        let article_tiles = ARTICLES.split_whitespace().find_map(length).unwrap_or(0);
        let shown = Self { article_tiles, ..self.clone() };
        if shown.is_playable() { shown } else { self }
    }

    /// The phrase without the article that shows from the start.
    pub(super) fn phrase_after_article(&self) -> &str {
        let rest = self.phrase.split_once([' ', '\'', '’']).filter(|_| self.article_tiles > 0);
        rest.map_or(&self.phrase, |(_, rest)| rest)
    }
}

#[cfg(test)]
mod tests {
    use crate::games::puzzle::{Alphabet, Board, Puzzle, Tile};

    fn board(phrase: &str) -> Board {
        Board::new(Puzzle::new(phrase, Alphabet::english()).with_article_shown())
    }

    #[test]
    fn only_a_leading_article_with_letters_after_it_is_shown() {
        for (phrase, shown) in [
            ("der Hund", "DER ____"),
            ("l’eau", "L’___"),
            ("To go", "TO __"),
            ("Tomato", "______"),
            ("dental care", "______ ____"),
            ("die", "___"),
            ("a 1", "_ 1"),
        ] {
            assert_eq!(
                board(phrase).tiles().into_iter().map(Tile::as_char).collect::<String>(),
                shown
            );
        }
    }

    #[test]
    fn a_shown_article_may_be_typed_or_left_out() {
        let answers = ["Hund", "der hund", "die Hund", "der"];
        assert_eq!(
            answers.map(|guess| board("der Hund").is_answer(guess)),
            [true, true, false, false]
        );
        assert!(!Board::new(Puzzle::new("der Hund", Alphabet::english())).is_answer("Hund"));
    }
}
