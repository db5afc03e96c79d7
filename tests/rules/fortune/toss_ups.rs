//! Toss-ups, the triple and the tie-break.

use spincade::games::fortune::Account::Bank;
use spincade::games::fortune::TossUp::{First, Second, TieBreak, Triple};

use super::*;

#[test]
fn letters_appear_one_at_a_time_and_nobody_scores_once_all_show() {
    let mut script = Script::at(Segment::TossUp(First));
    for hidden in (1..23).rev() {
        assert_eq!(script.play(Move::TurnTile), [Event::TileTurned]);
        assert_eq!(script.shown().matches('_').count(), hidden);
    }
    assert_eq!(script.play(Move::TurnTile), [Event::TileTurned, Event::Unsolved]);
    script.refuses(Move::Buzz(ANA), Refusal::NotNow);
    assert_eq!(script.money(Bank), [0, 0, 0]);
}

#[test]
fn the_first_to_buzz_answers_while_the_letters_wait() {
    let mut script = Script::at(Segment::TossUp(First));
    script.refuses(Move::Solve(RAINBOW.into()), Refusal::NotNow);
    script.refuses(Move::Buzz(Seat(3)), Refusal::NoSuchPlayer);
    assert_eq!(script.play(Move::Buzz(CY)), [Event::Buzzed(CY)]);
    script.refuses(Move::Buzz(ANA), Refusal::NotNow);
    script.refuses(Move::TurnTile, Refusal::NotNow);
    assert_eq!(script.solve(), [Event::Solved(CY, dollars(1_000))]);
}

#[test]
fn a_wrong_answer_or_none_locks_a_player_out_of_this_toss_up_only() {
    let mut script = Script::at(Segment::TossUp(First));
    for (seat, answer) in [(BEN, Move::Solve("Nowhere".into())), (ANA, Move::Pass)] {
        script.play(Move::Buzz(seat));
        script.play(answer);
        script.refuses(Move::Buzz(seat), Refusal::LockedOut(seat));
    }
    script.play(Move::Buzz(CY));
    assert_eq!(script.guess("Nowhere").last(), Some(&Event::Unsolved));
    script.play(Move::Next);
    script.win_toss_up(BEN);
    assert_eq!(script.money(Bank), [0, 2_000, 0]);
}

#[test]
fn the_second_toss_ups_winner_starts_and_without_one_the_first_player_does() {
    let mut script = Script::at(Segment::TossUp(Second));
    script.win_toss_up(CY);
    script.play(Move::Next);
    assert_eq!(script.awaits(), (CY, Phase::Turn));
    assert_eq!(Script::at(Segment::Round(1)).awaits(), (ANA, Phase::Turn));
}

#[test]
fn the_triple_pays_2000_each_and_10000_in_all_only_for_a_sweep() {
    for (winners, won) in [
        ([BEN, BEN, BEN], [0, 10_000, 0]),
        ([BEN, BEN, CY], [0, 4_000, 2_000]),
        ([ANA, BEN, BEN], [2_000, 4_000, 0]),
        ([BEN, CY, BEN], [0, 4_000, 2_000]),
    ] {
        let mut script = Script::at(Segment::TossUp(Triple(1)));
        for winner in winners {
            script.win_toss_up(winner);
            script.play(Move::Next);
        }
        assert_eq!(script.money(Bank), won.map(|won| 1_000 + won), "{winners:?}");
    }
    let mut script = Script::at(Segment::TossUp(Triple(2)));
    script.win_toss_up(BEN);
    script.play(Move::Next);
    assert_eq!(script.win_toss_up(BEN), [Event::Solved(BEN, dollars(2_000))]);
}

/// Ana and Ben have won a round each, and Cy none.
fn tied(spares: usize) -> Script {
    let mut script = Script::with(Format::ShortShow(2), 3, vec![english(RAINBOW); 3 + spares]);
    script.solve();
    script.play(Move::Next);
    script.solve();
    script
}

#[test]
fn a_tied_lead_is_settled_by_a_toss_up_among_the_leaders() {
    let mut script = tied(1);
    assert_eq!(script.play(Move::Next), [Event::Began(Segment::TossUp(TieBreak))]);
    script.refuses(Move::Buzz(CY), Refusal::LockedOut(CY));
    script.win_toss_up(BEN);
    script.play(Move::Next);
    assert_eq!((script.game.segment(), script.game.turn()), (Segment::Bonus, BEN));
}

#[test]
fn tie_breaks_go_on_while_there_are_puzzles_and_then_lots_are_drawn() {
    let mut script = tied(2);
    for _ in 0..2 {
        assert_eq!(script.play(Move::Next), [Event::Began(Segment::TossUp(TieBreak))]);
        for seat in [ANA, BEN] {
            script.play(Move::Buzz(seat));
            script.guess("Nowhere");
        }
    }
    let events = script.play(Move::Next);
    assert_eq!(events, [Event::DrawnByLot(script.game.turn()), Event::Began(Segment::Bonus)]);
    assert_ne!(script.game.turn(), CY);
}
