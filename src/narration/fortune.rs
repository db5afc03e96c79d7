//! The rules of Wheel of Fortune, and sentences for its host. They are always in English.

use super::{Unit, Wording, daily, practice, results};
use crate::games::fortune::{Account, Format, Game, Player, Refusal};

pub(crate) const COMPUTERS_BUZZER: &str = "That buzzer is the computer's.";
pub(crate) const UNDONE: &str = "The last move is taken back.";
pub(crate) const OVERRULED: &str = "Overruled.";
pub(crate) const LATE_BUZZ: &str = "That buzz came too late.";

// The rules name no unit, because a classroom plays for points.
const CLASSIC_RULES: &[&str] = &[
    "Find the hidden phrase. On your turn, spin the wheel or guess the puzzle.",
    "Land on a number and pick any available letter, vowels included. You earn the wedge for each \
     time it appears, and go again. A miss costs nothing, but the turn passes.",
    "The -1,000 wedge takes 1,000 and the turn, even below zero. 0 takes only the turn.",
    "A right guess wins, and so does turning the last letter, whoever has the highest score. A wrong \
     guess passes the turn. Case, spaces, punctuation and accents do not matter.",
];

const SHOW_RULES: &[&str] = &[
    "Rounds: spin and call a consonant, buy a vowel for 250, or solve. A miss passes the turn. \
     Bankrupt takes this round's score. Only the solver banks, and banks at least 1,000.",
    "Toss-ups: letters appear one at a time. Buzz with your number; a wrong answer locks you \
     out. Winning all three of the triple toss-up pays 10,000.",
    "On other wheels, a right letter holds a prize, which solving wins. Mystery may be flipped for \
     10,000 or Bankrupt. The Express pays 1,000 a letter without spinning, and a miss is Bankrupt.",
    "Final spin: every consonant pays the wedge plus 1,000, and vowels are free. A turn is one \
     letter and, after a hit, one chance to solve.",
    "Bonus round: the leader is given six letters, picks three consonants and a vowel, and \
     guesses as often as the clock allows.",
];

const RACE_RULES: &[&str] = &[
    "Every team plays every puzzle at the same time, on paper. Letters turn one at a time, on a \
     clock or on a key.",
    "A team that knows the answer shows it to the host. If it is right, the host gives the team's \
     number, and the team scores 100 for each tile that is still hidden. The same number again takes \
     the mark back. A mark pauses the clock.",
    "The last tile turns only when the host ends the puzzle. The highest total wins.",
];

/// The paragraphs of a game's help page.
pub(crate) fn rules(game: &Game) -> &'static [&'static str] {
    match game.format() {
        Format::Daily => daily::RULES,
        Format::Classic => CLASSIC_RULES,
        Format::Race(_) => RACE_RULES,
        Format::Practice(_) => practice::RULES,
        Format::FullShow | Format::ShortShow(_) => SHOW_RULES,
    }
}

/// The name of one of a player's accounts, such as "round money" or "bank".
pub(crate) fn account_name(game: &Game, account: Account, unit: Unit) -> String {
    match account {
        Account::Round if game.is_show() => format!("round {}", unit.name()),
        Account::Bank if !game.format().is_race() => "bank".to_owned(),
        Account::Round | Account::Bank => unit.name().to_owned(),
    }
}

/// The message for a computer's move that the rules refused.
pub(crate) fn computer_refused(refusal: Refusal) -> String {
    format!("The computer made a move that is not allowed, and cannot go on. {refusal}")
}

pub(crate) const LISTS_CHANGED: &str =
    "Its list has changed since it began, and only a new game has the changes.";

/// The scores of a match that is being continued, and a warning if its lists have changed.
pub(crate) fn continued(game: &Game, lists_have_changed: bool, unit: Unit) -> String {
    let (title, scores) = (Wording::english(unit).title(game), results::scores(game, unit));
    let text = format!("A saved game is being continued: {title}. {scores}.");
    if lists_have_changed { format!("{text}\n{LISTS_CHANGED}") } else { text }
}

/// One line that identifies a saved game: "Round 2 of 4, with Ana, Ben".
pub(crate) fn summary(game: &Game, unit: Unit) -> String {
    if game.format().is_practice() {
        return format!("Practice, word {}", practice::progress(game));
    }
    let names: Vec<&str> = game.players().iter().map(Player::name).collect();
    format!("{}, with {}", Wording::english(unit).title(game), names.join(", "))
}
