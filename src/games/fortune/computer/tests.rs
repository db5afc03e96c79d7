use std::iter;
use std::sync::LazyLock;

use super::*;
use crate::games::fortune::{Contestant, Event, Format, Lineup};
use crate::games::puzzle::{Alphabet, Puzzle};
use crate::games::{Choice, Seed};
use crate::packs::{self, Library, Source};
use Level::{Easy, Hard, Normal};

/// The built-in puzzles, and the words that the computer knows when it plays them.
static BUILT_IN: LazyLock<(Vec<Puzzle>, Vocabulary)> = LazyLock::new(|| {
    let pack = Library::default().load(&Source::BuiltIn).unwrap();
    let phrases = pack.entries().iter().map(|entry| entry.phrase.as_str());
    let words = phrases.chain(packs::common_words().map(|word| word as &str));
    let vocabulary = Vocabulary::learn(words.zip(iter::repeat(pack.alphabet())));
    (pack.entries().iter().map(|entry| pack.puzzle(entry)).collect(), vocabulary)
});

fn start(format: Format, levels: &[Level], puzzles: Vec<Puzzle>, seed: usize) -> Game {
    let players = levels.iter().map(|&level| Contestant::computer(level.name(), level)).collect();
    let mut chance = Chance::new(&Seed::new(seed.to_string()));
    Game::new(format, players, Lineup::new(puzzles), &mut chance).unwrap()
}

/// Starts a game between computer players, with built-in puzzles chosen by `seed`.
fn start_with_built_in_puzzles(format: Format, levels: &[Level], seed: usize) -> Game {
    let (puzzles, mut chance) = (&BUILT_IN.0, Chance::new(&Seed::new(format!("deal {seed}"))));
    let dealt = format.segments().into_iter().map(|_| puzzles[chance.index(puzzles.len())].clone());
    start(format, levels, dealt.collect(), seed)
}

fn english(phrase: &str) -> Puzzle {
    Puzzle::new(phrase, Alphabet::english())
}

/// Makes the computer's move. If it has none, reveals a toss-up tile or starts the next puzzle.
fn step(game: &mut Game, vocabulary: &Vocabulary) -> (Move, Vec<Event>) {
    assert!(game.moves < 3_000, "it never ends: {game:?}");
    let idle = if game.phase == Phase::TossUp { Move::TurnTile } else { Move::Next };
    let action = next_move(game, vocabulary).unwrap_or(idle);
    let events = game.play(action.clone());
    (action.clone(), events.unwrap_or_else(|why| panic!("{action:?} gave {why:?}: {game:?}")))
}

/// The percentage of `games` that `level` wins against `other`. They take turns to start.
fn win_percentage(format: Format, level: Level, other: Level, games: usize) -> usize {
    let is_won = |&seed: &usize| {
        let seat = seed % 2;
        let levels = if seat == 0 { [level, other] } else { [other, level] };
        let mut game = start_with_built_in_puzzles(format, &levels, seed);
        while !game.is_over() {
            step(&mut game, &BUILT_IN.1);
        }
        game.phase == Phase::Over { winner: Seat(seat) }
    };
    (0..games).filter(is_won).count() * 100 / games
}

#[test]
fn hard_beats_easy_seven_times_in_ten_at_classic() {
    let share = win_percentage(Format::Classic, Hard, Easy, 500);
    assert!(share >= 70, "{share}%");
}

#[test]
fn hard_beats_easy_seven_times_in_ten_at_the_show() {
    // Luck matters most in the shortest show.
    for format in [Format::ShortShow(1), Format::FullShow] {
        let share = win_percentage(format, Hard, Easy, 500);
        assert!(share >= 70, "{share}% of {format:?}");
    }
}

#[test]
fn normal_lies_between_the_other_two() {
    for (stronger, weaker) in [(Hard, Normal), (Normal, Easy)] {
        let share = win_percentage(Format::Classic, stronger, weaker, 300);
        assert!(share >= 55, "{stronger:?} beat {weaker:?} {share}% of the time");
    }
}

#[test]
fn every_level_plays_sensibly_and_can_be_wrong() {
    let all = [Easy, Normal, Hard].map(PlayStats::of);
    for stats in &all {
        assert!(stats.wrong > 0 && stats.right > 3 * stats.wrong, "{stats:?}");
        assert!(stats.vowel_hits > 3 * stats.vowel_misses, "{stats:?}");
        assert!(stats.rare_openings * 20 < stats.openings, "{stats:?}");
        assert!(stats.buzzes.iter().all(|&shown| shown > 33), "{stats:?}");
        assert_eq!(stats.silent_buzzes, 0);
    }
    let mean_buzz = all.map(|stats| stats.buzzes.iter().sum::<usize>() / stats.buzzes.len());
    assert!(mean_buzz.is_sorted_by(|easier, harder| easier > harder), "{mean_buzz:?}");
}

/// Counts of what one level does in several full shows against the same level.
#[derive(Debug, Default)]
struct PlayStats {
    right: usize,
    wrong: usize,
    vowel_hits: usize,
    vowel_misses: usize,
    /// How many of the first letters called on a board were J, Q, X or Z.
    rare_openings: usize,
    openings: usize,
    /// The percentage of the letters that were revealed at each buzz.
    buzzes: Vec<usize>,
    /// How many times a player buzzed and then gave no answer.
    silent_buzzes: usize,
}

impl PlayStats {
    fn of(level: Level) -> Self {
        let mut stats = Self::default();
        for seed in 0..12 {
            let mut game = start_with_built_in_puzzles(Format::FullShow, &[level; 2], seed);
            while !game.is_over() {
                let before = View::of(&game);
                let (action, events) = step(&mut game, &BUILT_IN.1);
                stats.record(&before, &action, &events[0]);
            }
        }
        stats
    }

    fn record(&mut self, before: &View, action: &Move, event: &Event) {
        match (action, event) {
            (Move::Solve(_), Event::Solved(..)) => self.right += 1,
            (Move::Solve(_), _) => self.wrong += 1,
            (Move::Buy(_), Event::Called { count: 0, .. }) => self.vowel_misses += 1,
            (Move::Buy(_), _) => self.vowel_hits += 1,
            (Move::Buzz(_), _) => self.buzzes.push(before.percent_shown()),
            (Move::Pass, _) if before.phase == Phase::Buzzed => self.silent_buzzes += 1,
            (&Move::Call(letter), _) if before.available.len() > 23 => {
                self.openings += 1;
                self.rare_openings += usize::from("JQXZ".contains(letter));
            }
            _ => {}
        }
    }
}

#[test]
fn two_puzzles_that_look_the_same_get_the_same_move() {
    let mut compared = 0;
    for format in [Format::Classic, Format::ShortShow(1), Format::FullShow] {
        for (seed, &level) in Level::ALL.iter().cycle().take(30).enumerate() {
            let [mut one, mut other] = ["THE BIG RED BARN", "THE BIG RED BARK"]
                .map(|answer| start(format, &[level; 2], vec![english(answer); 10], seed));
            let seen = |game: &Game| (game.board.tiles(), game.phase.clone(), game.turn);
            while seen(&one) == seen(&other) && !one.is_over() {
                let [first, second] = [&mut one, &mut other].map(|game| step(game, &BUILT_IN.1));
                assert_eq!(first.0, second.0);
                compared += 1;
                if first.1 != second.1 {
                    break;
                }
            }
        }
    }
    assert!(compared > 1_000, "only {compared} moves were compared");
}

#[test]
fn every_game_ends_in_any_alphabet_with_words_known_or_not() {
    let russian = Alphabet::new("АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ", "АЕИОУЫЭЮЯ", "НТСРВО");
    let greek = Alphabet::new("ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ", "ΑΕΗΙΟΥΩ", "ΣΤΝΡΚΑ");
    for puzzle in [
        Puzzle::new("Зелёный чайник", russian),
        Puzzle::new("Ο ήλιος και η θάλασσα", greek),
        Puzzle::new("Abba", Alphabet::new("AB", "A", "AB")),
        english("Xylyl qoph zzz"),
        english("Große Straße 66"),
        english("Aiea, Oia"),
        english("Street"),
        english("I"),
    ] {
        let known = Vocabulary::learn([(puzzle.phrase.as_str(), &puzzle.alphabet)]);
        for vocabulary in [&known, &BUILT_IN.1, &Vocabulary::default()] {
            for (seed, format) in [Format::Classic, Format::FullShow].into_iter().enumerate() {
                let mut game = start(format, Level::ALL, vec![puzzle.clone(); 11], seed);
                while !game.is_over() {
                    step(&mut game, vocabulary);
                    assert!(game.is_valid(), "{game:?}");
                }
            }
        }
    }
}

#[test]
fn a_wrong_guess_is_not_repeated_and_makes_the_next_one_surer() {
    let alphabet = Alphabet::english();
    let vocabulary = Vocabulary::learn([("barn barn barn bark", &alphabet)]);
    let mut game = start(Format::Classic, &[Hard], vec![english("BARK")], 1);
    for letter in "BAR".chars() {
        game.board.call(letter);
    }
    let guesses = [(); 2].map(|()| step(&mut game, &vocabulary).0);
    assert_eq!(guesses, ["BARN", "BARK"].map(|guess| Move::Solve(guess.into())));
}

#[test]
fn the_computer_moves_only_for_its_own_seats() {
    for format in [Format::Classic, Format::FullShow] {
        let lineup = Lineup::new(vec![english("THE END"); 10]);
        let players = vec![Contestant::person("Ana"), Contestant::computer("Dot", Hard)];
        let mut game =
            Game::new(format, players, lineup, &mut Chance::new(&Seed::new("1"))).unwrap();
        game.players[1].locked_out = true;
        for letter in "THEN".chars() {
            game.board.call(letter);
        }
        assert_eq!(next_move(&game, &BUILT_IN.1), None);
    }
}

#[test]
fn a_vocabulary_keeps_a_limited_number_of_words_of_each_length() {
    let letter =
        |number: u32, index: u32| char::from_digit(10 + number / 26_u32.pow(index) % 26, 36);
    let words: Vec<String> =
        (0..5_000).map(|n| (0..3).filter_map(|index| letter(n, index)).collect()).collect();
    let alphabet = Alphabet::english();
    let vocabulary = Vocabulary::learn(words.iter().map(|word| (word.as_str(), &alphabet)));
    assert_eq!(vocabulary.possible_matches(&[None; 3]).count(), 3_000);
}
