//! Games from start to end: one scripted, some pinned, and many at random.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use spincade::games::fortune::Account::{Bank, Round};
use spincade::games::fortune::TossUp::{First, Second, Triple};

use super::*;
use crate::joined;

#[test]
fn a_full_show_adds_up() {
    let phrases = ["Hot tea", "Jam jar", RAINBOW, "Pepper pot", "Banana split"];
    let phrases = phrases.into_iter().chain(["Red", "Green", "Blue", "Mississippi mud", "Whom"]);
    let mut script = Script::with(Format::FullShow, 3, phrases.map(english).collect());
    let (mut ana, mut ben, mut cy) = (0, 0, 0);
    let next = |script: &mut Script, banks: [i64; 3], segment| {
        assert_eq!(script.money(Bank), banks, "before {segment:?}");
        assert_eq!(script.play(Move::Next), [Event::Began(segment)]);
    };

    assert_eq!(script.game.segment(), Segment::TossUp(First));
    script.win_toss_up(CY);
    cy += 1_000;

    next(&mut script, [ana, ben, cy], Segment::TossUp(Second));
    script.play(Move::Buzz(ANA));
    script.guess("Tin can");
    script.win_toss_up(BEN);
    ben += 2_000;

    // Ben starts and goes bankrupt, and Cy solves.
    next(&mut script, [ana, ben, cy], Segment::Round(1));
    script.call(2_500, 'R');
    script.land(Wedge::Bankrupt);
    script.call(700, 'H');
    script.play(Move::Buy('E'));
    script.call(550, 'W');
    script.solve();
    cy += 2 * 700 - 250 + 2 * 550;

    // Cy starts and loses the turn, and Ana solves for less than the minimum.
    next(&mut script, [ana, ben, cy], Segment::Round(2));
    script.call(3_500, 'P');
    script.land(Wedge::LoseATurn);
    script.call(500, 'T');
    script.solve();
    ana += 1_000;

    // Ana starts and buys a vowel that is not there, and Ben solves.
    next(&mut script, [ana, ben, cy], Segment::Round(3));
    script.call(900, 'B');
    script.play(Move::Buy('O'));
    script.call(3_500, 'N');
    script.play(Move::Buy('A'));
    script.solve();
    ben += 2 * 3_500 - 250;

    for (number, prize) in [(1, 2_000), (2, 2_000), (3, 10_000 - 2 * 2_000)] {
        next(&mut script, [ana, ben, cy], Segment::TossUp(Triple(number)));
        script.win_toss_up(ANA);
        ana += prize;
    }

    // Ben starts and guesses wrong, Cy takes a vowel, Ana misses, and Ben takes the lead.
    next(&mut script, [ana, ben, cy], Segment::FinalSpin);
    script.land(Wedge::Bankrupt);
    script.call(600, 'S');
    script.guess("Mississippi map");
    script.play(Move::Call('I'));
    script.play(Move::Pass);
    script.play(Move::Call('Z'));
    script.play(Move::Call('M'));
    script.solve();
    ben += (4 + 2) * (600 + 1_000);

    next(&mut script, [ana, ben, cy], Segment::Bonus);
    for letter in "WHBO".chars() {
        script.play(Move::Call(letter));
    }
    script.guess("Whoa");
    let [Event::Solved(BEN, prize)] = script.solve()[..] else { panic!("Ben has not won") };
    assert!((dollars(40_000)..=dollars(100_000)).contains(&prize));
    assert_eq!(script.money(Bank), [ana, ben + prize.cents() / 100, cy]);
    assert_eq!(script.game.phase(), &Phase::Over { winner: BEN });
}

/// If this fails, every seeded and saved game has changed.
#[test]
fn the_spins_and_tiles_of_a_seed_are_pinned() {
    let spins = |format| {
        let mut script = Script::new(format, RAINBOW);
        let spin = |_| {
            script.play(Move::Spin);
            script.host(HostMove::PassTurn);
            script.game.wedge()
        };
        joined((0..10).map(spin), " ")
    };
    let mut toss_up = Script::new(Format::FullShow, RAINBOW);
    for _ in 0..6 {
        toss_up.play(Move::TurnTile);
    }
    assert_eq!(
        [spins(Format::Classic), spins(Format::ShortShow(1)), toss_up.shown()],
        ["9 9 1 8 6 7 0 9 0 4", "22 22 2 19 15 17 0 23 1 9", "_OM__H___ _V__ ___ ____BO_"]
    );
}

fn any_game() -> impl Strategy<Value = Game> {
    let tiny = Puzzle::new("Abba", Alphabet::new("AB", "A", "AB"));
    let puzzles = [RAINBOW, "Aiea", "Street", "I", "Tsk-tsk, 2 & 2"].map(english);
    let puzzles = prop::collection::vec(select([&puzzles[..], &[tiny]].concat()), 14);
    let format = select(vec![Format::Classic, Format::ShortShow(2), Format::FullShow]);
    let kinds =
        ["1", "900", "0", "-500", "bankrupt", "lose a turn", "mystery", "express", "prize: Tea"];
    let wheel = prop::option::of(prop::collection::vec(select(kinds.to_vec()), 7..32));
    (format, 1..=Game::MAX_PLAYERS, puzzles, 0..4_usize, any::<u64>(), wheel).prop_map(
        |(format, players, mut puzzles, spares, seed, wheel)| {
            puzzles.truncate(format.segments().len() + spares);
            let game = deal(format, players, puzzles, seed).unwrap();
            let Some(wedges) = wheel else { return game };
            on_wheel(&game, &wedges.into_iter().chain(["5"]).map(Into::into).collect::<Vec<_>>())
        },
    )
}

fn any_move() -> impl Strategy<Value = Move> {
    use HostMove::{Accept, Correct, Finish, JumpTo, LastPuzzle, PassTurn, Reject, SkipPuzzle};
    let seat = || (0..=Game::MAX_PLAYERS).prop_map(Seat);
    let simple = vec![Move::Spin, Move::Spin, Move::Pass, Move::TurnTile, Move::Next];
    let correction = (seat(), select(vec![Round, Bank]), -1..3_i64)
        .prop_map(|(seat, account, amount)| Correct(seat, account, dollars(1_000 * amount)));
    prop_oneof![
        100 => select(simple),
        20 => any::<bool>().prop_map(Move::Decide),
        1 => select(vec![LastPuzzle, JumpTo(Segment::FinalSpin), JumpTo(Segment::Bonus), Finish]).prop_map(Move::Host),
        100 => prop::char::range('@', 'Z').prop_map(Move::Call),
        30 => select(vec!['A', 'E', 'I', 'O', 'U', 'T']).prop_map(Move::Buy),
        20 => select(vec!["", "Nowhere", "Street"]).prop_map(|guess| Move::Solve(guess.into())),
        20 => seat().prop_map(Move::Buzz),
        20 => select(vec![Accept, Reject, PassTurn, SkipPuzzle]).prop_map(Move::Host),
        10 => correction.prop_map(Move::Host),
    ]
}

/// Plays on as people would who never know the answer and have no host to help them.
fn finish(game: &mut Game) {
    for _ in 0..2_000 {
        let letters: Vec<char> = game.board().available().collect();
        let calls = letters.iter().flat_map(|&letter| [Move::Call(letter), Move::Buy(letter)]);
        let mut moves =
            calls.chain([Move::Spin, Move::TurnTile, Move::Next, Move::Decide(true), Move::Pass]);
        if !moves.any(|action| game.play(action).is_ok()) {
            return;
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn after_any_moves_a_game_can_be_saved_and_finished(
        mut game in any_game(),
        moves in prop::collection::vec(any_move(), 0..500),
    ) {
        for action in moves {
            let before = game.clone();
            if game.play(action).is_err() {
                prop_assert_eq!(&game, &before);
            }
        }
        let mut restored: Game = serde_json::from_str(&serde_json::to_string(&game)?)?;
        prop_assert_eq!(&restored, &game);
        finish(&mut restored);
        prop_assert!(restored.is_over(), "{restored:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 30,
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_position_that_play_reaches_is_refused_when_it_is_read(
        mut game in any_game(),
        moves in prop::collection::vec(any_move(), 500),
    ) {
        for action in moves {
            if game.play(action).is_ok() {
                serde_json::from_str::<Game>(&serde_json::to_string(&game)?)?;
            }
        }
    }
}
