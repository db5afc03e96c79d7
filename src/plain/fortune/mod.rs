//! Wheel of Fortune, a line at a time.

mod entry;
pub(super) mod setup;
mod spoken;

use super::console::{Console, Stop, Talk};
use crate::games::fortune::{Game, Move, Phase};
use crate::narration::fortune as words;
use entry::{Question, Wish};

pub(super) fn run(console: &mut Console) -> Talk {
    loop {
        let game = latest(console)?;
        console.set_help(words::rules(game.format()), entry::COMMANDS);
        console.say(words::opening(&game))?;
        let game = Sitting { console, told: None, question: None }.play_to_the_end()?;
        console.say(words::prompt(&game))?;
        if !game.board().is_complete() && console.confirm("Show the answer?")? {
            console.say(spoken::answer(game.board()))?;
        }
        if !console.confirm("Play again?")? {
            return Ok(());
        }
        let again = console.arcade.fortune().ok_or(Stop::Menu)?.setup.clone();
        setup::start(console, again)?;
    }
}

fn latest(console: &Console) -> Talk<Game> {
    console.arcade.fortune().map(|latest| latest.game.clone()).ok_or(Stop::Menu)
}

/// One game, from where it stands to its end.
struct Sitting<'a, 'b> {
    console: &'a mut Console<'b>,
    /// The game as it was when it was last described.
    told: Option<Game>,
    /// What the player has chosen to answer. It is asked until it makes a move.
    question: Option<Question>,
}

impl Sitting<'_, '_> {
    fn play_to_the_end(mut self) -> Talk<Game> {
        loop {
            let game = latest(self.console)?;
            if game.is_over() {
                return self.catch_up(&game).map(|()| game);
            } else if !awaits_a_person(&game) {
                self.move_on(&game)?;
                continue;
            }
            self.catch_up(&game)?;
            match entry::ask(self.console, &game, self.question)? {
                Wish::Play(action) => self.play(action)?,
                Wish::Wait => self.move_on(&game)?,
                Wish::Ask(question) => self.question = question,
                Wish::Describe => self.told = None,
                Wish::Undo if self.console.arcade.undo_fortune() => {
                    (self.told, self.question) = (None, None);
                    self.console.say(words::UNDONE)?;
                }
                Wish::Undo => self.console.say(words::NOTHING_TO_UNDO)?,
                Wish::Nothing => {}
            }
        }
    }

    fn play(&mut self, action: Move) -> Talk {
        match self.console.arcade.play_fortune(action) {
            Ok(events) => {
                self.question = None;
                self.console.say(words::events(&latest(self.console)?, &events))
            }
            Err(refusal) => self.console.say(words::refusal(refusal)),
        }
    }

    /// Makes the computer's move or, in a toss-up where it has none, turns a tile.
    fn move_on(&mut self, game: &Game) -> Talk {
        let action = self.console.arcade.rival_move().unwrap_or(Move::TurnTile);
        // A listener wants the board that the computer answers from, but not each one on the way.
        if matches!(action, Move::Buzz(_) | Move::Solve(_)) || self.is_new_puzzle(game) {
            self.catch_up(game)?;
        }
        let announcement = words::announcement(game, &action);
        let events = self.console.arcade.advance_fortune(action).map_err(|_| Stop::Menu)?;
        let news = words::events(&latest(self.console)?, &events);
        match announcement {
            Some(announcement) => self.console.say(format_args!("{announcement} {news}")),
            None if news.is_empty() => Ok(()),
            None => self.console.say(news),
        }
    }

    fn is_new_puzzle(&self, game: &Game) -> bool {
        self.told.as_ref().is_none_or(|told| told.board().puzzle() != game.board().puzzle())
    }

    /// Describes whatever has changed since the last description.
    fn catch_up(&mut self, game: &Game) -> Talk {
        let is_new_puzzle = self.is_new_puzzle(game);
        match self.told.replace(game.clone()) {
            Some(told) if told.board() == game.board() => {
                let money = spoken::money(game);
                if money == spoken::money(&told) { Ok(()) } else { self.console.say(money) }
            }
            _ => self.console.say(spoken::scene(game, is_new_puzzle)),
        }
    }
}

/// With no clock, people have the first chance to buzz at each tile of a toss-up.
fn awaits_a_person(game: &Game) -> bool {
    match game.phase() {
        Phase::TossUp => entry::buzzers(game).next().is_some(),
        Phase::Break { .. } => true,
        _ => game.current().computer().is_none(),
    }
}
