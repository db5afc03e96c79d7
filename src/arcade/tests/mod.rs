mod model;
mod school_year;

use std::collections::HashSet;
use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use super::SessionKind::Match;
use super::*;
use crate::games::Money;
use crate::games::fortune::{Account, Format, Game, HostMove, Level, Move, Phase, Seat, Segment};
use crate::games::roulette::{Bet, Pocket, Wheel, ZeroRule};
use crate::games::slots::Machine;
use crate::packs::ListOptions;
use crate::profile::{OpenedProfile, Setup, Speed, Trophies};
use crate::user_input::parse_players;

const TREES: [&str; 7] = ["Alder", "Birch", "Cedar", "Hazel", "Larch", "Maple", "Rowan"];

struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// Starts the program, as it were.
    fn open(&self, seed: usize) -> Arcade {
        arcade(Store::open(Some(self.0.path())), seed)
    }

    fn saved(&self) -> Profile {
        Profile::read(&DataFolder::open(Some(self.0.path()))).unwrap()
    }

    /// A game for one person, with a list of these phrases.
    fn setup(&self, format: Format, phrases: &[&str]) -> Setup {
        let path = self.0.path().join("list.txt");
        fs::write(&path, phrases.join("\n")).unwrap();
        let lists = vec![Library::default().source(&path, &ListOptions::default())];
        Setup {
            format,
            lists,
            players: vec![Setup::contestant(0, "Ana", None)],
            ..Setup::default()
        }
    }
}

fn arcade(opened: OpenedProfile, seed: usize) -> Arcade {
    Arcade::new(opened.profile, opened.store, &Seed::new(seed.to_string()))
}

fn guest(seed: usize) -> Arcade {
    arcade(Store::guest(None), seed)
}

fn game(arcade: &Arcade) -> &Game {
    arcade.session(Match).unwrap().game()
}

/// A profile as its file has it. A sum of fractions may come back a hair off, so that is left out.
fn written(profile: &Profile) -> Value {
    let mut json = serde_json::to_value(profile).unwrap();
    for game in ["slots", "roulette"] {
        json["statistics"][game]["expected_paid"].take();
    }
    json
}

fn bet(arcade: &mut Arcade, dollars: i64, name: &str) {
    let bet = Bet::named(Wheel::European, name).unwrap();
    arcade
        .casino()
        .change_table(|table, purse| table.place(&[bet], Money::dollars(dollars), purse))
        .unwrap();
}

/// Plays a game without toss-ups to its end, and gives the phrases that came up.
fn play_through(arcade: &mut Arcade, setup: &Setup) -> Vec<String> {
    arcade.dealer().start(NewMatch::With(setup.clone())).unwrap();
    let mut phrases = Vec::new();
    loop {
        phrases.push(game(arcade).board().puzzle().phrase.clone());
        if game(arcade).segment() == Segment::Bonus {
            for letter in "QXZU".chars() {
                arcade.fortune(Match).unwrap().play(Move::Call(letter)).unwrap();
            }
        }
        arcade.fortune(Match).unwrap().play(Move::Host(HostMove::Accept)).unwrap();
        if arcade.fortune(Match).unwrap().play(Move::Next).is_err() {
            return phrases;
        }
    }
}

#[test]
fn no_puzzle_repeats_until_its_list_is_used_up_however_often_the_program_restarts() {
    for format in [Format::Classic, Format::ShortShow(2), Format::ShortShow(5)] {
        let home = Home::new();
        let setup = home.setup(format, &TREES);
        let games = 3 * TREES.len() / format.segments().len() + 1;
        let dealt: Vec<String> =
            (0..games).flat_map(|seed| play_through(&mut home.open(seed), &setup)).collect();
        for pass in dealt.chunks(TREES.len()) {
            assert_eq!(pass.iter().collect::<HashSet<_>>().len(), pass.len(), "{dealt:?}");
        }
    }
}

#[test]
fn a_list_that_starts_over_does_not_open_with_the_puzzle_that_closed_it() {
    let (home, mut arcade) = (Home::new(), guest(1));
    for format in [Format::Classic, Format::ShortShow(1)] {
        let setup = home.setup(format, &TREES[..3]);
        let dealt: Vec<_> = (0..60).flat_map(|_| play_through(&mut arcade, &setup)).collect();
        assert!(dealt.windows(2).all(|pair| pair[0] != pair[1]), "{dealt:?}");
    }
}

#[test]
fn a_list_played_in_order_starts_at_the_top_or_goes_on_where_it_stopped() {
    let (home, mut arcade) = (Home::new(), guest(1));
    let setup = Setup { in_order: true, ..home.setup(Format::ShortShow(2), &TREES) };
    for _ in 0..2 {
        assert_eq!(play_through(&mut arcade, &setup), TREES[..3]);
    }
    let setup = Setup { carries_on: true, ..setup };
    let dealt: Vec<_> = (0..6).flat_map(|_| play_through(&mut arcade, &setup)).collect();
    assert_eq!(dealt, TREES.repeat(3)[3..]);
}

#[test]
fn the_bonus_round_gets_the_puzzle_that_is_poorest_in_the_given_letters() {
    let home = Home::new();
    let setup = home.setup(Format::ShortShow(1), &["Street", "Letters", "Happy dog", "Sunset"]);
    for seed in 0..10 {
        assert_eq!(play_through(&mut guest(seed), &setup)[1], "Happy dog");
    }
}

#[test]
fn only_the_chosen_categories_are_dealt() {
    let (home, mut arcade) = (Home::new(), guest(1));
    let list = ["[Pond]", "Newt", "Frog", "[Shed]", "Rake", "Hoe"];
    let setup = Setup { categories: vec!["SHED".into()], ..home.setup(Format::Classic, &list) };
    let dealt: HashSet<_> = (0..6).flat_map(|_| play_through(&mut arcade, &setup)).collect();
    assert_eq!(dealt, ["Rake", "Hoe"].map(String::from).into());
}

#[test]
fn a_game_that_cannot_start_leaves_the_old_one_as_it_was() {
    let (home, mut arcade) = (Home::new(), guest(1));
    arcade.dealer().start(NewMatch::With(Setup::default())).unwrap();
    let before = arcade.profile().clone();
    let too_short = home.setup(Format::FullShow, &TREES);
    let no_such = Setup { categories: vec!["Moons".into()], ..Setup::default() };
    assert!(matches!(
        arcade.dealer().start(NewMatch::With(too_short)),
        Err(StartError::Refused(_))
    ));
    assert!(matches!(
        arcade.dealer().start(NewMatch::With(no_such)),
        Err(StartError::NoSuchCategory { .. })
    ));
    assert_eq!(arcade.profile(), &before);
}

#[test]
fn an_undo_brings_the_same_spin_whatever_is_done_in_between() {
    for seed in 0..10 {
        let mut arcade = guest(seed);
        arcade.dealer().start(NewMatch::With(Setup::default())).unwrap();
        let start = game(&arcade).clone();
        arcade.fortune(Match).unwrap().play(Move::Spin).unwrap();
        let wedge = game(&arcade).wedge();
        assert!(
            arcade.fortune(Match).unwrap().undo().is_ok()
                && arcade.fortune(Match).unwrap().undo().is_err()
        );
        assert_eq!(game(&arcade), &start);

        arcade.casino().spin_slots().unwrap();
        arcade.fortune(Match).unwrap().play(Move::Solve("No such thing".into())).unwrap();
        arcade.fortune(Match).unwrap().play(Move::Host(HostMove::SkipPuzzle)).unwrap();
        arcade.fortune(Match).unwrap().play(Move::Spin).unwrap();
        assert_eq!(game(&arcade).wedge(), wedge);
    }
}

#[test]
fn an_undo_passes_over_the_computers_moves_and_takes_back_a_finished_game() {
    let mut arcade = guest(1);
    let players =
        vec![Setup::contestant(0, "Ana", None), Setup::contestant(1, "", Some(Level::Hard))];
    arcade.dealer().start(NewMatch::With(Setup { players, ..Setup::default() })).unwrap();
    let start = arcade.profile().clone();
    arcade.fortune(Match).unwrap().play(Move::Host(HostMove::PassTurn)).unwrap();
    while let Some(action) = arcade.session(Match).unwrap().computer_move() {
        arcade.fortune(Match).unwrap().play_automatic(action).unwrap();
    }
    assert!(arcade.fortune(Match).unwrap().undo().is_ok());
    assert_eq!(arcade.profile(), &start);

    arcade.fortune(Match).unwrap().play(Move::Host(HostMove::Accept)).unwrap();
    assert_eq!(arcade.profile().statistics.fortune.games, 1);
    assert!(arcade.fortune(Match).unwrap().undo().is_ok());
    assert_eq!(arcade.profile(), &start);
}

#[test]
fn undo_and_overrule_take_back_only_the_trophies_of_their_move() {
    let mut arcade = guest(1);
    let counts = |arcade: &Arcade| {
        [Trophy::FirstSolve, Trophy::Wordsmith, Trophy::Scientist]
            .map(|trophy| arcade.profile().trophies.progress(trophy))
    };
    arcade.dealer().start(NewMatch::With(Setup::default())).unwrap();
    arcade.fortune(Match).unwrap().play(Move::Host(HostMove::Accept)).unwrap();
    arcade.note_experiment();
    assert_eq!(counts(&arcade), [1, 1, 1]);
    arcade.fortune(Match).unwrap().overrule().unwrap();
    assert_eq!((counts(&arcade), arcade.profile().statistics.fortune.games), ([0, 0, 1], 0));
    arcade.fortune(Match).unwrap().undo().unwrap();
    assert_eq!((counts(&arcade), arcade.profile().statistics.fortune.games), ([1, 1, 1], 1));

    let today = arcade.today();
    arcade.dealer().open_daily(today).unwrap();
    let answer = arcade.session(SessionKind::Daily).unwrap().game().board().puzzle().phrase.clone();
    arcade.fortune(SessionKind::Daily).unwrap().play(Move::Solve(answer)).unwrap();
    assert_eq!(counts(&arcade), [1, 2, 1]);
    arcade.fortune(Match).unwrap().undo().unwrap();
    assert_eq!(counts(&arcade), [1, 1, 1]);
}

#[test]
fn every_change_is_on_disk_before_it_can_be_shown() {
    let home = Home::new();
    let mut arcade = home.open(1);
    let moves: [fn(&mut Arcade); 13] = [
        |arcade| arcade.change_settings(|settings| settings.speed = Speed::Fast),
        |arcade| arcade.casino().choose_machine(Machine::House, Money::dollars(25)).unwrap(),
        |arcade| assert!(arcade.casino().spin_slots().is_ok()),
        |arcade| bet(arcade, 5, "red"),
        |arcade| drop(arcade.casino().spin_roulette()),
        |arcade| arcade.recursion().spin(&mut guest(1).recursion().deal()),
        |arcade| {
            let mut round = guest(1).recursion().deal();
            guest(1).recursion().spin(&mut round);
            let RoundStep::Prediction(task) = round.step() else { panic!("it stopped on 0") };
            arcade.recursion().predict(&mut round, Some(task.run().answer()));
            assert_eq!(arcade.profile().statistics.recursion.streak, 1);
        },
        |arcade| arcade.remember_setup(Setup { no_timers: true, ..Setup::default() }),
        |arcade| assert!(arcade.dealer().start(NewMatch::With(Setup::default())).is_ok()),
        |arcade| assert!(arcade.fortune(Match).unwrap().play(Move::Spin).is_ok()),
        |arcade| assert!(arcade.fortune(Match).unwrap().undo().is_ok()),
        |arcade| assert!(arcade.fortune(Match).unwrap().play_automatic(Move::Spin).is_ok()),
        Arcade::start_afresh,
    ];
    for (number, action) in moves.into_iter().enumerate() {
        let before = written(arcade.profile());
        action(&mut arcade);
        assert_ne!(written(arcade.profile()), before, "move {number}");
        assert_eq!(written(&home.saved()), written(arcade.profile()), "move {number}");
    }
    assert_eq!(
        home.saved(),
        Profile::with_settings(Settings { speed: Speed::Fast, ..Settings::default() })
    );
}

#[test]
fn a_saved_game_plays_on_alike_and_outlives_its_list() {
    let home = Home::new();
    let players = parse_players("bot:easy,bot:hard").unwrap();
    let setup = Setup { players, ..home.setup(Format::ShortShow(1), &TREES) };
    let (mut unbroken, mut restarted) = (guest(1), home.open(1));
    let step = |arcade: &mut Arcade| {
        let action = arcade.session(Match).unwrap().computer_move().unwrap_or(Move::Next);
        arcade.fortune(Match).unwrap().play_automatic(action)
    };
    for arcade in [&mut unbroken, &mut restarted] {
        arcade.dealer().start(NewMatch::With(setup.clone())).unwrap();
    }
    while game(&unbroken).segment() != Segment::Bonus {
        drop(restarted);
        restarted = home.open(2);
        assert_eq!(step(&mut restarted).unwrap(), step(&mut unbroken).unwrap());
    }
    drop(restarted);
    fs::remove_file(home.0.path().join("list.txt")).unwrap();
    let mut restarted = home.open(3);
    while step(&mut restarted).is_ok() {}
    assert!(matches!(game(&restarted).phase(), Phase::Over { .. }));
}

#[test]
fn a_stake_in_prison_survives_a_restart() {
    let opens_with = |is_wanted: fn(Pocket) -> bool| {
        (0..1_000).find(|&seed| is_wanted(guest(seed).casino().spin_roulette().pocket)).unwrap()
    };
    let home = Home::new();
    let mut arcade = home.open(opens_with(|pocket| pocket == Pocket::ZERO));
    arcade.casino().change_table(|table, _| table.set_zero_rule(ZeroRule::Prison)).unwrap();
    bet(&mut arcade, 10, "low");
    arcade.casino().spin_roulette();
    drop(arcade);

    let mut arcade = home.open(opens_with(|pocket| pocket.number() == Some(7)));
    assert_eq!(arcade.profile().purse.balance(), Money::dollars(990));
    assert_eq!(arcade.casino().spin_roulette().paid(), Money::dollars(10));
    assert_eq!(home.saved().purse.balance(), Money::dollars(1_000));
}

#[test]
fn when_saving_fails_play_goes_on_and_the_last_good_file_survives() {
    let home = Home::new();
    let mut arcade = home.open(1);
    arcade.casino().spin_slots().unwrap();
    let obstacle = home.0.path().join("profile.json.tmp");
    fs::create_dir(&obstacle).unwrap();
    arcade.casino().spin_slots().unwrap();
    assert!(matches!(arcade.save_state(), SaveState::NotSaved(_)));
    assert_eq!(home.saved().statistics.slots.plays, 1);

    fs::remove_dir(obstacle).unwrap();
    arcade.casino().spin_slots().unwrap();
    assert_eq!((arcade.save_state(), home.saved().statistics.slots.plays), (&SaveState::Saved, 3));
}

#[test]
fn chips_on_the_table_cannot_be_spent_and_only_an_empty_purse_is_topped_up() {
    let mut arcade = guest(1);
    while !arcade.profile().purse.needs_top_up() {
        assert!(!arcade.casino().top_up());
        let purse = arcade.profile().purse.balance().cents() / 100;
        bet(&mut arcade, purse.min(500), "straight 17");
        assert_eq!(purse > 500, arcade.profile().available_funds() > Money::ZERO);
        assert!(purse > 500 || arcade.casino().spin_slots().is_err());
        arcade.casino().spin_roulette();
    }
    assert!(arcade.casino().top_up() && !arcade.casino().top_up());
    let Profile { purse, statistics, .. } = arcade.profile();
    assert_eq!((purse.balance(), purse.top_ups()), (Money::dollars(100), Money::dollars(100)));
    assert_eq!(statistics.roulette.wagered - statistics.roulette.paid, Money::dollars(1_000));
}

#[test]
fn the_file_that_a_move_saves_stops_growing_however_long_one_plays() {
    let (home, mut arcade) = (Home::new(), guest(1));
    let setup = home.setup(Format::Classic, &TREES);
    let mut lines_after_a_long_evening = |evening: usize| {
        for number in 0..7 * 30 {
            arcade.casino().spin_slots().unwrap();
            bet(&mut arcade, 1, "red");
            arcade.casino().spin_roulette();
            let players = vec![Setup::contestant(0, &format!("Guest {evening} {number}"), None)];
            arcade.dealer().start(NewMatch::With(Setup { players, ..setup.clone() })).unwrap();
            for guess in 0..15 {
                arcade.fortune(Match).unwrap().play(Move::Solve(format!("Guess {guess}"))).unwrap();
            }
            let score = HostMove::Correct(Seat(0), Account::Round, Money::dollars(number));
            arcade.fortune(Match).unwrap().play(Move::Host(score)).unwrap();
            arcade.fortune(Match).unwrap().play(Move::Host(HostMove::Accept)).unwrap();
        }
        // There are only so many trophies, but luck may bring one on any evening.
        let profile = Profile { trophies: Trophies::default(), ..arcade.profile().clone() };
        serde_json::to_string_pretty(&profile).unwrap().lines().count()
    };
    assert_eq!(lines_after_a_long_evening(1), lines_after_a_long_evening(2));
}
