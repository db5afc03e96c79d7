//! What the host may do.

use spincade::games::fortune::Account::{Bank, Round};
use spincade::games::fortune::HostMove::{
    Accept, Correct, Finish, JumpTo, LastPuzzle, PassTurn, Reject, SkipPuzzle,
};
use spincade::games::fortune::TossUp;

use super::*;

#[test]
fn a_spoken_answer_counts_as_a_typed_one_would_wherever_one_is_taken() {
    let mut buzzed = Script::at(Segment::TossUp(TossUp::First));
    buzzed.refuses(Move::Host(Accept), Refusal::NotNow);
    buzzed.play(Move::Buzz(BEN));
    let mut final_hit = Script::at(Segment::FinalSpin);
    final_hit.call(500, 'T');
    let mut bonus = Script::at(Segment::Bonus);
    for letter in "BCDA".chars() {
        bonus.refuses(Move::Host(Reject), Refusal::NotNow);
        bonus.play(Move::Call(letter));
    }
    let turns = [Script::new(Format::Classic, RAINBOW), Script::at(Segment::Round(2))];
    for Script { game } in turns.into_iter().chain([buzzed, final_hit, bonus]) {
        let [mut accepted, mut right, mut rejected, mut wrong] =
            [(); 4].map(|()| Script { game: game.clone() });
        assert_eq!(accepted.host(Accept), right.solve());
        assert_eq!(accepted.game, right.game);
        assert_eq!(rejected.host(Reject), [Event::Wrong(game.turn(), None)]);
        wrong.guess("Nowhere");
        assert_eq!(rejected.awaits(), wrong.awaits());
        assert_eq!(rejected.game.players(), wrong.game.players());
    }
}

#[test]
fn passing_the_turn_gives_up_a_spin_and_keeps_the_money() {
    let mut script = Script::new(Format::Classic, RAINBOW);
    script.call(700, 'H');
    script.land(cash(900));
    assert_eq!(script.host(PassTurn), [Event::Passed(ANA)]);
    assert_eq!(script.awaits(), (BEN, Phase::Turn));
    assert_eq!(script.money(Round), [1_400, 0, 0]);
}

#[test]
fn a_skip_brings_a_fresh_board_but_never_takes_a_puzzle_that_is_needed() {
    let puzzles = [RAINBOW, "Hot tea", "Whom"].map(english).to_vec();
    let mut script = Script::with(Format::ShortShow(1), 3, puzzles);
    script.call(700, 'H');
    assert_eq!(script.host(SkipPuzzle), [Event::Skipped, Event::Began(Segment::Round(1))]);
    assert_eq!((script.shown().as_str(), script.money(Round)), ("___ ___", vec![1_400, 0, 0]));
    assert_eq!(script.call(500, 'H'), [called(ANA, 'H', 1, 500)]);
    script.refuses(Move::Host(SkipPuzzle), Refusal::NoSparePuzzle);
}

#[test]
fn a_correction_sets_one_sum_and_decides_the_lead() {
    let mut script = Script::new(Format::ShortShow(1), RAINBOW);
    script.host(Correct(ANA, Round, dollars(1_200)));
    script.refuses(Move::Host(Correct(Seat(3), Round, dollars(1))), Refusal::NoSuchPlayer);
    script.solve();
    script.refuses(Move::Host(Correct(CY, Round, dollars(1))), Refusal::NotNow);
    let events = script.host(Correct(CY, Bank, dollars(1_201)));
    assert_eq!(events, [Event::Corrected(CY, Bank, dollars(1_201))]);
    assert_eq!(script.money(Bank), [1_200, 0, 1_201]);
    script.play(Move::Next);
    assert_eq!((script.game.segment(), script.game.turn()), (Segment::Bonus, CY));
}

#[test]
fn classic_has_no_bank_and_a_finished_game_is_final() {
    let mut script = Script::new(Format::Classic, RAINBOW);
    script.refuses(Move::Host(Correct(ANA, Bank, dollars(1))), Refusal::NotNow);
    script.solve();
    for action in [Accept, Reject, PassTurn, SkipPuzzle, Correct(ANA, Round, dollars(1))] {
        script.refuses(Move::Host(action), Refusal::NotNow);
    }
}

#[test]
fn no_other_move_changes_the_next_spin() {
    let mut quiet = Script::new(Format::Classic, RAINBOW);
    let mut busy = Script { game: quiet.game.clone() };
    for _ in 0..20 {
        busy.guess("Nowhere");
        busy.host(Correct(ANA, Round, dollars(5)));
        let wedges = [&mut quiet, &mut busy].map(|script| {
            script.play(Move::Spin);
            script.host(PassTurn);
            script.game.wedge()
        });
        assert_eq!(wedges[0], wedges[1]);
    }
}

#[test]
fn a_game_that_is_cut_short_keeps_the_scores_that_show() {
    let mut script = Script::at(Segment::Round(2));
    script.call(700, 'H');
    let Script { game } = script;
    let [mut finished, mut to_final, mut to_bonus] =
        [(); 3].map(|()| Script { game: game.clone() });
    finished.host(Finish);
    assert_eq!(finished.game.phase(), &Phase::Over { winner: BEN });
    assert_eq!(to_bonus.host(JumpTo(Segment::Bonus)), [Event::Began(Segment::Bonus)]);
    assert_eq!(to_bonus.game.turn(), BEN);
    to_final.host(JumpTo(Segment::FinalSpin));
    to_final.refuses(Move::Host(JumpTo(Segment::FinalSpin)), Refusal::NotNow);
    for script in [finished, to_final, to_bonus] {
        assert_eq!(script.money(Bank), [1_000, 1_400, 0]);
    }
}

#[test]
fn the_last_puzzle_ends_the_game_with_the_leader_winning() {
    let mut script = Script::new(Format::ShortShow(3), RAINBOW);
    script.refuses(Move::Host(LastPuzzle), Refusal::NotNow);
    script.call(700, 'H');
    script.solve();
    assert_eq!(script.host(LastPuzzle), [Event::TimeIsUp, Event::Began(Segment::Round(2))]);
    script.solve();
    assert_eq!(script.game.phase(), &Phase::Over { winner: ANA });
}
