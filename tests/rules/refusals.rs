//! Refusals are errors, and read as sentences.

use std::error::Error;

use spincade::games::fortune::{self, Seat};
use spincade::games::roulette::{self, Call};
use spincade::games::slots::{self, Machine};

use crate::bet;

#[test]
fn a_refusal_is_an_error_that_says_why() {
    let refusals: [(&dyn Error, &str); _] = [
        (
            &fortune::Refusal::TooFewPuzzles { needed: 1, found: 0 },
            "This game needs 1 puzzle, and the list has 0. Play fewer rounds or add puzzles.",
        ),
        (&fortune::Refusal::PlayerCount, "A game takes 1 to 8 players."),
        (&fortune::Refusal::CannotAffordVowel, "A vowel costs $250 of this round's money."),
        (&fortune::Refusal::LockedOut(Seat(1)), "Number 2 is out of this toss-up."),
        (&roulette::Refusal::NoSuchCall(Call::Tiers), "Tiers is not played on this wheel."),
        (&roulette::Refusal::OverLimit(bet("red")), "That is over the $500 limit on red."),
        (&slots::Refusal::NoSuchStake(Machine::Classic), "Classic takes only $1 a play."),
        (
            &slots::Refusal::NoSuchStake(Machine::House),
            "House takes only $1, $5, $25 or $100 a play.",
        ),
    ];
    for (refusal, sentence) in refusals {
        assert_eq!(refusal.to_string(), sentence);
    }
}
