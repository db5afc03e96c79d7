//! The race, in which every team plays every puzzle.

use spincade::games::fortune::{
    Contestant, Event, Format, Game, HostMove, Lineup, Move, Phase, Refusal, Seat,
};
use spincade::games::puzzle::{Alphabet, Puzzle};
use spincade::games::{Chance, Money, Seed};

fn race() -> Game {
    let lineup = Lineup::new(vec![Puzzle::new("Paper boat", Alphabet::english())]);
    let teams = ["A", "B", "C"].map(Contestant::person).into();
    Game::new(Format::Race(1), teams, lineup, &mut Chance::new(&Seed::new("1"))).unwrap()
}

fn turn_and_mark(game: &mut Game, tiles: usize, seat: usize) -> Vec<Event> {
    for _ in 0..tiles {
        game.play(Move::TurnTile).unwrap();
    }
    game.play(Move::Host(HostMove::Mark(Seat(seat)))).unwrap()
}

#[test]
fn a_team_scores_100_for_each_hidden_tile() {
    let mut game = race();
    assert_eq!(turn_and_mark(&mut game, 2, 1), [Event::Marked(Seat(1), Money::dollars(700))]);
    assert_eq!(turn_and_mark(&mut game, 3, 0), [Event::Marked(Seat(0), Money::dollars(400))]);
    assert_eq!(turn_and_mark(&mut game, 3, 2), [Event::Marked(Seat(2), Money::dollars(100))]);
    assert_eq!(game.play(Move::TurnTile), Err(Refusal::LastTile));
    game.play(Move::Next).unwrap();
    assert!(game.board().is_complete());
    assert_eq!(*game.phase(), Phase::Over { winner: Seat(1) });
}

#[test]
fn a_second_mark_takes_back_what_the_first_gave_even_after_a_save() {
    let mut game = race();
    turn_and_mark(&mut game, 1, 0);
    let mut game: Game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
    assert_eq!(turn_and_mark(&mut game, 2, 0), [Event::Unmarked(Seat(0))]);
    assert_eq!(game.players()[0].total(), Money::ZERO);
}
