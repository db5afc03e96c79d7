//! Wheel of Fortune, a line at a time.

mod entry;
pub(super) mod setup;
mod spoken;

use super::console::{Console, Stop, Talk};
use crate::arcade::{self, Awaited, TurnChoice};
use crate::games::fortune::{Game, Move};
use crate::narration::fortune as words;
use entry::Request;

pub(super) fn run(console: &mut Console) -> Talk {
    loop {
        let game = latest(console)?;
        console.set_help(words::rules(game.format()), entry::COMMANDS);
        console.say(words::opening(&game))?;
        console.arcade.withdraw_choice();
        let game = Sitting { console, told: None }.play_to_the_end()?;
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
    console.arcade.game().cloned().ok_or(Stop::Menu)
}

/// One game, from where it stands to its end.
struct Sitting<'a, 'b> {
    console: &'a mut Console<'b>,
    /// The game as it was when it was last described.
    told: Option<Game>,
}

impl Sitting<'_, '_> {
    fn play_to_the_end(mut self) -> Talk<Game> {
        loop {
            let game = latest(self.console)?;
            match self.console.arcade.flow().awaited(&game) {
                Awaited::Nothing => return self.catch_up(&game).map(|()| game),
                // With no clock, people have the first chance to buzz at each tile of a toss-up.
                Awaited::Buzz if arcade::buzzers(&game).next().is_some() => {}
                Awaited::Buzz | Awaited::Computer => {
                    self.move_on(&game)?;
                    continue;
                }
                _ => {}
            }
            self.catch_up(&game)?;
            match entry::ask(self.console, &game)? {
                Request::Play(action) => self.play(action)?,
                Request::Wait => self.move_on(&game)?,
                Request::Choose(choice) => self.choose(choice)?,
                Request::Withdraw => self.console.arcade.withdraw_choice(),
                Request::Describe => self.told = None,
                Request::Undo if self.console.arcade.undo_fortune() => {
                    self.told = None;
                    self.console.say(words::UNDONE)?;
                }
                Request::Undo => self.console.say(words::NOTHING_TO_UNDO)?,
                Request::Nothing => {}
            }
        }
    }

    fn choose(&mut self, choice: TurnChoice) -> Talk {
        match self.console.arcade.choose(choice) {
            Ok(action) => action.map_or(Ok(()), |action| self.play(action)),
            Err(refusal) => self.console.say(refusal),
        }
    }

    fn play(&mut self, action: Move) -> Talk {
        match self.console.arcade.play_fortune(action) {
            Ok(events) => self.console.say(words::events(&latest(self.console)?, &events)),
            Err(refusal) => self.console.say(refusal),
        }
    }

    /// Makes the computer's move or, in a toss-up where it has none, turns a tile.
    fn move_on(&mut self, game: &Game) -> Talk {
        let action = self.console.arcade.automatic_move().ok_or(Stop::Menu)?;
        // A listener wants the board that the computer answers from, but not each one on the way.
        if matches!(action, Move::Buzz(_) | Move::Solve(_)) || self.is_new_puzzle(game) {
            self.catch_up(game)?;
        }
        let announcement = words::announcement(game, &action);
        let events = match self.console.arcade.advance_fortune(action) {
            Ok(events) => events,
            Err(refusal) => {
                return self.console.say(words::computer_refused(refusal)).and(Err(Stop::Menu));
            }
        };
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
