//! Prize, Mystery and Express wedges.

use serde_json::{Value, json};
use spincade::games::fortune::Account::{Bank, Round};

use super::*;

fn script() -> Script {
    let wedges =
        json!([600, "bankrupt", "prize: No homework", "mystery", "mystery", "express", 0, -50]);
    let game = Script::new(Format::ShortShow(2), RAINBOW).game;
    Script { game: on_wheel(&game, wedges.as_array().unwrap()) }
}

impl Script {
    fn call_on(&mut self, wedge: Wedge, letter: char) -> Vec<Event> {
        self.land(wedge);
        self.play(Move::Call(letter))
    }

    fn saved(&self) -> Value {
        serde_json::to_value(&self.game).unwrap()
    }
}

#[test]
fn a_prize_is_held_by_a_right_letter_and_won_by_solving() {
    let (mut script, prize) = (script(), || "No homework".to_owned());
    assert_eq!(script.call_on(Wedge::Prize, 'Z'), [called(ANA, 'Z', 0, 0)]);
    let events = script.call_on(Wedge::Prize, 'H');
    assert_eq!(events, [called(BEN, 'H', 2, 1_000), Event::PrizeHeld(BEN, prize())]);
    // The wheel has no other wedge of this value.
    script.call(500, 'T');
    let mut unlucky = Script { game: script.game.clone() };
    assert_eq!(script.solve(), [Event::Solved(BEN, dollars(1_500)), Event::PrizeWon(BEN, prize())]);

    unlucky.land(Wedge::Bankrupt);
    unlucky.host(HostMove::PassTurn);
    unlucky.host(HostMove::PassTurn);
    assert_eq!(unlucky.solve(), [Event::Solved(BEN, dollars(1_000))]);
}

#[test]
fn a_mystery_is_kept_or_flipped_at_even_odds_and_only_once() {
    let mut script = script();
    script.call(600, 'T');
    script.call_on(Wedge::Mystery, 'R');
    assert_eq!(script.awaits(), (ANA, Phase::Offer(dollars(3_000))));
    script.refuses(Move::Spin, Refusal::NotNow);
    let mut lucky = 0;
    for position in 0..400 {
        let mut saved = script.saved();
        saved["draws"]["position"] = position.into();
        let mut flipped = Script { game: serde_json::from_value(saved).unwrap() };
        let is_lucky = flipped.play(Move::Decide(true)) == [Event::Flipped(ANA, dollars(10_000))];
        let expected = if is_lucky { (ANA, 10_600) } else { (BEN, 0) };
        assert_eq!((flipped.game.turn(), flipped.money(Round)[0]), expected);
        assert_eq!(flipped.saved()["spent"], json!([[3, "mystery"], [4, "mystery"]]));
        lucky += u32::from(is_lucky);
    }
    assert!((170..=230).contains(&lucky), "{lucky}");

    script.play(Move::Decide(false));
    assert_eq!((script.awaits(), script.money(Round)[0]), ((ANA, Phase::Turn), 3_600));
    script.call_on(Wedge::Mystery, 'H');
    script.play(Move::Decide(true));
    script.call(1_000, 'W');
    assert_eq!(script.game.phase(), &Phase::Turn);
}

#[test]
fn the_express_pays_without_spinning_and_any_mistake_is_bankrupt() {
    let mut script = script();
    script.call_on(Wedge::Express, 'H');
    script.play(Move::Decide(true));
    assert_eq!(script.play(Move::Spin), []);
    script.play(Move::Call('R'));
    script.play(Move::Buy('E'));
    assert_eq!(script.money(Round)[0], 2_000 + 3_000 - 250);
    for mistake in
        [&[Move::Spin, Move::Call('Z')][..], &[Move::Buy('U')], &[Move::Solve("No".into())]]
    {
        let mut rider = Script { game: script.game.clone() };
        let events: Vec<_> = mistake.iter().flat_map(|each| rider.play(each.clone())).collect();
        assert_eq!(events.last(), Some(&Event::Bankrupted(ANA)));
        assert_eq!((rider.awaits(), rider.money(Round)[0]), ((BEN, Phase::Turn), 0));
        assert!(matches!(rider.play(Move::Spin)[0], Event::Landed(BEN, _)));
    }
    script.solve();
    assert_eq!(script.money(Bank), [4_750, 0, 0]);
}
