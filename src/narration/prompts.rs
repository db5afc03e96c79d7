//! The questions that Wheel of Fortune asks its players, in the game's language.

use super::Wording;
use super::audience::fill;
use crate::arcade::{FortuneSession, TurnChoice};
use crate::games::Money;
use crate::games::fortune::{Game, Phase, Wedge};

impl Wording<'_> {
    /// The prompt for a session. It asks for the answer or the vowel if the player has chosen to
    /// solve or to buy, and is otherwise the same as [`Self::prompt`].
    pub(crate) fn session_prompt(self, session: &FortuneSession) -> String {
        let game = session.game();
        match session.pending_choice() {
            Some(TurnChoice::Buy) => self.ask(&self.phrases.buy_vowel, game, Game::VOWEL_PRICE),
            Some(_) => self.ask(&self.phrases.give_answer, game, Money::ZERO),
            None => self.prompt(game),
        }
    }

    /// Asks for the move that the game is waiting for. When the game is over, it gives the final
    /// score.
    pub(crate) fn prompt(self, game: &Game) -> String {
        let (phrases, name) = (self.phrases, game.current().name());
        let ask = |phrase: &str| self.ask(phrase, game, Money::ZERO);
        match *game.phase() {
            Phase::TossUp => phrases.buzz.clone(),
            Phase::Race => phrases.race.clone(),
            Phase::Word => "Type the whole answer.".to_owned(),
            Phase::Break { .. } => phrases.next_puzzle.clone(),
            Phase::Over { .. } => self.final_score(game),
            _ if game.current().computer().is_some() => format!("{name}..."),
            Phase::Turn => self.turn_prompt(game),
            Phase::Offer(_) if game.wedge_under_pointer().wedge == Wedge::Express => {
                self.ask(&phrases.offer_express, game, Wedge::Express.value().unwrap_or_default())
            }
            Phase::Offer(earned) => {
                let [earned, amount] = [earned, Game::MYSTERY_PRIZE].map(|sum| self.amount(sum));
                fill(
                    &phrases.offer_mystery,
                    &[("name", &name), ("earned", &earned), ("amount", &amount)],
                )
            }
            Phase::Letter(value) if game.is_show() => {
                self.ask(&phrases.call_consonant, game, value)
            }
            Phase::Letter(_) => ask(&phrases.pick_letter),
            Phase::Buzzed | Phase::BonusGuess => ask(&phrases.give_answer),
            Phase::FinalWheel => ask(&phrases.spin_final),
            Phase::FinalLetter(value) => self.ask(&phrases.final_letter, game, value),
            Phase::FinalSolve(_) => self.offer(game, &[&phrases.solve], &phrases.pass),
            Phase::BonusPicks(_) => {
                let (consonants, vowels) = game.picks_left();
                fill(
                    &phrases.bonus_picks,
                    &[("name", &name), ("consonants", &consonants), ("vowels", &vowels)],
                )
            }
        }
    }

    /// Fills in the current player's name and, if the phrase has a place for it, an amount.
    fn ask(self, phrase: &str, game: &Game, amount: Money) -> String {
        fill(phrase, &[("name", &game.current().name()), ("amount", &self.amount(amount))])
    }

    fn turn_prompt(self, game: &Game) -> String {
        let phrases = self.phrases;
        let spin = if game.is_on_express() { &phrases.call } else { &phrases.spin };
        match (game.can_spin().is_ok(), game.can_buy().is_ok()) {
            _ if !game.is_show() => self.offer(game, &[&phrases.spin], &phrases.guess),
            (true, true) => self.offer(game, &[spin, &phrases.solve], &phrases.buy),
            (true, false) => self.offer(game, &[spin], &phrases.solve),
            (false, true) => self.offer(game, &[&phrases.solve], &phrases.buy),
            (false, false) => self.offer(game, &[&phrases.solve], &phrases.pass),
        }
    }

    /// Asks the current player to choose: "Ana, would you like to Spin (1) or Solve (2)?"
    fn offer(self, game: &Game, choices: &[&str], last_choice: &str) -> String {
        let choices = format!("{} {} {last_choice}", choices.join(", "), self.phrases.or);
        fill(&self.phrases.choose, &[("name", &game.current().name()), ("choices", &choices)])
    }
}
