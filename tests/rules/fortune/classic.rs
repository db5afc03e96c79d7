//! The Classic rules.

use spincade::games::fortune::Account::Round;

use super::*;

fn classic(phrase: &str) -> Script {
    Script::new(Format::Classic, phrase)
}

#[test]
fn the_first_player_starts_with_every_letter_hidden_and_available() {
    let script = classic(RAINBOW);
    assert_eq!(script.awaits(), (ANA, Phase::Turn));
    assert_eq!(script.shown(), "_________ ____ ___ _______");
    assert!(script.game.board().available().eq('A'..='Z'));
    assert_eq!(script.money(Round), [0, 0, 0]);
}

#[test]
fn the_wheel_has_its_ten_wedges_in_order() {
    let prizes = [100, 300, 500, 700, 900, 2_000, 3_000, 5_000].map(cash);
    let penalties = [1_000, 0].map(|fine| Wedge::Penalty(dollars(fine)));
    assert_eq!(Segment::Classic.wheel(), [&prizes[..], &penalties].concat());
}

#[test]
fn each_wedge_of_either_wheel_is_equally_likely_and_is_the_one_paid() {
    // Chi-square at 0.1%, with 9 and 23 degrees of freedom.
    for (format, limit) in [(Format::Classic, 27.9), (Format::ShortShow(1), 49.7)] {
        let mut script = Script::new(format, RAINBOW);
        let wheel = script.game.segment().wheel();
        let mut counts = vec![0_u32; wheel.len()];
        for _ in 0..500 * wheel.len() {
            let (seat, events) = (script.game.turn(), script.play(Move::Spin));
            assert_eq!(events, [Event::Landed(seat, wheel[script.game.wedge()])]);
            counts[script.game.wedge()] += 1;
            script.host(HostMove::PassTurn);
        }
        let excess = |&count: &u32| (f64::from(count) - 500.0).powi(2) / 500.0;
        assert!(counts.iter().map(excess).sum::<f64>() < limit, "{counts:?}");
    }
}

#[test]
fn two_h_at_700_earn_1400_and_another_turn() {
    let mut script = classic(RAINBOW);
    assert_eq!(script.call(700, 'h'), [called(ANA, 'H', 2, 1_400)]);
    assert_eq!(script.shown(), "_____H___ ____ _H_ _______");
    assert_eq!(script.money(Round), [1_400, 0, 0]);
    assert_eq!(script.awaits(), (ANA, Phase::Turn));
    assert!(script.game.board().available().eq(('A'..='Z').filter(|&letter| letter != 'H')));
}

#[test]
fn a_vowel_is_called_and_paid_like_any_letter_and_is_not_for_sale() {
    let mut script = classic(RAINBOW);
    assert_eq!(script.call(300, 'E'), [called(ANA, 'E', 5, 1_500)]);
    script.refuses(Move::Buy('O'), Refusal::NotNow);
}

#[test]
fn a_miss_costs_the_letter_and_the_turn_but_no_money() {
    let mut script = classic(RAINBOW);
    script.call(100, 'T');
    assert_eq!(script.call(5_000, 'Z'), [called(ANA, 'Z', 0, 0)]);
    assert_eq!(script.money(Round), [100, 0, 0]);
    assert_eq!(script.awaits(), (BEN, Phase::Turn));
    assert!(script.game.board().is_called('Z'));
}

#[test]
fn a_penalty_takes_its_money_even_below_zero_and_asks_for_no_letter() {
    let mut script = classic(RAINBOW);
    script.call(300, 'T');
    script.land(Wedge::Penalty(dollars(1_000)));
    assert_eq!(script.awaits(), (BEN, Phase::Turn));
    script.call(900, 'N');
    script.land(Wedge::Penalty(Money::ZERO));
    assert_eq!(script.awaits(), (CY, Phase::Turn));
    assert_eq!(script.money(Round), [-700, 900, 0]);
}

#[test]
fn a_used_letter_or_a_non_letter_is_asked_again_and_the_spin_is_kept() {
    let mut script = classic(RAINBOW);
    script.call(100, 'Z');
    script.call(700, 'H');
    script.land(cash(900));
    script.refuses(Move::Call('h'), Refusal::AlreadyCalled('H'));
    script.refuses(Move::Call('Z'), Refusal::AlreadyCalled('Z'));
    for character in ['7', ' ', '-', 'Ж'] {
        script.refuses(Move::Call(character), Refusal::NotALetter(character));
    }
    script.play(Move::Call('R'));
    assert_eq!(script.money(Round), [0, 2 * 700 + 3 * 900, 0]);
}

#[test]
fn a_move_out_of_its_place_costs_nothing() {
    let mut script = classic(RAINBOW);
    for action in [Move::Call('H'), Move::Next, Move::TurnTile, Move::Buzz(BEN)] {
        script.refuses(action, Refusal::NotNow);
    }
    script.refuses(Move::Pass, Refusal::CannotPass);
    script.refuses(Move::Solve(" ?! ".into()), Refusal::EmptyGuess);
    script.land(cash(100));
    for action in [Move::Spin, Move::Solve(RAINBOW.into()), Move::Pass] {
        script.refuses(action, Refusal::NotNow);
    }
}

#[test]
fn a_wrong_guess_passes_the_turn_round_one_to_four_players() {
    for players in 1..=4 {
        let mut script = Script::with(Format::Classic, players, vec![english(RAINBOW)]);
        for turn in 0..=players {
            let wrong = Event::Wrong(Seat(turn % players), Some("Somewhere".into()));
            assert_eq!(script.guess("Somewhere"), [wrong]);
        }
        assert_eq!(script.money(Round), vec![0; players]);
    }
}

#[test]
fn the_solver_wins_even_if_poorer_and_then_the_game_is_over() {
    let mut script = classic(RAINBOW);
    script.call(5_000, 'E');
    script.guess("Nowhere");
    script.call(100, 'T');
    assert_eq!(script.solve(), [Event::Solved(BEN, dollars(100))]);
    assert_eq!(script.game.phase(), &Phase::Over { winner: BEN });
    assert_eq!(script.shown(), "SOMEWHERE OVER THE RAINBOW");
    assert_eq!(script.money(Round), [25_000, 100, 0]);
    for action in [Move::Spin, Move::Solve(RAINBOW.into()), Move::Next] {
        script.refuses(action, Refusal::NotNow);
    }
}

#[test]
fn turning_the_last_letter_wins() {
    let mut script = classic("Yo-yo");
    script.call(100, 'Y');
    let won = Event::Solved(ANA, dollars(2 * 100 + 2 * 500));
    assert_eq!(script.call(500, 'O'), [called(ANA, 'O', 2, 1_000), won]);
    assert!(script.game.is_over());
}

#[test]
fn hyphens_digits_and_punctuation_show_from_the_start() {
    let script = classic("Jack-in-the-box, 2 o'clock & all!");
    assert_eq!(script.shown(), "____-__-___-___, 2 _'_____ & ___!");
}

#[test]
fn an_accented_tile_answers_to_its_plain_letter() {
    let mut script = classic("Crème brûlée");
    assert_eq!(script.call(100, 'e'), [called(ANA, 'E', 4, 400)]);
    assert_eq!(script.shown(), "__È_E ____ÉE");
}

#[test]
fn a_guess_ignores_case_spacing_punctuation_and_accents_and_nothing_else() {
    let wins = |phrase, guess| matches!(classic(phrase).guess(guess)[0], Event::Solved(..));
    for guess in ["CAFE 66 AND BAR", " café66&bar ", "Cafe-66, and bar?"] {
        assert!(wins("Café 66 & bar!", guess), "{guess}");
    }
    assert!(wins("Salt and pepper", "salt & pepper"));
    for guess in ["Cafe 66 bar", "Cafe and bar", "Cafe 67 and bar", "Cafe 66 and bars"] {
        assert!(!wins("Café 66 & bar!", guess), "{guess}");
    }
}

#[test]
fn a_game_that_could_not_be_played_does_not_start() {
    let refusal =
        |format, players, phrase: &str| deal(format, players, vec![english(phrase)], 1).err();
    for players in [0, Game::MAX_PLAYERS + 1] {
        assert_eq!(refusal(Format::Classic, players, RAINBOW), Some(Refusal::PlayerCount));
    }
    for rounds in [0, Format::MAX_ROUNDS + 1] {
        assert_eq!(refusal(Format::ShortShow(rounds), 3, RAINBOW), Some(Refusal::RoundCount));
    }
    for phrase in ["", "1066", &"a".repeat(121)] {
        assert_eq!(refusal(Format::Classic, 3, phrase), Some(Refusal::UnplayablePuzzle));
    }
    let too_few = Refusal::TooFewPuzzles { needed: 10, found: 1 };
    assert_eq!(refusal(Format::FullShow, 3, RAINBOW), Some(too_few));
}
