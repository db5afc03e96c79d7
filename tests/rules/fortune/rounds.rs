//! The show's board, its wheel and its rounds.

use spincade::games::fortune::Account::{Bank, Round};
use spincade::games::puzzle::{Board, Layout};

use super::*;
use crate::joined;

fn show(phrase: &str) -> Script {
    Script::new(Format::ShortShow(2), phrase)
}

#[test]
fn the_board_has_rows_of_12_14_14_and_12_that_break_at_spaces_or_after_a_hyphen() {
    let rows = |phrase: &str| {
        let layout = Layout::television(&Board::new(english(phrase)).tiles())?;
        let mut rows = vec![String::new(); layout.rows()];
        for (row, _, tile) in layout.places() {
            rows[row].push_str(tile.map_or(".", |tile| &phrase[tile..=tile]));
        }
        Some(rows)
    };
    assert_eq!(
        rows("A WELL-KNOWN HAPPY-GO-LUCKY GRANDMOTHER-IN-LAW").unwrap(),
        ["A WELL-KNOWN", "HAPPY-GO-LUCKY", ".GRANDMOTHER-.", "...IN-LAW..."]
    );
    assert_eq!(rows("CONGRATULATIONS"), None);
}

#[test]
fn the_wheel_has_its_24_wedges_in_order_and_its_top_prize_grows() {
    let name = |wedge| match wedge {
        Wedge::Cash(amount) => (amount.cents() / 100).to_string(),
        other => format!("{other:?}"),
    };
    let rounds = [(1, 2_500), (2, 3_500), (3, 3_500), (4, 5_000), (20, 5_000)];
    let rounds = rounds.map(|(round, top)| (Segment::Round(round), top));
    for (segment, top) in rounds.into_iter().chain([(Segment::FinalSpin, 5_000)]) {
        assert_eq!(
            joined(segment.wheel().into_iter().map(name), " "),
            format!(
                "Bankrupt 900 500 650 500 800 LoseATurn 700 850 650 Bankrupt 600 500 550 600 500 \
                 700 500 650 600 700 900 500 {top}"
            )
        );
    }
}

#[test]
fn a_spin_pays_for_each_consonant_and_y_is_one() {
    let mut script = show("Yearly");
    script.land(cash(650));
    script.refuses(Move::Call('E'), Refusal::NeedsConsonant);
    assert_eq!(script.play(Move::Call('Y')), [called(ANA, 'Y', 2, 1_300)]);
    script.refuses(Move::Buy('L'), Refusal::NeedsVowel);
}

#[test]
fn a_vowel_costs_250_hit_or_miss_and_a_used_one_is_not_charged_again() {
    let mut script = show(RAINBOW);
    script.call(900, 'T');
    assert_eq!(script.play(Move::Buy('E')), [called(ANA, 'E', 5, -250)]);
    script.refuses(Move::Buy('e'), Refusal::AlreadyCalled('E'));
    assert_eq!(script.play(Move::Buy('U')), [called(ANA, 'U', 0, -250)]);
    assert_eq!(script.money(Round), [400, 0, 0]);
    assert_eq!(script.awaits(), (BEN, Phase::Turn));
}

#[test]
fn only_this_rounds_money_buys_a_vowel_and_250_is_enough() {
    let mut script = Script::with(Format::ShortShow(2), 1, vec![english(RAINBOW); 3]);
    script.solve();
    script.play(Move::Next);
    script.refuses(Move::Buy('E'), Refusal::CannotAffordVowel);
    script.call(500, 'T');
    script.play(Move::Buy('E'));
    script.play(Move::Buy('O'));
    script.refuses(Move::Buy('A'), Refusal::CannotAffordVowel);
    assert_eq!((script.money(Round), script.money(Bank)), (vec![0], vec![1_000]));
}

#[test]
fn a_miss_a_wrong_answer_and_lose_a_turn_cost_only_the_turn() {
    let mut script = show(RAINBOW);
    script.call(500, 'T');
    script.call(500, 'Z');
    script.call(600, 'N');
    script.guess("Nowhere");
    script.call(700, 'S');
    script.land(Wedge::LoseATurn);
    assert_eq!(script.money(Round), [500, 600, 700]);
    assert_eq!(script.awaits(), (ANA, Phase::Turn));
}

#[test]
fn bankrupt_takes_the_turn_and_this_rounds_money_but_not_the_bank() {
    let mut script = show(RAINBOW);
    script.solve();
    script.play(Move::Next);
    script.call(500, 'T');
    script.guess("Nowhere");
    script.guess("Nowhere");
    script.call(900, 'R');
    script.land(Wedge::Bankrupt);
    assert_eq!((script.money(Round), script.money(Bank)), (vec![0, 500, 0], vec![1_000, 0, 0]));
    assert_eq!(script.awaits(), (BEN, Phase::Turn));
}

#[test]
fn only_the_solver_banks_and_banks_at_least_1000() {
    for (letter, banked) in [('T', 1_000), ('H', 2 * 550)] {
        let mut script = show(RAINBOW);
        script.call(2_500, 'R');
        script.guess("Nowhere");
        script.call(550, letter);
        assert_eq!(script.solve(), [Event::Solved(BEN, dollars(banked))]);
        assert_eq!((script.money(Round), script.money(Bank)), (vec![0; 3], vec![0, banked, 0]));
    }
}

#[test]
fn only_vowels_remain_is_announced_and_ends_spinning() {
    let mut script = show("Banana");
    assert_eq!(script.call(500, 'B'), [called(ANA, 'B', 1, 500)]);
    assert_eq!(script.call(500, 'N'), [called(ANA, 'N', 2, 1_000), Event::OnlyVowelsRemain]);
    script.refuses(Move::Spin, Refusal::OnlyVowelsRemain);
    script.refuses(Move::Pass, Refusal::CannotPass);
    let won = Event::Solved(ANA, dollars(1_500 - 250));
    assert_eq!(script.play(Move::Buy('A')), [called(ANA, 'A', 3, -250), won]);
}

#[test]
fn no_more_vowels_is_announced_and_ends_buying() {
    let mut script = show("Banana");
    script.call(900, 'B');
    assert_eq!(script.play(Move::Buy('A')), [called(ANA, 'A', 3, -250), Event::NoMoreVowels]);
    script.refuses(Move::Buy('E'), Refusal::NoMoreVowels);
}

#[test]
fn a_player_who_can_neither_spin_nor_buy_may_solve_or_pass() {
    let mut script = show("Aiea");
    assert_eq!(script.play(Move::Pass), [Event::Passed(ANA)]);
    assert_eq!(script.solve(), [Event::Solved(BEN, dollars(1_000))]);
}

#[test]
fn after_two_circuits_of_passing_a_vowel_is_given_so_that_the_round_ends() {
    let mut script = show("Aiea");
    let mut two_circuits = || (0..6).map(|_| script.play(Move::Pass)).last().unwrap();
    assert_eq!(two_circuits(), [Event::Passed(CY), Event::VowelGiven('A')]);
    assert_eq!(two_circuits(), [Event::Passed(CY), Event::VowelGiven('I')]);
    assert_eq!(two_circuits(), [Event::Passed(CY), Event::VowelGiven('E'), Event::Unsolved]);
    assert_eq!(script.money(Bank), [0, 0, 0]);
}

#[test]
fn a_short_show_is_its_rounds_and_the_bonus_round_and_the_start_rotates() {
    let mut script = Script::new(Format::ShortShow(4), RAINBOW);
    for (round, starter) in (1..).zip([ANA, BEN, CY, ANA]) {
        assert_eq!((script.game.segment(), script.game.turn()), (Segment::Round(round), starter));
        script.guess("Nowhere");
        script.solve();
        script.play(Move::Next);
    }
    assert_eq!((script.game.segment(), script.game.turn()), (Segment::Bonus, BEN));
}
