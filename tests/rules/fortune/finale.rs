//! The final spin and the bonus round.

use std::collections::BTreeSet;

use spincade::games::fortune::Account::{Bank, Round};

use super::*;

#[test]
fn the_final_spin_is_repeated_until_it_is_cash_and_costs_nothing() {
    let mut script = Script::at(Segment::FinalSpin);
    script.refuses(Move::Solve(RAINBOW.into()), Refusal::NotNow);
    for wedge in [Wedge::Bankrupt, Wedge::LoseATurn] {
        script.land(wedge);
        assert_eq!(script.awaits(), (ANA, Phase::FinalWheel));
    }
    script.land(cash(5_000));
    assert_eq!(script.awaits(), (ANA, Phase::FinalLetter(dollars(6_000))));
    assert_eq!(script.money(Bank), [1_000; 3]);
    script.refuses(Move::Spin, Refusal::NotNow);
}

#[test]
fn a_final_turn_is_one_letter_and_after_a_hit_one_chance_to_solve() {
    let mut script = Script::at(Segment::FinalSpin);
    let each = dollars(650 + 1_000);
    assert_eq!(script.call(650, 'R'), [called(ANA, 'R', 3, 3 * 1_650)]);
    script.refuses(Move::Call('T'), Refusal::NotNow);
    script.guess("Nowhere");

    assert_eq!(script.awaits(), (BEN, Phase::FinalLetter(each)));
    script.refuses(Move::Solve(RAINBOW.into()), Refusal::NotNow);
    script.refuses(Move::Call('R'), Refusal::AlreadyCalled('R'));
    script.play(Move::Call('Z'));

    assert_eq!(script.play(Move::Call('E')), [called(CY, 'E', 5, 0)]);
    assert_eq!(script.awaits(), (CY, Phase::FinalSolve(each)));
    script.play(Move::Pass);
    assert_eq!(script.money(Round), [4_950, 0, 0]);

    script.play(Move::Call('T'));
    assert_eq!(script.solve(), [Event::Solved(ANA, each * 4)]);
}

/// Ben has won the only round, for $1,000.
fn bonus(puzzle: Puzzle, seed: u64) -> Script {
    let game = deal(Format::ShortShow(1), 3, vec![english(RAINBOW), puzzle], seed).unwrap();
    let mut script = Script { game };
    script.guess("Nowhere");
    script.solve();
    script.play(Move::Next);
    script
}

fn pick(script: &mut Script, letters: &str) -> Vec<Event> {
    letters.chars().flat_map(|letter| script.play(Move::Call(letter))).collect()
}

#[test]
fn the_leader_is_given_six_letters_and_picks_three_consonants_and_a_vowel() {
    let mut script = bonus(english("Silent movie night"), 1);
    assert_eq!((script.game.turn(), script.shown().as_str()), (BEN, "S_LENT ____E N___T"));
    script.refuses(Move::Call('R'), Refusal::AlreadyCalled('R'));
    script.refuses(Move::Solve("Silent movie night".into()), Refusal::NotNow);
    pick(&mut script, "MIZ");
    script.refuses(Move::Call('M'), Refusal::AlreadyCalled('M'));
    script.refuses(Move::Call('O'), Refusal::NeedsConsonant);
    // No pick shows until the last is made.
    assert_eq!(script.shown(), "S_LENT ____E N___T");
    assert_eq!(pick(&mut script, "G"), [Event::Picked('G'), Event::PicksTurned(5)]);
    assert_eq!(script.shown(), "SILENT M__IE NIG_T");

    let mut script = bonus(english(RAINBOW), 1);
    pick(&mut script, "BCD");
    script.refuses(Move::Call('F'), Refusal::NeedsVowel);
}

#[test]
fn another_alphabet_gives_its_own_letters() {
    let greek = Alphabet::new("ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ", "ΑΕΗΙΟΥΩ", "ΣΤΝΡΚΑ");
    assert_eq!(bonus(Puzzle::new("Θάλασσα", greek), 1).shown(), "_Ά_ΑΣΣΑ");
}

#[test]
fn the_leader_may_guess_again_and_again_for_a_prize_that_was_drawn_beforehand() {
    let mut loser = bonus(english(RAINBOW), 1);
    let mut winner = Script { game: loser.game.clone() };
    pick(&mut loser, "BCDA");
    let [Event::BonusLost(prize)] = loser.play(Move::Pass)[..] else { panic!("no prize is shown") };
    assert_eq!(loser.game.phase(), &Phase::Over { winner: BEN });
    assert_eq!(loser.money(Bank), [0, 1_000, 0]);
    assert!(loser.shown().contains('_'));

    pick(&mut winner, "WHMO");
    for _ in 0..20 {
        winner.guess("Nowhere");
    }
    assert_eq!(winner.solve(), [Event::Solved(BEN, prize)]);
    assert_eq!(winner.game.phase(), &Phase::Over { winner: BEN });
    assert_eq!(winner.game.current().total(), prize + dollars(1_000));
}

#[test]
fn picks_that_turn_every_tile_win_a_prize_from_40000_to_100000() {
    let prize = |seed| match pick(&mut bonus(english("Whom"), seed), "WHMO").pop() {
        Some(Event::Solved(BEN, prize)) => prize,
        other => panic!("{other:?}"),
    };
    let prizes: BTreeSet<Money> = (0..200).map(prize).collect();
    assert!(prizes.into_iter().eq((40_000..=100_000).step_by(5_000).map(dollars)));
}
