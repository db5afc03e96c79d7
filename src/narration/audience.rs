//! What the audience of Wheel of Fortune reads on the full screen, in the game's language. No phrase
//! has a verb or a plural that depends on a name or a number.

use std::fmt::Display;
use std::time::Duration;

use super::{Unit, daily, practice};
use crate::arcade::languages::{self, Phrases};
use crate::arcade::{Arcade, FortuneSession};
use crate::games::Money;
use crate::games::fortune::{
    Event, Format, Game, GameResults, LabeledWedge, Phase, Player, Refusal, Seat, Segment, TossUp,
    Wedge,
};
use crate::text::group_digits;

/// The language and the unit in which a game is shown.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wording<'a> {
    pub(crate) phrases: &'a Phrases,
    pub(crate) unit: Unit,
}

/// Replaces each placeholder of a phrase, such as `{name}`, with its value. Braces in a value stay
/// as they are.
pub(super) fn fill(phrase: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut parts = phrase.split('{');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for (name, rest) in parts.filter_map(|part| part.split_once('}')) {
        let value = values.iter().find(|(known, _)| *known == name);
        text.extend(value.map(|(_, value)| value.to_string()));
        text.push_str(rest);
    }
    text
}

impl<'a> Wording<'a> {
    pub(crate) fn english(unit: Unit) -> Self {
        Self { phrases: &languages::ENGLISH, unit }
    }

    /// The same wording for a game of this format.
    pub(crate) fn for_format(self, format: Format) -> Self {
        Self { unit: self.unit.for_format(format), ..self }
    }

    pub(crate) fn of(session: &'a FortuneSession, arcade: &Arcade) -> Self {
        let unit = Unit::new(arcade.is_classroom()).for_format(session.game().format());
        Self { phrases: session.phrases(), unit }
    }

    /// A score as the audience's language writes it: "$1,400", "1.400 €" or, in points, "1,400".
    pub(crate) fn amount(self, amount: Money) -> String {
        let sign = if amount < Money::ZERO { "-" } else { "" };
        let digits = group_digits(amount.cents().abs() / 100).replace(',', &self.phrases.thousands);
        match self.unit {
            Unit::Dollars => format!("{sign}{}", fill(&self.phrases.money, &[("amount", &digits)])),
            Unit::Points => format!("{sign}{digits}"),
        }
    }

    /// Fills in a phrase whose only placeholder is `{amount}`.
    fn with_amount(self, phrase: &str, amount: Money) -> String {
        fill(phrase, &[("amount", &self.amount(amount))])
    }

    /// The heading for the current part of the game: "Round 2 of 4" or, in the daily puzzle, "3
    /// lives left".
    pub(crate) fn title(self, game: &Game) -> String {
        let is_numbered = |part: &Segment| matches!(part, Segment::Round(_) | Segment::Race(_));
        let to_come = game.remaining_segments().into_iter().filter(is_numbered).count();
        let part = self.segment(game.segment());
        let total = match game.segment() {
            _ if game.format() == Format::Daily => {
                return format!("{} left", daily::lives(game.lives()));
            }
            Segment::Word(_) if game.is_over() => return "Finished".to_owned(),
            Segment::Word(_) => return format!("Word {}", practice::progress(game)),
            _ if game.is_over() => return part,
            Segment::TossUp(TossUp::Triple(_)) => 3,
            Segment::Round(number) | Segment::Race(number) if !game.is_open_ended() => {
                usize::from(number) + to_come
            }
            _ => return part,
        };
        fill(&self.phrases.part_of, &[("part", &part), ("total", &total)])
    }

    /// The name of a part of a game, such as "Round 2".
    pub(super) fn segment(self, segment: Segment) -> String {
        let phrases = self.phrases;
        let numbered = |phrase: &str, number: u8| fill(phrase, &[("number", &number)]);
        match segment {
            Segment::Classic => phrases.classic.clone(),
            Segment::TossUp(TossUp::Triple(number)) => numbered(&phrases.triple_toss_up, number),
            Segment::TossUp(TossUp::TieBreak) => phrases.tie_break.clone(),
            Segment::TossUp(toss_up) => self.with_amount(&phrases.toss_up, toss_up.prize()),
            Segment::Round(number) => numbered(&phrases.round, number),
            Segment::Race(number) | Segment::Word(number) => numbered(&phrases.race_puzzle, number),
            Segment::FinalSpin => phrases.final_spin.clone(),
            Segment::Bonus => phrases.bonus_round.clone(),
        }
    }

    /// The text for a wedge of the wheel: the name of its prize, or else a label such as "$500".
    pub(crate) fn wedge_label(self, labeled: &LabeledWedge) -> String {
        labeled.prize.clone().unwrap_or_else(|| self.wedge(labeled.wedge))
    }

    pub(crate) fn wedge(self, wedge: Wedge) -> String {
        match wedge {
            Wedge::Cash(amount) => self.amount(amount),
            Wedge::Penalty(penalty) => self.amount(-penalty),
            Wedge::Prize => self.phrases.prize.clone(),
            Wedge::Mystery => self.phrases.mystery.clone(),
            Wedge::Express => self.phrases.express.clone(),
            Wedge::Bankrupt => self.phrases.bankrupt.clone(),
            Wedge::LoseATurn => self.phrases.lose_a_turn.clone(),
        }
    }

    /// The first message of a game, whether it is new or continued.
    pub(crate) fn greeting(self, game: &Game) -> String {
        match game.format() {
            Format::Daily => format!("The daily puzzle, with {}.", self.title(game)),
            Format::Classic => self.phrases.welcome.clone(),
            Format::Practice(_) => String::new(),
            _ => format!("{} {}.", self.phrases.welcome, self.title(game)),
        }
    }

    /// Describes the events of one move. `game` is the state after the move.
    pub(crate) fn events(self, game: &Game, events: &[Event]) -> String {
        events.iter().filter_map(|event| self.event(game, event)).collect::<Vec<_>>().join(" ")
    }

    fn event(self, game: &Game, event: &Event) -> Option<String> {
        let phrases @ Phrases { colon, exclamation, .. } = self.phrases;
        let name = |seat| name(game, seat);
        let with_name = |phrase: &str, seat| fill(phrase, &[("name", &name(seat))]);
        Some(match *event {
            Event::TileTurned | Event::PicksTurned(_) | Event::Began(Segment::Word(_)) => {
                return None;
            }
            Event::Wrong(_, Some(ref guess)) if game.format().is_practice() => {
                format!("Not \"{guess}\".")
            }
            Event::OtherWord(ref guess) => {
                format!("\"{guess}\" means that too. Which other word does?")
            }
            Event::WordEnded { ref phrase, is_typed, comes_again } => {
                practice::word_ended(phrase, is_typed, comes_again)
            }
            Event::Finished if game.format().is_practice() => return None,
            Event::Began(_) | Event::LifeLost(_) => format!("{}.", self.title(game)),
            Event::Landed(seat, _) => {
                let wedge = self.wedge_label(&game.wedge_under_pointer());
                if is_computer(game, seat) {
                    format!("{}{colon} {wedge}.", name(seat))
                } else {
                    fill(&phrases.landed, &[("wedge", &wedge)])
                }
            }
            Event::Called { letter, count: 0, .. } => {
                format!("{}{colon} {letter} × 0.", phrases.incorrect)
            }
            Event::Called { letter, count, earned: Money::ZERO, .. } => {
                format!("{letter} × {count}.")
            }
            Event::Called { letter, count, earned, .. } => {
                format!("{letter} × {count}{colon} {}.", self.amount(earned))
            }
            Event::OnlyVowelsRemain => phrases.only_vowels.clone(),
            Event::NoMoreVowels => phrases.no_more_vowels.clone(),
            Event::VowelGiven(vowel) => fill(&phrases.free_letters, &[("letters", &vowel)]) + ".",
            Event::Buzzed(seat) => format!("{}{exclamation}", name(seat)),
            Event::Wrong(seat, Some(ref guess)) if is_computer(game, seat) => {
                format!("{}. {}{colon} \"{guess}\"", phrases.incorrect, name(seat))
            }
            Event::Wrong(..) => format!("{}.", phrases.incorrect),
            Event::Passed(seat) => with_name(&phrases.passed, seat) + ".",
            Event::Solved(..) if game.format() == Format::Daily => daily::SOLVED.to_owned(),
            Event::Solved(seat, won) => {
                format!("{}, {}{exclamation}", with_name(&phrases.solved, seat), self.amount(won))
            }
            Event::Swept(_, total) => self.with_amount(&phrases.all_three, total),
            Event::Unsolved => phrases.nobody_scores.clone(),
            Event::DrawnByLot(seat) => with_name(&phrases.by_lot, seat),
            Event::Picked(letter) => fill(&phrases.picked_letters, &[("letters", &letter)]) + ".",
            Event::BonusLost(prize) => self.with_amount(&phrases.bonus_lost, prize),
            Event::Corrected(seat, _, amount) => {
                format!("{}{colon} {}.", name(seat), self.amount(amount))
            }
            Event::Skipped => phrases.skipped.clone(),
            Event::PrizeHeld(_, ref prize) => fill(&phrases.prize_held, &[("prize", prize)]),
            Event::PrizeWon(_, ref prize) => fill(&phrases.prize_won, &[("prize", prize)]),
            Event::Declined(_) => phrases.no_risk.clone(),
            Event::Flipped(_, found) => {
                format!("{}{colon} {}{exclamation}", phrases.mystery, self.amount(found))
            }
            Event::Boarded(_) => format!("{}{exclamation}", phrases.express),
            Event::Bankrupted(_) => format!("{}.", phrases.bankrupt),
            Event::TimeIsUp if game.is_over() => format!("{}.", phrases.time_is_up),
            Event::TimeIsUp => format!("{}. {}", phrases.time_is_up, phrases.last_puzzle),
            Event::Finished => phrases.game_over.clone(),
            Event::Marked(seat, points) => {
                format!("{}{colon} +{}{exclamation}", name(seat), self.amount(points))
            }
            Event::AnswerRepeated => {
                "You have tried that answer already. It costs no life.".to_owned()
            }
            Event::Unmarked(seat) => format!("{}{colon} {}.", name(seat), phrases.unmarked),
        })
    }

    /// A few words about an event, short enough for a banner: "BANKRUPT" or "Solved: Ana". For
    /// an event that has none, it is the title.
    pub(crate) fn headline(self, game: &Game, event: &Event) -> String {
        match (game.phase(), event) {
            _ if game.format().is_practice() => String::new(),
            (Phase::Over { .. }, _) => match game.format() {
                Format::Daily if game.lives() == 0 => "No lives left".to_owned(),
                Format::Daily => daily::SOLVED.to_owned(),
                _ => self.winner(&game.results(None)),
            },
            (_, Event::Bankrupted(_)) => self.wedge(Wedge::Bankrupt),
            (_, Event::Flipped(..)) => self.wedge(Wedge::Mystery),
            (_, &Event::Solved(seat, _)) => {
                fill(&self.phrases.solved, &[("name", &name(game, seat))])
            }
            (_, Event::Landed(_, Wedge::Penalty(Money::ZERO))) => self.wedge(Wedge::LoseATurn),
            (_, &Event::Landed(_, wedge)) => self.wedge(wedge),
            (_, Event::Called { letter, count, .. }) => format!("{letter} × {count}"),
            (_, Event::Wrong(..) | Event::AnswerRepeated) => self.phrases.incorrect.clone(),
            (_, &Event::Marked(_, points)) => format!("+{}", self.amount(points)),
            _ => self.title(game),
        }
    }

    /// "Winner: Ana", or "A tie!"
    fn winner(self, results: &GameResults) -> String {
        match results.winners().collect::<Vec<_>>()[..] {
            [only] => fill(&self.phrases.winner, &[("name", &only.name)]),
            _ => self.phrases.tie.clone(),
        }
    }

    /// The last message of a game, with the winner's total. Losing to the computer is not
    /// congratulated.
    pub(crate) fn final_score(self, game: &Game) -> String {
        let results = game.results(None);
        let total = self.amount(results.winners().map(|each| each.total).max().unwrap_or_default());
        let verdict = match results.winners().map(|each| &*each.name).collect::<Vec<_>>()[..] {
            _ if game.format() == Format::Daily => return format!("Your score is {total}."),
            _ if game.format().is_practice() => return practice::result(&results),
            [_] => format!("{}, {total}.", self.winner(&results)),
            [one, other] => format!("{} {one}, {other}: {total}.", self.phrases.tie),
            _ => format!("{} {total}.", self.phrases.tie),
        };
        if game.is_lost_to_computer() {
            verdict
        } else {
            format!("{} {verdict}", self.phrases.congratulations)
        }
    }

    /// The bonus round's free letters and its picked letters, with a blank for each pick that is
    /// left: "Free: RSTLNE" and "Picks: CD__".
    pub(crate) fn bonus_letters(self, game: &Game) -> [String; 2] {
        let (board, (consonants, vowels)) = (game.board(), game.picks_left());
        let given: String = board.alphabet().given().collect();
        let is_picked = |&letter: &char| board.is_called(letter) && !given.contains(letter);
        let picked = match game.phase() {
            Phase::BonusPicks(picks) => picks.clone() + &"_".repeat(consonants + vowels),
            _ => board.alphabet().letters().filter(is_picked).collect(),
        };
        [(&self.phrases.free_letters, given), (&self.phrases.picked_letters, picked)]
            .map(|(phrase, letters)| fill(phrase, &[("letters", &letters)]))
    }

    pub(crate) fn hint(self, hint: &str) -> String {
        fill(&self.phrases.hint, &[("hint", &hint)])
    }

    /// A player's money in the current round: "Round $500".
    pub(crate) fn round_score(self, amount: Money) -> String {
        self.with_amount(&self.phrases.round_score, amount)
    }

    /// What is left of a game's time limit.
    pub(crate) fn time_left(self, left: Duration) -> String {
        if left.is_zero() {
            return self.phrases.time_is_up.clone();
        }
        fill(&self.phrases.minutes_left, &[("minutes", &Self::minutes_shown(left))])
    }

    pub(crate) fn minutes_shown(left: Duration) -> u64 {
        (left + Duration::from_nanos(999_999_999)).as_secs().div_ceil(60).max(1)
    }

    /// Why a move was refused. Only the refusals that players often meet are translated.
    pub(crate) fn refusal(self, refusal: Refusal) -> String {
        let phrases = self.phrases;
        match refusal {
            Refusal::NotALetter(_) => phrases.not_a_letter.clone(),
            Refusal::AlreadyCalled(letter) => fill(&phrases.letter_used, &[("letter", &letter)]),
            Refusal::NeedsConsonant => phrases.needs_consonant.clone(),
            Refusal::NeedsVowel => phrases.needs_vowel.clone(),
            Refusal::CannotAffordVowel => self.with_amount(&phrases.vowel_price, Game::VOWEL_PRICE),
            other => other.to_string(),
        }
    }
}

pub(super) fn name(game: &Game, seat: Seat) -> &str {
    game.players().get(seat.0).map_or("", Player::name)
}

pub(super) fn is_computer(game: &Game, seat: Seat) -> bool {
    game.players().get(seat.0).is_some_and(|player| player.computer().is_some())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_looks_like_a_placeholder_is_not_replaced() {
        let values: &[(&str, &dyn Display)] = &[("name", &"{amount}"), ("amount", &5)];
        assert_eq!(fill("{name}: {amount}!", values), "{amount}: 5!");
    }
}
