//! Wheel of Fortune, and a way to script it.

mod classic;
mod finale;
mod host;
mod own_wheels;
mod race;
mod rounds;
mod toss_ups;
mod whole_games;

use spincade::games::Money;
use spincade::games::fortune::{
    Account, Contestant, Event, Format, Game, HostMove, Lineup, Move, Phase, Refusal, Seat,
    Segment, Wedge,
};
use spincade::games::puzzle::{Alphabet, Puzzle, Tile};

use crate::chance;

/// It has two H's, three R's, one T, one N, five E's, three O's, and no Z, Y or U.
const RAINBOW: &str = "Somewhere over the rainbow";
const ANA: Seat = Seat(0);
const BEN: Seat = Seat(1);
const CY: Seat = Seat(2);

fn dollars(amount: i64) -> Money {
    Money::dollars(amount)
}

fn cash(amount: i64) -> Wedge {
    Wedge::Cash(dollars(amount))
}

fn called(seat: Seat, letter: char, count: u32, earned: i64) -> Event {
    Event::Called { seat, letter, count, earned: dollars(earned) }
}

fn english(phrase: &str) -> Puzzle {
    Puzzle::new(phrase, Alphabet::english())
}

fn deal(format: Format, players: usize, puzzles: Vec<Puzzle>, seed: u64) -> Result<Game, Refusal> {
    let players = (1..=players).map(|number| Contestant::person(format!("Player {number}")));
    Game::new(format, players.collect(), Lineup::new(puzzles), &mut chance(seed))
}

/// The game, as if it had been saved with this wheel.
fn on_wheel(game: &Game, wedges: &[serde_json::Value]) -> Game {
    let mut saved = serde_json::to_value(game).unwrap();
    saved["own_wheel"] = serde_json::json!({ "wedges": wedges });
    serde_json::from_value(saved).unwrap()
}

/// A game whose spins land where a test wants them.
struct Script {
    game: Game,
}

impl Script {
    /// Three players, and this phrase for every puzzle and for two spares.
    fn new(format: Format, phrase: &str) -> Self {
        Self::with(format, 3, vec![english(phrase); format.segments().len() + 2])
    }

    fn with(format: Format, players: usize, puzzles: Vec<Puzzle>) -> Self {
        Self { game: deal(format, players, puzzles, 1).unwrap() }
    }

    /// A full show as `segment` opens. Nobody has won a toss-up, and each round has gone to its
    /// starter for $1,000.
    fn at(segment: Segment) -> Self {
        let mut script = Self::new(Format::FullShow, RAINBOW);
        while script.game.segment() != segment {
            match script.game.phase() {
                Phase::TossUp => script.play(Move::TurnTile),
                Phase::Break { .. } => script.play(Move::Next),
                Phase::FinalWheel => script.land(cash(500)),
                Phase::FinalLetter(_) => script.play(Move::Call('T')),
                _ => script.solve(),
            };
        }
        script
    }

    #[track_caller]
    fn play(&mut self, action: Move) -> Vec<Event> {
        self.game.play(action).unwrap()
    }

    #[track_caller]
    fn host(&mut self, action: HostMove) -> Vec<Event> {
        self.play(Move::Host(action))
    }

    /// Asserts a refusal that changes nothing. A game holds its chance, so that is compared too.
    #[track_caller]
    fn refuses(&mut self, action: Move, refusal: Refusal) {
        let before = self.game.clone();
        assert_eq!(self.game.play(action), Err(refusal));
        assert_eq!(self.game, before);
    }

    /// Spins, from the first place in the game's saved stream that gives `wedge`.
    #[track_caller]
    fn land(&mut self, wedge: Wedge) -> Vec<Event> {
        let (mut saved, landed) =
            (serde_json::to_value(&self.game).unwrap(), Event::Landed(self.game.turn(), wedge));
        for position in 0..1_000 {
            saved["spins"]["position"] = position.into();
            self.game = serde_json::from_value(saved.clone()).unwrap();
            let events = self.play(Move::Spin);
            if events[0] == landed {
                return events;
            }
        }
        panic!("the wheel has no {wedge:?}");
    }

    /// Lands on cash and calls a letter.
    #[track_caller]
    fn call(&mut self, wedge: i64, letter: char) -> Vec<Event> {
        self.land(cash(wedge));
        self.play(Move::Call(letter))
    }

    #[track_caller]
    fn solve(&mut self) -> Vec<Event> {
        self.guess(&self.game.board().puzzle().phrase.clone())
    }

    #[track_caller]
    fn guess(&mut self, guess: &str) -> Vec<Event> {
        self.play(Move::Solve(guess.to_owned()))
    }

    #[track_caller]
    fn win_toss_up(&mut self, seat: Seat) -> Vec<Event> {
        self.play(Move::Buzz(seat));
        self.solve()
    }

    fn shown(&self) -> String {
        self.game.board().tiles().into_iter().map(Tile::as_char).collect()
    }

    /// Everyone's money, in dollars.
    fn money(&self, account: Account) -> Vec<i64> {
        self.game.players().iter().map(|player| player.money(account).cents() / 100).collect()
    }

    fn awaits(&self) -> (Seat, Phase) {
        (self.game.turn(), self.game.phase().clone())
    }
}
